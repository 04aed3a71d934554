"""The Free roll card: any dice, with their odds, a roll table and the club's favourites."""

from fractions import Fraction
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from ui.forms.cards import Card
from ui.forms.parts import Rows
from ui.forms.umpiring import readers
from ui.session import Session
from ui.theme import theme
from ui.widgets.basics import Grow, add, button, clear, column, label, named, row
from ui.widgets.glyphs import CENTRE, fill_round, paint_text
from ui.widgets.layouts import Flow
from ui.widgets.painted import Painted
from ui.widgets.sheets import percent
from umpire.engine.commands.umpiring import FREE_ROLL
from umpire.engine.dice.notation import read_notation
from umpire.engine.dice.roll_tables import read_table
from umpire.engine.errors import BadInput, UmpireError
from umpire.engine.rules import Command
from umpire.engine.rules.any_dice import notation_odds, table_odds
from umpire.engine.rules.odds import Odds
from umpire.engine.state import EVERYONE
from umpire.storage.catalogue.favourites import Favourite, keep_favourite, load_favourites
from umpire.storage.formats.reading import Reader

SETTLE_MS = 150
WHILE_TYPING = 400_000
"""The work that odds may take between two keys."""
MOST_BARS, BARS_WIDTH, BARS_HEIGHT = 8, 280, 64


def is_open_table(session: Session) -> bool:
    """It has no rules that roll, so its free rolls are the players' own dice."""
    return not getattr(session.game.system.definition, "enforced", True)


class FreeRollCard(Card):
    def __init__(self, session: Session, dice: str = "d6") -> None:
        super().__init__(session, "Free roll", "Roll")
        self._dice = named("Dice", QLineEdit(dice, maxLength=200, placeholderText="3d8-2, 4d6kh3, 10d6>=4, d66"))
        self._reason = named("What for", QLineEdit(maxLength=200))
        self._table = named(
            "Roll table", QPlainTextEdit(tabChangesFocus=True, placeholderText="1-3 Rain\n4-5 Fog\n6 Sun")
        )
        self._readers = readers(session, "Who sees it", EVERYONE if is_open_table(session) else session.audience)
        self._favourites, self._odds = column(), column(gap=2)
        self._add_table = button("Add a roll table", self._open_table, "link")
        self._keep = button("Keep as a favourite", self._keep_or_forget, "link")
        self._kept: Favourite | None = None
        self._timer = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._timer.timeout.connect(self.follow)
        rows = Rows()
        for title, one in (("Dice", self._dice), ("What for", self._reason), ("Who sees it", self._readers.widget)):
            rows.put(title, one)
        add(self.body, rows, self._table, self._odds, row(self._add_table, None, self._keep), self._favourites)
        self._table.setFixedHeight(96)
        self._table.hide()
        for changed in (self._dice.textChanged, self._reason.textChanged, self._table.textChanged):
            changed.connect(lambda *_: self._timer.start())
        self._list_favourites()
        self.follow()

    def command(self) -> Command:
        args = {"notation": self._dice.text(), "table": self._table.toPlainText(), "reason": self._reason.text()}
        return Command(FREE_ROLL, args=args | {"to": self._readers.read()})

    def follow(self) -> None:
        """Shows the odds of what is typed, or what is wrong with it."""
        self._timer.stop()
        clear(self._odds)
        named(words := "Forget it" if self._is_kept() else "Keep as a favourite", self._keep).setText(words)
        try:
            odds = notation_odds(read_notation(self._dice.text()), WHILE_TYPING)
            table = read_table(self._table.toPlainText())
        except BadInput as error:
            add(self._odds, label(f"{str(error)[:1].upper()}{str(error)[1:]}.", "muted", wrap=True))
            return
        kind = label("exact" if odds.exact else "estimated", "muted")
        add(self._odds, row(label("Odds" if table else "This or more", "heading"), None, kind))
        for words, chance in table_odds(odds, table).outcomes.items() if table else ():
            add(self._odds, row(Grow(label(words, wrap=True)), label(percent(float(chance)), "strong")))
        if not table:
            add(self._odds, _bars(odds))

    def _open_table(self) -> None:
        self._table.show()
        self._table.setFocus()
        self._add_table.hide()
        self.rearranged()

    def _list_favourites(self) -> None:
        clear(self._favourites)
        try:
            kept = load_favourites().rolls
        except UmpireError as error:
            add(self._favourites, label(str(error), "bad", wrap=True))
            return
        buttons = [button(one.name[:30], partial(self._take, one), "small", one.dice) for one in kept]
        if buttons:
            add(self._favourites, label("Favourites", "heading"), Flow(*buttons, gap=4))
        self.rearranged()

    def _take(self, favourite: Favourite) -> None:
        self._kept = favourite
        self._dice.setText(favourite.dice)
        self._reason.setText("" if favourite.name == favourite.dice else favourite.name)
        self._table.setPlainText("\n".join(f"{run} {words}" for run, words in favourite.table.items()))
        self._table.setVisible(bool(favourite.table))
        self._add_table.setHidden(bool(favourite.table))
        self._dice.setFocus()
        self.follow()

    def _typed(self) -> Favourite:
        dice = self._dice.text().strip()
        fields = {"name": self._reason.text().strip() or dice, "dice": dice}
        read_notation(dice)
        return Reader("Not kept").validated(Favourite, fields | {"table": read_table(self._table.toPlainText())})

    def _is_kept(self) -> bool:
        try:
            return self._typed() == self._kept
        except BadInput:
            return False

    def _keep_or_forget(self) -> None:
        try:
            typed, forgetting = self._typed(), self._is_kept()
            keep_favourite(typed.name, None if forgetting else typed)
        except UmpireError as error:
            return self.complain(str(error))
        self._kept = None if forgetting else typed
        self.complain("")
        self._list_favourites()
        return self.follow()


def _bars(odds: Odds) -> QWidget:
    """The chance of each result or more. Of many results it shows a few, evenly spread over the likely ones."""
    below = accumulate(odds.outcomes.values(), initial=Fraction(0))
    bars = [(result, float(1 - less)) for result, less in zip(odds.outcomes, below, strict=False)]
    if len(bars) > MOST_BARS:
        bars = [(result, chance) for result, chance in bars if 0.01 <= chance <= 0.99] or bars
        bars = bars[:: -(-len(bars) // MOST_BARS)]
    said = ", ".join(f"{result} or more {percent(chance)}" for result, chance in bars)
    return Painted(said, BARS_WIDTH, BARS_HEIGHT, partial(_paint_bars, bars))


def _paint_bars(bars: list[tuple[str, float]], painter: QPainter, rect: QRectF) -> None:
    width, foot = rect.width() / len(bars), rect.height() - 18
    for at, (result, chance) in enumerate(bars):
        height = max(1, chance * (foot - 16))
        fill_round(painter, QRectF(at * width + 3, foot - height, width - 6, height), theme().info, 2)
        paint_text(painter, QRectF(at * width, foot - height - 16, width, 16), percent(chance), 11, 400, align=CENTRE)
        paint_text(painter, QRectF(at * width, foot, width, 18), result, 13, 700, align=CENTRE)
