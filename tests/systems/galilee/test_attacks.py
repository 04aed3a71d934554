import pytest

from tests.scripted import Each
from tests.systems.galilee import streets as s
from tests.systems.galilee.streets import HOUSE, MISS, RIFLE_HIT, X, apart, line, next_turn, street
from umpire.engine.rules import Command
from umpire.systems.galilee.actions import special

EXAMPLE = [s.Y3_1B, s.B0_3, s.G2_0]
GRENADE = [s.R1_3, s.B0_2, s.B0_3]
EAST = 90


def card(game, action, actor, **args):
    game.game.act(Command(action, actor, args))
    workings = game.view().prompt.workings
    game.game.cancel()
    return {row.name: row.value for row in workings.rows} | {"odds": workings.odds[0]}


@pytest.mark.rule("galilee/bars")
@pytest.mark.parametrize(("gap", "bars"), [(0, 0), (0.5, 1), (2, 1), (8, 4), (8.5, 5)])
def test_range_is_whole_bars_between_bases(gap, bars):
    game = street(anchor=(5, 5), ember=(6 + gap, 5))
    assert card(game, "attack", "anchor")["Range"] == ("1 bar" if bars == 1 else f"{bars} bars")
    assert game.view().scene.board.unit_inches == 2


@pytest.mark.rule("galilee/attack-roll")
@pytest.mark.rule("galilee/accurate")
@pytest.mark.rule("galilee/wounds")
@pytest.mark.rule("galilee/ammo-loss")
@pytest.mark.parametrize(("bars", "cover", "health"), [(7, False, 4), (7, True, 5), (8, False, 6)])
def test_the_assault_rifle_example(bars, cover, health):
    game = street(anchor=(5, 5), ember=apart(bars))
    game.act("attack", "anchor", target="ember", cover=cover, dice=EXAMPLE)
    assert (game["ember"].health, game["anchor"].ammo) == (health, 2)


@pytest.mark.rule("galilee/attack-roll")
@pytest.mark.rule("galilee/ammo-loss")
def test_an_x_misses_whatever_the_score_and_costs_no_ammo():
    game = street(cairn=(5, 5), ember=apart(2))
    game.act("attack", "cairn", dice=[X, s.G3_0, s.G3_0])
    assert (game["ember"].health, game["cairn"].ammo) == (6, 4)


@pytest.mark.rule("galilee/bipod")
@pytest.mark.rule("galilee/deadly")
@pytest.mark.rule("galilee/special-action")
def test_the_bipod_example_and_moving_takes_it_down():
    game = street(cairn=(5, 5), flint=apart(11))
    game.act("bipod", "cairn")
    game.act("attack", "cairn", dice=[s.R1_3B, s.G3_0, s.G2_1])
    assert (game["flint"].health, game["cairn"].ammo, game["cairn"].finished) == (4, 3, True)
    next_turn(game)
    game.act("move", "cairn", path=[(5.5, 5)])
    game.act("attack", "cairn", dice=[s.R1_3B, s.G3_0, s.G2_1])
    assert game["flint"].health == 4


@pytest.mark.rule("galilee/aim")
@pytest.mark.rule("galilee/skills")
def test_the_aimed_sniper_example():
    game = street([line("low-wall", (37, 0), (37, 9))], dart=(5, 5), flint=apart(16))
    game.act("aim", "dart")
    assert game.refused("aim", "dart") == "aim"
    next_turn(game)
    game.act("attack", "dart", rerolls=["1"], dice=[X, s.G2_0, s.G3_0, s.Y4_0B])
    assert [die.face.value for die in game.asked[-1].field.kept] == [2, 3]
    assert (game["flint"].health, game["dart"].ammo, game["dart"].aiming) == (5, 4, False)


@pytest.mark.rule("galilee/ammo-loss")
def test_a_bullet_that_is_re_rolled_costs_nothing():
    game = street(anchor=(5, 5), ember=apart(2))
    game.act("aim", "anchor")
    game.act("attack", "anchor", rerolls=["1"], dice=[*EXAMPLE, s.Y1_3])
    assert (game["ember"].health, game["anchor"].ammo) == (3, 3)


@pytest.mark.rule("galilee/aim")
@pytest.mark.parametrize("options", [(), ("fragile-aim",)])
def test_fragile_aim_is_lost_to_a_move_or_a_wound(options):
    game = street(options=options, anchor=(5, 9), dart=(5, 5), ember=apart(2))
    game.act("aim", "anchor")
    game.act("move", "anchor", path=[(5, 10)])
    game.act("aim", "dart")
    game.act("end-go")
    game.act("attack", "ember", target="dart", dice=RIFLE_HIT)
    assert game["anchor"].aiming == game["dart"].aiming == (not options)


