"""Playing on the table with the mouse and the keyboard."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QKeyEvent, QNativeGestureEvent, QPointingDevice
from PySide6.QtWidgets import QApplication, QToolTip

from tests.scripted import Scripted
from tests.ui.board.board_game import ALT, PLAIN, RIGHT, SHIFT, Player
from ui.board.drawing.lens import rect_of
from ui.board.view import NOT_KEPT
from umpire.boards.hexes.grid import centre
from umpire.engine.rules import Command


@pytest.fixture
def play(qtbot):
    return Player(qtbot)


def near(point):
    return pytest.approx(point, abs=0.06)


def accepts(play, key):
    event = QKeyEvent(QEvent.Type.KeyPress, key, PLAIN)
    QApplication.sendEvent(play.canvas, event)
    return event.isAccepted()


def test_a_click_selects_shift_extends_and_open_ground_clears(play):
    play.click("ann")
    play.click("bob", SHIFT)
    assert play.session.selection == ("ann", "bob")
    play.click((25, 17))
    assert play.session.selection == ()


def test_a_box_selects_the_side_that_fills_it(play):
    play.drag((2, 2), (12, 10), SHIFT)
    assert play.session.selection == ("ann", "bob")


def test_hovering_an_enemy_shows_what_a_click_then_does(play):
    play.click("ann")
    play.hover("cy")
    play.wait_until(lambda: play.words == ["at Cy"])
    assert play.steps == 0
    play.click("cy")
    assert play.last == Command("point", "ann", {"target": "cy"})


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_a_drag_moves_by_the_rules_however_the_view_is_turned(play, turn):
    play.canvas.turn_to(turn)
    play.drag("ann", (8, 2))
    assert (play.last.action, play.steps, play.session.selection) == ("move", 1, ("ann",))
    assert play["ann"].at == near((8, 2))


def test_a_drag_that_would_be_refused_says_so_before_the_drop(play):
    play.grab("ann", (20, 3))
    play.wait_until(lambda: play.table.hand.trace.objection == "That is too far.")
    play.drop((20, 3))
    assert (play.session.refusal.rule, play.steps) == ("move", 0)


@pytest.mark.parametrize("bend", [lambda play: play.keys("Space"), lambda play: play.click((5, 2), button=RIGHT)])
def test_a_drag_can_bend_at_a_waypoint(play, bend):
    play.grab("ann", (5, 2))
    bend(play)
    play.drop((9, 2))
    assert play.last.args["path"] == [near((5, 2)), near((9, 2))]


def test_a_drag_is_cancelled_by_escape_by_putting_it_back_and_by_leaving_the_canvas(play):
    play.grab("ann", (8, 2))
    play.keys("Esc")
    play.drop((8, 3))
    play.grab("ann", (8, 2))
    play.drop("ann")
    play.drag("ann", QPoint(-80, 100))
    assert (play.steps, play.session.refusal) == (0, None)


def test_a_group_moves_in_one_step_and_keeps_its_shape(play):
    play.session.select(["ann", "bob"])
    play.drag("bob", (7, 11))
    assert (play.steps, play["ann"].at, play["bob"].at) == (1, near((7, 8)), near((7, 11)))


def test_a_drop_on_an_enemy_aims_at_it(play):
    play.drag("ann", "cy")
    assert (play.last.action, play["ann"].at) == ("point", (5, 5))


def test_sync_is_by_alt_by_its_tool_or_for_want_of_a_move(play):
    play.drag("ann", (25, 17), ALT)
    play.drag("idol", (15, 2))
    play.table.bar.tools["Sync"].click()
    play.drag("bob", (27, 8))
    assert [step.account.command.action for step in play.game.history.line[1:]] == ["sync"] * 3
    assert [play[id].at for id in ("ann", "idol", "bob")] == [near((25, 17)), near((15, 2)), near((27, 8))]


def test_a_side_can_neither_sync_nor_move_the_enemy(play):
    play.session.show_as("red")
    play.drag("ann", (25, 17), ALT)
    play.drag("idol", (15, 2))
    play.drag("cy", (12, 7))
    assert play.steps == 0
    assert not play.table.bar.tools["Sync"].isEnabled()


def test_a_slip_during_a_prompt_moves_nothing(play):
    play.start("claim", "ann")
    play.drag("bob", (7, 11))
    assert play.steps == 0


def test_nothing_acts_in_a_replay(play):
    play.drag("ann", (6, 3))
    play.session.replay(1)
    failures = []
    play.session.failed.connect(lambda *message: failures.append(message))
    play.drag("bob", (7, 11))
    play.click("bob")
    play.keys("Right", ">", "Return")
    play.click("cy")
    assert (play.steps, failures, play.session.selection) == (1, [], ("cy",))


def test_the_wheel_turns_the_selected_piece_in_one_step_and_elsewhere_zooms(play):
    play.click("ann")
    scale = play.canvas.lens.scale
    for _ in range(3):
        play.wheel("ann", -1)
    play.wait_until(lambda: play.steps == 1)
    assert (play.last, play.canvas.lens.scale) == (Command("face", "ann", {"facing": 45}), scale)
    play.wheel("bob", 1)
    assert play.canvas.lens.scale > scale


@pytest.mark.parametrize("phase", [Qt.ScrollPhase.ScrollUpdate, Qt.ScrollPhase.ScrollMomentum])
def test_two_fingers_move_the_table_and_never_turn_a_piece(play, phase):
    play.click("ann")
    scale, was = play.canvas.lens.scale, play.at("ann")
    play.swipe("ann", (25, 60), phase)
    QApplication.sendEvent(play.canvas.viewport(), QEvent(QEvent.Type.Leave))
    assert (play.steps, play.canvas.lens.scale, play.at("ann") - was) == (0, scale, QPoint(25, 60))


def test_a_pinch_zooms_about_the_fingers(play):
    scale, at, pad = play.canvas.lens.scale, QPointF(play.at("ann")), QPointingDevice.primaryPointingDevice()
    pinch = QNativeGestureEvent(Qt.NativeGestureType.ZoomNativeGesture, pad, 2, at, at, at, 0.5, QPointF())
    QApplication.sendEvent(play.canvas.viewport(), pinch)
    assert play.canvas.lens.scale == pytest.approx(scale * 1.5)
    assert (play.at("ann") - at.toPoint()).manhattanLength() <= 3


def test_a_turn_of_the_wheel_is_made_before_the_mouse_can_reach_anything_else(play):
    play.click("ann")
    play.wheel("ann", 1)
    QApplication.sendEvent(play.canvas.viewport(), QEvent(QEvent.Type.Leave))
    assert play["ann"].facing == 345


def test_the_handle_turns_a_piece_and_by_sync_if_no_rule_does(play):
    play.click("idol")
    handle = play.canvas.mapFromScene(QPointF(*play.table.hand.handle))
    play.drag(handle, (10, 12))
    assert play.last == Command("sync", "idol", {"facing": 270})


def test_arrows_nudge_a_move_that_enter_makes(play):
    play.click("ann")
    play.keys("Right", "Right", "Space", "Up", "Shift+Up")
    assert play.steps == 0
    play.keys("Return")
    assert play.last == Command("move", "ann", {"path": [(6, 5), (6, 4.4)]})


def test_arrows_follow_the_screen_when_the_view_is_turned(play):
    play.canvas.turn_to(90)
    play.click("ann")
    play.keys("Right", "Return")
    assert play["ann"].at == (5, 4.5)


def test_arrows_go_hex_by_hex_and_keep_to_the_row(qtbot):
    play = Player(qtbot, Scripted.scenario("falklands/farm-patrol").game)
    play.table.bar.tools["Sync"].click()
    play.session.act(Command("sync", "para-2", {"at": centre("B4")}))
    play.click("para-2")
    play.keys("Right", "Right", "Right", "Right", "Down", "Return")
    assert play["para-2"].hex == "F5"


def test_keys_alone_select_turn_and_aim(play):
    play.keys(".", "Return", ">", ">", "Return")
    assert play.last == Command("face", "ann", {"facing": 30})
    play.keys(".", ".", ".", "Return")
    assert play.last == Command("point", "ann", {"target": "cy"})


def test_enter_escape_and_space_are_left_alone_unless_the_table_needs_them(play):
    play.start("move", "ann")
    play.hover((7, 7))
    assert not any(accepts(play, key) for key in (Qt.Key.Key_Return, Qt.Key.Key_Escape, Qt.Key.Key_Space))
    play.keys("Down")
    assert accepts(play, Qt.Key.Key_Escape)
    assert play.session.view.prompt.name == "path"


def test_a_path_prompt_is_previewed_and_answered_by_clicks(play):
    play.start("move", "ann")
    play.click((5, 2), button=RIGHT)
    play.hover((9, 2))
    play.wait_until(lambda: play.words == ["route"])
    play.click((9, 2))
    assert play.game.log()[-1].text == "Ann walks 7."


def test_a_path_prompt_is_answered_by_dragging_its_piece_or_from_its_hints(play):
    play.start("move", "ann")
    play.drag("ann", (8, 2))
    play.start("move", "bob")
    play.keys(".", ".", "Return")
    assert (play["ann"].at, play["bob"].at) == (near((8, 2)), (3, 9))


def test_a_spot_and_a_bearing_are_clicked(play):
    play.start("face", "ann")
    play.click((5, 15))
    play.start("leap", "ann")
    play.click((20, 4))
    assert (play["ann"].facing, play["ann"].at) == (180, near((20, 4)))


def test_a_scatter_is_entered_by_clicking_where_it_landed(play):
    play.start("drift", "ann")
    play.click((5, 0.8))
    assert play["ann"].at == (5, 1)
    play.start("drift", "ann")
    play.click((28, 1))
    assert play["ann"].at == (11, 1)


def test_an_area_is_picked_by_a_click_inside_it_or_by_keys(play):
    play.start("claim", "ann")
    play.click((15, 16))
    assert play.steps == 0
    play.click((21, 17))
    play.start("claim", "ann")
    play.keys(".", "Return")
    assert [entry.text for entry in play.game.log()[-2:]] == ["Claims far.", "Claims near."]


def test_one_of_several_areas_is_passed_to_the_panel(play, qtbot):
    play.start("survey", "ann")
    with qtbot.waitSignal(play.session.piece_picked) as picked:
        play.click((10, 16))
    assert picked.args == ["near"]


def test_a_new_prompt_takes_the_table_from_the_ruler(play):
    play.table.bar.tools["Ruler"].click()
    play.start("claim", "ann")
    play.click((21, 17))
    assert play.game.log()[-1].text == "Claims far."


def test_the_ruler_snaps_to_pieces_bends_and_changes_nothing(play):
    play.table.bar.tools["Ruler"].click()
    play.drag("ann", play.at("cy") + QPoint(4, 3))
    assert play.words == ["6″"]
    play.click("bob")
    play.click("ann", button=RIGHT)
    play.click("cy")
    assert (play.words, play.steps) == (["9″"], 0)
    play.keys("Esc", "Esc")
    assert play.table.bar.tools["Move"].isChecked()


@pytest.mark.parametrize(("audience", "seen"), [("umpire", "sees Spy"), ("red", "sees nobody")])
def test_sight_knows_only_what_the_audience_knows(play, audience, seen):
    play.session.show_as(audience)
    play.table.bar.tools["Sight"].click()
    play.drag("ann", (21, 10))
    assert play.words == [seen]


def test_a_template_is_chosen_from_a_menu_and_laid(play):
    play.table.bar.tools["Template"].click()
    choices = play.table.bar.menu.actions()
    assert [choice.text() for choice in choices] == ["Blast", "Lane && spray"]
    choices[0].trigger()
    play.table.bar.menu.close()
    play.drag("ann", "cy")
    assert [(one.kind, one.points) for one in play.table.hand.trace.overlays] == [("ring", ((11, 5),))]


def test_nothing_lingers_after_a_hand_over(play, qtbot):
    play.game.act(Command("adjust", "spy", {"level": 1}))
    play.session.refresh()
    play.click("spy")
    play.wheel((20, 12), 4)
    play.table.bar.tools["Ruler"].click()
    play.drag("spy", "idol")
    QApplication.sendEvent(play.canvas.viewport(), QHelpEvent(QEvent.Type.ToolTip, play.at("spy"), QPoint(50, 50)))
    assert "Spy" in QToolTip.text()
    play.session.prefer(handed_to="red")
    assert not QToolTip.isVisible()
    assert play.picture() == Player(qtbot, play.game).picture()


def test_a_drag_does_not_outlive_its_audience(play):
    play.grab("spy", (22, 13))
    play.session.show_as("red")
    play.drop((22, 14))
    assert (play.steps, play.words) == (0, [])


def test_with_no_positions_kept_there_are_no_tokens_or_tools(play):
    play.click("ann")
    play.session.act(Command("settings", None, {"measuring": "none"}))
    assert (play.canvas.drawing.poses, play.table.caption.text) == ([], NOT_KEPT)
    assert not play.table.bar.isVisible()
    play.click((11, 5))
    assert play.last.action == "settings"


def test_the_turn_of_the_view_and_hidden_layers_are_remembered(play, qtbot):
    play.table.bar.turn.click()
    play.table.bar.layers.click()
    play.table.bar.menu.actions()[0].trigger()
    play.table.bar.menu.close()
    again = Player(qtbot, play.game).canvas
    assert (again.lens.turn, again.hidden, play.steps) == (90, {"noise"}, 0)


def test_the_view_goes_to_the_level_of_the_selected_piece(play):
    play.session.act(Command("adjust", "cy", {"level": 1}))
    assert play.canvas.drawing.pose("cy").dim
    play.click("cy")
    assert [play.canvas.drawing.pose(id).dim for id in ("cy", "ann")] == [False, True]
    assert (play.table.bar.level.text(), play.canvas.caption.text()) == ("Floor 1", "Floor 1")
    play.keys("PgDown")
    assert (play.table.bar.level.text(), play.canvas.caption.text()) == ("Ground", "The ground floor")


def test_centre_on_brings_a_piece_to_the_middle(play):
    play.wheel((2, 2), 8)
    play.table.centre_on("spy")
    assert play.at("spy") == play.canvas.viewport().rect().center()


@pytest.mark.parametrize("size", [(700, 430), (1200, 430), (640, 800)])
@pytest.mark.parametrize("turns", [0, 1])
def test_the_tool_bar_fits_and_never_covers_a_fitted_table(play, size, turns):
    play.table.resize(*size)
    for _ in range(turns):
        play.table.bar.turn.click()
    bar = play.table.bar.geometry()
    table = play.canvas.mapFromScene(rect_of(play.canvas.lens.frame(play.canvas.board))).boundingRect()
    assert play.table.rect().contains(bar) and play.table.rect().contains(table)
    assert not bar.intersects(table)
