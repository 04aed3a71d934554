"""What each side and the umpire arrange in turn 0, and turning a piece on the spot."""

from umpire.boards.measured.board import MEASURED, in_zone
from umpire.boards.measured.terrain import Placed
from umpire.engine.fields import Bearing, Option, Pick, pick
from umpire.engine.rules import Context, action
from umpire.engine.state import Clock, State
from umpire.engine.words import compass
from umpire.mechanics.measuring import map_objects, require_on_map
from umpire.mechanics.visibility import announce
from umpire.systems.hollywood.boarding import free_seat
from umpire.systems.hollywood.damage import step_down
from umpire.systems.hollywood.deployment import DEPLOYMENT, enter, hand_map, misplaced
from umpire.systems.hollywood.measuring import where
from umpire.systems.hollywood.pieces import AXIS, Marker, Model, Unit, Vehicle, has, mission, occupants, stealthy
from umpire.systems.hollywood.recruiting import armed
from umpire.systems.hollywood.secrets import tell
from umpire.systems.hollywood.tables import tables

HOLDERS = pick("nobody", "allies", "axis")


def _deploying(state: State, piece: object = None) -> bool:
    return state.clock.turn == 0 and (not isinstance(piece, Unit) or piece.active)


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
        return unit.active and (state.clock.turn == 0 or (state.clock.phase == "move" and not unit.disabled))
    return _deploying(state, unit) and not unit.alerted


@action("face", "Turn", Unit, applies=_has_a_front, key="T", gesture="turn", by_hand=True)
async def face(c: Context, unit: Unit) -> None:
    field, title = Bearing(where(c.state, unit)), f"Which way does {unit.name} face?"
    facing = await c.choose("facing", field, by=c.side, default=unit.facing or 0, title=title, rule="guards")
    c.change(unit, facing=facing)
    tell(c, f"{unit.name} turns to face {compass(facing)}.", "guards" if isinstance(unit, Model) else "driving", unit)


def _has_choices(state: State, model: Model) -> bool:
    row = tables(state).profiles.get(model.profile)
    return _deploying(state, model) and row is not None and bool(row.choices)


@action("arm", "Choose weapon…", Model, applies=_has_choices, key="W", by_hand=True)
async def arm(c: Context, model: Model) -> None:
    data = tables(c.state)
    row = data.profiles[model.profile]
    options = tuple(
        Option(id, data.weapons[id].name, f"{armed(data, row, id)['points']} points")
        for id in (*row.equipment[:1], *row.choices)
    )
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


@action(
    "true-entrance",
    "Make this the true entrance",
    Marker,
    applies=lambda state, marker: _deploying(state) and marker.kind == "entrance",
    by_hand=True,
)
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
        state.clock.turn == 0 and one.leads and not one.alerted and not one.arrives and bool(one.at or one.post)
    ),
    key="O",
    by_hand=True,
)
async def wait_off_table(c: Context, leader: Model) -> None:
    at, post = (None, leader.at) if leader.active else (leader.post, None)
    c.change(leader, status="reserve" if leader.active else "active", at=at, post=post, shown=True)
    c.log(f"{leader.name} starts {'off' if leader.active else 'on'} the table.", "guards", to=AXIS)


def _spoils_matter(state: State, clock: Clock) -> bool:
    return _deploying(state) and (
        mission(state).victory.goal == "entrance" or any(one.early_with_diary for one in state.all(Model))
    )


@action("assign-spoils", "Assign the map and diary…", Clock, applies=_spoils_matter, umpires=True)
async def assign_spoils(c: Context, clock: Clock) -> None:
    now = mission(c.state)
    map = await c.choose("map", HOLDERS, by=None, default=now.map, title="Who holds the map?", rule="campaign")
    diary = await c.choose("diary", HOLDERS, by=None, default=now.diary, title="Who holds the diary?", rule="campaign")
    hand_map(c, map)
    c.change(now, diary=diary)
    announce(
        c, f"The map is with {holder_name(c.state, map)}, and the diary with {holder_name(c.state, diary)}.", "campaign"
    )


def holder_name(state: State, holder: str) -> str:
    return holder if holder == "nobody" else f"the {state.side_name(holder)}"
