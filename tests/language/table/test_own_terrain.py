"""Kinds of terrain of a game's own, and costs that read the piece."""

import random

import pytest

from tests.language.table.tables import WAITING, begun, piece
from umpire.engine.errors import BadInput
from umpire.storage.catalogue.games import system_in
from umpire.storage.catalogue.loading import read_scenario
from umpire.storage.catalogue.saving import write_with_table

RULES = {
    "actions": WAITING,
    "turn": [{"phase": "play", "order": "together", "actions": 9}],
    "profiles": {"skater": {"stats": {"move": 4, "skates": "yes"}}, "walker": {"stats": {"move": 4}}},
    "tracks": {"thaw": {"of": "game", "size": 3, "starts": "empty"}},
    "terrain": {
        "water": {"blocks": "move", "cover": 3},
        "ice": {"looks_like": "water", "cost": "thaw + (0.5 if actor.skates else 2)"},
        "rails": {"looks_like": "road", "cost": 0.5, "bars": ["walker"]},
    },
}
GAME = """\
id: frost
title: Frost
profiles: {man: {stats: {skates: yes}}}
terrain:
  rough: {}
  ice: {looks-like: water}
"""
SCENARIO = """\
system: frost
title: Lake
sides: [{id: a, name: A}, {id: b, name: B}]
table:
  width: 20
  height: 20
  features:
    - {kind: Ice, points: [[0, 0], [9, 9]]}
"""


def on(board, places, *features):
    pieces = [piece(f"red-{one}", at, profile=one) for one, at in zip(("skater", "walker"), places, strict=True)]
    return begun(*pieces, piece("blue-1", profile="walker"), board=board, features=features, **RULES)


def test_on_a_table_it_has_its_own_rules_and_each_piece_its_own_cost():
    game = on("measured", ((2, 10), (2, 20)), {"kind": "water", "counts_as": "ice", "points": [[0, 5], [40, 25]]})
    assert game.refused("move", "red-skater", path=[(10.5, 10)]) == game.refused("move", "red-walker", path=[(4.5, 20)])
    game.act("move", "red-skater", path=[(10, 10)])
    game.act("move", "red-walker", path=[(4, 20)])
    assert (game["red-skater"].at, game["red-walker"].at) == ((10, 10), (4, 20))
    game.act("change-count", value=1)
    assert game.refused("move", "red-skater", path=[(13, 10)]) == "move"
    assert [(one.kind, one.name) for one in game.view().scene.board.shapes] == [("water", "Ice")]


def test_on_hexes_too():
    game = on("hexes", ("A1", "A2"), {"kind": "water", "counts_as": "ice", "hexes": "A1-J6"})
    assert game.refused("move", "red-walker", path=[game["red-walker"].but(hex="D2").point]) == "move"
    game.act("move", "red-skater", path=[game["red-skater"].but(hex="I1").point])
    assert game["red-skater"].hex == "I1"


def test_one_like_a_road_bridges_only_for_those_that_it_does_not_bar():
    rails = {"kind": "road", "counts_as": "rails", "hexes": "C1-C8"}
    game = on("hexes", ("C1", "C2"), {"kind": "water", "hexes": "A3-J3"}, rails)
    beyond = [game["red-skater"].but(hex="C4").point]
    assert game.refused("move", "red-walker", path=beyond) == "move"
    game.act("move", "red-skater", path=beyond)
    assert game["red-skater"].hex == "C4"


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("snow: {cost: 2}", "needs `looks-like`"),
        ("snow: {looks-like: mars}", "did you mean 'marsh'?"),
        ("snow: {looks-like: door}", "cannot draw it as 'door'"),
        ("woods: {cost: 0}", "from 0.1 to 99"),
        ("woods: {cost: actor.skate}", "did you mean 'actor.skates'?"),
        ("woods: {cost: target.skates}", "no name 'target.skates'"),
    ],
)
def test_a_fault_has_its_line_and_its_cure(entry, words):
    with pytest.raises(BadInput) as raised:
        system_in(f"{GAME}  {entry}\n", "game.yaml")
    assert words in str(raised.value) and raised.value.problems[0].line == 7


def test_a_scenario_names_it_and_follows_the_games_look(tmp_path):
    (game := tmp_path / "game.yaml").write_text(GAME)
    (path := tmp_path / "lake.yaml").write_text(SCENARIO)
    write_with_table(path, read_scenario(path).scenario)
    for look in ("water", "marsh"):
        game.write_text(GAME.replace("water", look))
        assert [(one.kind, one.counts_as) for one in read_scenario(path).scenario.table.features] == [(look, "ice")]
    game.write_text(GAME.replace("ice", "snow"))
    with pytest.raises(BadInput, match="the game has no terrain 'ice'"):
        read_scenario(path).start(random.Random(0))


@pytest.mark.parametrize(("kind", "words"), [("rough", "give it a `looks-like`"), ("icy", "did you mean 'ice'")])
def test_a_scenarios_unknown_kind_is_explained(tmp_path, kind, words):
    (tmp_path / "game.yaml").write_text(GAME)
    (path := tmp_path / "lake.yaml").write_text(SCENARIO.replace("Ice", kind))
    with pytest.raises(BadInput, match=words) as raised:
        read_scenario(path)
    assert raised.value.problems[0].line == 8


def test_the_reach_that_is_drawn_follows_the_going():
    game = on("measured", ((20, 10), (44, 30)), {"kind": "water", "counts_as": "ice", "points": [[20, 0], [34, 20]]})
    (outline,), (ring,) = (game.game.system.aids(game.state, game[id]) for id in ("red-skater", "red-walker"))
    across = [x for x, _ in outline.points]
    assert (min(across), max(across), ring.radius) == (pytest.approx(16, abs=0.1), pytest.approx(28, abs=0.1), 4)
