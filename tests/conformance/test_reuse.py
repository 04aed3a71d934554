"""What is kept from one step to the next is just what would have been made afresh, whoever is looking."""

import random

import pytest

from tests.conformance.cases import LONG, smallest_of
from tests.conformance.test_amending import any_input
from umpire.bots.random_player import RandomPlayer
from umpire.engine.history.log import Journal
from umpire.engine.state import EVERYONE, UMPIRE, Piece, State
from umpire.engine.views.building import seen
from umpire.storage.catalogue.loading import load_scenario
from umpire.systems import SYSTEMS

SCENARIOS = sorted({*map(smallest_of, SYSTEMS), "hollywood/sentry-post"})


def played(scenario, seed):
    """After each input of any kind, for each audience."""
    rng = random.Random(seed)
    game = load_scenario(scenario).start(rng)
    players = {side: RandomPlayer(rng) for side in game.state.sides}
    for _ in range(300 if LONG else 60 if scenario.startswith("hollywood") else 20):
        any_input(game, rng, players)
        yield from ((game, audience) for audience in (UMPIRE, EVERYONE, *game.state.sides))


def never_met(state):
    return State(one.model_copy() if isinstance(one, Piece) else one for one in state)


@pytest.mark.parametrize("seed", range(LONG or 1))
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_through_play_undo_and_amend_each_audience_is_given_what_would_be_built_afresh(scenario, seed):
    given = []
    for game, audience in played(scenario, seed):
        given.append((game.state, audience, seen(game.system, game.state, audience)))
        log = Journal(audience).read(game.history.line, game.history.head, game._true_notes(), present=True, last=None)
        assert [game.log(audience, last=last) for last in (None, 1, 2, 5)] == [log, log[-1:], log[-2:], log[-5:]]
    for state, audience, shown in given:  # Not before now, or these copies would be all that was kept.
        assert shown == seen(game.system, never_met(state), audience)
