"""Refuses what a scenario, Add or Adjust gives, where the rules could not use it."""

import re
from collections.abc import Collection, Iterator

from umpire.boards.measured.ground import ground
from umpire.engine.errors import BadInput
from umpire.engine.state import Entity, State
from umpire.engine.state.scenario import one_of
from umpire.mechanics.deployment import deploying
from umpire.systems.mines.ground.terrain import objective
from umpire.systems.mines.pieces import Charge, Figure, Force, Mission, Soldier, Unit, Zombie
from umpire.systems.mines.roster import men, position, zombies
from umpire.systems.mines.tables import tables

KEPT_IDS = re.compile(r"mission|(unit|blast|zombie)-\d+(-charge)?")


def check_id(state: State, id: str, whose: str) -> None:
    if KEPT_IDS.fullmatch(id) or id in [f"{side}-force" for side in state.sides]:
        raise BadInput(f"a {whose} cannot have the id {id!r}, which the game uses")


def check_names(state: State) -> None:
    """Refuses a scenario or an adjustment that names something which is not in the tables."""
    rows = tables(state)
    for man in state.all(Soldier):
        one_of(man.side or "", state.sides, "side")
        one_of(man.unit, [unit.id for unit in state.all(Unit) if unit.side == man.side], "unit")
        one_of(man.profile, rows.soldiers, "profile")
        one_of(man.weapon, rows.weapons, "weapon")
        for id in (*man.explosives, *man.fitted):
            one_of(id, rows.explosives, "explosive")
    for zombie in state.all(Zombie):
        one_of(zombie.profile, rows.zombies, "type of zombie")
        if zombie.side:
            raise BadInput(f"{zombie.name} cannot have a side: zombies belong to neither")
    for id in state.one(Mission).horde_types:
        one_of(id, rows.zombies, "type of zombie")
    for charge in state.all(Charge):
        one_of(charge.side or "", state.sides, "side")
        one_of(charge.explosive, rows.explosives, "explosive")
    for force in state.all(Force):
        one_of(force.nation, rows.nations, "nation")


def vet(state: State, was: Entity, now: Entity) -> None:
    """Only the fields that changed: another may name a piece that has since been removed."""
    changed = {name: value for name, value in now if value != getattr(was, name)}
    for name, (what, among) in vocabulary(state, now).items():
        given = changed.get(name) or ()
        for id in [given] if isinstance(given, str) else given:
            one_of(id, among, what)
    for name in ("at", "fell_at", "anchor", "last_seen"):
        if changed.get(name) and not ground(state).holds(changed[name]):
            raise BadInput("That is off the table.")
    for reason in _faults(state, now, changed):
        raise BadInput(reason)


def vocabulary(state: State, entity: Entity) -> dict[str, tuple[str, Collection[str]]]:
    """The fields that name something else, each with what it may name."""
    own = [man.id for man in state.all(Soldier) if man.side == getattr(entity, "side", None)]
    return {
        "zombie": ("zombie", [one.id for one in zombies(state)]),
        "controller": ("man of that side", own),
        "acting": ("man of that side", own),
        "held_by": ("man", [man.id for man in men(state)]),
        "sighted": ("figure", [one.id for one in state.all(Figure)]),
        "horde_types": ("type of zombie", tables(state).zombies),
        "fitted": ("explosive", tables(state).explosives),
        "unit": ("unit of that side", [one.id for one in state.all(Unit) if one.side == getattr(entity, "side", None)]),
        "made": ("type of zombie", tables(state).zombies),
    }


def _faults(state: State, entity: Entity, changed: Collection[str]) -> Iterator[str]:
    match entity:
        case Soldier(at=None, out=False, fell_at=None) | Zombie(at=None):
            yield f"{entity.name} needs a place on the table. To take a figure off, remove it or mark it out."
        case Charge():
            yield from _charge_faults(state, entity, changed)
        case Force() if "side" in changed:
            yield "A force cannot change sides."
        case Mission() if "objective" in changed and entity.objective and not objective(state):
            yield f"No area of the table is called {entity.objective!r}."
        case Mission() if any(int(one.id.split("-")[1]) > entity.zombies_entered for one in zombies(state)):
            yield "More zombies than that have entered."


def _charge_faults(state: State, charge: Charge, changed: Collection[str]) -> Iterator[str]:
    if position(state, charge) is None:
        yield "A charge needs a zombie, or a place on the ground."
    if "at" in changed and charge.at and charge.zombie in state:
        yield "A charge goes where its zombie goes. Move the zombie."
    if "zombie" in changed and charge.zombie and sum(one.zombie == charge.zombie for one in state.all(Charge)) > 1:
        yield "A zombie can carry only one charge."
    if charge.fuse is None:
        yield "A charge needs a fuse."
    if charge.fuse == "friction" and not charge.count:
        yield "A friction fuse needs a count."
    if charge.fuse == "pull" and not deploying(state) and not (charge.cord and charge.anchor):
        yield "A pull fuse needs a cord and an anchor."
