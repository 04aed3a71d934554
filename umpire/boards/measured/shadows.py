"""What near walls hide, so that the work of looking round goes by what can be seen and not by all that there is.

The circle about an eye is cut into thin slices. A segment that spans a slice hides all that lies beyond it there.
"""

import math

import numpy as np
from numpy.typing import NDArray

from umpire.boards.measured.rays import Floats, Indices, nearest, runs
from umpire.engine.state import Point

SLICES = 720
IN_A_BLOCK, FIRST_BLOCKS = 16, 24
TOO_NEAR = 0.02
"""A segment that passes this close to the eye is not trusted to hide anything."""


class Blocks:
    """Segments in small groups of neighbours, each inside a circle."""

    def __init__(self, segments: Floats) -> None:
        self._segments = segments
        x, y = (segments[:, 0] + segments[:, 1]).T
        in_a_strip = IN_A_BLOCK * math.ceil(math.sqrt(len(segments) / IN_A_BLOCK))
        order = np.argsort(x)
        order = order[np.lexsort((y[order], np.arange(len(order)) // in_a_strip))]
        self._members = np.pad(order, (0, -len(order) % IN_A_BLOCK), "edge").reshape(-1, IN_A_BLOCK)
        ends = np.ascontiguousarray(segments[self._members].reshape(len(self._members), -1, 2).transpose(2, 0, 1))
        low, high = ends.min(axis=2), ends.max(axis=2)
        self._centres, self._radii = (low + high) / 2, np.hypot(*(high - low)) / 2 + TOO_NEAR

    def look(self, eye: Point, radius: float = math.inf, facing: float = 0, arc: float = 360) -> "Shadows":
        """The nearest blocks come first, and then only those that lie in a slice which is still open."""
        x, y = self._centres[0] - eye[0], self._centres[1] - eye[1]
        away = np.hypot(x, y)
        gaps = away - self._radii
        half = np.where(gaps > 0, np.arcsin(self._radii / np.maximum(away, self._radii)), np.pi) * SLICES / (2 * np.pi)
        first = np.floor(_slice(x, y) - half).astype(int) % SLICES
        last = first + np.minimum(2 * half + 2, SLICES).astype(int)
        shadows, left, some = Shadows(eye, facing, arc), np.flatnonzero(gaps <= radius), FIRST_BLOCKS
        left = left[np.argsort(gaps[left])]
        while len(left):
            opened = np.append(0, np.tile(shadows.depth >= gaps[left[0]], 2).cumsum())
            left = left[opened[last[left]] > opened[first[left]]]
            shadows.add(self._segments[self._members[left[:some]].ravel()])
            left, some = left[some:], 2 * some
        return shadows


class Shadows:
    """`depth` is how far an eye can see in each slice, at the very most. Outside its arc it sees nothing."""

    def __init__(self, eye: Point, facing: float, arc: float) -> None:
        self._eye = eye
        off_axis = abs(((np.arange(SLICES) + 0.5) * 360 / SLICES - facing + 180) % 360 - 180)
        self.depth = np.where(off_axis <= arc / 2 + 360 / SLICES, np.inf, -np.inf)
        self._added: list[tuple[Floats, Indices, Indices, Floats]] = []

    def add(self, segments: Floats) -> None:
        around = segments - self._eye
        x, y = around[..., 0].T, around[..., 1].T
        (a, b), gaps, furthest = _slice(x, y), nearest(around), np.maximum(*np.hypot(x, y))
        turn = (b - a + SLICES / 2) % SLICES - SLICES / 2
        first = np.where(turn > 0, a, b)
        counts = (np.floor(first + abs(turn)) - np.floor(first)).astype(int) + 1
        owner, nth = runs(counts)
        slices = (np.floor(first).astype(int)[owner] + nth) % SLICES
        spanned = (nth > 0) & (nth < counts[owner] - 1) & (gaps[owner] > TOO_NEAR)
        np.minimum.at(self.depth, slices[spanned], furthest[owner[spanned]])
        self._added.append((segments, owner, slices, gaps))

    def unhidden(self) -> Floats:
        """The segments that may be seen."""
        found = [np.empty((0, 2, 2))]
        for segments, owner, slices, gaps in self._added:
            in_the_open = np.bincount(owner[gaps[owner] <= self.depth[slices]], minlength=len(segments)) > 0
            found.append(segments[in_the_open | (gaps <= TOO_NEAR)])
        return np.concatenate(found)

    def spare(self, points: Floats) -> NDArray[np.bool_]:
        """The points that may be seen."""
        x, y = (points - self._eye).T
        return np.hypot(x, y) <= self.depth[np.floor(_slice(x, y)).astype(int) % SLICES]  # type: ignore[no-any-return]


def _slice(x: Floats, y: Floats) -> Floats:
    return np.arctan2(x, -y) * SLICES / (2 * np.pi)  # type: ignore[no-any-return]
