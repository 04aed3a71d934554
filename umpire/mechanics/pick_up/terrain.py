"""Terrain for a table or a hex map. Each piece has a twin across the middle, so neither side has the better ground."""

import random
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, cycle, islice
from typing import Literal

import shapely

from umpire.boards.hexes import terrain as hexes
from umpire.boards.hexes.grid import Hex, apart, centre, named
from umpire.boards.measured.terrain import FORMS, WALLED, Feature, Kind
from umpire.boards.plane import ahead, bearing
from umpire.engine.state import Point
from umpire.engine.words import compass

TRIES = 80
LANE = 2
"""The inches left between two pieces."""
RAGGED = ("woods", "brush", "rock", "rubble", "marsh")
DOOR = 2


@dataclass(frozen=True, slots=True)
class Scenery:
    """A kind of piece, and the least and most inches across it. A line's are its length."""

    kind: Kind
    name: str
    least: int
    most: int
    material: Literal["wood", "stone"] | None = None
    doors: bool = False


@dataclass(frozen=True, slots=True)
class HexScenery:
    kind: hexes.Kind
    name: str
    most: int
    """Hexes."""


def scattered(
    size: Point, box: Sequence[Scenery], pieces: int, seed: int, clear: Iterable[Sequence[Point]] = ()
) -> list[Feature]:
    """Up to `pieces` of them, on half inches so that they can be laid with a tape. None touches a `clear` area."""
    rng, (width, height) = random.Random(seed), size
    table, spared = shapely.box(1, 1, width - 1, height - 1), shapely.union_all([shapely.Polygon(one) for one in clear])
    laid: list[shapely.Geometry] = []
    features: list[Feature] = []
    for scenery in islice(cycle(rng.sample(box, len(box))), pieces + len(box)):
        for _ in range(TRIES if len(laid) + 2 <= pieces else 0):
            points = _outline(scenery, (rng.uniform(0, width), rng.uniform(0, height)), rng)
            twins = points, [(width - x, height - y) for x, y in points]
            shapes = [shapely.MultiPoint(one).convex_hull for one in twins]
            fits = all(table.contains(one) and not one.intersects(spared) for one in shapes)
            if fits and all(shapes[0].distance(other) >= LANE for other in (shapes[1], *laid)):
                laid += shapes
                for outline, shape in zip(twins, shapes, strict=True):
                    where = bearing((width / 2, height / 2), (shape.centroid.x, shape.centroid.y))
                    features += _piece(scenery, outline, _name(scenery.name, where, [one.name for one in features]))
                break
    return features


def _outline(scenery: Scenery, middle: Point, rng: random.Random) -> list[Point]:
    across, down = (rng.randint(scenery.least, scenery.most) for _ in range(2))
    x, y = (round(one * 2) / 2 for one in middle)
    if FORMS[scenery.kind].width:
        return [(x, y), (x + across, y) if rng.random() < 0.7 else (x, y + across)]
    if scenery.kind not in RAGGED:
        return [(x, y), (x + across, y), (x + across, y + down), (x, y + down)]
    spokes = (ahead((0, 0), heading + rng.uniform(-10, 10), rng.uniform(0.48, 0.6)) for heading in range(0, 360, 45))
    return [(x + round(east * across * 2) / 2, y + round(south * down * 2) / 2) for east, south in spokes]


def _piece(scenery: Scenery, outline: Sequence[Point], name: str) -> Iterator[Feature]:
    yield Feature(kind=scenery.kind, name=name, points=tuple(dict.fromkeys(outline)), material=scenery.material)
    if scenery.doors and scenery.kind in WALLED:
        middle = (outline[0][0] + outline[2][0]) / 2
        for _, y in (outline[0], outline[2]):
            yield Feature(kind="door", points=((middle - DOOR / 2, y), (middle + DOOR / 2, y)))


def _name(noun: str, where: float, taken: Collection[str]) -> str:
    plain = f"{compass(where).capitalize()} {noun}"
    return next(name for number in count(1) if (name := plain + f" {number}" * (number > 1)) not in taken)


def clumped(
    columns: int, rows: int, box: Sequence[HexScenery], pieces: int, seed: int, margin: int
) -> list[hexes.HexFeature]:
    """Up to `pieces` clumps with a hex between them, outside the `margin` columns at each end.

    With an even number of columns, a map turned half round falls on its own hexes.
    """
    rng = random.Random(seed)
    twin = {
        named(column, row): named(columns - 1 - column, rows - 1 - row)
        for column in range(margin, columns - margin)
        for row in range(rows)
    }
    (west, north), (east, south) = centre(named(0, 0)), centre(named(columns - 1, rows - 1))
    free = [one for one in twin if apart(one, twin[one]) > 1]
    features: list[hexes.HexFeature] = []
    for scenery in islice(cycle(rng.sample(box, len(box))), pieces // 2):
        if not free:
            break
        clump: list[Hex] = [rng.choice(free)]
        for _ in range(rng.randrange(scenery.most)):
            beside = (one for one in free if one not in clump and any(apart(one, own) == 1 for own in clump))
            if room := [one for one in beside if all(apart(one, twin[own]) > 1 for own in clump)]:
                clump.append(rng.choice(room))
        for cells in (clump, [twin[one] for one in clump]):
            where = bearing(((west + east) / 2, (north + south) / 2), centre(cells[0]))
            name = _name(scenery.name, where, [one.name for one in features])
            features.append(hexes.HexFeature(kind=scenery.kind, hexes=", ".join(cells), name=name))
            free = [one for one in free if all(apart(one, cell) > 1 for cell in cells)]
    return features
