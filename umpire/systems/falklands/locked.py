"""A melee that goes on: fighting another round, or getting out."""

from collections.abc import Iterator

from umpire.engine.errors import Refusal
from umpire.engine.fields import Pick
from umpire.engine.rules import Context, action
from umpire.engine.state import State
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
async def fight_on(c: Context, unit: Unit) -> None:
    melee.preview(c, c.state, unit.place, unit.side or "")
    await c.declare(f"Another round in {unit.place}", "Fight")
    activate(c, unit)
    await melee.fight(c, unit.place, unit.side or "")


@action("withdraw", "Withdraw", Unit, applies=_fighting, objections=_may_act, key="W")
async def withdraw(c: Context, unit: Unit) -> None:
    planner = Planner(c.known(unit.side), [unit])
    ways = [
        hex_option(one.place)
        for one in planner.neighbours(planner.start)
        if planner.cost(planner.start, one) and not planner.refusal(unit.place, one.place)
        if not enemies_in(planner.known, one.place, unit.side)
    ]
    place = await c.choose("hex", Pick(tuple(ways)), by=unit.side, title="Withdraw to where?", rule="melee-locked")
    activate(c, unit)
    c.change(unit, moved=True)
    away = await morale_check(c, unit, title="withdraw")
    report(c, f"{unit.name} {'breaks' if away else 'fails to break'} away from the melee.", "melee-locked", unit)
    if away:
        await march(c, planner, [planner.start, Step(place)], "moved")
        c.change(unit, under_way=False)
