"""The stairs and doors that lie between a model and its errand."""

from dataclasses import replace

from umpire.boards.measured.floors import Place, flights, house_at, middle_of, on_a_floor
from umpire.boards.measured.ground import ground
from umpire.boards.measured.parts import Part
from umpire.boards.measured.terrain import Feature, Placed
from umpire.boards.plane import cut, distance
from umpire.engine.rules.tactics import Idea
from umpire.engine.state import Point, State
from umpire.mechanics.doors import doors_for, middle, with_doors_open
from umpire.mechanics.missions.entities import OUTLOOK, Outlook
from umpire.systems.hollywood.ground.bases import hems_in, walled, where
from umpire.systems.hollywood.movement.doors import deeds
from umpire.systems.hollywood.movement.on_foot import may_spare_half_a_move
from umpire.systems.hollywood.movement.stairs import has_stairs, is_on
from umpire.systems.hollywood.pieces import Model, Unit
from umpire.systems.hollywood.tactics.errands import Errand

WORTH = 8.5
"""More than stepping up to a marker, and less than standing up."""
DOORSTEP = 0.7


def _is_a_maze(state: State, side: str | None) -> bool:
    return has_stairs(state) or bool(doors_for(state, side))


def may_go_on(state: State, unit: Unit) -> bool:
    """Whether a model that has moved has enough left for something here."""
    if not isinstance(unit, Model) or unit.aboard or not _is_a_maze(state, unit.side):
        return False
    return not any(may_spare_half_a_move(state, unit))


def on_the_way(state: State, model: Model, errand: Errand) -> tuple[Errand, Idea | None]:
    """The errand as far as the next thing to be used, and how to use that if it is at hand."""
    if not errand.goals or errand.urgency <= 0 or not _is_a_maze(state, model.side):
        return errand, None
    goal = _goal(state, model, errand)
    stairs = _next_flight(state, model, goal)
    if shut := _next_door(state, model, middle_of(stairs[0]) if stairs else goal.at):
        door, doorstep = shut
        ideas = (Idea(WORTH, "use-door", {"deed": one.id}) for one in deeds(state, model) if one.door == door)
        return _as_far_as(state, model, errand, doorstep), next(ideas, None)
    if stairs:
        flight, way = stairs
        idea = Idea(WORTH, "stairs", {"way": way}) if is_on(state, model, flight) else None
        return _as_far_as(state, model, errand, middle_of(flight)), idea
    return errand, None


def _as_far_as(state: State, model: Model, errand: Errand, stop: Point) -> Errand:
    inches = distance(where(state, model), stop) + min(distance(stop, goal) for goal in errand.goals)
    return replace(errand, goals=(stop,), inches=inches, slack=0, touch=False, aim=None, vehicle="", on_the_way=True)


def _goal(state: State, model: Model, errand: Errand) -> Place:
    """On the floor of the place or the piece that the errand is about."""
    at = min(errand.goals, key=lambda goal: distance(where(state, model), goal))
    if errand.aim and (area := errand.aim.area):
        return on_a_floor(state, at, model.level if area.level is None else area.level)
    outlook = state.maybe(Outlook, OUTLOOK)
    things = (*state.all(Placed), *(outlook.captives if outlook else ()))
    return on_a_floor(state, at, next((one.level for one in things if one.at == at), model.level))  # type: ignore[attr-defined]


def _next_flight(state: State, model: Model, goal: Place) -> tuple[Part, str] | None:
    at, table = where(state, model), ground(state)
    here, there = house_at(table, at), house_at(table, goal.at)
    wanted = goal.level if here is there or not model.level else 0
    if wanted == model.level:
        return None
    house = here if model.level else there
    own = (one for one in flights(table.on(model.level)) if house_at(table, middle_of(one)) is house)
    flight = min(own, key=lambda one: distance(at, middle_of(one)), default=None)
    return (flight, "up" if wanted > model.level else "down") if flight else None


def _next_door(state: State, model: Model, goal: Point) -> tuple[Feature, Point] | None:
    """The first shut one on the shortest way, and where to stand to open it."""
    shut = {middle(one): one for one in doors_for(state, model.side) if one.is_closed}
    if not shut:
        return None
    table = with_doors_open(state, model.side, model.level)
    path = table.route(hems_in if model.level else walled, where(state, model), goal) or []
    for crossed in table.crossings(*path):
        if crossed.kind == "door" and (door := shut.get(middle(crossed.part.feature))):
            return door, cut(path, max(0, crossed.distance - DOORSTEP))[-1]
    return None
