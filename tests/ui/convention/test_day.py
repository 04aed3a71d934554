"""A day at the convention desk, the debrief in the window, and the pages for a TV."""

import pytest

from ui.convention import poster
from ui.convention.day_show import DayShow
from ui.convention.debrief_show import DebriefShow
from ui.convention.how_to_play import HowToPlay
from ui.convention.notices import notices
from umpire.debrief.debrief import Debrief
from umpire.debrief.deeds import Deeds
from umpire.debrief.luck import Remark
from umpire.debrief.moments import Moment
from umpire.engine.rules import Command
from umpire.engine.views.view import Party
from umpire.host.day import Day, change_today, day_file, today
from umpire.host.host import Host
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.games.files import read_game


def act(driver, action, actor=None, **args):
    driver.session.act(Command(action, actor, args))
    return driver.settle()


def sign(driver, *names):
    for name in names:
        driver.named("Sign up").setText(name)
        driver.press("Add")
    return driver


@pytest.fixture
def desk(console, monkeypatch):
    """With two slots, of which neither is overdue, whatever the time."""
    monkeypatch.setattr(Day, "next_slot", lambda day: next((one for one in day.slots if not one.seated), None))
    driver = console("galilee/quick-demo").key("Ctrl+G")
    driver.named("How many slots").setValue(2)
    first = driver.named("First slot")
    first.setTime(first.time().fromString("10:00", "HH:mm"))
    return driver.press("Add slots")


@pytest.fixture
def playing(desk):
    sign(desk, "Ann", "Bo").press("Sign up for 10:45")
    return sign(desk, "Cy", "ann").press("Seat 10:00 here").next()


def players(driver):
    return [(one.side, one.player) for one in driver.view.scene.tokens if one.player]


def test_a_changeover_is_one_input(playing):
    assert players(playing) == [("blue", "Ann"), ("red", "Bo")]
    assert (notices().next_game, notices().seats_free) == ("10:45", today().slots[1].seats - 2)
    old = playing.game.store.path
    act(playing, "score-now")
    assert "Ann" in playing.text()
    assert playing.page.top.primary.text().startswith("Next game: 10:45")
    playing.clicks = 0
    assert (players(playing.next()), playing.clicks) == ([("blue", "Cy"), ("red", "Ann")], 1)
    assert (playing.view.turn, playing.session.preferences.slot.minutes, today().upcoming) == (0, 45, [])
    assert [(one.player, one.points) for one in today().leaderboard] == [("Ann", 2), ("Bo", 2)]
    assert read_game(old).state.clock.over


def test_a_game_that_has_its_players_is_not_offered_to_the_next_slot_nor_skipped(desk):
    buttons = sign(desk, "Ann").press("Seat 10:00 here").key("Ctrl+G").buttons()
    assert [one for one in buttons if one.startswith(("Seat", "Next game", "Play 1"))] == ["Play 10:00"]
    assert "Next game: 10:45" in desk.press("Play 10:00").next().key("Ctrl+G").buttons()


def test_a_refused_name_is_kept_to_be_put_right(desk):
    sign(desk, "Ann", "ANN")
    assert "already down for 10:00" in desk.window.toast.message.text()
    assert (desk.named("Sign up").text(), today().slots[0].names) == ("ANN", ("Ann",))
    assert not desk.press("Strike off Ann").named("Remove the 10:00 slot").isHidden()


def test_the_debrief_comes_and_goes_with_the_ending_and_so_does_the_result(playing):
    ending = playing.page.players.ending
    assert act(playing, "score-now").named("Debrief").isVisible()
    assert playing.key("Escape").page.players.ending.pane is None
    assert playing.menu("Menu", "Debrief").named("Debrief").isVisible()
    assert len(today().results) == 1
    playing.key("Ctrl+Z")
    assert (ending.pane, today().results) == (None, ())


def test_a_player_who_is_out_is_offered_a_way_back(playing):
    id = next(one.id for one in playing.view.scene.tokens if one.player == "Bo")
    act(playing, "adjust", id, health=0)
    assert playing.press("Bring back Bo")[id].health == playing[id].full_health
    assert "Bring back Bo" not in playing.buttons()
    assert "Bring back Bo" not in playing.key("Ctrl+Z").press("Leave Bo out").buttons()
    assert "Bring back Bo" in playing.key("Ctrl+G").buttons()


@pytest.mark.parametrize(
    "scenario",
    [
        "galilee/street-fight",
        "hollywood/stolen-artefact",
        "mines/dire-straits",
        "falklands/night-ridge",
        "steelrift/burning-horizon",
    ],
)
def test_how_to_play_is_one_screen_with_dice(scenario, letters, qtbot):
    game = Host(load_scenario(scenario).start()).game
    qtbot.addWidget(page := HowToPlay(game))
    page.resize(poster.WIDTH, poster.HEIGHT)
    page.grab()
    assert page.spread.fits
    assert len(page.spread.panels) == len(game.system.telling.primer(game.state))
    assert any(one.dice for one in page.spread.panels)
    assert min(size for _, size in letters) >= 26


def test_a_crowded_debrief_takes_more_pages_and_no_smaller_letters(letters, qtbot):
    sides, words = (Party("blue", "Blue", 0), Party("red", "Red", 1)), "A long tale of deeds. " * 9
    deeds = tuple(Deeds(f"Player {n}" * 4, sides[n % 2].id, True, "Squad", words) for n in range(16))
    story = Debrief(
        "Fight", sides, True, "red", words, "", "", (Moment(1, "A", words),), deeds, (Remark("B", words),), (words,)
    )
    change_today(lambda day: day.with_slots("10:00", 45, 9, 8).with_result("a", story))
    qtbot.addWidget(show := DebriefShow(story))
    qtbot.addWidget(day := DayShow())
    for page in (day, *[show] * len(show.pages)):
        page.resize(poster.WIDTH, poster.HEIGHT)
        page.grab()
        show.turn()
    told = [one.spread for one in show.pages if one.title == "Who did what"]
    assert len(told) > 1
    assert all(one.fits for one in told)
    assert sum(len(one.panels) for one in told) == 16
    assert show.pages[-1].title == "Today"
    assert min(size for _, size in letters) >= 26


def test_the_desk_says_that_the_days_file_is_damaged_until_it_is_put_aside(console):
    day_file().parent.mkdir(parents=True, exist_ok=True)
    day_file().write_text("{")
    driver = console("galilee/quick-demo").key("Ctrl+G")
    assert "is damaged" in driver.text()
    assert "is damaged" not in driver.press("Add slots").text()


def test_the_tvs_debrief_follows_a_change_to_the_finished_game(playing):
    projector = playing.page.players.projector
    playing.page.players.switch_tv(True)

    def shown():
        projector.feed()
        while projector.screen.spectacle.busy:
            projector.screen.spectacle.advance(1)
        return projector.screen.page and projector.screen.page.accessibleName()

    act(playing, "score-now")
    assert shown().startswith("Debrief.")
    act(playing, "adjust", "clock", verdict="Blue wins on appeal.")
    assert shown() == "Debrief. Blue wins on appeal."
    playing.session.undo()
    playing.session.undo()
    assert shown() is None
