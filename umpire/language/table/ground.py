"""Range, sight and cover, on a measured table and on a hex map alike, by the game's `terrain`."""

from typing import Any

from umpire.boards.hexes import grid
from umpire.boards.hexes.board import HEXES
from umpire.boards.hexes.grid import Hex
from umpire.boards.hexes.ground import HexGround, hex_ground
from umpire.boards.measured.board import MEASURED
from umpire.boards.measured.ground import ground
from umpire.boards.measured.parts import Part
from umpire.boards.measured.terrain import WALLED
from umpire.boards.plane import distance
from umpire.engine.fields import INCHES, Number
from umpire.engine.rules.system import BoardKind
from umpire.engine.state import Point, State, remembered
from umpire.engine.words import inches, plural
from umpire.language.game_file import GameFile
from umpire.language.parts import Ground
from umpire.language.table.definition import game_of
from umpire.language.table.units import Unit
from umpire.mechanics.measuring import measured
from umpire.mechanics.missions.places import on_hexes

OPEN = Ground()
BEHIND = 1.5
"""How many inches behind a wall a piece has its cover."""


def board_kind(state: State) -> BoardKind:
    return HEXES if on_hexes(state) else MEASURED


def placed(state: State, point: Point) -> dict[str, Any]:
    """The fields that put a piece at a point."""
    return board_kind(state).place(state, point)


def in_units(state: State, span: float) -> str:
    return plural(round(span, 1), "hex", "hexes") if on_hexes(state) else inches(span)


def way_in_words(state: State, start: Point, end: Point) -> str:
    """To follow a verb. A sketch cannot say."""
    return measured(state, lambda: f" {board_kind(state).way(state, start, end)}".rstrip(), "")


def range_field(state: State) -> Number:
    return Number(0, 999, unit="hexes") if on_hexes(state) else INCHES


def span(state: State, a: Point, b: Point) -> float:
    """In hexes or inches."""
    if not on_hexes(state):
        return distance(a, b)
    land = hex_ground(state)
    return grid.apart(hex_at(land, a), hex_at(land, b))


def apart(state: State, one: Unit, other: Unit, start: Point | None = None) -> float:
    """In hexes, or in inches between their bases. `start` is where the first would stand."""
    gap = span(state, start or one.point, other.point)
    return gap if on_hexes(state) else max(0, round(gap - (one.base + other.base) / 2, 2))


def kinds_at(state: State, point: Point) -> list[str]:
    if on_hexes(state):
        land = hex_ground(state)
        return kinds_in(land, hex_at(land, point))
    return [kind_of(part) for part in ground(state).areas_at(point)]


def rules_at(state: State, point: Point) -> list[Ground]:
    terrain = game_of(state).terrain
    return [terrain[kind] for kind in kinds_at(state, point) if kind in terrain]


def clear_between(state: State, a: Point, b: Point) -> bool:
    """Sight goes into terrain that blocks it and out of it, but not through."""
    kinds = blocking(game_of(state), "sight")
    if on_hexes(state):
        land = hex_ground(state)
        return _clear_over(land, kinds, hex_at(land, a), hex_at(land, b))
    table = ground(state)
    screens = [one.part.feature for one in table.crossings(a, b) if kind_of(one.part) in kinds]
    stood_in = [part.feature for end in (a, b) for part in table.areas_at(end)] if screens else []
    return all(feature in stood_in for feature in screens)


def cover_at(state: State, start: Point, end: Point) -> int:
    """The best of what a target stands in, or just behind."""
    terrain = game_of(state).terrain
    kinds = kinds_at(state, end)
    if on_hexes(state):
        land = hex_ground(state)
        a, b = hex_at(land, start), hex_at(land, end)
        kinds += ["wall" for side in land.walls if a != b and b in side and grid.touches(a, b, side)]
    else:
        near = (one for one in ground(state).crossings(end, start) if one.distance <= BEHIND)
        kinds += [kind_of(one.part) for one in near if not one.part.is_area]
    return max((terrain[kind].cover for kind in kinds if kind in terrain), default=0)


@remembered(8192)
def hex_at(land: HexGround, point: Point) -> Hex:
    return land.at(point)


def kinds_in(land: HexGround, name: Hex) -> list[str]:
    """A road comes last."""
    raised, road = ["hill"] * bool(land.level(name)), ["road"] * (name in land.roads)
    return [land.counted(name, kind) for kind in (land.surface(name), *land.works(name), *raised, *road)]


@remembered(16)
def blocking(game: GameFile, what: str) -> frozenset[str]:
    return frozenset(kind for kind, rule in game.terrain.items() if rule.blocks in (what, "both"))


def _clear_over(land: HexGround, kinds: frozenset[str], a: Hex, b: Hex) -> bool:
    """A line along a hexside is blocked only by both its hexes. From a hill, only another hill is in the way."""
    height = max(land.level(a), land.level(b))

    def blocks(name: Hex) -> bool:
        return land.level(name) >= height and not kinds.isdisjoint(kinds_in(land, name))

    if a != b and "wall" in kinds and any(grid.touches(a, b, side) for side in land.walls):
        return False
    return not any(all(map(blocks, passed)) for passed in grid.between(a, b))


def kind_of(part: Part) -> str:
    """A building's walls are the building."""
    return part.feature.counts_as or (part.feature.kind if part.feature.kind in WALLED else part.kind)