@pytest.mark.rule("galilee/attack-action")
@pytest.mark.rule("galilee/skills")
def test_the_knife_example_needs_contact_and_ignores_cover_and_aim():
    game = street([line("low-wall", (5.5, 0), (5.5, 9))], jasper=(5, 5), ember=(6, 5), flint=(5, 6.5))
    assert game.refused("melee", "jasper", target="flint") == "attack-action"
    game.act("aim", "jasper")
    game.act("melee", "jasper", target="ember", dice=[s.R0_4B, s.B1_2])
    assert (game["ember"].health, game["jasper"].ammo, game["jasper"].aiming) == (2, 3, True)


@pytest.mark.rule("galilee/empty-weapon")
@pytest.mark.rule("galilee/reload")
def test_an_empty_weapon_must_be_reloaded_and_a_grenade_cannot_be():
    game = street(anchor=(5, 5), ember=apart(2))
    assert game.refused("reload", "anchor") == "reload"
    game.adjust("anchor", ammo=0, grenades=0)
    assert game.refused("attack", "anchor") == "empty-weapon"
    game.act("reload", "anchor")
    assert game["anchor"].ammo == 3
    assert game.refused("grenade", "anchor", target="ember") == "empty-weapon"
    assert s.why_not(game, "grenade", "anchor") == "No grenade left."


@pytest.mark.rule("galilee/single-shot")
@pytest.mark.parametrize("yellow", [s.Y2_2, s.Y3_1B])
def test_a_single_shot_costs_one_ammo_and_fires_once_a_turn(yellow):
    game = street(dart=(5, 5), garnet=apart(2))
    game.act("attack", "dart", dice=[yellow, s.G2_0, s.G2_0])
    assert game["dart"].ammo == 4
    assert game.refused("attack", "dart") == "single-shot"
    next_turn(game)
    game.act("attack", "dart", dice=[X, 1, 1])


@pytest.mark.rule("galilee/cover")
@pytest.mark.parametrize(
    ("features", "health"),
    [
        ([line("low-wall", (12.5, 0), (12.5, 9))], 5),
        ([line("low-wall", (12.4, 0), (12.4, 9))], 4),
        ([line("rubble", (7, 0), (13, 9)), line("low-wall", (14, 0), (14, 9))], 5),
        ([line("wreck", (7, 0), (13, 9))], 5),
        ([line("wall", (14, 0), (14, 9)), line("window", (14, 4), (14, 6))], 5),
        ([line("wall", (14, 0), (14, 9)), line("door", (14, 4), (14, 6))], 5),
    ],
)
def test_cover_is_something_low_within_a_bar_of_the_target(features, health):
    game = street(features, anchor=(5, 5), ember=(15, 5))
    game.act("attack", "anchor", dice=RIFLE_HIT)
    assert game["ember"].health == health


@pytest.mark.rule("galilee/line-of-sight")
@pytest.mark.parametrize(
    ("a", "b", "clear"),
    [
        ((15, 25), (23, 25), True),  # in at the door
        ((15, 22), (23, 22), False),
        ((15, 25), (35, 25), False),  # a building that holds neither is solid
        ((15, 25), (23, 25, 1), False),  # there is no door upstairs
        ((25, 15), (25, 23, 1), True),  # but there is a window
        ((22, 22), (23, 22, 1), False),
        ((26, 28), (28, 26, 1), True),  # both at the stairs
        ((26, 28), (28, 26, 2), False),
    ],
)
def test_sight_through_a_building_is_the_same_both_ways(a, b, clear):
    for here, there in ((a, b), (b, a)):
        game = street(HOUSE, anchor=here, ember=there)
        if not clear:
            assert game.refused("attack", "anchor") == "line-of-sight"
        game.act("attack", "anchor", dice=MISS, **({} if clear else {"sight": True}))
        assert game["anchor"].actions_used == 1


@pytest.mark.rule("galilee/blast")
def test_a_blast_catches_every_base_that_it_touches_unless_a_wall_is_between():
    walls = [line("wall", (9, 11), (11, 11)), line("low-wall", (9, 9), (11, 9))]
    game = street(walls, anchor=(7.5, 10), ember=(12.6, 10), flint=(11, 10), garnet=(10, 8), hawk=(10, 12))
    game.act("grenade", "anchor", point=(10, 10), dice=GRENADE)
    assert [game[id].health for id in ("anchor", "ember", "flint", "garnet", "hawk")] == [2, 6, 4, 6, 6]
    assert game.view("red").scene.overlays[0].points == ((10, 10),)


