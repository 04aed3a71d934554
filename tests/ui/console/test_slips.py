"""A slip of the finger, or of a sync folder, as the umpire meets it."""

import shutil
from contextlib import closing

import pytest

from tests.toy.installing import act, told, toy  # noqa: F401
from ui.reports.story import report_of
from umpire.storage import folders
from umpire.storage.games.files import open_game, read_game


@pytest.fixture
def hit(console):
    """Ann has hit Bob with a real die, and the roll to wound is waiting."""
    return console("toy/dawn").key("Ctrl+D").pick("ann").press("Shoot").press("Bob").key("Return", 5)


def gone_on_in(copy, original, text):
    with closing(open_game(shutil.copy(original, copy))) as game:
        act(game, "note", text=text, to="everyone")
    return copy


def test_the_console_offers_a_cancelled_action_back_even_after_a_restart(hit):
    path = hit.key("Escape").game.store.path
    hit.window.home()
    assert "Redo brings back the unfinished action “Ann, Shoot”, with 1 roll." in hit.open(path).text()
    assert "Ann" not in hit.key("Ctrl+H").page.menus.redo.text()
    assert hit.key("Ctrl+H").press("Bring it back").prompt.name == "wound" and "Redo brings" not in hit.text()


def test_undo_says_that_it_will_take_back_the_amendment_and_lists_what_that_changes(hit):
    hit.key(1).follow("Amend").press("Wound (Red): 6").key("Return")
    assert "Bob: Wounds 1, not 0" in hit.text()
    assert hit.page.menus.undo.text() == "Undo the amendment to “Ann fires at Bob: wound”"
    assert "takes back the amendment" in hit.named("Undo").toolTip()
    assert "Bob: Wounds 0, not 1" in hit.press("Undo").text()
    story = [line.text for line in report_of(hit.key("Ctrl+Y").session.game, "blue").chapters[-1].lines]
    assert story == ["Ann fires at Bob: wound.", "Amended: Ann fires at Bob: was “graze”, now “wound”."]


@pytest.mark.parametrize(("name", "last"), [("dawn-rescued", "Ann fires at Bob: graze."), ("dawn", "Theirs")])
def test_when_the_open_file_is_replaced_he_chooses_which_to_play(hit, tmp_path, name, last):
    path = hit.game.store.path
    theirs = gone_on_in(tmp_path / "theirs.umpire", path, "Theirs")
    hit.key(1).window.backups.wait()
    shutil.copyfile(theirs, path)
    assert "“Theirs”" in hit.next().press("Choose a copy…").text()
    assert told(hit.press(f"Go on with {name}.umpire").game)[-1] == last


def test_he_is_asked_which_of_two_campaigns_takes_a_result(console):
    feud = console("toy-campaign/feud")
    path = feud.game.store.path
    feud.next().press("Play").menu("Menu", "Score now")
    copies = [gone_on_in(folders.games() / f"{name}.umpire", path, name) for name in ("one", "other")]
    feud.next().press("Go on with other.umpire")
    assert [read_game(one).state["honour"].wins for one in (path, *copies)] == [0, 0, 1]
