"""The record that makes a game known to the engine."""

from collections.abc import Callable, Collection, Coroutine, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from umpire.engine.fields import Param
from umpire.engine.kit import Kit
from umpire.engine.rules.actions import Action
from umpire.engine.rules.context import Context, Rule, Script
from umpire.engine.rules.documents import DocumentKind
from umpire.engine.rules.pick_up import PickUp
from umpire.engine.rules.real_table import DiceKind, Reaction, TallyMark
from umpire.engine.rules.tactics import Tactics
from umpire.engine.rules.telling import Telling
from umpire.engine.scene import Overlay, Scene
from umpire.engine.state import (
    UMPIRE,
    Clock,
    Entity,
    Mark,
    Measuring,
    Piece,
    Point,
    Record,
    Settings,
    Setup,
    Side,
    State,
    Tables,
    remembered,
    state_of,
)
from umpire.engine.state.scenario import Id, Placement, Scenario


class BoardKind(Protocol):
    """What the engine needs of any kind of board."""

    def place(self, state: State, point: Point) -> dict[str, Any]:
        """The fields that put a piece, or a placement, at this point."""

    def landmark(self, state: State, point: Point, facing: float | None) -> str:
        """Where a point is, for someone at the real table: `4″ south of the Barn door, facing it`."""

    def way(self, state: State, start: Point, end: Point) -> str:
        """A move, given from the figure: `5″ north-east, to the Barn door`. Empty if it is too short to make."""


@dataclass(frozen=True, slots=True)
class Chart:
    """A rule that takes plain values and returns an outcome. `run(t, **params)` gets hyphens as underscores."""

    id: str
    title: str
    run: Callable[..., Coroutine[Any, Any, str]]
    params: tuple[Param, ...] = ()
    order: tuple[str, ...] = ()
    rule: str = ""


@dataclass(frozen=True, slots=True)
class Profile:
    """Something that a placement can name."""

    id: str
    title: str
    points: int = 0
    side: str | None = None
    unused: tuple[str, ...] = ()
    """The fields of a placement that mean nothing to it, which the editor does not offer."""


@dataclass(frozen=True, slots=True)
class Fixture:
    """A game that a campaign is waiting for: a scenario's id, with some of its fields replaced."""

    id: str
    title: str
    scenario: str
    changes: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Campaign:
    """A game with no board, played by its own `system`, whose id is `NAME-campaign`.

    `summarise` turns a finished game's state into JSON, and `enter(t, fixture, summary)` takes that in.
    """

    system: "System"
    fixtures: Callable[[State], Sequence[Fixture]]
    summarise: Callable[[State], Mapping[str, Any]]
    enter: Callable[[Context, Fixture, Mapping[str, Any]], Coroutine[Any, Any, None]]


class RuleText(Record):
    """`mark` says where `text` comes from. `ruling` is what we have decided where that is silent or unclear."""

    id: Id
    title: str
    text: str
    mark: Mark
    chapter: str = ""
    ruling: str = ""

    @property
    def whole(self) -> str:
        """For a place that takes only plain text."""
        return f"{self.text.strip()}\nOur ruling: {self.ruling.strip()}" if self.ruling else self.text.strip()

    @property
    def marked(self) -> str:
        return f"{self.mark}, with a ruling" if self.ruling and self.mark != "house" else self.mark


