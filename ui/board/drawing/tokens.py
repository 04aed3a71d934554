"""Figures, markers, counters and vehicles. Their letters stay upright however the table is turned."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from ui.board.drawing.lens import FIGURES, MARKERS, RINGS, VEHICLES, WRECKS, Stamp, pen, polygon, square, use
from ui.board.drawing.poses import RIDER, Pose
from ui.board.drawing.tags import paint_dot
from ui.theme import DARK, INK, colour, side_colour
from ui.widgets.glyphs import CENTRE, fill_round, paint_text, text_width
from ui.widgets.portraits import Face, face_of, ink_on, paint_face
from umpire.engine.scene import Token
from umpire.engine.state import Point
from umpire.engine.views.view import Party

STEEL, BURNT = "#8d96a5", "#3b3a3a"
_DEPTHS = {"figure": FIGURES, "counter": FIGURES, "marker": MARKERS, "vehicle": VEHICLES}


class Look(NamedTuple):
    """All of a token that shows on the table."""

    shape: str
    face: Face
    outline: tuple[tuple[Point, ...], ...]
    width: float
    half: Point
    heading: float | None
    turret: float | None
    level: int
    ready: bool
    secret: bool
    opacity: float


def token_depth(pose: Pose) -> float:
    token = pose.token
    depth = WRECKS if token.out or token.ghost or pose.dim else _DEPTHS[token.shape]
    return (FIGURES + 0.5 if pose.riding or pose.opened else depth) + min(pose.order, 99) / 250


def token_stamp(pose: Pose, party: Party | None, turn: int, *, small: bool = False, opacity: float = 1) -> Stamp:
    token = pose.token
    shape, face = "figure" if pose.riding else token.shape, face_of(token, party)
    if small:
        face = Face(party, shape=face.shape, ghost=token.ghost, out=token.out)
    look = Look(
        shape,
        face._replace(shape=shape, values="", weapons=()) if pose.riding else face,
        token.outline,
        token.size[0],
        pose.half,
        None if small and not pose.is_hull else pose.heading,
        None if token.turret is None else token.turret + turn,
        0 if small or pose.riding else token.level,
        token.ready and not small and not pose.riding,
        token.secret and not small,
        opacity * (0.38 if pose.dim else 0.8 if token.ghost or token.out else 1),
    )
    return Stamp(token_depth(pose), square(pose.at, max(pose.half) * 1.9 + 12), _paint_token, (pose.at, look))


def halo_stamp(pose: Pose, ink: str) -> Stamp:
    """The ring round a token that is selected, aimed at, or can be picked."""
    shape = "figure" if pose.riding else pose.token.shape
    gap = 2.5 if pose.riding or shape == "counter" else 3.5 + 3.5 * pose.token.secret
    args = (pose.at, shape, pose.half, pose.heading, gap, ink)
    return Stamp(RINGS, square(pose.at, max(pose.half) * 1.5 + 14), _paint_halo, args)


def _paint_halo(
    painter: QPainter, at: Point, shape: str, half: Point, heading: float | None, gap: float, ink: str
) -> None:
    painter.translate(*at)
    path = _round(shape, half, heading, gap)
    painter.strokePath(path, pen(INK, 4.2, 80))
    painter.strokePath(path, pen(ink, 2.2))


def _round(shape: str, half: Point, heading: float | None, gap: float) -> QPainterPath:
    path = QPainterPath()
    if shape in ("figure", "marker"):
        path.addEllipse(QPointF(), half[0] * 1.15 + gap, half[0] * 1.15 + gap)
        return path
    path.addRoundedRect(_rect(half[0] + gap, half[1] + gap), gap + 3, gap + 3)
    return QTransform().rotate(heading or 0).map(path) if shape == "vehicle" else path


def _rect(across: float, down: float) -> QRectF:
    return QRectF(-across, -down, 2 * across, 2 * down)


def _paint_token(painter: QPainter, at: Point, look: Look) -> None:
    painter.translate(*at)
    painter.setOpacity(look.opacity)
    {"figure": _figure, "marker": _marker, "counter": _figure, "vehicle": _vehicle}[look.shape](painter, look)
    radius = look.half[0]
    if look.secret:
        gap = {"marker": -radius * 0.15, "counter": 1}.get(look.shape, 2.6 if radius > RIDER + 2 else 0.5)
        painter.strokePath(_round(look.shape, look.half, look.heading, gap), pen(DARK.secret, 1.9, dashes=(5, 3.4)))
    corner = radius * (0.8 if look.shape in ("figure", "marker") else 0.92)
    if look.ready and not look.face.out:
        paint_dot(painter, (corner, -corner), "#ffffff")
    if look.level:
        badge = _rect(6, 6).translated(-corner - 2, -corner - 2)
        fill_round(painter, badge, INK, 4, edge=DARK.muted)
        paint_text(painter, badge, str(look.level), 9, 700, DARK.text, CENTRE)


def _body(painter: QPainter, path: QPainterPath, look: Look, fill: str) -> None:
    if look.face.ghost:
        use(painter, INK, pen(fill, 1.5, dashes=(2.5, 2.5)), 110)
    else:
        painter.fillPath(path.translated(0.6, 1.6), colour("#000000", 70))
        use(
            painter,
            BURNT if look.face.out else fill,
            pen(fill if look.face.out else INK, 1.5 if look.half[0] > 6 else 0.7),
        )
    painter.drawPath(path)


def _letters(painter: QPainter, text: str, rect: QRectF, size: float, ink: str) -> None:
    """As large as will fit, but never too small to read."""
    if text:
        fitting = rect.width() * 20 / max(text_width(text, 20, 700), 1)
        pixels = max(7, int(min(size, fitting, 26)))
        paint_text(painter, rect.adjusted(-7, -4, 7, 4), text, pixels, 700, ink, CENTRE)


def _ink(look: Look, fill: str) -> str:
    if look.face.ghost or look.face.out:
        return fill
    return ink_on(fill)


def _pointer(painter: QPainter, look: Look, fill: str, start: float = 0.75) -> None:
    if look.heading is not None and not look.face.out:
        radius = look.half[0]
        if look.shape == "counter" or (look.shape == "figure" and look.face.party and look.face.party.index % 4 == 1):
            angle = math.radians(look.heading)
            start += 0.7 * (1 / max(abs(math.sin(angle)), abs(math.cos(angle))) - 1)
        tip, wing = radius * (start + 0.45) + 7.5, radius * 0.28 + 4
        use(painter, colour(fill).lighter(112).name(), pen(INK, 1.3), 110 if look.face.ghost else 255)
        arrow = polygon([(0, -tip), (wing, -radius * start), (-wing, -radius * start)])
        painter.drawPolygon(QTransform().rotate(look.heading).map(arrow))


def _cross(painter: QPainter, reach: float) -> None:
    use(painter, edge=pen(DARK.bad, 1.8, 190))
    painter.drawLine(QPointF(-reach, -reach), QPointF(reach, reach))
    painter.drawLine(QPointF(-reach, reach), QPointF(reach, -reach))


def _figure(painter: QPainter, look: Look) -> None:
    radius = look.half[0]
    _pointer(painter, look, side_colour(look.face.party), 0.95 if look.shape == "counter" else 0.75)
    paint_face(painter, _rect(radius, radius), look.face)
    if look.turret is not None and look.shape == "counter":
        _turret_tick(painter, look)
    if look.face.out:
        _cross(painter, radius * 0.7)


def _marker(painter: QPainter, look: Look) -> None:
    radius, face = look.half[0], look.face
    ink = DARK.secret if look.secret else side_colour(face.party) if face.party else DARK.text
    _pointer(painter, look, ink)
    if face.picture or face.photo or face.reverse:
        paint_face(painter, _rect(radius, radius), face._replace(shape="marker", fill=ink))
        return
    use(painter, DARK.panel, None if look.secret else pen(ink, 1.5, dashes=(2.5, 2.5) if face.ghost else ()))
    painter.drawEllipse(QPointF(), radius, radius)
    _letters(painter, face.label, _rect(radius * 0.8, radius), radius * 0.6 + 6, ink)


def _turret_tick(painter: QPainter, look: Look) -> None:
    angle = math.radians(look.turret or 0)
    way = QPointF(math.sin(angle), -math.cos(angle))
    edge = look.half[0] / max(abs(way.x()), abs(way.y()))
    for stroke in (pen(INK, 5), pen(DARK.text, 2.4)):
        painter.setPen(stroke)
        painter.drawLine(way * edge, way * (edge + look.half[0] * 0.3 + 5))


def _vehicle(painter: QPainter, look: Look) -> None:
    across, down = look.half
    fill = _blended(_blended(side_colour(look.face.party), STEEL), STEEL)
    scale = 2 * across / max(look.width, 0.05)
    place = QTransform().rotate(look.heading or 0)
    parts = [place.map(polygon((x * scale, y * scale) for x, y in part)) for part in look.outline]
    hull = QPainterPath()
    if parts:
        hull.addPolygon(parts[0])
        hull.closeSubpath()
    else:
        hull.addRoundedRect(_rect(across, down), across * 0.25, across * 0.25)
        hull = place.map(hull)
    _body(painter, hull, look, fill)
    use(painter, INK, pen(fill if look.face.ghost else INK, 1, 150), 48)
    for part in parts[1:]:
        painter.drawPolygon(part)
    if look.heading is not None and not look.face.out:
        use(painter, side_colour(look.face.party), pen(INK, 1.1))
        painter.drawPolygon(place.map(polygon([(0, -down - 10), (6.5, -down - 2), (-6.5, -down - 2)])))
    if look.turret is not None and not look.face.ghost:
        _turret(painter, look, BURNT if look.face.out else colour(fill).lighter(112).name())
    if look.face.out:
        _cross(painter, across * 0.85)
    if look.face.photo:
        radius = max(across * 0.85, 11)
        paint_face(painter, _rect(radius, radius), look.face)
    elif look.face.label:
        size = round(min(9 + across * 0.08, 16))
        plate = _rect(min(text_width(look.face.label, size, 700) / 2 + 3, across + 12), size * 0.62)
        fill_round(painter, plate, BURNT if look.face.out or look.face.ghost else side_colour(look.face.party), 3, 235)
        paint_text(painter, plate, look.face.label, size, 700, _ink(look, side_colour(look.face.party)), CENTRE)


def _turret(painter: QPainter, look: Look, fill: str) -> None:
    across, down = look.half
    painter.save()
    painter.rotate(look.turret or 0)
    use(painter, fill, pen(INK, 1.1))
    bore = max(across * 0.1, 1.3)
    painter.drawRect(QRectF(-bore, -down * 1.12, 2 * bore, down * 1.12))
    painter.drawRoundedRect(_rect(across * 0.62, across * 0.7), across * 0.4, across * 0.4)
    painter.restore()


def _blended(one: str, other: str) -> str:
    a, b = colour(one), colour(other)
    return f"#{(a.red() + b.red()) // 2:02x}{(a.green() + b.green()) // 2:02x}{(a.blue() + b.blue()) // 2:02x}"


def described(token: Token) -> str:
    """A token in a few plain lines."""
    states = [
        *(chip.text for chip in token.chips),
        *(["last seen here"] if token.ghost else []),
        *([f"level {token.level}"] if token.level else []),
        *(["yet to act"] if token.ready else []),
    ]
    tracks = (f"{one.name} {one.value}" + (f" of {one.most}" if one.most else "") for one in token.tracks)
    name = f"{token.name} ({token.player})" if token.player else token.name
    return "\n".join(filter(None, (name, token.detail, token.values, " · ".join(tracks), " · ".join(states))))
