"""Beats played briefly over the console's table, which already shows how they end."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.board.canvas import BoardCanvas
from ui.board.drawing.lens import rect_of, square
from ui.board.motion.effects import Brush, Spot, paint_beat, paint_cross
from ui.board.motion.timeline import Act, Metronome, Timeline, animated
from ui.session import Session
from ui.theme import party_of, side_colour
from ui.widgets.painted import smooth_painter
from umpire.engine.scene import Beat
from umpire.engine.state import Point
from umpire.host.spectator import Spectator

PACE, WEIGHT = 0.35, 2.5
AFTER_THE_PAINT_MS = 60


class Flourish(QWidget):
    """A clear sheet over just the part of a canvas where a beat is being played. It takes no clicks."""

    def __init__(self, canvas: BoardCanvas) -> None:
        super().__init__(canvas)
        self.timeline = Timeline(PACE)
        self.metronome = Metronome(self)
        self._canvas = canvas
        self.metronome.ticked.connect(self.advance)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def play(self, beats: tuple[Beat, ...]) -> None:
        if animated() and (drawn := [beat for beat in beats if beat.kind not in ("roll", "result")]):
            self.timeline.add(drawn)
            self.advance(0)

    def stop(self) -> None:
        self.timeline.clear()
        self.metronome.rest()
        self.hide()

    def advance(self, seconds: float) -> None:
        for act in self.timeline.advance(seconds):
            self.setGeometry(self._reach_of(act))
        self.setVisible(self.timeline.current is not None)
        self.update()
        self.metronome.tick_in() if self.timeline.current else self.metronome.rest()

    def spot(self, id: str | None) -> Spot | None:
        pose = self._canvas.drawing.pose(id or "")
        return Spot(self._in_sight(pose.at), max(pose.half)) if pose else None

    def pixel(self, point: Point) -> Point:
        return self._in_sight(self._canvas.lens.pixel(point))

    def paintEvent(self, event: QPaintEvent) -> None:
        if (act := self.timeline.current) is None:
            return
        with smooth_painter(self) as painter:
            painter.translate(self._canvas.viewport().pos() - self.pos())
            for beat in act.beats:
                pose = self._canvas.drawing.pose(beat.piece or "")
                brush = Brush(
                    painter, self, side_colour(party_of(self._canvas.sides, pose and pose.token.side)), WEIGHT
                )
                (paint_cross if beat.kind == "fall" else paint_beat)(brush, beat, act.progress)

    def _reach_of(self, act: Act) -> QRect:
        """A ring closes in from three times a token's radius."""
        reach, viewport = QRect(), self._canvas.viewport()
        for beat in act.beats:
            spots = filter(None, (self.spot(beat.piece), self.spot(beat.target)))
            for at, radius in (*spots, *(Spot(self.pixel(point)) for point in beat.points)):
                margin = max(3 * radius, beat.radius * self._canvas.lens.scale) + 12 * WEIGHT
                reach = reach.united(rect_of(square(at, margin)).toAlignedRect())
        return reach.intersected(viewport.rect()).translated(viewport.pos())

    def _in_sight(self, pixel: Point) -> Point:
        left, top = self._canvas.pixel(QPoint())
        return pixel[0] - left, pixel[1] - top


class TableFlourish(Flourish):
    """It looks for a session's beats only once the change has been painted, so a click is none the slower."""

    def __init__(self, canvas: BoardCanvas, session: Session) -> None:
        super().__init__(canvas)
        self._session = session
        self._spectator = Spectator(session.game, session.audience)
        self._later = Metronome(self)
        self._later.ticked.connect(self.catch_up)
        session.changed.connect(self._changed)
        session.closing.connect(self._later.rest)

    def catch_up(self) -> None:
        session = self._session
        if not (animated() and session.live and self._canvas.isVisible()):
            self._spectator = Spectator(session.game, session.audience)
        for beats in self._spectator.actions() if session.live else ():
            self.play(beats)

    def _changed(self) -> None:
        """What is being played is dropped, so that it costs this change nothing and no other audience sees it."""
        session = self._session
        self.stop()
        if session.audience != self._spectator.audience or not session.live:
            self._spectator = Spectator(session.game, session.audience)
        self._later.tick_in(AFTER_THE_PAINT_MS)
