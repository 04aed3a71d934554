"""Invite players: the network, the seats and their QR codes."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QComboBox, QWidget

from ui.phones.codes import CODE, code_and_address
from ui.phones.networks import networks
from ui.phones.pauses import COUNTDOWN, EACH_STEP
from ui.phones.service import PhoneService
from ui.phones.trust import trust_box, trust_everyone_box
from ui.phones.umpires_card import umpires_card
from ui.preferences import prefer, preference
from ui.shell import Shell
from ui.widgets.basics import add, button, clear, column, frame, keeping_focus, label, named, row, scrolling, tooltip
from ui.widgets.editors import Editor
from ui.widgets.layouts import Flow
from umpire.engine.errors import UmpireError
from umpire.engine.fields import Option, Pick, PickMany
from umpire.engine.words import listed, plural
from umpire.host.seats import Seat
from umpire.host.tonight import seat_name, unseated

ABOUT = (
    "Players join the same Wi-Fi as this machine, or its hotspot, and scan their seat’s code. They need no app, no "
    "account and no internet. Whoever scans a code sees that side’s secrets, so show each only to its player."
)
TIMED = (
    f"Where an enemy may be hidden, every move takes {COUNTDOWN} seconds, and {EACH_STEP} more for each further hex. "
    "A player who has not answered in time holds his fire. So a long think gives nobody away."
)
TO_CHECK = (
    "Is the phone on the same Wi-Fi, and is that the network chosen above? Switch off any VPN, here and on the phone.",
    "Does this machine’s firewall let Umpire in? Windows asks once, and counts a new Wi-Fi as a public network.",
    "A guest, hotel or hall Wi-Fi often keeps devices apart (client isolation). Use a hotspot instead.",
    "On a Wi-Fi with no internet a phone may prefer its mobile data. Switch that off, or choose to stay connected.",
)


class InvitePage(QWidget):
    def __init__(self, service: PhoneService, shell: Shell) -> None:
        super().__init__()
        self._service, self._shell = service, shell
        self._shown: Seat | None = None
        self._network = named("Network", QComboBox())
        for network in networks():
            self._network.addItem(network.title, network.address)
        self._network.setCurrentIndex(max(0, self._network.findData(preference("network", ""))))
        self._network.activated.connect(lambda _: prefer("network", self._network.currentData()))
        self._switch = button("", self._start_or_stop, "primary")
        self._seats = Flow(gap=14)
        self._adding = column()
        self._more = frame(self._adding)
        self._hide = button("Hide the code", partial(self._show, None))
        self._named = button("Add a seat for each named player", self._seat_the_named)
        boxes = self._dice_box(), 8, trust_everyone_box(service), 8, self._countdown_box()
        top = row(label("Network", "value"), self._network, self._switch, 16, *boxes, None, self._hide)
        checks = (label(f"•  {line}", "muted", wrap=True) for line in TO_CHECK)
        self._help = frame(column(label("If no phone arrives", "heading"), *checks, gap=4))
        about = label(ABOUT, "muted", wrap=True)
        content = column(about, top, self._seats, self._help, self._more, None, gap=16, margin=24)
        self._area = scrolling(frame(content))
        self._code: QWidget | None = None
        self._laid_out = QTimer(self, singleShot=True, interval=0)
        self._laid_out.timeout.connect(self._keep_the_code_in_sight)
        self._area.verticalScrollBar().rangeChanged.connect(lambda *_: self._laid_out.start())
        self.setLayout(column(self._area))
        service.seat_the_sides()
        service.changed.connect(self._refresh)
        self._offer_seats()
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._service.withdraw_umpires_code()

    def _dice_box(self) -> QCheckBox:
        session = self._service.session
        box = QCheckBox("Players make their own rolls")
        box.setAccessibleName(box.text())
        box.setChecked(bool(session.preferences.typed_dice))
        box.toggled.connect(lambda on: session.prefer(typed_dice=session.game.state.sides if on else []))
        return box

    def _countdown_box(self) -> QCheckBox:
        session = self._service.session
        box = named("Time hidden reactions", QCheckBox("Time hidden reactions"))
        box.setToolTip(tooltip(TIMED))
        box.setChecked(session.preferences.countdown)
        box.toggled.connect(lambda on: session.prefer(countdown=on))
        return box

    def _start_or_stop(self) -> None:
        service = self._service
        try:
            service.stop() if service.server else service.start(self._network.currentData() or "127.0.0.1")
        except UmpireError as error:
            self._shell.tell(str(error), bad=True)

    def _refresh(self) -> None:
        """A player looks at this page to scan his code, so it then names none of the enemy's figures."""
        server = self._service.server
        shown = self._shown if server and self._shown in self._service.seats else None
        self._more.setHidden(shown is not None)
        self._hide.setHidden(shown is None)
        self._named.setHidden(not unseated(self._service.session.game, self._service.seats))
        self._help.setHidden(self._service.phones_at(shown) > 0 if shown else not self._service.umpires_link)
        self._switch.setText("Stop" if server else "Start")
        self._switch.setAccessibleName(self._switch.text())
        self._network.setEnabled(server is None)
        if server:
            self._network.setCurrentIndex(self._network.findData(server.address))
        with keeping_focus(self):
            clear(self._seats)
            seats = (one for one in self._service.seats if shown is None or one.side == shown.side or not one.pieces)
            cards = {seat: self._add_card(self._card(seat)) for seat in seats}
            if shown is None:
                self._add_card(umpires_card(self._service))
        self._code = cards[shown] if shown else None
        self._laid_out.start()

    def _keep_the_code_in_sight(self) -> None:
        if self._code:
            self._area.ensureWidgetVisible(self._code, 0, 8)

    def _add_card(self, card: QBoxLayout) -> QWidget:
        self._seats.addWidget(made := frame(card, "card"))
        made.setFixedSize(CODE + 30, CODE + 190)
        made.show()
        return made

    def _card(self, seat: Seat) -> QBoxLayout:
        service, link = self._service, self._service.link(seat)
        tokens = (service.session.token(id) for id in seat.pieces)
        names = [token.name for token in tokens if token]
        runs = listed(names) if names else "some figures" if seat.pieces else "the whole side"
        name, phones = seat_name(service.session.game.state, seat), service.phones_at(seat)
        here = f"{plural(phones, 'phone')} connected" if phones else "No phone yet"
        card = column(
            label(name, "strong"),
            label(f"{service.session.game.state.side_name(seat.side)}: {runs}", "muted"),
            row(label(here, "good" if phones else "muted"), None, trust_box(service, seat)),
            gap=6,
            margin=14,
        )
        if link and seat == self._shown:
            add(card, *code_and_address(name, link))
        else:
            show = button(f"Show code: {name}" if link else "Press Start for a code", partial(self._show, seat))
            show.setFixedSize(CODE, CODE)
            show.setEnabled(bool(link))
            add(card, show)
        revoke = button("New code", partial(service.new_code, seat), tip="Revokes the old one")
        remove = button("Remove", partial(self._remove, seat))
        for made in (revoke, remove):
            made.setAccessibleName(f"{made.text()}: {name}")
        add(card, None, row(revoke, remove))
        return card

    def _show(self, seat: Seat | None) -> None:
        """One at a time, so that nobody scans the enemy's in passing."""
        self._shown = seat
        self._service.withdraw_umpires_code()
        self._refresh()

    def _remove(self, seat: Seat) -> None:
        self._service.seat([one for one in self._service.seats if one != seat])

    def _offer_seats(self) -> None:
        view = self._service.session.view
        sides = Editor(Pick(tuple(Option(party.id, party.name) for party in view.sides)), None, "Side")
        holder = row()
        figures: list[Editor] = []

        def list_figures() -> None:
            own = [
                token for token in view.scene.tokens if token.side == sides.value() and token.group and not token.out
            ]
            figures[:] = [Editor(PickMany(tuple(Option(token.id, token.name) for token in own)), [], "Figures")]
            clear(holder)
            add(holder, figures[0], None)

        sides.changed.connect(list_figures)
        list_figures()

        def seat(groups: list[list[str]]) -> None:
            self._add(sides.value(), groups)
            list_figures()

        one = button("Add a seat", lambda: seat([figures[0].value()]), tip="With no figure ticked, the whole side")
        each = button("Add a seat for each ticked figure", lambda: seat([[id] for id in figures[0].value()]))
        add(self._adding, label("More seats", "heading"), row(sides, one, each, self._named, None), holder)

    def _seat_the_named(self) -> None:
        service = self._service
        service.seat([*service.seats, *unseated(service.session.game, service.seats)])

    def _add(self, side: str, groups: list[list[str]]) -> None:
        session = self._service.session

        def name(pieces: list[str]) -> str:
            token = session.token(pieces[0]) if pieces else None
            return (token.player or token.name) if token else session.game.state.side_name(side)

        seats = [Seat(name=name(pieces), side=side, pieces=tuple(pieces)) for pieces in groups]
        self._service.seat([*self._service.seats, *seats])
