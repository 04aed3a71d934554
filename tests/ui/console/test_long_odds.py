"""Odds with many endings still name nearly all that may happen."""

import pytest
from PySide6.QtWidgets import QLabel

from ui.console.action.odds import LONGEST_LEGEND, odds_of
from ui.widgets.basics import frame
from ui.widgets.painted import Painted
from umpire.engine.views.view import Chances

MELEE = (4, 2, 1, 12, 22, 3, 11, 6, 11, 8, 7, 6, 4, 3)


@pytest.mark.parametrize(("shares", "rest"), [(MELEE, ["2 rare endings: 3%"]), ((2,) * 50, [])])
def test_little_is_left_unnamed(qtbot, shares, rest):
    outcomes = tuple((f"{number} lost", share / 100) for number, share in enumerate(shares))
    qtbot.addWidget(card := frame(odds_of(Chances(title="Odds", outcomes=outcomes, exact=True))))
    named = [int(one.accessibleName().partition("%")[0]) for one in card.findChildren(Painted)]
    assert len(named) <= LONGEST_LEGEND and 95 <= sum(named) <= 100
    assert [one.text() for one in card.findChildren(QLabel) if "ending" in one.text()] == rest
