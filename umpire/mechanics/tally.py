"""What every tally board has: counts that are set with a tap, and squads that are made on the spot."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

from umpire.engine.fields import Field, Number, PickMany, Text, pick
from umpire.engine.rules import Action, Context, action, piece_option
from umpire.engine.state import Clock, Entity, Piece
from umpire.engine.words import listed
from umpire.mechanics.pieces import Fighter

E = TypeVar("E", bound=Entity)
R = TypeVar("R")

SET_TRACK = "set-track"
Setter = Callable[[Context, E, int], Awaitable[None] | None]


def track_setter(kind: type[E], setters: Mapping[str, Setter[E]], id: str = SET_TRACK) -> Action:
    """The action of a `Track` that can be tapped. Each setter, by the track's name, applies and tells its new value."""

    async def run(c: Context, entity: E) -> None:
        setter = setters[pick(*setters).check(c.args.pop("track", None))]
        if (work := setter(c, entity, int(Number(0, 999).check(c.args.pop("value", None))))) is not None:
            await work

    return Action(id, "Change a count", run, kind, umpires=True, listed=False)


@action("form-squad", "Make a squad", Clock, umpires=True, listed=False, rules=False)
async def form_squad(c: Context, _: Clock) -> None:
    """The args are `pieces`, and the `squad` that they join or the `player` who takes them over, or both."""
    field = PickMany(tuple(map(piece_option, c.state.all(Fighter))), least=1)
    pieces = [c.state.get(Fighter, id) for id in field.check(c.args.pop("pieces", None))]
    given = {name: Text(200).check(c.args.pop(name)).strip() for name in ("squad", "player") if name in c.args}
    for piece in pieces:
        c.change(piece, **given)
    names = listed(one.name for one in pieces)
    if "squad" in given:
        c.log(f"{given['squad'] or 'In no squad of their own'}: {names}.", to=())
    if "player" in given:
        c.log(f"{given['player'] or 'Nobody'} plays {names}.", to=())


async def for_the_squad(
    c: Context,
    piece: Piece,
    name: str,
    field: Field,
    measure: Callable[[], R],
    *,
    default: R,
    about: Piece | None = None,
    fresh: bool = False,
    **more: Any,
) -> R:
    """A finding, such as pace or cover, that is one for all who act together unless a piece's own row is changed."""
    if len(c.alongside) < 2 or c.state.measuring == "map":
        return await c.find(name, field, measure, default=default, about=about, fresh=fresh, **more)
    if name not in c.shared:
        c.shared[name] = await c.find(name, field, measure, default=default, fresh=fresh, **more)
    usual: R = c.shared[name]
    c.row(piece, piece.name)
    return await c.find(name, field, lambda: usual, default=usual, about=piece, fresh=True, **more)
