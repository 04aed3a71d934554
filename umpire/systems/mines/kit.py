"""What to print for the table."""

from umpire.engine.kit import Kit, KitCard, counters
from umpire.engine.state import State
from umpire.systems.mines.pieces import Unit
from umpire.systems.mines.scene import templates


def kit(state: State) -> Kit:
    hint = "Roll to sight, then each man takes two actions."
    return Kit(
        cards=tuple(KitCard("Activation", unit.name, hint, unit.side) for unit in state.all(Unit)),
        counters=(
            *counters("bad", 9, "Broken", "Jammed"),
            *counters("warn", 9, "Prone", "Restrained"),
            *counters("info", 9, "Opp. fire", "Aiming"),
        ),
        templates=templates(state, (0, 0), (0, 0)),
        tables=("weapons", "effects", "sighting", "explosives", "terrain", "weather"),
    )
