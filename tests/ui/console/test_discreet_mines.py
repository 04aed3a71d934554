"""Walking Mines with the players looking on: nothing private is lost, and nothing public needs a peek."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from umpire.engine.rules import Command
from umpire.engine.state import UMPIRE
from umpire.systems.mines.pieces import Charge
from umpire.systems.mines.roster import charge_on, zombies

CUE = "Hold F2: there is a word for Soviets alone."


@pytest.fixture
def farm(console):
    umpire = console("mines/farmhouse")
    dull = [kind.id for kind in umpire.game.system.dice_kinds if not kind.exciting]
    rollers = ["attacker", "defender", UMPIRE]
    return umpire.tonight(
        "tape", layout="both", discreet=True, typed_dice=rollers, console_dice=dict.fromkeys(rollers, dull)
    ).next()


def peeked(umpire):
    QTest.keyPress(umpire.window.focusWidget(), Qt.Key.Key_F2)
    text = umpire.settle().text()
    QTest.keyRelease(umpire.window.focusWidget(), Qt.Key.Key_F2)
    umpire.settle()
    return text


def fused(umpire, fuse):
    return next(one for one in umpire.game.state.all(Charge) if one.fuse == fuse)


@pytest.mark.parametrize(("mined", "word"), [(True, "strapped to"), (False, "no new charge")])
def test_a_close_look_is_followed_by_the_same_cue_whatever_it_finds(farm, mined, word):
    state = farm.game.state
    zombie = next(one for one in zombies(state) if bool(charge_on(state, one)) == mined)
    farm.session.act(Command("sync", zombie.id, {"at": (18, 16)}))
    farm.session.mark("sighted", ["orlov"], zombie.id)
    x, y = farm["orlov"].at
    assert CUE not in farm.settle().drag("orlov", (x, y - 1)).text()
    assert CUE in farm.key("A").text() and word not in farm.text()
    assert word in peeked(farm) and CUE not in farm.text()


def test_a_shot_that_was_entered_in_the_open_is_amended_there_and_a_secret_step_is_not(farm):
    farm.session.mark("attack", ["orlov"], "zombie-5")
    farm.settle().press("Miss").press("Amend").key("O", "Return")
    assert "zombie-5" not in farm.game.state and not farm.game.waiting
    farm.session.peek(True)
    farm.session.mark("attack", ["petrov"], "zombie-6")
    farm.settle().press("Miss").session.peek(False)
    assert farm.settle().press("Amend").prompt is None and "Hold F2 to see it" in farm.text()


def test_the_log_amends_the_step_that_it_shows_though_a_secret_one_came_before(farm):
    farm.session.act(Command("adjust", fused(farm, "friction").id, {"count": 9}))
    farm.session.mark("attack", ["orlov"], "zombie-5")
    farm.settle().press("Miss").follow("Amend")
    assert farm.game.waiting.run.attempt.amending == farm.game.history.head and farm.prompt


def test_amend_is_offered_for_a_plain_zombies_move_as_for_a_mines(farm):
    farm.press("On to the zombies")
    offered = []
    while farm.view.phase == "zombies" and not farm.game.waiting:
        offered.append((bool(farm.game.history.present.account.answers), "Amend" in farm.buttons()))
        farm.next()
    assert set(offered) == {(True, True), (False, True)}


def test_a_blast_is_shown_with_its_dice_and_nothing_of_its_fuse(farm):
    mine = fused(farm, "friction")
    farm.session.act(Command("adjust", mine.id, {"count": 1}))
    farm.session.act(Command("sync", mine.zombie, {"at": (10, 42)}))
    while not any("measure rings" in line for line in farm.session.chores):
        if farm.settle().prompt:
            farm.key("N" if farm.prompt.name == "near" else "Z")
        else:
            farm.next() if farm.view.phase == "zombies" else farm.press("On to the zombies")
    assert farm.prompt.workings.title.endswith("explodes") and farm.prompt.workings.grid
    shown = farm.text() + farm.view.json().decode()
    assert not any(secret in shown for secret in ("Mine 1", "Mine 2", "Mine 3", "Mine 4", "friction"))
    asked = len(farm.game.waiting.run.asked)
    assert len(farm.key(9).game.waiting.run.asked) > asked and farm.prompt.title.startswith("Effects on")


def test_opportunity_fire_needs_no_peek_though_a_mine_has_gone_off_in_the_same_run(farm):
    mine = fused(farm, "friction")
    farm.session.act(Command("adjust", mine.id, {"count": 1}))
    farm.session.mark("watch", ["gusev"])
    farm.settle().press("On to the zombies").key("M").session.act(Command("run-the-rest", "clock"))
    for _ in range(20):
        if farm.settle().prompt.reaction and mine.id not in farm.game.waiting.run.context.state:
            break
        farm.key("M" if farm.prompt.reaction else "Return" if farm.prompt.name == "review" else "Z")
    assert farm.prompt.title.startswith("Opportunity fire at Zombie") and "Mine" not in farm.text().replace("Mines", "")
