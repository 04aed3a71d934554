"""A card with a progress bar, over a window whose thread has been at work for a noticeable time."""

from time import monotonic

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from ui.widgets.basics import column, label, named

NOTICEABLE, BETWEEN_PAINTS = 0.4, 0.08
"""In seconds."""
WIDTH, HEIGHT = 380, 84


class Busy(QFrame):
    """It paints itself from inside the work and handles no event, so no click, phone or timer can cut in.

    It goes when the work returns to the event loop.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setProperty("role", "prompt")
        self.words, self.bar = label(role="strong"), named("How far the work has got", QProgressBar(textVisible=False))
        self.bar.setFixedHeight(8)
        self.setLayout(column(self.words, self.bar, gap=10, margin=18))
        self._due: float | None = None
        self.hide()

    def hear(self, doing: str, done: int, total: int) -> None:
        if self._due is None:
            self._due = monotonic() + NOTICEABLE
            QTimer.singleShot(0, self, self._rest)
        if monotonic() >= self._due or (self.isVisible() and self.words.text() != f"{doing}…"):
            self._paint(doing, done, total)
            self._due = monotonic() + BETWEEN_PAINTS

    def _paint(self, doing: str, done: int, total: int) -> None:
        window = self.window()
        self.words.setText(f"{doing}…")
        self.bar.setRange(0, total)
        self.bar.setValue(done)
        self.setGeometry((window.width() - WIDTH) // 2, (window.height() - HEIGHT) // 2, WIDTH, HEIGHT)
        self.show()
        self.raise_()
        self.repaint()

    def _rest(self) -> None:
        self._due = None
        self.hide()
