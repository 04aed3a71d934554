"""The Shoot phase's actions: one firer, a group, or a result that was rolled without the console."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from umpire.engine.dice import D6, each
from umpire.engine.errors import Refusal
from umpire.engine.fields import Flag, Option, Pick, PickMany, Spot
from umpire.engine.rules import Context, action, piece_option
from umpire.engine.scene import Tone
from umpire.engine.state import Point, State
from umpire.engine.words import inches, listed
from umpire.mechanics.measuring import plotted
from umpire.systems.hollywood.ground.bases import OFF_TABLE, between, located, place_of, where
from umpire.systems.hollywood.ground.measuring import out_of_reach
from umpire.systems.hollywood.ground.watching import show
from umpire.systems.hollywood.lookups import body, models, seated, stealthy
from umpire.systems.hollywood.pieces import Model, Unit, Vehicle
from umpire.systems.hollywood.pluck import dares, daunted_by, dive_tests, wakes
from umpire.systems.hollywood.results import JAMMED, LOST_NERVE, MISSED, ask_result, results_for
from umpire.systems.hollywood.rolls import Test, passes
from umpire.systems.hollywood.secrets import cue_attack, knows, tell
from umpire.systems.hollywood.shooting.cover import adjusted, ask_cover
from umpire.systems.hollywood.shooting.entered import enter_shots, failures, lose_nerve, read_shots
from umpire.systems.hollywood.shooting.hits import (
    DAUNTED,
    DORMANT,
    HARMS,
    JAM,
    MISS,
    UNSPOTTED,
    Attack,
    Hits,
    Shot,
    best,
    protected,
    targets,
)
from umpire.systems.hollywood.shooting.shield import FIRST_LEG, aim_shield
from umpire.systems.hollywood.shooting.shots import aim_shot, lined_up
from umpire.systems.hollywood.shooting.templates import SPREAD, aim_blast, aim_spread
from umpire.systems.hollywood.shooting.weapons import (
    TEMPLATES,
    Gun,
    discharge,
    guns,
    may_shoot,
    one_weapon_only,
    spend_phase,
    unready,
)
from umpire.systems.hollywood.turn.goes import playing
from umpire.systems.hollywood.wounds import in_words, needed

MOST_FORECAST = 3


def shooter(state: State, unit: Unit) -> Unit:
    """A bike's rider shoots for it."""
    return (seated(state, unit, "driver") if isinstance(unit, Vehicle) and unit.body == "bike" else None) or unit


def can_fire(state: State, unit: Unit) -> bool:
    firer = shooter(state, unit)
    return playing(state, firer) and firer.shootin > 0 and bool(guns(state, firer))


def objections(state: State, unit: Unit) -> list[Refusal]:
    return list(may_shoot(state, shooter(state, unit)))


def longest(gun: Gun) -> float:
    return {"spread": gun.reach + SPREAD, "shield": FIRST_LEG}.get(gun.row.kind, gun.reach)


def obvious(state: State, firer: Unit, target: Unit) -> Gun:
    """The first of its weapons that is ready, reaches the target and can hurt it. Once-only weapons come last."""
    gap = plotted(state, lambda: between(state, firer, target), None)

    def drawbacks(gun: Gun) -> tuple[bool, ...]:
        far = gap is not None and not gun.row.minimum <= gap <= longest(gun)
        return bool(unready(state, gun)), far, not needed(state, gun.strength, target)

    return min(guns(state, firer), key=drawbacks)


def weapon_field(state: State, weapons: Sequence[Gun]) -> Pick:
    options = []
    for gun in weapons:
        problem = unready(state, gun)
        why_not, rule = (problem.reason, problem.rule) if problem else ("", "")
        detail = f"{inches(longest(gun))}, St {gun.strength}"
        options.append(Option(gun.id, gun.name, detail, why_not=why_not, rule=rule))
    return Pick(tuple(options))


def in_plain_sight(c: Context, attacker: Unit) -> None:
    """A hidden model that the umpire reports as attacked has been seen."""
    target = next((one for one in models(c.state) if one.id == c.args.get("target")), None)
    if c.reported and target and not knows(attacker.side, target):
        show(c, target)


