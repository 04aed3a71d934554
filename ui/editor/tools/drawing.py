"""The tools that put things on the table: terrain on a measured table or a hex map, and pieces."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from ui.editor.model import changes, hexes, shapes
from ui.editor.model.hexes import hex_at
from ui.editor.model.preview import board_of
from ui.editor.tools.canvas import EditorCanvas, Tool
from ui.editor.tools.handles import handle_stamp, outline_stamp
from ui.editor.tools.selecting import Select, facing_towards, selection_stamps, sketch_features, snapped
from umpire.boards.hexes.grid import Hex, centre, corners, hexside
from umpire.boards.hexes.terrain import HexFeature
from umpire.boards.measured.terrain import FORMS, Feature
from umpire.boards.plane import along, distance
from umpire.engine.scene import Overlay
from umpire.engine.state import Point
from umpire.engine.words import compass

USUAL_OPENING = 1.5
SMALL = ("crate", "rock", "stairs", "wreck")
NEAR_A_HEXSIDE = 0.45


class Draw(Tool):
    """`brush` is the new feature's fields, apart from its points."""

    def __init__(self, canvas: EditorCanvas, name: str, brush: dict[str, object]) -> None:
        super().__init__(canvas)
        self.name, self._brush, self._kind = name, brush, str(brush["kind"])
        self._is_area = any(kind == self._kind and form.width is None for kind, form in FORMS.items())
        self._corners: list[Point] = []
        way = "Drag out its size" if self._is_area else "Drag from end to end"
        self.hint = f"{name}. {way}, or click corner by corner and double-click the last. Esc puts the tool down."

    def hover(self, at: Point) -> None:
        lens, points = self.canvas.lens, [*self._corners, self._snapped(at)]
        dots = [handle_stamp("point", point, lens) for point in points]
        self.canvas.sketch([outline_stamp(points, lens, closed=self._is_area, style="faint"), *dots])

    def drag(self, start: Point, at: Point) -> None:
        if self._corners:
            self.hover(at)
            return
        with suppress(ValidationError):  # It has no area yet.
            sketch_features(self.canvas, [self._feature(self._dragged(start, at))])

    def drop(self, start: Point, at: Point) -> None:
        self.click(at) if self._corners else self._add(self._dragged(start, at))

    def click(self, at: Point) -> None:
        point = self._snapped(at)
        if len(self._corners) > 2 and distance(at, self._corners[0]) <= self.canvas.reach():
            self._corners += [] if self._is_area else self._corners[:1]
            self.finish()
        else:
            self._corners += [] if point in self._corners[-1:] else [point]
            self.hover(at)

    def finish(self) -> None:
        corners, self._corners = self._corners, []
        if len(corners) == 1:
            (x, y), (across, down) = corners[0], (0.75, 0.75) if self._kind in SMALL else (3, 2 * self._is_area)
            self._add(self._dragged((x - across, y - down), (x + across, y + down)))
        elif corners:
            self._add(self._dragged(*corners) if len(corners) == 2 else corners)

    def enter(self, at: Point) -> None:
        self._corners = self._corners or [at]
        self.finish()

    def cancel(self) -> bool:
        corners, self._corners = self._corners, []
        return bool(corners)

    def _snapped(self, at: Point) -> Point:
        return snapped(self.canvas, at, to_walls=not self._is_area)

    def _dragged(self, start: Point, end: Point) -> Sequence[Point]:
        ends = self._snapped(start), self._snapped(end)
        return shapes.blob(*ends) if self._kind in shapes.NATURAL else shapes.box(ends)[::2] if self._is_area else ends

    def _feature(self, points: Sequence[Point]) -> Feature:
        feature = Feature.model_validate({**self._brush, "points": points})
        return shapes.on_floor(self.work.table.features, feature, self.canvas.lens.level)

    def _add(self, points: Sequence[Point]) -> None:
        self.canvas.sketch()
        self.work.select(None)
        if self.work.edit(lambda: self.work.with_features([*self.work.table.features, self._feature(points)])):
            self.work.select(len(self.work.table.features) - 1)


