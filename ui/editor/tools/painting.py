"""The tools that paint a hex map."""

from ui.editor.model import hexes
from ui.editor.model.preview import board_of
from ui.editor.tools.canvas import EditorCanvas, Tool
from ui.editor.tools.handles import outline_stamp
from umpire.boards.hexes.grid import Hex, centre, corners, hexside
from umpire.boards.hexes.terrain import HexFeature
from umpire.boards.plane import along, distance
from umpire.engine.state import Point

NEAR_A_HEXSIDE = 0.45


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
