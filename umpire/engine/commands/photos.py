"""The umpire gives pieces a photograph of their miniature, or takes it off."""

from collections.abc import Iterable

from umpire.engine.errors import BadInput
from umpire.engine.rules import Context, System
from umpire.engine.state import UMPIRE, Entity, Piece
from umpire.engine.state.looks import Photo, photo_id, small_jpeg
from umpire.engine.words import plural

PHOTO = "photo"


def set_photo(c: Context, pieces: Iterable[str], image: str) -> None:
    """An empty `image` takes it off."""
    for piece in pieces:
        if image:
            c.put(Photo(id=photo_id(piece), piece=piece, image=image))
        elif old := c.state.maybe(Photo, photo_id(piece)):
            c.remove(old)


async def photograph(c: Context, system: System, _: Entity) -> None:
    """The args are the ids of the `pieces`, and the `image`."""
    ids, image = c.args.get("pieces"), c.args.get("image", "")
    pieces = [c.state.maybe(Piece, id) if isinstance(id, str) else None for id in ids] if isinstance(ids, list) else []
    found = [piece for piece in pieces if piece]
    if not found or len(found) < len(pieces):
        raise BadInput("A photograph needs a list of pieces that are in the game.")
    try:
        set_photo(c, (piece.id for piece in found), small_jpeg(str(image)))
    except ValueError as error:
        raise BadInput(f"This cannot be used: {error}.") from None
    who = found[0].name if len(found) == 1 else plural(len(found), "piece")
    deed = f"gives {who} a photograph" if image else f"takes the photograph off {who}"
    c.log(f"The umpire {deed}.", to=UMPIRE)
