"""What to print for the table. Blasts are counted in hexes, and need no templates."""

from umpire.engine.kit import Kit, counters
from umpire.engine.state import State


def kit(_: State) -> Kit:
    return Kit(
        counters=(
            *counters("warn", 9, "Moved", "Fired", "Ops Complete"),
            *counters("warn", 3, "Assault Move", "Low Crawl", "Spotted"),
            *counters("bad", 9, "Shaken"),
            *counters("bad", 3, "Wounded", "Melee", "Wreck"),
            *counters("info", 3, "Upstairs", "Buttoned", "Smoke"),
        ),
        tables=("damage", "melee", "weapons"),
    )
