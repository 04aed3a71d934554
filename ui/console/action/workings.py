"""An open action's card: each finding and target number, and the odds."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractSpinBox, QLayout, QWidget

from ui.widgets.basics import add, button, clear, column, divider, label, row, tooltip
from ui.widgets.editors import Editor
from ui.widgets.glyphs import text_width
from ui.widgets.sheets import BarChart
from umpire.engine.views.view import Chances, Row, Workings
from umpire.engine.words import listed, titled

ROOM = 312


class WorkingsPane(QWidget):
    """With `editing` every finding is an input, for a tape measure. Otherwise each has a link that makes it one."""

    edited = Signal()
    """The umpire has settled a new value, which `edits` now holds."""
    form_wanted = Signal(Row)
    """A document that was filled in is to be changed."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Workings, bool] = Workings(), False
        self._opened: set[str] = set()
        self._editors: dict[str, tuple[Editor, Any]] = {}
        self._flipped: dict[str, Any] = {}
        self._rows = column(gap=0)
        self._odds = column(gap=6)
        self._charts: list[BarChart] = []
        self.setLayout(column(self._rows, self._odds, None, gap=4, margin=(0, 0, 4, 0)))

    def show_workings(self, workings: Workings, *, editing: bool) -> None:
        self._opened.clear()
        self._shown = workings, editing
        self._build_rows()
        self._build_odds(workings.odds)

    def edits(self) -> dict[str, Any]:
        """What has been changed, by key."""
        values = {key: (editor.value(), first) for key, (editor, first) in self._editors.items()}
        return {key: value for key, (value, first) in values.items() if value != first} | self._flipped

    def focus_on(self, key: str | None = None) -> bool:
        """Puts the cursor in a row or, with None, in the first length: that is what a tape gives."""
        for one, (editor, _) in self._editors.items():
            box = editor.findChild(QAbstractSpinBox)
            if one == key or (key is None and box):
                editor.setFocus()
                if box:
                    box.selectAll()
                return True
        return False

    def _build_rows(self) -> None:
        workings, editing = self._shown
        clear(self._rows)
        self._editors, self._flipped = {}, {}
        names = max((text_width(one.name, 14) for one in workings.rows if one.value or one.key), default=0)
        for one in workings.rows:
            if not one.value and not one.key:
                add(self._rows, 10, label(one.name, "heading", wrap=True), 3)
            elif one.field and one.field.kind == "document":
                change = button("Change it in the form…", partial(self.form_wanted.emit, one))
                add(self._rows, 5, label(one.name, wrap=True), 5, row(change, None), 5, divider())
            else:
                is_input = bool(one.key) and (editing or one.key in self._opened)
                add(self._rows, self._line(one, round(min(max(names + 10, 88), 160)), is_input), divider())

    def _line(self, one: Row, name_width: int, is_input: bool) -> QLayout:
        name = label(one.name, wrap=True)
        name.setFixedWidth(name_width)
        name.setToolTip(tooltip(titled(one.rule)))
        line = row(name, gap=6, margin=(0, 3, 0, 3) if is_input else (0, 5, 0, 5))
        value = self._editor(one) if is_input else label(one.value, "value", wrap=True)
        line.addWidget(value, 1)
        note = "overruled" if one.overruled and not self._shown[1] and not one.note else one.note
        fits = (
            name_width
            + (130 if is_input else text_width(one.value, 14, 700))
            + text_width(note, 13)
            + 70 * bool(one.key)
            < ROOM
        )
        if note and fits:
            line.addWidget(label(note, "muted"))
        if one.key and not self._shown[1]:
            link = (
                button("set", self.edited.emit, "link")
                if is_input
                else button("change", partial(self._open, one), "link")
            )
            link.setAccessibleName(f"{'Set' if is_input else 'Change'} {one.name}")
            line.addWidget(link, 0, Qt.AlignmentFlag.AlignVCenter)
        return (
            line
            if fits or not note
            else column(line, row(name_width + 6, label(note, "muted", wrap=True), gap=0), 4, gap=0)
        )

    def _editor(self, one: Row) -> Editor:
        assert one.field
        editor = Editor(one.field, one.answer, one.name)
        self._editors[one.key] = editor, editor.value()
        if one.field.kind in ("flag", "pick"):
            editor.changed.connect(self.edited, Qt.ConnectionType.QueuedConnection)
        return editor

    def _open(self, one: Row) -> None:
        if one.field and one.field.kind == "flag":
            self._flipped[one.key] = not one.answer
            self.edited.emit()
        else:
            self._opened.add(one.key)
            self._build_rows()
            self.focus_on(one.key)

    def _build_odds(self, odds: tuple[Chances, ...]) -> None:
        for chart in self._charts:
            self._odds.removeWidget(chart)
            chart.hide()
        clear(self._odds)
        self._charts += [BarChart(23) for _ in odds[len(self._charts) :]]
        for chances, chart in zip(odds, self._charts, strict=False):
            heading = row(gap=6)
            heading.addWidget(label(chances.title, "heading", wrap=True), 1)
            add(heading, label("exact" if chances.exact else "estimated", "muted"))
            chart.show_odds(chances.outcomes)
            add(self._odds, 6, heading, chart)
            chart.show()
            if chances.assumed:
                assumed = listed(titled(name) for name in chances.assumed)
                add(self._odds, label(f"With the usual choice for {assumed}.", "muted", wrap=True))
