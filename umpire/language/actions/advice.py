"""What to do about a name that an action reads and does not have."""

import re
from collections.abc import Collection, Iterator, Sequence

from umpire.engine.errors import BadInput
from umpire.language.actions.rolling import ONES, TOP
from umpire.language.actions.schema import Step

_UNKNOWN = re.compile(r"there is no name '([^']+)'")
SHARED = "A count of a side or of the game is a track with `of: side` or `of: game`"


def names_given(steps: Sequence[Step]) -> Iterator[str]:
    for step in steps:
        yield from filter(None, (step.roll, step.table, *step.let))
        yield from names_given((*step.then, *step.otherwise))


def advised(error: BadInput, expression: str, known: Collection[str], given: Collection[str]) -> BadInput:
    """With a better hint than a likeness of spelling, if there is one. `given` are all that the steps name."""
    if (found := _UNKNOWN.match(str(error))) and (advice := _advice(found[1], expression, known, given)):
        return BadInput(f"{found[0]}; {advice}")
    return error


def _advice(name: str, expression: str, known: Collection[str], given: Collection[str]) -> str | None:
    stem, dot, part = name.partition(".")
    if stem in given and stem not in known:
        return f"the step that gives {stem!r} must come before this, so move it up"
    if dot and f"{stem}.{TOP}" in known and not any(one.startswith(name[: len(stem) + 3]) for one in known):
        return f"{stem}.{TOP} counts the dice that show their highest face, and {stem}.{ONES} the 1s"
    if stem in ("side", "game"):
        return f"write {'actor.' * (stem == 'side')}{part or 'NAME'}. {SHARED}"
    if f"actor.{name}" in known:
        return f"say whose it is: actor.{name} or target.{name}"
    if not dot and re.search(rf"\.(side|profile|terrain) *[!=]?= *{re.escape(name)}", expression.lower()):
        return f"put it in quotes: '{name}'"
    return None
