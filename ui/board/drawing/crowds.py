"""Room for pieces that stand close: figures in contact, and counters that share a hex."""

import math
from bisect import bisect
from functools import lru_cache

import numpy as np

from umpire.engine.state import Point

Disc = tuple[float, float, float]
"""A centre and a radius, in pixels."""

ROUNDS, FARTHEST = 8, 0.8
"""A token leaves its place by at most this share of its radius, so it still covers the spot where it stands."""


@lru_cache(8)
def eased(discs: tuple[Disc, ...]) -> dict[int, Point]:
    """New centres, by index, for those that would overlap because they are drawn larger than their bases."""
    if not _may_touch(discs):
        return {}
    given = np.array(discs)
    home, radii = given[:, 0] + 1j * given[:, 1], given[:, 2]
    near = np.abs(home[:, None] - home) < (radii[:, None] + radii) * (1 + FARTHEST)
    one, other = np.nonzero(np.triu(near, 1))
    wanted, shift = radii[one] + radii[other], np.zeros_like(home)
    for _ in range(ROUNDS):
        gap = (home + shift)[one] - (home + shift)[other]
        apart = np.maximum(np.abs(gap), 1e-6)
        lacking = np.maximum(wanted - apart, 0)
        if not (lacking > 0.5).any():
            break
        push = gap / apart * lacking / 2
        np.add.at(shift, one, push)
        np.add.at(shift, other, -push)
        shift *= np.minimum(1, radii * FARTHEST / np.maximum(np.abs(shift), 1e-6))
    moved = np.nonzero(np.abs(shift) > 0.25)[0]
    return {
        int(i): (round(float(at.real), 1), round(float(at.imag), 1))
        for i, at in zip(moved, (home + shift)[moved], strict=True)
    }


def _may_touch(discs: tuple[Disc, ...]) -> bool:
    """Most often none do, and a sweep from west to east says so sooner than a table of every pair."""
    ordered, widest = sorted(discs), max((disc[2] for disc in discs), default=0)
    for index, (x, y, radius) in enumerate(ordered):
        for east, south, other in ordered[index + 1 : bisect(ordered, (x + radius + widest,))]:
            if math.hypot(east - x, south - y) < radius + other:
                return True
    return False


def grid(count: int) -> list[Point]:
    """Places in rows about a middle, one apart."""
    columns = math.ceil(math.sqrt(count))
    rows = math.ceil(count / columns)
    return [
        (column - (min(columns, count - row * columns) - 1) / 2, row - (rows - 1) / 2)
        for row, column in (divmod(index, columns) for index in range(count))
    ]


def pitch_in_hex(places: list[Point], radius: float, *, flat_topped: bool) -> float:
    """The largest that squares at these places can be, and all lie within a hex whose corners are `radius` out."""
    corners = [(abs(x) + 0.5, abs(y) + 0.5) if flat_topped else (abs(y) + 0.5, abs(x) + 0.5) for x, y in places]
    return radius / max(max(x + y / math.sqrt(3), 2 * y / math.sqrt(3)) for x, y in corners)
