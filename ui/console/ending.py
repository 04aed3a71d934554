"""When a game ends: its debrief lies over the table, and its result is counted in the day's."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ui import pages
from ui.console.game_page import GamePage
from ui.widgets.basics import button
from umpire.engine.errors import UmpireError
from umpire.engine.state import EVERYONE, State


class Ending(QObject):
    """It covers the page as far as `panel`, so that the top bar's Undo and big button stay in reach."""

    def __init__(self, page: GamePage, panel: QWidget) -> None:
        super().__init__(page)
        self._page, self._panel, self._session = page, panel, page.session
        self.pane: QWidget | None = None
        self._ended: State | None = self._ending
        self._wanted = True
        self._session.played.connect(self._follow)
        self._session.changed.connect(self._show)
        self._show()

    def open(self) -> None:
        """Before the end there is the report, which holds only what its reader knows."""
        if self._ending is None:
            self._page.shell.tell("The debrief comes when the game is over. The battle report has the story so far.")
        else:
            self._session.replay(None)
            self._switch(on=True)

    def redraw(self) -> None:
        self._drop()
        self._show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._panel and event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._place()
        pressed = event.key() if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) else None
        if watched is self.pane and pressed == Qt.Key.Key_Escape:
            self._switch(on=False)
            return True
        return False

    @property
    def _ending(self) -> State | None:
        state = self._session.game.state
        return state if state.clock.over else None

    def _follow(self) -> None:
        was, self._ended = self._ended, self._ending
        if was is not self._ended:
            self._wanted |= was is None
            self._drop()
            self._count(newly=was is None)

    def _count(self, *, newly: bool) -> None:
        """A game that ended on another day is not counted again for a change to it."""
        from umpire.host.day import change_today, today

        game = self._session.game
        try:
            if newly or any(one.game == game.identity for one in today().results):
                debrief = game.debrief(EVERYONE) if self._ended and game.state.clock.turn else None
                change_today(lambda day: day.with_result(game.identity, debrief))
        except UmpireError as error:
            self._page.shell.tell(f"The day's results are not up to date. {error}", bad=True)

    def _switch(self, *, on: bool) -> None:
        self._wanted = on
        self._show()
        (self.pane if on and self.pane else self._page).setFocus()

    def _show(self) -> None:
        if not (self._wanted and self._ended and self._session.live):
            self._drop()
        elif self.pane is None:
            try:
                self.pane = self._built()
            except UmpireError as error:
                self._wanted = False
                self._page.shell.tell(f"This game has no debrief. {error}", bad=True)
                return
            for watched in (self.pane, self._panel):
                watched.installEventFilter(self)
            self._place()
            self.pane.show()
            if not self._page.curtained:
                self.pane.setFocus()

    def _built(self) -> QWidget:
        from ui.reports.debrief_pane import DebriefPane

        session, shell = self._session, self._page.shell
        report = [] if session.handed_to else [button("Report…", lambda: pages.report(session).open(shell))]
        back = button("Show the table", lambda: self._switch(on=False), tip="Esc. The menu brings the debrief back.")
        pane = DebriefPane(session.game.debrief(EVERYONE), *report, back)
        pane.setParent(self._page.top.parentWidget())
        return pane

    def _place(self) -> None:
        if self.pane and (parent := self.pane.parentWidget()):
            corner = self._panel.mapTo(parent, QPoint())
            self.pane.setGeometry(QRect(0, corner.y(), corner.x() - 1, self._panel.height()))

    def _drop(self) -> None:
        if pane := self.pane:
            self.pane = None
            self._panel.removeEventFilter(self)
            pane.hide()
            pane.deleteLater()
