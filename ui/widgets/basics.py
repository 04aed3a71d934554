"""Labels, buttons and layouts. Make them here: Qt guesses rich text, and eats an ampersand, unless told not to."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from ui.units import in_units
from ui.widgets.keyboard import with_keys_here


class Grow(NamedTuple):
    """In a layout, it takes its `share` of the room that is left."""

    part: QWidget | QLayout
    share: int = 1


Item = QWidget | QLayout | Grow | int | None
"""In a layout, a number is a gap and None is a stretch."""

_AS_HTML = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": "<br>"})

L = TypeVar("L", bound=QBoxLayout)
W = TypeVar("W", bound=QWidget)


def named(name: str, widget: W) -> W:
    """The name is what a screen reader says."""
    widget.setAccessibleName(name)
    return widget


def worded(text: str) -> str:
    """In the umpire's units, and with the keys of this keyboard."""
    return with_keys_here(in_units(text))


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Roles: display, title, strong, value, heading, muted, good, warn, bad, secret."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    made.setText(worded(text.upper() if role == "heading" else text))
    if wrap:
        made.setMinimumWidth(1)
    return made


def literal(text: str) -> str:
    """Text for a button, a tab or a menu item."""
    return worded(text).replace("&", "&&")


def tooltip(text: str) -> str:
    return f"<p>{worded(text).translate(_AS_HTML)}</p>" if text else ""


def button(text: str, clicked: Callable[[], object] | None = None, role: str = "", tip: str = "") -> QPushButton:
    """Roles: primary, secret, danger, small, link, tab."""
    made = QPushButton(literal(text))
    made.setProperty("role", role)
    made.setAccessibleName(text)
    made.setToolTip(tooltip(tip))
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    if clicked:
        made.clicked.connect(lambda: clicked())
    return made


class TickBox(QCheckBox):
    """Its words wrap, which a QCheckBox's own do not."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.setLayout(row(label(text, wrap=True), margin=(26, 1, 0, 1)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)


def restyle(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def row(*items: Item, gap: int = 8, margin: int | tuple[int, int, int, int] = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: int = 8, margin: int | tuple[int, int, int, int] = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def _filled(layout: L, items: tuple[Item, ...], gap: int, margin: int | tuple[int, int, int, int]) -> L:
    layout.setSpacing(gap)
    layout.setContentsMargins(*((margin,) * 4 if isinstance(margin, int) else margin))
    add(layout, *items)
    return layout


def add(layout: QBoxLayout, *items: Item) -> None:
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, Grow):
            add(layout, item.part)
            layout.setStretch(layout.count() - 1, item.share)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)


def discard(widget: QWidget) -> None:
    """Qt paints the place of a widget again when it is deleted, even a hidden one, so it is first moved off."""
    widget.hide()
    widget.move(-widget.width(), 0)
    widget.deleteLater()


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


@contextmanager
def keeping_focus(owner: QWidget) -> Iterator[None]:
    """While its controls are made afresh, the keys stay with the one of the same name, or else with `owner`."""
    focused = QApplication.focusWidget()
    name = focused.accessibleName() if focused and owner.isAncestorOf(focused) else None
    if name is not None:
        owner.setFocus()  # Or hiding would pass it on, as if Tab had been pressed.
    old = set(owner.findChildren(QWidget)) if name else set()
    yield
    new = (one for one in owner.findChildren(QWidget) if one not in old and one.accessibleName() == name)
    if name and (same := next(new, None)):
        same.setFocus()


def frame(layout: QLayout, role: str = "") -> QFrame:
    """Roles: card, panel, prompt, refusal, notice."""
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def sidebar(layout: QLayout, width: int) -> QFrame:
    made = frame(layout)
    made.setFixedWidth(width)
    return made


def divider(*, upright: bool = False) -> QFrame:
    made = QFrame()
    made.setProperty("role", "rule")
    (made.setFixedWidth if upright else made.setFixedHeight)(1)
    return made


def scrolling(content: QWidget) -> QScrollArea:
    """Scrolls up and down, and keeps the content to its own width."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    return area
