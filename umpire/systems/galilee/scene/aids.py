"""What the table draws to help: a figure's reach and targets, a line of sight, a template."""

from collections.abc import Iterator

from umpire.boards.plane import distance
from umpire.engine.scene import Overlay
from umpire.engine.state import Piece, Point, State
from umpire.engine.words import plural
from umpire.mechanics.scenes import line_of_sight
from umpire.systems.galilee.combat.blast import template
from umpire.systems.galilee.figures import Figure, Place, enemies, standing
from umpire.systems.galilee.ground.paths import stride
from umpire.systems.galilee.ground.town import BASE, cover_from, on_level, range_between, sees
from umpire.systems.galilee.tables import tables
from umpire.systems.galilee.turn.activation import actions_left, is_to_act


def aids(state: State, piece: Piece) -> Iterator[Overlay]:
    if not isinstance(piece, Figure) or not piece.health:
        return
    for moves in range(1, actions_left(state, piece) + 1) if is_to_act(state, piece) else ():
        reach = moves * stride(state, piece)
        yield Overlay("ring", (piece.place.at,), reach, plural(moves, "Move"), "info", layer="Reach")
    for enemy in enemies(state, piece):
        if sees(state, piece.place, enemy.place):
            yield _line(state, piece.place, enemy.place, 2, "Targets")


def _line(state: State, a: Place, b: Place, bases: int, layer: str = "") -> Overlay:
    shelter = cover_from(state, a.at, b)
    text = f"range {range_between(state, a, b, bases)}{' · cover' if shelter else ''}"
    return Overlay("line", (a.at, b.at), text=text, tone="warn" if shelter else "good", layer=layer)


def sight(state: State, start: Point, end: Point) -> Iterator[Overlay]:
    """An end that lies on a base is that figure, on its own level."""
    first, second = (
        next((one.place for one in standing(state) if distance(one.place.at, point) <= BASE / 2), None)
        for point in (start, end)
    )
    a = first or Place(start)
    b = second or on_level(state, end, a)
    if sees(state, a, b):
        yield _line(state, a, b, bool(first) + bool(second))
    else:
        yield line_of_sight(a.at, b.at, "no line of sight", clear=False)


def templates(state: State, start: Point, _: Point) -> dict[str, list[Overlay]]:
    sizes = sorted({weapon.blast for weapon in tables(state).weapons.values() if weapon.blast})
    return {f"Blast {bars}": [template(state, start, bars, f"Blast {bars}")] for bars in sizes}
