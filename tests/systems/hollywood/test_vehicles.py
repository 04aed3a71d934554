import pytest

from tests.scripted import Each, Scripted
from tests.systems.hollywood.playing import (
    AWAY,
    HUT,
    IN_CAR,
    ON_BIKE,
    PANZER,
    across,
    again,
    asked,
    by,
    choices,
    end_turn,
    fight,
    noise,
    offer,
    out,
    play,
    rows,
    terrain,
    to_phase,
)
from umpire.boards.plane import distance


def shell(game, *dice, target="panzer"):
    game.adjust("smitty", fired=False)
    to_phase(game, "shoot").act("shoot", "smitty", target=target, dice=[4, *dice])


@pytest.mark.rule("hollywood/vehicle-damage")
@pytest.mark.rule("hollywood/damage-stacking")
@pytest.mark.rule("hollywood/vehicles")
def test_a_tank_goes_from_intact_through_light_and_heavy_damage_to_a_wreck():
    game = play("shoot", smitty=(10, 22), panzer=PANZER)
    shell(game, 4)
    shell(game, 4, 3)
    assert (game["panzer"].wounds, game["panzer"].light) == (0, True)
    shell(game, 4, 3, 5)
    assert game["panzer"].lost_weapons == ("20mm-kwk",)
    shell(game, 4, 4)
    assert game["panzer"].disabled
    shell(game, 4, 6)
    assert [chip.text for chip in game.token("panzer").chips] == ["wreck"]


@pytest.mark.rule("hollywood/vehicle-damage")
def test_light_damage_costs_the_next_turn_only():
    game = play("shoot", smitty=(10, 22), panzer=PANZER)
    game.adjust("panzer", wounds=1)
    shell(game, 4, 3)
    end_turn(game)
    assert to_phase(game, "move", "axis").refused("move", "panzer", path=[(14, 10)]) == "vehicle-damage"
    assert to_phase(game, "shoot", "axis").refused("shoot", "panzer", target="smitty") == "vehicle-damage"
    end_turn(game)
    to_phase(game, "move", "axis").act("move", "panzer", path=[(14, 10)])


@pytest.mark.rule("hollywood/damage-stacking")
def test_an_unarmed_jeep_loses_its_drive():
    game = play("shoot", smitty=(10, 22), jeep=(10, 10))
    shell(game, 3, 4, 6, target="jeep")
    assert game["jeep"].lost_drive


@pytest.mark.rule("hollywood/vehicle-armour")
@pytest.mark.rule("hollywood/crew")
def test_a_rifle_hurts_neither_a_tank_nor_anyone_inside_and_its_crew_fire_back():
    game = play("shoot", gi=(10, 14), panzer=PANZER, agent={"aboard": "panzer"})
    assert game.refused("shoot", "gi", target="panzer") == "vehicle-armour"
    assert game.refused("shoot", "gi", target="agent") == "crew"
    assert to_phase(game, "move").refused("board", "gi", target="panzer") == "crew"
    game.act("remove", "agent")
    to_phase(game, "shoot", "axis").act("shoot", "panzer", target="gi", dice=[5, 3])
    assert out(game, "gi")


@pytest.mark.rule("hollywood/door-roll")
@pytest.mark.rule("hollywood/boarding-halt")
@pytest.mark.parametrize(("die", "refusal"), [(1, "crew"), (4, "boarding-halt")])
def test_only_a_six_at_the_door_lets_the_car_drive_off(die, refusal):
    game = play("move", gi=(14, 20), car=(10, 20))
    game.act("move", "gi", path=[(10, 20)], dice=[die])
    assert game.refused("move", "car", path=[(10, 15)]) == refusal
    game.game.undo()
    game.act("board", "gi", dice=[6])
    game.act("move", "car", path=[(10, 15)])
    assert game["gi"].barred == "door-roll"


@pytest.mark.rule("hollywood/vehicle-move")
@pytest.mark.rule("hollywood/passenger-fire")
@pytest.mark.parametrize(("x", "fires"), [(18, True), (22, False), (28, False)])
def test_a_car_trades_fire_for_speed(x, fires):
    game = play("move", across("road", 20), car=(10, 20), gi=IN_CAR, gi2=IN_CAR, larkin=IN_CAR, agent=(20, 10))
    assert (
        game.refused("move", "car", path=[(10, 33)]) == game.refused("move", "car", path=[(29, 20)]) == "vehicle-move"
    )
    game.act("move", "car", path=[(x, 20)])
    offers = {offer.actor: offer.rule for offer in to_phase(game, "shoot").view().offers if offer.action == "shoot"}
    assert (not offers["gi"], not offers["gi2"], not offers["larkin"]) == (fires, fires, False)


