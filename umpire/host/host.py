"""The one route by which an open game changes."""

import random
import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from umpire.bots.autoplay import Player, take_step
from umpire.engine.commands.offers import Offer, offers
from umpire.engine.commands.running import parts_of, together
from umpire.engine.errors import BadInput, StorageError, UmpireError
from umpire.engine.game import Game
from umpire.engine.rules import Attempt, Choice, Command, Fixture, Roll
from umpire.engine.rules.driver import Answerer, Outcome, Refused, Waiting
from umpire.engine.rules.orders import Standing, StandingOrder, ordered
from umpire.engine.rules.pauses import PAUSE, masked, passing
from umpire.engine.state import UMPIRE, Piece, State
from umpire.engine.views.building import seen
from umpire.host.checklist import Checklist
from umpire.host.plans import Plan, needs_umpire, roll_off
from umpire.host.preferences import Preferences, Tonight
from umpire.host.reading import ReadOnlyGame
from umpire.host.seats import COMPUTER, CONSOLE, Asker, Seat, may_step_back
from umpire.host.tonight import as_played, commands_for
from umpire.storage.games import campaigns, files
from umpire.storage.games.database import GameFile

R = TypeVar("R")


@dataclass(frozen=True, slots=True)
class Change:
    """Something that `seat` did, and that is stored. It was part of an action that `begun_by` began."""

    seat: Seat
    begun_by: Seat
    before: State
    outcome: Outcome | None
    began: bool = False
    """It was that action's first attempt."""


