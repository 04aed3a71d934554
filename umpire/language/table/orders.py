"""Sealed orders: each side writes its own in secret, and then all the moves are made at once."""

from collections.abc import Iterator

from umpire.engine.errors import Refusal
from umpire.engine.fields import Text
from umpire.engine.rules import Context, action
from umpire.engine.state import EVERYONE, Entity, Point, Side, State
from umpire.language.game_file import MOVE
from umpire.language.parts import Prose
from umpire.language.table.definition import game_of
from umpire.language.table.goes import barred, has_the_go, order_of, round_of, spend
from umpire.language.table.ground import in_units
from umpire.language.table.moving import arrive, ask_way, next_stride, put_at, reach_of
from umpire.language.table.stacking import last_with_room
from umpire.language.table.teams import team_of
from umpire.language.table.units import Unit, actors
from umpire.language.table.ways import direct_way, strides
from umpire.mechanics.measuring import how_far, measured
from umpire.mechanics.turns import starting_with
from umpire.mechanics.visibility import announce

RULE, ORDER = "orders", "order"


class Written(Entity):
    """A side's orders in words."""

    tag = "written-orders"

    side: str
    text: Prose


def written_by(state: State, side: str) -> Written | None:
    return state.maybe(Written, f"orders:{side}")


def _takes_orders(state: State, unit: Unit) -> bool:
    return order_of(state) == "sealed" and unit.can_act and (bool(reach_of(unit)) or not game_of(state).enforced)


def _may_be_ordered(state: State, unit: Unit) -> Iterator[Refusal]:
    if not has_the_go(state, unit):
        yield Refusal(f"The orders of {state.side_name(unit.side)} are sealed.", RULE)
    if game_of(state).enforced:
        yield from barred(state, unit, MOVE)


@action(
    ORDER,
    "Order a move",
    Unit,
    applies=_takes_orders,
    objections=_may_be_ordered,
    key="M",
    gesture="drag",
    plotted=True,
)
async def order(c: Context, unit: Unit) -> None:
    way = await ask_way(c, unit, reach_of(unit))
    c.change(unit, route=way.points)
    far = how_far(c.state, in_units(c.state, direct_way(c.state, way.points).cost))
    c.log(f"{unit.name} is ordered to move{far}.", RULE, to=team_of(c.state, unit.side))


@action(
    "hold",
    "Cancel its order",
    Unit,
    applies=lambda state, unit: bool(unit.route) and order_of(state) == "sealed",
    objections=_may_be_ordered,
    key="C",
    by_hand=True,
)
async def hold(c: Context, unit: Unit) -> None:
    c.change(unit, route=())
    c.log(f"{unit.name} is to stay where it is.", RULE, to=team_of(c.state, unit.side))


@action(
    "write-orders",
    lambda state, side: f"Write orders for {side.name}…",
    Side,
    applies=lambda state, side: order_of(state) == "sealed" and side.id not in round_of(state).finished,
    by_hand=True,
)
async def write_orders(c: Context, side: Side) -> None:
    so_far = old.text if (old := written_by(c.state, side.id)) else ""
    title = f"The orders of {side.name}"
    text = (await c.choose("orders", Text(), by=side.id, default=so_far, title=title, rule=RULE)).strip()
    c.put(Written(id=f"orders:{side.id}", side=side.id, text=text))
    c.log(f"Written by {side.name}: {text or 'nothing.'}", RULE, to=side.id)


ORDER_ACTIONS = (order, hold, write_orders)


def open_orders(c: Context) -> None:
    """Words are read out, unless the game is double-blind: then they are for the umpire to act on."""
    announce(c, "The orders are opened.", RULE)
    aloud = game_of(c.state).hidden.by == "hand"
    for one in c.state.all(Written):
        c.remove(one)
        if one.text:
            c.log(f"The orders of {c.state.side_name(one.side)}: {one.text}", RULE, to=EVERYONE if aloud else one.side)
    sides = [*starting_with(c.state, round_of(c.state).first), None]
    movers = [one for side in sides for one in actors(c.state) if one.side == side and one.route]
    ends = measured(c.state, lambda: _all_at_once(c.state, movers), {one.id: one.route[-1] for one in movers})
    with_room = measured(c.state, lambda: _making_room(c.state, movers, ends), ends)
    for unit in movers:
        spend(c, c.change(unit, route=()), MOVE)
    crowded = [id for id in ends if ends[id] != with_room[id]]
    arrive(c, [(unit, unit.route, with_room[unit.id]) for unit in movers], crowded=crowded)


def _all_at_once(state: State, movers: list[Unit]) -> dict[str, Point]:
    """Where each ends. All set out together and take the whole phase over their way, so they can meet on the road."""
    timetable = []
    for rank, unit in enumerate(movers):
        points = strides(state, unit.route)
        timetable += [((number + 0.5) / len(points), rank, point) for number, point in enumerate(points)]
    draft, halted = Context(state), set()
    for _, rank, point in sorted(timetable):
        if rank not in halted:
            unit = draft.now(movers[rank])
            there, goes_on = next_stride(draft.state, unit, unit.point, point)
            put_at(draft, unit, there)
            halted |= set() if goes_on else {rank}
    return {unit.id: draft.now(unit).point for unit in movers}


def _making_room(state: State, movers: list[Unit], ends: dict[str, Point]) -> dict[str, Point]:
    """From a hex that is too full, whoever came furthest goes back along its way, and may send another back."""
    if not game_of(state).most_in_a_hex:
        return ends
    draft = Context(state)
    ways = {one.id: [one.point, *strides(state, one.route)] for one in movers}
    for unit in movers:
        put_at(draft, unit, ends[unit.id])
        del ways[unit.id][ways[unit.id].index(ends[unit.id]) + 1 :]
    while True:
        backs = ((one, last_with_room(draft.state, draft.now(one), ways[one.id])) for one in reversed(movers))
        crowded = [(one, at) for one, at in backs if at != ways[one.id][-1]]
        if not crowded:
            return {id: way[-1] for id, way in ways.items()}
        unit, at = max(crowded, key=lambda pair: len(ways[pair[0].id]))
        put_at(draft, draft.now(unit), at)
        del ways[unit.id][ways[unit.id].index(at) + 1 :]
