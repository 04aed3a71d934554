from fractions import Fraction

import icepool
import pytest

from tests.scripted import Each
from tests.systems.steelrift.arena import (
    arena,
    asked,
    card,
    duel,
    health,
    hev,
    model,
    next_turn,
    question,
    shot,
    square,
)
from umpire.engine.commands.charts import chart_odds
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.systems.steelrift import SYSTEM

WOODS, CORNER, WALL = square("woods", 18, 19), square("building", 19.5, 17, 1), square("building", 18, 19)


@pytest.mark.rule("steelrift/trait-kinetic")
@pytest.mark.rule("steelrift/attack-pool")
def test_a_mediums_auto_cannon_at_a_heavys_side_in_cover():
    game = duel("auto-cannon", target_class="heavy", facing=90, terrain=[WOODS])
    game.act("engage", "b", target="r", dice=[1, 4, 5, 6, 5], turn="right")
    assert health(game, "r") == (8, 8) and game["r"].facing == 135


@pytest.mark.rule("steelrift/trait-ap")
@pytest.mark.rule("steelrift/attack-pool")
def test_a_heavys_rail_gun_at_a_mediums_front_past_a_building():
    game = duel("rail-gun", weight_class="heavy", terrain=[CORNER])
    game.act("engage", "b", target="r", dice=[3, 2])
    assert health(game, "r") == (7, 4) and game["r"].facing == 180 and game.token("r").stats[0].value == "9″"


@pytest.mark.rule("steelrift/trait-light")
@pytest.mark.rule("steelrift/trait-frag")
def test_a_lights_shot_cannon_at_a_medium():
    game = duel("shot-cannon", weight_class="light", gap=6)
    game.act("engage", "b", target="r", dice=[1, 2, 4, 4, 4, 5])
    assert health(game, "r") == (6, 6)


@pytest.mark.rule("steelrift/lock-on")
@pytest.mark.rule("steelrift/defence-roll")
def test_a_locked_ultra_cannot_save_even_on_sixes():
    game = duel("auto-cannon", weight_class="light", target_class="ultra")
    game.act("lock-on", "b", target="r")
    assert shot(game, target="r-spare") == [(3, 4)]
    game.act("engage", "b", target="r", dice=[6, 6, 6])
    assert health(game, "r") == (9, 10)


@pytest.mark.rule("steelrift/defence-roll")
def test_a_dozen_dice_can_be_typed_as_the_count_that_saved_even_under_return_fire():
    for replies in (False, True):
        game = duel("rotary-cannon", weight_class="ultra")
        game.game.prefer("typed-dice", ["red"])
        game.game.act(Command("engage", "b", {"target": "r"}))
        for answer in (True, replies, {"count": 6}):
            game.game.answer(answer)
        assert health(game, "r") == (5, 6)


@pytest.mark.rule("steelrift/engage")
def test_a_second_target_is_minus_one_and_a_dead_one_is_not_fired_at():
    game = duel("missiles", "missiles", "missiles", r2=hev((22, 14)))
    game.adjust("r", armour=0, structure=1)
    game.act("split-fire", "b", target=Each("r", "r2", "r"), dice=[1, 6, 6, 6, 1, 1, 6])
    assert game["r"].lost and health(game, "r2") == (6, 6)
    assert game["b"].fired == {"missiles": 1, "missiles-2": 1}


@pytest.mark.rule("steelrift/return-fire")
def test_several_weapons_draw_one_reply():
    game = duel("missiles", "auto-cannon", target=["missiles"])
    game.act("engage", "b", target="r", return_fire=True, dice=[6] * 12)
    assert [request.name for request in game.asked].count("return-fire") == 0 and "b Engages r with" in game.told()
    assert game["r"].fired == {"missiles": 1}


def test_one_card_shows_every_pool_with_its_odds():
    game = duel("auto-cannon", "rail-gun", "melee-weapon")
    game.game.act(Command("engage", "b", {"target": "r"}))
    cannon, rail = game.view().prompt.workings.odds
    assert cannon.outcomes[0] == ("No damage", 1 / 16)
    assert rail.outcomes == (("No damage", 0.5), ("1 damage + 1 AP", 0.5))


