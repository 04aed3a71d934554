"""The Move action: along the ground, or by the stairs."""

from collections.abc import Iterator, Sequence

from umpire.boards.measured.board import nearest_on
from umpire.boards.measured.ground import ground
from umpire.boards.plane import HAIR, along, cut, length
from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context, action
from umpire.engine.scene import Overlay
from umpire.engine.state import Point, State
from umpire.engine.words import plural
from umpire.mechanics.measuring import how_far, measured
from umpire.mechanics.movement import ask_path, moves_needed
from umpire.systems.galilee.activation import actions_left, in_play, may_act, spend
from umpire.systems.galilee.figures import Figure, Place, enemies, is_hidden, standing
from umpire.systems.galilee.paths import bases, beside_any_base, fault_at, hints, runs_into, stride, way_through
from umpire.systems.galilee.ready import walk
from umpire.systems.galilee.secrets import HIDDEN, ask_who_is_seen, witnesses
from umpire.systems.galilee.town import in_bars, sees, stairs_near, stops_a_move, storeys, town

STEP = 0.25
"""The inches between the points of a path at which sight is tested."""

ON_REVEAL = Pick((Option("carry-on", "Carry on"), Option("stop", "Stop here"), Option("turn", "Go another way")))


@action("move", "Move", Figure, applies=in_play, objections=may_act, key="M", gesture="drag")
async def move(c: Context, figure: Figure) -> None:
    """On the map, a drag too long for one Move takes the figure's second action as well."""
    if c.state.measuring == "none":
        return await _move_unplotted(c, figure, figure.level, "moves")
    reach, left = stride(c.state, figure), max(1, actions_left(c.state, figure))
    path = await _plan(c, figure, reach, left)
    _set_off(c, figure)
    gone = await _travel(c, figure, path, max(_moves(length(path), reach) * reach, length(path)))
    moves = measured(c.state, lambda: min(left, _moves(gone, reach)), 1)
    for _ in range(moves - 1):
        spend(c, figure)
    if c.now(figure).health:
        _stand_clear(c, figure)
        far = how_far(c.state, in_bars(c.state, gone))
        _tell(c, figure, f"moves{far}{f', using {moves} actions' if moves > 1 else ''}")
    return None


def _moves(inches: float, reach: float) -> int:
    return moves_needed(inches, reach, 2 * HAIR)


def _set_off(c: Context, figure: Figure) -> None:
    c.change(spend(c, figure), bipod=False, aiming=figure.aiming and not c.state.option("fragile-aim"))


def _tell(c: Context, figure: Figure, deed: str) -> None:
    """How far a figure went would tell of the part of its Move that was out of sight."""
    seen = not is_hidden(c.state, c.now(figure))
    told = (figure.side or "",) if c.state.option(HIDDEN) else witnesses(c.state, figure)
    c.log(f"{figure.name} {deed}.", "move", to=told, otherwise=f"{figure.name} moves." if seen else "")


async def _ask_path(c: Context, figure: Figure, reach: float, name: str) -> list[Point]:
    at, title = figure.place.at, f"Move {figure.name} up to {in_bars(c.state, reach)}"
    *turns, end = await ask_path(
        c, figure, at, reach, lambda: hints(c.state, figure, reach), name=name, default=[at], title=title
    )
    return [*turns, beside_any_base(c.state, figure, end)]


async def _plan(c: Context, figure: Figure, reach: float, left: int) -> list[Point]:
    waypoints = await _ask_path(c, figure, reach, "path")
    fault = fault_at(c.state, figure, waypoints)
    straight = [figure.place.at, *waypoints]
    way = None if fault else way_through(c.state, figure, waypoints, max(reach * left, length(straight)) + reach)
    path, exact = way or straight, c.state.measuring == "map"
    moves = _moves(length(path), reach)
    text = f"{in_bars(c.state, length(path))} · {plural(moves, 'action')}" if exact else ""
    legal = not fault and (not exact or (way is not None and moves <= left))
    c.show(Overlay("line", tuple(path), text=text, tone="bad" if not legal else "good" if moves == 1 else "warn"))
    c.heed([fault])
    if exact and not fault:
        c.require(way, "Walls bar the way there.", "terrain")
    if exact:
        most = in_bars(c.state, reach * left)
        c.require(moves <= left, f"That is {in_bars(c.state, length(path))}, and {figure.name} has {most}.", "move")
    return path


