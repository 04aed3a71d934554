"""The action panel's sheets, worked with the mouse and keys on a laptop's screen."""

import random
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QComboBox, QLabel, QSpinBox

from tests.mechanics.conftest import TABLE
from tests.toy.sheets import SYSTEM
from tests.ui.driving import LEFT, Driver
from ui.console.action.checklist import Spill
from ui.console.action.replies import reply_to
from ui.widgets.basics import TickBox, column, frame
from ui.widgets.dice_entry import DiceEntry, FaceButton
from ui.widgets.editors import Editor
from umpire.engine.dice import D6, Die, Face
from umpire.engine.fields import Dice, Flag
from umpire.engine.game import Game
from umpire.engine.rules import Command
from umpire.engine.state import Tables
from umpire.host.host import Host

NAMES = ["ash", "birch", "cedar", "elm", "fir", "gum", "hazel", "ivy", "lime", "oak", "pine", "rowan", "teak", "yew"]


@pytest.fixture
def table(window):
    """The raid with real dice and no positions, and an action reported."""

    def start(action, actor=None, raiders=3, **args):
        pieces = [
            {"id": id, "profile": "raider", "side": ("red", "blue")[at % 2], "at": (at + 1, 2)}
            for at, id in enumerate(NAMES[:raiders])
        ]
        sides = [{"id": side, "name": side.title()} for side in ("red", "blue")]
        given = {"system": "raid", "title": "The well", "turns": 2, "table": TABLE, "sides": sides, "pieces": pieces}
        host = Host(Game.start(SYSTEM, SYSTEM.scenario.model_validate(given), Tables(), rng=random.Random(1)))
        host.remember(typed_dice=("red", "blue"))
        window.resize(1366, 745)
        window._show_game(host, tonight=False)
        umpire = Driver(window).settle().next().next()
        return report(umpire, action, actor, **args)

    return start


def report(umpire, action, actor=None, **args):
    umpire.session.act(Command(action, actor, args, reported=True))
    return umpire.settle()


def last(umpire, lines=1):
    return [entry.text for entry in umpire.game.log()[-lines:]]


def place(umpire, name):
    button = umpire.named(name, QAbstractButton)
    assert button.visibleRegion().boundingRect() == button.rect(), f"{name} is not wholly in sight"
    return button.mapTo(umpire.window, button.rect().center())


def test_a_grid_is_a_chip_for_each_exception_and_a_key_for_each_die(table):
    umpire = table("look-out").press("Birch: near").key(2, 4, 4)
    assert last(umpire, 3) == ["Ash: Yawns", "Birch: Alarm!", "Cedar: About turn"]


def test_the_lit_row_moves_on_and_the_controls_do_not(table):
    umpire = table("look-out")
    before = [place(umpire, name) for name in ("6", "Back one die", "Roll this one", "Cedar: near")]
    assert umpire.named("Row of Ash").lit and umpire.named("4", FaceButton).accessibleDescription() == "About turn"
    umpire.key(1)
    assert umpire.named("Row of Birch").lit and not umpire.named("Row of Ash").lit
    assert [place(umpire, name) for name in ("6", "Back one die", "Roll this one", "Cedar: near")] == before


def test_a_late_chip_keeps_the_dice_and_back_takes_a_die_and_keeps_the_chip(table):
    umpire = table("look-out").key(5, 6).press("Cedar: near").press("Back one die").key(1, 4)
    assert last(umpire, 3) == ["Ash: About turn", "Birch: Yawns", "Cedar: Alarm!"]


def test_the_console_rolls_one_die_or_the_rest(table):
    umpire = table("look-out", raiders=4).key("Space", 3, "Z")
    assert [entry.rolls[0].typed for entry in umpire.game.log()[-4:]] == [False, True, False, False]
    assert report(umpire, "look-out").key(1).prompt.about == "birch"


