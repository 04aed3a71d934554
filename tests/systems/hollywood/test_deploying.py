import random

import pytest

from tests.scripted import Scripted
from umpire.bots.autoplay import take_step
from umpire.bots.random_player import RandomPlayer
from umpire.engine.rules import Command
from umpire.systems.hollywood.missions.deployment import misplaced
from umpire.systems.hollywood.pieces import Marker, Unit

SCENARIOS = ("sentry-post", "stolen-artefact", "secret-base", "inside-the-base", "convoy-ambush")


def offered(game, side):
    return {(offer.action, offer.actor) for offer in game.view(side).offers}


@pytest.mark.rule("hollywood/secret-entrance")
@pytest.mark.rule("hollywood/guards")
def test_the_axis_places_its_guards_and_picks_its_entrance_unseen():
    game = Scripted.scenario("hollywood/secret-base")
    axis = {("deploy", "guard-1"), ("face", "guard-1"), ("deploy", "entrance-a"), ("true-entrance", "entrance-a")}
    assert axis <= offered(game, "axis")
    assert not axis & offered(game, "allies")
    before = game.view("allies")
    for marker in ("entrance-a", "entrance-b"):
        game.act("true-entrance", marker)
    game.act("deploy", "red-skull", path=[(24, 6)])
    game.act("face", "red-skull", facing=90)
    assert game.view("allies") == before
    assert [one.id for one in game.state.all(Marker) if one.content == "entrance"] == ["entrance-b"]


@pytest.mark.rule("hollywood/set-up")
def test_the_allies_deploy_and_arm_unseen_and_are_asked_themselves():
    game = Scripted.scenario("hollywood/secret-base")
    assert {("deploy", "gi-1"), ("arm", "gi-1")} <= offered(game, "allies")
    before = game.view("axis")
    game.act("deploy", "gi-1", path=[(2, 46)])
    assert game.view("axis") == before
    assert game.refused("deploy", "gi-1", path=[(2, 41)]) == "set-up"
    assert game.refused("deploy", "gi-1", path=[game["gi-2"].at]) == "set-up"
    game.game.act(Command("arm", "gi-1"))
    assert game.view("allies").prompt.name == "weapon"


def test_a_guard_is_not_refused_a_spot_because_a_hidden_model_is_on_it():
    game = Scripted.scenario("hollywood/secret-base")
    game.act("deploy", "guard-1", path=[game["gi-1"].at])
    assert game["guard-1"].at == game["gi-1"].at


@pytest.mark.rule("hollywood/base-table")
@pytest.mark.parametrize("at", [(6.5, 31), (12, 20.5), (8, 6)])
def test_entrances_are_spread_out_of_doors_in_the_north(at):
    game = Scripted.scenario("hollywood/secret-base")
    assert game.refused("deploy", "entrance-a", path=[at]) == "base-table"
    game.act("deploy", "entrance-a", path=[(6.5, 30)])


@pytest.mark.rule("hollywood/artefact-table")
@pytest.mark.parametrize("at", [(4, 15.5), (4, 32.5), (12.5, 18)])
def test_objectives_are_spread_across_the_middle_by_the_umpire(at):
    game = Scripted.scenario("hollywood/stolen-artefact")
    assert ("deploy", "objective-a") not in offered(game, "axis") | offered(game, "allies")
    assert game.refused("deploy", "objective-a", path=[at]) == "artefact-table"
    game.act("deploy", "objective-a", path=[(4, 16)])


@pytest.mark.rule("hollywood/inside-table")
def test_the_laboratory_stays_in_the_north():
    game = Scripted.scenario("hollywood/inside-the-base")
    assert game.refused("deploy", "laboratory", path=[(24, 19)]) == "inside-table"


@pytest.mark.rule("hollywood/guards")
@pytest.mark.rule("hollywood/leader-roused")
def test_a_leader_may_wait_off_the_table_where_noise_counts_a_quarter():
    game = Scripted.scenario("hollywood/sentry-post")
    hut = game["sergeant"].at
    game.act("wait-off-table", "sergeant")
    game.act("wait-off-table", "sergeant")
    assert game["sergeant"].at == hut and game.token("sergeant", "allies") is None
    game.act("wait-off-table", "sergeant")
    game.act("start")
    game.adjust("clock", phase="guards")
    for _ in range(5):
        game.act("make-noise", spot=(12, 1))
    game.act("react", "sergeant", dice=[6], allow=["guards-phase"])
    assert game["sergeant"].guard and game["sergeant"].at[1] < 2 and not game["sergeant"].alerted


@pytest.mark.parametrize("id", SCENARIOS)
def test_the_default_deployment_is_legal_and_a_random_player_keeps_it(id):
    game = Scripted.scenario(f"hollywood/{id}")
    pieces = [one for one in (*game.state.all(Unit), *game.state.all(Marker)) if one.at]
    assert [fault.reason for one in pieces for fault in misplaced(game.state, one, one.at)] == []
    take_step(game.game, dict.fromkeys(("allies", "axis"), RandomPlayer(random.Random(0))))
    assert game["clock"].turn == 1


@pytest.mark.rule("hollywood/inside-experiment")
def test_a_finished_experiment_starts_wherever_the_laboratory_is():
    game = Scripted.scenario("hollywood/inside-the-base", diary="axis")
    assert game.refused("deploy", "experiment-239", path=[(8, 4)]) == "inside-experiment"
    game.act("deploy", "laboratory", path=[(8, 4)])
    assert game["experiment-239"].at == pytest.approx((8, 4), abs=2)
