"""The foot of the show: whose go it is, what has just happened, and who must roll."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ui.board.motion.timeline import eased
from ui.screen.cards import fighters
from ui.screen.lettering import SMALLEST, Run, a_few, fitting, write
from ui.screen.performance import Performance
from ui.theme import INK, party_of, side_colour, theme
from ui.widgets.faces import DIE_COLOURS, IVORY, paint_die
from ui.widgets.glyphs import CENTRE, fill_round, paint_text
from umpire.engine.dice import Die, Shown
from umpire.engine.views.view import Party
from umpire.engine.words import titled
from umpire.host.spectator import Call

GO_WIDTH, CHANCE_WIDTH, PAD = 360, 210, 26
MOST_DICE = 12


def whose_go(show: Performance) -> tuple[Party | None, str, str]:
    """The side, that in a word or two, and then who may act. A turn that opens with no side is settling who leads."""
    view, call = show.view, show.call
    party = party_of(view.sides, view.winner if view.over else view.side)
    if view.over:
        return (party, view.scene.team_name(party.id) or party.name, "Victory") if party else (None, "A draw", "")
    if party:
        to_act = [token.player for token in fighters(view.scene.tokens) if token.ready and token.side == party.id]
        return party, f"{party.name} to\u00a0play", a_few(to_act) if any(to_act) else titled(view.phase)
    if not view.turn:
        return None, "Setting up", ""
    opening = view.phase in view.scene.phases[:1] and not view.scene.at_once
    phase = "Who goes first?" if opening else titled(view.phase)
    if call and call.by_hand and (party := party_of(view.sides, call.by)):
        return party, f"{party.name} to\u00a0roll", phase
    everybody = "Both sides" if len(view.sides) == 2 else "All sides"
    return (None, everybody, phase) if opening or view.scene.at_once else (None, phase, "phase")


def wording(show: Performance) -> tuple[list[Run], list[Run]]:
    """The large line and the small one."""
    names, view, call = show.names, show.view, show.call
    if view.over and not show.timeline.to_come:
        return names.runs(view.verdict), []
    if call is None:
        earlier = f"Earlier: {show.earlier}" if show.earlier not in ("", show.caption) else ""
        return names.runs(show.caption), names.runs(show.detail or earlier)
    need = ": ".join(filter(None, (call.title, call.need)))
    return names.runs(_calling(show, call)), names.runs(need)


def _attacking(show: Performance, call: Call) -> bool:
    """Whether it is the attacker who rolls, or the console for him."""
    return not call.by_hand or any(token.side == call.by for one in call.attacks if (token := show.token(one.piece)))


def _calling(show: Performance, call: Call) -> str:
    """It speaks to the attackers or, if the dice are the other side's, to their target."""
    attackers = [token for beat in call.attacks if (token := show.token(beat.piece))]
    targets = [token for beat in call.attacks if (token := show.token(beat.target))]
    these, party = "these" if len(call.dice) > 1 else "this", party_of(show.view.sides, call.by)
    if not call.by_hand or party is None:
        return show.deed(call.attacks) if call.attacks else show.caption
    if not attackers:
        return f"{party.name}, roll {these}"
    attacking = _attacking(show, call)
    ours, theirs = (attackers, targets) if attacking else (targets, attackers)
    how = "to fight" if call.attacks[0].kind == "fight" else "at" if attacking else "against"
    whom = f" {how} {a_few(token.name for token in theirs)}" if theirs else ""
    return f"{a_few(token.player or token.name for token in ours) if ours else party.name}, roll {these}{whom}"


