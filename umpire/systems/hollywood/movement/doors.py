"""Opening, shutting, locking and forcing doors, and searching for secret ones. These are house rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from umpire.boards.measured.board import MEASURED
from umpire.boards.measured.ground import gap
from umpire.boards.measured.terrain import Feature
from umpire.boards.plane import distance
from umpire.engine.errors import Refusal
from umpire.engine.fields import Flag, Option, Pick
from umpire.engine.rules import Context, action
from umpire.engine.rules.pauses import RULING, may_interrupt
from umpire.engine.state import EVERYONE, State
from umpire.engine.words import capitalised, listed
from umpire.mechanics.doors import (
    SecretDoor,
    doors_for,
    is_at_hand,
    key_of,
    lock_door,
    middle,
    name_of,
    open_door,
    set_door,
)
from umpire.mechanics.measuring import map_objects, measured
from umpire.mechanics.visibility import announce
from umpire.systems.hollywood.ground.barred import GIVES_WAY_AT
from umpire.systems.hollywood.ground.bases import half_width, place_of, standing_near, walled, where
from umpire.systems.hollywood.ground.courses import SLACK
from umpire.systems.hollywood.movement.on_foot import may_spare_half_a_move, spend_half_a_move
from umpire.systems.hollywood.noise import heard_from
from umpire.systems.hollywood.pieces import Model
from umpire.systems.hollywood.rolls import Test, passes
from umpire.systems.hollywood.secrets import knows, tell
from umpire.systems.hollywood.turn.goes import playing

REACH, SEARCH_REACH, FINDS_ON = 1, 2, 4
RESULTS = {"open": "opens", "shut": "shuts", "lock": "is shut and locked", "force": "bursts open"}


@dataclass(frozen=True, slots=True)
class Deed:
    verb: str
    door: Feature

    @property
    def id(self) -> str:
        return f"{self.verb} {key_of(self.door)}"

    def title(self, state: State) -> str:
        return f"{self.verb.capitalize()} {name_of(state, self.door)}"


def deeds(state: State, model: Model) -> list[Deed]:
    """The nearest door first. Beside a real table, it may be any on the model's floor."""
    here, reach = place_of(state, model), REACH + model.radius
    doors = [one for one in doors_for(state, model.side) if (one.level or 0) == model.level]
    near = measured(state, lambda: [one for one in doors if is_at_hand(state, one, here, reach, walled)], doors)
    near.sort(key=lambda door: distance(here.at, middle(door)))
    return [Deed(verb, door) for door in near for verb in _verbs(door, model.side)]


def _verbs(door: Feature, side: str | None) -> Iterator[str]:
    has_the_key = door.key == side
    if door.locked:
        yield "open" if has_the_key else "force"
        return
    yield "open" if door.is_closed else "shut"
    if has_the_key and not door.secret:
        yield "lock"


def _on_foot(state: State, model: Model) -> bool:
    return playing(state, model) and not (model.aboard or model.is_dummy)


def _title(state: State, model: Model) -> str:
    able = deeds(state, model)
    return f"{able[0].verb.capitalize()} the door" if len(able) == 1 else "Use a door…"


def _in_the_doorway(state: State, model: Model, door: Feature) -> Iterator[Refusal]:
    for one in standing_near(state, middle(door), REACH, model.level):
        if knows(model.side, one) and gap(door.points, [where(state, one)]) < half_width(one) - SLACK:
            yield Refusal(f"{one.name} is in the doorway.", "doors")


@action(
    "use-door",
    _title,
    Model,
    applies=lambda state, model: _on_foot(state, model) and bool(deeds(state, model)),
    objections=may_spare_half_a_move,
    key="O",
)
async def use_door(c: Context, model: Model) -> None:
    deed = await _pick(c, model)
    door, name = deed.door, name_of(c.state, deed.door)
    if not door.is_closed:
        c.heed(map_objects(c.state, _in_the_doorway(c.state, model, door)))
    if not await spend_half_a_move(c, model):
        return
    if deed.verb == "force":
        if not await _forced(c, model, name):
            return
        open_door(c, door, key=None)
    else:
        tell(c, f"{model.name} {deed.verb}s {name}.", "doors", model)
        if deed.verb == "open":
            open_door(c, door)
        elif deed.verb == "lock":
            lock_door(c, door)
        else:
            set_door(c, door, shut=True)
    announce(c, text := f"{capitalised(name)} {RESULTS[deed.verb]}.", "doors")
    c.headline(text, to=EVERYONE)


async def _pick(c: Context, model: Model) -> Deed:
    state, able = c.state, {one.id: one for one in deeds(c.state, model)}
    if len(able) == 1:
        c.args.pop("deed", None)
        return next(iter(able.values()))
    options = (
        Option(id, one.title(state), "" if one.door.name else MEASURED.landmark(state, middle(one.door), None))
        for id, one in able.items()
    )
    title = f"What does {model.name} do?"
    return able[await c.choose("deed", Pick(tuple(options)), by=model.side, title=title, rule="doors")]


async def _forced(c: Context, model: Model, name: str) -> bool:
    needs = min(6, max(2, GIVES_WAY_AT - model.strength))
    gives = await passes(c, model, Test("force", f"Force {name}", needs, "locked-doors"))
    tell(c, f"{model.name} {'breaks the lock of' if gives else 'fails to force'} {name}.", "locked-doors", model)
    heard_from(c, "battering", model.side, model)
    return gives


def may_search(state: State) -> bool:
    return bool(state.option("secret-doors") == "on")


@action(
    "search-walls",
    "Search for a secret door",
    Model,
    applies=lambda state, model: may_search(state) and _on_foot(state, model),
    objections=may_spare_half_a_move,
    key="W",
)
async def search_walls(c: Context, model: Model) -> None:
    """The die is rolled, and a failure told, in the same way whether or not there is anything to find."""
    may_interrupt(c, RULING)
    unknown = (one for one in c.state.all(SecretDoor) if model.side not in one.known_to)
    near = [one for one in unknown if await _is_near(c, model, one)]
    if not await spend_half_a_move(c, model):
        return
    keen = await passes(c, model, Test("search", "Search the walls", FINDS_ON, "secret-doors"))
    found = near if keen else []
    for one in found:
        c.change(one, known_to=(*one.known_to, model.side))
    names = listed(name_of(c.state, one.door) for one in found)
    text = f"{model.name} finds a secret way: {names}." if found else f"{model.name} searches, and finds nothing."
    c.log(text, "secret-doors", to=model.side or ())
    c.headline(text, to=model.side or ())


async def _is_near(c: Context, model: Model, secret: SecretDoor) -> bool:
    state, door = c.state, secret.door
    if (door.level or 0) != model.level:
        return False

    def near() -> bool:
        return is_at_hand(state, door, place_of(state, model), SEARCH_REACH + model.radius, walled)

    if measured(state, lambda: True, False):
        return near()
    title, note = f"Within 2″ of {name_of(state, door)}", MEASURED.landmark(state, middle(door), None)
    find = partial(c.find, about=secret.id, title=title, note=note, rule="secret-doors", secret=True, fresh=True)
    return await find("by-a-door", Flag(), near, default=False)
