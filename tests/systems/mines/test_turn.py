import pytest

from tests.scripted import Each
from tests.systems.mines.skirmish import (
    Z1,
    acting,
    area,
    asked,
    card,
    deployed,
    foe,
    man,
    needed,
    offered,
    run_zombies,
    skirmish,
    why,
    zombie,
)
from umpire.engine.commands.running import together
from umpire.engine.rules import Command


def rally_number(*others, wounded=False, **fields):
    game = skirmish(man("al", 10, 10, **fields), *others)
    game.adjust("al", broken=True, wounded=wounded)
    game.act("next", dice=[1])
    return needed(game)


@pytest.mark.rule("mines/morale-values")
@pytest.mark.rule("mines/check")
@pytest.mark.parametrize(
    ("profile", "morale"),
    [("sergeant", 14), ("corporal", 12), ("green", 9), ("regular", 11), ("veteran", 13), ("elite", 15)],
)
def test_a_check_is_made_against_morale(profile, morale):
    assert rally_number(profile=profile) == morale


@pytest.mark.rule("mines/leadership")
def test_only_the_best_leader_within_six_inches_helps():
    assert rally_number(man("sarge", 16, 10, "sergeant"), man("other", 12, 10, "sergeant")) == 14
    assert rally_number(man("sarge", 16.1, 10, "sergeant")) == 13
    assert rally_number(man("corp", 12, 10, "corporal")) == 13


@pytest.mark.rule("mines/leadership")
def test_a_broken_leader_or_another_units_is_no_help():
    game = acting(man("al", 10, 10), man("sarge", 12, 10, "sergeant"), man("bo", 8, 10, "sergeant", unit="B"))
    game.adjust("sarge", broken=True)
    game.act("throw", "al", spot=(10, 17), dice=[1])
    assert needed(game) == 13


@pytest.mark.rule("mines/rally")
@pytest.mark.parametrize(("die", "broken"), [(13, False), (14, True)])
def test_a_broken_man_rallies_on_his_morale(die, broken):
    game = skirmish(man("al", 10, 10))
    game.adjust("al", broken=True)
    game.act("next", dice=[die])
    assert game["al"].broken is broken


@pytest.mark.rule("mines/turn-sequence")
def test_a_turn_runs_from_special_fire_to_the_zombies():
    game = skirmish(man("al", 10, 10), foe("bo", 40, 40), zombie(10, 30))
    game.act("ready")
    assert game.refused("mark", "al") == "turn-sequence"
    game.act("mark", "bo")
    game.adjust("al", broken=True)
    game.act("ready", dice=[1, 1, 20, 20])
    game.act("next", dice=[20, 20])
    game.act("next")
    phases = [entry.phase for entry in game.game.log() if entry.turn == 1]
    assert list(dict.fromkeys(phases)) == ["special-fire", "rally", "action", "zombies"]
    assert (game.state.clock.turn, game.state.clock.phase, game["bo"].watching) == (2, "special-fire", False)


@pytest.mark.rule("mines/activation-deck")
@pytest.mark.rule("mines/secret-deck")
def test_cards_are_drawn_one_by_one_and_the_rest_lie_face_down():
    game = skirmish(man("al", 10, 10, unit="A"), man("bo", 20, 10, unit="B"), man("cy", 30, 10, unit="C"))
    game.act("next", dice=[2])
    [deck] = game.view().scene.trays
    assert [(one.title, one.face_up) for one in deck.cards] == [("B", True), ("", False), ("", False)]
    assert (game["al"].actions, game["bo"].actions) == (0, 2)
    assert game.refused("aim", "al") == "activation-deck"
    game.act("next", dice=[2])
    assert [face.label for face in game.asked[0].field.dice[0].faces] == ["A", "C"]
    assert (game["bo"].actions, game["cy"].actions) == (0, 2)


@pytest.mark.rule("mines/activation-deck")
def test_a_man_is_finished_when_the_next_begins():
    game = acting(man("al", 10, 10), man("bo", 20, 10))
    game.act("aim", "al")
    game.act("aim", "bo")
    assert game.refused("aim", "al") == "activation-deck"


