"""A kind of terrain that is made in the workshop and drawn in the editor."""

from tests.house.own_game import install
from tests.ui.driving import Driver
from tests.ui.editor.editing import Hand
from ui.editor import opening as editor
from ui.editor.model.changes import recruited
from ui.workshop import opening as workshop
from umpire.engine.game import Game
from umpire.engine.state import Piece


def test_a_kind_that_is_added_in_the_workshop_is_a_brush_in_the_editor(home, window):
    workshop.edit(window, file := install(home / "data/duel"))
    maker = Driver(window).settle()
    maker.page.contents.choose("terrain")
    maker.settle().named("Own kind").setFocus()
    maker.type("Thin ice").key("Return").page.settle()
    assert "thin-ice: {looks-like: brush}" in file.read_text()
    editor.create(window, "duel")
    hand = Hand(window).settle().press("Thin ice").stroke((10, 10), (20, 16))
    assert [(one.kind, one.counts_as) for one in hand.features] == [("brush", "thin-ice")]


def test_the_editor_gives_no_two_sides_a_piece_of_one_name(home, window):
    install(home / "data/duel")
    editor.create(window, "duel")
    work = Hand(window).settle().page.work
    for side in [one.id for one in work.scenario.sides] * 2:
        work.edit(
            lambda side=side: work.scenario.but(pieces=(*work.scenario.pieces, recruited(work, {}, "fencer", side)))
        )
    state = Game.start(work.system, work.scenario, work.system.own_tables).state
    assert len({one.name for one in state.all(Piece)}) == 4
