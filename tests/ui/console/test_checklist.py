import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QCheckBox, QScrollArea

from ui.console.action.checklist import Checklist
from umpire.engine.rules import Command
from umpire.engine.views.checklist import Chore
from umpire.host.checklist import Task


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


def test_however_long_it_is_the_question_keeps_its_room_and_its_place(farm):
    panel = farm.page.panel
    farm.session.prefer(typed_dice=list(farm.game.state.sides))
    farm.next()
    listed = panel.findChild(Checklist)
    sheet = next(one for one in panel.asking.findChildren(QScrollArea) if not listed.isAncestorOf(one))

    def foot():
        return farm.named("Roll the rest").mapTo(farm.window, QPoint()).y()

    assert listed.height() > 100 and listed.mapTo(farm.window, QPoint(0, listed.height())).y() < foot()
    place = foot()
    for number in range(1, 31):
        farm.game.waiting.run.context.job(f"Line {number}", to="everyone")
    farm.session.host.checklist._open = None
    farm.session.refresh()
    assert len(boxes(farm.settle().settle())) > 30 and "to do" in farm.text()
    assert (foot(), sheet.verticalScrollBar().maximum(), farm.window.height()) == (place, 0, 768)
    assert not boxes(farm.press("Done")) and foot() == place


def test_a_replay_has_no_list(farm):
    farm.session.replay(2)
    assert not boxes(farm.settle())


def test_a_game_on_the_screen_has_no_list_until_real_dice_come_out(farm):
    assert not boxes(farm.tonight("map", typed_dice=farm.game.state.sides[:1]))
    assert not boxes(farm.tonight("map", typed_dice=()))
    assert boxes(farm.key("Ctrl+D"))


def test_what_is_the_same_on_both_boards_is_one_line_with_one_tick(farm, monkeypatch):
    lines = [("Red", "Mark it"), ("Red", "Move it"), ("Blue", "Mark it")]
    tasks = [Task(Chore(text, board=board), (f"2:{at}",), False, True) for at, (board, text) in enumerate(lines)]
    monkeypatch.setattr(farm.session.host.checklist, "tasks", lambda _: tasks)
    farm.session.refresh()
    assert [box.accessibleDescription() for box in boxes(farm.settle())] == ["Both boards", "Red board"]
    assert farm.press("Mark it").session.preferences.checklist.ticked == ("2:0", "2:2")
