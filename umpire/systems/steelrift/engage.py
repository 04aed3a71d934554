"""Engage, Lock On and Return Fire."""

from collections.abc import Callable
from dataclasses import replace

from umpire.engine.errors import Refusal
from umpire.engine.fields import Number, Option, PickMany
from umpire.engine.rules import Context
from umpire.engine.scene import Overlay
from umpire.engine.words import inches, listed
from umpire.systems.steelrift import aiming, attacks, turns
from umpire.systems.steelrift.aiming import Aim, may_fire, ranged
from umpire.systems.steelrift.damage import lose, take_hits
from umpire.systems.steelrift.land import between, land
from umpire.systems.steelrift.missions import wiped_out
from umpire.systems.steelrift.orders import order
from umpire.systems.steelrift.pieces import Activation, Model, activation
from umpire.systems.steelrift.pools import Attack
from umpire.systems.steelrift.survey import Survey, nearest_first
from umpire.systems.steelrift.units import Gun, enemies, leaders, mark, together, unit, unit_name

Volley = list[tuple[Aim, Attack]]


async def pick_target(
    c: Context, model: Model, title: str, rule: str, why_not: Callable[[Model], Refusal | None] = lambda _: None
) -> Model:
    targets = nearest_first(enemies(c.state, model.side), model)
    target = await c.pick("target", targets, by=c.side, why_not=why_not, title=title, rule=rule)
    if c.state.measuring != "none":
        c.show(Overlay("line", (model.centre, target.centre), text=inches(between(model, target))))
    return target


def _weapons(guns: list[Gun], least: int = 1) -> PickMany:
    def option(gun: Gun) -> Option:
        refusal = aiming.unusable(gun) or Refusal("")
        detail = "" if gun.left is None else f"{gun.left} left"
        return Option(gun.key, gun.name, detail, why_not=refusal.reason, rule=refusal.rule)

    return PickMany(tuple(map(option, guns)), least)


@order("engage", "Engage", objections=may_fire, key="G", gesture="target")
async def engage(c: Context, model: Model, before: Activation) -> None:
    """Every weapon that bears, at one target."""
    target = await pick_target(c, model, f"Whom does {unit_name(model)} Engage?", "engage")
    survey = Survey(c, model, target)
    aims = [await aiming.aim(survey, gun, target) for gun in ranged(c.state, model)]
    able = {shot.gun.key: shot for shot in aims if not shot.why_not}
    if not able:
        refusal = min((shot.why_not for shot in aims if shot.why_not), key=lambda one: one.rule != "line-of-sight")
        await survey.accept(False, refusal.reason, refusal.rule)
        able = {shot.gun.key: shot for shot in aims if shot.why_not and shot.why_not.rule == refusal.rule}
    keys = list(able)
    if len(able) > 1:
        field = PickMany(tuple(Option(key, shot.gun.name) for key, shot in able.items()), 1)
        keys = await survey.find("weapons", target.id, field, lambda: list(able), keys, "Firing", "engage")
    await _open_fire(survey, model, [able[key] for key in keys], before)


@order("split-fire", "Engage, weapon by weapon", name="engage", objections=may_fire, key="W")
async def split_fire(c: Context, model: Model, before: Activation) -> None:
    """Each weapon in the order chosen, with its own target and its own sight."""
    guns = {gun.key: gun for gun in ranged(c.state, model)}
    usable = [key for key, gun in guns.items() if not aiming.unusable(gun)]
    title = "Which weapons fire, and in what order?"
    keys = await c.choose(
        "weapons", _weapons(list(guns.values())), by=model.side, default=usable, title=title, rule="engage"
    )
    survey, aims = Survey(c, model), []
    for gun in (guns[key] for key in keys):
        target = await pick_target(c, model, f"Target for {gun.name}", "engage")
        shot = await aiming.aim(survey, gun, target)
        if not shot.why_not and (spotters := await aiming.lenders(survey, gun, target)):
            views = spotters if shot.lender else [model, *spotters]
            eyes = await c.pick(
                "eyes", views, by=model.side, title=f"Whose sight does {gun.name} use?", rule="trait-smart"
            )
            shot = await aiming.aim(survey, gun, target, None if eyes is model else eyes)
        if shot.why_not:
            await survey.accept(False, shot.why_not.reason, shot.why_not.rule)
        aims.append(shot)
    await _open_fire(survey, model, aims, before)


