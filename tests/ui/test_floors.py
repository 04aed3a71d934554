"""The benchmark's floors do what they are said to do."""

import random
from contextlib import closing

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QApplication

from tests.benchmarks.clicking import bare_view, move_one_item
from tests.benchmarks.stealth import Size, stealth_game


class Painted(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.areas = []
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.areas.append(event.rect().width() * event.rect().height())
        return False


def test_moving_one_item_repaints_only_what_changed_on_the_way_there_and_back(qapp):
    game = stealth_game(Size(4, 4, 6))
    with closing(bare_view(game.state, game.view().scene, QSize(600, 400))) as view:
        for _ in range(3):
            QApplication.processEvents()
        painted = Painted(view.viewport())
        move_one_item(view, random.Random(1))
        assert len(painted.areas) == 2 and max(painted.areas) < 600 * 400 / 20
