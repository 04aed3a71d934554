"""The edges of a move, on foot and on wheels."""

import pytest

from tests.systems.hollywood.playing import (
    AWAY,
    IN_CAR,
    ON_BIKE,
    PANZER,
    across,
    again,
    asked,
    card,
    offer,
    out,
    play,
    terrain,
    to_phase,
)
from umpire.engine.rules import Command

THEFT = {"victory": {"goal": "drive-off", "quarry": "car"}}


@pytest.mark.rule("hollywood/fall")
def test_a_fall_hits_at_strength_three():
    game = play("move", across("wall", 18, height=2.5), gi=(10, 18.5))
    game.adjust("gi", grit=4)
    game.act("move", "gi", path=[(10, 17.4)], dice=[1, 4, 4])
    assert game["gi"].prone and not out(game, "gi")


@pytest.mark.rule("hollywood/jump")
def test_a_jump_that_fails_at_the_first_step_goes_nowhere():
    game = play("move", across("hedge", 19.7), gi=(10, 20))
    game.act("move", "gi", path=[(10, 17)], dice=[1])
    assert game["gi"].at == (10, 20)


@pytest.mark.rule("hollywood/jump")
def test_a_high_wall_is_not_a_gap_too_wide_to_jump():
    game = play("move", across("wall", 18, height=2.2), gi=(10, 18.5))
    game.act("move", "gi", path=[(10, 17.4)], dice=[2])
    assert game["gi"].at[1] < 18


@pytest.mark.rule("hollywood/bike-jump")
def test_a_rider_who_jumps_on_less_than_a_six_is_not_said_to_stop_or_offered_a_better_roll():
    game = play("move", across("hedge", 17), bike=(10, 20), cap=ON_BIKE)
    game.act("move", "bike", path=[(10, 11)], dice=[4])
    assert "and stops" not in game.told() and not asked(game, "fame") and not asked(game, "re-roll")


@pytest.mark.rule("hollywood/jump")
def test_only_a_middling_jump_is_said_to_stop():
    game = play("move", across("hedge", 18), gi=(10, 20))
    game.act("move", "gi", path=[(10, 15)], dice=[6])
    assert "jumps the hedge." in game.told().lower()
    again(game).act("move", "gi", path=[(10, 15)], dice=[3])
    assert "jumps the hedge and stops." in game.told().lower()


@pytest.mark.rule("hollywood/hidden-contact")
def test_a_hidden_enemy_is_met_only_by_a_mover_who_gets_that_far():
    lines = across("hedge", 21), across("fence", 25.5)
    game = play("move", *lines, side="axis", guard=AWAY, agent=(20, 20), gi=(20, 26))
    game.adjust("agent", alerted=True)
    game.act("move", "agent", path=[(20, 26)], dice=[1])
    assert "stumbles" not in game.told()
    again(game).act("move", "agent", path=[(20, 26)], dice=[6])
    assert "stumbles" in game.told()


@pytest.mark.rule("hollywood/noise")
def test_a_run_is_not_drawn_as_loud_when_there_is_nobody_to_hear():
    game = play("move", gi=(10, 20), car=(30, 20), gi2=IN_CAR)
    for id, to in (("gi", (10, 15)), ("car", (30, 15))):
        assert card(game, "move", id, path=[to]).overlays[0].text == "5″"


@pytest.mark.rule("hollywood/hidden-allies")
def test_the_axis_is_told_how_far_a_model_goes_only_when_nothing_is_hidden():
    game = play("move", guard={"at": (10, 30), "facing": 0}, gi=(10, 20))
    game.act("move", "gi", path=[(10, 18)])
    assert "moves 2″" not in game.told("axis")
    again(game).act("raise-alarm")
    game.act("move", "gi", path=[(10, 18)])
    assert "moves 2″" in game.told("axis")
    to_phase(game, "move", "axis").act("move", "guard", path=[(10, 33)])
    assert "moves 3″" in game.told("axis")


@pytest.mark.rule("hollywood/prone")
def test_a_casualty_cannot_lie_down():
    game = play("move", gi=(10, 20))
    game.adjust("gi", wounds=0)
    assert offer(game, "posture", "gi") is None


@pytest.mark.rule("hollywood/door-roll")
def test_getting_in_is_offered_only_to_an_alerted_model_in_play_when_there_is_a_vehicle():
    game = play("move", guard=AWAY, car=(10, 20), gi=(12, 20), gi2=(8, 20))
    game.adjust("gi2", wounds=0)
    assert [offer(game, "board", id) for id in ("gi", "gi2", "guard")] == ["", None, None]
    game.act("remove", "car")
    assert offer(game, "board", "gi") is None


@pytest.mark.rule("hollywood/crew")
def test_a_crew_lets_in_friends_only():
    game = play("move", panzer=PANZER, gi=(10, 12), agent=(10, 8))
    assert game.refused("board", "gi", target="panzer") == "crew"
    to_phase(game, "move", "axis").act("board", "agent", dice=[3])
    assert game["agent"].seat == "gunner"


