"""How to play, on one screen of any size."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.theme import colour, font, theme
from ui.units import in_units
from ui.widgets.glyphs import CENTRE, fill_round, metrics, paint_text
from ui.widgets.painted import smooth_painter

WRAP = Qt.TextFlag.TextWordWrap.value


class HowToPlay(QWidget):
    """Numbered paragraphs, in the largest letters that fit."""

    def __init__(self, title: str = "", paragraphs: Sequence[str] = ()) -> None:
        super().__init__()
        self.show_text(title, paragraphs)

    def show_text(self, title: str, paragraphs: Sequence[str]) -> None:
        self._title, self._paragraphs = title, [in_units(text) for text in paragraphs]
        self.setAccessibleName(" ".join([title, *self._paragraphs]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        margin = self.width() / 20
        size = next((size for size in range(48, 9, -1) if sum(self._heights(size)) + 5 * size < self.height()), 9)
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), colour(theme().panel))
            paint_text(
                painter,
                QRectF(margin, size, self.width() - 2 * margin, size * 2.4),
                self._title,
                round(size * 1.6),
                800,
            )
            top = size * 4.2
            for number, (text, height) in enumerate(zip(self._paragraphs, self._heights(size), strict=True), 1):
                badge = QRectF(margin, top - size * 0.1, size * 1.45, size * 1.45)
                fill_round(painter, badge, theme().info, badge.width() / 2)
                paint_text(painter, badge, str(number), round(size * 0.85), 800, theme().on_accent, CENTRE)
                painter.setFont(font(size))
                painter.setPen(colour(theme().text))
                painter.drawText(QRectF(margin + size * 2.2, top, self._room(size), height), WRAP, text)
                top += height

    def _room(self, size: int) -> float:
        return self.width() * 0.9 - size * 2.2

    def _heights(self, size: int) -> list[float]:
        room = QRectF(0, 0, self._room(size), 99999)
        return [metrics(size).boundingRect(room, WRAP, text).height() + size * 0.8 for text in self._paragraphs]
