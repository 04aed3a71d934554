"""Firing in one's own impulse, and recording a shot that was rolled at the table."""

from collections.abc import Callable, Iterator

from umpire.boards.hexes.ground import called
from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick, PickMany, pick
from umpire.engine.rules import Context, PlayersWord, action, piece_option
from umpire.engine.state import State
from umpire.systems.falklands.counters import carried, counter, is_leg, kind
from umpire.systems.falklands.fire.arms import OWN, can_react, holding_fire, mark_fired, ordnance_of, sources
from umpire.systems.falklands.fire.damage import in_words, suffer
from umpire.systems.falklands.fire.direct import can_harm, joiners, open_fire, react_with_small_arms
from umpire.systems.falklands.fire.ordnance import shoot
from umpire.systems.falklands.fire.results import NOTHING, harms
from umpire.systems.falklands.fire.shots import can_shoot, cannot_launch
from umpire.systems.falklands.movement.moves import may_assault
from umpire.systems.falklands.pieces import Unit, headquarters, update_headquarters
from umpire.systems.falklands.seeing.secrets import cue_fire, proclaim
from umpire.systems.falklands.seeing.spotting import aim, has_spotted, mark_spotted, spotted_enemies
from umpire.systems.falklands.sequence.impulses import activate, afoot, in_action, not_activated
from umpire.systems.falklands.sheets import new_sheet
from umpire.systems.falklands.stacks import crowded, enemies_of, in_melee, on_map, surviving, where
from umpire.systems.falklands.tables import MMCS, Weapon, charts


def may_fire(state: State, unit: Unit) -> Iterator[Refusal]:
    yield from not_activated(state, unit)
    yield from holding_fire(state, unit)


def _barred(state: State, firer: Unit, target: Unit) -> Refusal | None:
    if not has_spotted(state, firer.side, target):
        return Refusal(f"{called(state, where(state, target))} has not been spotted.", "automatic-spotting")
    if kind(state, target) != "helicopter" and in_melee(state, where(state, target)):
        return Refusal("A melee cannot be fired on.", "melee-locked")
    return next(holding_fire(state, firer, where(state, target)), None)


def _barred_to_small_arms(state: State, firer: Unit, target: Unit) -> Refusal | None:
    if not can_harm(state, firer, target):
        rule = "ship" if kind(state, target) == "ship" else "open-buttoned"
        return Refusal(f"{firer.name}'s fire cannot harm {target.name}.", rule)
    shared = headquarters(state, firer.side).targets.get(firer.activated, where(state, target))
    if shared != where(state, target):
        return Refusal(f"Those who fire from one hex share one target: {called(state, shared)}.", "impulses")
    return _barred(state, firer, target)


def _small_arms_bear(state: State, firer: Unit, target: Unit) -> bool:
    line = aim(state, firer, target)
    return line.sight.clear and bool(sources(state, firer, line.range))


def has_a_shot(state: State, unit: Unit) -> bool:
    """Whether it could fire anything at anyone."""
    targets = () if any(holding_fire(state, unit)) else spotted_enemies(state, unit.nation)
    return any(_could_hit(state, unit, target) for target in targets)


def _could_hit(state: State, unit: Unit, target: Unit) -> bool:
    if not _barred_to_small_arms(state, unit, target) and _small_arms_bear(state, unit, target):
        return True
    weapons = () if _barred(state, unit, target) else ordnance_of(state, unit).values()
    return any(can_shoot(state, unit, weapon, target, aim(state, unit, target)) for weapon in weapons)


def _seen_by(c: Context, firer: Unit) -> list[Unit]:
    known = c.known(firer.side)
    return [one for one in known.all(Unit) if one.side != firer.side and where(known, one)]


def _allow_unspotted(c: Context, firer: Unit, id: object) -> None:
    """A side is refused in the same words whatever it names. If the umpire allows the shot, the hex is Spotted."""
    target = next((one for one in enemies_of(c.state, firer.side) if one.id == id), None)
    reason = f"The {c.state.side_name(firer.side)} have not spotted that."
    c.require(False, reason, "double-blind")
    if target is None:
        raise Refusal(reason, "double-blind", firm=True)
    c.suppose()
    mark_spotted(c, firer.side, target.place)


async def _target(
    c: Context, firer: Unit, barred: Callable[[State, Unit, Unit], Refusal | None], bears: Callable[[Unit], bool]
) -> Unit:
    """Anyone in view can be named, since the umpire may overrule the line of sight. The likeliest come first."""
    if "target" in c.args and not any(one.id == c.args["target"] for one in _seen_by(c, firer)):
        _allow_unspotted(c, firer, c.args["target"])
    known, seen = c.known(firer.side), _seen_by(c, firer)
    if not seen:
        raise Refusal("No enemy is in view.", "automatic-spotting", firm=True)
    seen.sort(key=lambda one: (not bears(one), aim(known, firer, one).range))
    options = tuple(piece_option(one, barred(known, firer, one), called(known, where(known, one))) for one in seen)
    title = f"What does {firer.name} fire at?"
    return c.state.get(Unit, await c.choose("target", Pick(options), by=firer.side, title=title, rule="direct-fire"))


