"""A game played from a script, so that rule tests read as play."""

import random
from dataclasses import replace

import pytest

from umpire.engine.commands.marking import marked
from umpire.engine.game import Game
from umpire.engine.rules import Answer, Choice, Command, Roll
from umpire.engine.rules.driver import Done, Refused
from umpire.engine.state import UMPIRE
from umpire.host.host import Host
from umpire.storage.catalogue.loading import load_scenario, load_tables
from umpire.systems import system_named


class Each:
    """Answers for a question that is asked several times in one action: `fame=Each(1, 0)`."""

    def __init__(self, *values):
        self.values = list(values)


class Scripted:
    """Dice are given in the order rolled, and must all be used. Choices take their default unless they are named.

    Keywords answer choices and overrule findings by name, with underscores for hyphens.
    """

    def __init__(self, game):
        self.game = game
        self.asked = []

    @classmethod
    def scenario(cls, id, seed=0, **changes):
        """A shipped scenario, with any of its fields replaced."""
        loaded = load_scenario(id)
        return cls.of(loaded.system.id, loaded.scenario.model_dump() | changes, seed)

    @classmethod
    def of(cls, system_id, scenario, seed=0):
        system = system_named(system_id)
        model = system.scenario.model_validate({"system": system_id, "title": "Test"} | scenario)
        return cls(Game.start(system, model, load_tables(system), rng=random.Random(seed)))

    def __getitem__(self, id):
        return self.game.state[id]

    def __contains__(self, id):
        return id in self.game.state

    @property
    def state(self):
        return self.game.state

    def act(self, action, actor=None, *, dice=(), allow=(), **answers):
        return self._done(*self._run(Command(action, actor, waived=tuple(allow)), dice, answers))

    def _done(self, outcome, dice, unused):
        assert isinstance(outcome, Done), f"refused by {outcome.refusal.rule}: {outcome.refusal.reason}"
        assert not dice, f"dice not used: {dice}"
        assert not unused, f"never asked: {unused}"
        return outcome

    def mark(self, mark, *pieces, target=None, result=None, dice=(), **answers):
        """A tap on the tally board. `result` is what is then tapped on the attack sheet, in place of the dice."""
        command = marked(self.game.system, self.state, mark, pieces, target)
        answers |= {"declare": Each({"result": result})} if result else {}
        return self._done(*self._run(command, dice, answers))

    def tap(self, piece, track, value):
        """A tap on one of a tile's hearts, bullets or boxes."""
        [action] = [one.action for one in self.token(piece).tracks if one.name == track]
        return self._done(*self._run(Command(action, piece, {"track": track, "value": value}, reported=True), (), {}))

    def report(self, action, actor=None, *, dice=(), **answers):
        """An action that has happened on the real table."""
        return self._done(*self._run(Command(action, actor, reported=True), dice, answers))

    def refused(self, action, actor=None, *, dice=(), **answers):
        """The id of the rule that refuses the action."""
        outcome, _, _ = self._run(Command(action, actor), dice, answers)
        assert isinstance(outcome, Refused), f"{action} was allowed"
        return outcome.refusal.rule

    def adjust(self, id, **fields):
        assert isinstance(self.game.act(Command("adjust", id, fields)), Done)

    def view(self, audience=UMPIRE):
        return self.game.view(audience)

    def token(self, id, audience=UMPIRE):
        return next((token for token in self.view(audience).scene.tokens if token.id == id), None)

    def checklist(self, audience=UMPIRE):
        """This turn's lines of On the real table."""
        return [task.text for task in Host(self.game).checklist.tasks(audience)]

    def told(self, audience=UMPIRE):
        return " ".join(entry.text for entry in self.game.log(audience))

    def _run(self, command, dice, answers):
        dice = list(dice)
        answers = {name.replace("_", "-"): value for name, value in answers.items()}
        queues = {name: list(value.values) for name, value in answers.items() if isinstance(value, Each)}
        args = {name: value for name, value in answers.items() if name not in queues}
        self.asked = []

        def answerer(request, table):
            self.asked.append(request)
            if isinstance(request, Roll):
                number = len(request.field.dice)
                if len(dice) < number:
                    pytest.fail(f"no dice left for {request.key}")
                return Answer([dice.pop(0) for _ in range(number)])
            if queues.get(request.name):
                return Answer(queues[request.name].pop(0))
            return Answer(request.default) if isinstance(request, Choice) else None

        outcome = self.game.act(replace(command, args={**command.args, **args}), answerer)
        unused = [name for name, queue in queues.items() if queue]
        if not (command.action in UMPIRES_OWN or isinstance(outcome, Refused)):
            unused += outcome.run.context.args
        return outcome, dice, unused


UMPIRES_OWN = {"note", "free-roll", "adjust", "add", "sync", "settings"}
