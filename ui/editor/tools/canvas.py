"""The table in the editor. The left button works the tool in hand, and any other pans."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QEvent, QMargins, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent

from ui.board.canvas import BoardCanvas
from ui.board.drawing.lens import Stamp
from ui.editor.model import changes, groups
from ui.editor.model.preview import Preview
from ui.editor.model.work import Work
from ui.editor.tools.handles import tracings
from umpire.engine.scene import Overlay, Token
from umpire.engine.state import Point

Key = Qt.Key
DRAG = 5
"""Pixels that the mouse must move before a press is a drag."""
ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
TURNS = {Key.Key_Less: -1, Key.Key_Greater: 1}
STEPS = {Key.Key_Comma: -1, Key.Key_Period: 1}
LEVELS = {Key.Key_PageDown: -1, Key.Key_PageUp: 1}


class Tool:
    """What the left button does. Points are in inches. `name` is that of its button."""

    name = ""
    hint = ""
    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, canvas: "EditorCanvas") -> None:
        self.canvas, self.work = canvas, canvas.work

    def hover(self, at: Point) -> None:
        """The mouse moves with no button down."""

    def press(self, at: Point) -> None:
        """The button goes down."""

    def drag(self, start: Point, at: Point) -> None:
        """The mouse moves with the button down."""

    def drop(self, start: Point, at: Point) -> None:
        """A drag ends."""

    def click(self, at: Point) -> None:
        """The button comes up where it went down."""

    def finish(self) -> None:
        """A double click."""

    def enter(self, at: Point) -> None:
        """The Enter key, with the middle of what is in sight."""
        self.press(at)
        self.click(at)

    def cancel(self) -> bool:
        """Gives up what is half drawn, and says whether anything was."""
        return False

    def mark(self) -> None:
        """Draws the selection."""


class EditorCanvas(BoardCanvas):
    """While Shift is held, `free` is true and nothing snaps. While Ctrl is, `boxing` is true.

    `put_down` asks for the selecting tool.
    """

    tool_changed = Signal()
    put_down = Signal()
    said = Signal(str)

    def __init__(self, work: Work) -> None:
        super().__init__()
        self.work, self.preview, self.free, self.boxing = work, Preview(), False, False
        self.tool = Tool(self)
        self._start: tuple[QPoint, Point] | None = None
        self._last = QPoint()
        self._dragging = False
        self.setAcceptDrops(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.keep_clear(QMargins(22, 26, 22, 18))
        self.redrawn.connect(self._mark)
        work.selected.connect(self._mark)

    @property
    def token(self) -> Token | None:
        """That of the selected piece."""
        return self.preview.tokens.get(self.work.piece.id) if self.work.piece else None

    def reach(self, pixels: float = 9) -> float:
        """So many pixels, in inches."""
        return pixels / self.lens.scale

    def take_up(self, tool: Tool) -> None:
        self._give_up()
        self.tool = tool
        self.viewport().setCursor(tool.cursor)
        self._mark()
        self.tool_changed.emit()

    def delete(self) -> None:
        groups.delete(self.work)

    def duplicate(self) -> None:
        groups.duplicate(self.work, self.preview.tokens)

    def show_preview(self, preview: Preview) -> None:
        self.preview = preview
        self.show_scene(preview.scene, preview.sides)
        self._mark()

    def try_out(self, **instead: Any) -> None:
        """Shows the scene with some of its fields replaced, until the drag ends."""
        self.show_scene(replace(self.preview.scene, **instead), self.preview.sides)

    def sketch(self, stamps: Sequence[Stamp] = (), overlays: Iterable[Overlay] = ()) -> None:
        self.show_over("sketch", overlays, stamps)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self._pointed(event)
        if event.button() != Qt.MouseButton.LeftButton:
            super().mousePressEvent(event)
        elif self.board:
            self._start, self._dragging = (self._last, point), False
            self.tool.press(point)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self._pointed(event)
        if self._start:
            self._dragging |= (self._last - self._start[0]).manhattanLength() > DRAG
            if self._dragging:
                self.tool.drag(self._start[1], point)
        elif event.buttons():
            super().mouseMoveEvent(event)
        elif self.board:
            self.tool.hover(point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._start and event.button() == Qt.MouseButton.LeftButton:
            point, (_, start), self._start = self._pointed(event), self._start, None
            self.sketch()
            self.tool.drop(start, point) if self._dragging else self.tool.click(start)
            self.show_preview(self.preview)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.tool.finish()

    def leaveEvent(self, event: QEvent) -> None:
        if not self._start:
            self.sketch()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, token = Key(event.key()), self.token
        if event.matches(QKeySequence.StandardKey.SelectAll) and not self._start:
            self.put_down.emit()
            self.work.select_all(one.id for one in self.work.scenario.pieces)
        elif event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
            event.ignore()
        elif key == Key.Key_Escape:
            self._escape()
        elif self._start:
            event.accept()
        elif key in (Key.Key_Return, Key.Key_Enter):
            self.tool.enter(self.table_point(self.viewport().rect().center()))
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            self.delete()
        elif key in ARROWS:
            steps = 4 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            groups.nudge(self.work, self.preview.tokens, *(steps * way for way in ARROWS[key]))
        elif key in TURNS:
            changes.turn(self.work, token.facing if token else None, TURNS[key])
        elif key in STEPS:
            self._select_next(STEPS[key])
        elif key in LEVELS:
            self.show_level((self.lens.level or 0) + LEVELS[key])
        else:
            super().keyPressEvent(event)

    def _pointed(self, event: QMouseEvent) -> Point:
        at = event.position().toPoint()
        self._last = at
        self.free = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        self.boxing = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        return self.table_point(at)

    def _escape(self) -> None:
        if not self._give_up():
            self.put_down.emit() if self.tool.cursor == Tool.cursor else self.work.select(None)

    def _give_up(self) -> bool:
        busy, self._start = self._start is not None, None
        busy |= self.tool.cancel()
        self.sketch()
        self.show_preview(self.preview)
        return busy

    def _select_next(self, way: int) -> None:
        things = [None, *range(len(self.work.table.features)), *(one.id for one in self.work.scenario.pieces)]
        self.put_down.emit()
        self.work.select(things[(things.index(self.work.selection) + way) % len(things)])

    def _mark(self) -> None:
        self.show_over("tracings", stamps=tracings(self.board, self.lens))
        self.show_over("selection")
        self.tool.mark()
