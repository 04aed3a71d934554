"""What an ordnance hit does: to armour, to aircraft, to a ship and to men."""

from umpire.boards.hexes.grid import Hex, heading
from umpire.boards.plane import off_axis
from umpire.engine.dice import D6, total
from umpire.engine.rules import Context, Fact
from umpire.engine.state import State
from umpire.mechanics.modifiers import Modifier, facts, summed
from umpire.systems.falklands.counters import counter, kind, marksman, where
from umpire.systems.falklands.damage import damage_checks, in_words, morale_check, suffer
from umpire.systems.falklands.pieces import Unit, hex_of
from umpire.systems.falklands.rolls import attack_die, defence_die
from umpire.systems.falklands.secrets import report
from umpire.systems.falklands.sight import landscape
from umpire.systems.falklands.tables import Weapon

SHIP_DAMAGE = 3
OUTRIGHT = 999


def plate(state: State, target: Unit, firer: Hex, turret: bool) -> tuple[str, int]:
    """The armour that a hit strikes."""
    row = counter(state, target)
    if row.kind != "vehicle":
        return "hull", row.lowest_armour
    angle = off_axis((target.turret if turret else target.facing) or 0, heading(target.hex or firer, firer))
    side = 0 if angle <= 30 else 2 if angle >= 150 else 1
    plates = (row.turret if turret else row.hull).split("/")
    return f"{'turret' if turret else 'hull'} {('front', 'side', 'rear')[side]}", int(plates[side % len(plates)])


async def opposed(c: Context, by: str | None, target: Unit, penetration: int, armour: int) -> int:
    """By how much the shot beats the armour. For a vehicle, 6 against 1 and 1 against 6 outweigh any numbers."""
    rule = "penetration"
    shot = await c.roll("penetration", D6, total(f"+{penetration}"), by=by, title="Roll for penetration", rule=rule)
    held = await c.roll("armour", D6, total(f"+{armour}"), by=target.side, title="Roll for armour", rule=rule)
    if kind(c.state, target) == "vehicle" and {shot, held} == {1, 6}:
        return OUTRIGHT if shot == 6 else -OUTRIGHT
    return shot + penetration - held - armour


async def harm_to_machine(c: Context, target: Unit, beaten_by: int) -> str:
    what = kind(c.state, target)
    if what == "ship":
        return "" if beaten_by <= 0 else "destroyed" if target.damage + 1 >= SHIP_DAMAGE else "holed"
    if beaten_by > 0:
        return "destroyed"
    if what != "vehicle":
        return "damaged" if what == "helicopter" else "driven off"
    if beaten_by == -OUTRIGHT:
        return ""
    passed = await morale_check(c, target, beaten_by)
    return ("shaken" if passed else "abandoned") if beaten_by == 0 else "" if passed else "shaken"


async def strike_machine(c: Context, firer: Unit, target: Unit, penetration: int, start: Hex, turret: bool) -> None:
    part, armour = plate(c.state, target, start, turret)
    harm = await harm_to_machine(c, target, await opposed(c, firer.side, target, penetration, armour))
    what = kind(c.state, target)
    rule = {"ship": "ship", "plane": "anti-air", "helicopter": "helicopter-flight"}.get(what, "penetration")
    why = [Fact("Penetration", str(penetration), "", "ordnance-counters"), Fact("Armour", str(armour), part, rule)]
    text = f"{target.name} is struck on the {part} and {in_words(c.state, target, harm)}."
    report(c, text, rule, *([] if what == "plane" else [target]), why=why)
    if harm == "holed":
        c.change(target, damage=target.damage + 1)
    elif harm != "driven off":
        await suffer(c, target, harm)


def explosive(state: State, weapon: Weapon, target: Unit) -> list[Modifier]:
    land, hex = landscape(state), hex_of(where(state, target))
    rough = weapon.heat and land.ground.surface(hex) == "rough"
    weakened = weapon.heat and not rough and not land.indoors(hex)
    return [
        Modifier("High explosive", weapon.explosive, "rough-heat" if rough else "high-explosive"),
        Modifier("HEAT in the open", -weakened, "high-explosive"),
    ]


def explosive_d8(state: State, firer: Unit, weapon: Weapon) -> bool:
    return weapon.carried and marksman(state, firer) and bool(state.option("ordnance-d8"))


async def strike_men(c: Context, firer: Unit, weapon: Weapon, targets: list[Unit]) -> None:
    modifiers = explosive(c.state, weapon, targets[0])
    attack = await attack_die(c, firer.side, d8=explosive_d8(c.state, firer, weapon)) + summed(modifiers)
    defence = await defence_die(c, targets[0].side)
    text = f"The round bursts in {where(c.state, targets[0])}: {attack} against {defence}"
    report(c, f"{text}{'' if attack > defence else ', no effect'}.", "high-explosive", *targets, why=facts(modifiers))
    await damage_checks(c, [(one, attack - defence) for one in targets])
