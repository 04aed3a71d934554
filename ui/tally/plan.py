"""Where each tile goes. They take the largest form in which all of them are in sight at once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby

from PySide6.QtCore import QRect

from ui.tally.forms import (
    BOXES,
    CHARACTER,
    GRAND,
    LARGE,
    LINE,
    PLAIN,
    RECORD,
    SHEET,
    SMALL,
    SNUG,
    TIGHT,
    Form,
    has_a_record_sheet,
    height_of,
    large_tracks,
)
from ui.tally.squads import Squad

WIDE, HEADING, HEADING_ABOVE, BETWEEN_SIDES = 620, 104, 24, 8


@dataclass(slots=True)
class Plan:
    form: Form
    headings: list[QRect] = field(default_factory=list)
    tiles: dict[str, QRect] = field(default_factory=dict)
    height: int = 0
    packed: bool = False
    columns: int = 0
    records: set[str] = field(default_factory=set)
    """The pieces that keep their boxes, though the rest have a small `form`."""

    def form_of(self, id: str) -> Form:
        return RECORD if id in self.records else self.form


def planned(
    squads: Sequence[Squad],
    width: int,
    height: int,
    *,
    record_sheets: bool,
    buttons: bool = False,
    last: Plan | None = None,
) -> Plan:
    """With more pieces than the smallest form has room for, the plan is taller than `height`.

    It keeps to the form of the `last` plan for this room if it can, or else to its columns, so that few tiles move.
    """
    forms = [PLAIN, SNUG, SMALL, TIGHT, LINE]
    if width >= WIDE and record_sheets:
        forms = [SHEET, BOXES, *forms]
    elif width >= WIDE and any(large_tracks(token, LARGE) for squad in squads for token in squad.tokens):
        forms = [*[CHARACTER] * buttons, GRAND, LARGE, *forms]
    # In two columns a name in a tile's place would not show who belongs under it.
    ways = [(form, packed) for form in forms for packed in (False, True)]
    ways = [(form, packed) for form, packed in ways if not packed or form is LINE or _columns(form, width) > 2]
    if last and (last.form, last.packed) in ways:
        ways = ways[ways.index((last.form, last.packed)) :]
        ways.sort(key=lambda way: (way[1], _columns(way[0], width)) != (last.packed, last.columns))
    plans: Iterable[Plan] = (_laid_out(squads, form, width, packed) for form, packed in ways)
    if width >= WIDE and record_sheets:
        whole = (_laid_out(squads, form, width, packed) for form, packed in ways if form.pitch)
        mixed = (_with_records(squads, form, width, packed) for form, packed in ways if not form.pitch)
        plans = chain(whole, mixed, plans)
    return next((plan for plan in plans if plan.height <= height), None) or _laid_out(squads, LINE, width, True)


def _with_records(squads: Sequence[Squad], form: Form, width: int, packed: bool) -> Plan:
    """Squads with machines keep their boxes, and the others take this form."""
    plan, before = Plan(form, packed=packed, columns=_columns(form, width)), None
    for (side, machines), run in groupby(squads, lambda one: (one.side, any(map(has_a_record_sheet, one.tokens)))):
        part = _laid_out(list(run), RECORD if machines else form, width, packed and not machines)
        top = plan.height and plan.height + RECORD.gap + BETWEEN_SIDES * (side != before)
        plan.headings += [rect.translated(0, top) for rect in part.headings]
        plan.tiles |= {id: rect.translated(0, top) for id, rect in part.tiles.items()}
        plan.records.update(part.tiles if machines else ())
        plan.height, before = top + part.height, side
    return plan


def _left(form: Form, width: int) -> int:
    """The room for squads' names, where they stand beside the tiles."""
    return HEADING + form.gap if width >= WIDE and form not in (SHEET, BOXES) else 0


def _columns(form: Form, width: int) -> int:
    return max(1, (width - _left(form, width) + form.gap) // (form.narrowest + form.gap))


def _laid_out(squads: Sequence[Squad], form: Form, width: int, packed: bool) -> Plan:
    """Each squad starts a line. When they are `packed` a small one may share it, with its name in a tile's place."""
    left, columns = _left(form, width), _columns(form, width)
    if not packed:
        columns = min(columns, max((len(squad.tokens) for squad in squads), default=1))
    across = min(form.widest, (width - left + form.gap) // columns - form.gap)
    plan, top, column = Plan(form, packed=packed, columns=_columns(form, width)), 0, 0

    def place(height: int) -> QRect:
        nonlocal top, column
        if column == columns:
            top, column = plan.height + form.gap, int(packed and not left and columns > 2)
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
            if left:
                plan.headings.append(QRect(0, top, HEADING, max(heights[:columns])))
            elif packed and columns > 1:
                plan.headings.append(place(max(heights[: columns - 1])))
            else:
                plan.headings.append(QRect(0, top, width, HEADING_ABOVE))
                top += HEADING_ABOVE + 2
        plan.tiles |= {token.id: place(tall) for token, tall in zip(squad.tokens, heights, strict=True)}
    return plan
