"""The vocabulary in which a system says what to print and cut out for a real table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from umpire.engine.dice import Die
from umpire.engine.scene import Chip, Overlay, Tone


@dataclass(frozen=True, slots=True)
class KitCard:
    deck: str
    title: str
    text: str = ""
    side: str | None = None
    tone: Tone = "plain"


@dataclass(frozen=True, slots=True)
class Kit:
    """Each card, die and counter is listed as many times as it is needed.

    `dice` have faces of their own, and get labels. `templates` are rings, areas and lines in inches, about any origin.
    `tables` names the fields of the system's tables that go on the quick reference.
    """

    cards: tuple[KitCard, ...] = ()
    dice: tuple[Die, ...] = ()
    counters: tuple[Chip, ...] = ()
    templates: Mapping[str, Sequence[Overlay]] = field(default_factory=dict)
    tables: tuple[str, ...] = ()


def counters(tone: Tone, copies: int, *words: str) -> tuple[Chip, ...]:
    return tuple(Chip(word, tone) for word in words for _ in range(copies))
