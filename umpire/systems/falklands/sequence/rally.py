"""The Rally phase: rally rolls and medics, then sharing out weapons and merging half-squads."""

from collections.abc import Iterator
from typing import NamedTuple

from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context, action
from umpire.engine.state import State, remembered
from umpire.mechanics.modifiers import Modifiers, Row, facts, summed
from umpire.systems.falklands.counters import Lent, best_leader, can_carry, carried, helps, kind, lent_by
from umpire.systems.falklands.fire.damage import Toll, lay_down, morale_check, special_morale, to_pass
from umpire.systems.falklands.ground.terrain import in_cover
from umpire.systems.falklands.pieces import Marker, Unit
from umpire.systems.falklands.prompts import interrupting
from umpire.systems.falklands.seeing.secrets import VISIBILITY, proclaim, report
from umpire.systems.falklands.sequence.impulses import pinned, unsteady
from umpire.systems.falklands.sheets import awaited, new_sheet, settled
from umpire.systems.falklands.stacks import companions, friends_in, locked, markers, surviving
from umpire.systems.falklands.tables import RIFLES, charts

RALLY = "rally"


class Attempt(NamedTuple):
    in_cover: bool
    leader: Lent = Lent()
    chaplain: Lent = Lent()


RALLY_ROLL = Modifiers[Attempt](
    "leaders",
    Row("In cover", -2, lambda roll: roll.in_cover, "cover"),
    Row(lambda roll: roll.leader.name, lambda roll: -roll.leader.value, note="leadership"),
    Row(lambda roll: roll.chaplain.name, lambda roll: -roll.chaplain.value, rule="chaplain-rally", note="leadership"),
)


def in_rally_order(state: State, units: list[Unit]) -> list[Unit]:
    return sorted(units, key=lambda one: {"leader": 0, "chaplain": 1}.get(kind(state, one), 2))


async def try_to_rally(c: Context, unit: Unit, toll: Toll, rule: str = "rally") -> None:
    state = c.state
    helpers = ("chaplain",) if kind(state, unit) == "leader" else ("leader", "chaplain")
    helper = best_leader(state, companions(state, unit), unit, helpers)
    lent = {kind(state, helper): lent_by(state, helper)} if helper else {}
    modifiers = RALLY_ROLL.of(Attempt(in_cover(state, unit), **lent))
    needs, why = to_pass(state, unit, summed(modifiers)), [*facts(modifiers), *special_morale(state, unit)]
    awaited(c, unit, f"≤ {needs}", ", ".join(f"{one.name} {one.value}" for one in why))
    rallied = await morale_check(c, unit, summed(modifiers), "rally")
    settled(c, unit, f"≤ {needs}", "rallies" if rallied else "stays down", well=rallied)
    toll.add(state, unit, fate := "rallies" if rallied else "fails to rally")
    report(c, f"{unit.name} {fate}, needing {needs} or less.", rule, unit, why=why)
    c.change(unit, shaken=not rallied)


async def rally(c: Context, side: str) -> None:
    shaken = in_rally_order(
        c.state, [one for one in surviving(c.state, side) if one.shaken and not locked(c.state, one)]
    )
    new_sheet(c, f"{c.state.side_name(side)} rally")
    for unit in shaken:
        awaited(c, unit)
    toll = Toll()
    for unit in shaken:
        urged = best_leader(c.state, companions(c.state, unit), unit, ("leader", "chaplain", "hero"))
        if urged or kind(c.state, unit) not in RIFLES:
            await try_to_rally(c, unit, toll)
        else:
            settled(c, unit, "", "no leader", well=False)
            c.log(f"{unit.name} has nobody to rally it.", "rally", to=side)
    toll.read_out(c)
    for unit in surviving(c.state, side):
        if kind(c.state, unit) == "medic" and not unit.shaken and not locked(c.state, unit):
            with interrupting(c, side):
                await _treat(c, unit)


async def _treat(c: Context, medic: Unit) -> None:
    near = [one for one in companions(c.state, medic) if helps(c.state, medic, one)]
    options = [Option(f"wounded:{one.id}", f"Heal {one.name}") for one in near if one.wounded]
    options += [Option(f"shaken:{one.id}", f"Rally {one.name}") for one in near if one.shaken]
    if not options:
        return
    title = f"Whom does {medic.name} treat?"
    picked = await c.choose("patient", Pick(tuple(options)), by=medic.side, title=title, rule="medics")
    ailment, _, id = picked.partition(":")
    patient, cover = c.state.get(Unit, id), RALLY_ROLL.of(Attempt(in_cover(c.state, medic)))
    cured = await morale_check(c, medic, summed(cover), f"treat {patient.name}")
    did = ("heals" if ailment == "wounded" else "rallies") if cured else "can do nothing for"
    proclaim(
        c, f"{medic.name} {did} {patient.name}.", "medics", medic, why=[*facts(cover), *special_morale(c.state, medic)]
    )
    c.change(patient, **{ailment: not cured})


