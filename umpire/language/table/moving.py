"""Moving a piece. On an open table it goes wherever it is put. Otherwise its `move` and the terrain decide."""

from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile

from umpire.boards.hexes.grid import ACROSS, centre
from umpire.boards.hexes.ground import hex_ground
from umpire.boards.measured.board import in_zone
from umpire.boards.measured.ground import ground
from umpire.boards.plane import around
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, PlayersWord, action
from umpire.engine.scene import Overlay
from umpire.engine.state import Point, State
from umpire.engine.words import listed
from umpire.language.game_file import MOVE
from umpire.language.table.definition import game_of
from umpire.language.table.goes import may_act, order_of, spend
from umpire.language.table.ground import apart, in_units, kinds_at, placed
from umpire.language.table.hiding import VISIBILITY, tell
from umpire.language.table.stacking import full_hexes, last_with_room, require_room
from umpire.language.table.teams import enemies, team_of
from umpire.language.table.units import Unit
from umpire.language.table.ways import Way, best_way, closed_to, direct_way, hex_routes, strides
from umpire.mechanics.deployment import Deployment, deploying
from umpire.mechanics.measuring import has_positions, how_far, measured, plotted, require_on_map
from umpire.mechanics.missions.places import on_hexes
from umpire.mechanics.movement import ask_path, stay_on_table

LOOKS_AHEAD = 2
"""A way of up to so many moves is found, so that a refusal can say what it would cost."""
DEPLOYMENT = Deployment("set-up", lambda state: state.sides)


def reach_of(unit: Unit) -> float:
    return max(0, min(unit.number(MOVE), 999))


def put_at(c: Context, unit: Unit, point: Point) -> Unit:
    return c.change(unit, **placed(c.state, point))


def hexes_within(known: State, unit: Unit, reach: float) -> list[Point]:
    """Where it could go on a hex map, cheapest first."""
    taken = {one.point for one in enemies(known, unit)}
    ends = map(centre, hex_routes(known, unit, unit.point, reach, taken).costs)
    closed = {unit.point, *taken, *full_hexes(known, unit, by_orders=order_of(known) == "sealed")}
    return [point for point in ends if point not in closed]


async def ask_way(c: Context, unit: Unit, reach: float) -> Way:
    """It is judged only by what the piece's side knows."""
    state, hexes = c.state, on_hexes(c.state)

    def hints() -> list[Point]:
        if hexes:
            return hexes_within(c.known(unit.side), unit, reach or 1)
        return [] if reach else [one for one in around(unit.point, 3, 8) if ground(state).holds(one)]

    waypoints = await ask_path(c, unit, unit.point, reach * (ACROSS if hexes else 1), hints)
    if not hexes:
        stay_on_table(state, waypoints, MOVE)
    points = [unit.point, *waypoints]
    direct = direct_way(state, points)
    way: Way | None = direct
    if enforced := game_of(state).enforced:
        way = best_way(
            state, unit, points, reach * LOOKS_AHEAD, {one.point for one in enemies(c.known(unit.side), unit)}
        )
    shown, has = way or direct, in_units(state, reach)
    far = not way or (bool(reach) and way.cost > reach + 0.05)
    c.show(Overlay("line", shown.points, text=in_units(state, shown.cost), tone="bad" if far else "good"))
    why_not = f"That way counts as {in_units(state, way.cost)}" if way else "There is no way there within reach"
    barred = closed_to(game_of(state), unit.profile)
    closed = [kind.replace("-", " ") for kind in kinds_at(state, points[-1]) if kind in barred]
    require_on_map(
        c, lambda: not (closed and enforced and not way), f"{unit.name} cannot enter the {listed(closed)}.", MOVE
    )
    require_on_map(c, lambda: not (far and enforced), f"{why_not}, and {unit.name} can move {has}.", MOVE)
    if shown.points[-1] != unit.point:
        require_room(c, unit, shown.points[-1], by_orders=order_of(state) == "sealed")
    return shown


def next_stride(state: State, unit: Unit, here: Point, there: Point) -> tuple[Point, bool]:
    """Where a piece stands after trying one more stride, and whether it may go on.

    It never walks into an enemy, and it stops on coming into `contact` with one, whether or not it knew of him.
    """
    game = game_of(state)
    foes = enemies(state, unit) if game.enforced else []
    gaps = [(apart(state, unit, one, here), apart(state, unit, one, there)) for one in foes]
    if on_hexes(state) and any(after == 0 for _, after in gaps):
        return here, False
    return there, not any(after <= game.contact and (after < before or on_hexes(state)) for before, after in gaps)