@pytest.mark.rule("galilee/blast")
def test_a_blast_stays_on_its_level():
    game = street(HOUSE, anchor=(25, 15), ember=(25, 22, 1), flint=(25, 22))
    game.act("grenade", "anchor", target="ember", dice=[s.R3_1, s.B0_2, s.B0_3])
    assert (game["ember"].health, game["flint"].health) == (3, 6)


@pytest.mark.rule("galilee/blast-scatter")
@pytest.mark.rule("galilee/direction-die")
def test_the_grenade_example_strays_two_bars():
    game = street([line("low-wall", (20, 6), (22, 6))], anchor=(5, 5), ember=(22, 5), hawk=(21, 7), flint=(17, 5))
    game.act("grenade", "anchor", point=(17, 5), dice=[*GRENADE, s.Y2_2, EAST])
    direction = next(request.field for request in game.asked if request.name == "direction")
    assert sorted(face.value for face in direction.dice[0].faces) == list(range(360))
    assert direction.origin == (17, 5)
    assert [game[id].health for id in ("ember", "hawk", "flint")] == [2, 4, 6]


@pytest.mark.rule("galilee/blast-scatter")
@pytest.mark.parametrize(("options", "dice"), [((), [*GRENADE, X]), (("attack-x-is-dud",), [X, s.B0_2, s.B0_3])])
def test_a_dud_does_nothing_but_spend_the_grenade(options, dice):
    game = street(options=options, anchor=(5, 5), ember=(17, 5))
    game.act("grenade", "anchor", target="ember", dice=dice)
    assert (game["ember"].health, game["anchor"].grenades) == (6, 0)


@pytest.mark.rule("galilee/blast-scatter")
@pytest.mark.parametrize(("heading", "lands"), [(EAST, (11.95, 5)), (360, (10, 0))])
def test_scatter_stops_at_a_wall_or_the_edge(heading, lands):
    game = street([line("wall", (12, 0), (12, 9))], anchor=(5, 5), ember=(40, 40))
    game.act("grenade", "anchor", point=(10, 5), dice=[X, s.B0_2, s.B0_3, s.Y4_0B, heading])
    assert game["play"].last_blast.at == pytest.approx(lands)


@pytest.mark.rule("galilee/weapons")
def test_the_weapons():
    game = street(anchor=(5, 5), ember=(40, 5))
    rows = {
        id: (one.dice, one.ammo, one.accurate, one.deadly, one.blast, one.single_shot, one.melee)
        for id, one in game["tables"].weapons.items()
    }
    assert rows == {
        "unarmed": ("R", 0, 0, 0, 0, False, True),
        "knife": ("RB", 0, 0, 0, 0, False, True),
        "pistol": ("YG", 2, 0, 0, 0, False, False),
        "submachine-gun": ("RBG", 3, 0, 0, 0, False, False),
        "assault-rifle": ("YBG", 3, 2, 0, 0, False, False),
        "light-machine-gun": ("RGG", 4, 0, 2, 0, False, False),
        "sniper-rifle": ("YGG", 5, 5, 3, 0, True, False),
        "grenade": ("RBB", 1, 2, 0, 1, True, False),
        "rocket-launcher": ("YBBG", 1, 3, 2, 1, True, False),
    }
    assert game.refused("grenade", "anchor", point=(19.6, 5)) == "weapons"
    game.act("grenade", "anchor", point=(19.5, 5), dice=[*GRENADE, X])


@pytest.mark.rule("galilee/skills")
def test_a_leader_gives_one_extra_action_a_turn_to_a_friend_in_sight():
    game = street(HOUSE, anchor=(15, 22), brook=(15, 28), cairn=(35, 22), ember=(5, 5))
    game.act("move", "brook", path=[(15, 35)])
    assert game.refused("order", "anchor", friend="cairn") == "skills"
    game.act("order", "anchor", friend="brook")
    game.act("aim", "brook")
    assert game.refused("ready", "brook") == "two-actions"
    assert game.refused("order", "anchor", friend="brook") == "skills"
    game.act("aim", "anchor")


