"""Setting up an open table. It opens filled in, so that the sides' names and Enter are all that it needs."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QLineEdit, QWidget

from ui.forms.parts import tidy_focus
from ui.library.army_lists import cells_are_copied, list_button, pasted, taken
from ui.preferences import prefer, preference
from ui.shell import Shell
from ui.theme import SIDE_COLOURS
from ui.widgets.basics import (
    Grow,
    Item,
    add,
    button,
    clear,
    column,
    frame,
    keeping_focus,
    label,
    row,
    scrolling,
    tooltip,
)
from ui.widgets.blanks import Picker, cross, number_box
from ui.widgets.chips import ToggleChip
from ui.widgets.editors import Editor
from ui.widgets.glyphs import fill_round
from ui.widgets.layouts import Flow
from ui.widgets.painted import Painted
from ui.workshop import opening, wording
from ui.workshop.controls import Box
from ui.workshop.table_plan import SIDE_NAMES, SidePlan, TablePlan
from umpire.boards.hexes.grid import MOST_COLUMNS, MOST_ROWS
from umpire.engine.errors import BadEntry, UmpireError
from umpire.engine.fields import Number
from umpire.engine.words import capitalised, plural, titled
from umpire.host.host import Host
from umpire.storage.catalogue.loading import Loaded
from umpire.storage.imports.rosters import read_roster
from umpire.storage.imports.rosters.roster import Roster

LAST = "open-table"
"""The preference that holds the last set-up that was played."""
MOST_PIECES_EACH = 99
GROUNDS = ("grass", "town", "moor", "floor", "waste")
TEAMS = {0: "On its own", 1: "Team 1", 2: "Team 2", 3: "Team 3", 4: "Team 4"}
HIDING = {
    "hand": "Everything is seen, until you hide a piece or put it under a blind.",
    "sight": "Each side knows only what its own pieces can see.",
}
LISTS = {
    "phases": ("Phases", "Move, Shoot, Fight", "In order, with commas between."),
    "statistics": (
        "Statistics",
        "Move 6, Shoot 4+, Armour 3",
        "Every piece starts with these. Adjust changes its own.",
    ),
    "tracks": ("Tracks", "Wounds 3, Ammo 6, Pins", "Harm comes off the first. One with no number counts up."),
    "statuses": ("Statuses", "Pinned, Shaken", "Markers that you put on with a tap."),
}
"""Each one's title, an example, and a line about it."""


