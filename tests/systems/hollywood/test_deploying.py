import random

import pytest

from tests.scripted import Each, Scripted
from tests.systems.hollywood.playing import choices, offer, play, to_phase
from umpire.boards.plane import distance
from umpire.bots.autoplay import take_step
from umpire.bots.random_player import RandomPlayer
from umpire.engine.rules import Command
from umpire.storage.catalogue.loading import load_scenario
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


@pytest.mark.rule("hollywood/set-up")
def test_what_can_be_arranged_before_the_game_and_not_after():
    game = Scripted.scenario("hollywood/secret-base")
    arranging = [
        ("deploy", "gi-1"),
        ("arm", "gi-1"),
        ("face", "guard-1"),
        ("true-entrance", "entrance-a"),
        ("wait-off-table", "red-skull"),
        ("assign-spoils", "clock"),
    ]
    never = [
        ("arm", "larkin"),
        ("face", "gi-1"),
        ("wait-off-table", "guard-1"),
        ("wait-off-table", "hellboy"),
        ("make-noise", "clock"),
        ("move", "gi-1"),
        ("next-phase", "clock"),
    ]
    assert {offer(game, *one) for one in arranging} == {""} and {offer(game, *one) for one in never} == {None}
    game.act("start")
    assert {offer(game, *one) for one in arranging} == {None}
    game = Scripted.scenario("hollywood/stolen-artefact")
    assert offer(game, "assign-spoils") is offer(game, "true-entrance", "objective-a") is None


@pytest.mark.rule("hollywood/convoy-table")
def test_a_model_may_start_aboard_a_friendly_vehicle_with_room_in_its_zone():
    game = Scripted.scenario("hollywood/convoy-ambush")
    game.act("embark", "smitty", vehicle=Each("jeep"))
    assert game["smitty"].seat == "driver" and {game[id].profile for id in choices(game, "vehicle")} == {
        "jeep",
        "sherman-firefly",
    }
    game.act("embark", "smitty")
    assert game["smitty"].at and not game["smitty"].aboard
    game.act("sync", "jeep", at=(10, 40))
    assert game.refused("embark", "smitty", vehicle="jeep") == "set-up"
    game.act("add", profile="werebear")
    assert offer(game, "embark", "extra-piece-1") is None
    assert offer(Scripted.scenario("hollywood/sentry-post"), "embark", "larkin") is None
    game.act("start")
    assert offer(game, "embark", "smitty") is None


@pytest.mark.rule("hollywood/driving")
def test_a_vehicle_turns_on_the_spot_when_deploying_or_moving_unless_it_is_disabled():
    game = Scripted.scenario("hollywood/convoy-ambush")
    game.act("face", "jeep", facing=45)
    game.act("start")
    assert (game["jeep"].facing, offer(game, "face", "jeep"), offer(to_phase(game, "move"), "face", "jeep")) == (
        45,
        None,
        "",
    )
    game.adjust("jeep", disabled=True)
    game.adjust("car", status="out")
    assert offer(game, "face", "jeep") is offer(game, "face", "car") is None


@pytest.mark.rule("hollywood/inside-forces")
@pytest.mark.rule("hollywood/inside-experiment")
def test_the_forces_follow_the_option_and_the_diary_until_the_game_starts():
    game = Scripted.scenario("hollywood/inside-the-base")
    assert offer(game, "deploy", "experiment-239") is None
    for heavies in (4, 1, 3):
        game.act("settings", hydra_heavies=heavies)
        assert sum(one.profile == "hydra-heavy" and bool(one.at) for one in game.state.all(Unit)) == heavies
    for holder in ("axis", "allies", "axis"):
        game.act("assign-spoils", diary=holder)
        assert game["experiment-239"].active == (holder == "axis")
    game.act("deploy", "experiment-239", path=[(26, 7)])
    game.act("deploy", "red-skull", path=[game["red-skull"].at])
    game.act("start")
    assert game["experiment-239"].at == (26, 7)


@pytest.mark.rule("hollywood/guards")
def test_a_guard_starts_outdoors_and_a_leader_off_the_table_comes_on_at_the_north_edge():
    game = Scripted.scenario("hollywood/sentry-post", events=())
    game.act("deploy", "guard-1", path=[(3, 10)])
    game.act("face", "guard-1", facing=270)
    game.act("wait-off-table", "sergeant")
    game.act("start")
    game.act("raise-alarm")
    game.act("roll-drop", dice=[1, 6])
    assert (game["guard-1"].at, game["sergeant"].at) == ((3, 10), (12, 1))


@pytest.mark.rule("hollywood/set-up")
@pytest.mark.rule("hollywood/table-edge")
def test_a_piece_with_no_place_starts_at_its_own_edge_and_a_marker_in_the_middle():
    game = play("move", gi={}, gi2={}, agent={}, jeep={"side": "axis"}, laboratory={}, gi3={"arrives": 2})
    assert (game["gi"].at, game["agent"].at, game["laboratory"].at) == ((30, 59), (30, 1), (30, 30))
    assert 1 <= distance(game["gi"].at, game["gi2"].at) < 2 and game["gi3"].at is None
    assert [(game[id].name, game[id].label) for id in ("laboratory", "jeep")] == [("Laboratory", "Lab"), ("Jeep", "Jp")]
    assert (game["jeep"].side, game["jeep"].facing, game["gi"].facing) == (None, 0, None)


@pytest.mark.rule("hollywood/cast")
@pytest.mark.rule("hollywood/fame")
def test_a_placement_may_rename_a_model_or_change_its_side_and_a_hero_has_fame_or_fortune():
    turncoat = {"at": (5, 5), "side": "axis", "name": "Fritz", "label": "Fz", "weapon": "m1", "guard": True}
    game = play("move", gi=turncoat, spy=(10, 10), gi2={"at": (20, 20), "guard": True}, objective=(30, 30))
    assert (game["gi"].name, game["gi"].label, game["gi"].facing, game["objective"].label) == ("Fritz", "Fz", 180, "?")
    assert [(game[id].guard, game[id].hero) for id in ("gi", "gi2", "spy")] == [
        (True, False),
        (False, False),
        (False, True),
    ]


@pytest.mark.rule("hollywood/artefact-markers")
def test_a_prize_that_the_scenario_places_is_not_dealt_again():
    markers = {f"objective{n}": (10 * n, 30) for n in (2, 3, 4)}
    game = play("move", objective={"at": (10, 30), "content": "diary"}, **markers)
    assert game["objective"].content == "diary" and {game[id].content for id in markers} == {"map", "grenades", "blank"}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, None),
        ({"stealth": True}, "needs guards"),
        ({"victory": {"goal": "entrance"}}, "no entrance"),
        ({"victory": {"goal": "diary"}}, "no diary"),
    ],
)
def test_the_editor_is_told_what_a_mission_lacks(changes, words):
    advice = list(load_scenario("hollywood/convoy-ambush").changed(changes).scenario.advice())
    assert [words in one for one in advice] == ([True] if words else [])


@pytest.mark.parametrize("id", SCENARIOS)
def test_no_shipped_mission_lacks_anything(id):
    assert not list(load_scenario(f"hollywood/{id}").scenario.advice())