@pytest.mark.rule("galilee/skills")
@pytest.mark.rule("galilee/special-action")
def test_a_medic_restores_two_health_in_base_contact():
    game = street(brook=(5, 5), anchor=(6, 5), dart=(9, 5), ember=(30, 5))
    game.adjust("anchor", health=3)
    game.adjust("dart", health=3)
    assert game.refused("heal", "brook", patient="dart") == "skills"
    game.act("heal", "brook")
    assert game["anchor"].health == 5
    game.act("heal", "brook")
    assert (game["anchor"].health, game["brook"].finished) == (6, True)


def test_a_recorded_result_spends_the_action_and_the_ammo():
    game = street(anchor=(5, 5), ember=(30, 5))
    game.act("record", "anchor", weapon="main", wounds=2, bullet=True)
    assert (game["ember"].health, game["team:red"].wounds, game["anchor"].ammo) == (4, 2, 2)
    assert game["anchor"].actions_used == 1


def test_with_no_positions_the_umpire_gives_the_range_and_the_victims():
    game = street(anchor=(5, 5), ember=(55, 55), flint=(50, 5))
    game.act("settings", measuring="none")
    game.act("attack", "anchor", target="ember", range=8, dice=RIFLE_HIT)
    game.act("grenade", "anchor", target="ember", range=3, under=["flint"], dice=GRENADE)
    assert (game["ember"].health, game["flint"].health) == (4, 4)
    assert game.token("anchor").at is None


@pytest.mark.parametrize(("firer", "worst"), [("anchor", "Miss"), ("hawk", "Dud")])
def test_the_odds_are_exact_before_the_attack_and_aim_improves_them(firer, worst):
    game = street(first="blue" if firer == "anchor" else "red", anchor=(5, 5), hawk=apart(6))
    plain = card(game, "attack", firer)["odds"]
    game.act("aim", firer)
    aimed = card(game, "attack", firer)["odds"]
    assert plain.exact and aimed.exact
    assert sum(chance for _, chance in aimed.outcomes) == pytest.approx(1)
    assert dict(aimed.outcomes)[worst] < dict(plain.outcomes)[worst]
    assert "2 wounds" in dict(plain.outcomes)


@pytest.mark.rule("galilee/aim")
def test_an_aimed_blast_strips_the_cover_of_its_target_alone():
    game = street([line("low-wall", (12, 0), (12, 9))], anchor=(5, 5), ember=(11, 5), garnet=(13, 5))
    game.act("aim", "anchor")
    game.act("grenade", "anchor", target="ember", rerolls=[], dice=GRENADE)
    assert (game["ember"].health, game["garnet"].health) == (2, 6)


@pytest.mark.rule("galilee/cover")
def test_a_blast_at_a_figures_feet_does_what_its_odds_said_even_in_rubble():
    game = street([line("rubble", (9, 3), (13, 7))], anchor=(5, 5), ember=(11, 5))
    assert "4 wounds" in dict(card(game, "grenade", "anchor", target="ember")["odds"].outcomes)
    game.act("grenade", "anchor", target="ember", dice=GRENADE)
    assert game["ember"].health == 2


@pytest.mark.rule("galilee/skills")
def test_a_brawler_is_no_deadlier_with_a_gun():
    game = street(jasper=(5, 5), ember=apart(1))
    game.act("attack", "jasper", dice=[s.R2_2, s.B0_2, s.G2_0])
    assert game["ember"].health == 4


@pytest.mark.rule("galilee/skills")
def test_a_leader_gives_an_order_every_turn_but_never_to_a_ready_friend():
    game = street(anchor=(5, 5), brook=(7, 5), ember=(40, 40))
    for _ in range(2):
        game.act("order", "anchor")
        assert game["brook"].extra_action
        next_turn(game)
    game.act("ready", "brook")
    assert game.refused("order", "anchor") == "skills"


@pytest.mark.rule("galilee/cover")
@pytest.mark.parametrize("measuring", ["map", "none"])
def test_the_umpire_may_grant_cover_against_one_blow(measuring):
    game = street(anchor=(5, 5), garnet=(6, 5))
    game.act("settings", measuring=measuring)
    game.act("melee", "anchor", cover=True, dice=[s.R0_4B, s.B1_2])
    assert game["garnet"].health == 6
    game.act("melee", "anchor", dice=[s.R0_4B, s.B1_2])
    assert game["garnet"].health == 3


