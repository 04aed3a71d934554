"""Stamps as the items of a Qt scene. Qt keeps each one's pixels, and repaints only where one comes or goes."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from ui.table.lens import Stamp, rect_of


class _Item(QGraphicsRectItem):
    def __init__(self, stamp: Stamp, lift: float) -> None:
        super().__init__(rect_of(stamp.box))
        self._stamp = stamp
        self.setPen(Qt.PenStyle.NoPen)
        self.setZValue(stamp.depth + lift)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        self._stamp.press(painter)


class Layer:
    """`lift` puts its stamps just over those of the same depth in other layers."""

    def __init__(self, scene: QGraphicsScene, lift: float) -> None:
        self._scene = scene
        self._lift = lift
        self._items: dict[Stamp, _Item] = {}

    def show(self, stamps: Iterable[Stamp]) -> None:
        old, self._items = self._items, {}
        for stamp in dict.fromkeys(stamps):
            item = old.pop(stamp, None)
            if item is None:
                item = _Item(stamp, self._lift)
                self._scene.addItem(item)
            self._items[stamp] = item
        for item in old.values():
            self._scene.removeItem(item)
