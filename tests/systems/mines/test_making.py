import pytest

from tests.systems.mines.skirmish import (
    MINE,
    Z1,
    Z2,
    acting,
    area,
    asked,
    card,
    deployed,
    foe,
    man,
    mine,
    needed,
    offered,
    run_zombies,
    zombie,
)
from umpire.boards.plane import distance
from umpire.engine.errors import BadInput
from umpire.engine.views.checklist import consoles_own
from umpire.systems.mines.pieces import Charge

WINS = [1, 20]


def wrestling(*others, **fields):
    return acting(man("al", 20, 20, explosives=["satchel-charge"]), zombie(21, 20), *others, **fields)


def pinned(*others, **fields):
    game = wrestling(*others, **fields)
    game.act("fight", "al", target=Z1, beaten_zombie="restrain", dice=[*WINS, 1])
    return card(game, "al")


def may_restrain(game):
    game.act("fight", "al", target=Z1, dice=[*WINS, 20])
    return "restrain" in [one.value for ask in game.asked if ask.name == "beaten-zombie" for one in ask.field.options]


@pytest.mark.rule("mines/mine-date")
def test_there_are_no_mines_before_1945():
    assert not may_restrain(wrestling(year=1944))
    with pytest.raises(BadInput, match="none before 1945"):
        deployed(mine("pull", 10, 10), year=1944)


@pytest.mark.rule("mines/mine-users")
@pytest.mark.parametrize(
    ("nation", "free"), [("german", True), ("soviet", True), ("japanese", True), ("british", False)]
)
def test_three_nations_need_no_gut_check(nation, free):
    game = wrestling(attacker_nation=nation)
    assert ("gut-check" not in offered(game, "al")) is may_restrain(game) is free


@pytest.mark.rule("mines/mine-gut-check")
def test_a_failed_gut_check_wastes_an_action_and_a_pass_is_free():
    game = wrestling(attacker_nation="american")
    game.act("gut-check", "al", dice=[4])
    assert (game["al"].steeled, game["al"].actions) == (False, 1)
    game.act("gut-check", "al", dice=[3])
    assert (game["al"].steeled, game["al"].actions) == (True, 1)


@pytest.mark.rule("mines/check-arithmetic")
def test_modifiers_follow_the_division_and_a_natural_one_passes():
    game = acting(man("al", 20, 20, "regular"), attacker_nation="american")
    game.adjust("al", wounded=True)
    game.act("gut-check", "al", dice=[2])
    game.act("gut-check", "al", dice=[1])
    assert (needed(game), game["al"].steeled) == (1, True)


@pytest.mark.rule("mines/mine-gut-check")
@pytest.mark.parametrize(("die", "stays"), [(3, True), (4, False)])
def test_the_commander_checks_once_for_mines_placed_at_the_start(die, stays):
    game = deployed(man("al", 10, 40, "sergeant"), mine("remote", 10, 10), attacker_nation="american")
    game.act("next", dice=[die])
    assert (MINE in game) is (Z1 in game) is ("the mines stay" in game.told("attacker")) is stays


@pytest.mark.rule("mines/mine-restrain")
@pytest.mark.parametrize(("nation", "needs"), [("german", 14), ("american", 7)])
def test_restraining_is_a_full_or_a_half_check(nation, needs):
    game = wrestling(man("sarge", 15, 20, "sergeant"), attacker_nation=nation)
    game.adjust("al", steeled=True)
    game.act("fight", "al", target=Z1, beaten_zombie="restrain", dice=[*WINS, needs + 1])
    assert not game[Z1].prone
    game.act("fight", "al", target=Z1, beaten_zombie="restrain", dice=[*WINS, needs])
    assert (run_zombies(game)[Z1].prone, game[Z1].held_by) == (True, "al")


@pytest.mark.rule("mines/mine-defeat")
def test_a_zombie_carries_only_one_charge():
    game = acting(man("al", 20, 20, explosives=["satchel-charge"]), mine("remote", 21, 20))
    game.act("fight", "al", target=Z1, beaten_zombie="restrain", dice=[*WINS, 1])
    card(game, "al").act("fit", "al")
    game.act("fit", "al")
    assert [one.id for one in game.state.all(Charge)] == [MINE] and game["al"].explosives
    assert "already carries" in game.told("attacker") and "already carries" not in game.told("defender")


