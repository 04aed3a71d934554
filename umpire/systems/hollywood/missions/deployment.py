"""What each side and the umpire arrange in turn 0, and the arrival of whoever was left off."""

from collections.abc import Collection, Iterator

from umpire.boards.measured.board import MEASURED, in_zone
from umpire.boards.measured.floors import on_a_floor
from umpire.boards.measured.ground import ground
from umpire.boards.measured.terrain import Placed
from umpire.boards.plane import HAIR, distance
from umpire.engine.dice import deck, drawn
from umpire.engine.errors import Refusal
from umpire.engine.fields import Bearing, Option, Pick, pick
from umpire.engine.rules import Context, action
from umpire.engine.state import Clock, Point, State
from umpire.engine.words import compass, inches
from umpire.mechanics.deployment import Deployment, arriving, deploying
from umpire.mechanics.measuring import map_objects, require_on_map
from umpire.mechanics.visibility import announce
from umpire.systems.hollywood.ground.bases import (
    TOUCH,
    free_spot,
    half_width,
    heading,
    standing_near,
    step_down,
    to_point,
    where,
)
from umpire.systems.hollywood.ground.sight import sight
from umpire.systems.hollywood.lookups import free_seat, has, mission, occupants, stealthy
from umpire.systems.hollywood.pieces import ALLIES, AXIS, Marker, Model, Unit, Vehicle
from umpire.systems.hollywood.secrets import hiding, knows, tell
from umpire.systems.hollywood.tables import armed, tables

MAP_MUFFLES = MAP_DECOYS = 2
BESIDE = 3
DEPLOYMENT = Deployment("set-up")


def home_edge(state: State, side: str | None) -> Point:
    width, height = ground(state).size
    return width / 2, min(1, height / 2) if side == AXIS else max(height - 1, height / 2)


def enter(c: Context, model: Model) -> None:
    marker = c.state.maybe(Marker, model.entry)
    model = model.but(level=marker.level if marker else 0)
    at = free_spot(c.state, model, where(c.state, marker) if marker else home_edge(c.state, model.side))
    shown = not (hiding(c.state) if model.side == ALLIES else sight(c.state).indoors(at))
    tried = ("arrival",) if c.state.clock.turn else ()
    c.change(model, status="active", at=at, level=model.level, shown=shown, tried=tried)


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


def update_forces(c: Context) -> None:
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
    for one in standing_near(state, at, half_width(piece), on_a_floor(state, at, piece.level).level):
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


HOLDERS = pick("nobody", "allies", "axis")


def _deploying(state: State, piece: Placed) -> bool:
    return deploying(state) and (not isinstance(piece, Unit) or piece.active)


@action("deploy", "Place", Placed, applies=_deploying, key="M", gesture="drag", by_hand=True)
async def deploy(c: Context, piece: Placed) -> None:
    start = where(c.state, piece)
    at = MEASURED.place(c.state, await DEPLOYMENT.ask(c, piece, start, by=c.side, default=[start]))["at"]
    if isinstance(piece, Unit | Marker):
        c.heed(map_objects(c.state, misplaced(c.state, piece, at, c.alongside)))
    c.change(piece, at=at, **({"aboard": None} if isinstance(piece, Model) else {}))
    for model in c.state.all(Model):
        if model.active and model.entry == piece.id:
            enter(c, model)
    c.log(f"{piece.name} is placed.", "set-up", to=piece.owner or ())


def _has_a_front(state: State, unit: Unit) -> bool:
    if isinstance(unit, Vehicle):
        return unit.active and (deploying(state) or (state.clock.phase == "move" and not unit.disabled))
    return _deploying(state, unit) and not unit.alerted


@action("face", "Turn", Unit, applies=_has_a_front, key="T", gesture="turn", by_hand=True)
async def face(c: Context, unit: Unit) -> None:
    field, title = Bearing(where(c.state, unit)), f"Which way does {unit.name} face?"
    facing = await c.choose("facing", field, by=c.side, default=heading(unit), title=title, rule="guards")
    c.change(unit, facing=facing)
    tell(c, f"{unit.name} turns to face {compass(facing)}.", "guards" if isinstance(unit, Model) else "driving", unit)


