import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QCheckBox, QScrollArea

from ui.console.action.checklist import Checklist
from umpire.engine.rules import Command


@pytest.fixture
def farm(console):
    """The zombies have just been run."""
    umpire = console("mines/farmhouse")
    umpire.window.resize(1366, 768)
    while umpire.view.turn < 2:
        umpire.key("Return") if umpire.prompt else umpire.next()
    return umpire


def boxes(umpire):
    return [one for one in umpire.page.panel.findChild(Checklist).findChildren(QCheckBox) if one.isVisible()]


def test_a_ticked_line_stays_struck_out_until_the_next_step_and_can_be_unticked(farm):
    first, second, *rest = farm.session.chores
    assert [box.accessibleName() for box in boxes(farm)] == [first, second, *rest]
    farm.press(first).press(second).press(second)
    assert [box.isChecked() for box in boxes(farm)[:2]] == [True, False]
    farm.session.act(Command("note", args={"text": "Tea."}))
    assert [box.accessibleName() for box in boxes(farm.settle())] == [second, *rest]
    assert not boxes(farm.press("Done")) and "ON THE REAL TABLE" not in farm.text()


def test_however_long_it_is_it_leaves_a_question_its_room(farm):
    panel = farm.page.panel
    farm.session.prefer(typed_dice=list(farm.game.state.sides))
    farm.next()
    assert farm.prompt and boxes(farm)
    listed = panel.findChild(Checklist)
    areas = [one for one in panel.asking.findChildren(QScrollArea) if one.isVisible()]
    assert not any(one.verticalScrollBar().maximum() for one in areas)
    assert panel.asking.geometry().bottom() < listed.y()
    assert listed.mapTo(farm.window, QPoint(0, listed.height())).y() <= farm.window.height() == 768


def test_a_replay_has_no_list(farm):
    farm.session.replay(2)
    assert not boxes(farm.settle())