async def _volley(survey: Survey, aims: list[Aim], locked: Model | None = None) -> Volley:
    volley = []
    for shot in aims:
        secondary, aimed = not together(shot.target, aims[0].target), bool(locked and together(locked, shot.target))
        volley.append((shot, await aiming.attack_of(survey, shot, secondary=secondary, locked=aimed)))
    return volley


def _show(c: Context, volley: Volley) -> None:
    """The pools head the card, above what the map has measured. With a tape, the findings need the umpire first."""
    heading, measured = "", c.exhibits if c.state.measuring == "map" else []
    c.exhibits = c.exhibits[len(measured) :]
    for shot, attack in volley:
        if heading != (heading := f"{shot.target.name}'s pools and saves"):
            c.fact(heading)
        attacks.show(c, attack, f"{attack.name} via {shot.lender.name}" if shot.lender else "")
    if measured:
        c.fact("As measured")
        c.exhibits += measured


async def _open_fire(survey: Survey, model: Model, aims: list[Aim], before: Activation) -> None:
    c = survey.c
    volley = await _volley(survey, aims, c.state.maybe(Model, before.locked))
    targets = leaders([shot.target for shot in aims])
    able = [target for target in targets if await _can_reply(survey, target, model)]
    _show(c, volley)
    sentence = f"{unit_name(model)} Engages {listed(map(unit_name, targets))}"
    await c.declare(sentence, "Fire")
    c.log(f"{sentence} with {listed(shot.gun.name for shot in aims)}.", "engage")
    replying = [target for target in able if await _declares_reply(c, target)]
    evading = [
        (shot, replace(attack, evading=any(together(shot.target, one) for one in replying))) for shot, attack in volley
    ]
    if await _fire(c, model, evading) and (now := activation(c.state)):
        c.change(now, drained=True)
    for target in replying:
        if not c.state.clock.over:
            await _return_fire(c, target, model)


async def _fire(c: Context, model: Model, volley: Volley) -> bool:
    """Resolves each weapon in turn, and says whether a Draining one fired."""
    drained, jammed = False, {}
    for shot, attack in volley:
        if not unit(c.state, shot.target):
            c.log(f"{shot.gun.name} does not fire: its target is gone.", "engage")
            continue
        if shot.lender:
            mark(c, shot.lender, lent=True)
            if (link := (shot.lender.id, shot.target.id)) not in jammed:
                c.log(f"{shot.lender.name} designates {shot.target.name}.", "target-designator")
                jammed[link] = await aiming.jams(c, shot.target, shot.lender)
            if jammed[link]:
                continue
        drained |= _spend(c, model, shot.gun)
        await attacks.resolve(c, attack)
        if await wiped_out(c):
            break
    return drained


def _spend(c: Context, model: Model, gun: Gun) -> bool:
    if gun.weapon.limited:
        for one in unit(c.state, model):
            c.change(one, fired=one.fired | {gun.key: min(99, one.fired.get(gun.key, 0) + 1)})
    return "draining" in gun.weapon.traits


async def _can_reply(survey: Survey, target: Model, attacker: Model) -> bool:
    state = survey.c.state
    if target.kind == "infantry" or target.activated or target.redline:
        return False

    def sees() -> bool:
        return any(land(state).sees(a, b) != "hidden" for a in unit(state, target) for b in unit(state, attacker))

    return await survey.flag(
        "sees-attacker", target, sees, f"{unit_name(target)} sees back", "return-fire", default=True
    )


