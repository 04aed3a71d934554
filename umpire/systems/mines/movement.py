"""Move actions: a man's own, and what follows when any figure stops."""

from collections.abc import Sequence
from dataclasses import replace

from umpire.boards.plane import HAIR, bearing, length, tidy
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context
from umpire.engine.scene import Overlay
from umpire.engine.state import EVERYONE, Point, State
from umpire.engine.words import compass, inches, plural
from umpire.mechanics.measuring import map_objects, measured, require_on_map
from umpire.mechanics.movement import ask_path, moves_needed, stay_on_table, step_towards
from umpire.systems.mines.activation import may_act, soldiers_action, spend
from umpire.systems.mines.checks import check
from umpire.systems.mines.combat.blast import chain
from umpire.systems.mines.combat.close_combat import engage, show_round, spring_mines
from umpire.systems.mines.combat.effects import fall_prone, let_go
from umpire.systems.mines.combat.fire import opportunity_fire
from umpire.systems.mines.ground.noticing import examine
from umpire.systems.mines.ground.paths import (
    allowance,
    base_at,
    beyond,
    by_tape,
    cost,
    first_leg,
    moves_taken,
    sketch_error,
    stays_inside,
    to_contact,
)
from umpire.systems.mines.ground.sighting import look
from umpire.systems.mines.ground.terrain import Path, land, objective_centre, opponents, touching
from umpire.systems.mines.pieces import CONTACT, Charge, Figure, Soldier
from umpire.systems.mines.roster import can_fight, enemies, in_play, members, men, unit_of
from umpire.systems.mines.secrets import tell
from umpire.systems.mines.tables import weather
from umpire.systems.mines.wording import give_order, names, read_aloud

WITH_THE_SQUAD = 6
"""A man who is further than this many inches from all the rest has been left behind."""


async def stride(
    c: Context, man: Soldier, path: Path, verb: str = "moves", rule: str = "move", foe: str | None = None
) -> None:
    """One move action along a path that has been paid for. `foe` is whom he means to fight at its end."""
    before, man = c.now(man), c.change(man, at=path[-1], moved_on=c.state.clock.turn, aiming=False)
    c.cue("move", man, points=path, to=EVERYONE)
    if rule != "move":
        give_order(c, before, f"as he {verb}")
    way = f"{inches(length(path))} {compass(bearing(path[0], path[-1]))}"
    if rule != "move" or not by_tape(c):
        tell(c, f"{man.name} {'crawls' if man.prone else verb} {way}.", rule)
    let_go(c)
    await look(c)
    await spring_mines(c)
    await end_move(c, man, foe)


async def end_move(c: Context, figure: Figure, foe: str | None = None) -> None:
    """After the fuses come the mud, a round of close combat, and opportunity fire."""
    if in_play(c.state, figure) and weather(c.state).slippery and not c.now(figure).prone:
        footing = check(c.state, c.now(figure), "Footing", "weather")
        if not await footing.take(c, f"{figure.name} stays upright in the mud.", f"{figure.name} falls in the mud."):
            fall_prone(c, figure)
            await chain(c)
    if in_play(c.state, figure):
        await engage(c, figure, foe)
    await opportunity_fire(c, figure)


def can_go_on(state: State, before: Soldier, rest: Path) -> bool:
    """Whether a man who set out on several moves may take the next."""
    man = state.get(Soldier, before.id)
    unchanged = (man.prone, man.broken, man.wounded) == (before.prone, before.broken, before.wounded)
    unhindered = unchanged and man.suppressed <= before.suppressed
    return man.in_play and unhindered and length(rest) > HAIR and not opponents(state, man)


def reach(state: State, man: Soldier) -> float:
    return allowance(state, man) * max(1, man.actions_left)


def _foes(state: State, man: Soldier) -> list[Figure]:
    return [one for one in enemies(state, man) if can_fight(one)]


def _hints(known: State, man: Soldier) -> tuple[Point, ...]:
    """Towards the objective, the nearest foe, and any detonator that has been dropped."""
    holders = [known.maybe(Soldier, one.controller) for one in known.all(Charge) if one.side == man.side]
    goals = [objective_centre(known), *(foe.spot for foe in _foes(known, man)[:1])]
    goals += [one.fell_at for one in holders if one and one.out]
    step = allowance(known, man)
    return tuple(step_towards(man.spot, goal, step) for goal in goals if goal)


def _routed(c: Context, man: Soldier, waypoints: Sequence[Point]) -> list[Point]:
    field, path = land(c.state), [man.spot]
    for point in map(tidy, waypoints):
        leg = field.route(path[-1], point) if field.ground.holds(point) else None
        if leg is None:
            c.show(Overlay("line", (*path, point), tone="bad"))
            stay_on_table(c.state, [point], "move")
            require_on_map(c, lambda: False, "There is no way through to there.", "terrain")
        path += leg[1:] if leg else [point]
    return to_contact(c.state, man, path)


