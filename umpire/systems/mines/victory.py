"""How a game ends, and who has won."""

from umpire.boards.measured.terrain import Feature, Terrain
from umpire.engine.rules import Context
from umpire.engine.state import Point, State
from umpire.systems.mines.forces import attacker, defender, force, men, mission
from umpire.systems.mines.land import inside
from umpire.systems.mines.pieces import Soldier


def objective(state: State) -> Feature | None:
    """A collapsed building's rubble keeps its name."""
    name = mission(state).objective.casefold()
    areas = (one for one in state.one(Terrain).features if one.is_area and one.kind != "zone")
    return next((one for one in areas if name and one.name.casefold() == name), None)


def objective_centre(state: State) -> Point | None:
    if (feature := objective(state)) is None:
        return None
    xs, ys = zip(*feature.outline, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def wiped_out(state: State) -> list[str]:
    """The sides that had men and have none left."""
    fielded = {man.side for man in state.all(Soldier)} - {man.side for man in men(state)}
    return [side for side in state.sides if side in fielded]


def is_held(state: State) -> bool:
    """With no objective, any unbroken defender holds the field."""
    place = objective(state)
    return any(not man.broken and (place is None or inside(place, man.spot)) for man in men(state, defender(state)))


def points(state: State, side: str) -> dict[str, int]:
    terms, place = mission(state), objective(state)
    casualties = sum(man.out and man.side != side for man in state.all(Soldier))
    scored = {"Enemy out of action": terms.casualty_points * casualties}
    fallen = place is not None and place.kind == "rubble"
    if side == attacker(state):
        made = force(state, side).made
        scored["Mines made"] = terms.mine_points * len(made)
        scored["Two types of zombie"] = terms.variety_points * (len(set(made)) > 1)
        scored["Objective collapsed"] = terms.collapse_points * fallen
    else:
        scored["Objective held"] = terms.holding_points * (place is not None and not fallen and is_held(state))
    return scored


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
    ours, theirs = (sum(points(state, side).values()) for side in (first, second))
    winner = first if ours > theirs else second if theirs > ours else None
    return winner, f"the points are {max(ours, theirs)} to {min(ours, theirs)}"


async def score(c: Context) -> None:
    on_points = mission(c.state).victory == "points"
    winner, reason = _by_points(c.state) if on_points else _by_objective(c.state)
    verdict = f"{c.state.side_name(winner)} win: {reason}." if winner else f"A draw: {reason}."
    c.finish(winner, verdict, "dire-straits-victory" if on_points else "farmhouse-victory")
