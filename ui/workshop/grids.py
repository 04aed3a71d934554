"""The parts of a game that are tables in any rulebook: its profiles and the like, and its tables of results."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QLayout, QScrollArea, QSizePolicy, QWidget

from ui.forms.schema import Shape
from ui.widgets.basics import add, button, column, frame, label, named, row
from ui.widgets.blanks import cross
from ui.workshop import naming, wording
from ui.workshop.controls import Box, key_box, text_box
from ui.workshop.form import Form
from ui.workshop.spots import Spot
from umpire.engine.words import folded, titled

NAME, CELL, SUM, RESULT, SCROLL_BAR = 150, 58, 210, 120, 14

Cell = Callable[[Spot, str], QWidget]


def entry_box(name: str, hint: str, enter: Callable[[str], object]) -> QLayout:
    """For the name of something new."""
    box = Box(name, "", hint)
    box.setFixedWidth(210)

    def entered() -> None:
        if text := box.text().strip():
            enter(text)
        else:
            box.setFocus()

    box.returnPressed.connect(entered)
    return row(box, named(f"{name}: add", button("Add", entered, "small")), gap=4)


def rows_grid(
    form: Form, section: Spot, shape: Shape, keys: list[str], opened: str, open: Callable[[str], None]
) -> QWidget:
    """A row for each entry. A row's statistics and tracks each have a column, and `keys` name the others."""
    grid, columns = _grid(), list(_columns(form, section, shape, keys))
    has_more = bool(form.fields(shape).keys() - {*keys, "name", "stats", "tracks"})
    for number, (title, is_statistic, _) in enumerate(columns, 1 + has_more):
        grid.addWidget(_statistic(form, section, title) if is_statistic else label(title, "muted"), 0, number)
    for line, entry in enumerate(section.entries(), 1):
        name, id = naming.name_of(entry), str(entry.key)
        named_here = "name" in form.fields(shape)
        first = text_box(entry / "name", f"{name}: name", titled(id), wide=NAME) if named_here else label(name)
        if isinstance(first, Box):
            first.setText(name)
        first.setFixedWidth(NAME if named_here else RESULT)
        cells = [first, *(cell(entry, f"{name}: {title}") for title, _, cell in columns)]
        if has_more:
            more = named(f"{name}: more", button("More…", partial(open, id), "tab"))
            more.setCheckable(True)
            more.setChecked(id == opened)
            cells.insert(1, more)  # Beside its name, as a wide grid's last columns are out of sight.
        for number, widget in enumerate([*cells, cross(f"Remove {name}", partial(form.change, entry.set, None))]):
            grid.addWidget(widget, 2 * line - 1, number)
        grid.addWidget(form.marks.note(entry), 2 * line, 0, 1, len(cells) + 2)
    grid.setColumnStretch(len(columns) + 2 + has_more, 1)
    return _Sideways(frame(grid))


def legend(form: Form, shape: Shape, keys: list[str]) -> QWidget:
    fields = {key: one for key, one in form.fields(shape).items() if key in (*keys, "stats") and wording.hint_of(one)}
    lines = (f"{wording.label_of(key, one)}: {wording.hint_of(one)}" for key, one in fields.items())
    return label("\n".join(lines), "muted", wrap=True)


def _statistic(form: Form, section: Spot, name: str) -> QWidget:
    """Its heading, which takes it from every row."""

    def remove() -> None:
        def without(entry: Spot) -> Any:
            stats = {key: one for key, one in (entry / "stats").mapping.items() if folded(key) != folded(name)}
            rest = {key: stats if folded(key) == "stats" else one for key, one in entry.mapping.items()}
            return {key: one for key, one in rest.items() if one != {}}

        section.set({str(entry.key): without(entry) for entry in section.entries()})

    made = cross(f"Remove the statistic {name}", partial(form.change, remove))
    made.setFixedHeight(20)
    return frame(row(label(name, "muted"), made, None, gap=0))