@pytest.mark.rule("mines/activation-deck")
def test_men_who_move_as_a_squad_keep_their_second_actions_and_finish_only_the_man_before():
    game = acting(man("al", 10, 10), man("bo", 20, 10), man("cy", 25, 10))
    game.act("aim", "cy")
    game.game.act(together(Command("move", "al", {"path": [(10, 12)]}), Command("move", "bo", {"path": [(20, 12)]})))
    assert [(game[id].actions_left, game[id].finished) for id in ("al", "bo", "cy")] == [(1, False)] * 2 + [(1, True)]
    game.act("aim", "al")
    game.act("aim", "bo")
    assert game["bo"].aiming


@pytest.mark.rule("mines/actions")
def test_each_thing_costs_one_of_two_actions():
    game = acting(man("al", 10, 10))
    game.act("posture", "al")
    assert game["al"].prone
    game.act("posture", "al")
    assert not game["al"].prone
    assert game.refused("wait", "al") == "activation-deck"


@pytest.mark.rule("mines/opportunity-fire")
def test_marked_men_sight_and_fire_at_a_moving_zombie_the_defender_first():
    game = skirmish(man("al", 10, 10), foe("bo", 40, 22), zombie(10, 26))
    game.act("mark", "al")
    game.act("mark", "bo")
    assert card(game, "al").refused("aim", "al") == "opportunity-fire"
    run_zombies(game, [1, 19, 19, 1, 5], opportunity_fire=Each(["bo"], ["al"], [], ["al"]))
    assert [one.by for one in game.asked if one.name == "opportunity-fire"] == ["defender", "attacker"] * 2
    assert Z1 not in game


@pytest.mark.rule("mines/opportunity-fire")
def test_a_marked_man_has_two_shots_and_loses_them_if_he_breaks():
    game = skirmish(man("al", 10, 10), man("cy", 12, 10), foe("bo", 10, 30))
    game.act("mark", "bo")
    card(game, "al")
    game.act("move", "al", path=[(10, 11)], opportunity_fire=["bo"], dice=[20])
    assert game["bo"].actions == 2
    game.act("move", "al", path=[(10, 12)], opportunity_fire=["bo"], dice=[1, 19])
    assert game["bo"].actions == 1
    game.act("fire", "cy", target="bo", dice=[1, 16, 12])
    assert (game["bo"].watching, game["bo"].actions) == (False, 0)


@pytest.mark.rule("mines/squad-morale")
@pytest.mark.parametrize(("lost", "dice", "broken"), [(1, [], False), (2, [14], False), (2, [15], True)])
def test_a_unit_at_half_strength_checks_after_a_loss(lost, dice, broken):
    game = skirmish(man("al", 10, 10, "sergeant"), man("bo", 20, 10), man("cy", 30, 10), man("di", 40, 10))
    for id in ["di", "cy"][:lost]:
        game.adjust(id, out=True)
    run_zombies(game).act("next", dice=dice)
    assert game["al"].broken is game["bo"].broken is broken
    if not broken:
        run_zombies(game).act("next")


@pytest.mark.rule("mines/broken")
def test_broken_men_cower_in_cover_or_run_for_their_own_edge():
    woods = [area("woods", (28, 8), (32, 12))]
    game = skirmish(man("al", 10, 10), man("bo", 20, 45), man("cy", 30, 10), man("di", 40, 10), terrain=woods)
    for id in ("al", "bo", "cy", "di"):
        game.adjust(id, broken=True, prone=id == "di")
    game.act("next", dice=[20] * 4)
    assert (game["al"].at, game["bo"].out, game["di"].at) == ((10, 18), True, (40, 14))
    assert (game["cy"].at, game["cy"].prone) == ((30, 10), True)
    assert game.refused("aim", "al") == "broken"


@pytest.mark.rule("mines/opportunity-fire")
def test_a_snap_shot_that_the_tape_rules_out_is_kept_and_the_move_stands():
    game = skirmish(man("al", 10, 10), foe("bo", 10, 30))
    game.act("mark", "bo")
    card(card(game, "bo"), "al").act("settings", measuring="tape")
    game.act("move", "al", path=[(10, 11)], opportunity_fire=["bo"], sight=False)
    assert (game["al"].at, game["bo"].actions) == ((10, 11), 2)
    assert "Bo keeps his shot" in game.told("defender")


