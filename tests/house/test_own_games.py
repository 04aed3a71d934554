"""Games from files: finding them, and the copies that saved games, packs and workers hold."""

import json
import pickle
import random
import shutil
import subprocess
import sys

import pytest

from tests.house.own_game import GAME, install
from ui.cli import main
from umpire.bots.observing import play_and_record
from umpire.bots.trials import trial_of
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.engine.state import Piece
from umpire.host.reading import ReadOnlyGame
from umpire.storage.catalogue.finding import game_ids
from umpire.storage.catalogue.games import read_game_file, system_named
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.catalogue.own_games import delete_game, keep_as_own, scenarios_to_copy
from umpire.storage.catalogue.packs import add_pack, offered, write_pack
from umpire.storage.checking import check_file
from umpire.storage.games.files import keep, open_game, read_game, save_copy

HARDER = GAME.replace("size: 2", "size: 9").replace("title: Duel", "title: Long duel")


@pytest.fixture
def file(home):
    return install(home / "data/duel")


def wounds(game):
    return game.state["ann"].tracks["wounds"]


def test_a_game_in_the_clubs_folder_is_listed_and_has_a_reference(file, capsys):
    assert main(["list", "--json"]) == 0
    listed = {one["system"]: one for one in json.loads(capsys.readouterr().out)}
    assert listed["duel"]["scenarios"] == ["duel/dawn"]
    assert next(iter(listed)) == "hollywood" and "open" in listed
    assert main(["rules", "DUEL", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)


def test_a_change_to_the_file_is_in_the_next_game(file):
    assert wounds(load_scenario("duel/dawn").start()) == 2
    file.write_text(HARDER)
    assert wounds(load_scenario("duel/dawn").start()) == 9


def test_a_broken_game_is_reported_and_costs_only_its_own_place(file, capsys):
    file.write_text(GAME.replace("vital:", "vitel:"))
    assert main(["list", "--json"]) == 0
    out, err = capsys.readouterr()
    assert [one["system"] for one in json.loads(out)] == [id for id in game_ids() if id != "duel"]
    assert "game.yaml, line 13" in err


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("vital:", "vitel:", 13, "did you mean 'vital'?"),
        ("points: 20", "points: many", 10, "many"),
        ("winded: {}", "winded: {forbids: [lung]}", 16, "did you mean 'lunge'?"),
        ("id: duel", "id: mines", 2, "one of Umpire’s own games"),
        ("id: duel", "id: fight", 2, "its folder is 'duel'"),
        ("id: duel", "format: 2\nid: duel", 2, "newer version"),
        ("title: Duel", "title: Duel: a game", 3, "a colon too many"),
    ],
)
def test_check_names_the_line_and_the_cause(file, capsys, old, new, line, cause):
    file.write_text(GAME.replace(old, new))
    assert main(["check", str(file), "--json"]) == 2
    (problem,) = json.loads(capsys.readouterr().out)["problems"]
    assert (problem["file"], problem["line"]) == (str(file), line)
    assert cause in problem["message"] and set(problem) == {"file", "line", "message"}


def test_a_game_that_is_not_installed_serves_the_scenarios_beside_it(tmp_path):
    path = install(tmp_path / "work")
    assert "duel" not in game_ids()
    assert "Duel" in check_file(path) and "Duel" in check_file(path.parent)
    assert wounds(load_scenario(path.parent / "scenarios/dawn.yaml").start()) == 2


@pytest.mark.parametrize("fate", [lambda file: file.write_text(HARDER), lambda file: shutil.rmtree(file.parent)])
def test_a_saved_game_plays_on_by_its_own_copy(file, tmp_path, fate):
    keep(load_scenario("duel/dawn").start(), tmp_path / "g.umpire").close()
    fate(file)
    game = open_game(tmp_path / "g.umpire")
    game.act(Command("hand-wound", "ann"))
    game.act(Command("add", args={"profile": "fencer", "side": "blue", "at": [5, 3]}))
    save_copy(game, tmp_path / "copy.umpire")
    game.close()
    copy = read_game(tmp_path / "copy.umpire")
    (added,) = (one for one in copy.state.all(Piece) if one.id not in ("ann", "bob"))
    assert (copy.system.title, wounds(copy), added.tracks["wounds"]) == ("Duel", 1, 2)


def test_a_pack_brings_its_game_to_an_empty_folder_and_adds_one_file(file, home, tmp_path):
    write_pack(pack := tmp_path / "dawn.umpirepack", load_scenario("duel/dawn"))
    shutil.rmtree(home)
    assert wounds(load_scenario(pack).start()) == 2
    assert not home.exists()
    added = add_pack(offered(pack))
    assert [one for one in home.rglob("*") if one.is_file()] == [added]
    assert system_named("duel").source == GAME
    assert wounds(load_scenario(f"duel/{added.stem}").start()) == 2


@pytest.mark.parametrize("ours", [HARDER, "id: ["])
def test_a_pack_plays_by_its_own_game_and_leaves_the_clubs_alone(file, tmp_path, ours):
    write_pack(pack := tmp_path / "game.umpirepack", load_scenario("duel/dawn"))
    file.write_text(ours)
    write_pack(pack, load_scenario(pack))
    assert wounds(load_scenario(f"duel/{add_pack(offered(pack)).stem}").start()) == 2
    assert file.read_text() == ours


def test_a_trial_reaches_a_worker_with_its_own_rules(file):
    sent = pickle.dumps(trial_of(load_scenario("duel/dawn"), 1))
    shutil.rmtree(file.parent)
    trial = pickle.loads(sent)
    game = ReadOnlyGame.of_steps(trial.system, pickle.loads(pickle.dumps(play_and_record(trial, 1))))
    assert game.state.clock.over and game.view().scene.tokens


def test_a_copy_has_a_name_of_its_own_with_the_scenarios_and_comments(file):
    system = system_named("duel")
    path = keep_as_own(system, "Duel", scenarios_to_copy(system))
    assert path.read_text() == GAME.replace("id: duel", "id: duel-2")
    assert load_scenario("duel-2/dawn").start(random.Random(0)).system is read_game_file(path)
    assert keep_as_own(system, "Mines", []).parent.name == "mines-2"
    with pytest.raises(BadInput, match="needs a title"):
        keep_as_own(system, " ", [])


def test_a_deleted_game_is_in_the_bin(file):
    assert (delete_game("duel") / "game.yaml").read_text() == GAME
    assert "duel" not in game_ids()


def test_listing_the_games_loads_no_language(file):
    code = "import sys, umpire.storage.catalogue.games as g\n"
    code += "print('duel' in g.game_ids(), 'umpire.language' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "True False\n"
