import pytest

from tests.systems.galilee import streets as s
from tests.systems.galilee.streets import HOUSE, MISS, RIFLE_HIT, X, apart, line, next_turn, street
from umpire.engine.rules import Command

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
    assert card(game, "attack", "anchor")["Range"] == f"{bars} bars"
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