@pytest.mark.rule("mines/turn-sequence")
def test_the_big_button_says_what_comes_next():
    game = deployed(man("al", 10, 10), man("bo", 20, 10, unit="B"))
    titles = []
    for dice in ([], [1], [], []):
        titles += [offer.title for offer in game.view().offers if offer.action == "next"]
        game.act("next", dice=dice)
    assert titles == ["Start turn 1", "Draw the first card", "Next card", "Run the zombies"]


@pytest.mark.rule("mines/turn-sequence")
def test_a_new_turn_puts_every_card_back_and_takes_last_turns_blasts_away():
    game = skirmish(man("al", 10, 10), man("bo", 20, 10))
    game.act("next")
    game.act("throw", "al", spot=(10, 17), dice=[1])
    game.act("aim", "bo")
    game.act("next")
    assert not game.view().scene.overlays
    game.act("next")
    game.act("aim", "bo")
    game.act("aim", "bo")
    assert "aim" in offered(game, "al")


@pytest.mark.rule("mines/opportunity-fire")
def test_only_an_unbroken_man_in_play_is_marked_and_only_before_the_cards():
    game = skirmish(man("al", 10, 10), man("bo", 12, 10), man("cy", 14, 10), man("di", 16, 10))
    game.adjust("bo", broken=True)
    game.adjust("cy", out=True)
    game.act("mark", "al")
    assert [id for id in ("al", "bo", "cy", "di") if "mark" in offered(game, id)] == ["di"]
    assert "mark" not in offered(card(game, "di"), "di")
    assert not offered(game, "cy") & {"aim", "move"}


@pytest.mark.rule("mines/opportunity-fire")
def test_a_marked_man_keeps_his_shots_through_his_own_card_and_gets_no_more():
    game = skirmish(man("al", 10, 10), man("bo", 20, 10, unit="B"))
    game.act("mark", "al")
    game.adjust("al", actions=1)
    game.act("next", dice=[1])
    game.act("next")
    assert (game["al"].watching, game["al"].actions) == (True, 1)


def watched(*others, **fields):
    """Bo is marked and has sighted Al, whose card it is."""
    game = skirmish(man("al", 10, 10), foe("bo", 10, 30), *others, **fields)
    game.act("mark", "bo")
    return card(card(game, "bo"), "al")


@pytest.mark.rule("mines/opportunity-fire")
@pytest.mark.parametrize(
    "fields", [{"jammed": True}, {"actions": 0}, {"watching": False}, {"weapon": "pistol"}, {"at": (40, 40)}]
)
def test_nobody_is_asked_about_a_shot_that_he_could_not_take(fields):
    game = watched(terrain=[area("wall", (30, 20), (30, 48))])
    game.adjust("bo", **fields)
    game.act("move", "al", path=[(10, 11)])
    assert not asked(game, "opportunity-fire")


@pytest.mark.rule("mines/opportunity-fire")
def test_no_opportunity_fire_from_a_melee_at_a_friend_or_at_what_cannot_be_sighted():
    game = watched(zombie(11, 30))
    game.act("move", "al", path=[(10, 11)])
    assert not asked(game, "opportunity-fire")
    game = card(watched(foe("cy", 20, 30)), "cy")
    game.act("move", "cy", path=[(21, 30)])
    assert not asked(game, "opportunity-fire")
    game = skirmish(man("al", 10, 2), foe("bo", 10, 47), options={"weather": "heavy-rain"})
    game.act("mark", "bo")
    card(game, "al").act("move", "al", path=[(10, 3)], dice=[1])
    assert not asked(game, "opportunity-fire")
    card(card(game, "bo"), "al").act("move", "al", path=[(10, 4)], dice=[1])
    assert asked(game, "opportunity-fire")


@pytest.mark.rule("mines/opportunity-fire")
def test_a_second_watcher_keeps_his_shot_if_the_first_kills():
    game = skirmish(man("al", 10, 10), man("di", 40, 10), foe("bo", 10, 30), foe("cy", 12, 30))
    game.act("mark", "bo")
    game.act("mark", "cy")
    card(game, "al").act("move", "al", path=[(10, 11)], opportunity_fire=["bo", "cy"], dice=[1, 1, 2])
    assert (game["al"].out, game["bo"].actions, game["cy"].actions) == (True, 1, 2)


