"""The odds of a roll, as one bar and its legend."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, groupby

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from ui.theme import colour, theme
from ui.units import in_units
from ui.widgets.basics import Grow, add, column, label, row
from ui.widgets.glyphs import RIGHT, fill_round, paint_text, text_width
from ui.widgets.layouts import Flow
from ui.widgets.painted import Painted, smooth_painter
from ui.widgets.sheets import percent
from umpire.engine.views.view import Chances
from umpire.engine.words import listed, plural, titled

LONGEST_LEGEND, RUNS = 12, 6
NEGLIGIBLE = 0.05
"""The most that the legend may leave unnamed."""


def odds_of(chances: Chances) -> QLayout:
    outcomes = [(name if name != name.lower() else titled(name), chance) for name, chance in chances.outcomes]
    if len(_worth_naming(outcomes)) > LONGEST_LEGEND:
        outcomes = _in_runs(outcomes)
    named = _worth_naming(outcomes)
    legend = (
        Painted(
            f"{percent(chance)}: {name}",
            _width(name, chance),
            18,
            partial(_paint_entry, name, chance, at, len(outcomes)),
        )
        for at, (name, chance) in enumerate(outcomes)
        if at in named
    )
    heading = row(
        Grow(label(chances.title, "heading", wrap=True)), label("exact" if chances.exact else "estimated", "muted")
    )
    made = column(heading, OddsBar(outcomes), Flow(*legend, gap=1), gap=3)
    if rest := [chance for at, (_, chance) in enumerate(outcomes) if at not in named]:
        add(made, label(f"{plural(len(rest), 'rare ending')}: {percent(sum(rest))}", "muted"))
    if chances.assumed:
        add(made, label(f"With the usual choice for {listed(map(titled, chances.assumed))}.", "muted", wrap=True))
    return made


def _worth_naming(outcomes: Sequence[tuple[str, float]]) -> list[int]:
    """A long legend would crowd the odds off the card altogether."""
    likeliest = sorted(range(len(outcomes)), key=lambda at: -outcomes[at][1])
    if len(outcomes) <= LONGEST_LEGEND:
        return likeliest
    before = accumulate((outcomes[at][1] for at in likeliest), initial=0.0)
    return [at for at, named in zip(likeliest, before, strict=False) if named < 1 - NEGLIGIBLE]


def _in_runs(outcomes: Sequence[tuple[str, float]]) -> list[tuple[str, float]]:
    """They are in order from worst to best, so those that are side by side can share a line."""
    middles = zip(accumulate(chance for _, chance in outcomes), outcomes, strict=True)
    runs = [
        [outcome for _, outcome in run]
        for _, run in groupby(middles, lambda one: min(int((one[0] - one[1][1] / 2) * RUNS), RUNS - 1))
    ]
    return [(f"{run[0][0]} … {run[-1][0]}" if run[1:] else run[0][0], sum(chance for _, chance in run)) for run in runs]


class OddsBar(QWidget):
    def __init__(self, outcomes: Sequence[tuple[str, float]]) -> None:
        super().__init__()
        self._chances = [chance for _, chance in outcomes]
        self.setAccessibleName(", ".join(f"{name} {percent(chance)}" for name, chance in outcomes))
        self.setFixedHeight(8)

    def paintEvent(self, event: QPaintEvent) -> None:
        left = 0.0
        with smooth_painter(self) as painter:
            for at, chance in enumerate(self._chances):
                width = chance * self.width()
                fill_round(painter, QRectF(left, 0, max(width - 2, 0), 8), _shade(at, len(self._chances)), 3)
                left += width


def _shade(at: int, outcomes: int) -> str:
    """The worst is grey, and the rest run from amber to green."""
    if at == 0 and outcomes > 1:
        return theme().plain
    share = (at - 1) / (outcomes - 2) if outcomes > 2 else 1
    ends = zip(colour(theme().warn).toTuple()[:3], colour(theme().good).toTuple()[:3], strict=True)  # type: ignore[index]
    return "#" + "".join(f"{round(start + (end - start) * share):02x}" for start, end in ends)


def _width(name: str, chance: float) -> float:
    return min(text_width(in_units(name), 13), 230) + text_width(percent(chance), 13, 700) + 30


def _paint_entry(name: str, chance: float, at: int, outcomes: int, painter: QPainter, rect: QRectF) -> None:
    fill_round(painter, QRectF(0, 5, 8, 8), _shade(at, outcomes), 4)
    paint_text(painter, rect.adjusted(12, 0, -text_width(percent(chance), 13, 700) - 14, 0), name, 13)
    paint_text(painter, rect.adjusted(0, 0, -12, 0), percent(chance), 13, 700, align=RIGHT)
