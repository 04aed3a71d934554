import pytest

from tests.systems.mines.skirmish import (
    Z1,
    Z2,
    acting,
    area,
    asked,
    card,
    foe,
    man,
    mine,
    needed,
    offered,
    run_zombies,
    skirmish,
    why,
    zombie,
)
from umpire.engine.rules import Command
from umpire.engine.views.checklist import chores


@pytest.mark.rule("mines/small-arms")
@pytest.mark.rule("mines/effects-chart")
def test_a_machine_gun_hits_twice_jams_and_destroys_a_zombie_in_brush():
    brush = [area("brush", (20, 0), (30, 20))]
    game = acting(man("al", 10, 10, weapon="light-machine-gun"), zombie(23, 10), terrain=brush)
    game.act("fire", "al", target=Z1, dice=[3, 11, 12, 20, 5, 4])
    assert Z1 not in game
    assert game.refused("fire", "al") == "small-arms"
    game.act("clear-jam", "al")
    assert not game["al"].jammed


@pytest.mark.rule("mines/small-arms")
@pytest.mark.parametrize(
    ("gap", "state", "needs"),
    [(2, {}, 15), (4, {}, 11), (8, {}, 7), (12, {}, 3), (12, {"aiming": True}, 6), (4, {"wounded": True}, 9)],
)
def test_the_number_to_hit(gap, state, needs):
    game = acting(man("al", 10, 10, weapon="pistol"), zombie(10 + gap, 10))
    game.adjust("al", **state)
    game.act("fire", "al", dice=[19])
    assert (needed(game, "to-hit"), game["al"].aiming) == (needs, False)


@pytest.mark.rule("mines/small-arms")
def test_no_shot_out_of_range_or_into_a_friends_fight():
    game = acting(man("al", 10, 10, weapon="pistol"), man("bo", 10, 16), zombie(22.1, 10), zombie(10, 15))
    assert game.refused("fire", "al", target=Z1) == game.refused("fire", "al", target="zombie-2") == "small-arms"


def test_a_shot_shows_its_odds():
    game = acting(man("al", 10, 10), zombie(15, 10))
    game.game.act(Command("fire", "al", {"target": Z1}))
    [odds] = game.view("attacker").prompt.workings.odds
    assert dict(odds.outcomes) == {"Misses": 0.25, "No effect": 0.5625, "Destroyed": 0.1875}


def test_group_fire_stops_when_the_target_falls():
    game = acting(man("al", 10, 10), man("bo", 12, 10), man("cy", 14, 10), zombie(12, 15))
    game.act("group-fire", "al", group=["al", "bo", "cy"], target=Z1, dice=[19, 1, 2])
    assert [game[id].actions for id in ("al", "bo", "cy")] == [1, 1, 2]


def test_a_recorded_result_skips_the_dice_but_not_the_noise():
    game = acting(man("al", 10, 10), foe("bo", 20, 10), zombie(10, 30))
    game.act("record", "al", target="bo", result="light-wound")
    assert (game["bo"].wounded, game["al"].actions, game[Z1].heard) == (True, 1, (10, 10))


@pytest.mark.rule("mines/effects-chart")
@pytest.mark.parametrize(
    ("dice", "flags"),
    [
        ([2], {"out"}),
        ([8], {"out"}),
        ([9], {"wounded"}),
        ([12], {"wounded"}),
        ([13], {"suppressed", "prone"}),
        ([15], {"suppressed", "prone"}),
        ([16, 12], {"broken"}),
        ([18, 11], set()),
        ([19], set()),
    ],
)
def test_what_a_hit_does_to_a_man(dice, flags):
    game = acting(man("al", 10, 10), foe("bo", 20, 10))
    game.act("fire", "al", dice=[1, *dice])
    assert {flag for flag in ("out", "wounded", "suppressed", "prone", "broken") if getattr(game["bo"], flag)} == flags


@pytest.mark.rule("mines/effects-chart")
def test_a_gory_death_shakes_friends_and_a_second_wound_is_heavy():
    game = acting(man("al", 10, 10), foe("bo", 20, 10), foe("cy", 24, 10), foe("di", 20, 14.1))
    game.act("fire", "al", target="bo", dice=[1, 1, 12])
    assert (game["cy"].broken, game["di"].broken) == (True, False)
    game.adjust("di", wounded=True)
    game.act("fire", "al", target="di", dice=[1, 9])
    assert game["di"].out


