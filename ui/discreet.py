"""Discreet mode at the console: what everyone knows, and as much more as the players may see."""

from dataclasses import replace

from umpire.engine.commands.running import parts_of
from umpire.engine.rules import Account, Command, Reaction, Roll, reaches
from umpire.engine.rules.driver import Waiting
from umpire.engine.state import EVERYONE, Piece, State
from umpire.engine.views.batches import Item
from umpire.engine.views.view import Prompt, View
from umpire.host.checklist import Task
from umpire.host.discreet import (
    as_if_no_secrets,
    as_shown,
    harmless_prompt,
    harmless_words,
    hidden_piece,
    in_plain_sight,
    latest_news,
    lying_in_wait,
    may_need_a_ruling,
    plainly_under_way,
    public_chores,
    public_prompt,
    stand_in,
    to_read_out,
)
from umpire.host.host import Change, Host
from umpire.host.results import gist
from umpire.host.seats import CONSOLE
from umpire.mechanics.visibility import taking_part_openly

NOT_FOR_THEIR_EYES = "That cannot be done. Hold F2 and try it again, to see why."
NOTED = "Noted. Hold F2 to see what came of it."


class Veil:
    def __init__(self, host: Host) -> None:
        self._host, self._game = host, host.game
        self.peeking = False
        self.in_hand: str | None = None
        """A hidden piece that has a nameless tile."""
        self.held: Command | None = None
        """A move that waits, not yet begun, for the orders of a side that could cut into it unseen."""
        self.masks_rulings = True
        """Every move that a sketch might ask about waits for a peek, until the umpire says that he will risk it."""
        self._in_the_open = False
        """The open action was begun and answered at the console in front of the players."""
        self._read_out: dict[int, str] = {}
        self._jobs: set[str] = set()
        """With `_read_out`, by step: what the players saw for themselves, though the rules tell not all of them."""
        self._watched: set[int] = set()
        """The origins of the steps that were entered wholly in front of the players, and so can be amended there."""
        self._heard: set[str] = set()
        """The keys of the words for one side that have been on the screen during a peek."""
        self._peeked_in = self._game.state.clock.turn
        self._shown: tuple[Waiting, Prompt | None] | None = None
        self._was_open, self._was_amending = bool(self._game.waiting), False
        self._last = self._game.history.present.id

    @property
    def drawn(self) -> bool:
        """It is hiding the umpire's view just now."""
        preferences = self._host.preferences
        return preferences.discreet and not self.peeking and not preferences.handed_to

    def known(self, state: State) -> State:
        return in_plain_sight(self._game.system, state, self._host.preferences.on_show)[0]

    def peek(self, on: bool) -> None:
        if not on:
            self._heard.update(key for one in self.words_for_one_side() for key in one.keys)
            self._peeked_in = self._game.state.clock.turn
        self.peeking = on

    def words_for_one_side(self) -> list[Task]:
        """The unread lines for a side's ears that come whatever the secret is, so that saying so betrays nothing."""
        game = self._game
        jobs = [job for step in game.history.line[: game.history.head] for job in step.account.jobs]
        jobs += game.waiting.run.context.jobs if game.waiting else ()
        if not (expected := {job.text for job in jobs if job.expected}):
            return []
        told = (one for one in self._host.checklist.tasks() if one.chore.tell and one.chore.aspect in expected)
        return [one for one in told if not (one.ticked or self._heard.issuperset(one.keys))]

    @property
    def peek_is_due(self) -> bool:
        """Any other line for one side would be betrayed by a sign of its own, so each turn asks for a look."""
        return self._game.state.clock.turn > max(1, self._peeked_in)

    def step_told(self, place: int | None = None) -> int:
        """The number of the step that has this place in everyone's log or, with None, that gave the last result."""
        history = self._game.history
        steps = list(enumerate(history.line[: history.head], 1))
        if place is None:
            read = (at for at, one in reversed(steps) if one.id in self._read_out or gist(one.account, EVERYONE))
            return next(read, 0)
        told = [
            at for at, step in steps if any(reaches(one.to, EVERYONE) or one.otherwise for one in step.account.lines)
        ]
        return told[place - 1]

    def take(self, typed: str) -> None:
        """Gives the hidden piece with these letters a tile, in place of the last. With none, that one is put away."""
        self.in_hand = None
        if typed:
            self.in_hand = hidden_piece(self._game.state, self.known(self._game.state), typed)

    def orders_wanted(self, command: Command) -> list[tuple[str, Reaction]]:
        """They are asked for before every move, since a question that came only when someone could fire would tell."""
        game = self._game
        if not self.drawn or game.waiting or self._host.preferences.solo:
            return []
        given = {(one.side, one.reaction) for one in self._host.orders(CONSOLE)}
        able = lying_in_wait(game.system, game.state, self.known(game.state), command)
        people = [pair for pair in able if not self._host.preferences.computer.plays(pair[0])]
        return [(side, one) for side, one in people if (side, one.id) not in given]

    def peek_wanted(self, command: Command) -> bool:
        """As with orders: a peek that was needed only when someone unseen had a line of sight would tell."""
        game = self._game
        if not (self.drawn and self.masks_rulings) or game.waiting or self._host.preferences.solo:
            return False
        return may_need_a_ruling(game.system, game.state, self.known(game.state), replace(command, reported=True))

    def follow(self, change: Change) -> None:
        self.held = self._shown = None
        watched = self.drawn and change.seat == change.begun_by == CONSOLE
        watched = watched and (self._in_the_open or not self._was_open)
        if amending := self._game.waiting.run.attempt.amending if self._game.waiting else None:
            origin = self._game.history.line[amending - 1].origin
            if not (watched := watched and origin in self._watched):
                self._watched.discard(origin)
        amended, self._was_amending = self._was_amending, bool(amending)
        self._was_open = bool(self._game.waiting)
        self._in_the_open = watched and self._was_open
        if change.before.clock.turn != self._game.state.clock.turn:
            self._jobs.clear()
        step = self._game.history.present
        if watched and step.id > self._last and not amended:
            self._watched.add(step.origin)
            self._note(step.id, step.account, change.before)
        self._last = max(self._last, step.id)

    def _note(self, step: int, account: Account, before: State) -> None:
        headlines: list[str] = []
        ears = {one.to for one in account.headlines} | {one.to for one in account.jobs}
        broken = any(one.broken for one in account.lines)
        if broken or (self._host.preferences.on_show and ears - {(EVERYONE,)}):
            headlines, jobs = harmless_words(self._game.system, account, self.known(before))
            self._jobs.update(jobs)
        by_a_piece = before.maybe(Piece, parts_of(account.command)[0].actor) is not None
        told = (*account.lines, *account.headlines)
        public = [one.text for one in account.headlines if reaches(one.to, EVERYONE)]
        if not set(headlines) <= set(public):
            said = (one.text for one in to_read_out(account) if one.text in (*headlines, *public))
            self._read_out[step] = " ".join(said)
        elif by_a_piece and not any(reaches(one.to, EVERYONE) or one.otherwise for one in told):
            self._read_out[step] = NOTED

    @property
    def last_result(self) -> str:
        """What to show for the last step, if everyone's own log would not do."""
        return (self.news or self._read_out.get(self._game.history.present.id, "")) if self.drawn else ""

    @property
    def news(self) -> str:
        """The last result within the open action."""
        waiting = self._game.waiting
        return latest_news(waiting) if waiting and self.drawn and self._prompt else ""

    def tasks(self) -> list[Task]:
        checklist = self._host.checklist
        public = checklist.tasks(EVERYONE)
        listed, keys = {one.text for one in public}, {key for one in public for key in one.keys}
        wanted = self._jobs - listed if self._host.preferences.on_show else set()
        so_far = self._asked_for_so_far()

        def harmless(line: Item, pressing: bool) -> bool:
            return line.key not in keys and (line.chore.text in wanted or (pressing and line.chore.text in so_far))

        return [*public, *checklist.tasks(only=harmless)] if wanted or so_far else public

    def _asked_for_so_far(self) -> set[str]:
        """The question that is shown may depend on it."""
        waiting = self._game.waiting
        return public_chores(self._game.system, waiting) if waiting and self._prompt else set()

    @property
    def _prompt(self) -> Prompt | None:
        if (waiting := self._game.waiting) is None:
            return None
        if self._shown is None or self._shown[0] is not waiting:
            self._shown = waiting, self._for_their_eyes(waiting)
        return self._shown[1]

    def _for_their_eyes(self, waiting: Waiting) -> Prompt | None:
        system = self._game.system
        if (shown := public_prompt(system, waiting)) or not self._in_the_open:
            return shown
        return harmless_prompt(system, waiting, self.known(waiting.run.before))

    def coming_roll(self) -> Roll | None:
        ahead = (self._forestalled() or self._game.ahead()) if self._prompt else None
        if ahead is None or not isinstance(ahead.request, Roll) or self._is_for_someone_hidden(ahead):
            return None
        return as_shown(ahead.request, self._for_their_eyes(ahead))

    @property
    def roll_is_forestalled(self) -> bool:
        """The sheet offers a roll that a secret will cut off, as a pressure fuse does a round of close combat."""
        return self.drawn and self._forestalled() is not None

    def _forestalled(self) -> Waiting | None:
        """It is offered all the same, since a sheet without its dice would tell."""
        game = self._game
        if not (self._in_the_open and (waiting := game.waiting)) or waiting.run.context.spectacle:
            return None
        if (ahead := game.ahead()) and not ahead.run.context.spectacle:
            return None
        twin = as_if_no_secrets(game.system, waiting, self.known(waiting.run.before))
        seeming = game.ahead(twin) if twin else None
        return None if seeming and ahead and seeming.request.key == ahead.request.key else seeming

    @property
    def rolls_unseen(self) -> bool:
        """The roll that waits is the console's, since the players could count hidden figures by their dice."""
        return self.drawn and self._in_the_open and self._is_for_someone_hidden(self._game.waiting)

    def _is_for_someone_hidden(self, waiting: Waiting | None) -> bool:
        if waiting is None or not isinstance(waiting.request, Roll) or waiting.run.attempt.amending:
            return False
        piece = self._game.state.maybe(Piece, waiting.request.about)
        admitted = self.in_hand, *taking_part_openly(waiting.run.context)
        return piece is not None and piece.id not in admitted and piece.id not in self.known(self._game.state)

    def widened(self, view: View) -> View:
        """Everyone's view, with what the umpire needs and the players may see."""
        game, self._shown = self._game, None
        waiting = game.waiting if self._prompt else None
        state = waiting.run.context.state if waiting and plainly_under_way(waiting) else game.state
        known, scene = in_plain_sight(game.system, state, self._host.preferences.on_show)
        if self.in_hand in known or self.in_hand not in game.state:
            self.in_hand = None
        if id := self.in_hand:
            scene = replace(scene, tokens=(*(one for one in scene.tokens if one.id != id), stand_in(id)))
        clock = known.clock
        return replace(view, scene=scene, prompt=self._prompt, turn=clock.turn, phase=clock.phase, side=clock.side)

    def reworded(self, objection: str) -> str:
        return NOT_FOR_THEIR_EYES if self.drawn and self.in_hand else objection
