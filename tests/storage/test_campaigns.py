import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from tests.toy.installing import act
from umpire.engine.errors import BadInput
from umpire.storage import folders
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.games.campaigns import Parted, hand_in, open_campaign, standings, start_fixture, take_result
from umpire.storage.games.files import keep, open_game
from umpire.storage.games.summaries import summary_of


@pytest.fixture
def feud():
    with closing(keep(load_scenario("toy-campaign/feud").start(), folders.games() / "feud.umpire")) as game:
        yield game


def fixture_of(campaign):
    return standings(campaign)[0].fixture


def played(campaign, fixture=None, *, finish=True):
    with closing(start_fixture(campaign, fixture or fixture_of(campaign))) as game:
        act(game, "score-now" if finish else "next")
    return game


def test_a_fixtures_game_has_its_changes_and_is_found_again(feud):
    assert standings(feud)[0].game is None
    game = played(feud, finish=False)
    found = standings(feud)[0].game
    assert (found.path, found.turn, found.last_turn, found.over) == (game.store.path, 2, 2, False)


def test_a_result_is_counted_once_even_from_a_copy(feud, tmp_path):
    game = played(feud)
    assert hand_in(feud, game) is not None
    assert hand_in(feud, game) is None
    with pytest.raises(BadInput, match="already counted"):
        take_result(feud, fixture_of(feud), shutil.copy(game.store.path, tmp_path / "copy.umpire"))
    assert feud.state["honour"].wins == 1


def test_an_undone_result_can_be_taken_in_again(feud):
    game = played(feud)
    hand_in(feud, game)
    feud.undo()
    assert standings(feud)[0].game.over
    hand_in(feud, game)
    assert feud.state["honour"].wins == 1


def test_an_unfinished_game_is_refused(feud):
    with pytest.raises(BadInput, match="not over"):
        hand_in(feud, played(feud, finish=False))
    assert feud.history.head == 1


def test_a_game_played_elsewhere_is_taken_from_its_file(feud, tmp_path):
    with closing(keep(load_scenario("toy/dawn").start(), tmp_path / "away.umpire")) as game:
        act(game, "score-now")
    with pytest.raises(BadInput, match="is waiting for"):
        take_result(feud, replace(fixture_of(feud), scenario="dusk"), tmp_path / "away.umpire")
    with pytest.raises(BadInput, match="not a game of the kind"):
        take_result(feud, fixture_of(feud), feud.store.path)
    take_result(feud, fixture_of(feud), tmp_path / "away.umpire")
    assert feud.state["honour"].wins == 1


def test_one_fixtures_game_is_not_anothers(feud):
    first, second = played(feud), played(feud)
    hand_in(feud, second)
    with pytest.raises(BadInput, match="no longer waiting"):
        hand_in(feud, first)
    with pytest.raises(BadInput, match="another of the campaign's games"):
        take_result(feud, fixture_of(feud), first.store.path)


def test_a_game_set_up_on_other_terms_is_not_taken_in_unasked(feud):
    game = played(feud, replace(fixture_of(feud), changes={"turns": 9}))
    assert standings(feud)[0].outdated
    with pytest.raises(BadInput, match="has changed"):
        hand_in(feud, game)


def test_the_same_terms_as_an_older_version_worded_them_still_stand(feud):
    fixture = fixture_of(feud)
    game = played(feud, replace(fixture, changes={**fixture.changes, "format": 1}))
    assert not standings(feud)[0].outdated and hand_in(feud, game)


def test_the_links_survive_moving_and_renaming_both_files(feud, tmp_path):
    path = played(feud).store.path
    feud.close()
    (tmp_path / "stick").mkdir()
    feud.store.path.rename(tmp_path / "stick/old feud.umpire")
    with closing(open_game(path.rename(tmp_path / "stick/duel.umpire"))) as game, closing(open_campaign(game)) as found:
        assert standings(found)[0].game.path.name == "duel.umpire"
        hand_in(found, game)
        assert found.state["honour"].wins == 1


def test_a_result_goes_to_the_copy_of_the_campaign_that_is_furthest_on(feud, tmp_path):
    game, abandoned = played(feud), feud.store.path
    keep(feud, folders.games() / "went on.umpire").close()
    with closing(open_campaign(game)) as found:
        assert found.store.path.name == "went on.umpire"
    with closing(open_game(shutil.copy(abandoned, tmp_path / "stick.umpire"))) as stick:
        act(stick, "note", text="Played at Bob's.")
    with closing(open_campaign(game, [stick.store.path])) as found:
        assert found.store.path.name == "stick.umpire"


def test_copies_of_a_campaign_that_have_parted_are_a_question(feud):
    game = played(feud)
    with closing(open_game(shutil.copy(feud.store.path, folders.games() / "other.umpire"))) as other:
        act(other, "note", text="One way."), act(feud, "note", text="Another."), act(feud, "note", text="And on.")
    with pytest.raises(Parted) as parted:
        open_campaign(game)
    assert {one.path.name for one in parted.value.copies} == {"feud.umpire", "other.umpire"}


def test_a_fixtures_game_is_followed_into_its_copy(feud):
    path = played(feud, finish=False).store.path
    with closing(open_game(shutil.copy(path, folders.games() / "went on.umpire"))) as copy:
        act(copy, "score-now")
    assert standings(feud)[0].game.over and not standings(feud)[0].parted
    with closing(open_game(path)) as first:
        act(first, "note", text="Rain.")
    assert standings(feud)[0].parted


def test_a_missing_file_is_named(feud):
    game = played(feud)
    game.store.path.unlink()
    assert standings(feud)[0].lost
    feud.close()
    feud.store.path.unlink()
    with pytest.raises(BadInput, match=r"feud\.umpire"):
        open_campaign(game)


def test_a_glance_follows_undo(feud):
    with closing(start_fixture(feud, fixture_of(feud))) as game:
        act(game, "next")
        act(game, "note", text="Rain.")
        assert summary_of(game.store.path).turn == 2
        game.undo(), game.undo()
        assert summary_of(game.store.path).turn == 1
