"""How a side comes to know that a zombie carries a charge."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from umpire.boards.plane import HAIR, distance
from umpire.engine.fields import Option, PickMany
from umpire.engine.rules import Context, Interrupt
from umpire.engine.state import Point, State
from umpire.engine.words import inches
from umpire.mechanics.deployment import deploying
from umpire.mechanics.measuring import disclosed
from umpire.systems.mines.ground.paths import by_tape, sketched
from umpire.systems.mines.ground.terrain import land
from umpire.systems.mines.pieces import Charge, Remains, Unit, Zombie
from umpire.systems.mines.roster import members, mines_exist, mission, units, zombies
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
    if await disclosed(c, "noticed", title, about=charge):
        await c.review()
        _notice(c, charge)
    else:
        c.change(charge, overlooked_on=state.clock.turn)


def _may_meet_mines(state: State, side: str) -> bool:
    enemy = state.enemy(side)
    has_one = any(charge.side == enemy for charge in state.all(Charge))
    return mines_exist(state) and (has_one or enemy not in mission(state).without_mines)


def _unexamined(state: State, side: str) -> Iterator[tuple[str, str, Point]]:
    """Each zombie, standing or fallen, on which a side may yet find a charge: its id, its name and its place."""
    yield from ((one.id, one.name, one.spot) for one in zombies(state) if not (side in one.examined_by or one.held_by))
    fallen = {one.zombie: one for one in state.all(Remains)}
    yield from ((id, one.name, one.at) for id, one in fallen.items() if side not in one.examined_by)
    for charge in state.all(Charge):
        # One that fell while the game was on the map has no remains.
        if charge.at and charge.zombie and charge.zombie not in fallen and charge.side != side and not charge.noticed:
            yield charge.zombie, "Where a zombie fell", charge.at


async def examine(
    c: Context, onlookers: Sequence[Unit], but: Collection[str] = (), before: Interrupt | None = None
) -> None:
    """Asks which zombies some units of one side are near. Mine or not, each is asked about until one is.

    `before` a chance to fire, it is asked only if the mover is among them and no standing order settles the chance.
    """
    if not (onlookers and by_tape(c) and _may_meet_mines(c.state, onlookers[0].side)):
        return
    state, side = c.state, onlookers[0].side
    reach = number(state, "notice")
    near = [
        Option(id, name, f"about {inches(round(gap))}", id if id in state else None)
        for id, name, at in _unexamined(state, side)
        if id not in but and (gap := _nearest_view(state, onlookers, at, id)) < float("inf")
    ]
    if not near or (before and before.mover not in [one.value for one in near]):
        return
    c.clear_card()
    who = state.side_name(side) if onlookers[1:] else onlookers[0].name
    title = f"Which can {who} see within {inches(reach)}?"
    text = "That near, they notice any mine. Move the figures first, then measure. Plain zombies are listed too."
    field, known = PickMany(tuple(near)), {one.zombie for one in state.all(Remains)}
    only_what_all_know = all(one.piece or one.value in known for one in near)
    asked: dict[str, Any] = {"title": title, "text": text, "informs": (side, before) if before else None}
    with c.in_full_view("A close look", "near" * only_what_all_know):
        ids = await c.choose("near", field, by=None, default=[], rule=RULE, deliberate=True, **asked)
    see_closely(c, side, *ids)


def see_closely(c: Context, side: str, *ids: str) -> None:
    """The umpire has said that a side is near enough to some zombies, or to where they fell, to see any charge.

    There is a word for that side even when it finds none, or a whisper would tell everyone that it had.
    """
    looked_at: list[Zombie | Remains] = [one for one in c.state.all(Zombie) if one.id in ids]
    looked_at += [one for one in c.state.all(Remains) if one.zombie in ids]
    new = [one for one in looked_at if side not in one.examined_by]
    for one in new:
        c.change(one, examined_by=(*one.examined_by, side))
    found = [one for one in c.state.all(Charge) if one.zombie in ids and one.side != side and not one.noticed]
    expected = bool(new) and _may_meet_mines(c.state, side)
    for charge in found:
        _notice(c, charge, expected=expected)
    if expected and not found:
        c.job("you notice no new charge", to=side, expected=True)


def leave_remains(c: Context, zombie: Zombie) -> None:
    if sketched(c.state):
        id, name = c.new_id("remains"), f"Where {zombie.name} fell"
        c.put(Remains(id=id, name=name, zombie=zombie.id, at=zombie.spot, examined_by=zombie.examined_by))


def _notice(c: Context, charge: Charge, *, expected: bool = False) -> None:
    enemy, carrier = c.state.enemy(charge.side), c.state.maybe(Zombie, charge.zombie)
    c.change(charge, noticed=True)
    where = f"strapped to {carrier.name}" if carrier else "lying where a zombie fell"
    what = f"the {tables(c.state).explosives[charge.explosive].name.lower()} {where}"
    c.log(f"{c.state.side_name(enemy)} notice {what}.", RULE, to=enemy, dice=False)
    c.job(f"you notice {what}", to=enemy, expected=expected)
