"""What the canvas and pictures show."""

import base64
from dataclasses import replace
from itertools import combinations
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QBuffer, QEvent, QPoint, QSize
from PySide6.QtGui import QColor, QHelpEvent, QImage, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QToolTip

from ui.board.canvas import BoardCanvas
from ui.board.drawing.lens import CHIPS, Lens, overlap, square
from ui.board.drawing.scene import drawing_of
from ui.board.drawing.terrain import LOOKS, strokes_of
from ui.board.picture import picture_of
from ui.board.tools.hand import HANDLE, handle_of
from ui.board.tools.sketch import measured
from ui.theme import SIDE_COLOURS, apply_theme
from umpire.boards.hexes import board as hexes
from umpire.boards.hexes import terrain as hex_terrain
from umpire.boards.hexes.grid import centre
from umpire.boards.measured.terrain import Kind
from umpire.boards.plane import sector
from umpire.engine.scene import Board, Chip, Overlay, Scene, Shape, Token
from umpire.engine.views.view import Party

pytestmark = pytest.mark.usefixtures("qapp")

SIDES = (Party("red", "Red", 0), Party("blue", "Blue", 1))
FIELD = Board(24, 16)
HEX_MAP = hexes.drawn(hex_terrain.HexLayout(columns=6, rows=5))
PLOT = ((4, 4), (12, 4), (12, 10), (4, 10))
ANN = Token("ann", "Ann", "An", "red", at=(6, 6))


def picture(*tokens, board=FIELD, overlays=()):
    return picture_of(Scene(board, tokens, overlays), SIDES, QSize(480, 320))


def all_differ(pictures):
    return len({bytes(one.constBits()) for one in pictures}) == len(pictures)


@pytest.fixture
def canvas(qtbot):
    made = BoardCanvas()
    qtbot.addWidget(made)
    made.resize(640, 440)
    made.show()
    made.show_scene(Scene(FIELD, (ANN,)), SIDES)
    return made


def test_every_kind_of_terrain_has_a_look_of_its_own():
    assert {*get_args(Kind), *get_args(hex_terrain.Kind)} - {"zone", "clear"} <= LOOKS.keys()
    boards = [replace(FIELD, shapes=(Shape(kind, PLOT, True, 0.4),)) for kind in (*LOOKS, "zone", "lava")]
    assert all_differ([picture(board=board) for board in (FIELD, *boards)])


def test_terrain_is_drawn_the_same_every_time():
    woods = (Shape("woods", PLOT, True),)
    first = picture(board=replace(FIELD, shapes=woods))
    strokes_of.cache_clear()
    assert picture(board=replace(FIELD, shapes=woods)) == first


@settings(max_examples=20)
@given(st.lists(st.tuples(*[st.sampled_from([-3, 0, 0.01, 2, 5])] * 2), max_size=5), st.booleans())
def test_any_outline_however_odd_leaves_the_rest_of_the_table_drawn(points, closed):
    shapes = tuple(Shape(kind, tuple(points), closed, name="Odd") for kind in (*LOOKS, "zone", "lava"))
    assert picture(board=replace(FIELD, shapes=shapes)).pixel(470, 310) == picture().pixel(470, 310)


def test_grounds_night_and_heights_all_show():
    boards = [replace(FIELD, ground=one) for one in ("grass", "town", "moor", "floor", "waste")]
    raised = replace(HEX_MAP, cells=tuple(replace(cell, level=cell.name == "C3") for cell in HEX_MAP.cells))
    assert all_differ([picture(board=one) for one in (*boards, replace(FIELD, night=True), HEX_MAP, raised)])


def test_a_background_picture_is_drawn_and_a_broken_one_is_not():
    photo, file = QImage(4, 4, QImage.Format.Format_RGB32), QBuffer()
    photo.fill(QColor("#c02080"))
    photo.save(file, "PNG")
    board = replace(FIELD, picture=base64.b64encode(file.data().data()).decode())
    assert picture(board=board).pixelColor(50, 50).name() == "#c02080"
    assert picture(board=replace(FIELD, picture="not a picture é")) == picture()


