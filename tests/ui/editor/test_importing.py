import struct

import pytest
from PySide6.QtCore import QBuffer, QByteArray, QPointF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform
from PySide6.QtWidgets import QDoubleSpinBox

from tests.storage.mapping import png, written
from tests.ui.editor.editing import Hand
from ui.board.drawing.lens import polygon
from ui.cli import main
from ui.editor import opening
from ui.editor.model import drafts
from umpire.host.again import again
from umpire.storage.formats.pictures import picture_in

CORNERS = [(120, 60), (300, 70), (380, 260), (30, 240)]
QUARTERS = {(0, 0): "red", (1, 0): "lime", (1, 1): "blue", (0, 1): "yellow"}
TURN_CLOCKWISE = 6


@pytest.fixture
def hand(window):
    return Hand(window)


def packed(image, kind):
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    image.save(buffer, kind, 90)
    return bytes(buffer.data().data())


def photograph(path):
    """A table of four colours in perspective, stored on its side with a rotation tag, as a phone does."""
    image, view = QImage(400, 300, QImage.Format.Format_RGB32), QTransform()
    image.fill(QColor("black"))
    QTransform.quadToQuad(polygon([(0, 0), (2, 0), (2, 2), (0, 2)]), polygon(CORNERS), view)
    with QPainter(image) as painter:
        painter.setTransform(view)
        for (x, y), ink in QUARTERS.items():
            painter.fillRect(x, y, 1, 1, QColor(ink))
    jpeg = packed(image.transformed(QTransform().rotate(-90)), "jpeg")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, TURN_CLOCKWISE, 0, 0)
    path.write_bytes(jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:])
    return path


def mark(hand, corners):
    widget = hand.page.corners
    for corner in corners:
        hand._click(widget, widget.lens.map(QPointF(*corner)).toPoint())
    return hand


def colours(picture):
    """Just each side of the middle, which only true perspective puts in the right quarters."""
    image = QImage.fromData(QByteArray.fromBase64(picture.encode()))
    found = (
        image.pixelColor(*map(int, (image.width() * (0.47 + 0.06 * x), image.height() * (0.47 + 0.06 * y))))
        for x, y in QUARTERS
    )
    return [QColor(*(255 * (part > 127) for part in one.getRgb()[:3])) for one in found]


def test_a_phone_photograph_is_straightened_saved_beside_the_scenario_and_played(hand, tmp_path):
    hand.new("hollywood").drop(photograph(tmp_path / "IMG_1.JPG"), hand.page)
    mark(hand, [CORNERS[n] for n in (2, 0, 3, 1)]).fill("Width", "60").fill("Depth", "40").press(
        "Use as the background"
    )
    table = hand.scenario.table
    assert (table.width, table.height, colours(table.picture)) == (60, 40, [QColor(one) for one in QUARTERS.values()])
    assert drafts.Draft(drafts.waiting()[0].path).read().scenario == hand.scenario
    path = hand.press("Save").page.home
    assert "picture: new-scenario.jpg" in path.read_text()
    hand.press("Play")
    path.with_suffix(".jpg").unlink()
    assert hand.view.scene.board.picture == again(hand.session.host).game.state["terrain"].picture == table.picture


def test_the_photograph_can_be_turned_and_must_have_four_true_corners(hand, tmp_path):
    hand.new("hollywood").drop(photograph(tmp_path / "table.jpg"), hand.page)
    mark(hand, [(20, 20), (380, 20), (200, 280), (200, 100)])
    assert not hand.named("Use as the background").isEnabled()
    mark(hand.press("Start again"), CORNERS).press("Turn").press("Use as the background")
    assert colours(hand.scenario.table.picture) == [QColor(one) for one in ("yellow", "red", "lime", "blue")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("notes.jpg", b"hello", "save it as JPEG or PNG"),
        ("huge.png", png(claims=(17000, 17000)), "16,384"),
        ("empty.uvtt", b"", "the file is empty"),
    ],
    ids=["text", "huge", "empty"],
)
def test_a_failed_import_changes_nothing(hand, tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    before = hand.new("hollywood").press("Wall").stroke((1, 1), (9, 1)).scenario
    assert hand.drop(tmp_path / name, hand.page).scenario == before
    assert name in hand.told
    assert cause in hand.told


def test_a_map_dropped_on_the_window_becomes_a_table_whose_walls_block_sight(hand, tmp_path):
    hand.drop(written(tmp_path), hand.window)
    assert "Heroes of the Falklands" not in hand.buttons()
    hand.press("Hollywood WW2").named("A square is", QDoubleSpinBox).setValue(3)
    table = hand.press("Use this map").scenario.table
    assert (table.width, table.height, table.features[-1].points) == (24, 18, ((9, 9), (12, 9)))
    hand.press("Stealth").tab("Forces").recruit("Hellboy").tap((18, 11))
    hand.press("Axis").recruit("Hydra Agent").stroke((18, 7), (18, 14)).press("Guard").press("Play")
    hand.key("Return").next()
    assert not hand["allies-hellboy-1"].shown


def test_a_table_from_the_command_line_opens_in_the_editor_and_can_be_undone(hand, tmp_path):
    assert main(["import-map", str(written(tmp_path)), "-o", str(tmp_path / "cellar.yaml")]) == 0
    table = hand.drop(tmp_path / "cellar.yaml", hand.window).press("Walking Mines").scenario.table
    assert (table.width, len(table.features), bool(table.picture)) == (8, 4, True)
    assert hand.press("Undo").features == ()


@pytest.mark.parametrize(("kind", "suffix"), [("png", ".png"), ("jpeg", ".jpg"), ("webp", ".webp")])
@pytest.mark.parametrize("pixels", [QImage.Format.Format_RGB32, QImage.Format.Format_ARGB32])
def test_a_pictures_size_is_read_from_its_header(qapp, kind, suffix, pixels):
    image = QImage(301, 77, pixels)
    image.fill(QColor(10, 20, 30, 99))
    picture = picture_in(packed(image, kind))
    assert (picture.suffix, picture.width, picture.height) == (suffix, 301, 77)


def test_a_scenario_whose_picture_has_gone_opens_without_it_and_says_so(hand, tmp_path):
    (tmp_path / "farm.yaml").write_text("system: mines\ntitle: Farm\ntable: {width: 9, height: 9, picture: gone.jpg}")
    assert opening.edit(hand.window, tmp_path / "farm.yaml").work.table.picture == ""
    assert "line 3: the picture 'gone.jpg': there is no such file" in hand.told
