"""Checks the odds on an action's card against the action itself, played many times with real rolls."""

import math
import random
from collections import Counter

from umpire.engine.commands.running import advance, rolled
from umpire.engine.rules import Answer, Attempt, Choice, Roll
from umpire.engine.rules.driver import Done, Waiting
from umpire.engine.state import UMPIRE
from umpire.engine.views.building import workings

SUSPECT, WRONG = 2, 4
"""In standard deviations. A suspect result is played many times more, and is then either cleared or wrong."""
TIMES_MORE = 7


def odds_shown(game, command, audience=UMPIRE):
    """The last odds on the card when the action is about to roll its first die, by outcome."""

    def up_to_the_dice(request, context):
        return Answer(request.default) if isinstance(request, Choice) and request.name != "declare" else None

    waiting = advance(game.system, game.state, Attempt(command), up_to_the_dice)
    assert isinstance(waiting, Waiting), waiting
    return dict(workings(game.system, waiting.run, audience).odds[-1].outcomes)


def assert_odds_hold(game, command, outcome_of, plays=400, audience=UMPIRE):
    """`outcome_of(done)` names what happened, as the odds name it. `done.run.context.state` is the state afterwards.

    Choices take their default, as they do in the odds. The dice are seeded, and the game is left as it was.
    """
    shown, rng, results = odds_shown(game, command, audience), random.Random(command.action), Counter()

    def answer(request, context):
        if isinstance(request, Roll):
            return rolled(request, rng)
        return Answer(request.default) if isinstance(request, Choice) else None

    def play(times):
        for _ in range(times):
            done = advance(game.system, game.state, Attempt(command), answer)
            assert isinstance(done, Done), done
            results[outcome_of(done)] += 1

    def astray(deviations):
        played = results.total()
        for outcome in sorted({*shown, *results}):
            chance = shown.get(outcome, 0)
            spread = deviations * math.sqrt(chance * (1 - chance) / played) + (1 / played if chance else 0)
            if abs(results[outcome] / played - chance) > spread:
                yield outcome

    assert len(shown) > 1, "an attack with one outcome tests nothing"
    play(plays)
    if any(astray(SUSPECT)):
        play(TIMES_MORE * plays)
    assert not list(astray(WRONG)), f"shown {shown}, but played {results}"
