"""The furniture of a form: rows of labelled inputs, folds, and an order for the Tab key."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QGridLayout,
    QLayout,
    QPushButton,
    QScrollArea,
    QWidget,
)

from ui.theme import colour, theme
from ui.widgets.basics import button, label
from ui.widgets.glyphs import paint_text
from ui.widgets.painted import smooth_painter


@dataclass(frozen=True, slots=True)
class Input:
    """A `wide` input goes under its label, not beside it."""

    widget: QWidget
    read: Callable[[], Any]
    wide: bool = False


def remover(name: str, remove: Callable[[], object]) -> QPushButton:
    made = button("×", remove, "link", f"Remove {name}")
    made.setAccessibleName(f"Remove {name}")
    made.setFixedSize(26, 30)
    made.setStyleSheet("QPushButton { font-size: 19px }")
    return made


class Rows(QGridLayout):
    """Labels on the left and inputs on the right, with a hint under any that has one."""

    def __init__(self) -> None:
        super().__init__()
        self.setContentsMargins(0, 0, 0, 0)
        self.setHorizontalSpacing(10)
        self.setVerticalSpacing(4)
        self.setColumnStretch(0, 2)
        self.setColumnStretch(1, 3)
        self.setColumnMinimumWidth(0, 84)
        self._lines: list[tuple[str, int, int, list[QWidget]]] = []
        self._sought = ""
        self._fold: Fold | None = None
        self._folded_from = 0

    def put(self, title: str, widget: QWidget, hint: str = "", *, wide: bool = False) -> None:
        line = self.rowCount()
        name = label(title, "heading" if wide else "", wrap=True)
        name.setContentsMargins(0, 8 if wide else 6, 0, 0)
        name.setAlignment(Qt.AlignmentFlag.AlignTop)
        if not title:
            name.setFixedHeight(4)
        notes = [label(hint, "muted", wrap=True)] if hint else []
        self.addWidget(name, line, 0, 1, 1 + wide)
        for note in notes:
            note.setContentsMargins(0, 0, 0, 0 if wide else 6)
            self.addWidget(note, line + 1, 0, 1, 2)
        self.addWidget(widget, *((line + 2, 0, 1, 2) if wide else (line, 1, 1, 1)))
        self.setRowMinimumHeight(line, height := 0 if wide else 30)
        words = f"{title or widget.accessibleName()} {hint}".casefold()
        self._lines.append((words, line, height, [name, *notes, widget]))

    def fold(self, title: str) -> None:
        """The rows that are put from now on lie under this heading. It shuts them away at the next `narrow`."""
        self._fold, self._folded_from = Fold(title), self.rowCount()
        self._fold.toggled.connect(lambda: self.narrow(self._sought))
        self.addWidget(self._fold, self._folded_from, 0, 1, 2)

    def narrow(self, text: str) -> None:
        """Shows only the rows whose label or hint has this text, folded away or not."""
        self._sought = sought = text.strip().casefold()
        for words, line, height, widgets in self._lines:
            shut = self._fold is not None and not self._fold.isChecked() and line > self._folded_from
            wanted = sought in words if sought else not shut
            self.setRowMinimumHeight(line, height * wanted)
            for widget in widgets:
                widget.setVisible(wanted)


class Fold(QAbstractButton):
    """The heading of something that opens. It is checked while that is open."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setFixedHeight(28)
        self.setMinimumWidth(60)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.rename(text)

    def rename(self, text: str) -> None:
        self.setAccessibleName(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ink = theme().info if self.hasFocus() else theme().text
        with smooth_painter(self) as painter:
            paint_text(painter, QRectF(self.rect()).adjusted(20, 0, 0, 0), self.accessibleName(), 14, 600, ink)
            self._arrow(painter, ink)

    def _arrow(self, painter: QPainter, ink: str) -> None:
        painter.translate(7, self.height() / 2)
        painter.rotate(90 * self.isChecked())
        painter.setPen(QPen(colour(ink), 1.6, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawLine(-2, -4, 2, 0)
        painter.drawLine(2, 0, -2, 4)


def bring_into_sight(widget: QWidget) -> None:
    """Scrolls to it, once its layout has made room for it."""
    area = widget.parentWidget()
    while area is not None and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    if area is not None:
        QTimer.singleShot(20, widget, partial(area.ensureWidgetVisible, widget, 0, 70))


def tab_stops(widget: QWidget, *, scrolled: bool = False) -> Iterator[QWidget]:
    """What takes the focus in a widget, in the order of its layouts. With `scrolled`, inside its scroll areas too."""
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield widget
    elif layout := widget.layout():
        yield from _stops_in(layout, scrolled)
    elif scrolled and isinstance(widget, QScrollArea) and (content := widget.widget()):
        yield from tab_stops(content, scrolled=True)


def _stops_in(layout: QLayout, scrolled: bool) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        if widget := item.widget():
            yield from tab_stops(widget, scrolled=scrolled)
        elif inner := item.layout():
            yield from _stops_in(inner, scrolled)


def tidy_focus(form: QWidget) -> None:
    """Tab follows the page even after rows are added, and the wheel scrolls past inputs without changing them."""
    stops = list(tab_stops(form))
    for before, after in pairwise(stops):
        QWidget.setTabOrder(before, after)
    guard = form.findChild(_WheelGuard) or _WheelGuard(form)
    for stop in stops:
        if isinstance(stop, QAbstractSpinBox | QComboBox):
            stop.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            stop.installEventFilter(guard)


class _WheelGuard(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return False
