"""A Universal VTT map as a measured table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
import shapely

from umpire.boards.measured.terrain import MOST_SEGMENTS, Feature, Layout
from umpire.boards.plane import distance, tidy
from umpire.engine.errors import BadInput
from umpire.engine.progress import counted
from umpire.engine.state import Point
from umpire.engine.words import plural
from umpire.storage.formats.pictures import embedded
from umpire.storage.formats.problems import bad_file
from umpire.storage.formats.reading import line_naming, read_model
from umpire.storage.formats.yaml_tree import read_tree
from umpire.storage.imports.universal_vtt import Line, MapFile

LONGEST_SIDE = 2000
UNCLOSED = 0.02
"""An outline that stops this many squares short of its start was meant to close."""
DOOR_SLACK = 0.15
"""A door that stops this many squares short of a wall was meant to meet it."""


@dataclass(frozen=True, slots=True)
class Imported:
    """The table holds its picture in base64."""

    table: Layout
    warnings: tuple[str, ...] = ()

    def segments(self, kind: str) -> list[list[float]]:
        return [[*a, *b] for one in self.table.features if one.kind == kind for a, b in pairwise(one.points)]


def table_of(source: MapFile, inches_per_square: float = 1, *, open_doors: bool = False) -> Imported:
    width, height = size = tidy((source.size[0] * inches_per_square, source.size[1] * inches_per_square))
    if not 0 < min(size) <= max(size) <= LONGEST_SIDE:
        raise BadInput(f"the table would be {width:g} × {height:g} inches, and a side must be from 0 to 2,000")

    def laid(line: Sequence[Point]) -> Iterator[Line]:
        scaled = [(x * inches_per_square, y * inches_per_square) for x, y in line]
        return _runs(scaled, size)

    walls = _within_limits(run for line in counted(source.walls, "Laying the walls") for run in laid(_closed(line)))
    portals = [(run, shut) for line, shut in source.portals for run in laid(line)]
    _within_limits(iter([*walls, *(run for run, _ in portals)]))
    legs = [leg for wall in walls for leg in pairwise(wall)]
    tree = shapely.STRtree(np.asarray(shapely.linestrings(legs)) if legs else [])
    doors = [
        Feature(kind="door", points=_hung(run, tree, DOOR_SLACK * inches_per_square), shut=shut and not open_doors)
        for run, shut in counted(portals, "Hanging the doors")
    ]
    width_of_wall, checked = _thickness(size), counted(walls, "Checking the walls")
    features = (*(Feature(kind="wall", points=tuple(wall), width=width_of_wall) for wall in checked), *doors)
    picture = source.picture.text if source.picture else ""
    table = Layout(width=width, height=height, ground="floor", features=features, picture=picture)
    return Imported(table, (*source.warnings, *_remarks(source, walls, doors)))


def read_table(path: Path) -> Layout:
    """A table that `import-map` wrote, with its picture inside it."""
    table = read_model(path, Layout)
    try:
        return embedded(table, path.parent)
    except BadInput as error:
        raise bad_file(path, str(error), line_naming(read_tree(path), str(error))) from None


def _remarks(source: MapFile, walls: list[Line], doors: list[Feature]) -> Iterator[str]:
    left, top, (right, bottom) = -UNCLOSED, -UNCLOSED, (side + UNCLOSED for side in source.size)
    lines = (*source.walls, *(line for line, _ in source.portals))
    if any(not (left <= x <= right and top <= y <= bottom) for line in lines for x, y in line):
        yield "Walls and doors that lie outside the picture were cut off at its edge."
    if not walls:
        yield "This map has no walls. Draw them over its picture in the scenario editor."
    if shut := sum(door.shut for door in doors):
        yield f"{plural(shut, 'door')} shut: a shut door blocks sight and movement until the umpire opens it."


def _thickness(size: Point) -> float | None:
    """On a small map the usual wall would hide the furniture."""
    return 0.1 if max(size) < 20 else None


def _within_limits(runs: Iterator[Line]) -> list[Line]:
    kept, segments = [], 0
    for run in runs:
        kept.append(run)
        if (segments := segments + len(run) - 1) > MOST_SEGMENTS:
            raise BadInput(f"the map has more than the limit of {MOST_SEGMENTS:,} wall segments")
    return kept


def _closed(line: Line) -> Line:
    return [*line[:-1], line[0]] if len(line) > 3 and distance(line[0], line[-1]) <= UNCLOSED else line


def _runs(line: Line, size: Point) -> Iterator[Line]:
    """The parts of a line that are on the table, its edges included, without segments of no length."""
    run: Line = []
    for leg in pairwise(line):
        if (part := _clipped(*leg, size)) is None:
            continue
        if run and run[-1] != part[0]:
            yield run
            run = []
        run += part[bool(run) :]
    if run:
        yield run


def _clipped(a: Point, b: Point, size: Point) -> Line | None:
    enters, leaves = 0.0, 1.0
    for start, end, side in zip(tidy(a), tidy(b), size, strict=True):
        if start != end:
            first, last = sorted((-start / (end - start), (side - start) / (end - start)))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not 0 <= start <= side:
            return None
    (ax, ay), (bx, by) = tidy(a), tidy(b)
    ends = [tidy((ax + (bx - ax) * share, ay + (by - ay) * share)) for share in (enters, leaves)]
    return ends if enters < leaves and ends[0] != ends[1] else None


def _hung(door: Line, walls: shapely.STRtree, slack: float) -> tuple[Point, ...]:
    """Each end is brought to the wall that it nearly meets, so that no line of sight slips past."""
    ends = []
    for end in door:
        near = walls.query_nearest(shapely.Point(end), max_distance=slack)
        reach = shapely.shortest_line(walls.geometries[near[0]], shapely.Point(end)) if len(near) else None
        ends.append(tidy(reach.coords[0]) if reach else end)
    return tuple(ends if distance(ends[0], ends[-1]) > distance(door[0], door[-1]) / 2 else door)
