"""Scans under the grid, and boards that are saved and laid side by side."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from tests.ui.editor.editing import Hand
from ui.board.drawing.lens import polygon
from ui.editor.model import boards
from umpire.boards.hexes.grid import centre, corners, extent
from umpire.boards.hexes.terrain import HexLayout, SavedBoard
from umpire.engine.errors import BadInput
from umpire.storage.catalogue.hex_boards import board_path
from umpire.storage.catalogue.loading import read_scenario
from umpire.storage.catalogue.packs import write_pack
from umpire.storage.checking import check_file
from umpire.storage.formats.pictures import decoded

CROOKED = QTransform().translate(60, 20).rotate(5).scale(30, 28)


def scan(path):
    """A white board of 4 by 3 that lay askew, with B1 red."""
    image = QImage(400, 300, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        painter.setTransform(CROOKED)
        painter.setPen(QColor("transparent"))
        painter.setBrush(QColor("red"))
        painter.drawPolygon(polygon(corners("B1")))
    image.save(str(path))
    return path


def red_hexes(table):
    """Those that are red nearly to each of their corners, and those that are red anywhere."""
    image = QImage.fromData(decoded(table.picture).data)
    scale = image.width() / extent(table.columns, table.rows)[0]

    def reds(name):
        x, y = centre(name)
        points = [(x + 0.8 * (east - x), y + 0.8 * (south - y)) for east, south in corners(name)]
        inks = [image.pixelColor(round(east * scale), round(south * scale)) for east, south in points]
        return [ink.red() > 200 and ink.green() < 80 for ink in inks]

    names = [f"{chr(65 + column)}{row + 1}" for column in range(table.columns) for row in range(table.rows)]
    whole = [name for name in names if all(reds(name))]
    assert whole == [name for name in names if any(reds(name))]
    return whole


def test_a_board_is_scanned_saved_laid_beside_another_and_packed(window, tmp_path):
    hand = Hand(window).new("falklands")
    hand.drop(scan(tmp_path / "scan.png"), hand.page).fill("Columns", "4").fill("Rows", "3")
    marks = hand.page.corners
    for name in ("D3", "A1", "A3", "D1"):
        hand._click(marks, (CROOKED * marks.lens).map(QPointF(*centre(name))).toPoint())
    hand.press("Lay it under the grid").press("Woods").tap("B1").tab("Boards").fill("Board's number", "7")
    assert red_hexes(hand.scenario.table) == ["B1"]

    hand.press("Save this board").choose("Board to lay", "Board 7").press("Lay it")
    assert check_file(board_path(hand.page.work.system, 7)) == "board 7, of 4 by 3 hexes"
    assert "has a board 7 already" in hand.status
    hand.fill("Board's number", "8").press("Turned upside down").press("Lay it")
    table = hand.scenario.table
    assert red_hexes(table) == ["B1", "G3"]
    assert [table.naming.called(one.hexes) for one in table.features] == ["8B1", "7B1"]
    assert red_hexes(boards.lifted(table, table.boards[1])) == ["B1"]

    hand.key("Ctrl+S")
    write_pack(tmp_path / "sent.umpirepack", read_scenario(hand.page.home))
    assert read_scenario(tmp_path / "sent.umpirepack").with_picture().scenario.table == table
    hand.press("Take board 7 away")
    assert (hand.scenario.table.columns, red_hexes(hand.scenario.table), len(hand.features)) == (4, ["B1"], 1)


def test_boards_with_half_hexes_share_a_column_and_fill_a_square():
    table = HexLayout(columns=5, rows=2, number=1, features=[{"kind": "road", "hexes": "A1-E1"}])
    for number, where in ((2, "East of this map"), (3, "South of board 1"), (4, "East of board 3")):
        (at,) = [site.at for site in boards.sites(table) if site.title == where]
        table = boards.laid(table, SavedBoard(number=number, columns=5, rows=2), at)
    assert (table.columns, table.rows, [one.at for one in table.boards]) == (9, 4, ["A1", "E1", "A3", "E3"])
    assert table.features[0].hexes == "A1-E1"
    with pytest.raises(BadInput, match="Board 5 would lie on top of board 1"):
        boards.laid(table, SavedBoard(number=5, columns=5, rows=2), "C1")


def test_a_saved_board_takes_its_own_terrain_and_no_zone():
    features = [{"kind": "hill", "hexes": "B1-C1", "level": 2}, {"kind": "zone", "hexes": "D1", "side": "british"}]
    table = boards.laid(HexLayout(columns=2, rows=2), SavedBoard(number=2, columns=2, rows=2), "C1")
    (hill,) = boards.lifted(table.but(features=features), table.boards[1]).features
    assert (hill.hexes, hill.level) == ("A1", 2)
