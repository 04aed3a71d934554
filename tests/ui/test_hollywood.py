"""Hollywood WW2 played through the console's widgets."""

from PySide6.QtCore import Qt


def to_the_move_phase(umpire, *drop):
    umpire.next().key(*drop)
    assert (umpire.view.phase, umpire.view.side) == ("move", "allies")


def test_sentry_post_is_played_to_its_end(console):
    umpire = console("hollywood/sentry-post")
    umpire.next().key("Ctrl+D")
    to_the_move_phase(umpire, 5, 2)
    umpire.drag("phillips", (11.5, 17.8)).next()

    clicks = umpire.clicks
    umpire.click("phillips").click("guard-1").key("Return")
    assert umpire.clicks - clicks == 2
    umpire.key(4, 5, 5)
    assert umpire["guard-1"].status == "out"
    umpire.key("Ctrl+3")
    assert umpire.view.audience == "axis"
    assert "Phillips" not in umpire.text() + repr(umpire.view)
    umpire.key("Ctrl+1").next().next()
    assert umpire["guard-2"].reaction == umpire["guard-3"].reaction == "All quiet"
    umpire.next()

    to_the_move_phase(umpire, 3, 3)
    umpire.drag("phillips", (12, 12)).key(6).drag("car", (0.1, 12))
    assert umpire.view.winner == "allies"
    assert "drive off" in umpire.text()


def test_a_group_fires_with_its_dice_entered_together(console):
    umpire = console("hollywood/sentry-post")
    umpire.next().key("Ctrl+D")
    to_the_move_phase(umpire, 5, 2)
    umpire.next().click("phillips").click("larkin", Qt.KeyboardModifier.ShiftModifier).click("guard-1").key("Return")
    assert len(umpire.prompt.field.dice) == 2
