"""What to print for the table."""

from umpire.boards.plane import wedge
from umpire.engine.kit import Kit, counters
from umpire.engine.scene import Overlay
from umpire.engine.state import State
from umpire.systems.hollywood.templates import BLAST, NARROW, SPREAD, WIDE


def kit(_: State) -> Kit:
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
        tables=("wounds", "reactions", "weapons", "terrain"),
    )
