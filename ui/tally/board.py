"""The tally board: the row of marks, the words that say what a tap will do, and the tiles."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ui.session import Session
from ui.tally.plan import WIDE
from ui.tally.squad_card import SquadCard
from ui.tally.taps import GATHER, SELECT, MarkingTaps
from ui.tally.tiles import Tiles
from ui.theme import colour, font, theme
from ui.widgets.basics import Grow, clear, column
from ui.widgets.glyphs import fill_round, metrics, paint_text, text_width
from ui.widgets.layouts import Flow
from ui.widgets.painted import smooth_painter
from umpire.engine.commands.marking import MarkOffer
from umpire.mechanics.tally import form_squad

MARGIN, GAP, HINT = 14, 4, 190
WRAPPED = Qt.TextFlag.TextWordWrap.value | Qt.AlignmentFlag.AlignVCenter.value


class MarkButton(QAbstractButton):
    def __init__(self, mark: MarkOffer) -> None:
        super().__init__()
        self.mark, self.key = mark, mark.key
        self.setAccessibleName(mark.title)
        self.setAccessibleDescription(f"A mark. Its key is {mark.key}." if mark.key else "")
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(round(text_width(self.mark.title, 14, 600)) + (32 if self.mark.key else 20), 34)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect, on = theme(), QRectF(self.rect()), self.isChecked()
        tool = self.mark in (SELECT, GATHER)
        with smooth_painter(self) as painter:
            edge = colours.text if self.hasFocus() else colours.info if on else colours.line
            fill_round(painter, rect, colours.info if on else colours.card, 7, 40 if on else 0 if tool else 255, edge)
            ink = colours.info if on else colours.muted if tool else colours.text
            paint_text(painter, rect.adjusted(10, 0, 0, 0), self.mark.title, 14, 600, ink)
            paint_text(painter, rect.adjusted(rect.width() - 17, 2, 0, 0), self.key, 11, 600, colours.muted)


class Hint(QWidget):
    """It keeps its size whatever it says, so that the tiles stay where they are."""

    def say(self, text: str) -> None:
        if text != self.accessibleName():
            self.setAccessibleName(text)
            self.update()

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            text, rect = self.accessibleName(), QRectF(self.rect()).adjusted(6, 0, 0, 0)
            size = 14 if text_width(text, 14) <= rect.width() else 13
            if metrics(size).boundingRect(rect, WRAPPED, text).height() > rect.height():
                paint_text(painter, rect, text, size)
            else:
                painter.setFont(font(size))
                painter.drawText(rect, WRAPPED, text)


class TallyBoard(QWidget):
    """`open_card` and `close_card` are the action panel's."""

    def __init__(
        self, session: Session, open_card: Callable[[Callable[..., QWidget]], object], close_card: Callable[[], object]
    ) -> None:
        super().__init__()
        self._session, self._open_card, self._close_card = session, open_card, close_card
        self.taps = MarkingTaps(session)
        self.tiles = Tiles("Tally board", self.taps)
        self.hint = Hint()
        self.buttons: list[MarkButton] = []
        self._gathering = False
        self._row = Flow(gap=GAP)
        self.setLayout(column(self._row, Grow(self.tiles), gap=8, margin=(MARGIN, 10, MARGIN, 4)))
        session.changed.connect(self._refresh)
        self.taps.changed.connect(self._refresh)

    def press(self, key: str) -> bool:
        pressed = next((one for one in self.buttons if one.key and one.key == key.upper()), None)
        if pressed and self.isVisible():
            pressed.click()
        return pressed is not None and self.isVisible()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour(theme().canvas))

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_hint()

    def _offered(self) -> list[MarkOffer]:
        session = self._session
        squads = session.umpiring and session.live and form_squad in session.game.system.actions
        return [*session.view.marks, SELECT, *[GATHER] * squads]

    def _refresh(self) -> None:
        session, taps = self._session, self.taps
        if self._gathering and taps.mark != GATHER:
            self._gathering = False
            self._close_card()
        if not self.isVisible():
            return
        if (offered := self._offered()) != [one.mark for one in self.buttons]:
            self._build(offered)
        # A key that the selected figure's card shows is the card's.
        taken = {
            offer.key for offer in session.view.offers if offer.actor in session.selection[:1] and not offer.why_not
        }
        asking = session.view.prompt or session.veil.held
        for one in self.buttons:
            one.setChecked(one.mark == taps.mark)
            if (key := "" if one.mark.key in taken or asking else one.mark.key) != one.key:
                one.key = key
                one.update()
        self.hint.say(taps.hint)

    def _build(self, marks: list[MarkOffer]) -> None:
        self._row.removeWidget(self.hint)
        clear(self._row)
        self.buttons = [MarkButton(mark) for mark in marks]
        for one in self.buttons:
            one.clicked.connect(partial(self._pick, one.mark))
        for widget in (*self.buttons, self.hint):
            self._row.addWidget(widget)
            widget.show()
        self._fit_hint()

    def _fit_hint(self) -> None:
        """After the marks if there is room, and else on a line of its own."""
        width = self.width() - 2 * MARGIN
        left = width
        for wanted in (one.sizeHint().width() for one in self.buttons):
            left = (left if wanted <= left else width) - wanted - GAP
        self.hint.setFixedSize(QSize(left, 34) if left >= HINT else QSize(max(width, 1), 18 if width >= WIDE else 34))

    def _pick(self, mark: MarkOffer, _: bool = False) -> None:
        self.taps.pick(mark)
        if self.taps.mark == GATHER:
            self._open_card(self._squad_card)
            self._gathering = True

    def _squad_card(self, session: Session) -> SquadCard:
        card = SquadCard(session)
        card.put_away.connect(self._stop_gathering)
        return card

    def _stop_gathering(self) -> None:
        if self._gathering:
            self._gathering = False
            self.taps.put_down()
            self._session.select(())
