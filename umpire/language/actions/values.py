"""Expressions as a game file has them: `4+` and `6"` are numbers, and words may have a `{value}` in them."""

import re
from functools import lru_cache

from umpire.engine.errors import BadInput
from umpire.engine.fields import Flag, read_number
from umpire.engine.words import folded, plural, titled
from umpire.mechanics.expressions import LARGEST, Lookup, Value, evaluate

ROLES = ("actor", "target", "weapon")
"""In braces, each of these gives a name."""
BRACES = re.compile(r"\{([^{}]*)\}")
_DICE = re.compile(r"\s*[0-9]*[dD][0-9%]")
_NOTHING = ("", "-", "–", "—")


@lru_cache(4096)
def as_number(text: str) -> float | None:
    """None if it is not simply a number."""
    try:
        return max(-LARGEST, min(read_number(text.replace("–", "-")), LARGEST))
    except BadInput:
        return None


@lru_cache(4096)
def statistic(text: str) -> Value:
    """What a statistic means to an expression. A dash is 0, and yes is 1."""
    if text.strip() in _NOTHING:
        return 0
    if (number := as_number(text)) is not None:
        return number
    try:
        return int(Flag().check(text))
    except BadInput:
        return text.casefold() if _DICE.match(text) else folded(text)


def value_of(text: str, lookup: Lookup) -> Value:
    number = as_number(text)
    return evaluate(text, lookup) if number is None else number


def number_of(text: str, lookup: Lookup, otherwise: float = 0) -> float:
    value = value_of(text, lookup) if text else otherwise
    if isinstance(value, str):
        raise BadInput(f"“{text}” is {value!r}, where a number is needed")
    return float(value)


def holds(condition: str, lookup: Lookup) -> bool:
    """No condition always holds."""
    return not condition or bool(value_of(condition, lookup))


def in_words(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return titled(value) if isinstance(value, str) else f"{round(value, 1) + 0:g}"


def filled(words: str, lookup: Lookup) -> str:
    def value(found: re.Match[str]) -> str:
        inside = found[1].strip()
        return str(lookup(inside.lower())) if inside.lower() in ROLES else in_words(value_of(inside, lookup))

    return BRACES.sub(value, words)


def singular(name: str) -> str:
    """Tracks are named in the plural."""
    one = f"{name[:-3]}y" if name.endswith("ies") else name if name.endswith("ss") else name.removesuffix("s")
    return {"men": "man", "lives": "life"}.get(name, one)


def counted(number: float, track: str) -> str:
    name = track.replace("-", " ")
    return plural(number, singular(name), name)
