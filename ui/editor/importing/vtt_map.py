"""A Universal VTT map, shown with its walls before it becomes the table."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from ui.board.canvas import BoardCanvas
from ui.editor.tools.handles import tracings
from ui.forms.images import lightened
from ui.forms.parts import Rows
from ui.units import in_units
from ui.widgets.basics import button, column, divider, label, restyle, row, sidebar
from ui.widgets.editors import Editor
from umpire.boards.measured.board import drawn
from umpire.boards.measured.terrain import Layout
from umpire.engine.errors import BadInput
from umpire.engine.fields import Number
from umpire.engine.scene import Scene
from umpire.engine.words import inches, plural
from umpire.storage.formats.pictures import decoded
from umpire.storage.imports.maps import table_of
from umpire.storage.imports.universal_vtt import MapFile, read_map

SQUARE = Number(0.1, 100, whole=False, unit="″")


def _read(path: Path) -> MapFile:
    source = read_map(path)
    if source.picture is None:
        return source
    with suppress(BadInput):
        return replace(source, picture=decoded(lightened(source.picture.text)))
    return replace(source, picture=None, warnings=(*source.warnings, "The map's picture is damaged, and was left out."))


class MapPage(QWidget):
    def __init__(self, path: Path, use_it: Callable[[Layout], object]) -> None:
        super().__init__()
        self._source = _read(path)
        self.table: Layout | None = None
        self.canvas, self._scale = BoardCanvas(), Editor(SQUARE, 1, "A square is")
        self._open = QCheckBox("Open the closed doors")
        self._open.setAccessibleName(self._open.text())
        self._facts, self._warnings = label(role="value", wrap=True), label(wrap=True)
        self._use = button("Use this map", lambda: self.table and use_it(self.table), "primary")
        rows = Rows()
        rows.put("A square is", self._scale, "The file does not say. A figure’s base is about 1″ across.")
        note = label("It takes the place of the table and its terrain. Undo brings them back.", "muted", wrap=True)
        about = label(path.name, "strong", wrap=True), self._facts, rows, self._open, self._warnings
        panel = sidebar(column(*about, None, note, self._use, gap=12, margin=16), 330)
        self.setLayout(row(self.canvas, divider(upright=True), panel, gap=0))
        self.setFocusProxy(self._scale)
        self.canvas.setAcceptDrops(False)
        self.canvas.redrawn.connect(self._mark)
        self._scale.changed.connect(self._show)
        self._open.toggled.connect(self._show)
        self._show()

    def _show(self) -> None:
        try:
            made = table_of(self._source, self._scale.value(), open_doors=self._open.isChecked())
        except BadInput as error:
            self.table, notes = None, f"It cannot be used: {error}."
        else:
            self.table, notes = made.table, "\n\n".join(made.warnings)
            counts = plural(len(made.segments("wall")), "wall segment"), plural(len(made.segments("door")), "door")
            self._facts.setText(
                in_units(f"{inches(made.table.width)} × {inches(made.table.height)}\n{', '.join(counts)}")
            )
            self.canvas.show_scene(Scene(drawn(made.table)), ())
            self._mark()
        self._warnings.setText(notes)
        restyle(self._warnings, "warn" if self.table else "bad")
        self._use.setEnabled(self.table is not None)

    def _mark(self) -> None:
        self.canvas.show_over("tracings", stamps=tracings(self.canvas.board, self.canvas.lens))
