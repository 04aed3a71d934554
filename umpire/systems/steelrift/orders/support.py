"""Support assets: off-table strikes, laying and clearing mines, and what bunkers and infantry do."""

from collections.abc import Callable, Iterator
from functools import partial

from umpire.boards.plane import HAIR, around, distance
from umpire.engine.dice import D6, at_least
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, action
from umpire.engine.scene import Overlay
from umpire.engine.state import State
from umpire.engine.words import inches
from umpire.mechanics.measuring import map_objects, require_on_map
from umpire.systems.steelrift.building.recruiting import lay
from umpire.systems.steelrift.combat import attacks
from umpire.systems.steelrift.combat.attacks import Attack, Shot
from umpire.systems.steelrift.combat.saving import saves
from umpire.systems.steelrift.combat.wording import announce
from umpire.systems.steelrift.ground import zones
from umpire.systems.steelrift.ground.findings import ARC, SIGHT, Findings
from umpire.systems.steelrift.ground.land import Sight, arc_of, land
from umpire.systems.steelrift.ground.paths import ask_spot
from umpire.systems.steelrift.orders import aiming, volleys
from umpire.systems.steelrift.orders.taking import COMMAND, carry_out, may_be_commanded, order, spend_command
from umpire.systems.steelrift.pieces import Activation, Mine, Model, Strike, activation, battle
from umpire.systems.steelrift.play import turns
from umpire.systems.steelrift.play.missions import wiped_out
from umpire.systems.steelrift.tables import MOST_COUNTED, for_rank, numbers, rank_of
from umpire.systems.steelrift.units import carriers, enemies, fielded, unit, unit_name

STRIKES = "off-table-strikes"


def _may_call(state: State, strike: Strike) -> Iterator[Refusal]:
    yield from turns.strike_objections(state, strike)
    yield from turns.go_objections(state, strike.side)


@action("strike", "Call the strike", Strike, applies=turns.begun, objections=_may_call, key="G", gesture="target")
async def call_strike(c: Context, strike: Strike) -> None:
    weapon = numbers(c.state).strikes[strike.asset]
    target = await c.pick("target", enemies(c.state, strike.side), by=strike.side, title=f"Target for {strike.name}")
    findings = Findings(c, target=target)
    spotters = await aiming.spotters(findings, fielded(c.state, strike.side), target)
    await findings.accept(spotters, f"No Target Designator sees {target.name}.", STRIKES)
    await aiming.refuse_if_scrambled(findings, target)
    spotter, shot = next(iter(spotters), None), Shot()
    if spotter and weapon.judged_from == "designator":
        spotter = await c.pick("spotter", spotters, by=strike.side, title="Who spots?", rule=STRIKES)
        shot = Shot(await findings.arc(spotter, target), await findings.sight(spotter, target))
    elif weapon.judged_from == "edge":
        shot = await _from_the_edge(findings, strike, target)
    if spotter:
        c.show(Overlay("line", (spotter.centre, target.centre), text="designator"))
    shot = shot._replace(camouflaged="optic-camouflage" in target.kit)
    attack = Attack(
        strike.name, weapon, "strike", strike.side or "", strike.side, target, for_rank(weapon.damage, 0),
        rank_of("ultra"), for_rank(weapon.ap, 0), shot, designated=bool(spotter),
    )  # fmt: skip
    attack = await attacks.placed(findings, attack)
    attacks.present(c, attack)
    await c.declare(f"{strike.name} strikes {target.name}", "Fire")
    if activation(c.state):
        await turns.close_activation(c)
    c.change(c.state.clock, side=strike.side)
    c.change(battle(c.state), just_moved="")
    c.change(strike, called_in=c.state.clock.turn)
    c.log(f"{spotter.name if spotter else 'The umpire'} calls the {strike.name} down on {target.name}.", STRIKES)
    before = c.state
    if not (spotter and await volleys.jams(c, target, spotter)):
        c.change(strike, fired=min(MOST_COUNTED, strike.fired + 1))
        await attacks.resolve(c, attack)
    announce(c, before, f"{strike.name} strikes {target.name}")
    if not await wiped_out(c):
        await turns.hand_over(c)


async def _from_the_edge(findings: Findings, strike: Strike, target: Model) -> Shot:
    origin = zones.home_edge(findings.c.state, strike.side)
    seen = partial(land(findings.c.state).sight, origin, None, target.centre, target.radius)
    sight: Sight = await findings.find("edge-sight", target.id, SIGHT, seen, "open", "Sight from the edge", STRIKES)
    if not target.is_hev:
        return Shot(sight=sight)
    struck = partial(arc_of, target, origin)
    return Shot(await findings.find("edge-arc", target.id, ARC, struck, "front", "Arc from the edge", STRIKES), sight)


def has_mines(state: State, model: Model) -> Iterator[Refusal]:
    if not model.mines:
        yield Refusal("It has no mines left.", "mine-drone-carrier" if model.is_hev else "garrison-and-command")


async def lay_one(c: Context, model: Model, rule: str) -> None:
    reach, table = numbers(c.state).kit("mine-drone-carrier").reach + model.radius, land(c.state).table
    rim = around(model.centre, reach - 0.1, 8, model.heading)
    hints = tuple(point for point in rim if table.holds(point) and not zones.crowds_a_mine(c.state, point))
    spacing = numbers(c.state).inches("mine-spacing")
    c.show(*(Overlay("ring", (mine.centre,), spacing, tone="bad") for mine in c.state.all(Mine)))
    point = await ask_spot(c, model, reach, hints, "Where does the mine go?", rule)
    require_on_map(
        c, lambda: distance(model.centre, point) <= reach + HAIR, f"That is too far from {model.name}.", rule
    )
    c.heed(map_objects(c.state, zones.mine_spacing(c.state, point, rule)))
    c.change(model, mines=max(0, model.mines - 1))
    c.log(f"{model.name} lays {lay(c, model.side, point).name}.", rule)


