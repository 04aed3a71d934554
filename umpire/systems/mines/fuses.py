"""The four fuses: what each does when its zombie moves, and the actions that fire them."""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt

from umpire.boards.plane import HAIR, ahead, along, cut, distance, from_segment, length
from umpire.engine.dice import BEARING, D3, D20, MOST_DICE, at_least, total
from umpire.engine.fields import Flag
from umpire.engine.rules import Context, Fact, action
from umpire.engine.state import UMPIRE, Point, State
from umpire.engine.words import compass, inches, listed, plural
from umpire.mechanics.visibility import confide
from umpire.systems.mines.activation import in_action_phase, may_act_freely, spend, unexplained
from umpire.systems.mines.blast import detonate, rings
from umpire.systems.mines.checks import check
from umpire.systems.mines.forces import CONTACT, mines_exist, position
from umpire.systems.mines.land import land
from umpire.systems.mines.pieces import Charge, Soldier
from umpire.systems.mines.tables import number, tables

EVERY_ACTION = "friction-counts-all-actions"


def report(c: Context, charge: Charge, text: str, rule: str, why: Sequence[Fact] = ()) -> None:
    """The makers hear how a fuse is doing only while its controller can see the mine."""
    confide(c, charge.side if c.now(charge).watched else None, text, rule, why)


async def pressure_fires(c: Context) -> bool:
    reading = at_least(number(c.state, "pressure-fires"))
    return await c.roll("detonation", D20, reading, by=None, title="Detonation Roll", rule="pressure-roll", secret=True)


def can_snag(state: State, cover: int) -> bool:
    return cover >= number(state, "snag-cover")


async def cord_snags(c: Context, cover: int) -> bool:
    reading = at_least(number(c.state, "snag-fires") - cover)
    return await c.roll("snag", D20, reading, by=None, title="Detonation Test", rule="pull-snag", secret=True)


async def deviation(c: Context, moves: int) -> int:
    dice = D3 * min(moves, MOST_DICE)
    return await c.roll("deviation", dice, total(), by=None, rule="remote-deviation", secret=True)


def where_cord_runs_out(charge: Charge | None, path: Sequence[Point]) -> list[Point] | None:
    """The path as far as the point at which it would pass the cord's length, if it does."""
    if charge is None or charge.fuse != "pull" or charge.anchor is None:
        return None
    anchor, gone = charge.anchor, 0.0
    for a, b in pairwise(path):
        leg = distance(a, b)
        if leg and distance(anchor, b) > charge.cord + HAIR:
            nearest = ((anchor[0] - a[0]) * (b[0] - a[0]) + (anchor[1] - a[1]) * (b[1] - a[1])) / leg
            spare = charge.cord**2 - distance(anchor, a) ** 2 + nearest**2
            return cut(path, gone + max(0, nearest + sqrt(max(0, spare))))
        gone += leg
    return None


async def after_move(c: Context, charge: Charge, path: Sequence[Point]) -> None:
    if charge.fuse == "pressure":
        fires = await pressure_fires(c)
        why = [Fact("Fires on", f"{number(c.state, 'pressure-fires')} or more", rule="pressure-roll")]
        report(c, charge, f"{charge.name} {'fails' if fires else 'passes'} its Detonation Roll.", "pressure-roll", why)
        if fires:
            await detonate(c, charge, "its own movement sets off the pressure fuse", "pressure-roll")
    elif charge.fuse == "friction":
        await burn(c, charge)
    elif charge.fuse == "pull" and length(path) and can_snag(c.state, cover := land(c.state).cover_along(path)):
        fires = await cord_snags(c, cover)
        why = [Fact("Fires on", f"{number(c.state, 'snag-fires')} or more", f"d20 {cover:+} cover", "pull-snag")]
        report(c, charge, f"{charge.name} {'fails' if fires else 'passes'} its Detonation Test.", "pull-snag", why)
        if fires:
            await detonate(c, charge, "its cord snags", "pull-snag")


async def burn(c: Context, charge: Charge) -> None:
    charge = c.change(charge, burnt=c.now(charge).burnt + 1)
    if charge.burnt >= charge.count:
        await detonate(c, charge, "its friction fuse has burnt down", "friction-fuse")
    else:
        report(c, charge, f"The fuse of {charge.name} burns on: {charge.count - charge.burnt} to go.", "friction-fuse")


def detonators(state: State, man: Soldier) -> list[Charge]:
    return [one for one in state.all(Charge) if one.fuse == "remote" and one.controller == man.id]


