"""Taking one board out of a hex map, and laying boards side by side."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from ui.editor.model import hexes, scans
from umpire.boards.hexes.grid import MOST_COLUMNS, MOST_ROWS, Hex, named, position, read_hexes
from umpire.boards.hexes.ground import ground_of
from umpire.boards.hexes.naming import LaidBoard
from umpire.boards.hexes.terrain import HexFeature, HexLayout, SavedBoard
from umpire.engine.errors import BadInput


class Site(NamedTuple):
    """Where another board could go. With no `at`, it takes the place of the whole map."""

    title: str
    at: Hex | None


def boards_of(layout: HexLayout) -> tuple[LaidBoard, ...]:
    """A map that was never divided is one board."""
    number = 1 if layout.number is None else layout.number
    return layout.boards or (LaidBoard(number=number, columns=layout.columns, rows=layout.rows),)


def sites(layout: HexLayout) -> Iterator[Site]:
    """A board with an odd number of columns ends in half hexes, which it shares with the next."""
    boards = boards_of(layout)
    inside = {place for board in boards for own, place in board.hexes() if position(own)[0] < board.columns // 2 * 2}
    for board in reversed(boards):
        left, top = position(board.at)
        ways = {"East": named(left + board.columns // 2 * 2, top), "South": named(left, top + board.rows)}
        for way, at in ways.items():
            if at and at not in inside:
                yield Site(f"{way} of {f'board {board.number}' if layout.boards else 'this map'}", at)
                inside.add(at)
    yield Site("In place of this map", None)


def blank(layout: HexLayout) -> SavedBoard:
    """Like the last board, with the next number that is free."""
    boards = boards_of(layout)
    taken, last = {one.number for one in boards}, boards[-1]
    number = next(n % 1000 for n in count(last.number) if n % 1000 not in taken)
    return SavedBoard(number=number, columns=last.columns, rows=last.rows, ground=layout.ground)


def lifted(layout: HexLayout, board: LaidBoard) -> SavedBoard:
    """The right way up, with its terrain and its part of the scan. Deployment zones stay with the scenario."""
    own = {place: name for name, place in board.hexes()}
    features = [kept for one in layout.features if one.kind != "zone" for kept in _moved(layout, one, own)]
    size = {"columns": board.columns, "rows": board.rows}
    look = {"ground": layout.ground, "picture": scans.cut_out(layout, board)}
    return SavedBoard.model_validate({"number": board.number, "name": board.name, **size, **look, "features": features})


def laid(layout: HexLayout, saved: SavedBoard, at: Hex | None, *, turned: bool = False) -> HexLayout:
    """The map grows to hold it. Whatever lay there is rubbed out, except on hexes that it shares with a neighbour."""
    board = LaidBoard(
        number=saved.number, name=saved.name, columns=saved.columns, rows=saved.rows, at=at or "A1", turned=turned
    )
    others = boards_of(layout) if at else ()
    if any(one.number == board.number for one in others):
        raise BadInput(f"The map has a board {board.number} already. Give one of them another number.")
    left, top = position(board.at)
    if left + board.columns > MOST_COLUMNS or top + board.rows > MOST_ROWS:
        raise BadInput(f"A map has at most {MOST_COLUMNS} columns and {MOST_ROWS} rows.")
    places = dict(board.hexes())
    for other in others:
        shared = set(places.values()) & {place for _, place in other.hexes()}
        if len({position(one)[0] for one in shared}) > 1 or (shared and not (other.columns % 2 or board.columns % 2)):
            raise BadInput(f"Board {board.number} would lie on top of board {other.number}.")
    under = layout if at else HexLayout(columns=1, rows=1, ground=saved.ground)
    whole = _holding(under, (*others, board))
    taken = {place for one in others for _, place in one.hexes()}
    features = hexes.erased(under.features, set(places.values()) - taken)
    features += [one for feature in saved.features for one in _moved(saved, feature, places)]
    return whole.but(features=features, picture=scans.pasted(whole, board, saved.picture))


def without_last(layout: HexLayout) -> HexLayout:
    *others, last = layout.boards
    kept = {place for one in others for _, place in one.hexes()}
    lost = {place for _, place in last.hexes()} - kept
    bare = layout.but(features=hexes.erased(layout.features, lost), picture=scans.without(layout, lost))
    return _holding(bare, tuple(others))


def renamed(layout: HexLayout, old: LaidBoard, number: int, name: str) -> HexLayout:
    new = old.but(number=number, name=name)
    return layout.but(number=None, boards=[new if one == old else one for one in boards_of(layout)])


def resized(layout: HexLayout, columns: int, rows: int) -> HexLayout:
    """The scan stays under its hexes. A lone board grows and shrinks with the map."""
    boards = [one.but(columns=columns, rows=rows) for one in layout.boards]
    return _sized(layout, columns, rows).but(boards=boards)


def _holding(layout: HexLayout, boards: tuple[LaidBoard, ...]) -> HexLayout:
    columns = max(position(one.at)[0] + one.columns for one in boards)
    rows = max(position(one.at)[1] + one.rows for one in boards)
    return _sized(layout, columns, rows).but(boards=boards, number=None)


def _sized(layout: HexLayout, columns: int, rows: int) -> HexLayout:
    return hexes.cropped(layout.but(boards=()), columns, rows).but(picture=scans.recut(layout, columns, rows))


def _moved(layout: HexLayout, feature: HexFeature, to: Mapping[Hex, Hex]) -> list[HexFeature]:
    """As much of it as is among some hexes, in their new places."""
    kept = hexes.erased([feature], set(ground_of(layout).hexes) - to.keys())

    def moved(text: str) -> str:
        return hexes.written(to[one] for one in read_hexes(text))

    return [one.but(hexes=moved(one.hexes), beside=moved(one.beside)) for one in kept]
