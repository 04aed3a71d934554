"""The pieces' drawings and photographs, as files that a phone asks for by name."""

import base64
import hashlib
from functools import cache, lru_cache

from ui.widgets.portraits import PIECES
from umpire.engine.state import State
from umpire.engine.state.looks import Photo


@lru_cache(256)
def photo_name(image: str) -> str:
    """It cannot be guessed, so only a phone that has been shown the piece can ask for it."""
    return hashlib.sha256(image.encode()).hexdigest()[:32] + ".jpg"


def pictures_in(state: State) -> dict[str, bytes]:
    return _drawings() | {photo_name(one.image): _decoded(one.image) for one in state.all(Photo)}


@cache
def _drawings() -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in PIECES.glob("*.svg")}


@lru_cache(256)
def _decoded(image: str) -> bytes:
    return base64.b64decode(image)
