"""What seats have sent: proposals and notes that wait for the umpire, and plans that wait for their turn."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from umpire.engine.errors import BadInput, Refusal, UmpireError
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Outcome, Refused
from umpire.host.host import Host
from umpire.host.plans import InboxItem
from umpire.host.seats import Asker, Seat

MOST_A_SEAT = 8


class Inbox:
    """`notes` are the latest to have come, read or not. `tell` gives a seat its verdict."""

    def __init__(self, host: Host, tell: Callable[[Seat, str], None]) -> None:
        self._host, self._tell = host, tell
        self.items = list(host.preferences.unread)
        self.notes = deque((one for one in self.items if one.note), maxlen=200)
        self.on_change: list[Callable[[], None]] = []
        host.on_change.append(lambda _: self._drop_overtaken())
        host.on_free.append(self._play_direct)
        self._drop_overtaken()

    @property
    def for_the_umpire(self) -> list[InboxItem]:
        return [one for one in self.items if not one.direct]

    def add(self, item: InboxItem) -> None:
        if not item.plan and not item.note:
            raise BadInput("A note needs some text.")
        if item in self.items or item in self.notes:
            return
        if sum(one.seat == item.seat for one in self.items) >= MOST_A_SEAT:
            raise BadInput("The umpire has not yet read what you sent before.")
        if item.note:
            self.notes.append(item)
        self._keep([*self.items, item])
        self._play_direct()

    def accept(self, by: Asker, item: InboxItem) -> Outcome:
        """A proposal is played as the umpire's own click would be. A note goes into its side's log."""
        if item.plan:
            outcome = self._host.act(by, item.plan.attempt.command, item.plan.answerer)
        else:
            text = f"{item.seat.name} to the umpire: {item.note}"
            outcome = self._host.act(by, Command("note", args={"text": text, "to": item.seat.side}))
        self._close(item, "The umpire is looking at" if isinstance(outcome, Refused) else "The umpire accepted")
        return outcome

    def refuse(self, item: InboxItem) -> None:
        self._close(item, "The umpire refused")

    def take_back(self, seat: Seat, summary: str) -> None:
        if item := next((one for one in self.for_the_umpire if (one.seat, one.summary) == (seat, summary)), None):
            self._close(item, "Taken back")

    def keep_only(self, seats: list[Seat]) -> None:
        self._keep(one for one in self.items if one.seat in seats)

    def _play_direct(self) -> None:
        """Plays the plans that need no umpire, oldest first, while no other action is open."""
        host = self._host
        while not host.game.waiting and (item := next((one for one in self.items if one.direct), None)):
            self.items.remove(item)
            assert item.plan
            with telling(host, partial(self._tell, item.seat)):
                outcome = host.act(host.asker(item.seat), item.plan.attempt.command, item.plan.answerer)
                if isinstance(outcome, Refused):
                    raise outcome.refusal

    def _drop_overtaken(self) -> None:
        for item in [one for one in self.items if one.overtaken(self._host.game)]:
            self._close(item, "The game has moved on from")

    def _close(self, item: InboxItem, verdict: str) -> None:
        self._tell(item.seat, f"{verdict}: {item.summary}")
        self._keep(one for one in self.items if one != item)

    def _keep(self, items: Iterable[InboxItem]) -> None:
        """What the umpire has yet to read is in the game's file too."""
        unread = self.for_the_umpire
        self.items = list(items)
        if self.for_the_umpire != unread:
            self._host.remember(unread=self.for_the_umpire)
        for listener in self.on_change:
            listener()


@contextmanager
def telling(host: Host, tell: Callable[[str], None]) -> Iterator[None]:
    """A player reads what was wrong with his request. Any other error is for the umpire's eyes."""
    try:
        yield
    except (BadInput, Refusal) as error:
        tell(str(error))
    except UmpireError as error:
        tell("The console could not do that. Ask the umpire.")
        host.fault(error)
