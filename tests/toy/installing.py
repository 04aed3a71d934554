"""Makes the toy the only installed system, and gives the tests short ways to play it."""

import random
import sys
from pathlib import Path

import pytest

from tests.toy import system
from umpire.engine.history.answering import TYPED_DICE
from umpire.engine.rules import Command
from umpire.storage.catalogue.loading import load_scenario

DATA = Path(__file__).parent / "data"
DAWN = DATA / "toy/scenarios/dawn.yaml"


def install(monkeypatch):
    monkeypatch.setitem(sys.modules, "umpire.systems.toy", system)
    monkeypatch.setattr("umpire.systems.SYSTEMS", ("toy",))
    monkeypatch.setattr("umpire.storage.folders.shipped", lambda: DATA)


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    install(monkeypatch)
    return system.SYSTEM


@pytest.fixture
def game(toy):
    """Pistols at dawn, in which both sides roll real dice."""
    game = load_scenario("toy/dawn").start(random.Random(1))
    game.prefer(TYPED_DICE, ["red", "blue"])
    yield game
    game.close()


def act(game, action, actor=None, **args):
    return game.act(Command(action, actor, args))


def shoot(game, firer, target, *dice, **findings):
    """Confirms the shot and types these dice. With too few, the shot is left waiting."""
    act(game, "shoot", firer, target=target, **findings)
    outcome = game.answer(True)
    for die in dice:
        outcome = game.answer([die])
    return outcome


def told(game, audience="umpire", **more):
    """The log after the set-up."""
    return [entry.text for entry in game.log(audience, **more) if entry.step != 1]