def test_the_last_of_fourteen_rows_is_in_sight_when_its_die_is_wanted(table):
    umpire = table("look-out", raiders=14).key(*[1] * 13)
    assert place(umpire, "Yew: near").y() < place(umpire, "6").y()


def test_a_shot_is_its_result_or_its_die_in_one_input(table):
    umpire = table("snipe", "ash", raiders=4, target="birch").key("O")
    assert umpire["birch"].down
    assert not report(umpire, "snipe", "ash", target="elm").press("Range: Long").key(4)["elm"].down
    assert report(umpire, "snipe", "cedar", target="elm").key(4)["elm"].down


def test_an_exact_range_that_breaks_a_rule_is_shown_before_anything_is_fired(table):
    umpire = table("snipe", "ash", target="birch").press("Weapon: Pistol")
    umpire.named("Range").setFocus()
    umpire.key("Ctrl+A").type("7").key("Return")
    assert "A pistol does not carry so far." in umpire.text()
    assert umpire.prompt.name == "declare" and umpire.named("Range: Long").isChecked()


def test_a_sides_view_is_not_shown_the_roll_that_would_follow(table):
    umpire = table("volley", "ash")
    assert "11 dice: how many succeeded?" in umpire.text()
    umpire.session.show_as("red")
    assert "Fire" in umpire.settle().buttons() and "11 dice" not in umpire.text()


@pytest.mark.parametrize(("keys", "hits"), [((3,), 3), ((1, 1), 11), ((1, 2, 0), 0), (("/", 5, 6, *[1] * 9), 2)])
def test_a_pool_is_its_count_or_else_its_faces(table, keys, hits):
    assert table("volley", "ash").key(*keys).prompt.workings.said[0] == f"{hits} hit."


def test_a_card_that_follows_another_says_so_and_has_a_long_list_in_sight(table):
    umpire = table("volley", "ash", raiders=14)
    assert "Something new" not in umpire.text()
    assert "Something new has come up" in umpire.key(3).text()
    assert place(umpire, "Who hears it?: Yew")
    assert umpire.press("Who hears it?: Yew").key(1).prompt.name == "review"
    assert last(umpire.key("Return", 6)) == ["1 hear it, and 1 duck."]


def test_holding_fire_has_its_own_keys(table):
    umpire = table("dash", "ash").key("H")
    assert umpire.prompt.title == "Fire at 8″?"
    assert last(umpire.key("M")) == ["Ash gets across."]
    assert last(report(umpire, "dash", "cedar").key("P")) == ["Cedar gets across."]
    assert "Blue, Watch: hold for this phase" in umpire.text()
    umpire.session.show_as("red")
    assert "hold for" not in umpire.settle().text()


def test_a_standing_order_is_given_beforehand(table):
    umpire = table("settings", measuring="map").press("Standing orders").press("Blue, Watch: Fire at the first chance")
    umpire.named("Blue, Watch: within").setFocus()
    umpire.key("Ctrl+A").type("9").key("Return")
    assert last(report(umpire, "dash", "ash")) == ["Ash is shot at from 8″."]


SYMBOLS = Die("die", (Face(0, "X"), Face(3), Face(1, "", (("heart", 1),)), Face(1, "", (("heart", 2),))), "symbols")
CARDS = Die("card", tuple(Face(0, name) for name in ("No", "Yes", "Yes", "Yes", "Heroic success")), "card")


@pytest.mark.parametrize(
    ("die", "keys"), [(SYMBOLS, {"X": 1, "3": 2, "A": 3, "S": 4}), (CARDS, {"N": 1, "Y": 2, "H": 5})]
)
def test_a_face_answers_to_the_key_that_it_shows_and_to_no_other(qtbot, die, keys):
    qtbot.addWidget(entry := DiceEntry(Dice((die,))))
    given = []
    entry.entered.connect(given.extend)
    assert [face.key for face in entry.findChildren(FaceButton)] == list(keys)
    for key in ("2", "4", "1", *keys):
        entry.press(key.lower())
    assert given == list(keys.values())


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda umpire: umpire.key("Return"),
        lambda umpire: umpire.key("Space", "Z"),
        lambda umpire: umpire.session.tick(["a line"]),
        lambda umpire: umpire.page.redraw(),
    ],
)
def test_a_pool_that_is_half_typed_is_kept(table, meanwhile):
    meanwhile(umpire := table("volley", "ash").key("/", 5, 6))
    assert umpire.settle().key(*[1] * 9).prompt.workings.said[0] == "2 hit."


