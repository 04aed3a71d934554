"""How many may stand in one hex. Only friends count, and a side knows of them all."""

from collections import Counter
from collections.abc import Iterator, Sequence

from umpire.boards.hexes.ground import called
from umpire.engine.rules import Context
from umpire.engine.state import Point, State
from umpire.engine.words import plural
from umpire.language.table.definition import game_of
from umpire.language.table.teams import allied, enemies, team_of
from umpire.language.table.units import HexUnit, Unit, actors
from umpire.language.table.ways import is_open_to
from umpire.mechanics.measuring import require_on_map

RULE = "stacking"


def full_hexes(state: State, unit: Unit, *, by_orders: bool = False) -> set[Point]:
    """Those with no room for it. `by_orders` counts only the friends who are ordered there, as others may yet leave."""
    if not (most := game_of(state).most_in_a_hex) or unit.is_marker:
        return set()
    friends = [one for one in actors(state) if one.id != unit.id and allied(state, unit.side, one.side)]
    places = [one.route[-1] for one in friends if one.route] if by_orders else [one.point for one in friends]
    return {at for at, number in Counter(places).items() if number >= most}


def require_room(c: Context, unit: Unit, point: Point, *, by_orders: bool = False) -> None:
    reason = f"There is no room: a hex holds {plural(game_of(c.state).stacking, 'piece')}."
    require_on_map(c, lambda: point not in full_hexes(c.state, unit, by_orders=by_orders), reason, RULE)


def can_arrive(state: State, unit: Unit) -> bool:
    """Whether a reinforcement may stay where it has come on."""
    if not game_of(state).most_in_a_hex or unit.is_marker:
        return True
    taken = full_hexes(state, unit) | {one.point for one in enemies(state, unit)}
    return unit.point not in taken and is_open_to(state, unit, unit.point)


def overstacked(state: State) -> Iterator[tuple[str, str]]:
    """The id of each piece that is one too many in its hex, and that in words."""
    most, counts = game_of(state).most_in_a_hex, Counter[object]()
    for unit in (one for one in state.all(HexUnit) if most and one.can_act and one.hex):
        counts[stack := (team_of(state, unit.side), unit.hex)] += 1
        if counts[stack] > most:
            where = called(state, str(unit.hex))
            yield unit.id, f"{unit.name} has no room in {where}: a hex holds {plural(most, 'piece')}."


def last_with_room(state: State, unit: Unit, passed: Sequence[Point]) -> Point:
    """Of the places that it has passed, from its start. With none it stays where it is."""
    if not (closed := full_hexes(state, unit)):
        return passed[-1]
    closed |= {one.point for one in enemies(state, unit)}
    return next((at for at in reversed(passed) if at not in closed), passed[0])
