"""The tools that draw a mission on the table: its places and its routes."""

from collections.abc import Callable, Sequence
from typing import Any

from ui.editor.model import hexes, shapes
from ui.editor.tools.canvas import EditorCanvas, Tool
from ui.editor.tools.handles import handle_stamp, outline_stamp
from ui.editor.tools.selecting import snapped
from umpire.boards.hexes.grid import centre
from umpire.boards.hexes.ground import ground_of
from umpire.boards.plane import distance
from umpire.engine.scene import Overlay, Token
from umpire.engine.state import Point

SPOT = 2
"""The radius of a place that is made with a click."""


class DrawPlace(Tool):
    """`done` is given the fields that say where the place is."""

    name = "Draw a place"

    def __init__(self, canvas: EditorCanvas, done: Callable[[dict[str, Any]], object]) -> None:
        super().__init__(canvas)
        self._done = done
        one = "one hex" if self.work.on_hexes else "a round spot"
        self.hint = f"A place. Drag out its area on the table, or click for {one}. Esc puts the tool down."

    def hover(self, at: Point) -> None:
        ring = Overlay("ring", (_point(self.canvas, at),), 0.9 if self.work.on_hexes else SPOT, tone="info")
        self.canvas.sketch(overlays=[ring])

    def drag(self, start: Point, at: Point) -> None:
        self.canvas.sketch(overlays=[Overlay("area", shapes.box((start, at)), tone="info")])

    def drop(self, start: Point, at: Point) -> None:
        if not self.work.on_hexes:
            corners = shapes.box((snapped(self.canvas, start), snapped(self.canvas, at)))
            return self._finish({"points": corners[::2]})
        (left, top), _, (right, bottom), _ = shapes.box((start, at))
        table = self.work.table
        within = (hex for hex in ground_of(table).hexes if left <= centre(hex)[0] <= right)
        ends = hexes.hex_at(table, start), hexes.hex_at(table, at)
        return self._finish(
            {"hexes": hexes.written([*ends, *(one for one in within if top <= centre(one)[1] <= bottom)])}
        )

    def click(self, at: Point) -> None:
        on_hexes = self.work.on_hexes
        self._finish({"hexes": hexes.hex_at(self.work.table, at)} if on_hexes else {"at": snapped(self.canvas, at)})

    def _finish(self, where: dict[str, Any]) -> None:
        self.canvas.put_down.emit()
        self._done({"points": (), "at": None, "hexes": "", "level": self.canvas.lens.level or None} | where)


class DrawRoute(Tool):
    """`done` is given the piece that was clicked first, unless the route already has its `who`, and the points."""

    name = "Draw a route"

    def __init__(
        self, canvas: EditorCanvas, done: Callable[[str, Sequence[Point | str]], object], who: str = ""
    ) -> None:
        super().__init__(canvas)
        self._done, self._who = done, who
        token = canvas.preview.tokens.get(who)
        self._points = [token.at] if token and token.at else []
        first = "" if who else "Click the piece that walks it, and then"
        self.hint = f"A route. {first + ' click' if first else 'Click'} each turning point. Double-click the last."

    def hover(self, at: Point) -> None:
        if self._who:
            points, lens = [*self._points, _point(self.canvas, at)], self.canvas.lens
            dots = (handle_stamp("point", point, lens) for point in points)
            self.canvas.sketch([outline_stamp(points, lens, closed=False), *dots])

    def drop(self, start: Point, at: Point) -> None:
        self.click(start)
        self.click(at)

    def click(self, at: Point) -> None:
        point = _point(self.canvas, at)
        if not self._who:
            self._begin(self.canvas.token_at(self.canvas.screen_point(at)))
        elif len(self._points) > 1 and distance(at, self._points[0]) <= self.canvas.reach():
            return self.finish()
        elif point not in self._points[-1:]:
            self._points.append(point)
        return self.hover(at)

    def enter(self, at: Point) -> None:
        self._begin(self.canvas.token) if not self._who else self.finish() if self._points[1:] else self.click(at)

    def finish(self) -> None:
        if len(self._points) > 1:
            table, points = self.work.table, self._points
            self.canvas.put_down.emit()
            self._done(
                self._who, [hexes.hex_at(table, one).lower() for one in points] if self.work.on_hexes else points
            )

    def _begin(self, token: Token | None) -> None:
        if token and token.at and token.shape != "marker":
            self._who, self._points = token.id, [token.at]
        else:
            self.canvas.said.emit("A route begins at the piece that walks it: click one first.")


def _point(canvas: EditorCanvas, at: Point) -> Point:
    return centre(hexes.hex_at(canvas.work.table, at)) if canvas.work.on_hexes else snapped(canvas, at)
