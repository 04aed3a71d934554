"""A second tap of a mark takes it off, with what came of it."""

import pytest

from tests.benchmarks.inputs import SCREEN, Hands
from umpire.engine.rules import Command
from umpire.engine.state import EVERYONE
from umpire.systems.hollywood.noise import counters

SQUAD = [f"gi-{number}" for number in range(1, 6)]


def at_the_table(window, scenario):
    window.resize(*SCREEN)
    return Hands(window).open(scenario).tonight().tonight("none").next()


@pytest.fixture
def base(window):
    return at_the_table(window, "hollywood/secret-base")


def noise(umpire):
    return counters(umpire.game.state)


@pytest.mark.parametrize(("mark", "field"), [("Ran", "ran"), ("Climbed", "leapt"), ("Fired", "fired")])
def test_a_squads_tap_marks_those_who_lack_it_or_else_clears_all(base, mark, field):
    def marked():
        return [id for id in SQUAD if getattr(base[id], field)], noise(base)

    unmarked = base["gi-5"]
    base.mark(mark).squad("First squad").tap("gi-5")
    assert marked() == (SQUAD[:4], 4) and base["gi-5"] == unmarked
    assert "gi-1" not in repr(list(base.game.system.known(base.game.state, EVERYONE).all(type(base["noise-1"]))))
    base.squad("First squad")
    assert marked() == (SQUAD, 5)
    base.squad("First squad")
    assert marked() == ([], 0)
    base.key("Ctrl+Z")
    assert marked() == (SQUAD, 5)


@pytest.mark.parametrize("order", [("Ran", "Climbed"), ("Climbed", "Ran")])
def test_one_who_ran_and_climbed_keeps_his_counter_until_both_are_off(base, order):
    heard = [noise(base.mark(mark).tap("gi-1")) for mark in order * 2]
    assert heard == [1, 1, 1, 0]


def test_a_spy_has_his_cover_again_and_a_bazooka_its_explosion_taken_off(base):
    base.session.act(Command("adjust", "smitty", {"equipment": ["bazooka"]}))
    base.settle().mark("Fired").tap("spy-1", "smitty")
    assert not base["spy-1"].undercover and noise(base) == 5
    assert base.tap("spy-1", "smitty")["spy-1"].undercover and noise(base) == 0


def test_the_counter_that_the_map_ignored_may_be_ignored_again(base):
    base.session.act(Command("adjust", "mission", {"muffled": 1}))
    assert noise(base.settle().mark("Ran").tap("gi-1", "gi-1", "gi-2")) == 0
    assert noise(base.tap("gi-1")) == 1


def test_a_shot_at_a_target_is_not_taken_off_or_heard_twice(base):
    base.tap("gi-1", "guard-1").press("Miss").mark("Fired").tap("gi-1")
    assert base["gi-1"].fired and noise(base) == 1


def test_galilees_aim_comes_off(window):
    street = at_the_table(window, "galilee/street-fight")
    assert [street.mark("Aim").tap("anchor")["anchor"].aiming for _ in range(2)] == [True, False]


def test_a_falklands_unit_is_shaken_no_longer(window):
    window.resize(*SCREEN)
    farm = Hands(window).open("falklands/farm-patrol").tonight("tape", layout="tally").next().press("Yes, spotted")
    assert farm.mark("Shaken").tap("reid")["reid"].shaken and not farm.tap("reid")["reid"].shaken
