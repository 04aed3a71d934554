"""Soldiers, zombies and charges as they are shown, from the state that an audience knows."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from umpire.engine.scene import Chip, Stat, Token, Track
from umpire.engine.state import State
from umpire.engine.words import inches, listed
from umpire.mechanics.measuring import measured
from umpire.mechanics.pieces import Status, chips
from umpire.mechanics.scenes import named
from umpire.mechanics.tally import SET_TRACK
from umpire.systems.mines.activation import is_ready
from umpire.systems.mines.charges.fuses import detonators
from umpire.systems.mines.charges.making import rigging
from umpire.systems.mines.ground.paths import allowance, sketched
from umpire.systems.mines.ground.sighting import board_shows
from umpire.systems.mines.pieces import HEALTH, Charge, Figure, Force, Soldier, Unit, Zombie
from umpire.systems.mines.roster import active_unit, charge_on, controller, mission, unit_of, weapon_of
from umpire.systems.mines.scene.hints import next_step
from umpire.systems.mines.scene.pictures import soldier_picture
from umpire.systems.mines.tables import number, tables

MINES = "Walking Mines"
MOST_GONE = 99
LESSER = ("wounded", "prone", "aiming", "slow")
STATUSES: tuple[Status[Soldier], ...] = (
    Status("broken", "broken", "bad", on_table=True),
    Status("fitting", "fitting", "secret", on_table=True),
    Status("steeled", lambda man: man.steeled and not man.fitting, "secret"),
    Status("wounded", "wounded", "bad", on_table=True),
    Status("suppressed", "suppressed", "warn", on_table=True),
    Status("jammed", "jammed", "warn", on_table=True),
    Status("prone", "prone", on_table=True),
    Status("watching", "watching", "info", on_table=True),
    Status("aiming", "aiming", "info"),
)


def soldier_token(state: State, man: Soldier, privy: bool) -> Token:
    rows, weapon = tables(state), weapon_of(state, man)
    row = rows.soldiers[man.profile]
    stats = [Stat("Morale", str(man.morale), row.mark_of("morale"))]
    if man.leadership is not None:
        stats.append(Stat("Leader", f"{man.leadership:+}", row.mark_of("leadership")))
    stats += [
        Stat("Move", inches(allowance(state, man)), rows.numbers["move"].mark),
        Stat("Dice", str(weapon.dice), weapon.mark_of("dice")),
        Stat("Range", inches(weapon.long), weapon.mark_of("long")),
    ]
    kit = [rows.explosives[id].name + (f" × {n}" if n > 1 else "") for id, n in Counter(man.explosives).items()]
    health = Track("Health", man.health, HEALTH, style="hearts", action=SET_TRACK)
    actions = Track("Actions", man.actions_left, number(state, "actions"), "info", action=SET_TRACK)
    step = next_step(state, man) if privy else None
    return Token(
        **named(man),
        group=unit_of(state, man).name,
        at=man.at,
        detail=weapon.name,
        stats=tuple(stats),
        tracks=(actions, health) if is_ready(state, man) or man.watching else (health,),
        chips=(Chip("out of action", "bad"),) if man.out else _with_sighted(state, man, _soldier_chips(state, man)),
        notes=(" · ".join([row.name, weapon.name, *kit]), *([step[1]] if step else [])),
        ready=is_ready(state, man),
        out=man.out,
        picture=soldier_picture(state, man),
    )


def _with_sighted(state: State, figure: Figure, tags: Iterable[Chip]) -> tuple[Chip, ...]:
    """Beside a real table, the tiles say whom the unit whose card is up may fire at.

    A small tile has room for one tag, so this one goes ahead only of those that matter less.
    """
    if not (sketched(state) and (unit := active_unit(state)) and figure.id in unit.sighted):
        return tuple(tags)
    return tuple(sorted((Chip("sighted", "info"), *tags), key=lambda one: (one.text in LESSER, one.text == "sighted")))


def _soldier_chips(state: State, man: Soldier) -> Iterator[Chip]:
    for charge in detonators(state, man):
        yield Chip(f"detonator {charge.label}", "secret", True)
    yield from chips(man, STATUSES)


def fuse_words(charge: Charge) -> str:
    """`burnt` is known only to the umpire, or while the mine is watched."""
    if charge.fuse == "friction":
        return f"friction {charge.to_burn}/{charge.count}"
    return f"pull {inches(charge.cord)}" if charge.fuse == "pull" else charge.fuse or ""


def zombie_token(state: State, zombie: Zombie) -> Token:
    row, charge = tables(state).zombies[zombie.profile], charge_on(state, zombie)
    shown = []
    if charge:
        shown.append(Chip(f"{charge.label} {fuse_words(charge)}" if charge.fuse else "charge", "secret", True))
    if zombie.prone:
        shown.append(Chip("prone", "warn", True))
    if zombie.held_by:
        shown.append(Chip("restrained", "warn", True))
    if zombie.move < number(state, "move"):
        shown.append(Chip("slow", "plain", not shown, reminder=True))
    watchers = [unit.name for unit in state.all(Unit) if zombie.id in unit.sighted]
    notes = [f"{charge.name}: {rigging(state, charge)}."] if charge else []
    return Token(
        **named(zombie),
        group="Zombies",
        at=zombie.at,
        detail=row.name,
        stats=(
            Stat("Decay Factor", str(zombie.morale), row.mark_of("decay_factor")),
            Stat("Move", inches(allowance(state, zombie)), row.mark_of("move")),
        ),
        chips=_with_sighted(state, zombie, (*shown, *chips(zombie, ()))),
        notes=(*notes, f"Sighted by {listed(watchers)}."),
        ready=zombie.to_act,
        picture="zombie",
    )


def charge_tokens(state: State, charge: Charge) -> Iterator[Token]:
    """A charge's own card, with its marker where it lies or where its makers last saw it."""
    carrier, holder = state.maybe(Zombie, charge.zombie), controller(state, charge)
    explosive = tables(state).explosives[charge.explosive]
    if charge.fuse is None:
        if carrier is None:
            yield Token(
                charge.id,
                charge.name,
                charge.label,
                at=charge.at,
                shape="marker",
                detail=explosive.name,
                picture="charge",
            )
        return
    traced = charge.zombie is not None
    where = carrier.name if carrier else "On the ground" if traced else "Out of sight"
    fuse = fuse_words(charge) if traced or charge.fuse != "friction" else f"friction ?/{charge.count}"
    shown = [Chip(fuse, "secret", carrier is None)]
    if charge.fuse == "remote" and charge.unseen_moves:
        shown.append(Chip(f"{charge.unseen_moves} unseen", "secret"))
    if traced and holder and sketched(state) and state.clock.turn and charge.watched != board_shows(state, charge):
        shown.append(Chip("out of sight?" if charge.watched else "in sight?", "warn"))
    if charge.noticed:
        shown.append(Chip("noticed", "warn"))
    yield Token(
        **named(charge),
        group=MINES,
        at=(None if carrier else charge.at) if traced else charge.last_seen,
        shape="marker",
        size=(0.8, 0.8),
        detail=f"{where} · {holder.name if holder else 'no controller'}",
        stats=tuple(Stat(f"Ring {ring}", inches(radius), explosive.mark) for ring, radius in explosive.rings.items()),
        chips=tuple(shown),
        notes=(f"{rigging(state, charge).capitalize()}.",),
        secret=True,
        ghost=carrier is None and not charge.noticed,
        picture="charge",
    )


def with_those_gone(state: State, tokens: Iterable[Token], gone: Callable[[State], Iterable[Token]]) -> list[Token]:
    """Beside a real table what has been destroyed keeps its place, so that no tile moves under the umpire's finger."""
    if measured(state, lambda: True, False):
        return list(tokens)
    return sorted([*tokens, *gone(state)], key=lambda one: (len(one.label), one.label))


def destroyed_zombies(state: State) -> Iterator[Token]:
    for n in range(1, min(mission(state).zombies_entered, MOST_GONE) + 1):
        if f"zombie-{n}" not in state:
            yield Token(f"zombie-{n}", f"Zombie {n}", f"Z{n}", group="Zombies", out=True, picture="zombie")


def spent_mines(state: State) -> Iterator[Token]:
    for force in state.all(Force):
        left = {charge.label for charge in state.all(Charge) if charge.side == force.side}
        for n in range(1, min(force.mines, MOST_GONE) + 1):
            if f"M{n}" not in left:
                yield Token(
                    f"{force.id}-spent-{n}", f"Mine {n}", f"M{n}", force.side, MINES, secret=True, ghost=True, out=True
                )
