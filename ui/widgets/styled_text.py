"""A few words in several styles, wrapped to a width."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QFont, QPainter, QTextCharFormat, QTextLayout, QTextOption

from ui.theme import colour, font


class Run(NamedTuple):
    """Words in one style."""

    text: str
    ink: str
    bold: bool = False
    struck: bool = False


class StyledText:
    def __init__(self, runs: Sequence[Run] = ()) -> None:
        self.text = "".join(run.text for run in runs).replace("\n", " ")
        self._layout, self._size = QTextLayout(self.text, font()), (0, 0)
        self._layout.setCacheEnabled(True)
        self._layout.setTextOption(_wrapping())
        spans, start = [], 0
        for run in (one for one in runs if one.text):
            span = QTextLayout.FormatRange()
            span.start, span.format = start, _format(run.ink, run.bold, run.struck)
            span.length = len(run.text.encode("utf-16-le", "replace")) // 2  # As Qt counts letters.
            start += span.length
            spans.append(span)
        self._layout.setFormats(spans)

    def wrap(self, width: int) -> int:
        """Gives the height that it then has."""
        if width != self._size[0]:
            top = 0
            self._layout.beginLayout()
            while (line := self._layout.createLine()).isValid():
                line.setLineWidth(width)
                line.setPosition(QPointF(0, top))
                top += math.ceil(line.height())
            self._layout.endLayout()
            self._size = width, top
        return self._size[1]

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        self._layout.draw(painter, corner)


@cache
def _wrapping() -> QTextOption:
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option


@cache
def _format(ink: str, bold: bool, struck: bool) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setForeground(colour(ink))
    style.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    style.setFontStrikeOut(struck)
    return style