@pytest.mark.rule("galilee/aim")
@pytest.mark.parametrize(
    ("bars", "dice", "picked", "said"),
    [
        (2, RIFLE_HIT, [], "it hits with 4 hearts"),
        (2, [s.Y4_0B, s.B1_1, s.G2_0], ["1", "2", "3"], "it hits with 1 heart"),
        (2, [X, s.B0_2, s.G1_1], ["1"], "the X misses"),
        (8, [s.Y3_1B, s.B0_2, s.G2_0], ["2", "3"], "it is 1 short"),
        (8, [X, s.B0_2, s.G2_0], ["1", "2"], "the X misses"),
        (7, [X, s.B0_2, s.G3_0], ["1"], "the X misses"),
    ],
)
def test_aim_proposes_the_dice_worth_rolling_again(bars, dice, picked, said):
    game = street(anchor=(5, 5), ember=apart(bars))
    game.act("aim", "anchor")
    game.act("attack", "anchor", rerolls=Each([]), dice=dice)
    choice = s.asked(game, "rerolls")
    assert choice.default == picked and said in choice.text
    assert ("bullet" in choice.field.options[0].label) == (dice[0] in (s.Y3_1B, s.Y4_0B))


@pytest.mark.rule("galilee/accurate")
@pytest.mark.rule("galilee/deadly")
def test_the_card_adds_up_the_bonuses_and_says_what_is_needed():
    game = street([line("low-wall", (25, 0), (25, 9))], dart=(5, 5), flint=apart(10))
    rows = card(game, "attack", "dart")
    assert (rows["Accurate"], rows["Deadly"], rows["To hit"]) == ("+7", "+3", "3+ and no X")
    assert rows["A wound per"] == "4 hearts" and "Sniper rifle at Flint" in rows and "Aimed" not in rows
    game.act("aim", "dart")
    assert "Aimed" in card(game, "attack", "dart")
    game.adjust("flint", at=(6, 5))
    assert not {"Aimed", "Accurate", "Deadly"} & card(game, "melee", "dart").keys()
    assert card(game, "attack", "dart")["To hit"] == "no X"
    assert card(game, "melee", "dart")["odds"].outcomes[0] == ("Miss", pytest.approx(1 / 6))
    assert card(game, "grenade", "dart", target="flint")["Blast"] == "1 bar"


@pytest.mark.rule("galilee/wounds")
@pytest.mark.parametrize(
    ("dice", "told", "headline"),
    [
        (MISS, "an X misses.", "Anchor misses Ember."),
        ([s.Y1_3, s.B0_2, s.G1_1], "a score of 4 falls short of range 5.", "Anchor misses Ember."),
        ([s.Y4_0B, s.B1_1, s.G2_0], "with 1 heart. 2 ammo left. Ember is unhurt.", "Anchor hits Ember, who is unhurt."),
        (RIFLE_HIT, "with 4 hearts. Ember takes 2 wounds and has 1 health left.", "Anchor hits Ember for 2 wounds."),
        ([s.Y1_3, s.B0_3, s.G2_0], "takes 3 wounds and is out of the game.", "Anchor puts Ember out of the game."),
    ],
)
def test_a_shot_is_told_as_it_fell(dice, told, headline):
    game = street(anchor=(5, 5), ember=apart(5), flint=(50, 50))
    game.adjust("ember", health=3)
    done = game.act("attack", "anchor", dice=dice)
    assert game.told("red").endswith(told)
    assert [one.text for one in done.account.headlines] == [headline]


@pytest.mark.rule("galilee/ammo-loss")
def test_the_last_rounds_are_counted_down():
    game = street(anchor=(5, 5), ember=apart(20))
    game.adjust("anchor", ammo=2)
    game.act("attack", "anchor", dice=EXAMPLE)
    assert game.told().endswith("1 ammo left.")
    game.act("attack", "anchor", dice=EXAMPLE)
    assert game.told().endswith("The assault rifle is empty.")


@pytest.mark.rule("galilee/single-shot")
def test_each_single_shot_weapon_has_its_own_shot():
    game = street(first="red", anchor=(5, 5), hawk=apart(6))
    game.adjust("hawk", grenades=2)
    game.act("grenade", "hawk", target="anchor", dice=[X, 1, 1, X])
    assert (game["hawk"].grenades, game["hawk"].ammo, game.refused("grenade", "hawk")) == (1, 1, "single-shot")
    game.act("fire-at-point", "hawk", point=(5, 9), dice=[X, 1, 1, 1, X])
    assert "throws a grenade at Anchor" in game.told() and "fires the rocket launcher at a point" in game.told()
    assert (game["hawk"].ammo, game["hawk"].finished) == (0, True)


