"""How many clicks, taps, drags and keys a turn takes in the real window, on a laptop's screen.

A turn is a file in `turns/`, whose name is the turn's with `_` for `-`. It has:

- `SCENARIO`, and `LIMIT`, the most inputs that it may take;
- `set_up(umpire)`, which brings the game to the top of the turn, by any means, and is not counted.
  `umpire.tonight()` sets a real table and real dice;
- `play(umpire)`, which uses only the verbs of `Hands`. If it is a phone's taps that count, it returns their number;
- `check(umpire)`, which asserts that the game is as that turn should leave it.
"""

from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QKeySequence, QWindow
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from tests.ui.driving import LEFT, PLAIN, Driver
from ui.tally.buttons import places_of
from ui.tally.forms import counts_of
from ui.tally.painting import small_counts_rect
from ui.window import Window

SCREEN = 1366, 768
TURNS = sorted(path.stem.replace("_", "-") for path in Path(__file__).with_name("turns").glob("[a-z]*.py"))


class Hands(Driver):
    """Each input goes to the window at a point on the screen, so it works only on what a person could see and reach."""

    def tap(self, *ids):
        """Taps each of these pieces' tiles."""
        for id in ids:
            self._click(self.tiles.tiles[id], QPoint(14, 12))
        return self

    def squad(self, name):
        """Taps a squad's name."""
        heading = next(one for one in self.tiles.headings if one.squad.name == name)
        return self._click(heading, heading.rect().center())

    def mark(self, title):
        """Picks a mark."""
        button = next(one for one in self.page.tally.buttons if one.mark.title == title)
        return self._click(button, button.rect().center())

    def on_the_tile(self, id, title):
        """Taps a button at the foot of a piece's tile."""
        tile = self.tiles.tiles[id]
        places = places_of(tile.look.buttons, tile.look.form, QRectF(tile.rect()))
        return self._click(tile, places[[one.title for one in tile.look.buttons].index(title)].center().toPoint())

    def count(self, id, name, value):
        """Taps the heart, bullet or box that makes a piece's count this. The tile may need a tap before that."""
        tile = self.tiles.enlarged or self.tiles.tiles[id]
        if not tile.look.form.pitch:
            self._click(tile, small_counts_rect(tile.look, tile.width()).center().toPoint())
            tile = self.tiles.enlarged
        elif not (self.tiles.enlarged or self.session.selection or self.tiles.taps.counts_at_once(id)):
            self.tap(id)
        count = next(one for one in counts_of(tile.look.token, tile.look.form, tile.width()) if one.track.name == name)
        return self._click(tile, next(one for one in count.cells if one.becomes == value).rect.center().toPoint())

    def press(self, name):
        """Clicks a button by its words. Those of the action panel come before a mark of the same name."""
        own = (one for one in self.page.panel.findChildren(QAbstractButton) if one.isVisible())
        button = next((one for one in own if one.accessibleName() == name), None) or self.named(name, QAbstractButton)
        return self._click(button, QPoint(min(8, button.width() // 2), button.height() // 2))

    def chip(self, row, words):
        """Taps a chip in a row of the sheet."""
        return self.press(f"{row}: {words}")

    def drag(self, id, to, modifiers=PLAIN):
        """Drags a token on the map to a point on the table."""
        canvas = self.page.table.canvas
        window, start = self._reach(canvas.viewport(), canvas.token_point(id))
        end = self._reach(canvas.viewport(), canvas.screen_point(to))[1]
        QTest.mousePress(window, LEFT, modifiers, start)
        for point in ((start + end) / 2, end):
            QTest.mouseMove(window, point)
        QTest.mouseRelease(window, LEFT, modifiers, end)
        return self.settle()

    def key(self, *keys):
        for name in keys:
            combination = QKeySequence(str(name))[0]
            QTest.keyClick(self.window.windowHandle(), combination.key(), combination.keyboardModifiers())
            self.settle()
        return self

    def type(self, text):
        for letter in text:
            QTest.keyClick(self.window.windowHandle(), letter)
            self.settle()
        return self

    def menu(self, button, item):
        raise AssertionError("A turn should need no menu.")

    def pick(self, id, modifiers=PLAIN):
        return self._click(self.tiles.tiles[id], QPoint(14, 12), modifiers)

    def _click(self, widget, point, modifiers=PLAIN):
        window, at = self._reach(widget, point)
        QTest.mouseClick(window, LEFT, modifiers, at)
        return self.settle()

    def _reach(self, widget, point):
        top = widget.window()
        at = widget.mapTo(top, point)
        under = top.childAt(QPointF(at))
        in_sight = widget.visibleRegion().contains(point) and (under is widget or widget.isAncestorOf(under))
        assert in_sight, f"{widget.accessibleName() or widget} is out of sight, or under something else"
        return top.windowHandle(), at


class Counter(QObject):
    """A drag is one press, and so is a key with Ctrl or Shift. A shortcut arrives as that, and not as a press."""

    def __init__(self):
        super().__init__()
        self.inputs = 0

    def eventFilter(self, watched, event):
        pressed = event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress) and isinstance(watched, QWindow)
        held = event.type() == QEvent.Type.KeyPress and event.key() in (Qt.Key.Key_Control, Qt.Key.Key_Shift)
        self.inputs += (pressed and not held) or event.type() == QEvent.Type.Shortcut
        return False


@contextmanager
def counting():
    counter = Counter()
    QApplication.instance().installEventFilter(counter)
    try:
        yield counter
    finally:
        QApplication.instance().removeEventFilter(counter)


def turn(name):
    return import_module(f"tests.benchmarks.turns.{name.replace('-', '_')}")


def inputs_of(name, window):
    played = turn(name)
    window.resize(*SCREEN)
    umpire = Hands(window).open(played.SCENARIO)
    played.set_up(umpire)
    umpire.settle()
    with counting() as counter:
        on_a_phone = played.play(umpire)
    assert window.size().toTuple() == SCREEN, "The window has outgrown the screen."
    played.check(umpire)
    return on_a_phone if isinstance(on_a_phone, int) else counter.inputs


def inputs(folder):
    app, counts = QApplication.instance() or QApplication([]), {}
    for name in TURNS:
        window = Window()
        window.show()
        window.activateWindow()
        QTest.qWaitForWindowActive(window)
        try:
            counts[name] = inputs_of(name, window)
        finally:
            window.close()
            app.processEvents()
    return counts
