"""The three ways of measuring, kept out of the rules.

On the `map` the console is the table, and its geometry is the truth. With a `tape` it keeps a sketch, which may
propose but never refuses. With `none` it has no positions. A rule says what the board would answer and what holds
without it, and asks no more than whether the game `has_positions`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from umpire.engine.errors import Refusal
from umpire.engine.fields import Flag, PickMany
from umpire.engine.rules import Context, piece_option
from umpire.engine.state import Piece, State

R = TypeVar("R")
W = TypeVar("W")
P = TypeVar("P", bound=Piece)


def measured(state: State, measure: Callable[[], R], otherwise: W) -> R | W:
    """Something that only an exact map can be trusted with."""
    return measure() if state.measuring == "map" else otherwise


def plotted(state: State, measure: Callable[[], R], otherwise: W) -> R | W:
    """Something for which a sketch is good enough."""
    return measure() if has_positions(state) else otherwise


def has_positions(state: State) -> bool:
    """For what exists only with positions or only without, such as a mark or a short cut."""
    return state.measuring != "none"


def way_to(state: State, *, on_the_map: R, on_a_sketch: R, with_no_positions: R) -> R:
    """For a whole procedure that differs, such as a move: the one of them that is to be followed."""
    return {"map": on_the_map, "tape": on_a_sketch, "none": with_no_positions}[state.measuring]


def on_trust(c: Context) -> bool:
    """The umpire is reporting from a real table, where things may not stand as a sketch last had them."""
    return c.reported and c.state.measuring != "map"


def map_objects(state: State, objections: Iterable[Refusal | None]) -> Iterator[Refusal]:
    """Objections that rest on where things stand. Beside a real table the players have measured, and are believed."""
    if state.measuring == "map":
        yield from filter(None, objections)


def require_on_map(c: Context, allowed: Callable[[], object], reason: str, rule: str) -> None:
    c.require(measured(c.state, allowed, True), reason, rule)


def how_far(state: State, distance: str) -> str:
    """A distance to follow a verb, or nothing: a sketch's would be read as the truth."""
    return measured(state, lambda: f" {distance}", "")


async def vouched(c: Context, name: str, title: str, rule: str = "", **more: Any) -> bool:
    """Something that the board takes to be so. Unless the map is exact, the umpire is asked whether it is."""
    if c.state.measuring == "map":
        return True
    return await c.find(name, Flag(), lambda: True, default=True, title=title, rule=rule, **more)


async def disclosed(c: Context, name: str, title: str, rule: str = "", **more: Any) -> bool:
    """As `vouched`, where a yes would give a secret away: the umpire's answer starts at no."""
    if c.state.measuring == "map":
        return True
    return await c.find(name, Flag(), lambda: False, default=False, title=title, rule=rule, secret=True, **more)


async def which(
    c: Context, name: str, title: str, among: Sequence[P], test: Callable[[P], object], rule: str, **more: Any
) -> list[P]:
    """Those of some pieces that pass a test of position, as a finding. With no positions it starts at `default`."""
    if not among:
        return []
    field = PickMany(tuple(map(piece_option, among)))
    asked: dict[str, Any] = {"default": [], "fresh": True} | more
    ids = await c.find(name, field, lambda: [one.id for one in among if test(one)], title=title, rule=rule, **asked)
    by_id = {one.id: one for one in among}
    return [by_id[id] for id in ids]
