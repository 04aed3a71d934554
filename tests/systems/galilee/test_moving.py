import math

import pytest

from tests.scripted import Each
from tests.systems.galilee.streets import (
    HOUSE,
    MISS,
    RIFLE_HIT,
    X,
    asked,
    deployed,
    drawn_at,
    initiative,
    line,
    next_turn,
    offered,
    prompt,
    street,
    why_not,
)
from umpire.engine.rules import Command
from umpire.engine.views.building import workings

HIDDEN = ("hidden-movement",)
SCREEN = [line("wall", (10, 0), (10, 10))]


@pytest.mark.rule("galilee/move")
def test_a_move_is_two_bars_and_a_longer_drag_takes_both_actions():
    game = street(anchor=(5, 5), brook=(5, 20), ember=(40, 40))
    game.act("move", "anchor", path=[(7, 5), (7, 7)])
    assert (game["anchor"].at, game["anchor"].finished) == ((7, 7), False)
    assert game.refused("move", "anchor", path=[(11.1, 7)]) == "move"
    assert game.refused("move", "brook", path=[(13.1, 20)]) == "move"
    game.act("move", "brook", path=[(9.1, 20)])
    assert game["brook"].finished


@pytest.mark.rule("galilee/skills")
def test_a_scout_moves_three_bars():
    game = street(kestrel=(5, 5), ember=(40, 40))
    game.act("move", "kestrel", path=[(11, 5)])
    assert not game["kestrel"].finished


@pytest.mark.rule("galilee/move")
def test_a_move_passes_friends_goes_round_enemies_and_ends_on_no_base():
    game = street(anchor=(5, 5), brook=(7, 5), ember=(11, 5))
    assert game.refused("move", "anchor", path=[(7, 5)]) == "move"
    game.act("move", "anchor", path=[(9, 5)])
    assert game.refused("move", "anchor", path=[(13, 5)]) == "move"
    game.act("move", "anchor", path=[(10.3, 5)])
    assert game["anchor"].at == (10, 5)


@pytest.mark.rule("galilee/terrain")
def test_doors_and_low_walls_can_be_passed_but_not_walls_windows_or_the_edge():
    game = street([*HOUSE, line("low-wall", (19, 20), (19, 30))], anchor=(25, 19), brook=(18, 25), ember=(1, 1))
    assert game.refused("move", "anchor", path=[(25, 21)]) == "terrain"
    game.act("move", "brook", path=[(22, 25)])
    assert not game["brook"].finished
    game.act("end-go")
    assert game.refused("move", "ember", path=[(-1, 1)]) == "terrain"


@pytest.mark.rule("galilee/move")
@pytest.mark.rule("galilee/terrain")
def test_stairs_change_one_level_and_there_is_no_door_upstairs():
    game = street(HOUSE, cairn=(25, 28), brook=(21, 21), dart=(27, 28, 1), ember=(1, 1))
    assert game.refused("stairs", "brook") == "move"
    game.act("bipod", "cairn")
    game.act("stairs", "cairn")
    assert (game["cairn"].level, game["cairn"].at, game["cairn"].bipod) == (1, (27, 27), False)
    assert game.refused("move", "dart", path=[(31, 25)]) == "terrain"
    game.act("stairs", "dart", way="down")
    assert game["dart"].level == 0


def test_with_a_tape_no_move_is_too_long():
    game = street(HOUSE, anchor=(5, 5), ember=(1, 1))
    game.act("settings", measuring="tape")
    game.act("move", "anchor", path=[(50, 50)])
    assert (game["anchor"].at, game["anchor"].actions_used) == ((50, 50), 1)


def overwatch(features=(), options=(), **figures):
    game = street(features, options, first="red", **figures)
    for id in figures.keys() & {"ember", "flint", "hawk"}:
        game.act("ready", id)
    game.act("end-go")
    return game


@pytest.mark.rule("galilee/ready")
def test_ready_ends_the_figures_turn_and_lapses_at_its_next_activation():
    game = street(anchor=(5, 5), brook=(5, 9), ember=(30, 5))
    game.act("ready", "anchor")
    assert game.refused("aim", "anchor") == "two-actions"
    game.act("ready", "brook")
    next_turn(game)
    game.act("aim", "anchor")
    assert (game["anchor"].ready, game["brook"].ready) == (False, True)
    game.act("end-go")
    assert not game["brook"].ready


