"""Boards laid side by side keep their own hex names, in files and in all that a game says."""

import random
import re

import pytest

from umpire import load_scenario
from umpire.boards.hexes.naming import LaidBoard, naming_of
from umpire.bots.autoplay import take_step
from umpire.bots.random_player import RandomPlayer
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.engine.state import UMPIRE
from umpire.mechanics.missions.scoring import totals
from umpire.storage.catalogue.loading import read_scenario
from umpire.storage.catalogue.saving import write_with_table

FILE = """\
system: falklands
title: Two boards
objective-hexes: 22A1, 21B2
sides: [{id: british, name: British}, {id: argentine, name: Argentines}]
table:
  columns: 8
  rows: 3
  boards:
    - {number: 21, columns: 4, rows: 3}
    - {number: 22, columns: 4, rows: 3, at: E1, turned: true}
  features:
    - {kind: woods, hexes: 22a2-b3}
objectives: [{side: british, reach: 22c1}]
pieces:
  - {id: para, profile: para-squad, side: british, hex: 21D1}
  - {id: army, profile: army-squad, side: argentine, hex: 22D3}
"""
STEPS = 150
UNNUMBERED = re.compile(r"\b[A-P]\d{1,2}\b")


@pytest.fixture
def path(tmp_path):
    (made := tmp_path / "two.yaml").write_text(FILE)
    return made


def test_a_file_names_hexes_as_its_boards_do_and_is_written_so(path):
    scenario = read_scenario(path).scenario
    assert [one.hex for one in scenario.pieces] == ["D1", "E1"]
    assert set(scenario.table.features[0].cells) == {"G1", "G2", "H1", "H2"}
    assert scenario.objective_hexes == "H3, B2"
    write_with_table(path, scenario)
    assert all(name in path.read_text() for name in ("hex: 22D3", "22A2-22B3", "22A1, 21B2", "at: E1"))
    assert read_scenario(path).scenario == scenario


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("22D3", "23D3", r"line 16: '23D3' is on no board here: the map has 21 and 22"),
        ("22D3", "22E3", "'22E3' is off the edge of board 22"),
        ("at: E1", "at: D1", "board 22 must start in column A, C, E"),
        ("columns: 8", "columns: 7", "board 22 runs off the map"),
        ("columns: 4, rows: 3, at", "columns: 3, rows: 3, at", "board 22 cannot be turned"),
    ],
)
def test_a_mistake_about_a_board_is_named(path, old, new, words):
    path.write_text(FILE.replace(old, new))
    with pytest.raises(BadInput, match=words):
        read_scenario(path)


def test_a_shared_column_answers_to_both_names():
    naming = naming_of((LaidBoard(number=1, columns=5, rows=2), LaidBoard(number=2, columns=5, rows=2, at="E1")))
    assert (naming.read("1E2, 2A2"), naming.called("E2, D2 upstairs")) == ("E2, E2", "2A2, 1D2 upstairs")


def test_the_umpire_types_and_reads_a_boards_names(path):
    game = read_scenario(path).start(random.Random(0))
    game.act(Command("adjust", "army", {"hex": "22a1"}))
    assert game.state["army"].hex == "H3"
    view = game.view(UMPIRE)
    assert [(one.value, one.note) for one in view.log[-1].why] == [("22A1", "was 22D3")]
    assert "22C1" in repr(view.scene)
    with pytest.raises(BadInput, match="on no board"):
        game.act(Command("adjust", "army", {"hex": "9A1"}))


class Listening(RandomPlayer):
    def choose(self, system, request, context):
        options = getattr(request.field, "options", ())
        self.heard += [request.title, *(f"{one.label} {one.detail}" for one in options)]
        return super().choose(system, request, context)


@pytest.mark.parametrize("name", ["night-ridge", "air-raid"])
def test_no_hex_is_ever_called_by_its_place_on_the_whole_map(name, tmp_path):
    scenario = load_scenario(f"falklands/{name}").scenario
    table = scenario.table
    whole = LaidBoard(number=7, columns=table.columns, rows=table.rows)
    write_with_table(tmp_path / "one.yaml", scenario.but(table=table.but(boards=[whole]), briefing=""))
    game, player = read_scenario(tmp_path / "one.yaml").start(random.Random(1)), Listening(random.Random(1))
    player.heard = heard = []
    while game.history.head < STEPS and take_step(game, dict.fromkeys(game.state.sides, player)):
        pass
    for audience in (UMPIRE, *game.state.sides):
        view = game.view(audience)
        heard += [f"{line.text} {line.why}" for line in view.log]
        heard += [one.detail for one in view.scene.tokens] + [repr(view.scene.sheets)]
    assert sum("7" + one in " ".join(heard) for one in "CDEFG") == 5
    assert [text for text in heard if UNNUMBERED.search(text)] == []


def test_enemies_that_start_in_one_hex_are_pointed_out(path):
    path.write_text(FILE.replace("21D1", "22D3"))
    assert list(read_scenario(path).scenario.advice()) == ["Both sides start in 22D3. Move one of them."]
    path.write_text(FILE.replace("21D1", "22D3, arrives: 2"))
    assert list(read_scenario(path).scenario.advice()) == []


@pytest.mark.rule("falklands/two-ridges")
def test_two_ridges_brings_on_its_reserve_and_scores_an_exit_and_a_casualty():
    game = load_scenario("falklands/two-ridges").start(random.Random(0))

    def pass_until(turn):
        while game.state.clock.turn < turn and not game.state.clock.over:
            assert take_step(game, {}) or game.act(Command("end-impulse", "clock"))

    assert "Gander Ridge" in [one.text for one in game.view("british").scene.overlays]
    pass_until(1)
    game.act(Command("adjust", "british-para-squad-2", {"hex": "21E6"}))
    pass_until(2)
    assert "argentine-marine-squad-1" not in game.state
    assert "Marine" not in repr(game.view("british").scene) + " ".join(one.text for one in game.view("british").log)
    pass_until(3)
    assert game.state["argentine-marine-squad-1"].hex == "P1"
    game.act(Command("adjust", "british-para-squad-2", {"hex": "22H8"}))
    game.act(Command("remove", "argentine-army-squad-1"))
    game.act(Command("remove", "british-para-squad-4"))
    assert totals(game.state) == {"british": 3 + 1, "argentine": 1}
    game.act(Command("remove", "argentine-army-squad-3"))
    pass_until(6)
    assert (totals(game.state), game.state.clock.turn) == ({"british": 5, "argentine": 5}, 5)
    assert game.state.clock.winner == "argentine"
