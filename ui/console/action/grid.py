"""A sheet's grid: a named row for each figure or weapon, with its chips, its number, its dice and its result."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from ui.console.action.findings import Findings, is_plain_flag
from ui.theme import theme
from ui.units import in_units
from ui.widgets.basics import Grow, add, column, frame, label, row, tooltip
from ui.widgets.faces import paint_blank
from ui.widgets.glyphs import fill_round, text_width
from ui.widgets.layouts import Flow
from ui.widgets.painted import Painted, die_widget, smooth_painter
from umpire.engine.views.view import GridRow, Party

MOST_ROOMY = 7
MOST_DICE_SHOWN = 3
DIE = 24
RESULT = 60
"""The least width that is kept for a row's result."""


class GridLine(QWidget):
    def __init__(self, title: str, *, lit: bool) -> None:
        super().__init__()
        self.lit = lit
        self.setAccessibleName(f"Row of {title}")

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.lit:
            with smooth_painter(self) as painter:
                fill_round(painter, QRectF(self.rect()), theme().info, 7, 40, theme().info)


def grid_lines(
    grid: Sequence[GridRow], current: str | None, findings: Findings, sides: Sequence[Party], width: int, *, tight: bool
) -> list[GridLine]:
    """The columns line up. Names wrap to make room for the chips, which failing that take a line of their own."""
    inputs = [list(_inputs(one, findings)) for one in grid]
    dice = [list(_dice(one, sides, lit=one.about == current)) for one in grid]
    names = round(min(max(text_width(one.title, 14, 700) for one in grid) + 3, width * 0.3))
    values = round(min(max(text_width(in_units(one.value), 14, 700) for one in grid) + 2, width * 0.25))
    chips, thrown = (max(sum(one.sizeHint().width() + 3 for one in each) for each in all_) for all_ in (inputs, dice))
    told = any(one.text or one.rolls or one.value for one in grid)
    spare = width - names - 24 - (values + thrown + RESULT + 18 if told else 0)
    if told and chips > spare and (narrow := _longest_word(grid)) <= names - (chips - spare):
        names, spare = max(narrow, names - (chips - spare)), chips
    pad, lines = 6 if len(grid) <= MOST_ROOMY and not tight else 1, []
    if tight and chips > spare and told:
        return [_unaligned(*each, names, lit=each[0].about == current) for each in zip(grid, inputs, dice, strict=True)]
    for one, own, its_dice in zip(grid, inputs, dice, strict=True):
        line = row(_fixed(_name(one, wrap=True), names), gap=6)
        beside = chips <= spare or not told
        if beside and chips:
            add(line, _fixed(frame(Flow(*own, gap=3)), min(chips, spare)))
        if told:
            add(
                line,
                _fixed(label(one.value, "value", wrap=True), values),
                _fixed(frame(row(*its_dice, None, gap=2)), thrown),
            )
        add(line, Grow(_result(one)))
        lines.append(made := GridLine(one.title, lit=one.about == current))
        under = [Flow(*own, gap=3)] if own and not beside else []
        made.setLayout(column(line, *under, gap=2, margin=(6, pad, 4, pad + 2 * len(under))))
    return lines


def _longest_word(grid: Sequence[GridRow]) -> int:
    return round(max((text_width(word, 14, 700) for one in grid for word in one.title.split()), default=0)) + 3


def unchecked_note(grid: Sequence[GridRow]) -> list[QLabel]:
    """A row has no room to say that nobody has checked it, so its name is amber and one line says why."""
    reasons = dict.fromkeys(each.unchecked for one in grid for each in one.inputs if each.unchecked)
    return [label(f"Names in amber: {' or '.join(reasons)}", "warn", wrap=True)] if reasons else []


def _name(one: GridRow, *, wrap: bool) -> QLabel:
    made = label(one.title, "value", wrap=wrap)
    if any(each.unchecked for each in one.inputs):
        made.setStyleSheet(f"color: {theme().warn}")
    return made


def _unaligned(one: GridRow, inputs: list[QWidget], dice: list[QWidget], names: int, *, lit: bool) -> GridLine:
    """For a sheet with no room for columns. What is only expected of a roll gives way to its number."""
    expected = bool(one.value and not one.rolls)
    parts = [_name(one, wrap=False), *inputs, *[label(one.value, "value")] * bool(one.value)]
    parts += [] if expected else [*dice, _result(one, wrap=False)]
    parts[0].setMinimumWidth(max(names, parts[0].sizeHint().width()))
    for part in parts:
        part.setMinimumHeight(26)
    made = GridLine(one.title, lit=lit)
    made.setLayout(column(Flow(*parts, gap=5), margin=(6, 1, 4, 1)))
    return made


def _inputs(one: GridRow, findings: Findings) -> Iterator[QWidget]:
    for each in one.inputs:
        own_name = each.name != one.title
        if not each.key:
            yield label(f"{each.name}: {each.value}" if own_name else each.value, "muted")
        elif is_plain_flag(each) and own_name:
            yield findings.switch(each, one.title)
        elif chips := findings.chips(each, one.title):
            yield from [label(each.name, "muted")] if own_name and each.field and each.field.kind == "number" else []
            yield from chips
        else:
            named = [label(each.name, "muted")] * own_name
            yield frame(row(*named, findings.editor(each, f"{one.title}: {each.name}"), gap=4))


def _dice(one: GridRow, sides: Sequence[Party], *, lit: bool) -> Iterator[QWidget]:
    """Its last roll, or all of them while they are few."""
    thrown = [die for roll in one.rolls for die in roll.dice]
    if not one.rolls:
        if one.value or lit:
            yield Painted("To roll", DIE, DIE, lambda painter, rect: paint_blank(painter, rect, lit=lit))
    elif (last := one.rolls[-1]).count is not None:
        yield label(f"{last.count} of {len(last.die.split())}", "value")
    elif len(thrown) <= MOST_DICE_SHOWN or len(thrown := list(last.dice)) <= MOST_DICE_SHOWN:
        yield from (die_widget(die, DIE, sides) for die in thrown)
    else:
        yield (summary := label(f"{len(thrown)} dice", "muted"))
        summary.setToolTip(tooltip(" ".join(die.face.label or str(die.face.value) for die in thrown)))


def _result(one: GridRow, *, wrap: bool = True) -> QLabel:
    made = label(one.text, "result" if one.rolls else "muted", wrap=wrap)
    if one.tone != "plain":
        made.setStyleSheet(f"color: {getattr(theme(), one.tone)}")
    return made


def _fixed(widget: QWidget, width: int) -> QWidget:
    widget.setFixedWidth(width)
    return widget