@pytest.mark.rule("galilee/ready")
def test_ready_catches_a_figure_that_is_in_sight_only_in_the_middle_of_its_move():
    walls = [line("wall", (10, 0), (10, 9.5)), line("wall", (10, 10.5), (10, 20))]
    game = overwatch(walls, anchor=(9, 8), ember=(20, 10))
    game.act("move", "anchor", path=[(9, 12)], dice=RIFLE_HIT)
    assert (game["anchor"].at, game["anchor"].health, game["ember"].ready) == ((9, 12), 4, False)


@pytest.mark.rule("galilee/ready")
def test_the_owner_picks_the_order_and_the_points_and_a_fallen_mover_stops():
    game = overwatch(anchor=(5, 5), brook=(50, 50), ember=(8, 11.9), flint=(6, 11.9))
    game.adjust("anchor", health=2)
    shots = {"interrupt": Each("flint", "ember"), "interrupt_at": Each((6, 5), (8, 5.4))}
    game.act("move", "anchor", path=[(9, 5)], dice=MISS + RIFLE_HIT, **shots)
    assert (game["anchor"].at, game["anchor"].health) == ((8, 5), 0)


@pytest.mark.rule("galilee/ready")
def test_holding_fire_or_having_no_shot_keeps_a_figure_ready():
    game = overwatch(anchor=(5, 5), ember=(15, 5))
    game.act("move", "anchor", path=[(6, 5)], interrupt="hold")
    game.act("move", "anchor", path=[(7, 5)], sight=False)
    assert (game["anchor"].at, game["ember"].ready) == ((7, 5), True)


@pytest.mark.rule("galilee/ready")
@pytest.mark.parametrize("options", [(), ("fragile-ready",)])
def test_fragile_ready_ends_with_a_wound(options):
    game = overwatch(options=options, anchor=(5, 5), ember=(15, 5))
    game.act("attack", "anchor", dice=RIFLE_HIT)
    assert game["ember"].ready == (not options)


@pytest.mark.rule("galilee/single-shot")
def test_a_single_shot_fired_this_turn_cannot_interrupt():
    game = street(dart=(5, 5), ember=(30, 5))
    game.act("attack", "dart", dice=[X, 1, 1])
    game.act("ready", "dart")
    game.act("end-go")
    game.act("move", "ember", path=[(29, 5)])
    assert not game.asked
    next_turn(game, "red")
    game.act("move", "ember", path=[(28, 5)], dice=[X, 1, 1])
    game.act("end-go")
    assert game.refused("attack", "dart") == "single-shot"


@pytest.mark.rule("galilee/open-information")
def test_without_hidden_movement_sheets_moves_and_dice_are_public():
    game = street(SCREEN, anchor=(5, 5), ember=(15, 5))
    game.act("aim", "anchor")
    game.act("chance", "anchor", dice=[1])
    assert game.token("anchor", "red") == game.token("anchor")
    assert game.view("everyone").log[-1].rolls


@pytest.mark.rule("galilee/hidden-movement")
def test_what_an_unseen_figure_does_leaves_the_other_view_unchanged():
    game = street(SCREEN, HIDDEN, anchor=(5, 5), brook=(5, 2), ember=(15, 5))
    before = game.view("red").json()
    game.act("move", "anchor", path=[(6, 4)])
    game.act("chance", "anchor", dice=[1])
    game.act("ready", "brook")
    assert game.view("red").json() == before
    assert game.token("anchor", "red") is None and game.token("anchor", "blue").at == (6, 4)
    game.act("score-now")
    assert game.token("anchor", "red").at == (6, 4)


@pytest.mark.rule("galilee/hidden-movement")
def test_a_glimpse_in_the_middle_of_a_move_leaves_markers():
    walls = [line("wall", (10, 0), (10, 9.5)), line("wall", (10, 10.5), (10, 20))]
    game = street(walls, HIDDEN, anchor=(9, 8), ember=(20, 10))
    game.act("move", "anchor", path=[(9, 12)], spotted="carry-on")
    assert game.token("anchor", "red") is None
    ghost = game.token("sighting:anchor", "red")
    assert (ghost.ghost, ghost.at, ghost.detail) == (True, (9, 10.5), "Last seen on turn 1")
    assert game.token("sighting:ember", "blue").at == (20, 10)


