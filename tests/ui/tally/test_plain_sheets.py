"""At a real table a sheet says what each key will do, and habit gives nothing away."""

import pytest
from PySide6.QtWidgets import QScrollArea

from tests.benchmarks.inputs import SCREEN, Hands
from ui.console.action.choices import ChoiceButton
from umpire.boards.hexes.grid import centre
from umpire.engine.rules import Command
from umpire.engine.views.checklist import Chore
from umpire.host.checklist import Task
from umpire.host.results import latest_results


@pytest.fixture
def hands(window):
    window.resize(*SCREEN)
    return Hands(window)


def choices(umpire):
    return [one for one in umpire.page.panel.findChildren(ChoiceButton) if one.isVisible()]


def test_an_x_ends_a_roll_and_a_range_has_keys(hands):
    umpire = hands.open("galilee/street-fight").tonight("none", typed_dice=["blue", "red", "umpire"]).next().key(7, 3)
    umpire.tap("anchor", "ember").type("/..>,")
    assert next(one.answer for one in umpire.prompt.workings.rows if one.name == "Range") == 6
    assert not umpire.key("X").prompt and umpire.page.result.headline.text == "Anchor misses Ember."
    assert [len(roll.dice) for line in umpire.game.history.present.account.lines for roll in line.rolls] == [1]
    assert umpire.press("Amend").prompt and not umpire.key("Esc").prompt
    umpire.mark("Grenade").tap("brook", "hawk").key("X")
    assert umpire.prompt.name == "declare", "A grenade strays on an X, and its hearts still count."


def test_an_engage_says_that_its_dice_decline_return_fire(hands):
    dull = {side: ["kinetic"] for side in ("blue", "red")}
    umpire = hands.open("steelrift/quick-start").tonight("none", typed_dice=["blue", "red"], console_dice=dull)
    warning = "Ask about Return Fire first: entering the dice or a result declines it."
    assert warning in umpire.next().tap("authority-heavy", "freelance-heavy").text()
    assert warning not in umpire.press("Sheet: Dice together").key(0).text() and "Declined" in umpire.text()
    umpire.key(0, 5, 1, "Z")  # A single die that shows 5 saves, and a 1 fails, as a face or as a count.
    assert umpire["freelance-heavy"].full_armour - umpire["freelance-heavy"].armour == 1
    assert not latest_results(umpire.game, "umpire")[0].dice, "The Kinetic die would be taken for the attack's."


def test_a_line_of_sight_has_no_usual_answer_and_a_card_keeps_its_actions_in_sight(hands):
    umpire = hands.open("falklands/farm-patrol").tonight("tape", typed_dice=["british", "argentine"], layout="both")
    umpire.next().key("Return")
    assert umpire.prompt.name == "spotted" and not any(one.choice.lit for one in choices(umpire))
    umpire.key("Y").tap("para-3")
    own = [one for one in choices(umpire) if one.choice.key and not one.choice.dim]
    assert len(own) > 6 and all(one.visibleRegion().contains(one.rect().center()) for one in own[:8])
    umpire.key("Esc").drag("reid", centre("F6"))
    assert (choices(umpire)[0].choice.key, choices(umpire)[-1].choice.key) == ("Q", "H")


def test_a_rally_that_a_shot_brings_on_has_its_own_title_and_tiles_say_who_is_sighted(hands):
    sides = ["attacker", "defender"]
    umpire = (
        hands.open("mines/farmhouse")
        .tonight("tape", layout="both", typed_dice=sides, console_dice={one: ["sighting"] for one in sides})
        .next()
    )
    umpire.session.act(Command("adjust", "keller", {"broken": True}))
    assert umpire.settle().tap("orlov", "zombie-5").prompt.workings.title == "Catching up: Rally phase"
    umpire.key("Esc", "Esc").mark("Card").tap("orlov").key(5)
    marked = {one.id for one in umpire.view.scene.tokens if "sighted" in [chip.text for chip in one.chips]}
    assert marked and marked == set(umpire[umpire["orlov"].unit].sighted)


def test_the_guards_sheet_explains_its_chips_and_holds_eight_rows_without_scrolling(hands):
    umpire = hands.open("hollywood/secret-base").tonight("none", typed_dice=["allies", "axis"]).next().key(5, 2)
    umpire.session.act(Command("settings", args={"seen-intruder": 2}))
    umpire.session.mark("seen", ["gi-1"])
    for _ in range(7):
        umpire.settle().press("More Noise")
    while not umpire.prompt:
        umpire.next()
    umpire.settle().settle()
    assert len(umpire.prompt.workings.grid) == 8 and "noise within 12″" in umpire.text()
    areas = umpire.page.panel.asking.findChildren(QScrollArea)
    assert not any(one.verticalScrollBar().maximum() for one in areas if one.isVisible())


def test_enter_gives_a_stray_no_wounds_until_its_hearts_are_typed(hands):
    umpire = hands.open("galilee/street-fight").tonight("none", typed_dice=["blue", "red"]).next().key(7, 3)
    umpire.mark("Grenade").tap("brook", "hawk").key("P", 1).press("NW").key("Return")
    assert umpire.prompt.title == "It strays 1 bar north-west. How many hearts?"
    assert umpire.key(0, "Return").prompt.title == "It strays 1 bar north-west. Whom does it catch?"
    assert umpire.press("Back").key(6, "Return").tap("flint").key("Return")["flint"].health == 4


def test_the_checklist_leaves_a_figures_actions_their_room(hands, monkeypatch):
    umpire = hands.open("galilee/street-fight").tonight("none", typed_dice=["blue", "red"]).next().key(7, 3)
    umpire.tap("anchor", "hawk").key("Q")
    tasks = [Task(Chore(f"Line {at}"), (f"2:{at}",), False, True) for at in range(9)]
    monkeypatch.setattr(umpire.session.host.checklist, "tasks", lambda _: tasks)
    [last] = [one for one in choices(umpire.tap("cairn").settle().settle()) if "Adjust" in one.accessibleName()]
    assert last.visibleRegion().boundingRect() == last.rect() and "9 to do" in umpire.text()
