"""Smoke, starshells and artillery."""

from umpire.boards.hexes.grid import DIRECTIONS, Hex, apart, step
from umpire.engine.actions import action
from umpire.engine.dice import D6
from umpire.engine.entities import EVERYONE
from umpire.engine.fields import Option, Pick
from umpire.engine.modifiers import Modifier, facts, summed
from umpire.engine.readings import at_most, total
from umpire.engine.state import State
from umpire.engine.table import Table
from umpire.engine.words import compass, plural
from umpire.systems.falklands.counters import leadership, markers
from umpire.systems.falklands.damage import bombard, exposed_in
from umpire.systems.falklands.impulses import activate, afoot, not_fresh, note
from umpire.systems.falklands.pieces import Marker, Unit, battle, headquarters
from umpire.systems.falklands.rolls import in_flash
from umpire.systems.falklands.secrets import report
from umpire.systems.falklands.sight import landscape
from umpire.systems.falklands.spotting import degrading_hexes, hex_option, line_to
from umpire.systems.falklands.tables import RIFLES, Nation, charts
from umpire.systems.falklands.terrain import carded

STARSHELL_RANGE = 3
CANCEL = "cancel"


def _nation(state: State, unit: Unit) -> Nation:
    return charts(state).nations.get(unit.side or "") or Nation()


async def _hex_within(t: Table, unit: Unit, reach: int, title: str, rule: str) -> Hex:
    field = Pick(tuple(hex_option(hex) for hex in landscape(t.state).ground.within(unit.hex or "", reach)))
    hex: Hex = await t.choose("hex", field, by=unit.side, title=title, rule=rule)
    return hex


@action("smoke", "Lay smoke", Unit, applies=afoot(*RIFLES), objections=not_fresh, key="K")
async def lay_smoke(t: Table, unit: Unit) -> None:
    number = _nation(t.state, unit).smoke
    t.fact("Needs", f"{number} or less", "on a d6", "smoke-capability")
    hex = await _hex_within(t, unit, 1, "Where is the smoke to go?", "smoke")
    activate(t, unit)
    if not await t.roll("smoke", D6, at_most(number), by=unit.side, title="Roll for smoke", rule="smoke-capability"):
        t.change(unit, ops_complete=True)
        return report(t, f"{unit.name} fails to lay smoke.", "smoke", unit)
    report(t, f"{unit.name} lays smoke in {hex}.", "smoke", unit, otherwise=f"Smoke rises in {hex}.")
    for old in markers(t.state, "smoke"):
        if old.hex == hex:
            t.remove(old)
    t.put(Marker(id=t.new_id("smoke"), kind="smoke", name="Smoke", hex=hex))
    t.change(unit, under_way=True, spent=1)
    return None


def _leads_by_night(state: State, unit: Unit) -> bool:
    return battle(state).night and afoot("leader")(state, unit)


@action("starshell", "Fire a starshell", Unit, applies=_leads_by_night, objections=not_fresh, key="I")
async def starshell(t: Table, leader: Unit) -> None:
    number, rule = _nation(t.state, leader).starshell, "starshell-capability"
    t.fact("Needs", f"{number} or less", "on a d6", rule)
    hex = await _hex_within(t, leader, STARSHELL_RANGE, "Where is the starshell to burst?", "starshells")
    activate(t, leader)
    t.change(leader, ops_complete=True)
    if await t.roll("starshell", D6, at_most(number), by=leader.side, title="Roll for the starshell", rule=rule):
        burst = f"A starshell bursts over {hex}."
        report(t, f"{leader.name} puts up a starshell over {hex}.", "starshells", leader, otherwise=burst)
        t.put(Marker(id=t.new_id("starshell"), kind="starshell", name="Starshell", hex=hex))
    else:
        report(t, f"{leader.name}'s starshell fails.", "starshells", leader)


def _has_guns(state: State, unit: Unit) -> bool:
    return bool(headquarters(state, unit.side).missions) and afoot("leader")(state, unit)