@pytest.mark.rule("mines/mine-fit")
@pytest.mark.rule("mines/mine-explosives")
@pytest.mark.rule("mines/fuse-types")
@pytest.mark.parametrize("fuse", ["pressure", "friction", "pull", "remote"])
def test_fitting_takes_two_actions_which_may_fall_in_different_turns(fuse):
    game = pinned()
    game.act("fit", "al")
    assert MINE not in game
    card(run_zombies(game), "al").act("fit", "al", explosive="grenade", fuse=fuse)
    assert (game[MINE].fuse, game[MINE].explosive, game["al"].explosives) == (fuse, "grenade", ("satchel-charge",))
    assert (game[MINE].controller, game[MINE].anchor) == ("al", (21, 20) if fuse == "pull" else None)
    assert ("detonate" in offered(game, "al")) is (fuse == "remote")


@pytest.mark.rule("mines/mine-fit")
@pytest.mark.rule("mines/mine-restrain")
def test_the_work_is_lost_if_he_lets_go():
    game = pinned()
    game.act("fit", "al")
    game.act("move", "al", path=[(18, 20)])
    assert (game["al"].fitting, game[Z1].held_by) == (False, None)


def made(game):
    game.act("fit", "al")
    game.act("fit", "al", fuse="pressure")
    return game


@pytest.mark.rule("mines/mine-free-moves")
def test_the_makers_run_two_free_moves_and_the_mine_stands():
    game = made(pinned(man("bo", 21, 21), man("cy", 21, 17)))
    assert [game[id].at for id in ("al", "bo", "cy")] == [(12, 20), (21, 29), (21, 17)]
    assert (game["bo"].actions, game[Z1].prone, game[MINE].armed) == (2, False, True)


@pytest.mark.rule("mines/mine-free-moves")
def test_they_run_no_nearer_to_a_sighted_enemy_and_the_owner_breaks_the_tie():
    game = made(pinned(foe("bo", 4, 20)))
    assert distance(game["al"].at, (4, 20)) >= 15.99
    assert distance(game["al"].at, (21, 20)) > 8
    assert [len(one.field.options) for one in game.asked if one.name == "escape"] == [2]


def test_the_hint_leads_through_making_a_mine():
    game = acting(man("al", 20, 20), zombie(23, 20), attacker_nation="american", must_make_mine=True)
    steps = [
        ("Gut Check", "gut-check", [1], {}),
        ("close to contact", "close-in", [4, 1], {}),
        ("win a round", "fight", [*WINS, 1], {"target": Z1}),
        ("fit the charge", "fit", [], {}),
        ("sets the fuse", "fit", [], {}),
    ]
    for words, action, dice, answers in steps:
        assert words in card(game, "al").view("attacker").scene.hint
        assert words not in game.view("defender").scene.hint
        assert "(" in game.view("umpire").scene.hint and "(" not in game.view("attacker").scene.hint
        game.act(action, "al", dice=dice, **answers)
    assert (MINE in game, game["al"].steeled) == (True, False)


@pytest.mark.rule("mines/mine-preplaced")
def test_a_mine_starts_sixteen_inches_from_its_own_men():
    game = deployed(man("al", 10, 40), mine("remote", 10, 24), zombie(30, 30))
    assert game.refused("place", Z1, path=[(10, 24.1)]) == "mine-preplaced"
    assert game.refused("deploy", "al", path=[(10, 39)]) == "mine-preplaced"
    game.act("place", "zombie-2", path=[(10, 35)])
    with pytest.raises(BadInput, match="'dead-1' is misplaced"):
        deployed(man("al", 10, 40), mine("remote", 10, 25))


