"""Convention mode and the player screen."""

import time

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QWheelEvent
from PySide6.QtWidgets import QApplication

from ui.screen.billboard import last_roll
from ui.screen.window import pixels_an_inch
from umpire.engine.rules import Command
from umpire.host.again import again
from umpire.host.preferences import Slot
from umpire.storage.games.files import read_game


@pytest.fixture
def demo(console):
    return console("galilee/quick-demo")


@pytest.fixture
def screen(demo):
    demo.key("Ctrl+T").press("Show")
    demo.window.activateWindow()
    return demo.settle().page.players.projector.screen


def act(demo, action, actor=None, **args):
    demo.session.act(Command(action, actor, args))
    return demo.settle()


def test_one_click_starts_the_next_game_and_keeps_the_last(demo):
    crate = {"kind": "crate", "points": [(1, 1), (2, 2)], "name": "New crate"}
    act(demo, "adjust", "terrain", features=[*demo["terrain"].features, crate])
    act(demo, "settings", **{"measuring": "tape", "fragile-aim": True})
    demo.key("Ctrl+G").named("Player of Anchor").setText("Sam")
    demo.press("Start the clock").press("Keep the names").next()
    demo.page.players.phone_service().start("127.0.0.1", 0)
    old, tokens = demo.game.store.path, {seat.token for seat in demo.page.players.phone_service().seats}
    act(demo, "score-now").next()
    assert (demo.view.turn, demo.view.measuring, demo.game.state.option("fragile-aim")) == (0, "tape", True)
    assert (demo["terrain"].features[-1].name, demo["anchor"].player) == ("New crate", "")
    service = demo.page.players.phone_service()
    assert service.server
    assert len({seat.token for seat in service.seats} - tokens) == 2
    assert read_game(old).state["anchor"].player == "Sam"


def test_the_next_game_deals_fresh_secrets(console):
    host = console("mines/farmhouse").session.host
    assert any(again(host).game.state != host.game.state for _ in range(5))


def test_the_clock_offers_last_turn_as_the_slot_runs_out(demo):
    demo.next().session.prefer(slot=Slot(minutes=45, ends=time.time() + 30 * 60))
    assert "30 min left" in demo.text()
    assert "Last turn" not in demo.buttons()
    demo.session.prefer(slot=Slot(minutes=45, ends=time.time() + 8 * 60))
    assert demo.settle().press("Last turn").view.last_turn == 1
    assert "Last turn" not in demo.buttons()


def test_a_slot_that_is_set_starts_with_turn_one(demo):
    demo.session.prefer(slot=Slot(minutes=20))
    assert "min left" not in demo.text()
    assert "20 min left" in demo.next().text()
    assert read_game(demo.game.store.path).preferences["slot"]["ends"] > time.time()


def test_the_player_screen_refuses_the_umpires_view(demo, screen):
    with pytest.raises(ValueError, match="never"):
        screen.show_view(demo.game.view())


def test_the_player_screen_shows_public_rolls_only(demo, screen, qtbot):
    act(demo, "free-roll", dice=3, to="everyone")
    act(demo, "free-roll", dice=1)
    qtbot.waitUntil(lambda: last_roll(screen.billboard.view) is not None)
    assert len(last_roll(screen.billboard.view).rolls[0].dice) == 3


def test_cards_turn_over_on_the_player_screen(demo, screen, qtbot):
    act(demo.next(), "play-card", "blue", card="4")
    with qtbot.waitSignal(screen.billboard.flip.finished):
        act(demo, "play-card", "red", card="9")


def test_the_blackout_key_leaves_only_black(demo, screen):
    demo.key("Ctrl+B")
    picture = screen.grab().toImage()
    assert {picture.pixel(x, y) for x in range(0, 1280, 40) for y in range(0, 720, 40)} == {0xFF000000}
    assert not demo.key("Ctrl+B").page.players.projector.screen.blacked_out


def test_a_blackout_lasts_through_play_it_again(demo, screen):
    screen.black_out(True)
    assert "Player screen blacked out" in demo.text()
    demo.key("Ctrl+G").press("Play it again")
    assert demo.page.players.projector.screen.blacked_out


def test_names_are_kept_on_going_back(demo):
    demo.key("Ctrl+G").named("Player of Anchor").setText("Sam")
    assert demo.press("‹  Back")["anchor"].player == "Sam"


def test_true_scale_is_an_inch_to_an_inch_and_ignores_the_wheel(screen):
    screen.lock_scale(40)
    buttons, keys, phase = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    wheel = QWheelEvent(QPointF(9, 9), QPointF(9, 9), QPoint(), QPoint(0, 120), buttons, keys, phase, False)
    QApplication.sendEvent(screen.canvas.viewport(), wheel)
    across = screen.canvas.screen_point((20, 0)).x() - screen.canvas.screen_point((0, 0)).x()
    assert across == pytest.approx(20 * pixels_an_inch(screen.screen(), 40), abs=1)


def test_an_unplugged_screen_hides_and_comes_back(screen):
    monitor = QGuiApplication.primaryScreen()
    screen.show_on(monitor)
    screen.monitor_removed(monitor)
    assert not screen.isVisible()
    screen.monitor_added(monitor)
    assert screen.isFullScreen()
    assert screen.isVisible()


def test_the_player_screen_carries_over_to_the_next_game(demo, screen):
    act(demo.next(), "score-now").key("Ctrl+G").press("Play it again")
    assert demo.page.players.projector.screen is screen
    assert (screen.isVisible(), screen.billboard.view.turn) == (True, 0)
