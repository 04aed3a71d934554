"""What editing a scenario and changing a game's terrain share: the table, the panels beside it and the keys."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QAbstractSpinBox, QScrollArea, QTabWidget, QWidget

from ui.editor.model.preview import Preview, preview_of
from ui.editor.model.work import Work
from ui.editor.panels.inspector import Inspector
from ui.editor.panels.palette import Palette
from ui.editor.tools.canvas import EditorCanvas
from ui.editor.tools.selecting import Select
from ui.shell import Shell
from ui.units import in_units
from ui.widgets.actions import Action
from ui.widgets.basics import Grow, button, column, divider, frame, label, restyle, row, scrolling
from ui.widgets.blanks import Words
from umpire.engine.words import floor_name

LEFT, RIGHT = 294, 340
TYPING_MS = 200
"""The table follows what is typed after a pause this long."""


class Workspace(QWidget):
    """A page that is built on this adds its own tabs, and its buttons to `bar`, and then calls `catch_up`."""

    def __init__(self, shell: Shell, work: Work, sources: QWidget | None = None, *, resizable: bool = True) -> None:
        super().__init__()
        self.shell, self.work, self.canvas = shell, work, EditorCanvas(work)
        self.brushes, self.inspector = Palette(self.canvas, sources, resizable=resizable), Inspector(self.canvas)
        self.left, self.right = QTabWidget(), QTabWidget()
        self.left.addTab(scrolling(self.brushes), "Terrain")
        self._details = scrolling(self.inspector)
        self.right.addTab(self._details, "Selected")
        self._select = button("Select", self.put_down, tip="Esc")
        self._select.setCheckable(True)
        self._undo = Action(self, "Undo", work.undo, "Ctrl+Z").button()
        self._redo = Action(self, "Redo", work.redo, "Ctrl+Shift+Z", "Ctrl+Y").button()
        fit = button("Fit", self.canvas.fit, tip="F")
        self.bar = row(self._select, self._undo, self._redo, fit, None, gap=6, margin=(12, 6, 12, 6))
        self.hint, self.status = label(role="muted", wrap=True), label(wrap=True)
        self._floor = button("", self._next_floor, "link", "Show the next floor (Page Up, Page Down).")
        self.verdict = row(Grow(self.status), self._floor)
        self._typed_in: object = None
        self._timer = QTimer(self, singleShot=True, interval=TYPING_MS)
        self._lay_out()
        self._connect()
        self.put_down()

    def previewed(self) -> Preview:
        return preview_of(self.work, self.canvas.preview)

    def catch_up(self) -> None:
        """Shows the work as it now stands."""
        self._timer.stop()
        form, self._typed_in = self._typed_in, None
        self.canvas.show_preview(self.previewed())
        self._name_the_floor()
        self.brushes.show_work(form)
        if form is None or form is self.brushes:
            self.inspector.show_work()
        self._undo.setEnabled(bool(self.work.past))
        self._redo.setEnabled(bool(self.work.future))

    def flush(self) -> None:
        if self._timer.isActive():
            self.catch_up()

    def finish_typing(self) -> None:
        """A size or an id counts only once it is entered, and a click on a button does not take the focus from it."""
        if isinstance(box := self.focusWidget(), QAbstractSpinBox):
            box.interpretText()
        elif isinstance(box, Words):
            box.editingFinished.emit()
        self.flush()

    def put_down(self) -> None:
        self.canvas.take_up(Select(self.canvas))

    def say(self, text: str, role: str) -> None:
        self.status.setText(in_units(text[:400]))
        restyle(self.status, role)

    def _lay_out(self) -> None:
        foot = frame(column(self.verdict, self.hint, None, gap=2, margin=(14, 6, 14, 4)))
        foot.setFixedHeight(80)
        middle = column(self.bar, divider(), Grow(self.canvas), divider(), foot, gap=0)
        for tabs, width in ((self.left, LEFT), (self.right, RIGHT)):
            tabs.setFixedWidth(width)
            tabs.tabBar().setFixedHeight(46)
            tabs.tabBar().setStyleSheet("QTabBar::tab { height: 28px }")
            tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(row(self.left, divider(upright=True), middle, divider(upright=True), self.right, gap=0))
        self.setFocusProxy(self.canvas)

    def _connect(self) -> None:
        self._timer.timeout.connect(self.catch_up)
        self.work.changed.connect(self._changed)
        self.work.selected.connect(self._selected)
        self.work.refused.connect(self._refused)
        self.canvas.said.connect(self._refused)
        self.canvas.put_down.connect(self.put_down)
        self.canvas.tool_changed.connect(self._tool_changed)
        self.canvas.redrawn.connect(self._name_the_floor)

    def _name_the_floor(self) -> None:
        level = self.canvas.lens.level
        self._floor.setVisible(level is not None)
        self._floor.setText(f"Showing {floor_name(level or 0)}")
        self._floor.setAccessibleName(self._floor.text())

    def _next_floor(self) -> None:
        if board := self.canvas.board:
            self.canvas.show_level(((self.canvas.lens.level or 0) + 1) % board.levels)

    def _changed(self, form: object) -> None:
        self._typed_in = form
        self._timer.start() if form else self.catch_up()

    def _selected(self) -> None:
        self.flush()
        self.inspector.show_work()
        if self.work.chosen:
            self.right.setCurrentWidget(self._details)
            self._details.verticalScrollBar().setValue(0)

    def _refused(self, cause: str) -> None:
        self.flush()
        self.say(f"Not changed. {cause[:1].upper()}{cause[1:]}", "bad")

    def _tool_changed(self) -> None:
        self._select.setChecked(isinstance(self.canvas.tool, Select))
        self.hint.setText(self.canvas.tool.hint)


def page_of(tabs: QTabWidget) -> QWidget | None:
    """What the tab in sight holds."""
    shown = tabs.currentWidget()
    return shown.widget() if isinstance(shown, QScrollArea) else shown
