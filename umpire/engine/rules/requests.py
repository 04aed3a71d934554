"""The three things that a rule can await: a roll, a choice and a finding."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any

from umpire.engine.dice import Face, Reading
from umpire.engine.fields import Dice, Field

LOT = "lot"
"""The name of a roll that is no secret, but has no real dice: the console always makes it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    """`key` is name, subject and occurrence. `by` is the side that answers, or None for the umpire."""

    key: str
    name: str
    title: str
    field: Field
    text: str = ""
    by: str | None = None
    about: str | None = None
    rule: str = ""
    default: Any = None

    def __await__(self) -> Generator["Request", Any, Any]:
        return (yield self)


@dataclass(frozen=True, slots=True, kw_only=True)
class Roll(Request):
    """A `secret` roll is always the console's. `success` reads whether or how well it came off, if no lit face does."""

    field: Dice
    reading: Reading[Any]
    secret: bool = False
    success: Reading[Any] | None = None

    @property
    def signature(self) -> str:
        return " ".join(
            f"{die.name}:{','.join(face.label for face in die.faces)}" if die.style == "card" else die.name
            for die in self.field.dice
        )

    def faces(self, positions: list[int]) -> list[Face]:
        return [die.faces[position - 1] for die, position in zip(self.field.dice, positions, strict=False)]

    def read(self, value: list[int] | dict[str, int]) -> Any:
        if isinstance(value, dict):
            return self.reading.finish(value["count"])
        return self.reading.read(self.faces(value))


@dataclass(frozen=True, slots=True)
class Interrupt:
    """What a standing order needs to answer a choice that is one of the system's `reactions`.

    `hold` is the answer that lets the chance go. `takes` are those that take it, best first, each with its range.
    One that is `waived_by_rolling` is let go when its side's own dice, which would follow, are typed ahead.
    One that is `waived` has been let go already, by a result that was entered, and stands on the sheet to be changed.
    """

    reaction: str
    hold: Any
    takes: tuple[tuple[Any, float], ...] = ()
    waived_by_rolling: bool = False
    waived: bool = False
    granted_by_rolling: bool = False
    """A real die that is typed in its place takes the choice's default for granted, and is the roll that follows."""
    mover: str = ""
    """Who is moving, where one action moves several figures in turn. A hold for this move then ends with his."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Choice(Request):
    """A `forced` choice takes its default, and nobody is asked."""

    forced: bool = False
    interrupt: Interrupt | None = None
    deliberate: bool = False
    informs: tuple[str, Interrupt] | None = None
    """The side and the chance for whose sake alone it is asked now. If an order answers that, it takes its default."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding(Request):
    """Something measured. `measure` asks the board, and is None when no positions are kept.

    A `fresh` finding then starts from its default, and not from the last answer. `grounds` is a digest of what it
    rests on, such as where a template lies. What a person said about its `converse`, the same pair the other way
    round, counts as a last answer too. A `guess` says where a default comes from that nobody has checked.
    """

    measure: Callable[[], Any] | None
    fresh: bool = False
    grounds: str = ""
    converse: str = ""
    guess: str = ""