def paint_banner(painter: QPainter, rect: QRectF, show: Performance) -> None:
    view, call = show.view, show.call
    _paint_go(painter, QRectF(rect.left(), rect.top(), GO_WIDTH, rect.height()), show)
    rect = rect.adjusted(GO_WIDTH + 16, 0, 0, 0)
    fill_round(painter, rect, theme().card, 18)
    room = rect.adjusted(PAD + 6, 10, -PAD, -10)
    if call and call.chance is not None:
        _paint_chance(painter, room.adjusted(room.width() - CHANCE_WIDTH, 0, 0, 0), call.chance, _attacking(show, call))
        room.adjust(0, 0, -CHANCE_WIDTH, 0)
    if call:
        taken = _paint_dice(painter, room, [partial(_paint_unrolled, die=die, sides=view.sides) for die in call.dice])
    else:
        act = show.timeline.current
        rolling = sum(len(beat.dice) for beat in act.beats) if act and act.kind == "roll" else 0
        landed = [1.0] * (len(show.dice) - rolling) + [act.progress if act else 1] * rolling
        dice = [
            partial(_paint_landing, die=die, sides=view.sides, landed=far)
            for die, far in zip(show.dice, landed, strict=True)
        ]
        taken = _paint_dice(painter, room, dice[-MOST_DICE:] if not view.over else [])
    room.adjust(0, 0, -taken, 0)
    large, small = wording(show)
    foot = 44 * bool(small)
    write(painter, room.adjusted(0, 0, 0, -foot), large, 62, 700)
    if small:
        write(painter, room.adjusted(0, room.height() - foot, 0, 0), small, 34, 500, theme().muted)


def _paint_go(painter: QPainter, rect: QRectF, show: Performance) -> None:
    party, large, small = whose_go(show)
    fill_round(painter, rect, side_colour(party), 18)
    room = rect.adjusted(22, 8, -16, -8)
    foot = 48 * bool(small)
    write(
        painter,
        room.adjusted(0, 0, 0, -foot),
        [(large, "")],
        fitting(max(large.split(" "), key=len), room.width(), 58, 800),
        800,
        INK,
    )
    if small:
        write(painter, room.adjusted(0, room.height() - foot, 0, 0), [(small, "")], 36, 600, INK)


def _paint_chance(painter: QPainter, rect: QRectF, chance: float, attacking: bool) -> None:
    percent = round(chance * 100) if chance in (0, 1) else min(max(round(chance * 100), 1), 99)
    paint_text(painter, rect.adjusted(10, 0, 0, -50), f"{percent}%", 70, 800, align=CENTRE)
    paint_text(
        painter,
        rect.adjusted(10, 90, 0, 0),
        "to do harm" if attacking else "to be hurt",
        30,
        400,
        theme().muted,
        CENTRE,
    )


def _paint_dice(painter: QPainter, room: QRectF, dice: Sequence[Callable[[QPainter, QRectF], None]]) -> float:
    """At the right. Of too many, the last place says how many more there are. Gives the width that they took."""
    count = min(len(dice), MOST_DICE)
    size, across = (108, count) if count <= 3 else (84, 4) if count == 4 else (70, math.ceil(count / 2))
    pitch, rows = size + 12, 1 if count <= 4 else 2
    for place, paint in enumerate(dice[:count]):
        row, column = divmod(place, across)
        cell = QRectF(
            room.right() - (across - column) * pitch + 12, room.center().y() + (row - rows / 2) * pitch + 6, size, size
        )
        if place == MOST_DICE - 1 and len(dice) > MOST_DICE:
            paint_text(painter, cell, f"+{len(dice) - place}", 32, 700, align=CENTRE)
        else:
            paint(painter, cell)
    return across * pitch + 14 * bool(count)


def _paint_unrolled(painter: QPainter, cell: QRectF, die: Die, sides: Sequence[Party]) -> None:
    party = party_of(sides, die.colour) if die.style != "symbols" else None
    fill_round(painter, cell, side_colour(party) if party else DIE_COLOURS.get(die.colour, IVORY), cell.width() * 0.18)
    text = f"d{len(die.faces)}" if die.style == "pips" else die.name if die.style == "number" else "?"
    paint_text(painter, cell, text, fitting(text, cell.width() - 10, round(cell.height() * 0.5), 800), 800, INK, CENTRE)


def _paint_landing(painter: QPainter, cell: QRectF, die: Shown, sides: Sequence[Party], landed: float) -> None:
    """It tumbles in from the right."""
    left = 1 - eased(min(1, landed * 1.3))
    painter.save()
    painter.translate(cell.center().x() + 26 * left, cell.center().y())
    painter.rotate(300 * left)
    painter.setOpacity(1 - left * left)
    cell = cell.translated(-cell.center())
    if die.style == "card":
        fill_round(painter, cell, IVORY, 10)
        paint_text(painter, cell, titled(die.face.label), SMALLEST, 700, INK, CENTRE)
    else:
        paint_die(painter, cell, die, sides)
    painter.restore()
