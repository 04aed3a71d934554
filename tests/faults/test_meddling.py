"""Random games with an umpire who meddles. `UMPIRE_LONG=N` plays N games of every scenario, each to its end."""

import pytest

from tests.conformance import examining
from tests.conformance.cases import DISTINCT, LONG, Case, every, option_sets, scenarios_of, smallest_of
from tests.faults.meddling import Meddled
from umpire.bots.autoplay import MOST_STEPS
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.systems.falklands.stacks import locked
from umpire.systems.steelrift.units import ready

MOVES = 40


def play_meddled(scenario, seed, folder):
    case = Case(scenario, seed % len(option_sets(scenario.partition("/")[0])), seed=seed)
    play = Meddled(case.start(), case.rng("meddler"))
    try:
        for _ in range(2):
            play.for_moves(MOVES // 2)
            play.keeps_its_secrets()
        if seed % 10 == 9:
            play.for_moves(MOVES * 2)
        if LONG or seed % 10 == 9:
            play.act_out(MOST_STEPS)
        examining.views_serialise(play)
        play.score()
        examining.reopening_equals_the_live_game(play.game, folder / "meddled.umpire", {})
    except Exception as error:
        error.add_note("\n".join(["The game so far:", *play.story]))
        raise
    return play


@pytest.mark.parametrize("scenario", every(scenarios_of))
@pytest.mark.parametrize("seed", range(LONG or 1))
def test_a_meddling_umpire_cannot_crash_stall_or_betray_a_game(scenario, seed, tmp_path):
    assert any(play_meddled(scenario, seed, tmp_path).taken.values())


@pytest.mark.parametrize("system_id", DISTINCT)
@pytest.mark.parametrize("seed", range(LONG // 10 or 1))
def test_any_field_can_be_given_any_value_of_its_type(system_id, seed):
    case = Case(
        scenarios_of(system_id)[seed % len(scenarios_of(system_id))] if LONG else smallest_of(system_id), seed=seed
    )
    play = Meddled(case.start(), case.rng("meddler"))
    play.on(20)
    fields = play.adjustable()
    for field in fields if LONG else play.rng.sample(fields, 12):
        play.adjust_and_play_on(field)
    assert play.taken["adjust"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"phase": "tea"}, "phases of that turn"), ({"turn": 3}, "nobody could"), ({"winner": "x"}, "no side 'x'")],
)
def test_the_clock_cannot_be_set_to_where_no_game_goes(change, cause):
    with pytest.raises(BadInput, match=cause):
        Case("galilee/quick-demo").start().act(Command("adjust", "clock", change))


def test_what_has_no_place_cannot_be_synced():
    game = Case("steelrift/quick-start").start()
    (strike,) = game.act(Command("add", args={"profile": "artillery-barrage", "side": "blue"})).changes
    with pytest.raises(BadInput, match="no place on the table"):
        game.act(Command("sync", strike, {"at": [2, 2]}))


def test_a_model_with_no_side_is_not_waited_for():
    game = Case("steelrift/quick-start").start()
    model = ready(game.state, None)[0]
    game.act(Command("adjust", model.id, {"side": None}))
    assert model.id not in [one.id for one in ready(game.state, None)]


def test_an_unseen_enemy_deployed_in_the_same_hex_locks_nobody():
    state = Case("falklands/air-raid").start().state
    unit = state["gurkha-1"]
    assert not locked(state.after({"foe": unit.but(id="foe", side="argentine")}), unit)


@pytest.mark.parametrize(
    ("scenario", "seed"),
    [("falklands/harbour-landing", 53), *(("steelrift-campaign/club-campaign", seed) for seed in (65, 79, 99))],
)
def test_games_that_once_failed(scenario, seed, tmp_path):
    """A passenger put in a hex while his helicopter is away, and seats, hangars and games that name no commander."""
    assert any(play_meddled(scenario, seed, tmp_path).taken.values())
