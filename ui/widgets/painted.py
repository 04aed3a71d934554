"""Widgets that are one painted thing: a chip, a die, a card."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from ui.theme import colour, theme
from ui.widgets.basics import tooltip
from ui.widgets.faces import die_width, face_name, paint_card, paint_die
from ui.widgets.glyphs import chip_width, paint_chip

if TYPE_CHECKING:
    from umpire.engine.dice import Shown
    from umpire.engine.scene import Card, Chip
    from umpire.engine.views.view import Party

Paint = Callable[[QPainter, QRectF], None]
OVERHANG = 8
"""The most pixels that a part paints outside its rectangle."""


def smooth_painter(widget: QWidget) -> QPainter:
    """Use it in a `with`."""
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


class Part(NamedTuple):
    """One thing on a widget, which `paint(painter, rect, *args)` draws. Equal parts look the same."""

    rect: QRectF
    paint: Callable[..., None]
    args: tuple[object, ...]

    @property
    def reach(self) -> QRect:
        return self.rect.toAlignedRect().adjusted(-OVERHANG, -OVERHANG, OVERHANG, OVERHANG)


def changed_region(old: Sequence[Part], new: Sequence[Part]) -> QRegion:
    had, has = ({(part.paint, part.args, part.rect.getRect()): part for part in parts} for parts in (old, new))
    region = QRegion()
    for key in had.keys() ^ has.keys():
        region += (had.get(key) or has[key]).reach
    return region


def paint_parts(painter: QPainter, parts: Sequence[Part], region: QRegion) -> None:
    for part in parts:
        if region.intersects(part.reach):
            part.paint(painter, part.rect, *part.args)


class Painted(QWidget):
    def __init__(self, name: str, width: float, height: float, paint: Paint) -> None:
        super().__init__()
        self._paint = paint
        self.setFixedSize(round(width), round(height))
        self.setAccessibleName(name)
        self.setToolTip(tooltip(name))

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self._paint(painter, QRectF(self.rect()))


class PaintedButton(QAbstractButton):
    """Ringed when it is checked, under the mouse or has the focus."""

    def __init__(self, name: str, width: float, height: float, paint: Paint) -> None:
        super().__init__()
        self._paint = paint
        self.setFixedSize(round(width), round(height))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(name)
        self.setToolTip(tooltip(name))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            rect = QRectF(self.rect())
            self._paint(painter, rect.adjusted(3, 3, -3, -3))
            if self.isChecked() or self.hasFocus() or self.underMouse():
                painter.setPen(QPen(colour(theme().info if self.isChecked() else theme().text), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 9, 9)


def chip_widget(chip: Chip, size: int = 12) -> Painted:
    return Painted(chip.text, chip_width(chip.text, size), size + 8, lambda p, rect: paint_chip(p, rect, chip, size))


def die_widget(die: Shown, size: int, sides: Sequence[Party] = ()) -> Painted:
    return Painted(face_name(die.face), die_width(die, size), size, lambda p, rect: paint_die(p, rect, die, sides))


def card_widget(card: Card, height: int, sides: Sequence[Party] = ()) -> Painted:
    name = f"{card.title or 'A card'}{'' if card.face_up else ', face down'}{', spent' if card.spent else ''}"
    width = height * (0.72 if len(card.title) < 4 else 1.45)
    return Painted(name, width, height, lambda p, rect: paint_card(p, rect, card, sides))
