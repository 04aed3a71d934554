"""Every game, played at random. Run one system's share with `-k NAME`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.conformance import examining, openings
from tests.conformance.cases import (
    DISTINCT,
    GAMES,
    LONG,
    PLAYABLE,
    Case,
    cases_of,
    every,
    scenarios_of,
    smallest_of,
    twister,
)
from tests.conformance.playing import Play
from umpire.bots.autoplay import MOST_STEPS
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.engine.state import EVERYONE, Piece
from umpire.storage.catalogue.games import system_named

OPENING_STEPS = 12
STEPS_BEFORE_TIME_IS_CALLED = 100
STEPS_BETWEEN_LOOKS = 10 if LONG else 80
CUTS = 12 if LONG else 3


def steps_of(case, play):
    """Each system's smallest scenario runs its full course. In any other long game the umpire calls the last turn."""
    if not case.whole:
        yield from play.steps(OPENING_STEPS)
        return
    usual = Case(smallest_of(case.system), measuring=play.game.system.measuring[0], whole=True)
    if not LONG and case != usual:
        yield from play.steps(STEPS_BEFORE_TIME_IS_CALLED)
        if not play.over:
            play.must("last-turn")
    yield from play.steps(MOST_STEPS)


@pytest.mark.parametrize("case", every(cases_of), ids=str)
def test_random_play(case, tmp_path):
    game = case.start()
    play, rng = Play(game, case.rng("players")), case.rng("examiner")
    states, met = {game.history.head: game.state}, set()
    for done in steps_of(case, play):
        action, number = done.account.command.action, game.history.head
        look = number % STEPS_BETWEEN_LOOKS == 0 or (case.whole and action not in met)
        if look or action not in met:
            examining.undo_and_redo_restore_the_state(game, done)
            places = range(len(done.account.answers) + 1)
            cuts = rng.sample(places, min(CUTS if look else 1, len(places)))
            prompts = examining.resuming_gives_the_same_step(game.system, done, cuts)
        if look:
            states[number] = game.state
            for index, waiting in enumerate(prompts):
                examining.prompt_can_be_shown(game.system, waiting, with_odds=index == 0 and action not in met)
            examining.secrets_are_kept(game.system, game.state, twister(case.system), rng)
        met.add(action)
    assert play.over or not case.whole, f"the game has not ended after {MOST_STEPS} steps: {game.state.clock!r}"
    examining.views_serialise(play)
    examining.secrets_are_kept(game.system, game.state, twister(case.system), rng)
    play.score()
    assert game.state.clock.verdict and game.state.clock.winner in (None, *game.state.sides)
    examining.reopening_equals_the_live_game(game, tmp_path / "played.umpire", states)
    assert not play.unknown_rules()
    assert not play.rolls_of_no_kind()


def test_the_same_seed_plays_the_same_game_in_another_process():
    """Sets come in another order there, and its caches start cold."""
    where = {"cwd": Path(__file__).parents[2], "env": os.environ | {"PYTHONHASHSEED": "7"}}
    there = json.loads(subprocess.check_output([sys.executable, "-m", openings.__name__], **where))
    for system_id in DISTINCT:
        assert there[system_id] == openings.log_of(system_id), system_id


@pytest.mark.parametrize("system_id", PLAYABLE)
def test_a_game_with_secrets_can_have_them_twisted(system_id):
    system, has_secrets = system_named(system_id), EVERYONE not in system_named(system_id).audience
    for case in cases_of(system_id):
        if case.measuring != system.measuring[0] or not (has_secrets or case.whole):
            continue
        play = Play(case.start(), case.rng("players"))
        for _ in range(6 if has_secrets else 1):
            if examining.secrets_are_kept(system, play.game.state, twister(system_id), play.rng):
                return
            has_secrets = has_secrets or any(token.secret for token in play.game.view(log=0).scene.tokens)
            play.on(5)
    assert not has_secrets, "`twisted` found no secret in any scenario"


@pytest.mark.parametrize("scenario", every(scenarios_of))
def test_play_goes_on_when_the_umpire_removes_pieces(scenario):
    case = Case(scenario)
    play = Play(case.start(), case.rng("players"))
    for _ in range(12 if LONG else 3):
        play.on(5)
        if pieces := play.game.state.all(Piece):
            play.must("remove", play.rng.choice(pieces).id)
    examining.views_serialise(play)
    play.on(10)
    play.score()


@pytest.mark.parametrize("system_id", GAMES)
def test_any_profile_can_be_added_or_is_refused_in_words(system_id):
    case = Case(smallest_of(system_id))
    play = Play(case.start(), case.rng("players"))
    game, board = play.game, play.game.view().scene.board
    before = len(game.state.all(Piece))
    for profile in game.system.profiles(game.state["tables"]):
        side = profile.side if profile.side in game.state.sides else game.state.sides[0]
        at = (play.rng.uniform(0.2, 0.8) * board.width, play.rng.uniform(0.2, 0.8) * board.height)
        try:
            play.act(Command("add", args={"profile": profile.id, "side": side, "at": at}))
        except BadInput as error:
            assert str(error)
    assert len(game.state.all(Piece)) > before
    examining.views_serialise(play)
    play.on(15)
    play.score()


@pytest.mark.parametrize("system_id", GAMES)
def test_last_turn_ends_the_game_on_time(system_id):
    case = Case(smallest_of(system_id))
    play = Play(case.start(), case.rng("players"))
    play.must("last-turn")
    play.on()
    assert play.over and play.game.state.clock.turn <= 1
