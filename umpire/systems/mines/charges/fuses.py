"""The four fuses: what each does when its zombie moves, and the actions that fire them."""

from itertools import pairwise
from math import sqrt

from umpire.boards.plane import HAIR, ahead, along, cut, distance, from_segment, length
from umpire.engine.dice import BEARING, D3, D20, MOST_DICE, at_least, total
from umpire.engine.fields import Flag, Number
from umpire.engine.rules import Context, Fact
from umpire.engine.state import UMPIRE, Point, State
from umpire.engine.words import compass, inches, listed, plural
from umpire.mechanics.measuring import vouched
from umpire.systems.mines.activation import soldiers_action, spend
from umpire.systems.mines.checks import check
from umpire.systems.mines.combat.blast import detonate, rings
from umpire.systems.mines.ground.paths import by_tape, sketched
from umpire.systems.mines.ground.sighting import board_shows
from umpire.systems.mines.ground.terrain import Path, land
from umpire.systems.mines.pieces import CONTACT, Charge, Soldier, Zombie
from umpire.systems.mines.roster import mines_exist, position
from umpire.systems.mines.secrets import tell_his_side, tell_makers
from umpire.systems.mines.tables import number, tables

EVERY_ACTION = "friction-counts-all-actions"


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


def where_cord_runs_out(charge: Charge | None, path: Path) -> list[Point] | None:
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


async def sets_it_off(c: Context, zombie: Zombie, what: str) -> bool:
    """With a tape this heads the blast's own sheet, so that no question is asked of a mine alone."""
    return await vouched(c, "sets-off", f"{zombie.name} {what}", about=zombie, secret=True)


async def after_move(c: Context, zombie: Zombie, charge: Charge, path: Path) -> None:
    if charge.fuse == "pressure":
        why = Fact("Fires on", f"{number(c.state, 'pressure-fires')} or more", rule="pressure-roll")
        await _tested(c, charge, "Roll", await pressure_fires(c), "its own movement sets off the pressure fuse", why)
    elif charge.fuse == "friction":
        await burn(c, charge)
    elif charge.fuse == "pull" and length(path) and can_snag(c.state, cover := land(c.state).cover_along(path)):
        why = Fact("Fires on", f"{number(c.state, 'snag-fires')} or more", f"d20 {cover:+} cover", "pull-snag")
        snags = await cord_snags(c, cover) and await sets_it_off(c, zombie, "has dragged its cord through cover")
        await _tested(c, charge, "Test", snags, "its cord snags", why)


async def _tested(c: Context, charge: Charge, test: str, fires: bool, cause: str, why: Fact) -> None:
    tell_makers(c, charge, f"{charge.name} {'fails' if fires else 'passes'} its Detonation {test}.", why.rule, [why])
    if fires:
        await detonate(c, charge, cause, why.rule)


async def burn(c: Context, charge: Charge) -> None:
    charge = c.change(charge, burnt=c.now(charge).burnt + 1, owed=max(0, c.now(charge).owed - 1))
    if charge.to_burn <= 0:
        await detonate(c, charge, "its friction fuse has burnt down", "friction-fuse")
    else:
        tell_makers(c, charge, f"The fuse of {charge.name} burns on: {charge.to_burn} to go.", "friction-fuse")


def detonators(state: State, man: Soldier) -> list[Charge]:
    return [one for one in state.all(Charge) if one.fuse == "remote" and one.controller == man.id]


@soldiers_action("detonate", "Press the detonator", "D", detonators)
async def press_detonator(c: Context, man: Soldier) -> None:
    charge = await c.pick("mine", detonators(c.state, man), by=man.side, title="Which mine?")
    likely = charge.watched and (not sketched(c.state) or board_shows(c.state, charge))
    seen = await c.find("sight", Flag(), lambda: likely, default=True, about=charge, title="In his sight")
    unseen = 0 if seen else await _moves_unseen(c, charge)
    rule = "remote-in-sight" if seen else "remote-out-of-sight"
    skill = check(c.state, man, "Skill Check", rule, share=1 if seen else 2, bonus=number(c.state, "remote-bonus"))
    if charge.last_seen:
        c.show(*rings(tables(c.state).explosives[charge.explosive], charge.last_seen, "secret"))
    skill.show(c, "Nothing happens", "It explodes")
    await c.declare(f"{man.name} fires {charge.name}", "Detonate")
    spend(c, man)
    passed = await skill.roll(c, secret=True)
    text = f"{man.name} presses the detonator of {charge.name}{'' if passed else ', and nothing happens'}."
    tell_his_side(c, man, text, rule, [skill.fact])
    if passed:
        at = await _deviate(c, man, charge, unseen)
        await detonate(c, charge, "the signal reaches it", rule, at)


async def _moves_unseen(c: Context, charge: Charge) -> int:
    if not by_tape(c):
        return charge.unseen_moves
    counted = charge.unseen_moves
    field, title = Number(0, max(MOST_DICE, counted)), "Moves unseen"
    return await c.find("unseen", field, lambda: counted, default=counted, title=title, secret=True)


async def _deviate(c: Context, man: Soldier, charge: Charge, unseen: int) -> Point | None:
    start, field = position(c.state, charge), land(c.state)
    if start is None or not unseen:
        return None
    away = await deviation(c, unseen)
    heading = await c.roll("direction", BEARING, total(), by=None, rule="remote-deviation", secret=True)
    end = field.obstacles.stop(start, field.ground.to_edge(start, ahead(start, heading, away)), CONTACT / 2)
    sighted = next((point for point in along([start, end], 0.05) if field.sees(man.spot, point)), None)
    text = f"After {plural(unseen, 'unseen move')}, {charge.name} deviates"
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


@soldiers_action("pull-cord", "Pull or cut a cord", "U", lambda state, man: mines_exist(state))
async def pull_cord(c: Context, man: Soldier) -> None:
    """Every man is offered this, wherever he stands: the offer would otherwise show where the cords lie."""
    cords = _cords_at(c.state, man)
    title = "A cord lies within 1″ of him"
    found = await c.find("cord", Flag(), lambda: bool(cords), default=False, title=title, secret=True)
    await c.declare(f"{man.name} feels for a cord", "Pull")
    spend(c, man)
    cords = cords or [one for one in c.state.all(Charge) if one.fuse == "pull"]
    if not (found and cords):
        tell_his_side(c, man, f"{man.name} finds no cord.", "pull-or-cut")
        return
    own = [charge for charge in cords if charge.side == man.side]
    charge = await c.pick("mine", own, by=man.side, title="Which cord?") if own else cords[0]
    tell_his_side(c, man, f"{man.name} {'pulls' if own else 'cuts'} a cord.", "pull-or-cut")
    await detonate(c, charge, "its cord is pulled out or cut", "pull-or-cut")


def _orphans(state: State, man: Soldier) -> list[Charge]:
    """The mines of a fallen friend within reach."""
    return [
        charge
        for charge in state.all(Charge)
        if charge.side == man.side and (fallen := state.maybe(Soldier, charge.controller))
        if fallen.fell_at and distance(fallen.fell_at, man.spot) <= CONTACT + HAIR
    ]


@soldiers_action("take-over", "Take over the mines", "K", _orphans)
async def take_over(c: Context, man: Soldier) -> None:
    spend(c, man)
    taken = [c.change(charge, controller=man.id) for charge in _orphans(c.state, man)]
    tell_his_side(c, man, f"{man.name} takes over {listed(charge.name for charge in taken)}.", "mine-controller")
