"""Before turn 1: placing pieces, the map and the diary. And afterwards, the arrival of whoever was left off."""

from collections.abc import Collection, Iterator

from umpire.boards.measured.board import MEASURED, in_zone
from umpire.boards.measured.ground import ground
from umpire.boards.plane import HAIR, ahead, bearing, distance, tidy, towards
from umpire.engine.dice import deck, drawn
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context
from umpire.engine.state import Point, State
from umpire.engine.words import inches
from umpire.mechanics.deployment import Deployment, arriving
from umpire.mechanics.visibility import announce
from umpire.systems.hollywood.measuring import TOUCH, free_spot, half_width, standing_near, to_point, where
from umpire.systems.hollywood.pieces import ALLIES, AXIS, Marker, Model, Unit, mission, stealthy
from umpire.systems.hollywood.secrets import hiding, knows, tell
from umpire.systems.hollywood.sight import sight

MAP_MUFFLES = MAP_DECOYS = 2
BESIDE = 3
DEPLOYMENT = Deployment("set-up")


def home_edge(state: State, side: str | None) -> Point:
    width, height = ground(state).size
    return width / 2, min(1, height / 2) if side == AXIS else max(height - 1, height / 2)


def doorstep(state: State, model: Model) -> tuple[Point, float]:
    """Just outside the nearest door of the building that a model is in, facing out."""
    at, table = where(state, model), ground(state)
    building = table.building_at(at)
    if building is None:
        return at, model.facing or 0
    steps = []
    for part in table.parts:
        if part.feature.kind in ("door", "window"):
            a, b = part.feature.points[0], part.feature.points[-1]
            middle = tidy(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))
            for heading in (bearing(a, b) + 90, bearing(a, b) - 90):
                inside, outside = ahead(middle, heading, -0.5), ahead(middle, heading, model.radius + 0.3)
                if table.building_at(inside) is building and table.building_at(outside) is None:
                    steps.append((part.feature.kind != "door", distance(at, middle), outside, heading % 360))
    if not steps:
        corner = min(building.outline, key=lambda one: distance(at, one))
        steps.append((True, 0, towards(at, corner, distance(at, corner) + 1), bearing(at, corner)))
    *_, spot, facing = min(steps)
    return free_spot(state, model, MEASURED.place(state, spot)["at"]), round(facing, 1)


def enter(c: Context, model: Model) -> None:
    marker = c.state.maybe(Marker, model.entry)
    at = free_spot(c.state, model, where(c.state, marker) if marker else home_edge(c.state, model.side))
    shown = not (hiding(c.state) if model.side == ALLIES else sight(c.state).indoors(at))
    c.change(model, status="active", at=at, shown=shown, tried=("arrival",) if c.state.clock.turn else ())


def arrivals(c: Context) -> None:
    """Reserves whose turn has come, and Leaders who were off the table when the alarm was raised."""
    for model in arriving(c.state, Model, lambda one: one.arrives or (1 if one.alerted else None)):
        enter(c, model)
        tell(c, f"{model.name} arrives, and cannot charge this turn.", "table-edge", model)


def hand_map(c: Context, holder: str) -> None:
    """An Axis that holds the map sends its extra guards to their posts. Taking the map away sends them back."""
    now = mission(c.state)
    if (holder == AXIS) != (now.map == AXIS) and stealthy(c.state):
        for model in c.state.all(Model):
            if model.post and model.at:
                c.change(model, at=model.post, post=model.at, guard=holder == AXIS)
    c.change(now, map=holder)


def muster(c: Context) -> None:
    """During deployment, keeps the forces in step with the diary and the number of heavies."""
    for model in c.state.all(Model):
        if model.heavies and (model.heavies <= c.state.option("hydra-heavies")) == (model.status == "spare"):
            spare = model.status != "spare"
            c.change(model, status="spare" if spare else "active", at=model.post, post=model.at, shown=True)
        elif model.early_with_diary and model.status in ("active", "reserve"):
            if mission(c.state).diary != model.side:
                c.change(model, status="reserve", at=None, shown=True)
            elif model.status == "reserve":
                enter(c, model)


async def begin_play(c: Context) -> None:
    for model in c.state.all(Model):
        if model.status == "spare":
            c.remove(model)
    if mission(c.state).map != ALLIES or not stealthy(c.state):
        return
    c.change(mission(c.state), muffled=MAP_MUFFLES)
    for _ in range(MAP_DECOYS):
        if decoys := [one.id for one in c.state.all(Marker) if one.content == "decoy"]:
            id = await c.roll("decoy", deck("decoys", decoys), drawn(), by=None, rule="base-map", secret=True)
            decoy = c.state.get(Marker, id)
            c.remove(decoy)
            announce(c, f"The Allies' map shows that {decoy.name} is a decoy. It is removed.", "base-map")


def misplaced(state: State, piece: Unit | Marker, at: Point, moving: Collection[str] = ()) -> Iterator[Refusal]:
    """Why a piece may not start at a point. Those that are `moving` with it are not in its way."""
    if isinstance(piece, Marker):
        yield from _badly_spaced(state, piece, at, moving)
        return
    if isinstance(piece, Model) and piece.side == AXIS and stealthy(state) and not piece.guard:
        if not sight(state).indoors(at):
            yield Refusal(f"{piece.name} waits indoors for the alarm.", "guards")
    elif isinstance(piece, Model) and (entry := state.maybe(Marker, piece.entry)) and piece.early_with_diary:
        if distance(at, where(state, entry)) > BESIDE:
            yield Refusal(f"{piece.name} starts at the {entry.name}.", "inside-experiment")
    elif piece.side:
        yield from DEPLOYMENT.in_zone(state, piece, at)
    for one in standing_near(state, at, 2):
        there = one.id != piece.id and one.id not in moving and knows(piece.side, one)
        if there and to_point(state, one, at) < half_width(piece) - TOUCH:
            yield Refusal(f"{one.name} is already there.", "set-up")


def _badly_spaced(state: State, marker: Marker, at: Point, moving: Collection[str]) -> Iterator[Refusal]:
    if marker.kind == "laboratory":
        if not in_zone(state, AXIS, at):
            yield Refusal("The laboratory goes in the Axis deployment zone.", "inside-table")
        return
    least, rule = mission(state).markers, "base-table" if marker.kind == "entrance" else "artefact-table"
    if marker.kind == "entrance" and sight(state).indoors(at):
        yield Refusal("An entrance marker goes outdoors.", rule)
    edges = ("north", at[1], least.from_north), ("south", ground(state).size[1] - at[1], least.from_south)
    for edge, gap, needed in edges:
        if gap < needed - HAIR:
            yield Refusal(f"A marker must be {inches(needed)} or more from the {edge} edge.", rule)
    for one in state.all(Marker):
        alike = one.kind == marker.kind and one.id != marker.id and one.id not in moving
        if alike and distance(at, where(state, one)) < least.apart - HAIR:
            yield Refusal(f"A marker must be {inches(least.apart)} or more from {one.name}.", rule)
