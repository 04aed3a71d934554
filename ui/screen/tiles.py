"""The middle of the show when no positions are kept: a tile for every figure, with the beats acted out between them."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QRegion

from ui.board.drawing.poses import Pose
from ui.board.motion.effects import Spot, paint_beat
from ui.screen.cards import HIDDEN, fighters, paint_counts, paint_frame, state_of
from ui.screen.lettering import SMALLEST, fitting, write
from ui.screen.performance import Performance
from ui.screen.sprites import IN_ACTION, paint_token
from ui.screen.stage import brush_for, paint_harm, turning
from ui.theme import colour, party_of, theme
from ui.widgets.glyphs import CENTRE, RIGHT, paint_text, text_width
from umpire.engine.scene import Token
from umpire.engine.state import Point
from umpire.engine.views.beats import vital
from umpire.engine.views.view import View

MOST_TILES = 56
GAP, BETWEEN_SIDES = 10, 36
SHAPE, LOWEST, TALLEST = 2.4, 90, 200
"""How much wider than tall a tile would like to be, and how low or tall it may be."""


def laid_out(forces: Sequence[Sequence[Token]], rect: QRectF) -> dict[str, QRectF]:
    """Each side has rows of its own, with as many to a row as makes the tiles largest. Too many sides share rows."""

    def size(across: int) -> tuple[float, float]:
        rows = sum(math.ceil(len(force) / across) for force in forces)
        return (rect.width() + GAP) / across, (rect.height() + GAP - BETWEEN_SIDES * (len(forces) - 1)) / rows

    def merit(across: int) -> float:
        empty = sum(-len(force) % across for force in forces if len(force) > across)
        return min(size(across)[0] / SHAPE, size(across)[1], TALLEST) - empty

    across = max(range(3, 10), key=merit)
    width, room = size(across)
    if room < LOWEST and len(forces) > 2:
        return laid_out([[token for force in forces for token in force]], rect)
    height, rows = min(room, TALLEST), sum(math.ceil(len(force) / across) for force in forces)
    spare = (room - height) * rows / (len(forces) + 1)
    tiles, top = {}, rect.top() + spare
    for force in forces:
        left = rect.left() + max(0, across - len(force)) * width / 2
        for place, token in enumerate(force):
            row, column = divmod(place, across)
            tiles[token.id] = QRectF(left + column * width, top + row * height, width - GAP, height - GAP)
        top += math.ceil(len(force) / across) * height + BETWEEN_SIDES + spare
    return tiles


def _forces(tokens: Sequence[Token], view: View, involved: Sequence[str]) -> list[list[Token]]:
    """Of too many, the fallen are left out first, and those in the action never."""
    kept = {one.id for one in sorted(tokens, key=lambda one: (one.id not in involved, one.out))[:MOST_TILES]}
    order = list(dict.fromkeys((one.player, one.squad) for one in tokens))
    shown = sorted((one for one in tokens if one.id in kept), key=lambda one: order.index((one.player, one.squad)))
    sides = [*(party.id for party in view.sides), None]
    return [force for side in sides if (force := [one for one in shown if one.side == side])]


class Tiles:
    """`widths` are those of the tokens as they were last painted, by id."""

    def __init__(self) -> None:
        self.rect = QRectF()
        self.widths: dict[str, float] = {}
        self._spots: dict[str, Spot] = {}
        self._badges: dict[str, Point] = {}
        self._names = QRegion()
        self._order: list[str] = []
        self._looks: object = None
        self._picture = QImage()

    def pixel(self, point: Point) -> None:
        return None

    def spot(self, id: str | None) -> Spot | None:
        return self._spots.get(id or "")

    def paint(self, painter: QPainter, show: Performance) -> None:
        ratio, act = painter.deviceTransform().m11(), show.timeline.current
        looks = show, show.changes, self.rect, ratio, theme(), act.progress if act and act.kind == "reveal" else 1
        if looks != self._looks:
            self._looks, self._picture = looks, QImage((self.rect.size() * ratio).toSize(), QImage.Format.Format_RGB32)
            self._picture.fill(colour(theme().canvas))
            with QPainter(self._picture) as own:
                own.setRenderHints(painter.renderHints())
                own.scale(ratio, ratio)
                own.translate(-self.rect.topLeft())
                self._paint_tiles(own, show)
        painter.save()
        painter.setClipRect(self.rect)
        painter.drawImage(self.rect, self._picture)
        painter.setClipRegion(QRegion(self.rect.toRect()).subtracted(self._names))
        struck = [one.target or one.piece for one, _ in show.acted() if one.target or one.kind in ("hurt", "fall")]
        for beat, progress in show.acted():
            for target in dict.fromkeys(struck) if beat.kind == "blast" else [beat.target]:
                paint_beat(brush_for(painter, self, show, beat), replace(beat, target=target), progress)
        painter.setClipRect(self.rect)
        paint_harm(painter, self, show, self._badges)
        painter.restore()

    def _paint_tiles(self, painter: QPainter, show: Performance) -> None:
        involved = show.involved
        tokens = {one.id: one for one in fighters(show.company())}
        self._order = [id for id in dict.fromkeys([*self._order, *tokens]) if id in tokens]
        forces = _forces([tokens[id] for id in self._order], show.view, involved)
        tiles = laid_out(forces, self.rect.adjusted(3, 3, -3, -3)) if forces else {}
        self.widths = {id: max(IN_ACTION, min(tile.height() * 0.6, 110)) for id, tile in tiles.items()}
        self._spots = {
            id: Spot((tile.left() + 20 + self.widths[id] / 2, tile.center().y()), self.widths[id] / 2)
            for id, tile in tiles.items()
        }
        self._badges = {id: (tile.right() - 46, tile.bottom() - 28) for id, tile in tiles.items()}
        self._names = QRegion()
        if not tiles:
            paint_text(painter, self.rect, HIDDEN, 60, 600, theme().muted, CENTRE)
        for id, tile in tiles.items():
            painter.setOpacity(1 if id in involved else 0.35 if tokens[id].out else 0.6 if involved else 1)
            self._paint_tile(painter, tile, tokens[id], show, acting=id in involved)

    def _paint_tile(self, painter: QPainter, tile: QRectF, token: Token, show: Performance, *, acting: bool) -> None:
        party, spot = party_of(show.view.sides, token.side), self._spots[token.id]
        paint_frame(painter, tile, party, lit=token.ready and token.side == show.view.side, acting=acting)
        long = token.size[1] / token.size[0] if token.shape == "vehicle" and token.size[0] else 1
        pose = Pose(_standing(token), (0, 0), (1, min(long, 1.3)), None)
        paint_token(painter, pose, party, spot.at, 2 * spot.radius, turning(show, token.id))
        room = tile.adjusted(2 * spot.radius + 38, 4, -8, -4)
        name, state = show.names.of(token.id), state_of(token)
        tall, tracks = room.height() >= 130, [track for track in token.tracks if vital(track)][:2]
        foot = QRectF(room.left(), room.bottom() - 34 - 12 * tall, room.width(), 34)
        head = QRectF(room.left(), room.top() + 8 * tall, room.width(), 56 if tall else foot.top() - room.top())
        if head.height() >= 2 * SMALLEST * 1.2:
            size = 38
            write(painter, head, [(name, "")], size, 700)
        else:
            first, rest = (name, "") if tall else _broken(name, room.width())
            size = SMALLEST if rest else fitting(first, room.width(), 46 if tall else 36)
            paint_text(painter, head, first, size, 700)
            if rest:
                width = min(text_width(rest, SMALLEST, 700) + 8, foot.width() - 30 * min(len(tracks), 1))
                paint_text(painter, foot.adjusted(0, 0, width - foot.width(), 0), rest, SMALLEST, 700)
                foot.adjust(width, 0, 0, 0)
        if acting:  # Lines pass behind the names of those in the action.
            self._names += head.adjusted(0, 0, min(0, text_width(name, size, 700) + 8 - head.width()), 0).toRect()
        if tall:
            about = " · ".join(filter(None, (token.name if name != token.name else token.player, state)))
            line = QRectF(room.left(), head.bottom(), room.width(), foot.top() - head.bottom())
            paint_text(painter, line, about or token.detail, SMALLEST, 400, theme().muted)
        taken = paint_counts(painter, foot, tracks, 32 if tall else 26)
        if not tall and text_width(state, SMALLEST, 600) <= foot.width() - taken:
            paint_text(painter, foot, state, SMALLEST, 600, theme().muted, RIGHT)


def _standing(token: Token) -> Token:
    return replace(token, at=(0, 0), turret=None)


def _broken(name: str, width: float) -> tuple[str, str]:
    """As many of its words as fit on a line, and the rest."""
    words = name.split(" ")
    fits = (count for count in range(len(words), 1, -1) if text_width(" ".join(words[:count]), SMALLEST, 700) <= width)
    count = next(fits, 1)
    return " ".join(words[:count]), " ".join(words[count:])
