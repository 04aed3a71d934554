"""Clauses that matter only where two rules meet."""

import pytest

from tests.scripted import Each
from tests.systems.hollywood.playing import across, fight, noise, out, play, terrain, to_phase
from umpire.engine.rules import Command
from umpire.engine.views.checklist import chores


@pytest.mark.rule("hollywood/trigger-happy")
@pytest.mark.rule("hollywood/fearsome-reputation")
def test_a_shot_at_a_fearsome_charger_needs_pluck():
    game = play("move", side="axis", skull=(10, 14), larkin=(10, 10))
    game.act("charge", "skull", target="larkin", dice=[1, 1])
    assert game["skull"].engaged == ("larkin",) and "fails a Pluck test" in game.told()


@pytest.mark.rule("hollywood/vehicle-fight")
def test_a_tank_that_drives_off_leaves_its_attacker_behind():
    game = play("move", hellboy=(10, 15), panzer={"at": (10, 10), "side": "axis"})
    game.act("charge", "hellboy", target="panzer")
    to_phase(game, "move", "axis").act("move", "panzer", path=[(10, 3)])
    assert game["hellboy"].assaulting is None


@pytest.mark.rule("hollywood/vehicle-fight")
def test_a_car_carries_its_passenger_out_of_a_fight():
    game = play("move", gi=(10, 15), car=(10, 10), agent={"aboard": "car"}, agent2={"aboard": "car"})
    game.act("charge", "gi", target="agent2")
    to_phase(game, "move", "axis").act("move", "car", path=[(10, 3)])
    assert (game["gi"].engaged, game["gi"].across, game["agent2"].engaged) == ((), 0, ())


@pytest.mark.rule("hollywood/hidden-contact")
def test_a_sleeper_does_not_learn_that_an_unseen_commando_stumbled_on_him():
    hut = terrain("building", (5, 5), (11, 11)), terrain("door", (7, 11), (9, 11))
    game = play("move", *hut, guard={"at": (40, 2), "facing": 0}, agent=(6.6, 10.3), gi=(6, 11.7))
    before = game.view("axis")
    game.act("move", "gi", path=[(8, 11.7), (8, 10.8)])
    assert "stumbles on" in game.told("allies") and game.token("agent", "allies")
    assert game.view("axis").scene.tokens == before.scene.tokens


@pytest.mark.rule("hollywood/vehicle-armour")
def test_no_die_is_rolled_for_a_tank_under_a_sten_gun():
    game = play("shoot", thompson=(10, 20), agent=(10, 14), panzer={"at": (10, 10.5), "side": "axis"})
    game.act("shoot", "thompson", target="agent", dice=[4, 4])
    assert out(game, "agent")


@pytest.mark.rule("hollywood/times-a-wastin")
def test_a_recorded_fight_still_lets_the_hero_go_on():
    game = fight(charger="hellboy")
    game.act("heroic", "hellboy")
    game.act("record-result", "hellboy", winner="allies", result="out")
    assert game["hellboy"].surging


def test_two_wounds_can_be_recorded_at_once():
    game = fight(charger="hellboy")
    game.act("record-result", "agent", winner="axis", result="wounded-twice")
    assert game["hellboy"].wounds == 1


def test_whoever_ran_too_far_to_fire_is_not_waited_for():
    game = play("move", gi=(10, 20), gi2=(20, 20))
    game.act("move", "gi", path=[(10, 15)])
    game.act("move", "gi2", path=[(20, 18)])
    to_phase(game, "shoot")
    assert (game.token("gi").ready, game.token("gi2").ready) == (False, True)


def test_a_small_group_is_shown_its_odds():
    game = play("shoot", gi=(10, 20), gi2=(14, 20), agent=(12, 10))
    game.game.act(Command("group-fire", "gi", {"group": ["gi", "gi2"], "target": "agent"}))
    (odds,) = game.view().prompt.workings.odds
    assert dict(odds.outcomes)["Out of action"] == pytest.approx(1 - (5 / 6) ** 2)


def test_a_leaders_cone_is_drawn_only_for_those_who_know_of_him():
    game = play("move", terrain("building", (5, 5), (11, 11)), guard=(40, 2), sergeant=(8, 8))
    cones = {who: sum(one.kind == "cone" for one in game.view(who).scene.overlays) for who in ("axis", "allies")}
    assert cones == {"axis": 2, "allies": 1}


