"""The choices that make a pick-up game of one system."""

import random
from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ui.forms.documents import DocumentEditor
from ui.pick_up.forces import ForceChoice
from ui.pick_up.hangar import Hangar
from ui.printing.page import chooser
from ui.shell import Shell
from ui.units import in_units
from ui.widgets.basics import Grow, add, button, column, label, row
from umpire.boards.measured.terrain import MeasuredScenario
from umpire.engine.errors import BadInput
from umpire.engine.rules import System
from umpire.engine.rules.pick_up import Meeting, Size
from umpire.storage.catalogue import pick_up
from umpire.storage.catalogue.loading import Loaded, load_tables
from umpire.storage.catalogue.pick_up import Mustered

DENSITIES = {"Open": 0.6, "Usual": 1.0, "Crowded": 1.5}


class Terms(QWidget):
    """One game's choices. `changed` is called after each."""

    def __init__(self, shell: Shell, system: System, changed: Callable[[], None]) -> None:
        super().__init__()
        self._shell, self.system, self._changed = shell, system, changed
        self._rules, self._tables = pick_up.rules_for(system), load_tables(system)
        rules, self._seed, self._sized = self._rules, random.getrandbits(32), False
        self._sizes, self._fielded = rules.sizes(self._tables), pick_up.scenario_forces(system)
        self.size_box = chooser("Size", {one.id: self._size_line(one) for one in self._sizes})
        self.mission = chooser("Mission", {one.value: one.label for one in rules.missions})
        self.deployment = chooser("Deployment", {one.value: one.label for one in rules.deployments})
        self.density = chooser("Terrain", {name: name for name in DENSITIES}, "Usual")
        self.forces = [ForceChoice(rules, self._tables, side, self._build) for side in rules.sides]
        self._about = label(role="muted", wrap=True)
        roll = button("Roll for it", self._roll, "link")
        layout = column(label("Size", "heading"), self.size_box, 6, gap=3)
        add(layout, row(label("Mission", "heading"), None, roll), row(Grow(self.mission), Grow(self.deployment)))
        add(layout, self._about, 4, self.forces[0], 4, self.forces[1], 8, label("Terrain", "heading"))
        add(layout, row(Grow(self.density), button("New terrain", self._lay_again)))
        self.setLayout(layout)
        self.deployment.setVisible(bool(rules.deployments))
        for box in (self.mission, self.deployment):
            box.setMinimumContentsLength(8)
        self.size_box.activated.connect(self._resized)
        for box in (self.mission, self.deployment, self.density):
            box.activated.connect(lambda _: self._changed())
        for choice in self.forces:
            choice.changed.connect(self._forces_changed)
        self.list_forces()

    @property
    def game_size(self) -> Size:
        return self._sizes[self.size_box.currentIndex()]

    def list_forces(self) -> None:
        forces = [*pick_up.saved_forces(self.system), *self._fielded]
        for choice in self.forces:
            choice.offer(forces)
        self._suit()

    def bring(self, mustered: Mustered, choice: ForceChoice | None = None) -> None:
        """For that side if it can field it, or else for the first that can."""
        if not any(one.take(mustered) for one in ([choice] if choice else []) + self.forces):
            self._shell.tell("Neither side can field that force, since it has pieces of both.", bad=True)
        self._forces_changed()

    def against_the_rules(self) -> bool:
        """Each force shows its own problems."""
        first, second = (one.check(self.game_size) for one in self.forces)
        return first or second

    def loaded(self) -> Loaded:
        first, second = (one.mustered for one in self.forces)
        mission, density = self._rules.missions[self.mission.currentIndex()], DENSITIES[self.density.currentData()]
        self._about.setText(in_units(mission.detail))
        if first is None or second is None:
            raise BadInput("Each side needs a force. Press New to build one.")
        forces, deployment = (first.force, second.force), self.deployment.currentData() or ""
        meeting = Meeting(self.game_size, mission, forces, deployment, self._seed, density)
        return pick_up.pick_up_game(self.system, self._tables, meeting)

    def _size_line(self, size: Size) -> str:
        measured = issubclass(self.system.scenario, MeasuredScenario)
        table = f"{size.width}″ × {size.height}″" if measured else f"{size.width} × {size.height} hexes"
        return in_units(f"{size.title}  ·  {self._rules.amount(size.limit)} a side, on {table}")

    def _suit(self) -> None:
        first, second = (one.candidates for one in self.forces)
        if first and second:
            pair = pick_up.best_match(self._rules, self._tables, self.game_size, first, second)
            for choice, mustered in zip(self.forces, pair, strict=True):
                choice.show_force(mustered)

    def _resized(self) -> None:
        self._sized = True
        self._suit()
        self._changed()

    def _forces_changed(self) -> None:
        """Until a size has been chosen, it is the least that holds the chosen forces."""
        chosen = [one.mustered.force for one in self.forces if one.chosen and one.mustered]
        costs = [self._rules.cost(self._tables, force) for force in chosen]
        if not self._sized:
            too_small = sum(size.limit < max(costs, default=0) for size in self._sizes)
            self.size_box.setCurrentIndex(min(too_small, len(self._sizes) - 1))
        self._suit()
        self._changed()

    def _roll(self) -> None:
        for box in (self.mission, self.deployment):
            box.setCurrentIndex(random.randrange(box.count() or 1))
        self._changed()

    def _lay_again(self) -> None:
        self._seed = random.getrandbits(32)
        self._changed()

    def _build(self, choice: ForceChoice, mustered: Mustered | None) -> None:
        def use(built: Mustered) -> None:
            self._shell.leave()
            self.bring(built, choice)

        start = mustered.force if mustered and not mustered.path else None
        editor = DocumentEditor(self._rules.force, self._tables, start, system=self.system)
        if mustered and mustered.path:
            editor.open(mustered.path)
        self._shell.visit(Hangar(self._shell, self.system, editor, "Use this", use), self._rules.force.title)
