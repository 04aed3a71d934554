"""Plays a game from a file, to find what reading it cannot: a rule that fails, a dead end, a secret that shows."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from umpire.bots.autoplay import answerer_for, candidates
from umpire.bots.random_player import RandomPlayer
from umpire.engine.commands.running import advance
from umpire.engine.errors import BadInput, UmpireError
from umpire.engine.fields import Confirm
from umpire.engine.game import Game
from umpire.engine.rules import Attempt, Choice, Command, System
from umpire.engine.rules.driver import Done, Refused, Run, Waiting
from umpire.engine.state import State
from umpire.engine.views.building import view_of
from umpire.language.table.definition import game_of
from umpire.language.table.hiding import is_secret
from umpire.language.table.twinning import twisted
from umpire.language.table.units import Unit, actors
from umpire.storage.catalogue.loading import Loaded

MOST_STEPS = 80


@dataclass(frozen=True, slots=True)
class Proof:
    """`twinned` counts the steps at which a side's view was compared with a twin's."""

    steps: int
    twinned: int
    untaken: tuple[str, ...]
    """The file's own actions that nobody took. Those that happen by themselves are not counted."""


def prove(scenarios: Sequence[Loaded], most: int = MOST_STEPS) -> Proof:
    """The same files give the same games. Raises `BadInput` at the first fault."""
    steps, twinned, untaken = 0, 0, None
    for loaded in scenarios:
        trial = _Trial(loaded)
        try:
            trial.play(most)
        except UmpireError as error:
            raise BadInput(f"playing “{loaded.scenario.title}”, {trial.moment}: {error}") from error
        steps, twinned = steps + trial.steps, twinned + trial.twinned
        untaken = [id for id in (trial.untaken if untaken is None else untaken) if id in trial.untaken]
    return Proof(steps, twinned, tuple(untaken or ()))


class _Trial:
    def __init__(self, loaded: Loaded) -> None:
        self._rng = random.Random(0)
        self._game: Game = loaded.start(self._rng)
        self._players = {side: RandomPlayer(self._rng) for side in self._game.state.sides}
        self._trying = ""
        self.steps = self.twinned = 0
        self.untaken = [id for id, one in game_of(self._game.state).actions.items() if not one.when]

    @property
    def moment(self) -> str:
        return f"in turn {self._game.state.clock.turn}" + f", at '{self._trying}'" * bool(self._trying)

    def play(self, most: int) -> None:
        self._hide_a_piece_of_each_side()
        while self.steps < most and not self._game.state.clock.over:
            run = self._step()
            self.steps += 1
            self.untaken = [id for id in self.untaken if id != run.attempt.command.action]
            self._compare(run)

    def _hide_a_piece_of_each_side(self) -> None:
        """An umpire can do so in any game, so its rules must keep a secret even if its scenarios have none."""
        state = self._game.state
        if not any(is_secret(state, one) for one in state.all(Unit)):
            for pieces in (actors(state, side) for side in state.sides):
                for last in pieces[1:][-1:]:
                    self._game.act(Command("hand-hide", last.id))

    def _step(self) -> Run:
        answerer = answerer_for(self._game.system, self._players)
        for command in candidates(self._game, self._players):
            self._trying = command.action
            if isinstance(outcome := self._game.act(command, answerer), Done):
                return outcome.run
        self._trying = ""
        raise BadInput("nobody can do anything, and the game is not over")

    def _compare(self, run: Run) -> None:
        """What the side that acted was shown, up to its first dice, must not rest on what it does not know."""
        system, state, command = self._game.system, run.before, run.attempt.command
        side = unit.side if (unit := state.maybe(Unit, command.actor)) else state.clock.side
        if side is None or (twin := twisted(state, side, self._rng)) is None:
            return
        choices = {
            key: answer
            for key, (request, answer) in run.asked.items()
            if isinstance(request, Choice) and request.by == side and not isinstance(request.field, Confirm)
        }
        attempts = [Attempt(command), *[Attempt(command, choices)] * bool(choices)]
        asked = [[_asked(system, one, attempt, side) for one in (state, twin)] for attempt in attempts]
        views: list[object] = [view_of(system, one, side, focus=[command.actor or ""]) for one in (state, twin)]
        self.twinned += 1
        if any(ours != theirs for ours, theirs in (views, *asked) if ours and theirs):
            raise BadInput(f"what {state.side_name(side)} is shown depends on a secret")


def _asked(system: System, state: State, attempt: Attempt, side: str) -> object:
    """The side's refusal or prompt. There is none once the action has changed the table, which may fairly show more."""
    outcome = advance(system, state, attempt, lambda request, context: None)
    if isinstance(outcome, Refused):
        return outcome.refusal.reason
    if isinstance(outcome, Waiting) and outcome.run.context.state == state:
        return view_of(system, state, side, outcome, ()).prompt
    return None
