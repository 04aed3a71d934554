"""Smoke, starshells and artillery."""

from typing import NamedTuple

from umpire.boards.hexes.grid import DIRECTIONS, Hex, apart, step
from umpire.boards.hexes.ground import called
from umpire.engine.dice import D6, at_most, total
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context, action
from umpire.engine.state import State
from umpire.engine.words import compass, plural
from umpire.mechanics.modifiers import Modifiers, Row, facts, summed
from umpire.systems.falklands.counters import leadership
from umpire.systems.falklands.fire.damage import bombard, exposed_in
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.pieces import Marker, Unit, battle, headquarters, update_headquarters
from umpire.systems.falklands.prompts import carded, hex_option, pick_place
from umpire.systems.falklands.seeing.secrets import proclaim
from umpire.systems.falklands.seeing.spotting import degrading_hexes, line_to, may_be_clear
from umpire.systems.falklands.sequence.impulses import activate, afoot, not_fresh
from umpire.systems.falklands.stacks import markers
from umpire.systems.falklands.tables import RIFLES, Nation, charts

STARSHELL_RANGE = 3
CANCEL = "cancel"


class Call(NamedTuple):
    degrading: int
    leadership: int


DRIFT = Modifiers[Call](
    "artillery-drift",
    Row("Degrading hexes", lambda call: call.degrading),
    Row("Leadership", lambda call: -call.leadership),
)


def _nation(state: State, unit: Unit) -> Nation:
    return charts(state).nations.get(unit.nation) or Nation()


async def _hex_within(c: Context, unit: Unit, reach: int, title: str, rule: str) -> Hex:
    return await pick_place(c, landscape(c.state).ground.within(unit.in_hex, reach), unit.side, title, rule)


@action("smoke", "Lay smoke", Unit, applies=afoot(*RIFLES), objections=not_fresh, key="K")
async def lay_smoke(c: Context, unit: Unit) -> None:
    number = _nation(c.state, unit).smoke
    c.fact("Needs", f"{number} or less", "on a d6", "smoke-capability")
    hex = await _hex_within(c, unit, 1, "Where is the smoke to go?", "smoke")
    activate(c, unit)
    if not await c.roll("smoke", D6, at_most(number), by=unit.side, title="Roll for smoke", rule="smoke-capability"):
        c.change(unit, ops_complete=True)
        return proclaim(c, f"{unit.name} fails to lay smoke.", "smoke", unit)
    proclaim(
        c,
        f"{unit.name} lays smoke in {called(c.state, hex)}.",
        "smoke",
        unit,
        otherwise=f"Smoke rises in {called(c.state, hex)}.",
    )
    for old in markers(c.state, "smoke"):
        if old.hex == hex:
            c.remove(old)
    c.put(Marker(id=c.new_id("smoke"), kind="smoke", name="Smoke", hex=hex))
    c.change(unit, under_way=True, spent=1)
    return None


def _leads_by_night(state: State, unit: Unit) -> bool:
    return battle(state).night and afoot("leader")(state, unit)


@action("starshell", "Fire a starshell", Unit, applies=_leads_by_night, objections=not_fresh, key="I")
async def starshell(c: Context, leader: Unit) -> None:
    number, rule = _nation(c.state, leader).starshell, "starshell-capability"
    c.fact("Needs", f"{number} or less", "on a d6", rule)
    hex = await _hex_within(c, leader, STARSHELL_RANGE, "Where is the starshell to burst?", "starshells")
    activate(c, leader)
    c.change(leader, ops_complete=True)
    if await c.roll("starshell", D6, at_most(number), by=leader.side, title="Roll for the starshell", rule=rule):
        burst = f"A starshell bursts over {called(c.state, hex)}."
        proclaim(
            c, f"{leader.name} puts up a starshell over {called(c.state, hex)}.", "starshells", leader, otherwise=burst
        )
        c.put(Marker(id=c.new_id("starshell"), kind="starshell", name="Starshell", hex=hex))
    else:
        proclaim(c, f"{leader.name}'s starshell fails.", "starshells", leader)


