"""The mouse on the table. What a drag is depends on where it began."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMargins, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QWheelEvent

from ui.board.drawing.lens import bounds, overlap, square
from ui.board.tools.answering import Placing
from ui.board.tools.hand import HANDLE, Hand, box_stamp
from ui.board.tools.measuring import Measuring
from ui.board.tools.moving import Moving, Turning, accept_open_move, companions
from ui.board.tools.sketch import Pointing, Sketch, place_of
from ui.widgets.trackpad import notches
from umpire.boards.plane import distance
from umpire.engine.rules import Command

SLACK = 5
"""A press that strays fewer pixels than this is a click."""
SETTLE_MS = 450
OVERSHOOT = QMargins(40, 40, 40, 40)
"""A drop further outside the canvas than this is cancelled."""

_LEFT, _RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
_EXTEND = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier


class Mouse(QObject):
    def __init__(self, hand: Hand) -> None:
        super().__init__(hand)
        self._hand, self._canvas, self._session = hand, hand.canvas, hand.session
        self._button = Qt.MouseButton.NoButton
        self._keys = Qt.KeyboardModifier.NoModifier
        self._pressed = self._last = self._grip = QPoint()
        self._drag: Callable[[QPoint], None] | None = None
        self._held: Sketch | None = None
        self._wheeled: Turning | None = None
        self._twice = False
        self._settling = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settling.timeout.connect(self._settle)
        self._canvas.viewport().installEventFilter(self)

    def let_go(self) -> None:
        """Forgets a press, so that its release does nothing."""
        self._button, self._drag, self._held = Qt.MouseButton.NoButton, None, None
        self._canvas.show_over("box")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent):
            return self._wheel(event)
        if isinstance(event, QMouseEvent):
            kind, at = event.type(), event.position().toPoint()
            if kind == QEvent.Type.MouseMove:
                self._move(at)
            elif kind == QEvent.Type.MouseButtonRelease:
                self._release(event.button(), at)
            else:
                self._press(event, at)
            return True
        if event.type() == QEvent.Type.Leave and not self._drag and not self._hand.keyed:
            self._settle()
            self._hand.aim(None)
        return False

    def _press(self, event: QMouseEvent, at: QPoint) -> None:
        self._settle()
        self._canvas.setFocus()
        if self._button == _LEFT and event.button() == _RIGHT:
            self._hand.add_waypoint()
        else:
            self.let_go()
            self._button, self._keys, self._pressed, self._last = event.button(), event.modifiers(), at, at
            self._twice = event.type() == QEvent.Type.MouseButtonDblClick

    def _move(self, at: QPoint) -> None:
        if self._button == Qt.MouseButton.NoButton:
            if not isinstance(self._hand.sketch, Moving | Turning):
                self._hand.aim_at(at)
            return
        if self._drag is None and (at - self._pressed).manhattanLength() >= SLACK:
            self._drag = self._begin()
        if self._drag:
            self._drag(at)
        self._last = at if self._drag else self._last

    def _release(self, button: Qt.MouseButton, at: QPoint) -> None:
        if button != self._button:
            return
        self._move(at)
        hand, drag, held = self._hand, self._drag, self._held
        self.let_go()
        if drag is None:
            self._click(button, at)
        elif drag == self._draw_box:
            self._select_box(at)
        elif held is hand.sketch:
            put_back = (at - self._pressed).manhattanLength() < SLACK and not held.waypoints
            hand.commit() if (self._canvas.viewport().rect() + OVERSHOOT).contains(at) and not put_back else hand.drop()

    def _click(self, button: Qt.MouseButton, at: QPoint) -> None:
        hand = self._hand
        if isinstance(hand.sketch, Moving | Turning):
            hand.drop()
        hand.aim_at(at)
        if button == _RIGHT:
            hand.add_waypoint()
        elif button == _LEFT and not self._on_handle(at) and not (self._select_companions() or self._put_down(at)):
            hand.commit(extend=bool(self._keys & _EXTEND))

    def _select_companions(self) -> bool:
        """The second press of a double click takes the piece's whole stack or squad."""
        token = self._canvas.token_at(self._pressed)
        if not (self._twice and token and token.id in self._session.selection):
            return False
        if free := isinstance(self._hand.sketch, Pointing) and not self._keys & _EXTEND:
            self._session.select(companions(self._session, token))
        return free

    def _put_down(self, at: QPoint) -> bool:
        """The second press of a double click on bare ground, in a game that puts a piece there."""
        session, board, point = self._session, self._canvas.board, self._canvas.table_point(at)
        bare = self._twice and isinstance(self._hand.sketch, Pointing) and not self._canvas.token_at(at)
        offer = next((one for one in session.view.offers if one.gesture == "place"), None)
        if not (bare and offer and board and 0 <= point[0] <= board.width and 0 <= point[1] <= board.height):
            return False
        session.act(Command(offer.action, offer.actor, {"at": point}))
        return True

    def _begin(self) -> Callable[[QPoint], None]:
        if self._button != _LEFT:
            return self._pan
        self._grip = QPoint()
        sketch = self._grasped()
        if sketch is None and self._keys & _EXTEND:
            return self._draw_box
        if sketch is None:
            return self._slip if self._session.view.prompt and self._canvas.token_at(self._pressed) else self._pan
        if sketch is not self._hand.sketch:
            self._hand.hold(sketch)
        self._held = sketch
        return self._carry

    def _grasped(self) -> Sketch | None:
        hand, canvas = self._hand, self._canvas
        sketch, token = hand.sketch, canvas.token_at(self._pressed)
        sync = hand.syncing or bool(self._keys & Qt.KeyboardModifier.AltModifier)
        if isinstance(sketch, Measuring):
            hand.aim_at(self._pressed)
            sketch.begin()
            return sketch
        if self._on_handle(self._pressed):
            return Turning.of(self._session, sync=sync)
        if token is None or token.ghost or self._keys & _EXTEND:
            return None
        if isinstance(sketch, Placing) and not sync:
            return sketch if place_of(self._session, token.id) == sketch.origin else None
        if not sync and accept_open_move(self._session):
            token = self._session.token(token.id) or token
        if token.shape == "vehicle":
            self._grip = canvas.token_point(token.id) - self._pressed
        return Moving.of(self._session, token, sync=sync)

    def _on_handle(self, at: QPoint) -> bool:
        handle = self._hand.handle
        return bool(handle and distance(handle, self._canvas.pixel(at)) <= HANDLE + 3 and not self._canvas.token_at(at))

    def _pan(self, at: QPoint) -> None:
        self._canvas.pan(at - self._last)

    def _slip(self, at: QPoint) -> None:
        """A piece that is dragged while a question waits stays put, and so does the map."""

    def _carry(self, at: QPoint) -> None:
        if self._held is self._hand.sketch:
            self._hand.aim(self._canvas.table_point(at + self._grip), self._canvas.token_at(at))

    def _draw_box(self, at: QPoint) -> None:
        self._canvas.show_over("box", stamps=[box_stamp(self._canvas.pixel(self._pressed), self._canvas.pixel(at))])

    def _select_box(self, at: QPoint) -> None:
        """A group is of one side: whichever has the most in the box. With Ctrl they join those selected."""
        box = bounds((self._canvas.pixel(self._pressed), self._canvas.pixel(at)))
        poses = (pose for pose in self._canvas.drawing.poses if overlap(box, square(pose.at, 1)))
        caught = [pose.token for pose in poses if not (pose.dim or pose.riding or pose.token.ghost or pose.token.out)]
        caught = [token for token in caught if token.shape != "marker"] or caught
        sides = [token.side for token in caught]
        side = max(sides, key=sides.count, default=None)
        earlier = self._session.selection if self._keys & Qt.KeyboardModifier.ControlModifier else ()
        kept = [id for id in earlier if (token := self._session.token(id)) and token.side == side]
        if caught:
            self._session.select(list(dict.fromkeys([*kept, *(token.id for token in caught if token.side == side)])))

    def _wheel(self, event: QWheelEvent) -> bool:
        """False leaves it to the canvas, which zooms or pans."""
        if not notches(event):
            return False
        hand, token = self._hand, self._canvas.token_at(event.position().toPoint())
        if self._wheeled is not hand.sketch:
            free = hand.handle and not self._drag and token and (token.id,) == self._session.selection
            self._wheeled = Turning.of(self._session, sync=hand.syncing) if free else None
            if self._wheeled is None:
                return False
            hand.hold(self._wheeled)
        self._wheeled.turn(-notches(event))
        hand.retrace_soon()
        self._settling.start()
        return True

    def _settle(self) -> None:
        self._settling.stop()
        if self._wheeled is self._hand.sketch:
            self._hand.commit()
        self._wheeled = None
