"""A melee that goes on: fighting another round, or getting out."""

from collections.abc import Iterator

from umpire.engine.actions import action
from umpire.engine.errors import Refusal
from umpire.engine.fields import Pick
from umpire.engine.state import State
from umpire.engine.table import Table
from umpire.systems.falklands import melee
from umpire.systems.falklands.counters import enemies_in, locked
from umpire.systems.falklands.damage import morale_check
from umpire.systems.falklands.impulses import activate, marked_already, not_activated, operating
from umpire.systems.falklands.marching import march
from umpire.systems.falklands.pieces import Unit, battle
from umpire.systems.falklands.routes import Planner, Step
from umpire.systems.falklands.secrets import report
from umpire.systems.falklands.spotting import hex_option


def _fighting(state: State, unit: Unit) -> bool:
    return operating(state, unit) and locked(state, unit)


def _may_act(state: State, unit: Unit) -> Iterator[Refusal]:
    yield from not_activated(state, unit)
    yield from marked_already(unit)


def _may_fight(state: State, unit: Unit) -> Iterator[Refusal]:
    if unit.place in battle(state).melees:
        yield Refusal(f"A round has been fought in {unit.place} this turn.", "melee-entry")
    yield from _may_act(state, unit)


@action("fight", "Fight a round", Unit, applies=_fighting, objections=_may_fight, key="R")
async def fight_on(t: Table, unit: Unit) -> None:
    melee.preview(t, t.state, unit.place, unit.side or "")
    await t.declare(f"Another round in {unit.place}", "Fight")
    activate(t, unit)
    await melee.fight(t, unit.place, unit.side or "")


@action("withdraw", "Withdraw", Unit, applies=_fighting, objections=_may_act, key="W")
async def withdraw(t: Table, unit: Unit) -> None:
    planner = Planner(t.known(unit.side), [unit])
    ways = [
        hex_option(one.place)
        for one in planner.neighbours(planner.start)
        if planner.cost(planner.start, one) and not planner.refusal(unit.place, one.place)
        if not enemies_in(planner.known, one.place, unit.side)
    ]
    place = await t.choose("hex", Pick(tuple(ways)), by=unit.side, title="Withdraw to where?", rule="melee-locked")
    activate(t, unit)
    t.change(unit, moved=True)
    away = await morale_check(t, unit, title="withdraw")
    report(t, f"{unit.name} {'breaks' if away else 'fails to break'} away from the melee.", "melee-locked", unit)
    if away:
        await march(t, planner, [planner.start, Step(place)], "moved")
        t.change(unit, under_way=False)
