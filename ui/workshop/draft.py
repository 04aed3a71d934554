"""A game while it is being changed. Its file only ever takes a sound game: a text with faults waits as a draft."""

import textwrap
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ui.workshop.spots import Route, Spot
from umpire.engine.errors import BadInput
from umpire.engine.rules import System
from umpire.storage import folders
from umpire.storage.catalogue.games import installed_system
from umpire.storage.formats.problems import BadFile, Problem
from umpire.storage.formats.reading import with_place
from umpire.storage.formats.rewriting import data_in, rewritten
from umpire.storage.formats.text import read_text, write_atomically

MOST_UNDOING, LONGEST = 200, 200


@dataclass(frozen=True, slots=True)
class Fault:
    route: Route
    cause: str
    line: int | None


class GameDraft:
    """`system` is the game as it last was sound. `data` is None while the text is not YAML that forms could show."""

    def __init__(self, path: Path) -> None:
        self.path, self._aside = path, folders.home() / "drafts" / f"{path.parent.name}.game"
        self.root = Spot("", None, lambda: self.data, self._changed)
        self.on_change: Callable[[], object] = lambda: None
        self.system: System | None = None
        self.faults: list[Fault] = []
        self._undoing: list[str] = []
        self._redoing: list[str] = []
        self._typing: object = None
        self._text = self._on_disk = read_text(path)
        self._stale = False
        self._take(self._on_disk)
        self._check()
        with suppress(OSError, BadInput):
            if self._aside.stat().st_mtime_ns >= path.stat().st_mtime_ns:
                self.retype(read_text(self._aside))
                self._typing = None
                self._check()

    @property
    def text(self) -> str:
        if self._stale:
            self._text, self._stale = rewritten(self._text, self.data or {}), False
        return self._text

    @property
    def typed_in(self) -> Route:
        """Where the last change was made, if it was typed in a form."""
        return self._typing.route if isinstance(self._typing, Spot) else ()

    @property
    def can_undo(self) -> bool:
        return bool(self._undoing)

    @property
    def can_redo(self) -> bool:
        return bool(self._redoing)

    def retype(self, text: str) -> None:
        self._begin(self)
        self._take(text)
        self.on_change()

    def undo(self) -> None:
        self._step(self._undoing, self._redoing)

    def redo(self) -> None:
        self._step(self._redoing, self._undoing)

    def follow_file(self) -> bool:
        """Takes in what another program has written to the file, as a change that can be undone."""
        with suppress(BadInput):
            if (text := read_text(self.path)) != self._on_disk:
                self._begin(None)
                self._on_disk = text
                self._take(text)
                return True
        return False

    def settle(self) -> None:
        """Checks it, and stores it. What another program has written meanwhile is never written over."""
        self.follow_file()
        self._check()
        if self.faults and self.text != self._on_disk:
            write_atomically(self._aside, self.text)
            return
        if self.text != self._on_disk:
            write_atomically(self.path, self.text)
            self._on_disk = self.text
        with suppress(OSError):
            self._aside.unlink()

    def _check(self) -> None:
        try:
            self.system, self.faults = installed_system(self.text, self.path), []
        except BadFile as error:
            self.faults = [self._fault(one) for one in error.problems]

    def _fault(self, problem: Problem) -> Fault:
        cause = textwrap.shorten(problem.message.removeprefix(with_place(problem.place, "")), LONGEST, placeholder=" …")
        return Fault(self.root.following(problem.place).route, cause, problem.line)

    def _take(self, text: str) -> None:
        self._text, self._stale = text, False
        self.data: dict[str, Any] | None = None
        with suppress(BadFile):
            self.data = data if isinstance(data := data_in(text), dict) else None

    def _changed(self, data: Any, typing: Spot | None) -> None:
        if list(data.items()) != list((self.data or {}).items()):
            self._begin(typing)
            self.data, self._stale = data, True
            self.on_change()

    def _begin(self, typing: object) -> None:
        """All that is typed in one box is undone at once."""
        if typing is None or typing is not self._typing:
            self._undoing = [*self._undoing[1 - MOST_UNDOING :], self.text]
        self._typing, self._redoing = typing, []

    def _step(self, source: list[str], other: list[str]) -> None:
        if source:
            other.append(self.text)
            self._typing = None
            self._take(source.pop())
            self.on_change()
