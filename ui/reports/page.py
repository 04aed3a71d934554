"""The page that saves a battle report."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ui.printing.page import FilePage, audiences, chooser, file_of
from ui.session import Session
from ui.widgets.basics import button, label
from umpire.engine.state import EVERYONE

WORDS = (
    "A map for each turn, the story, and each side's dice against expectation. "
    "It holds only what its reader knows, so a side can be given its own while the game goes on."
)


class ReportPage(FilePage):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._game = file_of(session)
        self._reader = chooser("As known to", audiences(session), "" if session.view.over else EVERYONE)
        buttons: list[QWidget] = [
            button("Save as a web page…", partial(self._make, ".html"), "primary"),
            button("Save as PDF…", partial(self._make, ".pdf")),
        ]
        self.lay_out(session.view.title, WORDS, [label("As known to", "heading"), self._reader], buttons)

    def _make(self, suffix: str) -> None:
        reader = self._reader.currentData()
        arguments = ["report", str(self._game), f"--as={reader}", f"--paper={self.paper.currentData()}"]
        self.making.ask_and_start(arguments, f"{self._game.stem}-report-{reader}", suffix)
