"""Where counters are, who stands or rides with whom, and how many may."""

from collections import Counter
from collections.abc import Iterable

from umpire.boards.hexes.grid import Hex, named, position
from umpire.engine.state import State, remembered
from umpire.systems.falklands.counters import counter, is_leg, kind, missile_team
from umpire.systems.falklands.pieces import Marker, Place, Unit
from umpire.systems.falklands.tables import SMCS

_SQUADS = {"squad": 1.0, "half-squad": 0.5, "team": 1.0}


def hexes_of(state: State, unit: Unit) -> list[Hex]:
    """A ship lies east and west across three hexes."""
    if not unit.hex or kind(state, unit) != "ship":
        return [unit.hex] if unit.hex else []
    column, row = position(unit.hex)
    return [name for offset in (0, -1, 1) if (name := named(column + offset, row))]


@remembered(64)
def stacks(state: State) -> dict[Place, list[Unit]]:
    """The units on the ground, by place. Passengers and helicopters are in none."""
    found: dict[Place, list[Unit]] = {}
    for unit in state.all(Unit):
        if unit.hex and not unit.out and kind(state, unit) not in ("helicopter", "plane"):
            for place in hexes_of(state, unit) if kind(state, unit) == "ship" else [unit.place]:
                found.setdefault(place, []).append(unit)
    return found


def friends_in(state: State, place: Place, side: str | None) -> list[Unit]:
    return [unit for unit in stacks(state).get(place, ()) if unit.side == side]


def enemies_in(state: State, place: Place, side: str | None) -> list[Unit]:
    return [unit for unit in stacks(state).get(place, ()) if unit.side != side]


def surviving(state: State, side: str | None) -> list[Unit]:
    return [unit for unit in state.all(Unit) if unit.side == side and not unit.out]


def on_map(state: State, side: str | None) -> list[Unit]:
    return [unit for unit in surviving(state, side) if unit.hex]


@remembered(8)
def crowded(state: State, side: str | None) -> set[Place]:
    """The places in or over which a side has several units."""
    return {place for place, units in Counter(one.place for one in on_map(state, side)).items() if units > 1}


def enemies_of(state: State, side: str | None) -> list[Unit]:
    """The other side's units on the map."""
    return on_map(state, state.enemy(side))


def passengers(state: State, carrier: Unit) -> list[Unit]:
    return [unit for unit in _carried(state) if unit.carrier == carrier.id]


@remembered(16)
def _carried(state: State) -> list[Unit]:
    return [unit for unit in state.all(Unit) if unit.carrier and not unit.out]


@remembered(4)
def transports(state: State, side: str | None) -> list[Unit]:
    return [unit for unit in surviving(state, side) if counter(state, unit).capacity]


def riders(state: State, carrier: Unit) -> list[Unit]:
    """The passengers who can be seen and shot at."""
    return passengers(state, carrier) if counter(state, carrier).outside else []


def where(state: State, unit: Unit) -> Place:
    """A unit's place, or its carrier's. A passenger whom the umpire has put in a hex is there."""
    return unit.place if unit.hex else (state.maybe(Unit, unit.carrier) or unit).place


def companions(state: State, unit: Unit) -> list[Unit]:
    """The friends in its hex or, if it is a passenger, aboard with it. It is one of them."""
    carrier = state.maybe(Unit, unit.carrier)
    return passengers(state, carrier) if carrier else friends_in(state, unit.place, unit.side)


def in_melee(state: State, place: Place) -> bool:
    return len({unit.side for unit in stacks(state).get(place, ())}) > 1


def locked(state: State, unit: Unit) -> bool:
    """Not before play begins: nothing is spotted then, so to say so would betray the enemy in the hex."""
    return state.clock.turn > 0 and is_leg(state, unit) and in_melee(state, unit.place)


def markers(state: State, of_kind: str) -> list[Marker]:
    return [marker for marker in state.all(Marker) if marker.kind == of_kind and marker.hex]


def overstacked(state: State, place: Place, arriving: list[Unit]) -> bool:
    """Whether these units would break their side's limit there, in a class that they add to."""
    ids = {unit.id for unit in arriving}
    new = [kind(state, unit) for unit in arriving]
    kinds = new + [kind(state, unit) for unit in friends_in(state, place, arriving[0].side) if unit.id not in ids]
    if "vehicle" in new and kinds.count("vehicle") + sum(one.place == place for one in markers(state, "wreck")) > 2:
        return True
    too_many_squads = any(one in _SQUADS for one in new) and sum(_SQUADS.get(one, 0) for one in kinds) > 3
    return too_many_squads or (any(one in SMCS for one in new) and sum(one in SMCS for one in kinds) > 2)


def overloaded(state: State, carrier: Unit, boarding: Iterable[Unit] = ()) -> bool:
    """Two single men ride free, and each one more takes a half-squad's room, as a missile team does."""
    aboard, capacity = [*passengers(state, carrier), *boarding], counter(state, carrier).capacity
    squads = sum(0.5 if missile_team(state, one) else _SQUADS.get(kind(state, one), 0) for one in aboard)
    single_men = sum(kind(state, one) in SMCS for one in aboard)
    return bool(aboard) and (not capacity or squads + max(0, single_men - 2) / 2 > capacity)
