"""The player screens, as the umpire works them from the console."""

import wave
from dataclasses import replace
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QWheelEvent
from PySide6.QtWidgets import QApplication, QComboBox

from ui.computer.exhibition import Exhibition
from ui.convention.debrief_show import DebriefShow
from ui.convention.notices import Notices
from ui.preferences import prefer
from ui.screen import sound
from ui.screen.header import Bill
from ui.screen.window import PlayerScreen, pixels_an_inch
from umpire.engine.rules import Command
from umpire.engine.scene import Sheet
from umpire.engine.state import EVERYONE
from umpire.host.day import change_today
from umpire.host.spectator import Look


@pytest.fixture
def demo(console):
    return console("galilee/quick-demo")


@pytest.fixture
def projector(demo):
    demo.key("Ctrl+T").press("Show")
    demo.window.activateWindow()
    return demo.settle().page.players.projector


@pytest.fixture
def screen(projector):
    return projector.screen


def act(demo, action, actor=None, **args):
    """And the screens play it to its end."""
    demo.session.act(Command(action, actor, args))
    projector = demo.settle().page.players.projector
    projector.feed()
    for screen in projector.lit.values():
        screen.spectacle.advance(9)
    return demo


def test_the_player_screen_refuses_the_umpires_view(demo, screen):
    with pytest.raises(ValueError, match="never"):
        screen.take(Look(demo.game.view()))


def test_a_change_reaches_the_screen_only_after_the_console_has_had_its_turn(demo, screen, qtbot):
    demo.session.act(Command("free-roll", args={"dice": 3, "to": "everyone"}))
    show = screen.spectacle.performance
    assert not show.dice
    qtbot.waitUntil(lambda: len(show.dice) == 3)


def test_it_shows_public_rolls_only(demo, screen):
    act(act(demo, "free-roll", dice=3, to="everyone"), "free-roll", dice=1)
    assert len(screen.spectacle.performance.dice) == 3


def test_cards_turn_over(demo, projector, screen):
    act(demo.next(), "play-card", "blue", card="4").session.act(Command("play-card", "red", {"card": "9"}))
    assert screen.spectacle.turned == 1
    projector.feed()
    screen.spectacle.advance(0.35)
    assert screen.spectacle.turned == pytest.approx(0.5)


def test_each_side_has_a_screen_at_once_with_what_it_alone_knows(demo):
    demo.key("Ctrl+T")
    for name in ("Blue", "Red"):
        demo.named(f"Screen for {name}", QComboBox).setCurrentText("In a window")
    projector = demo.press("Show").page.players.projector
    demo.window.activateWindow()
    act(demo.settle().next(), "play-card", "blue", card="4")
    cards = {who: one.spectacle.view.scene.trays[0].cards[0].title for who, one in projector.lit.items()}
    assert cards == {EVERYONE: "", "blue": "4", "red": ""}
    demo.key("Ctrl+B")
    assert [one.blacked_out for one in projector.lit.values()] == [True] * 3
    demo.open("hollywood/sentry-post")
    assert list(projector.lit) == [EVERYONE]


def test_two_screens_cannot_fill_one_monitor(demo):
    demo.key("Ctrl+T")
    for name in ("Blue", "Red"):
        demo.named(f"Screen for {name}", QComboBox).setCurrentIndex(2)
    assert "cannot fill one monitor" in demo.press("Show").text()
    assert not demo.page.players.tv_on


def test_the_blackout_key_leaves_only_black(demo, screen):
    demo.key("Ctrl+B")
    picture = screen.grab().toImage()
    assert {picture.pixel(x, y) for x in range(0, 1280, 40) for y in range(0, 720, 40)} == {0xFF000000}
    assert not demo.key("Ctrl+B").page.players.projector.blacked_out


def test_the_screen_and_its_blackout_carry_over_to_the_next_game(demo, screen):
    act(demo.next(), "note", text="Fog")
    screen.black_out(True)
    assert "Player screen blacked out" in demo.text()
    demo.page.players.play_again()
    assert demo.settle().page.players.projector.screen is screen
    assert (screen.isVisible(), screen.blacked_out, screen.spectacle.view.turn) == (True, True, 0)