@pytest.mark.parametrize("shape", ["figure", "marker", "counter", "vehicle"])
def test_each_state_of_a_token_shows(shape):
    token = replace(ANN, shape=shape, size=(2, 3))
    changes = [{}, {"side": "blue"}, {"facing": 90}, {"facing": 180}, {"label": "B"}, {"level": 1}]
    changes += [{name: True} for name in ("ready", "secret", "ghost", "out")]
    changes += [{"chips": (Chip("ran", on_table=True),)}]
    if shape in ("counter", "vehicle"):
        changes += [{"turret": 0}, {"turret": 90}]
    if shape == "vehicle":
        changes += [{"outline": (((0, -1), (1, 1), (-1, 1)),)}]
    else:
        changes += [{"picture": "gunner"}, {"picture": "gunner", "weapons": ("rocket",)}, {"reverse": "Shaken"}]
    assert all_differ([picture(replace(token, **change)) for change in changes])


def test_each_kind_of_overlay_shows_and_stops_at_the_edge_of_the_table():
    fan = sector((20, 8), 90, 90, 3)
    kinds = ("cone", "area", "ring", "line", "pulse", "label")
    assert all_differ([picture(), *(picture(overlays=(Overlay(kind, fan, 3, "2"),)) for kind in kinds)])
    wide = Scene(FIELD, overlays=(Overlay("cone", sector((20, 8), 90, 90, 30), 30),))
    assert max(stamp.box[2] for stamp in drawing_of(wide, SIDES, Lens(10)).stamps) == 240


