import pytest

from tests.systems.mines.skirmish import (
    MINE,
    Z1,
    acting,
    area,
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
from umpire.engine.views.checklist import moved_by_hand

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
    assert (MINE in game) is (Z1 in game) is stays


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
    assert not may_restrain(acting(man("al", 20, 20), mine("remote", 21, 20)))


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
        ("Gut Check (G)", "gut-check", [1], {}),
        ("close to contact", "close-in", [4, 1], {}),
        ("win a round", "fight", [*WINS, 1], {"target": Z1}),
        ("fit the charge", "fit", [], {}),
        ("sets the fuse", "fit", [], {}),
    ]
    for words, action, dice, answers in steps:
        assert words in card(game, "al").view("attacker").scene.hint
        assert words not in game.view("defender").scene.hint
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
    assert "al" not in moved_by_hand(game.act("fit", "al"))
