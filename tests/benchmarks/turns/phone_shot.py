"""A player's taps, in a real browser, from seeing his turn to reading his shot's result. The console rolls."""

from contextlib import closing

from tests.ui.phones.thumbs import Thumb, serve
from tests.ui.phoning import Browser
from umpire.host.results import latest_results

SCENARIO, LIMIT = "hollywood/sentry-post", 4


def set_up(umpire):
    umpire.next().next().next()
    assert umpire.view.phase == "shoot"


def play(umpire):
    """His seat is the whole side, so he has to pick his figure too."""
    service = serve(umpire)
    with closing(Browser()) as browser:
        player = Thumb(browser, service.link(service.seats[0])).sees("#top h1", "Your go")
        player.touch(umpire["larkin"].at).sees("#dock .targets", "Guard 1").touch(umpire["guard-1"].at)
        player.press("Fire").misses("#prompt").ready()
        player.sees("#result .headline", latest_results(umpire.session.game, "allies")[0].entry.text)
    return player.taps


def check(umpire):
    command = umpire.game.history.present.account.command
    assert (command.action, command.actor, command.args["target"]) == ("shoot", "larkin", "guard-1")
    assert not umpire.prompt
