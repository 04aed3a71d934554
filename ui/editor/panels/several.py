"""What several selected pieces can be given at once."""

from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QWidget

from ui.editor.model import groups
from ui.editor.model.work import Work
from ui.forms.parts import Rows
from ui.widgets.basics import named
from umpire.mechanics.missions.script import Arriving

MIXED = "Mixed"


class Several(Rows):
    """A field in which they differ says so, and is left as it is until it is changed. `form` is what holds this."""

    def __init__(self, work: Work, form: QWidget) -> None:
        super().__init__()
        self._work, self._form = work, form
        self._pieces = [one for one in work.pieces if one.side]
        if self._pieces:
            self.put("Side", self._side())
            self.put("Squad", self._squad())
        if self._pieces and isinstance(self._pieces[0], Arriving):
            self.put("Arrives", self._arrives(), "The turn in which they come on.")

    def _shared(self, field: str) -> object:
        values = {getattr(one, field) for one in self._pieces}
        return values.pop() if len(values) == 1 else None

    def _give(self, field: str, value: object) -> None:
        work = self._work
        work.edit(lambda: groups.given(work, **{field: value}), run=(work.group, field), form=self._form)

    def _side(self) -> QComboBox:
        box = named("Side", QComboBox(placeholderText=MIXED))
        for side in self._work.scenario.sides:
            box.addItem(side.name, side.id)
        box.setCurrentIndex(box.findData(self._shared("side")))
        box.currentIndexChanged.connect(lambda _: self._give("side", box.currentData()))
        return box

    def _squad(self) -> QLineEdit:
        squad = self._shared("squad")
        box = named("Squad", QLineEdit(maxLength=200, placeholderText=MIXED * (squad is None)))
        box.setText(str(squad or ""))
        box.textEdited.connect(lambda text: self._give("squad", text))
        return box

    def _arrives(self) -> QSpinBox:
        turns = {one.arrives or 1 for one in self._pieces}
        turn = turns.pop() if len(turns) == 1 else None
        at_the_start = self._work.system.placement.model_fields["arrives"].default
        box = named("Arrives", QSpinBox(minimum=0 if turn is None else 1, maximum=999))
        box.setSpecialValueText(MIXED * (turn is None))
        box.setValue(turn or 0)

        def typed(value: int) -> None:
            if value:
                self._give("arrives", value if value > 1 else at_the_start)

        box.valueChanged.connect(typed)
        return box
