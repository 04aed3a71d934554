"""A game of Street fight beside real miniatures, entered on the tally board."""

import pytest

from tests.scripted import Each, Scripted
from tests.systems.galilee.streets import asked


@pytest.fixture
def game():
    game = Scripted.scenario("galilee/street-fight")
    game.act("settings", measuring="none")
    game.act("start")
    game.act("enter-cards", blue_card="7", red_card="3")
    return game


def test_the_first_to_act_is_the_first_team_and_the_others_first_action_ends_its_go(game):
    game.mark("aim", "ember")
    assert (game.state.clock.phase, game.state.clock.side) == ("first-team", "red")
    game.mark("ready", "anchor")
    assert (game.state.clock.phase, game.state.clock.side) == ("second-team", "blue")
    assert game["team:blue"].spent == (7,)
    assert game["anchor"].ready and not any(line.broken for line in game.game.history.line[-1].account.lines)


def test_a_shot_is_recorded_by_its_result(game):
    before = game["ember"].health
    done = game.mark("attack", "anchor", target="ember", result="2", bullet=True)
    assert (game["ember"].health, game["team:red"].wounds) == (before - 2, 2)
    assert game["anchor"].ammo == game.token("anchor").tracks[1].most - 1
    assert [line.text for line in done.account.headlines] == ["Anchor hits Ember for 2 wounds."]


def test_an_entry_that_breaks_a_rule_is_pointed_out_and_stands(game):
    game.mark("ready", "anchor")
    done = game.mark("aim", "anchor")
    assert game["anchor"].aiming
    assert [line.text for line in done.account.lines if line.broken] == [
        "Against the rules: Anchor has finished this turn."
    ]


def test_hearts_that_are_tapped_count_against_the_team_until_they_are_put_back(game):
    full = game["ember"].health
    game.tap("ember", "Health", full - 3)
    game.tap("ember", "Health", full - 1)
    assert (game["ember"].health, game["team:red"].wounds) == (full - 1, 1)
    game.mark("out", "ember")
    assert game.token("ember").out and game["team:red"].wounds == full


def test_an_action_before_the_cards_asks_for_the_second_only_if_one_is_down():
    game = Scripted.scenario("galilee/quick-demo")
    game.act("start")
    game.tap("ember", "Ammo", 1)
    assert not game["team:red"].card_down
    game.act("play-card", "blue", card="2")
    game.mark("aim", "ember", red_card=Each("5"))
    game.mark("aim", "flint")
    assert (game["team:red"].card, game.state.clock.phase, game.state.clock.side) == (5, "first-team", "red")


def test_a_late_entry_for_the_first_team_leaves_the_clock_where_it_is(game):
    game.mark("aim", "ember")
    game.mark("aim", "anchor")
    game.mark("aim", "flint")
    assert (game.state.clock.turn, game.state.clock.side, game["flint"].aiming) == (1, "blue", True)


def test_a_rifles_sheet_offers_a_miss_up_to_four_wounds_and_out(game):
    game.mark("attack", "anchor", target="ember", result="miss")
    assert [one.value for one in asked(game, "declare").field.results] == ["miss", "0", "1", "2", "3", "4", "6"]
    assert (game["ember"].health, game["anchor"].ammo) == (6, 3)
    assert game.told().endswith("a miss.")


def test_a_recorded_grenade_wounds_each_figure_under_it(game):
    game.act("go-first")
    game.act("record", "anchor", weapon="grenade", under=["ember", "brook"], wounds=Each(2, 1))
    assert (game["ember"].health, game["brook"].health, game["anchor"].grenades) == (4, 5, 0)
    assert "bullet" not in [one.name for one in game.asked]
    assert game.refused("record", "anchor", weapon="grenade") == "empty-weapon"
    game.act("record", "anchor", weapon="melee")
    assert "bullet" not in [one.name for one in game.asked]
    game.act("record", "brook", weapon="main")
    assert (game["brook"].ammo, game["team:red"].wounds) == (3, 2)


def test_only_a_figures_own_action_moves_the_clock_on(game):
    game.report("go-second")
    assert (game.state.clock.phase, game.state.clock.side) == ("first-team", "red")
    game.mark("out", "dart")
    assert game.state.clock.side == "red"


def test_a_bullet_is_asked_about_only_for_a_reported_shot_that_has_ammo_to_lose(game):
    game.act("go-first")
    game.act("attack", "anchor", target="ember", dice=[1, 1, 1])
    assert "bullet" not in [one.name for one in game.asked]
    game.report("melee", "anchor", target="ember", dice=[1, 1])
    assert "bullet" not in [one.name for one in game.asked]
    game.act("record", "dart", weapon="main", wounds=0)
    assert "bullet" not in [one.name for one in game.asked]


def test_putting_back_hearts_that_were_never_counted_leaves_the_team_at_none(game):
    game.adjust("ember", health=2)
    game.tap("ember", "Health", 5)
    assert game["team:red"].wounds == 0


def test_an_entry_that_ends_the_other_teams_go_says_so(game):
    game.mark("aim", "dart")
    first, second = (game.mark("ready", id).account.headlines for id in ("ember", "flint"))
    assert [line.text for line in first[:-1]] == ["Blue's go is over."] and len(second) == 1


def test_a_rocket_is_entered_with_as_many_wounds_as_its_dice_can_do(game):
    game.mark("attack", "hawk", target="cairn", result="6")
    assert game["cairn"].health == 2


def test_the_hint_names_whoever_has_a_bipod_to_lose_by_moving(game):
    game.report("bipod", "cairn")
    assert "If Cairn moves, tap Bipod off." in game.view().scene.hint
    game.mark("ready", "anchor", "brook", "cairn")
    assert game.view().scene.hint.startswith("Blue's figures act in any order.\n\nEnter only what changes")


def test_with_no_positions_only_a_side_that_enters_everything_is_told_who_has_actions_left(game):
    def claims(audience):
        dart = next(one for one in game.view(audience).scene.tokens if one.id == "dart")
        return dart.ready, "1 action left" in [one.text for one in dart.chips], dart.tracks[-1].name == "Actions"

    game.mark("aim", "dart")
    assert (claims("umpire"), claims("blue")) == ((False,) * 3, (True,) * 3)


def test_only_the_umpire_of_a_real_table_is_told_how_to_enter_real_cards():
    game = Scripted.scenario("galilee/quick-demo")
    game.act("start")
    assert "just type" not in game.view().scene.hint
    game.act("settings", measuring="none")
    assert "just type" in game.view().scene.hint and "just type" not in game.view("blue").scene.hint


def test_the_medic_and_the_leader_are_asked_in_plain_words(game):
    game.tap("dart", "Health", 2)
    game.tap("cairn", "Health", 2)
    game.report("heal", "brook", patient=Each("dart"))
    assert asked(game, "patient").title == "Whom does Brook patch up?"
    game.report("order", "anchor", friend=Each("dart"))
    assert asked(game, "friend").title == "Who gets the extra action?"
