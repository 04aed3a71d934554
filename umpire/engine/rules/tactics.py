"""What a system tells the computer player: what each piece could do next, and what that would be worth."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from umpire.engine.rules.requests import Request
from umpire.engine.state import Entity, State


@dataclass(frozen=True, slots=True)
class Idea:
    """An action, with answers to its choices by name. `worth` compares it with the same actor's other ideas."""

    worth: float
    action: str
    args: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Tactics:
    """Every function is handed the state as one side knows it, and nothing else.

    `actors` lists who might act for a side, most urgent first: pieces, the side itself or the `Clock`. The first with
    an idea worth more than nothing acts, and when nobody has one the side presses its big button. `answers` settles
    choices by name; any other choice, and any for which it gives None, takes its default. `guesses` are the choices
    that are best made at random.
    """

    actors: Callable[[State, str], Iterable[Entity]]
    ideas: Callable[[State, Any], Iterable[Idea]]
    answers: Mapping[str, Callable[[State, Request], Any]] = field(default_factory=dict)
    guesses: frozenset[str] = frozenset()