def test_true_scale_is_an_inch_to_an_inch_and_ignores_the_wheel(screen):
    screen.lock_scale(40)
    buttons, keys, phase = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    wheel = QWheelEvent(QPointF(9, 9), QPointF(9, 9), QPoint(), QPoint(0, 120), buttons, keys, phase, False)
    QApplication.sendEvent(screen.canvas.viewport(), wheel)
    screen.resize(900, 700)
    across = screen.canvas.screen_point((20, 0)).x() - screen.canvas.screen_point((0, 0)).x()
    assert screen.canvas.isVisible()
    assert across == pytest.approx(20 * pixels_an_inch(screen.screen(), 40), abs=1)


@pytest.mark.parametrize("differs", ["name", "model", "serialNumber"])
def test_an_unplugged_screen_comes_back_only_on_its_own_monitor(qtbot, differs):
    qtbot.addWidget(screen := PlayerScreen())
    screen.show_on(monitor := QGuiApplication.primaryScreen())
    screen.monitor_removed(monitor)
    setattr(other := Mock(wraps=monitor), differs, lambda: "another")
    screen.monitor_added(other)
    assert not screen.isVisible()
    screen.monitor_added(monitor)
    assert screen.isVisible() and screen.isFullScreen()


def test_an_unplugged_screen_never_comes_back_over_the_console(demo, screen):
    screen.showFullScreen()
    screen.monitor_removed(monitor := demo.window.screen())
    screen.monitor_added(monitor)
    assert not screen.isVisible()


def test_a_finished_game_has_its_debrief_until_undo_and_then_plays_itself(demo, projector, screen):
    act(demo.next(), "score-now")
    assert isinstance(screen.page, DebriefShow)
    demo.session.undo()
    projector.feed()
    assert screen.page is None
    act(demo, "score-now")
    projector.idle.emit()
    assert (screen.page, screen.spectacle.view.over, screen.spectacle.bill.clock) == (None, False, "Demonstration")


def test_it_offers_the_free_seats_of_the_game_on_show_until_that_begins(console):
    driver = console("galilee/quick-demo")
    projector, game = driver.page.players.projector, driver.session.game
    change_today(lambda day: day.with_slots("03:00", 20, 2, 4).signed_up("Ann", "03:00").signed_up("Bo", "03:20"))
    change_today(lambda day: day.signed_up("Cy", "03:00").with_seated("03:00", game.identity))
    projector.switch_on()
    show = projector.screen.spectacle
    assert show.bill == Bill("", "This game, 03:00", "2 seats free", boarding=True)
    driver.session.act(Command("start"))
    projector.feed()
    assert show.bill == Bill("", "Next game 03:20", "3 seats free")


def test_between_games_it_stays_open_with_the_day_and_a_game_that_plays_itself(demo, projector, screen, monkeypatch):
    day = Notices("14:30", 3, (Sheet("Leaderboard", ("Player", "Points"), (("1. Ann", "3"),)),))
    monkeypatch.setattr("ui.screen.projector.notices", lambda: day)
    demo.window.home()
    exhibition = projector.findChild(Exhibition)
    while not screen.spectacle.view.turn:
        exhibition.tick()
        projector.feed()
    bill = screen.spectacle.bill
    assert (screen.isVisible(), bill.next_game, bill.seats, bill.sheets) == (
        True,
        "Next game 14:30",
        "3 seats free",
        day.sheets,
    )
    demo.open("mines/farmhouse")
    assert (exhibition.shown, screen.spectacle.view.system) == (None, "mines")
    assert screen.spectacle.bill == replace(bill, clock="", sheets=())


def test_escape_closes_a_screen_only_on_the_consoles_own_monitor(demo, screen, qtbot):
    qtbot.addWidget(elsewhere := PlayerScreen())
    elsewhere.show_on(None)
    for one in (screen, elsewhere):
        next(action for action in one.actions() if action.shortcut().toString() == "Esc").trigger()
    assert (screen.on, elsewhere.on) == (False, True)


def test_it_closes_with_the_console(demo, screen):
    demo.window.close()
    assert not screen.isVisible()


def test_sound_is_off_until_it_is_asked_for(demo, screen, monkeypatch):
    monkeypatch.setattr(sound, "play", played := Mock())
    act(demo, "free-roll", dice=1, to="everyone")
    played.assert_not_called()
    prefer(sound.SOUND, True)
    act(demo, "free-roll", dice=2, to="everyone")
    played.assert_any_call("roll")


@pytest.mark.parametrize("kind", sound.VOICES)
def test_each_sound_is_a_wave_of_its_length(kind):
    with wave.open(str(sound.wave_of(kind))) as file:
        assert file.getnframes() == round(sound.VOICES[kind][0] * sound.RATE)
        assert any(file.readframes(500))
