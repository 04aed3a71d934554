"""Adjust and Add a piece, in the five games."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox

from tests.conformance.cases import smallest_of
from ui.forms.umpiring import AddCard, AdjustCard
from umpire.engine.commands.place_names import as_typed
from umpire.engine.rules import Command
from umpire.engine.state import Piece
from umpire.systems import SYSTEMS


def opened(umpire, card):
    umpire.page.panel.open_card(card)
    return umpire.settle()


def test_adjust_names_ids_lists_what_the_game_accepts_and_folds_the_book_keeping_away(console):
    umpire = console("hollywood/sentry-post")
    umpire.session.act(Command("adjust", "phillips", {"tried": ["trigger-happy"]}))
    umpire.session.select(["phillips"])
    aboard = opened(umpire, AdjustCard).named("Aboard", QComboBox)
    assert [aboard.itemText(at) for at in range(aboard.count())] == ["None", "Staff car"]
    assert "Share of its move used" not in umpire.text()
    umpire.named("Book-keeping", QAbstractButton).click()
    assert "Share of its move used" in umpire.settle().text()
    assert umpire.named("Already tried this turn", QComboBox).currentText() == "Trigger happy"


@pytest.mark.parametrize("system", SYSTEMS)
def test_whatever_is_opened_in_adjust_and_left_alone_is_unchanged(console, system):
    umpire = console(smallest_of(system))
    card, which = opened(umpire, AdjustCard).page.panel.card, umpire.named("What to adjust", QComboBox)
    for kind in {type(one): one for one in card._entities}.values():
        which.setCurrentIndex(card._entities.index(kind))
        typed = as_typed(umpire.game.system, umpire.game.state, type(kind), card.form.value())
        assert type(kind).model_validate(typed) == kind


def test_on_a_hex_map_a_piece_is_added_in_a_named_hex(console):
    umpire = console(smallest_of("falklands"))
    before = {one.id for one in umpire.game.state}
    opened(umpire, AddCard).named("Hex", QComboBox).setCurrentIndex(0)
    assert [one.hex for one in umpire.press("Add").game.state.all(Piece) if one.id not in before] == ["A1"]
