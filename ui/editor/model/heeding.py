"""What a scenario says of its pieces that the game would change or take no notice of."""

from collections.abc import Callable, Iterator
from typing import Any

from ui.editor.model.work import Plan
from umpire.boards.plane import distance, off_axis
from umpire.engine.state import Piece, State
from umpire.engine.words import inches, titled
from umpire.mechanics.missions.places import point_of

NEAR_ENOUGH, A_HEXSIDE = 0.05, 30
_OTHERWISE_CHECKED = ("at", "facing", "level", "arrives", "captive")


class Heeding:
    """A field that the piece does not keep is tried both ways. That is done once for each value on each profile."""

    def __init__(self) -> None:
        self._ignored: dict[str, bool] = {}

    def unheeded(self, scenario: Plan, state: State, laid_out: Callable[[Plan], State]) -> Iterator[tuple[int, str]]:
        """Each with its piece's place in the list. `state` is what `laid_out` makes of the scenario."""
        switches = repr([value for _, value in scenario if isinstance(value, bool | dict)])
        for number, placed in enumerate(scenario.pieces):
            piece = state.maybe(Piece, placed.id)
            yield from ((number, one) for one in (_changed(placed, piece) if piece else ()))
            for field, value in _switches(placed):
                if piece and getattr(piece, field, None) == value:
                    continue
                if (key := f"{placed.profile} {placed.side} {field} {value} {switches}") not in self._ignored:
                    self._ignored[key] = _makes_no_difference(scenario, placed, field, state, laid_out)
                if self._ignored[key]:
                    name = piece.name if piece else placed.name or titled(placed.profile)
                    yield number, f"“{titled(field)}” means nothing to {name} here, so the game would ignore it."


def _switches(placed: Any) -> Iterator[tuple[str, object]]:
    """The flags and numbers that it has been given."""
    for field, described in type(placed).model_fields.items():
        value = getattr(placed, field)
        if isinstance(value, int) and value != described.default and field not in _OTHERWISE_CHECKED:
            yield field, value


def _makes_no_difference(
    scenario: Plan, placed: Any, field: str, state: State, laid_out: Callable[[Plan], State]
) -> bool:
    plain = placed.but(**{field: type(placed).model_fields[field].default})
    try:
        return laid_out(scenario.but(pieces=[plain if one is placed else one for one in scenario.pieces])) == state
    except Exception:  # The game cannot do without it.
        return False


def _changed(placed: Any, piece: Piece) -> Iterator[str]:
    wanted, got = point_of(placed), point_of(piece)
    if got and placed.level != piece.level:
        yield f"{piece.name} is set on level {placed.level}, but the game would start it on level {piece.level}."
    if wanted and got and distance(wanted, got) > NEAR_ENOUGH and got != getattr(placed, "post", None):
        yield f"The game would start {piece.name} {inches(distance(wanted, got))} from where it is placed."
    if placed.facing is not None and piece.facing is None:
        yield f"{piece.name} has no facing in this game, so the one that it is given would be ignored."
    elif placed.facing is not None and piece.facing is not None and off_axis(placed.facing, piece.facing) > A_HEXSIDE:
        yield f"The game would not face {piece.name} the way that it is given."
    if placed.side and piece.side and placed.side != piece.side:
        yield f"The game would put {piece.name} on another side."