class OpenTablePage(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self.plan = shell, TablePlan()
        with suppress(ValidationError):
            self.plan = TablePlan.model_validate(preference(LAST, {}))
        self.forces: dict[int, Roster] = {}
        """By the side's place. A side that has one takes no plain pieces."""
        self._notes: dict[str, QLabel] = {}
        self._names: list[Box] = []
        self._body = row(gap=14)
        play = button("Play  ›", self._play, "primary", "Enter")
        play.setAccessibleName("Play")
        play.setMinimumSize(170, 42)
        about = label("For any rules. None is enforced: Umpire keeps the turn, the wounds and the secrets.", wrap=True)
        keep = button("Keep as a game…", self._keep, tip="It becomes the first draft of a game, in the workshop.")
        foot = row(Grow(about), button("Start afresh", self._reset, "link"), keep, play, margin=(24, 0, 24, 16))
        self.setLayout(column(Grow(scrolling(frame(column(self._body, margin=(24, 16, 24, 0))))), foot, gap=14))
        self._draw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._play()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self._take(pasted)
        else:
            event.ignore()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A spreadsheet's cells are a force, whichever box has the keys."""
        is_a_press = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        is_a_paste = is_a_press and isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Paste)
        if is_a_force := is_a_paste and cells_are_copied():
            self._take(pasted, *(place for place, box in enumerate(self._names) if box is watched))
        return is_a_force

    def _play(self) -> None:
        if loaded := self._loaded():
            try:
                host = Host(loaded.start())
            except UmpireError as error:
                self._shell.tell(str(error), bad=True)
            else:
                prefer(LAST, self.plan.model_dump(mode="json"))
                self._shell.begin(host, tonight=True)

    def _keep(self) -> None:
        if loaded := self._loaded():
            opening.keep(self._shell, self, loaded.system, [loaded], "Our game")

    def _loaded(self) -> Loaded | None:
        """None if an answer is at fault, which is then said beside it."""
        for note in self._notes.values():
            note.hide()
        try:
            return self.plan.loaded(self.forces)
        except BadEntry as error:
            note = self._notes[str(error.path[0])]
            note.setText(f"{capitalised(str(error))}.")
            note.show()
        except UmpireError as error:
            self._shell.tell(str(error), bad=True)
        return None

    def _set(self, **changes: Any) -> None:
        self.plan = self.plan.but(**changes)
        if any(note.isVisible() for note in self._notes.values()):
            self._loaded()

    def _choose(self, key: str, value: Any) -> None:
        self._set(**{key: value})
        self._draw()

    def _reset(self) -> None:
        self.plan, self.forces = TablePlan(), {}
        self._draw()

    def _draw(self) -> None:
        with keeping_focus(self):
            clear(self._body)
            self._notes, self._names = {}, []
            left = column(Grow(_card("Who is playing?", *self._sides())), _card("Where?", *self._table()), gap=14)
            right = column(_card("The turn", *self._turn()), Grow(_card("The pieces", *self._pieces())), gap=14)
            add(self._body, Grow(left), Grow(right))
        tidy_focus(self)
        for box in self.findChildren(QLineEdit):
            box.installEventFilter(self)
        for before, after in pairwise(self._names):  # They are all that most people type.
            QWidget.setTabOrder(before, after)

    def _note(self, key: str) -> QLabel:
        self._notes[key] = note = label(role="bad", wrap=True)
        note.hide()
        return note

    def _sides(self) -> Iterator[Item]:
        grid, sides = QGridLayout(), self.plan.sides
        grid.setSpacing(5)
        grid.setColumnStretch(1, 1)
        for place, side in enumerate(sides):
            called = f"Side {place + 1}"
            name = Box(called, side.name, SIDE_NAMES[place], wide=120)
            name.setMaxLength(60)
            name.textEdited.connect(partial(self._set_side, place, "name"))
            self._names.append(name)
            if not place:
                self.setFocusProxy(name)
            grid.addWidget(Painted(f"{called}: colour", 16, 16, partial(_paint_colour, place)), place, 0)
            grid.addWidget(name, place, 1)
            grid.addLayout(self._force(place, side), place, 3)
            if len(sides) > 2:
                team = Picker(f"{called}: team", TEAMS, side.team, partial(self._set_side, place, "team"))
                team.setFixedWidth(116)
                grid.addWidget(team, place, 2)
                grid.addWidget(cross(f"Remove side {place + 1}", partial(self._remove, place)), place, 4)
        yield grid
        if len(sides) < len(SIDE_NAMES):
            more = button("Add a side", self._add, "link")
            yield row(more, None, label("Pieces can be renamed, changed and added in play.", "muted"))
        yield self._note("sides")

    def _force(self, place: int, side: SidePlan) -> QLayout:
        """What the side starts with."""
        if roster := self.forces.get(place):
            about = label(plural(len(roster.units), "unit") + " from a list")
            about.setToolTip(tooltip(roster.summary))
            return row(about, cross(f"Side {place + 1}: drop the list", partial(self._enlist, place, None)), gap=5)

        def typed(count: int | None) -> None:
            self._set_side(place, "pieces", min(count or 0, MOST_PIECES_EACH))

        count = number_box(f"Side {place + 1}: pieces", side.pieces, "0", typed, least=0)
        count.setMaxLength(len(str(MOST_PIECES_EACH)))
        count.setFixedWidth(44)
        army = list_button(self._shell, f"Side {place + 1}: army list", partial(self._enlist, place))
        return row(count, label("pieces or", "muted"), army, gap=5)

    def _enlist(self, place: int, roster: Roster | None) -> None:
        self.forces = {at: one for at, one in (self.forces | {place: roster}).items() if one}
        self._draw()

    def take_list(self, path: Path) -> None:
        self._take(lambda: read_roster(path))

    def _take(self, get: Callable[[], Roster], first: int = 0) -> None:
        """For the side in that place, or else the first that has no list, which may be a new one."""

        def take(roster: Roster) -> None:
            free = (at for at in (first, *range(len(SIDE_NAMES))) if at not in self.forces)
            if (place := next(free, len(SIDE_NAMES) - 1)) == len(self.plan.sides):
                self._set(sides=(*self.plan.sides, SidePlan()))
            self._enlist(place, roster)

        taken(self._shell, get, take)

    def _set_side(self, place: int, key: str, value: Any) -> None:
        self._set(sides=[one.but(**{key: value}) if at == place else one for at, one in enumerate(self.plan.sides)])

    def _add(self) -> None:
        self._choose("sides", (*self.plan.sides, SidePlan(pieces=self.plan.sides[-1].pieces)))
        self._names[-1].setFocus()

    def _remove(self, place: int) -> None:
        self.forces = {at - (at > place): force for at, force in self.forces.items() if at != place}
        left = [one for at, one in enumerate(self.plan.sides) if at != place]
        self._choose("sides", left if len(left) > 2 else [one.but(team=0) for one in left])

    def _table(self) -> Iterator[Item]:
        hexes = self.plan.board == "hexes"
        key, length = "hexes" if hexes else "table", Number(6, 600, whole=False, unit="″")
        kinds = (Number(2, MOST_COLUMNS), Number(2, MOST_ROWS)) if hexes else (length, length)
        names = ("Columns", "Rows") if hexes else ("Width", "Depth")
        boxes = [Editor(*one) for one in zip(kinds, getattr(self.plan, key), names, strict=True)]
        for box in boxes:
            box.setFixedWidth(96)
            box.changed.connect(lambda: self._set(**{key: [one.value() for one in boxes]}))
        grounds = {one: titled(one) for one in GROUNDS}
        ground = Picker("Ground", grounds, self.plan.ground, partial(self._choose, "ground"))
        yield row(*self._chips("board", wording.CHOICES["board"]), None, boxes[0], label("by"), boxes[1], ground, gap=6)
        yield self._note("size")
        yield row(label("Pieces are hidden"), *self._chips("hidden", wording.CHOICES["by"]), None, gap=6)
        yield label(HIDING.get(self.plan.hidden, ""), "muted", wrap=True)

    def _turn(self) -> Iterator[Item]:
        yield Flow(*self._chips("order", {id: wording.choice_name("order", id) for id in wording.ORDERS}), gap=6)
        yield label(wording.ORDERS.get(self.plan.order, ""), "muted", wrap=True)
        yield self._list("phases")
        turns = number_box("Turns", self.plan.turns or None, "any", lambda turns: self._set(turns=turns or 0))
        yield row(_title("Turns"), turns, label("Left empty, it goes on until you end it.", "muted"), None)

    def _pieces(self) -> Iterator[Item]:
        yield from map(self._list, ("statistics", "tracks", "statuses"))

    def _list(self, key: str) -> QLayout:
        title, example, about = LISTS[key]
        box = Box(title, getattr(self.plan, key), f"Such as {example}")
        box.textEdited.connect(lambda text: self._set(**{key: text}))
        below = column(label(about, "muted", wrap=True), self._note(key), gap=2)
        return column(row(_title(title), box), row(_title(""), Grow(below)), gap=2)

    def _chips(self, key: str, choices: Mapping[str, str]) -> list[ToggleChip]:
        now = getattr(self.plan, key)
        return [ToggleChip(text, text, partial(self._choose, key, id), on=id == now) for id, text in choices.items()]


def _card(title: str, *items: Item) -> QWidget:
    return frame(column(label(title, "strong"), *items, None, gap=8, margin=(16, 12, 16, 12)), "card")


def _title(text: str) -> QLabel:
    made = label(text)
    made.setFixedWidth(76)
    return made


def _paint_colour(place: int, painter: QPainter, rect: QRectF) -> None:
    fill_round(painter, rect, SIDE_COLOURS[place], 8)
