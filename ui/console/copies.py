"""The question of which copy of a game to go on with."""

from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame, QWidget

from ui.widgets.basics import button, column, frame, label, row, scrolling
from umpire.engine.errors import UmpireError
from umpire.engine.state import EVERYONE
from umpire.storage.games.files import read_game

WIDTH = 760


class CopiesPage(QWidget):
    """`copies` gives each file a heading. Only what everyone knows is shown of it."""

    def __init__(self, question: str, copies: Mapping[Path, str], chosen: Callable[[Path], object]) -> None:
        super().__init__()
        cards = (_card(path, heading, partial(chosen, path)) for path, heading in copies.items())
        body = frame(column(label(question, wrap=True), *cards, None, gap=14, margin=24))
        body.setMaximumWidth(WIDTH)
        self.setLayout(column(scrolling(body)))


def _card(path: Path, heading: str, chosen: Callable[[], object]) -> QFrame:
    use = button("Go on with this one", chosen, "primary")
    use.setAccessibleName(f"Go on with {path.name}")
    lines = (label(text, "muted", wrap=True) for text in (str(path), *_how_it_stands(path)))
    return frame(column(label(heading, "strong", wrap=True), *lines, row(use, None), gap=6, margin=14), "card")


def _how_it_stands(path: Path) -> Iterator[str]:
    try:
        view = read_game(path).view(EVERYONE, focus=(), log=3)
        changed = datetime.fromtimestamp(path.stat().st_mtime)
        yield f"{view.title}, turn {view.turn}. Last changed {changed:%d %b, %H:%M}."
        yield "\n".join(f"“{entry.text[:200]}”" for entry in view.log)
    except (UmpireError, OSError) as error:
        yield str(error)
