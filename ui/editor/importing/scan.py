"""From a scan or a photograph of a printed hex board to a picture that lies exactly under the grid."""

from collections.abc import Callable

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter, QTransform
from PySide6.QtWidgets import QWidget

from ui.board.drawing.artist import path_of
from ui.board.drawing.lens import pen, polygon
from ui.editor.importing.photograph import PREVIEW, Corners
from ui.editor.model.scans import longest_side
from ui.editor.tools.handles import TRACED
from ui.forms.images import packed, straightened
from ui.forms.parts import Rows
from ui.theme import INK
from ui.widgets.basics import Grow, button, column, divider, frame, label, restyle, row
from ui.widgets.editors import Editor
from umpire.boards.hexes.grid import MOST_COLUMNS, MOST_ROWS, centre, corners, extent, named
from umpire.boards.hexes.naming import LaidBoard
from umpire.engine.errors import BadInput
from umpire.engine.fields import Number
from umpire.engine.state import Point
from umpire.engine.words import listed

CROOKED = "Those are not the four corner hexes. Drag each mark to the middle of one."


class CornerHexes(Corners):
    """The marks are the middles of a board's corner hexes, and the grid that they give is drawn over the scan."""

    def __init__(self, photograph: QImage, columns: int, rows: int) -> None:
        super().__init__(photograph)
        self.fit_to(columns, rows)

    def fit_to(self, columns: int, rows: int) -> None:
        self.size_in_hexes = columns, rows
        self.names = named(0, 0), named(columns - 1, 0), named(columns - 1, rows - 1), named(0, rows - 1)
        self._grid = path_of((corners(named(c, r)) for c in range(columns) for r in range(rows)), closed=True)
        self.update()

    def onto_the_scan(self) -> QTransform | None:
        """From the board's inches to the scan's pixels, once the marks allow it."""
        transform, hexes = QTransform(), polygon(map(centre, self.names))
        return transform if QTransform.quadToQuad(hexes, polygon(self.corners), transform) else None

    def board_corners(self) -> list[Point]:
        """Of the rectangle round the whole grid, in the scan's pixels."""
        if (transform := self.onto_the_scan()) is None:
            raise BadInput(CROOKED)
        width, height = extent(*self.size_in_hexes)
        points = (transform.map(QPointF(x, y)) for x, y in ((0, 0), (width, 0), (width, height), (0, height)))
        return [(point.x(), point.y()) for point in points]

    def paint_outline(self, painter: QPainter, points: list[QPointF]) -> None:
        if len(points) == 4 and (transform := self.onto_the_scan()):
            grid = (transform * self.lens).map(self._grid)
            painter.strokePath(grid, pen(INK, 2.5, 130))
            painter.strokePath(grid, pen(TRACED, 1))


class ScanPage(QWidget):
    """`use_it` is given the picture in base64, and the columns and rows. A board with neighbours keeps its size."""

    def __init__(
        self, photograph: QImage, board: LaidBoard, use_it: Callable[[str, int, int], object], *, resizable: bool
    ) -> None:
        super().__init__()
        size = max(board.columns, 2), max(board.rows, 2)
        self.corners, self._use_it = CornerHexes(photograph, *size), use_it
        self._columns = Editor(Number(2, MOST_COLUMNS), size[0], "Columns")
        self._rows = Editor(Number(2, MOST_ROWS), size[1], "Rows")
        self._message = label(wrap=True)
        self._turn = button("Turn", self._turn_it, tip="If A1 is at another corner of the picture.")
        self._use = button("Lay it under the grid", self._done, "primary")
        self.setLayout(row(Grow(self.corners), divider(upright=True), self._panel(), gap=0))
        self.setFocusProxy(self.corners)
        for side in (self._columns, self._rows):
            side.setEnabled(resizable)
            side.changed.connect(self._show)
        self.corners.changed.connect(self._show)
        self._show()

    def _panel(self) -> QWidget:
        rows = Rows()
        rows.put("Columns", self._columns)
        rows.put("Rows", self._rows)
        again = button("Start again", lambda: self.corners.mark([]))
        first = label("1 · The board’s size in hexes", "heading"), rows
        second = label("2 · Its corner hexes", "heading"), self._message, row(self._turn, again)
        made = frame(column(*first, 8, *second, None, self._use, margin=16))
        made.setFixedWidth(PREVIEW + 32)
        return made

    def _turn_it(self) -> None:
        self.corners.mark(self.corners.corners[1:] + self.corners.corners[:1])

    def _picture(self, longest: int) -> QImage:
        shape = extent(*self.corners.size_in_hexes)
        try:
            return straightened(self.corners.photograph, self.corners.board_corners(), shape, longest)
        except BadInput:
            raise BadInput(CROOKED) from None

    def _show(self) -> None:
        self.corners.fit_to(int(self._columns.value()), int(self._rows.value()))
        left, role = 4 - len(self.corners.corners), ""
        text = f"Click the middles of hexes {listed(self.corners.names)}, in any order: {left} to go."
        if not left:
            try:
                self._picture(8)
                text = "The grid should lie on the printed one. If not, drag a mark, or check the columns and rows."
            except BadInput as error:
                text, role = str(error), "bad"
        self._message.setText(text)
        restyle(self._message, role)
        self._turn.setEnabled(not left)
        self._use.setEnabled(not left and not role)

    def _done(self) -> None:
        size = self.corners.size_in_hexes
        self._use_it(packed(self._picture(longest_side(*size))), *size)
