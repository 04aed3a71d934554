"""What an expression reads of the pieces on the table. It counts only those that the acting side knows of."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from umpire.engine.state import Entity, Point, State, remembered
from umpire.engine.words import folded
from umpire.language.actions.checking import FREE_KEYS, Glossary, checked
from umpire.language.actions.deeds import Deed
from umpire.language.actions.schema import Nearby
from umpire.language.actions.values import holds, number_of, statistic
from umpire.language.actions.world import FULL, MODELS, OUT, POINT, Reader
from umpire.language.game_file import PLAIN, GameFile
from umpire.language.table.counts import count_of, count_size
from umpire.language.table.definition import game_of
from umpire.language.table.ground import apart, cover_at, kinds_at, span
from umpire.language.table.harm import health
from umpire.language.table.hiding import VISIBILITY
from umpire.language.table.moving import MOVE
from umpire.language.table.teams import allied
from umpire.language.table.units import Unit
from umpire.mechanics.expressions import Value
from umpire.mechanics.measuring import plotted
from umpire.mechanics.missions.places import on_hexes

_CARRIED = " carries "
_OF_THE_UMPIRE = "DGHKOPWX"


@remembered(64)
def glossary_of(game: GameFile) -> Glossary:
    return Glossary(
        stats=_all_values([one.stats for one in game.profiles.values()]),
        weapon_stats=_all_values([one.stats for one in game.weapons.values()]),
        tracks=(MODELS, *game.tracks),
        shared={id: track.of for id, track in game.shared_tracks.items()},
        statuses=tuple(game.statuses),
        phases=tuple(one.phase for one in game.turn),
        profiles=(*game.profiles, PLAIN),
        terrain=tuple(game.terrain),
        actions=(MOVE,),
    )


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


def _all_values(tables: Sequence[Mapping[str, str]]) -> dict[str, list[str]]:
    values: dict[str, list[str]] = {}
    for stats in tables:
        for name, text in stats.items():
            values.setdefault(folded(name), []).append(text)
    return values


def vital_of(game: GameFile) -> tuple[str, ...]:
    return (MODELS, game.vital) if game.vital else (MODELS,)


def of_the_game(state: State) -> dict[str, Value]:
    """The turn, and the game's own counts."""
    shared = glossary_of(game_of(state)).shared
    counts = {id: count_of(state, id) for id, owner in shared.items() if owner == "game"}
    return {"turn": state.clock.turn, **counts}


def weapon_id(unit: Unit, index: int) -> str:
    return f"{unit.id}{_CARRIED}{index}"


def statistics(game: GameFile, stats: Mapping[str, str], *, of_weapon: bool = False) -> dict[str, Value]:
    """Where the game expects a number, a piece that has brought words of its own has 0."""
    texts = glossary_of(game).texts
    values = ((folded(name), statistic(text)) for name, text in stats.items())
    return {name: 0 if isinstance(one, str) and (of_weapon, name) not in texts else one for name, one in values}


def _own_values(state: State, unit: Unit) -> dict[str, Value]:
    game = game_of(state)
    values = _values_in(game, unit)
    if game.vital and game.vital not in values:
        values[game.vital] = health(state, unit)
    return values


@remembered(2048)
def _values_in(game: GameFile, unit: Unit) -> dict[str, Value]:
    values = statistics(game, unit.stats) | {id: n for id, n in unit.tracks.items() if id != game.vital}
    values |= {f"{FULL}.{id}": size for id, size in unit.sizes.items()}
    if game.vital:
        values.pop(game.vital, None)
        values[f"{FULL}.{game.vital}"] = unit.sizes.get(MODELS, 1) * (unit.sizes.get(game.vital) or 1)
    values |= {id: id in unit.statuses for id in game.statuses} | {f"did.{id}": True for id in unit.done}
    values |= {MODELS: 0 if unit.out else unit.models, OUT: unit.out}
    return values | {"name": unit.name, "profile": unit.profile, "side": unit.side or "nobody"}


def reader(state: State, side: str | None) -> Reader:
    """What a piece lacks is 0, and so is all of one that is not there."""
    game = game_of(state)
    shared = glossary_of(game).shared

    def read(piece: str, name: str) -> Value:
        id, carried, index = piece.partition(_CARRIED)
        unit = state.maybe(Unit, id)
        if (track := name.removeprefix(f"{FULL}.")) in shared and not carried:
            return (count_of if track == name else count_size)(state, track, unit.side if unit else None)
        if unit is None:
            return 0
        if carried:
            weapon = unit.weapons[int(index)]
            own: dict[str, Value] = {"name": weapon.name, "count": weapon.count}
            return own[name] if name in own else statistics(game, weapon.stats, of_weapon=True).get(name, 0)
        if name in game.nearby:
            return plotted(state, lambda: _count(state, side, unit, game.nearby[name]), 0)
        if name == "terrain":
            kinds = plotted(state, lambda: kinds_at(state, unit.point), ())
            return next((kind for kind in reversed(kinds) if kind in game.terrain), "open")
        return _own_values(state, unit).get(name, 0)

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
