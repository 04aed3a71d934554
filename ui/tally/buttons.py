"""The buttons along the foot of a character's tile: its own marks or, while it could be a target, a miss."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from ui.session import Session
from ui.tally.forms import Form
from ui.widgets.glyphs import text_width
from umpire.engine.commands.marking import action_for
from umpire.engine.state import Piece

MARGIN, GAP = 4, 3


class TileButton(NamedTuple):
    """It stands for a `mark` on its own figure, or for the `result` of an attack on it. With neither it is a tap."""

    title: str
    mark: str = ""
    lit: bool = False
    result: str = ""


def marks_of(session: Session, id: str) -> tuple[TileButton, ...]:
    system, known = session.game.system, session.known
    if not (session.view.marks and session.view.turn and (piece := known.maybe(Piece, id))):
        return ()
    marks = (one for one in system.marks if one.on_tile and action_for(system, known, one, piece))
    return tuple(TileButton(one.title, one.id, bool(one.is_on(piece))) for one in marks)


def places_of(buttons: Sequence[TileButton], form: Form, tile: QRectF) -> list[QRectF]:
    words = [text_width(one.title, 12, 600) for one in buttons]
    spare = (tile.width() - 2 * MARGIN + GAP - sum(words)) / max(1, len(buttons))
    places, left = [], float(MARGIN)
    for width in words:
        places.append(QRectF(left, tile.height() - form.foot, width + spare - GAP, form.foot - MARGIN))
        left += width + spare
    return places