def _has_choices(state: State, model: Model) -> bool:
    row = tables(state).profiles.get(model.profile)
    return _deploying(state, model) and row is not None and bool(row.choices)


@action("arm", "Choose weapon…", Model, applies=_has_choices, key="W", by_hand=True)
async def arm(c: Context, model: Model) -> None:
    data = tables(c.state)
    row = data.profiles[model.profile]
    ids = (*row.equipment[:1], *row.choices)
    options = tuple(Option(id, data.weapons[id].name, f"{armed(data, row, id)['points']} points") for id in ids)
    weapon = await c.choose("weapon", Pick(options), by=c.side, title=f"What does {model.name} carry?", rule="set-up")
    c.change(model, **armed(data, row, weapon))
    tell(c, f"{model.name} takes the {data.weapons[weapon].name}.", "set-up", model)


def _rides(state: State, model: Model) -> list[Vehicle]:
    ours = [one for one in state.all(Vehicle) if one.active and one.side in (None, model.side)]
    return [] if has(model, "large-target") else [one for one in ours if len(occupants(state, one)) < one.seats]


@action(
    "embark",
    lambda state, model: "Start on foot" if model.aboard else "Start aboard…",
    Model,
    applies=lambda state, model: (
        _deploying(state, model) and not stealthy(state) and bool(model.aboard or _rides(state, model))
    ),
    key="B",
    by_hand=True,
)
async def embark(c: Context, model: Model) -> None:
    if model.aboard:
        step_down(c, model)
        return tell(c, f"{model.name} starts on foot.", "set-up", model)
    vehicle = await c.pick("vehicle", _rides(c.state, model), by=c.side, title="In which vehicle?", rule="set-up")
    outside = f"{vehicle.name} is outside {model.name}'s deployment zone."
    require_on_map(c, lambda: in_zone(c.state, model.side, where(c.state, vehicle)), outside, "set-up")
    c.change(model, at=None, aboard=vehicle.id, seat=free_seat(c.state, vehicle))
    return tell(c, f"{model.name} starts aboard {vehicle.name}.", "set-up", model)


def _is_entrance(state: State, marker: Marker) -> bool:
    return deploying(state) and marker.kind == "entrance"


@action("true-entrance", "Make this the true entrance", Marker, applies=_is_entrance, by_hand=True)
async def true_entrance(c: Context, chosen: Marker) -> None:
    for marker in c.state.all(Marker):
        if marker.kind == "entrance":
            c.change(marker, content="entrance" if marker.id == chosen.id else "decoy")
    c.log(f"{chosen.name} is the true entrance.", "secret-entrance", to=AXIS)


@action(
    "wait-off-table",
    lambda state, leader: "Start off the table" if leader.active else "Start on the table",
    Model,
    applies=lambda state, one: (
        deploying(state) and one.leads and not one.alerted and not one.arrives and bool(one.at or one.post)
    ),
    key="O",
    by_hand=True,
)
async def wait_off_table(c: Context, leader: Model) -> None:
    at, post = (None, leader.at) if leader.active else (leader.post, None)
    c.change(leader, status="reserve" if leader.active else "active", at=at, post=post, shown=True)
    c.log(f"{leader.name} starts {'off' if leader.active else 'on'} the table.", "guards", to=AXIS)


def _spoils_matter(state: State, clock: Clock) -> bool:
    return deploying(state) and (
        mission(state).victory.goal == "entrance" or any(one.early_with_diary for one in state.all(Model))
    )


@action("assign-spoils", "Assign the map and diary…", Clock, applies=_spoils_matter, umpires=True)
async def assign_spoils(c: Context, clock: Clock) -> None:
    now = mission(c.state)
    map = await c.choose("map", HOLDERS, by=None, default=now.map, title="Who holds the map?", rule="campaign")
    diary = await c.choose("diary", HOLDERS, by=None, default=now.diary, title="Who holds the diary?", rule="campaign")
    hand_map(c, map)
    c.change(now, diary=diary)
    announce(c, spoils_held(c.state, map, diary), "campaign")


def spoils_held(state: State, map: str, diary: str) -> str:
    return f"The map is with {holder_name(state, map)}, and the diary with {holder_name(state, diary)}."


def holder_name(state: State, holder: str) -> str:
    return holder if holder == "nobody" else f"the {state.side_name(holder)}"
