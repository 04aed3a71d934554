"""A saved game's own copy of its rules opens, whatever a later release's check would say of it."""

import sqlite3
from contextlib import closing

import pytest

from tests.language.actions.games import TABLE, playing
from tests.scripted import Scripted
from umpire.engine.errors import BadInput
from umpire.storage.catalogue.games import system_in
from umpire.storage.games.files import keep, open_game

SHOOT = "  shoot: {target: enemy, steps: {lose: {models: 2}}}\n"


def reopened(tmp_path, text):
    keep(playing(f"actions:\n{SHOOT}").game, path := tmp_path / "game.umpire").close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE definition SET body = ?", (text,))
    with pytest.raises(BadInput):
        system_in(text, "game.yaml")
    return open_game(path)


@pytest.mark.parametrize(
    ("more", "left"),
    [
        ("  jab: {target: enemy, key: Z, steps: {lose: models}}", 2),
        ("  jab: {target: enemy, steps: [{let: {cover: 1}}, {lose: {models: cover}}]}", 2),
        ("  jab: {target: enemy, steps: {lose: models}}\n  note: {steps: {lose: ammo}}", 2),
        ("  jab: {target: enemy, steps: {table: gone}}", 3),
        ("  jab: {for: 2 ** 99, steps: {do: again}, outcomes: {again: {do: again}}}", 3),
    ],
)
def test_an_action_with_a_fault_is_played_as_it_was_or_else_left_to_the_umpire(tmp_path, more, left):
    with closing(reopened(tmp_path, f"{TABLE}actions:\n{SHOOT}{more}\n")) as opened:
        game = Scripted(opened)
        game.act("shoot", "bob")
        game.act("jab", "bob")
        assert game.view().scene.tokens and game["rex"].models == left
        assert ("settle by hand" in game.told()) == (left == 3)


def test_a_copy_whose_turn_would_never_end_is_refused(tmp_path):
    with pytest.raises(Exception, match="a turn needs a phase"):
        reopened(tmp_path, TABLE.replace("together", "automatic"))
