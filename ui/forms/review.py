"""A document's totals, faults and sheets, beside its form."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QWidget

from ui.theme import theme
from ui.widgets.basics import add, clear, column, frame, label, row, tooltip
from ui.widgets.glyphs import fill_round, paint_text, text_width
from ui.widgets.layouts import Flow
from ui.widgets.painted import Painted
from ui.widgets.rule_marks import mark_chip
from ui.widgets.sheets import sheet_widget
from umpire.engine.rules import Review
from umpire.engine.scene import Track
from umpire.storage.catalogue.loading import RuleText


class ReviewPane(QWidget):
    def __init__(self, rules: Mapping[str, RuleText]) -> None:
        super().__init__()
        self._rules = rules
        self.review: Review | None = None
        self._layout = column(gap=14, margin=(20, 16, 20, 16))
        self.setLayout(self._layout)

    def show_review(self, review: Review) -> None:
        if review == self.review:
            return
        self.review = review
        clear(self._layout)
        if review.tracks:
            add(self._layout, Flow(*map(_gauge, review.tracks), gap=8))
        add(self._layout, self._verdict(review))
        cards = [frame(column(sheet_widget(sheet), margin=14), "card") for sheet in review.sheets]
        add(self._layout, *cards, *self._spelt_out(review), None)

    def _spelt_out(self, review: Review) -> list[QFrame]:
        lines = column(gap=2, margin=14)
        for rule in filter(None, map(self._rules.get, review.rules)):
            add(lines, label(rule.title, "strong"), label(rule.text.strip(), "muted", wrap=True), 4)
        return [frame(lines, "card")] if lines.count() else []

    def _verdict(self, review: Review) -> QFrame:
        if not review.problems:
            return frame(column(label("✓  This keeps to the rules.", "good"), margin=14), "card")
        lines = column(label("To put right", "heading"), gap=4, margin=14)
        for reason, id in review.problems:
            add(lines, 4, label(reason, wrap=True))
            if rule := self._rules.get(id):
                name = label(f"Rule: {rule.title}", "muted")
                name.setToolTip(tooltip(rule.whole))
                add(lines, row(name, mark_chip(rule.mark), None))
        return frame(lines, "refusal")


def _figure(track: Track) -> str:
    return f"{track.value} of {track.most}" if track.most else str(track.value)


def _gauge(track: Track) -> Painted:
    width = max(148, text_width(track.name, 13) + 26)
    return Painted(f"{track.name}: {_figure(track)}", width, 72, partial(_paint_gauge, track))


def _paint_gauge(track: Track, painter: QPainter, rect: QRectF) -> None:
    over = 0 < track.most < track.value
    ink = theme().bad if over else getattr(theme(), track.tone)
    fill_round(painter, rect, theme().card, 10, edge=theme().bad if over else theme().line)
    paint_text(painter, QRectF(12, 8, rect.width() - 24, 18), track.name, 13, ink=theme().muted)
    paint_text(painter, QRectF(12, 26, rect.width() - 24, 26), _figure(track), 19, 700, ink if over else "")
    if track.most:
        bar = QRectF(12, 56, rect.width() - 24, 6)
        fill_round(painter, bar, theme().line, 3)
        bar.setWidth(bar.width() * max(0, min(1, track.value / track.most)))
        fill_round(painter, bar, ink, 3)
