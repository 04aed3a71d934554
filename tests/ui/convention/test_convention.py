"""Convention mode."""

import time

import pytest

from umpire.engine.rules import Command
from umpire.host.again import again
from umpire.host.preferences import Slot
from umpire.storage.games.files import read_game


@pytest.fixture
def demo(console):
    return console("galilee/quick-demo")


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
    assert [seat.name for seat in service.seats if seat.token not in tokens] == ["Blue", "Red", "Anchor"]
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


def test_tonight_leads_to_the_desk(demo):
    assert "Add slots" in demo.key("F4").press("Convention desk").buttons()


def test_names_are_kept_on_going_back(demo):
    demo.key("Ctrl+G").named("Player of Anchor").setText("Sam")
    assert demo.press("‹  Back")["anchor"].player == "Sam"