@pytest.mark.rule("hollywood/leader-roused")
def test_a_leader_indoors_has_cover_even_with_the_noise_in_his_room():
    game = play("guards", terrain("building", (5, 5), (11, 11)), sergeant=(8, 8), noise=[(9, 9)] * 3)
    game.act("roll-guards", dice=[5])
    assert game["sergeant"].reaction == "Stays in"


@pytest.mark.rule("hollywood/guard-reaction")
def test_a_prone_guard_stands_instead_of_walking():
    game = play("guards", guard={"at": (20, 20), "facing": 180}, gi=(20, 40))
    game.adjust("guard", prone=True)
    game.act("roll-guards", dice=[6])
    assert (game["guard"].at, game["guard"].prone) == ((20, 20), False)


@pytest.mark.rule("hollywood/achtung")
def test_a_shout_is_heard_by_a_guard_who_was_too_far_from_the_noise():
    north = {"facing": 0}
    game = play("guards", guard={"at": (20, 20), **north}, guard2={"at": (20, 10), **north}, noise=[(20, 28)] * 2)
    game.act("roll-guards", dice=[6, 4])
    assert game["guard2"].alerted


@pytest.mark.rule("hollywood/base-map")
def test_the_map_does_not_muffle_the_axis():
    game = play("guards", scenario={"map": "allies"}, guard=(20, 20), noise=[(20, 22)] * 2)
    game.act("roll-guards", dice=[6])
    assert (noise(game), game["mission"].muffled) == (4, 2)


@pytest.mark.rule("hollywood/move-penalty")
def test_a_short_jump_spoils_a_half_move_weapon():
    game = play("move", across("fence", 19), gi=(10, 20), agent=(10, 10))
    game.act("move", "gi", path=[(10, 18)], dice=[6])
    assert to_phase(game, "shoot").refused("shoot", "gi", target="agent") == "move-penalty"


@pytest.mark.rule("hollywood/critical")
def test_no_critical_follows_a_fanned_hit_or_a_split_entry():
    game = play("shoot", side="axis", bodyguard=(10, 10), werebear=(10, 20))
    game.adjust("werebear", fortune=0, traits=[])
    game.act("shoot", "bodyguard", target="werebear", dice=[6, 1, 1, 1, 6, 6, 6])
    assert game["werebear"].wounds == 2
    game = play("shoot", gi=(10, 20), baron=(10, 10))
    game.adjust("baron", fortune=0, grit=8)
    game.act("shoot", "gi", target="baron", dice=[5, 6, 6, 6, 6])
    assert game["baron"].wounds == 1


@pytest.mark.rule("hollywood/large-target")
def test_a_natural_one_in_the_way_fails_even_against_a_large_target():
    game = play("shoot", across("fence", 15), side="axis", agent=(10, 10), werebear=(10, 20))
    game.act("shoot", "agent", target="werebear", dice=[6, 6, 5, 1])
    assert "hits the fence" in game.told()


@pytest.mark.rule("hollywood/forceful")
def test_a_forceful_shot_still_needs_four_to_pass_a_model():
    game = play("shoot", side="axis", agent=(10, 10), gi=(10, 15), gi2=(10, 20))
    game.act("shoot", "agent", target="gi2", dice=[5, 3, 4])
    assert out(game, "gi") and not out(game, "gi2")


@pytest.mark.rule("hollywood/leader")
@pytest.mark.parametrize(("gap", "dives"), [(6, False), (6.5, True)])
def test_a_plain_leader_lends_pluck_for_six_inches(gap, dives):
    game = play("shoot", side="axis", agent=(10, 10), gi=(10, 20), hellboy=(11 + gap, 20))
    game.act("shoot", "agent", target="gi", dice=[5, 1, 2, 2])
    assert bool(game["gi"].barred) == dives


@pytest.mark.rule("hollywood/dive-test")
def test_only_friends_within_three_inches_of_a_casualty_test():
    game = play("shoot", side="axis", agent=(10, 10), gi=(10, 20), gi2=(14, 20), gi3=(5.5, 20))
    game.act("shoot", "agent", target="gi", dice=[5, 4, 1, 1])
    assert (game["gi2"].prone, game["gi3"].prone) == (True, False)


@pytest.mark.rule("hollywood/head-for-the-hills")
def test_exactly_half_lost_tests_on_the_leader_though_another_is_pluckier():
    game = play("drop", options={"rout-tests": "on"}, anastacia=(10, 20), gi=(20, 20), gi2=(30, 20))
    game.adjust("daria9", pluck=9)
    for lost in ("gi", "gi2"):
        game.adjust(lost, wounds=0)
    game.act("roll-drop", dice=[2, 2])
    assert game["clock"].winner == "axis"