class Host:
    """A change that cannot be made raises `UmpireError`, and one that the rules refuse returns `Refused`.

    `on_change` hears of each that is made, and `on_free` then hears if no action is open, and may start one.
    `on_fault` hears of the errors that have no asker to be raised to, and `on_dismiss` of a refusal left to stand.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self.game = ReadOnlyGame(game)
        self.preferences = Preferences.read(game.preferences, game.state.sides)
        self.on_change: list[Callable[[Change], None]] = []
        self.on_free: list[Callable[[], None]] = []
        self.on_fault: list[Callable[[UmpireError], None]] = []
        self.on_dismiss: list[Callable[[Seat], None]] = []
        self.is_taken: Callable[[Seat], bool] = lambda _: False
        """Whether a phone has come to a seat."""
        self._refusals: dict[Seat, Refused] = {}
        self._begun_by = CONSOLE
        self._epoch = secrets.token_hex(4)
        self._revisions: Counter[str] = Counter()
        self._asked: object = None
        self.checklist = Checklist(self.game, self.preferences.checklist, lambda kept: self.remember(checklist=kept))
        self._count_revision()

    # What a seat sees

    def revision(self, seat: Seat) -> str:
        """The umpire's counts every change. A side's counts its own prompts alone, and so betrays nothing hidden."""
        return f"{self._epoch}-{seat.side}-{self._revisions[seat.side]}"

    def asker(self, seat: Seat) -> Asker:
        """For a seat that is looking at the game as it stands."""
        return Asker(seat, self.revision(seat))

    def refusal(self, seat: Seat) -> Refused | None:
        """The seat's last attempt, if it was refused and nothing has changed since."""
        return self._refusals.get(seat)

    def dismiss(self, seat: Seat) -> None:
        if self._refusals.pop(seat, None):
            for listener in self.on_dismiss:
                listener(seat)

    def trusts(self, seat: Seat) -> bool:
        """Whether a player's legal actions play at once."""
        return not seat.is_umpire and (self.preferences.trusted if seat.trusted is None else seat.trusted)

    @property
    def goes_are_played(self) -> bool:
        """Whether some player takes his own goes, so that the umpire's big button must pass over none."""
        return any(self.trusts(one) and self.is_taken(one) for one in self.preferences.seats)

    def may_vouch(self, seat: Seat) -> bool:
        """Beside a real table, a trusted player says what his own figures did, and how things stood for them."""
        return self.trusts(seat) and self.game.state.measuring != "map"

    def takes_the_word_of(self, seat: Seat) -> bool:
        """Only the umpire reports the real table. Handed over or played alone, the console is a player's seat."""
        if seat == CONSOLE:
            return not self.preferences.handed_to and not self.preferences.solo
        return seat.is_umpire and seat != COMPUTER

    def offers(self, seat: Seat, *pieces: str) -> list[Offer]:
        """The side's own, and those of any of these pieces that the seat runs. An open action makes no difference."""
        known = seen(self.game.system, self.game.state, seat.side)[0]
        own = offers(self.game.system, known, seat.side, list(filter(seat.runs, pieces)))
        return [*own, *(roll_off(self.game, seat.side) if self.trusts(seat) else ())]

    def check_runs(self, seat: Seat, pieces: Iterable[str | None]) -> None:
        known = seen(self.game.system, self.game.state, seat.side)[0]
        for id in pieces:
            if not ((piece := known.maybe(Piece, id)) and piece.side == seat.side and seat.runs(piece.id)):
                raise BadInput("That is not one of your figures.")

    def offer(self, seat: Seat, action: str, actor: str | None) -> Offer:
        offered = self.offers(seat, actor or "")
        if offer := next((one for one in offered if (one.action, one.actor) == (action, actor)), None):
            return offer
        raise BadInput("That is not one of your actions now.")

    def preview(self, command: Command | None, value: Any, side: str | None) -> Outcome | None:
        """A dry run of a command, or else of an answer. A side's is tried on what it knows, and so meets no ambush."""
        if side is None:
            return self.game.preview(command, value)
        attempt = Attempt(command) if command else self.game.preview(None, value).run.attempt
        return Plan(side, "", attempt, direct=False).tried(self.game)

    # Changes that a player's seat may ask for too

    def act(self, by: Asker, command: Command, answerer: Answerer | None = None) -> Outcome:
        if command.reported and not self.may_vouch(by.seat):
            self._check_word(by.seat)
        own = not by.seat.is_umpire and self._may_start(by.seat, command)
        if side := self.preferences.handed_to if by.seat == CONSOLE else not by.seat.is_umpire and by.seat.side:
            command = masked(command, side, self.game.system, self.game.state, self.orders(CONSOLE))
        if command.reported:
            command = replace(command, unmanned=self.preferences.computer.sides)
        return self._change(by, lambda: self._game.act(command, answerer), own=own and not command.waived)

    def answer(self, by: Asker, value: Any) -> Outcome:
        if isinstance(value, dict) and "result" in value:
            self._check_word(by.seat)
        return self._change(by, lambda: self._game.answer(value), own=self._is_asked(by.seat))

    def back(self, by: Asker) -> None:
        waiting = self.game.waiting
        self._change(by, self._game.back, own=bool(waiting and self._is_asked(by.seat) and may_step_back(waiting)))

    def roll(self, by: Asker) -> Outcome:
        return self._change(by, self._game.roll, own=self._is_asked(by.seat))

    def orders(self, seat: Seat) -> list[StandingOrder]:
        """The standing orders that are in force: a side's own, or for the umpire everyone's."""
        orders = self.preferences.standing_orders
        return [one for one in orders if seat.side in (UMPIRE, one.side) and one.stands_in(self._latest)]

    def order(self, by: Asker, side: str, reaction: str, standing: Standing, within: float | None = None) -> None:
        """Gives a side's standing order, which also answers the prompt if that is what it asks."""
        self._check(by, own=by.seat.side == side)
        if side not in self.game.state.sides or reaction not in (one.id for one in self.game.system.reactions):
            raise BadInput("There is no such standing order.")
        clock = self._latest.clock
        try:
            order = StandingOrder(
                side=side, reaction=reaction, standing=standing, within=within, turn=clock.turn, phase=clock.phase
            )
        except ValidationError:
            raise BadInput("A standing order is ask, move, phase or take, with a range of 0 or more.") from None
        asked = self.game.waiting.request if self.game.waiting else None
        chance = asked.interrupt if isinstance(asked, Choice) and ordered([order], asked, self._latest) else None
        if chance and standing == "move":
            order = order.but(mover=chance.mover)
        others = [one for one in self.orders(CONSOLE) if (one.side, one.reaction) != (side, reaction)]
        changes = {"standing_orders": others + [order] * (standing != "ask")}
        self.preferences = self._stored(self.preferences.but(**changes), changes)
        if chance:
            self._change(by, self._game.resume, own=True)

    # The umpire's changes

    def roll_ahead(self, by: Asker, value: Any = None) -> Outcome:
        return self._change(by, lambda: self._game.roll_ahead(value))

    def roll_the_rest(self, by: Asker) -> Outcome:
        return self._change(by, self._game.roll_the_rest)

    def resume(self, by: Asker, answerer: Answerer | None = None) -> Outcome:
        return self._change(by, lambda: self._game.resume(answerer))

    @property
    def paused(self) -> str | None:
        """The side whose action is waiting only so that it looks like one that a hidden enemy might cut into."""
        waiting = self.game.waiting
        return waiting.request.about if waiting and waiting.request.name == PAUSE else None

    def go_on(self, by: Asker) -> Outcome:
        return self.resume(by, passing)

    def overrule(self, by: Asker, answers: Mapping[str, Any]) -> Outcome | None:
        """Changes answers and findings of the seat's refused action, or else of the open one, while it has them."""
        outcome: Outcome | None = self.refusal(by.seat) or self.game.waiting
        for key, value in answers.items():
            if isinstance(outcome, Refused | Waiting) and key in outcome.run.asked:
                outcome = self._change(by, partial(self._game.overrule, key, value, outcome))
                by = self.asker(by.seat)
        return outcome

    def allow(self, by: Asker) -> Outcome:
        if (refused := self.refusal(by.seat)) is None:
            raise BadInput("There is nothing that can be allowed.")
        return self._change(by, lambda: self._game.allow(refused))

    def cancel(self, by: Asker) -> None:
        self._change(by, self._game.cancel)

    def drop(self, by: Asker) -> None:
        self._change(by, self._game.drop)

    def undo(self, by: Asker) -> None:
        self._change(by, lambda: self.to_undo() and self._game.undo())

    def to_undo(self, audience: str = UMPIRE) -> str:
        at_the_start = self._game.history.present.id == self.preferences.set_up_by and not self._game.pending
        return "" if at_the_start else self._game.to_undo(audience)

    def redo(self, by: Asker) -> None:
        self._change(by, self._game.redo)

    def try_again(self, by: Asker) -> Outcome:
        self._check_word(by.seat)
        return self._change(by, self._game.try_again)

    def amend(self, by: Asker, step: int) -> Outcome:
        return self._change(by, lambda: self._game.amend(step))

    def autoplay(self, by: Asker, players: Mapping[str, Player]) -> Outcome | None:
        """One action of a game that no person plays. None at a dead end."""
        return self._change(by, lambda: take_step(self._game, players))

    def prefer(self, by: Asker, /, **changes: Any) -> None:
        """Changes preferences, if they can be stored. A roll that waits is made if its dice are now the console's."""
        self._check(by)
        self.preferences = self._stored(self.preferences.but(**changes), changes)
        dice = changes.keys() & {"typed_dice", "console_dice"}
        if dice and self.game.waiting and isinstance(self.game.waiting.request, Roll):
            self.resume(by)

    @property
    def tonight(self) -> Tonight:
        return as_played(self.game, self.preferences)

    def set_tonight(self, by: Asker, tonight: Tonight) -> None:
        self._check(by)
        commands = commands_for(self.game, tonight)
        self.remember(discreet=tonight.discreet, on_show=tonight.on_show, layout=tonight.layout, tonight=tonight)
        self.remember(trusted=tonight.trusted)
        if commands:
            if self.game.history.head == 1:
                self.remember(set_up_by=self._game.history.next_id)
            self.act(by, together(*commands))
        self.prefer(self.asker(by.seat), typed_dice=tonight.typed_dice, console_dice=tonight.console_dice)

    def remember(self, **changes: Any) -> None:
        """Changes preferences that must hold even if they cannot be stored, such as a revoked seat."""
        self.preferences = self.preferences.but(**changes)
        try:
            self._stored(self.preferences, changes)
        except StorageError as error:
            self.fault(error)

    def fault(self, error: UmpireError) -> None:
        for listener in self.on_fault:
            listener(error)

    @property
    def dice(self) -> random.Random:
        return self._game.answers.rng

    # Files and campaigns

    @property
    def file(self) -> GameFile | None:
        return self._game.store if isinstance(self._game.store, GameFile) else None

    def keep(self, path: Path) -> "Host":
        """The game goes on in a new file."""
        files.keep(self._game, path)
        return self

    def save_copy(self, path: Path) -> None:
        files.save_copy(self._game, path)

    def close(self) -> None:
        self._game.close()

    @property
    def in_campaign(self) -> bool:
        return campaigns.CAMPAIGN_LINK in self._game.preferences

    def open_campaign(self, also: Sequence[Path] = ()) -> "Host":
        return Host(campaigns.open_campaign(self._game, also))

    def standings(self, also: Sequence[Path] = ()) -> list[campaigns.Standing]:
        return campaigns.standings(self._game, also)

    def start_fixture(self, fixture: Fixture) -> "Host":
        started = Host(campaigns.start_fixture(self._game, fixture))
        started.remember(tonight=self.preferences.tonight)
        return started

    def take_result(self, by: Asker, fixture: Fixture, path: Path) -> Outcome:
        return self._change(by, lambda: campaigns.take_result(self._game, fixture, path))

    def hand_in(self, by: Asker, played: "Host") -> Outcome | None:
        if outcome := self._change(by, lambda: campaigns.hand_in(self._game, played._game)):
            self.remember(tonight=played.tonight)
        return outcome

    @property
    def _latest(self) -> State:
        """The state as far as the open action has taken it."""
        return self.game.waiting.run.context.state if self.game.waiting else self.game.state

    def _let_orders_lapse(self) -> None:
        """A hold for one move ends with the action, and one for a phase is not brought back by Undo."""
        left = tuple(one for one in self.orders(CONSOLE) if one.standing != "move" or self.game.waiting)
        if left != self.preferences.standing_orders:
            self.remember(standing_orders=left)

    def _is_asked(self, seat: Seat) -> bool:
        game = self.game
        return not seat.is_umpire and seat.prompt_in(game.view(seat.side, focus=(), log=0), game.waiting) is not None

    def _may_start(self, seat: Seat, command: Command) -> bool:
        if not command.reported:
            offered = [self.offer(seat, one.action, one.actor) for one in parts_of(command)]
            return self.trusts(seat) or not any(map(needs_umpire, offered))
        for part in parts_of(command):
            self.check_runs(seat, part.args.get("group") or [part.actor])
        return True

    def _check_word(self, seat: Seat) -> None:
        if not self.takes_the_word_of(seat):
            raise BadInput("Only the umpire can say what happened on the table.")

    def _check(self, by: Asker, *, own: bool = False) -> None:
        if not (own or by.seat.is_umpire):
            raise BadInput("That is not yours to do.")
        if by.revision != self.revision(by.seat):
            raise BadInput("The game has moved on since you saw it, so nothing changed.")

    def _change(self, by: Asker, change: Callable[[], R], *, own: bool = False) -> R:
        self._check(by, own=own)
        before, begun_by = self.game.state, self._begun_by if self.game.waiting else by.seat
        waiting, head = self.game.waiting, self._game.history.present
        result = change()
        if isinstance(result, Refused):
            if result is self._game.refused:  # An adjustment in mid-action cannot be taken up again.
                self._refusals[by.seat] = result
            return result
        self._begun_by, self._refusals = begun_by, {}
        self._let_orders_lapse()
        self._count_revision()
        outcome = result if isinstance(result, Outcome) else None
        began = isinstance(outcome, Waiting) and not waiting
        self.checklist.follow(before, waiting, head, outcome, begun_by == COMPUTER)
        for listener in self.on_change:
            listener(Change(by.seat, begun_by, before, outcome, began))
        for start in self.on_free:
            if not self.game.waiting:
                start()
        return result

    def _count_revision(self) -> None:
        """An umpire's note in the middle of a side's prompt leaves it the same prompt."""
        waiting = self.game.waiting
        asked = waiting and (waiting.request.key, waiting.run.attempt)
        self._revisions[UMPIRE] += 1
        if waiting and waiting.request.by and asked != self._asked:
            self._revisions[waiting.request.by] += 1
        self._asked = asked

    def _stored(self, preferences: Preferences, changes: Mapping[str, Any]) -> Preferences:
        for name, value in preferences.rows(changes).items():
            self._game.prefer(name, value)
        return preferences
