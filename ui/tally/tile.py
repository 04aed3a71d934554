"""One tile or squad's heading as a widget, under the mouse and the keys."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Protocol

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ui.clicks import first_wanted
from ui.session import Session
from ui.tally.buttons import places_of
from ui.tally.forms import ENLARGED, large_tracks
from ui.tally.painting import Look, paint_heading, paint_tile, small_counts_rect, summary, uncovered
from ui.tally.squads import Squad
from ui.tally.taps import Taps
from ui.theme import colour, theme
from ui.widgets.basics import tooltip
from ui.widgets.painted import smooth_painter
from umpire.engine.scene import Token, Track
from umpire.engine.views.view import Party

Key = Qt.Key
ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
EXTENDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
_DRAWN = "name label detail player stats tracks chips notes sheets ready secret ghost out"
SHOWN = attrgetter(
    "party", "form", "light", "figures", "player", "buttons", "dice", *(f"token.{name}" for name in _DRAWN.split())
)
COUNTED = attrgetter("player", "ready", "out")


class Board(Protocol):
    """What a tile needs of the board that it is on."""

    session: Session
    taps: Taps
    tiles: dict[str, "Tile"]

    def widget(self) -> QWidget | None: ...

    def step_from(self, start: QWidget, way: tuple[int, int]) -> None: ...

    def enlarge(self, tile: "Tile") -> None: ...

    def shrink(self) -> None: ...


class Tappable(QWidget):
    """Only one of a board's is a stop for Tab: the arrows reach the rest."""

    def __init__(self, board: Board) -> None:
        super().__init__(board.widget())
        self.board = board
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @abstractmethod
    def tap(self, at: QPointF | None, extend: bool) -> None:
        """`at` is None for a tap from the keyboard."""

    @abstractmethod
    def paint(self, painter: QPainter) -> None:
        """Draws all of it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.paint(painter)
            if self.hasFocus():
                painter.setOpacity(1)
                painter.setPen(QPen(colour(theme().text), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.tap(event.position(), bool(event.modifiers() & EXTENDING))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        session = self.board.session
        wanted = first_wanted(session.view)
        if event.key() in ARROWS:
            self.board.step_from(self, ARROWS[event.key()])
        elif event.key() in (Key.Key_Space, Key.Key_Return, Key.Key_Enter) and not session.view.prompt:
            self.tap(None, bool(event.modifiers() & EXTENDING))
        elif wanted and (event.key() == Key.Key_Space or (event.text() == "\r" and wanted.one)):
            self.tap(None, False)
        else:
            event.ignore()


class Heading(Tappable):
    squad: Squad
    _shown: tuple[Party | None, bool, object] = None, False, None

    def show_squad(self, squad: Squad, party: Party | None, selected: bool) -> None:
        self.squad = squad
        shown = party, selected, (squad.name, list(map(COUNTED, squad.tokens)))
        if shown != self._shown:
            self._shown = shown
            self.setAccessibleName(", ".join(filter(None, (f"All of {squad.name}", squad.player))))
            self.setToolTip(tooltip(self.accessibleName()))
            self.update()

    def show_members(self, tokens: tuple[Token, ...]) -> None:
        self.show_squad(replace(self.squad, tokens=tokens), *self._shown[:2])

    def tap(self, at: QPointF | None, extend: bool) -> None:
        self.board.taps.tap_squad(self.squad.standing, extend=extend)

    def paint(self, painter: QPainter) -> None:
        paint_heading(painter, QRectF(self.rect()), self.squad, self._shown[0], selected=self._shown[1])


class Tile(Tappable):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board)
        self.look = look
        self._keyed, self._let_go = 0, False
        self._describe()

    def show_look(self, look: Look) -> None:
        """A piece that has only moved needs no repaint."""
        before, self.look = self.look, look
        if look != before and SHOWN(look) != SHOWN(before):
            self._describe()
            self.update()

    def tap(self, at: QPointF | None, extend: bool) -> None:
        """A count too small for a finger is first enlarged. That tap is the tile's too, so a slip costs nothing."""
        look, board = self.look, self.board
        if all(token.id != look.token.id for token in board.session.view.scene.tokens):
            return None
        for button, place in zip(look.buttons, places_of(look.buttons, look.form, QRectF(self.rect())), strict=True):
            if at and not extend and place.contains(at):
                return board.taps.press(look.token.id, button)
        counting = at is not None and not extend and (board.taps.counts_answer or look.form is ENLARGED)
        at_once = not extend and (look.form is ENLARGED or board.taps.counts_at_once(look.token.id))
        for count in uncovered(look, QRectF(self.rect())):
            cell = next((one for one in count.cells if at and count.track.action and one.rect.contains(at)), None)
            if cell and at_once:
                return self._set(count.track, cell.becomes)
            if cell and not extend and board.taps.strike(look.token.id, count.track, cell.becomes):
                return None
        if look.form is ENLARGED:
            return board.shrink()
        board.taps.tap(look.token.id, extend=extend)
        if counting and at and small_counts_rect(look, self.width()).adjusted(0, 0, 4, 8).contains(at):
            board.enlarge(self)
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        session, head = self.board.session, self.board.session.game.history.head
        held = session.selection == (self.look.token.id,)
        super().mousePressEvent(event)
        self._let_go = held and not (session.selection or session.view.prompt) and head == session.game.history.head

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A press that let the firer go was the start of a drag after all."""
        if self._let_go and not self.rect().contains(event.position().toPoint()):
            self._let_go = False
            self.board.session.select([self.look.token.id])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A drag from the firer is also a tap on the target where it ends."""
        at, board = self.mapToParent(event.position()), self.board
        under = next((one for one in board.tiles.values() if one.geometry().contains(at.toPoint())), self)
        if event.button() == Qt.MouseButton.LeftButton and board.taps.is_a_shot(
            self.look.token.id, under.look.token.id
        ):
            under.tap(under.mapFromParent(at), False)

    def paint(self, painter: QPainter) -> None:
        paint_tile(painter, QRectF(self.rect()), self.look)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self._use_of(event):
            event.accept()  # Or the map beside it would zoom.
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        use = self._use_of(event)
        use() if use else super().keyPressEvent(event)

    def _use_of(self, event: QKeyEvent) -> Callable[[], None] | None:
        tracks = large_tracks(self.look.token, ENLARGED)
        if not tracks or not self.board.taps.counts_answer:
            return None
        track = tracks[self._keyed % len(tracks)]
        more = track.value + (track.value < track.most or track.style == "number")
        return {
            "-": partial(self._set, track, max(0, track.value - 1)),
            "+": partial(self._set, track, more),
            "/": partial(self._key_next, tracks),
        }.get(event.text())

    def _key_next(self, tracks: list[Track]) -> None:
        self._keyed += 1
        self.board.session.failed.emit(f"Minus and plus change {tracks[self._keyed % len(tracks)].name}.", False)

    def _set(self, track: Track, value: int) -> None:
        session, id = self.board.session, self.look.token.id
        if self.look.form is ENLARGED or not self.board.taps.counts_answer:
            session.select(())
        session.count(track, value, id)

    def _describe(self) -> None:
        self.setAccessibleName(summary(self.look.token))
        self.setToolTip(tooltip(self.accessibleName()))