@pytest.mark.rule("hollywood/explosion")
def test_a_blast_reaches_an_inch_and_a_half_and_not_through_a_wall():
    wall = terrain("wall", (10.7, 19), (10.7, 22))
    game = play("shoot", wall, side="axis", heavy=(10, 10), gi=(8.1, 20), gi2=(10, 22.1), gi3=(11.5, 20))
    game.act("aim", "heavy", spot=(10, 20), dice=[5, 3, 6, 6, 6, 6])
    assert [out(game, id) for id in ("gi", "gi2", "gi3")] == [True, False, False]


@pytest.mark.rule("hollywood/shield-throw")
def test_the_shield_stops_at_three_targets():
    agents = {f"agent{n}": (6 + 2 * n, 16) for n in (2, 3, 4, 5)}
    game = play("shoot", cap=(10, 20), **agents)
    game.adjust("cap", fame=0)
    legs = Each("agent3", "agent4")
    game.act("shoot", "cap", target="agent2", ricochet_at=legs, dice=[1, 3, 1, 3, 1])
    assert [request.name for request in game.asked].count("ricochet-at") == 2


@pytest.mark.rule("hollywood/trigger-happy")
def test_whoever_has_moved_is_not_trigger_happy():
    game = play("move", agent=(10, 15), larkin=(10, 9))
    game.adjust("larkin", equipment=["luger"])
    game.act("move", "larkin", path=[(10, 10)])
    to_phase(game, "move", "axis").act("charge", "agent", target="larkin")
    assert game["agent"].engaged == ("larkin",)


@pytest.mark.rule("hollywood/shield-save")
@pytest.mark.rule("hollywood/fury")
def test_captain_america_when_charged_has_neither_fury_nor_a_save():
    game = play("move", side="axis", skull=(10, 14), cap=(10, 10))
    game.adjust("cap", fame=0, fortune=0)
    game.act("charge", "skull", target="cap", dice=[6, 6])
    to_phase(game, "fight").act("next-fight", dice=[1, 1, 6, 6, 5, 1])
    assert game["cap"].wounds == 2


@pytest.mark.rule("hollywood/reload")
def test_firing_another_weapon_is_no_time_to_reload():
    game = play("shoot", side="axis", bodyguard=(10, 10), gi=(10, 15))
    game.adjust("bodyguard", reloading=["stg-44"])
    game.act("shoot", "bodyguard", target="gi", dice=[6, 3])
    game.act("next-phase")
    assert game["bodyguard"].reloading == ("stg-44",)


@pytest.mark.rule("hollywood/vehicle-move")
def test_just_over_eight_inches_is_too_fast_to_fire():
    game = play("move", side="axis", panzer={"at": (10, 10), "side": "axis"}, gi=(20, 20))
    game.act("move", "panzer", path=[(10, 18.5)])
    assert to_phase(game, "shoot", "axis").refused("shoot", "panzer", target="gi") == "vehicle-move"


@pytest.mark.parametrize("counters", [2, 3])
def test_by_tape_guards_and_leaders_share_one_card(counters):
    hut = terrain("building", (5, 5), (11, 11))
    game = play("guards", hut, guard=(20, 8), sergeant=(8, 8), noise=[(15, 8)] * counters)
    game.act("settings", measuring="tape")
    game.act("roll-guards", dice=[6 - counters, *[1] * (counters > 2)])
    assert [request.name for request in game.asked].count("review") == 1


def test_the_alarm_moves_nobody_on_the_real_table_and_ends_the_shouting():
    game = play("guards", guard=(20, 20), guard2=(50, 2), noise=[(20, 22)] * 2)
    game.act("react", "guard", dice=[6])
    before = game.state
    game.act("raise-alarm")
    assert [
        job
        for job in chores(game.game.system, before, game.state, "umpire")
        if "Agent" in job.text and job.aspect == "place"
    ] == []
    assert game.token("guard").chips == ()


@pytest.mark.rule("hollywood/shield-throw")
def test_the_shield_cannot_ricochet_from_a_rider_to_his_own_bike():
    game = play("shoot", cap=(10, 20), bike=(10, 15), agent={"aboard": "bike"}, agent2=(14, 15))
    game.act("shoot", "cap", target="agent", dice=[3, 1, 1])
    (asked,) = (request for request in game.asked if request.name == "ricochet-at")
    assert [option.value for option in asked.field.options] == ["home", "agent2"]