@pytest.mark.rule("steelrift/measuring")
@pytest.mark.rule("steelrift/weapons")
def test_short_range_is_inclusive_and_between_base_edges():
    assert shot(duel("submunitions", gap=8)) == [(2, 4)]
    assert duel("submunitions", gap=8.1).refused("engage", "b", target="r") == "weapons"


@pytest.mark.rule("steelrift/weapons")
def test_limited_uses_run_out():
    game = duel("missiles")
    for _ in range(3):
        game.act("engage", "b", target="r", dice=[6] * 4)
        next_turn(game)
    assert game.refused("engage", "b", target="r") == "weapons"


@pytest.mark.rule("steelrift/line-of-sight")
def test_sight_is_to_the_front_and_stopped_by_buildings_but_not_units():
    assert duel("laser", terrain=[WALL]).refused("engage", "b", target="r") == "line-of-sight"
    game = duel("laser", r2=hev((18, 19), "ultra"))
    assert shot(game) == [(2, 4)]
    game.adjust("b", facing=100)
    assert game.refused("engage", "b", target="r") == "line-of-sight"
    game.act("engage", "b", target="r", sight="covering", dice=[6])


@pytest.mark.rule("steelrift/cover")
@pytest.mark.parametrize(
    ("terrain", "pool"),
    [
        ([WOODS], 3),
        ([CORNER, WOODS], 2),
        ([square("woods", 18, 24)], 4),
        ([square("rubble", 18, 19)], 4),
        ([square("woods", 18, 19, 8)], 3),
    ],
)
def test_cover_takes_one_or_two_dice(terrain, pool):
    assert shot(duel("auto-cannon", terrain=terrain)) == [(pool, 4)]


@pytest.mark.rule("steelrift/arcs")
@pytest.mark.parametrize(("facing", "pool"), [(180, 4), (135, 4), (134, 5), (45, 5), (44, 6)])
def test_arcs_add_dice_and_a_boundary_gives_the_lower(facing, pool):
    assert shot(duel("auto-cannon", facing=facing)) == [(pool, 4)]


@pytest.mark.rule("steelrift/damage")
def test_damage_goes_through_armour_to_structure_and_destroys():
    game = duel("missiles", "missiles")
    game.adjust("r", armour=2)
    game.act("engage", "b", target="r", dice=[1] * 8)
    assert game["r"].lost and game.token("r").at is None


@pytest.mark.rule("steelrift/criticals")
@pytest.mark.rule("steelrift/fragile-and-backup")
def test_a_light_that_loses_two_structure_may_suffer_every_critical():
    game = duel("missiles", target_class="light", target=["auto-cannon"])
    game.adjust("r", armour=0)
    game.act("engage", "b", target="r", dice=[1, 1, 6, 6, 5, 2])
    game.act("end-activation")
    assert game["r"].structure == 1 and shot(game, "r", "b") == [(2, 4)]
    assert game.refused("move", "r", path=[(6.9, 14)]) == "move"
    game.act("move", "r", path=[(7, 14)])
    assert game["r"].activated


@pytest.mark.rule("steelrift/fragile-and-backup")
def test_an_ultras_backups_cancel_structure_loss():
    game = duel("missiles", target_class="ultra")
    game.adjust("r", armour=1)
    game.act("engage", "b", target="r", dice=[1] * 4 + [5, 6, 4])
    assert health(game, "r") == (0, 9)


@pytest.mark.rule("steelrift/return-fire")
def test_return_fire_rerolls_ones_shoots_back_and_is_the_activation():
    game = duel("missiles", target=["laser"])
    game.act("engage", "b", target="r", return_fire=True, dice=[1, 1, 2, 6, 4, 1, 2, 6])
    assert (health(game, "r"), health(game, "b")) == ((6, 6), (7, 5))
    assert game["r"].activated and game["r"].redline


@pytest.mark.rule("steelrift/return-fire")
@pytest.mark.parametrize("state", [{"activated": True}, {"redline": True}, {"facing": 270 + 20}])
def test_return_fire_needs_sight_and_no_marker(state):
    game = duel("rail-gun", target=["laser"])
    game.adjust("r", **state)
    game.act("engage", "b", target="r", arc="front", dice=[6])
    assert "return-fire" not in [request.name for request in game.asked]