@pytest.mark.rule("galilee/hidden-movement")
@pytest.mark.parametrize(
    ("answers", "end"),
    [({"spotted": "stop"}, (9, 11.25)), ({"spotted": "turn", "new_path": [(0, 11.25)]}, (6.25, 11.25))],
)
def test_a_mover_who_spots_an_enemy_may_change_the_rest_of_the_move(answers, end):
    game = street(SCREEN, HIDDEN, anchor=(9, 10), ember=(15, 5))
    game.act("move", "anchor", path=[(9, 14)], **answers)
    assert game["anchor"].at == end
    assert "Ember comes into view" in game.told("blue")


@pytest.mark.rule("galilee/hidden-movement")
def test_blasts_and_removals_are_announced_but_not_who_else_was_hurt():
    game = street(SCREEN, HIDDEN, anchor=(9, 5), ember=(11, 9.5), flint=(10.6, 9))
    game.adjust("ember", health=1)
    game.act("grenade", "anchor", point=(9.9, 10.9), dice=[5, 6, 6])
    assert game["flint"].health < 6
    assert "Ember is out of the game" in game.told("blue") and "Flint" not in game.view("blue").json().decode()
    assert "blast goes off" in game.told("red") and "Anchor" not in game.told("red")


@pytest.mark.rule("galilee/hidden-movement")
@pytest.mark.parametrize(
    ("measuring", "answers"),
    [("none", {"in_view": ["anchor"]}), ("tape", {"path": [(9, 14)], "seen": Each(True, False)})],
)
def test_beside_a_real_table_the_umpire_says_who_comes_into_view(measuring, answers):
    game = street(SCREEN, HIDDEN, anchor=(9, 5), ember=(15, 5))
    game.act("settings", measuring=measuring)
    game.act("move", "anchor", **answers)
    assert game.token("anchor", "red") and not game.token("ember", "blue")


@pytest.mark.rule("galilee/hidden-movement")
def test_trying_out_a_path_does_not_show_who_lies_in_wait():
    def drawn(lurker):
        game = overwatch(SCREEN, HIDDEN, anchor=(9, 9), ember=lurker)
        outcome = game.game.preview(Command("move", "anchor", {"path": [(9, 13)]}))
        return workings(game.game.system, outcome.run, "blue").overlays

    assert drawn((15, 5)) == drawn((10.2, 1)) != ()


@pytest.mark.rule("galilee/hidden-movement")
@pytest.mark.parametrize("seen", [True, False])
def test_with_a_tape_neither_side_is_asked_anything_until_the_umpire_confirms_a_reveal(seen):
    game = overwatch(SCREEN, HIDDEN, anchor=(9, 10), ember=(15, 5))
    game.act("settings", measuring="tape")
    answers = {"interrupt": Each("hold", "hold")} if seen else {}
    game.act("move", "anchor", path=[(9, 14)], seen=Each(seen, seen), **answers)
    asked = [(one.name, one.by) for one in game.asked if one.name in ("review", "interrupt", "spotted")]
    assert asked[0] == ("review", None)
    assert (("interrupt", "red") in asked, ("spotted", "blue") in asked) == (seen, seen)


@pytest.mark.rule("galilee/hidden-movement")
def test_a_ready_side_sees_the_mover_where_he_comes_into_view():
    game = overwatch(SCREEN, HIDDEN, anchor=(9, 10), ember=(15, 5))
    game.game.act(Command("move", "anchor", {"path": [(9, 14)]}))
    assert game.view("red").prompt.name == "interrupt"
    assert game.token("anchor", "red").at == (9, 11.25)


@pytest.mark.rule("galilee/hidden-movement")
def test_a_side_is_not_told_the_unseen_enemys_wounds_or_who_is_left_to_act():
    game = street(SCREEN, HIDDEN, anchor=(5, 5), ember=(15, 5))
    before = game.game.system.known(game.state, "red")["team:blue"]
    game.adjust("team:blue", wounds=3)
    assert game.game.system.known(game.state, "red")["team:blue"] == before
    assert game.view("red").scene.hint == "It is Blue's go. Its figures show only while they are in sight."


@pytest.mark.rule("galilee/move")
def test_changing_level_is_a_move_of_its_own_anywhere_in_a_building():
    game = street(HOUSE, cairn=(22, 22), anchor=(5, 5), ember=(1, 1))
    game.act("bipod", "cairn")
    game.act("change-level", "cairn")
    assert (game["cairn"].place, game["cairn"].bipod, game["cairn"].finished) == (((22, 22), 1), False, True)
    assert "change-level" not in offered(game, "anchor")
    next_turn(game)
    game.act("change-level", "cairn", way="up")
    game.act("change-level", "cairn")
    assert game["cairn"].level == 1


