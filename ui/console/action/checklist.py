"""The list of what to do on the real table."""

import html
from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from ui.units import in_units
from ui.widgets.basics import button, column, frame, label, restyle, row
from ui.widgets.fitted import Fitted

TALLEST = 400


class Checklist(QFrame):
    """Each job starts with its piece's name in bold, so that the umpire can find his place again."""

    def __init__(self, done: Callable[[], object]) -> None:
        super().__init__()
        self._jobs = label(wrap=True)
        self._jobs.setTextFormat(Qt.TextFormat.RichText)
        heading = row(label("On the real table", "heading"), None, button("Done", done, "link"))
        self.setLayout(column(heading, Fitted(frame(column(self._jobs))), gap=4, margin=(14, 8, 10, 12)))
        self.setMaximumHeight(TALLEST)
        restyle(self, "notice")

    def show_jobs(self, jobs: Sequence[str]) -> None:
        self._jobs.setText("".join(map(_paragraph, jobs)))
        self.setVisible(bool(jobs))


def _paragraph(job: str) -> str:
    name, colon, rest = in_units(job).partition(": ")
    return f'<p style="margin: 0 0 5px 0"><b>{html.escape(name)}</b>{colon}{html.escape(rest)}</p>'
