"""The Effects chart, and what it does to men and zombies."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from umpire.boards.plane import HAIR
from umpire.engine.dice import D20, total
from umpire.engine.fields import Option
from umpire.engine.rules import Context, Fact
from umpire.engine.state import EVERYONE, State
from umpire.mechanics.modifiers import Modifiers, Row, summed
from umpire.systems.mines.checks import check, worked
from umpire.systems.mines.ground.noticing import leave_remains
from umpire.systems.mines.ground.terrain import touching
from umpire.systems.mines.pieces import Figure, Soldier, Zombie
from umpire.systems.mines.roster import charge_on, in_play, men, unit_of, zombies
from umpire.systems.mines.secrets import tell
from umpire.systems.mines.tables import number, tables

NO_EFFECT = "no-effect"
FATAL = {"gory-death": "dies a Gory Death", "killed": "falls dead", "heavy-wound": "takes a Heavy Wound"}
RESULT_KEYS = {
    "morale-check": "W",
    "suppressed": "E",
    "light-wound": "R",
    "heavy-wound": "T",
    "killed": "O",
    "gory-death": "G",
}


class Blow(NamedTuple):
    state: State
    cover: int = 0
    shelter: str = ""
    ring: str = ""
    beaten: bool = False


EFFECTS = Modifiers[Blow](
    "effects-chart",
    Row(lambda it: f"cover ({it.shelter})" if it.shelter else "cover", lambda it: it.cover),
    Row(lambda it: f"ring {it.ring}", lambda it: number(it.state, f"ring-{it.ring.lower()}"), lambda it: it.ring),
    Row("beaten", lambda it: number(it.state, "beaten"), lambda it: it.beaten),
)


def effect_of(state: State, score: int) -> str:
    bands = sorted((row.up_to, id) for id, row in tables(state).effects.items())
    return next((id for up_to, id in bands if score <= up_to), NO_EFFECT)


def destroys_zombie(state: State, effect: str) -> bool:
    return effect != NO_EFFECT and tables(state).effects[effect].destroys_zombie


def effect_results(state: State, target: Figure, harmless: str) -> tuple[Option, ...]:
    """What the players' own dice can have done to a figure, the mildest first."""
    rows = sorted(tables(state).effects.items(), key=lambda row: -row[1].up_to)
    felt = [(id, row) for id, row in rows if isinstance(target, Soldier) or row.destroys_zombie]
    worse = (Option(id, _effect_name(state, id, target), key=_result_key(id, target)) for id, _ in felt)
    return Option(
        NO_EFFECT, harmless, "no effect" * (harmless == "Miss" and isinstance(target, Zombie)), key="Q"
    ), *worse


def _result_key(effect: str, target: Figure) -> str:
    """Whatever plainly takes a figure out is O, for a man and a zombie alike."""
    if isinstance(target, Zombie) and effect != "gory-death":
        return "O"
    return RESULT_KEYS.get(effect, "")


def _effect_name(state: State, effect: str, target: Figure | None) -> str:
    if effect == NO_EFFECT or (isinstance(target, Zombie) and not destroys_zombie(state, effect)):
        return "No effect"
    return "Destroyed" if isinstance(target, Zombie) and effect != "gory-death" else tables(state).effects[effect].name


async def roll_effect(c: Context, modifier: int, by: str | None = None, target: Figure | None = None) -> str:
    state = c.state
    reading = total().then(lambda die: effect_of(state, die + modifier), f"d20 {modifier:+}: lower is worse")
    title, chart = f"Effects on {target.name}" if target else "Effects", partial(_effect_name, state, target=target)
    return await c.roll("effect", D20, reading, by=by, about=target, title=title, rule="effects-chart", chart=chart)


def _may_destroy(state: State, modifier: int) -> bool:
    return any(destroys_zombie(state, effect_of(state, face.value + modifier)) for face in D20.faces)


