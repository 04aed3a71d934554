"""The parts of a game file that describe its pieces, its ground, its turn, its secrets and its cards."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from umpire.engine.scene import Tone
from umpire.engine.state import Name, Record
from umpire.engine.state.looks import Picture
from umpire.engine.state.scenario import Id

MOST_CARDS, MOST_IN_A_TRACK = 200, 999
LEAST_COST, MOST_COST = 0.1, 99
ALL = "all"
"""In `forbids`: every action that a player could choose."""


def _as_text(value: object) -> object:
    return f"{value:g}" if isinstance(value, int | float) and not isinstance(value, bool) else value


def as_typed(given: object) -> object:
    return str(given).lower() if isinstance(given, int | float) else given


Expression = Annotated[str, BeforeValidator(as_typed), Field(max_length=400)]
Label = Annotated[str, Field(min_length=1, max_length=60)]
Prose = Annotated[str, Field(max_length=4000)]
Stats = Annotated[dict[Label, Annotated[str, Field(max_length=200), BeforeValidator(_as_text)]], Field(max_length=40)]
"""Kept as they were typed, so that `4+` and `6"` show so. A rule reads the number in one."""
Sizes = Annotated[dict[Id, Annotated[int, Field(ge=0, le=MOST_IN_A_TRACK)]], Field(max_length=12)]
SpecialRules = Annotated[dict[Name, Prose], Field(max_length=60)]
Statuses = Annotated[tuple[Annotated[str, Field(min_length=1, max_length=30)], ...], Field(max_length=12)]
Shape = Literal["figure", "counter", "marker"]
Key = Annotated[str, Field(pattern=r"^[A-DG-UW-Ya-dg-uw-y]?$")]
Order = Literal["sides", "player-turns", "alternate", "cards", "bag", "together", "sealed", "automatic"]


class Weapon(Record):
    name: Name = ""
    stats: Stats = Field(default_factory=dict, description="Any that you like, such as range: 24.")
    count: int = Field(1, ge=1, le=999, description="How many of it the piece has.")


class Profile(Record):
    """A kind of piece."""

    name: Name = ""
    stats: Stats = Field(default_factory=dict, description="Any that you like. `move` and `sight` are distances.")
    tracks: Sizes = Field(default_factory=dict, description="The size of each, such as wounds: 3.")
    models: int = Field(1, ge=1, le=MOST_IN_A_TRACK, description="How many men it stands for.")
    weapons: tuple[Id, ...] = Field((), max_length=20)
    rules: SpecialRules = Field(default_factory=dict, description="Special rules by name, to be read on its card.")
    points: int = Field(0, ge=0, le=99_999, description="What it costs.")
    picture: Picture | None = None
    shape: Shape = Field("figure", description="A marker, such as treasure, is nobody's enemy and never acts.")
    base: float = Field(1, ge=0.25, le=12, description="Inches across.")


class Track(Record):
    """A count that a piece, a side or the game keeps."""

    name: Name = ""
    of: Literal["piece", "side", "game"] = Field(
        "piece", title="Kept by", description="Everyone knows a side’s and the game’s."
    )
    sides: tuple[Id, ...] = Field((), max_length=8, description="The sides that have it, if not all of them.")
    size: int = Field(0, ge=0, le=MOST_IN_A_TRACK, description="For a piece that does not give its own.")
    starts: Literal["full", "empty"] = "full"
    vital: bool = Field(False, description="Wounds come off it. When it is used up, a model is lost.")
    style: Literal["pips", "boxes", "hearts", "bullets", "stars", "number"] = "pips"

    @model_validator(mode="after")
    def _can_be_used_up(self) -> Self:
        if self.vital and self.starts == "empty":
            raise ValueError("a vital track starts full")
        if self.vital and self.of != "piece":
            raise ValueError("only a piece’s track can be vital")
        if self.sides and self.of != "side":
            raise ValueError("only a track with `of: side` has `sides`")
        return self


class Status(Record):
    name: Name = ""
    until: Literal["removed", "turn-ends", "phase-ends", "it-acts"] = "removed"
    forbids: tuple[Id, ...] = Field((), max_length=40, description="The actions that it cannot take, or `all`.")
    tone: Tone = "warn"
    key: Key = Field("", description="Its letter on the tally board.")

    def bars(self, action: str) -> bool:
        return action in self.forbids or ALL in self.forbids


class Ground(Record):
    """What a kind of terrain does."""

    looks_like: Id | None = Field(None, description="How a kind of your own is drawn.")
    cover: int = Field(0, ge=-99, le=99)
    cost: Expression = Field(
        "1", description="What each inch or hex of it takes from a move: 2, or 0.5 if actor.skates else 2."
    )
    blocks: Literal["nothing", "sight", "move", "both"] = Field(
        "nothing", description="Sight goes into an area and out of it, but not through."
    )
    bars: tuple[Id, ...] = Field((), max_length=300, description="The profiles that cannot enter it.")
    conceals: bool = Field(False, description="A piece in it is spotted only from close by.")


class Phase(Record):
    phase: Id
    order: Order = Field("sides", description="Who goes when.")
    actions: int = Field(1, ge=1, le=20, description="How many each piece has in it.")
    allows: tuple[Id, ...] = Field((), max_length=40, description="Its actions, if not all of them.")
    stops: int = Field(0, ge=0, le=9, description="Cards or dice that end the phase when the last of them is drawn.")
    hint: Name = Field("", description="What the players are told to do.")

    @property
    def piece_by_piece(self) -> bool:
        return self.order in ("alternate", "cards", "bag")


class Hidden(Record):
    """The umpire can always hide a piece by hand."""

    by: Literal["hand", "sight"] = Field("hand", description="By sight, a side knows only what its team can see.")
    sight: float = Field(999, ge=0, le=9999, description="How far a piece sees, if it has no `sight` of its own.")
    close: float = Field(2, ge=0, le=9999, description="How near it must be to spot what terrain conceals.")
    leaves: Literal["last-seen", "nothing"] = Field("last-seen", description="Where a piece went out of sight.")


class Card(Record):
    text: Prose = ""
    copies: int = Field(1, ge=1, le=MOST_CARDS)


class Deck(Record):
    name: Name = ""
    cards: dict[Label, Card | None] = Field(min_length=1, max_length=MOST_CARDS, description="By title.")
    suits: tuple[Label, ...] = Field((), max_length=8, description="With these, each card comes in each suit.")
    hand: int = Field(0, ge=0, le=20, description="Each side draws up to this many as a turn begins.")

    @property
    def whole(self) -> dict[str, Card]:
        """Every different card, by its title."""
        return {title + suit: card or Card() for suit in self.suits or ("",) for title, card in self.cards.items()}

    @model_validator(mode="after")
    def _not_too_thick(self) -> Self:
        if sum(card.copies for card in self.whole.values()) > MOST_CARDS:
            raise ValueError(f"a deck holds at most {MOST_CARDS} cards")
        return self