@order("lay-mine", "Lay a mine", applies=lambda _, one: "mine-drone-carrier" in one.kit, objections=has_mines, key="N")
async def lay_mine(c: Context, model: Model, _: Activation) -> None:
    await lay_one(c, model, "mine-drone-carrier")


def _enemy_mines(state: State, model: Model) -> list[Mine]:
    return [mine for mine in state.all(Mine) if mine.side != model.side and mine.at]


async def _mine_in_reach(c: Context, model: Model, kit: str) -> Mine:
    mine = await c.pick("target", _enemy_mines(c.state, model), by=model.side, title="Which mine?", rule=kit)
    findings, reach = Findings(c, model), numbers(c.state).kit(kit).reach
    near = [one for one in carriers(unit(c.state, model), kit) if await findings.range(one, mine) <= reach]
    await findings.accept(near, f"{mine.name} is more than {reach:g}″ away.", kit)
    await findings.require_sight(near or [model], mine)
    return mine


def _cleared(c: Context, model: Model, mine: Mine, done: bool, rule: str) -> None:
    if done:
        c.remove(mine)
    c.log(f"{unit_name(model)} {'clears' if done else 'fails to clear'} {mine.name}.", rule)


def _clears_with(kit: str) -> Callable[[State, Model], object]:
    return lambda state, model: carriers(unit(state, model), kit) and _enemy_mines(state, model)


@order("track-mine", "Shoot a mine", applies=_clears_with("mine-tracking"), key="K")
async def track_mine(c: Context, model: Model, _: Activation) -> None:
    tables, rule = numbers(c.state), "mine-tracking"
    mine = await _mine_in_reach(c, model, rule)
    pool = for_rank(tables.weapons["submunitions"].damage, model.rank)
    saving = saves(tables.kit(rule).roll)
    saved = await c.roll("defence", D6 * pool, saving, by=mine.side, title=f"{mine.name} defends", rule=rule)
    _cleared(c, model, mine, saved < pool, rule)


@order("sweep", "Sweep a mine", applies=_clears_with("minesweeper"), key="K")
async def sweep(c: Context, model: Model, _: Activation) -> None:
    rule = "minesweeper"
    mine = await _mine_in_reach(c, model, rule)
    needs = numbers(c.state).kit(rule).roll - (len(carriers(unit(c.state, model), rule)) - 1)
    _cleared(c, model, mine, await c.roll("sweep", D6, at_least(needs), by=model.side, about=mine, rule=rule), rule)


COMMANDS = 2


@order("command", "Command", applies=lambda _, model: model.kind == "bunker", key="C")
async def command(c: Context, bunker: Model, _: Activation) -> None:
    c.change(c.state.get(Activation, "activation"), commands=COMMANDS)
    c.log(f"{bunker.name} Commands: up to two squads may each take an order.", COMMAND)


def _waiting(state: State, squad: Model) -> bool:
    return turns.begun(state) and bool(squad.inside) and not squad.lost


@action("muster", "Muster", Model, applies=_waiting, objections=may_be_commanded, key="M")
async def muster(c: Context, squad: Model) -> None:
    await carry_out(c, squad, "muster", _step_out)


async def _step_out(c: Context, squad: Model, _: Activation) -> None:
    bunker = c.state.maybe(Model, squad.inside)
    if bunker is None:
        raise Refusal("Its bunker is gone.", COMMAND, firm=True)
    gap = numbers(c.state).inches("muster")
    reach, here, others = bunker.radius + squad.radius + gap, land(c.state), fielded(c.state)
    rim = around(bunker.centre, reach - 0.1, 10, zones.facing_in(c.state, squad.side))
    hints = tuple(point for point in rim if here.fits(squad, point, others))
    point = await ask_spot(c, bunker, reach, hints, f"Where does {squad.name} muster?", COMMAND)
    reason = f"That is more than {inches(gap)} from {bunker.name}."
    require_on_map(c, lambda: distance(point, bunker.centre) <= reach + HAIR, reason, COMMAND)
    require_on_map(c, lambda: here.fits(squad, point, others), "The squad does not fit there.", COMMAND)
    c.change(squad, inside=None, at=point)
    c.log(f"{squad.name} musters beside {bunker.name}.", COMMAND)


def _may_lay(state: State, bunker: Model) -> Iterator[Refusal]:
    yield from has_mines(state, bunker)
    if not turns.is_active(state, bunker):
        yield Refusal("It needs its own Command order.", COMMAND, firm=not turns.playing(state))
    yield from may_be_commanded(state, bunker)


def _standing(state: State, model: Model) -> bool:
    return turns.begun(state) and model.kind == "bunker" and model.in_play


@action("bunker-mine", "Lay a mine", Model, applies=_standing, objections=_may_lay, key="N")
async def bunker_mine(c: Context, bunker: Model) -> None:
    spend_command(c, bunker)
    await lay_one(c, bunker, COMMAND)


@order("dig-in", "Dig In", applies=lambda _, model: model.kind == "infantry", key="D")
async def dig_in(c: Context, squad: Model, _: Activation) -> None:
    c.change(squad, dug_in=True)
    c.log(f"{squad.name} Digs In.", "infantry")