@pytest.mark.rule("steelrift/smash")
@pytest.mark.rule("steelrift/multi-limbed-smash")
@pytest.mark.parametrize(
    ("motive", "order", "pool"),
    [
        ("biped", "", 6),
        ("multi-limbed", "", 5),
        ("biped", "move", 7),
        ("biped", "jump", 8),
        ("multi-limbed", "jump", 7),
    ],
)
def test_a_medium_with_melee_weapons_smashes(motive, order, pool):
    game = duel("melee-weapon", "melee-weapon", gap=4 if order else 2, terrain=[square("woods", 18, 21)])
    game.adjust("b", motive=motive, jump=8)
    if order:
        assert game.refused("smash", "b", target="r") == "smash"
        game.act(order, "b", path=[(18, 22)])
    game.act("smash", "b", target="r", dice=[3] * pool)
    assert game["r"].armour == 8 - pool


@pytest.mark.rule("steelrift/trait-blast")
def test_blast_splashes_friend_and_foe_with_one_die_fewer():
    game = duel(
        "rocket-pack",
        b2=hev((23, 14), "medium", "ablative-armour"),
        r2=hev((13, 14), "medium", "submunitions"),
        r3=hev((18, 8.9)),
    )
    game.act("engage", "b", target="r", dice=[6] * 4 + [1] * 5)
    assert [game[id].armour for id in ("r", "b2", "r2", "r3")] == [8, 6, 5, 8]


@pytest.mark.rule("steelrift/trait-disruptive")
@pytest.mark.rule("steelrift/redlining")
def test_disruption_gives_a_marker_and_then_costs_structure():
    game = duel(*["particle-cannon"] * 3)
    game.act("engage", "b", target="r", dice=[1, 6, 6, 6, 4, 1, 6, 6, 6, 5, 1, 6, 6, 6, 6])
    assert game["r"].redline and health(game, "r") == (5, 5)


@pytest.mark.rule("steelrift/trait-draining")
def test_draining_weapons_give_one_free_marker_and_cannot_fire_under_it():
    game = duel("laser", "laser")
    game.act("engage", "b", target="r", dice=[6] * 4)
    assert not game["b"].redline
    game.act("end-activation")
    assert game["b"].redline and game["b"].structure == 6
    game.adjust("b", activated=False)
    game.act("hold", "r")
    assert game.refused("engage", "b", target="r") == "trait-draining"


@pytest.mark.rule("steelrift/trait-flak")
def test_flak_thins_missiles_unless_redlined():
    game = duel("missiles", "auto-cannon", target=["submunitions"] * 2)
    assert shot(game) == [(2, 4), (4, 4)]
    game.adjust("r", redline=True)
    assert shot(game) == [(4, 4), (4, 4)]


def spotted(*target):
    return duel(
        "missiles",
        "laser",
        terrain=[WALL],
        target=target,
        b2=hev((8, 14), "light", "target-designator", facing=90),
        b3=hev((18, 28), "medium", "missiles"),
    )


@pytest.mark.rule("steelrift/trait-smart")
@pytest.mark.rule("steelrift/target-designator")
def test_a_designator_lends_its_sight_and_arc_to_one_engage_a_turn():
    game = spotted()
    game.act("engage", "b", target="r", dice=[6] * 5)
    game.act("end-activation")
    game.act("hold", "r")
    assert game.refused("engage", "b3", target="r") == "line-of-sight"
    next_turn(game)
    assert shot(game, "b3") == [(5, 4)]


@pytest.mark.rule("steelrift/anti-missile-system")
def test_an_anti_missile_system_defeats_borrowed_sight():
    assert spotted("anti-missile-system").refused("engage", "b", target="r") == "line-of-sight"


@pytest.mark.rule("steelrift/electronic-countermeasures")
def test_countermeasures_stop_locks_and_may_jam_a_designator():
    game = spotted("electronic-countermeasures")
    assert game.refused("lock-on", "b2", target="r") == "electronic-countermeasures"
    game.act("engage", "b", target="r", dice=[4])
    assert game["b2"].lent and not game["b"].fired
    spotted("electronic-countermeasures").act("engage", "b", target="r", dice=[3] + [6] * 5)


@pytest.mark.rule("steelrift/optic-camouflage")
@pytest.mark.parametrize(("gap", "needs"), [(12, 4), (12.1, 3)])
def test_camouflage_works_beyond_ten_inches(gap, needs):
    assert shot(duel("laser", gap=gap, target=["optic-camouflage"])) == [(2, needs)]


