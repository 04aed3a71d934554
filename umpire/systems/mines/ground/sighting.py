"""Which figures a unit has sighted, and what each side can see of the mines."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from umpire.boards.plane import HAIR
from umpire.engine.dice import D20, faces
from umpire.engine.rules import Context, Fact, action
from umpire.engine.state import Point, State
from umpire.engine.words import inches, listed, plural
from umpire.mechanics.deployment import deploying
from umpire.mechanics.modifiers import Modifiers, Row, summed
from umpire.systems.mines.checks import passing, worked
from umpire.systems.mines.ground.noticing import notice_if_near
from umpire.systems.mines.ground.paths import sketched
from umpire.systems.mines.ground.terrain import land, touched_from
from umpire.systems.mines.pieces import Charge, Figure, Soldier, Unit
from umpire.systems.mines.roster import controller, figures, members, position, units
from umpire.systems.mines.secrets import tell
from umpire.systems.mines.tables import number, tables, weather
from umpire.systems.mines.wording import read_aloud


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


async def _roll_each(c: Context, unit: Unit, needs: dict[Figure, int]) -> list[Figure]:
    found = []
    for target, number_needed in needs.items():
        title = f"{unit.name} tries to sight {target.name}"
        if await c.roll("sight", D20, passing(number_needed), by=unit.side, about=target, title=title, rule="sighting"):
            found.append(target)
    return found


async def _roll_together(c: Context, unit: Unit, needs: dict[Figure, int]) -> list[Figure]:
    """One handful of dice for all the figures that need the same number."""
    found = []
    for number_needed in dict.fromkeys(needs.values()):
        alike, check = [one for one in needs if needs[one] == number_needed], passing(number_needed)
        reading = faces(f"{check.need}, in this order: {listed(one.name for one in alike)}")
        title, dice = f"Sighting by {unit.name}", D20 * len(alike)
        fell = await c.roll(
            "sight", dice, replace(reading, good=check.good), by=unit.side, title=title, rule="sighting"
        )
        found += [one for one, face in zip(alike, fell, strict=True) if check.read([face])]
    return [one for one in needs if one in found]


async def try_to_sight(c: Context, unit: Unit, targets: Sequence[Figure]) -> None:
    unseen = [one for one in targets if one.id not in c.now(unit).sighted]
    chances = {one: chance for one in unseen if (chance := chance_to_sight(c.state, unit, one))}
    needs, why = {one: chance[0] for one, chance in chances.items()}, [chance[1] for chance in chances.values()]
    found = await (_roll_together if c.reported else _roll_each)(c, unit, needs)
    if why:
        known = [one.name for one in targets if one not in unseen]
        still = f" Sighted before, and still in view: {listed(known)}." if known else ""
        c.change(unit, sighted=(*c.now(unit).sighted, *(target.id for target in found)))
        missed = (
            f" ({plural(len(why) - len(found), 'figure goes', 'figures go')} unseen)" if len(found) < len(why) else ""
        )
        names = listed(target.name for target in found) if found else "nothing new"
        tell(c, f"Sighted by {unit.name}: {names}{missed}.{still}", "sighting", why)


async def look(c: Context) -> None:
    """Brings up to date all that depends on who can see whom."""
    for unit in units(c.state):
        c.change(unit, sighted=_still_sighted(c.state, unit))
    for charge in c.state.all(Charge):
        if at := position(c.state, charge):
            _watch(c, charge, at)
            await notice_if_near(c, charge, at)


def _still_sighted(state: State, unit: Unit) -> tuple[str, ...]:
    eyes, sees = [man.spot for man in members(state, unit.id)], land(state).sees
    sighted, touched = set(unit.sighted), {other.id for eye in eyes for other in touched_from(state, eye)}

    def stays(other: Figure) -> bool:
        if other.id not in sighted:
            return other.id in touched
        return (other.id in unit.vouched_for and sketched(state)) or any(sees(eye, other.spot) for eye in eyes)

    return tuple(other.id for other in figures(state) if other.side != unit.side and stays(other))


def overrule_sighting(c: Context, unit: Unit, target: Figure) -> None:
    """The umpire's word that a unit has sighted a figure or, if it had, that it has not."""
    gains = target.id not in unit.sighted

    def switched(ids: tuple[str, ...]) -> tuple[str, ...]:
        return (*(id for id in ids if id != target.id), *[target.id] * gains)

    c.change(unit, sighted=switched(unit.sighted), vouched_for=switched(unit.vouched_for))
    tell(c, text := f"{target.name} is {'now' if gains else 'no longer'} sighted by {unit.name}.", "sighting")
    read_aloud(c, text)


def board_shows(state: State, charge: Charge) -> bool:
    """Whether the map or the sketch has a line from a mine's controller to it."""
    man, at = controller(state, charge), position(state, charge)
    return bool(man and at and land(state).sees(man.spot, at))


def _watch(c: Context, charge: Charge, at: Point) -> None:
    """The makers know where every mine is while they are placing them. With a tape, the umpire's last word stands."""
    shown = watched = deploying(c.state) or board_shows(c.state, charge)
    if sketched(c.state) and not deploying(c.state):
        watched = charge.watched and controller(c.state, charge) is not None
    c.change(charge, watched=watched, last_seen=at if watched else charge.last_seen)
    if watched and shown:
        c.change(charge, unseen_moves=0)


def _sight_title(state: State, charge: Charge) -> str:
    return "Its controller loses sight of it" if charge.watched else "Its controller sees it again"


def _has_a_watcher(state: State, charge: Charge) -> bool:
    return sketched(state) and not deploying(state) and controller(state, charge) is not None


@action("controllers-sight", _sight_title, Charge, applies=_has_a_watcher, key="U", umpires=True)
async def controllers_sight(c: Context, charge: Charge) -> None:
    """The umpire's word, which he is never asked for: the question would give the mine away."""
    charge = c.change(charge, watched=not charge.watched, unseen_moves=0 if not charge.watched else charge.unseen_moves)
    text = f"{charge.name} is {'back in' if charge.watched else 'out of'} its controller's sight."
    c.log(text, "mine-controller", to=charge.side or (), dice=False)
    c.headline(text, to=charge.side or ())
    await look(c)
