"""Big and small things to tap: a chip that is on or off, and a button that shows its key."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QMenu, QSizePolicy

from ui.theme import colour, font, theme
from ui.units import in_units
from ui.widgets.basics import tooltip
from ui.widgets.faces import face_name
from ui.widgets.glyphs import CENTRE, RIGHT, fill_round, paint_text, text_width
from ui.widgets.painted import smooth_painter
from umpire.engine import fields

KEY_NAMES = {" ": "Space", "\r": "Enter", "\x1b": "Esc", "\b": "⌫"}
MOST_NUMBERS = 7


class Tap(QAbstractButton):
    """Its painter is `draw`."""

    def __init__(self, name: str, run: Callable[[], object] | None, tip: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setToolTip(tooltip(tip))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        if run:
            self.clicked.connect(lambda: run())

    @abstractmethod
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        """Draws its face."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.draw(painter, QRectF(self.rect()))

    def draw_ground(self, painter: QPainter, rect: QRectF, radius: float, edge: str = "") -> None:
        fill = theme().hover if self.underMouse() else theme().card
        fill_round(painter, rect, fill, radius, edge=theme().text if self.hasFocus() else edge or theme().line)


class ToggleChip(Tap):
    """One that is `against` the rules can still be tapped."""

    def __init__(
        self,
        text: str,
        name: str,
        run: Callable[[], object] | None = None,
        *,
        on: bool,
        tip: str = "",
        against: bool = False,
    ) -> None:
        super().__init__(name, run, tip)
        self.words, self._against = in_units(text), against
        self.setCheckable(True)
        self.setChecked(on)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(max(30, round(text_width(self.words, 13, 600)) + 16), 26)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, on = theme(), self.isChecked()
        accent = colours.warn if self._against else colours.info
        self.draw_ground(painter, rect, 6, accent if on else "")
        if on:
            fill_round(painter, rect, accent, 6, 85)
        painter.setOpacity(0.55 if self._against and not on else 1)
        ink = colours.text if on else colours.muted
        paint_text(painter, rect.adjusted(4, 0, -4, 0), self.words, 13, 600 if on else 400, ink, CENTRE)


class FoldedChips(ToggleChip):
    """A row of chips as one, which names those that are on and drops down the rest."""

    def __init__(self, name: str, chips: Sequence[ToggleChip]) -> None:
        on = [one.words for one in chips if one.isChecked()]
        chosen = ", ".join(on) if len(on) < 3 else f"{len(on)} of {len(chips)}"
        super().__init__(f"{name}: {chosen or 'none'}  ▾", name, on=False)
        self.setCheckable(False)
        self.menu = QMenu(self)
        for chip in chips:
            chip.setParent(self.menu)
            chip.hide()
            item = self.menu.addAction(chip.words.replace("&", "&&"), chip.click)
            item.setCheckable(True)
            item.setChecked(chip.isChecked())
        self.clicked.connect(lambda: self.menu.popup(self.mapToGlobal(self.rect().bottomLeft())))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.draw_ground(painter, rect, 6)
        paint_text(painter, rect.adjusted(4, 0, -4, 0), self.words, 13, 600, theme().text, CENTRE)


class OptionCard(Tap):
    """One of a few large answers, with a line on what it means."""

    def __init__(self, title: str, detail: str, run: Callable[[], object], *, on: bool = False) -> None:
        super().__init__(title, run)
        self.setAccessibleDescription(detail)
        self.setCheckable(True)
        self.setChecked(on)
        self.setFixedHeight(64)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, on = theme(), self.isChecked()
        self.draw_ground(painter, rect, 9, colours.info if on else "")
        if on:
            fill_round(painter, rect, colours.info, 9, 60)
        paint_text(painter, QRectF(16, 9, rect.width() - 32, 26), self.accessibleName(), 17, 700, colours.text)
        ink, below = colours.text if on else colours.muted, rect.adjusted(16, 37, -16, -4)
        paint_wrapped(painter, below, self.accessibleDescription(), 13, ink, Qt.AlignmentFlag.AlignLeft)