def test_a_bearing_is_shown_as_it_is_typed_and_waits_for_enter(qtbot):
    qtbot.addWidget(entry := DiceEntry(Dice((Die("bearing", tuple(map(Face, range(1, 361))), "bearing"),))))
    given = []
    entry.entered.connect(given.extend)
    assert all(map(entry.press, "90")) and not given and entry.findChildren(QSpinBox)[-1].text() == "90°"
    assert entry.press("\r") and given == [90]


def test_lines_that_a_full_sheet_depends_on_stand_under_the_table(table):
    umpire = table("look-out", raiders=14)
    places = [tile.geometry() for tile in umpire.tiles.tiles.values()], umpire.tiles.size()
    for name in NAMES[:6]:
        umpire.game.waiting.run.context.job(f"Move {name}", to="everyone")
    umpire.session.host.checklist._open = None
    umpire.session.refresh()
    spill = umpire.settle().page.findChild(Spill)
    boxes = [one for one in spill.findChildren(QAbstractButton) if not one.isHidden()]
    assert len(boxes) == 7 and all(one.visibleRegion().boundingRect() == one.rect() for one in boxes)
    assert places == ([tile.geometry() for tile in umpire.tiles.tiles.values()], umpire.tiles.size())
    assert not umpire.key("Esc").page.findChild(Spill).isVisible()


def test_the_words_of_a_tick_box_wrap(qtbot):
    qtbot.addWidget(holder := frame(column(box := TickBox("A <b>long</b> choice " * 8), None)))
    holder.resize(300, 300)
    holder.show()
    assert box.height() >= box.findChild(QLabel).heightForWidth(box.width() - 26) > 40
    qtbot.mouseClick(box.findChild(QLabel), LEFT)
    assert box.isChecked()


def test_amend_shows_a_count_as_chips_and_each_die_of_a_pool(table):
    umpire = table("volley", "ash").key(0)
    while umpire.prompt:
        umpire.key("Z" if umpire.prompt.kind == "roll" else "Return")
    assert any(one.endswith(": 11") for one in umpire.press("Amend").buttons())
    editor = Editor(Dice((D6,) * 7), [1] * 7, "Pool")
    assert editor.sizeHint().width() >= 3 * editor.findChild(QComboBox).minimumSizeHint().width()


def test_backspace_after_the_last_die_amends(table):
    umpire = table("look-out").key(2, 4, 4, "Backspace")
    umpire.press([name for name in umpire.buttons() if name.endswith(": 1")][-1]).key("Return")
    assert "Cedar: Yawns" in last(umpire, 5)


def test_a_question_among_typed_dice_takes_no_digit(table):
    umpire, given = table("look-out").key(2), []
    reply = reply_to(replace(umpire.prompt, field=Flag(), default=None), umpire.view, given.append, real_dice=True)
    assert [reply.press(key) for key in "12n"] == [False, False, True] and given == [False]


def test_with_no_positions_no_exact_range_is_shown_until_one_is_typed(table):
    box = table("snipe", "ash", target="birch").named("Range", QAbstractSpinBox)
    assert box.findChild(QLabel).isVisible()
    box.setFocus()
    assert not box.findChild(QLabel).isVisible()


def test_a_prompt_that_discreet_hides_can_be_cancelled_unseen(table):
    umpire = table("look-out").key("Ctrl+H")
    assert "A prompt is waiting" in umpire.text() and not umpire.key("Esc").game.waiting