async def pick_target(c: Context, firer: Unit) -> Unit:
    in_plain_sight(c, firer)
    state, lost = c.state, firer.tried
    reach = max(map(longest, guns(state, firer)))

    def why_not(one: Unit) -> Refusal | None:
        if f"spot-{one.id}" in lost:
            return Refusal(f"{firer.name} could not spot {one.name}.", "spot-prone")
        if out_of_reach(c, firer, one, reach):
            return Refusal(f"{one.name} is out of range.", "shoot")
        return protected(state, one)

    if "target" in c.args and not any(one.id == c.args["target"] for one in targets(state, firer.side)):
        raise Refusal(f"{firer.name} cannot choose that as a target.", "hidden-contact", firm=True)
    title = f"Who does {firer.name} fire at?"
    return await c.pick("target", targets(state, firer.side), by=firer.side, why_not=why_not, title=title, rule="shoot")


async def aim(c: Context, gun: Gun, target: Unit | None, spot: Point | None = None) -> Attack:
    c.heed([unready(c.state, gun)])
    spot = where(c.state, target) if target else spot or OFF_TABLE
    if gun.row.kind == "spread":
        return await aim_spread(c, gun, target, spot)
    if gun.row.kind in TEMPLATES:
        return await aim_blast(c, gun, target, spot)
    if gun.row.kind == "shield" or target is None:
        return await aim_shield(c, gun, target, spot)
    return await aim_shot(c, gun, target)


async def _holds_fire(c: Context, attack: Attack) -> str | None:
    """Takes the tests that come before the dice to hit, and says which of them fails."""
    gun, target = attack.gun, attack.threatened[0] if attack.threatened else None
    if not await wakes(c, gun.hands):
        return DORMANT
    if isinstance(target, Model) and target.prone and attack.cover and gun.row.kind not in TEMPLATES:
        spotted = await passes(c, gun.hands, Test("spot", f"Spot {target.name}", 4, "spot-prone"))
        text = f"spots {target.name}" if spotted else f"cannot make out {target.name}, and may pick another target"
        tell(c, f"{gun.firer.name} {text}.", "spot-prone", gun.firer, target)
        if not spotted:
            c.change(gun.firer, tried=(*c.now(gun.firer).tried, f"spot-{target.id}"))
            return UNSPOTTED
    spend_phase(c, gun)
    return None if await dares(c, gun.hands, attack.threatened, "shoot at") else DAUNTED


def _does_harm(outcome: str) -> bool:
    return outcome in HARMS[1:]


async def _forecast(attack: Attack, c: Context) -> str:
    """The odds assume that no Fame is spent. Taking away the target's leaves far fewer paths to follow."""
    for target in attack.threatened:
        if isinstance(target, Model):
            c.change(target, fame=0)
    return await _holds_fire(c, attack) or await attack.odds(c)


async def loose(c: Context, attack: Attack, face: int | None = None) -> str:
    """Gives the outcome. A template has none but a jam, since it may have struck someone unseen."""
    before, hits = c.state, Hits()
    if attack.gun.row.kind not in TEMPLATES and attack.threatened and c.now(attack.threatened[0]).active:
        cue_attack(c, "shot", attack.gun.firer, attack.threatened[0])
    outcome = await attack.resolve(c, hits, face)
    if attack.gun.row.kind in TEMPLATES and outcome != JAM:
        outcome = ""
    discharge(c, attack.gun)
    read_shots(c, before, [attack.gun.firer], attack.threatened[:1], hits, outcome)
    await dive_tests(c, before, hits, where(before, attack.gun.firer))
    return outcome


async def _fire(c: Context, gun: Gun, target: Unit | None, spot: Point | None = None) -> None:
    if c.reported and gun.row.kind == "shot" and gun.shots > 1:
        moved = Flag("Moved: one shot", "Stood still")
        if await c.choose("moved", moved, by=None, default=False, title="This turn", rule="shoot", usual=True):
            gun = replace(gun, firer=c.change(gun.firer, spent=0.5))
    attack = await aim(c, gun, target, spot)
    if stealthy(c.state):
        c.fact("Noise", gun.noise, "silent" if gun.row.silent else "", "noise")
    if attack.threatened:
        whose = f" for {attack.threatened[0].name}" if len({one.id for one in attack.threatened}) > 1 else ""
        c.forecast(f"Odds{whose}", partial(_forecast, attack), attack.outcomes, harms=_does_harm)
    victims = list({one.id: one for one in attack.threatened}.values())
    for one in victims if c.reported and len(victims) > 1 else ():
        c.row(
            one,
            one.name,
            text=f"Wounded on {in_words(needed(c.state, gun.strength, one), gun.helps_to_wound(c.state))}",
        )
    title = f"{gun.firer.name} fires{f' at {target.name}' if target else ''}"
    cue_attack(c, "shot", gun.firer, target, spot)
    fails = (*failures(gun), *[LOST_NERVE] * daunted_by(gun.hands, victims))
    result = await c.declare(title, "Fire", results=results_for(victims[0], *fails) if victims else ())
    if result == LOST_NERVE.value:
        lose_nerve(c, gun, victims[0])
    elif result:
        results = {victims[0].id: result}
        for one in victims[1:] if result != JAMMED.value else ():
            results[one.id] = await ask_result(c, one, MISSED, about=one)
        await enter_shots(c, [gun], victims[0], results)
    elif not await _holds_fire(c, attack):
        await loose(c, attack)


