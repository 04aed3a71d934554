"""What seats have sent: proposals and notes that wait for the umpire, and plans that wait for their turn."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

from umpire.engine.commands.running import actions_of
from umpire.engine.errors import BadInput, Refusal, UmpireError
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Done, Outcome, Refused, Run
from umpire.engine.scene import Token, Tone
from umpire.engine.views.building import seen, sees_open
from umpire.engine.words import listed
from umpire.host.host import Change, Host
from umpire.host.pages import Notices
from umpire.host.plans import InboxItem, Plan, moment_of
from umpire.host.seats import Asker, Seat
from umpire.host.tonight import seat_name
from umpire.mechanics.deployment import deploying

MOST_A_SEAT = 8


@dataclass(frozen=True, slots=True)
class Played:
    """A seat's last plan to be carried out: the number of its step, and the moment that it left the game in."""

    item: InboxItem
    step: int
    moment: str


class Inbox:
    """`notes` are the latest to have come, read or not. `under_way` is the plan whose action is open, or refused.

    `present` says whether anybody has taken a seat.
    """

    def __init__(self, host: Host, present: Callable[[Seat], bool]) -> None:
        self._host, self._present = host, present
        self.items = list(host.preferences.unread)
        self.notes = deque((one for one in self.items if one.note), maxlen=200)
        self.notices = Notices()
        self.under_way: InboxItem | None = None
        self.played: dict[str, Played] = {}
        self.on_change: list[Callable[[], None]] = []
        self._accepted = False
        host.on_change.append(self._follow)
        host.on_free.append(self.play_direct)
        host.on_dismiss.append(self._dismissed)
        self._drop_overtaken()

    @property
    def for_the_umpire(self) -> list[InboxItem]:
        return [one for one in self.items if not one.direct]

    def of(self, seat: Seat) -> list[InboxItem]:
        return [one for one in self.items if one.seat == seat]

    def under_way_for(self, seat: Seat) -> InboxItem | None:
        return self.under_way if self.under_way and self.under_way.seat == seat else None

    def plans_of(self, seat: Seat) -> list[Plan]:
        """Those that it has sent, and that have not come to an end."""
        return [one.plan for one in (self.under_way_for(seat), *self.of(seat)) if one and one.plan]

    @property
    def awaits_the_umpire(self) -> bool:
        """The open question is a sheet that its player has confirmed already, in proposing it."""
        item, waiting = self.under_way, self._host.game.waiting
        if not (item and item.plan and not item.direct and waiting and _is_of(waiting.run, item)):
            return False
        return waiting.request.field.kind == "confirm" and waiting.request.key in item.plan.attempt.answers

    def name_of(self, seat: Seat) -> str:
        return seat_name(self._host.game.state, seat)

    def add(self, item: InboxItem) -> None:
        if not item.plan and not item.note:
            raise BadInput("A note needs some text.")
        if item in self.notes:
            return
        if item in self.items:
            raise BadInput("You have sent that already, and it is waiting.")
        if len(self.of(item.seat)) >= MOST_A_SEAT:
            raise BadInput("What you sent before is still waiting.")
        if item.plan and (reason := self.why_not(item.seat, item.plan.action)):
            raise BadInput(reason)
        if item.note:
            self.notes.append(item)
        self._keep([*self.items, item])
        self.play_direct()

    def accept(self, by: Asker, item: InboxItem) -> Outcome:
        """A proposal is played as the umpire's own click would be. A note goes into its side's log."""
        if not item.plan:
            text = f"{self.name_of(item.seat)} to the umpire: {item.note}"
            outcome = self._host.act(by, Command("note", args={"text": text, "to": item.seat.side}))
            self._close(item, "The umpire has read", "good")
            return outcome
        if self._host.game.waiting:
            raise BadInput("Finish or cancel the action in progress first.")
        self._settle("The umpire refused", "bad")
        outcome = self._play(by, item)
        self._keep(one for one in self.items if one != item)
        return outcome

    def refuse(self, item: InboxItem) -> None:
        self._close(item, "The umpire refused", "bad")

    def take_back(self, seat: Seat, summary: str) -> None:
        if (item := next((one for one in self.of(seat) if one.summary == summary), None)) is None:
            raise BadInput("It is too late to take that back. Ask the umpire.")
        self._keep(one for one in self.items if one != item)

    def reseat(self, heir: Callable[[Seat], Seat | None]) -> None:
        """Each seat's things go to its `heir`, and with none are dropped."""
        self.notes = deque((replace(one, seat=seat) for one in self.notes if (seat := heir(one.seat))), maxlen=200)
        if self.under_way:
            self.under_way = replace(self.under_way, seat=heir(self.under_way.seat) or self.under_way.seat)
        self._keep([replace(one, seat=seat) for one in self.items if (seat := heir(one.seat))])

    def awaited(self, item: InboxItem) -> list[Seat]:
        """A player ends a phase only when each team-mate who has a figure yet to act has asked for that too.

        In deployment nothing shows who has finished, so all of them must ask, even one whose phone has yet to come.
        """
        game, seat = self._host.game, item.seat
        if not (item.plan and item.direct and seat.pieces):
            return []
        action = item.plan.action
        consent = actions_of(game.system)[action].from_a_player.consent(item.plan.known(game))
        if consent == "nobody" and not item.for_the_clock:
            return []
        agreed = self._asking_for(action, seat.side)
        if deploying(game.state):
            return [one for one in self._seats(seat.side) if one not in agreed]
        if consent == "all":
            return [one for one in self._team(seat.side) if one not in agreed]
        busy = [one for one in self.yet_to_act(seat.side) if one not in agreed]
        if not (busy and (consent != "nobody" or item.plan.ends_the_phase(game))):
            busy = []
        holding = (one for one in self._running(self._holders(seat.side, action), seat.side) if one not in agreed)
        return list(dict.fromkeys((*busy, *holding)))

    def why_not(self, seat: Seat, action: str) -> str:
        """A go that belongs to a figure is its player's to end. Once he has asked, a team-mate may agree."""
        holders = self._holders(seat.side, action) if seat.pieces else []
        asking = seat, *self._asking_for(action, seat.side)
        if not holders or any(one.runs(holder.id) for one in asking for holder in holders):
            return ""
        return f"This go belongs to {listed(one.name for one in holders)}."

    def holding_the_go(self, seat: Seat) -> list[str]:
        """The team-mates, or else the figures, that have this go to themselves, if the seat has no part in it."""
        if not seat.pieces or any(seat in self.awaited(one) for one in self.items):
            return []
        holders = self._holders(seat.side, *actions_of(self._host.game.system))
        if any(seat.runs(one.id) for one in holders):
            return []
        return [self.name_of(one) for one in self._running(holders, seat.side)] or [one.name for one in holders]

    def _holders(self, side: str, *actions: str) -> list[Token]:
        game = self._host.game
        (known, scene), every = seen(game.system, game.state, side), actions_of(game.system)
        words = (every[one].players_word for one in actions if one in every)
        ids = {one.id for word in words if word for one in word.holders(known)}
        return [one for one in scene.tokens if one.id in ids and one.side == side] if ids else []

    def _running(self, figures: list[Token], side: str) -> list[Seat]:
        return [seat for seat in self._team(side) if any(seat.runs(one.id) for one in figures)]

    def _asking_for(self, action: str, side: str) -> list[Seat]:
        return [one.seat for one in self.items if one.plan and (one.plan.action, one.seat.side) == (action, side)]

    def yet_to_act(self, side: str) -> list[Seat]:
        scene = seen(self._host.game.system, self._host.game.state, side)[1]
        return [one for one in self._team(side) if one.yet_to_act(scene)]

    def _seats(self, side: str) -> list[Seat]:
        """Those that have some of a side's figures."""
        return [one for one in self._host.preferences.seats if one.side == side and one.pieces]

    def _team(self, side: str) -> list[Seat]:
        return list(filter(self._present, self._seats(side)))

    def play_direct(self) -> None:
        """Plays the plans that need no umpire while no other action is open: the oldest first, and the clock's last."""
        host = self._host
        while not host.game.waiting and (item := self._next()):
            self._keep([one for one in self.items if one != item and not self._seconds(one, item)])
            assert item.plan
            with telling(host, partial(self._not_played, item)):
                item.plan.check(host.game)
                self._settle("The game has moved on from", "bad")
                if isinstance(outcome := self._play(host.asker(item.seat), item), Refused):
                    self.under_way = None
                    raise outcome.refusal

    def _seconds(self, other: InboxItem, item: InboxItem) -> bool:
        """Whether both ask to end the same go."""
        if not (other.plan and item.plan and other.direct and other.plan.command == item.plan.command):
            return False
        word = actions_of(self._host.game.system)[item.plan.action].from_a_player
        return word.consent(item.plan.known(self._host.game)) != "nobody"

    def _next(self) -> InboxItem | None:
        direct = sorted((one for one in self.items if one.direct), key=lambda one: one.for_the_clock)
        return next((one for one in direct if not self.awaited(one)), None)

    def _play(self, by: Asker, item: InboxItem) -> Outcome:
        assert item.plan
        self.under_way, self._accepted = item, item.direct
        try:
            return self._host.act(by, item.plan.command, item.plan.answerer(self._host.game))
        except UmpireError:
            self.under_way = None
            raise

    def _not_played(self, item: InboxItem, reason: str) -> None:
        self.notices.tell(item.seat, f"Not played: {item.summary}. {reason}")

    def _follow(self, change: Change) -> None:
        """A proposal is said to be accepted only when it ends or asks its side: a gap would betray an ambush."""
        game, item = self._host.game, self.under_way
        if item and game.waiting and _is_of(game.waiting.run, item):
            if sees_open(game.waiting, item.seat.side) and not self.awaits_the_umpire:
                self._acknowledge(item)
        elif item and isinstance(change.outcome, Done) and _is_of(change.outcome.run, item):
            self._acknowledge(item)
            self.under_way, self.played[item.seat.token] = None, Played(item, game.history.head, moment_of(game))
            self._keep(one for one in self.items if item.direct or one != item)
        else:
            self._settle("The umpire cancelled", "bad")
        for token, undone in [pair for pair in self.played.items() if pair[1].step > game.history.head]:
            self.notices.tell(undone.item.seat, f"The umpire took back: {undone.item.summary}", "warn")
            del self.played[token]
        self._drop_overtaken()

    def _acknowledge(self, item: InboxItem) -> None:
        if not self._accepted:
            self._accepted = True
            self.notices.tell(item.seat, f"The umpire accepted: {item.summary}", "good")

    def _dismissed(self, seat: Seat) -> None:
        if seat.is_umpire and not self._host.game.waiting:
            self._settle("The umpire refused", "bad")

    def _settle(self, verdict: str, tone: Tone) -> None:
        """For a plan that was under way, and has come to nothing."""
        item, self.under_way = self.under_way, None
        if item:
            self._close(item, verdict, tone)

    def _drop_overtaken(self) -> None:
        """A player who asked for the go to end has had his way, or a team-mate has taken it instead."""
        game = self._host.game
        if taken := [one for one in self.items if one.plan and self.why_not(one.seat, one.plan.action)]:
            self._keep([one for one in self.items if one not in taken])
        for item in [one for one in self.items if one.overtaken(game) and one != self.under_way]:
            if item.direct and item.for_the_clock and item.late(game):
                self._keep(one for one in self.items if one != item)
            else:
                self._close(item, "The game has moved on from", "warn")

    def _close(self, item: InboxItem, verdict: str, tone: Tone) -> None:
        self.notices.tell(item.seat, f"{verdict}: {item.summary}", tone)
        self._keep(one for one in self.items if one != item)

    def _keep(self, items: Iterable[InboxItem]) -> None:
        """What the umpire has yet to read is in the game's file too."""
        unread = self.for_the_umpire
        self.items = list(items)
        if self.for_the_umpire != unread:
            self._host.remember(unread=self.for_the_umpire)
        for listener in self.on_change:
            listener()


def _is_of(run: Run, item: InboxItem) -> bool:
    command, planned = run.attempt.command, item.plan.command if item.plan else None
    return planned is not None and (command.action, command.actor) == (planned.action, planned.actor)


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
