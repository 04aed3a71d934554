"""What no import contract can say: the window holds no game that it could change, and looks up no system."""

import gc
import random
from dataclasses import replace

from PySide6.QtWidgets import QComboBox

from tests.ui.driving import Driver
from umpire.engine.game import Game
from umpire.host.host import Host
from umpire.storage.catalogue.loading import load_scenario


def test_nothing_in_the_window_holds_the_game_itself(console):
    driver = console("hollywood/sentry-post")
    players = driver.page.players
    parts = {driver.session, players.phone_service(), players.computer_panel(), players.projector}
    ours = [one for one in gc.get_objects() if str(type(one).__module__).startswith("ui.") and hasattr(one, "__dict__")]
    assert all(any(one is part for one in ours) for part in parts)
    held = [(one, getattr(value, "__self__", value)) for one in ours for value in vars(one).values()]
    assert [type(one) for one, value in held if isinstance(value, Game)] == []


def test_a_game_plays_on_and_shows_its_own_rules_when_no_system_can_be_found_by_name(window, monkeypatch):
    loaded = load_scenario("galilee/quick-demo")
    own = replace(loaded.system, title="Our own Galilee")
    host = Host(replace(loaded, system=own).start(random.Random(1)))
    monkeypatch.setattr("umpire.systems.SYSTEMS", ())
    window.begin(host)
    driver = Driver(window).settle()
    assert driver.key("F1").named("Game", QComboBox).currentText() == own.title
    assert len(driver.page.contents.keys) > 10
    assert driver.press("‹  Back").key("Ctrl+J").page.panel
    driver.press("‹  Back").session.prefer(computer={"sides": host.game.state.sides})
    turns = driver.page.players.computer_panel().computer.turns
    turns.rng.seed(1)
    assert all(turns.step() for _ in range(5))
