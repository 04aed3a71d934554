"""What is sent to a phone. Every frame is made from a View, and from nothing else."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pydantic_core import to_json
from PySide6.QtCore import QBuffer, QIODevice

from ui.board.picture import picture_of
from ui.phones.pictures import photo_name
from ui.theme import side_colour
from ui.units import metric
from umpire.engine.scene import Board, Scene, Token
from umpire.engine.state import remembered
from umpire.engine.views.view import Party, View
from umpire.host.phones import Phones

GROUND_PIXELS = 1400


@remembered(4)
def ground(board: Board, sides: tuple[Party, ...]) -> tuple[str, bytes]:
    """The terrain as a picture, which is the same for everyone, and a name that changes when it does."""
    scale = GROUND_PIXELS / 2 / max(board.width, board.height)
    size = max(1, round(board.width * scale)), max(1, round(board.height * scale))
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    picture_of(Scene(board), sides, size, 2).save(buffer, "JPEG", 85)  # type: ignore[call-overload]
    data = bytes(buffer.data().data())
    return hashlib.sha256(data).hexdigest()[:12], data


def ground_of(view: View) -> tuple[str, bytes]:
    board = view.scene.board
    return ground(board, tuple(replace(party, briefing="") for party in view.sides)) if board else ("", b"")


def changed_frames(phones: Phones, numbers: Iterable[int] | None = None) -> list[tuple[int, str, str]]:
    """What has changed for these phones, or for all. A side's table is written once, however many phones it has."""
    frames = []
    for number in phones.connected if numbers is None else numbers:
        phone = phones.connected[number]
        table = table_frame(view := phones.side_view(phone))
        for kind, text in (("table", table), ("seat", frame("seat", **phones.own_part(phone, view)))):
            if phone.sent.get(kind) != text:
                phone.sent[kind] = text
                frames.append((number, kind, text))
    return frames


def table_frame(view: View) -> str:
    """All that the phones of one side share."""
    return _table_frame(view, metric())


@remembered(8)
def _table_frame(view: View, centimetres: bool) -> str:
    board, scene = view.scene.board, replace(view.scene, board=None, tokens=(), overlays=())
    shared = replace(view, scene=scene, prompt=None, offers=(), aids=(), log=())
    extent = board and {
        **{name: getattr(board, name) for name in ("width", "height", "unit", "unit_inches")},
        "ground": ground_of(view)[0],
        "hexes": bool(board.cells),
    }
    colours = {party.id: side_colour(party) for party in view.sides}
    head = frame("table", view=shared, board=extent, colours=colours, centimetres=centimetres)
    lists = {"tokens": view.scene.tokens, "overlays": view.scene.overlays, "log": view.log}
    written = (f',"{name}":[{",".join(map(_written, items))}]' for name, items in lists.items())
    return head.removesuffix("}") + "".join(written) + "}"


@remembered(4096)
def _written(item: object) -> str:
    """Most tokens, cones and lines of the log are the same objects from one frame to the next."""
    if isinstance(item, Token) and item.photo:
        item = replace(item, photo=photo_name(item.photo))
    return to_json(item).decode()


def frame(kind: str, **content: Any) -> str:
    return to_json({"type": kind, **content}).decode()
