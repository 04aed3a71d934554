"""What to print for the table."""

from collections.abc import Iterator

from umpire.boards.plane import wedge
from umpire.engine.kit import Kit, OnPaper, boxes, counters, starred
from umpire.engine.scene import Overlay, Sheet, Stat
from umpire.engine.state import State
from umpire.engine.words import inches
from umpire.systems.hollywood.pieces import Model, Unit, Vehicle
from umpire.systems.hollywood.shooting.templates import BLAST, NARROW, SPREAD, WIDE
from umpire.systems.hollywood.shooting.weapons import Gun, guns
from umpire.systems.hollywood.tables import tables

EXPLAINED_IN = {"inspirational-leader": "leader", "fearsome": "fearsome-reputation", "prehensile-tail": ""}
"""The traits whose rule has another name, or that are only a part of the profile."""
OWN_RULES = ("hellfist", "claws")
MOVING = {"none": "any", "half": "half", "full": "no"}
KINDS = {
    "fan": ("fanned", "fanning"),
    "spread": ("spread", "spread"),
    "blast": ("explosion", "explosion"),
    "grenade": ("grenade", "grenades"),
    "shield": ("thrown", "shield-throw"),
}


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
        boxes={vehicle.id: boxes(light=1, heavy=1) for vehicle in state.all(Vehicle)},
        on_paper={unit.id: _on_paper(state, unit) for unit in state.all(Unit)},
        rules=("turn-order", "move", "shoot", "in-the-way", "fight-roll", "pluck-test", "noise", "guard-modifier"),
        tables=("terrain",),
        charts=(_wound_chart(state), _reaction_chart(state)),
    )


def _on_paper(state: State, unit: Unit) -> OnPaper:
    carried = guns(state, unit)
    weapons = Sheet("", ("Weapon", "Range", "St", "Moving", ""), tuple(map(_weapon_line, carried)))
    traits = unit.traits if isinstance(unit, Model) else ()
    rules = [*(EXPLAINED_IN.get(one, one) for one in traits), *(id for id in unit.equipment if id in OWN_RULES)]
    rules += (rule for gun in carried for _, rule in _ways(gun))
    stats = (Stat("Move", inches(unit.move)),) if isinstance(unit, Model) else ()
    return OnPaper(stats, (weapons,) if carried else (), tuple(filter(None, rules)))


def _weapon_line(gun: Gun) -> tuple[str, ...]:
    row = gun.row
    reach = inches(gun.reach or SPREAD)
    ways = ", ".join(words for words, _ in _ways(gun))
    return (
        starred(row, "range", "minimum", "strength", "penalty", "shots"),
        f"{row.minimum:g}–{reach}" if row.minimum else reach,
        str(gun.strength),
        MOVING[row.penalty],
        ways,
    )


def _ways(gun: Gun) -> Iterator[tuple[str, str]]:
    """What is special about it, each with the rule that explains that."""
    row = gun.row
    if row.kind in KINDS:
        yield KINDS[row.kind]
    elif row.shots > 1:
        yield f"burst of {row.shots}", "burst"
    flags = (row.silent, "silent", ""), (row.forceful, "forceful", "forceful"), (gun.can_jam, "can jam", "jam")
    yield from ((words, rule) for holds, words, rule in (*flags, (row.once, "once a game", "")) if holds)


def _wound_chart(state: State) -> Sheet:
    rows = (
        (starred(row, "needs"), *(need.replace("-", "–") for need in row.needs))
        for row in tables(state).wounds.values()
    )
    return Sheet("To wound†", ("", *(f"Grit {grit}" for grit in range(1, 11))), tuple(rows))


def _reaction_chart(state: State) -> Sheet:
    rows = tables(state).reactions.values()
    lines = (
        (
            f"{total}+" if total == len(rows) else str(total),
            starred(row, "outcome", "turn", "move"),
            f"{row.turn}°" if row.turn else "–",
            inches(row.move) if row.move else "–",
        )
        for total, row in enumerate(rows, 1)
    )
    return Sheet("Guard reaction", ("Total", "Reaction", "Turn", "Move"), tuple(lines))