@action("shoot", "Shoot", Unit, applies=can_fire, objections=objections, key="S", gesture="target")
async def shoot(c: Context, unit: Unit) -> None:
    firer = shooter(c.state, unit)
    target, weapons = await pick_target(c, firer), guns(c.state, firer)
    gun = obvious(c.state, firer, target)
    if len(weapons) > 1:
        usual, field = gun.id, weapon_field(c.state, weapons)
        id = await c.find("weapon", field, lambda: usual, default=usual, title="Weapon", rule="weapons", fresh=True)
        gun = next(one for one in weapons if one.id == id)
    if not (c.reported and len(weapons) > 1):
        c.fact(f"{gun.name} at {target.name}")
    await _fire(c, gun, target)


def _has_options(state: State, unit: Unit) -> bool:
    weapons = guns(state, shooter(state, unit)) if can_fire(state, unit) else []
    return len(weapons) > 1 or any(gun.row.kind in TEMPLATES for gun in weapons)


@action("aim", "Pick weapon and aim…", Unit, applies=_has_options, objections=objections, key="A")
async def aim_freely(c: Context, unit: Unit) -> None:
    firer = shooter(c.state, unit)
    state, weapons = c.state, guns(c.state, firer)
    id = await c.choose("weapon", weapon_field(state, weapons), by=firer.side, title="Which weapon?", rule="weapons")
    gun = next(one for one in weapons if one.id == id)
    c.fact(gun.name)
    placed = located(state, [firer])
    question = "Throw it at a wall first?"
    at_wall = (
        gun.row.kind == "shield" and placed and await c.agrees("at-wall", question, by=firer.side, rule="shield-throw")
    )
    if not (at_wall or (placed and gun.row.kind in TEMPLATES)):
        return await _fire(c, gun, await pick_target(c, firer))
    near = [where(state, one) for one in targets(state, firer.side) if between(state, firer, one) <= longest(gun)]
    field = Spot(where(state, firer), FIRST_LEG if at_wall else gun.reach or SPREAD, tuple(near[:8]))
    title = "Where does the template's narrow end go?" if gun.row.kind == "spread" and gun.reach else "Aim where?"
    spot = await c.choose("spot", field, by=firer.side, default=field.origin, title=title, rule="special-range")
    return await _fire(c, gun, None, spot)


@action("group-fire", "Group fire", Unit, applies=can_fire, objections=objections, key="G", gesture="group")
async def group_fire(c: Context, unit: Unit) -> None:
    state = c.state
    friends = [one for one in state.all(Unit) if one.side == unit.side and ("group" in c.args or can_fire(state, one))]
    field = PickMany(tuple(map(piece_option, friends)), least=1, most=100)
    ids = await c.choose("group", field, by=unit.side, default=[unit.id], title="Who fires together?", rule="shoot")
    target, attacks = await pick_target(c, shooter(state, unit)), list[Attack]()
    firers = list({one.id: one for one in (shooter(state, state.get(Unit, id)) for id in ids)}.values())
    if c.reported:
        return await _squad_fires(c, [obvious(state, one, target) for one in firers if can_fire(state, one)], target)
    for firer in firers:
        gun = obvious(state, firer, target) if can_fire(state, firer) else None
        c.fact(f"{firer.name}: {gun.name}" if gun else firer.name)
        try:
            if gun is None:
                raise Refusal(f"{firer.name} has nothing to fire.", "shoot")
            c.heed(may_shoot(state, firer))
            if (car := one_weapon_only(state, firer)) and any(body(state, one.gun.firer) == car for one in attacks):
                raise Refusal(f"Only one weapon fires from {car.name}.", "vehicle-move")
            attacks.append(await aim(c, gun, target))
        except Refusal as refusal:
            c.fact("Holds fire", refusal.reason, rule=refusal.rule)
    if not attacks:
        raise Refusal(f"None of them can fire at {target.name}.", "shoot", firm=True)
    _joint_odds(c, attacks, target)
    for attack in attacks:
        cue_attack(c, "shot", attack.gun.firer, target)
    names = listed(one.gun.firer.name for one in attacks)
    await c.declare(f"{names} {'fires' if len(attacks) == 1 else 'fire'} at {target.name}", "Fire")
    return await _fire_together(c, attacks, target)


