"""Small pieces of English that every system's sentences need."""

import re
from collections.abc import Iterable
from functools import lru_cache

MOST_CHOICES = 40
_COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def inches(length: float) -> str:
    """Write every length with this: the console finds the mark to show centimetres."""
    return f"{round(length, 1):g}″"


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def plural(number: float, noun: str, many: str = "") -> str:
    return f"{number:g} {noun if number == 1 else many or noun + 's'}"


def listed(names: Iterable[str]) -> str:
    """`A, B and C`."""
    *most, last = [*names] or ["nobody"]
    return f"{', '.join(most)} and {last}" if most else last


def compass(bearing: float) -> str:
    return _COMPASS[round(bearing / 45) % 8]


def titled(id: str) -> str:
    """A letter at the end tells one from another, as in `Entrance F`."""
    words = id.replace("-", " ").replace("_", " ").capitalize()
    return words[:-1] + words[-1].upper() if words[-2:-1] == " " else words


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names within alone."""
    return text[:1].upper() + text[1:]


@lru_cache(4096)
def folded(name: str) -> str:
    """`Hydra Agent`, `hydra_agent` and `HYDRA-AGENT` are one name."""
    return re.sub(r"[\s_]+", "-", name.strip().casefold())


def suggestion(name: str, known: Iterable[str]) -> str:
    """The name that was meant or, if that is in doubt, the choices. A wrong guess would be taken, and change a rule."""
    from umpire.engine.spelling import meant  # The start page comes up sooner without it.

    if guess := meant(name, known := list(known)):
        return f"did you mean {guess!r}?"
    owner = name[: name.rfind(".") + 1]
    choices = [one for one in known if one.startswith(owner)] or known
    return f"the choices are {', '.join(choices[:MOST_CHOICES])}{' and more' * bool(choices[MOST_CHOICES:])}"


def floor_name(level: int) -> str:
    return f"floor {level}" if level else "the ground floor"