@pytest.mark.rule("galilee/line-of-sight")
def test_targets_in_sight_are_offered_first_and_nearest_first():
    game = street([line("wall", (4, 7), (6, 7))], anchor=(5, 5), ember=(5, 8), flint=apart(9), garnet=(10.5, 3))
    options = s.prompt(game, "attack", "anchor").field.options
    assert [(one.value, one.detail) for one in options] == [
        ("garnet", "range 3"),
        ("flint", "range 9"),
        ("ember", "out of sight or reach"),
    ]
    spot = s.prompt(game, "grenade", "anchor").field
    assert (spot.hints, spot.reach) == (((10.5, 3),), 14.5)
    assert s.why_not(game, "melee", "anchor") == "No enemy is in base contact."
    game.adjust("anchor", weapon="rocket-launcher")
    assert s.prompt(game, "fire-at-point", "anchor").field.reach == 20.5
    assert s.prompt(game, "attack", "anchor", target="flint").workings.overlays[-1].text == "range 10"


@pytest.mark.rule("galilee/blast")
def test_a_blast_needs_no_enemy_in_sight_but_must_be_aimed_on_the_table():
    game = street([line("wall", (10, 0), (10, 20))], ["hidden-movement"], anchor=(5, 5), ember=(15, 5))
    assert s.why_not(game, "attack", "anchor") == "No enemy is in sight."
    assert game.refused("grenade", "anchor", point=(-1, 5)) == "blast"
    assert game.refused("grenade", "anchor", point=(11, 5)) == "line-of-sight"
    drawn = s.prompt(game, "grenade", "anchor", point=(5, 9)).workings.overlays
    assert [(one.kind, one.points[-1]) for one in drawn] == [("ring", (5, 9)), ("line", (5, 9))]
    game.act("settings", measuring="none")
    assert s.why_not(game, "grenade", "anchor") == "No enemy is in sight."


@pytest.mark.rule("galilee/blast")
@pytest.mark.parametrize(("x", "level"), [(22.4, 1), (22.6, 0)])
def test_a_point_on_a_base_names_that_figure_and_any_other_is_on_the_ground(x, level):
    game = street(HOUSE, anchor=(x + 4, 16), ember=(22, 25, 1), flint=(23, 26))
    game.act("grenade", "anchor", point=(x, 25), sight=True, dice=[s.R3_1, s.B1_1, s.B1_2])
    assert (game["ember"].health, game["flint"].health) == ((4, 6) if level else (6, 5))
    game.act("end-go")
    assert not game.view().scene.overlays


@pytest.mark.rule("galilee/blast")
def test_a_point_in_the_firers_own_building_is_on_his_level():
    game = street(HOUSE, anchor=(21, 22, 1), ember=(26, 22, 1))
    game.act("grenade", "anchor", point=(25, 22), dice=GRENADE)
    assert game["ember"].health == 2


@pytest.mark.rule("galilee/blast")
@pytest.mark.parametrize(("dice", "health"), [(GRENADE, 2), ([X, s.B0_2, s.B0_3, s.Y2_2, EAST], 6)])
def test_with_no_positions_a_blast_that_hits_is_taken_to_catch_its_target(dice, health):
    game = street(anchor=(5, 5), ember=(55, 55))
    game.act("settings", measuring="none")
    game.act("grenade", "anchor", range=3, dice=dice)
    assert game["ember"].health == health
    assert "review" in [one.name for one in game.asked]


@pytest.mark.rule("galilee/blast-scatter")
def test_under_attack_x_is_dud_a_short_throw_still_scatters():
    game = street(options=["attack-x-is-dud"], anchor=(5, 5), ember=(17, 5))
    game.act("grenade", "anchor", target="ember", dice=[*GRENADE, s.Y1_3, EAST])
    assert game["ember"].health == 2


@pytest.mark.rule("galilee/attack-action")
@pytest.mark.parametrize(("features", "ember"), [([line("wall", (5.5, 0), (5.5, 9))], (6, 5)), (HOUSE, (28, 28, 1))])
def test_there_is_no_contact_through_a_wall_or_a_floor(features, ember):
    game = street(features, anchor=(ember[0] - 1, ember[1]), ember=ember)
    assert game.refused("melee", "anchor") == "attack-action"


@pytest.mark.rule("galilee/line-of-sight")
def test_upper_windows_see_each_other_across_a_street_and_inner_walls_block():
    other = [line("building", (20, 5), (30, 15), levels=2), line("window", (24, 15), (26, 15))]
    game = street(
        [*HOUSE, *other, line("wall", (23, 20), (23, 30))], anchor=(25, 22), ember=(25, 12, 1), flint=(21, 22)
    )
    assert game.refused("attack", "anchor", target="flint") == "line-of-sight"
    game.act("attack", "anchor", target="ember", dice=MISS)


