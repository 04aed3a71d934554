"""The window paints only what has changed, and must leave nothing stale."""

import numpy as np
from PySide6.QtGui import QImage, QPixmapCache

from tests.benchmarks.stealth import Size, stealth_game
from tests.ui.driving import Driver
from ui.console.action.checklist import TaskRow
from ui.console.action.piece_card import PieceCard
from ui.tally.squads import squads_of
from ui.theme import party_of
from ui.window import Window
from umpire.engine.rules import Command
from umpire.host.host import Host


def along_the_lane(piece):
    return piece.at[0] + (4 if piece.at[0] < 14 else -4), piece.at[1]


def pixels(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint8).astype(np.int16)


def assert_fresh(driver):
    window = driver.settle().window
    on_screen = pixels(window.screen().grabWindow(window.winId()))
    QPixmapCache.clear()
    assert np.abs(on_screen - pixels(window.grab())).max() <= 8  # A gradient may round another way.
    squads = squads_of(driver.view, driver.view.scene.tokens)
    assert [heading.squad for heading in driver.page.roster.headings] == squads
    for id, tile in driver.page.roster.tiles.items():
        assert (tile.look.token, tile.look.light == "selected") == (
            driver.session.token(id),
            id in driver.session.selection,
        )
    if (card := window.findChild(PieceCard)).isVisible():
        token, new = driver.session.token(driver.session.selection[0]), PieceCard()
        new.setParent(card.parentWidget())
        new.resize(card.size())
        new.show_token(token, party_of(driver.view.sides, token.side))
        assert new.grab().toImage() == card.grab().toImage()
        new.deleteLater()
    rows = window.findChildren(TaskRow)
    to_do = [one.text for one in driver.session.tasks if not one.earlier]
    assert [one.words.text for one in sorted(rows, key=TaskRow.y) if one.isVisible()] == to_do
    assert not any(one.words.text for one in rows if one.isHidden())


def test_after_each_change_the_screen_is_as_if_all_had_been_painted_again(qtbot):
    window = Window(Host(stealth_game(Size(4, 4, 9))))
    qtbot.addWidget(window)
    window.resize(1366, 900)
    window.show()
    driver = Driver(window).settle()
    session = driver.session
    for change in (
        lambda: driver.drag("commando-0", along_the_lane(driver["commando-0"])),
        lambda: driver.drag("commando-3", along_the_lane(driver["commando-3"])),
        session.undo,
        lambda: session.select(["guard-1"]),
        lambda: session.act(Command("sync", "guard-1", {"facing": 10})),
        lambda: session.act(Command("adjust", "guard-1", {"prone": True, "name": "Otto"})),
        lambda: session.act(Command("adjust", "guard-1", {"squad": "Sentries"})),
        lambda: session.act(Command("free-roll", args={"dice": 2})),
        lambda: session.act(Command("free-roll", args={"dice": 2})),
        lambda: session.show_as("axis"),
        lambda: session.show_as("umpire"),
        lambda: driver.page.table.canvas.zoom(2),
        lambda: driver.page.table.canvas.zoom(1.2),
        session.undo,
    ):
        was = window.grab().toImage()
        change()
        assert_fresh(driver)
        assert window.grab().toImage() != was and not (window.toast.message.text() or session.refusal)
