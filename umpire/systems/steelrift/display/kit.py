"""What to print for the table."""

from umpire.engine.kit import Kit, OnPaper, counters, starred
from umpire.engine.state import State
from umpire.systems.steelrift.display.scene import templates
from umpire.systems.steelrift.pieces import Model
from umpire.systems.steelrift.tables import numbers
from umpire.systems.steelrift.units import guns


def kit(state: State) -> Kit:
    return Kit(
        counters=(
            *counters("good", 18, "Activated"),
            *counters("bad", 9, "Redline"),
            *counters("info", 6, "Hunkered Down", "Dug in"),
            *counters("warn", 6, "Locked on"),
            *counters("warn", 9, "Mine"),
        ),
        templates=templates(state, (0, 0), (0, 0)),
        on_paper={model.id: _on_paper(state, model) for model in state.all(Model)},
        rules=("two-orders", "redlining", "lock-on", "cover", "arcs", "attack-pool", "defence-roll", "damage"),
        tables=("classes", "criticals", "terrain"),
    )


def _on_paper(state: State, model: Model) -> OnPaper:
    rules = [f"trait-{trait}" for gun in guns(state, [model]) for trait in gun.weapon.trait_ids(model.rank)]
    fitted = [row for id in model.kit if (row := numbers(state).kit(id)).effect]
    return OnPaper(rules=tuple(rules), terms=tuple((starred(row, "effect"), row.effect) for row in fitted))