@pytest.mark.rule("galilee/move")
def test_under_stairs_only_there_is_no_other_way_up():
    game = street(HOUSE, ["stairs-only"], cairn=(26, 28), ember=(1, 1))
    assert {"stairs", "change-level"} & offered(game, "cairn") == {"stairs"}


@pytest.mark.rule("galilee/hidden-movement")
@pytest.mark.parametrize("measuring", ["map", "tape"])
def test_a_figure_that_the_umpire_ruled_seen_is_not_followed_to_another_hiding_place(measuring):
    game = street(SCREEN, HIDDEN, anchor=(5, 5), ember=(15, 5))
    game.act("settings", measuring=measuring)
    game.adjust("anchor", seen=True)
    game.act("aim", "anchor")
    assert game.token("anchor", "red")
    game.act("move", "anchor", path=[(5, 2)])
    assert not game.token("anchor", "red") and game.token("sighting:anchor", "red").at == (5, 5)
    game.adjust("anchor", seen=True)
    assert game.token("anchor", "red").at == (5, 2)
    game.adjust("anchor", at=(3, 3))
    assert not game.token("anchor", "red")


@pytest.mark.rule("galilee/hidden-movement")
def test_nothing_typed_about_an_unseen_figure_reaches_the_enemy():
    game = street(SCREEN, HIDDEN, anchor=(5, 5), ember=(15, 5))
    before = game.view("red").json(), game.view("everyone").json()
    game.adjust("anchor", name="Secret", label="Se", player="Sam", statuses=["lurking"])
    game.act("sync", "anchor", at=(4, 4))
    game.act("add", profile="lark", side="blue", name="Hush", at=(2, 2))
    game.act("form-squad", pieces=["anchor"], squad="Ambush")
    game.tap("anchor", "Health", 3)
    game.tap("anchor", "Ammo", 1)
    game.tap("anchor", "Grenades", 0)
    assert (game.view("red").json(), game.view("everyone").json()) == before


@pytest.mark.rule("galilee/move")
@pytest.mark.parametrize(
    ("end", "text", "tone", "told"),
    [
        ((9, 5), "2 bars · 1 action", "good", "moves 2 bars."),
        ((11.25, 5), "3.1 bars · 2 actions", "warn", "using 2 actions."),
    ],
)
def test_a_path_shows_its_cost_and_the_log_its_length(end, text, tone, told):
    game = street(anchor=(5, 5), ember=(40, 40))
    assert drawn(game, "anchor", end) == (text, tone)
    game.act("move", "anchor", path=[end])
    assert game.told("red").endswith(told)


def drawn(game, id, end):
    outcome = game.game.preview(Command("move", id, {"path": [end]}))
    (path,) = workings(game.game.system, outcome.run, "blue").overlays
    return path.text, path.tone


@pytest.mark.rule("galilee/move")
@pytest.mark.parametrize("end", [(25, 21), (10, 19), (27, 19)])
def test_a_path_through_a_wall_or_too_long_or_onto_a_base_is_drawn_as_bad(end):
    assert drawn(street(HOUSE, anchor=(25, 19), brook=(27, 19), ember=(1, 1)), "anchor", end)[1] == "bad"


@pytest.mark.rule("galilee/move")
def test_a_path_may_turn_on_a_friend_but_not_on_an_enemy_and_other_levels_are_no_obstacle():
    game = street(HOUSE, anchor=(22, 22), brook=(23, 22), ember=(22, 23), flint=(24, 22, 1))
    assert game.refused("move", "anchor", path=[(22, 23), (22, 24)]) == "move"
    game.act("move", "anchor", path=[(23, 22), (24, 22)])
    game.act("change-level", "anchor")
    assert math.dist(game["anchor"].at, (24, 22)) == pytest.approx(1, abs=0.1)


@pytest.mark.rule("galilee/move")
def test_a_move_suggests_steps_towards_the_enemy_and_through_a_door():
    game = street(HOUSE, anchor=(18, 25), ember=(18, 28))
    assert [pytest.approx(one, abs=0.05) for one in prompt(game, "move", "anchor").field.hints] == [(18, 27), (21, 25)]
    game = street(SCREEN, HIDDEN, anchor=(2, 2), ember=(15, 2))
    assert prompt(game, "move", "anchor").field.hints == (pytest.approx((4.83, 4.83), abs=0.05),)