@pytest.mark.rule("galilee/special-action")
def test_a_figure_is_offered_only_what_its_weapon_and_skill_allow():
    game = street(anchor=(5, 5), brook=(7, 5), cairn=(9, 5), hawk=(40, 40), ember=(50, 50))
    game.adjust("brook", weapon="knife")
    game.adjust("ember", health=0)
    special = {"order", "heal", "bipod", "reload", "fire-at-point", "stairs"}
    assert [s.offered(game, id) & special for id in ("anchor", "brook", "cairn", "hawk", "ember")] == [
        {"order", "reload"},
        {"heal"},
        {"bipod", "reload"},
        {"fire-at-point", "reload"},
        set(),
    ]
    game.act("bipod", "cairn")
    assert game.refused("bipod", "cairn") == "bipod"
    game.adjust("anchor", weapon="grenade", ammo=0)
    assert game.refused("reload", "anchor") == "reload"


@pytest.mark.rule("galilee/skills")
def test_a_medic_and_a_leader_need_someone_to_help():
    game = street(HOUSE, brook=(35, 22), anchor=(15, 22), ember=(5, 5))
    assert s.why_not(game, "heal", "brook") == "Nobody is wounded."
    game.adjust("anchor", health=3)
    assert s.why_not(game, "heal", "brook") == "Nobody wounded is in base contact."
    assert s.why_not(game, "order", "anchor") == "No friend is in sight."


@pytest.mark.rule("galilee/skills")
def test_with_a_tape_the_umpire_says_whether_the_patient_is_in_contact():
    game = street(brook=(5, 5), anchor=(25, 5), ember=(50, 50))
    game.act("settings", measuring="tape")
    game.adjust("anchor", health=3)
    game.adjust("brook", health=3)
    assert game.refused("heal", "brook", patient="anchor", near=False) == "skills"
    game.act("heal", "brook", patient="anchor")
    game.act("heal", "brook", patient="brook")
    assert "near" not in [one.name for one in game.asked]
    assert game.told().endswith("patches up Anchor, who now has 5 health. Brook patches up and now has 5 health.")


@pytest.mark.rule("galilee/aim")
def test_a_harmless_hit_keeps_its_good_hearts_and_a_short_one_its_good_numbers():
    game = street(anchor=(5, 5), ember=apart(2))
    game.adjust("ember", toughness=9)
    game.adjust("anchor", aiming=True)
    game.act("attack", "anchor", rerolls=Each([]), dice=[s.Y1_3, s.B1_1, s.G2_1])
    assert s.asked(game, "rerolls").default == ["2"]
    game.adjust("anchor", aiming=True)
    game.act("attack", "anchor", range=9, rerolls=Each([]), dice=[s.Y1_3, s.B1_1, s.G3_0])
    assert s.asked(game, "rerolls").default == ["1"]


@pytest.mark.rule("galilee/bars")
def test_with_no_positions_the_range_starts_at_four_bars():
    game = street(anchor=(5, 5), ember=(55, 55))
    game.act("settings", measuring="none")
    assert card(game, "attack", "anchor")["Range"] == "4 bars"


@pytest.mark.rule("galilee/bars")
def test_bases_in_contact_are_at_range_nought_for_the_ruler_too():
    game = street(anchor=(5, 5), ember=(6.15, 5))
    assert card(game, "attack", "anchor")["Range"] == "0 bars"
    game.act("melee", "anchor", dice=[s.R0_4B, s.B0_2])
    assert game["ember"].health == 3 and "a hit, with 6 hearts" in game.told()
    game.adjust("ember", at=(6.5, 5))
    assert game.refused("melee", "anchor") == "attack-action"


@pytest.mark.rule("galilee/weapons")
def test_a_house_rule_may_leave_out_grenades_and_give_a_gun_endless_ammo():
    game = street(anchor=(5, 5), ember=apart(2))
    weapons = {id: row.model_dump() for id, row in game["tables"].weapons.items() if id != "grenade"}
    weapons["assault-rifle"] |= {"ammo": 0, "name": ""}
    weapons["knife"] |= {"ammo": 2}
    game.adjust("tables", weapons=weapons)
    game.adjust("ember", weapon="knife")
    assert not {"grenade", "reload"} & (s.offered(game, "anchor") | s.offered(game, "ember"))
    game.act("attack", "anchor", dice=EXAMPLE)
    assert game["anchor"].ammo == 3 and "fires the weapon" in game.told()


