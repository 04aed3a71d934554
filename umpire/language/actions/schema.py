"""What a game file says of its actions, as it was typed. docs/game-files.md describes each key."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from umpire.engine.errors import BadEntry
from umpire.engine.spelling import meant
from umpire.engine.state import Name, Record
from umpire.engine.state.scenario import Id
from umpire.engine.words import folded, listed
from umpire.language.parts import Expression, as_typed
from umpire.mechanics.missions.script import Ids, one_or_more

MOST = 60
"""Of each: actions, outcomes, tables, steps in one list, and so on."""
GAME = "game"
"""In `for`: an automatic action that is done once, and by no piece."""
WINNING = ("win", "wins", "winner", "victory", "end", "objectives", "events")
HOW_TO_WIN = (
    "that is for a scenario’s `objectives` and `events`, such as "
    "{when: turn-ends, if: \"points('blue') >= 7\", do: {win: blue}}. An action can `score`"
)


class Unworkable(BadEntry):
    """What has this fault cannot be run at all. Any other is overlooked in a game that has been stored."""


Words = Annotated[str, BeforeValidator(as_typed), Field(max_length=2000)]
Cell = Annotated[str, BeforeValidator(as_typed), Field(max_length=200)]
Amounts = Annotated[dict[Id, Expression], Field(max_length=MOST)] | Id
"""By track. A track's name alone means one."""
Path = tuple[str | int, ...]
"""The keys that lead to something in the file."""

BESIDE: dict[str, tuple[str, ...]] = {
    "roll": ("dice", "die", "add", "at_least", "at_most", "reroll_misses", "reroll_ones", "by"),
    "table": ("add", "column", "shift", "by"),
    "let": (),
    "choose": ("by",),
    "do": ("swap",),
    "each": ("within", "around", "then"),
    "then": (),
    "lose": ("who",),
    "gain": ("who",),
    "set": ("who",),
    "status": ("who",),
    "clear": ("who",),
    "remove": (),
    "move": (),
    "advance": ("who",),
    "retreat": ("who",),
    "bring": ("side", "away", "around"),
    "score": ("who",),
    "say": (),
    "result": (),
}
"""Each verb, and the keys that may share its line. So may `if`, `else` and `repeat`."""
_ANYWHERE = ("condition", "otherwise", "repeat")


_LISTED = BeforeValidator(one_or_more)
_BRIEFLY = Field(max_length=MOST, json_schema_extra={"one_or_more": True})