class Pierce(Draw):
    """A door or a window, which snaps into the nearest wall. Dragged in the open, it fills a gap between two."""

    def __init__(self, canvas: EditorCanvas, name: str, brush: dict[str, object]) -> None:
        super().__init__(canvas, name, brush)
        self.hint = f"{name}. Click a wall or a building’s side, or drag along it for a wider one."

    def hover(self, at: Point) -> None:
        ends = self._opening(at, at)
        sketch_features(self.canvas, [self._feature(ends)]) if ends else self.canvas.sketch()

    def click(self, at: Point) -> None:
        if ends := self._opening(at, at):
            self._add(ends)
        else:
            self.canvas.said.emit(f"A {self._kind} goes in a wall: click nearer to one.")

    def enter(self, at: Point) -> None:
        """In the selected wall, or else the nearest."""
        walls = [self.work.feature] if self.work.feature and shapes.is_wall(self.work.feature) else None
        wall = shapes.wall_near(walls or self.work.table.features, at, float("inf"))
        self.click(shapes.middle(wall) if wall else at)

    def _dragged(self, start: Point, end: Point) -> Sequence[Point]:
        return self._opening(start, end) or super()._dragged(start, end)

    def _opening(self, start: Point, end: Point) -> shapes.Leg | None:
        reach = self.canvas.reach(24 if start == end else 10)
        wall = shapes.wall_near(self.work.table.features, shapes.middle((start, end)), reach)
        if wall is None:
            return None
        first, last = (round(shapes.along(wall, point) / shapes.STEP) * shapes.STEP for point in (start, end))
        if start != end and abs(last - first) < distance(start, end) / 2:
            return None
        return shapes.set_in(wall, (first + last) / 2, abs(last - first) or USUAL_OPENING)


class Paint(Tool):
    """`brush` is the new feature's fields, apart from its hexes. An empty one rubs out."""

    def __init__(self, canvas: EditorCanvas, name: str, brush: dict[str, object]) -> None:
        super().__init__(canvas)
        self.name, self._brush = name, brush
        self.hint = f"{name}. Click a hex, or drag across several. Esc puts the brush down."
        self._trail: list[Point] = []

    def hover(self, at: Point) -> None:
        self.canvas.sketch([outline_stamp(corners(hexes.hex_at(self.work.table, at)), self.canvas.lens, closed=True)])

    def press(self, at: Point) -> None:
        self._trail = [at]

    def drag(self, start: Point, at: Point) -> None:
        before = self._touched()
        self._trail += along([self._trail[-1], at], 0.3)
        if self._touched() != before:
            self.canvas.try_out(board=board_of(self.work.table.but(features=self._features())))
        self.hover(at)

    def drop(self, start: Point, at: Point) -> None:
        self.click(at)

    def click(self, at: Point) -> None:
        self.work.select(None)
        if self.work.edit(lambda: self.work.with_features(self._features())):
            features = self.work.table.features
            if features and features[-1].kind == self._brush.get("kind"):
                self.work.select(len(features) - 1)

    def _hexes(self) -> list[Hex]:
        """The corner of a hex that the mouse only brushes is left alone."""
        table = self.work.table
        firm = (one for one in self._trail if distance(centre(hexes.hex_at(table, one)), one) < 0.92)
        return list(dict.fromkeys(hexes.hex_at(table, point) for point in (self._trail[0], *firm)))

    def _touched(self) -> object:
        return self._hexes()

    def _features(self) -> list[HexFeature]:
        features, cells = self.work.table.features, self._hexes()
        if not self._brush:
            return hexes.erased(features, cells)
        return hexes.painted(
            features, HexFeature.model_validate({**self._brush, "hexes": hexes.written(cells)}), cells[0]
        )


