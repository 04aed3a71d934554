"""Impulses: who is activated, and what their markers still let them do."""

from collections.abc import Callable, Iterator

from umpire.boards.hexes.ground import called
from umpire.engine.errors import Refusal
from umpire.engine.fields import PickMany
from umpire.engine.rules import Context, action
from umpire.engine.state import State
from umpire.engine.words import listed
from umpire.systems.falklands.counters import helps, kind
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.pieces import Place, Unit, update_headquarters
from umpire.systems.falklands.prompts import hex_option
from umpire.systems.falklands.stacks import friends_in, locked, on_map, stacks

OPERATIONS = "operations"


def operating(state: State, unit: Unit) -> bool:
    return state.clock.phase == OPERATIONS and not unit.out


def in_action(state: State, unit: Unit) -> bool:
    return operating(state, unit) and bool(unit.hex)


def afoot(*kinds: str) -> Callable[[State, Unit], bool]:
    """Whether to list an action: in Operations, for a unit of these kinds that is on the map."""
    return lambda state, unit: in_action(state, unit) and kind(state, unit) in kinds


def activated(state: State, side: str | None) -> list[Unit]:
    return [unit for unit in state.all(Unit) if unit.activated and unit.side == side]


def out_of_turn(state: State, unit: Unit) -> Iterator[Refusal]:
    if state.clock.side != unit.side:
        yield Refusal("It is the other side's impulse.", "impulses")


def not_activated(state: State, unit: Unit) -> Iterator[Refusal]:
    yield from out_of_turn(state, unit)
    if not unit.activated and (others := activated(state, unit.side)):
        yield Refusal(f"This impulse belongs to {others[0].name}'s hex: end it first.", "impulses")


def marked_already(unit: Unit) -> Iterator[Refusal]:
    if unit.marked:
        yield Refusal(f"{unit.name} is marked {listed(marks(unit))}.", "action-markers")


def marks(unit: Unit) -> list[str]:
    worn = (unit.moved, unit.crawled, unit.assault_move, unit.fired, unit.ops_complete)
    names = ("Moved", "Low Crawl", "Assault Move", "Fired", "Ops Complete")
    return [name for name, on in zip(names, worn, strict=True) if on]


def not_free(state: State, unit: Unit) -> Iterator[Refusal]:
    yield from not_activated(state, unit)
    yield from marked_already(unit)


def pinned(state: State, unit: Unit) -> Iterator[Refusal]:
    if locked(state, unit):
        yield Refusal(f"{unit.name} is locked in melee.", "melee-locked")


def unsteady(unit: Unit) -> Iterator[Refusal]:
    if unit.shaken:
        yield Refusal(f"{unit.name} is Shaken.", "shaken")


def not_fresh(state: State, unit: Unit) -> Iterator[Refusal]:
    """What stops a unit from spending its whole impulse on something."""
    yield from not_free(state, unit)
    yield from unsteady(unit)
    yield from pinned(state, unit)
    if unit.under_way:
        yield Refusal(f"{unit.name} has already acted.", "impulses")


def activate(c: Context, unit: Unit, *, acts: bool = True) -> Unit:
    """Activates the unit's hex, if it is not yet. An impulse in which nobody `acts` is a pass."""
    unit = c.now(unit)
    if not unit.activated:
        here = [one for one in on_map(c.state, unit.side) if one.place == unit.place]
        for one in here if unit.hex else [unit]:
            c.change(one, activated=unit.place or unit.id)
    if acts:
        update_headquarters(c, unit.side, acted=True)
    return c.now(unit)


def _within_call(state: State, leader: Unit) -> dict[Place, list[Unit]]:
    """The units that a leader could activate: beside him on his level, or directly above or below."""
    land = landscape(state)
    here, found = land.eye(leader.place), {}
    for place in stacks(state):
        there = land.eye(place)
        if land.adjacent(here, there) and (here.hex == there.hex or here.level == there.level):
            found[place] = [one for one in friends_in(state, place, leader.side) if helps(state, leader, one)]
    return {place: units for place, units in found.items() if units}


def _can_lead(state: State, unit: Unit) -> bool:
    return kind(state, unit) == "leader" and not (unit.shaken or unit.wounded or unit.marked or locked(state, unit))


def _chain(state: State, leader: Unit, allowed: list[Place] | None = None) -> dict[str, Unit]:
    """Everyone reached from the leader's hex through the `allowed` places."""
    reached = {one.id: one for one in friends_in(state, leader.place, leader.side)}
    leaders = [one for one in reached.values() if _can_lead(state, one)]
    while leaders:
        for place, units in _within_call(state, leaders.pop()).items():
            new = [one for one in units if one.id not in reached and (allowed is None or place in allowed)]
            reached |= {one.id: one for one in new}
            leaders += [one for one in new if _can_lead(state, one)]
    return reached


def _may_activate(state: State, leader: Unit) -> Iterator[Refusal]:
    yield from not_fresh(state, leader)
    if leader.wounded:
        yield Refusal(f"{leader.name} is wounded.", "leader-activation")
    if activated(state, leader.side):
        yield Refusal("Every hex must be declared before anyone acts.", "leader-activation")
    if not _within_call(state, leader):
        yield Refusal("None of his men are in an adjacent hex on his level.", "leader-activation", firm=True)


@action("activate", "Activate adjacent hexes", Unit, applies=afoot("leader"), objections=_may_activate, key="A")
async def lead(c: Context, leader: Unit) -> None:
    near = [one.place for units in _within_call(c.state, leader).values() for one in units]
    farther = [one.place for one in _chain(c.state, leader).values() if one.place != leader.place]
    places = list(dict.fromkeys(near + farther))
    field = PickMany(tuple(hex_option(c.state, one) for one in places), least=1)
    title = f"Which hexes does {leader.name} activate?"
    picked = await c.choose("hexes", field, by=leader.side, default=places, title=title, rule="leader-activation")
    reached = _chain(c.state, leader, picked)
    for place in picked:
        if not any(one.place == place for one in reached.values()):
            c.require(False, f"No chain of leaders reaches {called(c.state, place)}.", "leader-activation")
            reached |= {one.id: one for one in friends_in(c.state, place, leader.side)}
    for one in reached.values():
        c.change(one, activated=one.place)
    c.log(
        f"{leader.name} activates {called(c.state, listed([leader.place, *picked]))}.",
        "leader-activation",
        to=leader.nation,
    )
