"""What the console adds to a scene: rings round pieces, the turning handle, phantoms and the keyboard's cursor."""

import textwrap

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from ui.board.canvas import BoardCanvas
from ui.board.drawing.lens import RINGS, TAGS, Box, Stamp, bounds, pen, rect_of, square, use
from ui.board.drawing.poses import Pose, pose_of
from ui.board.drawing.scene import Drawing
from ui.board.drawing.tags import TAG, Room, centred
from ui.board.drawing.tokens import halo_stamp, token_stamp
from ui.board.tools.answering import invitation
from ui.board.tools.sketch import Trace
from ui.session import Session
from ui.theme import DARK, INK, party_of
from ui.units import in_units
from ui.widgets.glyphs import CENTRE, fill_round, paint_text, text_width
from umpire.boards.plane import ahead
from umpire.engine.scene import Overlay
from umpire.engine.state import Point

WHITE = "#ffffff"
HANDLE = 5
_LINE = 16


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
