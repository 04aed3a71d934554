"""The buttons along the foot of a character's tile: its own marks or, while it could be a target, a miss."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF

from ui.session import Session
from ui.tally.forms import Form
from ui.widgets.glyphs import text_width
from umpire.engine.commands.marking import action_for
from umpire.engine.rules import TallyMark
from umpire.engine.state import Piece

MARGIN, GAP = 4, 3
CAPTION, NARROWEST, ROWS = 40.0, 14, 2


class TileButton(NamedTuple):
    """It stands for a `mark` on its own figure, or for the `result` of an attack on it. With neither it is a tap.

    One in a `row` stands above the foot, in place of the lowest counts. `args` are the attack's.
    """

    title: str
    mark: str = ""
    lit: bool = False
    result: str = ""
    row: int = 0
    caption: str = ""
    args: tuple[tuple[str, Any], ...] = ()
    note: str = ""


def readouts_of(session: Session, mark: TallyMark, firer: str, target: str) -> tuple[TileButton, ...]:
    pair = [session.known.maybe(Piece, id) for id in (firer, target)]
    rows = mark.readouts(session.known, *pair)[:ROWS] if all(pair) else ()
    return tuple(
        TileButton(shown, result=result, row=ROWS - at, caption=one.title, args=one.args, note=note)
        for at, one in enumerate(rows)
        for shown, result, note in one.results
    )


def misses_of(session: Session, mark: TallyMark, firer: str) -> tuple[TileButton, ...]:
    piece = session.known.maybe(Piece, firer)
    return (
        tuple(TileButton(title, result=result) for title, result in mark.misses(session.known, piece)) if piece else ()
    )


def covered_from(buttons: Sequence[TileButton], form: Form, tile: QRectF) -> float:
    """The height below which the buttons hide a tile's counts."""
    return tile.height() - form.foot - ROWS * form.pitch - GAP if any(one.row for one in buttons) else tile.height()


def marks_of(session: Session, id: str) -> tuple[TileButton, ...]:
    system, known = session.game.system, session.known
    if not (session.view.marks and session.view.turn and (piece := known.maybe(Piece, id))):
        return ()
    marks = (one for one in system.marks if one.on_tile and action_for(system, known, one, piece))
    return tuple(TileButton(one.title, one.id, bool(one.is_on(piece))) for one in marks)


def places_of(buttons: Sequence[TileButton], form: Form, tile: QRectF) -> list[QRectF]:
    places = []
    for row, same in groupby(buttons, lambda one: one.row):
        words = [max(text_width(one.title, 12, 600), NARROWEST) for one in same]
        left, gap = (MARGIN + CAPTION, 1.0) if row else (float(MARGIN), GAP)
        top = tile.height() - form.foot - row * form.pitch - GAP * bool(row)
        spare = (tile.width() - left - MARGIN + gap - sum(words)) / len(words)
        for width in words:
            places.append(QRectF(left, top, width + spare - gap, form.pitch - 1 if row else form.foot - MARGIN))
            left += width + spare
    return places
