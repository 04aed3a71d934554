"""Flat-topped hexes named by column and row. A1 is north-west, and columns B, D, F... sit half a hex south.

Lines are worked out on a lattice where every centre and corner is a pair of whole numbers, so they are exact.
"""

import math
import re
from functools import lru_cache

from umpire.boards.plane import distance, tidy
from umpire.engine.state import Point

Hex = str
"""A name such as `C6`. The empty name is anywhere north or west of A1."""

ACROSS = 2.0
"""The drawn width of a hex across its flats."""

MOST_COLUMNS, MOST_ROWS = 78, 99
DIRECTIONS = (0, 60, 120, 180, 240, 300)

_Node = tuple[int, int]
_STEPS = dict(zip(DIRECTIONS, ((0, -2), (3, -1), (3, 1), (0, 2), (-3, 1), (-3, -1)), strict=True))
_CORNERS = ((1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1))
_WIDE, _TALL = ACROSS / math.sqrt(12), ACROSS / 2
_NAME = re.compile(r"\d*([A-Z]{1,2})0?([1-9]\d?)")
_kept = lru_cache(maxsize=65536)


def named(column: int, row: int) -> Hex:
    """Columns and rows count from 0. After Z come AA, AB and so on."""
    if column < 0 or not 0 <= row < MOST_ROWS:
        return ""
    return f"{chr(64 + column // 26) if column > 25 else ''}{chr(65 + column % 26)}{row + 1}"


@_kept
def position(name: Hex) -> tuple[int, int]:
    """Column and row, of a name in any letter case and with or without its map's number."""
    match = _NAME.fullmatch(name.strip().upper())
    if not match:
        raise ValueError(f"{name!r} is not a hex: give a column and a row, such as C6")
    *first, last = (ord(letter) - 64 for letter in match[1])
    return 26 * sum(first) + last - 1, int(match[2]) - 1


def read_hex(name: str) -> Hex:
    return named(*position(name))


@lru_cache(maxsize=1024)
def read_hexes(text: str) -> tuple[Hex, ...]:
    """`C2-D3, F5`: single hexes, and blocks given by their opposite corners."""
    found: list[Hex] = []
    for part in re.sub(r"\s*[-–]\s*", "-", text).replace(",", " ").replace(";", " ").split():
        first, dash, last = part.partition("-")
        columns, rows = (sorted(pair) for pair in zip(position(first), position(last if dash else first), strict=True))
        found += [named(c, r) for c in range(columns[0], columns[1] + 1) for r in range(rows[0], rows[1] + 1)]
    return tuple(dict.fromkeys(found))


def _node(name: Hex) -> _Node:
    column, row = position(name)
    return 3 * column, 2 * row + column % 2


def _hex_at(x: int, y: int) -> Hex:
    return named(x // 3, (y - x // 3 % 2) // 2)


def _drawn(x: int, y: int) -> Point:
    return tidy(((x + 2) * _WIDE, (y + 1) * _TALL))


@_kept
def centre(name: Hex) -> Point:
    return _drawn(*_node(name))


@_kept
def corners(name: Hex) -> tuple[Point, ...]:
    x, y = _node(name)
    return tuple(_drawn(x + dx, y + dy) for dx, dy in _CORNERS)


def extent(columns: int, rows: int) -> Point:
    """The drawn width and height of a map."""
    return tidy(((3 * columns + 1) * _WIDE, (2 * rows + (columns > 1)) * _TALL))


def nearest(point: Point, columns: int, rows: int) -> Hex:
    """The hex of a map that holds a point, or that is closest to it."""

    def near(index: float, count: int) -> range:
        middle = min(max(round(index), 0), count - 1)
        return range(max(middle - 1, 0), min(middle + 2, count))

    across, down = near((point[0] / _WIDE - 2) / 3, columns), near((point[1] / _TALL - 1) / 2, rows)
    return min((named(c, r) for c in across for r in down), key=lambda name: distance(centre(name), point))


@_kept
def step(name: Hex, direction: int) -> Hex:
    """The next hex on one of the six `DIRECTIONS`."""
    (x, y), (dx, dy) = _node(name), _STEPS[direction % 360]
    return _hex_at(x + dx, y + dy)


@_kept
def apart(a: Hex, b: Hex) -> int:
    (ax, ay), (bx, by) = _node(a), _node(b)
    columns = abs(ax - bx) // 3
    return columns + max(0, (abs(ay - by) - columns) // 2)


@_kept
def heading(a: Hex, b: Hex) -> float:
    """The bearing from one centre to another, exact at multiples of 30 degrees."""
    (ax, ay), (bx, by) = _node(a), _node(b)
    return round(math.degrees(math.atan2((bx - ax) * _WIDE, (ay - by) * _TALL)), 6) % 360


def corner_facing(degrees: float) -> int:
    """The bearing of the nearest corner."""
    return int(degrees % 360 // 60) * 60 + 30


def hexside(a: Hex, b: Hex) -> tuple[Point, Point]:
    """The ends of the side that two neighbours share."""
    first, second = (_drawn(*node) for node in _shared(a, b))
    return first, second


def _shared(a: Hex, b: Hex) -> list[_Node]:
    ours, theirs = ({(x + dx, y + dy) for dx, dy in _CORNERS} for x, y in (_node(a), _node(b)))
    return sorted(ours & theirs)


def _turn(a: _Node, b: _Node, c: _Node) -> int:
    """Positive when `c` is on one side of the line through `a` and `b`, negative on the other, and 0 on it."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


@_kept
def between(a: Hex, b: Hex) -> tuple[tuple[Hex, ...], ...]:
    """What a line between two centres passes, in order: a hex that it crosses, or the two whose side it runs along.

    The ends are left out, and so is a hex that it touches only at a corner.
    """
    (ax, ay), (bx, by) = _node(a), _node(b)
    return tuple(tuple(_hex_at(ax + x, ay + y) for x, y in nodes) for nodes in _passed((bx - ax, by - ay)))


@_kept
def _passed(end: _Node) -> list[list[_Node]]:
    def along(node: _Node) -> int:
        return node[0] * end[0] + 3 * node[1] * end[1]

    found: dict[tuple[int, _Node | None], list[_Node]] = {}
    for x in range(min(0, end[0]) - 3, max(0, end[0]) + 4, 3):
        # Where the line enters and leaves this column.
        ys = [(x + dx) * end[1] // end[0] for dx in (-2, 2)] if end[0] else [0, end[1]]
        for y in range(max(min(ys), min(0, end[1])) - 1, min(max(ys) + 1, max(0, end[1])) + 2):
            if (x // 3 + y) % 2 or not 0 < along((x, y)) < along(end):
                continue
            sides = [_turn((0, 0), end, (x + dx, y + dy)) for dx, dy in _CORNERS]
            if min(sides) < 0 < max(sides):
                found[along((x, y)), (x, y)] = [(x, y)]
            elif sides.count(0) == 2:
                found.setdefault((along((x, y)), None), []).append((x, y))
    return [found[key] for key in sorted(found, key=lambda key: key[0])]


@_kept
def touches(a: Hex, b: Hex, side: tuple[Hex, Hex]) -> bool:
    """Whether the line between two centres crosses, runs along or touches an end of a hexside."""
    start, end, (p, q) = _node(a), _node(b), _shared(*side)
    if _turn(start, end, p) == _turn(start, end, q) == 0:
        return min(start, end) < p < max(start, end)
    return _turn(start, end, p) * _turn(start, end, q) <= 0 and _turn(p, q, start) * _turn(p, q, end) <= 0