@pytest.mark.rule("mines/effects-chart")
def test_suppression_costs_one_action_however_often_it_comes():
    game = acting(man("al", 10, 10), foe("bo", 20, 10))
    game.act("fire", "al", dice=[1, 13])
    game.act("fire", "al", dice=[1, 13])
    card(game, "bo").act("posture", "bo")
    assert (game["bo"].actions, game["bo"].suppressed) == (0, False)


@pytest.mark.rule("mines/throw")
def test_a_grenade_strays_on_a_failed_check_and_is_used_up():
    game = acting(man("al", 10, 10, explosives=["satchel-charge"]), zombie(18, 12))
    assert game.refused("throw", "al", spot=(18.1, 10)) == "throw"
    game.act("throw", "al", spot=(18, 10), dice=[14, 180, 2, 11])
    assert Z1 not in game
    assert game["al"].explosives == ("satchel-charge",)
    assert "throw" not in {offer.action for offer in game.view().offers}


@pytest.mark.rule("mines/blast-rings")
@pytest.mark.rule("mines/mine-blast")
@pytest.mark.rule("mines/mine-inert")
def test_a_blast_hits_everyone_under_it_by_ring():
    targets = [zombie(20, 21.5), zombie(20, 17), zombie(24.5, 20), man("cy", 14, 20), foe("bo", 26.1, 20)]
    game = acting(man("al", 20, 40), mine("remote", 20, 20, "satchel-charge"), *targets)
    game.adjust("attacker-mine-1", controller="al")
    game.act("detonate", "al", dice=[1, 3, 11, 7, 4])
    assert [f"zombie-{n}" in game for n in (1, 2, 3, 4)] == [False, False, False, True]
    assert game["cy"].wounded
    rings = [(one.text, one.radius) for one in game.view("defender").scene.overlays if one.points == ((20, 20),)]
    assert rings == [("A", 1.5), ("B", 3), ("C", 4.5), ("D", 6)]


def satchel_by(kind, material, dice):
    house = [area(kind, (20, 20), (28, 26), material=material, name="Barn"), area("door", (28, 22), (28, 24))]
    game = acting(
        man("al", 5, 23), foe("bo", 21, 23), foe("cy", 45, 45), mine("remote", 19, 23, "satchel-charge"), terrain=house
    )
    game.act("detonate", "al", dice=[1, *dice])
    return game, [feature.kind for feature in game["terrain"].features]


@pytest.mark.rule("mines/building-collapse")
def test_a_satchel_brings_a_wooden_building_down_on_the_man_inside():
    game, kinds = satchel_by("building", "wood", [16, 1, 14, 8])
    assert (kinds, game["bo"].out) == (["rubble"], True)
    assert "Bo keeps his nerve" in game.told()
    before = game.game.history.state_at(game.game.history.head - 1)
    assert "Change Barn to rubble" in [job.text for job in chores(game.game.system, before, game.state, "everyone")]


@pytest.mark.rule("mines/building-collapse")
def test_stone_is_stronger_and_a_bunker_never_falls():
    assert satchel_by("building", "stone", [20, 9])[1] == ["building", "door"]
    assert satchel_by("bunker", None, [20])[1] == ["bunker", "door"]
    game, kinds = satchel_by("building", "stone", [20, 8, 20])
    assert (kinds, game["bo"].prone) == (["rubble"], True)


@pytest.mark.rule("mines/close-combat")
@pytest.mark.rule("mines/close-combat-result")
@pytest.mark.rule("mines/mine-defeat")
def test_a_move_into_contact_brings_a_round_and_the_winner_may_knock_the_zombie_down():
    game = acting(man("al", 10, 10), zombie(14, 10, "decaying-dead"))
    game.act("move", "al", path=[(17, 10)], dice=[10, 4], beaten_zombie="knock-down")
    assert "5 against 4" in game.told()
    assert (game["al"].at, game["al"].actions, game[Z1].prone) == ((13, 10), 1, True)
    game.act("aim", "al")


@pytest.mark.rule("mines/close-combat")
def test_allies_count_a_tie_does_nothing_and_a_man_may_only_fight_or_leave():
    game = acting(man("al", 10, 10, weapon="pistol"), zombie(11, 10), zombie(10, 11))
    game.adjust("al", wounded=True)
    assert game.refused("aim", "al") == "close-combat"
    game.act("fight", "al", target=Z1, dice=[1, 4])
    assert "10 against 10" in game.told()
    assert game.refused("move", "al", path=[(12.5, 10)]) == "move"
    game.act("move", "al", path=[(8, 9)])


