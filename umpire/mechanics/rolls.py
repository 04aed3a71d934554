"""Picking one of several by the dice."""

from collections.abc import Sequence
from typing import TypeVar

from umpire.engine.dice import d, total
from umpire.engine.rules import Context
from umpire.engine.words import titled

T = TypeVar("T")


async def at_random(c: Context, among: Sequence[T], title: str, rule: str = "", by: str | None = None) -> T:
    """The prompt says what each face means, so side `by` must know all of them. A single one needs no roll."""
    if len(among) == 1:
        return among[0]
    names = (getattr(one, "name", None) or titled(str(one)) for one in among)
    faces = total(", ".join(f"{face}: {name}" for face, name in enumerate(names, 1)))
    return among[await c.roll("which", d(len(among)), faces, by=by, title=title, rule=rule) - 1]