async def _declares_reply(c: Context, target: Model) -> bool:
    text = "It re-rolls defence dice that show 1 and then shoots back, but this is its activation for the turn."
    title = f"Does {unit_name(target)} Return Fire?"
    declared = await c.agrees("return-fire", title, by=target.side, about=target, text=text, rule="return-fire")
    if declared:
        c.log(f"{unit_name(target)} declares Return Fire.", "return-fire")
    return declared


async def _return_fire(c: Context, model: Model, attacker: Model) -> None:
    mark(c, model, activated=True)
    models, targets = unit(c.state, model), unit(c.state, attacker)
    if not models or not targets:
        return
    c.clear_card()
    model = models[0]
    seen = [one for one in targets if any(land(c.state).sees(eyes, one) != "hidden" for eyes in models)]
    target = nearest_first(seen or targets, model)[0]
    survey = Survey(c, model, target)
    sighted = [one for one in models if await survey.sight(one, target) != "hidden"]
    aims = [await aiming.aim(survey, gun, target) for gun in ranged(c.state, model) if sighted]
    volley = await _volley(survey, [shot for shot in aims if not shot.why_not])
    if not volley:
        c.log(f"{unit_name(model)} has no shot in reply.", "return-fire")
        return
    _show(c, volley)
    shots = {shot.gun.key: (shot, attack) for shot, attack in volley}
    keys = await c.choose(
        "reply", _weapons([shot.gun for shot, _ in volley], 0), by=model.side, default=list(shots), about=model,
        title=f"{unit_name(model)} Returns Fire with", rule="return-fire",
    )  # fmt: skip
    c.log(f"{unit_name(model)} {f'Returns Fire at {target.name}' if keys else 'holds its fire'}.", "return-fire")
    if await _fire(c, model, [shots[key] for key in keys]):
        await turns.drain(c, model)


@order("lock-on", "Lock On", applies=lambda _, model: model.kind != "infantry", key="L")
async def lock_on(c: Context, model: Model, _: Activation) -> None:
    target = await pick_target(c, model, f"Whom does {unit_name(model)} Lock On to?", "lock-on")
    survey = Survey(c, model, target)
    rule = "electronic-countermeasures"
    c.require(rule not in target.kit, f"{target.name}'s Electronic Countermeasures prevent a lock.", rule)
    seen = [one for one in unit(c.state, model) if await survey.sight(one, target) != "hidden"]
    await survey.accept(seen, f"{target.name} is out of sight.", "line-of-sight")
    await survey.accept(not await aiming.scrambled(survey, target), f"Scramblers hide {target.name}.", "scramblers")
    c.change(c.state.get(Activation, "activation"), locked=target.id)
    c.log(f"{unit_name(model)} Locks On to {unit_name(target)}.", "lock-on")


@order("record-result", "Record result", name="engage", objections=may_fire, umpires=True)
async def record_result(c: Context, model: Model, _: Activation) -> None:
    """An Engage that the players have already rolled."""
    target = await pick_target(c, model, f"Whom did {unit_name(model)} Engage?", "engage")
    guns = {gun.key: gun for gun in ranged(c.state, model)}
    usable = [key for key, gun in guns.items() if not aiming.unusable(gun)]
    fired = usable
    if any(gun.weapon.limited or "draining" in gun.weapon.traits for gun in guns.values()):
        fired = await c.choose("weapons", _weapons(list(guns.values())), by=None, default=usable, title="What fired?")
    armour = 0
    if target.armour:
        armour = await c.choose("armour", Number(0, target.armour), by=None, default=0, title="Armour lost")
    most, track = sum(one.structure for one in unit(c.state, target)), "Structure" if target.is_hev else "Hits"
    structure = await c.choose("structure", Number(0, most), by=None, default=0, title=f"{track} lost")
    c.log(f"{unit_name(model)} Engages {target.name}, with the dice rolled at the table.", "engage")
    draining = [_spend(c, model, guns[key]) for key in fired]
    if any(draining) and (now := activation(c.state)):
        c.change(now, drained=True)
    if target.is_hev:
        await lose(c, target, armour, structure, model.id, "engage")
    else:
        await take_hits(c, target, structure, model.id, "engage")
