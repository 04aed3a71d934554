"""Carrying out a move, hex by hex, with whatever it meets on the way."""

from itertools import pairwise

from umpire.boards.hexes.grid import apart
from umpire.engine.entities import EVERYONE
from umpire.engine.state import State
from umpire.engine.table import Table
from umpire.engine.words import listed
from umpire.systems.falklands.counters import enemies_in, in_melee, markers, riders
from umpire.systems.falklands.damage import bombard
from umpire.systems.falklands.melee import charge
from umpire.systems.falklands.opportunity import make_contact, opportunity_fire
from umpire.systems.falklands.pieces import Unit, floor_of, hex_of
from umpire.systems.falklands.rolls import in_flash
from umpire.systems.falklands.routes import Planner, Step, points_left
from umpire.systems.falklands.secrets import sees, watch
from umpire.systems.falklands.victory import take_objectives


async def march(t: Table, planner: Planner, way: list[Step], mark: str) -> None:
    """Moves a group along a way, and marks it with the named marker as it sets off."""
    group = planner.group
    lead = group[0]
    for number, (here, there) in enumerate(pairwise(way)):
        going = [one for one in map(t.now, group) if not number or one.under_way]
        cost = planner.cost(here, there) or 0
        if not going or (len(going) < len(group) and _spent(t.state, going, cost)):
            break
        expected = enemies_in(planner.known, there.place, lead.side)
        if there.place != here.place and enemies_in(t.state, there.place, lead.side) and not expected:
            make_contact(t, going[0], there.place)
            break
        if expected and Planner(planner.known, going).refusal(here.place, there.place) and len(going) < len(group):
            break
        for unit in going:
            _step(t, unit, there, cost, party=unit.party or lead.id, under_way=mark != "crawled", **{mark: True})
        await arrive(t, going, cost, entered=there.place != here.place)
    _tell_the_enemy(t, group, way[0].place)


def _spent(state: State, going: list[Unit], cost: int) -> bool:
    """Those who have lost their leader have lost his double-time."""
    return state.measuring == "map" and points_left(state, going, going[0].assault_move) < cost


def _step(t: Table, unit: Unit, there: Step, cost: int, **marks: object) -> None:
    if there.facing is not None:
        swung = there.facing - (unit.facing or 0)
        t.change(unit, facing=there.facing, turret=((unit.turret or 0) + swung) % 360)
    place = {"hex": hex_of(there.place), "level": floor_of(there.place)}
    t.change(unit, spent=unit.spent + cost, acquired="", acquisition=0, **place, **marks)


async def arrive(t: Table, group: list[Unit], cost: int, *, entered: bool = True) -> None:
    """Mines and barrages strike first. Then comes melee, or else opportunity fire."""
    place, side = t.now(group[0]).place, group[0].side or ""
    watch(t)
    if entered:
        await _hazards(t, group, place)
    if entered and in_melee(t.state, place) and any(t.now(one).hex for one in group):
        for one in group:
            t.change(one, under_way=False)
        await charge(t, place, side)
    else:
        await opportunity_fire(t, group, cost)
    take_objectives(t)


async def _hazards(t: Table, group: list[Unit], place: str) -> None:
    def victims() -> list[Unit]:
        return [one for unit in map(t.now, group) if unit.hex for one in (unit, *riders(t.state, unit))]

    for mines in markers(t.state, "mines"):
        if mines.place == place and victims():
            t.change(mines, revealed=True)
            t.log(f"Mines explode in {place}.", "hidden-mines", to=EVERYONE, dice=False)
            await bombard(t, victims(), mines.firepower, "The minefield", "mines", by=mines.side)
    for barrage in markers(t.state, "barrage"):
        if apart(barrage.hex or "", hex_of(place)) <= 1:
            flash = in_flash(t.state, barrage.side)
            await bombard(t, victims(), barrage.firepower, "The barrage", "barrage", by=barrage.side, flash=flash)


def _tell_the_enemy(t: Table, group: list[Unit], start: str) -> None:
    """He hears where they were seen to get to, and not where they meant to go."""
    enemy = t.state.enemy(group[0].side)
    seen = [one for one in map(t.now, group) if one.hex and one.place != start and sees(t.state, enemy, one)]
    for place in dict.fromkeys(one.place for one in seen):
        there = [one.name for one in seen if one.place == place]
        text = f"{listed(there)} {'is' if len(there) == 1 else 'are'} seen to reach {place}."
        t.log(text, "movement", to=enemy, dice=False)
