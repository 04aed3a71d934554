"""Beside a real table: the tally board's marks and counts, Record result, and the clock catching up."""

from umpire.engine.errors import BadInput
from umpire.engine.fields import Number, Option, Pick, PickMany
from umpire.engine.rules import Action, Context, DiceKind, Reaction, TallyMark, action, piece_option
from umpire.engine.state import Entity
from umpire.engine.words import plural
from umpire.mechanics.tally import track_setter
from umpire.systems.galilee.combat.shots import may_use, use_up
from umpire.systems.galilee.figures import Arm, Figure, arms, opponents, standing, team
from umpire.systems.galilee.secrets import cards_are_up, tell
from umpire.systems.galilee.tables import MOST, tables
from umpire.systems.galilee.turn.activation import INITIATIVE, TEAM_A, TEAM_B, figure_action, in_the_fight, spend
from umpire.systems.galilee.turn.sequence import TURNS, enter_cards, set_order
from umpire.systems.galilee.turn.victory import wound

MARKS = (
    TallyMark("attack", "Attack", "A", "attack", aimed=True),
    TallyMark("aim", "Aim", "I", "aim"),
    TallyMark("reload", "Reload", "L", "reload"),
    TallyMark("ready", "Ready", "R", "ready"),
    TallyMark("out", "Out", "X", "put-out"),
)
DICE_KINDS = (
    DiceKind("attacks", "Attacks", ("attack", "re-rolled")),
    DiceKind("chance", "Chance cards", ("chance",)),
    DiceKind("scatter", "Scatter and lots", ("scatter", "direction", "lots"), exciting=False),
)
REACTIONS = (Reaction("ready", "Ready", unit="bars"),)


async def catch_up(c: Context, action: Action, actor: Entity) -> None:
    """Whoever acts first after the cards is the first team, and the other's first action ends that team's go."""
    if not isinstance(actor, Figure) or action.umpires or not action.is_open_to(c.state, actor):
        return
    if c.state.clock.phase == INITIATIVE and not cards_are_up(c.state):
        await enter_cards.run(c, c.state.clock)
    if c.state.clock.phase == INITIATIVE:
        await set_order(c, actor.side)
    elif c.state.clock.phase == TEAM_A and c.state.clock.side != actor.side:
        await TURNS.run_on_to(c, TEAM_B)


def _at_most(figure: Figure, count: int, most: int, what: str) -> None:
    if count > most:
        raise BadInput(f"{figure.name} can have at most {most} {what}.")


def _set_health(c: Context, figure: Figure, health: int) -> None:
    """Wounds that are put back no longer count against the team."""
    if health <= figure.health:
        return wound(c, figure, figure.health - health)
    _at_most(figure, health, figure.full_health, "health")
    own = team(c.state, figure.side)
    c.change(own, wounds=max(0, own.wounds - (health - figure.health)))
    c.change(figure, health=health)
    return tell(c, f"{figure.name} is back to {health} health.", "wounds", figure)


def _set_ammo(c: Context, figure: Figure, ammo: int) -> None:
    _at_most(figure, ammo, max(figure.ammo, tables(c.state).weapons[figure.weapon].ammo), "ammo")
    tell(c, f"{figure.name} has {ammo} ammo left.", "ammo-loss", c.change(figure, ammo=ammo))


def _set_grenades(c: Context, figure: Figure, number: int) -> None:
    _at_most(figure, number, MOST, "grenades")
    tell(c, f"{figure.name} has {plural(number, 'grenade')} left.", "weapons", c.change(figure, grenades=number))


set_track = track_setter(Figure, {"Health": _set_health, "Ammo": _set_ammo, "Grenades": _set_grenades})


@action("put-out", "Out", Figure, applies=in_the_fight, umpires=True, listed=False)
async def put_out(c: Context, figure: Figure) -> None:
    wound(c, figure, figure.health)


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
    caused = plural(sum(wounds for _, wounds in hurt), "wound")
    tell(c, f"{firer.name} attacks with the {arm.name}, for {caused}.{left}", "attack-action", firer, *targets)
    for one, wounds in hurt:
        wound(c, one, wounds)


def _weapon_option(figure: Figure, arm: Arm) -> Option:
    refusal = next(may_use(figure, arm), None)
    return Option(
        arm.slot, arm.weapon.name, why_not=refusal.reason if refusal else "", rule=refusal.rule if refusal else ""
    )
