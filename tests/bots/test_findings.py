import math
from dataclasses import replace

import pytest

from umpire.bots import variants
from umpire.bots.batch import Played, tallied
from umpire.bots.findings import Findings, Rate, difference
from umpire.bots.observing import FIRST_CASUALTY, Casualty, Observed, observed
from umpire.bots.trials import trial_of
from umpire.bots.workers import Lost
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.engine.state import Piece
from umpire.storage.catalogue.games import system_named
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.catalogue.trying import sparring

SMALL = (
    "hollywood/sentry-post",
    "galilee/quick-demo",
    "falklands/farm-patrol",
    "mines/farmhouse",
    "steelrift/quick-start",
)


@pytest.mark.parametrize(
    ("count", "of", "interval"),
    [
        (81, 263, (0.2553, 0.3662)),
        (0, 20, (0, 0.1611)),
        (1, 29, (0.0061, 0.1718)),
        (20, 20, (0.8389, 1)),
        (0, 0, (0, 1)),
    ],
)
def test_the_interval_is_wilsons(count, of, interval):
    assert Rate(count, of).interval == pytest.approx(interval, abs=1e-4)


def test_the_difference_of_two_rates_has_newcombes_interval():
    assert difference(Rate(48, 80), Rate(56, 70)) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def findings(*winners):
    found = Findings("", trial_of(load_scenario("galilee/quick-demo"), 1))
    for number, winner in enumerate(winners, 1):
        found.add(number, Observed(number, True, winner and found.view.sides[winner - 1].id, "", 4, {}, ()))
    return found


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        (0, 0, "No game has been won"),
        (3, 0, "Too few games"),
        (10, 10, "Too few games"),
        (105, 95, "Fair"),
        (128, 72, "It leans towards {}"),
        (160, 40, "One-sided, in favour of {}"),
    ],
)
def test_the_verdict_claims_no_more_than_the_games_show(first, second, verdict):
    found = findings(*[1] * first, *[2] * second, None)
    assert found.verdict().startswith(verdict.format(found.view.sides[0].name))


def test_draws_count_for_survival_but_not_for_wins_and_lost_games_for_neither():
    found = findings(1, 1, 2)
    token = found.survival()[0][0]
    found.add(4, Observed(4, True, None, "", 7, {FIRST_CASUALTY: 2}, (Casualty(token.id, token.side, 2, (1, 2)),)))
    found.add(5, Observed(5, False, None, "", 99, {}, ()))
    found.add(6, Lost("its worker stopped"))
    assert list(found.wins().values()) == [Rate(2, 3), Rate(1, 3)] and found.lengths() == {4: 3, 7: 1}
    assert [rate for _, rate in found.survival()[:2]] == [Rate(3, 4), Rate(4, 4)]
    assert found.falls() == found.falls(token.side) == [(1, 2)] and not found.falls(found.view.sides[1].id)
    assert found.turns_of(FIRST_CASUALTY) == {2: 1} and found.lost == {6: "its worker stopped"}


@pytest.mark.parametrize("name", SMALL[1:])
def test_casualties_are_those_that_a_look_at_every_step_finds(name):
    trial = trial_of(load_scenario(name), 1)
    game, fallen, before = trial.play(trial.start(1), 1), {}, {}
    for step in range(1, game.history.head + 1):
        view = game.view(step=step, focus=(), log=0)
        tokens = [one for one in view.scene.tokens if not (one.out or one.ghost) and one.shape != "marker"]
        now = {one.id: view.turn for one in tokens}
        fallen = {id: turn for id, turn in (fallen | before).items() if id not in now}
        before = now
    seen = observed(game, 1)
    assert {one.piece: one.turn for one in seen.casualties} == fallen != {}
    assert seen.milestones[FIRST_CASUALTY] == min(fallen.values()) and any(one.at for one in seen.casualties)


def test_a_milestone_has_the_turn_on_which_it_was_first_reached():
    game = trial_of(load_scenario("hollywood/sentry-post"), 1).start(1)
    game.act(Command("start"))
    assert observed(game, 1).milestones == {}
    for id, fields in (("clock", {"turn": 3}), ("mission", {"alarm": True}), ("clock", {"turn": 4})):
        game.act(Command("adjust", id, fields))
    assert observed(game, 1).milestones == {"Alarm": 3}
    for name, alarm in (("sentry-post", ["Alarm"]), ("convoy-ambush", [])):
        assert Findings("", trial_of(load_scenario(f"hollywood/{name}"), 1)).milestones == [*alarm, FIRST_CASUALTY]


@pytest.mark.parametrize("name", SMALL)
def test_a_variant_has_a_piece_more_or_fewer_or_another_turn_limit(name):
    loaded = load_scenario(name)
    last = [one for one in loaded.scenario.pieces if one.side][-1]

    def force(changed):
        return [one for one in changed.start().state.all(Piece) if one.side == last.side]

    more = variants.with_one_more(loaded, last.id)
    assert len(force(more)) - 1 == len(force(loaded)) == len(force(variants.with_one_fewer(loaded, last.id))) + 1
    if at := getattr(last, "at", None):
        assert 0.5 < math.dist(at, next(one.at for one in more.scenario.pieces if one.id == "extra-1")) < 6
    assert variants.with_turns(loaded, 3).start().state.clock.last_turn == 3
    with pytest.raises(BadInput, match="no piece 'nobody'"):
        variants.with_one_fewer(loaded, "nobody")


def test_a_variant_changes_one_option():
    loaded = load_scenario("mines/farmhouse")
    assert variants.with_option(loaded, "weather", "mist").start().state.option("weather") == "mist"


def test_a_team_wins_as_one_whichever_of_its_sides_did_best():
    loaded = sparring(system_named("warband"))
    sides = [{"id": id, "name": id.title()} for id in ("blue", "orange", "green")]
    loaded = replace(loaded, scenario=loaded.scenario.but(sides=sides, teams={"West": ("blue", "green")}))
    found, winners = Findings("", trial_of(loaded, 1)), ["blue", "green"] * 50 + ["orange"] * 100
    for number, winner in enumerate(winners):
        found.add(number, Observed(number, True, winner, "", 4, {}, ()))
    assert {one.name: rate.count for one, rate in found.wins().items()} == {"West": 100, "Orange": 100}
    assert found.verdict() == "Fair"
    tally = tallied(loaded.start().state, [Played(1, True, winner, 4, 9) for winner in winners])
    assert tally.wins == {"blue": 100, "orange": 100, "green": 100}