@pytest.mark.rule("galilee/move")
@pytest.mark.parametrize(("x", "near"), [(24.5, True), (24.4, False)])
def test_the_stairs_are_taken_from_within_a_bar(x, near):
    assert (not why_not(street(HOUSE, anchor=(x, 28), ember=(1, 1)), "stairs", "anchor")) == near


@pytest.mark.rule("galilee/move")
def test_with_no_positions_a_move_spends_an_action_and_can_be_interrupted():
    game = overwatch(HOUSE, anchor=(5, 5), ember=(55, 55))
    game.act("settings", measuring="none")
    game.act("move", "anchor", dice=RIFLE_HIT)
    assert game["anchor"].health == 4 and game.told().endswith("Anchor moves.")
    game.act("stairs", "anchor")
    assert (game["anchor"].level, game["anchor"].finished) == (1, True)
    assert game.told().endswith("goes up the stairs.")


@pytest.mark.rule("galilee/ready")
def test_a_ready_figure_is_offered_each_weapon_that_reaches_and_the_closest_point():
    game = overwatch(anchor=(5, 5), brook=(5, 9), ember=(10, 5), flint=(40, 5))
    game.adjust("brook", ready=True)
    game.act("move", "anchor", path=[(9, 5)], interrupt=Each("ember:melee", "hold"), dice=[X, 1])
    first = next(one for one in game.asked if one.name == "interrupt")
    assert [one.value for one in first.field.options] == ["ember", "ember:grenade", "ember:melee", "flint", "hold"]
    assert first.by == "red" and "interrupt-at" not in [one.name for one in game.asked]


@pytest.mark.rule("galilee/ready")
def test_the_best_shot_is_out_of_cover_and_then_the_closest():
    game = overwatch([line("low-wall", (11, 0), (11, 9))], anchor=(6, 5), ember=(19, 5))
    game.act("move", "anchor", path=[(10, 5)], dice=RIFLE_HIT)
    assert (asked(game, "interrupt-at").default, game["anchor"].health) == ((8, 5), 4)
    assert len(asked(game, "interrupt-at").field.hints) == 17


@pytest.mark.rule("galilee/ready")
@pytest.mark.parametrize(("weapon", "dice"), [("ember", MISS), ("ember:grenade", [X, 1, 1, X])])
def test_where_every_point_is_alike_only_a_blast_asks_which(weapon, dice):
    game = overwatch(anchor=(5, 5), ember=(15, 5))
    game.act("move", "anchor", path=[(5, 6)], interrupt=weapon, dice=dice)
    assert ("interrupt-at" in [one.name for one in game.asked]) == (weapon != "ember")


@pytest.mark.rule("galilee/hidden-movement")
def test_the_enemy_sees_a_move_but_is_not_told_its_length():
    game = street(options=HIDDEN, anchor=(5, 5), ember=(15, 5))
    game.act("move", "anchor", path=[(5, 9)])
    assert game.told("red").endswith("Anchor moves.") and game.told("blue").endswith("Anchor moves 2 bars.")


@pytest.mark.rule("galilee/hidden-movement")
@pytest.mark.parametrize(("action", "dice"), [("attack", MISS), ("melee", [X, 1])])
def test_beside_a_real_table_an_attacker_gives_himself_away(action, dice):
    game = street(SCREEN, HIDDEN, anchor=(5, 5), ember=(15, 5))
    game.act("settings", measuring="none")
    game.act("move", "anchor", in_view=["ember"])
    game.act(action, "anchor", dice=dice)
    assert game.token("anchor", "red")


@pytest.mark.rule("galilee/hidden-movement")
def test_a_mover_stops_short_of_an_enemy_that_he_finds_in_his_way():
    corner = [line("wall", (10, 0), (10, 10))]
    game = street(corner, HIDDEN, anchor=(9, 9), ember=(11, 9))
    game.act("move", "anchor", path=[(9, 10.5), (11, 10.5), (11, 8)])
    assert game["anchor"].at == pytest.approx((11, 10), abs=0.05)


