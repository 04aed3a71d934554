"""The guided first game, each way, doing only what its cards say."""

import random
import re

import pytest

from tests.benchmarks.inputs import SCREEN, Hands
from tests.ui.driving import Driver


def stage(umpire):
    return next((found[1] for found in re.finditer(r"\d+ of \d+  ·  (.*)", umpire.text())), None)


def begun(window, way, seed=0):
    umpire = Driver(window).press("Start the tour").press(way)
    umpire.game.answers.rng = random.Random(seed)
    return umpire


def accept_all(umpire):
    while umpire.prompt:
        umpire.key("Return")
    return umpire


def press_on_through(umpire, title):
    for _ in range(6):
        if stage(umpire) == title:
            accept_all(umpire.next())
    return umpire


def guards_dice(umpire):
    steps = (step.account for step in umpire.game.history.line if step.account.command.action.endswith("-guards"))
    return [roll for one in steps for line in one.lines for roll in line.rolls]


@pytest.mark.parametrize("seed", range(3))
def test_on_screen_it_can_be_followed_to_its_end_and_the_guards_roll(window, seed):
    umpire = accept_all(begun(window, "On screen", seed).next().next())
    assert stage(accept_all(umpire.drag("phillips", (11.7, 15.6)))) == "Not everyone has to act"
    assert stage(press_on_through(umpire, "Not everyone has to act")) == "A shot is three clicks"
    assert stage(accept_all(umpire.click("larkin").click("guard-1"))) == "The guards roll"
    assert stage(press_on_through(umpire, "The guards roll")) == "Ask why" and guards_dice(umpire)
    assert stage(umpire.press("Next").key("Ctrl+3", "Ctrl+1").press("Undo")) == "That is all of it"
    assert stage(umpire.press("End the tour")) is None


@pytest.mark.parametrize(("result", "die"), [("Miss", 1), ("Out", 6)])
def test_at_a_table_it_can_be_followed_to_its_end_whatever_the_dice_show(window, result, die):
    window.resize(*SCREEN)
    begun(window, "At a real table")
    umpire = Hands(window).next()
    assert stage(umpire.mark("Ran").tap("phillips")) == "An attack is three taps"
    assert stage(umpire.mark("Attack").tap("larkin", "guard-1").press(result)) == "The guards roll"
    umpire.next().chip("Guard 3", "near")
    for _ in range(8):
        if umpire.prompt:
            umpire.key(die)
    assert stage(accept_all(umpire)) == "Read it aloud" and any(roll.typed for roll in guards_dice(umpire))
    assert stage(umpire.press("Next").press("Undo")) == "That is all of it"
    assert window.size().toTuple() == SCREEN


def test_whoever_runs_ahead_takes_the_tour_with_him(window):
    umpire = begun(window, "On screen").next().next()
    assert stage(press_on_through(umpire, "Make some noise")) == "Ask why"


def test_it_resumes_where_it_was_is_not_offered_twice_and_sets_the_next_game(window):
    umpire = begun(window, "At a real table").next()
    path = umpire.game.store.path
    window.home()
    assert "Start the tour" not in umpire.settle().buttons()
    assert stage(umpire.open(path)) == "Enter only the exceptions"
    window.open("galilee/street-fight")
    assert umpire.settle().key("Return").view.measuring == "none"
