"""Upper floors: which there are at a point, and the stairs between them."""

from typing import NamedTuple

from umpire.boards.measured.ground import Ground, ground
from umpire.boards.measured.parts import Part
from umpire.boards.measured.terrain import WALLED
from umpire.engine.state import Point, State, remembered

STOREY = 3
"""Inches from one floor to the next."""


class Place(NamedTuple):
    at: Point
    level: int = 0


def house_at(table: Ground, point: Point) -> Part | None:
    """The tallest building that covers a point."""
    houses = (part for part in table.areas_at(point) if part.kind in WALLED)
    return max(houses, key=lambda part: part.feature.levels, default=None)


def floors_at(state: State, point: Point) -> int:
    house = house_at(ground(state), point)
    return house.feature.levels if house else 1


def on_a_floor(state: State, point: Point, level: int) -> Place:
    """On that floor if there is one here, and otherwise on the highest that there is."""
    return Place(point, min(level, floors_at(state, point) - 1) if level > 0 else 0)


def middle_of(part: Part) -> Point:
    inside = part.shape.point_on_surface()
    return round(inside.x, 2), round(inside.y, 2)


@remembered(24)
def flights(table: Ground) -> list[Part]:
    """The stairs on one level that are inside a building with an upper floor."""
    houses = ((part, house_at(table, middle_of(part))) for part in table.parts if part.kind == "stairs")
    return [part for part, house in houses if house and house.feature.levels > 1]
