"""A View is all that a screen, a phone or a report is given about a game."""

from dataclasses import dataclass
from typing import Any, Literal

from umpire.engine.commands.marking import MarkOffer
from umpire.engine.commands.offers import Offer
from umpire.engine.fields import Field
from umpire.engine.rules import Fact, Rolled
from umpire.engine.scene import Overlay, Scene, Tone
from umpire.engine.state import Measuring, adapter


@dataclass(frozen=True, slots=True)
class Party:
    """A side. `index` picks its tokens' shape, and its colour unless it has one."""

    id: str
    name: str
    index: int
    colour: str = ""
    briefing: str = ""


@dataclass(frozen=True, slots=True)
class Row:
    """A line on an action's card; with no value, a heading. One with a `key` can be overruled by the umpire."""

    name: str
    value: str = ""
    note: str = ""
    rule: str = ""
    key: str = ""
    field: Field | None = None
    answer: Any = None
    overruled: bool = False
    unchecked: str = ""
    """Where its answer comes from, if nobody has looked at the table for it."""


@dataclass(frozen=True, slots=True)
class GridRow:
    """A figure's or a weapon's row of a sheet: its own findings, its number, its dice, and what they mean."""

    about: str
    title: str
    inputs: tuple[Row, ...] = ()
    value: str = ""
    rolls: tuple[Rolled, ...] = ()
    text: str = ""
    tone: Tone = "plain"


@dataclass(frozen=True, slots=True)
class Chances:
    """Outcomes from worst to best. `assumed` names the choices that were taken to go their default way."""

    title: str
    outcomes: tuple[tuple[str, float], ...]
    exact: bool = True
    assumed: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Workings:
    """What an unfinished action has found and rolled so far."""

    rows: tuple[Row, ...] = ()
    odds: tuple[Chances, ...] = ()
    overlays: tuple[Overlay, ...] = ()
    said: tuple[str, ...] = ()
    rolls: tuple[Rolled, ...] = ()
    grid: tuple[GridRow, ...] = ()
    broken: tuple[str, ...] = ()
    """The rules that a reported action has broken so far."""
    title: str = ""
    """What the sheet was last declared to be."""
    new: tuple[str, ...] = ()
    """The keys of the findings that have come up since an earlier pause of the same action, and wait to be accepted."""


@dataclass(frozen=True, slots=True)
class Prompt:
    """A question that waits for a person. `by` is the side that is asked, or None for the umpire."""

    kind: Literal["roll", "choice"]
    name: str
    title: str
    field: Field
    text: str = ""
    by: str | None = None
    actor: str | None = None
    about: str | None = None
    rule: str = ""
    default: Any = None
    workings: Workings = Workings()
    reaction: str = ""
    """Which of the system's reactions it is, if a standing order could answer it."""
    hold: Any = None
    """The answer that lets a reaction's chance go."""
    follows: bool = False
    """Something else of this action has been asked already."""


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of the log. `step` counts only the steps that this audience was told of, and is 0 for an aside.

    `to` and `otherwise` are filled for the umpire alone.
    """

    step: int
    turn: int
    phase: str
    text: str
    rule: str = ""
    why: tuple[Fact, ...] = ()
    rolls: tuple[Rolled, ...] = ()
    to: tuple[str, ...] = ()
    otherwise: str = ""


@dataclass(frozen=True, slots=True)
class View:
    audience: str
    system: str
    game: str
    title: str
    summary: str
    sides: tuple[Party, ...]
    turn: int
    last_turn: int | None
    phase: str
    side: str | None
    over: bool
    winner: str | None
    verdict: str
    measuring: Measuring
    scene: Scene
    offers: tuple[Offer, ...] = ()
    aids: tuple[Overlay, ...] = ()
    prompt: Prompt | None = None
    log: tuple[Entry, ...] = ()
    marks: tuple[MarkOffer, ...] = ()

    def json(self) -> bytes:
        return adapter(View).dump_json(self)
