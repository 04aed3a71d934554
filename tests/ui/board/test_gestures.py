"""Moving many figures and clicking targets, in the real games."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.driving import LEFT, PLAIN
from tests.ui.games.test_galilee import started
from umpire.boards.hexes.grid import centre
from umpire.engine.rules import Command
from umpire.systems.galilee.figures import standing

SHIFT, CTRL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


def to_move(console, measuring):
    """The Allies are to move, in the secret base."""
    umpire = console("hollywood/secret-base")
    umpire.session.act(Command("settings", args={"measuring": measuring}))
    umpire.session.prefer(layout="map")
    while umpire.prompt or (umpire.view.phase, umpire.view.side) != ("move", "allies"):
        umpire.key("Return") if umpire.prompt else umpire.next()
    return umpire


def north_of(umpire, id):
    x, y = umpire[id].at
    return x, y - 1.5


def box(umpire, ids, keys):
    canvas = umpire.page.table.canvas
    xs, ys = zip(*(umpire[id].at for id in ids), strict=True)
    start, end = (canvas.screen_point((pick(xs) + by, pick(ys) + by)) for pick, by in ((min, -0.4), (max, 0.4)))
    QTest.mousePress(canvas.viewport(), LEFT, keys, start)
    QTest.mouseMove(canvas.viewport(), end)
    QTest.mouseRelease(canvas.viewport(), LEFT, keys, end)
    return umpire.session.selection


def click_twice(umpire, id):
    canvas = umpire.page.table.canvas
    umpire.click(id)
    QTest.mouseDClick(canvas.viewport(), LEFT, PLAIN, canvas.token_point(id))
    QTest.mouseRelease(canvas.viewport(), LEFT, PLAIN, canvas.token_point(id))
    return umpire.settle()


def test_dragging_the_next_figure_accepts_the_open_move(console):
    umpire = to_move(console, "tape")
    first, second = north_of(umpire, "gi-1"), north_of(umpire, "gi-2")
    assert umpire.drag("gi-1", first).prompt.actor == "gi-1"
    assert umpire.drag("gi-2", second).prompt.actor == "gi-2"
    assert umpire["gi-1"].at == pytest.approx(first, abs=0.1) and umpire.page.table.canvas.fitted


def test_a_drag_does_not_fire_the_shot_that_cuts_into_a_move(console):
    umpire = started(console)
    mover, watcher = (next(one for one in standing(umpire.game.state) if one.side == side) for side in ("blue", "red"))
    umpire.session.act(Command("adjust", watcher.id, {"ready": True, "at": (mover.at[0] + 3, mover.at[1])}))
    umpire.drag(mover.id, north_of(umpire, mover.id))
    umpire.session.answer(watcher.id)
    while umpire.settle().prompt.field.kind != "confirm":
        umpire.session.answer(umpire.prompt.default)
    sheet = umpire.prompt
    assert sheet.by == "red" and umpire.drag(mover.id, north_of(umpire, watcher.id)).prompt == sheet


def test_a_box_selects_afresh_and_with_ctrl_adds(console):
    umpire = to_move(console, "map")
    umpire.drag("larkin", north_of(umpire, "larkin"))
    assert box(umpire, ["gi-1"], SHIFT) == ("gi-1",)
    assert box(umpire, ["gi-2"], CTRL) == ("gi-1", "gi-2")


def test_a_squad_moves_with_one_drag_and_leaves_behind_one_who_has_moved(console):
    umpire = to_move(console, "map")
    umpire.drag("gi-1", north_of(umpire, "gi-1"))
    squad = ["gi-1", "gi-2", "gi-3"]
    for id in squad:
        umpire.session.act(Command("adjust", id, {"squad": "Scouts"}))
    assert sorted(click_twice(umpire, "gi-2").session.selection) == squad
    was = {id: umpire[id].at for id in squad}
    x, y = was["gi-2"]
    umpire.drag("gi-2", (x, y - 0.6))
    assert not umpire.session.refusal and [id for id in squad if umpire[id].at == was[id]] == ["gi-1"]


def test_a_stack_moves_with_one_drag(console):
    umpire = console("falklands/air-raid")
    while umpire.prompt or (umpire.view.phase, umpire.view.side) != ("operations", umpire["rai"].side):
        umpire.key("Return") if umpire.prompt else umpire.next()
    assert set(click_twice(umpire, "rai").session.selection) == {"rai", "gurkha-1"}
    umpire.drag("rai", centre("B2"))
    while umpire.prompt:
        umpire.key("Return")
    assert umpire["rai"].hex == umpire["gurkha-1"].hex == "B2"


def test_a_click_on_a_target_that_cannot_be_attacked_gives_the_reason_and_allow_anyway(console):
    umpire = to_move(console, "map")
    umpire.drag("larkin", north_of(umpire, "larkin")).click("guard-1")
    assert umpire.session.selection == ("larkin",)
    assert umpire.session.refusal.reason in umpire.text() and umpire.named("Allow anyway")


def test_a_click_on_an_enemy_whose_go_it_is_picks_him_up(console):
    umpire = to_move(console, "map").click("guard-1").click("larkin")
    assert (umpire.session.selection, umpire.session.refusal) == (("larkin",), None)


def test_a_click_on_what_is_not_a_choice_says_so(console):
    umpire = to_move(console, "map").click("larkin").key("C").click("gi-1")
    assert "GI 1 is not one of the choices" in umpire.window.toast.message.text() and umpire.prompt