@pytest.mark.rule("mines/close-combat-result")
@pytest.mark.rule("mines/zombie-phase")
def test_the_loser_rolls_effects_at_minus_four_without_cover():
    game = acting(man("al", 10, 10), zombie(11, 10), terrain=[area("trench", (0, 0), (20, 20))])
    run_zombies(game, [1, 20, 16, 20, 1, 9])
    assert (game["al"].wounded, Z1 in game) == (True, False)


@pytest.mark.rule("mines/small-arms")
def test_aim_helps_only_the_very_next_action():
    game = acting(man("al", 10, 10), zombie(20, 10))
    game.act("aim", "al")
    game.act("fire", "al", dice=[19])
    assert why(game, "fires at") == [("10″", ""), ("14 or less on 1 die", "11 at short range, +3 aimed")]
    assert (game["al"].actions, game["al"].jammed) == (0, False)


@pytest.mark.rule("mines/small-arms")
def test_every_die_at_or_under_the_number_hits_and_a_twenty_anywhere_jams():
    game = acting(man("al", 10, 10, weapon="light-machine-gun"), zombie(20, 10))
    assert "clear-jam" not in offered(game, "al")
    game.act("fire", "al", dice=[20, 11, 12, 1, 20, 20])
    assert "scores 2 hits. His weapon jams." in game.told()
    game.act("clear-jam", "al")
    assert game["al"].actions == 0


@pytest.mark.rule("mines/small-arms")
def test_a_man_may_fire_into_a_fight_that_holds_no_friend():
    game = acting(man("al", 10, 10), foe("bo", 20, 10), zombie(21, 10))
    game.act("fire", "al", target=Z1, dice=[1, 5])
    assert Z1 not in game


@pytest.mark.rule("mines/small-arms")
def test_a_man_may_shoot_the_zombie_that_he_has_knocked_down():
    game = acting(man("al", 10, 10), zombie(11, 10))
    assert game.refused("fire", "al") == "close-combat"
    game.adjust(Z1, prone=True)
    game.act("fire", "al", dice=[1, 4])
    assert Z1 not in game


def test_group_fire_takes_every_man_who_can_fire_and_stops_for_one_who_cannot_go_on():
    men = man("al", 10, 10), man("bo", 12, 10), man("cy", 14, 10), man("di", 16, 10)
    game = acting(*men, zombie(12, 15))
    game.adjust("bo", jammed=True)
    game.act("group-fire", "al", dice=[19, 19, 19])
    assert [game[one["id"]].actions for one in men] == [1, 2, 1, 1]


@pytest.mark.rule("mines/effects-chart")
def test_a_recorded_round_makes_no_noise_and_a_recorded_gory_death_fires_a_pressure_fuse():
    game = acting(man("al", 10, 10), zombie(11, 10), mine("pressure", 10, 30))
    game.act("record", "al", target=Z1, result="killed")
    assert (Z1 in game, game[Z2].heard, "Al fights" in game.told()) == (False, None, True)
    game.act("record", "al", target=Z2, result="gory-death")
    assert "explodes" in game.told()


@pytest.mark.rule("mines/effects-chart")
def test_a_gory_death_shakes_no_enemy_and_a_broken_man_checks_no_more():
    game = acting(man("al", 18, 10), foe("bo", 20, 10), foe("cy", 22, 10))
    game.adjust("cy", broken=True)
    game.act("fire", "al", target="bo", dice=[1, 1])
    game.act("fire", "al", target="cy", dice=[1, 17])
    assert "Cy is already broken" in game.told()


@pytest.mark.rule("mines/effects-chart")
def test_a_wounded_man_survives_a_lesser_hit_and_the_dead_take_no_more():
    game = acting(man("al", 10, 10, "sergeant"), foe("bo", 14, 10), foe("cy", 40, 40))
    game.adjust("bo", wounded=True)
    game.act("fire", "al", target="bo", dice=[1, 1, 1, 19, 2])
    assert (game["bo"].fell_at, game["bo"].actions) == ((14, 10), 0)


@pytest.mark.rule("mines/throw")
def test_a_grenade_is_thrown_at_a_point_on_the_table_that_he_can_see():
    game = acting(man("al", 4, 10), terrain=[area("wall", (0, 12), (9, 12))])
    assert game.refused("throw", "al", spot=(4, 14)) == game.refused("throw", "al", spot=(-1, 10)) == "throw"
    game.act("throw", "al", spot=(1, 10), dice=[20, 270, 3])
    assert [one.points for one in game.view().scene.overlays] == [((0, 10),)] * 3


