"""What to print for the table."""

from umpire.engine.kit import Kit, KitCard, boxes, counters
from umpire.engine.state import State
from umpire.systems.mines.pieces import Soldier, Unit
from umpire.systems.mines.scene.table import templates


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
        boxes={man.id: boxes(wounded=1, explosives=len(man.explosives)) for man in state.all(Soldier)},
        rules=("check", "actions", "small-arms", "close-combat", "pressure-roll", "friction-fuse", "pull-snag"),
        tables=("weapons", "effects", "sighting", "explosives", "terrain", "weather"),
    )