async def _squad_fires(c: Context, weapons: Sequence[Gun], target: Unit) -> None:
    """One cover for all, and a row for each. Those who may not fire start switched off. Templates come last."""
    if not weapons:
        raise Refusal(f"None of them can fire at {target.name}.", "shoot", firm=True)
    cover, shots = await ask_cover(c, weapons[0], place_of(c.state, weapons[0].firer), target), list[Shot]()
    for gun in weapons:
        firer, against = gun.firer, list(may_shoot(c.state, gun.firer))
        chip = partial(c.choose, field=Flag(), by=None, about=firer, rule="shoot", usual=True)
        if not await chip("fires", default=not against or gun is weapons[0], title="fires"):
            c.row(firer, firer.name, text=against[0].reason if against else "Holds fire")
            continue
        c.heed(against)
        own = cover if cover and await chip("covered", default=True, title="cover") else []
        shots.append(Shot(gun, target, [adjusted(gun, one, target) for one in own]))
        to_wound = in_words(needed(c.state, gun.strength, target), gun.helps_to_wound(c.state))
        c.row(firer, firer.name, f"{gun.hits_on(c.state)}+", f"{gun.name}, wounds {to_wound}")
    direct = [lined_up(one) for one in shots if one.gun.row.kind in ("shot", "fan")]
    if shots and len(direct) == len(shots):
        _joint_odds(c, direct, target)
    for shot in shots:
        cue_attack(c, "shot", shot.gun.firer, target)
    results = results_for(target, MISSED) if shots else ()
    if result := await c.declare(f"Firing together at {target.name}", "Fire", results=results):
        return await enter_shots(c, [one.gun for one in shots], target, {target.id: result})
    if len(direct) < len(shots):
        c.clear_card()
    laid = [await aim(c, one.gun, target) for one in shots if one.gun.row.kind not in ("shot", "fan")]
    return await _fire_together(c, [*direct, *laid], target)


def _joint_odds(c: Context, attacks: Sequence[Attack], target: Unit) -> None:
    """The worst that a small group does to its target. A larger one has too many ways of falling out."""

    async def odds(c: Context) -> str:
        outcome = best([await _forecast(one, c) for one in attacks if c.now(target).active])
        return outcome if outcome in HARMS else MISS

    alike = all(target in one.threatened[:1] for one in attacks)
    if alike and sum(one.gun.shots for one in attacks) <= MOST_FORECAST:
        c.forecast("Odds", odds, (MISS, *HARMS), harms=_does_harm)


async def _fire_together(c: Context, attacks: Sequence[Attack], target: Unit) -> None:
    """One die each is rolled at once. Everyone fires, even if the first shot is enough."""
    attacks = [one for one in attacks if not await _holds_fire(c, one)]
    aimed = [one.gun for one in attacks if one.gun.row.kind not in ("spread", "fan")]
    need = ", ".join(f"{gun.firer.name} {gun.hits_on(c.state)}+" for gun in aimed)
    alike = len({gun.hits_on(c.state) for gun in aimed}) == 1
    reading = each(lambda n: n, need, (lambda face: face.value >= aimed[0].hits_on(c.state)) if alike else None)
    title = "Roll to hit, in this order" if len(aimed) > 1 else "Roll to hit"
    faces = await c.roll("to-hit-together", D6 * len(aimed), reading, by=c.side, title=title, rule="shoot")
    if aimed:
        firers = [gun.firer for gun in aimed]
        text = f"{listed(one.name for one in firers)} {'opens' if len(firers) == 1 else 'open'} fire on {target.name}."
        tell(c, text, "shoot", target, *firers)
    dice = {gun.firer.id: face for gun, face in zip(aimed, faces, strict=True)}

    def write_row(gun: Gun, text: str, tone: Tone = "plain") -> None:
        if c.reported and (face := dice.get(gun.firer.id)):
            c.row(gun.firer, gun.firer.name, f"{gun.hits_on(c.state)}+", f"Rolled {face}. {text}".strip(), tone)

    for gun in aimed:
        write_row(gun, "")
    for attack in attacks:
        if c.now(attack.gun.firer).active:
            write_row(attack.gun, "Rolling now", "warn")
            standing = c.now(target).active
            outcome = await loose(c, attack, dice.get(attack.gun.firer.id))
            write_row(attack.gun, outcome if standing else "")
