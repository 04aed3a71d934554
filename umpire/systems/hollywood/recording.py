"""Record result: the players rolled for themselves, and the umpire enters only how it ended."""

from collections.abc import Iterator

from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick, PickMany
from umpire.engine.rules import Context, action, piece_option
from umpire.engine.state import State
from umpire.systems.hollywood.fights import enter_fight, pair_off, prey_of, sides_of
from umpire.systems.hollywood.pieces import Model, Unit
from umpire.systems.hollywood.results import ask_result
from umpire.systems.hollywood.shooting.actions import can_fire, objections, shooter, weapon_field
from umpire.systems.hollywood.shooting.entered import enter_shots, failures
from umpire.systems.hollywood.shooting.hits import targets
from umpire.systems.hollywood.shooting.weapons import guns


async def _record_shot(c: Context, firer: Unit) -> None:
    before, weapons = c.state, guns(c.state, firer)
    id = await c.choose("weapon", weapon_field(before, weapons), by=None, title="Which weapon?", rule="weapons")
    gun, among = next(one for one in weapons if one.id == id), targets(before, firer.side)
    target = await c.pick("target", among, by=None, title=f"Who did {firer.name} fire at?", rule="shoot")
    results = {target.id: await ask_result(c, target, *failures(gun))}
    others = [one for one in before.all(Unit) if one.active and one.id not in (firer.id, target.id)]
    if gun.row.kind != "shot" and others:
        many = PickMany(tuple(map(piece_option, others)))
        for id in await c.choose("others", many, by=None, default=[], title="Was anyone else hit?", rule="shoot"):
            results[id] = await ask_result(c, victim := before.get(Unit, id), about=victim)
    await enter_shots(c, [gun], target, results)


async def _record_fight(c: Context, model: Model) -> None:
    group = await pair_off(c, model)
    field = Pick(tuple(Option(side, names) for side, names in sides_of(group).items()))
    side = await c.choose("winner", field, by=None, title="Who won the fight?", rule="fight-roll")
    await enter_fight(c, group, side, prey_of(c.state, model))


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