@action(
    "detonate",
    "Press the detonator",
    Soldier,
    applies=lambda state, man: in_action_phase(state, man) and bool(detonators(state, man)),
    objections=may_act_freely,
    key="D",
)
async def press_detonator(c: Context, man: Soldier) -> None:
    charge = await c.pick("mine", detonators(c.state, man), by=man.side, title="Which mine?")
    seen = await c.find("sight", Flag(), lambda: charge.watched, default=True, about=charge, title="In his sight")
    rule = "remote-in-sight" if seen else "remote-out-of-sight"
    skill = check(c.state, man, "Skill Check", rule, share=1 if seen else 2, bonus=number(c.state, "remote-bonus"))
    if charge.last_seen:
        c.show(*rings(tables(c.state).explosives[charge.explosive], charge.last_seen, "secret"))
    skill.show(c, "Nothing happens", "It explodes")
    await c.declare(f"{man.name} fires {charge.name}", "Detonate")
    spend(c, man)
    passed = await skill.roll(c, secret=True)
    text = f"{man.name} presses the detonator of {charge.name}{'' if passed else ', and nothing happens'}."
    confide(c, man.side, text, rule, [skill.fact], unexplained(man))
    if passed:
        at = None if seen else await _deviate(c, man, charge)
        await detonate(c, charge, "the signal reaches it", rule, at)


async def _deviate(c: Context, man: Soldier, charge: Charge) -> Point | None:
    start, field = position(c.state, charge), land(c.state)
    if start is None or not charge.unseen_moves:
        return None
    away = await deviation(c, charge.unseen_moves)
    heading = await c.roll("direction", BEARING, total(), by=None, rule="remote-deviation", secret=True)
    end = field.obstacles.stop(start, field.ground.to_edge(start, ahead(start, heading, away)), CONTACT / 2)
    sighted = next((point for point in along([start, end], 0.05) if field.sees(man.spot, point)), None)
    text = f"After {plural(charge.unseen_moves, 'unseen move')}, {charge.name} deviates"
    text += f" {inches(distance(start, sighted or end))} {compass(heading)}{', into his sight' if sighted else ''}."
    c.log(text, "remote-deviation-sighted" if sighted else "remote-deviation", to=UMPIRE)
    return sighted or end


def _cords_at(state: State, man: Soldier) -> list[Charge]:
    return [
        charge
        for charge in state.all(Charge)
        if charge.fuse == "pull" and charge.anchor and (at := position(state, charge))
        if from_segment(man.spot, charge.anchor, at) <= CONTACT + HAIR
    ]


@action(
    "pull-cord",
    "Pull or cut a cord",
    Soldier,
    applies=lambda state, man: in_action_phase(state, man) and mines_exist(state),
    objections=may_act_freely,
    key="U",
)
async def pull_cord(c: Context, man: Soldier) -> None:
    """Every man is offered this, wherever he stands: the offer would otherwise show where the cords lie."""
    cords = _cords_at(c.state, man)
    title = "A cord lies within 1″ of him"
    found = await c.find("cord", Flag(), lambda: bool(cords), default=False, title=title, secret=True)
    await c.declare(f"{man.name} feels for a cord", "Pull")
    spend(c, man)
    cords = cords or [one for one in c.state.all(Charge) if one.fuse == "pull"]
    if not (found and cords):
        confide(c, man.side, f"{man.name} finds no cord.", "pull-or-cut", otherwise=unexplained(man))
        return
    own = [charge for charge in cords if charge.side == man.side]
    charge = await c.pick("mine", own, by=man.side, title="Which cord?") if own else cords[0]
    confide(c, man.side, f"{man.name} {'pulls' if own else 'cuts'} a cord.", "pull-or-cut", otherwise=unexplained(man))
    await detonate(c, charge, "its cord is pulled out or cut", "pull-or-cut")


def _orphans(state: State, man: Soldier) -> list[Charge]:
    """The mines of a fallen friend within reach."""
    return [
        charge
        for charge in state.all(Charge)
        if charge.side == man.side and (fallen := state.maybe(Soldier, charge.controller)) and fallen.out
        if fallen.fell_at and distance(fallen.fell_at, man.spot) <= CONTACT + HAIR
    ]


@action(
    "take-over",
    "Take over the mines",
    Soldier,
    applies=lambda state, man: in_action_phase(state, man) and bool(_orphans(state, man)),
    objections=may_act_freely,
    key="K",
)
async def take_over(c: Context, man: Soldier) -> None:
    spend(c, man)
    taken = [c.change(charge, controller=man.id) for charge in _orphans(c.state, man)]
    text = f"{man.name} takes over {listed(charge.name for charge in taken)}."
    confide(c, man.side, text, "mine-controller", otherwise=unexplained(man))
