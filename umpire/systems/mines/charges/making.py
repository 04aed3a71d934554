"""Making a Walking Mine: the Gut Check, fitting the charge, and running from it."""

from collections.abc import Iterator
from typing import Any

from umpire.boards.plane import HAIR, ahead, around, bearing, cut, distance, length, tidy
from umpire.engine.errors import Refusal
from umpire.engine.fields import Number, Option, Pick
from umpire.engine.rules import Context
from umpire.engine.state import Point, State
from umpire.engine.words import compass, inches
from umpire.mechanics.visibility import confide
from umpire.systems.mines.activation import may_act, may_act_freely, soldiers_action, spend
from umpire.systems.mines.checks import Check, check
from umpire.systems.mines.combat.close_combat import spring_mines
from umpire.systems.mines.ground.paths import allowance, beyond, one_move, short_of_bases, stays_inside, to_contact
from umpire.systems.mines.ground.terrain import land, touching
from umpire.systems.mines.movement import can_go_on, stride
from umpire.systems.mines.pieces import CONTACT, Charge, Soldier, Zombie
from umpire.systems.mines.roster import captive, charge_on, force, in_play, men, mines_exist, units, uses_mines
from umpire.systems.mines.scenario import FRICTION_COUNTS
from umpire.systems.mines.secrets import tell, tell_his_side
from umpire.systems.mines.tables import number, tables

FUSES = Pick(
    (
        Option("remote", "Remote detonator", "Fired by a Skill Check, best in sight"),
        Option("friction", "Friction fuse", "Fires after 2, 4, 6 or 8 moves"),
        Option("pull", "Pull fuse", "Fires at the end of its cord"),
        Option("pressure", "Pressure fuse", "Fires on contact, and may on any move"),
    )
)


def gut_check(state: State, man: Soldier) -> Check:
    return check(state, man, "Gut Check", "mine-gut-check", share=4)


def needs_gut_check(state: State, man: Soldier) -> bool:
    return mines_exist(state) and bool(man.explosives) and not man.steeled and not uses_mines(state, man.side)


@soldiers_action("gut-check", "Make a mine: Gut Check", "G", needs_gut_check, may_act)
async def take_gut_check(c: Context, man: Soldier) -> None:
    guts = gut_check(c.state, man)
    guts.show(c, "Wastes the action", "Passes, at no cost")
    await c.declare(f"{man.name} steels himself to make a mine", "Check")
    if await guts.roll(c, secret=True):
        c.change(man, steeled=True)
        text = f"{man.name} passes his Gut Check. Next he must beat a zombie in close combat."
        confide(c, man.side, text, "mine-gut-check", [guts.fact])
    else:
        text = f"{man.name} fails his Gut Check and wastes the action."
        tell_his_side(c, spend(c, man), text, "mine-gut-check", [guts.fact])


def _may_fit(state: State, man: Soldier) -> Iterator[Refusal]:
    if not man.explosives:
        yield Refusal(f"{man.name} has no explosive.", "mine-fit", firm=True)
    yield from may_act_freely(state, man)


def _fit_title(state: State, man: Soldier) -> str:
    return "Make a mine: set the fuse (2 of 2)" if man.fitting else "Make a mine: fit the charge (1 of 2)"


@soldiers_action("fit", _fit_title, "G", captive, _may_fit)
async def fit(c: Context, man: Soldier) -> None:
    zombie = captive(c.state, man)
    if zombie and charge_on(c.state, zombie):
        text = f"{man.name} can fit nothing to {zombie.name}, which already carries a charge."
        tell_his_side(c, spend(c, man), text, "mine-fit")
    elif zombie and man.fitting:
        await _finish(c, man, zombie)
    else:
        c.change(spend(c, man), fitting=True)
        tell_his_side(c, man, f"{man.name} starts to fit a charge. One more action will finish the mine.", "mine-fit")


async def fuse_setting(
    c: Context, side: str | None, fuse: str | None, now: int = 0, shortest: int = 1
) -> dict[str, int]:
    """Asks for a friction fuse's count or a pull fuse's cord. `now` is the present setting, if there is one."""
    if fuse == "friction":
        counts = Pick(tuple(Option(str(count), f"{count} moves") for count in FRICTION_COUNTS))
        title = "How long is the fuse?"
        count = await c.choose("count", counts, by=side, default=str(now or 4), title=title, rule="friction-fuse")
        return {"count": int(count)}
    if fuse == "pull":
        longest = number(c.state, "longest-cord")
        field, title = Number(min(shortest, longest), longest, unit="″"), "How long is the cord?"
        cord = min(max(now or longest, shortest), longest)
        return {"cord": await c.choose("cord", field, by=side, default=cord, title=title, rule="pull-length")}
    return {}


def new_charge(c: Context, side: str | None, zombie: Zombie, **fields: Any) -> Charge:
    """Each side numbers its own mines, so the numbers tell the enemy nothing."""
    count = c.change(force(c.state, side), mines=force(c.state, side).mines + 1).mines
    id, name, label = c.new_id(f"{side}-mine"), f"Mine {count}", f"M{count}"[:4]
    charge = Charge(id=id, order=count, name=name, label=label, side=side, zombie=zombie.id, **fields)
    return c.put(charge.but(watched=True, last_seen=zombie.at))