@pytest.mark.rule("hollywood/driving")
def test_a_car_crosses_no_hedge_and_keeps_clear_of_enemies():
    game = play("move", across("hedge", 15), car=(10, 20), gi=IN_CAR, agent=(16, 20))
    assert game.refused("move", "car", path=[(10, 12)]) == game.refused("move", "car", path=[(14, 20)]) == "driving"


@pytest.mark.rule("hollywood/seat-swap")
def test_changing_seats_takes_the_whole_turn():
    game = play("move", car=(10, 20), gi=IN_CAR, gi2=IN_CAR, agent=(10, 10))
    game.act("swap-seat", "gi2")
    assert (game["gi"].seat, game["gi2"].seat) == ("passenger", "driver")
    assert game.refused("move", "car", path=[(10, 25)]) == "seat-swap"
    assert to_phase(game, "shoot").refused("shoot", "gi2", target="agent") == "seat-swap"


@pytest.mark.rule("hollywood/open-top-target")
@pytest.mark.rule("hollywood/disabled-cover")
@pytest.mark.parametrize(("die", "killed"), [([3], False), ([4, 4], True)])
def test_an_open_top_is_cover_even_when_disabled(die, killed):
    game = play("shoot", side="axis", gi=(10, 22), car=(10, 10), agent=IN_CAR)
    game.adjust("car", disabled=True)
    game.act("shoot", "agent", target="gi", dice=[2])
    to_phase(game, "shoot").act("shoot", "gi", target="agent", dice=[5, *die])
    assert out(game, "agent") == killed


@pytest.mark.rule("hollywood/vehicle-explodes")
def test_an_explosion_wounds_every_passenger():
    game = play("shoot", smitty=(10, 22), car=(10, 10), agent=IN_CAR, sergeant=IN_CAR, agent2=(13, 10))
    shell(game, 4, 3, 6, 4, 6, 6, target="car")
    assert out(game, "agent") and game["sergeant"].at and game["agent2"].active and game["car"].at


@pytest.mark.rule("hollywood/vehicle-fight")
@pytest.mark.rule("hollywood/hellfist")
def test_hellboy_punches_a_tank_on_fours_and_a_gi_cannot():
    game = play("move", hellboy=(10, 14), gi=(10, 6), panzer=PANZER)
    assert game.refused("charge", "gi", target="panzer") == "vehicle-fight"
    game.act("charge", "hellboy", target="panzer")
    to_phase(game, "fight").act("next-fight", dice=[4, 3])
    assert game["panzer"].wounds == 1


@pytest.mark.rule("hollywood/claws")
def test_claws_wound_a_tank_on_the_chart():
    game = fight(charger="werebear", target="panzer", panzer=PANZER)
    game.act("next-fight", dice=[5, 5, 6])
    assert game["panzer"].wounds == 1


@pytest.mark.rule("hollywood/bike")
@pytest.mark.rule("hollywood/bike-mount")
def test_a_rider_who_mounts_on_a_six_rides_the_rest_of_his_move():
    game = play("move", gi=(10, 24.27), bike=(10, 20))
    game.act("board", "gi", dice=[6])
    assert game.refused("move", "bike", path=[(16, 20)]) == "bike"
    game.act("move", "bike", path=[(15, 20)])
    assert game["bike"].at == (15, 20)


@pytest.mark.rule("hollywood/saddle-up")
@pytest.mark.rule("hollywood/thrown-when")
def test_a_failed_leap_from_a_crate_throws_the_rider():
    game = play("move", terrain("crate", (9, 22), (11, 24)), gi=(10, 23), bike=(10, 20))
    game.act("board", "gi", dice=[3])
    assert game["gi"].aboard == "bike"
    game.game.undo()
    game.act("board", "gi", dice=[1, 3])
    assert game["gi"].barred == "thrown-rider"


@pytest.mark.rule("hollywood/bike-jump")
@pytest.mark.rule("hollywood/thrown-rider")
def test_a_bike_jumps_on_a_two_and_throws_its_rider_on_a_one():
    game = play("move", across("hedge", 17), bike=(10, 20), gi=ON_BIKE)
    game.act("move", "bike", path=[(10, 11)], dice=[2])
    assert game["bike"].at == (10, 11)
    game.game.undo()
    game.act("move", "bike", path=[(10, 11)], dice=[1, 1, 4])
    assert game["gi"].prone and not game["gi"].aboard


