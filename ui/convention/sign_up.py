"""The day's slots, and the list of names for each."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from PySide6.QtCore import QTime
from PySide6.QtWidgets import QLineEdit, QTimeEdit, QWidget

from ui.widgets.basics import Grow, add, button, clear, column, divider, frame, label, named, row
from ui.widgets.chips import ToggleChip
from ui.widgets.editors import Editor
from ui.widgets.layouts import Fitted, Flow
from umpire.engine.fields import Number
from umpire.host.day import LONGEST_NAME, Day, Sitting

Change = Callable[[Callable[[Day], Day]], bool]
"""Changes the day, and says whether it could."""


class SignUp(QWidget):
    """A name goes to the slot that is picked, or else to the first with a seat free."""

    def __init__(self, change: Change, lay_slots: Callable[[str, int], object]) -> None:
        super().__init__()
        self._change, self._day = change, Day()
        self._picked: str | None = None
        self.name = named("Sign up", QLineEdit(maxLength=LONGEST_NAME))
        self.name.returnPressed.connect(self._sign)
        self._slots = column(gap=6)
        soon = datetime.now() + timedelta(minutes=-datetime.now().minute % 15)
        self._first = named("First slot", QTimeEdit(QTime(soon.hour, soon.minute)))
        self._first.setDisplayFormat("HH:mm")
        self._count = Editor(Number(1, 24, unit="slots"), 6, "How many slots")
        lay = button("Add slots", lambda: lay_slots(self._first.time().toString("HH:mm"), self._count.value()))
        self._entry = frame(row(Grow(self.name), button("Add", self._sign)))
        adding = row(self._count, label("from"), self._first, lay, None)
        self.setLayout(column(self._entry, Fitted(frame(self._slots)), adding, None, gap=10))

    def show_day(self, day: Day, minutes: int) -> None:
        self._day = day
        self._picked = next((one.at for one in day.upcoming if one.at == self._picked and one.free), None)
        target = self._picked or next((one.at for one in day.upcoming if one.free), None)
        self._entry.setVisible(bool(day.upcoming))
        self.name.setPlaceholderText(f"A name for {target}, then Enter" if target else "Every slot is full")
        if day.slots:
            self._first.setTime(QTime.fromString(day.slots[-1].at, "HH:mm").addSecs(60 * minutes))
        clear(self._slots)
        for slot in day.upcoming:
            add(self._slots, self._slot(slot, taking=slot.at == target), divider())
        if not day.upcoming:
            add(self._slots, label("Add the day's slots, and people can put their names down.", "muted", wrap=True))

    def _slot(self, slot: Sitting, *, taking: bool) -> QWidget:
        time = ToggleChip(slot.at, f"Sign up for {slot.at}", partial(self._pick, slot.at), on=taking)
        free = label(f"{slot.free} free" if slot.free else "Full", "good" if slot.free else "muted")
        drop = button("Remove", lambda: self._change(lambda day: day.without_slot(slot.at)), "link")
        drop.setAccessibleName(f"Remove the {slot.at} slot")
        names = [self._signed(name, slot.at) for name in slot.names]
        top = row(time, free, None, *([] if names else [drop]))
        return frame(column(top, *([frame(Flow(*names, gap=4))] if names else []), gap=4))

    def _signed(self, name: str, at: str) -> QWidget:
        made = button(f"{name}  ×", lambda: self._change(lambda day: day.struck_off(name, at)), "small", "Strike off")
        return named(f"Strike off {name}, {at}", made)

    def _pick(self, at: str) -> None:
        self._picked = at
        self._change(lambda day: day)
        self.name.setFocus()

    def _sign(self) -> None:
        name = self.name.text()
        if name.strip() and self._change(lambda day: day.signed_up(name, self._picked)):
            self.name.clear()
        self.name.selectAll()
        self.name.setFocus()