@pytest.mark.rule("steelrift/armour-types")
def test_ablative_reactive_and_ceramic_armour():
    assert shot(duel("howitzer", "missiles", target=["ablative-armour"])) == [(1, 4), (4, 4)]
    assert shot(duel("howitzer", "missiles", target=["reactive-armour"])) == [(2, 4), (3, 4)]
    game = duel("laser", "laser", target=["ceramic-armour"])
    game.act("engage", "b", target="r", dice=[1, 6, 5, 1, 6, 4])
    assert health(game, "r") == (6, 5)


@pytest.mark.rule("steelrift/armour-types")
def test_claymore_armour_strikes_back_as_it_dies():
    game = duel(gap=2, target=["claymore-armour"])
    game.adjust("r", armour=0, structure=1)
    assert card(game, "smash", "b", target="r") == [(3, 4)]
    game.act("smash", "b", target="r", dice=[1, 6, 6, 4, 5])
    assert game["r"].lost and game["b"].armour == 7


@pytest.mark.rule("steelrift/campaign-pilots")
def test_a_veteran_rerolls_a_missed_die_once_a_game():
    game = arena(b=hev((18, 24), "medium", "missiles"), r=model("jackal", (18, 14), rerolls=1))
    game.act("engage", "b", target="r", dice=[2, 2, 6])
    assert (game["r"].armour, game["r"].rerolls) == (7, 0)


def test_a_recorded_result_spends_the_order_and_the_ammunition():
    game = duel("missiles", "laser")
    game.act("record-result", "b", target="r", armour=3, structure=2)
    game.act("end-activation")
    assert health(game, "r") == (5, 4) and game["b"].fired == {"missiles": 1} and game["b"].redline


@pytest.mark.parametrize(
    ("chart", "given", "pool", "needs"),
    [
        ("engage", {"pool": 5, "defence": 4}, 5, 4),
        ("engage", {"pool": 5, "defence": 1, "hunkered": True}, 4, 2),
        ("engage", {"pool": 5, "defence": 7, "cover": "covering", "hunkered": True}, 3, 7),
        ("engage", {"pool": 13, "defence": 6, "cover": "blocking", "hunkered": True}, 11, 6),
        ("engage", {"pool": 1, "defence": 3, "cover": "blocking"}, 1, 3),
        ("smash", {"class": "light", "defence": 3, "multi-limbed": True}, 2, 3),
        ("smash", {"class": "heavy", "defence": 5, "multi-limbed": True, "melee": 2}, 7, 5),
        ("smash", {"class": "ultra", "defence": 4, "melee": 2}, 9, 4),
    ],
)
def test_the_quick_charts_agree_with_icepool(chart, given, pool, needs):
    found = chart_odds(next(one for one in SYSTEM.charts if one.id == chart), arena().state, given)
    die = pool @ icepool.d6.map(lambda face: int(face < needs))
    assert found.exact and found.outcomes == {str(n): Fraction(ways, die.denominator()) for n, ways in die.items()}


@pytest.mark.rule("steelrift/redlining")
def test_a_unit_disrupted_after_firing_a_draining_weapon_is_due_a_second_marker():
    game = duel("laser", target=["particle-cannon"])
    game.act("engage", "b", target="r", return_fire=True, dice=[6, 6, 1, 6, 6, 6, 5])
    assert game["b"].redline and game["b"].structure == 6
    game.act("end-activation")
    assert game["b"].structure == 5


@pytest.mark.rule("steelrift/trait-blast")
def test_splash_is_not_kinetic():
    game = duel("howitzer", r2=hev((13, 14), "light"))
    game.act("engage", "b", target="r", dice=[6, 6, 1])
    assert (game["r2"].armour, game["r2"].facing) == (5, 180)


@pytest.mark.rule("steelrift/scramblers")
def test_scramblers_stop_borrowed_sight():
    game = duel(
        "missiles",
        terrain=[WALL],
        b2=hev((8, 14), "light", "target-designator", facing=90),
        r2=model("commando", (22, 12)),
    )
    assert game.refused("engage", "b", target="r") == "line-of-sight"


@pytest.mark.rule("steelrift/engage")
def test_some_weapons_may_be_held_back_but_not_all():
    game = duel("missiles", "auto-cannon")
    with pytest.raises(BadInput):
        game.act("engage", "b", target="r", weapons=[])
    with pytest.raises(BadInput):
        game.act("split-fire", "b", weapons=[])
    game.act("engage", "b", target="r", weapons=["auto-cannon"], dice=[6] * 4)
    assert not game["b"].fired and "declare" in asked(game)