@pytest.mark.rule("hollywood/bike-combat")
@pytest.mark.rule("hollywood/riderless-bike")
@pytest.mark.rule("hollywood/bike")
def test_a_shot_hits_the_bike_or_its_rider():
    game = play("shoot", gi=(10, 20), bike=(10, 10), agent=ON_BIKE)
    game.act("shoot", "gi", target="agent", dice=[5, 4, 4])
    assert out(game, "agent") and (game["bike"].active, game["bike"].side) == (True, None)
    game.game.undo()
    game.act("shoot", "gi", target="agent", dice=[5, 3, 5, 6])
    assert out(game, "bike") and game["agent"].at


def test_each_kind_of_vehicle_has_its_own_outline():
    game = Scripted.scenario("hollywood/convoy-ambush")
    assert len({token.outline for token in game.view().scene.tokens if token.shape == "vehicle"}) == 6


@pytest.mark.rule("hollywood/vehicle-move")
@pytest.mark.rule("hollywood/passenger-fire")
def test_everyone_fires_from_a_standing_car_but_only_one_from_a_car_that_moved():
    game = play("move", car=(10, 20), gi=IN_CAR, gi2=IN_CAR, gi3=(20, 20), agent=(15, 10))
    to_phase(game, "shoot").act("group-fire", "gi", group=["gi", "gi2"], target="agent", dice=[2, 2])
    end_turn(game)
    to_phase(game, "move").act("move", "car", path=[(10, 15)])
    to_phase(game, "shoot").act("group-fire", "gi3", group=["gi3", "gi", "gi2"], target="agent", dice=[2, 2])
    assert game["gi"].fired and game.refused("shoot", "gi2", target="agent") == "vehicle-move"


@pytest.mark.rule("hollywood/door-roll")
@pytest.mark.rule("hollywood/crew")
def test_a_six_to_enter_an_empty_tank_lets_a_model_drive_it_or_fire_it_but_not_both():
    game = play("move", gi=(12, 20), panzer=(10, 20), agent=(10, 10))
    game.act("board", "gi", dice=[6])
    to_phase(game, "shoot").act("shoot", "panzer", target="agent", dice=[2])
    game.adjust("panzer", fired=False)
    game.adjust("gi", fired=False)
    to_phase(game, "move").act("move", "panzer", path=[(10, 22)])
    assert to_phase(game, "shoot").refused("shoot", "panzer", target="agent") == "door-roll"
    end_turn(game)
    assert to_phase(game, "shoot").refused("shoot", "panzer", target="agent") == "crew"


@pytest.mark.rule("hollywood/crew")
def test_the_first_aboard_a_car_drives_it_and_it_moves_once():
    game = play("move", car=(10, 20), gi=IN_CAR, gi2=IN_CAR)
    assert [offer(game, "move", id) for id in ("car", "gi", "gi2")] == ["", "", "crew"]
    assert [offer(game, action, "gi2") for action in ("charge", "board")] == [None, None]
    game.act("move", "gi", path=[(16, 20)])
    assert (game["car"].at, game["car"].facing, offer(game, "move", "car")) == ((16, 20), 90, "vehicle-move")
    assert [offer(game, "swap-seat", id) for id in ("gi", "gi2", "daria9")] == ["move", "", None]
    assert offer(to_phase(game, "move", "axis"), "swap-seat", "gi2") == "turn-order"


@pytest.mark.rule("hollywood/crew")
@pytest.mark.rule("hollywood/seat-swap")
def test_a_boarder_takes_a_crewed_tanks_gun_and_fires_it_with_his_own_skill():
    game = play("shoot", firefly={"at": (10, 25), "side": "allies"}, larkin={"aboard": "firefly"}, agent=(10, 10))
    assert game.refused("shoot", "larkin", target="agent") == "passenger-fire"
    game.act("shoot", "firefly", target="agent", dice=[3, 2])
    assert out(game, "agent") and game["larkin"].fired
    end_turn(game)
    to_phase(game, "move").act("swap-seat", "larkin")
    end_turn(game)
    to_phase(game, "move").act("swap-seat", "larkin")
    assert game["larkin"].seat == "gunner" and offer(to_phase(game, "shoot"), "shoot", "firefly") == "seat-swap"


