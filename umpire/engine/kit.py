"""The vocabulary in which a system says what to print and cut out for a real table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from umpire.engine.dice import Die
from umpire.engine.scene import Chip, Overlay, Sheet, Stat, Tone, Track
from umpire.engine.state import TableRow


@dataclass(frozen=True, slots=True)
class KitCard:
    deck: str
    title: str
    text: str = ""
    side: str | None = None
    tone: Tone = "plain"


@dataclass(frozen=True, slots=True)
class OnPaper:
    """What a player needs on a piece's paper sheet that the console would look up for him.

    The `rules` with these ids, and the `terms` with their meanings, are printed once after his side's sheets.
    """

    stats: tuple[Stat, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    rules: tuple[str, ...] = ()
    terms: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, slots=True)
class Kit:
    """Each card, die and counter is listed as many times as it is needed.

    `dice` have faces of their own, and get labels. `templates` are rings, areas and lines in inches, about any origin.
    `boxes` are what a piece's paper sheet needs beyond its token's tracks, by its id. The quick reference has the
    `rules` with these ids, the fields of the system's tables that `tables` names, and the `charts` as they are given.
    """

    cards: tuple[KitCard, ...] = ()
    dice: tuple[Die, ...] = ()
    counters: tuple[Chip, ...] = ()
    templates: Mapping[str, Sequence[Overlay]] = field(default_factory=dict)
    boxes: Mapping[str, tuple[Track, ...]] = field(default_factory=dict)
    on_paper: Mapping[str, OnPaper] = field(default_factory=dict)
    backs: Mapping[str, str] = field(default_factory=dict)
    """The word on the back of a piece's counter, by its id."""
    rules: tuple[str, ...] = ()
    tables: tuple[str, ...] = ()
    charts: tuple[Sheet, ...] = ()


def boxes(**most: int) -> tuple[Track, ...]:
    """So many of each. Those with none are left out."""
    return tuple(Track(name.capitalize(), count, count, style="boxes") for name, count in most.items() if count)


def counters(tone: Tone, copies: int, *words: str) -> tuple[Chip, ...]:
    return tuple(Chip(word, tone) for word in words for _ in range(copies))


def starred(row: TableRow, *cells: str) -> str:
    """Its name, for a chart that shows these of its cells without their marks."""
    return f"{row.name}*" if any(row.mark_of(cell) == "house" for cell in ("name", *cells)) else row.name
