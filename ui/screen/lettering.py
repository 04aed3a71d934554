"""Words for a room: large, wrapped, and with each name as the players know it, in its side's colour."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from ui.theme import colour, font, party_of, side_text, theme
from ui.units import in_units
from ui.widgets.glyphs import metrics, text_width
from umpire.engine.scene import Token
from umpire.engine.views.view import Party
from umpire.engine.words import listed

SMALLEST = 26
"""Pixels, at 1920 x 1080."""
LEADING = 1.2

Run = tuple[str, str]
"""Some text, and its colour if it has one of its own."""


class Names:
    """A figure goes by the name of its player, if he has no other."""

    def __init__(self, tokens: Iterable[Token], sides: Sequence[Party]) -> None:
        self._tokens = {token.id: token for token in tokens}
        self._figures = Counter(token.player for token in self._tokens.values())
        self._sides = sides
        self._runs = {party.name: (party.name, side_text(party)) for party in sides}
        self._runs |= {one.player: (one.player, self.ink(one.side)) for one in self._tokens.values()}
        for one in self._tokens.values():
            shared = f" ({one.player})" if one.player and self._figures[one.player] > 1 else ""
            self._runs[one.name] = self.of(one.id) + shared, self.ink(one.side)
        known = sorted(filter(None, self._runs), key=len, reverse=True)
        self._pattern = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, known)) or '(?!)'})(?!\w)")

    def ink(self, side: str | None) -> str:
        return side_text(party) if (party := party_of(self._sides, side)) else ""

    def of(self, id: str | None) -> str:
        if (token := self._tokens.get(id or "")) is None:
            return ""
        return token.player if token.player and self._figures[token.player] == 1 else token.name

    def runs(self, text: str) -> list[Run]:
        parts = self._pattern.split(in_units(text))
        for place in range(1, len(parts), 2):
            if self._runs[parts[place]][0] in self._figures and parts[place + 1].startswith(", which "):
                parts[place + 1] = parts[place + 1].replace("which", "who", 1)
        return [self._runs[part] if place % 2 else (part, "") for place, part in enumerate(parts) if part]


def a_few(names: Iterable[str], most: int = 3) -> str:
    found = list(dict.fromkeys(filter(None, names)))
    return listed(found if len(found) <= most else [*found[: most - 1], f"{len(found) - most + 1} more"])


def fitting(text: str, width: float, largest: int, weight: int = 700) -> int:
    """The size of letters at which one line fits."""
    return next((size for size in range(largest, SMALLEST, -2) if text_width(text, size, weight) <= width), SMALLEST)


def write(painter: QPainter, rect: QRectF, runs: Sequence[Run], largest: int, weight: int, ink: str = "") -> None:
    """In the largest letters that fit, half-way down. What is too long for the smallest is cut short."""
    width = rect.width()
    for size in (*range(largest, SMALLEST, -4), SMALLEST):
        lines, most = _wrapped(runs, width, size, weight), max(1, int(rect.height() / (size * LEADING)))
        widths = (text_width("".join(word for word, _ in line).rstrip(), size, weight) for line in lines)
        if len(lines) <= most and max(widths) <= width + 1:
            break
    if len(lines) > most:
        lines = [*lines[: most - 1], [run for line in lines[most - 1 :] for run in line]]
    painter.save()
    painter.setFont(font(size, weight))
    top = rect.center().y() - len(lines) * size * LEADING / 2 + (size * LEADING + metrics(size, weight).capHeight()) / 2
    for row, line in enumerate(lines):
        left = rect.left()
        for word, own in _cut_short(line, width + 1, size, weight):
            painter.setPen(colour(own or ink or theme().text))
            painter.drawText(QPointF(left, top + row * size * LEADING), word)
            left += text_width(word, size, weight)
    painter.restore()


def _cut_short(line: Sequence[Run], width: float, size: int, weight: int) -> Iterator[Run]:
    for place, (word, ink) in enumerate(line):
        rest = "".join(text for text, _ in line[place:]).rstrip()
        if width < text_width(word + "…", size, weight) and width < text_width(rest, size, weight):
            yield metrics(size, weight).elidedText(rest, Qt.TextElideMode.ElideRight, int(width)) or "…", ink
            return
        yield word, ink
        width -= text_width(word, size, weight)


def _wrapped(runs: Sequence[Run], width: float, size: int, weight: int) -> list[list[Run]]:
    """A name in its own colour stays on one line, unless it is long."""
    words: list[list[Run]] = [[]]
    for text, ink in runs:
        whole = ink and text_width(text, size, weight) < width / 2
        for part in [text] if whole else re.findall(r"[ \n]+|[^ \n]+", text):
            words[-1].append((" " if part.isspace() else part, ink))
            if part.isspace():
                words.append([])
    lines: list[list[Run]] = [[]]
    left = width
    for word in words:
        if lines[-1] and sum(text_width(part.strip(), size, weight) for part, _ in word) > left:
            lines.append([])
            left = width
        lines[-1] += word
        left -= sum(text_width(part, size, weight) for part, _ in word)
    return lines
