"""The Effects chart, and what it does to men and zombies."""

from collections.abc import Sequence

from umpire.boards.plane import HAIR, distance
from umpire.engine.dice import D20
from umpire.engine.readings import total
from umpire.engine.state import State
from umpire.engine.steps import Fact
from umpire.engine.table import Table
from umpire.systems.mines.checks import check, worked
from umpire.systems.mines.forces import announce, charge_on, in_play, men, touching, unit_of, zombies
from umpire.systems.mines.pieces import Figure, Soldier, Zombie
from umpire.systems.mines.tables import number, tables

NO_EFFECT = "no-effect"
FATAL = {"gory-death": "dies a Gory Death", "killed": "falls dead", "heavy-wound": "takes a Heavy Wound"}


def effect_of(state: State, score: int) -> str:
    bands = sorted((row.up_to, id) for id, row in tables(state).effects.items())
    return next((id for up_to, id in bands if score <= up_to), NO_EFFECT)


def destroys_zombie(state: State, effect: str) -> bool:
    return effect != NO_EFFECT and tables(state).effects[effect].destroys_zombie


async def roll_effect(t: Table, modifier: int, by: str | None = None, target: Figure | None = None) -> str:
    state = t.state
    reading = total().then(lambda die: effect_of(state, die + modifier), f"d20 {modifier:+}: lower is worse")
    title = f"Effects on {target.name}" if target else "Effects"
    return await t.roll("effect", D20, reading, by=by, about=target, title=title, rule="effects-chart")


async def hit(t: Table, target: Figure, modifiers: dict[str, int], by: str | None) -> None:
    if in_play(t.state, target):
        effect = await roll_effect(t, sum(modifiers.values()), by, target)
        why = [Fact("Effects", f"d20 {sum(modifiers.values()):+}", worked("d20", modifiers), "effects-chart")]
        await suffer(t, target, effect, why)


async def suffer(t: Table, target: Figure, effect: str, why: Sequence[Fact] = ()) -> None:
    target = t.now(target)
    if isinstance(target, Soldier):
        await _man_suffers(t, target, effect, why)
    elif destroys_zombie(t.state, effect):
        gory = effect == "gory-death"
        announce(t, f"{target.name} is destroyed{' in a Gory Death' * gory}.", "effects-chart", why)
        if gory:
            trip(t, target)
        if charge := charge_on(t.state, target):
            t.change(charge, at=target.at)
        t.remove(target)
    else:
        announce(t, f"{target.name} takes no notice of the hit.", "effects-chart", why)


async def _man_suffers(t: Table, man: Soldier, effect: str, why: Sequence[Fact]) -> None:
    def tell(what: str) -> None:
        announce(t, f"{man.name} {what}.", "effects-chart", why)

    if effect in FATAL or (effect == "light-wound" and man.wounded):
        tell(f"{FATAL.get(effect, 'takes a second Light Wound')} and is out of action")
        put_out(t, man)
        if effect == "gory-death":
            for friend in men(t.state, man.side):
                if distance(friend.spot, man.spot) <= number(t.state, "gore-reach") + HAIR:
                    await hold_or_break(t, friend)
    elif effect == "light-wound":
        tell("takes a Light Wound")
        t.change(man, wounded=True)
    elif effect == "suppressed":
        tell("is suppressed: he falls prone and loses his next action")
        t.change(man, prone=True, suppressed=True)
    elif effect == "morale-check":
        tell("is already broken" if man.broken else "must check his morale")
        await hold_or_break(t, man)
    else:
        tell("is unhurt")


async def hold_or_break(t: Table, man: Soldier) -> None:
    if t.now(man).broken:
        return
    morale = check(t.state, t.now(man), "Morale check", "check")
    held = await morale.roll(t)
    announce(t, f"{man.name} {'keeps his nerve' if held else 'breaks'}.", "check", [morale.fact])
    if not held:
        break_man(t, man)


def break_man(t: Table, man: Soldier) -> None:
    man = t.now(man)
    t.change(man, broken=True, watching=False, aiming=False, steeled=False, actions=0 if man.watching else man.actions)
    let_go(t)


def put_out(t: Table, man: Soldier) -> None:
    t.change(man, out=True, at=None, fell_at=t.now(man).at, actions=0, watching=False)
    t.change(unit_of(t.state, man), lost_on=t.state.clock.turn)
    let_go(t)


def let_go(t: Table) -> None:
    """Ends each restraint whose man has left, broken or fallen. The work done on the charge is lost."""
    holders = set()
    for zombie in zombies(t.state):
        if zombie.held_by is None:
            continue
        man = t.state.maybe(Soldier, zombie.held_by)
        if man and man.at and not man.broken and zombie.prone and touching(t.state, man.at, zombie.spot):
            holders.add(man.id)
        else:
            t.change(zombie, held_by=None)
            announce(t, f"{zombie.name} is no longer held down.", "mine-restrain")
    for man in t.state.all(Soldier):
        if man.fitting and man.id not in holders:
            t.change(man, fitting=False)


def fall_prone(t: Table, figure: Figure) -> None:
    if not t.now(figure).prone:
        t.change(figure, prone=True)
        trip(t, figure)


def trip(t: Table, figure: Figure) -> None:
    """Fires the figure's pressure fuse, if it has one. `blast.chain` then makes the explosion."""
    charge = charge_on(t.state, figure) if isinstance(figure, Zombie) else None
    if charge and charge.fuse == "pressure" and charge.armed:
        t.change(charge, tripped=True)
