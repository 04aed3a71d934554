"""The forces that a pick-up game can be played with, and the scenario that two of them make."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

from umpire.engine.errors import BadInput
from umpire.engine.rules import System
from umpire.engine.rules.pick_up import Meeting, PickUp, Size
from umpire.engine.state import Record, Tables
from umpire.engine.state.scenario import Placement, Scenario
from umpire.storage.catalogue import documents
from umpire.storage.catalogue.finding import scenario_paths
from umpire.storage.catalogue.loading import Loaded, read_scenario
from umpire.storage.formats.reading import Reader

NAME = "pick-up"
TITLE = "Pick-up game"


@dataclass(frozen=True, slots=True)
class Mustered:
    """A force, with the file that it is saved in or else the title of the scenario that fields it."""

    force: Record
    path: Path | None = None
    scenario: str = ""

    @property
    def name(self) -> str:
        name = documents.name_of(self.force) or "Unnamed"
        return f"{name}, from {self.scenario}" if self.scenario else name


def rules_for(system: System) -> PickUp:
    if system.pick_up is None:
        raise BadInput(f"{system.title} has no pick-up games.")
    return system.pick_up


def saved_forces(system: System) -> list[Mustered]:
    model = rules_for(system).force.model
    return [Mustered(one.document, one.path) for one in documents.shelved(system) if isinstance(one.document, model)]


def forces_in(loaded: Loaded) -> Iterator[Mustered]:
    rules, tables = loaded.system.pick_up, loaded.tables()
    for side in loaded.scenario.sides:
        if rules and (force := rules.force_in(tables, loaded.scenario, side.id)):
            yield Mustered(force, scenario=loaded.scenario.title)


def scenario_forces(system: System) -> list[Mustered]:
    """A scenario that cannot be read has none. Its tile on the start page says why."""
    found: list[Mustered] = []
    for path in scenario_paths(system.id).values():
        with suppress(BadInput):
            found += forces_in(read_scenario(path))
    return found


def best_match(
    rules: PickUp, tables: Tables, size: Size, first: Sequence[Mustered], second: Sequence[Mustered]
) -> tuple[Mustered, Mustered]:
    """Two different legal forces that fill the size and are near in cost. Those of one scenario may be less near."""
    facts = {
        id(one): (not any(rules.problems(tables, one.force, size)), rules.cost(tables, one.force))
        for one in (*first, *second)
    }

    def merit(pair: tuple[Mustered, Mustered]) -> tuple[int, bool, float]:
        (a, b), (legal, costs) = pair, zip(*(facts[id(one)] for one in pair), strict=True)
        gap_counts = 0.5 if a.scenario and a.scenario == b.scenario else 2
        return sum(legal), a.force != b.force, min(*costs, size.limit) - gap_counts * abs(costs[0] - costs[1])

    return max(product(first, second), key=merit)


def save_force(system: System, mustered: Mustered) -> Path:
    kind, force = rules_for(system).force, mustered.force.but(name=mustered.name[:200])
    path = documents.free_path(system, kind, force)
    documents.write_document(path, system, kind, force)
    return path


def pick_up_game(system: System, tables: Tables, meeting: Meeting) -> Loaded:
    """Each side takes its force's name, unless that would confuse the two."""
    rules, size, mission = rules_for(system), meeting.size, meeting.mission
    names = [documents.name_of(force) for force in meeting.forces]
    first, second = ({name.casefold(), side.name.casefold()} for name, side in zip(names, rules.sides, strict=True))
    if not all(names) or first & second:
        names = [side.name for side in rules.sides]
    fields = {
        "system": system.id,
        "title": f"{names[0][:90]} v {names[1][:90]}",
        "summary": f"A pick-up game of {mission.label}, at {rules.amount(size.limit)} a side.",
        "briefing": f"{mission.label}. {mission.detail}",
        "sides": [side.but(name=name) for side, name in zip(rules.sides, names, strict=True)],
    }
    scenario = Reader(TITLE).validated(system.scenario, fields | rules.fields(tables, meeting))
    return Loaded(f"{system.id}/{NAME}", Path(TITLE), system, scenario.but(pieces=_told_apart(rules, scenario)))


def on_parade(system: System, tables: Tables, force: Record) -> tuple[Loaded, str]:
    """A scenario of this force alone, to print its sheets from, and the side that it is on."""
    rules = rules_for(system)
    first, nobody = rules.serves(tables, force, rules.sides[0].id), rules.force.model.model_validate({})
    meeting = Meeting(rules.sizes(tables)[-1], rules.missions[-1], (force, nobody) if first else (nobody, force))
    loaded = pick_up_game(system, tables, meeting)
    scenario = loaded.scenario.but(title=documents.name_of(force) or "Force", objectives=())
    return replace(loaded, scenario=scenario), rules.sides[0 if first else 1].id


def _told_apart(rules: PickUp, scenario: Scenario) -> tuple[Placement, ...]:
    """A name that both sides use is given its side's before it, or the log could not be followed."""
    first, second = ({one.name for one in scenario.pieces if one.side == side.id and one.name} for side in rules.sides)
    sides = {side.id: side.name for side in rules.sides}
    return tuple(
        one.but(name=f"{sides[one.side]} {one.name}"[:200]) if one.side and one.name in first & second else one
        for one in scenario.pieces
    )