@pytest.mark.rule("mines/mine-controller")
def test_the_closest_unit_controls_a_mine_and_a_friend_may_take_over():
    game = deployed(man("cy", 40, 40, unit="B"), man("al", 12, 40), man("bo", 11, 40), mine("remote", 10, 10))
    assert game[MINE].controller == "al"
    game.act("set-fuse", MINE, holder="bo")
    game.act("next")
    game.adjust("bo", out=True)
    assert "take-over" not in offered(card(game, "cy"), "cy")
    card(game, "al").act("take-over", "al")
    assert (game[MINE].controller, game["al"].actions) == ("al", 1)
    assert "Al takes over Mine 1." in game.told("attacker")


@pytest.mark.rule("mines/pull-length")
def test_a_placed_mines_cord_runs_from_its_controller_and_must_reach():
    game = deployed(man("al", 10, 40), mine("pull", 10, 20), terrain=[area("brush", (0, 0), (5, 5))])
    assert game.refused("place", Z1, path=[(10, 9)]) == "pull-length"
    for cord in (19, 31):
        with pytest.raises(BadInput, match="between 20 and 30"):
            game.act("set-fuse", MINE, cord=cord)
    game.act("set-fuse", MINE, cord=22)
    assert (game[MINE].anchor, game[MINE].cord) == ((10, 40), 22)


@pytest.mark.rule("mines/mine-gut-check")
def test_a_man_who_breaks_must_steel_himself_again():
    game = acting(man("al", 20, 20), foe("bo", 20, 30), attacker_nation="american")
    game.act("gut-check", "al", dice=[1])
    card(game, "bo").act("fire", "bo", target="al", dice=[1, 17, 20])
    assert (game["al"].broken, game["al"].steeled) == (True, False)


@pytest.mark.rule("mines/pressure-triggers")
@pytest.mark.parametrize("armed", [True, False])
def test_a_pressure_fuse_is_safe_until_its_zombie_has_stood(armed):
    game = acting(man("al", 20, 20), mine("pressure", 20, 30))
    game.adjust(MINE, armed=armed)
    game.act("fire", "al", target=Z1, dice=[1, 1])
    assert (MINE in game) is not armed


def test_a_run_that_the_console_chose_is_left_for_the_umpire_to_copy():
    game = pinned()
    game.act("fit", "al")
    assert consoles_own(game.act("fit", "al").run)


@pytest.mark.rule("mines/mine-restrain")
def test_a_man_needs_an_explosive_and_a_free_pair_of_hands():
    game = wrestling()
    game.adjust("al", explosives=[])
    assert not may_restrain(game)
    game = pinned(zombie(19, 20))
    assert game.refused("fit", "al") == "close-combat"
    game.act("fight", "al", target=Z2, dice=[*WINS, 20])
    assert asked(game, "beaten-zombie")[0].text == "He is already holding a zombie down."


@pytest.mark.rule("mines/mine-gut-check")
@pytest.mark.rule("mines/mine-date")
def test_no_gut_check_is_offered_without_an_explosive_before_1945_or_twice():
    assert not offered(wrestling(attacker_nation="british", year=1944), "al") & {"gut-check"}
    assert "pull-cord" not in offered(acting(man("al", 5, 5), year=1944), "al")
    for fields in ({"explosives": []}, {"steeled": True}):
        game = wrestling(attacker_nation="british")
        game.adjust("al", **fields)
        assert "gut-check" not in offered(game, "al")


@pytest.mark.rule("mines/mine-restrain")
@pytest.mark.parametrize(("id", "fields"), [("al", {"broken": True}), ("al", {"out": True}), (Z1, {"prone": False})])
def test_a_restraint_ends_when_the_man_breaks_or_falls(id, fields):
    game = pinned(man("bo", 40, 40))
    game.act("fit", "al")
    game.adjust(id, **fields)
    assert (game[Z1].held_by, game["al"].fitting) == (None, False)
    assert game.told().count("no longer held down") == 1


