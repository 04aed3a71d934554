"""What a hit by ordnance does: high explosive to men, and penetration to machines."""

from dataclasses import replace

from umpire.boards.hexes.grid import heading
from umpire.boards.hexes.ground import called
from umpire.boards.plane import off_axis
from umpire.engine.dice import D6, total
from umpire.engine.rules import Context, Fact
from umpire.mechanics.modifiers import Modifier, facts, summed
from umpire.systems.falklands.counters import counter, kind, marksman
from umpire.systems.falklands.fire.damage import (
    NO_EFFECT,
    OUTCOMES,
    damage_checks,
    in_words,
    morale_check,
    special_morale,
    suffer,
    worsened,
)
from umpire.systems.falklands.fire.shots import Shot
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.pieces import Unit, hex_of
from umpire.systems.falklands.prompts import carded
from umpire.systems.falklands.rolls import attack_die, defence_die
from umpire.systems.falklands.seeing.secrets import headline, proclaim, report
from umpire.systems.falklands.sheets import new_sheet
from umpire.systems.falklands.stacks import where


def _explosive(shot: Shot) -> list[Modifier]:
    land, hex, weapon = landscape(shot.state), hex_of(where(shot.state, shot.target)), shot.weapon
    if weapon.heat and land.ground.surface(hex) == "rough":
        return [Modifier("High explosive", weapon.explosive, "rough-heat")]
    found = [Modifier("High explosive", weapon.explosive, "high-explosive")]
    if weapon.heat and not land.indoors(hex):
        found.append(Modifier("HEAT in the open", -1, "high-explosive"))
    return found


async def burst(c: Context, by: str | None, shot: Shot) -> int:
    d8 = shot.weapon.carried and marksman(c.state, shot.firer) and c.state.option("ordnance-d8")
    return await attack_die(c, by, d8=d8) + summed(_explosive(shot))


async def strike_men(c: Context, shot: Shot, hit: list[Unit]) -> None:
    new_sheet(c)
    carded(c, facts(_explosive(shot)))
    attack = await burst(c, shot.firer.side, shot)
    defence = await defence_die(c, shot.target.side)
    result = f"{attack} against {defence}{'' if attack > defence else ', no effect'}"
    text = f"The round bursts in {called(c.state, where(c.state, shot.target))}: {result}."
    report(c, text, "high-explosive", *hit, why=facts(_explosive(shot)))
    if attack <= defence:
        headline(c, "The burst has no effect.", *hit)
    await damage_checks(c, [(one, attack - defence) for one in hit])


def plate(shot: Shot, turret: bool) -> tuple[str, int]:
    """The armour that a hit strikes."""
    target, row = shot.target, counter(shot.state, shot.target)
    if row.kind != "vehicle":
        return "hull", row.lowest_armour
    part, facing, plates = ("turret", target.turret, row.turret) if turret else ("hull", target.facing, row.hull)
    angle = off_axis(facing or 0, heading(shot.line.end.hex, shot.line.start.hex))
    side = 0 if angle <= 30 else 2 if angle >= 150 else 1
    values = plates.split("/")
    return f"{part} {('front', 'side', 'rear')[side]}", int(values[side % len(values)])


def _pierced(shot: Shot, ours: int, theirs: int, armour: int) -> str | None:
    """What the two dice do. None leaves it to the crew's morale."""
    what, through = kind(shot.state, shot.target), ours + shot.band.penetration > theirs + armour
    if what == "vehicle" and {ours, theirs} == {1, 6}:
        return "destroyed" if ours == 6 else ""
    if what == "ship":
        return "holed" if through else ""
    return "destroyed" if through else {"helicopter": "damaged", "plane": "driven off"}.get(what)


async def penetrate(c: Context, by: str | None, shot: Shot, armour: int) -> str:
    """The harm that a hit does to a machine."""
    target, penetration, rule = shot.target, shot.band.penetration, "penetration"
    ours = await c.roll("penetration", D6, total(f"+{penetration}"), by=by, title="Roll for penetration", rule=rule)

    def meaning(theirs: int) -> str:
        harm = _pierced(shot, ours, theirs, armour)
        return "Morale check" if harm is None else worsened(shot.state, target, harm).capitalize() or NO_EFFECT

    reading, title = total(f"+{armour}"), "Roll for armour"
    theirs = await c.roll("armour", D6, reading, by=target.side, title=title, rule=rule, chart=meaning)
    if (harm := _pierced(shot, ours, theirs, armour)) is not None:
        return harm
    beaten_by = ours + penetration - theirs - armour
    passed = await morale_check(c, target, beaten_by)
    if beaten_by == 0:
        return "shaken" if passed else "abandoned"
    return "" if passed else "shaken"


async def strike_machine(c: Context, shot: Shot, turret: bool) -> None:
    target, what = shot.target, kind(c.state, shot.target)
    part, armour = plate(shot, turret)
    rule = {"ship": "ship", "plane": "anti-air", "helicopter": "helicopter-flight"}.get(what, "penetration")
    why = [
        Fact("Penetration", str(shot.band.penetration), "", "ordnance-counters"),
        Fact("Armour", str(armour), part, rule),
        *(replace(one, note="in a morale check") for one in special_morale(c.state, target)),
    ]

    async def outcome(c: Context) -> str:
        return worsened(c.state, target, await penetrate(c, None, shot, armour)).capitalize() or NO_EFFECT

    new_sheet(c)
    carded(c, why)
    c.forecast(f"Odds of the hit on {target.name}", outcome, ("Driven off", "Holed", *OUTCOMES), secret=True)
    harm = await penetrate(c, shot.firer.side, shot, armour)
    text = f"{target.name} is struck on the {part} and {in_words(c.state, target, harm)}."
    proclaim(c, text, rule, *([] if what == "plane" else [target]), why=why)
    await suffer(c, target, harm)