def rigging(state: State, charge: Charge) -> str:
    """`satchel charge, friction fuse of 4 moves`."""
    fuse = {
        "friction": f"friction fuse of {charge.count} moves",
        "pull": f"pull fuse with a cord of {inches(charge.cord)}",
        "remote": "remote detonator",
        "pressure": "pressure fuse",
        None: "unknown fuse",
    }[charge.fuse]
    return f"{tables(state).explosives[charge.explosive].name.lower()}, {fuse}"


async def _finish(c: Context, man: Soldier, zombie: Zombie) -> None:
    rows = tables(c.state).explosives
    kit = sorted(dict.fromkeys(man.explosives), key=lambda id: -rows[id].ring_a)
    field = Pick(tuple(Option(id, rows[id].name) for id in kit))
    explosive = await c.choose("explosive", field, by=man.side, title="Which explosive?", rule="mine-explosives")
    fuse = await c.choose("fuse", FUSES, by=man.side, title="Which fuse?", rule="fuse-types")
    setting = await fuse_setting(c, man.side, fuse)
    kept = man.kit_without(explosive)
    c.change(spend(c, man), explosives=kept, fitted=(*man.fitted, explosive), fitting=False, steeled=False)
    rigged = {"explosive": explosive, "fuse": fuse, "anchor": zombie.at if fuse == "pull" else None, **setting}
    charge = new_charge(c, man.side, zombie, controller=man.id, armed=False, **rigged)
    c.change(force(c.state, man.side), made=(*force(c.state, man.side).made, zombie.profile))
    tell_his_side(c, man, f"{man.name} finishes {charge.name}: {rigging(c.state, charge)}.", "mine-fit")
    c.change(zombie, held_by=None)
    makers = [one for one in men(c.state, man.side) if any(touching(c.state, one.spot, x.spot) for x in (man, zombie))]
    for maker in makers:
        await _run_clear(c, maker, zombie.spot)
    if in_play(c.state, zombie):
        c.change(zombie, prone=False)
        c.change(charge, armed=True)
        tell(c, f"{zombie.name} gets to its feet.", "mine-free-moves")
        await spring_mines(c)


async def _run_clear(c: Context, man: Soldier, mine: Point) -> None:
    man = c.now(man)
    paths = _farthest(c.state, man, mine) if man.at else []
    if not paths:
        return
    options = tuple(
        Option(str(index), compass(bearing(man.spot, path[-1])).capitalize(), area=tuple(around(path[-1], 0.5)))
        for index, path in enumerate(paths)
    )
    title = f"Which way does {man.name} run?"
    path = paths[int(await c.choose("escape", Pick(options), by=man.side, title=title, rule="mine-free-moves"))]
    for _ in range(number(c.state, "free-moves")):
        leg = one_move(c.state, man, path)
        await stride(c, man, leg, "runs", "mine-free-moves")
        path = beyond(path, length(leg))
        if not can_go_on(c.state, man, path):
            return


def _farthest(state: State, man: Soldier, mine: Point) -> list[list[Point]]:
    """The paths that end farthest from the mine, and no nearer to any enemy whom his side has sighted."""
    sighted = {id for unit in units(state, man.side) for id in unit.sighted}
    enemies = [(one.spot, one.gap_to(man)) for one in men(state) if one.id in sighted]
    paths = {
        path[-1]: path
        for path in _escapes(state, man, mine)
        if distance(path[-1], mine) > distance(man.spot, mine) + HAIR and stays_inside(state, man, path)
        if all(distance(path[-1], enemy) >= now - HAIR for enemy, now in enemies)
    }
    ends = sorted(paths, key=lambda end: -distance(end, mine))
    ties = [end for end in ends if distance(end, mine) >= distance(ends[0], mine) - HAIR]
    apart = [end for index, end in enumerate(ties) if all(distance(end, other) > 2 for other in ties[:index])]
    return [paths[end] for end in apart]


def _escapes(state: State, man: Soldier, mine: Point) -> Iterator[list[Point]]:
    """Straight runs every 5 degrees, and runs round each corner within reach, that meet no enemy."""
    field, most = land(state), allowance(state, man) * number(state, "free-moves")

    def onwards(start: Point, heading: float) -> Point:
        return field.obstacles.stop(start, field.ground.to_edge(start, ahead(start, heading, most), 0.5), CONTACT / 2)

    ways = [[man.spot, onwards(man.spot, bearing(mine, man.spot) + turn)] for turn in range(0, 360, 5)]
    for corner in (tidy((x, y)) for x, y in field.obstacles.corners):
        if distance(corner, man.spot) < most and (route := field.route(man.spot, corner)):
            ways.append([*route, onwards(corner, bearing(mine, corner))])
    for way in ways:
        path = short_of_bases(state, man, cut(way, most) if man.prone else field.afford(way, most))
        if to_contact(state, man, path) == path:
            yield path