def _has_guns(state: State, unit: Unit) -> bool:
    return bool(headquarters(state, unit.side).missions) and afoot("leader")(state, unit)


@action("artillery", "Call artillery", Unit, applies=_has_guns, objections=not_fresh, key="C")
async def call_artillery(c: Context, leader: Unit) -> None:
    known, side, rule = c.known(leader.side), leader.nation, "artillery-call"
    missions = list(headquarters(c.state, side).missions)
    lines = {hex: line_to(known, leader, hex) for hex in landscape(known).ground.hexes}
    in_sight = [hex for hex, line in lines.items() if may_be_clear(known, line)]
    aimed = await pick_place(c, in_sight, side, "Where does he aim the spotting round?", rule)
    modifiers = DRIFT.of(Call(await degrading_hexes(c, lines[aimed], leader.id), leadership(c.state, leader)))
    why, modifier = carded(c, facts(modifiers)), summed(modifiers)
    field = Pick(tuple(Option(str(power), f"Firepower {power}") for power in dict.fromkeys(missions)))
    firepower = int(await c.choose("mission", field, by=side, title="Which mission?", rule=rule))

    async def outcome(c: Context) -> str:
        return plural(await _drift(c, None, modifier), "hex", "hexes")

    c.forecast("Drift", outcome)
    await c.declare(f"{leader.name} calls firepower {firepower} on {called(c.state, aimed)}", "Call")
    activate(c, leader)
    c.change(leader, ops_complete=True)
    fell, drift = await _spotting_round(c, side, aimed, modifier)
    seen = fell in lines and line_to(known, leader, fell, darkness=False).sight.clear
    landed = f"and falls in {called(c.state, fell)}" if seen else "and is lost to sight: the call fails"
    c.log(
        f"{leader.name}'s spotting round at {called(c.state, aimed)} {drift} {landed}.",
        "artillery-drift",
        to=side,
        why=why,
    )
    if seen and (centre := await _correction(c, side, fell)) != CANCEL:
        missions.remove(firepower)
        update_headquarters(c, side, missions=tuple(missions))
        await _barrage(c, side, centre, firepower)


async def _drift(c: Context, side: str | None, modifier: int) -> int:
    reading = total().then(lambda die: max(0, (die + modifier) // 2))
    return await c.roll("drift", D6, reading, by=side, title="Roll for drift", rule="artillery-drift")


async def _spotting_round(c: Context, side: str, hex: Hex, modifier: int) -> tuple[Hex, str]:
    """Where it falls, and how it got there in words."""
    if not (hexes := await _drift(c, side, modifier)):
        return hex, "flies true"
    reading = total("1 is north, then clockwise")
    die = await c.roll("direction", D6, reading, by=side, title="Roll for direction", rule="artillery-drift")
    for _ in range(hexes):
        hex = hex and step(hex, DIRECTIONS[die - 1])
    return hex, f"drifts {plural(hexes, 'hex', 'hexes')} {compass(DIRECTIONS[die - 1])}"


async def _correction(c: Context, side: str, fell: Hex) -> str:
    c.clear_card()
    near = sorted(landscape(c.state).ground.within(fell, 1), key=lambda hex: apart(hex, fell))
    field = Pick((*(hex_option(c.state, hex) for hex in near), Option(CANCEL, "Cancel the mission")))
    text = "The barrage covers that hex and the six around it, friends included."
    title = f"The round falls in {called(c.state, fell)}. Fire for effect where?"
    picked: str = await c.choose("centre", field, by=side, title=title, text=text, rule="artillery-drift")
    return picked


async def _barrage(c: Context, side: str, centre: Hex, firepower: int) -> None:
    c.put(Marker(id=c.new_id("barrage"), kind="barrage", name="Barrage", hex=centre, side=side, firepower=firepower))
    proclaim(c, f"A barrage of firepower {firepower} falls on and around {called(c.state, centre)}.", "barrage")
    for hex in landscape(c.state).ground.within(centre, 1):
        await bombard(c, exposed_in(c.state, hex), firepower, "The barrage", "barrage", by=side)