@pytest.mark.rule("mines/mine-fit")
def test_each_half_of_the_fitting_costs_an_action_and_needs_an_explosive():
    game = pinned()
    game.act("fit", "al")
    assert (game["al"].actions, "Al starts to fit a charge" in game.told("attacker")) == (1, True)
    game.act("fit", "al", fuse="friction", count="6")
    assert (game["al"].actions, game[MINE].count, game[MINE].explosive) == (0, 6, "satchel-charge")
    assert "Al finishes Mine 1: satchel charge, friction fuse of 6 moves." in game.told("attacker")
    assert (game["attacker-force"].made, "no longer held" in game.told()) == (("recently-deceased",), False)
    game = pinned()
    game.adjust("al", explosives=[])
    assert game.refused("fit", "al") == "mine-fit"


@pytest.mark.rule("mines/pull-length")
@pytest.mark.rule("mines/friction-fuse")
@pytest.mark.parametrize(
    ("answers", "setting"),
    [({"fuse": "pull"}, (0, 30)), ({"fuse": "pull", "cord": 1}, (0, 1)), ({"fuse": "friction"}, (4, 0))],
)
def test_the_maker_sets_the_cord_or_the_count(answers, setting):
    game = pinned()
    game.act("fit", "al")
    game.act("fit", "al", **answers)
    assert (game[MINE].count, game[MINE].cord) == setting


@pytest.mark.rule("mines/secret-fuse")
def test_the_enemy_thinks_that_a_fitted_explosive_is_still_carried():
    game = made(pinned(foe("bo", 47, 20)))
    assert ["Satchel" in game.token("al", side).notes[0] for side in ("attacker", "defender")] == [False, True]


@pytest.mark.rule("mines/mine-free-moves")
def test_a_friend_who_touches_only_the_fitter_runs_too_and_none_runs_into_a_fight():
    game = made(pinned(man("bo", 20, 19), zombie(13, 20)))
    assert distance(game["bo"].at, (21, 20)) > 9
    assert distance(game["al"].at, (21, 20)) > 8.9
    assert game.told().count("fights") == 1


@pytest.mark.rule("mines/mine-free-moves")
def test_an_enemy_whom_nobody_has_sighted_does_not_turn_the_run_aside():
    game = pinned(foe("bo", 4, 20))
    game.adjust("unit-1", sighted=[])
    assert made(game)["al"].at == (12, 20)


@pytest.mark.rule("mines/mine-free-moves")
def test_a_prone_maker_crawls_and_a_confined_one_keeps_indoors():
    game = pinned()
    game.adjust("al", prone=True)
    assert made(game)["al"].at == (18, 20)
    game = pinned(terrain=[area("building", (17, 17), (24, 23)), area("door", (17, 19), (17, 21))])
    game.adjust("al", confined=True)
    x, _ = made(game)["al"].at
    assert 17 < x < 18


@pytest.mark.rule("mines/mine-free-moves")
def test_the_run_goes_round_a_corner_if_that_is_farthest():
    room = [area("building", (19, 18), (25, 22)), area("door", (23.4, 18), (24.8, 18))]
    game = made(pinned(terrain=[*room, area("wall", (26, 15.5), (26, 18))]))
    assert distance(game["al"].at, (21, 20)) > 6.5


@pytest.mark.rule("mines/mine-free-moves")
@pytest.mark.rule("mines/pressure-triggers")
def test_a_maker_who_is_shot_down_as_he_runs_goes_no_farther():
    game = pinned(foe("bo", 47, 20), man("cy", 40, 40))
    game.adjust("bo", watching=True, actions=2)
    game.adjust("unit-2", sighted=["al"])
    game.act("fit", "al")
    game.act("fit", "al", opportunity_fire=["bo"], dice=[1, 2])
    assert (game["al"].fell_at, game[Z1].prone) == ((16, 20), False)


@pytest.mark.rule("mines/mine-free-moves")
@pytest.mark.rule("mines/pressure-triggers")
def test_a_maker_with_nowhere_to_go_stays_and_a_pressure_mine_fires_as_it_stands():
    game = pinned(foe("n", 20, 5), foe("s", 20, 35), foe("w", 5, 20), foe("e", 35, 20))
    game.act("fit", "al")
    game.act("fit", "al", explosive="grenade", fuse="pressure", dice=[20, 1])
    assert (game["al"].at, MINE in game, "runs" in game.told()) == ((20, 20), False, False)


