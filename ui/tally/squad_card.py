"""Making a squad on the spot, or giving figures to a player."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QLineEdit

from ui.forms.cards import Card
from ui.forms.parts import Rows
from ui.session import Session
from ui.widgets.basics import add, label, named
from umpire.engine.rules import Command
from umpire.engine.words import listed
from umpire.mechanics.tally import form_squad

NOBODY = "Tap its figures on the board."


class SquadCard(Card):
    """Its members are the selection. A box that is left empty changes nothing."""

    put_away = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session, "Make a squad", "Make the squad")
        self._members = label(role="muted", wrap=True)
        self._boxes = {"squad": named("Squad's name", QLineEdit()), "player": named("Player", QLineEdit())}
        rows = Rows()
        for title, box in zip(("Name", "Player"), self._boxes.values(), strict=True):
            box.setMaxLength(60)
            rows.put(title, box)
        add(self.body, self._members, rows)
        session.changed.connect(self._list_members)
        self._list_members()

    def submit(self) -> None:
        given = {name: box.text() for name, box in self._boxes.items() if box.text().strip()}
        if not self.session.selection:
            self.complain(NOBODY)
        elif not given:
            self.complain("Give the squad a name, or a player, or both.")
        else:
            self.send(Command(form_squad.id, args={"pieces": list(self.session.selection), **given}))

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():
            self.put_away.emit()

    def _list_members(self) -> None:
        tokens = filter(None, map(self.session.token, self.session.selection))
        self._members.setText(listed(token.name for token in tokens) if self.session.selection else NOBODY)