@pytest.mark.rule("steelrift/engage")
def test_weapon_by_weapon_each_needs_ammunition_range_and_sight():
    game = duel("missiles", "submunitions", "laser")
    game.adjust("b", fired={"missiles": 3})
    assert game.refused("split-fire", "b", weapons=["missiles"]) == "weapons"
    assert [one.detail for one in game.game.preview(Command("split-fire", "b")).request.field.options] == [
        "0 left",
        "",
        "",
    ]
    assert game.refused("split-fire", "b", weapons=["submunitions"], target="r") == "weapons"
    game.act("split-fire", "b", weapons=["laser"], target="r", dice=[6, 6])


@pytest.mark.rule("steelrift/line-of-sight")
def test_a_shot_allowed_anyway_through_a_wall_is_in_blocking_cover_and_still_needs_range():
    game = duel("submunitions", "auto-cannon", "missiles", terrain=[WALL])
    assert game.refused("engage", "b", target="r") == "line-of-sight"
    game.act("engage", "b", target="r", allow=["line-of-sight"], dice=[1] * 2 + [1] + [6] * 2)
    assert health(game, "r") == (6, 6)


@pytest.mark.rule("steelrift/line-of-sight")
@pytest.mark.parametrize(("facing", "seen"), [(95.5, True), (96, False), (264.5, True), (264, False)])
def test_the_edge_of_a_base_in_the_front_half_is_enough(facing, seen):
    game = duel("laser")
    game.adjust("b", facing=facing)
    assert bool(shot(game)) == seen


@pytest.mark.rule("steelrift/cover")
def test_woods_off_the_line_give_no_cover():
    assert shot(duel("auto-cannon", terrain=[square("woods", 8, 19)])) == [(4, 4)]


@pytest.mark.rule("steelrift/lock-on")
def test_a_lock_needs_sight_and_lasts_only_for_the_next_order():
    assert duel(terrain=[WALL]).refused("lock-on", "b", target="r") == "line-of-sight"
    game = duel("laser")
    game.act("lock-on", "b", target="r")
    assert shot(game) == [(2, 5)]
    game.act("move", "b", path=[(18, 23)])
    next_turn(game)
    assert shot(game) == [(2, 4)]


@pytest.mark.rule("steelrift/smash")
def test_a_smash_needs_contact_and_sight_and_counts_the_arc():
    game = duel(gap=2, facing=0, r2=hev((25, 24)))
    assert card(game, "smash", "b", target="r") == [(6, 4)]
    assert game.refused("smash", "b", target="r2") == game.refused("smash", "b", target="r", contact=False) == "smash"
    game.adjust("b", facing=180)
    assert game.refused("smash", "b", target="r") == "line-of-sight"
    game.adjust("b", facing=0)
    game.act("smash", "b", target="r", dice=[6] * 6)
    assert "declare" in asked(game)


@pytest.mark.rule("steelrift/multi-limbed-smash")
@pytest.mark.parametrize(
    ("motive", "kit", "pool"), [("biped", [], "5"), ("multi-limbed", [], "4"), ("multi-limbed", ["melee-weapon"], "7")]
)
def test_a_record_card_shows_the_smash_pool(motive, kit, pool):
    game = arena(b=hev((18, 24), "heavy", *kit, motive=motive))
    assert {one.name: one.value for one in game.token("b").stats}["Smash"] == pool


@pytest.mark.rule("steelrift/return-fire")
def test_a_reply_is_shown_on_its_own_card_and_may_be_held():
    game = duel("missiles", target=["laser"])
    game.game.act(Command("engage", "b", {"target": "r", "declare": True, "return-fire": True}))
    assert [one.title for one in game.view().prompt.workings.odds] == ["Laser"]
    game.game.answer([])
    assert game["r"].activated and not game["r"].redline and health(game, "b") == (8, 6)


