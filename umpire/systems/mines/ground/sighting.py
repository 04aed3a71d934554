"""Which figures a unit has sighted, and what each side can see of the mines."""

from collections.abc import Sequence
from typing import NamedTuple

from umpire.boards.plane import HAIR, distance
from umpire.engine.dice import D20
from umpire.engine.rules import Context, Fact
from umpire.engine.state import Point, State
from umpire.engine.words import inches, listed, plural
from umpire.mechanics.deployment import deploying
from umpire.mechanics.measuring import vouched
from umpire.mechanics.modifiers import Modifiers, Row, summed
from umpire.systems.mines.checks import passing, worked
from umpire.systems.mines.ground.terrain import land, touching
from umpire.systems.mines.pieces import Charge, Figure, Soldier, Unit, Zombie
from umpire.systems.mines.roster import controller, figures, members, position, units
from umpire.systems.mines.secrets import tell
from umpire.systems.mines.tables import number, tables, weather


class Sighting(NamedTuple):
    cover: int
    fired: bool
    moved: bool


COLUMN_SHIFTS = Modifiers[Sighting](
    "sighting",
    Row("for cover", lambda it: it.cover // 2),
    Row("as it fired", -2, lambda it: it.fired),
    Row("as it moved", -1, lambda it: it.moved and not it.fired),
)


def cover(state: State, source: Point, figure: Figure, *, blast: bool = False) -> tuple[int, str]:
    """A figure's cover against an attack from a point, and what gives it."""
    going = land(state).cover_from(source, figure.spot, blast=blast)
    if figure.prone:
        return going.cover + number(state, "prone-cover"), f"{going.name.lower()}, prone"
    return going.cover, going.name.lower()


def sighting_number(state: State, gap: float, shift: int) -> int | None:
    """None when the shifts run off the end of the chart."""
    columns = sorted(tables(state).sighting.values(), key=lambda column: column.up_to)
    sky = weather(state)
    start = sum(gap * sky.range_factor > column.up_to + HAIR for column in columns)
    index = max(0, start + shift + sky.columns)
    return columns[index].needs if index < len(columns) else None


def chance_to_sight(state: State, unit: Unit, target: Figure) -> tuple[int, Fact] | None:
    """What a unit needs, from its nearest man with a line of sight. None when it may not roll."""
    nearest_first = sorted(members(state, unit.id), key=target.gap_to)
    eye = next((man for man in nearest_first if land(state).sees(man.spot, target.spot)), None)
    if eye is None:
        return None
    recently = (state.clock.turn, state.clock.turn - 1)
    fired = isinstance(target, Soldier) and target.fired_on in recently
    shifts = COLUMN_SHIFTS.of(Sighting(cover(state, eye.spot, target)[0], fired, target.moved_on in recently))
    gap = eye.gap_to(target)
    if (needs := sighting_number(state, gap, summed(shifts))) is None:
        return None
    working = worked(f"{inches(gap)} from {eye.name}, {weather(state).name.lower()}", shifts)
    return needs, Fact(target.name, f"{needs} or less", working, "sighting")


async def try_to_sight(c: Context, unit: Unit, targets: Sequence[Figure]) -> None:
    found, why = [], []
    for target in targets:
        if target.id not in c.now(unit).sighted and (chance := chance_to_sight(c.state, unit, target)):
            title = f"{unit.name} tries to sight {target.name}"
            why.append(chance[1])
            if await c.roll("sight", D20, passing(chance[0]), by=unit.side, about=target, title=title, rule="sighting"):
                found.append(target)
    if why:
        c.change(unit, sighted=(*c.now(unit).sighted, *(target.id for target in found)))
        missed = (
            f" ({plural(len(why) - len(found), 'figure goes', 'figures go')} unseen)" if len(found) < len(why) else ""
        )
        names = listed(target.name for target in found) if found else "nothing new"
        tell(c, f"Sighted by {unit.name}: {names}{missed}.", "sighting", why)


async def look(c: Context) -> None:
    """Brings up to date all that depends on who can see whom."""
    for unit in units(c.state):
        c.change(unit, sighted=_still_sighted(c.state, unit))
    for charge in c.state.all(Charge):
        if at := position(c.state, charge):
            _watch(c, charge, at)
            if not charge.noticed and _in_plain_view(c.state, charge, at):
                await _notice(c, charge)


def _still_sighted(state: State, unit: Unit) -> tuple[str, ...]:
    eyes, sees = [man.spot for man in members(state, unit.id)], land(state).sees
    return tuple(
        other.id
        for other in figures(state)
        if other.side != unit.side
        and any(sees(eye, other.spot) if other.id in unit.sighted else touching(state, eye, other.spot) for eye in eyes)
    )


def _watch(c: Context, charge: Charge, at: Point) -> None:
    """The makers know where every mine is while they are placing them."""
    man = controller(c.state, charge)
    if deploying(c.state) or (man and land(c.state).sees(man.spot, at)):
        c.change(charge, watched=True, last_seen=at, unseen_moves=0)
    else:
        c.change(charge, watched=False)


def _in_plain_view(state: State, charge: Charge, at: Point) -> bool:
    """A charge on the ground does not need to be sighted first."""
    if deploying(state) or charge.overlooked_on == state.clock.turn:
        return False
    reach, fallen = number(state, "notice") + HAIR, state.maybe(Zombie, charge.zombie) is None
    return any(
        distance(man.spot, at) <= reach and land(state).sees(man.spot, at)
        for unit in units(state, state.enemy(charge.side))
        if fallen or charge.zombie in unit.sighted
        for man in members(state, unit.id)
    )


async def _notice(c: Context, charge: Charge) -> None:
    enemy, carrier = c.state.enemy(charge.side), c.state.maybe(Zombie, charge.zombie)
    title = f"{(carrier or charge).name} is in the enemy's sight within {inches(number(c.state, 'notice'))}"
    if not await vouched(c, "noticed", title, about=charge, secret=True):
        c.change(charge, overlooked_on=c.state.clock.turn)
        return
    await c.review()
    c.change(charge, noticed=True)
    where = f"strapped to {carrier.name}" if carrier else "lying where a zombie fell"
    explosive = tables(c.state).explosives[charge.explosive].name.lower()
    c.log(f"{c.state.side_name(enemy)} notice the {explosive} {where}.", "secret-charge", to=enemy, dice=False)
