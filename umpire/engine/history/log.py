"""The log as one audience reads it, with that audience's own step numbers."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from umpire.engine.history.line import Step
from umpire.engine.rules import Aside, Line, reaches
from umpire.engine.state import UMPIRE
from umpire.engine.views.view import Entry


class Journal:
    """Grows and shrinks with the game, so that a click late in a long game costs no more than an early one."""

    def __init__(self, audience: str) -> None:
        self._audience = audience
        # For each step read: the step, its entries, and how many steps this audience had been told of by then.
        self._read: list[tuple[Step, list[Entry], int]] = []

    def read(
        self, line: Sequence[Step], upto: int, asides: Sequence[Aside], *, present: bool, last: int | None
    ) -> list[Entry]:
        """The `last` entries (all, with None) up to step number `upto`. Only the `present` has the newest asides."""
        self._catch_up(line, upto)
        newest = line[upto - 1].origin
        mine = [one for one in asides if one.reader in ("", self._audience) and (present or one.before <= newest)]
        return list(islice(self._backwards(upto, mine), last))[::-1]

    def _backwards(self, upto: int, asides: list[Aside]) -> Iterator[Entry]:
        for index in reversed(range(upto)):
            step, entries, _ = self._read[index]
            while asides and asides[-1].before > step.origin:
                yield from self._told([asides.pop().line], 0)
            yield from reversed(entries)

    def _catch_up(self, line: Sequence[Step], upto: int) -> None:
        read = self._read
        while read and (len(read) > len(line) or read[-1][0] is not line[len(read) - 1]):
            read.pop()
        for step in line[len(read) : upto]:
            told = read[-1][2] if read else 0
            entries = list(self._told(step.account.lines, told + 1))
            read.append((step, entries, told + (bool(entries) or self._audience == UMPIRE)))

    def _told(self, lines: Iterable[Line], step: int) -> Iterator[Entry]:
        for one in lines:
            if self._audience == UMPIRE:
                yield Entry(step, one.turn, one.phase, one.text, one.rule, one.why, one.rolls, one.to, one.otherwise)
            elif reaches(one.to, self._audience):
                yield Entry(step, one.turn, one.phase, one.text, one.rule, one.why, one.rolls)
            elif one.otherwise:
                yield Entry(step, one.turn, one.phase, one.otherwise)
