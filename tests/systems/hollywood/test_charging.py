"""Who may be charged, whom a charger engages, and what stops him on the way."""

import pytest

from tests.systems.hollywood.playing import (
    IN_CAR,
    ON_BIKE,
    across,
    again,
    asked,
    by,
    choices,
    fight,
    offer,
    out,
    play,
    rows,
    terrain,
    to_phase,
)


@pytest.mark.rule("hollywood/charge")
def test_a_rider_may_charge_but_not_a_passenger_or_a_casualty():
    game = play("move", bike=(10, 20), gi=ON_BIKE, car=(20, 20), gi2=IN_CAR, gi3=(30, 20), agent=(10, 14))
    game.adjust("gi3", wounds=0)
    assert [offer(game, "charge", id) for id in ("gi", "gi2", "gi3")] == ["", None, None]


@pytest.mark.rule("hollywood/charge")
def test_a_friendly_car_is_not_among_those_offered_for_a_charge():
    game = play("move", gi=(10, 14), car=(14, 14), gi2=IN_CAR, agent=(10, 10), agent2=(6, 14))
    game.act("charge", "gi")
    assert choices(game, "target") == ["agent", "agent2"]


@pytest.mark.rule("hollywood/large-target")
def test_a_large_target_attacks_the_empty_car_that_another_would_board():
    game = play("move", werebear=(10, 15), car=(10, 10))
    game.act("charge", "werebear", target="car")
    assert game["werebear"].assaulting == "car"


@pytest.mark.rule("hollywood/vehicle-fight")
def test_whoever_can_hurt_a_car_charges_it_and_not_its_driver():
    game = play("move", hellboy=(10, 15), car=(10, 10), agent=IN_CAR)
    game.act("charge", "hellboy", target="car")
    assert (game["hellboy"].assaulting, game["hellboy"].engaged) == ("car", ())


@pytest.mark.rule("hollywood/charge")
def test_a_charger_does_not_engage_a_spy_or_anyone_behind_a_wall():
    wall = terrain("wall", (9.48, 10.6), (9.48, 11.4))
    game = play("move", wall, side="axis", agent=(10, 14), gi=(10, 10), spy=(11.05, 11), gi2=(8.95, 11))
    game.act("charge", "agent", target="gi")
    assert game["agent"].engaged == ("gi",)


@pytest.mark.rule("hollywood/charge")
def test_a_charger_at_a_car_engages_one_passenger():
    game = play("move", gi=(10, 15), car=(10, 10), agent=IN_CAR, agent2=IN_CAR)
    game.act("charge", "gi", target="agent2")
    assert game["gi"].engaged == ("agent2",)


@pytest.mark.rule("hollywood/trigger-happy")
def test_larkin_does_not_fire_once_he_is_in_a_fight():
    game = play("move", side="axis", larkin=(10, 14), agent=(10, 10), agent2=(10, 18))
    game.act("charge", "agent", target="larkin", trigger_happy=False)
    game.act("charge", "agent2", target="larkin")
    assert not asked(game, "trigger-happy")


@pytest.mark.rule("hollywood/trigger-happy")
def test_a_charger_whose_bike_is_shot_from_under_him_is_stopped_though_he_lands_running():
    game = play("move", side="axis", larkin=(10, 16), bike=(10, 10), agent=ON_BIKE)
    game.act("charge", "agent", target="larkin", dice=[3, 3, 5, 6])
    assert out(game, "bike") and (game["agent"].engaged, game["agent"].spent) == ((), 1)


@pytest.mark.rule("hollywood/trigger-happy")
def test_a_charger_from_under_an_inch_away_is_shot_where_he_stands():
    game = play("move", side="axis", larkin=(10, 11.5), agent=(10, 10))
    game.act("charge", "agent", target="larkin", dice=[3, 1, 1, 1])
    assert game["agent"].at == (10, 10)


@pytest.mark.rule("hollywood/fury")
def test_a_fights_card_gives_what_adds_to_the_dice():
    game = fight(charger="cap")
    assert rows(game, "fight", "cap")["Captain America"] == "Fightin' 4 3 dice, Fury +1, wounds on 4+"


@pytest.mark.rule("hollywood/strikes")
def test_a_passengers_car_is_not_struck_in_his_place():
    game = play("move", hellboy=(10, 15), car=(10, 10), agent=IN_CAR)
    game.act("charge", "hellboy", target="agent")
    to_phase(game, "fight").act("next-fight", dice=[6, 1, 1, 6, 6])
    assert out(game, "agent") and game["car"].wounds == 1


@pytest.mark.rule("hollywood/defended-barrier")
def test_an_attacker_who_kills_the_defender_stays_at_the_wall():
    game = fight(across("low-wall", 10.7))
    game.act("next-fight", dice=[6, 1, 4, 4])
    assert out(game, "agent") and game["gi"].at == (10, 11.25)


@pytest.mark.rule("hollywood/times-a-wastin")
def test_a_hero_who_goes_on_may_move_but_not_shoot():
    game = fight(charger="hellboy", agent2=(20, 10))
    game.act("heroic", "hellboy")
    game.act("next-fight", dice=[6, 1, 1, 3])
    assert offer(game, "shoot", "hellboy") == "turn-order"


@pytest.mark.rule("hollywood/trapped")
def test_with_no_positions_a_loser_is_told_to_back_away_unless_he_is_trapped():
    game = by("none", play("move", gi=(10, 13), agent=(10, 10)))
    game.act("charge", "gi", target="agent")
    to_phase(game, "fight").act("next-fight", dice=[6, 1, 1])
    assert "Hydra Agent: back 1″" in game.checklist()
    again(game).act("next-fight", dice=[6, 1, 1, 1], trapped=True)
    assert "Hydra Agent: back 1″" not in game.checklist()


@pytest.mark.rule("hollywood/noise")
def test_a_second_round_is_heard_once_at_the_model_whose_fight_it_is():
    game = fight(target="guard")
    game.adjust("gi", fought_before=["guard"])
    game.act("fight", "gi", dice=[6, 1, 1])
    assert "Put 1 noise counter by American GI" in game.checklist()


@pytest.mark.rule("hollywood/defended-barrier")
def test_a_bike_is_no_barrier_and_a_charge_at_it_is_at_its_rider():
    game = play("move", hellboy=(10, 14), bike=(10, 10), agent=ON_BIKE)
    game.act("charge", "hellboy", target="bike")
    assert (game["hellboy"].engaged, game["hellboy"].across) == (("agent",), 0)


@pytest.mark.rule("hollywood/fight-roll")
def test_a_result_is_recorded_as_a_fight_only_for_a_model_in_one_in_the_fight_phase():
    game = fight(gi2=(30, 30), panzer={"at": (40, 10), "side": "axis"})
    assert [offer(game, "record-result", id) for id in ("gi", "gi2", "panzer")] == ["", "turn-order", "turn-order"]
    assert offer(to_phase(game, "shoot"), "record-result", "gi") == "charge"
