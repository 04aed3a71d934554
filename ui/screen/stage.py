"""The middle of the show: the table under the camera, with the beats acted out on it."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import median

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ui.board.drawing.lens import Lens, bounds
from ui.board.drawing.poses import Pose, poses_of
from ui.board.drawing.shelters import shelter_stamps
from ui.board.drawing.tokens import token_depth
from ui.board.motion.effects import TRACER, Brush, Floor, Spot, ends_of, paint_beat, paint_cross
from ui.board.motion.timeline import eased
from ui.screen.backdrop import Backdrop
from ui.screen.camera import Camera, Framing, holding, whole
from ui.screen.lettering import SMALLEST
from ui.screen.performance import Performance
from ui.screen.sprites import BOLD, IN_ACTION, paint_token
from ui.theme import DARK, INK, party_of, side_colour
from ui.units import in_units
from ui.widgets.glyphs import CENTRE, fill_round, paint_text, text_width
from umpire.boards.plane import ahead, bearing, distance
from umpire.engine.scene import Beat, Board, Token
from umpire.engine.state import Point, remembered
from umpire.engine.views.beats import AIMED

WEIGHT = 7
CLOSE_UP = 54
"""The width in pixels of a usual token, when the camera is at its closest."""
MOST_NAMED, WIDEST_NAME = 10, 560
CHALK = "#d9d2bd"


def brush_for(painter: QPainter, floor: Floor, show: Performance, beat: Beat) -> Brush:
    token = show.token(beat.piece)
    return Brush(painter, floor, side_colour(party_of(show.view.sides, token.side if token else None)), WEIGHT)


def turning(show: Performance, id: str) -> float:
    """How far a piece that is being revealed has turned over."""
    act = show.timeline.current
    return eased(act.progress) if act and act.kind == "reveal" and any(one.piece == id for one in act.beats) else 1


def paint_harm(painter: QPainter, floor: Floor, show: Performance, badges: Mapping[str, Point]) -> list[QRectF]:
    """Crosses and losses, which go over the tokens. A loss rises to its piece's place in `badges`. Gives their room."""
    fallen, taken = {beat.piece for beat, _ in show.acted() if beat.kind == "fall"}, []
    for beat, progress in show.acted():
        if beat.kind == "fall":
            paint_cross(brush_for(painter, floor, show, beat), beat, progress)
        elif beat.kind == "hurt" and beat.piece not in fallen and (at := badges.get(beat.piece or "")):
            badge = _plate(beat.text, 40)
            badge.moveCenter(QPointF(*at))
            taken.append(QRectF(badge))
            badge.translate(0, 30 * (1 - eased(progress)))
            fill_round(painter, badge, DARK.bad, 24)
            paint_text(painter, badge, beat.text, 40, 800, INK, CENTRE)
    return taken