@pytest.mark.rule("galilee/blast-scatter")
def test_while_the_direction_is_rolled_the_table_shows_how_far_it_strays():
    game = street(anchor=(5, 5), ember=(17, 5))
    assert "strays 2 bars" in s.drawn_at(
        game, "direction", Command("grenade", "anchor", {"target": "ember"}), [X, 1, 1], [s.Y2_2]
    )


@pytest.mark.rule("galilee/line-of-sight")
def test_a_wall_in_the_street_blocks_sight_from_upstairs_but_one_in_a_house_only_there():
    other = [line("building", (20, 5), (30, 15), levels=2), line("door", (24, 15), (26, 15))]
    game = street([*HOUSE, *other], anchor=(25, 22, 1), ember=(25, 12))
    game.act("attack", "anchor", dice=MISS)
    game = street([*HOUSE, line("wall", (20, 17), (30, 17))], anchor=(25, 22, 1), ember=(25, 12))
    assert game.refused("attack", "anchor") == "line-of-sight"


@pytest.mark.rule("galilee/aim")
def test_the_figure_that_an_aimed_blast_names_cannot_be_given_cover():
    game = street(anchor=(5, 5), garnet=(10, 5), ember=(10, 6.5))
    game.act("aim", "anchor")
    game.act("grenade", "anchor", target="garnet", rerolls=[], blast_cover=True, dice=[s.R1_3, s.B1_1, s.B0_2])
    assert (game["garnet"].health, game["ember"].health) == (5, 4)


@pytest.mark.rule("galilee/aim")
def test_aim_is_announced_and_its_dice_are_named_as_they_lie():
    game = street(anchor=(5, 5), ember=apart(2))
    game.act("aim", "anchor")
    assert "Anchor takes aim" in game.told("red")
    game.act("attack", "anchor", rerolls=Each([]), dice=[X, s.B1_2, s.G3_0])
    assert [one.label for one in s.asked(game, "rerolls").field.options] == ["Yellow X", "Blue 1 ♥♥", "Green 3"]


@pytest.mark.rule("galilee/bipod")
def test_a_house_rules_smallest_bipod_can_be_set_up():
    game = street(anchor=(5, 5), ember=apart(2))
    tables = game["tables"]
    rifle = tables.weapons["assault-rifle"].but(bipod=1)
    state = game.state.after({"tables": tables.but(weapons={**tables.weapons, "assault-rifle": rifle})})
    assert special.bipod.applies(state, game["anchor"]) and not special.bipod.applies(game.state, game["anchor"])


@pytest.mark.rule("galilee/dice-faces")
@pytest.mark.parametrize(("options", "health"), [([], 6), (["doom-yellow-face"], 5)])
def test_dooms_yellow_face_carries_one_bar_further(options, health):
    game = street(options=options, anchor=(5, 5), ember=apart(7))
    game.act("attack", "anchor", dice=[s.Y2_1, s.B0_2, s.G2_0])
    assert game["ember"].health == health


@pytest.mark.rule("galilee/blast")
def test_a_grenade_is_thrown_and_a_rocket_fired_and_its_odds_at_a_point_name_no_wounds():
    game = street(first="red", anchor=(5, 5), hawk=(12, 5))
    thrown, fired = (s.prompt(game, action, "hawk", point=(8, 8)) for action in ("grenade", "fire-at-point"))
    assert thrown.title.startswith("Hawk throws a grenade") and fired.title.startswith("Hawk fires the rocket")
    assert [outcome for outcome, _ in fired.workings.odds[0].outcomes] == ["Dud", "Strays", "On target"]


@pytest.mark.rule("galilee/aim")
def test_neither_a_blow_nor_a_wound_gives_aim_and_an_aimed_blast_at_a_point_spares_no_cover():
    game = street(anchor=(5, 5), brook=(5, 15), garnet=(6, 5), ember=(10, 15))
    game.act("melee", "anchor", dice=[s.R0_4B, s.B1_2])
    assert not (game["anchor"].aiming or game["garnet"].aiming)
    game.act("aim", "brook")
    game.act("grenade", "brook", point=(10, 16), rerolls=[], blast_cover=True, dice=[s.R1_3, s.B1_1, s.B0_2])
    assert game["ember"].health == 4
    game.act("order", "anchor", friend="brook")
    assert game.told().endswith("Anchor gives Brook an extra action.")