@pytest.mark.rule("steelrift/return-fire")
def test_a_target_that_dies_or_is_turned_away_does_not_shoot_back():
    game = duel("missiles", target=["laser"])
    game.adjust("r", armour=0, structure=1)
    game.act("engage", "b", target="r", return_fire=True, dice=[2] * 4)
    assert "reply" not in game.told()
    game = duel("rail-gun", target=["laser"], facing=100)
    game.act("engage", "b", target="r", return_fire=True, turn="left", dice=[2, 6, 4])
    assert "no shot in reply" in game.told() and game["r"].activated


@pytest.mark.rule("steelrift/return-fire")
def test_a_second_reply_is_not_fired_at_an_attacker_that_the_first_destroyed():
    game = duel("rail-gun", "rail-gun", target=["missiles"], r2=hev((22, 14), "medium", "missiles"))
    game.adjust("b", armour=0, structure=1)
    game.act("split-fire", "b", target=Each("r", "r2"), return_fire=Each(True, True), dice=[6, 6, 2, 6, 6, 6])
    assert game["b"].lost and game["r2"].activated and not game["r2"].fired and game.state.clock.side == "red"


@pytest.mark.rule("steelrift/return-fire")
def test_a_reply_to_a_squadron_goes_to_the_nearest_model_that_is_seen():
    models = {"b": model("tactical-vehicle", (18, 21)), "b2": model("tactical-vehicle", (21.5, 23))}
    game = arena(square("building", 18, 19, 0.8), r=hev((18, 14), "medium", "rail-gun"), **models)
    game.act("engage", "b", target="r", return_fire=True, dice=[6] * 3 + [1])
    assert (game["b"].structure, game["b2"].structure) == (2, 0)


@pytest.mark.rule("steelrift/return-fire")
def test_ones_are_not_rerolled_when_no_face_could_save():
    game = duel("shot-cannon", weight_class="light", target_class="ultra", gap=5)
    game.adjust("r", rerolls=1)
    game.act("engage", "b", target="r", return_fire=True, dice=[1] * 6)
    assert (game["r"].armour, game["r"].rerolls) == (9, 1)


@pytest.mark.rule("steelrift/campaign-pilots")
def test_a_pilot_may_keep_a_reroll_and_is_not_asked_when_no_damage_is_due():
    game = duel("rotary-cannon", "missiles", weight_class="light")
    game.adjust("r", rerolls=2)
    game.act("engage", "b", target="r", rerolls=0, dice=[2, 6, 6, 6, 6, 2, 6])
    assert (game["r"].armour, game["r"].rerolls) == (7, 2)


@pytest.mark.rule("steelrift/defence-roll")
def test_a_one_fails_however_good_the_defence():
    game = duel("missiles", target=["optic-camouflage"], gap=15)
    game.adjust("r", defence=2)
    assert shot(game) == [(4, 2)]
    game.act("engage", "b", target="r", return_fire=True, dice=[1, 2, 2, 2, 1])
    assert game["r"].armour == 7 and question(game, "defence").field.good == (2, 3, 4, 5, 6)


@pytest.mark.rule("steelrift/trait-kinetic")
def test_an_ultra_always_turns_a_light_and_a_light_never_an_ultra():
    game = duel("howitzer", weight_class="ultra", target_class="light")
    game.act("engage", "b", target="r", turn="left", dice=[1, 6, 6, 6])
    assert game["r"].facing == 135
    game = duel("howitzer", weight_class="light", target_class="ultra")
    game.act("engage", "b", target="r", dice=[1])
    assert game["r"].facing == 180


@pytest.mark.rule("steelrift/armour-types")
def test_ceramic_armour_is_no_help_against_a_rail_gun_nor_claymore_if_structure_holds():
    game = duel("rail-gun", target=["ceramic-armour"])
    game.act("engage", "b", target="r", dice=[1, 1])
    assert health(game, "r") == (7, 5)
    for dice in ([6, 6, 6], [1, 1, 1]):
        game = duel(gap=2, target=["claymore-armour"])
        game.act("smash", "b", target="r", dice=dice)
        assert health(game, "b") == (8, 6)


@pytest.mark.rule("steelrift/trait-disruptive")
def test_a_destroyed_target_is_not_disrupted():
    game = duel("particle-cannon")
    game.adjust("r", armour=0, structure=1)
    game.act("engage", "b", target="r", dice=[1] * 4)
    assert game["r"].lost and not game["r"].redline


