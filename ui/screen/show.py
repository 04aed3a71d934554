"""The show: one audience's game, to be followed from across a room. It is laid out for 1920 x 1080, and scaled."""

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ui.board.drawing.lens import pen, use
from ui.board.motion.timeline import Metronome, animated
from ui.screen.banner import GO_WIDTH, paint_banner, whose_go, wording
from ui.screen.cards import columns, paint_column
from ui.screen.header import Bill, paint_header, paint_sheets, top_cards
from ui.screen.performance import Performance
from ui.screen.stage import Stage
from ui.screen.tiles import Tiles
from ui.theme import colour, theme
from ui.turn_text import turn_text
from ui.widgets.painted import smooth_painter
from umpire.engine.views.view import View
from umpire.host.spectator import Look

WIDTH, HEIGHT = 1920, 1080
MARGIN, HEADER, BANNER, GAP = 22, 92, 200, 16
FLIP, LINGER = 0.7, 12.0
"""The seconds that cards take to turn over, and for which the camera stays on the last action."""


class Show(QWidget):
    """`began` gives the kind of each beat as it is acted out, and `settled` follows the last."""

    began = Signal(str)
    settled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.performance: Performance | None = None
        self.bill = Bill()
        self.follows = True
        self.stage, self.tiles = Stage(), Tiles()
        self.turned = 1.0
        self.metronome = Metronome(self)
        self._tiled = False
        self._idle = 0.0
        self.metronome.ticked.connect(self.advance)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._lay_out()

    @property
    def view(self) -> View | None:
        return self.performance.view if self.performance else None

    @property
    def floor(self) -> Stage | Tiles:
        return self.tiles if self._tiled else self.stage

    @property
    def busy(self) -> bool:
        playing = self.performance is not None and bool(self.performance.timeline.to_come)
        return playing or self.stage.camera.moving or self.turned < 1

    def take(self, look: Look, *, tiled: bool = False) -> None:
        """A look with nothing new in it changes nothing, not even the time, since it may follow a hidden action."""
        show, tiled = self.performance, tiled or look.view.measuring == "none" or look.view.scene.board is None
        if show and not (look.cut or look.actions) and (look.view, look.call, tiled) == (*show.latest, self._tiled):
            return
        if show:
            if not look.cut and any(one.face_up and one not in top_cards(show.view) for one in top_cards(look.view)):
                self.turned = 0
            show.take(look)
        self.performance, self._tiled, self._idle = show or Performance(look), tiled, 0
        self._aim(at_once=look.cut)
        self.advance(0 if animated() else float("inf"))
        self._changed()

    def post(self, bill: Bill) -> None:
        if bill != self.bill:
            self.bill = bill
            self.update()

    def follow(self, on: bool) -> None:
        """Whether the camera follows the action, or holds the whole table."""
        self.follows = on
        self._aim(at_once=True)
        self.update()

    def advance(self, seconds: float) -> None:
        """Moves everything on, and repaints only the parts that have changed."""
        if (show := self.performance) is None:
            return
        was_busy, playing, turning = self.busy, show.timeline.current, self.turned < 1
        begun = show.advance(seconds)
        self.turned = min(1, self.turned + seconds / FLIP)
        self._idle = 0 if was_busy or seconds == float("inf") else self._idle + seconds
        if begun or playing is not show.timeline.current:
            self._aim()
            self._changed()
        elif self._idle >= LINGER:
            self._aim()
        self.stage.camera.advance(seconds if was_busy else 0)
        for kind in dict.fromkeys(act.kind for act in begun[-3:]):
            self.began.emit(kind)
        self.update(self._pixels(self.floor.rect))
        if turning:
            self.update(self._pixels(self._header))
        if playing and playing.kind == "roll":
            self.update(self._pixels(self._banner))
        if self.busy:
            self.metronome.tick_in()
            return
        self.metronome.rest()
        if self._idle < LINGER:
            self.metronome.tick_in(round((LINGER - self._idle) * 1000) + 50)
        if was_busy:
            self.settled.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        self._aim(at_once=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        def exposed(rect: QRectF) -> bool:
            return event.region().intersects(self._pixels(rect))

        with smooth_painter(self) as painter:
            covered = self._pixels(self.floor.rect).adjusted(2, 2, -2, -2) if self.performance else QRect()
            painter.setClipRegion(event.region().subtracted(covered))
            painter.fillRect(event.rect(), colour(theme().canvas))
            painter.setClipping(False)
            if (show := self.performance) is None:
                return
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(self._scale, self._scale)
            if exposed(self._header):
                paint_header(painter, self._header, show.setting, show.names, self.bill, self.turned)
            if exposed(self.floor.rect):
                self.floor.paint(painter, show)
            if not self._tiled:
                use(painter, edge=pen(theme().canvas, 12))
                painter.drawRoundedRect(self.stage.rect.adjusted(-5, -5, 5, 5), 20, 20)
                if any(map(exposed, self._columns)):
                    self._paint_columns(painter, show)
            if exposed(self._banner):
                paint_banner(painter, self._banner, show)

    def _paint_columns(self, painter: QPainter, show: Performance) -> None:
        """The day's sheets take the cards' place, from the right."""
        sheets = self.bill.sheets[1::2], self.bill.sheets[::2]
        for rect, crews, notices in zip(self._columns, columns(show.company(), show.view), sheets, strict=True):
            if notices:
                paint_sheets(painter, rect, notices)
            else:
                paint_column(painter, rect, crews, show, seats=self.bill.boarding)

    def _changed(self) -> None:
        if show := self.performance:
            lines = ("".join(text for text, _ in line) for line in wording(show))
            parts = filter(None, (turn_text(show.view), *whose_go(show)[1:], *lines))
            self.setAccessibleName(" ".join(part if part[-1] in ".!?" else f"{part}." for part in parts))
        self.update()

    def _aim(self, *, at_once: bool = False) -> None:
        """While words alone are being said, it stays where it is."""
        if (show := self.performance) is None or self._tiled:
            return
        points = show.focus() if self.follows and (self._idle < LINGER or show.call) else []
        if points or at_once or not show.timeline.to_come:
            self.stage.camera.go_to(self.stage.framing_for(show, points), at_once=at_once or not animated())

    def _lay_out(self) -> None:
        self._scale = max(min(self.width() / WIDTH, self.height() / HEIGHT), 0.01)
        width, height = self.width() / self._scale - 2 * MARGIN, self.height() / self._scale
        self._header = QRectF(MARGIN, 8, width, HEADER - 16)
        self._banner = QRectF(MARGIN, height - BANNER - GAP, width, BANNER)
        self.tiles.rect = middle = QRectF(MARGIN, HEADER, width, self._banner.top() - GAP - HEADER)
        self.stage.rect = middle.adjusted(GO_WIDTH + GAP, 0, -GO_WIDTH - GAP, 0)
        self._columns = middle.adjusted(0, 0, GO_WIDTH - width, 0), middle.adjusted(width - GO_WIDTH, 0, 0, 0)

    def _pixels(self, rect: QRectF) -> QRect:
        return QRectF(rect.topLeft() * self._scale, rect.size() * self._scale).toAlignedRect()
