"""The main window: a pile of pages, with the start page or the open game at the bottom."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from ui import pages
from ui.preferences import preference, remember_game
from ui.theme import apply_theme
from ui.widgets.actions import Action, full_screen_key
from ui.widgets.basics import Grow, add, button, column, divider, label, row
from ui.widgets.focus import next_stop
from ui.widgets.toast import Toast
from ui.workshop import opening as workshop
from umpire.engine.errors import UmpireError
from umpire.storage.catalogue.finding import GAME
from umpire.storage.formats.archives import is_pack

if TYPE_CHECKING:
    from ui.session import Session
    from umpire.host.host import Host
    from umpire.storage.games.backups import Backups


class Window(QStackedWidget):
    """It is every page's `Shell`. Pages and the host are imported when needed, so the start page comes up soon."""

    game_closed = Signal()
    backups: Backups
    """Of the open game."""

    def __init__(self, host: Host | None = None, *, empty: bool = False) -> None:
        """An `empty` one is about to be given its game."""
        apply_theme(preference("theme", "dark"))
        super().__init__()
        self.session: Session | None = None
        self._come_back: Callable[[], object] | None = None
        self.toast = Toast(self)
        self.setAcceptDrops(True)
        full_screen_key(self)
        if host:
            self._show_game(host, False)
        elif not empty:
            self.home()

    @property
    def page(self) -> QWidget:
        """The page on top, without the bar of a visited one."""
        top = self.currentWidget() or self
        return top.page if isinstance(top, Visit | Trial) else top

    def open(self, target: str | Path, *, tonight: bool = True) -> None:
        """A new game begins with Tonight, unless that is not wanted."""
        from ui.opening import is_army_list, is_map
        from umpire.host.opening import host_for, names_a_game

        if self.session and (path := self.session.game.path) and path.resolve() == Path(target).resolve():
            self.tell("That game is already open.")
        elif is_pack(Path(target)):
            pages.pack(Path(target)).open(self)
        elif Path(target).name.casefold() == GAME:
            workshop.take_in(self, self, Path(target))
        elif is_army_list(Path(target)):
            self._take_list(Path(target))
        elif is_map(Path(target)):
            pages.editor(Path(target)).open(self)
        else:
            self._try_game(lambda: host_for(target), target, tonight and not names_a_game(target))

    def begin(self, host: Host, *, tonight: bool = False) -> None:
        from umpire.host.opening import stored

        self._try_game(lambda: stored(host), host, tonight)

    def try_out(self, host: Host, maker: str, come_back: Callable[[], object]) -> None:
        self._show_game(host, False, maker)
        self._come_back = come_back if self.session and self.session.host is host else None

    def visit(self, page: QWidget, title: str) -> None:
        self._push(Visit(page, title, self.leave))

    def leave(self) -> None:
        top = self.currentWidget()
        if isinstance(top, Visit) and top.page.close():
            self._drop(top)
            self.setCurrentIndex(self.count() - 1)
            self.page.setFocus()
            self.toast.raise_()

    def home(self) -> None:
        from ui.start.page import StartPage

        come_back = self._come_back
        if self._close_all():
            self.setWindowTitle("Umpire")
            self._push(StartPage(self, self))
            if come_back:
                come_back()

    def tell(self, message: str, *, bad: bool = False) -> None:
        self.toast.say(message, bad=bad)

    def focusNextPrevChild(self, next: bool) -> bool:
        """Qt's own Tab jumps to a page's focus proxy on reaching the page, and skips all that lies between."""
        start = QApplication.focusWidget() or self
        stop = next_stop(start, forward=next) if start.window() is self else None
        if stop:
            stop.setFocus(Qt.FocusReason.TabFocusReason if next else Qt.FocusReason.BacktabFocusReason)
        return stop is not None

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._close_all())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.toast.place()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        locked = self.session is not None and self.session.handed_to
        event.setAccepted(not locked and any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.open(next(url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()))

    def _take_list(self, path: Path) -> None:
        from ui.library.army_lists import bring_into_play
        from ui.workshop.open_table import OpenTablePage

        if self.session:
            return bring_into_play(self, self.session, path)
        if not isinstance(self.page, OpenTablePage):
            pages.open_table().open(self)
        return self.page.take_list(path) if isinstance(self.page, OpenTablePage) else None

    def _try_game(self, get: Callable[[], Host | None], target: str | Path | Host, tonight: bool) -> None:
        try:
            host = get()
        except UmpireError as error:
            from ui.console.files import way_out

            way = way_out(error, target, self)
            remedy = way and (way[0], lambda: self._try_game(way[1], target, tonight))
            self.toast.say(str(error), bad=True, remedy=remedy)
        else:
            if host:
                self._show_game(host, tonight)

    def _show_game(self, host: Host, tonight: bool, maker: str = "") -> None:
        from ui.session import Session
        from umpire.storage.games.backups import Backups

        if not self._close_all():
            host.close()
            return
        self.session = session = Session(host)
        session.failed.connect(self._failed)
        session.played.connect(self._back_up)
        self.backups = Backups()
        self._back_up()
        if host.game.path:
            remember_game(host.game.path)
        self.setWindowTitle(f"{session.view.title} – Umpire")
        if host.game.system.board is None:
            from ui.campaign.page import CampaignPage

            self._push(CampaignPage(session, self))
        else:
            from ui.console.page import ConsolePage

            console = ConsolePage(session, self)
            self._push(Trial(console, maker, self.home) if maker else console)
            if tonight:
                console.players.tonight(new=True)

    def _back_up(self) -> None:
        if self.session and (file := self.session.host.file):
            self.backups.consider(file)

    def _failed(self, message: str, storage: bool) -> None:
        from ui.console.files import choose_a_copy, go_on_in_a_copy

        session = self.session
        remedy = ("Go on in a copy…", lambda: go_on_in_a_copy(session, self, self)) if storage and session else None
        if storage and session and (file := session.host.file) and file.rescued:
            remember_game(file.rescued)
            remedy = "Choose a copy…", lambda: choose_a_copy(file, self)
        self.toast.say(message, bad=True, remedy=remedy)

    def _push(self, page: QWidget) -> None:
        self.setCurrentIndex(self.addWidget(page))
        self.page.setFocus()
        self.toast.raise_()

    def _drop(self, page: QWidget) -> None:
        self.removeWidget(page)
        page.deleteLater()

    def _close_all(self) -> bool:
        """A page that holds unsaved work may refuse to close."""
        while self.count():
            self.setCurrentIndex(self.count() - 1)
            if not self.page.close():
                return False
            self._drop(self.currentWidget() or self.page)
        self.toast.hide()
        self._come_back = None
        if self.session:
            if file := self.session.host.file:
                self.backups.finish(file)
            known = file and file.rescued
            self.session.close()
            self.session = None
            self.game_closed.emit()
            if file and file.rescued and not known:
                remember_game(file.rescued)
                self.tell(f"Another program replaced {file.path.name}. Your game is safe in {file.rescued}.", bad=True)
        return True


class Trial(QWidget):
    """A game that is only being tried, under a thin bar with the way back."""

    def __init__(self, page: QWidget, maker: str, leave: Callable[[], None]) -> None:
        super().__init__()
        self.page = page
        back, about = button(f"‹  Back to {maker}", leave, "link"), label("A trial. This game is not kept.", "muted")
        self.setLayout(column(row(back, about, None, margin=(8, 1, 8, 1)), divider(), Grow(page), gap=0))


class Visit(QWidget):
    def __init__(self, page: QWidget, title: str, leave: Callable[[], None]) -> None:
        super().__init__()
        self.page = page
        self.destroyed.connect(vars(self).clear)  # PySide 6.8 keeps a deleted one, and with it the page and its game.
        self.setLayout(layout := column(gap=0))
        if title:
            back = Action(self, "‹  Back", leave, "Alt+Left")
            subject = label(page.windowTitle(), "muted")
            page.windowTitleChanged.connect(subject.setText)
            heading = row(back.button(), 6, label(title, "strong"), 6, subject, None, margin=(16, 12, 16, 12))
            add(layout, heading, divider())
        add(layout, Grow(page))
