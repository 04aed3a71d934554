"""The strip above the table for hands and decks of cards."""

from PySide6.QtWidgets import QWidget

from ui.session import Session
from ui.widgets.basics import clear, frame, label, row
from ui.widgets.layouts import Flow
from ui.widgets.painted import card_widget, die_widget
from umpire.engine.scene import Tray


class Trays(QWidget):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._shown: tuple[Tray, ...] = ()
        self._flow = Flow(gap=4)
        self.setLayout(row(self._flow, margin=(16, 6, 8, 6)))
        self.hide()
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        view = self._session.view
        trays = tuple(tray for tray in view.scene.trays if not tray.top)
        if trays == self._shown:
            return
        self._shown = trays
        clear(self._flow)
        for tray in trays:
            cards = (card_widget(card, 34, view.sides) for card in tray.cards)
            dice = (die_widget(die, 26, view.sides) for die in tray.dice)
            made = frame(row(label(tray.title, "muted"), 4, *cards, *dice, 12, gap=2))
            self._flow.addWidget(made)
            made.show()
        self.setVisible(bool(trays))
