"""Sharing out support weapons and merging half-squads, at set-up and after rallying."""

from collections.abc import Iterator

from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context, action
from umpire.engine.state import State
from umpire.systems.falklands.counters import best_leader, can_carry, carried, friends_in, in_play, kind, markers
from umpire.systems.falklands.damage import lay_down
from umpire.systems.falklands.impulses import pinned, unsteady
from umpire.systems.falklands.pieces import Marker, Unit
from umpire.systems.falklands.secrets import report
from umpire.systems.falklands.tables import charts

RALLY = "rally"


def _may_regroup(state: State, unit: Unit) -> Iterator[Refusal]:
    yield from unsteady(unit)
    yield from pinned(state, unit)


def _dealings(state: State, unit: Unit) -> list[Option]:
    """At set-up a weapon can be handed to anyone on the side."""
    near = friends_in(state, unit.place, unit.side) if state.clock.turn else in_play(state, unit.side)
    others = [one for one in near if one.id != unit.id and not one.shaken and can_carry(state, one)]
    lying = [one for one in markers(state, "weapon") if one.place == unit.place and one.side == unit.side]
    room = len(unit.weapons) < can_carry(state, unit)
    options = [Option(f"take:{one.id}", f"Pick up the {one.name}") for one in lying if room]
    for id, weapon in dict(carried(state, unit)).items():
        for other in others:
            if len(other.weapons) < can_carry(state, other):
                options.append(Option(f"give:{id}:{other.id}", f"Give the {weapon.name} to {other.name}"))
            swaps = [(theirs, row) for theirs, row in dict(carried(state, other)).items() if theirs != id]
            options += [
                Option(f"give:{id}:{other.id}:{theirs}", f"Swap the {weapon.name} for {other.name}'s {row.name}")
                for theirs, row in swaps
            ]
        if state.clock.turn:
            options += [
                Option(f"{verb}:{id}", f"{verb.capitalize()} the {weapon.name}") for verb in ("drop", "destroy")
            ]
    return options


def _has_dealings(state: State, unit: Unit) -> bool:
    regrouping = not state.clock.turn or (state.clock.phase == RALLY and bool(unit.hex))
    return regrouping and not unit.out and bool(_dealings(state, unit))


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
    c.log(f"{unit.name} is told to {label[0].lower()}{label[1:]}.", "regroup", to=unit.side or ())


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
    c.change(unit, profile=_whole(c.state, unit), weapons=(*unit.weapons, *other.weapons))
    c.remove(other)