def test_chips_in_a_crowd_bury_neither_each_other_nor_a_token():
    chips = (Chip("unseen", on_table=True), Chip("ran", on_table=True))
    crowd = tuple(replace(ANN, id=str(n), at=(8 + n % 4 * 1.2, 6 + n // 4 * 1.2), chips=chips) for n in range(12))
    drawing = drawing_of(Scene(FIELD, crowd), SIDES, Lens(20))
    marks = [stamp for stamp in drawing.stamps if stamp.depth == CHIPS]
    pills = [stamp.args[0] for stamp in marks if len(stamp.args) == 4]
    dots = [stamp for stamp in marks if len(stamp.args) == 2]
    assert len(pills) + len(dots) == 24 and len(pills) > 3
    assert not any(overlap(a, b) for a, b in combinations([*pills, *(pose.box for pose in drawing.poses)], 2))


def test_a_name_steps_aside_for_a_token():
    def name_box(*tokens):
        barn = replace(FIELD, shapes=(Shape("building", PLOT, True, name="Barn"),))
        return next(one.box for one in drawing_of(Scene(barn, tokens), SIDES, Lens(20)).stamps if "Barn" in one.args)

    token = square((100, 92), 10)
    assert overlap(name_box(), token)
    assert not overlap(name_box(replace(ANN, at=(5, 4.6))), token)


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_every_token_of_a_stack_and_every_rider_can_be_clicked(canvas, turn):
    stack = [replace(ANN, id=f"counter-{n}", shape="counter") for n in range(7)]
    truck = Token("truck", "Truck", "T", "blue", at=(16, 8), facing=30, shape="vehicle", size=(1, 2))
    riders = [Token(f"rider-{n}", "Rider", "R", "blue", carrier="truck") for n in range(6)]
    canvas.turn_to(turn)
    canvas.show_scene(Scene(FIELD, (*stack, truck, *riders)), SIDES)
    for token in (*stack, truck, *riders):
        assert canvas.token_at(canvas.token_point(token.id)) == token


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_a_token_is_painted_where_the_canvas_says_after_a_zoom_and_a_pan(canvas, turn):
    canvas.turn_to(turn)
    before = canvas.screen_point(ANN.at)
    canvas.zoom(2.5, before)
    assert (canvas.screen_point(ANN.at) - before).manhattanLength() <= 4
    canvas.pan(QPoint(30, -20))
    at = canvas.token_point("ann")
    assert canvas.table_point(at) == pytest.approx(ANN.at, abs=0.03)
    assert canvas.grab().toImage().pixelColor(at + QPoint(0, 17)).name() == SIDE_COLOURS[0]


def test_only_what_changed_is_drawn_again(canvas):
    bob, cone = replace(ANN, id="bob", at=(12, 6)), Overlay("cone", sector((12, 6), 0, 90, 5), 5)
    canvas.show_scene(Scene(FIELD, (ANN, bob), (cone,)), SIDES)
    before = set(canvas.scene().items())
    canvas.show_scene(Scene(FIELD, (replace(ANN, at=(7, 7)), replace(bob, detail="Rifle")), (replace(cone),)), SIDES)
    after = set(canvas.scene().items())
    assert (len(before), len(after), len(after - before)) == (4, 4, 1)


def test_a_stack_that_breaks_up_is_drawn_as_if_it_had_never_been(canvas):
    alone = canvas.grab().toImage()
    for players in ((replace(ANN, id="bob"),), (replace(ANN, id="bob"), replace(ANN, id="cy")), ()):
        canvas.show_scene(Scene(FIELD, (ANN, *players)), SIDES)
        assert (canvas.grab().toImage() == alone) == (not players)


def test_a_hidden_layer_is_as_if_it_were_not_there(canvas):
    bare = canvas.grab().toImage()
    ghost, noise = replace(ANN, id="bob", at=(9, 9), ghost=True), Overlay("pulse", ((3, 3),), layer="noise")
    canvas.show_scene(Scene(FIELD, (ANN, ghost), (noise,)), SIDES)
    assert canvas.grab().toImage() != bare
    canvas.hide_layers({"noise", "ghosts"})
    assert canvas.grab().toImage() == bare


def test_the_ground_follows_the_theme(canvas):
    apply_theme("light")
    QApplication.processEvents()
    day = canvas.grab().toImage().pixelColor(300, 300)
    apply_theme("dark")
    QApplication.processEvents()
    assert day.lightness() > canvas.grab().toImage().pixelColor(300, 300).lightness() + 20


def test_a_tooltip_is_plain_text(canvas):
    canvas.show_scene(Scene(FIELD, (replace(ANN, name="<b>Ann</b> & co"),)), SIDES)
    QApplication.sendEvent(canvas.viewport(), QHelpEvent(QEvent.Type.ToolTip, canvas.token_point("ann"), QPoint(9, 9)))
    assert QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText() == "<b>Ann</b> & co"
    QToolTip.hideText()


def test_a_scene_with_no_board_draws_nothing(canvas):
    canvas.show_scene(Scene(None, (ANN,)), SIDES)
    assert canvas.scene().items() == []
    assert picture(ANN, board=None).pixelColor(240, 160).alpha() == 0


def test_the_ruler_counts_in_the_boards_own_unit():
    assert measured(FIELD, [(0, 0), (3, 4)]) == "5″"
    assert measured(replace(FIELD, unit="bars", unit_inches=2), [(0, 0), (3, 4)]) == "2.5 bars · 5″"
    assert measured(HEX_MAP, [centre("A1"), centre("E1")]) == "4 hexes"


def test_the_turning_handle_keeps_off_chips_and_a_rider_off_his_bike(canvas):
    guard = replace(ANN, facing=180, chips=(Chip("prone", on_table=True),))
    bike = Token("bike", "Bike", "B", "red", at=(16, 8), facing=90, shape="vehicle", size=(0.4, 0.6))
    canvas.show_scene(Scene(FIELD, (guard, bike, Token("rider", "Rider", "R", "red", carrier="bike"))), SIDES)
    drawing = canvas.drawing
    handle = square(handle_of(drawing.pose("ann"), drawing.room), HANDLE)
    assert {overlap(handle, stamp.box) for stamp in drawing.stamps if stamp.depth == CHIPS} == {False}
    assert not overlap(drawing.pose("bike").box, drawing.pose("rider").box)


def test_cones_share_one_picture_which_follows_each_of_them(canvas):
    west, east, turned = (
        Overlay("cone", sector(at, facing, 90, 5), 5) for at, facing in (((6, 8), 0), ((16, 8), 0), ((16, 8), 180))
    )

    def shown(*cones):
        canvas.show_scene(Scene(FIELD, (), cones), SIDES)
        QApplication.processEvents()
        return canvas.grab().toImage()

    bare, afresh = shown(), shown(west, turned)
    assert len(canvas.scene().items()) == 2
    assert all_differ([bare, afresh, shown(west), shown(west, east)])
    assert (shown(west, turned), shown()) == (afresh, bare)


def test_a_last_seen_marker_does_not_move_the_figure_that_stands_on_it():
    alone, shared = (
        drawing_of(Scene(FIELD, (ANN, *more)), SIDES, Lens(20)) for more in ([], [replace(ANN, ghost=True)])
    )
    assert {pose.at for pose in shared.poses} == {alone.poses[0].at}
