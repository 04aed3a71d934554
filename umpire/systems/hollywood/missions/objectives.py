"""Markers, the ways off the table, and who wins."""

from functools import partial

from umpire.boards.measured.ground import ground
from umpire.boards.plane import HAIR, distance
from umpire.engine.rules import Context
from umpire.engine.state import Point, State
from umpire.mechanics.measuring import measured
from umpire.mechanics.objectives import Victory
from umpire.mechanics.visibility import announce
from umpire.systems.hollywood.ground.bases import TOUCH, those, within
from umpire.systems.hollywood.lookups import mission, models, other, party, people
from umpire.systems.hollywood.pieces import ALLIES, SIDES, Edge, Marker, Model, Unit
from umpire.systems.hollywood.secrets import tell

RULES = {
    "last-standing": "set-up",
    "diary": "artefact-victory",
    "entrance": "base-victory",
    "take-out": "inside-victory",
    "escape": "convoy-victory",
    "drive-off": "sentry-victory",
}
VICTORY = Victory("set-up", people)


def _wanted(marker: Marker, model: Model) -> bool:
    if marker.kind == "entrance":
        return model.side == ALLIES
    return marker.dropped_by == model.id if marker.kind == "shield" else marker.kind != "laboratory"


def markers_for(state: State, model: Model) -> list[Marker]:
    return [one for one in state.all(Marker) if _wanted(one, model) and not model.is_dummy]


async def search(c: Context, model: Model) -> None:
    """What a model on foot finds by ending its move at a marker."""
    markers, title = markers_for(c.state, model), f"Markers that {model.name} touches"
    for marker in markers:
        if marker.reached_by == model.id:
            c.change(marker, reached_by=None)
    for marker in await those(c, "markers", title, markers, lambda one: within(c.state, model, one, TOUCH), "move"):
        examine(c, c.now(model), marker)


def examine(c: Context, model: Model, marker: Marker) -> None:
    (_try_entrance if marker.kind == "entrance" else _pick_up)(c, model, marker)


def _break_cover(c: Context, model: Model) -> None:
    if c.state.option("spy-cover") == "until-marker":
        c.change(model, undercover=False)


def _try_entrance(c: Context, model: Model, marker: Marker) -> None:
    _break_cover(c, model)
    if marker.content == "entrance":
        c.change(marker, found=True, reached_by=model.id)
        c.log(f"{model.name} finds that {marker.name} is the way in.", "secret-entrance", to=ALLIES)
        c.job(f"{marker.name} is the way in", to=ALLIES)
    else:
        c.remove(marker)
        announce(c, f"{marker.name} turns out to be a decoy, and is removed.", "secret-entrance")


def _pick_up(c: Context, model: Model, marker: Marker) -> None:
    c.remove(marker)
    if marker.kind == "shield":
        return tell(c, f"{model.name} picks up the shield.", "shield-drop", model)
    _break_cover(c, model)
    if "diary" in (marker.kind, marker.content):
        c.change(model, has_diary=True)
        found = "Dr Erskine's diary"
    elif marker.content == "map":
        c.change(mission(c.state), map=model.side)
        found = "the map to the Hydra base"
    elif marker.content == "grenades":
        c.change(model, equipment=(*model.equipment, "grenade", "grenade"))
        found = "two grenades"
    else:
        found = "nothing"
    place = "" if marker.kind == "diary" else f" at {marker.name}"
    otherwise = f"The {c.state.side_name(model.side)} find {found}{place}."
    return tell(c, f"{model.name} finds {found}{place}.", "artefact-markers", model, otherwise=otherwise)


def may_leave(state: State, unit: Unit) -> bool:
    """Only the piece that the goal is about leaves the table, with whatever is carrying it."""
    victory = mission(state).victory
    if victory.goal == "diary":
        return any(one.has_diary for one in party(state, unit))
    if victory.goal == "drive-off":
        return unit.id == victory.quarry and unit.side == ALLIES
    return victory.goal == "escape" and any(one.id == victory.quarry for one in (unit, *party(state, unit)))


