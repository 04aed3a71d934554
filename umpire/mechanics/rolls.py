"""Rolls that decide between several: a pick at random, and a roll-off between the sides."""

from collections.abc import Sequence
from typing import TypeVar

from umpire.engine.dice import D6, d, total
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


async def roll_off(
    c: Context, name: str, title: str, rule: str, need: str = "", sides: Sequence[str] = ()
) -> dict[str, int]:
    """A die for each side, in its own colour. `title` may name the `{side}`."""
    rolls = {}
    for side in sides or c.state.sides:
        called = title.format(side=c.state.side_name(side))
        rolls[side] = await c.roll(name, D6.coloured(side), total(need), by=side, title=called, rule=rule)
    return rolls