async def _travel(c: Context, figure: Figure, path: list[Point], most: float) -> float:
    """Walks a path, pausing wherever an enemy is revealed, and returns the inches covered."""
    gone, points = 0.0, [path[0], *along(path, STEP)]
    known = {one.id for one in enemies(c.state, figure)}
    while len(points) > 1:
        unknown = [one for one in standing(c.state) if one.side != figure.side and one.id not in known]
        stop = next(
            (n for n, at in enumerate(points) if n and _sees_any(c.state, at, figure, unknown)), len(points) - 1
        )
        if not await walk(c, figure, [Place(at, figure.level) for at in points[: stop + 1]]):
            break
        gone, points = gone + length(points[: stop + 1]), points[stop:]
        spotted = {one.id for one in unknown if _sees_any(c.state, points[0], figure, [one])}
        known |= spotted
        if len(points) > 1 and spotted & {one.id for one in enemies(c.state, figure)}:
            points = _short_of_enemies(c.state, figure, await _think_again(c, c.now(figure), points, most - gone))
    return gone


def _sees_any(state: State, point: Point, figure: Figure, others: Sequence[Figure]) -> bool:
    return any(sees(state, Place(point, figure.level), one.place) for one in others)


async def _think_again(c: Context, figure: Figure, rest: list[Point], most: float) -> list[Point]:
    """The rest of a Move. Dice may have been rolled by now, so a way that is too long is cut short, not refused."""
    title, text = f"{figure.name} has spotted an enemy", f"{in_bars(c.state, most)} of the Move are left."
    choice = await c.choose("spotted", ON_REVEAL, by=figure.side, title=title, text=text, rule=HIDDEN)
    if choice != "turn":
        return rest if choice == "carry-on" else rest[:1]
    c.clear_card()
    waypoints = [ground(c.state).to_edge(rest[0], point) for point in await _ask_path(c, figure, most, "new-path")]
    path = cut(way_through(c.state, figure, waypoints, 4 * most + length([rest[0], *waypoints])) or rest[:1], most)
    c.show(Overlay("line", tuple(path), text=in_bars(c.state, length(path)), tone="good"))
    return [path[0], *along(path, STEP)]


def _short_of_enemies(state: State, figure: Figure, points: list[Point]) -> list[Point]:
    foes = [one for one in enemies(state, figure) if one.level == figure.level]
    barred = (n for n in range(1, len(points)) if any(runs_into(one, points[n - 1], points[n]) for one in foes))
    return points[: next(barred, len(points))]


def _stand_clear(c: Context, figure: Figure) -> None:
    """A Move that was cut short may have stopped on a friend."""
    if c.state.option(HIDDEN) and c.state.measuring == "map":
        c.change(figure, at=_free_spot(c.state, figure, c.now(figure).place))


def _free_spot(state: State, figure: Figure, near: Place) -> Point:
    others = [one for one in standing(state) if one.level == near.level and one.id != figure.id]
    return ground(state, near.level).free_spot(stops_a_move, near.at, bases(others), 0)


async def _move_unplotted(c: Context, figure: Figure, level: int, deed: str) -> None:
    _set_off(c, figure)
    if c.state.option(HIDDEN):
        await ask_who_is_seen(c)
    if await walk(c, figure, [figure.place, Place(figure.place.at, level)]):
        _tell(c, figure, deed)


def _levels(state: State, figure: Figure) -> int:
    """Those of the figure's building or, without a map, of the tallest."""
    return measured(state, lambda: storeys(state, figure.place.at), town(state).levels)


def _may_climb(state: State, figure: Figure) -> Iterator[Refusal]:
    yield from may_act(state, figure)
    if measured(state, lambda: not stairs_near(state, figure.place), False):
        yield Refusal("The stairs are too far away.", "move")


@action(
    "stairs",
    "Take the stairs",
    Figure,
    applies=lambda state, figure: in_play(state, figure) and _levels(state, figure) > 1,
    objections=_may_climb,
    key="S",
)
async def stairs(c: Context, figure: Figure) -> None:
    ways = {"up": figure.level + 1, "down": figure.level - 1}
    options = tuple(Option(way, way.capitalize()) for way, to in ways.items() if 0 <= to < _levels(c.state, figure))
    way = await c.choose("way", Pick(options), by=figure.side, title="Up or down?", rule="move")
    deed = f"goes {way} the stairs"
    if c.state.measuring == "none":
        return await _move_unplotted(c, figure, ways[way], deed)
    flights = stairs_near(c.state, figure.place)
    landing = Place(nearest_on(flights[0], figure.place.at) if flights else figure.place.at, ways[way])
    _set_off(c, figure)
    if await walk(c, figure, [figure.place, Place(_free_spot(c.state, figure, landing), landing.level)]):
        _tell(c, figure, deed)
    return None
