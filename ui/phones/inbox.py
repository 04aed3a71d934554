"""Proposals and private notes that wait for the umpire."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from pydantic import ValidationError
from PySide6.QtCore import QObject, Signal

from ui.phones.plans import Plan
from ui.phones.seats import PETITIONS, Seat
from ui.session import Session
from umpire.engine.errors import BadInput, StorageError, UmpireError
from umpire.engine.game import Game
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Refused
from umpire.engine.state import adapter

MOST_A_SEAT = 8


@dataclass(frozen=True, slots=True)
class Petition:
    """A plan or a note. One that is sent twice is taken once: a phone gives each note an `id` for that.

    A plan was sent after `step`, and in the turn, phase and side's go of `moment`.
    """

    seat: Seat
    plan: Plan | None = None
    note: str = ""
    id: str = ""
    step: int = field(default=0, compare=False)
    moment: str = field(default="", compare=False)

    @property
    def summary(self) -> str:
        return ". ".join((self.plan.title, *self.plan.said)) if self.plan else f"“{self.note}”"

    @property
    def direct(self) -> bool:
        return bool(self.plan and self.plan.direct)

    def late(self, game: Game) -> bool:
        return bool(self.plan) and self.moment != moment_of(game)

    def overtaken(self, game: Game) -> bool:
        """Ending a go that has already ended would end the next one."""
        if not self.plan or self.plan.attempt.command.actor != "clock":
            return self.direct and self.late(game)
        since = game.history.line[self.step : game.history.head]
        return self.late(game) or any(one.account.command.action == self.plan.attempt.command.action for one in since)


def moment_of(game: Game) -> str:
    clock = game.state.clock
    return f"{clock.turn}/{clock.phase}/{clock.side or ''}"


class Inbox(QObject):
    """`notes` are the latest to have come, read or not."""

    changed = Signal()

    def __init__(self, session: Session, tell: Callable[[Seat, str], None]) -> None:
        super().__init__()
        self.petitions = _stored(session.game)
        self.notes = deque((one for one in self.petitions if one.note), maxlen=200)
        self._session, self._tell = session, tell

    @property
    def for_the_umpire(self) -> list[Petition]:
        return [one for one in self.petitions if not one.direct]

    def add(self, petition: Petition) -> None:
        if not petition.plan and not petition.note:
            raise BadInput("A note needs some text.")
        if petition in self.petitions or petition in self.notes:
            return
        if sum(one.seat == petition.seat for one in self.petitions) >= MOST_A_SEAT:
            raise BadInput("The umpire has not yet read what you sent before.")
        self.notes += [petition] * bool(petition.note)
        self._keep([*self.petitions, petition])
        self.play_direct()

    def play_direct(self) -> None:
        """Plays the plans that need no umpire, as soon as no other action is open."""
        game = self._session.game
        while not game.waiting and (plans := [one for one in self.petitions if one.direct]):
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

    def take_back(self, seat: Seat, summary: str) -> None:
        if petition := next((one for one in self.for_the_umpire if (one.seat, one.summary) == (seat, summary)), None):
            self._close(petition, "Taken back")

    def drop_overtaken(self) -> None:
        for petition in [one for one in self.petitions if one.overtaken(self._session.game)]:
            self._close(petition, "The game has moved on from")

    def keep_only(self, seats: list[Seat]) -> None:
        self._keep(one for one in self.petitions if one.seat in seats)

    def _close(self, petition: Petition, verdict: str) -> None:
        self._tell(petition.seat, f"{verdict}: {petition.summary}")
        self._keep(one for one in self.petitions if one != petition)

    def _keep(self, petitions: Iterable[Petition]) -> None:
        """What the umpire has yet to read is in the game's file too."""
        unread = self.for_the_umpire
        self.petitions = list(petitions)
        if self.for_the_umpire != unread:
            try:
                stored = adapter(list[Petition]).dump_python(self.for_the_umpire, mode="json")
                self._session.game.prefer(PETITIONS, stored)
            except StorageError as error:
                self._session.failed.emit(str(error), True)
        self.changed.emit()


def _stored(game: Game) -> list[Petition]:
    try:
        return list(adapter(list[Petition]).validate_python(game.preferences.get(PETITIONS, [])))
    except ValidationError:
        return []
