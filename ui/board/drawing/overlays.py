"""Sight cones, templates, rings, paths and noise counters."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from operator import itemgetter

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QRadialGradient

from ui.board.drawing.lens import (
    AREAS,
    CONES,
    GROUND,
    LINES,
    TAGS,
    Box,
    Lens,
    Stamp,
    bounds,
    overlap,
    pen,
    polygon,
    rect_of,
    square,
    use,
)
from ui.board.drawing.tags import CHIP, TAG, Room, beside, centred, pill, pill_size
from ui.theme import DARK, INK, colour, party_of, side_colour
from ui.units import in_units
from ui.widgets.glyphs import CENTRE, paint_text, text_width
from umpire.boards.plane import ahead, cut, distance, length
from umpire.engine.scene import Overlay, Tone
from umpire.engine.state import Point, remembered, remembered_each
from umpire.engine.views.view import Party

PULSE = 9
SHADOW = "#05080d"


def table_ink(tone: Tone) -> str:
    """The ground is never pale, so the table keeps its bright tones in both themes."""
    return DARK.text if tone == "plain" else str(getattr(DARK, tone))


def overlay_stamps(
    overlays: Iterable[Overlay],
    sides: Sequence[Party],
    lens: Lens,
    frame: Box,
    hidden: Iterable[str],
    room: Room,
    purpose: str = "",
) -> list[Stamp]:
    """Shapes stop at the `frame` of the table. Those of the last call for the same `purpose` are at hand."""
    inked = _inked(tuple(overlays), tuple(sides), lens, frame, frozenset(hidden), purpose)
    stamps = list(chain.from_iterable(map(itemgetter(0), inked)))
    for _, tagged, ink in filter(itemgetter(1), inked):
        stamps += _tag(tagged, ink, lens, frame, room) if tagged else ()
    return stamps


@remembered_each(8)
def _inked(
    overlay: Overlay, sides: tuple[Party, ...], lens: Lens, frame: Box, hidden: frozenset[str], purpose: str
) -> tuple[tuple[Stamp, ...], Overlay | None, str]:
    """Its shapes, itself if it needs a tag, and its ink."""
    if not overlay.points or overlay.layer in hidden:
        return (), None, ""
    party = party_of(sides, overlay.side) if overlay.tone == "plain" else None
    ink = side_colour(party) if party else table_ink(overlay.tone)
    tagged = overlay.text and overlay.kind != "pulse" and not lens.small and not lens.dims(overlay.level)
    return _shapes(overlay, ink, lens, frame), overlay if tagged else None, ink


@remembered(1024)
@lru_cache(1024)
def _shapes(overlay: Overlay, ink: str, lens: Lens, frame: Box) -> tuple[Stamp, ...]:
    """Found by identity or, failing that, by value."""
    opacity = 0.3 if lens.dims(overlay.level) else 1
    stamps = []
    for depth, box, paint, args in _bare(overlay, lens):
        if overlay.kind in ("cone", "area", "ring", "shade"):
            box = max(box[0], frame[0]), max(box[1], frame[1]), min(box[2], frame[2]), min(box[3], frame[3])
        if box[0] < box[2] and box[1] < box[3]:
            stamps.append(Stamp(depth, box, _paint_within, (box, opacity, paint, ink, *args)))
    return tuple(stamps)


def _paint_within(painter: QPainter, box: Box, opacity: float, paint: Callable[..., None], *args: object) -> None:
    painter.setClipRect(rect_of(box), Qt.ClipOperation.IntersectClip)
    painter.setOpacity(opacity)
    paint(painter, *args)


def _bare(overlay: Overlay, lens: Lens) -> Iterator[Stamp]:
    points, radius = tuple(map(lens.pixel, overlay.points)), overlay.radius * lens.scale
    dashes = (5.0, 4.0) if overlay.tone == "secret" else ()
    match overlay.kind:
        case "cone":
            reach = radius or max(distance(points[0], point) for point in points)
            yield Stamp(CONES, bounds(points, 2), _paint_cone, (points, reach))
        case "shade":
            yield Stamp(GROUND + 0.5, bounds(points, 2), _paint_shade, (points,))
        case "area":
            yield Stamp(AREAS, bounds(points, 3), _paint_area, (points, dashes))
        case "line":
            yield Stamp(LINES, bounds(points, 6), _paint_line, (points,))
        case "ring":
            for point in points:
                yield Stamp(LINES, square(point, radius + 6), _paint_ring, (point, radius, dashes))
        case "pulse":
            core, text = (3, "") if lens.small else (PULSE, overlay.text)
            reach = max(radius, core * 3)
            for point in points:
                yield Stamp(LINES + 0.5, square(point, reach + 2), _paint_pulse, (point, core, reach, text))


def _tag(overlay: Overlay, ink: str, lens: Lens, frame: Box, room: Room) -> list[Stamp]:
    """A short word in an area, such as a hex's cost, is written bare. One for something out of sight is left out."""
    letters = CHIP if overlay.kind in ("area", "ring") else TAG
    size, anchors = pill_size(overlay.text, letters), _anchors(overlay, lens)
    if overlay.kind == "area" and len(overlay.text) <= 4:
        box = centred(anchors[0], size)
        return [Stamp(LINES + 0.3, box, _paint_figure, (box, in_units(overlay.text), ink))]
    edges = [room.edge or frame, *([frame] if overlay.kind == "ring" else [])]
    anchors = [at for at in anchors if all(overlap(edge, square(at, 2)) for edge in edges)]
    if not anchors:
        return []
    near = [box for at in anchors[:3] for box in beside(at, (8, 6), size)]
    on_it = [] if overlay.kind == "line" or (overlay.kind == "ring" and overlay.radius < 0.5) else anchors
    places = [*(centred(at, size) for at in on_it), *near, *beside(anchors[0], (24, 24), size)]
    return [pill(TAGS, room.find(places) or room.inside(places[0]), overlay.text, ink, letters)]


