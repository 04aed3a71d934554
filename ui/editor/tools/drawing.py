"""The tools that draw on a measured table."""

from collections.abc import Sequence
from contextlib import suppress

from pydantic import ValidationError

from ui.editor.model import shapes
from ui.editor.tools.canvas import EditorCanvas, Tool
from ui.editor.tools.handles import handle_stamp, outline_stamp
from ui.editor.tools.selecting import sketch_features, snapped
from umpire.boards.measured.terrain import FORMS, Feature
from umpire.boards.plane import distance
from umpire.engine.state import Point

USUAL_OPENING = 1.5
SMALL = ("crate", "rock", "stairs", "wreck")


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
        return Feature.model_validate({**self._brush, "points": points})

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
