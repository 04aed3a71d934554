"""A pack before it is added: what it is, and which rules it changes. Its table is shown as everyone would see it."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from ui.board.picture import paint_scene
from ui.shell import Shell
from ui.widgets.actions import Action
from ui.widgets.basics import Grow, Item, add, button, column, frame, label, named, row, scrolling
from umpire.engine.errors import UmpireError
from umpire.engine.state import EVERYONE, State
from umpire.engine.views.view import View
from umpire.engine.words import plural
from umpire.mechanics.missions.special import Special
from umpire.mechanics.missions.system import usual_terms
from umpire.storage.catalogue.packs import add_pack, offered

MOST_LISTED = 60
ITS_OWN = "Its rules apply to it alone. Adding it changes nothing else in your club’s folder."


class TablePicture(QWidget):
    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_scene(painter, QRectF(self.rect()), self._view.scene, self._view.sides)


class PackPreview(QWidget):
    def __init__(self, shell: Shell, path: Path) -> None:
        super().__init__()
        self._shell, self._pack = shell, offered(path)
        game = self._pack.loaded.start(random.Random(0))
        view, self._state = game.view(EVERYONE, focus=(), log=0), game.state
        middle = row(gap=24)
        if view.scene.board:
            add(middle, Grow(named("Its table", TablePicture(view)), 3))
        add(middle, Grow(scrolling(frame(column(*self._words(view), None, margin=(0, 0, 12, 0)))), 2))
        *others, play = self._buttons()
        foot = row(Grow(label("You have this pack already." if self._pack.added else ITS_OWN, "muted", wrap=True)))
        add(foot, *others, play)
        self.setLayout(column(Grow(middle), foot, gap=16, margin=24))
        self.setFocusProxy(play)

    def _words(self, view: View) -> Iterator[Item]:
        system, scenario = self._pack.loaded.system, self._pack.loaded.scenario
        length = "a campaign" if system.parent else scenario.turns and plural(scenario.turns, "turn")
        facts = (system.parent or system).title, length, " v ".join(side.name for side in scenario.sides)
        yield label(scenario.title, "display", wrap=True)
        yield label("  ·  ".join(one for one in facts if one), "muted", wrap=True)
        public = system.known(self._state, EVERYONE)
        told = {scenario.summary: "strong"}
        for text in (*scenario.briefing.splitlines(), *view.summary.splitlines(), usual_terms(system, self._state)):
            told.setdefault(text, "")
        yield from (label(text, role, wrap=True) for text, role in told.items() if text)
        yield from self._special_rules(public)
        if self._pack.games:
            yield from _listed("Its games", self._pack.games)
        if system.definition:
            yield from _listed("Its game", [f"It holds the rules of {system.title}. {system.credit}"])
            return
        yield from _listed("Its house rules", [str(one) for one in self._pack.changes] or ["None."])

    def _special_rules(self, public: State) -> Iterator[Item]:
        """A rule tells of the figure that has it, so those of hidden figures are shown only when asked for."""
        every, known = ([one.in_full for one in state.all(Special)] for state in (self._state, public))
        if not every:
            return
        words = label("\n".join(known or ["None that the players know of at the start."]), wrap=True)
        yield from (10, label("Its special rules", "heading"), words)
        if len(known) < len(every):
            show = button("Show all, for the umpire’s eyes", lambda: words.setText("\n".join(every)), "link")
            show.clicked.connect(show.hide)
            yield row(show, None)

    def _buttons(self) -> Iterator[QPushButton]:
        if self._pack.earlier:
            tip = "You have another pack with this title. Games that were started from it do not change."
            yield button("Replace the one I have", partial(self._add, replacing=True), tip=tip)
        if not self._pack.added:
            yield button("Keep both" if self._pack.earlier else "Add to the start page", self._add)
        play = "Play  ›" if self._pack.added else "Add and play  ›"
        yield Action(self, play, partial(self._add, play=True), "Return").button("primary")

    def _add(self, *, replacing: bool = False, play: bool = False) -> None:
        shell, loaded = self._shell, self._pack.loaded
        try:
            path = add_pack(self._pack, replacing=replacing)
        except UmpireError as error:
            shell.tell(str(error), bad=True)
            return
        if play:
            shell.open(f"{loaded.system.id}/{path.stem}")
        else:
            shell.leave()
            shell.tell(f"“{loaded.scenario.title}” is on the start page.")


def _listed(heading: str, lines: Sequence[str]) -> Iterator[Item]:
    more = [f"and {len(lines) - MOST_LISTED:,} more"] * (len(lines) > MOST_LISTED)
    yield from (10, label(heading, "heading"), label("\n".join([*lines[:MOST_LISTED], *more]), wrap=True))