@pytest.mark.rule("mines/blast-rings")
def test_a_blast_counts_a_wall_anywhere_in_its_way_and_names_those_caught():
    game = acting(
        man("al", 10, 40),
        foe("bo", 14, 20),
        mine("remote", 10, 20, "satchel-charge"),
        terrain=[area("low-wall", (11, 15), (11, 25))],
    )
    game.act("detonate", "al", dice=[1, 20])
    assert why(game, "Bo is unhurt") == [("d20 +6", "d20, +4 cover (low stone wall), +2 ring C")]
    assert "catches Bo (ring C)" in game.told()


@pytest.mark.rule("mines/blast-rings")
@pytest.mark.parametrize(("measuring", "rings"), [("map", []), ("tape", ["bo"])])
def test_with_a_tape_the_umpire_is_asked_about_those_just_outside_a_blast(measuring, rings):
    game = acting(man("al", 10, 40), foe("bo", 14, 20), foe("cy", 5.9, 20), mine("remote", 10, 20))
    game.act("settings", measuring=measuring)
    game.act("detonate", "al", dice=[1])
    assert [one.about for one in asked(game, "ring")] == rings


@pytest.mark.rule("mines/building-collapse")
def test_a_collapse_spares_those_outside_and_other_buildings_doors():
    barn = area("building", (20, 20), (28, 26)), area("door", (28, 22), (28, 24)), area("hedge", (20, 26), (28, 26))
    shed = area("building", (20, 10), (24, 18)), area("door", (24, 12), (24, 14))
    game = acting(man("al", 5, 23), mine("remote", 18.5, 23, "satchel-charge"), terrain=[*barn, *shed])
    game.act("detonate", "al", dice=[1, 14])
    assert [one.kind for one in game["terrain"].features] == ["rubble", "hedge", "building", "door"]
    assert not game["al"].prone


@pytest.mark.rule("mines/building-collapse")
def test_a_grenade_brings_nothing_down():
    game = acting(man("al", 14, 23), terrain=[area("building", (20, 20), (28, 26))])
    game.act("throw", "al", spot=(19.8, 23), dice=[1])
    assert "stands" not in game.told()


@pytest.mark.rule("mines/close-combat")
def test_a_man_fights_only_whom_he_touches_and_must_get_clear_of_them_all():
    game = acting(man("al", 10, 10), man("bo", 12, 10), foe("cy", 11, 11), zombie(11, 10), zombie(20, 10))
    assert "close-in" not in offered(game, "al")
    assert game.refused("fight", "al", target=Z2) == "close-combat"
    game.act("fight", "al", target=Z1, dice=[6, 1])
    assert why(game, "fights") == [
        ("17 less a d20", "Morale 13, +2 allies, +2 bayonet"),
        ("12 less a d20", "Decay Factor 12"),
    ]
    assert game["al"].actions == 1


@pytest.mark.rule("mines/close-combat")
def test_a_step_that_stays_in_contact_is_no_way_out():
    game = acting(man("al", 10, 10), zombie(10.8, 10))
    assert game.refused("move", "al", path=[(9.8, 10)]) == "close-combat"


@pytest.mark.rule("mines/close-combat-result")
def test_only_an_unbroken_man_who_beats_a_zombie_may_knock_it_down():
    game = acting(man("al", 10, 10), foe("bo", 11, 10))
    game.act("fight", "al", dice=[1, 20, 16])
    assert (game["bo"].wounded, asked(game, "beaten-zombie")) == (True, [])
    game = skirmish(man("al", 10, 10), zombie(11, 10), terrain=[area("woods", (0, 0), (20, 20))])
    game.adjust("al", broken=True)
    run_zombies(game, [20, 1, 9])
    assert (Z1 in game, asked(game, "beaten-zombie")) == (False, [])


@pytest.mark.rule("mines/close-combat-result")
def test_a_zombie_that_is_knocked_down_spends_an_action_getting_up():
    game = acting(man("al", 10, 10), zombie(11, 10))
    game.act("fight", "al", beaten_zombie="knock-down", dice=[1, 20])
    assert run_zombies(game, [1, 4]).told().count("Zombie 1 fights") == 1


@pytest.mark.rule("mines/close-combat")
def test_a_prone_man_is_still_held_in_close_combat():
    game = acting(man("al", 10, 10), foe("bo", 11, 10))
    game.adjust("bo", prone=True)
    assert game.refused("aim", "al") == "close-combat"


@pytest.mark.rule("mines/small-arms")
def test_a_shot_allowed_beyond_the_last_band_counts_as_long_range():
    game = acting(man("al", 10, 10, weapon="pistol"), zombie(30, 10))
    game.act("fire", "al", allow=["small-arms"], cover=0, dice=[19])
    assert needed(game, "to-hit") == 3