@pytest.mark.rule("hollywood/crew")
def test_a_boarder_who_takes_a_crewed_tanks_wheel_leaves_the_gun_to_the_crew():
    game = play("move", side="axis", panzer=PANZER, sergeant={"aboard": "panzer"}, agent=(10, 8.2), gi=(10, 20))
    game.act("board", "agent", dice=[6])
    game.act("remove", "sergeant")
    to_phase(game, "shoot", "axis").act("shoot", "panzer", target="gi", dice=[2])
    assert not game["agent"].fired


@pytest.mark.rule("hollywood/door-roll")
def test_a_rider_does_not_drive_into_a_cars_seat():
    game = play("move", car=(10, 20), bike=(14, 20), gi=ON_BIKE)
    assert game.refused("move", "bike", path=[(10, 20)]) == "move"


@pytest.mark.rule("hollywood/saddle-up")
def test_nobody_leaps_from_a_crate_into_a_car_or_onto_a_bike_from_level_ground():
    game = play("move", terrain("crate", (9, 23), (11, 25)), car=(10, 20), gi=(10, 23.8), bike=(30, 20), gi2=(30, 23))
    game.act("board", "gi", target="car", dice=[1])
    game.act("board", "gi2", target="bike", dice=[1])
    assert game["gi"].at[1] < 23 and game["gi2"].at[1] < 22 and not game["gi2"].barred


@pytest.mark.rule("hollywood/seat-swap")
def test_whoever_leaves_the_wheel_has_used_a_whole_move():
    game = play("move", car=(10, 20), gi=IN_CAR)
    game.act("swap-seat", "gi")
    assert (game["gi"].seat, game["gi"].spent) == ("passenger", 1)


@pytest.mark.rule("hollywood/vehicle-move")
def test_a_drive_does_not_free_those_who_could_not_fire_anyway():
    game = play("move", firefly={"at": (10, 20), "side": "allies"}, gi={"aboard": "firefly"})
    for id in ("firefly", "gi"):
        game.adjust(id, barred="seat-swap")
    game.act("move", "firefly", path=[(10, 16)])
    assert game["firefly"].barred == game["gi"].barred == "seat-swap"


@pytest.mark.rule("hollywood/vehicle-fight")
def test_a_car_that_drives_off_ends_no_other_fight():
    game = play("move", gi=(30, 13), agent=(30, 10), car=(10, 20), gi2=IN_CAR)
    game.act("charge", "gi", target="agent")
    game.act("move", "car", path=[(10, 15)])
    assert game["gi"].engaged and "pulls away" not in game.told()


@pytest.mark.rule("hollywood/driving")
def test_a_car_faces_the_way_of_its_last_leg_and_keeps_its_facing_if_it_stays():
    game = play("move", car={"at": (10, 20), "facing": 90}, gi=IN_CAR)
    game.act("move", "car", path=[(10, 20)])
    assert game["car"].facing == 90
    again(game).act("move", "car", path=[(12, 20), (14, 20), (17, 24)])
    assert game["car"].facing == 143.1


@pytest.mark.rule("hollywood/driving")
def test_a_car_is_refused_for_the_first_thing_that_it_cannot_cross():
    game = play("move", across("hedge", 17), across("fence", 15), car=(10, 20), gi=IN_CAR)
    refusal = game.game.preview(Command("move", "car", {"path": [(10, 12)]})).refusal
    assert refusal.reason.lower() == "staff car cannot cross the hedge."


@pytest.mark.rule("hollywood/sentry-victory")
def test_only_the_stolen_car_wins_by_reaching_the_edge():
    game = play("move", scenario=THEFT, car=(10, 20), gi=IN_CAR, jeep=(5, 40), gi2={"aboard": "jeep"})
    game.act("move", "jeep", path=[(0.2, 40)])
    game.act("move", "car", path=[(6, 20)])
    assert not game["clock"].over


@pytest.mark.rule("hollywood/reload")
def test_a_casualty_does_not_reload_and_nor_does_a_loaded_rifle():
    game = play("shoot", gi=(10, 20), gi2=(20, 20))
    game.adjust("gi", reloading=["m1"], wounds=0)
    game.act("next-phase")
    assert "reloads" not in game.told()


@pytest.mark.rule("hollywood/heroic-actions")
def test_a_hero_who_has_charged_keeps_his_action_for_his_friends():
    game = play("move", side="axis", hellboy=(10, 14), gi=(13, 14), agent=(10, 10))
    game.act("heroic", "hellboy")
    game.act("charge", "hellboy", target="agent")
    assert offer(game, "move", "gi") == ""


@pytest.mark.rule("hollywood/yeehaw")
def test_a_hero_at_the_wheel_leads_with_his_car_and_may_himself_go_a_full_move():
    game = play("move", side="axis", car=(10, 20), hellboy=IN_CAR)
    game.act("heroic", "hellboy")
    assert offer(game, "move", "car") == ""
    game = play("move", side="axis", bike=(10, 20), hellboy=ON_BIKE)
    game.act("heroic", "hellboy")
    game.act("move", "hellboy", path=[(10, 30)])
    assert game["bike"].at == (10, 30)
