"""What a game tells the missions about itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from umpire.engine.rules import Context, System
from umpire.engine.state import Point, State
from umpire.mechanics.objectives import Victory


@dataclass(frozen=True, slots=True)
class Deed:
    """Something of a game's own that an event can `cause`. It is `possible` in some scenarios alone.

    One that is `placed` makes use of its point, so the event must give it one.
    """

    title: str
    run: Callable[[Context, Point], object]
    possible: Callable[[State], object] = lambda state: True
    placed: bool = False


@dataclass(frozen=True, slots=True)
class Milestone:
    """`words` end the sentence `When…`. The `obstacle` says why the rules can never come to it, or else nothing.

    It is given the scenario with every piece on the table, and the fighters that can come into play before then.
    `idle` says why a fighter that arrives before then would do nothing, or else nothing.
    """

    words: str
    obstacle: Callable[[State, Sequence[Any]], str]
    idle: Callable[[State, Any], str] = lambda state, piece: ""


@dataclass(frozen=True, slots=True)
class RollKind:
    """Rolls that a special rule can change, such as `rolls to hit`. Only those that `can_fail` can be re-rolled.

    `made_by` says whether one of the game's fighters could ever make one.
    """

    id: str
    title: str
    can_fail: bool = True
    made_by: Callable[[State, Any], object] = lambda state, piece: True


@dataclass(frozen=True, kw_only=True)
class Stage:
    """Each function is given one of the game's fighters."""

    phases: tuple[str, ...]
    victory: Victory
    terms: Callable[[State], str] = lambda state: ""
    """How the game is won by its own rules, for a briefing. It is given what everyone knows."""
    health: Callable[[Any], int] = lambda piece: 0
    """Any number that falls when it is hurt."""
    values: tuple[str, ...] = ()
    """The whole numbers and flags of a piece that an event may read and change."""
    carrier: Callable[[Any], str | None] = lambda piece: None
    radius: Callable[[Any], float] = lambda piece: 0.5
    fits: Callable[[State, Any], object] = lambda state, piece: True
    """Whether one that has just arrived may stand where it is. The mission itself keeps bases apart."""
    arrived: Callable[[Context, Any], object] = lambda c, piece: None
    joined: Callable[[Context, Any], object] = lambda c, piece: None
    """Tidies up after it has changed sides."""
    hides: Callable[[State], object] = lambda state: False
    """Whether a piece can be hidden from the enemy, in this scenario."""
    set_seen: Callable[[Context, Any, bool], object] = lambda c, piece, seen: None
    deeds: Mapping[str, Deed] = field(default_factory=dict)
    milestones: Mapping[str, Milestone] = field(default_factory=dict)
    """A deed with the same id brings one about."""
    rolls: tuple[RollKind, ...] = ()
    """The game's rules ask `edge_of` about each of these."""


@dataclass(frozen=True, slots=True)
class Rules:
    """A game as it is without missions, and its stage."""

    system: System
    stage: Stage
