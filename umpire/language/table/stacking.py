"""How many may stand in one hex. Only friends count, and a side knows of them all."""

from collections.abc import Sequence

from umpire.engine.rules import Context
from umpire.engine.state import Point, State
from umpire.engine.words import plural
from umpire.language.table.definition import game_of
from umpire.language.table.teams import allied, enemies
from umpire.language.table.units import Unit, actors
from umpire.mechanics.measuring import require_on_map

RULE = "stacking"


def full_hexes(state: State, unit: Unit, *, by_orders: bool = False) -> set[Point]:
    """Those with no room for it. `by_orders` counts only the friends who are ordered there, as others may yet leave."""
    if not (most := game_of(state).most_in_a_hex) or unit.is_marker:
        return set()
    friends = [one for one in actors(state) if one.id != unit.id and allied(state, unit.side, one.side)]
    places = [one.route[-1] for one in friends if one.route] if by_orders else [one.point for one in friends]
    return {at for at in places if places.count(at) >= most}


def require_room(c: Context, unit: Unit, point: Point, *, by_orders: bool = False) -> None:
    reason = f"There is no room: a hex holds {plural(game_of(c.state).stacking, 'piece')}."
    require_on_map(c, lambda: point not in full_hexes(c.state, unit, by_orders=by_orders), reason, RULE)


def last_with_room(state: State, unit: Unit, passed: Sequence[Point]) -> Point:
    """Of the places that it has passed, from its start. With none it stays where it is."""
    if not (closed := full_hexes(state, unit)):
        return passed[-1]
    closed |= {one.point for one in enemies(state, unit)}
    return next((at for at in reversed(passed) if at not in closed), passed[0])