def _columns(form: Form, section: Spot, shape: Shape, keys: list[str]) -> Iterator[tuple[str, bool, Cell]]:
    """Each one's title, whether it is a statistic, and what makes its cells."""

    def cell(part: str, key: str, hint: str, entry: Spot, name: str) -> QWidget:
        box = text_box(entry / part / key, name, hint, wide=CELL, grows=True)
        box.setMinimumWidth(CELL - 10)
        return form.marks.box(entry / part / key, box)

    def own(key: str, entry: Spot, name: str) -> QWidget:
        made = form.control(entry / key, fields[key], name, hint="")
        if isinstance(made, Box):
            made.setFixedWidth(SUM if key == "cost" else CELL)
        return made

    fields = form.fields(shape)
    if "stats" in fields:
        for key in {folded(key): key for one in section.entries() for key in (one / "stats").mapping}.values():
            yield titled(key) if key.islower() else key, True, partial(cell, "stats", key, "")
    for track in (naming.root_of(section) / "tracks").entries() if "tracks" in fields else ():
        usual = (track / "size").text or "0"
        if folded((track / "of").text) in ("", "piece"):
            yield naming.name_of(track), False, partial(cell, "tracks", str(track.key), usual)
    for key in (key for key in keys if key in fields):
        yield wording.label_of(key, fields[key]), False, partial(own, key)


def results_grid(form: Form, table: Spot) -> QLayout:
    """Whatever is done to its columns is done to every row."""
    grid, titles, rows = _grid(), table / "columns", table / "rows"
    wide = max(1, len(titles.items))
    outcomes = list(dict.fromkeys(_outcomes(naming.root_of(table))))

    def reshape(dropped: int | None) -> None:
        def changed(cells: list[str], new: str) -> list[str]:
            cells = [*cells, *[new] * (wide - len(cells))]
            return [*cells, new] if dropped is None else cells[:dropped] + cells[dropped + 1 :]

        names = changed(titles.items or ["1"], str(wide + 1))
        lines = {str(one.key): changed(one.items, (one.items or ["-"])[-1]) for one in rows.entries()}
        whole = {key: one for key, one in table.mapping.items() if folded(key) not in ("columns", "rows")}
        if len(names) > 1:
            table.set(whole | {"columns": names, "rows": lines})
        else:
            table.set(whole | {"rows": {key: cells[0] for key, cells in lines.items()}})

    grid.addWidget(label("Rolled", "muted"), 0, 0)
    for number, title in enumerate(titles.each(), 1):
        box = form.marks.box(title, text_box(title, f"Column {number}", wide=60, keep=True))
        remove = cross(f"Remove column {number}", partial(form.change, reshape, number - 1))
        grid.addLayout(row(box, remove, gap=0), 0, number)
    for line, one in enumerate(rows.entries(), 1):
        grid.addWidget(run := form.marks.box(one, key_box(one, f"Row {line}", "1-3")), 2 * line - 1, 0)
        run.setFixedWidth(84)
        for number in range(wide):
            spot = one / number if titles.items else one
            box = text_box(spot, f"Row {line}, column {number + 1}", wide=RESULT if wide > 1 else 360, keep=True)
            box.setMinimumWidth(84)
            grid.addWidget(form.marks.box(spot, box.completing(lambda: outcomes)), 2 * line - 1, number + 1)
        grid.addWidget(cross(f"Remove row {line}", partial(form.change, one.set, None)), 2 * line - 1, wide + 1)
        grid.addWidget(form.marks.note(one), 2 * line, 0, 1, wide + 3)
    grid.setColumnStretch(wide + 2, 1)
    more = row(
        button("Add a row", partial(form.change, _add_row, rows, wide), "link"),
        button("Add a column", partial(form.change, reshape, None), "link"),
        None,
    )
    lines = column(6, _Sideways(frame(grid)), form.marks.note(rows), form.marks.note(titles), more, gap=4)
    known = ", ".join(outcomes) or "make some under Outcomes"
    add(lines, label(f"A cell that names an outcome does it: {known}. Any other is read out.", "muted", wrap=True))
    return lines


def _add_row(rows: Spot, wide: int) -> None:
    highest = max((int(one) for key in rows.mapping for one in re.findall(r"[0-9]{1,9}", key)), default=0)
    (rows / str(highest + 1)).set("-" if wide == 1 else ["-"] * wide)


def _outcomes(root: Spot) -> Iterator[str]:
    for owner in (root, *(root / "actions").entries()):
        yield from naming.names_in(owner / "outcomes")


def _grid() -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(4)
    grid.setVerticalSpacing(3)
    return grid


class _Sideways(QScrollArea):
    """As tall as what it holds, which scrolls only from side to side."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            QTimer.singleShot(0, self, self._fit)  # Qt ignores a change of size in the midst of another.
        return super().eventFilter(watched, event)

    def _fit(self) -> None:
        if content := self.widget():
            least = content.minimumSizeHint()
            scrolls = self.isVisible() and least.width() > self.width()
            self.setFixedHeight(max(content.heightForWidth(content.width()), least.height()) + SCROLL_BAR * scrolls)