def _has_small_arms(state: State, unit: Unit) -> bool:
    armed = counter(state, unit).range or any(weapon.firepower for _, weapon in carried(state, unit))
    return in_action(state, unit) and bool(armed)


def _may_fire_small_arms(state: State, unit: Unit) -> Iterator[Refusal]:
    yield from may_fire(state, unit)
    if not sources(state, unit, 1):
        yield Refusal(f"{unit.name} has already fired.", "support-weapons")


async def _small_arms(c: Context, unit: Unit, *, picked: bool) -> None:
    target = await _target(c, unit, _barred_to_small_arms, lambda one: _small_arms_bear(c.state, unit, one))
    unit = activate(c, unit)
    others = [one for one in joiners(c.state, unit, target, reacting=False) if one.activated]
    group = [unit, *await _picked(c, unit, others)] if picked else [unit]
    targets = headquarters(c.state, unit.side).targets | {unit.activated: where(c.state, target)}
    update_headquarters(c, unit.side, targets=targets)
    await open_fire(c, group, target, reacting=False, optional=[] if picked else others)
    _pass_over(c, target)


def _pass_over(c: Context, target: Unit) -> None:
    """When a squad is tapped to fire, the rest of it follows hex by hex, but for those who no longer can."""
    if c.reported:
        state, units = c.state, surviving(c.state, c.side)
        able = [one for one in units if can_react(state, one) and _could_hit(state, one, c.now(target))]
        c.taken_along += [one.id for one in units if one not in able]
        new_sheet(c)


async def _picked(c: Context, lead: Unit, able: list[Unit]) -> list[Unit]:
    def why_not(one: Unit) -> Refusal | None:
        return None if one in (lead, *able) else Refusal(f"{one.name} cannot join this fire group.", "fire-group")

    clicked = c.args.get("group", ())
    among = [one for one in on_map(c.state, lead.side) if one.place == lead.place or one.id in clicked]
    field = PickMany(tuple(piece_option(one, why_not(one)) for one in among))
    default, title = [one.id for one in (lead, *able)], f"Who fires with {lead.name}?"
    ids = await c.choose("group", field, by=lead.side, default=default, title=title, rule="fire-group")
    return [one for one in among if one.id in ids and one.id != lead.id]


def _fire_title(state: State, unit: Unit) -> str:
    return "Fire" if is_leg(state, unit) else "Fire the MG"


@action("fire", _fire_title, Unit, applies=_has_small_arms, objections=_may_fire_small_arms, key="S", gesture="target")
async def fire(c: Context, unit: Unit) -> None:
    await _small_arms(c, unit, picked=False)


def _in_a_stack(state: State, unit: Unit) -> bool:
    return unit.place in crowded(state, unit.side) and afoot(*MMCS, "leader", "hero")(state, unit)


@action("fire-group", "Pick a fire group", Unit, applies=_in_a_stack, objections=may_fire, key="G", gesture="group")
async def fire_group(c: Context, unit: Unit) -> None:
    await _small_arms(c, unit, picked=True)


async def _ordnance(c: Context, unit: Unit, id: str, weapon: Weapon) -> None:
    target = await _target(c, unit, _barred, lambda one: can_shoot(c.state, unit, weapon, one, aim(c.state, unit, one)))
    await shoot(c, activate(c, unit), id, target, reacting=False)
    _pass_over(c, target)


def _has_gun(state: State, unit: Unit) -> bool:
    return in_action(state, unit) and bool(counter(state, unit).gun)


def _gun(state: State, unit: Unit) -> tuple[str, Weapon]:
    id = counter(state, unit).gun or ""
    return id, charts(state).weapons[id]


def _may_fire_gun(state: State, unit: Unit) -> Iterator[Refusal]:
    id, weapon = _gun(state, unit)
    yield from may_fire(state, unit)
    yield from cannot_launch(state, unit, weapon)
    if id in unit.used:
        yield Refusal(f"The {weapon.name} has been fired.", "vehicle-fire")


def _gun_title(state: State, unit: Unit) -> str:
    return f"Fire the {_gun(state, unit)[1].name}"


@action("gun", _gun_title, Unit, applies=_has_gun, objections=_may_fire_gun, key="G", gesture="target")
async def fire_gun(c: Context, unit: Unit) -> None:
    await _ordnance(c, unit, *_gun(c.state, unit))


