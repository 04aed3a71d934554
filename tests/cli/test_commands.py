import json
import subprocess
import sys
from pathlib import Path

import pytest

import umpire
from tests.toy.installing import DATA, DAWN, act
from ui.cli import main
from umpire.storage.games.files import keep, read_game

ROOT = Path(__file__).parents[2]


@pytest.fixture
def umpire_says(capsys):
    def run(*argv, status=0):
        assert main([str(word) for word in argv]) == status
        out, err = capsys.readouterr()
        if status:
            return out, err
        assert not err
        return json.loads(out) if "--json" in argv else out

    return run


def test_list_and_rules(umpire_says):
    (toy,) = umpire_says("list", "--json")
    assert (toy["system"], toy["scenarios"], toy["charts"]) == ("toy", ["toy/dawn"], ["shot", "volley"])
    rule = umpire_says("--json", "rules", "TOY")[2]
    assert (rule["mark"], rule["without_ruling"]) == ("printed", "A pistol carries 12 inches.")
    assert rule["text"] == "A pistol carries 12 inches.\nOur ruling: Measure from base to base."
    assert "Pistols at dawn" in umpire_says("list") and "Range [range, printed]" in umpire_says("rules", "toy")


def test_odds_and_roll(umpire_says):
    found = umpire_says("odds", "toy", "shot", "--json", "Needs=5+")
    assert found["exact"] and found["outcomes"] == {"miss": "2/3", "graze": "1/6", "wound": "1/6"}
    assert "50.0%" in umpire_says("odds", "toy", "shot")
    assert umpire_says("roll", "toy", "shot", "--dice", "4, 6", "--json") == {"outcome": "wound", "dice": [4, 6]}
    rolled = umpire_says("roll", "toy", "volley", "dice=9", "--json")
    assert int(rolled["outcome"]) == sum(die >= 4 for die in rolled["dice"]) and len(rolled["dice"]) == 9


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("lisst", "did you mean 'list'"),
        ("toy/dusk", "no scenario"),
        ("missing.umpire", "missing.umpire: there is no such file"),
        ("toy/dawn", "needs a screen"),
        ("toy/dawn again", "too many"),
        ("--json", "COMMAND"),
        ("rules chess", "no system 'chess'"),
        ("odds toy shoot", "did you mean 'shot'"),
        ("odds toy volley", "needs dice"),
        ("odds toy shot needs", "key=value"),
        ("odds toy shot needs=9", "between 2 and 6"),
        ("odds toy shot needs=3 NEEDS=4", "twice"),
        ("odds toy shot range=3", "'range' is not one of"),
        ("odds toy shot --quick", "unrecognized"),
        ("roll toy shot --dice 7", "cannot show 7"),
        ("roll toy shot --dice x", "cannot show 'x'"),
        ("simulate toy/dawn --games 0", "between 1"),
        ("simulate toy/dawn --bot green=random", "no side 'green'"),
        ("simulate toy/dawn --bot red=clever", "no bot 'clever'"),
        ("show missing.umpire --as red --json", "missing.umpire"),
    ],
)
def test_bad_input_has_status_2_and_names_its_cause(umpire_says, monkeypatch, line, cause):
    monkeypatch.setattr("ui.cli.console._has_screen", lambda: False)
    out, err = umpire_says(*line.split(), status=2)
    assert not out and cause in err and "Traceback" not in err


def test_check_reports_each_file(umpire_says, tmp_path):
    assert umpire_says("check", *DATA.rglob("*.yaml"), "toy/dawn", "--json")["ok"]
    (bad := tmp_path / "bad.yaml").write_text(DAWN.read_text().replace("turns", "truns"))
    out, err = umpire_says("check", DAWN, bad, tmp_path, "--json", status=2)
    assert [(one["file"], one["line"]) for one in json.loads(out)["problems"]] == [(str(bad), 3), (str(tmp_path), None)]
    assert not json.loads(out)["ok"] and f"{bad}, line 3: unknown key" in err


def test_show_gives_one_audiences_view_of_an_open_game(umpire_says, game, tmp_path):
    keep(game, path := tmp_path / "duel.umpire")
    act(game, "stand", "cat"), act(game, "note", text="\x1b[2J", to="blue")
    assert umpire_says("show", path, "--as", "Blue", "--json") == json.loads(game.view("blue").json())
    assert "Cat" not in umpire_says("show", path, "--as", "blue", "--step", 1)
    text = umpire_says("show", path, "--as", "blue")
    assert "Cat stands up." in text and "\x1b" not in text
    assert "no step 9" in umpire_says("show", path, "--as", "blue", "--step", 9, status=2)[1]


def test_simulate_saves_the_games_that_it_counts(umpire_says, tmp_path):
    line = ("simulate", "toy/dawn", "--games", 5, "--seed", 3, "--bot", "Red=random")
    tally = umpire_says(*line, "--save", tmp_path / "out", "--json")
    winners = [read_game(path).state.clock.winner for path in (tmp_path / "out").iterdir()]
    wins = {side: winners.count(side) for side in ("red", "blue")}
    assert tally == {"games": 5, "wins": wins, "draws": winners.count(None), "unfinished": 0} and len(winners) == 5
    assert umpire_says(*line, "--json") == tally and "5 games" in umpire_says(*line)


def python(*argv):
    return subprocess.run(
        [sys.executable, *map(str, argv)], cwd=ROOT, capture_output=True, text=True, check=True
    ).stdout


def test_the_same_seed_plays_the_same_games_on_any_number_of_workers(tmp_path, monkeypatch):
    scenario = "galilee/quick-demo"
    for jobs in (1, 2):
        python("-m", "ui", "simulate", scenario, "--games", 2, "--jobs", jobs, "--save", tmp_path / str(jobs))
    monkeypatch.undo()
    alone, shared = ([read_game(path).log() for path in sorted((tmp_path / jobs).iterdir())] for jobs in "12")
    assert len(alone) == 2 and alone == shared and alone[0] != alone[1]


def test_commands_that_draw_nothing_do_not_import_qt():
    assert python("-c", "import sys, ui.cli; ui.cli.main(['list']); print('PySide6' in sys.modules)").endswith(
        "False\n"
    )


def test_the_public_names_are_few_and_all_there():
    assert [getattr(umpire, name).__name__ for name in umpire.__all__] == umpire.__all__