def _on_edge(state: State, point: Point, edge: Edge) -> Point:
    width, height = ground(state).size
    x, y = min(max(point[0], 0), width), min(max(point[1], 0), height)
    return {"north": (x, 0), "east": (width, y), "south": (x, height), "west": (0, y)}[edge]


def exits(state: State, point: Point) -> list[Point]:
    """The nearest way off by each edge that the goal uses, nearest first."""
    victory = mission(state).victory
    ways = [_on_edge(state, point, edge) for edge in victory.exits]
    if victory.goal == "drive-off":
        roads = [part.feature.points for part in ground(state).parts if part.kind == "road"]
        ends = [end for road in roads for end in (road[0], road[-1]) if _at_edge(state, end, HAIR)]
        ways = [way for way in ways if _on_road(state, way)] or ends or ways
    return sorted(ways, key=lambda way: distance(point, way))


def _at_edge(state: State, point: Point, margin: float) -> bool:
    return any(distance(point, _on_edge(state, point, edge)) <= margin for edge in mission(state).victory.exits)


def _on_road(state: State, point: Point) -> bool:
    return any(part.kind == "road" for part in ground(state).within(point, TOUCH))


def is_exit(state: State, point: Point) -> bool:
    needs_road = mission(state).victory.goal == "drive-off" and any(p.kind == "road" for p in ground(state).parts)
    return _at_edge(state, point, 0.5 - HAIR) and (not needs_road or _on_road(state, point))


def get_away(c: Context, unit: Unit) -> None:
    side, goal = c.now(unit).side, mission(c.state).victory.goal
    for one in (unit, *party(c.state, unit)):
        c.change(one, status="left", at=None)
    deed = {"diary": "the diary is carried off the table", "drive-off": f"they drive off in the {unit.name}"}
    quarry = c.state.maybe(Unit, mission(c.state).victory.quarry) or unit
    win(c, side, deed.get(goal, f"{quarry.name} gets away"))


def win(c: Context, side: str | None, reason: str, rule: str = "") -> None:
    now = mission(c.state)
    if now.victory.goal == "diary":
        c.change(now, diary=next((one.side for one in c.state.all(Model) if one.has_diary), "nobody"))
    verdict = f"Victory for the {c.state.side_name(side)}" if side else "A draw"
    c.finish(side, f"{verdict}: {reason}.", rule or RULES[now.victory.goal])


def sudden_death(c: Context) -> None:
    """The endings that do not wait for the end of the turn."""
    victory = mission(c.state).victory
    quarry = c.state.maybe(Unit, victory.quarry)
    beaten = VICTORY.wiped_out(c.state)
    if len(beaten) == len(SIDES):
        win(c, None, "nobody is left standing", "set-up")
    elif victory.goal in ("take-out", "escape") and quarry and quarry.status == "out":
        win(c, other(quarry.side), f"{quarry.name} is taken out")
    elif beaten:
        win(c, other(beaten[0]), "the enemy has nobody left", "set-up")


def at_the_entrance(state: State) -> bool:
    doors = [one for one in state.all(Marker) if one.content == "entrance"]
    allies = [one for one in models(state, ALLIES) if one.at]
    return mission(state).victory.goal == "entrance" and any(
        measured(state, partial(within, state, one, door, TOUCH), door.reached_by == one.id)
        for door in doors
        for one in allies
    )


async def score(c: Context) -> None:
    victory = mission(c.state).victory
    bearer = next((one for one in models(c.state) if one.has_diary), None)
    if at_the_entrance(c.state):
        win(c, ALLIES, "they have found the way into the base")
    elif victory.goal == "diary" and bearer:
        win(c, bearer.side, f"time is up, and {bearer.name} holds the diary")
    else:
        win(c, None if victory.at_time == "nobody" else victory.at_time, "time is up")
