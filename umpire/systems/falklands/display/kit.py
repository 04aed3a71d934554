"""What to print for the table. Blasts are counted in hexes, and need no templates."""

from umpire.engine.kit import Kit, OnPaper, boxes, counters
from umpire.engine.scene import Track
from umpire.engine.state import State
from umpire.systems.falklands.counters import kind
from umpire.systems.falklands.display.tokens import traits_of
from umpire.systems.falklands.pieces import Unit
from umpire.systems.falklands.seeing.secrets import blind
from umpire.systems.falklands.tables import SMCS

OFTEN_NEEDED = ("rally", "direct-fire", "fire-modifiers", "damage-check", "melee-round", "spotting-attempt", "to-hit")
NEVER_SHAKEN = ("hero", "ship", "helicopter", "plane")


def _boxes(kind: str) -> tuple[Track, ...]:
    return boxes(shaken=kind not in NEVER_SHAKEN, wounded=kind in SMCS, reduced=kind == "squad")


def kit(state: State) -> Kit:
    return Kit(
        counters=(
            *counters("warn", 9, "Moved", "Fired", "Ops Complete"),
            *counters("warn", 3, "Assault Move", "Low Crawl", "Spotted"),
            *counters("bad", 9, "Shaken"),
            *counters("bad", 3, "Wounded", "Melee", "Wreck"),
            *counters("info", 3, "Upstairs", "Buttoned", "Smoke"),
        ),
        boxes={unit.id: _boxes(kind(state, unit)) for unit in state.all(Unit)},
        on_paper={unit.id: OnPaper(rules=tuple(traits_of(state, unit))) for unit in state.all(Unit)},
        backs={unit.id: "Shaken" for unit in state.all(Unit) if kind(state, unit) not in NEVER_SHAKEN},
        rules=(*OFTEN_NEEDED, *["hidden-reports"] * blind(state)),
        tables=("damage", "melee", "weapons"),
    )
