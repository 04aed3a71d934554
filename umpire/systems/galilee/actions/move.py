"""The Move action: along the ground, or by the stairs."""

from collections.abc import Iterator

from umpire.boards.measured.board import nearest_on
from umpire.boards.measured.ground import ground
from umpire.boards.plane import along, cut, length
from umpire.engine.errors import Refusal
from umpire.engine.fields import Number, Option, Pick
from umpire.engine.rules import Context
from umpire.engine.scene import Overlay
from umpire.engine.state import EVERYONE, Point, State
from umpire.mechanics.measuring import how_far, measured, on_trust, way_to
from umpire.mechanics.tally import for_the_squad
from umpire.systems.galilee.actions.ready import walk
from umpire.systems.galilee.figures import Figure, Place, enemies, is_hidden, opponents
from umpire.systems.galilee.ground.paths import (
    ask_waypoints,
    first_in_sight,
    landing,
    levels,
    moves_in,
    plan_path,
    short_of_enemies,
    stand_clear,
    stride,
    way_through,
)
from umpire.systems.galilee.ground.town import in_bars, sees, stairs_near
from umpire.systems.galilee.secrets import HIDDEN, ask_who_is_seen
from umpire.systems.galilee.tables import number
from umpire.systems.galilee.turn.activation import actions_left, figure_action, spend

STEP = 0.25
"""The inches between the points of a path at which sight is tested."""

ON_REVEAL = Pick((Option("carry-on", "Carry on"), Option("stop", "Stop here"), Option("turn", "Go another way")))


@figure_action("move", "Move", "M", gesture="drag")
async def move(c: Context, figure: Figure) -> None:
    await way_to(c.state, on_the_map=_along_a_path, on_a_sketch=_along_a_path, with_no_positions=_unplotted)(c, figure)


async def _unplotted(c: Context, figure: Figure) -> None:
    await _straight_to(c, figure, figure.place, "moves")


async def _straight_to(c: Context, figure: Figure, place: Place, deed: str) -> None:
    await _set_off(c, figure)
    if await walk(c, figure, [figure.place, place]):
        _tell(c, figure, deed)


async def _along_a_path(c: Context, figure: Figure) -> None:
    """A drag too long for one Move takes the figure's second action as well."""
    reach, left = stride(c.state, figure), max(1, actions_left(c.state, figure))
    path = await plan_path(c, figure, reach, left)
    paid = await _moves_by_tape(c, figure, min(left, moves_in(length(path), reach)))
    await _set_off(c, figure)
    cued = len(c.cues)
    gone = await _travel(c, figure, path, max(moves_in(length(path), reach) * reach, length(path)))
    moves = measured(c.state, lambda: min(left, moves_in(gone, reach)), min(left, paid))
    for _ in range(moves - 1):
        spend(c, figure)
    if c.now(figure).health:
        if not c.state.option(HIDDEN) and len(c.cues) == cued:
            c.cue("move", figure, points=path, to=EVERYONE)
        stand_clear(c, c.now(figure))
        far = how_far(c.state, in_bars(c.state, gone))
        _tell(c, figure, f"moves{far}{f', using {moves} actions' if moves > 1 else ''}")


async def _moves_by_tape(c: Context, figure: Figure, sketched: int) -> int:
    """When a sketch makes it more than one Move, the umpire says how many it was."""
    if sketched == 1 or not on_trust(c):
        return 1
    field = Number(1, number(c.state, "actions"))
    return await for_the_squad(c, figure, "moves", field, lambda: sketched, default=sketched, about=figure, rule="move")


async def _set_off(c: Context, figure: Figure) -> None:
    c.change(spend(c, figure), bipod=False, aiming=figure.aiming and not c.state.option("fragile-aim"))
    if c.state.option(HIDDEN):
        await ask_who_is_seen(c)


def _tell(c: Context, figure: Figure, deed: str) -> None:
    """How far a figure went would tell of the part of its Move that was out of sight."""
    seen = not is_hidden(c.state, c.now(figure))
    told = (figure.side or ()) if c.state.option(HIDDEN) else EVERYONE
    c.log(f"{figure.name} {deed}.", "move", to=told, otherwise=f"{figure.name} moves." if seen else "")


async def _travel(c: Context, figure: Figure, path: list[Point], most: float) -> float:
    """Walks a path, pausing wherever an enemy is revealed, and returns the inches covered."""
    gone, points = 0.0, [path[0], *along(path, STEP)]
    known = {one.id for one in enemies(c.state, figure)}
    while len(points) > 1:
        unknown = [one for one in opponents(c.state, figure) if one.id not in known]
        places = [Place(at, figure.level) for at in points]
        stop = first_in_sight(c.state, places, unknown)
        if not await walk(c, figure, places[: stop + 1]):
            break
        gone, points = gone + length(points[: stop + 1]), points[stop:]
        spotted = {one.id for one in unknown if sees(c.state, places[stop], one.place)}
        known |= spotted
        if len(points) > 1 and spotted & {one.id for one in enemies(c.state, figure)}:
            points = short_of_enemies(c.state, figure, await _think_again(c, c.now(figure), points, most - gone))
    return gone


async def _think_again(c: Context, figure: Figure, rest: list[Point], most: float) -> list[Point]:
    """The rest of a Move. Dice may have been rolled by now, so a way that is too long is cut short, not refused."""
    title, text = f"{figure.name} has spotted an enemy", f"{in_bars(c.state, most)} of the Move are left."
    choice = await c.choose("spotted", ON_REVEAL, by=figure.side, title=title, text=text, rule=HIDDEN)
    if choice != "turn":
        return rest if choice == "carry-on" else rest[:1]
    c.clear_card()
    waypoints = [ground(c.state).to_edge(rest[0], point) for point in await ask_waypoints(c, figure, most, "new-path")]
    path = cut(way_through(c.state, figure, waypoints, 4 * most + length([rest[0], *waypoints])) or rest[:1], most)
    c.show(Overlay("line", tuple(path), text=in_bars(c.state, length(path)), tone="good"))
    return [path[0], *along(path, STEP)]


def _may_climb(state: State, figure: Figure) -> Iterator[Refusal]:
    if not measured(state, lambda: stairs_near(state, figure.place), True):
        yield Refusal("The stairs are too far away.", "move")


def _has_levels(state: State, figure: Figure) -> bool:
    return levels(state, figure) > 1


def _needs_no_stairs(state: State, figure: Figure) -> bool:
    return _has_levels(state, figure) and not state.option("stairs-only")


async def _up_or_down(c: Context, figure: Figure) -> tuple[str, int]:
    ways = {"up": figure.level + 1, "down": figure.level - 1}
    options = tuple(Option(way, way.capitalize()) for way, to in ways.items() if 0 <= to < levels(c.state, figure))
    way = await c.choose("way", Pick(options), by=figure.side, title="Up or down?", rule="move")
    return way, ways[way]


@figure_action("stairs", "Take the stairs", "S", _has_levels, _may_climb)
async def stairs(c: Context, figure: Figure) -> None:
    way, level = await _up_or_down(c, figure)
    flights, at = stairs_near(c.state, figure.place), figure.place.at
    top = Place(nearest_on(flights[0], at) if flights else at, level)
    await _straight_to(c, figure, landing(c.state, figure, top), f"goes {way} the stairs")


@figure_action("change-level", "Change level", "U", _needs_no_stairs, plotted=True)
async def change_level(c: Context, figure: Figure) -> None:
    way, level = await _up_or_down(c, figure)
    await _straight_to(c, figure, landing(c.state, figure, Place(figure.place.at, level)), f"goes {way} a level")
