"""Disks that fill, files that cannot be written, and the backups that outlive them."""

import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from tests.faults.mishaps import disk_full_at, read_only, scribble_on
from tests.toy.installing import act, game, shoot, told, toy  # noqa: F401
from ui.cli import main
from umpire.engine.errors import BadInput, StorageError
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.games import backups
from umpire.storage.games.backups import KEPT, Backups, back_up, backups_of
from umpire.storage.games.database import ReadOnly
from umpire.storage.games.files import keep, open_game, read_game, save_copy
from umpire.storage.games.rescue import Recoverable, playable_copy, read_thoroughly, sound_game


@pytest.fixture
def duel(game, tmp_path):  # noqa: F811
    return keep(game, tmp_path / "stick" / "duel.umpire")


@pytest.fixture
def path(duel):
    return duel.store.path


def notes(duel, *texts):
    for text in texts:
        act(duel, "note", text=str(text))


@pytest.mark.parametrize("room", [0, 512, 5000, 13_000, 24_000, 40_000])
def test_wherever_the_disk_fills_nothing_is_lost_and_play_goes_on_when_there_is_room(duel, path, room):
    with disk_full_at(room), pytest.raises(StorageError, match="nothing was stored"):
        notes(duel, *(f"{number}" * 1000 for number in range(10, 30)))
    assert told(read_thoroughly(path)) == told(duel)
    notes(duel, "Room again")
    assert told(read_thoroughly(path)) == told(duel) and told(duel)[-1] == "Room again"


def test_a_copy_that_does_not_fit_leaves_the_older_copy_and_no_litter(duel, tmp_path):
    copy = tmp_path / "copies" / "copy.umpire"
    save_copy(duel, copy), notes(duel, "Later")
    with disk_full_at(9000), pytest.raises(StorageError, match="could not be written"):
        save_copy(duel, copy)
    assert list(copy.parent.iterdir()) == [copy] and told(read_thoroughly(copy)) == []


def test_a_folder_that_turns_read_only_in_play_costs_nothing(duel, path, tmp_path):
    shoot(duel, "ann", "bob", 5)
    with read_only(path.parent):
        with pytest.raises(StorageError, match="nothing was stored"):
            duel.answer([6])
        keep(duel, tmp_path / "elsewhere.umpire").answer([6])
    assert read_game(tmp_path / "elsewhere.umpire").state["bob"].wounds == 1
    assert read_game(path).waiting.request.name == "wound"


@pytest.mark.parametrize("which", ["file", "folder"])
def test_a_game_that_can_only_be_read_goes_on_in_a_copy(duel, path, which):
    shoot(duel, "ann", "bob", 5), duel.close()
    before = path.read_bytes()
    with read_only(path if which == "file" else path.parent):
        with pytest.raises(ReadOnly, match="can be read but not written"):
            open_game(path)
        with closing(playable_copy(path, "duel")) as copy:
            copy.answer([6])
    assert read_game(copy.store.path).state["bob"].wounds == 1
    assert copy.store.identity == duel.identity and path.read_bytes() == before


def test_a_read_only_game_that_was_left_in_mid_step_is_rolled_back_in_the_copy(duel, path, tmp_path):
    notes(duel, "Kept"), duel.close()
    with closing(sqlite3.connect(path)) as crashing:
        crashing.execute("PRAGMA cache_size = 1")
        crashing.execute("UPDATE steps SET body = zeroblob(400000)")
        left = shutil.copytree(path.parent, tmp_path / "left") / path.name
    with read_only(left.parent, *left.parent.iterdir()):
        with pytest.raises(ReadOnly, match="mid-step"):
            read_game(left)
        with closing(playable_copy(left, "duel")) as copy:
            assert told(copy) == ["Kept"]


