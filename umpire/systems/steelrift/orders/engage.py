"""The orders that pick a target for weapons: Engage and Lock On."""

from dataclasses import replace

from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick, PickMany
from umpire.engine.rules import Context, piece_option
from umpire.engine.words import listed
from umpire.mechanics.measuring import plotted
from umpire.systems.steelrift.combat import attacks, handfuls
from umpire.systems.steelrift.combat.attacks import COUNTERMEASURES
from umpire.systems.steelrift.combat.wording import announce
from umpire.systems.steelrift.ground.findings import Findings, at_the_table
from umpire.systems.steelrift.orders.aiming import (
    Aim,
    aim,
    bearing,
    choose_weapons,
    lenders,
    may_fire,
    name_row,
    pick_target,
    ranged,
    refuse_if_scrambled,
    ticked,
)
from umpire.systems.steelrift.orders.return_fire import REPLIES, can_reply, declares_reply, free_to_reply, return_fire
from umpire.systems.steelrift.orders.taking import order, rise
from umpire.systems.steelrift.orders.volleys import (
    ALREADY_ROLLED,
    ask_losses,
    carry_through,
    record_losses,
    show_volley,
    volley_of,
)
from umpire.systems.steelrift.pieces import Activation, Model, activation
from umpire.systems.steelrift.play.turns import orders_left
from umpire.systems.steelrift.units import Gun, fielded, leaders, together, unit, unit_name


@order("engage", "Engage", objections=may_fire, key="G", gesture="target")
async def engage(c: Context, model: Model, before: Activation) -> None:
    """Every weapon that bears, at one target."""
    target = await pick_target(c, model, f"Whom does {unit_name(model)} Engage?", "engage")
    findings = Findings(c, model, target)
    aims = [await aim(findings, gun, target) for gun in await bearing(c, model)]
    able = {aimed.gun.key: aimed for aimed in aims if not aimed.why_not}
    if not able:
        refusal = min((aimed.why_not for aimed in aims if aimed.why_not), key=lambda one: one.rule != "line-of-sight")
        await findings.accept(False, refusal.reason, refusal.rule)
        able = {aimed.gun.key: aimed for aimed in aims if aimed.why_not and aimed.why_not.rule == refusal.rule}
    keys, split = list(able), []
    if c.reported:
        keys = await ticked(c, aims, keys)
        if not keys:
            raise Refusal("No weapon is firing.", "engage", firm=True)
        split = await _split(findings, target, [aimed.gun for key, aimed in able.items() if key not in keys])
    elif len(able) > 1:
        field = PickMany(tuple(Option(key, aimed.gun.name) for key, aimed in able.items()), 1)
        keys = await findings.find("weapons", target.id, field, lambda: list(able), keys, "Firing", "engage")
    if await _locked_on_first(c, model, target, before):
        before = before.but(locked=target.id)
    await _open_fire(findings, model, [able[key] for key in keys] + split, before)


async def _locked_on_first(c: Context, model: Model, target: Model, before: Activation) -> bool:
    """With no positions a Lock On needs no entry of its own: the sheet of a first order asks, and spends that too."""
    free = not before.orders and model.kind != "infantry" and orders_left(c.state)
    if not (plotted(c.state, lambda: False, c.reported) and free and COUNTERMEASURES not in target.kit):
        return False
    if locked := await c.agrees("locked-on", "Locked On", by=None, rule="lock-on", usual=True):
        c.change(c.state.get(Activation, "activation"), orders=("lock-on", "engage"))
        rise(c, model)
        c.log(f"{unit_name(model)} Locks On to {unit_name(target)}.", "lock-on")
    return locked


async def _split(findings: Findings, primary: Model, held: list[Gun]) -> list[Aim]:
    """The weapons that are held back from the primary target may all be given a second one."""
    c = findings.c
    others = [one for one in fielded(c.state, primary.side) if not together(one, primary)]
    if not held or not others:
        return []
    field = Pick((Option("", "Nobody"), *map(piece_option, others)))
    id = await c.choose("second-target", field, by=c.side, title="The rest fire at", rule="engage", usual=True)
    aims = [await aim(findings, gun, c.state.get(Model, id)) for gun in held if id]
    for aimed in aims:
        if aimed.why_not:
            name_row(c, aimed)
    return [aimed for aimed in aims if not aimed.why_not]


