"""The tool in hand and its sketch, and what they add to the scene: rings, the turning handle and phantoms."""

import textwrap
import time

from PySide6.QtCore import QObject, QPoint, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter

from ui.board.canvas import BoardCanvas
from ui.board.drawing.lens import RINGS, TAGS, Box, Stamp, bounds, pen, rect_of, square, use
from ui.board.drawing.poses import Pose, pose_of
from ui.board.drawing.scene import Drawing
from ui.board.drawing.tags import TAG, Room, centred
from ui.board.drawing.tokens import halo_stamp, token_stamp
from ui.board.tools.answering import answering, invitation
from ui.board.tools.measuring import RULER, SIGHT, TEMPLATE, Measuring
from ui.board.tools.moving import Turning, may_sync
from ui.board.tools.sketch import Pointing, Sketch, Trace
from ui.session import Session
from ui.theme import DARK, INK, party_of
from ui.units import in_units
from ui.widgets.glyphs import CENTRE, fill_round, paint_text, text_width
from umpire.boards.plane import ahead
from umpire.engine.scene import Overlay, Token
from umpire.engine.state import Point

WHITE = "#ffffff"
HANDLE = 5
_LINE = 16
MOVE, SYNC = "Move", "Sync"
TOOLS = (MOVE, SYNC, RULER, SIGHT, TEMPLATE)
DRY_RUN_MS = 20
"""However fast the mouse moves, the rules are tried no more often than this, and slow ones less often."""


def standing_marks(session: Session, drawing: Drawing, turnable: Pose | None) -> tuple[list[Overlay], list[Stamp]]:
    """Those that do not follow the cursor."""
    view, prompt = session.view, session.view.prompt
    overlays = list(view.aids)
    rings: dict[str | None, str] = dict.fromkeys(session.selection, WHITE)
    if prompt:
        overlays += [*invitation(prompt), *prompt.workings.overlays]
        rings |= dict.fromkeys((prompt.actor, prompt.about), WHITE)
        rings |= {one.piece: DARK.warn for one in getattr(prompt.field, "options", ()) if not one.why_not}
    if session.refusal:
        overlays += session.refusal.workings.overlays
    stamps = [halo_stamp(pose, ink) for id, ink in rings.items() if id and (pose := drawing.pose(id))]
    if turnable:
        at = handle_of(turnable, drawing.room)
        stamps.append(Stamp(TAGS + 0.5, square(at, HANDLE + 3), _paint_handle, (at,)))
    return list(dict.fromkeys(overlays)), stamps


def handle_of(pose: Pose, room: Room) -> Point:
    """Just beyond its facing pointer, or as much further out as clears the chips and tokens there."""
    nearest = pose.half[1] * (1 if pose.is_hull else 1.5) + 18
    places = [ahead(pose.at, pose.heading or 0, nearest + further) for further in range(0, 60, 6)]
    clear = (at for at in places if room.free(box := square(at, HANDLE + 1)) and room.inside(box) == box)
    return next(clear, places[0])


def trace_stamps(trace: Trace, canvas: BoardCanvas, cursor: Point | None) -> list[Stamp]:
    lens, stamps = canvas.lens, []
    for token in trace.phantoms:
        phantom = pose_of(token, token.at or (0, 0), lens)
        stamp = token_stamp(phantom, party_of(canvas.sides, token.side), lens.turn, opacity=0.8)
        stamps.append(stamp._replace(depth=RINGS))
    if trace.target and (pose := canvas.drawing.pose(trace.target)):
        stamps.append(halo_stamp(pose, DARK.bad if trace.objection else WHITE))
    if trace.objection and cursor:
        stamps.append(_objection(trace.objection, lens.pixel(cursor), canvas.sight))
    return stamps


def cursor_stamp(at: Point) -> Stamp:
    return Stamp(TAGS, square(at, 16), _paint_cursor, (at,))


def box_stamp(one: Point, other: Point) -> Stamp:
    return Stamp(TAGS, bounds((one, other), 2), _paint_box, (bounds((one, other)),))


def _objection(text: str, at: Point, sight: Box) -> Stamp:
    lines = tuple(textwrap.wrap(in_units(text), 46, max_lines=4, placeholder="…"))
    size = round(max((text_width(line, TAG, 600) for line in lines), default=0)) + 18, len(lines) * _LINE + 8
    rise = 30 + size[1] / 2
    box = Room(sight).inside(centred((at[0], at[1] - rise if at[1] - 2 * rise > sight[1] else at[1] + rise), size))
    return Stamp(TAGS + 1, bounds((box[:2], box[2:]), 1), _paint_objection, (box, lines))


def _paint_objection(painter: QPainter, box: Box, lines: tuple[str, ...]) -> None:
    fill_round(painter, rect_of(box), DARK.panel, 7, 240, DARK.bad)
    for index, line in enumerate(lines):
        top = box[1] + 4 + index * _LINE
        paint_text(painter, rect_of((box[0], top, box[2], top + _LINE)), line, TAG, 600, DARK.bad, CENTRE)


def _paint_handle(painter: QPainter, at: Point) -> None:
    use(painter, WHITE, pen(INK, 1.5))
    painter.drawEllipse(QPointF(*at), HANDLE, HANDLE)


def _paint_cursor(painter: QPainter, at: Point) -> None:
    for stroke in (pen(INK, 4, 160), pen(WHITE, 2)):
        painter.setPen(stroke)
        for heading in range(0, 360, 90):
            painter.drawLine(QPointF(*ahead(at, heading, 6)), QPointF(*ahead(at, heading, 13)))


def _paint_box(painter: QPainter, box: Box) -> None:
    use(painter, DARK.info, pen(DARK.info, 1.2), 40)
    painter.drawRect(rect_of(box))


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
