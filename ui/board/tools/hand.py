"""The tool in hand and its sketch, kept drawn on the canvas."""

import time

from PySide6.QtCore import QObject, QPoint, Qt, QTimer, Signal

from ui.board.canvas import BoardCanvas
from ui.board.tools.answering import answering
from ui.board.tools.highlights import cursor_stamp, handle_of, standing_marks, trace_stamps
from ui.board.tools.measuring import RULER, SIGHT, TEMPLATE, Measuring
from ui.board.tools.moving import Turning, may_sync
from ui.board.tools.sketch import Pointing, Sketch, Trace
from ui.session import Session
from umpire.engine.scene import Token
from umpire.engine.state import Point

MOVE, SYNC = "Move", "Sync"
TOOLS = (MOVE, SYNC, RULER, SIGHT, TEMPLATE)
DRY_RUN_MS = 20
"""However fast the mouse moves, the rules are tried no more often than this, and slow ones less often."""


class Hand(QObject):
    """`keyed` says that the keyboard is aiming. `changed` follows a change of tool, sketch or hint."""

    changed = Signal()

    def __init__(self, session: Session, canvas: BoardCanvas) -> None:
        super().__init__(canvas)
        self.session, self.canvas = session, canvas
        self.tool, self.template = MOVE, ""
        self.sketch: Sketch = Pointing(session)
        self.trace = Trace()
        self.keyed = self.tabbed_to = False
        self.handle: Point | None = None
        self._due = QTimer(self, singleShot=True, interval=DRY_RUN_MS)
        self._due.timeout.connect(self.retrace)
        canvas.redrawn.connect(self.draw)

    @property
    def syncing(self) -> bool:
        return self.tool == SYNC

    @property
    def hint(self) -> str:
        if self.keyed:
            return f"Enter commits · {'Space adds a waypoint · ' * self.sketch.takes_waypoints}Esc cancels"
        return self.sketch.hint or ("Arrows move · , and . jump · < and > turn" if self.tabbed_to else "")

    def take(self, tool: str, template: str = "") -> None:
        self.tool, self.template = tool, template
        self.drop()

    def hold(self, sketch: Sketch) -> None:
        self.sketch, self.keyed, self.trace = sketch, False, Trace()
        self._due.stop()
        self.draw()
        self.changed.emit()

    def drop(self) -> None:
        """Whatever was pending is forgotten."""
        if self.tool not in (MOVE, SYNC):
            self.hold(Measuring(self.session, self.tool, self.template))
        else:
            asked = None if self.syncing or self.session.view.measuring == "none" else answering(self.session)
            self.hold(asked or Pointing(self.session))

    def forget(self) -> None:
        """Empties the hand without drawing, for when the canvas is about to show another scene."""
        self.sketch, self.trace = Pointing(self.session), Trace()

    def follow(self, *, afresh: bool) -> None:
        """After a change to the session. A measurement stays, unless a new prompt wants the table."""
        if afresh or (self.syncing and not may_sync(self.session)) or self.session.view.measuring == "none":
            self.take(MOVE)
        elif isinstance(self.sketch, Measuring):
            self.trace = self.sketch.trace()
            self.draw()
        else:
            self.drop()

    def aim(self, point: Point | None, over: Token | None = None) -> None:
        idle = isinstance(self.sketch, Pointing) and over is self.sketch.over and not self.keyed
        self.sketch.aim(point, over)
        if not idle:
            self.retrace_soon()

    def use_keys(self, keyed: bool) -> None:
        if keyed != self.keyed:
            self.keyed = keyed
            self.retrace_soon()
            self.changed.emit()

    def aim_at(self, at: QPoint) -> None:
        self.use_keys(False)
        if self.tabbed_to:
            self.tabbed_to = False
            self.changed.emit()
        self.aim(self.canvas.table_point(at), self.canvas.token_at(at))

    def add_waypoint(self) -> None:
        self.sketch.add_waypoint()
        self.retrace()

    def commit(self, *, extend: bool = False) -> None:
        sketch, self.tabbed_to = self.sketch, False
        if not sketch.commit(extend=extend):
            self.retrace()
        elif self.sketch is sketch:
            self.drop()

    def retrace_soon(self) -> None:
        if not self._due.isActive():
            self._due.start()

    def retrace(self) -> None:
        self._due.stop()
        began = time.perf_counter()
        self.trace = self.sketch.trace()
        self._due.setInterval(min(max(DRY_RUN_MS, round((time.perf_counter() - began) * 1000)), 10 * DRY_RUN_MS))
        self.draw()

    def draw(self) -> None:
        canvas, sketch, trace = self.canvas, self.sketch, self.trace
        if self.session.view.measuring == "none":
            self.handle = None
            canvas.show_over("marks")
            canvas.show_over("sketch")
            return
        turning = Turning.of(self.session, sync=self.syncing) if isinstance(sketch, Pointing) else None
        pose = canvas.drawing.pose(turning.token.id) if turning else None
        self.handle = handle_of(pose, canvas.drawing.room) if pose else None
        room = canvas.show_over("marks", *standing_marks(self.session, canvas.drawing, pose))
        at = sketch.cursor or sketch.start()
        stamps = trace_stamps(trace, canvas, at)
        if self.keyed and sketch.cursor:
            stamps.append(cursor_stamp(canvas.lens.pixel(sketch.cursor)))
        canvas.show_over("sketch", trace.overlays, stamps, room)
        shape = Qt.CursorShape.PointingHandCursor if sketch.over else Qt.CursorShape.ArrowCursor
        canvas.viewport().setCursor(Qt.CursorShape.CrossCursor if sketch.crosshair or trace.target else shape)
