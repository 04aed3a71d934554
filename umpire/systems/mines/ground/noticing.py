"""How a side comes to know that a zombie carries a charge."""

from collections.abc import Collection, Sequence

from umpire.boards.plane import HAIR, distance
from umpire.engine.fields import Option, PickMany
from umpire.engine.rules import Context
from umpire.engine.state import Point, State
from umpire.engine.words import inches, listed
from umpire.mechanics.deployment import deploying
from umpire.mechanics.measuring import vouched
from umpire.systems.mines.ground.paths import by_tape
from umpire.systems.mines.ground.terrain import land
from umpire.systems.mines.pieces import Charge, Unit, Zombie
from umpire.systems.mines.roster import charge_on, members, mines_exist, units, zombies
from umpire.systems.mines.tables import number, tables

RULE = "secret-charge"
MARGIN = 1
"""A zombie that the sketch puts this many inches too far away is asked about too."""


def _nearest_view(state: State, onlookers: Sequence[Unit], at: Point, zombie: str | None) -> float:
    """How near a man is who sees a point. A charge on the ground does not need to be sighted first."""
    fallen = state.maybe(Zombie, zombie) is None
    eyes = [man.spot for unit in onlookers if fallen or zombie in unit.sighted for man in members(state, unit.id)]
    reach = number(state, "notice") + MARGIN + HAIR
    gaps = (gap for eye in eyes if (gap := distance(eye, at)) <= reach and land(state).sees(eye, at))
    return min(gaps, default=float("inf"))


async def notice_if_near(c: Context, charge: Charge, at: Point) -> None:
    """By the board. An umpire with a tape is asked by `examine` instead."""
    state, reach = c.state, number(c.state, "notice")
    if by_tape(c) or deploying(state) or charge.noticed or charge.overlooked_on == state.clock.turn:
        return
    if _nearest_view(state, units(state, state.enemy(charge.side)), at, charge.zombie) > reach + HAIR:
        return
    title = f"{(state.maybe(Zombie, charge.zombie) or charge).name} is in the enemy's sight within {inches(reach)}"
    if await vouched(c, "noticed", title, about=charge, secret=True):
        await c.review()
        _notice(c, charge)
    else:
        c.change(charge, overlooked_on=state.clock.turn)


async def examine(c: Context, onlookers: Sequence[Unit], but: Collection[str] = ()) -> None:
    """Asks which zombies some units of one side are near. Mine or not, each is asked about until one is."""
    if not (onlookers and by_tape(c) and mines_exist(c.state)):
        return
    state, side = c.state, onlookers[0].side
    strange = [one for one in zombies(state) if not (side in one.examined_by or one.held_by or one.id in but)]
    places = [(one.id, one.name, one.spot) for one in strange]
    fallen = [one for one in state.all(Charge) if one.side != side and not one.noticed]
    places += [(one.id, f"{one.name}, on the ground", one.at) for one in fallen if one.at]
    gaps = {id: _nearest_view(state, onlookers, at, id) for id, _, at in places}
    near = [
        Option(id, name, f"about {inches(round(gaps[id]))}", id) for id, name, _ in places if gaps[id] < float("inf")
    ]
    if not near:
        return
    c.clear_card()
    title = (
        f"Which are within {inches(number(state, 'notice'))} of {listed(unit.name for unit in onlookers)}, in sight?"
    )
    text = "Move the figures first, then measure to each. Mines and plain zombies are listed alike."
    for id in await c.choose("near", PickMany(tuple(near)), by=None, default=[], title=title, text=text, rule=RULE):
        if zombie := state.maybe(Zombie, id):
            c.change(zombie, examined_by=(*zombie.examined_by, side))
        charge = charge_on(state, zombie) if zombie else state.get(Charge, id)
        if charge and charge.side != side and not charge.noticed:
            _notice(c, charge)


def _notice(c: Context, charge: Charge) -> None:
    enemy, carrier = c.state.enemy(charge.side), c.state.maybe(Zombie, charge.zombie)
    c.change(charge, noticed=True)
    where = f"strapped to {carrier.name}" if carrier else "lying where a zombie fell"
    what = f"the {tables(c.state).explosives[charge.explosive].name.lower()} {where}"
    c.log(f"{c.state.side_name(enemy)} notice {what}.", RULE, to=enemy, dice=False)
    c.job(f"you notice {what}", to=enemy)
