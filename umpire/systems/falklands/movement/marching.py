"""A move under way, hex by hex: contact, mines, barrages, melee and opportunity fire."""

from collections.abc import Mapping
from itertools import pairwise

from umpire.boards.hexes.grid import apart, centre
from umpire.boards.hexes.ground import called
from umpire.engine.rules import Context
from umpire.engine.state import EVERYONE, Point, State
from umpire.mechanics.visibility import announce
from umpire.systems.falklands.fire.damage import bombard
from umpire.systems.falklands.fire.opportunity import opportunity_fire
from umpire.systems.falklands.melee import join_melee, may_enter
from umpire.systems.falklands.movement.routes import Planner, Step, points_left
from umpire.systems.falklands.pieces import Unit, floor_of, hex_of
from umpire.systems.falklands.seeing.checking import check_sightings
from umpire.systems.falklands.seeing.secrets import make_contact, onlookers, sees, watch
from umpire.systems.falklands.sequence.victory import take_objectives
from umpire.systems.falklands.stacks import enemies_in, in_melee, markers, riders
from umpire.systems.falklands.wording import they


async def march(c: Context, planner: Planner, way: list[Step], mark: str) -> None:
    """Moves a group along a way, and marks it with the named marker as it sets off."""
    group = planner.group
    lead = group[0]
    for number, (here, there) in enumerate(pairwise(way)):
        going = [one for one in map(c.now, group) if not number or one.under_way]
        cost = planner.price([here, there])
        if len(going) < len(group) and not _carry_on(c.state, planner, going, here, there):
            break
        if enemies_in(c.state, there.place, lead.side) and not enemies_in(planner.known, there.place, lead.side):
            make_contact(c, going[0], there.place)
            break
        setting_off = centre(hex_of(here.place)), {unit.id: onlookers(c.state, unit) for unit in going}
        for unit in going:
            _step(c, unit, there, cost, party=unit.party or lead.id, under_way=mark != "crawled", **{mark: True})
        await arrive(c, going, cost, entered=there.place != here.place, came=setting_off)
    short = [one for one in map(c.now, group) if one.hex and one.place != way[-1].place]
    for place in dict.fromkeys(one.place for one in short):
        stopped = [one for one in short if one.place == place]
        c.job(f"{they(stopped, 'is', 'are')} stopped in {called(c.state, place)}", stopped[0], to=lead.nation)
    _tell_the_enemy(c, group, way[0].place)


def _carry_on(state: State, planner: Planner, going: list[Unit], here: Step, there: Step) -> bool:
    """Those who are left of a group may have lost their leader's double-time, or the men who could go into melee."""
    if not going or points_left(state, going, going[0].assault_move) < planner.price([here, there]):
        return False
    return not enemies_in(planner.known, there.place, planner.side) or may_enter(state, going)


def _step(c: Context, unit: Unit, there: Step, cost: int, **marks: object) -> None:
    if there.facing is not None:
        swung = there.facing - (unit.facing or 0)
        c.change(unit, facing=there.facing, turret=((unit.turret or 0) + swung) % 360)
    place = {"hex": hex_of(there.place), "level": floor_of(there.place)}
    c.change(unit, spent=unit.spent + cost, acquired="", acquisition=0, **place, **marks)


def _cue_step(c: Context, start: Point, watched: Mapping[str, set[str]]) -> None:
    """For those who saw each unit at both ends of it."""
    for id, before in watched.items():
        unit = c.state.get(Unit, id)
        if (end := centre(unit.in_hex)) != start:
            to = before & onlookers(c.state, unit)
            c.cue("move", unit, points=(start, end), to=EVERYONE if EVERYONE in to else sorted(to))


async def arrive(
    c: Context,
    group: list[Unit],
    cost: int,
    *,
    entered: bool = True,
    came: tuple[Point, dict[str, set[str]]] | None = None,
) -> None:
    """Mines and barrages strike first. Then comes melee, or else opportunity fire.

    `came` is where they stepped from, and who saw each of them there.
    """
    place, side = c.now(group[0]).place, group[0].nation
    await check_sightings(c)
    watch(c)
    if came:
        _cue_step(c, *came)
    if entered:
        await _hazards(c, group, place)
    if entered and in_melee(c.state, place) and any(c.now(one).hex for one in group):
        for one in group:
            c.change(one, under_way=False)
        await join_melee(c, place, side)
    else:
        await opportunity_fire(c, group, cost)
    take_objectives(c)


async def _hazards(c: Context, group: list[Unit], place: str) -> None:
    def victims() -> list[Unit]:
        return [one for unit in map(c.now, group) if unit.hex for one in (unit, *riders(c.state, unit))]

    for mines in markers(c.state, "mines"):
        if mines.place == place and victims():
            c.change(mines, revealed=True)
            announce(c, f"Mines explode in {called(c.state, place)}.", "hidden-mines")
            await bombard(c, victims(), mines.firepower, "The minefield", "mines", by=mines.side)
    for barrage in markers(c.state, "barrage"):
        if apart(barrage.in_hex, hex_of(place)) <= 1:
            await bombard(c, victims(), barrage.firepower, "The barrage", "barrage", by=barrage.side)


def _tell_the_enemy(c: Context, group: list[Unit], start: str) -> None:
    """He hears where they were seen to get to, and not where they meant to go."""
    enemy = c.state.enemy(group[0].side)
    seen = [one for one in map(c.now, group) if one.place != start and sees(c.state, enemy, one)]
    for place in dict.fromkeys(one.place for one in seen):
        there = [one for one in seen if one.place == place]
        c.log(f"{they(there, 'is', 'are')} seen to reach {called(c.state, place)}.", "movement", to=enemy, dice=False)
