"""What a counter is, and what it can do."""

from collections.abc import Iterable
from typing import NamedTuple

from umpire.engine.state import State
from umpire.systems.falklands.pieces import Unit
from umpire.systems.falklands.tables import LEGS, RIFLES, SMCS, Counter, Formation, Weapon, charts

_BLANK = Counter(name="Unknown counter", kind="team", morale=1)
_NO_FORMATION = Formation(side="none")


def counter(state: State, unit: Unit) -> Counter:
    return charts(state).counters.get(unit.profile, _BLANK)


def kind(state: State, unit: Unit) -> str:
    return counter(state, unit).kind


def is_leg(state: State, unit: Unit) -> bool:
    return kind(state, unit) in LEGS


def formation(state: State, unit: Unit) -> Formation:
    return charts(state).formations.get(unit.formation or "", _NO_FORMATION)


def morale(state: State, unit: Unit) -> int:
    row = counter(state, unit)
    return row.morale - 1 if unit.wounded and row.kind == "leader" else row.morale


def steps(state: State, unit: Unit) -> tuple[int, int]:
    """How many it has left, and its most. A squad can be reduced and a single man wounded; the rest have one."""
    most = 2 if kind(state, unit) in SMCS or counter(state, unit).reduces_to else 1
    return 0 if unit.out else most - unit.wounded, most


def leadership(state: State, unit: Unit) -> int:
    """The modifier that it can lend now."""
    return 0 if unit.shaken else max(0, counter(state, unit).leadership - unit.wounded)


class Lent(NamedTuple):
    """A leadership modifier, and whose it is."""

    name: str = ""
    value: int = 0


def lent_by(state: State, leader: Unit | None) -> Lent:
    return Lent(leader.name, leadership(state, leader)) if leader else Lent()


def helps(state: State, helper: Unit, unit: Unit) -> bool:
    """Of two friends. Leaders and heroes help their own formation and any team; chaplains and medics help anyone."""
    if not is_leg(state, unit):
        return False
    anyone = kind(state, helper) in ("chaplain", "medic") or kind(state, unit) == "team"
    return anyone or helper.formation == unit.formation


def best_leader(state: State, among: Iterable[Unit], unit: Unit, kinds: tuple[str, ...] = ("leader",)) -> Unit | None:
    """The Good Order leader who can do most for a unit. Modifiers never add together."""
    able = [one for one in among if kind(state, one) in kinds and not one.shaken and helps(state, one, unit)]
    return max(able, key=lambda one: leadership(state, one), default=None)


def marksman(state: State, unit: Unit) -> bool:
    return formation(state, unit).d8 and kind(state, unit) in (*RIFLES, "hero", "leader")


def thermal(state: State, unit: Unit) -> bool:
    row = counter(state, unit)
    return row.thermal or (row.amphibious and state.option("lvtp-thermal"))


def missile_team(state: State, unit: Unit) -> bool:
    return kind(state, unit) == "team" and bool(counter(state, unit).gun)


def carried(state: State, unit: Unit) -> list[tuple[str, Weapon]]:
    weapons = charts(state).weapons
    return [(id, weapons[id]) for id in unit.weapons if id in weapons]


def can_carry(state: State, unit: Unit) -> int:
    """How many support weapons."""
    return {"squad": 2, "half-squad": 1, "leader": 1, "hero": 1}.get(kind(state, unit), 0)
