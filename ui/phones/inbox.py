"""Proposals and private notes that wait for the umpire."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from ui.phones.plans import Plan
from ui.phones.seats import Seat
from ui.session import Session
from umpire.engine.driver import Refused
from umpire.engine.errors import BadInput, StorageError, UmpireError
from umpire.engine.steps import Command

MOST_A_SEAT = 8


@dataclass(frozen=True, slots=True)
class Petition:
    """A plan or a note. A phone gives each note an `id`, so that one sent twice is taken once."""

    seat: Seat
    plan: Plan | None = None
    note: str = ""
    id: str = ""

    @property
    def summary(self) -> str:
        return ". ".join((self.plan.title, *self.plan.said)) if self.plan else f"“{self.note}”"


class Inbox(QObject):
    changed = Signal()

    def __init__(self, session: Session, tell: Callable[[Seat, str], None]) -> None:
        super().__init__()
        self.petitions: list[Petition] = []
        self._session, self._tell = session, tell
        self._notes: deque[Petition] = deque(maxlen=200)

    @property
    def for_the_umpire(self) -> list[Petition]:
        return [one for one in self.petitions if not (one.plan and one.plan.direct)]

    def add(self, petition: Petition) -> None:
        if not petition.plan and not petition.note:
            raise BadInput("A note needs some text.")
        if petition in self.petitions or petition in self._notes:
            return
        if sum(one.seat == petition.seat for one in self.petitions) >= MOST_A_SEAT:
            raise BadInput("The umpire has not yet read what you sent before.")
        self.petitions.append(petition)
        self._notes += [petition] * bool(petition.note)
        self.play_direct()
        self.changed.emit()

    def play_direct(self) -> None:
        """Plays the plans that need no umpire, as soon as no other action is open."""
        game = self._session.game
        while not game.waiting and (plans := [one for one in self.petitions if one.plan and one.plan.direct]):
            petition, before, refused = plans[0], game.state, game.refused
            self.petitions.remove(petition)
            assert petition.plan
            try:
                outcome = game.act(petition.plan.attempt.command, petition.plan.answerer)
            except UmpireError as error:
                self._tell(petition.seat, "The console could not do that. Ask the umpire.")
                self._session.failed.emit(str(error), isinstance(error, StorageError))
                continue
            if isinstance(outcome, Refused):
                game.refused = refused
                self._tell(petition.seat, outcome.refusal.reason)
            else:
                self._session.took(before, outcome)

    def accept(self, petition: Petition) -> None:
        """A proposal is played as the umpire's own click would be. A note goes into its side's log."""
        session, plan = self._session, petition.plan
        note = Command(
            "note", args={"text": f"{petition.seat.name} to the umpire: {petition.note}", "to": petition.seat.side}
        )
        outcome = session.play(
            lambda: session.game.act(plan.attempt.command, plan.answerer) if plan else session.game.act(note)
        )
        if outcome is not None:
            self._close(petition, "The umpire is looking at" if isinstance(outcome, Refused) else "The umpire accepted")

    def refuse(self, petition: Petition) -> None:
        self._close(petition, "The umpire refused")

    def keep_only(self, seats: list[Seat]) -> None:
        self.petitions = [one for one in self.petitions if one.seat in seats]
        self.changed.emit()

    def _close(self, petition: Petition, verdict: str) -> None:
        if petition in self.petitions:
            self.petitions.remove(petition)
            self._tell(petition.seat, f"{verdict}: {petition.summary}")
            self.changed.emit()
