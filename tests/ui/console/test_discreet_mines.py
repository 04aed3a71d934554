"""Walking Mines with the players looking on: nothing private is lost, and nothing public needs a peek."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ui.console.result import LastResult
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
    answer_until(farm.settle().press("On to the zombies"), "opportunity-fire").key("M").session.act(
        Command("run-the-rest", "clock")
    )
    for _ in range(20):
        if farm.settle().prompt.reaction and mine.id not in farm.game.waiting.run.context.state:
            break
        farm.key("M" if farm.prompt.reaction else {"review": "Return", "near": "N"}.get(farm.prompt.name, "Z"))
    assert farm.prompt.title.startswith("Opportunity fire at Zombie") and "Mine" not in farm.text().replace("Mines", "")


def watching(farm, zombie, at):
    """Gusev is on watch, has sighted a zombie, and it is the only one left."""
    for other in zombies(farm.game.state):
        if other.id != zombie:
            farm.session.act(Command("remove", other.id))
    farm.session.act(Command("sync", zombie, {"at": at}))
    farm.session.mark("watch", ["gusev"])
    farm.session.mark("sighted", ["gusev"], zombie)
    return farm.settle()


def answer_until(farm, name):
    """Any close look finds nothing near."""
    for _ in range(12):
        if farm.settle().prompt and farm.prompt.name == name:
            return farm
        farm.key("N" if farm.prompt.name == "near" else "Z") if farm.prompt else farm.next()
    pytest.fail(f"{name} was never asked")


def test_a_near_zombie_is_looked_at_before_a_man_chooses_whether_to_fire(farm):
    zombie = fused(farm, "remote").zombie
    watching(farm, zombie, (18, 26)).press("On to the zombies")
    assert farm.prompt.name == "near" and farm.view.phase == "zombies"
    assert farm.key("A").prompt.name == "opportunity-fire" and CUE in farm.text() and "strapped" not in farm.text()
    assert "strapped to" in peeked(farm) and CUE not in farm.text()
    assert farm.key("H").prompt.name == "opportunity-fire"


def test_a_side_that_is_holding_its_fire_has_its_close_look_after_the_phase(farm):
    watching(farm, fused(farm, "remote").zombie, (18, 26)).press("On to the zombies").key("N", "P")
    assert not farm.game.waiting
    assert farm.next().prompt.name == "near"


def test_an_order_is_listed_though_last_turn_had_one_in_the_same_words(farm):
    zombie, orders = fused(farm, "remote").zombie, []
    for _ in range(2):
        answer_until(watching(farm, zombie, (18, 28)), "opportunity-fire")
        orders.append(next(one for one in farm.session.tasks if one.pressing and not one.ticked).text)
        farm.key("P").session.tick([key for one in farm.session.tasks for key in one.keys])
        answer_until(farm, "near").key("N")
        farm.session.mark("sighted", ["gusev"], zombie)
    assert orders[0] == orders[1]


def test_the_board_and_the_result_keep_up_with_a_run_in_which_nobody_moves(farm):
    first, second, *_ = (one for one in zombies(farm.game.state) if not charge_on(farm.game.state, one))
    for zombie, man in ((first, "keller"), (second, "huber")):
        x, y = farm[man].at
        farm.session.act(Command("sync", zombie.id, {"at": (x, y - 1)}))
    farm.session.act(Command("adjust", "clock", {"phase": "zombies"}))
    for zombie in (first, second):
        farm.session.act(Command("adjust", zombie.id, {"to_act": True}))
    farm.settle().press("Run the rest").key("E", "Return", "O")
    assert second.name in farm.prompt.title and farm.session.token(first.id).out
    headline = farm.page.findChild(LastResult).headline.text
    assert headline.endswith(f"beats {first.name}, which is destroyed.") and "Amend" not in farm.buttons()


def test_a_collapse_is_announced_before_its_dice_are_asked_for(farm):
    mine, (x, y) = fused(farm, "friction"), farm["gusev"].at
    farm.session.act(Command("adjust", mine.id, {"explosive": "satchel-charge", "count": 1}))
    farm.session.act(Command("sync", mine.zombie, {"at": (x, y + 3)}))
    for other in zombies(farm.game.state):
        if other.id != mine.zombie:
            farm.session.act(Command("remove", other.id))
    farm.settle().press("On to the zombies")
    for _ in range(30):
        if farm.settle().prompt.name == "collapse":
            break
        farm.session.answer([20] if farm.prompt.kind == "roll" else [] if farm.prompt.name == "near" else True)
    farm.session.answer([1])
    assert farm.settle().prompt.name == "effect" and farm.prompt.workings.title == "The Farmhouse collapses"
    assert farm.prompt.workings.grid and not any(row.text or row.rolls for row in farm.prompt.workings.grid)


@pytest.mark.parametrize("key", [9, "Space", "Z"])
def test_a_round_with_a_pressure_mine_offers_its_die_and_the_blast_comes_in_its_place(farm, key):
    farm.session.mark("fight", ["orlov"], fused(farm, "pressure").zombie)
    assert "Sergeant Orlov: close combat" in farm.settle().text()
    assert farm.key(key).prompt.workings.title.endswith("explodes")
