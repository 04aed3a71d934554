"""An enemy who might cut into a hidden move has only as long as that move would wait anyway."""

from types import SimpleNamespace

import pytest

from tests.host.calling import Caller
from tests.ui.driving import Driver
from tests.ui.phones.thumbs import serve
from tests.ui.test_ambush import CASES, host_of
from umpire.boards.hexes.grid import centre


@pytest.fixture
def clock(monkeypatch):
    now = SimpleNamespace(monotonic=lambda: now.seconds, seconds=100.0)
    monkeypatch.setattr("ui.phones.pauses.time", now)
    monkeypatch.setattr("ui.phones.pauses.SECONDS", (500, 500))
    monkeypatch.setattr("ui.phones.pauses.EACH_STEP", 400)
    return now


def table(window, *, ambush=True):
    window.begin(host_of(CASES["opportunity fire"], ambush))
    driver = Driver(window).settle()
    driver.session.prefer(trusted=True)
    return driver, driver.page.players.phone_service()


def moved(service, to="C3"):
    argentines, british = Caller(service.phones, "argentine"), Caller(service.phones, "british")
    return british.move("p", centre(to)), argentines


def test_a_move_ends_at_the_same_moment_with_a_silent_enemy_and_with_none(window, clock):
    ends, seen = [], []
    for ambush in (True, False):
        clock.seconds = 100.0
        driver, service = table(window, ambush=ambush)
        british, argentines = moved(service)
        assert (argentines.shown["countdown"], british.shown["countdown"]) == (900 * ambush, 0)
        while driver.game.waiting:
            assert service.pauses._due.isActive()
            clock.seconds += service.pauses._due.interval() / 1000
            service.pauses.go_on()
        ends.append(clock.seconds), seen.append((british.notice, argentines.notice))
    assert ends == [1400, 1400] and seen == [("", "Time ran out, so your fire was held."), ("", "")]


def test_each_further_hex_adds_to_the_countdown_which_ends_when_he_chooses_to_fire(window, clock):
    driver, service = table(window)
    _, argentines = moved(service)
    clock.seconds += 300
    assert argentines.answer("hold").shown["countdown"] == 1000
    argentines.answer(next(one.value for one in driver.game.waiting.request.field.options if one.piece))
    assert argentines.shown["prompt"] and not argentines.shown["countdown"] and not service.pauses._due.isActive()


def test_the_countdown_does_not_tell_where_a_move_will_end(window, clock):
    assert {moved(table(window)[1], to)[1].shown["countdown"] for to in ("C3", "C2")} == {900}


def test_after_more_time_the_next_hex_is_not_lost_at_once(window, clock):
    _, service = table(window)
    _, argentines = moved(service)
    argentines.say("more-time", ticket=argentines.shown["ticket"])
    clock.seconds += 2000
    assert argentines.answer("hold").shown["countdown"] == 900
    assert service.pauses._due.interval() == 900_000


def test_the_umpire_can_switch_it_off(window, clock):
    driver, service = table(window)
    driver.key("Ctrl+I").press("Time hidden reactions").press("‹  Back")
    _, argentines = moved(service)
    assert argentines.shown["prompt"] and not argentines.shown["countdown"] and not service.pauses._due.isActive()


def test_the_phone_counts_down_through_a_reload_and_can_ask_for_more_time(sit, window, clock):
    driver, _ = table(window)
    service = serve(driver, ("argentine", "a"))
    player = sit(service, 0, before=lambda page: page.clock.install())
    Caller(service.phones, "british").move("p", centre("C3"))
    player.sees(".countdown", "Fire is held in").fits(".foot").do(player.page.clock.fast_forward, 400_000)
    assert 400 < int(player.reload().sees(".countdown", "Fire is held in").text(".countdown b").split()[-2]) <= 500
    asked = driver.game.waiting.request.key
    player.press("More time").misses(".countdown")
    service.pauses.go_on()
    assert driver.game.waiting.request.key == asked
