"""Stamps as the items of a Qt scene. Qt keeps each one's pixels, and repaints only where one comes or goes."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from ui.board.drawing.lens import Stamp, rect_of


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
        self._shown: dict[int, tuple[Stamp, _Item]] = {}

    def show(self, stamps: Iterable[Stamp]) -> None:
        """Most stamps are the very ones of last time, so only the rest are compared."""
        wanted = {id(stamp): stamp for stamp in stamps}
        spare: defaultdict[Stamp, list[_Item]] = defaultdict(list)
        for key in self._shown.keys() - wanted.keys():
            stamp, item = self._shown.pop(key)
            spare[stamp].append(item)
        for key, stamp in wanted.items():
            if key not in self._shown:
                self._shown[key] = stamp, spare[stamp].pop() if spare.get(stamp) else self._added(stamp)
        for item in chain.from_iterable(spare.values()):
            self._scene.removeItem(item)

    def _added(self, stamp: Stamp) -> _Item:
        item = _Item(stamp, self._lift)
        self._scene.addItem(item)
        return item