class Written(Record):
    """Some keys are words that Python keeps for itself."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)


class Step(Written):
    """One thing that an action does: one verb of `BESIDE`."""

    condition: Expression = Field("", alias="if", title="If", description="It is done only if this is so.")
    repeat: Expression = Field("", description="How many times it is done.")

    roll: Id | None = Field(None, description="Rolls dice, and keeps the result under this name.")
    dice: Expression = Field("", description="How many. One, if it is left out.")
    die: Expression = Field("", description="Such as d6, 2d6, the file's own dice, or a statistic that holds them.")
    at_least: Expression = Field("", description="Counts the dice that show this or more.")
    at_most: Expression = Field("", description="Counts the dice that show this or less.")
    reroll_misses: Expression = Field("", description="If this is so, the dice that fail are rolled once more.")
    reroll_ones: Expression = Field("", description="If this is so, each 1 is rolled once more.")
    table: Id | None = Field(None, description="Rolls on this table, and does the outcome that it gives.")
    add: Expression = Field("", description="Added to the sum, or to each die that is counted.")
    column: Expression = Field("", description="A number or a name that picks the table's column.")
    shift: Expression = Field("", description="So many columns to the right.")
    let: dict[Id, Expression] = Field(default_factory=dict, max_length=MOST, description="Gives names to values.")
    choose: Ids = Field((), max_length=12, description="A player picks one of these outcomes.")
    by: Literal["actor", "target", "umpire"] | None = Field(None, description="Whose side rolls or chooses.")
    do: Id | None = Field(None, description="Does this outcome.")
    swap: bool = Field(False, description="The actor and the target change places, as for striking back.")
    each: Literal["enemies", "friends", "pieces"] | None = Field(
        None, description="Does `then` with each of these as the target."
    )
    within: Expression = Field("", description="How far from the target, or from the actor if there is none.")
    around: Literal["actor", "target"] | None = Field(None, description="Whom `within` or `away` is measured from.")

    lose: Amounts | None = Field(None, description="Takes from tracks.")
    gain: Amounts | None = Field(None, description="Adds to tracks.")
    set: Amounts | None = Field(None, description="Sets tracks.")
    status: Id | None = Field(None, description="Puts this status on.")
    clear: Id | None = Field(None, description="Takes this status off.")
    remove: Literal["actor", "target"] | None = Field(None, description="Takes it out of the game.")
    move: Expression = Field("", description="The actor's player moves it up to this far.")
    advance: Expression = Field("", description="Towards the other piece, up to this far.")
    retreat: Expression = Field("", description="Away from the other piece, this far.")
    bring: Id | None = Field(None, description="Brings on a new piece of this profile.")
    side: Literal["actor", "nobody"] | None = Field(None, description="Whose the new piece is.")
    away: Expression = Field("", description="How far off the new piece is, in a random direction.")
    score: Expression = Field("", description="Points for the actor's side.")
    who: Literal["actor", "target"] | None = Field(None, description="To whom it is done.")
    say: Words = Field("", description="A line of the log. A {name} in braces gives its value.")
    result: Cell = Field("", description="What the odds and the headline call this way of ending.")

    then: Annotated[tuple["Step", ...], _LISTED, _BRIEFLY] = Field((), description="Steps that go together.")
    otherwise: Annotated[tuple["Step", ...], _LISTED, _BRIEFLY] = Field((), alias="else", title="Else")

    @classmethod
    def advice_on(cls, key: str) -> str:
        """For a key that it does not have."""
        keys = [folded(field.alias or name) for name, field in cls.model_fields.items()]
        if key in WINNING:
            return HOW_TO_WIN
        if key == "terrain":
            return "no step changes the terrain: `say` what happens, and the umpire can redraw it in play"
        if guess := meant(key, keys):
            return f"did you mean {guess!r}?"
        return f"a step’s verbs are {', '.join(BESIDE)}"

    @property
    def given(self) -> list[str]:
        return [name for name, value in self.__dict__.items() if value and name not in _ANYWHERE]

    @property
    def verb(self) -> str:
        return next(name for name in BESIDE if self.__dict__[name])

    @property
    def amounts(self) -> dict[str, str]:
        """Of `lose`, `gain` or `set`."""
        given = self.lose or self.gain or self.set or {}
        return {given: "1"} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _is_one_sentence(self) -> Self:
        verbs = [name for name in self.given if name in BESIDE and not (name == "then" and self.each)]
        if not verbs:
            raise ValueError(f"a step needs one of: {', '.join(BESIDE)}")
        if len(verbs) > 1:
            raise ValueError(f"{listed(verbs)} cannot share a step: give each its own")
        for name in self.given:
            if name not in (*verbs, *BESIDE[verbs[0]]):
                allowed = ", ".join(map(folded, (*BESIDE[verbs[0]], "if", "else", "repeat")))
                raise ValueError(f"{folded(name)} means nothing beside {verbs[0]}, which takes {allowed}")
        if self.at_least and self.at_most:
            raise ValueError("a roll has at-least or at-most, and not both")
        if (self.reroll_misses or self.reroll_ones) and not (self.at_least or self.at_most):
            raise ValueError("only a roll with at-least or at-most can be rolled again")
        if self.each and not self.then:
            raise ValueError("each needs then: the steps to do for each piece")
        if self.otherwise and not self.condition:
            raise ValueError("else needs an if")
        return self


Steps = Annotated[tuple[Step, ...], _LISTED, _BRIEFLY]


class ModifierRule(Written):
    condition: Expression = Field("", alias="if", title="If", description="It counts only if this is so.")
    add: Expression = Field(description="A number, which may be negative.")
    to: Id | None = Field(None, description="Sums it in modifiers.NAME, and not in modifiers.")


class ActionRule(Written):
    """Something that a piece does: when its player says so or, with `when`, by itself."""

    title: Name = Field("", description="On its button.")
    text: Words = Field("", description="The rule in your own words, for the rule reference.")
    says: Cell = Field("", description="The deed, as in {actor} fires at {target}.")
    key: str = Field("", max_length=1, description="The letter that starts it.")
    able: Expression = Field("", alias="for", title="For", description="Which pieces have it.")
    when: Ids = Field((), max_length=MOST, description="Makes it automatic: turn-ends, PHASE-begins, hurt.")
    cost: int = Field(1, ge=0, le=20, description="How many of the piece's actions it uses.")
    ends_go: bool = Field(False, description="It uses all that the piece has left, too.")
    target: Literal["enemy", "visible-enemy", "friend", "marker", "point"] | None = None
    weapon: Expression = Field("", description="Which of its weapons it may be done with.")
    quiet: bool = Field(False, description="A hidden piece stays hidden when it does this to an enemy.")
    ask: dict[Id, Name] = Field(default_factory=dict, max_length=12, description="Questions of yes or no.")
    require: dict[Expression, Words] = Field(
        default_factory=dict, max_length=MOST, description="What must be so, and what to say if it is not."
    )
    modifiers: dict[Name, ModifierRule] = Field(default_factory=dict, max_length=MOST)
    steps: Steps = Field(min_length=1)
    outcomes: dict[Id, Steps] = Field(default_factory=dict, max_length=MOST, description="Named steps of its own.")
    worth: Expression = Field("", description="Added to what the computer makes of it. A kill is worth 10.")


class ResultTable(Record):
    """With `columns`, each row has a cell for each."""

    title: Name = ""
    dice: Cell = "d6"
    columns: tuple[Cell, ...] = Field((), max_length=30, description="Rising numbers, odds such as 3:1, or names.")
    rows: dict[Cell, Cell | tuple[Cell, ...]] = Field(
        min_length=1, max_length=100, description="By 4, 1-3, 7+ or 2 or less. A cell that names an outcome does it."
    )

    def cells(self, row: str) -> tuple[str, ...]:
        given = self.rows[row]
        return (given,) if isinstance(given, str) else given


class Nearby(Record):
    """A count of the pieces about one, which an expression reads as `actor.NAME` or `target.NAME`."""

    of: Literal["enemies", "friends", "pieces"] = Field(title="It counts")
    within: Expression = Field(description="It may read the other piece, as in other.command.")
    where: Expression = Field("", description="Which count, as in other.leader.")
    sum: Expression = Field("", description="What each adds, if not 1.")


DieFaces = Annotated[
    tuple[Annotated[dict[Id, Annotated[int, Field(ge=-99, le=99)]], Field(max_length=6)], ...],
    Field(min_length=2, max_length=20),
]
"""Each face's symbols, with how many of each it shows. `number` is its number."""


class Rulebook(Record):
    """The part of a game file that is enforced."""

    dice: dict[Id, DieFaces] = Field(default_factory=dict, max_length=12, description="Dice with symbols.")
    tables: dict[Id, ResultTable] = Field(default_factory=dict, max_length=MOST)
    nearby: dict[Id, Nearby] = Field(default_factory=dict, max_length=12, description="Auras and support.")
    actions: dict[Id, ActionRule] = Field(default_factory=dict, max_length=MOST)
    outcomes: dict[Id, Steps] = Field(
        default_factory=dict, max_length=MOST, description="Named steps that any action may do."
    )
