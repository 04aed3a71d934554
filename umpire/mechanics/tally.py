"""What every tally board has: counts that are set with a tap, and squads that are made on the spot."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

from umpire.engine.fields import Field, Flag, Number, Pick, PickMany, Text, pick
from umpire.engine.rules import Action, Context, action, piece_option
from umpire.engine.state import Clock, Entity, Piece
from umpire.engine.words import listed
from umpire.mechanics.pieces import Fighter

E = TypeVar("E", bound=Entity)
R = TypeVar("R")

SET_TRACK = "set-track"
MOST, ALWAYS_OFFERED = 999, 8
Setter = Callable[[Context, E, int], Awaitable[None] | None]


def track_setter(
    kind: type[E], setters: Mapping[str, Setter[E]], id: str = SET_TRACK, fields: Mapping[str, str] | None = None
) -> Action:
    """The action of a `Track` that can be tapped. Each setter, by the track's name, applies and tells its new value.

    Amend offers that value or, for a track that is one of the piece's `fields`, the piece and the size of the change.
    """

    async def run(c: Context, entity: E) -> None:
        track = pick(*setters).check(c.args.pop("track", None))
        value = int(Number(0, MOST).check(c.args.pop("value", None)))
        if field := (fields or {}).get(track):
            entity, value = await _as_a_change(c, kind, entity, track, field, value)
        else:
            value = int(await _as_tapped(c, "value", Number(0, MOST), value, track))
        if (work := setters[track](c, entity, value)) is not None:
            await work

    return Action(id, "Change a count", run, kind, umpires=True, listed=False)


async def _as_tapped(c: Context, name: str, field: Field, value: Any, title: str) -> Any:
    """Nobody is asked, but it is kept as an answer, which Amend can change."""
    c.args[name] = value
    return await c.choose(name, field, by=None, title=title)


async def _as_a_change(c: Context, kind: type[E], tapped: E, track: str, field: str, value: int) -> tuple[E, int]:
    """Two wounds stay two wounds when an earlier step is amended."""
    change = value - getattr(tapped, field)
    others = (one for one in c.state.all(kind) if hasattr(one, field) and not getattr(one, "lost", False))
    among = {one.id: one for one in (*others, tapped)}
    piece = among[await _as_tapped(c, "whose", Pick(tuple(map(piece_option, among.values()))), tapped.id, "Whose")]
    down = await _as_tapped(c, "down", Flag("Taken off", "Put back"), change <= 0, track)
    most = max(abs(change), getattr(tapped, field), ALWAYS_OFFERED)
    size = int(await _as_tapped(c, "how-many", pick(*map(str, range(most + 1))), str(abs(change)), "How many"))
    return piece, max(0, getattr(piece, field) + (-size if down else size))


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
