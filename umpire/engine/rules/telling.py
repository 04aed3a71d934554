"""What a system gives a convention: a primer for strangers, and what the debrief needs to tell a game's story."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from umpire.engine.dice import Die, Shown
from umpire.engine.state import Entity, State

E = TypeVar("E", bound=Entity)


@dataclass(frozen=True, slots=True)
class Life(Generic[E]):
    """Each version of one entity since play began. `gone` is the turn in which it was removed, if it was."""

    versions: tuple[E, ...]
    gone: int | None = None

    @property
    def last(self) -> E:
        return self.versions[-1]


@dataclass(frozen=True, slots=True)
class Past:
    """The whole truth of a finished game."""

    end: State
    lives: Mapping[str, Life[Any]]

    def of(self, kind: type[E]) -> list[Life[E]]:
        return [life for life in self.lives.values() if isinstance(life.last, kind)]


@dataclass(frozen=True, slots=True)
class Notable:
    """A line of the log that may be a turning point: one under this `rule` that has these `words`.

    `weight` sets it against the others. A loss weighs between 1 and 3, the more the smaller its side.
    """

    title: str
    rule: str
    words: str = ""
    weight: float = 3
    once: bool = False
    """Only the first is news."""


@dataclass(frozen=True, slots=True)
class Lesson:
    """A card of How to play. It says what a player does at the table. Each of its `dice` is lit or dim."""

    title: str
    text: str
    dice: tuple[tuple[Shown, bool], ...] = ()


def pictured(die: Die, *values: int, lit: Callable[[int], bool] = lambda value: True) -> tuple[tuple[Shown, bool], ...]:
    """A numbered die, fallen in each of these ways."""
    return tuple((die.showing(die.faces[value - 1]), lit(value)) for value in values)


@dataclass(frozen=True, slots=True)
class Telling:
    primer: Callable[[State], Sequence[Lesson]] = lambda state: ()
    """At most six lessons, from what everyone knows. With none, the system's `how_to_play` is shown."""
    health: Callable[[State, Any], int] = lambda state, fighter: int(not fighter.lost)
    """What a fighter has left to lose, which is 0 only for a casualty."""
    took_part: Callable[[Any], bool] = lambda fighter: True
    """False for a spare that the options left out of this game."""
    harm: tuple[str, str] = ("wound", "wounds")
    """One point of health, and several."""
    felled: str = "put {} out of action"
    luck: tuple[str, ...] = ()
    """The rolls, by name, in which a success is good for the side that rolls."""
    success: tuple[str, str] = ("success", "successes")
    notable: Sequence[Notable] = ()
    secrets: Callable[[Past], Iterable[str]] = lambda past: ()
    """What was hidden, a sentence each. Everyone reads them, so leave out what a campaign has yet to use."""
    score: Callable[[State], str] = lambda state: ""
    """How the sides stand, in a sentence, where losses alone do not say."""
    revived: Callable[[State, Any], Entity] = lambda state, fighter: fighter
    """Fits a fighter, as it was when it came into play, to the present state, so that it can be brought back."""
