"""What a phone is sent, as a JSON schema. The types of the phones' JavaScript are made from what this prints."""

import json
from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from umpire.engine.commands.offers import Offer
from umpire.engine.rules import Reaction
from umpire.engine.rules.orders import Standing
from umpire.engine.scene import Overlay, Token
from umpire.engine.views.view import Entry, Prompt, View
from umpire.host.cues import Cue, Sent
from umpire.host.pages import Notice
from umpire.host.planning import Deed
from umpire.host.results import Result
from umpire.host.umpires_phone import Heard, Job, NotAllowed


@dataclass
class Extent:
    width: float
    height: float
    ground: str
    unit: str
    unit_inches: float
    hexes: bool


@dataclass
class TableFrame:
    type: Literal["table"]
    view: View
    board: Extent | None
    colours: dict[str, str]
    centimetres: bool
    tokens: list[Token]
    overlays: list[Overlay]
    log: list[Entry]


@dataclass
class ShadeFrame:
    type: Literal["shade"]
    overlays: list[Overlay]


@dataclass
class Order:
    reaction: Reaction
    standing: Standing
    within: float | None


@dataclass
class SeatFrame:
    type: Literal["seat"]
    page: str
    heard: int
    moment: str
    name: str
    pieces: list[str]
    trusted: bool
    picked: list[str]
    cue: Cue
    prompt: Prompt | None
    ticket: str
    planning: bool
    countdown: float
    back: bool
    deeds: list[Deed]
    aids: list[Overlay]
    sent: list[Sent]
    marks: list[Overlay]
    results: list[Result]
    earlier: list[Result]
    own_result: bool
    taken_back: str
    orders: list[Order]
    notices: list[Notice]
    more: bool


@dataclass
class UmpireFrame:
    type: Literal["umpire"]
    page: str
    heard: int
    ticket: str
    prompt: Prompt | None
    offers: list[Offer]
    once: list[str]
    reactions: list[Reaction]
    coming: Prompt | None
    refusal: NotAllowed | None
    results: list[Heard]
    tasks: list[Job]
    undo: str
    redo: str
    notices: list[Notice]


@dataclass
class PongFrame:
    type: Literal["pong"]


class Exact(GenerateJsonSchema):
    """Every field is sent, and no other. It is written in draft 7, which is what the type generator reads."""

    def field_title_should_be_set(self, schema):
        return False

    def default_schema(self, schema):
        return self.generate_inner(schema["schema"])

    def dataclass_schema(self, schema):
        made = super().dataclass_schema(schema)
        return made | {"required": list(made["properties"]), "additionalProperties": False}

    def tuple_schema(self, schema):
        return {"items" if key == "prefixItems" else key: value for key, value in super().tuple_schema(schema).items()}


def frame_schema():
    frames = TypeAdapter(TableFrame | ShadeFrame | SeatFrame | UmpireFrame | PongFrame)
    return frames.json_schema(mode="serialization", schema_generator=Exact) | {"title": "Frame"}


if __name__ == "__main__":
    print(json.dumps(frame_schema()))
