"""The console's seat at an open game: what the window shows, and what it asks of the host."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Concatenate, ParamSpec

from PySide6.QtCore import QMetaMethod, QObject, Signal

from ui.discreet import Veil
from umpire.engine import progress
from umpire.engine.commands.marking import marked, marks_offered, toggled
from umpire.engine.commands.offers import Offer, offers
from umpire.engine.commands.running import actions_of
from umpire.engine.errors import RuleError, StorageError, UmpireError
from umpire.engine.rules import Command, Gesture, Roll
from umpire.engine.rules.driver import Outcome, Refused
from umpire.engine.rules.orders import Standing
from umpire.engine.scene import Token, Track
from umpire.engine.state import EVERYONE, UMPIRE, Entity, State
from umpire.engine.views.building import seen, workings
from umpire.engine.views.view import View, Workings
from umpire.host.checklist import Task
from umpire.host.host import Change, Host
from umpire.host.preferences import Layout, Preferences
from umpire.host.seats import CONSOLE, Asker

P = ParamSpec("P")

log = logging.getLogger("umpire")


@dataclass(frozen=True, slots=True)
class Verdict:
    """How an attempt stands: its workings and, if it is refused, why."""

    workings: Workings
    reason: str = ""
    rule: str = ""
    allowable: bool = False


class Session(QObject):
    """`changed` follows every change of `view`. `played` comes first when the game itself changed.

    `failed` carries a message for the umpire, and whether it is the game file that failed.
    """

    changed = Signal()
    played = Signal()
    failed = Signal(str, bool)
    closing = Signal()
    piece_picked = Signal(str)
    """A piece was clicked while a prompt asks for several."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host, self.game = host, host.game
        self.selection: tuple[str, ...] = ()
        self.chosen = self.solo or UMPIRE
        self.step: int | None = None
        self.veil = Veil(host)
        self.refusal: Verdict | None = None
        self._tokens: dict[str, Token] = {}
        self.view = self._built()
        host.on_change.append(self._show_change)
        host.on_fault.append(self.fail)

    @property
    def preferences(self) -> Preferences:
        return self.host.preferences

    @property
    def handed_to(self) -> str | None:
        return self.preferences.handed_to

    @property
    def solo(self) -> str | None:
        return self.preferences.solo

    @property
    def discreet(self) -> bool:
        return self.preferences.discreet

    @property
    def veiled(self) -> bool:
        return self.veil.drawn

    @property
    def audience(self) -> str:
        chosen = self.chosen if self.chosen in (EVERYONE, *self.game.state.sides) else UMPIRE
        return self.handed_to or (EVERYONE if self.veiled else chosen)

    @property
    def umpiring(self) -> bool:
        """The umpire has the console, and is not looking through a side's eyes."""
        return self.host.takes_the_word_of(CONSOLE) and (self.veiled or self.audience == UMPIRE)

    @property
    def reporting(self) -> bool:
        """Beside a real table, whatever the umpire enters is his word for what happened there."""
        return self.view.measuring != "map" and self.game.system.board is not None and self.umpiring

    @property
    def layout(self) -> Layout:
        """The map comes back beside the board for as long as a prompt asks for a place on it."""
        if self.view.measuring == "none":
            return "tally"
        pointing = self.view.prompt is not None and self.view.prompt.field.kind in ("spot", "path")
        return "both" if pointing and self.preferences.layout == "tally" else self.preferences.layout

    @property
    def amending(self) -> bool:
        return bool(self.view.prompt and self.game.waiting and self.game.waiting.run.attempt.amending)

    @property
    def undoes_by_the_die(self) -> bool:
        """Beside a real table, Undo on an open sheet takes back only the last roll that was typed."""
        return bool(self.game.waiting and self.view.prompt and self.reporting) and not self.amending

    @property
    def has_a_die_to_take_back(self) -> bool:
        waiting = self.game.waiting if self.undoes_by_the_die else None
        return bool(waiting and any(answer.is_a_typed_roll for _, answer in waiting.run.asked.values()))

    @property
    def live(self) -> bool:
        """The present is shown, not a replay."""
        return self.step is None

    @property
    def tasks(self) -> list[Task]:
        """This turn's lines for the real table, ticked or not."""
        if not self.live:
            return []
        return self.veil.tasks() if self.veiled else self.host.checklist.tasks(self.audience)

    @property
    def chores(self) -> list[str]:
        """Those that are still to do."""
        return [task.text for task in self.tasks if not task.ticked]

    @property
    def known(self) -> State:
        """The state behind `view`, for the Sight and Template tools."""
        state = self.game.state if self.step is None else self.game.history.state_at(self.step)
        return self.veil.known(state) if self.veiled else seen(self.game.system, state, self.audience)[0]

    def coming_roll(self) -> Roll | None:
        """To a side, the roll that follows a sheet, or the lack of one, could betray what is hidden."""
        if self.veiled:
            return self.veil.coming_roll()
        return self.game.coming_roll() if self.audience == UMPIRE else None

    def token(self, id: str | None) -> Token | None:
        return self._tokens.get(id or "")

    def offer_for(self, piece: str, gesture: Gesture) -> Offer | None:
        """The action that a gesture starts: the first that is available, or else the first, to be refused."""
        found = self.view.offers
        if piece not in self.selection and self.live and not self.view.prompt:
            found = self._offers((piece,))
        fitting = [offer for offer in found if offer.gesture == gesture and (offer.actor == piece or not offer.piece)]
        return next((offer for offer in fitting if not offer.why_not), fitting[0] if fitting else None)

    def takes_anyway(self, offer: Offer) -> bool:
        """Whether an action that is not available would be taken as what happened on the table."""
        if not (offer.why_not and self.reporting and (actor := (known := self.known).maybe(Entity, offer.actor))):
            return False
        objection = next(iter(actions_of(self.game.system)[offer.action].objections(known, actor)), None)
        return not (objection and objection.firm)

    def select(self, pieces: Sequence[str]) -> None:
        if tuple(pieces) != self.selection or self.refusal:
            self.selection = tuple(pieces)
            self._drop_refusal()
            self.refresh()

    def not_a_choice(self, name: str) -> None:
        if self.view.prompt:
            self.failed.emit(f"{name} is not one of the choices for “{self.view.prompt.title}”. Esc cancels.", False)

    def act(self, command: Command) -> Outcome | None:
        if self.game.waiting and not self.view.prompt and self.live and command.action not in ("note", "free-roll"):
            # The usual message would tell this audience that somebody is being asked something.
            self.failed.emit("One moment: the umpire’s view is needed first.", False)
            return None
        if self.live and (self.veil.orders_wanted(command) or self.veil.peek_wanted(command)):
            self._drop_refusal()
            self.veil.held = command
            self.refresh()
            return None
        return self.play(self.host.act, self._as_entered(command))

    def release(self, standing: Standing) -> None:
        """Gives this order to those for whom a move is held, and makes the move."""
        if command := self.veil.held:
            for side, reaction in self.veil.orders_wanted(command):
                self.play(self.host.order, side, reaction.id, standing)
            self.veil.held = None
            self.play(self.host.act, self._as_entered(command))

    def report(self, command: Command) -> Outcome | None:
        """For what is entered on the tally board, which is the umpire's word however the game is measured."""
        return self.act(replace(command, reported=self.umpiring))

    def mark(self, mark: str, pieces: Sequence[str], target: str | None = None, **args: Any) -> Outcome | None:
        tapped = toggled if self.umpiring else marked
        try:
            command = tapped(self.game.system, self.game.state, mark, pieces, target)
            return self.report(replace(command, args={**command.args, **args}))
        except UmpireError as error:
            self.fail(error)
            return None

    def count(self, track: Track, value: int, piece: str | None = None) -> None:
        """Sets one of a piece's counts, or of the game's."""
        if value != track.value:
            self.report(Command(track.action, piece, {"track": track.name, "value": value}))

    def answer(self, value: Any) -> Outcome | None:
        return self.play(self.host.answer, value)

    def roll_ahead(self, value: Any = None) -> None:
        """Confirms the sheet and gives its coming roll, or with None leaves that to the console."""
        if self.veil.roll_is_forestalled:
            self.answer(True)
        else:
            self.play(self.host.roll_ahead, value)

    def roll_the_rest(self) -> None:
        if self.veil.roll_is_forestalled:
            self.answer(True)
        else:
            self.play(self.host.roll_the_rest)

    def undo(self) -> None:
        if not self.handed_to:
            self.play(self.host.undo)

    def redo(self) -> None:
        if not self.handed_to:
            self.play(self.host.redo)

    def amend(self, step: int) -> None:
        self.step = None
        self.play(self.host.amend, step)

    def dismiss(self) -> None:
        self._drop_refusal()
        self.refresh()

    def tick(self, keys: Sequence[str], *, done: bool = True) -> None:
        self.host.checklist.tick(keys, done=done)
        self.changed.emit()

    def preview(self, command: Command | None = None, value: Any = None) -> Verdict | None:
        """A dry run of a command, or else of an answer to the prompt, for drawing while the mouse moves."""
        try:
            side = self.audience if self.audience in (self.handed_to, self.solo) else None
            outcome = self.host.preview(command and self._as_entered(command), value, side)
            return self._verdict(outcome, with_odds=False) if outcome else None
        except UmpireError:
            return None

    def show_as(self, audience: str) -> None:
        self.chosen = audience
        self._drop_refusal()
        self.refresh()

    def replay(self, step: int | None) -> None:
        """Shows the game as it stood after a step, or the present with None."""
        self.step = step if step and step < self.game.history.head and not self.handed_to else None
        self._drop_refusal()
        self.refresh()

    def peek(self, on: bool) -> None:
        if on != self.veil.peeking:
            self.veil.peek(on)
            if not on:
                self._drop_refusal()
            self.release("ask")
            self.refresh()

    def take_hidden(self, typed: str) -> None:
        try:
            self.veil.take(typed)
        except UmpireError as error:
            self.fail(error)
        self.refresh()

    def prefer(self, **changes: Any) -> None:
        self.step = None
        self._drop_refusal()
        self.play(self.host.prefer, **changes)

    def play(
        self, change: Callable[Concatenate[Asker, P], object], *args: P.args, **kwargs: P.kwargs
    ) -> Outcome | None:
        """Asks the host for one change to the game as it is shown, and shows what came of it."""
        if not self.live:
            self.failed.emit("This is a replay. Go back to the present to play on.", False)
            return None
        asker = self._asker
        progress.begin("Working it out")
        try:
            result = change(asker, *args, **kwargs)
            while self.veil.rolls_unseen and not isinstance(result, Refused):
                result = self.host.roll(self._asker)
        except UmpireError as error:
            self.fail(error)
            self.refresh()
            return None
        if isinstance(result, Refused) or self._asker == asker:
            self._show_change()
        return result if isinstance(result, Outcome) else None

    def fail(self, error: UmpireError) -> None:
        if isinstance(error, RuleError):
            log.error("%s", error, exc_info=error)
        storage = isinstance(error, StorageError)
        self.failed.emit(str(error) if storage else self.veil.reworded(str(error)), storage)

    def close(self) -> None:
        self.closing.emit()
        self.blockSignals(True)
        self.host.close()
        # Qt would keep this, and its game, for as long as anything is connected to it. A wildcard draws a warning.
        meta = self.metaObject()
        for method in map(meta.method, range(meta.methodCount())):
            if method.methodType() == QMetaMethod.MethodType.Signal:
                QObject.disconnect(self, method, None, QMetaMethod())  # type: ignore[call-overload]

    def refresh(self) -> None:
        self.view = self._built()
        self.changed.emit()

    def _show_change(self, change: Change | None = None) -> None:
        if change and self.game.state.clock.over and not change.before.clock.over:
            self.selection = ()
        if change:
            self.veil.follow(change)
        refused = self.host.refusal(CONSOLE)
        self.refusal = self._verdict(refused, with_odds=False) if refused else None
        self.played.emit()
        self.refresh()

    def _drop_refusal(self) -> None:
        self.host.dismiss(CONSOLE)
        self.refusal = self.veil.held = None

    def _built(self) -> View:
        self._asker = self.host.asker(CONSOLE)
        view = self.game.view(self.audience, step=self.step, focus=self.selection, log=0)
        if self.veiled and self.live:
            view = self.veil.widened(view)
        progress.begin("Drawing the table")
        self._tokens = {token.id: token for token in view.scene.tokens}
        if len(self._tokens) < len(view.scene.tokens):
            self._tokens |= {token.id: token for token in view.scene.tokens if not token.ghost}
        self.selection = tuple(id for id in self.selection if id in self._tokens)
        if not self.live:
            return replace(view, offers=(), marks=())
        if self.veiled or not self.umpiring:
            view = replace(view, marks=marks_offered(self.game.system, self.known) if self.umpiring else ())
        widened = (self.veiled or self.audience == self.solo) and not self.game.waiting
        return replace(view, offers=self._offers(self.selection)) if widened else view

    def _offers(self, pieces: Sequence[str]) -> tuple[Offer, ...]:
        """Behind the veil the umpire still acts for every side, but only from what everyone knows."""
        if self.audience == self.solo:
            return tuple(filter(self._for_solo, offers(self.game.system, self.known, UMPIRE, pieces)))
        return tuple(offers(self.game.system, self.known, UMPIRE if self.veiled else self.audience, pieces))

    def _for_solo(self, offer: Offer) -> bool:
        """A lone player also deploys his own pieces, and has the umpire's big button unless the computer has the go."""
        clock = self.game.state.clock
        if offer.side is not None and not offer.umpires:
            return offer.side == self.solo
        if offer.primary:
            return not clock.turn or clock.side in (None, self.solo)
        return not clock.turn and offer.side == self.solo

    def _as_entered(self, command: Command) -> Command:
        return replace(command, reported=True) if self.reporting else command

    def _verdict(self, outcome: Outcome, *, with_odds: bool) -> Verdict:
        shown = workings(self.game.system, outcome.run, self.audience, with_odds=with_odds)
        if not isinstance(outcome, Refused):
            return Verdict(shown)
        refusal = outcome.refusal
        reason = self.veil.reworded(refusal.reason)
        rule = refusal.rule if reason == refusal.reason else ""
        return Verdict(shown, reason, rule, not refusal.firm and not self.handed_to)
