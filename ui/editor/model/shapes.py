"""Drawing and reshaping the features of a measured table. Doors and windows go wherever their wall goes."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import pairwise

import shapely

from umpire.boards.measured.board import shape_of
from umpire.boards.measured.parts import OPENING_SLACK
from umpire.boards.measured.terrain import OPENINGS, WALLED, Feature
from umpire.boards.plane import distance, from_segment, length, tidy
from umpire.engine.state import Point

Leg = tuple[Point, Point]

STEP = 0.25
"""Points fall on a grid of this many inches."""
NATURAL = ("woods", "brush", "hill", "water", "marsh", "rock", "rubble", "light")
"""Dragged out, these are rounded, and other areas are square."""


def stepped(point: Point) -> Point:
    return round(point[0] / STEP) * STEP, round(point[1] / STEP) * STEP


def legs(feature: Feature) -> list[Leg]:
    outline = feature.outline
    return list(pairwise((*outline, outline[0]) if feature.is_area else outline))


def is_wall(feature: Feature) -> bool:
    """Whether a door or a window would open it."""
    return feature.kind in WALLED or not (feature.is_area or feature.kind in (*OPENINGS, "road"))


def middle(points: Sequence[Point]) -> Point:
    (left, top), _, (right, bottom), _ = box(points)
    return (left + right) / 2, (top + bottom) / 2


def box(points: Sequence[Point]) -> tuple[Point, ...]:
    xs, ys = zip(*points, strict=True)
    return (min(xs), min(ys)), (max(xs), min(ys)), (max(xs), max(ys)), (min(xs), max(ys))


def is_oblong(feature: Feature) -> bool:
    if not feature.is_area or len(feature.outline) != 4:
        return False
    a, b, c, d = feature.outline
    return distance(middle((a, c)), middle((b, d))) < 0.02 and abs(distance(a, c) - distance(b, d)) < 0.02


def frame(feature: Feature) -> tuple[Point, ...]:
    """The four corners by which an area is stretched."""
    return feature.outline if is_oblong(feature) else box(feature.outline)


def extent(feature: Feature) -> tuple[float, ...]:
    """An area's two sides, or a line's length."""
    a, b, c, _ = frame(feature)
    return (distance(a, b), distance(b, c)) if feature.is_area else (length(feature.points),)


def blob(start: Point, end: Point) -> tuple[Point, ...]:
    """A rounded, slightly uneven outline that fills a rectangle."""
    (x, y), chance = middle((start, end)), random.Random(str(start))
    across, down = abs(end[0] - start[0]) / 2, abs(end[1] - start[1]) / 2
    turns = [(math.tau * n / 12, 1 if n % 3 == 0 else chance.uniform(0.92, 1.12)) for n in range(12)]
    return tuple((round(x + across * r * math.cos(a), 2), round(y + down * r * math.sin(a), 2)) for a, r in turns)


def on_floor(features: Sequence[Feature], new: Feature, level: int | None) -> Feature:
    """What is drawn in a tall building belongs to the floor that is shown. Stairs and ground windows are on all."""
    if level is None or new.kind in (*WALLED, "zone", "stairs") or (new.kind in OPENINGS and not level):
        return new
    tall = (shapely.Polygon(one.outline) for one in features if one.kind in WALLED and one.levels > max(level, 1))
    centre = shapely.Point(middle(new.outline))
    return new.but(level=level) if any(house.distance(centre) <= OPENING_SLACK for house in tall) else new


def feature_at(features: Sequence[Feature], point: Point, reach: float, level: int | None = None) -> int | None:
    """On this level: a door before its wall, a wall before the floor, and the smaller area before the larger."""

    def hits() -> Iterator[tuple[int, float, int]]:
        for index, one in enumerate(features):
            if None not in (level, drawn_on := shape_of(one).level) and level != drawn_on:
                continue
            if not one.is_area:
                if (gap := min(from_segment(point, *leg) for leg in legs(one))) <= reach + one.wide / 2:
                    yield 0 if one.kind in OPENINGS else 1 if is_wall(one) else 2, gap if is_wall(one) else 50, -index
            elif (area := shapely.Polygon(one.outline)).distance(shapely.Point(point)) <= reach:
                yield 2 + (one.kind == "zone"), area.area, -index

    return -min(found)[2] if (found := list(hits())) else None


def corner_near(features: Sequence[Feature], point: Point, reach: float) -> Point | None:
    """The end or corner of a wall, so that the next one can meet it with no gap."""
    corners = (corner for one in features if is_wall(one) or one.kind in OPENINGS for corner in one.outline)
    nearest = min(corners, key=lambda corner: distance(corner, point), default=None)
    return nearest if nearest and distance(nearest, point) <= reach else None


def wall_near(features: Sequence[Feature], point: Point, reach: float) -> Leg | None:
    walls = (leg for one in features if is_wall(one) for leg in legs(one) if leg[0] != leg[1])
    nearest = min(walls, key=lambda leg: from_segment(point, *leg), default=None)
    return nearest if nearest and from_segment(point, *nearest) <= reach else None


def along(wall: Leg, point: Point) -> float:
    """How many inches down a wall the nearest point to another is."""
    (ax, ay), (bx, by) = wall
    gone = ((point[0] - ax) * (bx - ax) + (point[1] - ay) * (by - ay)) / distance(*wall)
    return min(max(gone, 0), distance(*wall))


def set_in(wall: Leg, at: float, wide: float) -> Leg:
    """An opening with its middle `at` inches down a wall, or as near as will fit. Its west or north end is first."""
    ((ax, ay), (bx, by)), whole = wall, distance(*wall)
    wide = min(wide, whole)
    start = min(max(at - wide / 2, 0), whole - wide)
    first, last = (tidy((ax + (bx - ax) * n / whole, ay + (by - ay) * n / whole)) for n in (start, start + wide))
    return min(first, last), max(first, last)


def openings_in(features: Sequence[Feature], wall: Feature) -> dict[int, int]:
    """The doors and windows in a wall or a building: the index of each, and of the leg that it lies on."""
    sides = list(enumerate(legs(wall))) if is_wall(wall) else []
    return {
        index: number
        for index, one in enumerate(features)
        if one.kind in OPENINGS
        for number, leg in sides
        if leg[0] != leg[1] and all(from_segment(end, *leg) <= OPENING_SLACK for end in one.points)
    }


def reshaped(features: Sequence[Feature], index: int, outline: Sequence[Point]) -> dict[int, Feature]:
    """A feature with its corners moved, and whatever goes with it, each by its index."""
    old, points = features[index], tuple(map(tidy, outline))
    upright = old.is_area and len(points) == 4 and set(points) == set(box(points)) and points[0][1] == points[1][1]
    new = old.but(points=points[::2] if upright else points)
    changes = {index: new}
    for at, number in openings_in(features, old).items():
        opening, was, now = features[at], legs(old)[number], legs(new)[number]
        if now[0] != now[1]:
            share = along(was, middle(opening.points)) / distance(*was)
            changes[at] = opening.but(points=set_in(now, share * distance(*now), length(opening.points)))
    return changes


def shifted(points: Sequence[Point], by: Point) -> list[Point]:
    return [(x + by[0], y + by[1]) for x, y in points]


def turned(points: Sequence[Point], degrees: float) -> list[Point]:
    """Clockwise about their middle."""
    (cx, cy), cos, sin = middle(points), math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(cx + (x - cx) * cos - (y - cy) * sin, cy + (x - cx) * sin + (y - cy) * cos) for x, y in points]


def stretched(feature: Feature, corner: int, to: Point) -> list[Point]:
    """One corner of its frame is pulled to a point, and the opposite one stays."""
    corners = frame(feature)
    ox, oy = corners[corner - 2]
    (ux, uy), (vx, vy) = ((x - ox, y - oy) for x, y in (corners[corner - 1], corners[corner - 3]))

    def shares(point: Point) -> Point:
        x, y, whole = point[0] - ox, point[1] - oy, ux * vy - uy * vx
        return (x * vy - y * vx) / whole, (ux * y - uy * x) / whole

    wide, deep = shares(to)
    parts = ((u * wide, v * deep) for u, v in map(shares, feature.outline))
    return [(ox + ux * u + vx * v, oy + uy * u + vy * v) for u, v in parts]


def without(features: Sequence[Feature], index: int) -> list[Feature]:
    """Its doors and windows go too, unless they are also in another wall."""
    rest = [one for at, one in enumerate(features) if at != index]
    its_own = [rest[at] for at in openings_in(rest, features[index])]
    orphans = [one for one in its_own if not any(openings_in([one], wall) for wall in rest)]
    return [one for one in rest if one not in orphans]
