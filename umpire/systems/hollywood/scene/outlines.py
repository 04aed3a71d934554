"""Each kind of vehicle from above, facing north: the hull first, then details. A footprint runs from -1 to 1."""

from functools import cache

from umpire.boards.plane import around
from umpire.engine.state import Point

Polygon = tuple[Point, ...]


def _box(left: float, top: float, right: float, bottom: float) -> Polygon:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _mirrored(*right: Point) -> Polygon:
    """A shape from its right half, front to back."""
    return (*right, *((-x, y) for x, y in reversed(right)))


def _pair(left: float, top: float, right: float, bottom: float) -> tuple[Polygon, Polygon]:
    return _box(left, top, right, bottom), _box(-right, top, -left, bottom)


def _round(y: float, radius: float) -> Polygon:
    """Round on a footprint twice as long as it is wide."""
    return tuple((across, y + along / 2) for across, along in around((0, 0), radius, 12))


SHAPES: dict[str, tuple[Polygon, ...]] = {
    "bike": (
        _mirrored((0.14, -1), (0.2, -0.5), (0.42, -0.2), (0.42, 0.5), (0.16, 0.6), (0.14, 1)),
        _box(-0.7, -0.52, 0.7, -0.4),
        _box(-0.24, 0, 0.24, 0.5),
    ),
    "saloon": (
        _mirrored((0.4, -1), (0.85, -0.88), (0.95, -0.5), (0.85, -0.3), (0.85, 0.4), (1, 0.6), (0.9, 0.92), (0.5, 1)),
        _mirrored((0.3, -0.92), (0.55, -0.38)),
        _box(-0.72, -0.34, 0.72, -0.26),
        _box(-0.65, -0.12, 0.65, 0.14),
        _box(-0.65, 0.34, 0.65, 0.64),
    ),
    "jeep": (
        _mirrored((0.9, -1), (0.9, -0.9), (0.7, -0.9), (0.95, -0.4), (0.95, 0.86), (0.35, 0.86), (0.35, 1)),
        _box(-0.55, -0.86, 0.55, -0.36),
        _box(-0.88, -0.32, 0.88, -0.24),
        *_pair(0.12, -0.08, 0.72, 0.2),
        _box(-0.7, 0.44, 0.7, 0.74),
    ),
    "armoured-car": (
        _mirrored((0.45, -1), (0.8, -0.7), (0.8, 0.7), (0.45, 1)),
        *(wheel for y in (-0.72, -0.34, 0.1, 0.48) for wheel in _pair(0.76, y, 1, y + 0.26)),
        _mirrored((0.25, -0.34), (0.55, -0.05), (0.4, 0.26)),
        _box(-0.05, -0.8, 0.05, -0.34),
    ),
    "light-tank": (
        _box(-0.95, -0.9, 0.95, 0.95),
        *_pair(0.64, -1, 1, 1),
        _mirrored((0.3, -0.35), (0.52, -0.15), (0.52, 0.15), (0.3, 0.3)),
        _box(-0.18, -0.85, -0.08, -0.35),
        _box(-0.45, 0.52, 0.45, 0.82),
    ),
    "tank": (
        _mirrored((0.6, -0.95), (0.95, -0.75), (0.95, 0.95)),
        *_pair(0.7, -0.9, 1, 1),
        _round(0, 0.62),
        _box(-0.3, 0.28, 0.3, 0.5),
        _box(-0.07, -1.25, 0.07, -0.28),
    ),
}


@cache
def outline(kind: str, width: float, length: float) -> tuple[Polygon, ...]:
    return tuple(tuple((round(x * width / 2, 3), round(y * length / 2, 3)) for x, y in shape) for shape in SHAPES[kind])