@pytest.mark.rule("hollywood/vehicle-damage")
@pytest.mark.parametrize(
    ("dice", "moves", "fires"),
    [([2], False, True), ([4, 3], False, True), ([4, 4, 2], True, True), ([5], False, False)],
)
def test_what_each_damage_result_stops_in_the_next_turn(dice, moves, fires):
    game = play("shoot", smitty=(10, 22), sdkfz=PANZER)
    shell(game, 4, *dice, target="sdkfz")
    end_turn(game)
    assert offer(to_phase(game, "move", "axis"), "move", "sdkfz") == ("" if moves else "vehicle-damage")
    assert offer(to_phase(game, "shoot", "axis"), "shoot", "sdkfz") == ("" if fires else "vehicle-damage")
    assert game["sdkfz"].equipment == (("20mm-kwk",) if moves else ("20mm-kwk", "mg-34"))


@pytest.mark.rule("hollywood/vehicle-damage")
@pytest.mark.rule("hollywood/damage-stacking")
def test_a_stall_is_not_light_damage_and_only_a_six_harms_a_disabled_tank():
    game = play("shoot", smitty=(10, 22), sdkfz=PANZER)
    shell(game, 4, 3, target="sdkfz")
    shell(game, 4, 1, target="sdkfz")
    shell(game, 4, 5, target="sdkfz")
    shell(game, 4, 4, target="sdkfz")
    assert "already disabled" in game.told() and not game["sdkfz"].heavy


@pytest.mark.rule("hollywood/vehicle-explodes")
@pytest.mark.rule("hollywood/noise-details")
def test_an_exploding_car_is_heard_and_a_second_wound_finds_nothing_left():
    game = play("shoot", guard=AWAY, smitty=(10, 22), car=(10, 10))
    shell(game, 6, 6, 6, target="car")
    assert noise(game) == 4


@pytest.mark.rule("hollywood/door-roll")
@pytest.mark.rule("hollywood/boarding-halt")
@pytest.mark.parametrize(
    ("die", "aboard", "walks", "drives"),
    [(1, True, "crew", ""), (3, False, "move", "boarding-halt"), (6, False, "", "")],
)
def test_getting_out(die, aboard, walks, drives):
    game = play("move", car=(10, 20), gi=IN_CAR, larkin=IN_CAR)
    game.act("alight", "larkin", dice=[die])
    assert (bool(game["larkin"].aboard), offer(game, "move", "larkin"), offer(game, "move", "car")) == (
        aboard,
        walks,
        drives,
    )
    assert offer(game, "alight" if aboard else "board", "larkin") == "door-roll"
    assert offer(to_phase(game, "shoot"), "shoot", "larkin") == {1: "", 3: "door-roll", 6: "move-penalty"}[die]


@pytest.mark.rule("hollywood/door-roll")
@pytest.mark.rule("hollywood/vehicles")
@pytest.mark.rule("hollywood/large-target")
def test_who_cannot_get_in():
    others = {"gi2": (20, 20), "gi3": (30, 20), "werebear": (7, 20), "bike": (32, 20), "gi4": ON_BIKE}
    game = play("move", car=(10, 20), gi=(12, 20), jeep=(12, 24), agent={"aboard": "jeep"}, **others)
    assert game.refused("board", "gi", target="jeep") == "crew"
    assert game.refused("board", "gi3", target="bike") == "vehicles"
    assert offer(game, "board", "werebear") == "large-target"
    game.act("move", "gi2", path=[(15, 20)])
    assert game.refused("board", "gi2", target="car") == "door-roll"
    game.act("posture", "gi3")
    assert (offer(game, "board", "gi3"), offer(game, "board", "agent9")) == ("prone", "turn-order")
    game.act("charge", "gi", target="car", dice=[1])
    assert offer(game, "move", "gi") == "move"


@pytest.mark.rule("hollywood/door-roll")
def test_a_model_that_ends_its_move_at_a_car_may_still_try_the_door_but_not_after_a_jump_has_halted_it():
    game = play("move", terrain("hedge", (8, 12), (8, 28)), car=(10, 20), gi=(14, 20), gi2=(6, 20))
    game.act("board", "gi2", dice=[3])
    game.act("move", "gi", path=[(11.6, 20)])
    game.act("board", "gi", dice=[3])
    assert (game["gi"].aboard, game["gi2"].aboard, game["car"].side) == ("car", None, "allies")


@pytest.mark.rule("hollywood/bike-mount")
@pytest.mark.parametrize(("die", "aboard"), [(1, None), (3, "bike")])
def test_mounting_on_less_than_a_six_ends_the_move(die, aboard):
    game = play("move", gi=(10, 21.3), bike=(10, 20))
    game.act("board", "gi", dice=[die])
    assert (game["gi"].aboard, game["gi"].stopped, offer(game, "move", "gi")) == (aboard, True, "move")


