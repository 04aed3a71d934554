"""What is kept of an action: its command and answers as evidence, and its results and log lines as the truth."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from umpire.engine.dice import Shown
from umpire.engine.scene import Beat
from umpire.engine.state import EVERYONE, UMPIRE

Source = Literal["console", "person", "given", "board", "assumed", "bot", "orders"]
"""Who answered. `given` came with the command. `assumed` is a forced choice, or a finding that nobody measured.
`orders` are a side's standing orders."""


@dataclass(frozen=True, slots=True)
class Command:
    """`args` answer the action's choices and findings by name, in advance. `waived` are rules allowed anyway.

    One that is `reported` is the umpire's word for what has happened on the real table. The clock catches up with it,
    and a rule that it breaks is pointed out but does not stop it.
    """

    action: str
    actor: str | None = None
    args: Mapping[str, Any] = field(default_factory=dict)
    waived: tuple[str, ...] = ()
    reported: bool = False
    masked: tuple[str, ...] = field(default=(), compare=False)
    """Its player is watching, and must not be able to tell whether anyone is asked about these reactions."""
    unmanned: tuple[str, ...] = field(default=(), compare=False)
    """The sides that the computer plays. They have nobody at the table to speak up."""


@dataclass(frozen=True, slots=True)
class Answer:
    """An answer is reused only for the same `dice` of a roll, and on the same `grounds` of a finding."""

    value: Any
    source: Source = "person"
    dice: str = ""
    grounds: str = field(default="", compare=False)

    @property
    def is_a_typed_roll(self) -> bool:
        """Real dice, or the result that was entered in their place."""
        return self.source == "person" and bool(self.dice or (isinstance(self.value, dict) and "result" in self.value))


@dataclass(frozen=True, slots=True)
class Attempt:
    """An action with its answers so far, by key. `amending` is the number of the step that it would replace."""

    command: Command
    answers: Mapping[str, Answer] = field(default_factory=dict)
    amending: int | None = None

    def answered(self, key: str, answer: Answer) -> "Attempt":
        rest = {other: given for other, given in self.answers.items() if other != key}
        return Attempt(self.command, {**rest, key: answer}, self.amending)


@dataclass(frozen=True, slots=True)
class Fact:
    """A number that a rule used, and why: `Fact("To wound", "5+", "St 2 v Grit 3", "wound-chart")`."""

    name: str
    value: str = ""
    note: str = ""
    rule: str = ""


@dataclass(frozen=True, slots=True)
class Rolled:
    """One roll in the log. `dice` is empty when only a count was typed."""

    title: str
    need: str
    die: str
    dice: tuple[Shown, ...]
    by: str | None = None
    typed: bool = False
    count: int | None = None


@dataclass(frozen=True, slots=True)
class Line:
    """A sentence for the audiences in `to`, and the umpire. The rest read `otherwise`, if there is one."""

    text: str
    to: tuple[str, ...] = ()
    otherwise: str = ""
    turn: int = 0
    phase: str = ""
    rule: str = ""
    why: tuple[Fact, ...] = ()
    rolls: tuple[Rolled, ...] = ()
    broken: bool = False
    """It points out that `rule` has been broken."""
    after: int = field(default=0, compare=False)
    """For a headline, how many lines had been logged before it."""


@dataclass(frozen=True, slots=True)
class Job:
    """Something to do on the real table, for the eyes of those in `to`. It stands for any move of its `piece`.

    One that is `expected` comes whatever the secret is, so anyone may know that there is one.
    """

    text: str
    to: tuple[str, ...] = ()
    piece: str | None = None
    expected: bool = False


@dataclass(frozen=True, slots=True)
class Cue:
    """A beat for the audiences in `to`. It came `after` so many lines and headlines together."""

    beat: Beat
    to: tuple[str, ...] = ()
    after: int = 0


@dataclass(frozen=True, slots=True)
class Gamble:
    """A roll of side `by` against its odds: the `chances` of no success, of one and so on, and how many it `got`.

    It was made `after` so many lines. No audience is given it, since its odds may rest on a secret.
    """

    name: str
    by: str
    chances: tuple[float, ...]
    got: int
    title: str = ""
    about: str | None = None
    after: int = 0

    @property
    def expected(self) -> float:
        return sum(count * chance for count, chance in enumerate(self.chances))

    @property
    def as_good(self) -> float:
        """The chance of doing this well or better."""
        return sum(self.chances[self.got :])

    @property
    def as_bad(self) -> float:
        return sum(self.chances[: self.got + 1])


def reaches(to: tuple[str, ...], audience: str) -> bool:
    return audience == UMPIRE or EVERYONE in to or audience in to


@dataclass(frozen=True, slots=True)
class Account:
    """How a step came about, and what was said of it. A correction holds the old step as it is now `retold`."""

    command: Command
    answers: Mapping[str, Answer]
    lines: tuple[Line, ...]
    headlines: tuple[Line, ...] = ()
    jobs: tuple[Job, ...] = ()
    retold: "Account | None" = None
    cues: tuple[Cue, ...] = ()
    gambles: tuple[Gamble, ...] = ()

    def before_its_last_die(self) -> Attempt | None:
        """A reported step as it stood when its last typed roll was asked for, if it has one."""
        answers = list(self.answers.items())
        typed = [at for at, (_, answer) in enumerate(answers) if answer.is_a_typed_roll]
        return Attempt(self.command, dict(answers[: typed[-1]])) if typed and self.command.reported else None


@dataclass(frozen=True, slots=True)
class Aside:
    """A line outside the tree of steps. It reads before the steps whose `origin` is `before` or later.

    It is true `unless` one step has been done, or only `during` the time that one has. The note of an Amend is for
    one `reader`. It needs the steps with the origins `of`, and gives way to a later note of the first of them.
    """

    before: int
    line: Line
    unless: int | None = None
    during: int | None = None
    reader: str = ""
    of: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Unfinished:
    """An action that waits or was cancelled. Steps with ids from `since` on are later than its last answer.

    One is `begun` once anything has been entered or rolled.
    """

    attempt: Attempt
    since: int
    title: str = ""
    rolls: tuple[Rolled, ...] = ()
    begun: bool = True


@dataclass(frozen=True, slots=True)
class Cancelled:
    """An action that Redo brings back `at` the step with this id. Its `note` is kept for good once Redo cannot."""

    action: Unfinished
    at: int
    note: Aside | None = None
