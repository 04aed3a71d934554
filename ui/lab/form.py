"""What to play: a scenario, perhaps a variant of it, and how many games."""

import random
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ui.library.faults import explained
from ui.library.scenario_choice import ScenarioChoice
from ui.widgets.basics import add, clear, column, label, row
from ui.widgets.editors import Editor
from umpire.bots import variants
from umpire.bots.findings import Findings
from umpire.bots.trials import trial_of
from umpire.engine.errors import BadInput
from umpire.engine.fields import Number, Option, Pick, describe
from umpire.engine.words import plural, titled
from umpire.storage.catalogue.loading import Loaded

Change = Callable[[Loaded], tuple[str, Loaded]]
"""Makes the variant, and says in a few words what it is."""

KINDS = {
    "": "Nothing",
    "more": "One piece more",
    "fewer": "One piece fewer",
    "option": "An option changed",
    "turns": "Another turn limit",
    "file": "Another scenario",
}


class LabForm(QWidget):
    def __init__(self, path: Path | None = None) -> None:
        super().__init__()
        self.scenario = ScenarioChoice("Scenario")
        self._kind = Editor(Pick(tuple(Option(*pair) for pair in KINDS.items())), "", "Compare with")
        self._games = Editor(Number(1, 5000), 200, "Games")
        self._seed = Editor(Number(0, 999_999), 1, "Seed")
        self._details, self._value = column(gap=6), column()
        self._change: Change | None = None
        numbers = row(column(label("Games", "heading"), self._games), column(label("Seed", "heading"), self._seed))
        heading = label("Compare with", "heading")
        self.setLayout(
            column(
                label("Scenario", "heading"), self.scenario, heading, self._kind, self._details, self._value, 8, numbers
            )
        )
        if path:
            self.scenario.choose(path)
        self.scenario.changed.connect(self._ask_details)
        self._kind.changed.connect(self._ask_details)

    @property
    def games(self) -> int:
        return int(self._games.value())

    def findings(self) -> list[Findings]:
        """Empty findings for the scenario and its variant. Whatever cannot be played is refused here."""
        loaded = self.scenario.load()
        if self._kind.value() and not self._change:
            self._ask_details()
        cases = [(loaded.scenario.title, loaded), *([self._change(loaded)] if self._change else [])]
        return [Findings(title, trial_of(one, self._seed.value())) for title, one in cases]

    def _ask_details(self) -> None:
        clear(self._details)
        clear(self._value)
        self._change = None
        asks = {"more": self._piece, "fewer": self._piece, "option": self._option, "turns": self._turns}
        try:
            if (kind := self._kind.value()) == "file":
                self._change = self._file()
            elif kind:
                self._change = asks[kind](self.scenario.load())
        except Exception as error:
            add(self._details, label(explained(error), "bad", wrap=True))
        self._order_tabs()

    def _order_tabs(self) -> None:
        """Left alone, Tab would come to the inputs that were made last at the very end."""
        made = (
            item.widget()
            for one in (self._details, self._value)
            for item in map(one.itemAt, range(one.count()))
            if item
        )
        inputs = (one.focusProxy() for one in (self._kind, *made) if one)
        for first, second in pairwise(filter(None, inputs)):
            QWidget.setTabOrder(first, second)

    def _piece(self, loaded: Loaded) -> Change:
        state, more = loaded.start(random.Random(0)).state, self._kind.value() == "more"
        pieces = sorted(loaded.scenario.pieces, key=lambda one: one.side is None)
        names = {one.id: getattr(state[one.id], "name", "") if one.id in state else one.name for one in pieces}
        names = {one.id: names[one.id] or titled(one.profile) for one in pieces}
        if not pieces:
            raise BadInput("This scenario has no pieces.")
        options = (Option(one.id, names[one.id] + f" ({state.side_name(one.side)})" * bool(one.side)) for one in pieces)
        add(self._details, piece := Editor(Pick(tuple(options)), None, "Piece"))

        def change(loaded: Loaded) -> tuple[str, Loaded]:
            id = piece.value()
            if more:
                return f"With one more like {names[id]}", variants.with_one_more(loaded, id)
            return f"Without {names[id]}", variants.with_one_fewer(loaded, id)

        return change

    def _option(self, loaded: Loaded) -> Change:
        params, state = {one.id: one for one in loaded.system.options}, loaded.start(random.Random(0)).state
        if not params:
            raise BadInput(f"{loaded.system.title} has no options.")
        add(
            self._details,
            which := Editor(Pick(tuple(Option(id, one.title) for id, one in params.items())), None, "Option"),
        )
        editors: list[Editor] = []

        def ask_value() -> None:
            param, now = params[which.value()], state.option(which.value())
            editors[:] = [Editor(param.field, not now if isinstance(now, bool) else now, "Value")]
            clear(self._value)
            add(self._value, editors[0], label(f"In the scenario: {describe(param.field, now)}", "muted", wrap=True))
            self._order_tabs()

        def change(loaded: Loaded) -> tuple[str, Loaded]:
            param, value = params[which.value()], editors[0].value()
            return f"{param.title}: {describe(param.field, value)}", variants.with_option(loaded, param.id, value)

        which.changed.connect(ask_value)
        ask_value()
        return change

    def _turns(self, loaded: Loaded) -> Change:
        now = loaded.scenario.turns
        turns = Editor(Number(1, 999, unit="turns"), now + 2 if now else 10, "Turn limit")
        add(self._details, turns, label(f"In the scenario: {plural(now, 'turn') if now else 'no limit'}", "muted"))
        return lambda loaded: (f"With {plural(turns.value(), 'turn')}", variants.with_turns(loaded, turns.value()))

    def _file(self) -> Change:
        add(self._details, other := ScenarioChoice("Other scenario"))

        def change(first: Loaded) -> tuple[str, Loaded]:
            second = other.load()
            title = second.scenario.title
            return f"{title} ({second.path.name})" if title == first.scenario.title else title, second

        return change
