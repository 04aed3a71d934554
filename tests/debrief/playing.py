import random

from tests.scripted import Scripted
from umpire.bots.autoplay import take_step
from umpire.bots.random_player import RandomPlayer
from umpire.storage.catalogue.loading import load_scenario


def begun(scenario, **options):
    loaded = load_scenario(scenario)
    game = loaded.changed({"options": loaded.scenario.options | options}).start(random.Random(1))
    players = {side: RandomPlayer(random.Random(2)) for side in game.state.sides}
    while not game.state.clock.turn:
        take_step(game, players)
    return Scripted(game)
