"""A game for tonight: a size, a mission, two forces and a table, with a picture that follows each choice."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMargins
from PySide6.QtGui import QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ui.board.picture import paint_scene
from ui.forms.documents import editor_for
from ui.forms.parts import tidy_focus
from ui.library.faults import explained
from ui.library.installed import installed
from ui.pick_up.hangar import Hangar
from ui.pick_up.printing import LoosePrintPage
from ui.pick_up.terms import Terms
from ui.preferences import prefer, preference
from ui.printing.page import chooser
from ui.shell import Shell
from ui.units import in_units
from ui.widgets.actions import Action
from ui.widgets.basics import Grow, add, button, clear, column, divider, frame, label, restyle, row, scrolling
from ui.widgets.painted import smooth_painter
from umpire.engine.errors import UmpireError
from umpire.engine.scene import Scene
from umpire.engine.state import UMPIRE
from umpire.engine.views.view import Party
from umpire.host.host import Host
from umpire.storage.catalogue import documents
from umpire.storage.catalogue.loading import Loaded
from umpire.storage.catalogue.pick_up import TITLE, Mustered
from umpire.storage.catalogue.saving import write_with_table
from umpire.storage.catalogue.shelving import new_home
from umpire.systems import system_named

FORM = 420
LAST_GAME = "pick-up-game"


class TablePicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The table")
        self.scene = Scene()
        self._sides: Sequence[Party] = ()

    def show_scene(self, scene: Scene, sides: Sequence[Party] = ()) -> None:
        self.scene, self._sides = scene, sides
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            paint_scene(painter, self.rect().marginsRemoved(QMargins(16, 16, 16, 16)), self.scene, self._sides)


def _undealt(scene: Scene) -> Scene:
    """Without the secrets of this one deal, since the game deals its own."""
    tokens = (replace(one, chips=tuple(chip for chip in one.chips if chip.tone != "secret")) for one in scene.tokens)
    return replace(scene, tokens=tuple(tokens), overlays=tuple(one for one in scene.overlays if one.tone != "secret"))


class PickUpPage(QWidget):
    def __init__(self, shell: Shell, first: str = "") -> None:
        super().__init__()
        self._shell, self._place, self._shown = shell, column(), False
        self._systems = {one.id: one for one in installed() if one.pick_up}
        titles = {id: one.title for id, one in self._systems.items()}
        self.game = chooser("Game", titles, first or preference(LAST_GAME, ""))
        self.picture, self.message = TablePicture(), label(role="muted", wrap=True)
        self.player = Action(self, "Play  ›", self.play, "Ctrl+Return").button("primary")
        keep = button("Keep as a scenario", self.keep, tip="It joins the start page, to be played again or edited.")
        self._buttons = [keep, Action(self, "Print…", self.print, "Ctrl+P").button(), self.player]
        form = scrolling(frame(column(label("Game", "heading"), self.game, 6, self._place, None, gap=3, margin=18)))
        form.setFixedWidth(FORM)
        footer = row(Grow(self.message), *self._buttons, margin=(16, 10, 16, 12))
        body = row(form, divider(upright=True), Grow(self.picture), gap=0)
        self.setLayout(column(Grow(body), divider(), footer, gap=0))
        self.setFocusProxy(self.game)
        self.game.activated.connect(lambda _: self._choose_game())
        self._choose_game()

    def refresh(self) -> None:
        against = self.terms.against_the_rules()
        self.player.setText("Play anyway  ›" if against else "Play  ›")
        self._loaded: Loaded | None = None
        try:
            loaded = self.terms.loaded()
            view = loaded.start(random.Random(0)).view(UMPIRE, focus=(), log=0)
        except Exception as error:
            self.picture.show_scene(Scene())
            self._say(explained(error), "bad")
        else:
            self._loaded = loaded
            self.picture.show_scene(_undealt(view.scene), view.sides)
            self._say(f"{loaded.scenario.title}. Each side can still deploy as it likes before turn 1.", "muted")
        for one in self._buttons:
            one.setEnabled(self._loaded is not None)

    def play(self) -> None:
        if self._loaded:
            prefer(LAST_GAME, self.terms.system.id)
            try:
                self._shell.begin(Host(self._loaded.start()), tonight=True)
            except UmpireError as error:
                self._say(str(error), "bad")

    def keep(self) -> None:
        if self._loaded:
            path = new_home(self._loaded.system, self._loaded.scenario.title)
            try:
                write_with_table(path, self._loaded.scenario)
            except UmpireError as error:
                self._say(str(error), "bad")
            else:
                self._say(f"It is on the start page, and saved in {path}", "good")

    def print(self) -> None:
        if self._loaded:
            words = "The map to lay the table from, briefings, record sheets, counters and templates."
            self._shell.visit(LoosePrintPage(self._shell, self._loaded, self._loaded.scenario.title, words), "Print")

    def showEvent(self, event: QShowEvent) -> None:
        """A force may have been saved meanwhile."""
        if self._shown and not event.spontaneous():
            self.terms.list_forces()
            self.refresh()
        self._shown = True

    def _choose_game(self) -> None:
        try:
            terms = Terms(self._shell, self._systems[self.game.currentData()], self.refresh)
        except UmpireError as error:
            if not self._shown:
                raise
            self.game.setCurrentIndex(self.game.findData(self.terms.system.id))
            self._say(str(error), "bad")
            return
        clear(self._place)
        self.terms: Terms = terms
        add(self._place, terms)
        tidy_focus(self)
        self.refresh()

    def _say(self, text: str, role: str) -> None:
        self.message.setText(in_units(text))
        restyle(self.message, role)


def document_page(shell: Shell, system_id: str, kind_id: str) -> QWidget:
    """With Play and Print, if such a document can take the field."""
    system, editor = system_named(system_id), editor_for(system_id, kind_id)
    model = documents.kinds_of(system)[kind_id][1].model
    if system.pick_up is None or system.pick_up.as_force(model.model_construct()) is None:
        return editor
    return Hangar(shell, system, editor, "Play", partial(_play_with, shell, system_id))


def _play_with(shell: Shell, system_id: str, mustered: Mustered) -> None:
    page = PickUpPage(shell, system_id)
    page.terms.bring(mustered)
    shell.visit(page, TITLE)
