"""Going up and down stairs. This is a house rule."""

from collections.abc import Iterator

from umpire.boards.measured.floors import Place, flights, floors_at, house_at, middle_of
from umpire.boards.measured.ground import ground
from umpire.boards.measured.parts import Part
from umpire.boards.plane import distance
from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context, action
from umpire.engine.state import Point, State
from umpire.engine.words import floor_name
from umpire.mechanics.deployment import deploying
from umpire.mechanics.measuring import map_objects, measured, plotted
from umpire.systems.hollywood.ground.bases import discs, half_width, standing_near, touches, walled, where
from umpire.systems.hollywood.ground.courses import ZONE, keeps_off
from umpire.systems.hollywood.ground.watching import bump, stumbled_on
from umpire.systems.hollywood.movement.on_foot import may_spare_half_a_move, spend_half_a_move
from umpire.systems.hollywood.pieces import Model, Unit
from umpire.systems.hollywood.secrets import knows, tell
from umpire.systems.hollywood.turn.goes import playing

LANDING = 3
"""A model comes out no further than this from where it stood on the stairs."""


def has_stairs(state: State) -> bool:
    return bool(flights(ground(state)))


def _ways(state: State, model: Model) -> dict[int, Part]:
    """The floors that it could go to, each with its stairs. Beside a real table those may be anywhere."""
    at, ways = where(state, model), dict[int, Part]()
    near = sorted(flights(ground(state, model.level)), key=lambda flight: distance(at, middle_of(flight)))
    for flight in measured(state, lambda: [one for one in near if is_on(state, model, one)], near):
        for level in (model.level + 1, model.level - 1):
            if 0 <= level < floors_at(state, middle_of(flight)):
                ways.setdefault(level, flight)
    return ways


def is_on(state: State, model: Model, flight: Part) -> bool:
    at, table = where(state, model), ground(state, model.level)
    beside = touches(flight, at, model.radius) and house_at(table, at) is house_at(table, middle_of(flight))
    return beside and table.barrier(walled).clear(at, middle_of(flight))


def at_stairs(state: State, model: Model) -> bool:
    return playing(state, model) and not model.aboard and has_stairs(state) and bool(_ways(state, model))


def _title(state: State, model: Model) -> str:
    ways = list(_ways(state, model))
    return "Take the stairs…" if len(ways) != 1 else "Go upstairs" if ways[0] > model.level else "Go downstairs"


def _landing(state: State, model: Model, flight: Part, level: int) -> Place:
    """Clear of the bases and control zones that its side knows of."""
    here = where(state, model) if is_on(state, model, flight) else middle_of(flight)
    near: list[Unit] = [one for one in standing_near(state, here, LANDING, level) if knows(model.side, one)]
    taken = [*discs(near, model.radius), *discs(keeps_off(state, model, near), model.radius + ZONE)]
    spot = ground(state, level).free_spot(walled, here, taken, model.radius)
    return Place(spot if floors_at(state, spot) > level else here, level)


def _room_for(state: State, model: Model, landing: Place) -> Iterator[Refusal]:
    if distance(where(state, model), landing.at) > LANDING:
        yield Refusal(f"There is no room for {model.name} by the stairs.", "stairs")


@action("stairs", _title, Model, applies=at_stairs, objections=may_spare_half_a_move, key="U")
async def take_stairs(c: Context, model: Model) -> None:
    ways = _ways(c.state, model)
    level = next(iter(ways))
    if len(ways) == 1:
        c.args.pop("way", None)
    else:
        field = Pick((Option("up", "Up"), Option("down", "Down")))
        way = await c.choose("way", field, by=model.side, title=f"Which way does {model.name} go?", rule="stairs")
        level = model.level + (1 if way == "up" else -1)
    landing = _landing(c.state, model, ways[level], level)
    c.heed(map_objects(c.state, _room_for(c.state, model, landing)))
    if not await spend_half_a_move(c, model):
        return
    way = "up" if level > model.level else "down"
    tell(c, f"{model.name} goes {way} the stairs.", "stairs", model)
    model = c.change(model, level=level, at=plotted(c.state, lambda: landing.at, model.at), overlooked=False)
    if met := stumbled_on(c.state, model):
        c.change(model, stopped=True, at=_aside(c.state, model))
        bump(c, model, met)


def _aside(state: State, model: Model) -> Point:
    at = where(state, model)
    others = [one for one in standing_near(state, at, LANDING, model.level) if one.id != model.id]
    return ground(state, model.level).free_spot(walled, at, discs(others, half_width(model)), model.radius)


def _floors_to_start_on(state: State, model: Model) -> int:
    tallest = max((floors_at(state, middle_of(one)) for one in flights(ground(state))), default=1)
    return plotted(state, lambda: floors_at(state, where(state, model)), tallest)


@action(
    "start-on-floor",
    "Start on another floor",
    Model,
    applies=lambda state, one: deploying(state) and bool(one.at) and _floors_to_start_on(state, one) > 1,
    key="U",
    by_hand=True,
)
async def start_on_floor(c: Context, model: Model) -> None:
    level = (model.level + 1) % _floors_to_start_on(c.state, model)
    c.change(model, level=level)
    tell(c, f"{model.name} starts on {floor_name(level)}.", "stairs", model)
