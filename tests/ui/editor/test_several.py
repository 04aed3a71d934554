"""Selecting several things, and changing them together."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.driving import LEFT
from tests.ui.editor.editing import Hand

SHIFT = Qt.KeyboardModifier.ShiftModifier


def started(window, game, pieces, features):
    hand = Hand(window).new(game)
    work = hand.page.work
    assert work.edit(lambda: work.scenario.but(pieces=pieces, table=work.table.but(features=features)))
    return hand.settle()


def shift_tap(hand, place):
    QTest.mouseClick(hand.page.canvas.viewport(), LEFT, SHIFT, hand._point(place))
    return hand.settle()


def test_a_box_and_shift_clicks_choose_what_is_moved_changed_copied_and_deleted(window):
    spots = {"a": (10, 10), "b": (14, 10), "c": (30, 20)}
    pieces = [{"id": id, "profile": "gi", "side": "allies", "at": at} for id, at in spots.items()]
    hut, door = {"kind": "building", "points": "10,14 14,14 14,18 10,18"}, {"kind": "door", "points": "11,14 12,14"}
    hand = started(window, "hollywood", pieces, [hut, door])
    work, before = hand.page.work, hand.scenario

    hand.stroke((6, 6), (16, 12))
    assert work.group == ("a", "b")
    shift_tap(shift_tap(shift_tap(hand, (30, 20)), (14, 10)), (12, 16))
    assert work.group == ("a", "c", 0)

    hand.stroke((30, 20), (25, 22), (2, 22))
    assert [one.at for one in hand.scenario.pieces] == [(0, 12), (14, 10), (20, 22)]
    assert [one.points[0] for one in hand.features] == [(0, 16), (1, 16)]
    hand.key("Ctrl+Z")
    assert (hand.scenario, work.group) == (before, ("a", "c", 0))

    hand.choose("Side", "Axis").fill("Squad", "Patrol").fill("Arrives", "3")
    changed = [(one.side, one.squad, one.arrives) for one in hand.scenario.pieces]
    assert changed == [("axis", "Patrol", 3), ("allies", "", None), ("axis", "Patrol", 3)]

    kept = hand.scenario
    hand.press("Duplicate")
    assert [one.at for one in work.pieces] == [(11.5, 11.5), (31.5, 21.5)]
    assert [one.kind for one in hand.features] == ["building", "door"] * 2
    assert hand.press("Delete").scenario == kept


def test_on_hexes_a_formation_keeps_its_shape_and_a_copy_rides_in_the_copy(window):
    pieces = [
        {"id": "lvtp", "profile": "lvtp-7", "side": "argentine", "hex": "A2"},
        {"id": "men", "profile": "army-squad", "side": "argentine", "aboard": "lvtp"},
        {"id": "para", "profile": "para-squad", "side": "british", "hex": "B2"},
    ]
    hand = started(window, "falklands", pieces, [])
    hand.tap("H8").key("Ctrl+A").stroke("B2", "C4")
    assert [one.hex for one in hand.scenario.pieces] == ["B3", None, "C4"]
    hand.stroke("C4", "A4")
    assert hand.status == "Not changed. That would be off the map."
    _, _, _, vehicle, men, _ = hand.key("Ctrl+D").scenario.pieces
    assert men.aboard == vehicle.id != "lvtp"
