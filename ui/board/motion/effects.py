"""The look of each beat. At a `progress` of 1 it is the mark that stays until the next action."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple, Protocol

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QImage, QPainter, QRadialGradient

from ui.board.drawing.lens import bounds, pen, polygon, rect_of, square, use
from ui.board.motion.timeline import eased
from ui.theme import DARK, INK, colour
from umpire.boards.plane import ahead, along, bearing, cut, distance, length
from umpire.engine.scene import Beat
from umpire.engine.state import Point

TRACER, FIRE, DUST = "#ffe9a3", "#ff8a3d", "#b9ad98"


class Spot(NamedTuple):
    """A token's middle and radius, in pixels."""

    at: Point
    radius: float = 0


class Floor(Protocol):
    """Where beats are acted out: a map, or a board of tiles."""

    def spot(self, id: str | None) -> Spot | None: ...

    def pixel(self, point: Point) -> Point | None: ...


class Brush(NamedTuple):
    """`ink` is the colour of the beat's side, and `weight` the width of a line."""

    painter: QPainter
    floor: Floor
    ink: str
    weight: float

    def stroke(self, ink: str, share: float = 1, alpha: float = 1, dashes: tuple[float, ...] = ()) -> None:
        dashes = tuple(dash * self.weight for dash in dashes)
        use(self.painter, edge=pen(ink, self.weight * share, round(255 * alpha), dashes))

    def ring(self, at: Point, radius: float, ink: str, share: float = 1, alpha: float = 1) -> None:
        self.stroke(ink, share, alpha)
        self.painter.drawEllipse(QPointF(*at), radius, radius)

    def arrow(self, tip: Point, heading: float, ink: str) -> None:
        use(self.painter, ink, pen(INK, self.weight / 4))
        wings = (ahead(tip, heading + turn, self.weight * 5) for turn in (152, -152))
        self.painter.drawPolygon(polygon([tip, *wings]))


def paint_beat(brush: Brush, beat: Beat, progress: float) -> None:
    if effect := _EFFECTS.get(beat.kind):
        effect(brush, beat, progress)


def way_so_far(points: tuple[Point, ...], progress: float) -> list[Point]:
    whole = length(points)
    return list(cut(points, whole * eased(progress))) if whole and progress < 1 else list(points)


def ends_of(floor: Floor, beat: Beat) -> tuple[Spot | None, Spot | None]:
    """Where an attack comes from, and where it goes."""
    pixels = [Spot(pixel) for point in beat.points if (pixel := floor.pixel(point))]
    start = floor.spot(beat.piece) or (pixels[0] if pixels[1:] else None)
    return start, floor.spot(beat.target) or (pixels[-1] if pixels else None)


def _move(brush: Brush, beat: Beat, progress: float) -> None:
    way = [pixel for point in way_so_far(beat.points, progress) if (pixel := brush.floor.pixel(point))]
    if len(way) < 2:
        return
    mover = brush.floor.spot(beat.piece)
    short = mover.radius + brush.weight if mover and distance(mover.at, way[-1]) < mover.radius else 0
    brush.ring(way[0], brush.weight * 1.6, brush.ink, 0.7, 0.9)
    if (left := length(way) - short) > brush.weight * 5:
        shaft, tip = cut(way, left - brush.weight * 3), cut(way, left)[-1]
        brush.stroke(brush.ink, 1.3, 0.8)
        brush.painter.drawPolyline(polygon(shaft))
        brush.arrow(tip, bearing(shaft[-1], tip), brush.ink)


def _shot(brush: Brush, beat: Beat, progress: float) -> None:
    start, end = ends_of(brush.floor, beat)
    if end is None:
        return
    reach = max(end.radius, brush.weight * 3) + brush.weight * 2.5
    brush.ring(end.at, reach * (2 - eased(progress)), TRACER, 0.7, progress)
    if start is None or (gap := distance(start.at, end.at) - start.radius - reach) < brush.weight * 4:
        return
    heading = bearing(start.at, end.at)
    muzzle = ahead(start.at, heading, start.radius)
    tip = ahead(muzzle, heading, gap * min(1, progress * 1.6))
    for ink, share, alpha, dashes in ((INK, 1.9, 0.45, ()), (TRACER, 1.0, 1.0, (3.5, 2.2))):
        brush.stroke(ink, share, alpha, dashes)
        brush.painter.drawLine(QLineF(*muzzle, *tip))
    brush.arrow(tip, heading, TRACER)
    if progress < 0.4:
        _glow(brush, muzzle, brush.weight * 8, 1 - progress / 0.4)


def _fight(brush: Brush, beat: Beat, progress: float) -> None:
    """A clash round the two. Where they are drawn apart, as on tiles, each has his own, and a band joins them."""
    spots = [spot for spot in ends_of(brush.floor, beat) if spot]
    if spots[1:] and (gap := distance(spots[0].at, spots[1].at)) <= 3 * (spots[0].radius + spots[1].radius):
        middle = ahead(spots[0].at, bearing(spots[0].at, spots[1].at), gap / 2)
        _clash(brush, middle, gap / 2 + max(spot.radius for spot in spots) * 1.9, progress, FIRE)
        return
    for spot in spots:
        _clash(brush, spot.at, max(spot.radius, brush.weight * 3) * 1.35, progress, "")
    if spots[1:]:
        start, end = (ahead(one.at, bearing(one.at, other.at), one.radius * 1.2) for one, other in (spots, spots[::-1]))
        brush.stroke(FIRE, 1.6, 0.8 * progress)
        brush.painter.drawLine(QLineF(*start, *end))


