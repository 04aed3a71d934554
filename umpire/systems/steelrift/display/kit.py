"""What to print for the table."""

from umpire.engine.kit import Kit, counters
from umpire.engine.state import State
from umpire.systems.steelrift.display.scene import templates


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
        rules=("two-orders", "redlining", "lock-on", "cover", "arcs", "attack-pool", "defence-roll", "damage"),
        tables=("classes", "weapons", "support_weapons", "criticals", "terrain"),
    )
