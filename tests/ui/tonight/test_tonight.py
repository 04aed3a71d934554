"""The page before a game, and dice by kind."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QPushButton, QScrollBar

from tests.benchmarks.inputs import SCREEN
from tests.ui.driving import Driver
from ui.console.page import ConsolePage
from ui.preferences import prefer
from ui.tonight.page import TonightPage
from umpire.storage.catalogue.finding import scenario_paths
from umpire.systems import SYSTEMS

STREET = "galilee/street-fight"


@pytest.fixture
def new(window):
    def new(scenario):
        window.open(scenario)
        assert isinstance(window.page, TonightPage)
        return Driver(window).settle()

    window.resize(*SCREEN)
    return new


def name(umpire, squad, player):
    umpire.named(f"Player of {squad}", QLineEdit).setText(player)
    return umpire


def test_a_real_table_keeps_as_few_positions_as_the_game_allows_and_is_remembered(new):
    umpire = new(STREET).press("A real table").press("The players too").press("Play")
    assert (umpire.view.measuring, umpire.session.layout, umpire.session.discreet) == ("none", "tally", True)
    umpire = new("mines/farmhouse").key("Return")
    assert (umpire.view.measuring, umpire.session.layout, umpire.session.discreet) == ("tape", "both", True)
    assert set(umpire.session.preferences.typed_dice) == {*umpire.game.state.sides, "umpire"}
    umpire = new(STREET).press("On screen").key("Return")
    assert (umpire.view.measuring, umpire.session.layout, umpire.session.preferences.typed_dice) == ("map", "map", ())


def test_positions_dice_and_names_come_back_with_one_enter(new):
    umpire = new(STREET).press("A real table").press("With a tape").press("Umpire: real dice for Chance cards")
    name(umpire, umpire["anchor"].name, "Ann <b>").press("Play")
    new("mines/farmhouse").key("Return")
    umpire = new(STREET).key("Return")
    assert (umpire.view.measuring, umpire["anchor"].player) == ("tape", "Ann <b>")
    assert umpire["brook"].player != "Ann <b>"
    assert umpire.session.preferences.console_dice["umpire"] == ("chance", "scatter")


def test_a_squad_keeps_its_player_in_another_scenario(new):
    name(new("hollywood/sentry-post"), "Corporal Larkin", "Ben").press("Play")
    umpire = new("hollywood/secret-base").key("Return")
    assert [umpire[id].player for id in ("larkin", "bragg", "phillips", "gi-1")] == ["Ben", "Ben", "", ""]


def test_a_change_in_mid_game_counts_for_the_next_game_but_a_look_at_an_old_one_does_not(new):
    old = new(STREET).key("Return").game.store.path
    umpire = new(STREET).key("Return", "Ctrl+D")
    umpire.window.open(old)
    assert isinstance(umpire.page, ConsolePage) and not umpire.session.preferences.typed_dice
    assert new(STREET).key("Return").session.preferences.typed_dice


def test_play_it_again_is_played_the_same_way_without_asking(new):
    umpire = new(STREET).press("A real table").press("With a tape").press("Play")
    was = umpire.session.preferences
    now = umpire.key("Ctrl+G").press("Play it again").session.preferences
    assert isinstance(umpire.page, ConsolePage) and umpire.key("Ctrl+Z").view.measuring == "tape"
    assert (now.layout, now.typed_dice, now.console_dice) == ("both", was.typed_dice, was.console_dice)


def test_a_kind_of_roll_changes_hands_in_mid_game_and_the_roll_that_waits_is_made(new):
    umpire = new(STREET).press("A real table").press("Play").next().key("C", 7, 3)
    umpire.pick("anchor").pick("ember").session.play(umpire.session.host.answer, True)
    umpire.key("F4").press("Blue: real dice for Attacks").key("Esc")
    umpire.key("F4").press("Red: real dice for Attacks").press("Play")
    assert (umpire.prompt.kind, umpire.prompt.name) == ("roll", "attack")
    umpire.key("F4").press("Blue: real dice for Attacks").press("Play")
    assert [roll.typed for entry in umpire.game.log() for roll in entry.rolls if roll.title == "Attack roll"] == [False]
    assert umpire.session.preferences.console_dice["red"] == ("attacks", "scatter")


def test_the_tv_comes_on_and_phones_lead_to_the_invitation(new):
    umpire = new(STREET).press("Player screen")
    players = umpire.page._devices
    umpire.press("Invite players").press("Play")
    assert players.tv_on and "Start" in umpire.buttons()
    umpire.window.activateWindow()
    umpire.press("‹  Back").menu("Menu", "Tonight").press("No TV").press("Play")
    assert not players.tv_on


def test_trusted_phones_are_remembered_for_the_next_game(new):
    assert new(STREET).press("Trust the players").press("Play").session.preferences.trusted
    assert new("hollywood/sentry-post").press("Play").session.preferences.trusted


def test_with_players_watching_it_names_nobody_who_is_hidden(new):
    umpire = new("hollywood/sentry-post")
    assert "ALLIES" in umpire.text()
    assert "ALLIES" not in umpire.press("The players too").text()
    assert "ALLIES" in umpire.press("List hidden squads too").text()


def test_a_damaged_memory_is_passed_over(new):
    prefer("tonight", [{"measuring": "string"}, 7])
    assert new(STREET).key("Return").view.measuring == "map"


@pytest.mark.parametrize("system", SYSTEMS)
def test_it_fits_a_laptop_for_the_largest_scenario(new, system):
    paths = scenario_paths(system)
    umpire = new(max(paths, key=lambda id: paths[id].stat().st_size))
    assert umpire.window.size().toTuple() == SCREEN
    assert not any(bar.isVisible() for bar in umpire.page.findChildren(QScrollBar))


def test_undo_stops_short_of_how_the_game_was_set_up(new):
    umpire = name(new(STREET).press("A real table"), "Anchor", "Ann").press("Play")
    assert not umpire.named("Undo").isEnabled()
    umpire.next().key("Ctrl+Z").session.undo()
    assert (umpire.prompt, umpire.view.measuring, umpire["anchor"].player) == (None, "none", "Ann")


def test_nobody_is_asked_to_play_a_marker(new):
    assert "Mine" not in " ".join(one.accessibleName() for one in new("mines/farmhouse").page.findChildren(QLineEdit))


def test_a_click_on_play_counts_while_names_are_suggested(new):
    umpire = new(STREET)
    name(umpire, umpire["anchor"].name, "Ann").press("Play")
    umpire = new(STREET)
    box, play = umpire.named(f"Player of {umpire['brook'].name}", QLineEdit), umpire.named("Play", QPushButton)
    QTest.keyClicks(box, "A")
    popup = box.completer().popup()
    assert popup.isVisible()
    QTest.mousePress(popup, Qt.MouseButton.LeftButton, pos=popup.mapFromGlobal(play.mapToGlobal(play.rect().center())))
    assert isinstance(umpire.settle().window.page, ConsolePage)
