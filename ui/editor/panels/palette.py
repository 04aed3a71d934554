"""The table's size and ground, and a button for each kind of terrain."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain
from typing import Any, NamedTuple, get_args

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QAbstractSpinBox, QGridLayout, QWidget

from ui.board.drawing.lens import pen
from ui.board.picture import paint_scene
from ui.editor.model import boards, changes, shapes
from ui.editor.model.preview import parties
from ui.editor.model.work import Plan, Work
from ui.editor.tools.canvas import EditorCanvas, Tool
from ui.editor.tools.drawing import Draw, Paint, Pierce, Wall
from ui.forms.inputs import choice_input
from ui.forms.parts import Rows, tidy_focus
from ui.theme import colour, theme
from ui.widgets.basics import add, clear, column, label, row
from ui.widgets.editors import Editor
from ui.widgets.glyphs import CENTRE, paint_text
from ui.widgets.painted import PaintedButton
from umpire.boards.hexes import terrain as hex_terrain
from umpire.boards.hexes.grid import MOST_COLUMNS, MOST_ROWS
from umpire.boards.measured.terrain import FORMS, OPENINGS, Layout
from umpire.engine.fields import Number, Option
from umpire.engine.scene import Board, Scene, Shape
from umpire.engine.views.view import Party
from umpire.engine.words import titled
from umpire.mechanics.darkness import NIGHT_SIGHT
from umpire.storage.catalogue.own_terrain import own_terrain

ACROSS, WIDE, TALL = 4, 66, 57
FIRST = ("building", "door", "window", "wall", "woods", "road", "hill", "hedge")
SHORT = {"Stone building": "Stone", "Light woods": "Lt woods"}
GROUNDS = [Option(one, titled(one)) for one in get_args(Layout.model_fields["ground"].annotation)]


class Brush(NamedTuple):
    name: str
    tool: Callable[[EditorCanvas, str, dict[str, object]], Tool]
    fields: dict[str, object]
    look: str


def _measured_brushes(*, by_night: bool) -> Iterator[Brush]:
    for kind in dict.fromkeys((*FIRST, *FORMS)):
        if kind != "zone" and (by_night or kind != "light"):
            yield Brush(titled(kind), Pierce if kind in OPENINGS else Draw, {"kind": kind}, kind)


def _hex_brushes() -> Iterator[Brush]:
    for kind in get_args(hex_terrain.Kind):
        if kind == "hill":
            yield from (Brush(f"Hill {level}", Paint, {"kind": kind, "level": level}, kind) for level in (1, 2, 3))
        elif kind != "zone":
            name = titled(kind)
            yield Brush(name, Wall if kind == "wall" else Paint, {"kind": kind}, kind.replace("wall", "low-wall"))
    yield Brush("Rub out", Paint, {}, "")


def _own_brushes(work: Work) -> Iterator[Brush]:
    for id, look in own_terrain(work.system).items():
        yield Brush(titled(id), Paint if work.on_hexes else Draw, {"kind": look, "counts_as": id}, look)


@cache
def _sample(kind: str, side: str | None) -> Scene:
    """A scrap of table with one such thing on it."""
    forms: dict[str, Any] = {str(name): form for name, form in FORMS.items()}
    if width := forms[kind].width if kind in forms else None:
        wall = (Shape("wall", ((0, 1.5), (5, 1.5)), width=0.3),) * (kind in OPENINGS)
        ends = ((1.5, 1.5), (3.5, 1.5)) if wall else ((-0.5, 2.2), (5.5, 0.8))
        return Scene(Board(5, 3, (*wall, Shape(kind, ends, width=min(width, 1.5)))))
    corners = (0.6, 0.4), (4.4, 2.6)
    outline = shapes.blob(*corners) if kind in shapes.NATURAL else shapes.box(corners)
    return Scene(Board(5, 3, (Shape(kind, outline, True, side=side),) * (kind not in ("", "clear"))))


def _paint_brush(brush: Brush, sides: tuple[Party, ...], painter: QPainter, rect: QRectF) -> None:
    scrap, clip = QRectF(rect.x(), rect.y(), rect.width(), rect.width() * 0.6), QPainterPath()
    clip.addRoundedRect(scrap, 6, 6)
    painter.save()
    painter.setClipPath(clip)
    paint_scene(painter, scrap, _sample(brush.look, str(brush.fields.get("side", "")) or None), sides)
    if not brush.fields:
        painter.fillRect(scrap, colour(theme().hover))
        painter.setPen(pen(theme().bad, 2.5))
        for lean in (-8, 8):
            painter.drawLine(
                *map(
                    round, (scrap.center().x() - lean, scrap.top() + 10, scrap.center().x() + lean, scrap.bottom() - 10)
                )
            )
    painter.restore()
    paint_text(
        painter,
        rect.adjusted(-2, scrap.height(), 2, 0),
        SHORT.get(brush.name, brush.name.removesuffix(" zone")),
        12,
        400,
        "",
        CENTRE,
    )


class Palette(QWidget):
    """In a game the table keeps its size, since pieces stand on it."""

    def __init__(self, canvas: EditorCanvas, sources: QWidget | None, *, resizable: bool) -> None:
        super().__init__()
        self._canvas, self._work, self._resizable = canvas, canvas.work, resizable
        self._table, self._zones, self._buttons = column(), column(), list[PaintedButton]()
        self._showing: tuple[object, object] = None, None
        by_night = NIGHT_SIGHT in self._work.system.options
        shipped = _hex_brushes() if self._work.on_hexes else _measured_brushes(by_night=by_night)
        own = {brush.name: brush for brush in _own_brushes(self._work)}
        terrain = self._grid(chain(own.values(), (brush for brush in shipped if brush.name not in own)))
        self._terrain = len(self._buttons)
        layout = column(self._table, gap=6, margin=(12, 12, 4, 12))
        add(layout, *([sources] if sources else []), 4, label("Terrain", "heading"), terrain, self._zones, None)
        self.setLayout(layout)
        self.show_work(None)
        canvas.tool_changed.connect(self._tick)

    def show_work(self, form: object) -> None:
        sides = parties(self._work.scenario)
        now = (self._size(), self._work.table.ground, self._has_boards()), sides
        if form is not self and now[0] != self._showing[0]:
            clear(self._table)
            add(self._table, self._table_rows())
        if sides != self._showing[1]:
            clear(self._zones)
            del self._buttons[self._terrain :]
            tool = Paint if self._work.on_hexes else Draw
            zones = (Brush(f"{one.name} zone", tool, {"kind": "zone", "side": one.id}, "zone") for one in sides)
            add(self._zones, 2, label("Deployment zones", "heading"), self._grid(zones))
        if now != self._showing:
            self._showing = now
            tidy_focus(self)

    def _has_boards(self) -> bool:
        """Several boards give the map its size."""
        return self._work.on_hexes and len(self._work.table.boards) > 1

    def _size(self) -> tuple[float, float]:
        table = self._work.table
        return (table.columns, table.rows) if self._work.on_hexes else (table.width, table.height)

    def _table_rows(self) -> Rows:
        rows, size = Rows(), self._size()
        rows.setColumnMinimumWidth(0, 50)
        rows.setColumnStretch(0, 0)
        length = Number(1, 2000, whole=False, unit="″")
        limits = {"Columns": Number(1, MOST_COLUMNS), "Rows": Number(1, MOST_ROWS)}
        fields = limits if self._work.on_hexes else {"Table width": length, "Table depth": length}
        sides = [Editor(field, value, name) for (name, field), value in zip(fields.items(), size, strict=True)]
        if self._resizable and not self._has_boards():
            for side in sides:
                for box in side.findChildren(QAbstractSpinBox):
                    box.setKeyboardTracking(False)  # The 7 of 72 must not sweep every piece to the edge.
                side.changed.connect(
                    lambda: self._work.edit(lambda: self._resized(*(one.value() for one in sides)), form=self)
                )
            holder = QWidget()
            holder.setLayout(row(sides[0], label("×"), sides[1], gap=6))
            rows.put("Size", holder)
        ground = choice_input(GROUNDS, self._work.table.ground, "Ground", lambda: self._set_ground(ground.read()))
        rows.put("Ground", ground.widget)
        rows.setContentsMargins(0, 0, 8, 0)
        return rows

    def _resized(self, across: Any, down: Any) -> Plan:
        if self._work.on_hexes:
            return changes.on_table(self._work.scenario, boards.resized(self._work.table, across, down))
        return changes.resized(self._work.scenario, across, down)

    def _set_ground(self, ground: str) -> None:
        self._work.edit(lambda: self._work.scenario.but(table=self._work.table.but(ground=ground)), form=self)

    def _grid(self, brushes: Iterator[Brush]) -> QGridLayout:
        grid, sides = QGridLayout(), parties(self._work.scenario)
        grid.setSpacing(1)
        grid.setColumnStretch(ACROSS, 1)
        for index, brush in enumerate(brushes):
            made = PaintedButton(brush.name, WIDE, TALL, partial(_paint_brush, brush, sides))
            made.setCheckable(True)
            made.clicked.connect(lambda _=False, brush=brush: self._take_up(brush))
            grid.addWidget(made, *divmod(index, ACROSS))
            self._buttons.append(made)
        return grid

    def _take_up(self, brush: Brush) -> None:
        if self._canvas.tool.name == brush.name:
            self._canvas.put_down.emit()
        else:
            self._canvas.take_up(brush.tool(self._canvas, brush.name, brush.fields))
        self._canvas.setFocus()

    def _tick(self) -> None:
        for one in self._buttons:
            one.setChecked(one.accessibleName() == self._canvas.tool.name)