@pytest.mark.rule("mines/opportunity-fire")
@pytest.mark.rule("mines/move")
@pytest.mark.parametrize(("dice", "y"), [([19], 18), ([1, 9], 14), ([1, 13], 14), ([1, 16, 20], 14)])
def test_a_man_who_is_hit_on_his_first_move_does_not_take_the_second(dice, y):
    game = watched()
    game.adjust("bo", actions=1)
    game.act("move", "al", path=[(10, 18)], opportunity_fire=["bo"], dice=dice)
    assert game["al"].at == (10, y)


@pytest.mark.rule("mines/effects-chart")
def test_a_crawling_man_who_is_suppressed_loses_his_second_crawl():
    game = watched()
    game.adjust("al", prone=True)
    game.act("move", "al", path=[(10, 12)], opportunity_fire=["bo"], dice=[1, 13])
    assert game["al"].at == (10, 11)


@pytest.mark.rule("mines/effects-chart")
def test_suppression_is_owed_until_a_card_has_paid_for_it():
    game = skirmish(man("al", 10, 10))
    game.adjust("al", suppressed=True)
    run_zombies(game).act("next")
    assert game.token("al").tracks[0].value == 1
    game.act("next")
    assert not game["al"].suppressed


@pytest.mark.rule("mines/broken")
def test_a_man_who_breaks_on_his_card_runs_at_its_end_with_what_he_has_left():
    game = acting(foe("bo", 10, 20))
    game.act("aim", "bo")
    game.adjust("bo", broken=True)
    game.act("end-card")
    assert game["bo"].at == (10, 16)


@pytest.mark.rule("mines/broken")
@pytest.mark.parametrize(("one", "y", "out"), [(foe, 8.5, True), (foe, 8.6, False), (man, 39.5, True)])
def test_a_broken_man_is_out_when_his_base_reaches_his_own_edge(one, y, out):
    game = skirmish(one("bo", 10, y), one("cy", 30, 30))
    game.adjust("bo", broken=True)
    game.act("next", dice=[20])
    assert game["bo"].out is out


@pytest.mark.rule("mines/broken")
def test_a_broken_man_with_no_way_home_stays_and_one_in_cover_is_told_of_once():
    terrain = [area("water", (0, 20), (48, 22)), area("woods", (28, 8), (32, 12))]
    game = skirmish(man("al", 10, 10), man("bo", 30, 10), terrain=terrain)
    game.adjust("al", broken=True)
    game.adjust("bo", broken=True)
    game.act("next", dice=[20, 20])
    assert (game["al"].at, game["al"].moved_on, game.told().count("cowers")) == ((10, 10), None, 1)


@pytest.mark.rule("mines/squad-morale")
def test_squad_morale_is_the_leaders_and_counts_only_the_units_own_men():
    others = [man(f"b{n}", 2 * n + 2, 30, unit="B") for n in range(3)]
    game = skirmish(man("al", 10, 10, "green"), man("bo", 20, 10), man("cy", 30, 10), man("di", 40, 10), *others)
    game.adjust("cy", out=True)
    game.adjust("di", out=True)
    run_zombies(game).act("next", dice=[9, 1])
    assert needed(game) == 9


@pytest.mark.rule("mines/squad-morale")
def test_two_men_left_of_three_need_not_check():
    game = skirmish(man("al", 10, 10), man("bo", 20, 10), man("cy", 30, 10))
    game.adjust("cy", out=True)
    run_zombies(game).act("next")
    assert not asked(game, "check")


@pytest.mark.rule("mines/check-arithmetic")
def test_a_divided_number_is_at_least_one_and_a_twenty_always_fails():
    game = acting(man("al", 10, 10), man("sarge", 12, 10, "sergeant"), attacker_nation="british")
    game.adjust("al", morale=3)
    game.act("gut-check", "al", dice=[20])
    assert why(game, "Gut Check") == [("2 or less", "1/4 of Morale 3, +1 leader")]
    game.adjust("al", morale=20)
    game.act("throw", "al", spot=(10, 17), dice=[19])
    assert why(game, "throws") == [("19 or less", "Morale 20, +1 leader")]


@pytest.mark.rule("mines/leadership")
def test_a_private_lends_nothing_and_a_leader_nothing_to_himself():
    assert rally_number(man("bo", 12, 10)) == 13
    assert rally_number(profile="sergeant", wounded=True) == 12


