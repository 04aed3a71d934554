"""A club's photograph of its own miniature: given in play or in the editor, stored once, and as secret as the piece."""

import base64
import random
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from tests.ui.editor.editing import Hand
from ui.forms.photos import KEPT, PhotoPicker
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.storage.catalogue.loading import read_scenario
from umpire.storage.games.rescue import sound_game

RED, GREEN = QColor("#e00000"), QColor("#00e000")


@pytest.fixture
def snapshot(tmp_path):
    """Red on the left and green on the right, with a row of speckles so that it does not pack into nothing."""
    image, rng = QImage(400, 200, QImage.Format.Format_RGB32), random.Random(0)
    for x in range(400):
        for y in range(200):
            image.setPixelColor(x, y, QColor(rng.getrandbits(24)) if y > 130 else RED if x < 200 else GREEN)
    image.save(str(path := tmp_path / "miniature.png"))
    return path


def photos(game, audience=UMPIRE):
    return {token.id: token.photo for token in game.view(audience).scene.tokens if token.photo}


def picker_for(driver, id):
    driver.session.select([id])
    return driver.menu("Menu", "Photograph").page.panel.card.picker


def test_it_is_framed_drawn_on_the_table_and_undone(console, snapshot):
    driver = console("hollywood/sentry-post")
    picker = picker_for(driver, "larkin")
    picker.take(snapshot)
    for _ in range(7):
        QTest.keyClick(picker.preview, Qt.Key.Key_Right)
    canvas = driver.press("Use it").page.table.canvas
    stored = QImage.fromData(base64.b64decode(photos(driver.game)["larkin"]))
    assert (stored.width(), stored.height()) == (KEPT, KEPT)
    assert stored.pixelColor(KEPT - 8, 20).red() > 200
    drawn = canvas.viewport().grab().toImage().pixelColor(canvas.token_point("larkin") - QPoint(0, 5))
    assert drawn.red() > 200 and drawn.green() < 40
    assert not photos(driver.key("Ctrl+Z").game)


def test_one_photograph_for_all_of_a_kind_is_stored_once(console, snapshot):
    driver = console("mines/farmhouse")
    picker_for(driver, "zombie-1").take(snapshot)
    given = photos(driver.press("For all").press("Use it").game)
    assert len(given) > 2 and photos(sound_game(driver.session.game.path)) == given
    with closing(sqlite3.connect(driver.session.game.path)) as file:
        assert sum(given["zombie-1"] in body for (body,) in file.execute("SELECT body FROM parts")) == 1
    picker_for(driver, "zombie-2")
    assert photos(driver.press("Take it off").press("Use it").game).keys() == given.keys() - {"zombie-2"}


@pytest.mark.parametrize(("content", "told"), [(b"", "the file is empty"), (b"hello", "not a picture")])
def test_a_bad_file_is_refused_in_words(console, tmp_path, content, told):
    driver = console("hollywood/sentry-post")
    (path := tmp_path / "bad.jpg").write_bytes(content)
    picker_for(driver, "larkin").take(path)
    assert told in driver.settle().text() and "bad.jpg" in driver.text()
    assert not photos(driver.press("Use it").game)


@pytest.mark.parametrize(
    "args",
    [{"pieces": ["larkin"], "image": "not base64"}, {"pieces": ["larkin"], "image": "/9j/" + "A" * 60_000},
     {"pieces": ["nobody"], "image": "/9j/"}, {"pieces": "larkin", "image": "/9j/"}],
)  # fmt: skip
def test_a_bad_command_changes_nothing(console, args):
    game = console("hollywood/sentry-post").game
    with pytest.raises(BadInput, match="photograph"):
        game.act(Command("photo", args=args))
    assert not photos(game)


def test_it_is_as_secret_as_the_piece(console):
    game = console("hollywood/secret-base").game
    marker = next(token.id for token in game.view().scene.tokens if token.shape == "marker")
    before = game.view("axis").json()
    game.act(Command("photo", args={"pieces": ["larkin", marker], "image": "/9j/"}))
    assert photos(game).keys() == {"larkin", marker} and photos(game, "allies").keys() == {"larkin"}
    assert not photos(game, EVERYONE) and game.view("axis").json() == before
    game.act(Command("photo", args={"pieces": ["guard-1"], "image": "/9j/"}))
    assert photos(game, EVERYONE).keys() == {"guard-1"}


def test_the_card_is_put_away_when_a_side_looks(console):
    driver = console("hollywood/sentry-post")
    picker_for(driver, "larkin")
    driver.session.show_as("axis")
    assert not driver.settle().window.findChildren(PhotoPicker)


def test_the_editor_keeps_it_with_the_scenario(window, snapshot):
    hand = Hand(window).new("hollywood").tab("Forces").recruit("American GI").tap((10, 10)).key("Escape").tap((10, 10))
    hand.page.findChild(PhotoPicker).take(snapshot)
    (piece,) = hand.scenario.pieces
    assert piece.photo and hand.page.canvas.token.photo == piece.photo
    hand.key("Ctrl+S")
    assert photos(read_scenario(hand.page.home).start()) == {piece.id: piece.photo}