def _may_regroup(state: State, unit: Unit) -> Iterator[Refusal]:
    yield from unsteady(unit)
    yield from pinned(state, unit)


_roll_call = remembered(4)(surviving)


def _dealings(state: State, unit: Unit) -> Iterator[Option]:
    """At set-up a weapon can be handed to anyone on the side."""
    if len(unit.weapons) < can_carry(state, unit):
        lying = (one for one in markers(state, "weapon") if one.place == unit.place and one.side == unit.side)
        yield from (Option(f"take:{one.id}", f"Pick up the {one.name}") for one in lying)
    for id, weapon in dict(carried(state, unit)).items():
        near = friends_in(state, unit.place, unit.side) if state.clock.turn else _roll_call(state, unit.side)
        for other in (one for one in near if one.id != unit.id and not one.shaken):
            if len(other.weapons) < can_carry(state, other):
                yield Option(f"give:{id}:{other.id}", f"Give the {weapon.name} to {other.name}")
            for theirs, row in dict(carried(state, other)).items():
                if theirs != id:
                    label = f"Swap the {weapon.name} for {other.name}'s {row.name}"
                    yield Option(f"give:{id}:{other.id}:{theirs}", label)
        for verb in ("drop", "destroy") if state.clock.turn else ():
            yield Option(f"{verb}:{id}", f"{verb.capitalize()} the {weapon.name}")


def _has_dealings(state: State, unit: Unit) -> bool:
    regrouping = not state.clock.turn or (state.clock.phase == RALLY and bool(unit.hex))
    return regrouping and not unit.out and any(_dealings(state, unit))


def _hand(c: Context, giver: Unit, weapon: str, taker: Unit | None) -> None:
    left = list(c.now(giver).weapons)
    left.remove(weapon)
    c.change(giver, weapons=tuple(left))
    if taker:
        c.change(taker, weapons=(*c.now(taker).weapons, weapon))


@action("weapons", "Share out weapons", Unit, applies=_has_dealings, objections=_may_regroup, key="W")
async def share(c: Context, unit: Unit) -> None:
    options = {option.value: option for option in _dealings(c.state, unit)}
    field, title = Pick(tuple(options.values())), f"What does {unit.name} do?"
    picked = await c.choose("dealing", field, by=unit.side, title=title, rule="regroup", always=True)
    match picked.split(":"):
        case ["take", id]:
            c.change(unit, weapons=(*unit.weapons, c.state.get(Marker, id).weapon))
            c.remove(c.state[id])
        case ["give", weapon, other, *swapped]:
            _hand(c, unit, weapon, c.state.get(Unit, other))
            for theirs in swapped:
                _hand(c, c.state.get(Unit, other), theirs, unit)
        case [verb, weapon]:
            _hand(c, unit, weapon, None)
            if verb == "drop":
                lay_down(c, unit, weapon)
    label = options[picked].label
    c.log(f"{unit.name} is told to {label[0].lower()}{label[1:]}.", "regroup", to=unit.nation)


def _partners(state: State, unit: Unit) -> list[Unit]:
    here = friends_in(state, unit.place, unit.side)
    return [one for one in here if one.id != unit.id and one.profile == unit.profile and not one.shaken]


def _whole(state: State, unit: Unit) -> str | None:
    return next((id for id, row in charts(state).counters.items() if row.reduces_to == unit.profile), None)


def _could_merge(state: State, unit: Unit) -> bool:
    halves = state.clock.phase == RALLY and kind(state, unit) == "half-squad" and bool(_partners(state, unit))
    return halves and _whole(state, unit) is not None


def _may_merge(state: State, unit: Unit) -> Iterator[Refusal]:
    yield from _may_regroup(state, unit)
    if not best_leader(state, friends_in(state, unit.place, unit.side), unit):
        yield Refusal("Half-squads merge only beside one of their Good Order leaders.", "regroup")


@action("merge", "Merge half-squads", Unit, applies=_could_merge, objections=_may_merge, key="J")
async def merge(c: Context, unit: Unit) -> None:
    other = await c.pick("partner", _partners(c.state, unit), by=unit.side, title="With whom?", rule="regroup")
    report(c, f"{other.name} joins {unit.name} to make a full squad.", "regroup", unit)
    c.job(f"Change {unit.name} for a full squad", to=VISIBILITY.readers(c.state, unit))
    c.change(unit, profile=_whole(c.state, unit), weapons=(*unit.weapons, *other.weapons))
    c.remove(other)
