"""Real games from each released format. The files are never made again: they stand for what users have stored."""

import json
import random
import shutil
from pathlib import Path

import pytest

from umpire.bots.autoplay import take_step
from umpire.bots.random_player import RandomPlayer
from umpire.engine.commands.campaigns import result_command
from umpire.engine.history.answering import TYPED_DICE
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Done
from umpire.engine.state import UMPIRE
from umpire.storage.catalogue.games import read_game_file
from umpire.storage.catalogue.loading import fixture_scenario, load_scenario, load_tables, overlaid
from umpire.storage.catalogue.trying import sparring
from umpire.storage.games.files import open_game, read_game
from umpire.storage.games.summaries import summary_of
from umpire.storage.games.upgrades import FORMAT
from umpire.systems import SYSTEMS, system_named

HERE = Path(__file__).parent


def named(path):
    return f"{path.parent.name}/{path.name}"


def play_the_next_fixture(game):
    campaign = game.system.campaign
    fixture = campaign.fixtures(game.state)[0]
    battle = fixture_scenario(game.system, fixture).start(random.Random(1))
    battle.act(Command("score-now"))
    assert isinstance(game.act(result_command(fixture.id, "next", campaign.summarise(battle.state))), Done)
    assert fixture.id not in [one.id for one in campaign.fixtures(game.state)]


def test_every_system_has_a_game_in_every_format():
    for version in range(1, FORMAT + 1):
        assert set(SYSTEMS) <= {path.stem for path in HERE.glob(f"format-{version}/*.umpire")}


@pytest.mark.parametrize("path", sorted(HERE.glob("*/*.umpire")), ids=named)
def test_a_stored_game_opens_whole_and_plays_on(path, tmp_path):
    expected = json.loads(path.with_name("expected.json").read_text(encoding="utf-8"))[path.stem]
    game = open_game(Path(shutil.copy(path, tmp_path)))
    try:
        log = game.log(UMPIRE)
        assert (game.history.head, len(log), log[-1].text) == (expected["steps"], expected["lines"], expected["last"])
        assert sorted(entity.id for entity in game.state) == expected["entities"]
        assert all(game.view(side, step=step, log=0).title for side in game.state.sides for step in (1, 2))
        assert (game.waiting and game.waiting.request.name) == expected["prompt"]
        game.cancel()
        game.prefer(TYPED_DICE, [])
        if game.system.board:
            players = {side: RandomPlayer(random.Random(1)) for side in game.state.sides}
            assert all(take_step(game, players) or game.state.clock.over for _ in range(3))
        else:
            play_the_next_fixture(game)
        while game.undo():
            pass
        assert game.history.head == 1
    finally:
        game.close()


@pytest.mark.parametrize("path", sorted(HERE.glob("*/*-scenario.yaml")), ids=named)
def test_a_stored_scenario_starts(path):
    loaded = load_scenario(path)
    assert len(loaded.start(random.Random(1)).view().scene.tokens) >= len(loaded.scenario.sides)


@pytest.mark.parametrize("path", sorted(HERE.glob("*/*.umpirepack")), ids=named)
def test_a_stored_pack_opens_and_plays(path):
    game = load_scenario(path).start(random.Random(1))
    players = {side: RandomPlayer(random.Random(1)) for side in game.state.sides}
    assert all(take_step(game, players) for _ in range(6))


@pytest.mark.parametrize("path", sorted(HERE.glob("*/game.yaml")), ids=named)
def test_a_stored_game_file_is_still_a_game(path):
    game = sparring(read_game_file(path)).start(random.Random(1))
    players = {side: RandomPlayer(random.Random(1)) for side in game.state.sides}
    assert game.system.definition.actions and all(take_step(game, players) for _ in range(6))


@pytest.mark.parametrize("path", sorted(HERE.glob("*/*-weapons.yaml")), ids=named)
def test_stored_house_rules_apply(path):
    tables = overlaid(load_tables(system_named(path.stem.split("-")[0])), {"weapons": path})
    assert tables.weapons["club-special"].name == "Club special"


@pytest.mark.parametrize("path", sorted(HERE.glob("*/*.umpire")), ids=named)
def test_reading_leaves_a_file_untouched_and_shows_what_opening_does(path, tmp_path):
    copy = Path(shutil.copy(path, tmp_path))
    read = read_game(copy)
    assert summary_of(copy).turn == read.state.clock.turn and copy.read_bytes() == path.read_bytes()
    open_game(copy).close()
    assert read_game(copy).log() == read.log() and read_game(copy).pending == read.pending
