"""The tool that selects, moves, stretches and turns."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic import ValidationError
from PySide6.QtCore import Qt

from ui.board.drawing.lens import Stamp
from ui.board.drawing.tokens import halo_stamp
from ui.editor.model import changes, groups, hexes, shapes
from ui.editor.model.preview import board_of, spot
from ui.editor.model.work import Plan, Selection, Thing
from ui.editor.tools.canvas import EditorCanvas, Tool
from ui.editor.tools.handles import BLUE, Grip, handle_stamp, outline_stamp, terrain_stamps
from umpire.boards.hexes.board import outlines
from umpire.boards.hexes.grid import hexside
from umpire.boards.measured.terrain import OPENINGS, Feature
from umpire.boards.plane import ahead, bearing, distance, length
from umpire.engine.errors import BadInput
from umpire.engine.scene import Overlay
from umpire.engine.state import Point
from umpire.engine.words import inches

MOST_HANDLES = 60


class Handle(NamedTuple):
    grip: Grip
    at: Point
    number: int = 0


def snapped(canvas: EditorCanvas, at: Point, *, to_walls: bool = False) -> Point:
    """On the table, and on its grid. `to_walls` also draws it to the end of a wall or the table's edge."""
    table = canvas.work.table
    corner = shapes.corner_near(table.features, at, canvas.reach()) if to_walls and not canvas.free else None
    if not (corner or canvas.free):
        x, y = shapes.stepped(at)
        reach = canvas.reach(6) * to_walls
        at = _to_an_edge(x, table.width, reach), _to_an_edge(y, table.height, reach)
    point: Point = changes.standing(table, corner or at)["at"]
    return point


def _to_an_edge(place: float, side: float, reach: float) -> float:
    return 0 if place <= reach else side if place >= side - reach else place


def facing_towards(canvas: EditorCanvas, start: Point, at: Point) -> float:
    step = 1 if canvas.free else 15
    return round(bearing(start, at) / step) * step % 360


def sketch_features(canvas: EditorCanvas, features: list[Feature]) -> None:
    """As they will look, with the size of the first."""
    first, lens = features[0], canvas.lens
    drawn = board_of(canvas.work.table.but(features=features, picture="")).shapes
    size = Overlay("label", (shapes.middle(first.outline),), text=" × ".join(map(inches, shapes.extent(first))))
    outline = outline_stamp(first.outline, lens, closed=first.is_area, style="faint")
    canvas.sketch([*terrain_stamps(drawn, lens), outline], () if first.kind in OPENINGS else [size])


def outline_of(canvas: EditorCanvas, feature: Any) -> list[Stamp]:
    if isinstance(feature, Feature):
        return [outline_stamp(feature.outline, canvas.lens, closed=feature.is_area)]
    if feature.kind == "wall":
        return [outline_stamp(hexside(*side), canvas.lens, closed=False) for side in feature.hexsides]
    return [outline_stamp(ring, canvas.lens, closed=True) for ring in outlines(feature.cells)]