@order("split-fire", "Engage, weapon by weapon", name="engage", objections=may_fire, key="W")
async def split_fire(c: Context, model: Model, before: Activation) -> None:
    """Each weapon in the order chosen, with its own target and its own sight."""
    firing = await choose_weapons(c, model, model.side, "Which weapons fire, and in what order?", "engage")
    findings, aims = Findings(c, model), []
    for gun in firing:
        target = await pick_target(c, model, f"Target for {gun.name}", "engage")
        aimed = await aim(findings, gun, target)
        if not aimed.why_not and (friends := await lenders(findings, gun, target)):
            views, title = friends if aimed.lender else [model, *friends], f"Whose sight does {gun.name} use?"
            eyes = await c.pick("eyes", views, by=model.side, title=title, rule="trait-smart")
            aimed = await aim(findings, gun, target, None if eyes is model else eyes)
        if aimed.why_not:
            await findings.accept(False, aimed.why_not.reason, aimed.why_not.rule)
        aims.append(aimed)
    await _open_fire(findings, model, aims, before)


async def _open_fire(findings: Findings, model: Model, aims: list[Aim], before: Activation) -> None:
    c = findings.c
    volley = await volley_of(findings, aims, c.state.maybe(Model, before.locked))
    targets = leaders([aimed.target for aimed in aims])
    able = [one for one in targets if await can_reply(findings, one, model, aims)]
    in_handfuls = await handfuls.agreed(c, [attack for _, attack in volley])
    show_volley(c, volley)
    for _, attack in volley:
        attacks.cue(c, attack)
    sentence = f"{unit_name(model)} Engages {listed(map(unit_name, targets))}"
    results = (*ALREADY_ROLLED, *[REPLIES] * len(able)) if len(targets) == 1 else ()
    result = await c.declare(sentence, "Fire", results=results)
    said, result = (True, None) if result == REPLIES.value else (False, result)
    c.log(f"{sentence} with {listed(aimed.gun.name for aimed in aims)}.", "engage")
    replying = [target for target in able if await declares_reply(c, target, said=said, waived=bool(result))]
    volley = [
        (aimed, replace(attack, evading=any(together(aimed.target, one) for one in replying)))
        for aimed, attack in volley
    ]
    attacks.odds_of(c, [attack for _, attack in volley])
    for _, attack in volley if c.reported else ():
        attacks.put_in_grid(c, attack)
    if await carry_through(c, model, volley, result, sentence, in_handfuls=in_handfuls):
        _drained(c)
    for target in replying:
        await return_fire(findings, target, model)


def _drained(c: Context) -> None:
    if now := activation(c.state):
        c.change(now, drained=True)


@order("lock-on", "Lock On", applies=lambda _, model: model.kind != "infantry", key="L")
async def lock_on(c: Context, model: Model, _: Activation) -> None:
    target = await pick_target(c, model, f"Whom does {unit_name(model)} Lock On to?", "lock-on")
    findings = Findings(c, model, target)
    rule = COUNTERMEASURES
    c.require(rule not in target.kit, f"{target.name}'s Electronic Countermeasures prevent a lock.", rule)
    if not at_the_table(c):
        await findings.require_sight(unit(c.state, model), target)
        await refuse_if_scrambled(findings, target)
    c.change(c.state.get(Activation, "activation"), locked=target.id)
    c.log(f"{unit_name(model)} Locks On to {unit_name(target)}.", "lock-on")


@order("record-result", "Record result", name="engage", objections=may_fire, umpires=True)
async def record_result(c: Context, model: Model, _: Activation) -> None:
    """An Engage that the players have already rolled."""
    target = await pick_target(c, model, f"Whom did {unit_name(model)} Engage?", "engage")
    fired = ranged(c.state, model)
    if any(gun.weapon.limited or "draining" in gun.weapon.traits for gun in fired):
        fired = await choose_weapons(c, model, None, "What fired?")
    lost, before, deed = await ask_losses(c, target), c.state, f"{unit_name(model)} Engages {target.name}"
    c.cue("shot", model, target)
    c.log(f"{deed}, with the dice rolled at the table.", "engage")
    replies = c.reported and free_to_reply(target) and await declares_reply(c, target)
    if await record_losses(c, model, fired, target, *lost):
        _drained(c)
    announce(c, before, deed)
    if replies:
        await return_fire(Findings(c), target, model)