@pytest.mark.rule("galilee/hidden-movement")
def test_a_mover_who_stops_on_a_friend_stands_clear_and_keeps_the_action_that_he_did_not_need():
    game = street(SCREEN, HIDDEN, anchor=(9, 10), brook=(9, 11), ember=(15, 5))
    game.act("move", "anchor", path=[(9, 17)], spotted="stop")
    assert math.dist(game["anchor"].at, (9, 11)) == pytest.approx(1.2, abs=0.25) and not game["anchor"].finished


@pytest.mark.rule("galilee/hidden-movement")
def test_a_fallen_figure_leaves_no_marker_and_each_side_knows_its_own_wounds():
    game = street(SCREEN, HIDDEN, anchor=(9, 14), ember=(15, 5), flint=(15, 2))
    game.act("move", "anchor", path=[(7, 11)])
    assert game.token("sighting:ember", "blue").ghost
    game.mark("out", "ember")
    assert not game.token("sighting:ember", "blue") and game.token("ember", "blue").out
    assert not game.token("ember", "blue").detail
    assert [chip.text for chip in game.view("red").scene.status] == ["Red took 6 wounds"]


@pytest.mark.rule("galilee/ready")
def test_the_table_marks_where_the_mover_is_exposed_and_then_the_best_shot():
    game, move = overwatch(anchor=(6, 5), ember=(19, 5)), Command("move", "anchor", {"path": [(10, 5)]})
    assert drawn_at(game, "interrupt", move) == ["2 bars · 1 action", ""]
    assert drawn_at(game, "interrupt-at", move) == ["", "best shot"]
    assert drawn_at(game, "declare", move) == ["range 4"]


@pytest.mark.rule("galilee/ready")
def test_where_every_point_is_alike_the_mover_is_caught_at_the_last():
    game = overwatch(anchor=(5, 5), brook=(50, 50), ember=(15, 5))
    game.adjust("anchor", health=1)
    game.act("move", "anchor", path=[(5, 6)], dice=RIFLE_HIT)
    assert (game["anchor"].at, game["anchor"].health) == ((5, 6), 0)


@pytest.mark.rule("galilee/ready")
def test_with_no_positions_a_grenade_catches_a_climber_at_the_top():
    game = overwatch(HOUSE, anchor=(5, 5), brook=(9, 9), ember=(55, 55))
    game.act("settings", measuring="none")
    game.adjust("anchor", health=1)
    game.act("stairs", "anchor", interrupt="ember:grenade", range=2, dice=[3, 1, 1])
    assert (game["anchor"].level, game["anchor"].health) == (1, 0)
    assert "interrupt-at" not in [one.name for one in game.asked]


@pytest.mark.rule("galilee/move")
def test_the_umpire_may_allow_a_third_move_or_one_onto_a_base():
    game = street(anchor=(5, 5), brook=(17, 5), ember=(40, 40))
    game.act("move", "anchor", path=[(13, 5)])
    assert (
        game.game.preview(Command("move", "anchor", {"path": [(13, 10)]}, waived=("two-actions",))).refusal.rule
        == "move"
    )
    game.act("move", "anchor", path=[(17, 5)], allow=["two-actions", "move"])
    assert game["anchor"].at == (17, 5)


@pytest.mark.rule("galilee/skills")
def test_an_extra_action_is_one_move_and_leaves_the_friend_his_own_two():
    game = street(anchor=(5, 5), brook=(5, 9), ember=(40, 40))
    game.act("order", "anchor")
    assert game.refused("move", "brook", path=[(10, 9)]) == "move"
    game.act("move", "brook", path=[(9, 9)])
    game.act("move", "brook", path=[(17, 9)])
    game.adjust("anchor", actions_used=3)
    assert game.refused("aim", "anchor") == "two-actions"


@pytest.mark.rule("galilee/move")
def test_a_move_suggests_standing_still_when_in_contact_and_stops_half_a_base_from_a_wall():
    assert prompt(street(anchor=(5, 5), ember=(6, 5)), "move", "anchor").field.hints == ((5, 5),)
    assert prompt(street(SCREEN, anchor=(8, 5), ember=(15, 5)), "move", "anchor").field.hints == ((9.5, 5),)


@pytest.mark.rule("galilee/hidden-movement")
def test_a_mover_who_spots_an_enemy_on_his_last_step_has_nothing_to_change():
    for end, asks in ((11.25, False), (11.5, True)):
        game = street(SCREEN, HIDDEN, anchor=(9, 10), ember=(15, 5))
        game.act("move", "anchor", path=[(9, end)])
        assert ("spotted" in [one.name for one in game.asked], game["anchor"].at) == (asks, (9, end))


