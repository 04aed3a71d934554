"""Engage, Lock On and Return Fire: giving each weapon its target, with its own sight or a borrowed one, and firing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from umpire.engine.errors import Refusal
from umpire.engine.fields import Flag, Number, Option, Pick, PickMany
from umpire.engine.rules import Context, Interrupt, piece_option
from umpire.engine.scene import Overlay
from umpire.engine.state import State
from umpire.engine.words import inches, listed
from umpire.mechanics.measuring import measured
from umpire.systems.steelrift.combat import attacks
from umpire.systems.steelrift.combat.attacks import COUNTERMEASURES, Attack, Shot
from umpire.systems.steelrift.combat.damage import lose, nearest_of, take_hits
from umpire.systems.steelrift.combat.wording import announce
from umpire.systems.steelrift.ground.findings import SIGHTS, Findings, at_the_table
from umpire.systems.steelrift.ground.land import between, land, nearest_first
from umpire.systems.steelrift.orders.taking import order
from umpire.systems.steelrift.pieces import Activation, Model, activation
from umpire.systems.steelrift.play import turns
from umpire.systems.steelrift.play.missions import wiped_out
from umpire.systems.steelrift.tables import MOST_COUNTED, for_rank, numbers
from umpire.systems.steelrift.units import (
    Gun,
    carriers,
    damage_rating,
    enemies,
    fielded,
    guns,
    leaders,
    mark,
    together,
    unit,
    unit_name,
)


@dataclass(frozen=True, slots=True)
class Aim:
    """`firers` come nearest first. With `why_not` the rules forbid the shot."""

    gun: Gun
    target: Model
    firers: tuple[Model, ...]
    lender: Model | None = None
    why_not: Refusal | None = None


def ranged(state: State, model: Model) -> list[Gun]:
    return [gun for gun in guns(state, unit(state, model)) if not gun.is_melee]


def unusable(gun: Gun) -> Refusal | None:
    if gun.left == 0:
        return Refusal(f"{gun.name}: no uses are left.", "weapons")
    if "draining" in gun.weapon.traits and gun.bearers[0].redline:
        return Refusal(f"{gun.name} cannot fire under a Redline marker.", "trait-draining")
    return None


def may_fire(state: State, model: Model) -> Iterator[Refusal]:
    refusals = [unusable(gun) for gun in ranged(state, model)]
    if all(refusals):
        yield next(filter(None, refusals), Refusal("It has no weapon to fire.", "engage", firm=True))


async def scrambled(findings: Findings, target: Model) -> bool:
    return await findings.near("scramblers", fielded(findings.c.state), target)


async def refuse_if_scrambled(findings: Findings, target: Model) -> None:
    await findings.accept(not await scrambled(findings, target), f"Scramblers hide {target.name}.", "scramblers")


async def spotters(findings: Findings, among: list[Model], target: Model) -> list[Model]:
    """The Target Designators that see a target, clearest view first."""
    seeing = await findings.seeing(carriers(among, "target-designator"), target)
    views = {one.id: await findings.sight(one, target) for one in seeing}
    return sorted(seeing, key=lambda one: list(SIGHTS).index(views[one.id]))


async def lenders(findings: Findings, gun: Gun, target: Model) -> list[Model]:
    """Those whose sight a weapon could borrow."""
    firer = gun.bearers[0]
    if "smart" not in gun.weapon.traits or "anti-missile-system" in target.kit:
        return []
    friends = [one for one in fielded(findings.c.state, firer.side) if not one.lent and not together(one, firer)]
    found = await spotters(findings, friends, target)
    return [] if found and await scrambled(findings, target) else found


async def aim(findings: Findings, gun: Gun, target: Model, lender: Model | None = None) -> Aim:
    """Without a `lender`, a Smart weapon borrows sight only when it has none of its own."""
    bearers, short = tuple(nearest_first(gun.bearers, target)), gun.weapon.short
    if refusal := unusable(gun):
        return Aim(gun, target, bearers, why_not=refusal)
    near = tuple([one for one in bearers if not short or await findings.range(one, target) <= short])
    if not near:
        return Aim(gun, target, bearers, why_not=Refusal(f"{gun.name} reaches only {inches(short)}.", "weapons"))
    if not lender and (seeing := tuple(await findings.seeing(near, target))):
        return Aim(gun, target, seeing)
    if lender := lender or next(iter(await lenders(findings, gun, target)), None):
        return Aim(gun, target, near, lender)
    return Aim(gun, target, near, why_not=Refusal(f"{target.name} is out of sight.", "line-of-sight"))


async def close_support(findings: Findings, attacker: Model, target: Model) -> bool:
    return await findings.near("close-support", fielded(findings.c.state, attacker.side), target)


def _row(gun: Gun) -> str:
    return f"{gun.bearers[0].id}:{gun.key}"


async def attack_of(findings: Findings, aimed: Aim, *, secondary: bool, locked: bool) -> Attack:
    state, firer, target, weapon = findings.c.state, aimed.firers[0], aimed.target, aimed.gun.weapon
    rating = damage_rating(state, weapon, aimed.firers)
    if await close_support(findings, firer, target):
        rating += 1
    eyes, camouflage = aimed.lender or firer, numbers(state).kit("optic-camouflage").reach
    shot = Shot(
        hunkered=target.hunkered and await findings.sight(firer, target) != "hidden",
        arc=await findings.arc(eyes, target),
        sight=await findings.sight(eyes, target),
        secondary=secondary,
        locked=locked,
        camouflaged="optic-camouflage" in target.kit and await findings.range(firer, target) > camouflage,
        suppressed=await findings.near("suppressive-fire", enemies(state, firer.side), firer),
    )
    ap = for_rank(weapon.ap, firer.rank)
    attack = Attack(aimed.gun.name, weapon, "engage", firer.id, firer.side, target, rating, firer.rank, ap, shot)
    if aimed.lender:
        attack = replace(attack, designated=True, lender=aimed.lender.name)
    return await attacks.placed(findings, replace(attack, row=_row(aimed.gun)))


async def jams(c: Context, target: Model, spotter: Model) -> bool:
    jammed = await attacks.jammed(c, target)
    if COUNTERMEASURES in target.kit:
        c.log(f"{target.name} {'jams' if jammed else 'fails to jam'} {spotter.name}'s designator.", COUNTERMEASURES)
    return jammed


Volley = list[tuple[Aim, Attack]]


async def pick_target(
    c: Context, model: Model, title: str, rule: str, why_not: Callable[[Model], Refusal | None] = lambda _: None
) -> Model:
    targets = nearest_first(enemies(c.state, model.side), model)
    target = await c.pick("target", targets, by=c.side, why_not=why_not, title=title, rule=rule)
    c.show(Overlay("line", (model.centre, target.centre), text=inches(between(model, target))))
    return target


def _weapons(among: list[Gun], least: int = 1) -> PickMany:
    def option(gun: Gun) -> Option:
        refusal = unusable(gun) or Refusal("")
        detail = "" if gun.left is None else f"{gun.left} left"
        return Option(gun.key, gun.name, detail, why_not=refusal.reason, rule=refusal.rule)

    return PickMany(tuple(map(option, among)), least)


async def _choose_weapons(c: Context, model: Model, by: str | None, title: str, rule: str = "") -> list[Gun]:
    by_key = {gun.key: gun for gun in ranged(c.state, model)}
    usable = [key for key, gun in by_key.items() if not unusable(gun)]
    keys = await c.choose("weapons", _weapons(list(by_key.values())), by=by, default=usable, title=title, rule=rule)
    return [by_key[key] for key in keys]


@order("engage", "Engage", objections=may_fire, key="G", gesture="target")
async def engage(c: Context, model: Model, before: Activation) -> None:
    """Every weapon that bears, at one target."""
    target = await pick_target(c, model, f"Whom does {unit_name(model)} Engage?", "engage")
    findings = Findings(c, model, target)
    aims = [await aim(findings, gun, target) for gun in await _bearing(c, model)]
    able = {aimed.gun.key: aimed for aimed in aims if not aimed.why_not}
    if not able:
        refusal = min((aimed.why_not for aimed in aims if aimed.why_not), key=lambda one: one.rule != "line-of-sight")
        await findings.accept(False, refusal.reason, refusal.rule)
        able = {aimed.gun.key: aimed for aimed in aims if aimed.why_not and aimed.why_not.rule == refusal.rule}
    keys, split = list(able), []
    if c.reported:
        keys = await _ticked(c, aims, keys)
        if not keys:
            raise Refusal("No weapon is firing.", "engage", firm=True)
        split = await _split(findings, target, [aimed.gun for key, aimed in able.items() if key not in keys])
    elif len(able) > 1:
        field = PickMany(tuple(Option(key, aimed.gun.name) for key, aimed in able.items()), 1)
        keys = await findings.find("weapons", target.id, field, lambda: list(able), keys, "Firing", "engage")
    await _open_fire(findings, model, [able[key] for key in keys] + split, before)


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
            _name_row(c, aimed)
    return [aimed for aimed in aims if not aimed.why_not]


async def _bearing(c: Context, model: Model) -> list[Gun]:
    """At the table a squadron fires as one, less any model that the umpire leaves out."""
    armed = [one for one in unit(c.state, model) if any(not gun.is_melee for gun in guns(c.state, [one]))]
    if len(armed) > 1 and at_the_table(c):
        ids, field = [one.id for one in armed], PickMany(tuple(map(piece_option, armed)), 1)
        kept = await c.find("firers", field, lambda: ids, default=ids, about=model, title="Firing", fresh=True)
        armed = [one for one in armed if one.id in kept]
    return [gun for gun in guns(c.state, armed) if not gun.is_melee]


def _name_row(c: Context, aimed: Aim) -> None:
    name = aimed.gun.name
    c.row(_row(aimed.gun), name, text=aimed.why_not.reason.removeprefix(name).strip(": ") if aimed.why_not else "held")


async def _ticked(c: Context, aims: list[Aim], able: list[str]) -> list[str]:
    """Every weapon has a row of the grid. One that is `able` fires unless it is held back there."""
    firing = []
    for aimed in aims:
        gun, row = aimed.gun, _row(aimed.gun)
        _name_row(c, aimed)
        asked: dict[str, Any] = {"about": row, "note": gun.name, "rule": "engage", "fresh": True}
        if gun.key in able and await c.find("fires", Flag(), lambda: True, default=True, **asked):
            firing.append(gun.key)
    return firing


@order("split-fire", "Engage, weapon by weapon", name="engage", objections=may_fire, key="W")
async def split_fire(c: Context, model: Model, before: Activation) -> None:
    """Each weapon in the order chosen, with its own target and its own sight."""
    firing = await _choose_weapons(c, model, model.side, "Which weapons fire, and in what order?", "engage")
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


async def _volley(findings: Findings, aims: list[Aim], locked: Model | None = None) -> Volley:
    volley = []
    for aimed in aims:
        secondary, held = not together(aimed.target, aims[0].target), bool(locked and together(locked, aimed.target))
        volley.append((aimed, await attack_of(findings, aimed, secondary=secondary, locked=held)))
    return volley


def _show(c: Context, volley: Volley) -> None:
    """The pools head the card, above what the map has measured. With a tape, the findings need the umpire first."""
    heading, found = "", [] if c.reported else measured(c.state, lambda: c.exhibits, [])
    c.exhibits = c.exhibits[len(found) :]
    for aimed, attack in volley:
        if not c.reported and heading != (heading := f"{aimed.target.name}'s pools and saves"):
            c.fact(heading)
        attacks.show(c, attack)
    if found:
        c.fact("As measured")
        c.exhibits += found
    attacks.odds_of(c, [attack for _, attack in volley])


ALREADY_ROLLED = (Option("none", "No damage"), Option("known", "Enter the damage"))


async def _open_fire(findings: Findings, model: Model, aims: list[Aim], before: Activation) -> None:
    c = findings.c
    volley = await _volley(findings, aims, c.state.maybe(Model, before.locked))
    targets = leaders([aimed.target for aimed in aims])
    able = [one for one in targets if await _can_reply(findings, one, model, aims)]
    _show(c, volley)
    sentence = f"{unit_name(model)} Engages {listed(map(unit_name, targets))}"
    result = await c.declare(sentence, "Fire", results=ALREADY_ROLLED if len(targets) == 1 else ())
    c.log(f"{sentence} with {listed(aimed.gun.name for aimed in aims)}.", "engage")
    replying = [target for target in able if await _declares_reply(c, target)]
    volley = [
        (aimed, replace(attack, evading=any(together(aimed.target, one) for one in replying)))
        for aimed, attack in volley
    ]
    attacks.odds_of(c, [attack for _, attack in volley])
    for _, attack in volley if c.reported else ():
        attacks.put_in_grid(c, attack)
    if await _carry_through(c, model, volley, result, sentence):
        _drained(c)
    for target in replying:
        await _return_fire(findings, target, model)


def _drained(c: Context) -> None:
    if now := activation(c.state):
        c.change(now, drained=True)


async def _carry_through(c: Context, model: Model, volley: Volley, result: str | None, deed: str) -> bool:
    """By the dice, or by the `result` that the players have rolled. Says whether a Draining weapon fired."""
    before = c.state
    if result:
        attacks.odds_of(c, [])
        for aimed, _ in volley:
            if aimed.lender:
                mark(c, aimed.lender, lent=True)
        target = next(aimed.target for aimed, _ in volley)
        lost = await _ask_losses(c, target) if result == "known" else (0, 0)
        drained = await _record(c, model, [aimed.gun for aimed, _ in volley], target, *lost)
    else:
        drained = await _fire(c, model, volley)
    announce(c, before, deed)
    return drained


async def _fire(c: Context, model: Model, volley: Volley) -> bool:
    """Resolves each weapon in turn, and says whether a Draining one fired."""
    drained, jammed = False, {}
    for aimed, attack in volley:
        if not unit(c.state, aimed.target):
            c.log(f"{aimed.gun.name} does not fire: its target is gone.", "engage")
            continue
        if aimed.lender:
            mark(c, aimed.lender, lent=True)
            if (link := (aimed.lender.id, aimed.target.id)) not in jammed:
                c.log(f"{aimed.lender.name} designates {aimed.target.name}.", "target-designator")
                jammed[link] = await jams(c, aimed.target, aimed.lender)
            if jammed[link]:
                if c.reported:
                    attacks.put_in_grid(c, attack, "Jammed")
                continue
        drained |= _spend(c, model, aimed.gun)
        await attacks.resolve(c, attack)
        if await wiped_out(c):
            break
    return drained


def _spend(c: Context, model: Model, gun: Gun) -> bool:
    if gun.weapon.limited:
        for one in unit(c.state, model):
            c.change(one, fired=one.fired | {gun.key: min(MOST_COUNTED, one.fired.get(gun.key, 0) + 1)})
    return "draining" in gun.weapon.traits


def _free_to_reply(target: Model) -> bool:
    return not (target.kind == "infantry" or target.activated or target.redline)


async def _can_reply(findings: Findings, target: Model, attacker: Model, aims: list[Aim]) -> bool:
    """Without an exact map, it sees back if it is seen, and not from behind."""
    state = findings.c.state
    if not _free_to_reply(target):
        return False
    firers = [one for aimed in aims if together(aimed.target, target) for one in aimed.firers]
    facing = [
        one
        for one in measured(state, lambda: (), firers)
        if await findings.sight(one, target) != "hidden" and await findings.arc(one, target) != "rear"
    ]

    def sees() -> bool:
        return any(land(state).sees(a, b) != "hidden" for a in unit(state, target) for b in unit(state, attacker))

    primary = findings.target and together(findings.target, target)
    title = "Sees back" if findings.c.reported and primary else f"{unit_name(target)} sees back"
    seen = measured(state, sees, bool(facing))
    return await findings.flag("sees-attacker", target, lambda: seen, title, "return-fire", default=seen)


async def _declares_reply(c: Context, target: Model) -> bool:
    text = "It re-rolls defence dice that show 1 and then shoots back, but this is its activation for the turn."
    declared = await c.agrees(
        "return-fire", f"Does {unit_name(target)} Return Fire?", by=target.side, about=target, text=text,
        rule="return-fire", interrupt=Interrupt("return-fire", False, ((True, 0),)),
    )  # fmt: skip
    if declared:
        c.log(f"{unit_name(target)} declares Return Fire.", "return-fire")
    return declared


async def _return_fire(engaged: Findings, model: Model, attacker: Model) -> None:
    c = engaged.c
    if await wiped_out(c):
        return
    mark(c, model, activated=True)
    models, targets = unit(c.state, model), unit(c.state, attacker)
    if not models or not targets:
        return
    c.clear_card()
    model = models[0]
    seen = [one for one in targets if any(land(c.state).sees(eyes, one) != "hidden" for eyes in models)]
    target = await nearest_of(c, targets, model) if at_the_table(c) else nearest_first(seen or targets, model)[0]
    findings = engaged.for_the_reply(model, target)
    sighted = await findings.seeing(models, target)
    aims = [await aim(findings, gun, target) for gun in await _bearing(c, model) if sighted]
    keys = [aimed.gun.key for aimed in aims if not aimed.why_not]
    if not keys:
        c.log(f"{unit_name(model)} has no shot in reply.", "return-fire")
        return
    if c.reported:
        keys = await _ticked(c, aims, keys)
    volley = await _volley(findings, [aimed for aimed in aims if aimed.gun.key in keys])
    _show(c, volley)
    shots = {aimed.gun.key: (aimed, attack) for aimed, attack in volley}
    deed, result = f"{unit_name(model)} Returns Fire at {target.name}", None
    if c.reported:
        result = await c.declare(deed, "Fire", results=ALREADY_ROLLED)
    else:
        keys = await c.choose(
            "reply", _weapons([aimed.gun for aimed, _ in volley], 0), by=model.side, default=keys, about=model,
            title=f"{unit_name(model)} Returns Fire with", rule="return-fire",
        )  # fmt: skip
    c.log(f"{deed}." if keys else f"{unit_name(model)} holds its fire.", "return-fire")
    if keys and await _carry_through(c, model, [shots[key] for key in keys], result, deed):
        await turns.drain(c, model)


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
        fired = await _choose_weapons(c, model, None, "What fired?")
    lost, before, deed = await _ask_losses(c, target), c.state, f"{unit_name(model)} Engages {target.name}"
    c.log(f"{deed}, with the dice rolled at the table.", "engage")
    replies = c.reported and _free_to_reply(target) and await _declares_reply(c, target)
    if await _record(c, model, fired, target, *lost):
        _drained(c)
    announce(c, before, deed)
    if replies:
        await _return_fire(Findings(c), target, model)


async def _ask_losses(c: Context, target: Model) -> tuple[int, int]:
    armour = 0
    if target.armour:
        armour = await c.choose("armour", Number(0, target.armour), by=None, default=0, title="Armour lost")
    most, track = sum(one.structure for one in unit(c.state, target)), "Structure" if target.is_hev else "Hits"
    return armour, await c.choose("structure", Number(0, most), by=None, default=0, title=f"{track} lost")


async def _record(c: Context, model: Model, fired: list[Gun], target: Model, armour: int, structure: int) -> bool:
    draining = [_spend(c, model, gun) for gun in fired]
    if target.is_hev:
        await lose(c, target, armour, structure, model.id, "engage")
    else:
        await take_hits(c, target, structure, model.id, "engage")
    return any(draining)
