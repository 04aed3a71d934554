"""`umpire check` plays a game from a file."""

import json
from functools import partial
from unittest.mock import Mock

import pytest

from tests.language.actions.games import TABLE
from ui.cli import main
from umpire.bots import proving

SHOOT = "actions:\n  shoot:\n    target: enemy\n    steps: [{roll: hit, at-least: 6}, {lose: {wounds: hit}}]\n"


@pytest.fixture
def check(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(proving, "prove", partial(proving.prove, most=25))

    def checked(rules):
        (path := tmp_path / "game.yaml").write_text(TABLE + rules, "utf-8")
        status, said = main(["check", str(path), "--json"]), json.loads(capsys.readouterr().out)
        assert status == (0 if said["ok"] else 2)
        return said["problems"][0] if said["problems"] else said["sound"][str(path)]

    return checked


def test_a_sound_game_is_played_beside_twins_and_an_action_that_nobody_can_take_is_named(check):
    said = check(SHOOT + "  fly: {require: {turn > 99: Not yet.}, steps: [{say: Up.}]}\n")
    assert "played for 25 random moves" in said and ", 0 of them" not in said
    assert "Nobody took fly. That is no fault" in said


def test_a_rule_that_fails_only_in_play_is_found_with_its_line(check, monkeypatch):
    monkeypatch.setattr("umpire.language.actions.running.as_it_fell", None)
    fault = check(SHOOT)
    assert "playing “One of each”, in turn 1, at 'shoot'" in fault["message"]
    assert fault["line"] == TABLE.count("\n") + 2


def test_a_secret_that_shows_is_found(check, monkeypatch):
    monkeypatch.setattr("umpire.language.actions.attempts.VISIBILITY", Mock(knows=lambda *_: True))
    assert "is shown depends on a secret" in check(SHOOT)["message"]
