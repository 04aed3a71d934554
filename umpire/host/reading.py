"""A game with nothing on it that makes a change. It is all that a window, a page or a report is given."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

from umpire.debrief.debrief import Debrief, debrief_of
from umpire.engine.game import Game
from umpire.engine.history.line import History, Step
from umpire.engine.rules import Command, System, Unfinished
from umpire.engine.rules.driver import Waiting
from umpire.engine.state import Entity, State
from umpire.storage.games.database import GameFile


class ReadOnlyHistory(Protocol):
    @property
    def head(self) -> int: ...

    @property
    def line(self) -> Sequence[Step]: ...

    @property
    def present(self) -> Step: ...

    @property
    def next_id(self) -> int: ...

    @property
    def ahead(self) -> Step | None: ...

    def left_behind(self, last: Step) -> list[Step]: ...

    def state_at(self, number: int) -> State: ...

    def changes_of(self, number: int) -> Mapping[str, Entity | None]: ...


class ReadOnlyGame:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.system = game.system
        self.history: ReadOnlyHistory = game.history
        self.view, self.log, self.preview, self.recalled = game.view, game.log, game.preview, game.answers.recalled
        self.to_undo, self.to_redo, self.coming_roll = game.to_undo, game.to_redo, game.coming_roll
        self.ahead = game.ahead

    @classmethod
    def of_steps(cls, system: System, line: list[Step]) -> "ReadOnlyGame":
        return cls(Game(system, History(system, line, len(line), line[-1].id + 1)))

    def debrief(self, audience: str) -> Debrief:
        return debrief_of(self.system, self.history, self.state, audience)

    @property
    def identity(self) -> str:
        return self._game.identity

    @property
    def state(self) -> State:
        return self._game.state

    @property
    def waiting(self) -> Waiting | None:
        return self._game.waiting

    @property
    def stale(self) -> Command | None:
        return self._game.stale

    @property
    def restorable(self) -> Unfinished | None:
        return self._game.restorable

    @property
    def path(self) -> Path | None:
        return self._game.store.path if isinstance(self._game.store, GameFile) else None
