import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from tests.platforms import ON_WINDOWS
from tests.toy import system
from tests.toy.installing import act, shoot, told
from umpire.engine.errors import BadInput, StorageError
from umpire.engine.fields import Flag, Param
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.checking import check_file
from umpire.storage.games import format_1, upgrades
from umpire.storage.games.connecting import connect
from umpire.storage.games.database import Replaced
from umpire.storage.games.files import free_name, keep, open_game, read_game, save_copy

ROOT = Path(__file__).parents[2]

AWKWARD_NAME = "duel #1 %41.umpire" if ON_WINDOWS else "duel #1?.umpire"
"""SQLite opens a file by a URI. No name on Windows has a question mark."""


@pytest.fixture
def path(game, tmp_path):
    keep(game, tmp_path / "games" / AWKWARD_NAME)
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
    assert free_name(path.parent, path.stem).name == f"{path.stem}-2.umpire"


def test_a_closed_game_leaves_nothing_beside_it(game, path):
    act(game, "next"), game.close()
    assert list(path.parent.iterdir()) == [path]


def write_behind_its_back(game, path):
    sql(path, "UPDATE game SET revision = revision + 1")


def pull_out_the_stick(game, path):
    path.unlink()


@pytest.mark.parametrize("mishap", [write_behind_its_back, pull_out_the_stick])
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
        ("UPDATE parts SET body = replace(body, 'duellist', 'dragon')", "does not know"),
        ("""UPDATE steps SET body = replace(body, '"ann":', '"anne":')""", "damaged"),
        ("UPDATE steps SET undo = id", "damaged"),
        ("DELETE FROM parts", "damaged"),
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
    sql(path, "UPDATE parts SET body = replace(body, '\"lines\"', '\"lies\"') WHERE body LIKE '%Turn 2%'")
    with pytest.raises(BadInput, match="step 2 is damaged"):
        check_file(path)


def test_old_rows_are_upgraded_as_they_are_read(game, path, monkeypatch):
    def rename(system, body):
        body["changes"]["ann"][1]["name"] = f"Anne of {system.id}"
        return body

    monkeypatch.setattr(upgrades, "FORMAT", upgrades.FORMAT + 1)
    monkeypatch.setitem(upgrades.LADDER, upgrades.FORMAT - 1, rename)
    assert read_game(path).state["ann"].name == "Anne of toy"


def test_a_game_from_before_an_option_keeps_the_rule_that_it_had(toy):
    options = (*toy.options, Param("mud", "Mud", Flag(), True, former=False), Param("fog", "Fog", Flag(), True))
    body = {"changes": {"settings": ["settings", {"options": {"dusk": True}}]}}
    upgraded = upgrades.upgraded(replace(toy, options=options), body, 1)
    assert upgraded["changes"]["settings"][1]["options"] == {"dusk": True, "mud": False, "fog": True}


def test_a_path_can_be_a_string(game, path):
    game.close()
    with closing(open_game(str(path))) as reopened:
        assert reopened.state == read_game(str(path)).state == game.state


def test_a_commit_waits_for_the_drive_itself(path):
    with closing(connect(path)) as connection:
        asked = [connection.execute(f"PRAGMA {one}").fetchone()[0] for one in ("synchronous", "fullfsync")]
    assert asked == [3, 1]


@pytest.mark.parametrize("put", [shutil.copyfile, Path.replace])
@pytest.mark.parametrize("other", ["a copy", "another game"])
@pytest.mark.parametrize("then", ["play", "close"])
def test_a_file_that_takes_the_open_ones_place_is_noticed_and_both_are_kept(game, path, tmp_path, put, other, then):
    away = tmp_path / "away.umpire"
    is_copy = other == "a copy"
    theirs = open_game(shutil.copy(path, away)) if is_copy else keep(load_scenario("toy/dawn").start(), away)
    for number in range(3):
        act(game, "note", text=f"Ours {number}"), act(theirs, "note", text=f"Them {number}")
    theirs.close(), put(away, path)
    before = path.read_bytes()
    for _ in range(2 if then == "play" else 0):
        with pytest.raises(Replaced, match=r"nothing was stored.*-rescued\.umpire"):
            act(game, "next")
    game.close()
    (rescued,) = set(path.parent.iterdir()) - {path}
    assert path.read_bytes() == before and told(read_game(rescued)) == ["Ours 0", "Ours 1", "Ours 2"]


def test_a_long_text_is_stored_once_and_nothing_is_mistaken_for_one(game, path):
    long = "A photograph. " * 20_000
    act(game, "adjust", "setup", summary=long)
    size = path.stat().st_size
    for number in range(5):
        act(game, "adjust", "setup", title=f"Door {number}", summary=long)
    act(game, "note", text="Odd.", odd={"$": 1, "$$": {"$a": long}})
    assert path.stat().st_size < size + 20_000
    stored = read_game(path)
    assert stored.state == game.state and stored.history.present.account == game.history.present.account


def test_an_amend_does_not_store_again_what_it_has_not_changed(game, path):
    shoot(game, "ann", "bob", 1)
    for x in range(10):
        act(game, "sync", "cat", at=(x, 0))
    before = len(sql(path, "SELECT id FROM parts"))
    game.amend(2), game.overrule("hit/bob/1", [2]), game.answer(True)
    assert len(sql(path, "SELECT id FROM parts")) == before + 1


@pytest.fixture
def old(tmp_path):
    """Written in format 1, after an Amend, with a step to redo and a prompt open."""
    return Path(shutil.copy(Path(__file__).with_name("duel-in-format-1.umpire"), tmp_path))


def test_a_format_1_game_has_its_notes_in_their_places_its_prompt_and_its_redo(old):
    story = ["Ann fires at Bob: wound.", "Turn 2.", "Taken back: Bob fires at Ann: miss.", "Bob fires at Ann: miss."]
    story += ["Turn 3.", "Amended: Ann fires at Bob: miss."]
    with closing(open_game(old)) as game:
        assert told(game) == [*story, "Taken back: Ann fires at Bob: graze."] and told(game, step=2) == story[:1]
        assert game.waiting.request.name == "wound"
        game.cancel(), game.drop()
        cancelled = "An action was cancelled after dice were rolled: Bob, Shoot."
        assert game.redo() and told(game) == [*story, "Ann fires at Bob: graze.", cancelled]


def test_an_upgraded_file_has_the_tables_of_a_new_one(old, path):
    open_game(old).close()
    query = "SELECT m.name, c.* FROM sqlite_master m, pragma_table_info(m.name) c ORDER BY 1, 2"
    assert sql(old, query) == sql(path, query) and sql(old, "PRAGMA user_version") == [(upgrades.FORMAT,)]


@pytest.mark.parametrize("failing", ["upgrade", "load"])
def test_an_upgrade_that_fails_leaves_the_file_as_it_was(old, monkeypatch, failing):
    if failing == "upgrade":
        monkeypatch.setattr(format_1, "STATEMENTS", (*format_1.STATEMENTS, "SELECT no_such_thing"))
    else:
        sql(old, "UPDATE game SET head = 99")
    before = old.read_bytes()
    with pytest.raises(BadInput):
        open_game(old)
    assert old.read_bytes() == before