def _anchors(overlay: Overlay, lens: Lens) -> list[Point]:
    """Where its words might go, the best first."""
    points = [lens.pixel(point) for point in overlay.points]
    if overlay.kind == "line":
        return [cut(points, length(points) * share)[-1] for share in (0.5, 0.7, 0.3, 1, 0)]
    if overlay.kind == "ring":
        headings = (0, 330, 30, 180, 300, 60, 210, 150, 270, 90, 240, 120)
        return [ahead(points[0], heading, overlay.radius * lens.scale) for heading in headings]
    left, top, right, bottom = bounds(points)
    drop = 0.82 if overlay.kind == "area" and len(points) == 6 else 0.5  # A hex keeps its middle for its counters.
    return [((left + right) / 2, top + (bottom - top) * drop)]


def _paint_figure(painter: QPainter, box: Box, text: str, ink: str) -> None:
    paint_text(painter, rect_of(box).translated(0, 1), text, CHIP, 700, INK, CENTRE)
    paint_text(painter, rect_of(box), text, CHIP, 700, colour(ink).lighter(130).name(), CENTRE)


def _paint_cone(painter: QPainter, ink: str, points: tuple[Point, ...], reach: float) -> None:
    glow = QRadialGradient(QPointF(*points[0]), max(reach, 1))
    for stop, alpha in ((0, 112), (0.45, 54), (1, 9)):
        glow.setColorAt(stop, colour(ink, alpha))
    use(painter)
    painter.setBrush(glow)
    painter.drawPolygon(polygon(points))


def _paint_shade(painter: QPainter, _: str, points: tuple[Point, ...]) -> None:
    use(painter, SHADOW, None, 115)
    painter.drawPolygon(polygon(points), Qt.FillRule.OddEvenFill)


def _paint_area(painter: QPainter, ink: str, points: tuple[Point, ...], dashes: tuple[float, ...]) -> None:
    use(painter, ink, pen(ink, 1.3, 190, dashes), 44)
    painter.drawPolygon(polygon(points))


def _stroke(painter: QPainter, path: QPainterPath, ink: str, width: float, dashes: tuple[float, ...]) -> None:
    painter.strokePath(path, pen(INK, width + 2, 55))
    painter.strokePath(path, pen(ink, width, 235, dashes))


def _paint_line(painter: QPainter, ink: str, points: tuple[Point, ...]) -> None:
    path = QPainterPath()
    path.addPolygon(polygon(points))
    _stroke(painter, path, ink, 2, (7, 5))
    use(painter, ink)
    for point in points if len(points) < 12 else (points[0], points[-1]):
        painter.drawEllipse(QPointF(*point), 2.8, 2.8)


def _paint_ring(painter: QPainter, ink: str, centre: Point, radius: float, dashes: tuple[float, ...]) -> None:
    """One too small to be seen as a ring is a dot."""
    path = QPainterPath()
    path.addEllipse(QPointF(*centre), max(radius, 3.5), max(radius, 3.5))
    if radius < 90:
        painter.fillPath(path, colour(ink, 255 if radius < 5 else 20))
    _stroke(painter, path, ink, 1.4, dashes)


def _paint_pulse(painter: QPainter, ink: str, centre: Point, core: float, reach: float, text: str) -> None:
    for ripple, alpha in enumerate((170, 105, 55), 1):
        use(painter, edge=pen(ink, 1.5, alpha))
        radius = core + (reach - core) * ripple / 3
        painter.drawEllipse(QPointF(*centre), radius, radius)
    half = min(max(core, text_width(text, 12, 700) / 2 + 4), reach) if text else core
    rect = QRectF(centre[0] - half, centre[1] - core, 2 * half, 2 * core)
    use(painter, ink, pen(INK, 1, 120))
    painter.drawRoundedRect(rect, core, core)
    paint_text(painter, rect, text, 12, 700, INK, CENTRE)
