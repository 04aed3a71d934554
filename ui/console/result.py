"""The last result in large type, with its dice and what came before it."""

from collections.abc import Callable
from itertools import takewhile

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from ui.console.why import WhyPopup
from ui.session import Session
from ui.shell import Shell
from ui.theme import colour, font, theme
from ui.units import in_units
from ui.widgets.basics import Grow, button, column, frame, label, row, tooltip
from ui.widgets.faces import die_width, paint_die
from ui.widgets.glyphs import chip_width, fill_round, metrics, paint_chip, paint_text, text_width
from ui.widgets.painted import smooth_painter
from umpire.engine.dice import Shown
from umpire.engine.scene import Chip
from umpire.engine.state import UMPIRE
from umpire.engine.views.view import Entry
from umpire.host.results import MOST_DICE, Result, latest_results, only_for, times_running, with_its_ears

HEIGHT, NARROW_HEIGHT, DIE, WIDEST_EARS = 92, 216, 20, 240
WRAPPED = Qt.TextFlag.TextWordWrap.value | Qt.AlignmentFlag.AlignVCenter.value
ANYWHERE = Qt.TextFlag.TextWrapAnywhere.value | Qt.AlignmentFlag.AlignVCenter.value


class Words(QWidget):
    """They take the room that they are given, and never ask for more."""

    def __init__(self, paint: Callable[[QPainter, QRectF, str], None]) -> None:
        super().__init__()
        self.text, self._paint = "", paint
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def say(self, text: str) -> None:
        if (said := in_units(text)) != self.text:
            self.text = said
            self.setAccessibleName(said)
            self.setToolTip(tooltip(text))
            self.update()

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
        self._painted: object = None
        self.headline, self.aside, self._tray = Words(_paint_whole), Words(self._paint_aside), Words(self._paint_dice)
        self._tray.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.aside.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.ears, self._aside_is_secret = Words(_paint_ears), False
        self.ears.setSizePolicy(self._tray.sizePolicy())
        self.again, self._times = label("", "strong"), 0
        self._why = button("Why?", self._ask_why, "link")
        self._amend = button("Amend", lambda: session.amend(self._step), "link")
        self._undo = button("Undo it", session.undo, "link")
        self.log_button = button("Log", switch_log, "link", "Ctrl+L")
        self.footer = row(gap=8)
        links = frame(row(self._why, self._amend, self._undo, 6, self.again, None, gap=2))
        self._parts = self._tray, links, self.aside, frame(self.footer), self.log_button
        self._over, self._under = row(self.ears, Grow(self.headline)), QGridLayout()
        self._under.setHorizontalSpacing(2)
        self._under.setVerticalSpacing(0)
        self._under.setColumnStretch(2, 1)
        self._whole, self._narrow = column(self._under, gap=0), False
        self._whole.insertLayout(0, self._over, 1)
        self.setLayout(self._whole)
        self.set_narrow(False)
        session.changed.connect(self._refresh)
        self._show([])
        self._refresh()

    def set_narrow(self, narrow: bool) -> None:
        """A tall card for the foot of a column, or else a strip."""
        self._narrow = narrow
        self._over.setDirection(QBoxLayout.Direction.TopToBottom if narrow else QBoxLayout.Direction.LeftToRight)
        self._over.setSpacing(0 if narrow else 10)
        places = ((0, 0, 1, 5), (3, 0, 1, 3), (1, 0, 1, 5), (2, 0, 1, 5), (3, 4, 1, 1))
        for column_number, (part, place) in enumerate(zip(self._parts, places, strict=True)):
            self._under.removeWidget(part)
            self._under.addWidget(part, *(place if narrow else (0, column_number, 1, 1)))
        self._whole.setContentsMargins(*((21, 9, 12, 12) if narrow else (32, 7, 22, 13)))
        self.setFixedHeight(NARROW_HEIGHT if narrow else HEIGHT)
        self._say_how_often()
        self._share_the_height()

    def amend_typed_dice(self) -> None:
        """Backspace still reaches the last die, or the result typed in its place, when that has ended the action."""
        session = self._session
        if session.live and self._amend.isVisible():
            answers = session.game.history.line[self._step - 1].account.answers.values()
            as_a_result = not session.veiled and any(one.is_a_typed_roll for one in answers)
            if as_a_result or any(roll.typed for roll in self._results[0].entry.rolls):
                self._amend.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, margin = theme(), 8 if self._narrow else 14
        card = QRectF(self.rect()).adjusted(margin, 4, -margin, -8)
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), colour(colours.panel if self._narrow else colours.canvas))
            fill_round(painter, card.adjusted(0, 0, -20, 0), self._edge, 10)
            fill_round(painter, card.adjusted(4, 0, 0, 0), colours.card if self._narrow else colours.panel, 9)

    @property
    def _edge(self) -> str:
        secret = self._results and self._results[0].secret
        return theme().warn if self._broken else theme().secret if secret else theme().info

    @property
    def _step(self) -> int:
        """The one that Amend reopens."""
        if self._session.veiled and self._session.live:
            return self._session.veil.step_told()
        return self._results[0].entry.step if self._results else 0

    @property
    def _broken(self) -> tuple[str, ...]:
        """Only while Undo would take back just that step."""
        game, last = self._session.game, self._results[0] if self._results else None
        fresh = last and self._session.live and not game.waiting and last.entry.step == game.history.head
        return last.broken if last and fresh else ()

    def _refresh(self) -> None:
        session = self._session
        results = latest_results(session.game, session.audience, session.step)
        if session.live and (text := session.veil.last_result):
            results.insert(0, Result(Entry(0, session.view.turn, session.view.phase, text)))
        self._show(results)

    def _show(self, results: list[Result]) -> None:
        session, state, self._results = self._session, self._session.game.state, results
        entry = results[0].entry if results else None
        self.headline.say(entry.text if entry else "")
        self.ears.say(only_for(state, results[0].only or ()) if results and results[0].secret else "")
        self.ears.setFixedWidth(min(round(chip_width(self.ears.text, 13)) + 2, WIDEST_EARS))
        self.ears.setVisible(bool(self.ears.text))
        repeated = results[1:] and results[1].entry.text == results[0].entry.text and not session.veiled
        self._times = times_running(session.game, session.audience, session.step) if repeated else 0
        self._say_how_often()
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
        self._share_the_height()
        self._why.setVisible(bool(entry and (entry.rule or entry.why or entry.rolls)))
        step = self._step if entry and not session.veil.news else 0
        # Whether a step has answers could betray a secret roll.
        answered = step > 1 and (session.veiled or session.game.history.line[step - 1].account.answers)
        may_amend = session.audience == UMPIRE or (session.veiled and session.umpiring and session.live)
        self._amend.setVisible(bool(answered and may_amend and not session.amending))
        self._undo.setVisible(bool(self._broken))
        inks = self._edge, bool(self._broken), self._aside_is_secret, session.view.sides, theme()
        if (painted := (self._dice, inks)) != self._painted:
            self._painted = painted
            self.update()

    def _say_how_often(self) -> None:
        words = f"×{self._times}" if self._narrow else f"{self._times} times running  "
        self.again.setText(words * (self._times > 1))
        self.again.setVisible(self._times > 1)

    def _share_the_height(self) -> None:
        """In a narrow card, a part that has nothing to say leaves its room to the headline."""
        lines = 3 if self._broken else 2 * bool(self.aside.text)
        for words, height in ((self.ears, 26), (self._tray, (DIE + 4) * bool(self._dice)), (self.aside, 15 * lines)):
            words.setMinimumHeight(height * self._narrow)

    def _ask_why(self) -> None:
        popup = WhyPopup(self, self._session, self._shell, self._results[0].entry, aloud=not self._results[0].secret)
        popup.show_above(self.mapToGlobal(QPoint(popup.width() + 14, 0)))

    def _paint_aside(self, painter: QPainter, rect: QRectF, text: str) -> None:
        ink = theme().warn if self._broken else theme().secret if self._aside_is_secret else theme().muted
        weight = 600 if self._broken else 400
        if self._narrow:
            _paint_lines(painter, rect, text, 12, weight, ink)
        else:
            paint_text(painter, rect, text, 13, weight, ink)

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
    if text_width(text, 22, 700) <= rect.width() and metrics(22, 700).height() <= rect.height() and "\n" not in text:
        return paint_text(painter, rect, text, 22, 700)
    fitting = (size for size in (22, 19, 17, 15) if _fits(text, size, 700, rect, WRAPPED))
    return _paint_lines(painter, rect, text, next(fitting, 13), 700, theme().text)


def _paint_lines(painter: QPainter, rect: QRectF, text: str, size: int, weight: int, ink: str) -> None:
    """A word that is too long for a line is broken, and what there is no room for is left to the tip."""
    flags = ANYWHERE if any(text_width(word, size, weight) > rect.width() for word in text.split()) else WRAPPED
    while len(text) > 2 and not _fits(text, size, weight, rect, flags):
        text = text[: min(len(text) - 2, len(text) * 19 // 20)] + "…"
    painter.setFont(font(size, weight))
    painter.setPen(colour(ink))
    painter.drawText(rect, flags, text)


def _fits(text: str, size: int, weight: int, rect: QRectF, flags: int) -> bool:
    needed = metrics(size, weight).boundingRect(rect, flags, text)
    return needed.height() <= rect.height() + 1 and needed.width() <= rect.width() + 1
