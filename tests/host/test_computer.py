"""The computer's turns, with nobody keeping the time."""

import random

import pytest

from tests.host.calling import fire, umpire
from umpire.bots.roles import ComputerRoles
from umpire.engine.rules import Command
from umpire.host.computer import ComputerTurns
from umpire.host.seats import COMPUTER, CONSOLE


@pytest.fixture
def turns(host):
    host.remember(computer=ComputerRoles(sides=("blue",)))
    turns = ComputerTurns(host, random.Random(1))
    turns.paused = False
    return turns


def test_it_acts_from_its_own_seat_and_for_its_own_side(host, turns):
    heard = []
    host.on_change.append(heard.append)
    actor = turns.step().run.attempt.command.actor
    assert ([one.seat for one in heard], host.game.state[actor].side) == ([COMPUTER], "blue")


def test_an_undo_pauses_it_but_a_persons_action_does_not(host, turns):
    umpire(host.act, Command("stand", "cat"))
    assert turns.going
    umpire(host.undo)
    assert not turns.going


@pytest.mark.parametrize(("begun_by", "paused"), [(COMPUTER, True), (CONSOLE, False)])
def test_it_pauses_when_an_action_of_its_own_is_cancelled(host, turns, begun_by, paused):
    host.act(host.asker(begun_by), Command("shoot", "bob", {"target": "ann"}))
    umpire(host.cancel)
    assert turns.paused == paused


def test_it_is_idle_while_a_person_is_asked_and_looks_again_when_he_answers(host, turns):
    umpire(host.act, Command("move", "ann"))
    assert turns.step() is None and not turns.going
    umpire(host.answer, [(1, 0)])
    assert turns.going


def test_it_does_not_play_over_dice_that_redo_could_bring_back(host, turns):
    fire(host), umpire(host.answer, [6]), umpire(host.cancel)
    assert not turns.going