@pytest.mark.rule("hollywood/bike-mount")
@pytest.mark.rule("hollywood/bike-combat")
@pytest.mark.rule("hollywood/noise-details")
def test_a_rider_is_heard_fires_after_five_inches_and_gets_off_without_a_roll():
    game = play("move", guard=AWAY, bike=(10, 20), gi=ON_BIKE, agent=(10, 5))
    assert offer(game, "swap-seat", "gi") is None and offer(game, "charge", "gi") == ""
    game.act("move", "bike", path=[(10, 15)])
    assert "An engine roars" in game.told() and offer(game, "move", "bike") == "move"
    to_phase(game, "shoot").act("shoot", "bike", target="agent", dice=[2])
    to_phase(game, "move").act("alight", "gi")
    assert game["gi"].at and game["bike"].side is None


@pytest.mark.rule("hollywood/saddle-up")
def test_a_bike_over_two_inches_away_is_walked_to():
    game = play("move", terrain("crate", (9, 22), (11, 25)), gi=(10, 23.7), bike=(10, 20))
    game.act("board", "gi", dice=[1])
    assert not game["gi"].barred and game["gi"].at[1] < 22


@pytest.mark.rule("hollywood/thrown-rider")
def test_a_hard_landing_is_one_strength_two_hit():
    game = play("move", across("hedge", 17), bike=(10, 20), gi=ON_BIKE)
    game.act("move", "bike", path=[(10, 11)], dice=[1, 1, 5])
    assert out(game, "gi")


@pytest.mark.rule("hollywood/driving")
def test_a_car_goes_round_a_hedge_pays_double_in_a_marsh_and_stops_clear_of_a_friend():
    ground = terrain("hedge", (7, 17), (10.5, 17)), terrain("marsh", (0, 23), (30, 40))
    game = play("move", *ground, car=(10, 20), gi=IN_CAR, gi2=(19, 20))
    assert game.refused("move", "car", path=[(10, 28)]) == "vehicle-move"
    assert game.refused("move", "car", path=[(17, 20)]) == "driving"
    game.act("move", "car", path=[(16.6, 20)])
    again(game).act("move", "car", path=[(10, 14)])
    assert game["car"].at == (10, 14)


@pytest.mark.rule("hollywood/driving")
def test_a_car_keeps_an_inch_even_from_a_prone_enemy_and_out_of_buildings():
    game = play("move", HUT[0], terrain("door", (6, 11), (10, 11)), car=(8, 16), gi=IN_CAR, agent=(14, 18.3))
    game.adjust("agent", prone=True)
    assert game.refused("move", "car", path=[(14, 16)]) == game.refused("move", "car", path=[(8, 9)]) == "driving"


@pytest.mark.rule("hollywood/noise-details")
@pytest.mark.rule("hollywood/hidden-contact")
def test_only_allied_driving_is_heard():
    game = play("move", guard=AWAY, car=(10, 30), gi=IN_CAR, panzer=PANZER)
    assert offer(to_phase(game, "move", "axis"), "move", "panzer") == "guards-phase"
    game.adjust("panzer", alerted=True)
    game.act("move", "panzer", path=[(14, 10)])
    to_phase(game, "move").act("move", "car", path=[(10, 32)])
    assert noise(game) == 1


@pytest.mark.rule("hollywood/hidden-contact")
@pytest.mark.rule("hollywood/vehicle-move")
def test_a_tank_stops_at_a_hidden_model_and_pays_only_for_the_way_there():
    game = play("move", side="axis", guard=AWAY, panzer=PANZER, gi=(18, 10))
    game.adjust("panzer", alerted=True)
    game.act("move", "panzer", path=[(22, 10)])
    assert game["panzer"].at == (15.25, 10) and "stumbles on" in game.told() and not game["panzer"].barred


@pytest.mark.rule("hollywood/vehicle-move")
def test_by_tape_a_driver_declares_his_speed():
    game = by("tape", play("move", car=(10, 20), gi=IN_CAR))
    game.act("move", "car", path=[(40, 20)])
    assert not game["gi"].barred
    again(game).act("move", "car", path=[(12, 20)], speed="fast")
    assert game["gi"].barred == "vehicle-move"


