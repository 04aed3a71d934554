"""The questions that several chapters put to a side."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from umpire.boards.hexes.grid import corners
from umpire.boards.hexes.ground import called
from umpire.engine.fields import Option, Pick, PickMany
from umpire.engine.rules import Context, Fact, piece_option
from umpire.engine.scene import Overlay
from umpire.engine.state import State
from umpire.systems.falklands.pieces import Place, Unit, hex_of


def carded(c: Context, rows: Iterable[Fact]) -> list[Fact]:
    return [c.fact(row.name, row.value, row.note, row.rule) for row in rows]


def hex_option(state: State, place: Place, detail: str = "") -> Option:
    return Option(place, called(state, place), detail, area=corners(hex_of(place)))


async def pick_place(c: Context, places: Iterable[Place], by: str | None, title: str, rule: str) -> Place:
    field = Pick(tuple(hex_option(c.state, one) for one in places))
    place: Place = await c.choose("hex", field, by=by, title=title, rule=rule, deliberate=True)
    return place


async def pick_units(c: Context, name: str, among: list[Unit], least: int = 0, **asked: Any) -> list[Unit]:
    """The acting side picks some of them: all, unless there is another `default`."""
    asked = {"by": c.side, "default": [one.id for one in among]} | asked
    ids = await c.choose(name, PickMany(tuple(map(piece_option, among)), least), **asked)
    return [one for one in among if one.id in ids]


@contextmanager
def interrupting(c: Context, side: str | None) -> Iterator[None]:
    """Gives the card to another side and wipes it afterwards, so that the acting side sees nothing of it.

    What that side has drawn stays, or its path would vanish wherever someone could fire.
    """
    acting, card, args = c.side, c.exhibits, c.args
    c.side, c.exhibits, c.args = side, [one for one in card if isinstance(one.item, Overlay)], {}
    yield
    c.side, c.exhibits, c.args = acting, card, args