@pytest.mark.rule("galilee/hidden-movement")
def test_a_mover_who_turns_towards_a_place_with_no_way_in_stays_where_he_is():
    game = street([*SCREEN, line("building", (2, 10), (6, 14))], HIDDEN, anchor=(9, 10), ember=(15, 5))
    game.act("move", "anchor", path=[(9, 14)], spotted="turn", new_path=[(4, 12)])
    assert game["anchor"].at == (9, 11.25)


@pytest.mark.rule("galilee/hidden-movement")
def test_with_a_tape_the_umpire_is_not_asked_at_deployment_or_about_a_figure_already_seen():
    game = deployed(SCREEN, HIDDEN, anchor=(9, 5), ember=(15, 5))
    game.act("settings", measuring="tape")
    game.act("deploy", "anchor", path=[(9, 14)])
    assert game.token("anchor", "red") and "seen" not in [one.name for one in game.asked]
    game.act("start")
    initiative(game)
    game.act("move", "anchor", path=[(9, 15)])
    assert game.token("anchor", "red") and "seen" not in [one.name for one in game.asked]


@pytest.mark.rule("galilee/hidden-movement")
def test_a_figure_that_is_removed_leaves_no_marker_and_a_fallen_one_shows_no_sheet():
    game = street(options=HIDDEN, anchor=(5, 5), ember=(15, 5), flint=(15, 9), hawk=(15, 12))
    game.act("remove", "ember")
    game.mark("out", "flint")
    known = game.game.system.known(game.state, "blue")
    assert "sighting:ember" not in known and (known["flint"].at, known["hawk"].at) == (None, (15, 12))


@pytest.mark.rule("galilee/hidden-movement")
def test_a_seen_figure_that_is_synced_out_of_sight_is_lost():
    game = street(SCREEN, HIDDEN, anchor=(9, 14), ember=(15, 5))
    game.act("settings", measuring="tape")
    game.act("sync", "anchor", at=(5, 5))
    assert not game.token("anchor", "red") and game.token("sighting:anchor", "red").at == (9, 14)


@pytest.mark.rule("galilee/hidden-movement")
def test_figures_that_start_in_sight_of_each_other_are_seen_from_the_first():
    assert deployed(options=HIDDEN, anchor=(5, 5), ember=(15, 5)).token("anchor", "red")


@pytest.mark.rule("galilee/move")
def test_a_house_of_two_levels_has_stairs_and_one_of_a_single_level_has_none():
    for levels in (1, 2):
        house = [line("building", (20, 20), (30, 30), levels=levels), line("stairs", (27, 27), (29, 29))]
        assert ("stairs" in offered(street(house, anchor=(28, 28), ember=(5, 5)), "anchor")) == (levels == 2)


@pytest.mark.rule("galilee/hidden-movement")
def test_the_marker_stands_at_the_last_step_in_sight_and_the_enemy_is_seen_from_the_first():
    game = street(SCREEN, HIDDEN, anchor=(9, 13), ember=(15, 5))
    game.act("move", "anchor", path=[(9, 9)])
    assert game.token("sighting:anchor", "red").at == (9, 11.25)
    game = street(SCREEN, HIDDEN, anchor=(9, 11), ember=(15, 5))
    game.act("move", "anchor", path=[(9, 13)], spotted="stop")
    assert game["anchor"].at == (9, 11.25)


@pytest.mark.rule("galilee/hidden-movement")
def test_a_mover_who_goes_another_way_is_shown_the_new_path():
    game = overwatch(SCREEN, HIDDEN, anchor=(9, 10), ember=(15, 5))
    for answer in (Command("move", "anchor", {"path": [(9, 14)], "spotted": "turn", "new-path": [(9, 13.25)]}), "hold"):
        game.game.act(answer) if isinstance(answer, Command) else game.game.answer(answer)
    assert "1 bar" in [one.text for one in game.view().prompt.workings.overlays]


@pytest.mark.rule("galilee/open-information")
def test_without_hidden_movement_each_side_knows_the_others_wounds_and_nobody_is_sighted():
    game = street(anchor=(5, 5), ember=(6, 5))
    game.act("melee", "anchor", dice=[5, 1])
    assert game.game.system.known(game.state, "blue")["team:red"].wounds == 2
    assert "view" not in game.told()
