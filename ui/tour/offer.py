"""The start page's invitation to the tour."""

from PySide6.QtWidgets import QFrame, QWidget

from ui.preferences import prefer, preference, recent_games
from ui.shell import Shell
from ui.widgets.basics import Grow, button, column, label, row

OFFERED = "tour-offered"
ABOUT = "Steal a staff car from under three guards, and learn the console as you go."


def offer_tour(shell: Shell) -> None:
    from ui.tour.script import ask_how_you_play  # The start page comes up without the engine.

    ask_how_you_play(shell, lambda: prefer(OFFERED, True))


class TourOffer(QFrame):
    def __init__(self, shell: Shell, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "prompt")
        words = column(label("New here? Take the five-minute tour", "strong"), label(ABOUT, "muted", wrap=True), gap=2)
        buttons = button("Start the tour", lambda: offer_tour(shell), "primary"), button("No thanks", self._decline)
        self.setLayout(row(Grow(words), *buttons, margin=16))
        if preference(OFFERED, False) or recent_games():
            self.hide()

    def _decline(self) -> None:
        prefer(OFFERED, True)
        self.hide()
