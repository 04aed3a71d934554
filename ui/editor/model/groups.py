"""What can be done to whatever is selected, be it one piece or feature or several. Each is one step to undo."""

from collections.abc import Iterable, Mapping
from typing import Any

from ui.editor.model import changes, hexes, shapes
from ui.editor.model.preview import spot
from ui.editor.model.work import Plan, Thing, Work
from umpire.boards.hexes.grid import ACROSS, centre
from umpire.boards.plane import distance, tidy
from umpire.engine.errors import BadInput
from umpire.engine.scene import Token
from umpire.engine.state import Point


def inside(work: Work, a: Point, b: Point, level: int | None) -> list[Thing]:
    """What lies wholly in a box, on the floor that is shown."""
    (left, top), _, (right, bottom), _ = shapes.box((a, b))

    def holds(point: Point) -> bool:
        return left <= point[0] <= right and top <= point[1] <= bottom

    def shown(thing: Any) -> bool:
        return level is None or work.on_hexes or thing.level in (None, level)

    pieces = [one.id for one in work.scenario.pieces if (at := spot(one)) and holds(at) and shown(one)]
    features = enumerate(work.table.features)
    return [*pieces, *(index for index, one in features if all(map(holds, _points(work, one))) and shown(one))]


def moved(work: Work, start: Point, end: Point, tokens: Mapping[str, Token] | None = None) -> Plan:
    """They keep their formation: all stop when one reaches the table's edge."""
    pieces, features = shifted(work, start, end, tokens)
    table = changes.with_changes(work, features).table
    return work.scenario.but(table=table, pieces=[pieces.get(one.id, one) for one in work.scenario.pieces])


def nudge(work: Work, tokens: Mapping[str, Token], east: float, south: float) -> None:
    """By so many steps of the grid, or one hex."""
    x, y = _anchor(work, tokens)
    east, south = (ACROSS * ((way > 0) - (way < 0)) if work.on_hexes else way * shapes.STEP for way in (east, south))
    work.edit(lambda: moved(work, (x, y), (x + east, y + south), tokens), run="nudge")


def delete(work: Work) -> None:
    gone, features = work.chosen, work.table.features
    kept = [one for index, one in enumerate(features) if index not in gone]
    for index in () if work.on_hexes else _features(work):
        left = set(map(id, shapes.without(features, index)))
        kept = [one for one in kept if id(one) in left]
    work.select(None)
    pieces = [one for one in work.scenario.pieces if one.id not in gone]
    work.edit(lambda: work.scenario.but(table=work.table.but(features=kept), pieces=pieces))


def duplicate(work: Work, tokens: Mapping[str, Token]) -> None:
    """The copies are then what is selected, and a lone piece's stands in line with it.

    A passenger's copy rides in the copy of its vehicle.
    """
    before, (x, y), step = work.scenario, _anchor(work, tokens), ACROSS if work.on_hexes else 1.5
    try:
        pieces, features = shifted(work, (x, y), (x + step, y if work.piece else y + step))
    except BadInput:
        pieces, features = shifted(work, (x, y), (x, y))

    def copied() -> Plan:
        scenario, ids = before, {}
        for id, piece in pieces.items():
            copy = changes.recruited(work, tokens, piece.profile, piece.side, piece, scenario)
            scenario, ids[id] = scenario.but(pieces=(*scenario.pieces, copy)), copy.id
        copies = [_aboard_a_copy(one, ids) for one in scenario.pieces[len(before.pieces) :]]
        terrain = [one.but(name=f"{one.name[:190]} 2" if one.name else "") for one in features.values()]
        table = work.table.but(features=(*work.table.features, *terrain))
        return before.but(pieces=(*before.pieces, *copies), table=table)

    terrain = [at for at, index in enumerate(features, len(before.table.features)) if index in work.chosen]
    if work.edit(copied):
        work.select_all([*(one.id for one in work.scenario.pieces[len(before.pieces) :]), *terrain])


def given(work: Work, **fields: object) -> Plan:
    """To each selected piece. A marker that is nobody's is left alone."""
    chosen = {one.id for one in work.pieces if one.side}
    return work.scenario.but(pieces=[one.but(**fields) if one.id in chosen else one for one in work.scenario.pieces])


def _aboard_a_copy(piece: Any, copies: Mapping[str, str]) -> Any:
    carrier: Any = getattr(piece, "carrier", None)
    return piece.riding(copies[carrier]) if carrier in copies else piece


def _features(work: Work) -> list[int]:
    return [one for one in work.chosen if isinstance(one, int)]


def _points(work: Work, feature: Any) -> list[Point]:
    return [*map(centre, feature.cells)] if work.on_hexes else list(feature.outline)


def _spots(work: Work, tokens: Mapping[str, Token] | None) -> dict[str, Point]:
    """A piece that is left for the game to place is where its token is drawn."""
    drawn = {id: token.at for id, token in (tokens or {}).items()}
    return {one.id: at for one in work.pieces if (at := spot(one) or drawn.get(one.id))}


def _anchor(work: Work, tokens: Mapping[str, Token]) -> Point:
    spots = list(_spots(work, tokens).values())
    spots += [_points(work, work.table.features[index])[0] for index in _features(work)]
    return next(iter(spots), (0, 0))


def shifted(
    work: Work, start: Point, end: Point, tokens: Mapping[str, Token] | None = None
) -> tuple[dict[str, Any], dict[int, Any]]:
    """The pieces by id and the features by index, with the doors and windows that go with them."""
    table, spots = work.table, _spots(work, tokens)
    by = _allowed(work, spots.values(), start, end)
    features: dict[int, Any] = {}
    for index in _features(work):
        one = table.features[index]
        if work.on_hexes:
            features[index] = hexes.moved(table, one, hexes.hex_at(table, start), hexes.hex_at(table, end))
        else:
            features |= shapes.reshaped(table.features, index, shapes.shifted(one.outline, by))
    pieces = {one.id: one for one in work.pieces}
    for piece in work.pieces:
        if at := spots.get(piece.id):
            to = tidy((at[0] + by[0], at[1] + by[1]))
            pieces[piece.id] = piece.but(**changes.standing(table, to))
            if work.on_hexes and distance(spot(pieces[piece.id]) or to, to) > 0.1:
                raise BadInput("That would be off the map.")
    return pieces, features


def _allowed(work: Work, spots: Iterable[Point], start: Point, end: Point) -> Point:
    table = work.table
    if work.on_hexes:
        start, end = (centre(hexes.hex_at(table, one)) for one in (start, end))
        return end[0] - start[0], end[1] - start[1]
    east, south = end[0] - start[0], end[1] - start[1]
    for x, y in spots:
        east, south = min(max(east, -x), table.width - x), min(max(south, -y), table.height - y)
    for index in _features(work):
        east, south = changes.kept_on(table, table.features[index], (east, south))
    return east, south
