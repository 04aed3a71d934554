"""A finding is asked again when what it rested on has changed."""

import random
from dataclasses import replace

import pytest

from tests.toy.system import SYSTEM, Duellist
from umpire.engine.dice import BEARING, D6, total
from umpire.engine.game import Game
from umpire.engine.rules import Command, action
from umpire.engine.rules.driver import Done
from umpire.engine.state import Clock
from umpire.mechanics.measuring import which
from umpire.storage.catalogue.loading import load_scenario

UNDER = "under//1"


@action("pray", "Pray", Clock)
async def pray(c, clock):
    c.change(c.state["ann"], luck=await c.roll("luck", D6, total(), by="red"))


@action("bomb", "Bomb", Clock)
async def bomb(c, clock):
    everyone = c.state.all(Duellist)
    await c.pick("target", everyone, by=None)
    await c.roll("direction", BEARING, total(), by="red")
    await c.roll("harm", D6, total(), by="red")
    c.rest_on(c.state["ann"].luck)
    caught = await which(c, "under", "Under it", everyone, lambda one: False, "")
    await c.review()
    c.log(f"It catches {len(caught)}.")


@pytest.fixture
def game(monkeypatch):
    system = replace(SYSTEM, actions=(*SYSTEM.actions, pray, bomb))
    monkeypatch.setattr("tests.toy.system.SYSTEM", system)
    dawn = load_scenario("toy/dawn")
    game = Game.start(system, dawn.scenario, dawn.start().state["tables"], rng=random.Random(1))
    game.prefer("typed-dice", ["red"])
    game.act(Command("settings", args={"measuring": "none"}))
    game.act(Command("pray"))
    game.answer([1])
    game.act(Command("bomb"))
    for answer in ("bob", [90], [3]):
        game.answer(answer)
    game.overrule(UNDER, ["dan"])
    game.answer(True)
    return game


@pytest.mark.parametrize(("key", "value"), [("target//1", "ann"), ("direction//1", [270])])
def test_a_new_target_or_bearing_asks_again(game, key, value):
    game.amend(game.history.head)
    game.overrule(key, value)
    assert game.view().prompt.workings.new == (UNDER,)
    assert game.answer(True).request.name == "review"
    assert game.answer(True).account.answers[UNDER].value == []


def test_another_die_leaves_it_alone(game):
    game.amend(game.history.head)
    game.overrule("harm//1", [6])
    done = game.answer(True)
    assert isinstance(done, Done) and done.account.answers[UNDER].value == ["dan"]


def test_a_later_step_whose_grounds_have_changed_no_longer_fits(game):
    game.amend(game.history.head - 1)
    game.overrule("luck//1", [2])
    assert "now needs another answer: Under it." in game.answer(True).request.text
