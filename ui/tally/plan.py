"""Where each tile goes. They take the largest form in which all of them are in sight at once."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QRect

from ui.tally.forms import BOXES, GRAND, LARGE, LINE, PLAIN, SHEET, SMALL, SNUG, TIGHT, Form, height_of, large_tracks
from ui.tally.squads import Squad

WIDE, HEADING, HEADING_ABOVE, BETWEEN_SIDES = 620, 104, 24, 8


@dataclass(slots=True)
class Plan:
    form: Form
    headings: list[QRect] = field(default_factory=list)
    tiles: dict[str, QRect] = field(default_factory=dict)
    height: int = 0


def planned(squads: Sequence[Squad], width: int, height: int, *, record_sheets: bool) -> Plan:
    """With more pieces than the smallest form has room for, the plan is taller than `height`."""
    forms = [PLAIN, SNUG, SMALL, TIGHT, LINE]
    if width >= WIDE and record_sheets:
        forms = [SHEET, BOXES, *forms]
    elif width >= WIDE and any(large_tracks(token, LARGE) for squad in squads for token in squad.tokens):
        forms = [GRAND, LARGE, *forms]
    for plan in (_laid_out(squads, form, width, packed) for form in forms for packed in (False, True)):
        if plan.height <= height:
            break
    return plan


def _laid_out(squads: Sequence[Squad], form: Form, width: int, packed: bool) -> Plan:
    """Each squad starts a line. When they are `packed` a small one may share it, with its name in a tile's place."""
    beside = width >= WIDE and form not in (SHEET, BOXES)
    left = HEADING + form.gap if beside else 0
    columns = max(1, (width - left + form.gap) // (form.narrowest + form.gap))
    if not packed:
        columns = min(columns, max((len(squad.tokens) for squad in squads), default=1))
    across = min(form.widest, (width - left + form.gap) // columns - form.gap)
    plan, top, column = Plan(form), 0, 0

    def place(height: int) -> QRect:
        nonlocal top, column
        if column == columns:
            top, column = plan.height + form.gap, 0
        column += 1
        plan.height = max(plan.height, top + height)
        return QRect(left + (column - 1) * (across + form.gap), top, across, height)

    for before, squad in zip([None, *squads], squads, strict=False):
        heights = [height_of(token, form, across) for token in squad.tokens]
        allied = before is not None and before.side == squad.side
        if packed and allied and column + 1 + len(heights) <= columns:
            plan.headings.append(place(max(heights)))
        else:
            top, column = (plan.height + form.gap + BETWEEN_SIDES * (not allied) if before else 0), 0
            if beside:
                plan.headings.append(QRect(0, top, HEADING, max(heights[:columns])))
            elif packed and columns > 1:
                plan.headings.append(place(max(heights[: columns - 1])))
            else:
                plan.headings.append(QRect(0, top, width, HEADING_ABOVE))
                top += HEADING_ABOVE + 2
        plan.tiles |= {token.id: place(tall) for token, tall in zip(squad.tokens, heights, strict=True)}
    return plan
