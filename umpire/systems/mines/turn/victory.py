"""How a game ends, and who has won."""

from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.mechanics.objectives import Objective, Victory, leader, scoreline
from umpire.systems.mines.ground.terrain import inside, objective
from umpire.systems.mines.pieces import Soldier
from umpire.systems.mines.roster import attacker, defender, force, men, mission


def is_held(state: State) -> bool:
    """With no objective, any unbroken defender holds the field."""
    place = objective(state)
    return any(not man.broken and (place is None or inside(place, man.spot)) for man in men(state, defender(state)))


def _has_fallen(state: State) -> bool:
    return (place := objective(state)) is not None and place.kind == "rubble"


def _casualties(state: State, side: str) -> int:
    return mission(state).casualty_points * sum(man.out + man.returns for man in state.all(Soldier) if man.side != side)


def _mines_made(state: State, side: str) -> int:
    return mission(state).mine_points * len(force(state, side).made)


def _variety(state: State, side: str) -> int:
    return mission(state).variety_points if len(set(force(state, side).made)) > 1 else 0


def _collapse(state: State, side: str) -> int:
    return mission(state).collapse_points if _has_fallen(state) else 0


def _holding(state: State, side: str) -> int:
    return mission(state).holding_points if objective(state) and not _has_fallen(state) and is_held(state) else 0


VICTORY = Victory(
    "dire-straits-victory",
    lambda state: state.all(Soldier),
    (
        Objective("Enemy out of action", _casualties),
        Objective("Mines made", _mines_made, lambda state: [attacker(state)]),
        Objective("Two types of zombie", _variety, lambda state: [attacker(state)]),
        Objective("Objective collapsed", _collapse, lambda state: [attacker(state)]),
        Objective("Objective held", _holding, lambda state: [defender(state)]),
    ),
)


def _by_objective(state: State) -> tuple[str | None, str]:
    place = f"the {mission(state).objective or 'field'}"
    if not men(state):
        return None, "both sides have been wiped out"
    if not men(state, attacker(state)):
        return defender(state), "no attacker is left"
    if is_held(state):
        return defender(state), f"an unbroken man still holds {place}"
    return attacker(state), f"no unbroken defender is left in {place}"


def _by_points(state: State) -> tuple[str | None, str]:
    first, second = attacker(state), defender(state)
    if not men(state, first):
        return second, "no attacker is left"
    if mission(state).must_make_mine and not force(state, first).made:
        return second, "the attackers made no mine"
    totals = VICTORY.totals(state)
    return leader(totals), f"the points are {scoreline(totals)}"


async def score(c: Context) -> None:
    on_points = mission(c.state).victory == "points"
    winner, reason = _by_points(c.state) if on_points else _by_objective(c.state)
    verdict = f"{c.state.side_name(winner)} win: {reason}." if winner else f"A draw: {reason}."
    c.finish(winner, verdict, VICTORY.rule if on_points else "farmhouse-victory")
