"""What a piece looks like: one of the pictures that every screen can draw, or a photograph of its miniature."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from umpire.engine.state.entities import Entity

Picture = Literal[
    "rifleman", "trooper", "gunner", "leader", "sniper", "launcher", "medic", "chaplain", "agent", "archer", "hero",
    "brute", "beast", "zombie", "squad", "half-squad", "missile-team",
    "tank", "armoured-car", "carrier", "car", "bike", "helicopter", "plane", "ship",
    "suit", "walker-light", "walker-medium", "walker-heavy", "walker-ultra", "bunker",
    "mine", "charge", "smoke", "flare", "barrage", "wreck",
    "machine-gun", "rocket", "missile",
]  # fmt: skip

ChosenPicture = Annotated[Picture | None, Field(description="Leave it out, and its arms and its rank decide.")]
"""A field of a profile."""

LONGEST_PHOTO = 60_000
_JPEG = re.compile(r"/9j/([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{3}=|[A-Za-z0-9+/]{2}==)?")


def small_jpeg(text: str) -> str:
    if text and (len(text) > LONGEST_PHOTO or not _JPEG.fullmatch(text)):
        raise ValueError(f"a photograph is a JPEG in base64, of at most {LONGEST_PHOTO:,} characters")
    return text


SmallJpeg = Annotated[str, AfterValidator(small_jpeg)]


class Photo(Entity):
    """The club's own miniature of a piece. No rule reads it, and `reveal` never passes it on."""

    tag = "photo"

    piece: str
    image: SmallJpeg


def photo_id(piece: str) -> str:
    """No scenario's id has a colon."""
    return f"photo:{piece}"
