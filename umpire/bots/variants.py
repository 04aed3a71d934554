"""A scenario with one thing changed, to set beside the original. Its file is left as it is."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from shapely import LineString

from umpire.boards.plane import ahead
from umpire.engine.errors import BadInput
from umpire.engine.scene import Scene
from umpire.engine.state import Point
from umpire.mechanics.missions.script import Route, Scripted, SpecialRule
from umpire.storage.catalogue.loading import Loaded


def with_turns(loaded: Loaded, turns: int) -> Loaded:
    return loaded.changed({"turns": turns})


def with_option(loaded: Loaded, id: str, value: Any) -> Loaded:
    return loaded.changed({"options": loaded.scenario.options | {id: str(value)}})


def with_one_fewer(loaded: Loaded, id: str) -> Loaded:
    """Whoever started aboard it, or inside it, stays at home too. So do their own routes and special rules."""
    _placement(loaded, id)
    kept = [one for one in _placements(loaded) if id not in (one["id"], one.get("aboard"), one.get("inside"))]
    changes: dict[str, Any] = {"pieces": kept}
    if isinstance(scenario := loaded.scenario, Scripted):
        gone = {one.id for one in scenario.pieces} - {one["id"] for one in kept}
        changes["routes"] = [one for one in _without(gone, scenario.routes) if one["who"]]
        rules = _without(gone, scenario.special_rules)
        changes["special_rules"] = [one for one in rules if one["who"] or one["profiles"]]
    return loaded.changed(changes)


def _without(gone: set[str], parts: Sequence[Route | SpecialRule]) -> list[dict[str, Any]]:
    return [one.model_dump() | {"who": [id for id in one.who if id not in gone]} for one in parts]


def with_one_more(loaded: Loaded, id: str) -> Loaded:
    """A second piece like this one, beside it on the same side of any wall, or in its hex."""
    pieces, model = _placements(loaded), _placement(loaded, id)
    taken = {one["id"] for one in pieces}
    scene = loaded.start(random.Random(0)).view(focus=(), log=0).scene
    token = next((one for one in scene.tokens if one.id == id), None)
    twin = model | {
        "id": next(name for number in count(1) if (name := f"extra-{number}") not in taken),
        "name": f"{token.name[:190]} (extra)" if token else "",
        "label": "+",
    }
    if model.get("at"):
        twin["at"] = next(_room_beside(scene, model["at"], max(token.size) if token else 1), model["at"])
    after = pieces.index(model) + 1
    return loaded.changed({"pieces": [*pieces[:after], twin, *pieces[after:]]})


def _placements(loaded: Loaded) -> list[dict[str, Any]]:
    return [one.model_dump(by_alias=True) for one in loaded.scenario.pieces]


def _placement(loaded: Loaded, id: str) -> dict[str, Any]:
    if found := next((one for one in _placements(loaded) if one["id"] == id), None):
        return found
    raise BadInput(f"{loaded.scenario.title} has no piece {id!r}")


def _room_beside(scene: Scene, at: Point, size: float) -> Iterator[Point]:
    """Clear of other bases and of the table's edge, with no terrain's edge on the way."""
    if (board := scene.board) is None:
        return
    outlines = ((*shape.points, shape.points[0]) if shape.closed else shape.points for shape in board.shapes)
    edges = [LineString(points) for points in outlines if len(points) > 1]
    for gap in (0.3, 1.3, 2.3):
        for bearing in range(90, 450, 30):
            x, y = ahead(at, bearing, size + gap)
            inside = size / 2 <= x <= board.width - size / 2 and size / 2 <= y <= board.height - size / 2
            free = all(math.dist(one.at, (x, y)) >= (size + max(one.size)) / 2 for one in scene.tokens if one.at)
            way = LineString([at, ahead(at, bearing, size * 1.5 + gap)])
            if inside and free and not any(way.crosses(edge) for edge in edges):
                yield round(x, 2), round(y, 2)