class KeyButton(Tap):
    """The key stands beside the title or, where there is no room, under it."""

    def __init__(
        self,
        title: str,
        key: str,
        run: Callable[[], object],
        *,
        primary: bool = False,
        large: bool = False,
        tip: str = "",
        note: str = "",
    ) -> None:
        super().__init__(title, run, tip)
        self._note = note
        self.key, self._title, self._primary, self._size = key, in_units(title), primary, 17 if large else 14
        self.setFixedHeight(54 if large else 42)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, key, size = theme(), KEY_NAMES.get(self.key, self.key), self._size
        key = " · ".join(filter(None, (key, self._note)))
        self.draw_ground(painter, rect, 7)
        if self._primary:
            fill_round(
                painter, rect, colours.info, 7, edge=colours.text if self.hasFocus() or self.underMouse() else ""
            )
        ink, faint = (colours.on_accent,) * 2 if self._primary else (colours.text, colours.muted)
        spare = rect.width() - text_width(self._title, size, 600) - text_width(key, 12) - 8 * bool(key)
        if spare > 70 and size < 17:
            line = rect.adjusted(spare / 2, 0, -spare / 2, 0)
            paint_text(painter, line.adjusted(0, 0, 4, 0), self._title, size, 600, ink)
            paint_text(painter, line, key, 12, ink=faint, align=RIGHT)
            return
        while size > 11 and text_width(self._title, size, 600) > rect.width() - 8:
            size -= 1
        paint_text(painter, rect.adjusted(3, 3, -3, -15 if key else -3), self._title, size, 600, ink, CENTRE)
        paint_text(painter, rect.adjusted(0, rect.height() - 20, 0, -4), key, 11, ink=faint, align=CENTRE)


def paint_wrapped(painter: QPainter, rect: QRectF, text: str, size: int, ink: str, align: Qt.AlignmentFlag) -> None:
    painter.setFont(font(size))
    painter.setPen(colour(ink))
    painter.drawText(rect, align.value | Qt.TextFlag.TextWordWrap.value, in_units(text))


def chips_for(field: fields.Field, value: Any, name: str, give: Callable[[Any], object]) -> list[ToggleChip]:
    """A chip for each thing that the field can be, and none if they cannot be listed. A tap gives the whole value."""

    def chip(text: str, becomes: Any, on: bool, option: fields.Option | None = None) -> ToggleChip:
        why_not, detail = (option.why_not, option.detail) if option else ("", "")
        return ToggleChip(
            text, f"{name}: {text}", partial(give, becomes), on=on, tip=why_not or detail, against=bool(why_not)
        )

    match field:
        case fields.Flag():
            return [chip(field.yes, True, bool(value)), chip(field.no, False, not value)]
        case fields.Pick():
            return [chip(one.label, one.value, one.value == value, one) for one in field.options]
        case fields.PickMany():
            return [
                chip(one.label, _toggled(value, one.value, field.most), one.value in value, one)
                for one in field.options
            ]
        case fields.Confirm():
            offered = (one for one in field.accepted if one in field.every_result or value == {"result": one.value})
            results = [(one.label, {"result": one.value}) for one in offered]
            return [chip(text, one, one == value) for text, one in (*results, ("By the dice", True))]
        case fields.Dice() if isinstance(value, dict):
            counts = {
                f"{one}{' failed' * (field.by_failures and not one)}": field.as_counted(one)
                for one in range(len(field.dice) + 1)
            }
            return [chip(text, {"count": one}, one == value["count"]) for text, one in counts.items()]
        case fields.Dice() if len(field.dice) == 1 and len(faces := field.dice[0].faces) < MOST_NUMBERS:
            return [chip(face_name(face), [at], [at] == list(value)) for at, face in enumerate(faces, 1)]
        case fields.Number() if field.bands:
            within = next((most for _, most in field.bands if value <= most), None)
            return [
                chip(text, value if most == within else min(most, field.most), most == within)
                for text, most in field.bands
            ]
        case fields.Number() if is_few(field):
            return [chip(str(one), one, one == value) for one in range(int(field.least), int(field.most) + 1)]
        case _:
            return []


def is_few(field: fields.Number) -> bool:
    """Whether each of its values has a chip."""
    return field.whole and field.most - field.least < MOST_NUMBERS and not field.bands


def _toggled(picked: Sequence[str], value: str, most: int) -> list[str]:
    """When no more may be picked, the earliest makes way."""
    return [one for one in picked if one != value] if value in picked else [*picked, value][-most:]
