"""A man's own moves: a drag of one or two move actions, closing with an enemy, and going to ground."""

from collections.abc import Sequence

from umpire.boards.plane import HAIR, cut, distance, length, tidy
from umpire.engine.fields import Number
from umpire.engine.rules import Context, action
from umpire.engine.scene import Overlay
from umpire.engine.state import Point, State
from umpire.engine.words import inches, plural
from umpire.mechanics.measuring import require_on_map
from umpire.mechanics.movement import ask_path, moves_needed, stay_on_table, step_towards
from umpire.systems.mines.activation import in_action_phase, may_act, may_act_freely, spend
from umpire.systems.mines.combat import show_round
from umpire.systems.mines.forces import can_fight, figures, opponents, tell, touching
from umpire.systems.mines.land import beyond, land
from umpire.systems.mines.movement import allowance, base_at, can_go_on, cost, one_move, stride, to_contact
from umpire.systems.mines.pieces import Charge, Figure, Soldier
from umpire.systems.mines.victory import objective_centre


def reach(state: State, man: Soldier) -> float:
    return allowance(state, man) * max(1, man.actions_left)


def stays_inside(state: State, man: Soldier, path: Sequence[Point]) -> bool:
    """A confined man keeps to his building for as long as it stands."""
    home = land(state).building_at(man.spot) if man.confined else None
    return home is None or all(land(state).building_at(point) == home for point in path)


def _foes(state: State, man: Soldier) -> list[Figure]:
    others = [one for one in figures(state) if one.side != man.side and can_fight(one)]
    return sorted(others, key=lambda one: distance(one.spot, man.spot))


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
    too_far = needed > most and state.measuring == "map"
    text = (
        f"{inches(price)} of {inches(reach(state, man))}" if too_far else f"{inches(price)}, {plural(needed, 'action')}"
    )
    c.show(Overlay("line", tuple(path), text=text, tone="bad" if too_far else "plain"))
    c.require(not too_far, f"That costs {inches(price)}, and {man.name} has {inches(reach(state, man))}.", "move")
    c.require(length(path) > HAIR, f"{man.name} would not move.", "move")
    other = base_at(state, man, path[-1]) if state.measuring == "map" else None
    c.require(not other, f"He cannot end on the base of {other.name if other else ''}.", "move")
    held = [foe for foe in opponents(state, man) if touching(state, path[-1], foe.spot)]
    c.require(not held, "In close combat he can only fight or move away.", "close-combat")
    c.require(stays_inside(state, man, path), f"{man.name} may not leave the building by choice.", "dire-straits")
    moves = min(needed, most)
    if state.measuring == "tape" and most > 1:
        return await c.find("moves", Number(1, most), lambda: moves, default=moves, title="Move actions", rule="move")
    return moves


async def _travel(c: Context, man: Soldier, path: list[Point], moves: int) -> None:
    for left in range(moves, 0, -1):
        path = to_contact(c.state, man, path)
        if left == 1:
            leg = path
        elif c.state.measuring == "map":
            leg = one_move(c.state, man, path)
        else:
            leg = cut(path, length(path) / left)
        man = spend(c, man)
        await stride(c, man, leg)
        path = beyond(path, length(leg))
        if not can_go_on(c.state, man) or length(path) <= HAIR:
            return


@action(
    "move",
    lambda state, man: "Crawl" if man.prone else "Move",
    Soldier,
    applies=in_action_phase,
    objections=may_act,
    key="M",
    gesture="drag",
)
async def move(c: Context, man: Soldier) -> None:
    waypoints = await ask_path(c, man, man.spot, reach(c.state, man), lambda: _hints(c.known(man.side), man))
    path = _routed(c, man, waypoints)
    await _travel(c, man, path, await _plan(c, man, path))


def _within_charge(state: State, man: Soldier) -> list[Figure]:
    slack = 1 if state.measuring == "map" else 4
    return [foe for foe in _foes(state, man) if distance(foe.spot, man.spot) <= reach(state, man) + slack + HAIR]


@action(
    "close-in",
    "Close to contact",
    Soldier,
    applies=lambda state, man: (
        in_action_phase(state, man) and not opponents(state, man) and bool(_within_charge(state, man))
    ),
    objections=may_act,
    key="C",
)
async def close_in(c: Context, man: Soldier) -> None:
    foe = await c.pick("target", _within_charge(c.state, man), by=man.side, title="Close with which?")
    path = _routed(c, man, [foe.spot])
    moves = await _plan(c, man, path)
    show_round(c, man, foe)
    await c.declare(f"{man.name} closes with {foe.name}", "Close in")
    await _travel(c, man, path, moves)


@action(
    "posture",
    lambda state, man: "Stand" if man.prone else "Drop prone",
    Soldier,
    applies=in_action_phase,
    objections=may_act_freely,
    key="P",
)
async def posture(c: Context, man: Soldier) -> None:
    c.change(spend(c, man), prone=not man.prone)
    tell(c, f"{man.name} {'stands' if man.prone else 'drops prone'}.", "actions")
