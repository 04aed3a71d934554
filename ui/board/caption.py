"""A line of help that floats over the table and lets the mouse through."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.theme import theme
from ui.widgets.glyphs import CENTRE, fill_round, paint_text, text_width
from ui.widgets.painted import smooth_painter


class Caption(QWidget):
    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.text = ""
        self._table = table
        self._size = 12
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def say(self, text: str, *, middle: bool = False) -> None:
        if text or self.text:
            self.text, self._size = text, 15 if middle else 12
            width = min(round(text_width(text, self._size, 500)) + 30, self._table.width())
            height = 42 if middle else 24
            top = (self._table.height() - height) // 2 if middle else 4
            self.setGeometry((self._table.width() - width) // 2, top, width, height)
            self.setAccessibleName(text)
            self.setVisible(bool(text))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            fill_round(painter, QRectF(self.rect()), theme().panel, 12, 225, theme().line)
            paint_text(painter, QRectF(self.rect()), self.text, self._size, 500, align=CENTRE)
