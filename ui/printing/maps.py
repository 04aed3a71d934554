"""The table as a map for paper: the console's own terrain and tokens, on white ground."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from ui.board.drawing.artist import AIR, FLOORS, OPENINGS, WALLS, Stroke
from ui.board.drawing.ground import GRID, SOILS, Plan, plan_of
from ui.board.drawing.lens import Lens, bounds, pen, polygon, rect_of, use
from ui.board.drawing.scene import drawing_of
from ui.board.drawing.tags import Room, name_stamps
from ui.printing.pages import BLACK, GREY, Pages
from ui.theme import DARK, colour, party_of, side_colour
from ui.widgets.glyphs import CENTRE, fill_round, paint_text
from umpire.engine.scene import Board, Scene
from umpire.engine.state import Point
from umpire.engine.views.view import Party, View
from umpire.engine.words import inches

WHITE = "#ffffff"


def side_ink(party: Party | None) -> str:
    """A side's colour, dark enough to read on white."""
    return colour(side_colour(party)).darker(150).name()


def map_size(board: Board, width: float, height: float) -> QSizeF:
    return QSizeF(board.width, board.height).scaled(width, height, Qt.AspectRatioMode.KeepAspectRatio)


def print_map(pages: Pages, view: View, tallest: float, shortest: float = 380) -> None:
    """It shrinks as far as `shortest` to stay on the page."""
    if board := view.scene.board:
        height = min(tallest, pages.room - 22) if pages.room - 22 >= shortest else tallest
        size = map_size(board, pages.body.width(), height)
        strip = pages.take(size.height() + 22)
        place = QRectF(strip.center().x() - size.width() / 2, strip.top(), size.width(), size.height())
        paint_terrain(pages.painter, place, board, view.sides)
        paint_pieces(pages.painter, place, board, view)
        pages.line(strip.center().x(), place.bottom() + 3, caption(view), 9, 400, GREY, anchor=0.5)


def caption(view: View) -> str:
    board = view.scene.board
    words = ["North is at the top.", "Positions were not kept." * (view.measuring == "none")]
    if board and not board.cells:
        words.append(f"The table is {inches(board.width)} by {inches(board.height)}, in squares of {inches(GRID)}.")
    return " ".join(filter(None, [*words, "It is night." * bool(board and board.night)]))


@contextmanager
def _within(painter: QPainter, rect: QRectF, board: Board) -> Iterator[Lens]:
    """`rect` has the board's proportions."""
    lens = Lens().fitted(board, rect.width(), rect.height())
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(rect.topLeft())
    painter.setClipRect(rect_of(lens.frame(board)), Qt.ClipOperation.IntersectClip)
    yield lens
    painter.restore()


def paint_terrain(painter: QPainter, rect: QRectF, board: Board, sides: Sequence[Party]) -> None:
    with _within(painter, rect, board) as lens:
        _paint_ground(painter, plan_of(board, False), sides, lens)
        _name_cells(painter, board, lens)
        if not board.cells:
            use(painter, edge=pen(BLACK, 1))
            painter.drawRect(rect_of(lens.frame(board)).adjusted(1, 1, -1, -1))


def paint_pieces(painter: QPainter, rect: QRectF, board: Board, view: View) -> None:
    """Where positions are not kept, those that the pieces started in would only mislead."""
    scene, sides = Scene(board) if view.measuring == "none" else view.scene, view.sides
    with _within(painter, rect, board) as lens:
        _paint_cones(painter, scene, sides, lens)
        scene = replace(scene, overlays=tuple(one for one in scene.overlays if one.kind != "cone"))
        drawing = drawing_of(scene, sides, lens, frozenset({"names"}))
        _name_places(painter, board, sides, lens, drawing.room)
        for stamp in sorted(drawing.stamps, key=lambda stamp: stamp.depth):
            stamp.press(painter)


def paint_names(painter: QPainter, rect: QRectF, board: Board, sides: Sequence[Party]) -> None:
    """For a map whose pieces are laid over it later."""
    with _within(painter, rect, board) as lens:
        _name_places(painter, board, sides, lens, Room(lens.frame(board)))


def _name_places(painter: QPainter, board: Board, sides: Sequence[Party], lens: Lens, room: Room) -> None:
    for name in name_stamps(board, tuple(sides), lens, room):
        box, text, size, _ = name.args
        fill_round(painter, rect_of(box), WHITE, 3, 170)
        paint_text(painter, rect_of(box), text, size - 1, 500, BLACK, CENTRE)


