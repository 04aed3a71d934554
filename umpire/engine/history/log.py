"""The log as one audience reads it, with that audience's own step numbers."""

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
        # For each step read: the step, where its entries end, and how many steps its audience had been told of.
        self._read: list[tuple[Step, int, int]] = []

    def read(
        self, line: Sequence[Step], upto: int, asides: Sequence[Aside], *, present: bool, last: int | None
    ) -> list[Entry]:
        """The `last` entries (all, with None) up to step number `upto`. Only the `present` has the newest asides."""
        self._catch_up(line, upto)
        newest, end = line[upto - 1].origin, self._read[upto - 1][1]
        mine = [one for one in asides if one.reader in ("", self._audience) and (present or one.before <= newest)]
        start = 0 if last is None else max(0, end - last)
        found = self._entries[start:end]
        for index in reversed(range(upto)):
            step, end, _ = self._read[index]
            if not mine or end < start:
                break
            while mine and mine[-1].before > step.origin:
                found[end - start : end - start] = self._told([mine.pop().line], 0)
        return found if last is None else found[max(0, len(found) - last) :]

    def _catch_up(self, line: Sequence[Step], upto: int) -> None:
        read, entries = self._read, self._entries
        while read and (len(read) > len(line) or read[-1][0] is not line[len(read) - 1]):
            read.pop()
        end, told = read[-1][1:] if read else (0, 0)
        del entries[end:]
        for step in line[len(read) : upto]:
            entries += (new := list(self._told(step.account.lines, told + 1)))
            told += bool(new) or self._audience == UMPIRE
            read.append((step, len(entries), told))

    def _told(self, lines: Iterable[Line], step: int) -> Iterator[Entry]:
        for one in lines:
            if self._audience == UMPIRE:
                yield Entry(step, one.turn, one.phase, one.text, one.rule, one.why, one.rolls, one.to, one.otherwise)
            elif reaches(one.to, self._audience):
                yield Entry(step, one.turn, one.phase, one.text, one.rule, one.why, one.rolls)
            elif one.otherwise:
                yield Entry(step, one.turn, one.phase, one.otherwise)