async def hit(c: Context, target: Figure, blow: Blow, by: str | None = None, *, rolled: bool = False) -> None:
    """If the players have `rolled` so far for themselves, the umpire may tap this result too."""
    if in_play(c.state, target):
        modifiers, effect = EFFECTS.of(blow), None
        why = Fact("Effects", f"d20 {summed(modifiers):+}", worked("d20", modifiers), "effects-chart")
        if c.reported and isinstance(target, Zombie) and not _may_destroy(c.state, summed(modifiers)):
            effect = NO_EFFECT
        elif rolled:
            c.clear_card()
            c.fact(why.name, why.value, why.note, why.rule)
            results = effect_results(c.state, target, "No effect")
            effect = await c.declare(f"What happens to {target.name}?", "Roll", results=results)
        await suffer(c, target, effect or await roll_effect(c, summed(modifiers), by, target), [why])


async def suffer(c: Context, target: Figure, effect: str, why: Sequence[Fact] = ()) -> None:
    target = c.now(target)
    if isinstance(target, Soldier):
        await _man_suffers(c, target, effect, why)
    elif isinstance(target, Zombie) and destroys_zombie(c.state, effect):
        gory = effect == "gory-death"
        tell(c, f"{target.name} is destroyed{' in a Gory Death' if gory else ''}.", "effects-chart", why)
        if gory:
            trip(c, target)
        if charge := charge_on(c.state, target):
            c.change(charge, at=target.at)
        c.cue("fall", target, to=EVERYONE)
        leave_remains(c, target)
        c.remove(target)
    else:
        tell(c, f"{target.name} takes no notice of the hit.", "effects-chart", why)


async def _man_suffers(c: Context, man: Soldier, effect: str, why: Sequence[Fact]) -> None:
    def says(what: str) -> None:
        tell(c, f"{man.name} {what}.", "effects-chart", why)

    if effect in FATAL or (effect == "light-wound" and man.wounded):
        says(f"{FATAL.get(effect, 'takes a second Light Wound')} and is out of action")
        put_out(c, man)
        if effect == "gory-death":
            for friend in men(c.state, man.side):
                if friend.gap_to(man) <= number(c.state, "gore-reach") + HAIR:
                    await hold_or_break(c, friend)
    elif effect == "light-wound":
        says("takes a Light Wound")
        c.change(man, wounded=True)
    elif effect == "suppressed":
        says("is suppressed: he falls prone and loses his next action")
        c.change(man, prone=True, suppressed=True)
    elif effect == "morale-check":
        says("is already broken" if man.broken else "must check his morale")
        await hold_or_break(c, man)
    else:
        says("is unhurt")


async def hold_or_break(c: Context, man: Soldier) -> None:
    morale = check(c.state, c.now(man), "Morale check", "check")
    if not c.now(man).broken and not await morale.take(c, f"{man.name} keeps his nerve.", f"{man.name} breaks."):
        break_man(c, man)


def break_man(c: Context, man: Soldier) -> None:
    man = c.now(man)
    c.change(man, broken=True, watching=False, aiming=False, steeled=False, actions=0 if man.watching else man.actions)
    let_go(c)


def put_out(c: Context, man: Soldier) -> None:
    c.change(man, out=True, at=None, fell_at=c.now(man).at, actions=0, watching=False)
    c.change(unit_of(c.state, man), lost_on=c.state.clock.turn)
    let_go(c)


def let_go(c: Context) -> None:
    """Ends each restraint whose man has left, broken or fallen. The work done on the charge is lost."""
    holders = set()
    for zombie in zombies(c.state):
        if zombie.held_by is None:
            continue
        man = c.state.maybe(Soldier, zombie.held_by)
        if man and man.at and not man.broken and zombie.prone and touching(c.state, man.at, zombie.spot):
            holders.add(man.id)
        else:
            c.change(zombie, held_by=None)
            tell(c, f"{zombie.name} is no longer held down.", "mine-restrain")
    for man in c.state.all(Soldier):
        if man.id not in holders:
            c.change(man, fitting=False)


def fall_prone(c: Context, figure: Figure) -> None:
    if not c.now(figure).prone:
        c.change(figure, prone=True)
        trip(c, figure)


def trip(c: Context, figure: Figure) -> None:
    """Fires the figure's pressure fuse, if it has one. `blast.chain` then makes the explosion."""
    charge = charge_on(c.state, figure)
    if charge and charge.fuse == "pressure" and charge.armed:
        c.change(charge, tripped=True)
