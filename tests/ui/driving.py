"""Works the real window with the mouse and keys, as an umpire would. It needs only a QApplication."""

import random

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QPushButton, QWidget

from ui.console.action.checklist import TaskRow
from umpire.host.tonight import at_table, with_dice

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


def as_read(label):
    rich = label.textFormat() == Qt.TextFormat.RichText
    return QTextDocumentFragment.fromHtml(label.text()).toPlainText() if rich else label.text()


class Driver:
    """`clicks` counts clicks and drags, for the limits on effort."""

    def __init__(self, window):
        self.window = window
        self.clicks = 0

    def open(self, target, seed=0):
        """It passes over Tonight, so a new game is on the map with the console's dice until `tonight` is called."""
        self.window.open(target, tonight=False)
        assert self.window.session, self.window.toast.message.text()
        self.game.answers.rng = random.Random(seed)
        return self.settle()

    def tonight(self, measuring=None, **preferences):
        """Tonight, already set: as "A real table" leaves it, or else this measuring. Then any other preferences."""
        host, system = self.session.host, self.game.system
        if measuring:
            chosen = host.tonight.but(measuring=measuring)
        else:
            chosen = with_dice(at_table(host.tonight, system, real=True), system, real=True)
        self.session.play(host.set_tonight, chosen)
        self.session.prefer(**preferences)
        return self.settle()

    @property
    def page(self):
        return self.window.page

    @property
    def session(self):
        return self.window.session

    @property
    def game(self):
        """The game itself, which a test may rig."""
        return self.session.host._game

    @property
    def view(self):
        return self.session.view

    @property
    def prompt(self):
        return self.view.prompt

    def __getitem__(self, id):
        return self.game.state[id]

    def settle(self):
        for _ in range(2):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return self

    def named(self, name, kind=QWidget):
        """The visible widget with this accessible name, or else the first whose name starts with it."""
        shown = [one for one in self.window.findChildren(kind) if one.isVisible() and one.accessibleName()]
        exact = [one for one in shown if one.accessibleName() == name]
        found = exact or [one for one in shown if one.accessibleName().startswith(name)]
        assert found, f"no {name!r} among {[one.accessibleName() for one in shown]}"
        return found[0]

    def buttons(self):
        return [one.accessibleName() for one in self.window.findChildren(QAbstractButton) if one.isVisible()]

    def text(self):
        """Every label in sight, and the lines of the checklist."""
        labels = [as_read(one) for one in self.window.findChildren(QLabel) if one.isVisible()]
        lines = [one.words.text for one in self.window.findChildren(TaskRow) if one.isVisible()]
        return "\n".join((*labels, *lines))

    def press(self, name):
        """Clicks a button by its accessible name."""
        button = self.named(name, QAbstractButton)
        return self._click(button, QPoint(min(8, button.width() // 2), button.height() // 2))

    def next(self):
        """Clicks the big button."""
        return self._click(self.page.top.primary, QPoint(8, 8))

    def menu(self, button, item):
        """Picks an item, by the start of its text, from one of the top bar's menus."""
        menu = self.named(
            button if any(one.startswith(button) for one in self.buttons()) else "Menu", QPushButton
        ).menu()
        menu.aboutToShow.emit()
        next(action for action in menu.entries() if action.text().startswith(item)).trigger()
        self.clicks += 2
        return self.settle()

    def click(self, id, modifiers=PLAIN):
        """Clicks a token on the table."""
        canvas = self.page.table.canvas
        return self._click(canvas.viewport(), canvas.token_point(id), modifiers)

    def click_at(self, point):
        canvas = self.page.table.canvas
        return self._click(canvas.viewport(), canvas.screen_point(point))

    @property
    def tiles(self):
        """The tally board's, or else the roster's."""
        return self.page.tally.tiles if self.page.tally.isVisible() else self.page.roster

    def pick(self, id, modifiers=PLAIN):
        """Taps a piece's tile, on its badge."""
        self.tiles.ensureWidgetVisible(tile := self.tiles.tiles[id])
        return self._click(tile, QPoint(14, 12), modifiers)

    def drag(self, id, to, modifiers=PLAIN):
        canvas = self.page.table.canvas
        start, end = canvas.token_point(id), canvas.screen_point(to)
        QTest.mousePress(canvas.viewport(), LEFT, modifiers, start)
        for point in ((start + end) / 2, end):
            QTest.mouseMove(canvas.viewport(), point)
        QTest.mouseRelease(canvas.viewport(), LEFT, modifiers, end)
        self.clicks += 1
        return self.settle()

    def key(self, *keys):
        """Presses keys such as `5`, `Return`, `Space` or `Ctrl+Z`."""
        for name in keys:
            combination = QKeySequence(str(name))[0]
            QTest.keyClick(self._focused(), combination.key(), combination.keyboardModifiers())
            self.settle()
        return self

    def type(self, text):
        QTest.keyClicks(self._focused(), text)
        return self.settle()

    def follow(self, link, index=-1):
        """Clicks Why? or Amend beside a line of the log."""
        if hasattr(self.page, "log") and self.page.log.shut:
            self.press("Log")
        lines = self.page.log.lines if hasattr(self.page, "log") else self.named("Log")
        index %= len(lines.entries)
        lines.scrollTo(row := lines.log.index(index), lines.ScrollHint.PositionAtTop)
        spot = lines.rows.links(lines.entries[index], lines.visualRect(row))[link]
        return self._click(lines.viewport(), spot.center().toPoint())

    def photograph(self, path):
        self.settle().window.grab().save(str(path))

    def _focused(self):
        top = QApplication.activePopupWidget() or self.window
        return top.focusWidget() or top

    def _click(self, widget, point, modifiers=PLAIN):
        QTest.mouseClick(widget, LEFT, modifiers, point)
        self.clicks += 1
        return self.settle()