class Stage:
    """`widths` are those of the tokens as they were last painted, by id."""

    def __init__(self) -> None:
        self.camera = Camera()
        self.rect = QRectF()
        self.widths: dict[str, float] = {}
        self._backdrop = Backdrop()
        self._spots: dict[str, Spot] = {}
        self._taken: list[QRectF] = []
        self._words: list[QRectF] = []

    def framing_for(self, show: Performance, points: Sequence[Point]) -> Framing:
        """With no points, the whole table."""
        scene = show.view.scene
        assert scene.board
        if not points:
            return whole(scene.board, self.rect)
        usual = median([token.size[0] for token in scene.tokens if token.at] or [1])
        return holding(points, scene.board, self.rect, CLOSE_UP / max(usual, 0.5))

    def pixel(self, point: Point) -> Point:
        return self.camera.framing.pixel(point, self.rect)

    def spot(self, id: str | None) -> Spot | None:
        return self._spots.get(id or "")

    def paint(self, painter: QPainter, show: Performance) -> None:
        view, framing, involved = show.setting, self.camera.framing, show.involved
        assert view.scene.board
        painter.save()
        painter.setClipRect(self.rect)
        self._backdrop.paint(painter, self.rect, view, framing, moving=self.camera.moving)
        standing = poses_of(self._near(show.tokens(), framing), Lens(framing.scale / BOLD), (), view.scene.board)
        self._paint_shelters(painter, standing, view.scene.board)
        poses = self._pose(show, standing, involved)
        for beat, progress in show.acted():
            paint_beat(brush_for(painter, self, show, beat), beat, progress)
        for pose, spot in poses:
            party, turned = party_of(view.sides, pose.token.side), turning(show, pose.token.id)
            paint_token(painter, pose, party, spot.at, 2 * spot.radius, turned)
            token, marker = pose.token, pose.token.shape == "marker"
            blank = not (token.picture or token.photo or token.outline or token.ghost)
            if (marker or blank) and text_width(token.label, SMALLEST, 700) < 2 * spot.radius:
                paint_text(painter, _round(spot), token.label, SMALLEST, 700, DARK.text if marker else INK, CENTRE)
        self._taken = [*(_round(spot) for _, spot in poses), *self._lines(show)]
        badges = {id: (at[0] + radius + 34, at[1] - radius) for id, (at, radius) in self._spots.items()}
        self._words = paint_harm(painter, self, show, badges)
        self._name_pieces(painter, show, involved)
        if not self.camera.moving:
            self._name_places(painter, view.scene.board)
        painter.restore()

    def _near(self, tokens: list[Token], framing: Framing) -> list[Token]:
        """Those that are in sight or nearly, and any that may be riding in them."""
        across, down = (side / 2 / framing.scale for side in (self.rect.width() + 200, self.rect.height() + 200))
        return [
            one
            for one in tokens
            if one.at is None
            or max(abs(one.at[0] - framing.x) - across, abs(one.at[1] - framing.y) - down) < one.size[1]
        ]

    def _paint_shelters(self, painter: QPainter, poses: list[Pose], board: Board) -> None:
        painter.save()
        painter.translate(*self.pixel((0, 0)))
        painter.scale(BOLD, BOLD)
        for stamp in shelter_stamps(poses, board):
            stamp.press(painter)
        painter.restore()

    def _pose(self, show: Performance, poses: list[Pose], involved: list[str]) -> list[tuple[Pose, Spot]]:
        """Those in sight, from the bottom up. Those in the action are on top, and never small."""
        (left, top), posed = self.pixel((0, 0)), []
        self._spots = {id: Spot(self.pixel(show.places[id]), IN_ACTION / 2) for id in involved if id in show.places}
        for pose in poses:
            acting = pose.token.id in involved and not pose.token.ghost
            at = left + pose.at[0] * BOLD, top + pose.at[1] * BOLD
            spot = Spot(at, max(pose.half[0] * BOLD, acting * IN_ACTION / 2))
            if not pose.token.ghost:
                self._spots[pose.token.id] = spot
            if self.rect.intersects(_round(spot, max(pose.half) * BOLD)):
                posed.append((acting, token_depth(pose), pose, spot))
        self.widths = {pose.token.id: 2 * spot.radius for *_, pose, spot in posed if not pose.token.ghost}
        return [(pose, spot) for *_, pose, spot in sorted(posed, key=lambda one: one[:2])]

    def _lines(self, show: Performance) -> Iterator[QRectF]:
        """The ends of the arrows, which no name should cover."""
        for beat, _ in show.acted():
            start, end = ends_of(self, beat)
            if beat.kind == "move" and beat.points[1:]:
                start, end = Spot(self.pixel(beat.points[-2])), self.spot(beat.piece)
            for near, far in ((start, end), (end, start)) if beat.kind in ("move", *AIMED) else ():
                if near and far:
                    yield _round(Spot(ahead(near.at, bearing(near.at, far.at), near.radius + 36), 12))

    def _name_pieces(self, painter: QPainter, show: Performance, involved: list[str]) -> None:
        """Those in the action, even if they must cover a token, and then any player's figure that has room."""
        for id in involved[:MOST_NAMED]:
            if (token := show.token(id)) and (spot := self.spot(id)):
                ink = side_colour(party_of(show.view.sides, token.side))
                self._label(painter, show.names.of(id), spot, 34, INK, ink, needed=len(involved) <= 4)
        for beat, progress in show.acted():
            start, end = ends_of(self, beat)
            if (
                beat.kind in AIMED
                and beat.text
                and progress > 0.6
                and start
                and end
                and distance(start.at, end.at) > 330
            ):
                middle = Spot(((start.at[0] + end.at[0]) / 2, (start.at[1] + end.at[1]) / 2))
                self._label(painter, in_units(beat.text), middle, 30, TRACER, DARK.canvas)
                break
        for id in self.widths if not self.camera.moving else ():
            token = show.token(id)
            if id not in involved and token and not token.out and token.player == show.names.of(id):
                self._label(painter, token.player, self._spots[id], SMALLEST, DARK.text, DARK.canvas)

    def _name_places(self, painter: QPainter, board: Board) -> None:
        for name, (left, top, right, bottom) in _landmarks(board):
            (x0, y0), (x1, y1) = self.pixel((left, top)), self.pixel((right, bottom))
            area, plate = QRectF(x0, y0, x1 - x0, y1 - y0).intersected(self.rect), _plate(name, SMALLEST)
            plate.moveTopLeft(area.topLeft() + QPointF(8, 8))
            if area.contains(plate) and not any(plate.intersects(one) for one in self._taken + self._words):
                self._words.append(plate)
                fill_round(painter, plate, INK, 10, 90)
                paint_text(painter, plate, name, SMALLEST, 500, CHALK, CENTRE)

    def _label(
        self, painter: QPainter, text: str, spot: Spot, size: int, ink: str, fill: str, *, needed: bool = False
    ) -> None:
        plate = _plate(text, size)
        across, down = (spot.radius + 14 + side / 2 if spot.radius else 0 for side in (plate.width(), plate.height()))
        ways = [(0, down), (0, -down), (across, 0), (-across, 0)]
        ways += [(0, way * (down + plate.height() + 4)) for way in (1, -1) if needed]
        places = [
            plate.translated(spot.at[0] + x - plate.width() / 2, spot.at[1] + y - plate.height() / 2) for x, y in ways
        ]
        places = [
            place for place in places if self.rect.contains(place) and not any(map(place.intersects, self._words))
        ]
        clash, _, place = min(
            ((sum(place.intersects(one) for one in self._taken), order, place) for order, place in enumerate(places)),
            default=(0, 0, None),
        )
        if place is not None and (needed or not clash):
            self._words.append(place)
            fill_round(painter, place, fill, place.height() / 2, 235)
            paint_text(painter, place.adjusted(8, 0, -8, 0), text, size, 700, ink, CENTRE)


def _plate(text: str, size: int) -> QRectF:
    return QRectF(0, 0, min(text_width(text, size, 800), WIDEST_NAME) + size * 0.8, size * 1.35)


def _round(spot: Spot, reach: float = 0) -> QRectF:
    reach = max(reach, spot.radius)
    return QRectF(spot.at[0] - reach, spot.at[1] - reach, 2 * reach, 2 * reach)


@remembered(4)
def _landmarks(board: Board) -> list[tuple[str, tuple[float, float, float, float]]]:
    named = (shape for shape in board.shapes if shape.name and shape.closed and shape.kind != "zone")
    return [(shape.name, bounds(shape.points)) for shape in named]
