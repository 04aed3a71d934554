"""Modifiers, each of which knows its rule, so that a total can be explained."""

from collections.abc import Iterable
from typing import NamedTuple

from umpire.engine.steps import Fact
from umpire.engine.words import signed


class Modifier(NamedTuple):
    name: str
    value: int
    rule: str
    note: str = ""


def summed(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)


def facts(modifiers: Iterable[Modifier]) -> list[Fact]:
    """Those that make a difference, for a card or for Why?."""
    return [Fact(one.name, signed(one.value), one.note, one.rule) for one in modifiers if one.value]
