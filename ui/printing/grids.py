"""Tables of text on paper."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from ui.printing.pages import BLACK, GREY, RULE, Pages, leading, width_of, wrap
from umpire.engine.scene import Sheet

GAP, PAD = 9, 2


class Grid:
    """A sheet laid out to a width. Its first row holds the columns' titles."""

    def __init__(self, sheet: Sheet, width: float, size: int = 10) -> None:
        count = max(map(len, (sheet.columns, *sheet.rows, ("",))))
        rows = [(*cells, *[""] * (count - len(cells))) for cells in (sheet.columns, *sheet.rows)]
        self.size = size
        self.widths = _shared(list(zip(*rows, strict=True)), width, size)
        self.rows = [
            [wrap(cell, room - GAP, size, 400 if index and at else 600) for at, (cell, room) in enumerate(pairs)]
            for index, pairs in enumerate(zip(cells, self.widths, strict=True) for cells in rows)
        ]

    def height_of(self, index: int) -> float:
        lines = max(map(len, self.rows[index]))
        return lines * leading(self.size) + 2 * PAD * bool(lines)

    @property
    def height(self) -> float:
        return sum(map(self.height_of, range(len(self.rows))))

    def paint_row(self, pages: Pages, index: int, left: float, top: float) -> None:
        x = left
        for at, (lines, width) in enumerate(zip(self.rows[index], self.widths, strict=True)):
            for number, text in enumerate(lines):
                y = top + PAD + number * leading(self.size)
                pages.line(x, y, text, self.size, 400 if index and at else 600, BLACK if index else GREY)
            x += width
        pages.rule(left, x, top + self.height_of(index), RULE if index else GREY)

    def paint(self, pages: Pages, left: float, top: float) -> None:
        for index in range(len(self.rows)):
            self.paint_row(pages, index, left, top)
            top += self.height_of(index)


def natural_width(sheet: Sheet, size: int = 10) -> float:
    return sum(_widest(column, size) for column in zip(sheet.columns, *sheet.rows, strict=False))


def _widest(texts: Sequence[str], size: int) -> float:
    return max((width_of(text, size, 600) for text in texts), default=0) + GAP + 1


def _shared(columns: Sequence[Sequence[str]], width: float, size: int) -> list[float]:
    """Each column gets its longest word, and then the widest give way first."""
    least = [_widest([word for cell in column for word in cell.split()], size) for column in columns]
    most = [max(low, _widest(column[1:], size)) for low, column in zip(least, columns, strict=True)]
    if sum(least) >= width:
        return [one * width / sum(least) for one in least]
    if sum(full := [max(low, _widest(column, size)) for low, column in zip(least, columns, strict=True)]) <= width:
        most = full
    cap = width
    while sum(widths := [max(low, min(high, cap)) for low, high in zip(least, most, strict=True)]) > width:
        cap *= 0.97
    return [one + (width - sum(widths)) / len(widths) for one in widths]


def print_sheet(pages: Pages, sheet: Sheet) -> None:
    """Its column titles are repeated on each page that it runs on to."""
    if not sheet.rows:
        return
    grid = Grid(sheet, pages.body.width())
    pages.heading(sheet.title, grid.height if grid.height < 200 else 80)
    for index in range(len(grid.rows)):
        if index and grid.height_of(index) > pages.room:
            pages.turn()
            grid.paint_row(pages, 0, pages.body.left(), pages.take(grid.height_of(0)).top())
        grid.paint_row(pages, index, pages.body.left(), pages.take(grid.height_of(index)).top())
    pages.y += 4


def print_sheets(pages: Pages, sheets: Sequence[Sheet]) -> None:
    """Two that are narrow and short share a row."""
    half = (pages.body.width() - 24) / 2
    narrow = [one for one in sheets if 0 < len(one.rows) < 25 and natural_width(one) < half * 1.15]
    paired = sorted(narrow, key=lambda one: len(one.rows))[: len(narrow) // 2 * 2]
    for pair in zip(paired[::2], paired[1::2], strict=True):
        grids = [Grid(one, half) for one in pair]
        strip = pages.take(max(grid.height for grid in grids) + 36)
        for index, (sheet, grid) in enumerate(zip(pair, grids, strict=True)):
            place = QRectF(strip.left() + index * (half + 24), strip.top() + 10, half, 22)
            pages.line(place.left(), place.top(), sheet.title, 14, 700, most=half)
            grid.paint(pages, place.left(), place.bottom())
    for sheet in sheets:
        if sheet not in paired:
            print_sheet(pages, sheet)
