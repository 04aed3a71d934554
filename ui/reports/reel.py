"""A replay as data for a web page: each picture once, and for each frame only what has changed."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from ui.board.drawing.lens import Lens, rect_of
from ui.board.drawing.poses import Pose, poses_of
from ui.board.drawing.tokens import token_stamp
from ui.printing.maps import map_size, paint_names, paint_terrain, side_ink
from ui.reports.frames import Frame
from ui.reports.story import standing
from ui.theme import party_of
from ui.units import in_units
from umpire.engine.scene import Board, Token
from umpire.engine.state import Point
from umpire.engine.views.view import Party

WIDTH, HEIGHT, SHARPNESS = 780, 620, 1.6
TURNS_IN = 15
"""A piece's picture is drawn at headings this many degrees apart, so that few are needed."""


class Reel:
    """Pieces and pictures are numbered as they first appear, so the numbers tell nothing that a frame does not."""

    def __init__(self, sides: tuple[Party, ...]) -> None:
        self._sides = sides
        self._pictures: dict[Hashable, int] = {}
        self._pieces: dict[tuple[str, bool], int] = {}
        self._last: dict[str, dict[int, Any]] = {"table": {}, "roster": {}}
        self._stood: dict[str, Point] = {}
        self._steps: list[int] = []
        self.pictures: list[dict[str, Any]] = []
        self.frames: list[dict[str, Any]] = []

    @property
    def data(self) -> dict[str, Any]:
        sides = [{"name": one.name, "ink": side_ink(one)} for one in self._sides]
        return {"sides": sides, "pictures": self.pictures, "frames": self.frames}

    def frame_of(self, step: int) -> int:
        """The first that shows the game after this step."""
        return next((at for at, one in enumerate(self._steps) if one >= step), len(self._steps) - 1)

    def add(self, frame: Frame) -> None:
        board, tokens = frame.scene.board if frame.placed else None, frame.scene.tokens
        made: dict[str, Any] = {"turn": frame.turn, "said": [in_units(one) for one in frame.said]}
        table: dict[int, Any] = {}
        if board:
            self._stood |= {one.id: one.at for one in tokens if one.at and not one.ghost}
            size = map_size(board, WIDTH, HEIGHT)
            lens = Lens().fitted(board, size.width(), size.height())
            table = {self._number(one.token): self._placed(one) for one in poses_of(tokens, lens, (), board)}
            made |= {"ground": self._ground(board, size), "marks": list(_marks(frame, self._stood, lens))}
        sides = [one.id for one in self._sides]
        listed = (one for one in tokens if one.side in sides and one.group and not one.ghost)
        roster = {self._number(one): [sides.index(one.side or ""), *_listed(one)] for one in listed}
        self.frames.append(made | {"table": self._changed("table", table), "roster": self._changed("roster", roster)})
        self._steps.append(frame.step)

    def _changed(self, part: str, now: dict[int, Any]) -> dict[int, Any]:
        was, self._last[part] = self._last[part], now
        return {id: now.get(id) for id in was | now if was.get(id) != now.get(id)}

    def _number(self, token: Token) -> int:
        return self._pieces.setdefault((token.id, token.ghost), len(self._pieces))

    def _placed(self, pose: Pose) -> list[float]:
        heading = pose.heading and round(pose.heading / TURNS_IN) * TURNS_IN % 360
        alone = pose._replace(at=(0, 0), heading=heading, token=replace(pose.token, ready=False))
        stamp = token_stamp(alone, party_of(self._sides, pose.token.side), 0)
        picture = self._picture(stamp.args, rect_of(stamp.box), stamp.press, b"png")
        return [*_rounded(pose.at), picture, round(stamp.depth * 250)]

    def _ground(self, board: Board, size: QSizeF) -> int:
        rect = QRectF(QPointF(), size)

        def paint(painter: QPainter) -> None:
            painter.fillRect(rect.adjusted(0, 0, 1, 1), Qt.GlobalColor.white)
            paint_terrain(painter, rect, board, self._sides)
            paint_names(painter, rect, board, self._sides)

        return self._picture(board, rect, paint, b"jpeg")

    def _picture(self, key: Hashable, rect: QRectF, paint: Callable[[QPainter], None], format: bytes) -> int:
        if key not in self._pictures:
            image = QImage((rect.size() * SHARPNESS).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
            image.fill(Qt.GlobalColor.transparent)
            with QPainter(image) as painter:
                painter.scale(SHARPNESS, SHARPNESS)
                painter.translate(-rect.topLeft())
                paint(painter)
            self._pictures[key] = len(self.pictures)
            self.pictures.append({"url": _url(image, format), "size": _rounded((rect.width(), rect.height()))})
        return self._pictures[key]


def _listed(token: Token) -> tuple[str, str, bool]:
    return f"{token.name} ({token.player})" if token.player else token.name, in_units(standing(token)), token.out


def _marks(frame: Frame, at: dict[str, Point], lens: Lens) -> Iterator[list[float]]:
    """Each attack's two ends, and each blast's centre and radius. The fallen are `at` their last place."""
    for beat in frame.beats:
        end = beat.points[-1] if beat.points else at.get(beat.target or "")
        start = beat.points[0] if beat.points[1:] else at.get(beat.piece or "")
        if end and beat.kind == "blast":
            yield [*_rounded(lens.pixel(end)), round(max(beat.radius, 1) * lens.scale, 1)]
        elif start and end and beat.kind in ("shot", "fight"):
            yield [*_rounded(lens.pixel(start)), *_rounded(lens.pixel(end))]


def _rounded(point: Point) -> list[float]:
    return [round(one, 1) for one in point]


def _url(image: QImage, format: bytes) -> str:
    buffer = QBuffer()
    writer = QImageWriter(buffer, format)
    writer.setQuality(84 if format == b"jpeg" else -1)
    writer.write(image)
    return f"data:image/{format.decode()};base64,{bytes(buffer.data().toBase64().data()).decode()}"
