"""Giving a piece a photograph of its miniature: choosing the file, and framing the figure in it."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFileDialog, QSlider, QWidget

from ui.forms.cards import Card
from ui.forms.images import SUFFIXES, packed, read_photograph
from ui.session import Session
from ui.theme import party_of
from ui.widgets.basics import TickBox, add, button, column, label, named, row
from ui.widgets.painted import smooth_painter
from ui.widgets.portraits import paint_badge
from umpire.engine.commands.photos import PHOTO
from umpire.engine.errors import UmpireError
from umpire.engine.rules import Command
from umpire.engine.scene import Token
from umpire.engine.state import UMPIRE, Piece
from umpire.engine.views.view import Party

KEPT, FRAMED_FROM, PREVIEW = 160, 1280, 96
"""Pixels: across what is stored, along the longer side of what it is cut from, and across the preview."""
_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class Preview(QWidget):
    """The token as it will look. A drag or an arrow key slides the photograph, by a share of the token's width."""

    slid = Signal(QPointF)
    settled = Signal()

    def __init__(self, token: Token, party: Party | None) -> None:
        super().__init__()
        self.token, self._party, self._grip = token, party, QPointF()
        self.setFixedSize(PREVIEW + 12, PREVIEW + 12)
        self.setAccessibleName("The token")

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            paint_badge(painter, QRectF(6, 6, PREVIEW, PREVIEW), self.token, self._party)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.slid.emit((event.position() - self._grip) / PREVIEW)
        self._grip = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.settled.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (way := _ARROWS.get(Qt.Key(event.key()))) is None:
            return super().keyPressEvent(event)
        self.slid.emit(QPointF(*way) / 12)
        return self.settled.emit()


class PhotoPicker(QWidget):
    """`changed` follows each finished change of `photo`."""

    changed = Signal()

    def __init__(self, token: Token, party: Party | None) -> None:
        super().__init__()
        self._whole, self._centre = QImage(), QPointF()
        self.preview = Preview(replace(token, out=False, ghost=False, reverse=""), party)
        self._zoom = named("Zoom", QSlider(Qt.Orientation.Horizontal))
        self._zoom.setRange(10, 60)
        self._how, self.problem = (
            label("Zoom in, and drag to frame it.", "muted", wrap=True),
            label("", "bad", wrap=True),
        )
        self._off = button("Take it off", self._take_off, "small")
        choose = button("Choose a photograph…", self._choose, "small", "A picture of your own miniature.")
        beside = column(choose, self._zoom, self._how, self._off, None, gap=4)
        self.setLayout(column(row(column(self.preview, None), beside), self.problem, gap=4))
        self.preview.slid.connect(self._frame)
        self.preview.settled.connect(self.changed)
        self._zoom.valueChanged.connect(self._zoomed)
        self._zoom.sliderReleased.connect(self.changed)
        self._show(token.photo)

    @property
    def photo(self) -> str:
        return self.preview.token.photo

    def take(self, path: Path) -> None:
        try:
            self._whole = read_photograph(path, FRAMED_FROM)
        except UmpireError as error:
            self.problem.setText(str(error))
            self.problem.show()
            return
        self._centre = QRectF(self._whole.rect()).center()
        self._zoom.setValue(self._zoom.minimum())
        self._zoomed()

    def _choose(self) -> None:
        kinds = f"Pictures ({' '.join(f'*{one} *{one.upper()}' for one in SUFFIXES)});;All files (*)"
        if name := QFileDialog.getOpenFileName(self, "A photograph of the miniature", str(Path.home()), kinds)[0]:
            self.take(Path(name))

    def _take_off(self) -> None:
        self._whole = QImage()
        self._show("")
        self.changed.emit()

    def _zoomed(self) -> None:
        self._frame(QPointF())
        if not self._zoom.isSliderDown():
            self.changed.emit()

    def _frame(self, slid: QPointF) -> None:
        """Only the square is kept: nothing else in the file, such as where it was taken, reaches a player."""
        if self._whole.isNull():
            return
        width, height = self._whole.width(), self._whole.height()
        half = min(width, height) * self._zoom.minimum() / self._zoom.value() / 2
        wanted = self._centre - slid * 2 * half
        self._centre = QPointF(min(max(wanted.x(), half), width - half), min(max(wanted.y(), half), height - half))
        square = QImage(2 * KEPT, 2 * KEPT, QImage.Format.Format_RGB32)
        square.fill(Qt.GlobalColor.white)
        with QPainter(square) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            part = QRectF(self._centre - QPointF(half, half), self._centre + QPointF(half, half))
            painter.drawImage(QRectF(square.rect()), self._whole, part)
        self._show(packed(square.scaledToWidth(KEPT, Qt.TransformationMode.SmoothTransformation)))

    def _show(self, photo: str) -> None:
        framing = not self._whole.isNull()
        self.preview.token = replace(self.preview.token, photo=photo)
        self.preview.setFocusPolicy(Qt.FocusPolicy.StrongFocus if framing else Qt.FocusPolicy.NoFocus)
        self.preview.update()
        for widget, shown in ((self._zoom, framing), (self._how, framing), (self._off, photo), (self.problem, False)):
            widget.setVisible(bool(shown))


class PhotoCard(Card):
    """For the pieces that are selected."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, "Photograph of the miniature", "Use it")
        session.changed.connect(self._keep_secret)
        state = session.known
        self._pieces = [piece for id in session.selection if (piece := state.maybe(Piece, id))]
        token = session.token(self._pieces[0].id) if self._pieces else None
        self.picker = PhotoPicker(token, party_of(session.view.sides, token.side)) if token else None
        if token is None or self.picker is None:
            add(self.body, label("Select a piece first.", "muted"))
            return
        kinds = {_kind(piece) for piece in self._pieces}
        self._alike = [piece for piece in state.all(Piece) if _kind(piece) in kinds]
        everyone = f"For all {len(self._alike)} of this kind"
        self._all = named(everyone, TickBox(everyone))
        others = f" and {len(self._pieces) - 1} more" * (len(self._pieces) > 1)
        add(self.body, label(token.name + others, "muted", wrap=True), self.picker, self._all)
        self._all.setVisible(len(self._alike) > len(self._pieces))

    def _keep_secret(self) -> None:
        if self.session.audience != UMPIRE:
            self.closed.emit()

    def command(self) -> Command | None:
        if self.picker is None:
            return None
        pieces = self._alike if self._all.isChecked() else self._pieces
        if all((token := self.session.token(one.id)) and token.photo == self.picker.photo for one in pieces):
            return None
        return Command(PHOTO, args={"pieces": [one.id for one in pieces], "image": self.picker.photo})


def _kind(piece: Piece) -> tuple[str | None, str]:
    return piece.side, getattr(piece, "profile", "") or piece.id
