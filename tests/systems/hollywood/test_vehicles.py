import pytest

from tests.scripted import Scripted
from tests.systems.hollywood.playing import across, end_turn, fight, out, play, terrain, to_phase

PANZER = {"at": (10, 10), "side": "axis", "facing": 90}
IN_CAR, ON_BIKE = {"aboard": "car"}, {"aboard": "bike"}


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