async def _nothing(c: Context, *_: Any) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class System:
    id: str
    title: str
    credit: str
    """Who wrote the game."""
    how_to_play: tuple[str, ...] = ()
    """One screen for a stranger, a short paragraph each."""
    entities: tuple[type[Entity], ...]
    tables: type[Tables]
    scenario: type[Scenario]
    board: BoardKind | None
    measuring: tuple[Measuring, ...] = ("map", "tape", "none")
    options: tuple[Param, ...] = ()
    actions: tuple[Action, ...]
    charts: tuple[Chart, ...] = ()
    set_up: Callable[[Context, Any], Coroutine[Any, Any, None]]
    """Lays out a scenario and deals its secrets. It raises `BadInput` at what the scenario has wrong."""
    profiles: Callable[[Any], Sequence[Profile]] = lambda tables: ()
    recruit: Callable[[Context, Any], Coroutine[Any, Any, object]] = _nothing
    """Puts the piece that a placement describes into play."""
    vet: Callable[[State, Any, Any], None] = lambda state, was, now: None
    """Raises `BadInput` if Adjust has made an entity into something that the rules cannot use."""
    vocabulary: Callable[[State, Any], Mapping[str, tuple[str, Collection[str]]]] = lambda state, entity: {}
    """For each of an entity's fields that names something: what that is, and the ids that Adjust lists for it."""
    settle: Rule[None] = _nothing
    """Runs after every action and adjustment: who now sees whom, and whether the game is over."""
    score: Rule[None]
    """Ends the game as it stands."""
    reveal: Callable[[State, str], Iterable[Entity]]
    """The system's own entities as a side, or `EVERYONE`, knows them. Whatever it leaves out is secret."""
    scene: Callable[[State, str], Scene]
    """What an audience is shown, from the state that it knows."""
    aids: Callable[[State, Piece], Iterable[Overlay]] = lambda state, piece: ()
    """What to draw while a piece is selected, from a known state: its reach, arcs and ranges."""
    sight: Callable[[State, Point, Point], Iterable[Overlay]] = lambda state, start, end: ()
    """The Sight tool: what the rules make of the line between two points, from a known state."""
    shade: Callable[[State, str], Iterable[Overlay]] = lambda state, side: ()
    """Where a side cannot see, from the state that it knows. A game with nothing hidden on its table needs none."""
    templates: Callable[[State, Point, Point], Mapping[str, Sequence[Overlay]]] = lambda state, start, end: {}
    """The Template tool: each template by name, laid at one point and aimed at another."""
    kit: Callable[[State], Kit] = lambda state: Kit()
    """What to print and cut out for a real table, from a known state."""
    marks: tuple[TallyMark, ...] = ()
    """The tally board's, with its attack first."""
    catch_up: Callable[[Context, Action, Any], Coroutine[Any, Any, None]] = _nothing
    """Before a reported action and its actor: moves the clock on to where it belongs, and runs what lies between."""
    dice_kinds: tuple[DiceKind, ...] = ()
    reactions: tuple[Reaction, ...] = ()
    audience: tuple[str, ...] = ()
    """Who reads a log line unless its rule says otherwise. Only a game with no secrets names `EVERYONE`."""
    documents: tuple[DocumentKind, ...] = ()
    pick_up: PickUp | None = None
    """How a game is made from two forces. Its `force` is one of the `documents`."""
    campaign: Campaign | None = None
    parent: "System | None" = None
    """For a campaign, the system of the games that it is made of."""
    tactics: Tactics | None = None
    """How the computer plays it. With none, it plays at random."""
    telling: Telling = field(default_factory=Telling)
    """What the debrief needs to tell its story."""
    script: Script | None = None
    """What runs a scenario's own mission. `with_missions` gives it."""
    milestones: Callable[[State], Mapping[str, bool]] = lambda state: {}
    """A game's turning points by name, and whether it has reached each. The balance lab charts the turn of each."""
    definition: Record | None = None
    """For a game from a file, what the file says. A saved game and a pack each keep a copy."""
    source: str = ""
    """That file's text, with its comments, if it was read from one."""
    own_tables: Tables | None = None
    """Its tables, where they come from its definition and not from files of their own."""
    own_rules: tuple[RuleText, ...] = ()
    """Its rule reference, likewise."""

    @property
    def placement(self) -> type[Placement]:
        kind: type[Placement] = self.scenario.model_fields["pieces"].annotation.__args__[0]  # type: ignore[union-attr]
        return kind

    def known(self, state: State, audience: str) -> State:
        """The state as an audience knows it. Its view, odds, offered actions and bot all start from this."""
        if audience == UMPIRE:
            return state
        sides = [side if side.id == audience else _outwardly(side) for side in state.all(Side)]
        public: list[Entity] = [state.one(Setup), state.one(Settings), state.one(Clock), state.one(Tables)]
        return state_of([*public, *sides, *self.reveal(state, audience)], audience)


@remembered(32)
def _outwardly(side: Side) -> Side:
    return side.showing("name", "colour")