def _paint_ground(painter: QPainter, plan: Plan, sides: Sequence[Party], lens: Lens) -> None:
    board, hair = plan.board, 1 / lens.scale
    painter.save()
    painter.setTransform(lens.transform, True)
    if not plan.picture.isNull():
        painter.setOpacity(0.45)
        painter.drawImage(QRectF(0, 0, board.width, board.height), plan.picture)
        painter.setOpacity(1)
        for cell in (one for one in board.cells if _is_bare(plan, one.corners)):
            use(painter, WHITE, pen(WHITE, hair))
            painter.drawPolygon(polygon(cell.corners))
    for level, cells in plan.heights:
        painter.fillPath(cells, colour("#d9b86a" if level > 0 else GREY, min(26 * abs(level), 100)))
    _paint_strokes(painter, [stroke for stroke in plan.strokes if stroke.rank < FLOORS])
    painter.strokePath(plan.grid, pen(GREY, 0.5 * hair, 110 if board.cells else 70))
    painter.strokePath(plan.contours, pen("#a5813a", 1.5 * hair))
    _paint_strokes(painter, [stroke for stroke in plan.strokes if stroke.rank >= FLOORS])
    painter.fillPath(plan.rim, colour(WHITE))
    for zone in board.shapes:
        if zone.kind == "zone":
            use(painter, edge=pen(side_colour(party_of(sides, zone.side)), 1.3 * hair, dashes=(7 * hair, 4 * hair)))
            painter.drawPolygon(polygon(zone.points))
    painter.restore()


def _is_bare(plan: Plan, corners: Sequence[Point]) -> bool:
    """Whether the picture has only the console's dark ground there, as it has under a board with no scan."""
    board, picture, soil = plan.board, plan.picture, colour(SOILS.get(plan.board.ground, SOILS["grass"]))
    middle = [sum(along) / len(corners) for along in zip(*corners, strict=True)]
    for x, y in (middle, *(((x + middle[0]) / 2, (y + middle[1]) / 2) for x, y in corners)):
        across, down = int(x / board.width * picture.width()), int(y / board.height * picture.height())
        found = picture.pixelColor(across, down) if picture.valid(across, down) else soil
        if abs(found.red() - soil.red()) + abs(found.green() - soil.green()) + abs(found.blue() - soil.blue()) > 12:
            return False
    return True


def _paint_cones(painter: QPainter, scene: Scene, sides: Sequence[Party], lens: Lens) -> None:
    """A flat tint, since a PDF cannot hold the console's fading."""
    for cone in scene.overlays:
        if cone.kind == "cone":
            ink = side_colour(party_of(sides, cone.side)) if cone.tone == "plain" else getattr(DARK, cone.tone)
            use(painter, ink, pen(ink, 0.5, 110), 24)
            painter.drawPolygon(polygon(map(lens.pixel, cone.points)))


def _paint_strokes(painter: QPainter, strokes: Sequence[Stroke]) -> None:
    for stroke in strokes:
        if stroke.fill is not None:
            painter.fillPath(stroke.path, _on_paper(stroke.fill, stroke.rank))
        if stroke.edge is not None:
            edge = QPen(stroke.edge)
            edge.setColor(_on_paper(edge.color(), stroke.rank, line=True))
            painter.strokePath(stroke.path, edge)


def _on_paper(shade: QColor, rank: int, *, line: bool = False) -> QColor:
    """Dark ground turns pale, and the pale lines that stood out from it turn dark."""
    hue, saturation, light, alpha = max(shade.hslHueF(), 0), shade.hslSaturationF(), shade.lightnessF(), shade.alphaF()
    if light == 0:
        return QColor.fromRgbF(0, 0, 0, alpha * 0.25)
    if rank == WALLS:
        light = 0.34 if light > 0.5 else 0.62
    elif rank == OPENINGS:
        light = 0.97 if light < 0.3 else 0.55
    elif rank == AIR or (line and light > 0.5):
        light *= 0.85
    else:
        light = 1.03 - light * 0.52
    return QColor.fromHslF(hue, min(1, saturation * 1.35), min(light, 0.96), alpha)


def _name_cells(painter: QPainter, board: Board, lens: Lens) -> None:
    for cell in board.cells:
        left, top, right, bottom = bounds(map(lens.pixel, cell.corners))
        if bottom - top >= 22:
            name = f"{cell.name} ▴{cell.level}" if cell.level and bottom - top > 40 else cell.name
            paint_text(painter, QRectF(left, top + 1, right - left, 10), name, 7, 500, GREY, CENTRE)
