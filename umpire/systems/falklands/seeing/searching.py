"""Spotting attempts."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from umpire.boards.hexes.ground import called
from umpire.engine.errors import Refusal
from umpire.engine.fields import Pick
from umpire.engine.rules import Context, Fact, action, piece_option
from umpire.engine.state import UMPIRE, State
from umpire.mechanics.modifiers import Modifiers, Row, facts, summed
from umpire.systems.falklands.counters import kind, leadership, thermal
from umpire.systems.falklands.fire.arms import in_turret_arc
from umpire.systems.falklands.ground.sight import BLOCKING, OPEN, landscape
from umpire.systems.falklands.pieces import Place, Unit, headquarters, hex_of, update_headquarters
from umpire.systems.falklands.prompts import carded, hex_option
from umpire.systems.falklands.rolls import THERMAL_BONUS, spots
from umpire.systems.falklands.seeing.secrets import blind
from umpire.systems.falklands.seeing.spotting import (
    degrading_hexes,
    has_spotted,
    is_spotted,
    line_to,
    mark_spotted,
    may_be_clear,
)
from umpire.systems.falklands.sequence.impulses import afoot, marked_already, out_of_turn, pinned, unsteady
from umpire.systems.falklands.sheets import as_results
from umpire.systems.falklands.stacks import enemies_in, enemies_of
from umpire.systems.falklands.tables import LEGS


class Search(NamedTuple):
    degrading: int
    leadership: int
    thermal: bool


SPOTTING = Modifiers[Search](
    "spotting-attempt",
    Row("Degrading hexes", lambda search: search.degrading),
    Row("Leadership", lambda search: -search.leadership),
    Row("Thermal sights", -THERMAL_BONUS, lambda search: search.thermal, "thermal-sights"),
)


def _may_spot(state: State, unit: Unit) -> Iterator[Refusal]:
    if kind(state, unit) in ("chaplain", "medic"):
        rule = "chaplain-spotting" if kind(state, unit) == "chaplain" else "spotting-attempt"
        yield Refusal(f"A {kind(state, unit)} cannot attempt spotting.", rule)
    yield from out_of_turn(state, unit)
    yield from marked_already(unit)
    yield from unsteady(unit)
    yield from pinned(state, unit)
    if unit.buttoned and not thermal(state, unit):
        yield Refusal(f"{unit.name} is buttoned up.", "spotting-attempt")
    if headquarters(state, unit.side).attempted:
        yield Refusal("There is one spotting attempt in an impulse.", "spotting-attempt")


def _hiding_places(known: State, unit: Unit) -> list[Place]:
    land = landscape(known)
    hexes = [hex for hex in land.ground.hexes if land.concealment(hex, thermal(known, unit)) != OPEN]
    return [place for hex in hexes for place in land.floors(hex) if not is_spotted(known, unit.nation, place)]


@action("spot", "Try to spot", Unit, applies=afoot(*LEGS, "vehicle"), objections=_may_spot, key="T")
async def spot(c: Context, unit: Unit) -> None:
    known, side = c.known(unit.side), unit.nation
    lines = {place: line_to(known, unit, place) for place in _hiding_places(known, unit)}
    in_sight = [place for place, line in lines.items() if may_be_clear(c.state, line)]
    if not in_sight:
        raise Refusal(f"Every hex in {unit.name}'s sight is spotted already.", "spotting-attempt", firm=True)
    options = [hex_option(known, place, _described(known, place)) for place in in_sight]
    if unit.buttoned:
        barred = partial(replace, why_not="Buttoned up, it spots only in its turret's arc.", rule="thermal-buttoned")
        options = [one if in_turret_arc(unit, lines[one.value]) else barred(one) for one in options]
    place = await c.choose("hex", Pick(tuple(options)), by=side, title="Which hex?", rule="spotting-attempt")
    await _search(c, unit, place)


@action("search-for", "Try to spot", Unit, applies=spot.applies, objections=_may_spot, umpires=True, listed=False)
async def search_for(c: Context, unit: Unit) -> None:
    """The umpire, who sees everyone, names a hex, empty or not, or a counter in it. Of a squad, the first one looks."""
    known, enemies = c.known(unit.side), {one.id: one for one in enemies_of(c.state, unit.side)}
    places = [place for place in _hiding_places(known, unit) if may_be_clear(c.state, line_to(known, unit, place))]
    sought = (one for one in enemies.values() if one.place in places or one.id == c.args.get("target"))
    options = [hex_option(c.state, one) for one in places]
    options += [piece_option(one, detail=called(c.state, one.place)) for one in sought]
    if not options:
        raise Refusal(f"Every hex in {unit.name}'s sight is spotted already.", "spotting-attempt", firm=True)
    title, text = f"Which hex does {unit.name} search?", "Only cover in its sight can hide anyone."
    named = await c.choose("target", Pick(tuple(options)), by=None, title=title, text=text)
    if (target := enemies.get(named)) and has_spotted(c.state, unit.nation, target):
        raise Refusal(f"{called(c.state, target.place)} is spotted already.", "spotting-attempt", firm=True)
    c.taken_along += c.alongside
    await _search(c, unit, target.place if target else named)


async def _search(c: Context, unit: Unit, place: Place) -> None:
    side, line = unit.nation, line_to(c.known(unit.side), unit, place)
    number, why = _needs(c.state, unit, place, await degrading_hexes(c, line, unit.id))
    carded(c, why)

    async def outcome(c: Context) -> str:
        return "Spots anyone there" if await spots(c, None, number) else "Fails"

    c.forecast("Odds", outcome, ("Fails",))
    tapped = await c.declare(
        f"{unit.name} searches {called(c.state, place)}", "Search", results=as_results(("fails", "spots"))
    )
    update_headquarters(c, side, acted=True, attempted=True)
    c.change(unit, ops_complete=True, under_way=False)
    passed = tapped == "spots" if tapped else await spots(c, side, number, secret=blind(c.state))
    if found := passed and bool(enemies_in(c.state, place, side)):
        mark_spotted(c, side, place)
        c.change(unit, found=place)
    text = f"{unit.name} searches {called(c.state, place)} and {'finds the enemy' if found else 'sees nothing'}."
    c.log(text, "spotting-attempt", to=side, why=why)
    c.headline(text, to=side)
    if c.unlogged:
        c.log(f"The spotting roll {'succeeds' if passed else 'fails'}.", "hidden-reports", to=UMPIRE)


def _described(state: State, place: Place) -> str:
    land = landscape(state)
    return land.ground.landmark(hex_of(place)) or land.rows[land.terrain(hex_of(place))[-1]].name


def _needs(state: State, unit: Unit, place: Place, degrading: int) -> tuple[int, list[Fact]]:
    blocking = landscape(state).concealment(hex_of(place), thermal(state, unit)) == BLOCKING
    lent = leadership(state, unit) if kind(state, unit) == "leader" else 0
    modifiers = SPOTTING.of(Search(degrading, lent, thermal(state, unit)))
    base = 2 if blocking else 3
    number = base - summed(modifiers)
    terrain = Fact(f"{'Blocking' if blocking else 'Degrading'} terrain", f"{base} or less", "", "spotting-attempt")
    return number, [terrain, *facts(modifiers), Fact("Needs", f"{min(number, 5)} or less", "6 fails", "spotting-six")]