def _clash(brush: Brush, at: Point, reach: float, progress: float, fill: str) -> None:
    reach *= 0.4 + 0.6 * eased(progress)
    use(brush.painter, fill, pen(TRACER, brush.weight * 0.6), 110)
    brush.painter.drawPolygon(polygon(ahead(at, 15 * n, reach * (0.72 if n % 2 else 1)) for n in range(24)))


def _collapse(brush: Brush, beat: Beat, progress: float) -> None:
    """Dust billows over the outline and thins, to show what is left."""
    if len(outline := [pixel for point in beat.points if (pixel := brush.floor.pixel(point))]) < 3:
        return
    left, top, right, bottom = bounds(outline)
    middle, puff = ((left + right) / 2, (top + bottom) / 2), max(min(right - left, bottom - top) / 3, 1)
    use(brush.painter, DUST, alpha=round(255 * (1 - eased(progress))))
    brush.painter.drawPolygon(polygon(outline))
    for at in (middle, *along([*outline, outline[0]], puff)) if progress < 1 else ():
        brush.painter.drawEllipse(QPointF(*at), puff * (0.4 + progress), puff * (0.4 + progress))
    brush.stroke(FIRE, 0.8, progress, (2.5, 2))
    brush.painter.drawPolygon(polygon(outline))


def _spread(brush: Brush, beat: Beat) -> Spot | None:
    """Its middle and its reach."""
    if (middle := ends_of(brush.floor, beat)[1]) is None:
        return None
    origin, edge = brush.floor.pixel((0, 0)), brush.floor.pixel((beat.radius, 0))
    return Spot(middle.at, max(distance(origin, edge) if origin and edge else 0, middle.radius * 2))


def _blast(brush: Brush, beat: Beat, progress: float) -> None:
    if blast := _spread(brush, beat):
        reach = blast.radius * math.sqrt(min(1, progress * 2.2))
        _glow(brush, blast.at, reach, 1 - 0.45 * progress)
        brush.ring(blast.at, reach, FIRE)


def _glow(brush: Brush, at: Point, reach: float, strength: float) -> None:
    brush.painter.save()
    brush.painter.setOpacity(strength)
    brush.painter.drawImage(rect_of(square(at, reach)), _fireball())
    brush.painter.restore()


@cache
def _fireball() -> QImage:
    """A picture is stretched far more quickly than a gradient is filled."""
    image, half = QImage(512, 512, QImage.Format.Format_ARGB32_Premultiplied), 256
    image.fill(Qt.GlobalColor.transparent)
    glow = QRadialGradient(QPointF(half, half), half)
    for stop, ink, alpha in ((0, "#ffffff", 255), (0.3, TRACER, 235), (0.7, FIRE, 170), (1, FIRE, 50)):
        glow.setColorAt(stop, colour(ink, alpha))
    with QPainter(image) as painter:
        use(painter)
        painter.setBrush(glow)
        painter.drawEllipse(image.rect())
    return image


def _noise(brush: Brush, beat: Beat, progress: float) -> None:
    for ripple in range(3) if (noise := _spread(brush, beat)) and progress < 1 else ():
        if noise and (share := progress * 1.5 - ripple / 4) > 0:
            brush.ring(noise.at, noise.radius * min(share, 1), DARK.warn, 0.8, max(0, 1 - share))


def _reveal(brush: Brush, beat: Beat, progress: float) -> None:
    if spot := brush.floor.spot(beat.piece):
        brush.ring(spot.at, spot.radius * (3 - 1.6 * eased(progress)), "#ffffff", 0.6, progress)


def _harm(brush: Brush, beat: Beat, progress: float) -> None:
    if spot := brush.floor.spot(beat.piece):
        use(brush.painter, DARK.bad, alpha=round(200 - 110 * progress))
        reach = spot.radius * (1.3 + math.sin(progress * math.pi))
        brush.painter.drawEllipse(QPointF(*spot.at), reach, reach)


def paint_cross(brush: Brush, beat: Beat, progress: float) -> None:
    """Over a piece that falls."""
    if spot := brush.floor.spot(beat.piece):
        (x, y), reach = spot.at, spot.radius * (0.8 + 1.2 * (1 - eased(progress)))
        for ink, share in ((INK, 2.6), (DARK.bad, 1.6)):
            brush.stroke(ink, share, progress)
            brush.painter.drawLine(QLineF(x - reach, y - reach, x + reach, y + reach))
            brush.painter.drawLine(QLineF(x - reach, y + reach, x + reach, y - reach))


_EFFECTS: dict[str, Callable[[Brush, Beat, float], None]] = {
    "move": _move,
    "shot": _shot,
    "fight": _fight,
    "blast": _blast,
    "collapse": _collapse,
    "noise": _noise,
    "reveal": _reveal,
    "hurt": _harm,
    "fall": _harm,
}
