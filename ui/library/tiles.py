"""The start page's big buttons: a scenario with its table, and a game to go back to."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPainterPath, QPaintEvent, QPen, QTextLayout
from PySide6.QtWidgets import QAbstractButton, QMenu, QPushButton, QSizePolicy

from ui.library.blurbs import Blurb
from ui.theme import DARK, INK, colour, font, theme
from ui.units import in_units
from ui.widgets.basics import button, column, row, tooltip
from ui.widgets.glyphs import CENTRE, RIGHT, chip_width, fill_round, paint_text, text_width
from ui.widgets.painted import smooth_painter

WORDS_HEIGHT = 94


class Pressable(QAbstractButton):
    """Pressed by a click, Space or Enter."""

    def __init__(self, pressed: Callable[[], object]) -> None:
        super().__init__()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: pressed())

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.click() if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) else super().keyPressEvent(event)

    def ring(self, painter: QPainter, ink: str, width: float = 1) -> None:
        painter.setPen(QPen(colour(ink), width))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(width / 2, width / 2, -width / 2, -width / 2), 10, 10)


class ScenarioTile(Pressable):
    """`tag` says what is special about it: `Campaign`, or `Club`."""

    def __init__(self, blurb: Blurb, tag: str, start: Callable[[], object], *, campaign: bool = False) -> None:
        super().__init__(start)
        self._tag, self._campaign = tag, campaign
        self._corners: dict[int, QPushButton] = {}
        self.fit(230)
        self.show_preview(blurb)

    def offer(self, menu: Callable[[], QMenu], editing: tuple[str, Callable[[], object]] | None) -> None:
        """The buttons in its corners, which the E and M keys also press. The menu is made when it is wanted."""

        def drop_down() -> None:
            (made := menu()).aboutToHide.connect(made.deleteLater)
            made.popup(more.mapToGlobal(more.rect().bottomLeft()))

        edit = [self._corner(*editing, Qt.Key.Key_E)] if editing else []
        more = self._corner("More", drop_down, Qt.Key.Key_M)
        self.setLayout(column(row(*edit, None, more), None, margin=8))

    def _corner(self, text: str, run: Callable[[], object], key: Qt.Key) -> QPushButton:
        made = self._corners[key] = button(text, run, "corner", chr(key))
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return made

    def keyPressEvent(self, event: QKeyEvent) -> None:
        corner.click() if (corner := self._corners.get(event.key())) else super().keyPressEvent(event)

    def fit(self, width: int) -> None:
        self.setFixedSize(width, round(width * 0.54) + WORDS_HEIGHT)

    def show_preview(self, blurb: Blurb) -> None:
        self.blurb = blurb
        self.setAccessibleName(blurb.title)
        self.setAccessibleDescription(blurb.line)
        self.setToolTip(tooltip(blurb.line))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, blurb, lit = QRectF(self.rect()), self.blurb, self.hasFocus() or self.underMouse()
        top = rect.adjusted(0, 0, 0, -WORDS_HEIGHT)
        with smooth_painter(self) as painter:
            fill_round(painter, rect, theme().card, 10)
            self._picture(painter, top)
            self._tags(painter, top)
            paint_text(painter, QRectF(12, top.bottom() + 8, rect.width() - 24, 22), blurb.title, 15, 700)
            words = QRectF(12, top.bottom() + 32, rect.width() - 24, 54)
            paint_lines(painter, words, blurb.line, theme().bad if blurb.broken else theme().muted)
            self.ring(painter, theme().info if lit else theme().bad if blurb.broken else theme().line, 1 + lit)

    def _picture(self, painter: QPainter, top: QRectF) -> None:
        corners = QPainterPath()
        corners.addRoundedRect(QRectF(self.rect()), 10, 10)
        painter.save()
        painter.setClipPath(corners)
        fill_round(painter, top, theme().hover, 0)
        if (picture := self.blurb.picture) is not None:
            seen = QRectF(QPointF(), top.size().scaled(picture.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio))
            seen.moveCenter(QRectF(picture.rect()).center())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(top, picture, seen)
        elif self.blurb.broken:
            paint_text(painter, top, "Cannot be started", 14, 600, theme().bad, CENTRE)
        elif self._campaign:
            _paint_route(painter, top)
        painter.restore()

    def _tags(self, painter: QPainter, top: QRectF) -> None:
        left = 8.0
        for text in filter(None, (self._tag, self.blurb.facts)):
            chip = QRectF(left, top.bottom() - 28, chip_width(text), 20)
            fill_round(painter, chip, INK, 10, 205)
            paint_text(painter, chip, text, 12, 600, DARK.text, CENTRE)
            left = chip.right() + 4


def _paint_route(painter: QPainter, rect: QRectF) -> None:
    """A campaign has no one table, so it is drawn as a road from battle to battle."""
    stops = [
        QPointF(rect.width() * x, rect.height() * y) for x, y in ((0.17, 0.5), (0.39, 0.27), (0.61, 0.62), (0.83, 0.34))
    ]
    road = QPainterPath(stops[0])
    for before, after in pairwise(stops):
        middle = (before.x() + after.x()) / 2
        road.cubicTo(QPointF(middle, before.y()), QPointF(middle, after.y()), after)
    fill_round(painter, rect, theme().info, 0, 26)
    painter.strokePath(road, QPen(colour(theme().muted), 2, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
    for stop, ink in zip(stops, (theme().good, theme().info, theme().muted, theme().warn), strict=True):
        painter.setPen(QPen(colour(ink), 2.5))
        painter.setBrush(colour(ink if stop is stops[0] else theme().card))
        painter.drawEllipse(stop, 9, 9)


def paint_lines(painter: QPainter, rect: QRectF, text: str, ink: str, pitch: int = 17) -> None:
    """Wrapped text, whose last line is shortened to fit."""
    rest = " ".join(in_units(text).split())
    count = int(rect.height() // pitch)
    for number in range(count):
        layout = QTextLayout(rest, font(13))
        layout.beginLayout()
        line = layout.createLine()
        line.setLineWidth(rect.width())
        size = len(rest) if number == count - 1 else line.textLength()
        layout.endLayout()
        place = QRectF(rect.x(), rect.y() + number * pitch, rect.width(), pitch)
        paint_text(painter, place, rest[:size].rstrip(), 13, 400, ink)
        if not (rest := rest[size:]):
            break


class GameRow(Pressable):
    """A stored game. The `leading` one is the button that resumes play."""

    def __init__(self, title: str, detail: str, when: str, resume: Callable[[], object], *, leading: bool) -> None:
        super().__init__(resume)
        self._words, self._leading = (title, detail, when), leading
        self.setMinimumWidth(1)
        self.setFixedHeight(88 if leading else 50)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(f"Resume {title}" if leading else title)
        self.setAccessibleDescription(f"{detail}, {when}")

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self._paint_leading(painter) if self._leading else self._paint_plain(painter)

    def _paint_leading(self, painter: QPainter) -> None:
        (title, detail, when), ink, width = self._words, theme().on_accent, self.width() - 32
        fill_round(painter, QRectF(self.rect()), theme().info, 10)
        paint_text(painter, QRectF(16, 11, width, 18), "RESUME  ›", 12, 700, ink)
        paint_text(painter, QRectF(16, 11, width, 18), when, 12, 400, ink, RIGHT)
        paint_text(painter, QRectF(16, 31, width, 24), title, 17, 700, ink)
        paint_text(painter, QRectF(16, 56, width, 20), detail, 13, 400, ink)
        if self.hasFocus() or self.underMouse():
            self.ring(painter, theme().text, 2)

    def _paint_plain(self, painter: QPainter) -> None:
        (title, detail, when), width = self._words, self.width() - 20
        if self.underMouse() or self.hasFocus():
            fill_round(painter, QRectF(self.rect()), theme().hover, 8, edge=theme().info if self.hasFocus() else "")
        paint_text(painter, QRectF(10, 6, width - text_width(when, 12) - 8, 20), title, 14, 600)
        paint_text(painter, QRectF(10, 6, width, 20), when, 12, 400, theme().muted, RIGHT)
        paint_text(painter, QRectF(10, 26, width, 18), detail, 13, 400, theme().muted)
