"""Seeded random legal play, which notes every rule that the game cites on the way."""

from umpire.bots.autoplay import MOST_STEPS, answerer_for, candidates
from umpire.bots.random_player import RandomPlayer
from umpire.engine.commands.campaigns import result_command
from umpire.engine.rules import Command, Roll
from umpire.engine.rules.driver import Done, Refused
from umpire.storage.catalogue.loading import fixture_scenario, load_rules

FIXTURE_STEPS = 12


class Play:
    def __init__(self, game, rng):
        self.game = game
        self.rng = rng
        self.rolled = set()
        self.cited = {line.rule for line in game.history.line[0].account.lines}

    @property
    def players(self):
        """Sides can join in play, as a campaign's commanders do."""
        return {side: RandomPlayer(self.rng) for side in self.game.state.sides}

    @property
    def over(self):
        return self.game.state.clock.over

    def steps(self, most=MOST_STEPS):
        """Plays on, and yields each finished action."""
        for _ in range(most):
            if not self.over:
                yield self._step()

    def on(self, most=MOST_STEPS):
        for _ in self.steps(most):
            pass

    def act(self, command):
        outcome = self.game.act(command, answerer_for(self.game.system, self.players))
        table = outcome.run.context
        self.cited |= {one.rule for line in table.lines for one in (line, *line.why)}
        self.cited |= {request.rule for request, _ in outcome.run.asked.values()}
        self.cited |= {getattr(exhibit.item, "rule", "") for exhibit in table.exhibits}
        self.rolled |= {one.name for one, _ in outcome.run.asked.values() if isinstance(one, Roll) and not one.secret}
        if isinstance(outcome, Refused):
            self.cited.add(outcome.refusal.rule)
        else:
            assert isinstance(outcome, Done), f"nobody answers {outcome.request.key}"
        return outcome

    def must(self, action, actor=None, **args):
        outcome = self.act(Command(action, actor, args))
        assert isinstance(outcome, Done), f"{action} is refused: {outcome.refusal.reason}"
        return outcome

    def score(self):
        if not self.over:
            self.must("score-now")
        assert self.over, "Score now did not end the game"

    def unknown_rules(self):
        return {rule for rule in self.cited if isinstance(rule, str)} - {"", *load_rules(self.game.system)}

    def rolls_of_no_kind(self):
        """The players could not leave these to the console. A game with no kinds of dice has one switch for all."""
        kinds = self.game.system.dice_kinds
        return self.rolled - {name for kind in kinds for name in kind.rolls} if kinds else set()

    def _step(self):
        refusals = {}
        for command in self.results() or candidates(self.game, self.players):
            if isinstance(outcome := self.act(command), Done):
                return outcome
            refusals[command.action] = outcome.refusal.reason
        raise AssertionError(f"dead end after step {self.game.history.head}: {self.game.state.clock!r}; {refusals}")

    def results(self):
        """A campaign that is waiting for a game is given one."""
        system = self.game.system
        if not (system.campaign and system.id == system.campaign.system.id):
            return []
        for fixture in system.campaign.fixtures(self.game.state):
            battle = Play(fixture_scenario(system, fixture).start(self.rng), self.rng)
            battle.on(FIXTURE_STEPS)
            battle.score()
            summary = system.campaign.summarise(battle.game.state)
            return [result_command(fixture.id, f"game-{self.game.history.head}", summary)]
        return []
