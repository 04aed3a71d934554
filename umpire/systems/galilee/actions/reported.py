"""An attack that the umpire enters from the real table: with any weapon, and as an action or from Ready."""

from umpire.engine.errors import Refusal
from umpire.engine.fields import Flag, Number, Option, Pick, PickMany
from umpire.engine.rules import Context, action, piece_option
from umpire.engine.words import plural
from umpire.systems.galilee.actions.attack import attack_figure
from umpire.systems.galilee.combat.shots import may_use, use_up
from umpire.systems.galilee.figures import Arm, Figure, arms, opponents, standing
from umpire.systems.galilee.secrets import proclaim, set_seen, witnesses
from umpire.systems.galilee.tables import MOST
from umpire.systems.galilee.turn.activation import actions_left, figure_action, may_act, spend
from umpire.systems.galilee.turn.catching_up import to_the_action_of, to_the_go_of
from umpire.systems.galilee.turn.victory import wound


@action("enter-attack", "Attack", Figure, applies=lambda _, figure: figure.in_play, listed=False)
async def enter_attack(c: Context, firer: Figure) -> None:
    """Of several who fire together, each has a sheet in turn, and one who cannot fire is passed over."""
    if not c.reported:
        raise Refusal("Only the umpire enters an attack from the real table.", firm=True)
    c.clear_card()
    target = await c.pick("target", opponents(c.state, firer), by=None, title=f"{firer.name}'s target")
    arm = await _weapon(c, firer)
    if len(c.alongside) > 1 and (any(may_use(firer, arm)) or not (firer.ready or actions_left(c.state, firer))):
        return
    if firer.ready and await _is_from_ready(c, firer):
        await _interrupt(c, firer, target)
    else:
        await to_the_action_of(c, firer)
        c.heed(may_act(c.state, c.now(firer)))
        spend(c, firer)
    firer = c.now(firer)
    c.heed(may_use(firer, arm))
    set_seen(c, target, True)
    await attack_figure(c, firer, arm, c.now(target))
    if c.now(target).lost:
        c.taken_along += c.alongside


async def _weapon(c: Context, firer: Figure) -> Arm:
    carried = arms(c.state, firer)
    options = Pick(tuple(Option(slot, arm.weapon.name) for slot, arm in carried.items()))
    return carried[await c.choose("weapon", options, by=None, usual=True)]


async def _is_from_ready(c: Context, firer: Figure) -> bool:
    usually = firer.finished or c.state.clock.side != firer.side
    field = Flag("Ready, at a mover", "Own action")
    return bool(await c.choose("from-ready", field, by=None, default=usually, title="Using", rule="ready", usual=True))


async def _interrupt(c: Context, watcher: Figure, mover: Figure) -> None:
    """The Move itself is not entered, so it costs the mover only his bipod."""
    await to_the_go_of(c, mover.side)
    c.require(c.state.clock.side == mover.side, f"It is {c.state.side_name(watcher.side)}'s go.", "ready")
    c.change(watcher, ready=False)
    c.change(mover, bipod=False)


@figure_action("record", "Record result", "O", umpires=True)
async def record(c: Context, firer: Figure) -> None:
    carried = arms(c.state, firer)
    options = Pick(tuple(_weapon_option(firer, arm) for arm in carried.values()))
    arm = carried[await c.choose("weapon", options, by=None, title=f"What did {firer.name} attack with?")]
    if arm.weapon.blast:
        everyone = PickMany(tuple(piece_option(one) for one in standing(c.state)))
        ids = await c.choose("under", everyone, by=None, default=[], title="Who was under the template?")
        targets = [c.state.get(Figure, id) for id in ids]
    else:
        targets = [await c.pick("target", opponents(c.state, firer), by=None)]
    hurt = [
        (one, await c.choose("wounds", Number(0, MOST), by=None, default=0, about=one, title=f"Wounds on {one.name}"))
        for one in targets
    ]
    can_lose = bool(arm.ammo) and not arm.weapon.single_shot
    left = use_up(c, firer, arm, can_lose and await c.agrees("bullet", "Did a bullet show?", by=None, rule="ammo-loss"))
    spend(c, firer)
    for one in targets:
        c.cue("fight" if arm.weapon.melee else "shot", firer, one, to=witnesses(c.state, firer, one))
    caused = plural(sum(wounds for _, wounds in hurt), "wound")
    proclaim(c, f"{firer.name} attacks with the {arm.name}, for {caused}.{left}", "attack-action", firer, *targets)
    for one, wounds in hurt:
        wound(c, one, wounds, aloud=True)


def _weapon_option(figure: Figure, arm: Arm) -> Option:
    refusal = next(may_use(figure, arm), None)
    return Option(
        arm.slot, arm.weapon.name, why_not=refusal.reason if refusal else "", rule=refusal.rule if refusal else ""
    )
