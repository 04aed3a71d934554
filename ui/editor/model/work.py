"""The scenario in hand, what is selected in it, and the way back through its changes."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from pydantic import ValidationError
from PySide6.QtCore import QObject, Signal

from umpire.boards.hexes.naming import Naming, NoSuchHex, naming_of
from umpire.boards.hexes.terrain import HexLayout, HexScenario
from umpire.boards.measured.terrain import MeasuredScenario
from umpire.engine.commands.umpiring import explained
from umpire.engine.errors import BadInput
from umpire.engine.rules import System
from umpire.engine.state import Record, Tables
from umpire.storage.catalogue.loading import tables_for

Plan = MeasuredScenario | HexScenario
Thing = str | int
"""A piece by its id, or a feature by its place in the table's list."""
Selection = Thing | None


class Work(QObject):
    """The scenario is always one that its file could hold. Whether it can be played is for a `Preview` to say.

    `changed` carries the form in which the change was typed, which then need not be built again. When several
    things are selected they are the `group`, and there is no `selection`.
    """

    changed = Signal(object)
    selected = Signal()
    refused = Signal(str)

    def __init__(self, system: System, tables: Tables, scenario: Plan) -> None:
        super().__init__()
        self.system, self.scenario = system, scenario
        self._use(tables)
        self.selection: Selection = None
        self.group: tuple[Thing, ...] = ()
        self.past: list[Plan] = []
        self.future: list[Plan] = []
        self._run: Hashable = None

    @property
    def table(self) -> Any:
        return self.scenario.table

    @property
    def on_hexes(self) -> bool:
        return isinstance(self.table, HexLayout)

    @property
    def naming(self) -> Naming:
        return naming_of(self.table.boards if self.on_hexes else ())

    @property
    def piece(self) -> Any:
        """The selected placement, if any."""
        return next((one for one in self.scenario.pieces if one.id == self.selection), None)

    @property
    def feature(self) -> Any:
        """The selected feature, if any."""
        index, features = self.selection, self.table.features
        return features[index] if isinstance(index, int) and 0 <= index < len(features) else None

    @property
    def chosen(self) -> tuple[Thing, ...]:
        """All that is selected, whether one thing or several."""
        return self.group if self.selection is None else (self.selection,)

    @property
    def pieces(self) -> list[Any]:
        """Every selected placement."""
        chosen = set(self.chosen)
        return [one for one in self.scenario.pieces if one.id in chosen]

    def select(self, selection: Selection) -> None:
        self.select_all(() if selection is None else (selection,))

    def toggle(self, thing: Thing, among: tuple[Thing, ...] | None = None) -> None:
        """Adds it to what is selected, or to some other things, or else takes it out."""
        among = self.chosen if among is None else among
        self.select_all([one for one in among if one != thing] if thing in among else (*among, thing))

    def select_all(self, things: Iterable[Thing]) -> None:
        if (chosen := tuple(dict.fromkeys(things))) != self.chosen:
            self.selection, self.group = (chosen[0], ()) if len(chosen) == 1 else (None, chosen)
            self._run = None
            self.selected.emit()

    def edit(self, changed: Callable[[], Plan], *, run: Hashable = None, form: object = None) -> bool:
        """Changes in a row with the same `run`, such as the letters of a name, are undone as one."""
        try:
            self._follow_rules(scenario := changed())
        except (ValidationError, BadInput, NoSuchHex) as error:
            cause = explained(error) if isinstance(error, ValidationError) else error
            self.refused.emit(str(cause))
            return False
        if scenario != self.scenario:
            if run is None or run != self._run:
                self.past.append(self.scenario)
            self.scenario, self._run = scenario, run
            self.future.clear()
        self.changed.emit(form)
        return True

    def typed(self, record: Record, fields: dict[str, Any]) -> dict[str, Any]:
        """Some fields from a record's form, where hexes go by their boards' names."""
        return self.naming.typed(type(record), fields)

    def with_features(self, features: Iterable[Any]) -> Plan:
        return self.scenario.but(table=self.table.but(features=tuple(features)))

    def with_piece(self, piece: Any) -> Plan:
        return self.scenario.but(pieces=tuple(piece if one.id == piece.id else one for one in self.scenario.pieces))

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(self, source: list[Plan], other: list[Plan]) -> None:
        if source:
            self._follow_rules(source[-1])
            other.append(self.scenario)
            features, self.scenario, self._run = len(self.table.features), source.pop(), None
            still = range(features) if features == len(self.table.features) else ()
            there = {*(one.id for one in self.scenario.pieces), *still}
            self.select_all(one for one in self.chosen if one in there)
            self.changed.emit(None)

    def _follow_rules(self, scenario: Plan) -> None:
        if (scenario.house_rules, scenario.club_rules) != (self.scenario.house_rules, self.scenario.club_rules):
            self._use(tables_for(self.system, scenario))

    def _use(self, tables: Tables) -> None:
        self.tables = tables
        self.profiles = {profile.id: profile for profile in self.system.profiles(tables)}