@action("artillery", "Call artillery", Unit, applies=_has_guns, objections=not_fresh, key="C")
async def call_artillery(t: Table, leader: Unit) -> None:
    known, side, rule = t.known(leader.side), leader.side or "", "artillery-call"
    missions = list(headquarters(t.state, side).missions)
    lines = {hex: line_to(known, leader, hex) for hex in landscape(known).ground.hexes}
    field = Pick(tuple(hex_option(hex) for hex, line in lines.items() if line.sight.clear or known.measuring != "map"))
    aimed = await t.choose("hex", field, by=side, title="Where does he aim the spotting round?", rule=rule)
    modifiers = [
        Modifier("Degrading hexes", await degrading_hexes(t, lines[aimed], leader.id), "artillery-drift"),
        Modifier("Leadership", -leadership(t.state, leader), "artillery-drift"),
    ]
    why, modifier = carded(t, facts(modifiers)), summed(modifiers)
    field = Pick(tuple(Option(str(power), f"Firepower {power}") for power in dict.fromkeys(missions)))
    firepower = int(await t.choose("mission", field, by=side, title="Which mission?", rule=rule))

    async def outcome(t: Table) -> str:
        return plural(await _drift(t, None, modifier), "hex", "hexes")

    t.forecast("Drift", outcome)
    await t.declare(f"{leader.name} calls firepower {firepower} on {aimed}", "Call")
    activate(t, leader)
    t.change(leader, ops_complete=True)
    fell, drift = await _spotting_round(t, side, aimed, modifier)
    seen = fell in lines and line_to(known, leader, fell, darkness=False).sight.clear
    landed = f"and falls in {fell}" if seen else "and is lost to sight: the call fails"
    t.log(f"{leader.name}'s spotting round at {aimed} {drift} {landed}.", "artillery-drift", to=side, why=why)
    if seen and (centre := await _correction(t, side, fell)) != CANCEL:
        missions.remove(firepower)
        note(t, side, missions=tuple(missions))
        await _barrage(t, side, centre, firepower)


async def _drift(t: Table, side: str | None, modifier: int) -> int:
    reading = total().then(lambda die: max(0, (die + modifier) // 2))
    return await t.roll("drift", D6, reading, by=side, title="Roll for drift", rule="artillery-drift")


async def _spotting_round(t: Table, side: str, hex: Hex, modifier: int) -> tuple[Hex, str]:
    """Where it falls, and how it got there in words."""
    if not (hexes := await _drift(t, side, modifier)):
        return hex, "flies true"
    reading = total("1 is north, then clockwise")
    die = await t.roll("direction", D6, reading, by=side, title="Roll for direction", rule="artillery-drift")
    for _ in range(hexes):
        hex = hex and step(hex, DIRECTIONS[die - 1])
    return hex, f"drifts {plural(hexes, 'hex', 'hexes')} {compass(DIRECTIONS[die - 1])}"


async def _correction(t: Table, side: str, fell: Hex) -> str:
    t.clear_card()
    near = sorted(landscape(t.state).ground.within(fell, 1), key=lambda hex: apart(hex, fell))
    field = Pick((*(hex_option(hex) for hex in near), Option(CANCEL, "Cancel the mission")))
    text = "The barrage covers that hex and the six around it, friends included."
    title = f"The round falls in {fell}. Fire for effect where?"
    picked: str = await t.choose("centre", field, by=side, title=title, text=text, rule="artillery-drift")
    return picked


async def _barrage(t: Table, side: str, centre: Hex, firepower: int) -> None:
    t.put(Marker(id=t.new_id("barrage"), kind="barrage", name="Barrage", hex=centre, side=side, firepower=firepower))
    t.log(f"A barrage of firepower {firepower} falls on and around {centre}.", "barrage", to=EVERYONE)
    for hex in landscape(t.state).ground.within(centre, 1):
        targets = exposed_in(t.state, hex)
        await bombard(t, targets, firepower, "The barrage", "barrage", by=side, flash=in_flash(t.state, side))
