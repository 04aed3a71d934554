import pytest

from tests.scripted import Each
from tests.systems.mines.skirmish import Z1, acting, area, card, foe, man, needed, run_zombies, skirmish, zombie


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
