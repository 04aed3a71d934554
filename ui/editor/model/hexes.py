"""Painting the features of a hex map."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

from umpire.boards.hexes.grid import DIRECTIONS, Hex, apart, centre, named, nearest, position, read_hexes, step
from umpire.boards.hexes.terrain import BUILDINGS, SURFACES, HexFeature, HexLayout
from umpire.boards.plane import distance
from umpire.engine.errors import BadInput
from umpire.engine.state import Point

Hexside = tuple[Hex, Hex]


def written(hexes: Iterable[Hex]) -> str:
    """As a person would list them: `C2-D3, F5`."""
    columns_of = defaultdict(list)
    places = sorted(set(map(position, hexes)))
    for (column, _), run in groupby(enumerate(places), lambda pair: (pair[1][0], pair[1][1] - pair[0])):
        rows = [row for _, (_, row) in run]
        columns_of[rows[0], rows[-1]].append(column)
    blocks = []
    for (top, bottom), columns in columns_of.items():
        for _, beside in groupby(enumerate(columns), lambda pair: pair[1] - pair[0]):
            across = [column for _, column in beside]
            blocks.append(((across[0], top), (across[-1], bottom)))
    return ", ".join("-".join(dict.fromkeys((named(*first), named(*last)))) for first, last in sorted(blocks))


def hex_at(layout: HexLayout, point: Point) -> Hex:
    return nearest(point, layout.columns, layout.rows)


def hexside_at(layout: HexLayout, point: Point) -> Hexside | None:
    here = hex_at(layout, point)
    there = min((step(here, way) for way in DIRECTIONS), key=lambda one: distance(centre(one), point) if one else 1e9)
    return (min(here, there), max(here, there)) if layout.holds(there) else None


def feature_at(layout: HexLayout, point: Point) -> int | None:
    """A wall if the point is on one, or else the smallest thing in the hex."""
    here, side = hex_at(layout, point), hexside_at(layout, point)
    on_side = side and distance(centre(here), point) > 0.75
    found = [
        (one.kind != "wall", one.kind == "zone", len(one.cells), -index)
        for index, one in enumerate(layout.features)
        if (on_side and side in one.hexsides if one.kind == "wall" else here in one.cells)
    ]
    return -min(found)[3] if found else None


def painted(features: Sequence[HexFeature], stroke: HexFeature, first: Hex) -> list[HexFeature]:
    """A stroke that starts in a building enlarges it, and any other makes a new one. The result comes last."""
    cells = set(stroke.cells)
    alike = [one for one in features if _brush_of(one) == _brush_of(stroke)]
    joined = next((one for one in alike if first in one.cells), None)
    if joined is None and stroke.kind not in BUILDINGS:
        touching = (one for one in alike if not one.name and any(apart(a, b) <= 1 for a in one.cells for b in cells))
        joined = next(touching, None)
    rest = [kept for one in features if one is not joined for kept in _less(one, cells if _covers(stroke, one) else ())]
    if stroke.kind == "clear":
        return rest
    return [*rest, joined.but(hexes=written([*joined.cells, *cells])) if joined else stroke]


def _brush_of(feature: HexFeature) -> tuple[object, ...]:
    return feature.kind, feature.counts_as, feature.level, feature.side


def _covers(new: HexFeature, old: HexFeature) -> bool:
    return old.kind in SURFACES if new.kind in SURFACES else (old.kind, old.side) == (new.kind, new.side)


def erased(features: Sequence[HexFeature], hexes: Collection[Hex]) -> list[HexFeature]:
    return [kept for one in features for kept in _less(one, hexes)]


def _less(feature: HexFeature, hexes: Collection[Hex]) -> Iterator[HexFeature]:
    cells, beside = ([one for one in read_hexes(text) if one not in hexes] for text in (feature.hexes, feature.beside))
    if len(cells) + len(beside) == len(feature.cells) + len(read_hexes(feature.beside)):
        yield feature
    elif cells and (feature.kind != "wall" or any(apart(a, b) == 1 for a in cells for b in beside)):
        yield feature.but(hexes=written(cells), beside=written(beside))


def walled(features: Sequence[HexFeature], sides: Sequence[Hexside]) -> list[HexFeature]:
    """Builds walls on these hexsides or, if the first has one, takes them down."""
    standing = {side for one in features if one.kind == "wall" for side in one.hexsides}
    if sides[0] not in standing:
        return [*features, *_walls([side for side in sides if side not in standing], "")]
    kept = []
    for one in features:
        left = [side for side in one.hexsides if side not in sides]
        kept += [one] if one.kind != "wall" or left == one.hexsides else _walls(left, one.name)
    return kept


def _walls(sides: Sequence[Hexside], name: str) -> list[HexFeature]:
    runs = groupby(sorted(sides), lambda side: side[0])
    return [HexFeature(kind="wall", hexes=a, beside=written(b for _, b in run), name=name) for a, run in runs]


def moved(layout: HexLayout, feature: HexFeature, start: Hex, end: Hex) -> HexFeature:
    (ax, ay), (bx, by) = centre(start), centre(end)

    def shifted(text: str) -> str:
        goals = [(x + bx - ax, y + by - ay) for x, y in map(centre, read_hexes(text))]
        if any(distance(centre(hex_at(layout, goal)), goal) > 0.1 for goal in goals):
            raise BadInput("That would be off the map.")
        return written(hex_at(layout, goal) for goal in goals)

    return feature.but(hexes=shifted(feature.hexes), beside=shifted(feature.beside))


def cropped(layout: HexLayout, columns: int, rows: int) -> HexLayout:
    lost = {named(c, r) for c in range(layout.columns) for r in range(layout.rows) if c >= columns or r >= rows}
    return layout.but(columns=columns, rows=rows, features=erased(layout.features, lost))
