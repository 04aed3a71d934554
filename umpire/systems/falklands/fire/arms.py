"""What a unit has left to fire, and whether it may."""

from collections.abc import Iterator
from typing import NamedTuple

from umpire.boards.hexes.grid import corner_facing, heading
from umpire.boards.plane import off_axis
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.systems.falklands.counters import carried, counter, kind
from umpire.systems.falklands.pieces import Place, Unit
from umpire.systems.falklands.seeing.spotting import Line, take_as_seen
from umpire.systems.falklands.sequence.impulses import marked_already, pinned, unsteady
from umpire.systems.falklands.tables import SMCS, Weapon, charts, halved

OWN = "own"
"""In `Unit.used`, the unit's own firepower."""
LEADERSHIP = "leadership"


class Source(NamedTuple):
    """One unit's own firepower, or one machine gun's."""

    unit: Unit
    id: str
    name: str
    firepower: int
    note: str = ""


def hands_free(state: State, unit: Unit) -> int:
    """A squad fires any two of its own firepower and its weapons, and a vehicle both of its own. Others fire one."""
    return max(0, (2 if kind(state, unit) in ("squad", "vehicle") else 1) - len(unit.used))


def _unused(state: State, unit: Unit) -> list[tuple[str, Weapon]]:
    weapons, used = [], list(unit.used)
    gun = counter(state, unit).gun
    for id, weapon in carried(state, unit) + ([(gun, charts(state).weapons[gun])] if gun else []):
        if id in used:
            used.remove(id)
        else:
            weapons.append((id, weapon))
    return weapons


def ordnance_of(state: State, unit: Unit) -> dict[str, Weapon]:
    """The ordnance that it has not fired in this impulse."""
    return {id: weapon for id, weapon in _unused(state, unit) if weapon.bands} if hands_free(state, unit) else {}


def sources(state: State, unit: Unit, hexes: int, *, hurried: bool = False) -> list[Source]:
    """The most firepower that a unit can bring to this range. It is `hurried` in Ops Complete opportunity fire."""
    row, found = counter(state, unit), []
    for id, gun in _unused(state, unit):
        if gun.firepower and hexes <= gun.range:
            firepower, note = gun.firepower, ""
            if row.kind in SMCS:
                firepower, note = halved(firepower), "halved for one man"
            if hurried:
                firepower, note = halved(firepower), "Ops Complete"
            found.append(Source(unit, id, gun.name, firepower, note))
    if hexes <= row.range and OWN not in unit.used:
        firepower, note = (max(0, row.firepower - 1), "Ops Complete") if hurried else (row.firepower, "")
        found.append(Source(unit, OWN, unit.name, firepower, note))
    return sorted(found, key=lambda source: -source.firepower)[: hands_free(state, unit)]


def holding_fire(state: State, unit: Unit, target: Place | None = None, *, reacting: bool = False) -> Iterator[Refusal]:
    """Why a unit may not fire now, in its impulse or `reacting` to the enemy."""
    yield from unsteady(unit)
    yield from pinned(state, unit)
    flown = kind(state, unit) == "helicopter" and unit.under_way
    laid_smoke = unit.under_way and not unit.marked
    done = ((unit.moved or unit.crawled) and not flown) or (unit.fired and not unit.used)
    just_spotted = bool(unit.found) and target in (None, unit.found)
    if done or (unit.ops_complete and not (reacting or just_spotted)):
        yield from marked_already(unit)
    elif laid_smoke or not hands_free(state, unit):
        yield Refusal(f"{unit.name} has already {'laid smoke' if laid_smoke else 'fired'}.", "action-markers")


def can_react(state: State, unit: Unit) -> bool:
    return bool(unit.hex) and not unit.fired and not any(holding_fire(state, unit, reacting=True))


def free_to_fire(state: State, unit: Unit, target: Place, *, reacting: bool) -> bool:
    return can_react(state, unit) if reacting else not any(holding_fire(state, unit, target))


def in_turret_arc(unit: Unit, line: Line) -> bool:
    same_hex = line.start.hex == line.end.hex
    return same_hex or unit.turret is None or off_axis(unit.turret, heading(line.start.hex, line.end.hex)) <= 30


def mark_fired(c: Context, unit: Unit, used: str, line: Line | None = None) -> None:
    """Only a modern vehicle on an assault move may drive on afterwards. The turret turns to fire."""
    unit = c.now(unit)
    row = counter(c.state, unit)
    drives_on = unit.under_way and unit.assault_move and row.modern
    c.change(unit, fired=True, used=(*unit.used, used), under_way=drives_on)
    take_as_seen(c, unit)
    if row.kind == "helicopter":
        c.change(unit, moved=True)
    if line and row.kind == "vehicle" and not in_turret_arc(unit, line):
        c.change(unit, turret=corner_facing(heading(line.start.hex, line.end.hex)))