@pytest.mark.rule("mines/mine-gut-check")
def test_the_commander_is_the_first_units_leader_and_rolls_only_for_his_own_sides_mines():
    men = man("al", 10, 40, unit="A"), man("bo", 12, 40, "green", unit="B"), man("cy", 30, 40, "regular", unit="A")
    game = deployed(
        *men, foe("di", 40, 2), mine("remote", 10, 10), attacker_nation="british", defender_nation="british"
    )
    game.act("remove", "al")
    game.act("next", dice=[20])
    assert "Cy fails his Gut Check" in game.told("attacker")
    assert "Gut Check" not in game.told("defender")


@pytest.mark.rule("mines/mine-controller")
def test_the_owner_picks_between_units_that_are_equally_close():
    men = man("al", 5, 40, unit="A"), man("bo", 15, 40, unit="B"), man("cy", 16, 40, unit="C")
    game = deployed(*men, mine("pull", 10, 20, cord=25))
    game.act("set-fuse", MINE)
    assert [option.value for option in asked(game, "holder")[0].field.options] == ["al", "bo"]
    game.act("set-fuse", MINE, holder="bo")
    assert (game[MINE].anchor, game[MINE].cord) == ((15, 40), 25)
    assert game.told("attacker").endswith("cord of 25″, controlled by Bo.")


@pytest.mark.rule("mines/pull-length")
def test_a_cord_is_lengthened_to_reach_on_the_map_but_not_on_a_sketch():
    game = deployed(man("al", 10, 40), man("bo", 40, 47), mine("pull", 10, 20, cord=20))
    assert game.refused("set-fuse", MINE, holder="bo") == "pull-length"
    game.act("place", Z1, path=[(10, 10)])
    assert game[MINE].cord == 30
    game.act("settings", measuring="tape")
    game.act("set-fuse", MINE, cord=16)
    assert game[MINE].cord == 16


@pytest.mark.rule("mines/mine-restrain")
@pytest.mark.parametrize("dice", [[1, 20, 6], [1, 20, 20, 20, 1, 4, 1, 2]])
def test_a_zombie_whose_holder_falls_or_breaks_gets_up_in_the_same_phase(dice):
    game = acting(man("al", 20, 20), man("cy", 45, 45), zombie(19, 20), zombie(21, 20))
    game.act("fight", "al", target=Z2, beaten_zombie="restrain", dice=[*WINS, 1])
    game.adjust(Z1, move=0)
    game.adjust(Z2, move=0)
    run_zombies(game, dice)
    assert not game[Z2].prone


@pytest.mark.rule("mines/mine-restrain")
def test_a_hold_is_lost_by_stepping_away_and_back_or_by_being_removed():
    game = pinned()
    game.act("move", "al", path=[(16, 20), (20, 20)])
    assert (game["al"].at, game[Z1].held_by) == ((20, 20), None)
    game = pinned(man("bo", 40, 40))
    game.act("remove", "al")
    assert game[Z1].held_by is None


@pytest.mark.rule("mines/mine-free-moves")
def test_the_owner_is_shown_where_each_run_would_end():
    game = made(pinned(foe("bo", 4, 20)))
    options = asked(game, "escape")[0].field.options
    assert sorted(option.label for option in options) == ["North", "South"]
    assert all(distance(option.area[0], (20, 20)) > 7 for option in options)


@pytest.mark.rule("mines/mine-controller")
def test_a_mine_is_set_up_with_nobody_to_hold_it():
    game = deployed(foe("bo", 10, 2), mine("pull", 10, 20), attacker_nation="british")
    game.act("set-fuse", MINE)
    game.act("next")
    assert (game[MINE].controller, game[MINE].anchor) == (None, (10, 20))


@pytest.mark.rule("mines/mine-controller")
def test_only_a_pull_fuse_limits_how_far_off_the_holder_may_be():
    game = deployed(man("al", 10, 47), mine("remote", 10, 5))
    game.act("set-fuse", MINE)
    assert (game[MINE].controller, game[MINE].anchor, game[MINE].cord) == ("al", None, 0)
