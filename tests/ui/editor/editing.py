"""Works the scenario editor with the mouse and keys."""

import PySide6
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QTabBar

from tests.ui.driving import LEFT, PLAIN, Driver
from ui.editor import opening
from umpire.boards.hexes.grid import centre


class Hand(Driver):
    """A place is a point in inches, or the name of a hex."""

    def __init__(self, window):
        super().__init__(window)
        window.resize(1366, 768)

    @property
    def scenario(self):
        self.page.flush()
        return self.page.work.scenario

    @property
    def features(self):
        return self.scenario.table.features

    @property
    def status(self):
        self.page.flush()
        return self.page.status.text()

    @property
    def told(self):
        return self.window.toast.message.text()

    def new(self, game):
        opening.create(self.window, game)
        return self.settle()

    def tab(self, title):
        for bar in self.page.findChildren(QTabBar):
            for index in range(bar.count()):
                if bar.tabText(index) == title:
                    return self._click(bar, bar.tabRect(index).center())
        raise AssertionError(f"no tab {title}")

    def tap(self, *places):
        for place in places:
            self._click(self.page.canvas.viewport(), self._point(place))
        return self

    def double_tap(self, place):
        self.tap(place)
        QTest.mouseDClick(self.page.canvas.viewport(), LEFT, PLAIN, self._point(place))
        return self.settle()

    def stroke(self, *places):
        table, points = self.page.canvas.viewport(), [self._point(place) for place in places]
        QTest.mousePress(table, LEFT, PLAIN, points[0])
        for point in points[1:]:
            QTest.mouseMove(table, point)
        QTest.mouseRelease(table, LEFT, PLAIN, points[-1])
        return self.settle()

    def handle(self, grip, number=0):
        return next(one.at for one in self.page.canvas.tool.handles() if (one.grip, one.number) == (grip, number))

    def recruit(self, name):
        catalogue = self.named("Catalogue")
        (item,) = catalogue.findItems(name, Qt.MatchFlag.MatchExactly)
        catalogue.scrollToItem(item)
        return self._click(catalogue.viewport(), catalogue.visualItemRect(item).center())

    def fill(self, name, text):
        self.named(name).setFocus()
        return self.key("Ctrl+A").type(text).key("Tab")

    def choose(self, name, text):
        box = self.named(name, QComboBox)
        index = box.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert index >= 0, [box.itemText(index) for index in range(box.count())]
        box.setCurrentIndex(index)
        return self.settle()

    def drop(self, path, on):
        data, action = QMimeData(), Qt.DropAction.CopyAction
        data.setUrls([QUrl.fromLocalFile(str(path))])
        at = QPoint(9, 9) if PySide6.__version_info__ < (6, 12) else QPointF(9, 9)
        entering = QDragEnterEvent(at, action, data, LEFT, PLAIN)
        QApplication.sendEvent(on, entering)
        assert entering.isAccepted()
        QApplication.sendEvent(on, QDropEvent(QPointF(9, 9), action, data, LEFT, PLAIN))
        return self.settle()

    def _point(self, place):
        return self.page.canvas.screen_point(centre(place) if isinstance(place, str) else place)
