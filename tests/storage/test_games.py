import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from tests.toy import system
from tests.toy.installing import act, shoot, told
from umpire.engine.errors import BadInput, StorageError
from umpire.storage.checking import check_file
from umpire.storage.games import upgrades
from umpire.storage.games.files import free_name, keep, open_game, read_game, save_copy

ROOT = Path(__file__).parents[2]


@pytest.fixture
def path(game, tmp_path):
    keep(game, tmp_path / "games" / "duel #1?.umpire")
    return game.store.path


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_every_step_is_stored_and_abandoned_ones_are_kept(game, path):
    shoot(game, "ann", "bob", 4, 4), game.undo(), act(game, "next"), act(game, "next"), game.undo()
    stored = read_game(path)
    for audience in ("umpire", "red", "blue"):
        assert stored.view(audience).json() == game.view(audience).json()
    assert stored.redo() and stored.state.clock.turn == 3 and stored.preferences == game.preferences
    assert sql(path, "SELECT id, parent FROM steps") == [(1, None), (2, 1), (3, 1), (4, 3)]


def test_opening_runs_no_rules_and_a_changed_action_is_offered_again(game, path, monkeypatch):
    shoot(game, "ann", "bob", 4, 4), shoot(game, "ann", "bob", 4), game.close()
    monkeypatch.setattr(system, "SYSTEM", replace(system.SYSTEM, actions=(), settle=None, set_up=None))
    with closing(open_game(path)) as reopened:
        assert reopened.state["bob"].wounds == 1 and reopened.waiting is None
        assert (reopened.stale.action, reopened.stale.actor) == ("shoot", "ann")


KILLED = """
import sys, pytest
from pathlib import Path
from tests.toy.installing import install, shoot
from umpire import open_game
install(pytest.MonkeyPatch())
game = open_game(Path(sys.argv[1]))
shoot(game, "ann", "bob", 5)
print("hit", flush=True)
sys.stdin.read()
"""


def test_a_console_killed_between_two_rolls_reopens_at_the_second(game, path):
    game.close()
    command = [sys.executable, "-c", KILLED, str(path)]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as console:
        assert console.stdout.readline() == "hit\n"
        with pytest.raises(StorageError, match="open in another console"):
            open_game(path)
        console.kill()
    with closing(open_game(path)) as reopened:
        prompt = reopened.view().prompt
        assert (prompt.name, prompt.workings.rolls[0].dice[0].face.value) == ("wound", 5)
        reopened.answer([6])
    assert read_game(path).state["bob"].wounds == 1


def test_an_amendment_resumes_at_each_of_its_questions(game, path):
    act(game, "adjust", "bob", wounds=1), shoot(game, "ann", "bob", 6, 1), act(game, "move", "bob", path=[(8, 0)])
    game.amend(3), game.overrule("wound/bob/1", [6]), game.close()
    for question, answer in (("amend", True), ("misfits", "drop")):
        with closing(open_game(path)) as reopened:
            assert reopened.waiting.request.name == question
            reopened.answer(answer)
    assert (read_game(path).state["bob"].wounds, read_game(path).state["bob"].at) == (2, (10, 0))


def test_a_copy_of_the_idle_file_is_a_whole_game(game, path, tmp_path):
    shoot(game, "ann", "bob", 5)
    save_copy(game, tmp_path / "saved.umpire")
    for copy in (shutil.copy(path, tmp_path / "stick.umpire"), tmp_path / "saved.umpire"):
        with closing(open_game(copy)) as other:
            assert other.waiting.request.name == "wound" and other.store.identity == game.store.identity


def test_a_game_is_never_written_over(game, path):
    for write in (keep, save_copy):
        with pytest.raises(StorageError):
            write(game, path)
    assert free_name(path.parent, path.stem).name == "duel #1?-2.umpire"


def test_a_closed_game_leaves_nothing_beside_it(game, path):
    act(game, "next"), game.close()
    assert list(path.parent.iterdir()) == [path]


def fill_the_disk(game, path):
    game.store._connection.execute("PRAGMA max_page_count = 1")


def write_behind_its_back(game, path):
    sql(path, "UPDATE game SET revision = revision + 1")


def pull_out_the_stick(game, path):
    path.unlink()


@pytest.mark.parametrize("mishap", [fill_the_disk, write_behind_its_back, pull_out_the_stick])
def test_what_is_not_stored_is_not_shown_and_a_copy_can_be_saved(game, path, tmp_path, mishap):
    act(game, "next")
    before = game.view().json()
    mishap(game, path)
    with pytest.raises(StorageError, match="nothing was stored"):
        act(game, "note", text="😀" * 2000)
    assert game.view().json() == before
    save_copy(game, tmp_path / "rescued.umpire")
    assert read_game(tmp_path / "rescued.umpire").view().json() == before


def test_odd_text_comes_back_as_it_was_or_is_refused(game, path):
    text = "'); DROP TABLE steps; -- <b>\0 ″ 😀"
    act(game, "note", text=text)
    with pytest.raises(StorageError):
        act(game, "note", text="\ud800")
    assert told(read_game(path)) == told(game) == [text]


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: path.write_text("Dear diary"), "not an Umpire game"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        ("PRAGMA application_id = 7", "not an Umpire game"),
        ("PRAGMA user_version = 99", "newer version"),
        ("UPDATE steps SET format = 99", "newer version"),
        ("UPDATE steps SET body = '{'", "damaged"),
        ("UPDATE steps SET body = '[]'", "damaged"),
        ("UPDATE steps SET parent = id", "damaged"),
        ("UPDATE steps SET body = replace(body, 'duellist', 'dragon')", "does not know"),
        ("""UPDATE steps SET body = replace(body, '"ann":[', '"anne":[')""", "damaged"),
        ("DELETE FROM steps", "damaged"),
        ("DELETE FROM game", "damaged"),
        ("UPDATE game SET head = 99", "damaged"),
        ("UPDATE game SET system = 'chess'", "no system 'chess'"),
        ("DROP TABLE asides", "damaged"),
    ],
)
def test_a_bad_file_is_named_and_left_untouched(game, path, harm, cause):
    game.close()
    sql(path, harm) if isinstance(harm, str) else harm(path)
    before = path.read_bytes()
    for read in (open_game, read_game, check_file, open_game):
        with pytest.raises(BadInput, match=cause) as refused:
            read(path)
        assert str(path) in str(refused.value)
    assert path.read_bytes() == before


def test_an_unreadable_unfinished_action_does_not_cost_the_game(game, path):
    act(game, "next"), game.close()
    sql(path, "UPDATE game SET pending = '{'")
    assert read_game(path).state.clock.turn == 2


def test_check_finds_damage_that_opening_would_meet_only_later(game, path):
    act(game, "next")
    sql(path, "UPDATE steps SET body = replace(body, '\"lines\"', '\"lies\"') WHERE id = 2")
    with pytest.raises(BadInput, match="step 2 is damaged"):
        check_file(path)


def test_old_rows_are_upgraded_as_they_are_read(game, path, monkeypatch):
    def rename(system_id, body):
        body["changes"]["ann"][1]["name"] = f"Anne of {system_id}"
        return body

    monkeypatch.setattr(upgrades, "FORMAT", 2)
    monkeypatch.setitem(upgrades.LADDER, 1, rename)
    assert read_game(path).state["ann"].name == "Anne of toy"