class Wall(Paint):
    def __init__(self, canvas: EditorCanvas, name: str, brush: dict[str, object]) -> None:
        super().__init__(canvas, name, brush)
        self.hint = f"{name}. Click the side of a hex, or drag along several. Start on a wall to take it down."

    def hover(self, at: Point) -> None:
        side = hexes.hexside_at(self.work.table, at)
        self.canvas.sketch([outline_stamp(hexside(*side), self.canvas.lens, closed=False)] if side else [])

    def _touched(self) -> list[hexes.Hexside]:
        found = []
        for index, point in enumerate(self._trail):
            if side := hexes.hexside_at(self.work.table, point):
                (ax, ay), (bx, by) = hexside(*side)
                if not index or distance(point, ((ax + bx) / 2, (ay + by) / 2)) < NEAR_A_HEXSIDE:
                    found.append(side)
        return list(dict.fromkeys(found))

    def _features(self) -> list[HexFeature]:
        features, sides = self.work.table.features, self._touched()
        return hexes.walled(features, sides) if sides else list(features)


class Deploy(Tool):
    """On a measured table, a piece that is already down can be moved without changing tools. Hexes hold stacks."""

    def __init__(self, canvas: EditorCanvas, profile: str, side: str | None) -> None:
        super().__init__(canvas)
        self.profile, self._side = profile, side
        self.name = self.work.profiles[profile].title
        self.hint = f"{self.name}. Click to place one, or drag the way that it faces. Esc when you have enough."
        self._moving: Select | None = None

    def hover(self, at: Point) -> None:
        self.canvas.sketch(overlays=[Overlay("ring", (self._spot(at),), 0.5, tone="info")])

    def press(self, at: Point) -> None:
        taken = not self.work.on_hexes and self.canvas.token_at(self.canvas.screen_point(at))
        self._moving = Select(self.canvas) if taken else None
        if self._moving:
            self._moving.press(at)

    def drag(self, start: Point, at: Point) -> None:
        if self._moving:
            self._moving.drag(start, at)
        else:
            here, facing = self._spot(start), compass(facing_towards(self.canvas, start, at))
            ring = Overlay("ring", (here,), 0.5, tone="info")
            self.canvas.sketch(overlays=[ring, Overlay("line", (here, at), text=f"facing {facing}", tone="info")])

    def drop(self, start: Point, at: Point) -> None:
        if self._moving:
            self._moving.drop(start, at)
        elif distance(start, at) > self.canvas.reach():
            self._place(start, facing=facing_towards(self.canvas, start, at))
        else:
            self._place(start)

    def click(self, at: Point) -> None:
        if not self._moving:
            self._place(at)

    def enter(self, at: Point) -> None:
        self._place(at)

    def mark(self) -> None:
        self.canvas.show_over("selection", stamps=selection_stamps(self.canvas))

    def _spot(self, at: Point) -> Point:
        return centre(hex_at(self.work.table, at)) if self.work.on_hexes else snapped(self.canvas, at)

    def _place(self, at: Point, **fields: Any) -> None:
        work, before, run = self.work, self.work.scenario, object()
        fields |= changes.standing(work.table, self._spot(at))
        fields |= {} if (level := self.canvas.lens.level) is None else {"level": level}
        piece, neutral = (
            changes.recruited(work, self.canvas.preview.tokens, self.profile, side).but(**fields)
            for side in (self._side, None)
        )
        work.select(None)
        if not work.edit(lambda: before.but(pieces=(*before.pieces, piece)), run=run):
            return
        preview = self.canvas.preview
        if piece.side and not preview.fault and preview.tokens[piece.id].side is None:
            piece = neutral  # The game gave it to nobody, as it does a marker.
            work.edit(lambda: before.but(pieces=(*before.pieces, piece)), run=run)
        made = preview.names.pieces.get(piece.id) if preview.names else None
        if piece.facing is not None and made and made.facing is None:
            piece = piece.but(facing=None)  # The game has no use for one.
            work.edit(lambda: before.but(pieces=(*before.pieces, piece)), run=run)
        work.select(piece.id)
