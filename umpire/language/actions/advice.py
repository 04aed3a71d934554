"""What to do about a name that an action reads and does not have."""

import re
from collections.abc import Collection, Iterator, Sequence

from umpire.engine.errors import BadInput
from umpire.engine.words import folded
from umpire.language.actions.rolling import ONES, TOP
from umpire.language.actions.schema import Step

_PAST = {"shot": "shoot", "fired": "shoot", "fought": "fight", "ran": "run"}
_UNKNOWN = re.compile(r"there is no name '([^']+)'")
_UNQUOTED = re.compile(r"\.(?:side|profile|terrain) *[!=]?= *((?:(?!(?:and|or|if|else)\b)[a-z][\w-]*(?![\w.]) *){2,})")
SHARED = "A count of a side or of the game is a track with `of: side` or `of: game`"


def names_given(steps: Sequence[Step]) -> Iterator[str]:
    for step in steps:
        yield from filter(None, (step.roll, step.table, *step.let))
        yield from names_given((*step.then, *step.otherwise))


def advised(error: BadInput, expression: str, known: Collection[str], given: Collection[str]) -> BadInput:
    """With a better hint than a likeness of spelling, if there is one. `given` are all that the steps name."""
    if (found := _UNKNOWN.match(str(error))) and (advice := _advice(found[1], expression, known, given)):
        return BadInput(f"{found[0]}; {advice}")
    if "cannot be read" in str(error) and (found := _UNQUOTED.search(expression.lower())):
        return BadInput(f"“{expression}” cannot be read; put the name in quotes: '{folded(found[1])}'")
    return error


def _advice(name: str, expression: str, known: Collection[str], given: Collection[str]) -> str | None:
    stem, dot, part = name.partition(".")
    if stem in given and stem not in known:
        return f"the step that gives {stem!r} must come before this, so move it up"
    if dot and f"{stem}.{TOP}" in known and not any(one.startswith(name[: len(stem) + 3]) for one in known):
        return f"{stem}.{TOP} counts the dice that show their highest face, and {stem}.{ONES} the 1s"
    for at in (one.start() for one in re.finditer("-", name)):
        if name[:at] in known and name[at + 1 :] in known:
            return f"to take one from the other, put spaces round the sign: {name[:at]} - {name[at + 1 :]}"
    deed = part.removeprefix("has-")
    for done in (f"{stem}.did.{verb}" for verb in (deed[:-1], deed[:-2], deed[:-3], _PAST.get(deed))):
        if done in known and (deed.endswith("ed") or deed in _PAST):
            return f"did you mean {done!r}?"
    if stem in ("side", "game"):
        return f"write {'actor.' * (stem == 'side')}{part or 'NAME'}. {SHARED}"
    if f"actor.{name}" in known:
        return f"say whose it is: actor.{name} or target.{name}"
    if not dot and re.search(rf"\.(side|profile|terrain) *[!=]?= *{re.escape(name)}", expression.lower()):
        return f"put it in quotes: '{name}'"
    return None
