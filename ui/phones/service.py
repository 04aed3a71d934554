"""Joins one game's phones to the server. Nothing listens, and aiohttp is not even loaded, until `start`."""

import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ui.phones.frames import changed_frames, frame, ground_of, table_frame
from ui.phones.networks import networks
from ui.phones.pauses import Pauses
from ui.phones.pictures import pictures_in
from ui.phones.serving import left_serving, note_serving
from ui.phones.shades import Shades
from ui.phones.umpires_code import UmpiresCode
from ui.session import Session
from umpire.engine.state import EVERYONE
from umpire.host.phones import Phone, Phones
from umpire.host.seats import Seat, new_token
from umpire.host.tonight import unseated
from umpire.host.umpires_phone import UmpiresPhone

if TYPE_CHECKING:
    from ui.phones.server import Server

PORT = 8642
GATHER_MS = 30
"""Phones are brought up to date this long after a change, so the console's own screen never waits for them."""
SLICE_SECONDS = 0.008
"""Listing a phone's targets tries the rules on each. After this long the console's own events come first."""


class PhoneService(QObject):
    changed = Signal()
    """Seats, phones or the server have come or gone."""
    _heard = Signal(int, str, object)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session
        self.phones = Phones(session.host)
        self.pauses = Pauses(session, self.phones)
        self.server: Server | None = None
        self.shades: Shades | None = None
        self.umpires_lines: dict[int, dict[str, str]] = {}
        """The last frame of each kind that was sent down each."""
        self._umpire: tuple[UmpiresPhone, UmpiresCode] | None = None
        self._timer = QTimer(self, singleShot=True, interval=GATHER_MS)
        self._timer.timeout.connect(self._begin_round)
        self._due: list[int] = []
        self._next_slice = QTimer(self, singleShot=True, interval=0)
        self._next_slice.timeout.connect(self._send_slice)
        self._heard.connect(self._hear, Qt.ConnectionType.QueuedConnection)
        self.phones.inbox.on_change.append(self._soon)
        session.played.connect(self._soon)
        session.changed.connect(self._follow_the_console)
        session.closing.connect(self.stop)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.session.preferences.seats

    def start(self, address: str, port: int = PORT) -> None:
        """Listens on one of this machine's addresses. Raises `UmpireError` if it cannot."""
        from ui.phones.server import Server

        self.stop()
        self.seat_the_sides()
        self.server = Server(address, port, self._heard.emit)
        self.shades = Shades(self.server.send)
        self._admit()
        note_serving(self.session.game.path, (self.server.address, self.server.port))
        self.changed.emit()

    def resume(self) -> None:
        """Listens again where a crash left off, if this machine is still on that network. Raises as `start` does."""
        if (was := left_serving(self.session.game.path)) and was[0] in (one.address for one in networks()):
            self.start(*was)

    def stop(self) -> None:
        server, self.server = self.server, None
        self._timer.stop()
        self._due = []
        self.end_umpires_seat()
        if self.shades:
            self.shades.stop()
            self.shades = None
        if server:
            server.stop()
            note_serving(self.session.game.path, None)
            self.phones.connected.clear()
            self.changed.emit()

    def seat(self, seats: list[Seat]) -> None:
        """Replaces the seats. A token that is left out is revoked at once, even if that cannot be stored."""
        self.phones.seat(seats)
        self._admit()
        self.changed.emit()

    def new_code(self, seat: Seat) -> None:
        """The seat's phones are cut off, and what it has sent stays."""
        self.seat([one.but(token=new_token()) if one == seat else one for one in self.seats])

    def seat_the_sides(self) -> None:
        """And the players who have been named, unless there are seats already."""
        if not self.seats:
            sides = [Seat(name=party.name, side=party.id) for party in self.session.view.sides]
            self.seat([*sides, *unseated(self.session.game, sides)])

    def link(self, seat: Seat) -> str:
        return f"http://{self.server.address}:{self.server.port}/{seat.token}/" if self.server else ""

    def phones_at(self, seat: Seat) -> int:
        return sum(phone.seat == seat for phone in self.phones.connected.values())

    @property
    def is_private(self) -> bool:
        """Nobody but the umpire is meant to be looking at the console."""
        return not (self.session.discreet or self.session.handed_to)

    @property
    def umpire_is_seated(self) -> bool:
        return self._umpire is not None and self._umpire[1].used

    @property
    def umpires_link(self) -> str:
        """Only until it is used."""
        return self.link(self._umpire[0].seat) if self._umpire and not self.umpire_is_seated else ""

    def offer_umpires_seat(self) -> None:
        self.end_umpires_seat()
        if self.server and self.is_private:
            phone = UmpiresPhone(self.session.host)
            self._umpire = phone, UmpiresCode(phone.seat.token)
            self._admit()
            self.changed.emit()

    def withdraw_umpires_code(self) -> None:
        """One that is no longer on show must not go on working for whoever has glimpsed it."""
        if self.umpires_link:
            self.end_umpires_seat()

    def end_umpires_seat(self) -> None:
        if self._umpire:
            self._umpire, self.umpires_lines = None, {}
            self._admit()
            self.changed.emit()

    def publish(self) -> None:
        """Brings every phone up to date at once."""
        self._begin_round()
        while self._due:
            self._send_slice()

    def _begin_round(self) -> None:
        """Those whom the last round has not reached keep their place, so none is starved."""
        self._timer.stop()
        if not (self.server and (self.phones.connected or self.umpires_lines)):
            return
        self.server.pictures = pictures_in(self.session.game.state)
        self.server.ground = ground_of(self.session.game.view(EVERYONE, focus=(), log=0))[1]
        if self._umpire and self.umpires_lines:
            self.server.send(list(self._umpires_frames(self._umpire[0])))
        self._due = list(dict.fromkeys([*self._due, *self.phones.connected]))
        self._send_slice()

    def _send_slice(self) -> None:
        self._due = [one for one in self._due if one in self.phones.connected]
        until = time.perf_counter() + SLICE_SECONDS

        def while_there_is_time() -> Iterator[int]:
            yield self._due.pop(0)
            while self._due and time.perf_counter() < until:
                yield self._due.pop(0)

        if self.server and self._due:
            self.server.send(changed_frames(self.phones, while_there_is_time()))
        if self._due:
            self._next_slice.start()
        elif self.shades:
            sides = {number: phone.seat.side for number, phone in self.phones.connected.items()}
            shades = {side: self.phones.shade(side) for side in set(sides.values())}
            self.shades.show({number: shades[side] for number, side in sides.items()})

    def _umpires_frames(self, phone: UmpiresPhone) -> Iterator[tuple[int, str, str]]:
        view = phone.view()
        frames = {"table": table_frame(view), "umpire": frame("umpire", **phone.shown(view))}
        for number, sent in self.umpires_lines.items():
            yield from ((number, kind, text) for kind, text in frames.items() if sent.get(kind) != text)
            sent.update(frames)

    def _admit(self) -> None:
        if self.server:
            self.server.admit([seat.token for seat in self.seats], self._umpire[1] if self._umpire else None)

    def _follow_the_console(self) -> None:
        """A tick on the checklist is no change to the game, and the umpire's phone shows it all the same."""
        if not self.is_private:
            self.withdraw_umpires_code()
        if self.umpires_lines:
            self._soon()

    def _hear_the_umpire(self, phone: UmpiresPhone, number: int, message: dict[str, Any] | None) -> None:
        new = number not in self.umpires_lines
        if message is None:
            self.umpires_lines.pop(number, None)
        else:
            self.umpires_lines.setdefault(number, {})
            phone.hear(message)
            if message.get("type") in ("tick", "order"):
                self.session.refresh()
        if new or message is None:
            self.changed.emit()
        self._soon()

    def _soon(self) -> None:
        if self.server and not self._timer.isActive():
            self._timer.start()

    def _hear(self, number: int, token: str, message: dict[str, Any] | None) -> None:
        if self._umpire and token == self._umpire[0].seat.token:
            return self._hear_the_umpire(self._umpire[0], number, message)
        seat = next((seat for seat in self.seats if seat.token == token), None)
        connected = self.phones.connected
        present, played = len(connected), self.session.host.goes_are_played
        if message is None or seat is None or self.server is None:
            connected.pop(number, None)
        else:
            self.phones.hear(connected.setdefault(number, Phone(seat)), message)
        if self.session.host.goes_are_played != played:
            self.session.refresh()
        if len(connected) != present:
            self.changed.emit()
        return self._soon()