async def _plan(c: Context, man: Soldier, path: list[Point]) -> int:
    """Checks a path, and gives the number of move actions that it takes."""
    state, most = c.state, max(1, man.actions_left)
    price = cost(state, man, path)
    needed = moves_needed(price, allowance(state, man))
    too_far = measured(state, lambda: needed > most, False)
    text = (
        f"{inches(price)} of {inches(reach(state, man))}" if too_far else f"{inches(price)}, {plural(needed, 'action')}"
    )
    c.show(Overlay("line", tuple(path), text=text, tone="bad" if too_far else "plain"))
    c.require(not too_far, f"That costs {inches(price)}, and {man.name} has {inches(reach(state, man))}.", "move")
    c.require(length(path) > HAIR, f"{man.name} would not move.", "move")
    if other := base_at(state, man, path[-1]):
        c.heed(map_objects(state, [Refusal(f"He cannot end on the base of {other.name}.", "move")]))
    held = [foe for foe in opponents(state, man) if touching(state, path[-1], foe.spot)]
    c.require(not held, "In close combat he can only fight or move away.", "close-combat")
    c.require(stays_inside(state, man, path), f"{man.name} may not leave the building by choice.", "dire-straits")
    return await moves_taken(c, man, path, min(needed, most), most)


def _tell_of_the_move(c: Context, path: Path) -> None:
    """One line for a whole squad, and no distance: a sketch's would be read as the truth."""
    movers = [one for one in men(c.state) if one.id in c.alongside]
    tell(c, f"{names(movers)} move{'s' * (not movers[1:])} {compass(bearing(path[0], path[-1]))}.", "move")


async def _travel(c: Context, man: Soldier, path: list[Point], moves: int, foe: str | None = None) -> None:
    said = len(c.headlines)
    if by_tape(c) and c.alongside[0] == man.id:
        _tell_of_the_move(c, path)
    for left in range(moves, 0, -1):
        path = to_contact(c.state, man, path)
        leg = first_leg(c.state, man, path, left)
        man = spend(c, man)
        await stride(c, man, leg, foe=foe)
        path = beyond(path, length(leg))
        if not can_go_on(c.state, man, path):
            break
    if c.alongside[-1] == man.id:
        movers = [one for one in men(c.state) if one.id in c.alongside]
        if movers and by_tape(c) and not c.headlines[said:]:
            deed = "moved" if man.id in c.shared else f"made {plural(moves, 'move')}"
            read_aloud(c, f"{names(movers)} {'have' if movers[1:] else 'has'} {deed}.{_left_behind(c.state, movers)}")
        await examine(c, [unit_of(c.state, man)])


def _left_behind(state: State, movers: list[Soldier]) -> str:
    """A squad's drag passes over some men, and the umpire must see whom."""
    squad = members(state, movers[0].unit) if movers[1:] else []
    rest = [one for one in squad if one not in movers and one.moved_on != state.clock.turn]
    return f" {names(rest)} {'have' if rest[1:] else 'has'} not." if rest else ""


@soldiers_action("move", lambda state, man: "Crawl" if man.prone else "Move", "M", objections=may_act, gesture="drag")
async def _move(c: Context, man: Soldier) -> None:
    waypoints = await ask_path(c, man, man.spot, reach(c.state, man), lambda: _hints(c.known(man.side), man))
    path = _routed(c, man, waypoints)
    await _travel(c, man, path, await _plan(c, man, path))


def _in_file(state: State, man: Soldier) -> bool:
    """He is not at a post indoors, in a fight or on the run."""
    return not (man.broken or man.watching or opponents(state, man) or land(state).building_at(man.spot))


def squad_with(state: State, man: Soldier) -> list[Soldier]:
    """Those who would be expected to go where he goes. One who has been moved apart this turn is not."""

    def doing(one: Soldier) -> tuple[bool, bool]:
        return one.prone, one.moved_on == state.clock.turn

    rest = [one for one in members(state, man.unit) if one.id != man.id and doing(one) == doing(man)]
    rest, going = [one for one in rest if _in_file(state, one)] * _in_file(state, man), [man]
    while near := [one for one in rest if one not in going and min(map(one.gap_to, going)) <= WITH_THE_SQUAD]:
        going += near
    return going[1:]


move = replace(_move, takes_along=squad_with)


def _within_charge(state: State, man: Soldier) -> list[Figure]:
    most = reach(state, man) + CONTACT + sketch_error(state, 3) + HAIR
    return [] if opponents(state, man) else [foe for foe in _foes(state, man) if foe.gap_to(man) <= most]


@soldiers_action("close-in", "Close to contact", "C", _within_charge, may_act)
async def close_in(c: Context, man: Soldier) -> None:
    foe = await c.pick("target", _within_charge(c.state, man), by=man.side, title="Close with which?")
    path = _routed(c, man, [foe.spot])
    moves = await _plan(c, man, path)
    there = man.but(at=path[-1])
    then = c.state.after({man.id: there})
    met = opponents(then, there)
    foe = met[0] if met and foe not in met else foe
    show_round(c, then, there, foe)
    await c.declare(f"{man.name} closes with {foe.name}", "Close in")
    await _travel(c, man, path, moves, foe.id)


@soldiers_action("posture", lambda state, man: "Stand" if man.prone else "Drop prone", "P")
async def posture(c: Context, man: Soldier) -> None:
    c.change(spend(c, man), prone=not man.prone)
    tell(c, f"{man.name} {'stands' if man.prone else 'drops prone'}.", "actions")