@pytest.mark.rule("steelrift/fragile-and-backup")
def test_internals_are_not_rolled_for_armour_or_for_a_light_that_is_dead_anyway():
    game = duel("missiles", "missiles", target_class="light")
    game.adjust("r", armour=4)
    game.act("engage", "b", target="r", dice=[1] * 8)
    assert game["r"].lost and "Fragile" not in game.told()


@pytest.mark.rule("steelrift/criticals")
def test_each_critical_is_announced_as_it_begins():
    game = duel("missiles")
    game.act("record-result", "b", target="r", structure=2)
    next_turn(game)
    game.act("record-result", "b", target="r", structure=2)
    assert "now moves and jumps 1″ less." in game.told() and "r now does 1 less weapon damage." in game.told()


@pytest.mark.rule("steelrift/trait-draining")
def test_other_weapons_fire_under_a_redline_marker():
    game = duel("laser", "auto-cannon")
    game.adjust("b", redline=True)
    assert shot(game) == [(4, 4)]


@pytest.mark.rule("steelrift/trait-smart")
def test_a_firer_with_its_own_sight_may_choose_a_designators_better_view():
    for eyes, pool in (("b", 4), ("b2", 5)):
        game = duel("missiles", b2=hev((8, 14), "light", "target-designator", facing=90))
        game.act("split-fire", "b", target="r", eyes=eyes, dice=[6] * pool)
        assert game["b2"].lent == (eyes == "b2")


@pytest.mark.rule("steelrift/trait-smart")
def test_borrowed_sight_is_named_on_the_card_and_is_the_clearest_on_offer():
    far = hev((28, 14), "light", "target-designator", facing=270)
    game = duel(
        "missiles",
        terrain=[WALL, square("woods", 13, 14, 1)],
        b2=hev((8, 14), "light", "target-designator", facing=90),
        b3=far,
    )
    game.game.act(Command("engage", "b", {"target": "r"}))
    card = game.view().prompt.workings
    assert [one.title for one in card.odds] == ["Missiles via b3"]
    assert {"Sight", "Sight from b2", "Arc from b3"} <= {row.name for row in card.rows}
    game.game.cancel()
    game.act("split-fire", "b", target="r", eyes="b2", dice=[6] * 4)
    assert game["b2"].lent and not game["b3"].lent


@pytest.mark.rule("steelrift/electronic-countermeasures")
def test_countermeasures_do_nothing_to_a_shot_by_the_firers_own_sight():
    game = duel("missiles", target=["electronic-countermeasures"])
    game.game.act(Command("engage", "b", {"target": "r"}))
    assert "Jammed" not in dict(game.view().prompt.workings.odds[0].outcomes)


@pytest.mark.parametrize(("weapon", "chosen"), [("auto-cannon", False), ("missiles", True), ("laser", True)])
def test_a_recorded_result_asks_what_fired_only_if_that_matters_and_may_be_a_miss(weapon, chosen):
    game = duel(weapon)
    game.act("record-result", "b", target="r")
    assert ("weapons" in asked(game), health(game, "r")) == (chosen, (8, 6))
    game.act("end-activation")
    assert game["b"].redline == (weapon == "laser")


def test_without_a_map_the_umpire_checks_a_finding_before_it_refuses_a_shot():
    game = duel("laser", terrain=[WALL])
    game.act("settings", measuring="tape")
    game.game.act(Command("engage", "b", {"target": "r"}))
    assert game.view().prompt.title == "Check these against the table"


def test_a_recorded_result_asks_for_armour_only_while_there_is_some():
    game = duel("laser")
    game.adjust("r", armour=0)
    game.act("record-result", "b", target="r", structure=1)
    assert "armour" not in asked(game) and health(game, "r") == (0, 5)


@pytest.mark.rule("steelrift/weapons")
def test_a_record_card_lists_each_weapons_traits():
    game = arena(b=model("ram", (18, 24)))
    assert game.token("b").sheets[0].rows[2:] == (
        ("Rocket Pack", "6", "Blast 3, Limited 2, Smart"),
        ("Melee Weapon", "–", "Melee 2"),
    )


@pytest.mark.rule("steelrift/trait-smart")
def test_nobody_is_asked_whose_sight_a_spent_weapon_uses():
    game = spotted()
    game.adjust("b", fired={"missiles": 3})
    game.act("split-fire", "b", weapons=["missiles"], target="r", allow=["weapons"], dice=[6] * 2)
    assert not game["b2"].lent
