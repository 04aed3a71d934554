"""The start page's invitation to a first-time umpire."""

from PySide6.QtWidgets import QFrame, QWidget

from ui.preferences import prefer, preference, recent_games
from ui.shell import Shell
from ui.tour.script import OFFERED, begin_tour
from ui.widgets.basics import button, column, label, row

ABOUT = "Steal a staff car from under three guards, and learn the console as you go."


class TourOffer(QFrame):
    def __init__(self, shell: Shell, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "prompt")
        words = column(label("New here? Take the five-minute tour", "strong"), label(ABOUT, "muted", wrap=True), gap=2)
        buttons = button("Start the tour", lambda: begin_tour(shell), "primary"), button("No thanks", self._decline)
        layout = row(words, *buttons, margin=16)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        if preference(OFFERED, False) or recent_games():
            self.hide()

    def _decline(self) -> None:
        prefer(OFFERED, True)
        self.hide()
