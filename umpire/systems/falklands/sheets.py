"""How attacks and checks are laid out for the umpire. The grids are his alone, since they may list the unseen."""

from collections.abc import Iterable

from umpire.engine.fields import Number, Option
from umpire.engine.rules import Context
from umpire.engine.scene import Overlay
from umpire.systems.falklands.pieces import Unit

FARTHEST = 199
RESULT_KEYS = {
    **dict.fromkeys(("no-effect", "fail", "fails"), "Q"),
    **dict.fromkeys(("shaken", "all-shaken", "damaged", "holed", "driven off", "spots"), "W"),
    **dict.fromkeys(("casualties", "wounded"), "E"),
    "one-by-one": "R",
    **dict.fromkeys(("eliminated", "destroyed", "kill"), "O"),
}


def new_sheet(c: Context, title: str = "") -> None:
    """What is drawn on the map stays."""
    c.exhibits = [one for one in c.exhibits if isinstance(one.item, Overlay)]
    if title:
        c.fact(title, secret=True)


def range_in_bands(reaches: Iterable[int]) -> Number:
    """A range in hexes, with a chip for each stretch over which nothing changes."""
    ends = sorted({reach for reach in reaches if 0 < reach < FARTHEST})
    starts = [1, *(end + 1 for end in ends)]
    bands = [(f"{start}–{end}" if start < end else str(end), end) for start, end in zip(starts, ends, strict=False)]
    return Number(1, FARTHEST, unit="hexes", bands=(*bands, (f"{starts[-1]}+", FARTHEST)))


def as_results(values: Iterable[str]) -> tuple[Option, ...]:
    return tuple(
        Option(value, value.replace("-", " ").capitalize(), key=RESULT_KEYS.get(value, "")) for value in values
    )


def awaited(c: Context, unit: Unit, number: str = "", outlook: str = "") -> None:
    c.row(unit, unit.name, number, outlook, secret=True)


def settled(c: Context, unit: Unit, number: str, result: str, *, well: bool) -> None:
    c.row(unit, unit.name, number, result.capitalize(), "good" if well else "bad", secret=True)
