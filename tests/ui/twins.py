"""Pairs of games that differ only in what one side does not know."""

import random

from tests.conformance.cases import part_of
from umpire.bots.autoplay import take_step
from umpire.bots.random_player import RandomPlayer
from umpire.storage.catalogue.loading import load_scenario

SECRETIVE = {
    "hollywood/secret-base": "axis",
    "hollywood/stolen-artefact": "allies",
    "galilee/quick-demo": "red",
    "falklands/farm-patrol": "british",
    "mines/farmhouse": "defender",
}
"""A scenario of each game that has secrets on its table, and a side that is kept from them."""


def played(scenario, steps):
    game = load_scenario(scenario).start(random.Random(1))
    players = {side: RandomPlayer(random.Random(2)) for side in game.state.sides}
    for _ in range(steps):
        take_step(game, players)
    return game


def twins(scenario, side):
    for steps in range(1, 12):
        game = played(scenario, steps)
        twisted = part_of(game.system.id).twisted(game.state, side, random.Random(3))
        if twisted is not None and twisted != game.state:
            twin = played(scenario, steps)
            twin.history.state = twisted
            return game, twin
    raise AssertionError(f"{scenario} kept nothing from {side}")
