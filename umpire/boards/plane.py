"""Points, bearings and paths on a flat table. Bearings are degrees clockwise from north, and y runs south."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from umpire.engine.state import Point


HAIR = 0.01
"""Lengths this close are equal: nobody measures a hundredth of an inch."""


def distance(a: Point, b: Point) -> float:
    return math.hypot(b[0] - a[0], b[1] - a[1])


def bearing(a: Point, b: Point) -> float:
    return math.degrees(math.atan2(b[0] - a[0], a[1] - b[1])) % 360 % 360  # A hair below 0 first rounds to 360.


def off_axis(facing: float, heading: float) -> float:
    """The angle between two bearings, from 0 to 180."""
    return abs((heading - facing + 180) % 360 - 180)


def in_arc(origin: Point, facing: float, arc: float, point: Point) -> bool:
    """Whether a point lies within an arc centred on a facing, its edges included."""
    return arc >= 360 or point == origin or off_axis(facing, bearing(origin, point)) <= arc / 2 + 1e-6


def ahead(origin: Point, heading: float, length: float) -> Point:
    angle = math.radians(heading)
    return tidy((origin[0] + length * math.sin(angle), origin[1] - length * math.cos(angle)))


def towards(origin: Point, goal: Point, length: float) -> Point:
    return ahead(origin, bearing(origin, goal), length)


def tidy(point: Point) -> Point:
    """Rounded to a thousandth of an inch, so that stored positions are short and the same on every machine."""
    return round(float(point[0]), 3) + 0.0, round(float(point[1]), 3) + 0.0


def length(path: Sequence[Point]) -> float:
    return sum(distance(a, b) for a, b in pairwise(path))


def cut(path: Sequence[Point], most: float) -> list[Point]:
    """The first `most` inches of a path."""
    kept = [path[0]]
    for a, b in pairwise(path):
        if distance(a, b) > most:
            return [*kept, towards(a, b, most)] if most > 0 else kept
        most -= distance(a, b)
        kept.append(b)
    return kept


def along(path: Sequence[Point], spacing: float) -> list[Point]:
    """Points down a path, at most `spacing` apart, with every corner and the end but not the start."""
    points = []
    for a, b in pairwise(path):
        count = max(1, math.ceil(distance(a, b) / spacing))
        points += [
            tidy((a[0] + (b[0] - a[0]) * n / count, a[1] + (b[1] - a[1]) * n / count)) for n in range(1, count + 1)
        ]
    return points


def around(centre: Point, radius: float, count: int = 12, start: float = 0) -> list[Point]:
    return [ahead(centre, start + 360 * n / count, radius) for n in range(count)]


def from_segment(point: Point, a: Point, b: Point) -> float:
    """How far a point is from the nearest part of a segment."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    share = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy) if dx or dy else 0
    share = min(1, max(0, share))
    return distance(point, (a[0] + dx * share, a[1] + dy * share))


def first_within(path: Sequence[Point], centre: Point, radius: float) -> float | None:
    """How far along a path it first comes within `radius` of a point."""
    gone = 0.0
    for a, b in pairwise(path):
        leg = distance(a, b)
        if distance(a, centre) <= radius:
            return gone
        if leg:
            reach = ((centre[0] - a[0]) * (b[0] - a[0]) + (centre[1] - a[1]) * (b[1] - a[1])) / leg
            spare = radius**2 - (distance(a, centre) ** 2 - reach**2)
            if spare >= 0 and 0 <= reach - math.sqrt(spare) <= leg:
                return gone + reach - math.sqrt(spare)
        gone += leg
    return None


def sector(origin: Point, facing: float, arc: float, radius: float) -> tuple[Point, ...]:
    count = max(2, math.ceil(arc / 6))
    return origin, *(ahead(origin, facing - arc / 2 + arc * n / count, radius) for n in range(count + 1))


def wedge(start: Point, heading: float, reach: float, near: float, far: float) -> tuple[Point, ...]:
    """A template or a lane that is `near` wide at its start and `far` wide at its end."""
    end = ahead(start, heading, reach)
    left, right = heading - 90, heading + 90
    return (
        ahead(start, left, near / 2),
        ahead(end, left, far / 2),
        ahead(end, right, far / 2),
        ahead(start, right, near / 2),
    )


def oblong(centre: Point, facing: float, width: float, reach: float) -> tuple[Point, ...]:
    """A vehicle's footprint."""
    return wedge(ahead(centre, facing + 180, reach / 2), facing, reach, width, width)
