"""What to print for the table."""

from umpire.boards.plane import wedge
from umpire.engine.kit import Kit, boxes, counters
from umpire.engine.scene import Overlay, Sheet
from umpire.engine.state import State
from umpire.engine.words import inches
from umpire.systems.hollywood.pieces import Model, Vehicle
from umpire.systems.hollywood.shooting.templates import BLAST, NARROW, SPREAD, WIDE
from umpire.systems.hollywood.tables import tables


def kit(state: State) -> Kit:
    return Kit(
        counters=(
            *counters("warn", 18, "Noise"),
            *counters("bad", 9, "Alert"),
            *counters("info", 6, "Prone", "Reload", "Last seen"),
            *counters("bad", 3, "Light damage", "Heavy damage", "Lost drive"),
        ),
        templates={
            "Spread": [Overlay("area", tuple(wedge((0, 0), 0, SPREAD, NARROW, WIDE)))],
            "Explosion": [Overlay("ring", ((0, 0),), BLAST)],
        },
        boxes={
            **{model.id: boxes(fame=model.fame, fortune=model.fortune) for model in state.all(Model)},
            **{vehicle.id: boxes(light=1, heavy=1) for vehicle in state.all(Vehicle)},
        },
        rules=("turn-order", "move", "shoot", "in-the-way", "fight-roll", "pluck-test", "noise", "guard-modifier"),
        tables=("weapons", "terrain"),
        charts=(_wound_chart(state), _reaction_chart(state)),
    )


def _wound_chart(state: State) -> Sheet:
    rows = ((row.name, *(need.replace("-", "–") for need in row.needs)) for row in tables(state).wounds.values())
    return Sheet("To wound†", ("", *(f"Grit {grit}" for grit in range(1, 11))), tuple(rows))


def _reaction_chart(state: State) -> Sheet:
    rows = tables(state).reactions.values()
    lines = (
        (
            f"{total}+" if total == len(rows) else str(total),
            row.name,
            f"{row.turn}°" if row.turn else "–",
            inches(row.move) if row.move else "–",
        )
        for total, row in enumerate(rows, 1)
    )
    return Sheet("Guard reaction", ("Total", "Reaction", "Turn", "Move"), tuple(lines))
