"""Changing a YAML text leaves the rest of it as it was."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.house.own_game import GAME
from umpire.storage.formats.rewriting import data_in, rewritten

WORDS = st.text("ab 01.:#-{}[],'\"\n+é", max_size=6) | st.sampled_from(["true", "null", "no", "007", "1.50", "-0"])
VALUES = st.recursive(
    WORDS, lambda one: st.lists(one, max_size=3) | st.dictionaries(WORDS, one, max_size=3), max_leaves=8
)


def comments(text):
    return [line[line.index("#") :] for line in text.splitlines() if "#" in line]


def test_only_the_changed_line_changes():
    data = data_in(GAME)
    assert rewritten(GAME, data) == GAME
    data["profiles"]["master"]["points"] = "25"
    assert rewritten(GAME, data) == GAME.replace("points: 20", "points: 25")


def test_comments_in_and_above_what_changes_are_kept():
    data = data_in(GAME)
    data["profiles"] = {"novice": data["profiles"]["fencer"], "master": {"stats": {"skill": "3+"}}}
    data["actions"]["lunge"]["steps"][0]["die"] = "d8"
    text = rewritten(GAME, data)
    assert data_in(text) == data and comments(text) == comments(GAME)
    assert "# The usual sort.\n  novice:" in text


@pytest.mark.parametrize(
    "text", ["a: &x {n: 1}  # one\nb: *x\n", "{a: {n: 1}, b: {n: 1}}  # one", "a: &x {n: 1}  # one\nb: {<<: *x}"]
)
def test_aliases_and_braces_come_to_no_harm(text):
    new = rewritten(text, data := data_in(text) | {"a": {"n": "2"}})
    assert data_in(new) == data == {"a": {"n": "2"}, "b": {"n": "1"}} and comments(new) == ["# one"]


@given(WORDS, VALUES)
def test_whatever_is_typed_reads_back(key, value):
    data = data_in(GAME)
    data["profiles"]["master"][key] = value
    text = rewritten(GAME, data)
    assert data_in(text) == data
    assert all(one in text for one in comments(GAME))
