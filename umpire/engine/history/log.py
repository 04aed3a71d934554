"""The log as one audience reads it, with that audience's own step numbers."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence

from umpire.engine.history.line import Step
from umpire.engine.rules import Aside, Line, reaches
from umpire.engine.state import UMPIRE
from umpire.engine.views.view import Entry


class Journal:
    """Grows and shrinks with the game, so that a click late in a long game costs no more than an early one."""

    def __init__(self, audience: str) -> None:
        self._audience = audience
        self._entries: list[Entry] = []
        # For each step read: its id, then how many entries, told steps and asides there were after it.
        self._marks: list[tuple[int, int, int, int]] = []

    def read(
        self, line: Sequence[Step], upto: int, asides: Sequence[Aside], *, present: bool, last: int | None
    ) -> list[Entry]:
        """The `last` entries (all, with None) up to step number `upto`. Only the `present` has the newest asides."""
        self._catch_up(line, upto, asides)
        _, end, _, asides_read = self._marks[upto - 1]
        entries = self._entries[0 if last is None else max(0, end - last) : end]
        if present:
            start = asides_read if last is None or self._audience != UMPIRE else max(asides_read, len(asides) - last)
            entries += self._told((aside.line for aside in asides[start:]), 0)
        return entries if last is None else entries[len(entries) - min(last, len(entries)) :]

    def _catch_up(self, line: Sequence[Step], upto: int, asides: Sequence[Aside]) -> None:
        marks = self._marks
        while marks and (len(marks) > len(line) or marks[-1][0] != line[len(marks) - 1].id):
            marks.pop()
        _, end, told, asides_read = marks[-1] if marks else (0, 0, 0, 0)
        del self._entries[end:]
        for step in line[len(marks) : upto]:
            earlier = bisect_right(asides, step.id, key=lambda aside: aside.before)
            self._entries += self._told((aside.line for aside in asides[asides_read:earlier]), 0)
            entries = list(self._told(step.account.lines, told + 1))
            told += bool(entries) or self._audience == UMPIRE
            asides_read = earlier
            self._entries += entries
            marks.append((step.id, len(self._entries), told, asides_read))

    def _told(self, lines: Iterable[Line], step: int) -> Iterator[Entry]:
        for one in lines:
            if self._audience == UMPIRE:
                yield Entry(step, one.turn, one.phase, one.text, one.rule, one.why, one.rolls, one.to, one.otherwise)
            elif reaches(one.to, self._audience):
                yield Entry(step, one.turn, one.phase, one.text, one.rule, one.why, one.rolls)
            elif one.otherwise:
                yield Entry(step, one.turn, one.phase, one.otherwise)
