"""Templates at true size, and the ruler that proves it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt

from ui.board.drawing.lens import bounds, pen, polygon, rect_of, use
from ui.printing.pages import BLACK, GREY, INCH, Pages, width_of
from ui.theme import LIGHT
from umpire.engine.scene import Overlay
from umpire.engine.words import inches, listed

EDGE = LIGHT.bad
RULER, CAPTION, GAP = 62, 32, 18
OVERLAP = INCH / 2
SLACK = 2
"""Room for the thickness of a template's edge."""


@dataclass(frozen=True, slots=True)
class Template:
    name: str
    parts: tuple[Overlay, ...]

    @property
    def box(self) -> QRectF:
        boxes = [bounds(part.points, part.radius if part.kind == "ring" else 0) for part in self.parts]
        return rect_of(bounds((x * INCH, y * INCH) for box in boxes for x, y in (box[:2], box[2:])))

    @property
    def measure(self) -> str:
        across, down = inches(self.box.width() / INCH), inches(self.box.height() / INCH)
        return f"{across} across" if across == down else f"{across} by {down}"


def print_templates(pages: Pages, named: Mapping[str, Sequence[Overlay]]) -> None:
    """Those of the same shape are printed once."""
    names: dict[tuple[Overlay, ...], list[str]] = {}
    for name, parts in named.items():
        if drawn := tuple(part for part in parts if part.points):
            names.setdefault(drawn, []).append(name)
    templates = sorted((Template(listed(each), parts) for parts, each in names.items()), key=lambda t: -t.box.height())
    area = pages.body.adjusted(0, RULER + CAPTION, 0, 0)
    small = [one for one in templates if one.box.width() <= area.width() and one.box.height() <= area.height()]
    _pack(pages, small)
    for template in templates:
        if template not in small:
            _tile(pages, template, area)


def _new_page(pages: Pages) -> None:
    pages.begin("Templates at true size")
    print_ruler(pages)


def print_ruler(pages: Pages) -> None:
    strip = pages.take(RULER)
    left, y = strip.left(), strip.top() + 20
    pages.painter.setPen(pen(BLACK, 0.7, flat=True))
    pages.painter.drawLine(QLineF(left, y, left + 4 * INCH, y))
    for eighth in range(33):
        x = left + eighth * INCH / 8
        pages.painter.drawLine(QLineF(x, y, x, y - (12 if eighth % 8 == 0 else 7 if eighth % 4 == 0 else 4)))
    for half in range(21):
        x = left + half * INCH / 5.08
        pages.painter.drawLine(QLineF(x, y, x, y + (4 if half % 2 else 9)))
    for inch in range(1, 5):
        pages.line(left + inch * INCH + 3, y - 17, f"{inch} in", 8)
    for centimetre in range(1, 11):
        pages.line(left + centimetre * INCH / 2.54, y + 10, f"{centimetre}{' cm' * (centimetre == 10)}", 8, anchor=0.5)
    pages.line(strip.right(), y - 15, "Print at 100%, never “fit to page”.", 11, 700, anchor=1)
    pages.line(strip.right(), y + 2, "Check this ruler against your own before you cut.", 10, 400, GREY, anchor=1)


def _pack(pages: Pages, templates: Sequence[Template]) -> None:
    """In rows, the tallest first."""
    x, top = pages.body.right(), 0.0
    for index, template in enumerate(templates):
        box = template.box
        width = min(max(box.width(), width_of(template.name, 12, 700)), pages.body.width())
        if x + width > pages.body.right():
            if not index or box.height() + CAPTION > pages.room:
                _new_page(pages)
            x, top = pages.body.left(), pages.y
            pages.y += box.height() + CAPTION + GAP
        _caption(pages, x, top, template.name, template.measure)
        _paint(pages, template, QPointF(x, top + CAPTION))
        x += width + GAP


def _tile(pages: Pages, template: Template, area: QRectF) -> None:
    box = template.box.adjusted(-SLACK, -SLACK, SLACK, SLACK)
    across = ceil((box.width() - OVERLAP) / (area.width() - OVERLAP)) or 1
    down = ceil((box.height() - OVERLAP) / (area.height() - OVERLAP)) or 1
    step_x, step_y = (box.width() - OVERLAP) / across, (box.height() - OVERLAP) / down
    window = QRectF(area.left(), area.top(), step_x + OVERLAP, step_y + OVERLAP)
    for row, column in product(range(down), range(across)):
        _new_page(pages)
        words = f"Row {row + 1} of {down}, column {column + 1} of {across}. Cut on the dashed lines and join them."
        _caption(pages, area.left(), pages.y, template.name, f"{template.measure}. {words}")
        corner = area.topLeft() - QPointF(column * step_x, row * step_y)
        pages.painter.save()
        pages.painter.setClipRect(window, Qt.ClipOperation.IntersectClip)
        _paint(pages, template, corner + QPointF(SLACK, SLACK))
        pages.painter.setPen(pen(GREY, 0.7, dashes=(6, 4)))
        for x in (corner.x() + seam * step_x + OVERLAP / 2 for seam in range(1, across)):
            pages.painter.drawLine(QLineF(x, window.top(), x, window.bottom()))
        for y in (corner.y() + seam * step_y + OVERLAP / 2 for seam in range(1, down)):
            pages.painter.drawLine(QLineF(window.left(), y, window.right(), y))
        pages.painter.restore()


def _caption(pages: Pages, x: float, top: float, name: str, words: str) -> None:
    pages.line(x, top - 4, name, 12, 700, most=pages.body.right() - x)
    pages.line(x, top + 12, words, 9, 400, GREY)


def _paint(pages: Pages, template: Template, corner: QPointF) -> None:
    origin, painter = corner - template.box.topLeft(), pages.painter
    for part in template.parts:
        points = polygon((origin.x() + x * INCH, origin.y() + y * INCH) for x, y in part.points)
        if part.kind == "ring":
            for centre in points.toList():
                _ring(pages, centre, part)
            continue
        use(painter, edge=pen(EDGE, 1))
        painter.drawPolyline(points) if part.kind == "line" else painter.drawPolygon(points)
        pages.centred(points.boundingRect(), part.text or template.name, 14, 700, GREY)


def _ring(pages: Pages, centre: QPointF, ring: Overlay) -> None:
    radius = ring.radius * INCH
    use(pages.painter, edge=pen(EDGE, 1))
    pages.painter.drawEllipse(centre, radius, radius)
    pages.painter.setPen(pen(BLACK, 0.7))
    for arm in (QPointF(9, 0), QPointF(0, 9)):
        pages.painter.drawLine(centre - arm, centre + arm)
    reach = max(radius - 24, 0) * 0.7071
    words = " · ".join(filter(None, (ring.text, f"{inches(ring.radius)}{' radius' * (not ring.text)}")))
    for east, south in product((-1, 1), repeat=2) if ring.radius > 3 else [(-1, -1)]:
        pages.line(centre.x() + east * reach, centre.y() + south * reach - 7, words, 10, 600, GREY, anchor=0.5)
