"""Record result: the players rolled for themselves, and the umpire enters only how it ended."""

from collections.abc import Iterator, Sequence
from typing import Any

from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick, PickMany
from umpire.engine.rules import Context, action, piece_option
from umpire.engine.state import State
from umpire.engine.words import listed, plural
from umpire.systems.hollywood.fights import back_away, break_off, join_battle, pair_off
from umpire.systems.hollywood.ground.bases import where
from umpire.systems.hollywood.lookups import armoured
from umpire.systems.hollywood.pieces import SIDES, Model, Unit, Vehicle
from umpire.systems.hollywood.pluck import dive_tests
from umpire.systems.hollywood.secrets import tell
from umpire.systems.hollywood.shooting.actions import can_fire, objections, shooter, spend_phase, weapon_field
from umpire.systems.hollywood.shooting.hits import targets
from umpire.systems.hollywood.shooting.weapons import TEMPLATES, discharge, guns, unload
from umpire.systems.hollywood.stealth import make_noise
from umpire.systems.hollywood.vehicles.damage import RESULTS, apply_damage, harm
from umpire.systems.hollywood.wounds import take_out

LOSSES = {"wounded": 1, "wounded-twice": 2}


def _results(victim: Unit, *first: Option) -> Pick:
    wounds = [Option(id, f"Loses {plural(lost, 'Wound')}") for id, lost in LOSSES.items() if lost < victim.wounds]
    options = [*first, Option("unhurt", "Unhurt"), *wounds]
    if armoured(victim):
        options += [Option(id, name) for id, name in RESULTS.items() if id != "lost-weapon" or victim.equipment]
    else:
        options.append(Option("out", "Out of action"))
    return Pick(tuple(options))


async def _ask(c: Context, victim: Unit, *first: Option, **more: Any) -> str:
    title = f"What happened to {victim.name}?"
    return str(await c.choose("result", _results(victim, *first), by=None, title=title, **more))


async def _apply(c: Context, victim: Unit, result: str) -> None:
    victim = c.now(victim)
    if not victim.active:
        return
    if lost := LOSSES.get(result):
        left = c.change(victim, wounds=victim.wounds - lost).wounds
        tell(c, f"{victim.name} loses {plural(lost, 'Wound')} and has {left} left.", "profile", victim)
    elif result == "out" and isinstance(victim, Model):
        take_out(c, victim)
    elif result == "out":
        await harm(c, victim, victim.wounds, None)
    elif result in RESULTS and isinstance(victim, Vehicle):
        await apply_damage(c, c.change(victim, wounds=0), result)


async def _record_shot(c: Context, firer: Unit) -> None:
    before, weapons = c.state, guns(c.state, firer)
    id = await c.choose("weapon", weapon_field(before, weapons), by=None, title="Which weapon?", rule="weapons")
    gun, among = next(one for one in weapons if one.id == id), targets(before, firer.side)
    target = await c.pick("target", among, by=None, title=f"Who did {firer.name} fire at?", rule="shoot")
    jam = [Option("jammed", "The gun jammed")] if gun.can_jam else []
    results = {target.id: await _ask(c, target, Option("missed", "Missed"), *jam, rule="shoot")}
    others = [one for one in before.all(Unit) if one.active and one.id not in (firer.id, target.id)]
    if gun.row.kind != "shot" and others:
        many = PickMany(tuple(map(piece_option, others)))
        for id in await c.choose("others", many, by=None, default=[], title="Was anyone else hit?", rule="shoot"):
            results[id] = await _ask(c, before.get(Unit, id), about=id)
    spend_phase(c, gun)
    hits = [id for id, result in results.items() if result not in ("missed", "jammed")]
    outcome = "jams" if results[target.id] == "jammed" else f"hits {listed(before.get(Unit, id).name for id in hits)}"
    named = [before.get(Unit, id) for id in results]
    tell(c, f"{firer.name} fires the {gun.name} and {outcome}.", "shoot", firer, *named)
    discharge(c, gun)
    if results[target.id] == "jammed":
        unload(c, gun)
    elif gun.row.kind in TEMPLATES and gun.row.kind != "spread":
        make_noise(c, "explosion", where(before, target), gun.side)
    for id in hits:
        await _apply(c, before.get(Unit, id), results[id])
    await dive_tests(c, before, hits, where(before, firer))


async def _record_fight(c: Context, model: Model) -> None:
    group = await pair_off(c, model)
    prey = c.state.maybe(Vehicle, None if model.engaged else model.assaulting)
    field = Pick(tuple(Option(side, names) for side in SIDES if (names := _names(group, side))))
    side = await c.choose("winner", field, by=None, title="Who won the fight?", rule="fight-roll")
    heroes = join_battle(c, group)
    tell(c, f"The fight goes to {_names(group, side)}.", "fight-roll")
    winners = [one for one in group if one.side == side]
    for loser in [prey] if prey else [one for one in group if one.side != side]:
        await _apply(c, loser, await _ask(c, loser, about=loser, rule="strikes"))
        if isinstance(loser, Model) and c.now(loser).active:
            await back_away(c, c.now(loser), winners)
    break_off(c, group, heroes, prey)


def _names(group: Sequence[Model], side: str) -> str:
    names = [one.name for one in group if one.side == side]
    return listed(names) if names else ""


def _is_fighting(state: State, unit: Unit) -> bool:
    return state.clock.phase == "fight" and isinstance(unit, Model) and unit.fighting


def _may_record(state: State, unit: Unit) -> Iterator[Refusal]:
    if not _is_fighting(state, unit):
        yield from objections(state, unit)


def _could_attack(state: State, unit: Unit) -> bool:
    return _is_fighting(state, unit) or can_fire(state, unit)


@action("record-result", "Record result…", Unit, applies=_could_attack, objections=_may_record, key="R", umpires=True)
async def record_result(c: Context, unit: Unit) -> None:
    if isinstance(unit, Model) and _is_fighting(c.state, unit):
        await _record_fight(c, unit)
    else:
        await _record_shot(c, shooter(c.state, unit))
