"""Carrying out a move, hex by hex, with whatever it meets on the way."""

from itertools import pairwise

from umpire.boards.hexes.grid import apart
from umpire.engine.rules import Context
from umpire.engine.state import EVERYONE, State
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


async def march(c: Context, planner: Planner, way: list[Step], mark: str) -> None:
    """Moves a group along a way, and marks it with the named marker as it sets off."""
    group = planner.group
    lead = group[0]
    for number, (here, there) in enumerate(pairwise(way)):
        going = [one for one in map(c.now, group) if not number or one.under_way]
        cost = planner.cost(here, there) or 0
        if not going or (len(going) < len(group) and _spent(c.state, going, cost)):
            break
        expected = enemies_in(planner.known, there.place, lead.side)
        if there.place != here.place and enemies_in(c.state, there.place, lead.side) and not expected:
            make_contact(c, going[0], there.place)
            break
        if expected and Planner(planner.known, going).refusal(here.place, there.place) and len(going) < len(group):
            break
        for unit in going:
            _step(c, unit, there, cost, party=unit.party or lead.id, under_way=mark != "crawled", **{mark: True})
        await arrive(c, going, cost, entered=there.place != here.place)
    _tell_the_enemy(c, group, way[0].place)


def _spent(state: State, going: list[Unit], cost: int) -> bool:
    """Those who have lost their leader have lost his double-time."""
    return state.measuring == "map" and points_left(state, going, going[0].assault_move) < cost


def _step(c: Context, unit: Unit, there: Step, cost: int, **marks: object) -> None:
    if there.facing is not None:
        swung = there.facing - (unit.facing or 0)
        c.change(unit, facing=there.facing, turret=((unit.turret or 0) + swung) % 360)
    place = {"hex": hex_of(there.place), "level": floor_of(there.place)}
    c.change(unit, spent=unit.spent + cost, acquired="", acquisition=0, **place, **marks)


async def arrive(c: Context, group: list[Unit], cost: int, *, entered: bool = True) -> None:
    """Mines and barrages strike first. Then comes melee, or else opportunity fire."""
    place, side = c.now(group[0]).place, group[0].side or ""
    watch(c)
    if entered:
        await _hazards(c, group, place)
    if entered and in_melee(c.state, place) and any(c.now(one).hex for one in group):
        for one in group:
            c.change(one, under_way=False)
        await charge(c, place, side)
    else:
        await opportunity_fire(c, group, cost)
    take_objectives(c)


async def _hazards(c: Context, group: list[Unit], place: str) -> None:
    def victims() -> list[Unit]:
        return [one for unit in map(c.now, group) if unit.hex for one in (unit, *riders(c.state, unit))]

    for mines in markers(c.state, "mines"):
        if mines.place == place and victims():
            c.change(mines, revealed=True)
            c.log(f"Mines explode in {place}.", "hidden-mines", to=EVERYONE, dice=False)
            await bombard(c, victims(), mines.firepower, "The minefield", "mines", by=mines.side)
    for barrage in markers(c.state, "barrage"):
        if apart(barrage.hex or "", hex_of(place)) <= 1:
            flash = in_flash(c.state, barrage.side)
            await bombard(c, victims(), barrage.firepower, "The barrage", "barrage", by=barrage.side, flash=flash)


def _tell_the_enemy(c: Context, group: list[Unit], start: str) -> None:
    """He hears where they were seen to get to, and not where they meant to go."""
    enemy = c.state.enemy(group[0].side)
    seen = [one for one in map(c.now, group) if one.hex and one.place != start and sees(c.state, enemy, one)]
    for place in dict.fromkeys(one.place for one in seen):
        there = [one.name for one in seen if one.place == place]
        text = f"{listed(there)} {'is' if len(there) == 1 else 'are'} seen to reach {place}."
        c.log(text, "movement", to=enemy, dice=False)
