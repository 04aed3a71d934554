"""How long the computer waits before each action. It is the umpire's habit, so it is kept between games."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox

from ui.preferences import prefer, preference
from ui.widgets.basics import tooltip

PACE = "computer-pace"
TABLE = "table"
"""The pace that waits until the list for the real table has been put away with Done."""

PACES = {
    TABLE: ("Wait for Done", 1000),
    "slow": ("Slow", 5000),
    "steady": ("Steady", 2000),
    "brisk": ("Brisk", 800),
    "fast": ("Fast", 150),
}


def pace() -> str:
    return chosen if (chosen := preference(PACE, "")) in PACES else "steady"


def milliseconds() -> int:
    return PACES[pace()][1]


class PaceBox(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Pace")
        self.setToolTip(tooltip("The computer’s pace"))
        self.addItems([title for title, _ in PACES.values()])
        self.currentIndexChanged.connect(lambda index: prefer(PACE, list(PACES)[index]))

    def showEvent(self, event: QShowEvent) -> None:
        """Another box may have changed it."""
        with QSignalBlocker(self):
            self.setCurrentIndex(list(PACES).index(pace()))
        super().showEvent(event)
