"""Standing orders: what they answer, when they lapse, and who may know of them."""

import pytest

from tests.toy.sheets import SYSTEM
from umpire.engine.errors import BadInput
from umpire.engine.game import Game
from umpire.engine.rules import Command
from umpire.host.host import Host
from umpire.host.seats import CONSOLE, Seat

RED, BLUE = Seat(name="Ann", side="red"), Seat(name="Bob", side="blue")


@pytest.fixture
def host(raid):
    played = raid(SYSTEM)
    for _ in range(3):
        played.act("done")
    return Host(played.game)


def act(host, action, actor=None, **args):
    host.act(host.asker(CONSOLE), Command(action, actor, args))
    return host.game.waiting.request.title if host.game.waiting else host.game.log()[-1].text


def order(host, *standing, by=CONSOLE):
    host.order(host.asker(by), "blue", "watch", *standing)


def test_a_hold_for_this_move_answers_the_prompt_and_ends_with_the_action(host):
    act(host, "dash", "ash")
    order(host, "move", by=BLUE)
    assert [one.source for one in host.game.history.line[-1].account.answers.values()] == ["orders"] * 3
    assert act(host, "dash", "ash") == "Fire at 12″?"


def test_a_hold_for_this_phase_outlasts_a_go_and_a_restart_but_not_the_phase(host):
    order(host, "phase")
    act(host, "done")
    host = Host(Game(SYSTEM, host._game.history, preferences=host._game.preferences))
    assert act(host, "dash", "cedar") == "Cedar gets across."
    for _ in range(2):
        act(host, "done")
    assert (host.orders(CONSOLE), act(host, "dash", "ash")) == ([], "Fire at 12″?")


@pytest.mark.parametrize(
    ("measuring", "within", "then"),
    [
        ("none", None, "Ash is shot at from 12″."),
        ("map", 8, "Ash is shot at from 8″."),
        ("map", 3, "Ash gets across."),
        ("tape", 8, "Fire at 12″?"),
    ],
)
def test_the_first_chance_is_taken_within_a_range_that_only_a_map_can_judge(host, measuring, within, then):
    act(host, "settings", measuring=measuring)
    order(host, "take", within)
    assert act(host, "dash", "ash") == then


def test_what_an_order_answered_can_be_amended_after_it_has_lapsed(host):
    order(host, "move")
    act(host, "dash", "ash")
    host.amend(host.asker(CONSOLE), host.game.history.head)
    host.overrule(host.asker(CONSOLE), {"watch//3": "fire"})
    host.answer(host.asker(CONSOLE), True)
    assert host.game.history.line[-1].account.lines[0].text == "Ash is shot at from 4″."


def test_the_other_side_can_neither_give_nor_learn_an_order(host):
    before = host.game.view("red"), host.revision(RED)
    order(host, "phase", by=BLUE)
    assert (host.game.view("red"), host.revision(RED)) == before
    assert (host.orders(RED), len(host.orders(BLUE))) == ([], 1)
    with pytest.raises(BadInput, match="not yours"):
        order(host, "ask", by=RED)


@pytest.mark.parametrize("bad", [("forever",), ("take", -1)])
def test_an_order_that_makes_no_sense_is_refused(host, bad):
    with pytest.raises(BadInput, match="A standing order is"):
        order(host, *bad)
