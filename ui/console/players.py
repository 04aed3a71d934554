"""What runs beside the console: player screen, phones, computer players, convention clock. Each loads when used."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QBoxLayout, QWidget

from ui.board.canvas import BoardCanvas
from ui.console.action.panel import Panel
from ui.console.ending import Ending
from ui.console.game_page import GamePage
from ui.console.handing import HandingNotice
from ui.convention.out import OutNotice
from ui.convention.slot import SlotClock
from ui.phones.serving import left_serving
from ui.tonight.memory import remember_changes
from ui.widgets.actions import Action
from ui.widgets.basics import label
from umpire.engine.errors import UmpireError
from umpire.engine.words import plural

if TYPE_CHECKING:
    from ui.console.computer import ComputerPanel
    from ui.phones.service import PhoneService
    from ui.reports.take_home import Finished, TakeHome
    from ui.screen.projector import Projector

PROJECTOR = "projector"
"""The name by which a game finds the one that the last game left on."""


class Players(QObject):
    def __init__(self, page: GamePage, panel: Panel, canvas: BoardCanvas, footer: QBoxLayout) -> None:
        super().__init__(page)
        self._page, self._session, self._shell = page, page.session, page.shell
        self._panel, self._canvas = panel, canvas
        self._service: PhoneService | None = None
        self._take_home: TakeHome | None = None
        self._projector: Projector | None = None
        self._computer: ComputerPanel | None = None
        self._status = label(role="muted")
        footer.addWidget(self._status)
        self.clock = SlotClock(self._session, panel)
        self.clock.ticked.connect(self._report)
        panel.add_notice(self.clock)
        panel.add_notice(OutNotice(self._session, panel))
        self.ending = Ending(page, panel)
        panel.add_notice(handing := HandingNotice(self._session, page.draw_curtain))
        handing.refresh()
        self._session.closing.connect(self._close)
        remember_changes(self._session)
        self.clock.tick()
        if isinstance(self._shell, QObject) and (left_on := self._shell.findChild(QObject, PROJECTOR)):
            self._adopt(cast("Projector", left_on))
        if self._session.preferences.computer.anything:
            self.computer_panel()
        if self._session.preferences.unread:
            self.phone_service()
        if left_serving(self._session.game.path):
            QTimer.singleShot(0, self, self._serve_again)

    def computer_panel(self) -> "ComputerPanel":
        if self._computer is None:
            from ui.console.computer import ComputerPanel

            self._computer = ComputerPanel(self._page, self._panel, lambda: self.projector, self.play_again)
        return self._computer

    def phone_service(self) -> "PhoneService":
        if self._service is None:
            from ui.phones.inbox_card import InboxCard
            from ui.phones.service import PhoneService
            from ui.reports.take_home import TakeHome

            self._service = PhoneService(self._session)
            self._take_home = TakeHome(self._service)
            self._service.changed.connect(self._report)
            self._panel.add_notice(InboxCard(self._service.phones.inbox, self._session, self._canvas, self._panel))
        return self._service

    @property
    def projector(self) -> "Projector":
        if self._projector is None:
            from ui.screen.projector import Projector

            self._adopt(Projector(self._page.window()))
        assert self._projector
        return self._projector

    def _adopt(self, projector: "Projector") -> None:
        self._projector = projector
        projector.setObjectName(PROJECTOR)
        projector.follow(self._session)
        projector.changed.connect(self._report)
        projector.idle.connect(self._exhibit)
        projector.changed.emit()

    def entries(self) -> list[Action]:
        def black() -> bool:
            return self._projector is not None and self._projector.blacked_out

        page = self._page
        return [
            Action(page, "Tonight…", self.tonight, "F4"),
            Action(page, "Player screen…", self._screen_card, "Ctrl+T"),
            Action(
                page, "Black out the player screen", lambda: self.projector.toggle_blackout(), "Ctrl+B", ticked=black
            ),
            Action(page, "Invite players…", self._invite, "Ctrl+I"),
            Action(page, "End the umpire’s phone seat", lambda: self.phone_service().end_umpires_seat()),
            Action(page, "Computer players…", lambda: self.computer_panel().open_card(), "Ctrl+U"),
            Action(page, "Convention desk…", self.convention, "Ctrl+G"),
            Action(page, "How to play", self.explain),
            Action(page, "Debrief", self.ending.open),
        ]

    def tonight(self, *, new: bool = False) -> None:
        from ui.tonight.page import TonightPage

        self._shell.visit(TonightPage(self._session, self._shell, self, new=new), "")

    @property
    def tv_on(self) -> bool:
        return self._projector is not None and self._projector.on

    @property
    def phones_on(self) -> bool:
        return self._service is not None and self._service.server is not None

    def switch_tv(self, on: bool) -> None:
        if on != self.tv_on:
            self.projector.switch_on(monitor=self.projector.usual_monitor) if on else self.projector.switch_off()

    def switch_phones(self, on: bool) -> None:
        """No server starts until the umpire has chosen its network."""
        if on != self.phones_on:
            self._invite() if on else self.phone_service().stop()

    def explain(self) -> None:
        from ui.convention.how_to_play import HowToPlay

        self._present("How to play", partial(HowToPlay, self._session.game))

    def show_the_day(self) -> None:
        from ui.convention.day_show import DayShow

        self._present("Today", DayShow)

    def _present(self, title: str, made: Callable[[], QWidget]) -> None:
        """On the console, and on the player screen for as long as it is there."""
        page = made()
        if self._projector and self._projector.on:
            self._projector.present(lambda _: made())
            page.destroyed.connect(self._stop_explaining)
        self._shell.visit(page, title)

    def next_game(self) -> None:
        """For those who have signed up for the day's next slot, if it has one."""
        from umpire.host.day import change_today, today

        slot = today().next_slot()
        if (game := self.play_again(slot.names if slot else ())) and slot:
            try:
                change_today(lambda day: day.with_seated(slot.at, game))
            except UmpireError as error:
                self._shell.tell(str(error), bad=True)

    def play_again(self, names: Sequence[str] = ()) -> str:
        """The new game's identity, if it began. The screen and the server carry over, and the old seat codes do not."""
        from umpire.host.again import again

        server = self._service.server if self._service else None
        window, finished = self._page.window(), self._take_home.finished if self._take_home else None
        try:
            self._shell.begin(again(self._session.host, names))
            players: Players = getattr(getattr(window, "page", None), "players", self)
            if server and players is not self:
                players.serve_on(server.address, server.port, finished)
        except UmpireError as error:
            self._shell.tell(str(error), bad=True)
        session = getattr(window, "session", None)
        return session.game.identity if session and session is not self._session else ""

    def serve_on(self, address: str, port: int, last: "Finished | None") -> None:
        service = self.phone_service()
        assert self._take_home
        self._take_home.keep(last)
        service.start(address, port)

    def _serve_again(self) -> None:
        try:
            self.phone_service().resume()
        except UmpireError as error:
            self._shell.tell(str(error), bad=True)
        else:
            gone = "The phones’ network has gone. Invite players (Ctrl+I) to pick another."
            self._shell.tell("The phones are served again, with the same codes." if self.phones_on else gone)

    def _stop_explaining(self) -> None:
        if self._projector:
            self._projector.present(None)

    def _exhibit(self) -> None:
        if self.tv_on:
            self.computer_panel().exhibit()

    def _screen_card(self) -> None:
        from ui.screen.card import ScreenCard

        self._panel.open_card(partial(ScreenCard, self.projector))

    def _invite(self) -> None:
        from ui.phones.invite import InvitePage

        self._shell.visit(InvitePage(self.phone_service(), self._shell), "Invite players")

    def convention(self) -> None:
        from ui.convention.page import ConventionPage

        self._shell.visit(ConventionPage(self._session, self._shell, self), "Convention desk")

    def _report(self) -> None:
        service, projector = self._service, self._projector
        parts = [self.clock.text]
        exhibiting = self._computer is not None and self._computer.exhibiting
        if projector:
            projector.show_clock(self.clock.text)
        if projector and projector.on:
            showing = "playing itself" if exhibiting else "on"
            parts.append("Player screen " + ("blacked out" if projector.blacked_out else showing))
        if service and service.server:
            parts.append(plural(len(service.phones.connected), "phone"))
            parts += ["Umpire’s phone"] * service.umpire_is_seated
        self._status.setText("  ·  ".join(part for part in parts if part))

    def _close(self) -> None:
        """A screen that is on stays on, and the scenario plays itself there until another game is opened."""
        projector, self._projector = self._projector, None
        if projector is None:
            return
        if self._computer and self._computer.exhibition:
            self._computer.exhibition.stop()
        projector.changed.disconnect(self._report)
        projector.idle.disconnect(self._exhibit)
        projector.follow(None)
        if projector.on:
            from ui.computer.exhibition import Exhibition

            Exhibition.between_games(self._session.host, projector)