def as_far_as_it_gets(state: State, unit: Unit, points: Sequence[Point]) -> Point:
    """One that is stopped on the way, in a hex with no room, stays in the last that had some."""
    passed = [unit.point]
    for there in strides(state, points):
        here, goes_on = next_stride(state, unit, passed[-1], there)
        passed.append(here)
        if not goes_on:
            return here if here == points[-1] else last_with_room(state, unit, passed)
    return points[-1]


def _cut_at(state: State, points: Sequence[Point], end: Point) -> list[Point]:
    if end == points[-1]:
        return list(points)
    passed = list(takewhile(end.__ne__, [points[0], *strides(state, points)]))
    return [*(point for point in points if point in passed), end]


def watchers_of(state: State, unit: Unit) -> Sequence[str]:
    """Those who are told the way that it goes. Where sight decides, that is only its team."""
    return team_of(state, unit.side) if game_of(state).hidden.by == "sight" else VISIBILITY.readers(state, unit)


def arrive(
    c: Context, moves: Sequence[tuple[Unit, Sequence[Point], Point]], verb: str = "moves", crowded: Collection[str] = ()
) -> None:
    """Puts each piece where its way ends or was stopped: by the enemy, unless it is one of the `crowded`."""
    for unit, points, end in moves:
        path = _cut_at(c.state, points, end)
        far = how_far(c.state, in_units(c.state, direct_way(c.state, path).cost))
        stop = ", and finds no room further on" if unit.id in crowded else ", and stops at the enemy"
        text = f"{unit.name} {verb}{far}{stop * (end != points[-1])}."
        put_at(c, unit, end)
        c.cue("move", unit, points=path, to=watchers_of(c.state, unit))
        if game_of(c.state).hidden.by == "sight":
            c.log(text, MOVE, to=team_of(c.state, unit.side), dice=False)
        else:
            tell(c, text, MOVE, unit, as_a_blind=f"Blind {unit.blind} of {c.state.side_name(unit.side)} {verb}{far}.")


async def move_up_to(c: Context, unit: Unit, reach: float) -> None:
    """The whole of a move but its cost in actions. With no positions it is only noted."""
    if not has_positions(c.state):
        return tell(c, f"{unit.name} moves.", MOVE, unit)
    points = (await ask_way(c, unit := c.now(unit), reach)).points
    return arrive(c, [(unit, points, measured(c.state, lambda: as_far_as_it_gets(c.state, unit, points), points[-1]))])


def _can_move(state: State, unit: Unit) -> bool:
    enforced = game_of(state).enforced
    has_a_move = bool(reach_of(unit)) and unit.can_act if enforced else plotted(state, lambda: not unit.out, False)
    return has_a_move and not deploying(state) and order_of(state) != "sealed"


def _may_move(state: State, unit: Unit) -> Iterator[Refusal]:
    if game_of(state).enforced:
        yield from may_act(state, unit, MOVE)


IN_ITS_GO = PlayersWord(lambda state, unit: may_act(state, unit, MOVE))
"""On an open table the umpire moves what he likes, but a player keeps to the turn."""


@action(MOVE, "Move", Unit, applies=_can_move, objections=_may_move, key="M", gesture="drag", players_word=IN_ITS_GO)
async def move(c: Context, unit: Unit) -> None:
    await move_up_to(c, spend(c, unit, MOVE), reach_of(unit))


def _may_deploy(state: State, unit: Unit) -> Iterator[Refusal]:
    if game_of(state).enforced:
        yield from DEPLOYMENT.in_order(state, unit)


def _in_its_zone(state: State, unit: Unit, point: Point) -> bool:
    if on_hexes(state):
        return hex_ground(state).at(point) in hex_ground(state).zone(unit.side)
    return in_zone(state, unit.side, point)


@action("deploy", "Place", Unit, applies=deploying, objections=_may_deploy, gesture="drag", by_hand=True, plotted=True)
async def deploy(c: Context, unit: Unit) -> None:
    point = await DEPLOYMENT.ask(c, unit, unit.point, 6)
    if game_of(c.state).enforced and unit.side:
        outside = f"That is outside the zone of {c.state.side_name(unit.side)}."
        require_on_map(c, lambda: _in_its_zone(c.state, unit, point), outside, DEPLOYMENT.rule)
    require_room(c, unit, direct_way(c.state, [point]).points[0])
    tell(c, f"{unit.name} is placed.", DEPLOYMENT.rule, put_at(c, unit, point))