@pytest.mark.rule("hollywood/vehicle-fight")
def test_a_charge_at_a_car_is_at_its_driver_who_defends_it_and_cannot_drive_or_get_out():
    game = play("move", gi=(10, 15), car=(10, 10), agent=IN_CAR)
    game.act("charge", "gi", target="car")
    to_phase(game, "move", "axis")
    assert (offer(game, "move", "car"), offer(game, "alight", "agent")) == ("vehicle-fight", "charge")
    to_phase(game, "fight").act("next-fight", dice=[6, 1, 3])
    assert "strikes the barrier" in game.told()
    again(game).act("next-fight", dice=[1, 6, 1])
    assert game["car"].at == (10, 10)


@pytest.mark.rule("hollywood/open-top-target")
@pytest.mark.rule("hollywood/trick-shot")
def test_a_shot_at_an_open_top_may_hit_a_passenger_but_a_trick_shot_never_hits_the_car():
    game = play("shoot", gi=(10, 22), anastacia=(20, 10), car=(10, 10), agent=IN_CAR, agent2=IN_CAR)
    game.act("shoot", "gi", target="car", dice=[5, 3, 2, 4])
    game.act("shoot", "anastacia", target="agent", dice=[4, 4])
    assert out(game, "agent2") and out(game, "agent")
    game.adjust("gi", fired=False)
    assert game.refused("shoot", "gi", target="car") == "vehicle-armour"


@pytest.mark.rule("hollywood/in-the-way")
@pytest.mark.rule("hollywood/measuring")
def test_a_vehicle_is_in_the_way_along_its_whole_length_but_not_of_its_own_passengers():
    game = play("shoot", gi=(12, 20), gi2=(13, 20), panzer={**PANZER, "at": (10, 15)}, agent=(12, 10), agent2=(13, 9))
    assert "Panzer 2 4+" in rows(game, "shoot", "gi", target="agent")["In the way"]
    assert "Panzer" not in rows(game, "shoot", "gi2", target="agent2")["In the way"]


def test_a_passenger_steps_down_when_his_car_is_taken_away():
    game = play("move", car=(10, 20), gi=IN_CAR)
    game.adjust("car", status="out")
    assert game["gi"].aboard is None and 1.4 < distance(game["gi"].at, (10, 20)) < 3


def test_a_recorded_result_offers_only_the_damage_that_a_vehicle_can_take():
    game = play("shoot", smitty=(10, 22), car=(10, 10), panzer={**PANZER, "at": (20, 10)})
    game.act("record-result", "smitty", target="car", result=Each("light"))
    assert game["car"].light and not {"lost-weapon", "out", "wounded"} & {*choices(game, "result")}
    again(game).act("record-result", "smitty", target="panzer", result=Each("lost-weapon"))
    assert not game["panzer"].equipment


@pytest.mark.rule("hollywood/crew")
@pytest.mark.rule("hollywood/shoot")
def test_a_tank_fires_once_whoever_is_at_its_gun():
    game = play("shoot", firefly={"at": (10, 25), "side": "allies"}, gi={"aboard": "firefly"}, agent=(10, 10))
    game.act("shoot", "firefly", target="agent", dice=[5, 3])
    game.act("remove", "gi")
    assert offer(game, "shoot", "firefly") == "shoot"


@pytest.mark.rule("hollywood/vehicle-fight")
@pytest.mark.rule("hollywood/distraction")
def test_a_charge_at_a_car_passes_over_a_spy_for_someone_who_can_be_attacked():
    game = play("move", side="axis", agent=(10, 15), car=(10, 10), spy=IN_CAR, gi=IN_CAR)
    game.act("charge", "agent", target="car")
    assert game["agent"].engaged == ("gi",)


@pytest.mark.rule("hollywood/shield-bounce")
@pytest.mark.rule("hollywood/crew")
def test_nobody_bounces_a_grenade_from_inside_a_tank():
    game = play(
        "shoot", side="axis", heavy=(10, 10), firefly={"at": (10, 25), "side": "allies"}, cap={"aboard": "firefly"}
    )
    game.act("shoot", "heavy", target="firefly", dice=[5, 1])
    assert not asked(game, "bounce")


@pytest.mark.rule("hollywood/door-roll")
def test_a_leap_aboard_is_told_as_what_the_seat_allows():
    game = play("move", car=(10, 20), gi=(11.6, 20), gi2=(8.4, 20))
    for id in ("gi", "gi2"):
        game.act("board", id, dice=[6])
    assert "as driver, ready to drive or fire" in game.told() and "as passenger, ready to fire" in game.told()