@pytest.mark.rule("mines/actions")
@pytest.mark.parametrize(("action", "answers"), [("throw", {"spot": (10, 17), "dice": [1]}), ("wait", {}), ("aim", {})])
def test_an_action_costs_one(action, answers):
    game = acting(man("al", 10, 10))
    game.act(action, "al", **answers)
    assert game["al"].actions == 1


@pytest.mark.rule("mines/activation-deck")
def test_nobody_acts_before_the_first_card_or_on_another_units():
    game = skirmish(man("al", 10, 10), man("bo", 20, 10, unit="B"))
    assert "aim" not in offered(game, "al")
    game.adjust("al", actions=2)
    game.adjust("clock", phase="action")
    assert game.refused("aim", "al") == card(game, "bo").refused("aim", "al") == "activation-deck"
    assert [game.token(id).ready for id in ("al", "bo")] == [False, True]


@pytest.mark.rule("mines/activation-deck")
def test_the_side_whose_card_is_drawn_has_the_go_and_a_dead_unit_has_no_card():
    game = skirmish(man("al", 1, 1), man("cy", 5, 1, unit="C"), foe("bo", 47, 47), options={"weather": "heavy-rain"})
    game.adjust("cy", out=True)
    game.act("next", dice=[2])
    assert (game.state.clock.side, len(game.asked[0].field.dice[0].faces)) == ("defender", 2)
    game.act("end-card")
    assert game.state.clock.side == "attacker"


@pytest.mark.rule("mines/opportunity-fire")
def test_a_marked_man_needs_his_own_line_and_no_friend_in_the_fight():
    game = watched(foe("cy", 20, 10), terrain=[area("wall", (5, 20), (15, 20))])
    game.act("move", "al", path=[(10, 11)])
    assert not asked(game, "opportunity-fire")
    game = watched(foe("cy", 13, 10))
    game.act("move", "al", path=[(12, 10)], dice=[3, 1])
    assert not asked(game, "opportunity-fire")


@pytest.mark.rule("mines/turn-sequence")
def test_a_side_that_is_ready_passes_the_go_and_the_last_starts_the_next_step():
    game = deployed(man("al", 10, 10), foe("bo", 40, 40))
    seen = []
    for _ in range(3):
        game.act("ready")
        seen.append((game.state.clock.turn, game.state.clock.side))
    assert seen == [(0, "attacker"), (1, "attacker"), (1, "defender")]


@pytest.mark.rule("mines/broken")
@pytest.mark.rule("mines/scenario-setup")
def test_no_card_is_drawn_once_the_last_man_has_run_off():
    game = acting(man("al", 10, 46), foe("bo", 40, 2))
    game.adjust("al", broken=True)
    game.act("end-card")
    assert (game.state.clock.winner, game["unit-2"].drawn) == ("defender", 0)


@pytest.mark.rule("mines/broken")
def test_a_broken_man_who_is_hemmed_in_does_not_count_as_moving():
    game = skirmish(man("al", 10, 10), zombie(10, 11))
    game.adjust("al", broken=True)
    game.act("next", dice=[20])
    assert (game["al"].moved_on, game["al"].actions) == (None, 0)


@pytest.mark.rule("mines/squad-morale")
def test_an_old_loss_brings_no_check_and_the_dead_do_not_rally():
    game = skirmish(man("al", 10, 10), man("bo", 20, 10))
    game.adjust("bo", out=True, broken=True)
    game.act("next")
    assert not asked(game, "check")


@pytest.mark.rule("mines/activation-deck")
def test_a_man_with_three_actions_is_not_finished_by_his_own_second():
    game = acting(man("al", 10, 10))
    game.adjust("al", actions=3)
    game.act("aim", "al")
    game.act("aim", "al")
    assert "aim" in offered(game, "al")


def test_a_man_with_no_action_left_may_be_allowed_one_more_move():
    game = acting(man("al", 10, 10))
    game.adjust("al", actions=0, suppressed=True)
    assert game.refused("move", "al", path=[(14, 10)]) == "activation-deck"
    game.act("move", "al", path=[(14, 10)], allow=["activation-deck"])
    assert (game["al"].at, game["al"].actions) == ((14, 10), 0)
