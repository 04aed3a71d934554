"""A message that floats near the foot of the window, above the last result and clear of the answers."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from ui.widgets.basics import button, label, literal, restyle, row, worded
from ui.widgets.glyphs import text_width

MOST_CHARACTERS = 900
PANEL, FOOT = 480, 96
"""What is kept clear on the right and at the foot, in a window that has the room."""


class Toast(QFrame):
    """A message with a remedy stays until it is dealt with. The rest go in the time that they take to read."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.message = label(wrap=True)
        self._remedy: Callable[[], object] = lambda: None
        self._remedy_button = button("", self._apply, "primary")
        layout = row(self.message, self._remedy_button, button("Dismiss", self.hide, "link"), margin=(16, 10, 10, 10))
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, *, bad: bool = False, remedy: tuple[str, Callable[[], object]] | None = None) -> None:
        restyle(self, "refusal" if bad else "prompt")
        self.message.setText(worded(text[:MOST_CHARACTERS] + "…" * (len(text) > MOST_CHARACTERS)))
        self._remedy_button.setVisible(remedy is not None)
        self._timer.stop()
        if remedy:
            self._remedy_button.setText(literal(remedy[0]))
            self._remedy_button.setAccessibleName(remedy[0])
            self._remedy = remedy[1]
        else:
            self._timer.start(4000 + 70 * len(text))
        self.place()
        self.setVisible(bool(text))
        self.raise_()

    def place(self) -> None:
        window = self.window()
        longest = max(text_width(line, 14) for line in self.message.text().split("\n"))
        room = window.width() - PANEL if window.width() > 2 * PANEL else window.width()
        width = min(round(longest) + (120 if self._remedy_button.isHidden() else 290), 720, room - 40)
        height = max(44, self.heightForWidth(width))
        self.setGeometry((room - width) // 2, window.height() - height - FOOT, width, height)

    def _apply(self) -> None:
        self.hide()
        self._remedy()
