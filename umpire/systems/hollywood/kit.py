"""What to print for the table."""

from collections.abc import Iterator

from umpire.boards.measured.terrain import Feature, Terrain
from umpire.boards.plane import wedge
from umpire.engine.kit import Kit, OnPaper, boxes, counters, starred
from umpire.engine.scene import Overlay, Sheet, Stat
from umpire.engine.state import State
from umpire.engine.words import capitalised, floor_name, inches
from umpire.mechanics.darkness import darkness
from umpire.mechanics.doors import doors_for, name_of
from umpire.mechanics.missions.routes import route_of
from umpire.systems.hollywood.pieces import Model, Unit, Vehicle
from umpire.systems.hollywood.shooting.templates import BLAST, NARROW, SPREAD, WIDE
from umpire.systems.hollywood.shooting.weapons import Gun, guns
from umpire.systems.hollywood.tables import tables

EXPLAINED_IN = {"inspirational-leader": "leader", "fearsome": "fearsome-reputation", "prehensile-tail": ""}
"""The traits whose rule has another name, or that are only a part of the profile."""
USUAL_RULES = ("turn-order", "move", "shoot", "in-the-way", "fight-roll", "pluck-test", "noise", "guard-modifier")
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
        rules=(*USUAL_RULES, *_rules_of_this_table(state)),
        tables=("terrain",),
        charts=(_wound_chart(state), _reaction_chart(state), *_lock_chart(state)),
    )


def _rules_of_this_table(state: State) -> Iterator[str]:
    """They are for everyone, so they follow from the terrain and the options alone."""
    doors, upstairs = doors_for(state, None), any(one.levels > 1 for one in state.one(Terrain).features)
    needed = {
        "night": darkness(state),
        "stairs": upstairs,
        "floors": upstairs,
        "doors": doors,
        "locked-doors": any(map(_has_a_lock, doors)),
        "secret-doors": state.option("secret-doors") == "on",
        "blinds": state.option("blinds") == "on",
    }
    return (id for id, is_needed in needed.items() if is_needed)


def _has_a_lock(door: Feature) -> bool:
    return door.locked or door.key is not None


def _lock_chart(state: State) -> Iterator[Sheet]:
    rows = tuple(
        (
            capitalised(name_of(state, door)) + (f", {floor_name(door.level)}" if door.level else ""),
            "locked" if door.locked else "shut" if door.is_closed else "open",
            state.side_name(door.key) if door.key else "Nobody",
        )
        for door in filter(_has_a_lock, doors_for(state, None))
    )
    if rows:
        yield Sheet("Doors with locks", ("Door", "Is", "Who has the key"), rows)


def _on_paper(state: State, unit: Unit) -> OnPaper:
    carried = guns(state, unit)
    weapons = Sheet("", ("Weapon", "Range", "St", "Moving", ""), tuple(map(_weapon_line, carried)))
    traits = unit.traits if isinstance(unit, Model) else ()
    rules = [*(EXPLAINED_IN.get(one, one) for one in traits), *(id for id in unit.equipment if id in OWN_RULES)]
    rules += (rule for gun in carried for _, rule in _ways(gun))
    rules += ["patrol-routes"] if isinstance(unit, Model) and unit.guard and route_of(state, unit) else []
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
            "to the nearest enemy" if row.outcome == "was-ist-das" else f"{row.turn}°" if row.turn else "–",
            inches(row.move) if row.move else "–",
        )
        for total, row in enumerate(rows, 1)
    )
    return Sheet("Guard reaction", ("Total", "Reaction", "Turn", "Move"), tuple(lines))
