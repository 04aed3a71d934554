"""What a phone's page has sent and has yet to read. It outlives the line, so a drop or a reload loses nothing."""

import secrets
from dataclasses import dataclass, field
from typing import Any

from umpire.engine.errors import BadInput
from umpire.engine.scene import Tone
from umpire.host.plans import Plan
from umpire.host.seats import Seat

MOST_PAGES, MOST_NOTICES = 32, 6
"""For each seat. The oldest give way."""
MOST_PICKED = 100


def ids_in(message: dict[str, Any]) -> list[str]:
    pieces = message.get("pieces", [])
    if not isinstance(pieces, list) or len(pieces) > MOST_PICKED or not all(isinstance(one, str) for one in pieces):
        raise BadInput("The console did not understand that.")
    return list(dict.fromkeys(pieces))


@dataclass(eq=False)
class Page:
    """`plans` are the stages of the action that it is putting together, and `edits` counts the changes to them.

    A page that the console has forgotten, as in a crash, gets a new `epoch`, so that a tap sent again does nothing.
    """

    id: str = ""
    epoch: str = ""
    heard: int = 0
    plans: list[Plan] = field(default_factory=list)
    edits: int = 0
    ticked: tuple[str, list[str]] = field(default_factory=lambda: ("", []))
    """The ticket of a question with odds, and what is ticked on it."""

    def takes(self, message: dict[str, Any]) -> bool:
        """A page numbers its messages, and sends them again until it is told that they were heard."""
        if type(number := message.get("n")) is not int or not 0 < number < 2**50:
            return "n" not in message
        fresh, self.heard = number > self.heard, max(number, self.heard)
        return fresh

    def plan(self, *stages: Plan) -> None:
        self.plans, self.edits = list(stages), self.edits + 1


class Pages:
    def __init__(self) -> None:
        self._by_seat: dict[str, dict[str, Page]] = {}

    def of(self, seat: Seat, message: dict[str, Any]) -> Page | None:
        """The page that a message names, if it names one."""
        if not isinstance(id := message.get("page"), str) or not (id.isascii() and 0 < len(id) <= 40):
            return None
        pages = self._by_seat.setdefault(seat.token, {})
        pages[id] = pages.pop(id) if id in pages else Page(id, secrets.token_hex(4))
        if len(pages) > MOST_PAGES:
            del pages[next(iter(pages))]
        return pages[id]

    def has_come(self, seat: Seat) -> bool:
        return seat.token in self._by_seat


@dataclass(frozen=True, slots=True)
class Notice:
    """A verdict on something that a seat sent or, for one `page` alone, what was wrong with a tap."""

    id: int
    text: str
    tone: Tone
    page: str = ""


class Notices:
    """Each is kept until it has been seen. They are numbered by seat, so that the numbers count nobody else's."""

    def __init__(self) -> None:
        self._kept: dict[str, list[Notice]] = {}
        self._counts: dict[str, int] = {}

    def tell(self, seat: Seat, text: str, tone: Tone = "bad", page: str = "") -> None:
        self._counts[seat.token] = id = self._counts.get(seat.token, 0) + 1
        others = [one for one in self._kept.get(seat.token, ()) if one.text != text]
        self._kept[seat.token] = [*others, Notice(id, text, tone, page)][-MOST_NOTICES:]

    def unseen(self, seat: Seat, page: Page) -> list[Notice]:
        return [one for one in self._kept.get(seat.token, ()) if one.page in ("", page.id)]

    def see(self, seat: Seat, page: Page, ids: list[Any]) -> None:
        seen = [one for one in self.unseen(seat, page) if one.id in ids]
        self._kept[seat.token] = [one for one in self._kept.get(seat.token, ()) if one not in seen]

    def hand_on(self, old: Seat, new: Seat) -> None:
        self._kept[new.token] = self._kept.pop(old.token, [])
        self._counts[new.token] = self._counts.pop(old.token, 0)