def _launchers(state: State, unit: Unit) -> dict[str, Weapon]:
    return {id: weapon for id, weapon in carried(state, unit) if weapon.bands}


def _has_launcher(state: State, unit: Unit) -> bool:
    return in_action(state, unit) and bool(_launchers(state, unit))


def _may_launch(state: State, unit: Unit) -> Iterator[Refusal]:
    yield from may_fire(state, unit)
    ready = ordnance_of(state, unit).values()
    if not ready:
        yield Refusal(f"{unit.name} has no loaded weapon left.", "support-weapons", firm=True)
    if all(refusals := [next(cannot_launch(state, unit, weapon), None) for weapon in ready]):
        yield from (refusal for refusal in refusals if refusal)


def _launcher_title(state: State, unit: Unit) -> str:
    return f"Fire the {' or '.join(weapon.name for weapon in _launchers(state, unit).values())}"


@action("launcher", _launcher_title, Unit, applies=_has_launcher, objections=_may_launch, key="O", gesture="target")
async def fire_launcher(c: Context, unit: Unit) -> None:
    ready, options = ordnance_of(c.state, unit), []
    for id, weapon in ready.items():
        refusal = next(cannot_launch(c.state, unit, weapon), Refusal(""))
        options.append(Option(id, weapon.name, why_not=refusal.reason, rule=refusal.rule))
    id = await c.choose("weapon", Pick(tuple(options)), by=unit.side, title="Which weapon?", rule="support-weapons")
    await _ordnance(c, unit, id, ready[id])


def _modern(state: State, unit: Unit) -> bool:
    return _has_gun(state, unit) and counter(state, unit).modern


@action("fire-then-move", "Assault: fire, then move", Unit, applies=_modern, objections=may_assault, key="N")
async def fire_then_move(c: Context, unit: Unit) -> None:
    id, gun = _gun(c.state, unit)
    field = Pick((Option(id, gun.name), Option(OWN, "MG")))
    picked = await c.choose("weapon", field, by=unit.side, title="Which weapon first?", rule="modern-assault-move")
    unit = c.change(unit, assault_move=True, under_way=True)
    await (_small_arms(c, unit, picked=False) if picked == OWN else _ordnance(c, unit, id, gun))


def _could_fire(state: State, unit: Unit) -> bool:
    return _has_small_arms(state, unit) or _has_gun(state, unit) or _has_launcher(state, unit)


def _may_react(state: State, unit: Unit) -> Iterator[Refusal]:
    """A move that spends all its points ends the impulse, so a shot may be entered until its own side has acted."""
    if state.clock.side == unit.side and headquarters(state, unit.side).acted:
        yield Refusal("Opportunity fire is for the enemy's impulse.", "opportunity-fire")
    yield from holding_fire(state, unit, reacting=True)


@action(
    "op-fire",
    "Opportunity fire",
    Unit,
    applies=_could_fire,
    objections=_may_react,
    umpires=True,
    listed=False,
    players_word=PlayersWord(),
)
async def fire_at_the_mover(c: Context, unit: Unit) -> None:
    """For a shot that is called after the move was entered. It costs no impulse."""
    c.side, ordnance = unit.side, ordnance_of(c.state, unit)
    target = await _target(c, unit, lambda state, firer, one: None, lambda one: one.moving)
    c.require(target.moving, f"{target.name} has not moved.", "opportunity-fire")
    if ordnance and not (is_leg(c.state, target) and _has_small_arms(c.state, unit)):
        await shoot(c, unit, next(iter(ordnance)), target, reacting=True)
    else:
        await react_with_small_arms(c, unit, target)
    _pass_over(c, target)


@action("record", "Record result", Unit, applies=_could_fire, key="Y", umpires=True)
async def record(c: Context, unit: Unit) -> None:
    """It may be opportunity fire, so it activates the hex only in that side's impulse."""
    enemies = enemies_of(c.state, unit.side)
    target = await c.pick("target", enemies, by=None, title=f"What did {unit.name} fire at?")
    field = pick(NOTHING, *harms(c.state, target))
    result = await c.choose("result", field, by=None, title=f"What happened to {target.name}?", rule="damage-check")
    harm = "" if result == NOTHING else result
    if c.state.clock.side == unit.side:
        activate(c, unit)
    mark_fired(c, unit, OWN)
    c.change(unit, used=())
    cue_fire(c, [unit], target)
    proclaim(c, f"{unit.name} fires at {called(c.state, where(c.state, target))}.", "direct-fire", unit, target)
    proclaim(c, f"{target.name} {in_words(c.state, target, harm)}.", "damage-check", target)
    await suffer(c, target, harm)
