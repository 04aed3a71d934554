"""The last result in large type, with its dice and what came before it."""

from collections.abc import Callable
from itertools import takewhile

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.console.why import WhyPopup
from ui.session import Session
from ui.shell import Shell
from ui.theme import colour, font, theme
from ui.units import in_units
from ui.widgets.basics import Grow, button, column, row, tooltip
from ui.widgets.faces import die_width, paint_die
from ui.widgets.glyphs import chip_width, fill_round, metrics, paint_chip, paint_text, text_width
from ui.widgets.painted import smooth_painter
from umpire.engine.dice import Shown
from umpire.engine.scene import Chip
from umpire.engine.state import UMPIRE
from umpire.host.results import MOST_DICE, Result, latest_results, only_for, with_its_ears

HEIGHT, DIE, WIDEST_EARS = 92, 20, 240
WRAPPED = Qt.TextFlag.TextWordWrap.value | Qt.AlignmentFlag.AlignVCenter.value


class Words(QWidget):
    """They take the room that they are given, and never ask for more."""

    def __init__(self, paint: Callable[[QPainter, QRectF, str], None]) -> None:
        super().__init__()
        self.text, self._paint = "", paint
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def say(self, text: str) -> None:
        self.text = in_units(text)
        self.setAccessibleName(self.text)
        self.setToolTip(tooltip(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self._paint(painter, QRectF(self.rect()), self.text)


class LastResult(QWidget):
    """Its edge is violet when some side has not been told, and amber when a rule was broken."""

    def __init__(self, session: Session, shell: Shell, switch_log: Callable[[], object]) -> None:
        super().__init__()
        self._session, self._shell = session, shell
        self._results: list[Result] = []
        self._dice: tuple[Shown, ...] = ()
        self.headline, self.aside, self._tray = Words(_paint_whole), Words(self._paint_aside), Words(self._paint_dice)
        self._tray.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.ears, self._aside_is_secret = Words(_paint_ears), False
        self.ears.setSizePolicy(self._tray.sizePolicy())
        self._why = button("Why?", self._ask_why, "link")
        self._amend = button("Amend", lambda: session.amend(self._results[0].entry.step), "link")
        self._undo = button("Undo it", session.undo, "link")
        self.log_button = button("Log", switch_log, "link", "Ctrl+L")
        self.footer = row(gap=8)
        under = row(self._tray, self._why, self._amend, self._undo, 6, Grow(self.aside), self.footer, gap=2)
        under.addWidget(self.log_button)
        whole = column(under, gap=0, margin=(32, 7, 22, 13))
        whole.insertLayout(0, row(self.ears, Grow(self.headline), gap=10), 1)
        self.setLayout(whole)
        self.setFixedHeight(HEIGHT)
        session.changed.connect(self._refresh)
        self._show([])
        self._refresh()

    def amend_typed_dice(self) -> None:
        """Backspace still reaches the last die when that die has ended the action."""
        if self._session.live and self._amend.isVisible() and any(roll.typed for roll in self._results[0].entry.rolls):
            self._amend.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, last = theme(), self._results[0] if self._results else None
        edge = colours.warn if self._broken else colours.secret if last and last.secret else colours.info
        card = QRectF(self.rect()).adjusted(14, 4, -14, -8)
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), colour(colours.canvas))
            fill_round(painter, card.adjusted(0, 0, -20, 0), edge, 10)
            fill_round(painter, card.adjusted(4, 0, 0, 0), colours.panel, 9)

    @property
    def _broken(self) -> tuple[str, ...]:
        """Only while Undo would take back just that step."""
        game, last = self._session.game, self._results[0] if self._results else None
        fresh = last and self._session.live and not game.waiting and last.entry.step == game.history.head
        return last.broken if last and fresh else ()

    def _refresh(self) -> None:
        session = self._session
        self._show(latest_results(session.game, session.audience, session.step))

    def _show(self, results: list[Result]) -> None:
        session, state, self._results = self._session, self._session.game.state, results
        entry = results[0].entry if results else None
        self.headline.say(entry.text if entry else "")
        self.ears.say(only_for(state, results[0].only or ()) if results and results[0].secret else "")
        self.ears.setFixedWidth(min(round(chip_width(self.ears.text, 13)) + 2, WIDEST_EARS))
        self.ears.setVisible(bool(self.ears.text))
        earlier = [one for one in results[1:] if one.entry.text not in results[0].entry.text]
        alike = takewhile(lambda one: one.only == earlier[0].only, earlier)
        before = " ".join(dict.fromkeys(one.entry.text for one in alike))
        self._aside_is_secret = bool(earlier and earlier[0].secret)
        whose = f", {only_for(state, earlier[0].only or ()).replace('O', 'o', 1)}" if self._aside_is_secret else ""
        self.aside.say(
            " ".join(with_its_ears(session.game, one) for one in self._broken)
            or (before and f"Before that{whose}: {before}")
        )
        self._dice = results[0].dice if results else ()
        more = text_width("…", 13) if len(self._dice) > MOST_DICE else 0
        self._tray.setFixedWidth(round(sum(die_width(die, DIE) + 3 for die in self._dice[:MOST_DICE]) + more))
        self._why.setVisible(bool(entry and (entry.rule or entry.why or entry.rolls)))
        self._amend.setVisible(bool(entry and entry.step > 1 and session.audience == UMPIRE and not session.amending))
        self._undo.setVisible(bool(self._broken))
        self.update()

    def _ask_why(self) -> None:
        popup = WhyPopup(self, self._session, self._shell, self._results[0].entry)
        popup.show_above(self.mapToGlobal(QPoint(popup.width() + 14, 0)))

    def _paint_aside(self, painter: QPainter, rect: QRectF, text: str) -> None:
        ink = theme().warn if self._broken else theme().secret if self._aside_is_secret else theme().muted
        paint_text(painter, rect, text, 13, 600 if self._broken else 400, ink)

    def _paint_dice(self, painter: QPainter, rect: QRectF, _: str) -> None:
        for die in self._dice[:MOST_DICE]:
            spot = QRectF(rect.left(), (rect.height() - DIE) / 2, die_width(die, DIE), DIE)
            paint_die(painter, spot, die, self._session.view.sides)
            rect.setLeft(spot.right() + 3)
        if len(self._dice) > MOST_DICE:
            paint_text(painter, rect.adjusted(0, 0, 4, 0), "…", 13, ink=theme().muted)


def _paint_ears(painter: QPainter, rect: QRectF, text: str) -> None:
    paint_chip(painter, QRectF(0, rect.center().y() - 12, rect.width(), 24), Chip(text, "secret"), 13)


def _paint_whole(painter: QPainter, rect: QRectF, text: str) -> None:
    """In the largest type in which all of it fits."""
    fitting = (size for size in (22, 19, 17, 15) if rect.height() >= _height(text, size, rect))
    painter.setFont(font(next(fitting, 13), 700))
    painter.setPen(colour(theme().text))
    painter.drawText(rect, WRAPPED, text)


def _height(text: str, size: int, rect: QRectF) -> float:
    return metrics(size, 700).boundingRect(rect, WRAPPED, text).height()
