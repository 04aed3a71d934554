"""What an action has done so far. Nothing here is kept unless the action finishes."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from umpire.engine.rules.steps import Cue, Fact, Job, Line, Rolled
from umpire.engine.scene import Beat, BeatKind
from umpire.engine.state import EVERYONE, UMPIRE, Entity, Point, State

E = TypeVar("E", bound=Entity)

Audience = str | Iterable[str]
"""`EVERYONE`, `UMPIRE`, a side, or several sides."""


def audiences(to: Audience) -> tuple[str, ...]:
    return (to,) if isinstance(to, str) else tuple(to)


class Draft:
    """The one writer of state, and of the log."""

    def __init__(self, state: State, to: Audience = ()) -> None:
        self.before = self.state = state
        self.changes: dict[str, Entity | None] = {}
        self.lines: list[Line] = []
        self.headlines: list[Line] = []
        self.jobs: list[Job] = []
        self.cues: list[Cue] = []
        self.to = audiences(to)
        self._unlogged: list[tuple[Rolled, bool]] = []

    def put(self, entity: E) -> E:
        self.changes[entity.id] = entity
        self.state = self.state.after({entity.id: entity})
        return entity

    def change(self, entity: E, **fields: Any) -> E:
        """Changes the entity as it stands now, however old the copy that names it."""
        now = self.now(entity)
        if all(now.__dict__.get(name, self) == value for name, value in fields.items()):
            return now
        return self.put(now.but(**fields))

    def remove(self, entity: Entity) -> None:
        self.changes[entity.id] = None
        self.state = self.state.after({entity.id: None})

    def now(self, entity: E) -> E:
        """Re-reads an entity. Do so after an `await`, which may have changed it."""
        return self.state.get(type(entity), entity.id)

    def new_id(self, stem: str) -> str:
        """The first free `stem-N`. Give secret things a stem of their own, or the numbers will count them."""
        number = 1
        while f"{stem}-{number}" in self.state:
            number += 1
        return f"{stem}-{number}"

    def tell(self, to: Audience) -> None:
        """Sets who reads the lines that follow."""
        self.to = audiences(to)

    def log(
        self,
        text: str,
        rule: str = "",
        *,
        to: Audience | None = None,
        why: Sequence[Fact] = (),
        otherwise: str = "",
        dice: bool = True,
    ) -> None:
        """Writes a sentence, which shows the dice rolled since the last one unless `dice` is false.

        Secret rolls are shown only on a line for the umpire alone.
        """
        readers = tuple(one for one in (self.to if to is None else audiences(to)) if one != UMPIRE)
        shown = [roll for roll, secret in self._unlogged if dice and not (secret and readers)]
        self._unlogged = [(roll, secret) for roll, secret in self._unlogged if not dice or (secret and readers)]
        clock = self.state.clock
        self.lines.append(Line(text, readers, otherwise, clock.turn, clock.phase, rule, tuple(why), tuple(shown)))

    def headline(self, text: str, *, to: Audience | None = None, otherwise: str = "", turns_on: str = "") -> None:
        """The result in one whole sentence, to be read aloud: who did what to whom. It is not a line of the log.

        A turning point names the rule that the game `turns_on`, and nothing earlier is read in the same breath.
        """
        readers = audiences(self.to if to is None else to)
        self.headlines.append(Line(text, readers, otherwise, rule=turns_on, after=len(self.lines)))

    def job(
        self, text: str, piece: Entity | None = None, *, to: Audience | None = None, expected: bool = False
    ) -> None:
        """Adds to the list for the real table. Name the `piece` if this says how it moves: "about turn, then 6″"."""
        self.jobs.append(Job(text, audiences(self.to if to is None else to), piece.id if piece else None, expected))

    def cue(
        self,
        kind: BeatKind,
        piece: Entity | None = None,
        target: Entity | None = None,
        *,
        points: Iterable[Point] = (),
        radius: float = 0,
        text: str = "",
        need: str = "",
        to: Audience | None = None,
    ) -> None:
        """Tells screens of a beat that scenes and lines do not show: an attack, a blast, or the way that a move took.

        Cue an attack before it is declared, so that the player screen can call for its dice.
        """
        by, at = (one.id if one else None for one in (piece, target))
        beat = Beat(kind, by, at, tuple(points), radius, text, need=need)
        self.cues.append(Cue(beat, audiences(self.to if to is None else to), len(self.lines) + len(self.headlines)))

    @property
    def unlogged(self) -> list[tuple[Rolled, bool]]:
        """The rolls that no line shows yet, each with whether it is secret."""
        return self._unlogged

    def finish(self, winner: str | None, verdict: str, rule: str = "") -> None:
        """Ends the game. No winner is a draw."""
        self.change(self.state.clock, over=True, winner=winner, verdict=verdict, side=None)
        self.log(verdict, rule, to=EVERYONE, dice=False)
