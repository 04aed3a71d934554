"""The keyboard on the table. A key that has no use just now is left for the rest of the window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent

from ui.board.tools.hand import MOVE, Hand
from ui.board.tools.moving import Moving, Turning
from ui.board.tools.sketch import Pointing, place_of, snapped
from umpire.boards.plane import distance, tidy
from umpire.engine.scene import Board, Token
from umpire.engine.state import Point

Key = Qt.Key
STEP, FINE_STEP, PAN = 0.5, 0.1, 60
KEYS = (
    "Arrows nudge the selected piece, or move a cursor (Shift for fine steps, Ctrl to pan). Comma and full stop jump "
    "between pieces or likely spots. < and > turn. Space adds a waypoint, Enter commits and Esc cancels. "
    "Plus and minus zoom, F fits the table, and Page Up and Page Down change level."
)

_ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
_JUMPS: dict[int, int] = {Key.Key_Comma: -1, Key.Key_Period: 1}
_TURNS: dict[int, int] = {Key.Key_Less: -1, Key.Key_Greater: 1}
_LEVELS: dict[int, int] = {Key.Key_PageDown: -1, Key.Key_PageUp: 1}
_TABS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Keys(QObject):
    def __init__(self, hand: Hand) -> None:
        super().__init__(hand)
        self._hand, self._canvas, self._session = hand, hand.canvas, hand.session
        self._at: Point = (0, 0)
        self._before: Point = (0, 0)
        self._stop = -1
        self._canvas.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent):
            self._hand.tabbed_to = event.gotFocus() and event.reason() in _TABS
            self._hand.changed.emit()
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        board = self._canvas.board
        use = self._use_of(event, board) if board and self._session.view.measuring != "none" else None
        if use is None:
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            use()
        return True

    def _use_of(self, event: QKeyEvent, board: Board) -> Callable[[], None] | None:
        hand, key = self._hand, event.key()
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return partial(self._canvas.pan, QPoint(*_ARROWS[key]) * -PAN) if key in _ARROWS else None
        if key in _ARROWS:
            return partial(self._nudge, board, _ARROWS[key], FINE_STEP if shift else STEP)
        if key in _JUMPS:
            return partial(self._jump, _JUMPS[key])
        if key in _TURNS:
            return partial(self._turn, _TURNS[key])
        if key in _LEVELS and board.levels > 1:
            return partial(self._canvas.show_level, (self._canvas.lens.level or 0) + _LEVELS[key])
        busy = hand.keyed or hand.sketch.pending
        if key == Key.Key_Escape:
            return hand.drop if busy else None if hand.tool == MOVE else partial(hand.take, MOVE)
        if key in (Key.Key_Return, Key.Key_Enter):
            return partial(hand.commit, extend=shift) if hand.keyed else None
        return hand.add_waypoint if key == Key.Key_Space and busy and hand.sketch.takes_waypoints else None

    def _nudge(self, board: Board, way: Point, step: float) -> None:
        hand = self._hand
        if isinstance(hand.sketch, Turning):
            return self._turn(round(way[0] + way[1]))
        if not hand.keyed:
            self._take_up_selection()
            middle = self._canvas.table_point(self._canvas.viewport().rect().center())
            self._at = self._before = hand.sketch.start() or hand.sketch.cursor or snapped(board, middle)
        self._before, self._at = self._at, self._stepped(board, way, step)
        return self._aim(self._at, self._canvas.token_at(self._canvas.screen_point(self._at)))

    def _take_up_selection(self) -> None:
        hand, selection = self._hand, self._session.selection
        lead = self._session.token(selection[0]) if selection and isinstance(hand.sketch, Pointing) else None
        if lead and (moving := Moving.of(self._session, lead, sync=hand.syncing)):
            hand.hold(moving)

    def _stepped(self, board: Board, way: Point, step: float) -> Point:
        """Across a hex map it zigzags, and so keeps to its row."""
        x, y = self._canvas.lens._replace(scale=1).inches(way)
        step = board.unit_inches if board.cells else step
        goal = tidy((self._at[0] + x * step, self._at[1] + y * step))
        centres = (cell.centre for cell in board.cells)
        nearest = min(centres, key=lambda at: (round(distance(at, goal), 1), distance(at, self._before)), default=goal)
        return snapped(board, nearest)

    def _jump(self, way: int) -> None:
        if isinstance(self._hand.sketch, Turning):
            self._hand.drop()
        if stops := self._hand.sketch.stops():
            self._stop = (self._stop + way if self._hand.keyed else min(way, 0)) % len(stops)
            stop = stops[self._stop]
            point, over = (place_of(self._session, stop.id), stop) if isinstance(stop, Token) else (stop, None)
            self._at = self._before = point or self._at
            self._aim(self._at, over)

    def _aim(self, point: Point, over: Token | None) -> None:
        self._hand.use_keys(True)
        self._hand.aim(point, over)
        self._canvas.bring_into_sight(point)

    def _turn(self, notches: int) -> None:
        hand = self._hand
        if isinstance(hand.sketch, Pointing) and (turning := Turning.of(self._session, sync=hand.syncing)):
            hand.hold(turning)
        if isinstance(hand.sketch, Turning):
            hand.use_keys(True)
            hand.sketch.turn(notches)
            hand.retrace_soon()
