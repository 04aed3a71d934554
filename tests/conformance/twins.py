"""Two games, played on with the same commands and dice, that differ only in what is kept from one side.

The twin starts with other secrets, makes other secret choices and rolls, and leaves out whatever the other sides do
out of sight. The side must be given the same in both for as long as the same things lie open on the table.

What lies open is the true state less what the system's `conformance.py` says is hidden. Its `reveal`, its log and its
prompts have no say in that, so none of them can pass off a leak as a fair reveal.
"""

import random
from collections import Counter
from copy import copy
from dataclasses import dataclass
from itertools import chain
from unittest.mock import patch

from tests.conformance.audience import Audience, Leak, same
from tests.conformance.cases import hider, part_of, twister
from tests.conformance.playing import Play
from umpire.bots.autoplay import candidates
from umpire.bots.random_player import any_answer
from umpire.engine.commands.offers import offers
from umpire.engine.commands.running import actions_of, rolled
from umpire.engine.errors import BadInput
from umpire.engine.game import Game
from umpire.engine.history.answering import TYPED_DICE
from umpire.engine.history.line import Result
from umpire.engine.rules import Account, Answer, Choice, Command, Roll
from umpire.engine.rules.draft import Draft
from umpire.engine.rules.driver import Done, Refused, Waiting
from umpire.engine.rules.pauses import masked
from umpire.engine.state import Entity, Piece

STEPS_BETWEEN_REPORTS = 10
SHORT_LIFE = 6


@dataclass
class Moment:
    """A pause in a command, or its end: what lay open, what the side was given, and each state on the way there."""

    kind: type
    table: dict
    given: dict
    passed: list


