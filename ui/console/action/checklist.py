"""On the real table: a tick box for each thing to do, in whatever room the panel's question leaves."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate, pairwise

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QLayout, QSizePolicy, QWidget

from ui.session import Session
from ui.theme import theme
from ui.units import in_units
from ui.widgets.basics import Grow, button, column, discard, label, restyle, row, scrolling
from ui.widgets.styled_text import Run, StyledText
from umpire.engine.views.checklist import Chore
from umpire.host.checklist import Task

GAP, MARGIN, BOX, INDENT = 4, 3, 20, 26
SPILT, COLUMN = 260, 440
BOTH = "Both boards"
MOST_SPARE = 8
RELAID = QEvent.Type.LayoutRequest, QEvent.Type.Resize
NOTHING = Task(Chore(""), (), ticked=False, latest=False)


def _for_whom(task: Task) -> str:
    board, tell = task.chore.board, task.chore.tell
    if tell:
        return f"Tell only {tell}"
    return board if board in ("", BOTH) else f"{board}{'’' * board.endswith('s')} board"


class TaskRow(QWidget):
    """A click anywhere on it ticks it, and leaves the keys with the question above."""

    def __init__(self, tick: Callable[[Task, bool], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.task = NOTHING
        self._drawn: object = None
        self._box = QCheckBox(self)
        self.words = self._blank = StyledText()
        self._box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._box.setGeometry(0, MARGIN, BOX, BOX)
        self._box.clicked.connect(lambda on: tick(self.task, on))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()

    def show_task(self, task: Task) -> None:
        self.task, chore = task, task.chore
        self._box.setChecked(task.ticked)
        if self._drawn == (drawn := (in_units(task.text), chore, task.ticked, theme())):
            return
        self._drawn = drawn
        self._box.setAccessibleName(drawn[0])
        self._box.setAccessibleDescription(_for_whom(task))
        restyle(self._box, "secret" if chore.secret else "")
        whom, ink = _for_whom(task), theme().muted if task.ticked else theme().text
        runs = (
            (whom and f"{whom}: ", theme().muted if chore.board == BOTH else theme().secret, False),
            (chore.opening, ink, False),
            (chore.subject, ink, True),
            (chore.rest, ink, False),
        )
        self.words = StyledText([Run(in_units(text), tint, bold, task.ticked) for text, tint, bold in runs])
        self.update()

    def put_by(self) -> None:
        """Nothing is left in it for another audience."""
        self.hide()
        self.task, self._drawn, self.words = NOTHING, None, self._blank
        self._box.setAccessibleName("")
        self._box.setAccessibleDescription("")

    def come_after(self, other: "TaskRow") -> None:
        self.setTabOrder(other._box, self._box)

    def heightForWidth(self, width: int) -> int:
        return max(BOX, self.words.wrap(max(1, width - INDENT))) + 2 * MARGIN

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.words.wrap(max(1, self.width() - INDENT))
            self.words.paint(painter, QPointF(INDENT, MARGIN + 1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._box.click()


class Checklist(QWidget):
    """A ticked line stays, struck out, until the game next changes: none moves under the finger, and a slip is seen."""

    crowded_out = Signal()
    """`is_crowded_out` has changed: the open action's own lines have no room here, so the list is out of sight."""

    def __init__(self, session: Session, room: Callable[[], int], *, pressing: bool = False) -> None:
        """`room` is the height that is left for it. One that is `pressing` folds all but the open action's lines."""
        super().__init__()
        self._session, self._room, self._pressing = session, room, pressing
        self.is_crowded_out = False
        self._just_ticked: set[str] = set()
        self._shown: object = None
        self._rows: dict[object, TaskRow] = {}
        self._spare: list[TaskRow] = []
        self._newest: QWidget | None = None
        self._more = label(role="muted")
        done = button("Done", self._tick_all, "link", "Tick them all.")
        self._unfolded = False
        self._earlier = button("Earlier", self._fold, "link", "Lines from before the last few steps")
        self._heading = row(label("On the real table", "heading"), self._more, None, self._earlier, done)
        self._content = QWidget()
        self._area = scrolling(self._content)
        self._area.verticalScrollBar().rangeChanged.connect(self._scroll_to_newest)
        self._box = column(self._heading, Grow(self._area), gap=GAP)
        self.setLayout(self._box)
        self._box.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._area.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        session.played.connect(self._just_ticked.clear)

    def refresh(self, *, wanted: bool = True) -> None:
        tasks = (
            [one for one in self._tasks() if not one.ticked or self._just_ticked.issuperset(one.keys)] if wanted else []
        )
        earlier = sum(one.earlier for one in tasks)
        self._earlier.setText("Fewer" if self._unfolded else f"{earlier} earlier")
        self._earlier.setVisible(bool(earlier))
        self.setVisible(bool(tasks))
        self._unfolded &= bool(earlier)
        tasks = [one for one in tasks if self._unfolded or not one.earlier]
        if (shown := (tasks, theme(), in_units("1″"))) != self._shown:
            self._shown = shown
            self._show(tasks)
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._stack()
            self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """It watches the widgets whose room it shares."""
        if event.type() in RELAID:
            self._fit()
        return False

    def _tasks(self) -> list[Task]:
        """What is the same on each side's own board is one line, and a board's lines stand together."""
        tasks: dict[object, Task] = {}
        for task in self._session.tasks:
            task = task._replace(earlier=not task.pressing) if self._pressing else task
            key = (task.text, task.ticked, task.keys[0].partition(":")[0]) if task.chore.board else task
            if (same := tasks.get(key)) is not None:
                board = task.chore.board if task.chore.board == same.chore.board else BOTH
                task = task._replace(keys=(*same.keys, *task.keys), chore=replace(task.chore, board=board))
            tasks[key] = task
        return sorted(tasks.values(), key=lambda one: (one.chore.board != BOTH, one.chore.board))

    def _show(self, tasks: list[Task]) -> None:
        """A row that stays is the same widget, so it keeps the focus. One that goes is used again."""
        units = in_units("1″")
        wanted: dict[object, Task] = {(task.keys, task.text, units): task for task in tasks}
        old, self._rows, newest = self._rows, {}, []
        for key in old.keys() - wanted.keys():
            old[key].put_by()
            self._spare.append(old[key])
        for key, task in wanted.items():
            if (made := old.get(key)) is None:
                made = self._spare.pop() if self._spare else TaskRow(self._tick, self._content)
                made.raise_()  # A screen reader goes by this order.
                newest += [made] * task.latest
            made.show_task(task)
            self._rows[key] = made
        while len(self._spare) > MOST_SPARE:
            discard(self._spare.pop())
        for above, below in pairwise(self._rows.values()):
            below.come_after(above)
        self._newest = newest[0] if newest else None
        self._stack()
        self._scroll_to_newest()

    def _stack(self) -> None:
        """A layout would wrap the words of every row again whenever one was added."""
        across = max(1, self.width() // COLUMN) if self._pressing else 1
        width = (self.width() - self._area.verticalScrollBar().sizeHint().width()) // across
        tops, down = [0] * across, math.ceil(len(self._rows) / across)
        for index, one in enumerate(self._rows.values()):
            if new := one.isHidden():
                one.ensurePolished()
            height = one.heightForWidth(width) if new or one.width() != width else one.height()
            one.setGeometry(index // down * width, tops[index // down], width, height)
            one.show()
            tops[index // down] += height
        self._content.setFixedHeight(max(tops))

    def _fit(self) -> None:
        rows = self._rows.values()
        heading = self._heading.sizeHint().height() + GAP
        whole = heading + self._content.height()
        room = self._room() if rows and self.isVisible() else whole
        pressing = sum(one.height() for one in rows if one.task.pressing and not self._pressing)
        if (crowded_out := bool(pressing) and room < heading + pressing) != self.is_crowded_out:
            self.is_crowded_out = crowded_out
            self.crowded_out.emit()
        # No line is cut in half.
        heights = accumulate((one.height() for one in reversed(self._rows.values())), initial=heading)
        height = 0 if crowded_out else whole if whole <= room else max((h for h in heights if h <= room), default=0)
        waits = height < whole and not (pressing or self._pressing) and self._session.view.prompt is not None
        height = min(height, heading) if waits else height
        left = sum(not one.task.ticked for one in rows)
        self._more.setText(f"{left} {'after this action' if waits else 'to do'}" if left and height < whole else "")
        if height != self.maximumHeight():
            self.setFixedHeight(height)
            self._box.invalidate()  # It may be in the middle of laying out the old height.

    def _scroll_to_newest(self) -> None:
        if self._newest:
            self._area.verticalScrollBar().setValue(self._newest.y())

    def _fold(self) -> None:
        self._unfolded = not self._unfolded
        self.refresh()

    def _tick(self, task: Task, done: bool) -> None:
        self._just_ticked.update(task.keys)
        self._session.tick(task.keys, done=done)

    def _tick_all(self) -> None:
        self._just_ticked.clear()
        self._session.tick([key for task in self._tasks() for key in task.keys])


class Spill(QFrame):
    """The lines that a question depends on, when its sheet fills the panel. It lies over `strip`, so nothing moves."""

    def __init__(self, session: Session, crowded: Checklist, strip: QWidget) -> None:
        super().__init__(strip.parentWidget())
        self._list = Checklist(session, lambda: SPILT, pressing=True)
        self._crowded, self._strip = crowded, strip
        self.setLayout(column(self._list, None, gap=0, margin=(16, 6, 12, 6)))
        self.setProperty("role", "prompt")
        self.hide()
        crowded.crowded_out.connect(self._refresh)
        session.changed.connect(self._refresh)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize) and not self.isHidden():
            self._place()
        return False

    def _refresh(self) -> None:
        if not (wanted := self._crowded.is_crowded_out) and self.isHidden():
            return
        for watched in (self._strip, self._list):
            watched.installEventFilter(self) if wanted else watched.removeEventFilter(self)
        self._list.refresh(wanted=wanted)
        self.setVisible(wanted)
        if wanted:
            self._place()

    def _place(self) -> None:
        place = self._strip.geometry().adjusted(14, 4, -14, -8)
        place.setTop(min(place.top(), place.bottom() - self._list.height() - 14))
        self.setGeometry(place)
