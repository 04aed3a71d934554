"""Night, locks and the end of time in the editor."""

from tests.ui.editor.editing import Hand
from umpire.boards.measured.terrain import Feature


def test_night_is_one_tick(window):
    hand = Hand(window).new("hollywood").tab("Scenario").press("Night")
    assert hand.scenario.options == {"night-sight": "8"} and "Inches of sight" in hand.text()
    assert hand.press("Night").scenario.options == {}


def test_locking_a_door_shuts_it_and_opening_it_unlocks_it(window):
    hand = Hand(window).new("hollywood")
    work, door = hand.page.work, Feature(kind="door", points=((10, 10), (12, 10)))
    work.edit(lambda: work.scenario.but(table=work.table.but(features=(door,))))
    work.select(0)
    assert hand.settle().press("Locked").features == (door.but(locked=True, shut=True, hinged=True),)
    assert hand.named("Shut").isChecked()
    assert hand.press("Shut").features == (door.but(hinged=True),)


def test_who_wins_on_time_is_asked_in_one_place(window):
    hand = Hand(window).new("hollywood").tab("Scenario")
    hand.choose("At time", "Allies").page.flush()
    work = hand.page.work
    work.edit(lambda: work.scenario.but(otherwise="axis"))
    assert "At time" not in hand.settle().text()
    assert hand.choose("Goal", "Diary").scenario.victory.at_time == "allies"