class Select(Tool):
    name = "Select"
    hint = "Click or drag anything. For several, Shift-click or drag a box (with Ctrl over terrain). Right-drag pans."
    cursor = Qt.CursorShape.ArrowCursor

    _held: Handle | None = None
    _pressed: Selection = None
    _before: tuple[Thing, ...] = ()
    _boxing = False

    def hover(self, at: Point) -> None:
        over = self._handle_at(at) or self.canvas.token_at(self.canvas.screen_point(at))
        self.canvas.viewport().setCursor(Qt.CursorShape.OpenHandCursor if over else self.cursor)

    def press(self, at: Point) -> None:
        canvas, work = self.canvas, self.work
        self._held = None if canvas.boxing else self._handle_at(at)
        self._before, self._pressed = work.chosen, self._thing_at(at)
        self._boxing = not self._held and (canvas.boxing or self._pressed is None)
        if not (self._held or self._boxing or self._pressed in work.group):
            work.select(self._pressed)

    def click(self, at: Point) -> None:
        if self._held:
            return
        if not (self.canvas.free or self.canvas.boxing):
            self.work.select(self._pressed)
        elif self._pressed is not None:
            self.work.toggle(self._pressed, self._before)

    def drag(self, start: Point, at: Point) -> None:
        canvas = self.canvas
        if self._boxing:
            canvas.sketch([outline_stamp(shapes.box((start, at)), canvas.lens, closed=True)])
        elif self.work.group:
            with suppress(ValidationError, BadInput):  # Off the map, they stay where they last were.
                self._show_group(self._group(start, at))
        elif token := canvas.token:
            piece = self._piece(start, at)
            moved = replace(token, facing=piece.facing) if self._held else replace(token, at=spot(piece), carrier=None)
            canvas.try_out(tokens=tuple(moved if one is token else one for one in canvas.preview.scene.tokens))
            canvas.show_over("selection")
        elif self.work.feature:
            canvas.show_over("selection")
            with suppress(ValidationError, BadInput):  # A shape with no area, or off the map, is not shown.
                features = list(self._features(start, at).values())
                if self.work.on_hexes:
                    canvas.sketch(outline_of(canvas, features[0]))
                else:
                    sketch_features(canvas, features)

    def drop(self, start: Point, at: Point) -> None:
        if self._boxing:
            boxed = groups.inside(self.work, start, at, self.canvas.lens.level)
            self.work.select_all([*self._before * self.canvas.free, *boxed])
        elif self.work.group:
            self.work.edit(lambda: self._group(start, at))
        elif self.canvas.token:
            self.work.edit(lambda: self.work.with_piece(self._piece(start, at)))
        elif self.work.feature:
            self.work.edit(lambda: changes.with_changes(self.work, self._features(start, at)))

    def enter(self, at: Point) -> None:
        """There is nothing to put down."""

    def mark(self) -> None:
        handles = [handle_stamp(one.grip, one.at, self.canvas.lens) for one in self.handles()]
        self.canvas.show_over("selection", stamps=[*selection_stamps(self.canvas), *handles])

    def handles(self) -> list[Handle]:
        canvas, feature, token = self.canvas, self.work.feature, self.canvas.token
        if token and token.at and token.facing is not None and (pose := canvas.drawing.pose(token.id)):
            return [Handle("turn", ahead(canvas.lens.inches(pose.at), token.facing, canvas.reach(max(pose.half) + 26)))]
        if not isinstance(feature, Feature):
            return []
        corners = shapes.frame(feature) if feature.is_area else ()
        points = () if shapes.is_oblong(feature) or len(feature.outline) > MOST_HANDLES else feature.outline
        top = shapes.middle(feature.outline)[0], shapes.box(feature.outline)[0][1] - canvas.reach(22)
        return [
            *(Handle("point", point, number) for number, point in enumerate(points)),
            *(Handle("corner", point, number) for number, point in enumerate(corners) if point not in points),
            *(() if feature.kind in OPENINGS else [Handle("turn", top)]),
        ]

    def _thing_at(self, at: Point) -> Selection:
        work, token = self.work, self.canvas.token_at(self.canvas.screen_point(at))
        if token and token.id in self.canvas.preview.tokens:
            return token.id
        if work.on_hexes:
            return hexes.feature_at(work.table, at)
        return shapes.feature_at(work.table.features, at, self.canvas.reach(4), self.canvas.lens.level)

    def _group(self, start: Point, at: Point) -> Plan:
        if not self.work.on_hexes:
            x, y = changes.standing(self.work.table, at)["at"]
            by = x - start[0], y - start[1]
            start, at = (0, 0), by if self.canvas.free else shapes.stepped(by)
        return groups.moved(self.work, start, at)

    def _show_group(self, moved: Plan) -> None:
        canvas, chosen = self.canvas, self.work.group
        spots = {one.id: at for one in moved.pieces if one.id in chosen and (at := spot(one))}
        canvas.try_out(tokens=tuple(replace(one, at=spots.get(one.id, one.at)) for one in canvas.preview.scene.tokens))
        features = (one for index, one in enumerate(moved.table.features) if index in chosen)
        canvas.sketch([stamp for one in features for stamp in outline_of(canvas, one)])
        canvas.show_over("selection")

    def _handle_at(self, at: Point) -> Handle | None:
        nearest = min(self.handles(), key=lambda one: distance(one.at, at), default=None)
        small = isinstance(self.work.feature, Feature) and max(shapes.extent(self.work.feature)) < self.canvas.reach(40)
        reach = self.canvas.reach(5 if small and nearest and nearest.grip != "turn" else 9)
        return nearest if nearest and distance(nearest.at, at) <= reach else None

    def _piece(self, start: Point, at: Point) -> Any:
        piece, token = self.work.piece, self.canvas.token
        x, y = (token.at if token else None) or start
        if self._held:
            return piece.but(facing=facing_towards(self.canvas, (x, y), at))
        if self.work.on_hexes:
            return piece.but(**changes.standing(self.work.table, at))
        return piece.but(at=snapped(self.canvas, (x + at[0] - start[0], y + at[1] - start[1])))

    def _features(self, start: Point, at: Point) -> dict[int, Any]:
        if self.work.on_hexes:
            return groups.shifted(self.work, start, at)[1]
        return shapes.reshaped(self.work.table.features, int(self.work.selection or 0), self._outline(start, at))

    def _outline(self, start: Point, at: Point) -> list[Point]:
        canvas, feature, held = self.canvas, self.work.feature, self._held
        if feature.kind in OPENINGS and (in_wall := self._in_a_wall(feature, at)):
            return in_wall
        if held is None:
            x, y = changes.standing(self.work.table, at)["at"]
            by = x - start[0], y - start[1]
            return shapes.shifted(
                feature.outline, changes.kept_on(self.work.table, feature, by if canvas.free else shapes.stepped(by))
            )
        if held.grip == "turn":
            return shapes.turned(feature.outline, facing_towards(canvas, shapes.middle(feature.outline), at))
        if held.grip == "corner":
            return shapes.stretched(feature, held.number, snapped(canvas, at))
        to = snapped(canvas, at, to_walls=not feature.is_area)
        return [to if point == held.at else point for point in feature.outline]

    def _in_a_wall(self, opening: Feature, at: Point) -> list[Point] | None:
        other = opening.points[0 if self._held.number else -1] if self._held else None
        reach = self.canvas.reach(3 if other else 24)
        wall = None if self.canvas.free else shapes.wall_near(self.work.table.features, other or at, reach)
        if wall is None:
            return None
        here = shapes.along(wall, at)
        if other is None:
            return list(shapes.set_in(wall, here, length(opening.points)))
        return list(shapes.set_in(wall, (here + shapes.along(wall, other)) / 2, abs(here - shapes.along(wall, other))))


def selection_stamps(canvas: EditorCanvas) -> list[Stamp]:
    work = canvas.work
    features = (one for index, one in enumerate(work.table.features) if index in work.chosen)
    poses = (canvas.drawing.pose(one.id) for one in work.pieces)
    outlined = [stamp for one in features for stamp in outline_of(canvas, one)]
    return [*outlined, *(halo_stamp(pose, BLUE) for pose in poses if pose)]
