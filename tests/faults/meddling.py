"""An umpire who interferes with a random game in every way that the console lets him."""

from collections import Counter
from contextlib import suppress
from itertools import islice

from pydantic_core import to_jsonable_python

from tests.conformance import examining
from tests.conformance.cases import twister
from tests.conformance.playing import Play
from tests.faults.values import any_value
from umpire.bots.autoplay import answerer_for, candidates
from umpire.bots.random_player import any_answer
from umpire.engine.commands.offers import offers
from umpire.engine.commands.running import rolled
from umpire.engine.errors import BadInput
from umpire.engine.fields import Confirm
from umpire.engine.rules import Choice, Command, Roll
from umpire.engine.rules.driver import Done
from umpire.engine.state import EVERYONE, UMPIRE, Piece, Settings, Tables
from umpire.engine.views.checklist import chores
from umpire.storage.catalogue.loading import table_names

MOST_PROMPTS = 2000
STEPS_AFTER = 5
MEDDLES = ("undo", "redo", "amend", "adjust", "adjust", "adjust", "add", "remove", "sync", "measure", "allow", "allow")


class Meddled(Play):
    """Bad input may be refused in words. Any other exception, a dead end or a leak fails the game."""

    def __init__(self, game, rng):
        super().__init__(game, rng)
        self.story = []
        self.taken = Counter()

    def for_moves(self, moves):
        for _ in range(moves):
            if self.rng.random() < 0.4:
                self.meddle(self.rng.choice(MEDDLES))
            elif self.over:
                self.meddle("undo")
            else:
                self._step()

    def act_out(self, most):
        """Calls time, and plays to the end."""
        if not self.over:
            self.must("last-turn")
        clock = self.game.state.clock
        if not (clock.turn or clock.side):  # While it is nobody's go, random players might deploy for ever.
            for start in islice(candidates(self.game, {}), 1):
                self.act(start)
        self.on(most)
        assert self.over, f"the game does not end: {self.game.state.clock!r}"

    def adjust_and_play_on(self, field):
        """What was adjusted then tries its actions, and the game goes on. All of it is taken back afterwards."""
        game, head = self.game, self.game.history.head
        self.story.clear()
        self.meddle("adjust", field)
        if game.history.head > head:
            mine = [one for one in game.view(focus=[self.adjusted.id], log=0).offers if one.piece and not one.why_not]
            for offer in self.rng.sample(mine, min(2, len(mine))):
                self.meddle("try_out", offer)
            self.on(STEPS_AFTER)
        self.rewind(head)

    def rewind(self, head):
        history = self.game.history
        self.game.cancel()
        history.state, history.head = history.state_at(head), head

    def meddle(self, way, *args):
        game, before = self.game, self.game.state
        self.story.append(way)
        try:
            getattr(self, way)(*args)
            self._finish()
        except BadInput as error:
            assert str(error)
            game.cancel()
            assert game.state == before
        if game.state != before:
            self.taken[way] += 1
            self.look(before)

    def look(self, before):
        """What the console and the phones build after every change."""
        game, rng = self.game, self.rng
        changed = [one.id for one in game.state.all(Piece) if one is not before.maybe(Piece, one.id)]
        for audience in (UMPIRE, rng.choice([EVERYONE, *game.state.sides])):
            game.view(audience, focus=changed[:1], log=3)
            chores(game.system, before, game.state, audience)

    def keeps_its_secrets(self):
        examining.secrets_are_kept(self.game.system, self.game.state, twister(self.game.system.id), self.rng)

    def undo(self):
        for _ in range(self.rng.choice([1, 1, 3])):
            self.game.undo()

    def redo(self):
        before, depth = self.game.state, sum(self.game.undo() for _ in range(self.rng.randint(1, 4)))
        assert all(self.game.redo() for _ in range(depth)) and self.game.state == before
        self.game.redo()

    def amend(self):
        game, rng = self.game, self.rng
        outcome = game.amend(max(1, game.history.head - rng.choice([0, 0, 1, 2, 6])))
        asked = [request for request, _ in outcome.run.asked.values() if not isinstance(request.field, Confirm)]
        if asked:
            request = rng.choice(asked)
            game.overrule(
                request.key, rolled(request, rng).value if isinstance(request, Roll) else self._reply(request)
            )

    def adjustable(self):
        """Each field of each kind of entity. The tables and the options have their own forms."""
        kinds = {type(one) for one in self.game.state if not isinstance(one, Settings | Tables)}
        return [(kind, name) for kind in sorted(kinds, key=repr) for name in kind.model_fields if name != "id"]

    def adjust(self, field=None):
        kind, name = field or self.rng.choice(self.adjustable())
        self.adjusted = entity = self.rng.choice(self.game.state.all(kind))
        value = any_value(kind.model_fields[name].annotation, getattr(entity, name), self._words(name), self.rng)
        self._give("adjust", entity.id, **{name: to_jsonable_python(value)})

    def try_out(self, offer):
        self._give(offer.action, offer.actor)

    def add(self):
        game, rng = self.game, self.rng
        if profiles := game.system.profiles(game.state["tables"]):
            side = rng.choice([*game.state.sides, *game.state.sides, None])
            self._give("add", profile=rng.choice(profiles).id, side=side, at=self._anywhere())

    def remove(self):
        if pieces := self.game.state.all(Piece):
            self._give("remove", self.rng.choice(pieces).id)

    def sync(self):
        if pieces := self.game.state.all(Piece):
            args = self.rng.choice([{"at": self._anywhere()}, {"facing": self.rng.randrange(360)}])
            self._give("sync", self.rng.choice(pieces).id, **args)

    def measure(self):
        """Changes the way of measuring, and perhaps a game option."""
        system, rng = self.game.system, self.rng
        options = rng.sample(system.options, min(len(system.options), rng.randrange(2)))
        args = {one.id: self._reply(Choice(key="", name="", title="", field=one.field)) for one in options}
        self._give("settings", measuring=rng.choice(system.measuring), **args)

    def allow(self):
        """Gives an action that may well be against the rules, and allows whatever can be allowed."""
        game, rng = self.game, self.rng
        pieces = [one.id for one in game.state.all(Piece)]
        if offered := list(offers(game.system, game.state, UMPIRE, rng.sample(pieces, min(2, len(pieces))))):
            offer = rng.choice([one for one in offered if one.why_not] or offered if rng.random() < 0.7 else offered)
            self._give(offer.action, offer.actor)

    def _give(self, action, actor=None, /, **args):
        self.story[-1] = f"{self.story[-1]}: {action} {actor or ''} {args or ''}"[:200]
        self.game.act(Command(action, actor, args))

    def _finish(self):
        game = self.game
        for _ in range(MOST_PROMPTS):
            if game.refused and not game.refused.refusal.firm:
                waived = game.refused.run.attempt.command.waived
                assert game.refused.refusal.rule not in waived, f"“{game.refused.refusal.reason}” cannot be allowed"
                game.allow()
            elif game.waiting and not game.refused:
                if self.rng.random() < 0.1:
                    game.view(game.waiting.request.by or UMPIRE, focus=(), log=0)
                game.answer(self._reply(game.waiting.request))
            else:
                return game.cancel()
        raise AssertionError(f"the action never ends: {game.waiting.request.key}")

    def _reply(self, request):
        field, rng = request.field, self.rng
        if field.kind == "pick":
            return rng.choice(field.options).value
        if field.kind in ("spot", "path") and rng.random() < 0.3:
            return [self._anywhere()] if field.kind == "path" else self._anywhere()
        return any_answer(request, rng)

    def _anywhere(self):
        board = self.game.view(focus=(), log=0).scene.board
        sizes = (board.width, board.height) if board else (1, 1)
        return [round(self.rng.uniform(-0.03, 1.03) * size, 2) for size in sizes]

    def _words(self, name):
        """What others hold in a field of this name, or else any id of the game or its tables."""
        state, tables = self.game.state, self.game.state.one(Tables)
        held = [getattr(one, name, None) for one in state]
        alike = [word for one in held for word in (one if isinstance(one, tuple | dict) else [one])]
        rows = [id for table in table_names(self.game.system) for id in getattr(tables, table)]
        phases = self.game.view(focus=(), log=0).scene.phases if name == "phase" else ()
        pools = [[word for word in alike if isinstance(word, str)], [one.id for one in state], rows, phases, phases]
        return self.rng.choice([pool for pool in pools if pool])

    def _step(self):
        """Where the players can do nothing, one of the umpire's own buttons must get the game going."""
        game, answerer = self.game, answerer_for(self.game.system, self.players)
        for command in self._commands():
            self.story.append(f"{command.action} {command.actor}")
            with suppress(BadInput):
                if isinstance(outcome := game.act(command, answerer), Done):
                    return outcome
            game.cancel()
            self.story.pop()
        raise AssertionError(f"dead end: {game.state.clock!r}")

    def _playable_results(self):
        """Adjust can have a campaign ask for a scenario that does not exist. Told so, the umpire takes it back."""
        try:
            return self.results()
        except BadInput:
            assert self.game.undo()
            return self._playable_results()

    def _commands(self):
        game = self.game
        yield from self._playable_results()
        yield from candidates(game, self.players)
        yield from (Command(one.action, one.actor) for one in offers(game.system, game.state, UMPIRE, ()))