@pytest.mark.parametrize("mishap", [scribble_on, lambda path: path.write_bytes(b"")], ids=["noise", "emptied"])
def test_save_a_copy_is_whole_even_when_the_open_file_has_gone_bad(duel, path, tmp_path, mishap):
    notes(duel, "Kept"), mishap(path)
    save_copy(duel, tmp_path / "copy.umpire")
    assert told(read_thoroughly(tmp_path / "copy.umpire")) == ["Kept"]


def test_backups_rotate(duel, path):
    for number in range(KEPT + 2):
        notes(duel, number), back_up(path)
    assert [told(read_game(one))[-1] for one in backups_of(path)] == ["6", "5", "4", "3", "2"]


def test_a_new_game_with_a_deleted_ones_name_leaves_its_backups(duel, path):
    notes(duel, "The old game"), back_up(path), duel.close(), path.unlink()
    with closing(keep(load_scenario("toy/dawn").start(), path)) as new:
        for number in range(KEPT + 1):
            notes(new, number), back_up(path)
    assert [told(read_game(one))[-1] for one in backups_of(path)] == ["5", "4", "3", "2", "1", "The old game"]


def test_only_the_latest_games_keep_their_backups(duel, path, monkeypatch):
    monkeypatch.setattr(backups, "MOST_GAMES", 2)
    for name in "abc":
        back_up(shutil.copy(path, path.with_stem(name)))
    assert len(list(backups.folder_of(path).parent.iterdir())) == 2


def test_a_damaged_file_never_pushes_a_good_backup_out(duel, path):
    back_up(path), duel.close(), scribble_on(path), back_up(path)
    assert [one.name for one in backups.folder_of(path).iterdir()] == ["0001.umpire"]


def test_no_step_waits_for_a_backup(duel, monkeypatch):
    finish, started, keeper = threading.Event(), [], Backups()
    monkeypatch.setattr(backups, "back_up", lambda path: (started.append(path), finish.wait()))
    for number in range(backups.COMMITS_BETWEEN + 2):
        keeper.consider(duel.store), notes(duel, number)
    finish.set(), keeper.wait()
    assert len(started) == 1


def test_backups_made_during_play_are_whole_and_a_mere_look_makes_none(duel, path):
    keeper = Backups()
    for number in range(12):
        keeper.consider(duel.store, every=1), notes(duel, number)
    keeper.finish(duel.store)
    made = backups_of(path)
    Backups().finish(duel.store)
    assert backups_of(path) == made and told(read_game(made[0])) == told(duel)
    for log in (told(read_thoroughly(one)) for one in made):
        assert log == told(duel)[: len(log)]


@pytest.mark.parametrize("harm", [scribble_on, lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_a_damaged_file_names_its_newest_good_backup(duel, path, harm, capsys):
    for text in ("Old", "Good", "Spoilt"):
        notes(duel, text), back_up(path)
    spoilt, good, _ = backups_of(path)
    duel.close(), scribble_on(spoilt), harm(path)
    for command in (["check", str(path)], ["show", str(path), "--as", "umpire"]):
        assert main(command) == 2
        assert f"at step 3: {good}" in capsys.readouterr().err


def test_a_newer_game_is_not_taken_for_a_damaged_one(duel, path):
    back_up(path), duel.close()
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 99")
    with pytest.raises(BadInput, match="newer version") as refused:
        sound_game(path)
    assert not isinstance(refused.value, Recoverable)


def test_a_file_whose_table_is_an_endless_query_is_refused(duel, path):
    duel.close()
    with closing(sqlite3.connect(path)) as other:
        endless = "WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n) SELECT id, '' AS body FROM n"
        other.executescript(f"DROP TABLE asides; CREATE VIEW asides AS {endless}")
    with pytest.raises(BadInput, match="damaged"):
        read_game(path)


@pytest.mark.parametrize("value", ["{", "true", "[[]]"])
def test_a_damaged_preference_does_not_cost_the_game(duel, path, value):
    with closing(sqlite3.connect(path)) as other, other:
        other.execute("UPDATE preferences SET value = ?", (value,))
    assert read_game(path).preferences == {}
