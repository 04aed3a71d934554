"""Modifiers as a rulebook prints them: a table of named rows, which gives both the sum and its explanation."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from umpire.engine.rules import Fact
from umpire.engine.words import signed

Case = TypeVar("Case")


class Modifier(NamedTuple):
    """A row that applies. One that `halves` does so to the sum of those above it, rounding up."""

    name: str
    value: int
    rule: str
    note: str = ""
    halves: bool = False


@dataclass(frozen=True)
class Row(Generic[Case]):
    """One line of a table. Its name, value and note may each be read from the case."""

    name: str | Callable[[Case], str]
    add: int | Callable[[Case], int] = 0
    when: Callable[[Case], object] = lambda case: True
    rule: str = ""
    note: str | Callable[[Case], str] = ""
    halves: bool = False


class Modifiers(Generic[Case]):
    """`Case` is a plain record of what has been found out: who fires, how far, in what cover.

    `rule` is that of each row that names none.
    """

    def __init__(self, rule: str, *rows: Row[Case]) -> None:
        self.rule = rule
        self.rows = rows

    def of(self, case: Case) -> list[Modifier]:
        """The rows that apply, in the table's order."""
        return [self._applied(row, case) for row in self.rows if row.when(case)]

    def _applied(self, row: Row[Case], case: Case) -> Modifier:
        name = row.name(case) if callable(row.name) else row.name
        value = row.add(case) if callable(row.add) else row.add
        note = row.note(case) if callable(row.note) else row.note
        return Modifier(name, value, row.rule or self.rule, note, row.halves)


def summed(modifiers: Iterable[Modifier]) -> int:
    total = 0
    for modifier in modifiers:
        total = math.ceil(total / 2) if modifier.halves else total + modifier.value
    return total


def facts(modifiers: Iterable[Modifier]) -> list[Fact]:
    """Those that make a difference, for a card or for Why?."""
    telling = (one for one in modifiers if one.value or one.halves)
    return [Fact(one.name, "halved" if one.halves else signed(one.value), one.note, one.rule) for one in telling]
