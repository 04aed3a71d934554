"""The body of a sheet: its findings, numbers and modifiers, its grid and its odds."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from ui.console.action.findings import Findings, is_plain_flag, is_typed
from ui.console.action.grid import GridLine, grid_lines, unchecked_note
from ui.console.action.odds import odds_of
from ui.units import in_units
from ui.widgets.basics import Grow, Item, add, button, clear, column, frame, keeping_focus, label, row, tooltip
from ui.widgets.chips import FoldedChips, ToggleChip
from ui.widgets.glyphs import text_width
from ui.widgets.layouts import Flow, height_of
from ui.widgets.painted import chip_widget
from umpire.engine.scene import Chip
from umpire.engine.views.view import Party, Row, View, Workings
from umpire.engine.words import titled

ROOMY, SWITCHES, NO_ODDS, FOLDED = range(4)
"""How far a sheet has been squeezed. Each step includes those before it."""
LONG = 8
"""A sheet of more rows is not painted until it has closed up, or it would be seen to move under the pointer."""
MODIFIER = re.compile(r"[+−-]\d+")


class WorkingsPane(QWidget):
    """With `by_hand` a number to be typed has its box at once. Otherwise it has a link that opens one."""

    form_wanted = Signal(Row)
    """A document that was filled in is to be changed."""

    def __init__(self) -> None:
        super().__init__()
        self.findings = Findings(self)
        self.keys: dict[str, str] = {}
        """What a row says of the keys that change it, by the row's key."""
        self.lit: GridLine | None = None
        self._workings, self._by_hand, self._measured = Workings(), False, False
        self._current: str | None = None
        self._sides: Sequence[Party] = ()
        self._room, self._squeezed = 0, ROOMY
        self._steady = False
        """A machine's sheet has one shape however many weapons it has, with what only some attacks ask about last."""
        self._opened: set[str] = set()
        self._body = column(gap=3)
        self.setLayout(self._body)
        self._settling = QTimer(self, singleShot=True, interval=0)
        self._settling.timeout.connect(self._squeeze)

    def show_workings(self, workings: Workings, view: View, room: int, *, by_hand: bool, current: str | None) -> None:
        """`current` is the subject of the row to light. A sheet that has closed up stays so from roll to roll."""
        same_sheet = bool(workings.title) and workings.title == self._workings.title
        self._workings, self._sides, self._by_hand, self._current = workings, view.sides, by_hand, current
        self._measured, self.findings.positions = view.measuring == "map", view.measuring != "none"
        self.findings.cells = view.scene.board.cells if view.scene.board else ()
        self._opened.clear()
        self._steady = view.scene.record_sheets and bool(workings.grid)
        self._room, self._squeezed = room, self._squeezed if same_sheet else self._roomiest
        self.setUpdatesEnabled(same_sheet or len(workings.rows) <= LONG)
        self._build()
        self._settling.start()

    def show_other(self, workings: Workings) -> None:
        """The same sheet, as another answer would leave it."""
        self._workings = workings
        self._build()

    def fit(self, room: int) -> bool:
        """Lays it out again for another width, unless that would lose what is being typed."""
        if again := room != self._room and not self.findings.edits():
            self._room, self._squeezed = room, self._roomiest
            self._build()
            self._settling.start()
        return again

    @property
    def _roomiest(self) -> int:
        return SWITCHES if self._steady else ROOMY

    def _squeeze(self) -> None:
        """Takes less and less height until all of it is in sight, unless that would lose what is being typed."""
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        while self._squeezed < FOLDED and self._is_cut_off() and not self.findings.edits():
            self._squeezed += 1
            with keeping_focus(self):
                self._build()
            for part in self.findChildren(QWidget):  # New ones take no room until Qt gets round to showing them.
                QApplication.sendPostedEvents(part, QEvent.Type.MetaCall)
        self.setUpdatesEnabled(True)

    def _is_cut_off(self) -> bool:
        window = (sheet := self.parentWidget()) and sheet.parentWidget()
        return bool(window and self.isVisible() and height_of(self._body, self.width()) > window.height())

    def focus_on_a_reading(self) -> bool:
        """Puts the cursor in the first number that is to be typed: that is what a tape gives."""
        new = self._workings.new
        wanted = (one for one in self._workings.rows if is_typed(one) and (not new or one.key in new))
        return any(self.findings.focus_on(one.key) for one in wanted)

    def _build(self) -> None:
        """What has newly come up stands first, in a frame, unless a machine's sheet is to keep its shape."""
        workings = self._workings
        clear(self._body)
        self.findings.forget()
        framed = () if workings.odds or self._steady else workings.new
        new = [one for one in workings.rows if one.key and one.key in framed]
        if new:
            add(self._body, frame(column(*self._lines(new, self._room - 22), gap=3, margin=10), "notice"), 6)
        rest = [one for one in workings.rows if one not in new]
        small = {one.key: chip for one in rest if (chip := self._as_one_chip(one))}
        whole = [one for one in rest if one.key not in small]
        last = [one for one in whole if self._steady and not (one.field and one.field.kind == "pick")]
        add(self._body, *self._lines([one for one in whole if one not in last], self._room))
        add(self._body, *[Flow(*small.values(), gap=3)] * bool(small), *self._lines(last, self._room))
        grid, tight = workings.grid, self._squeezed > ROOMY
        lines = grid_lines(grid, self._current, self.findings, self._sides, self._room, tight=tight) if grid else []
        self.lit = next((line for line in lines if line.lit), None)
        add(self._body, column(*lines, *unchecked_note(grid), gap=0))
        for chances in workings.odds if self._squeezed < NO_ODDS else ():
            add(self._body, 5, odds_of(chances))

    def _as_one_chip(self, one: Row) -> QWidget | None:
        if not (one.key and one.field) or self._squeezed < SWITCHES:
            return None
        if is_plain_flag(one):
            return self.findings.switch(one, "Sheet")
        parts = self.findings.chips(one, one.name) if self._squeezed == FOLDED else []
        chips = [part for part in parts if isinstance(part, ToggleChip)]
        return FoldedChips(one.name, chips) if chips else None

    def _lines(self, rows: Sequence[Row], room: int) -> Iterator[Item]:
        named = [one for one in rows if (one.value or one.key) and not _is_modifier(one)]
        widths = (text_width(in_units(one.name), 14) + 4 for one in named)
        names = round(max((width for width in widths if width < room * 0.3), default=0))
        for modifiers, run in groupby(rows, _is_modifier):
            if modifiers:
                yield Flow(*map(_modifier, run), gap=3)
            else:
                yield from (self._line(one, names, room) for one in run)

    def _line(self, one: Row, names: int, room: int) -> QLayout:
        if not one.value and not one.key:
            return column(6, label(one.name, "heading", wrap=True), gap=0)
        name = label(one.name, wrap=True)
        name.setToolTip(tooltip(titled(one.rule)))
        parts = self._parts(one)
        note = one.note or "overruled" * (one.overruled and self._measured)
        if one.unchecked:
            parts.append(unchecked := label(f" {one.unchecked}", "warn"))
            unchecked.setFixedHeight(26)
        if one.key in self.keys:
            parts.append(keys := label(f" {self.keys[one.key]}", "muted"))
            keys.setFixedHeight(26)
        needed = (
            sum(part.sizeHint().width() + 3 for part in parts) if one.key else text_width(in_units(one.value), 14, 700)
        )
        noted = label(note, "muted", wrap=True)
        if text_width(in_units(one.name), 14) > names or (one.key and needed > 2 * (room - names)):
            return column(
                name, Flow(*parts, gap=3) if one.key else parts[0], *[noted] * bool(note), gap=3, margin=(0, 2, 0, 2)
            )
        name.setFixedWidth(names)
        name.setMinimumHeight(26 if one.key else 20)
        line = row(gap=8)
        line.addWidget(name, 0, Qt.AlignmentFlag.AlignTop)
        if note and names + needed + text_width(in_units(note), 13) + 24 < room:
            parts[0].setMinimumWidth(0 if one.key else round(needed) + 2)
            add(line, row(*parts, gap=3), Grow(noted))
        else:
            add(line, Grow(column(Flow(*parts, gap=3) if one.key else parts[0], *[noted] * bool(note), gap=1)))
        return line

    def _parts(self, one: Row) -> list[QWidget]:
        value = label(one.value, "value", wrap=not one.key)
        if not one.key or not one.field:
            return [value]
        if one.field.kind == "document":
            return [button("Change it in the form…", partial(self.form_wanted.emit, one))]
        if chips := self.findings.chips(one, one.name):
            return chips
        if self._by_hand or one.field.kind == "pick":
            return [self.findings.editor(one, one.name)]
        opened = one.key in self._opened
        link = (
            button("set", self.findings.edited.emit, "link")
            if opened
            else button("change", partial(self._open, one), "link")
        )
        link.setAccessibleName(f"{'Set' if opened else 'Change'} {one.name}")
        for part in (value, link):
            part.setFixedHeight(26)
        return [self.findings.editor(one, one.name) if opened else value, link]

    def _open(self, one: Row) -> None:
        self._opened.add(one.key)
        self._build()
        self.findings.focus_on(one.key)


def _is_modifier(one: Row) -> bool:
    return not one.key and MODIFIER.fullmatch(one.value) is not None


def _modifier(one: Row) -> QWidget:
    made = chip_widget(Chip(f"{one.name} {one.value}"))
    made.setToolTip(tooltip(one.note or titled(one.rule)))
    return made
