"""Odds that follow the ticks of a question, such as who joins a fire group."""

from collections.abc import Callable
from dataclasses import replace

from umpire.engine.errors import BadInput
from umpire.engine.fields import PickMany
from umpire.engine.rules import System
from umpire.engine.rules.driver import Outcome, Waiting
from umpire.engine.views.building import workings
from umpire.engine.views.view import Prompt


def is_weighed(prompt: Prompt) -> bool:
    return isinstance(prompt.field, PickMany) and bool(prompt.workings.odds)


def weighed(
    system: System, prompt: Prompt, ticked: list[str], audience: str, dry_run: Callable[[list[str]], Outcome | None]
) -> Prompt:
    """The prompt with the odds of these ticks, or with none if they make no attack. Nothing later is shown."""
    try:
        prompt.field.check(ticked)
        outcome = dry_run(ticked)
    except BadInput:
        outcome = None
    was = prompt.workings
    found = workings(system, outcome.run, audience) if isinstance(outcome, Waiting) else None
    if found is None or [one.title for one in found.odds] != [one.title for one in was.odds]:
        return replace(prompt, default=ticked, workings=replace(was, odds=(), rows=()))
    return replace(prompt, default=ticked, workings=replace(was, odds=found.odds, rows=found.rows))


def only_repeats(shown: Prompt, following: Prompt | None) -> bool:
    """Whether the next sheet only asks for the same odds to be confirmed again."""
    if following is None or following.name != "declare" or following.by != shown.by:
        return False
    return is_weighed(shown) and following.workings.odds == shown.workings.odds