class Twins:
    """`met` counts what was compared. After each fair reveal the game is given a new twin."""

    def __init__(self, game, side, rng):
        self.game, self.side, self.rng = game, side, rng
        self.met, self.story = Counter(), []
        self._play, self._odds_seen = Play(game, rng), set()
        self._secret, self._heard = (getattr(part_of(game.system.id), name, ()) for name in ("IN_SECRET", "HEARD"))
        game.prefer(TYPED_DICE, [side])
        self._part()

    def on(self, steps):
        try:
            for number in range(1, steps + 1):
                if self.game.state.clock.over:
                    break
                assert any(map(self.give, self._commands())), "dead end"
                if number % STEPS_BETWEEN_REPORTS == 0:
                    self.met["reports"] += 1
                    same(self._ours.reports(), self._theirs.reports())
        except Leak as leak:
            leak.add_note("\n".join([f"Kept from {self.side}, since the twins parted:", *self.story]))
            raise
        return self

    def give(self, command):
        """Gives a command in both games, and says whether the first took it."""
        state, seed = self.game.state, self.rng.random()
        action, actor = actions_of(self.game.system)[command.action], state[command.actor or "clock"]
        owner = None if action.umpires else action.side_of(state, actor)
        own = [one.id for one in state.all(Piece) if one.side == self.side]
        focus = actor.id if actor.id in own else self.rng.choice(own or [None])
        look = {"focus": focus, "with_odds": command.action not in self._odds_seen}
        before, answers = self._table(state), {}
        covert = before.get(actor.id, {}).get("id") is None or command.action in self._secret
        if covert and command.action in self._heard:
            covert = False
            self._part(but=actor.id)
        ours = list(self._moments(self._ours, command, self._first(seed, answers), owner, look))
        taken = ours[-1].kind is Done
        if len(ours) > 1:
            self._odds_seen.add(command.action)
        unseen = owner not in (None, self.side) and (covert or not taken) and all(one.table == before for one in ours)
        self.story.append(f"{command.action} {command.actor}: {ours[-1].kind.__name__}{', unseen' * unseen}")
        if unseen:
            self.met["unseen deeds"] += taken
            theirs = [Moment(ours[-1].kind, before, self._theirs.given(**look), [])]
        else:
            theirs = list(self._moments(self._theirs, command, self._second(seed, answers), owner, look))
        if not self._alike(ours, theirs, before, owner):
            self.met["reveals"] += 1
            self._part(little=len(self.story) < SHORT_LIFE)
        return taken

    def _alike(self, ours, theirs, before, owner):
        """False once a secret is fairly out. A refusal changes nothing, so nothing can excuse one that differs."""
        if self.game.state.clock.over or self._theirs.game.state.clock.over:
            return False
        for one, other in zip(ours, theirs, strict=False):
            if other is None:
                return False
            if one.kind is other.kind:
                fair = one.table != other.table or (one.given != other.given and self._glimpsed(one, other, before))
            elif owner == self.side and Refused in (one.kind, other.kind):
                fair = False
            else:  # Only a secret that comes out in this very command explains a prompt that one game lacks.
                end, its = ours[-1], theirs[-1]
                fair = its is None or end.table != its.table or self._glimpsed(end, its, before)
            if fair:
                return False
            same(one.given, other.given)
            self.met[one.kind.__name__] += self.game.state != self._theirs.game.state
        return True

    def _glimpsed(self, one, other, before):
        """Whether something lay open for a while in one game alone, as when a man is seen and lost in one move."""
        ours, theirs = ([before, *map(self._table, each.passed)] for each in (one, other))
        return any(table not in theirs for table in ours) or any(table not in ours for table in theirs)

    def _moments(self, audience, command, reply, owner, look):
        """Plays a command, pausing wherever the side is asked. None means that it cannot be answered alike.

        The board measures each game for itself. With no board, the umpire finds the same in both.
        """
        game, held_up = audience.game, []
        if owner == self.side and not command.reported:
            command = masked(command, self.side, game.system, game.state, ())

        def wait():
            """A player who acts for himself can tell whether anyone else had to be asked since he last was."""
            waited, held_up[:] = bool(held_up), []
            return {"wait": waited} if command.masked else {}

        def others(request, _):
            if isinstance(request, Choice) and request.by != self.side:
                held_up.append(request)
            asks_the_side = request.by == self.side and not getattr(request, "secret", False)
            return None if asks_the_side or getattr(request, "measure", None) else Answer(reply(request), "bot")

        try:
            outcome, passed = _watched(game.act, command, others)
            while isinstance(outcome, Waiting):
                yield Moment(Waiting, self._table(outcome.run.context.state), audience.given(**look) | wait(), passed)
                outcome, passed = _watched(game.answer, reply(outcome.request), others)
        except BadInput:
            if game is self.game:
                raise
            yield None
            return
        if isinstance(outcome, Refused):
            game.cancel()
        refused = outcome if owner == self.side else None
        yield Moment(type(outcome), self._table(game.state), audience.given(**look, refused=refused) | wait(), passed)

    def _first(self, seed, answers):
        def reply(request):
            answers[request.key] = request, _any(request, seed)
            return answers[request.key][1]

        return reply

    def _second(self, seed, answers):
        def reply(request):
            in_secret = request.name in self._secret or getattr(request, "secret", False)
            if in_secret and request.by not in (None, self.side):
                self.met["secret answers"] += 1
                return _any(request, -seed)
            if request.key not in answers:
                return _any(request, seed)
            first, value = answers[request.key]
            if not isinstance(request, Roll):
                return value
            is_draw = all(die.style == "card" for die in request.field.dice)
            return _same_cards(first.faces(value), request) if is_draw else _any(request, seed)

        return reply

    def _commands(self):
        """Random players leave deployment as it is, and it is the first thing that a side does out of sight."""
        game, rng = self.game, self.rng
        by_hand = []
        if not game.state.clock.turn and rng.random() < 0.7:
            for side in game.state.sides:
                found = offers(game.system, game.system.known(game.state, side), side)
                by_hand += [Command(one.action, one.actor) for one in found if one.by_hand and not one.why_not]
        placing = rng.sample(by_hand, min(3, len(by_hand)))
        return chain(placing, self._play.results(), candidates(game, self._play.players))

    def _table(self, state):
        table = {one.id: one.__dict__ for one in state}
        for one, fields in hider(self.game.system.id)(state, self.side):
            if fields is None:
                del table[one.id]
            else:
                table[one.id] = table[one.id] | dict.fromkeys(fields)
        return table

    def _part(self, little=False, but=None):
        """Where so many secrets were changed that one came out at once, only a `little` is changed next.

        What an unseen piece does may be heard or felt. It then does it in both games, and all `but` it are changed.
        """
        game, state = self.game, self.game.state
        history = copy(game.history)
        history.line, history.steps = list(history.line), dict(history.steps)
        if other := twister(game.system.id)(state, self.side, self.rng):
            assert self._table(other) == self._table(state), "`twisted` changed what `hidden` leaves open"
            changes = {one.id: one for one in other if one != state.maybe(Entity, one.id) and one.id != but}
            changes = dict(self.rng.sample(list(changes.items()), 1)) if little and changes else changes
            if self._table(state.after(changes)) == self._table(state):
                unsaid = Account(Command("adjust"), {}, ())
                history.take(history.branch(history.head, [Result(changes, unsaid)]))
        twin = Game(game.system, history, asides=game.asides, preferences=game.preferences, rng=self.rng)
        self._ours, self._theirs = Audience(game, self.side), Audience(twin, self.side)
        self.story = [f"parted at step {game.history.head}"]
        same(self._ours.given(None), self._theirs.given(None))


def _watched(call, *args):
    """What the call returns, and every state that it wrote."""
    passed, put = [], Draft.put

    def noting(draft, entity):
        put(draft, entity)
        passed.append(draft.state)
        return entity

    with patch.object(Draft, "put", noting):
        return call(*args), passed


def _same_cards(cards, draw):
    """A card drawn out of sight is gone from one deck alone."""
    decks = [[face.label for face in die.faces] for die in draw.field.dice]
    if len(decks) != len(cards) or any(card.label not in deck for card, deck in zip(cards, decks, strict=True)):
        raise BadInput("That card is not in this deck.")
    return [deck.index(card.label) + 1 for card, deck in zip(cards, decks, strict=True)]


def _any(request, seed):
    """Each request has dice of its own, so that a hidden roll in one game does not shift those that follow."""
    rng = random.Random(f"{seed}/{request.key}")
    if isinstance(request, Roll):
        return rolled(request, rng).value
    return any_answer(request, rng) if request.by else request.default
