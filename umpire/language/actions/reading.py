"""What an expression reads of the pieces on the table. It counts only those that the acting side knows of."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from umpire.engine.state import Entity, Point, State, remembered
from umpire.language.actions.checking import FREE_KEYS, checked
from umpire.language.actions.deeds import Deed
from umpire.language.actions.glossary import glossary_of
from umpire.language.actions.piece_values import own_value, weapon_values
from umpire.language.actions.schema import Nearby
from umpire.language.actions.values import holds, number_of
from umpire.language.actions.world import HIDDEN, POINT, Reader
from umpire.language.game_file import MODELS, MOVE, GameFile
from umpire.language.table.definition import game_of
from umpire.language.table.ground import apart, cover_at, kinds_at, span
from umpire.language.table.hiding import VISIBILITY, seems_hidden
from umpire.language.table.teams import allied
from umpire.language.table.units import Unit
from umpire.mechanics.expressions import Value
from umpire.mechanics.measuring import plotted
from umpire.mechanics.missions.places import on_hexes

_CARRIED = " carries "
_OF_THE_UMPIRE = "DGHKOPWX"


@remembered(64)
def deeds_of(game: GameFile) -> tuple[Deed, ...]:
    return tuple(_with_keys(game, checked(game, glossary_of(game))[0].values()))


def _with_keys(game: GameFile, deeds: Iterable[Deed]) -> Iterator[Deed]:
    """One that is given no letter has the first of its title that is spare."""
    taken = {*_OF_THE_UMPIRE, *"R" * bool(game.tables)}
    taken |= {one.key.upper() for one in game.actions.values()} | {one.key.upper() for one in game.statuses.values()}
    for deed in deeds:
        spare = (letter for letter in deed.title.upper() if letter in FREE_KEYS and letter not in taken)
        key = "" if deed.rule.key or deed.rule.when or deed.id == MOVE else next(spare, "")
        taken.add(key)
        yield replace(deed, rule=deed.rule.model_copy(update={"key": key})) if key else deed


def vital_of(game: GameFile) -> tuple[str, ...]:
    return (MODELS, game.vital) if game.vital else (MODELS,)


def weapon_id(unit: Unit, index: int) -> str:
    return f"{unit.id}{_CARRIED}{index}"


def reader(state: State, side: str | None) -> Reader:
    """What a piece lacks is 0, and so is all of one that is not there."""
    game = game_of(state)

    def read(piece: str, name: str) -> Value:
        id, carried, index = piece.partition(_CARRIED)
        unit = state.maybe(Unit, id)
        if unit and carried:
            return weapon_values(game, unit.weapons[int(index)]).get(name, 0)
        if unit and name in game.nearby:
            return plotted(state, lambda: _count(state, side, unit, game.nearby[name]), 0)
        if unit and name == HIDDEN and not glossary_of(game).has_its_own_hidden:
            return seems_hidden(state, side, unit)
        if unit and name == "terrain":
            kinds = plotted(state, lambda: kinds_at(state, unit.point), ())
            return next((kind for kind in reversed(kinds) if kind in game.terrain), "open")
        return own_value(state, unit, name)

    return read


@remembered(512)
def _count(state: State, side: str | None, unit: Unit, nearby: Nearby) -> float:
    """A piece that is hidden by hand adds nothing even for its own side, as the modifier would give it away."""
    read, total = reader(state, side), 0.0
    for other in related(state, unit, nearby.of):
        if VISIBILITY.knows(state, side, other) and not (other.hidden_from or other.blind):

            def look_up(name: str, id: str = other.id) -> Value:
                return read(id, name.partition(".")[2]) if "." in name else state.clock.turn

            if holds(nearby.where, look_up) and apart(state, unit, other) <= number_of(nearby.within, look_up):
                total += number_of(nearby.sum, look_up, 1)
    return total


def related(state: State, unit: Unit | None, among: str) -> list[Unit]:
    """Its `enemies`, its `friends`, or all other `pieces` that fight."""
    side = unit.side if unit else None
    return [
        one
        for one in state.all(Unit)
        if one.can_act and not one.dummy and not (unit and one.id == unit.id)
        if among == "pieces" or allied(state, side, one.side) == (among == "friends")
    ]


def gap_from(state: State, centre: Unit | Point, unit: Unit) -> float:
    if isinstance(centre, Unit):
        return apart(state, centre, unit)
    return max(0, round(span(state, centre, unit.point) - (0 if on_hexes(state) else unit.base / 2), 2))


def cover_between(state: State, start: Point, end: Point) -> int:
    return _cover(state["terrain"], state["tables"], start, end)


@remembered(4096)
def _cover(terrain: Entity, tables: Entity, start: Point, end: Point) -> int:
    return cover_at(State([terrain, tables]), start, end)


def caught(state: State, actor: Unit | None, centre: Unit | Point | None, among: str) -> list[Unit]:
    """All that `each` might reach. The actor is among `pieces`, unless it is at the centre."""
    itself = [actor] if actor and among == "pieces" and not (isinstance(centre, Unit) and centre.id == actor.id) else []
    return [*related(state, actor, among), *itself]


def is_within(state: State, centre: Unit | Point | None, unit: Unit, reach: float) -> bool:
    """With no positions, only the piece at the centre is taken to be."""
    if centre is None or reach == math.inf:
        return True
    return plotted(
        state, lambda: gap_from(state, centre, unit) <= reach, isinstance(centre, Unit) and centre.id == unit.id
    )


def situation(state: State, centre: Unit | Point | None, unit: Unit) -> tuple[str, float, float]:
    """A piece with its range and its cover, as `each` gives them."""
    if centre is None:
        return unit.id, 0, 0
    start = centre.point if isinstance(centre, Unit) else centre
    return plotted(
        state,
        lambda: (unit.id, gap_from(state, centre, unit), cover_between(state, start, unit.point)),
        (unit.id, 0, 0),
    )


def centre_of(state: State, id: str, point: Point | None) -> Unit | Point | None:
    return point if id == POINT else state.maybe(Unit, id)
