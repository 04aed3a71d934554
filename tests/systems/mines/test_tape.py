"""With a tape and a sketch: a squad's move, the zombies one at a time, and who is near enough to see a charge."""

import random
from dataclasses import replace

import pytest

from tests.scripted import Each
from tests.systems.mines.skirmish import (
    MINE,
    Z1,
    Z2,
    acting,
    area,
    asked,
    broken,
    card,
    foe,
    headlines,
    man,
    mine,
    offered,
    sheet,
    skirmish,
    taped,
    zombie,
)
from umpire.engine.commands.running import together
from umpire.engine.rules import Command


def drag(game, **ends):
    moves = (Command("move", id, {"path": [end]}) for id, end in ends.items())
    game.game.act(replace(together(*moves), reported=True))
    return game.view().prompt


def big_button(game):
    return next(one.title for one in game.view().offers if one.primary)


def all_drawn(*pieces, **fields):
    return taped(card(acting(*pieces, **fields), pieces[1]["id"]))


def near(game):
    return [[one.label for one in question.field.options] for question in asked(game, "near")]


@pytest.mark.rule("mines/move")
def test_a_squad_with_a_slower_man_has_one_pace_unless_a_row_is_changed():
    game = taped(acting(man("al", 10, 10), man("cy", 12, 10), man("di", 14, 10), man("ed", 16, 10), foe("bo", 40, 40)))
    game.adjust("di", actions=1)
    game.adjust("cy", wounded=True)
    prompt = drag(game, al=(10, 15.5), cy=(12, 15.5), di=(14, 15.5))
    assert [(row.title, row.inputs[0].value) for row in prompt.workings.grid] == [
        *(("Al", "2 moves"), ("Cy", "2 moves"), ("Di", "2 moves"))
    ]
    assert [one.label for one in prompt.workings.grid[0].inputs[0].field.options] == ["1 move", "2 moves"]
    assert game.token("al").at == (10, 10)
    game.game.overrule("pace/cy/1", "1")
    game.game.answer(True)
    assert [(game[id].at[1], game[id].actions) for id in ("al", "cy", "di", "ed")] == [
        (15.5, 0),
        (15.5, 1),
        (15.5, 0),
        (10, 2),
    ]
    assert not broken(game) and not game.checklist()
    assert headlines(game) == ["Al, Cy and Di have moved. Ed has not."]


def test_a_zombies_two_moves_are_two_orders_when_a_shot_may_come_between():
    game = all_drawn(man("al", 10, 10), foe("bo", 40, 40), zombie(10, 30))
    game.adjust("bo", watching=True)
    game.report("next")
    assert game.checklist()[-2:] == ["Zombie 1: 4″ north, after Al", "Zombie 1: then 4″ north, after Al"]


@pytest.mark.rule("mines/zombie-phase")
def test_the_zombies_go_one_at_a_time_each_with_its_order():
    game = all_drawn(man("al", 10, 10), foe("bo", 40, 40), zombie(10, 30), zombie(11, 10), zombie(40, 20))
    game.adjust(Z2, prone=True, held_by="al")
    game.adjust("zombie-3", prone=True)
    game.report("next")
    assert (game[Z1].at, game["zombie-3"].at, big_button(game)) == ((10, 22), (40, 20), "Next: Zombie 3")
    assert (game.token(Z1).ready, game.token("zombie-3").ready) == (False, True)
    assert headlines(game, "everyone") == ["Zombie 1 shambles 8″ north, after Al."]
    assert game.checklist()[-1] == "Zombie 1: 8″ north, after Al"
    assert "Move each zombie" in game.view().scene.hint and "pass-cards" not in offered(game, "clock")
    game.report("next")
    assert headlines(game) == ["Zombie 3 gets up and shambles 4″ south, after Bo."]
    assert game.checklist()[-2:] == ["Zombie 3: 4″ south, after Bo", "Stand Zombie 3 up"]
    assert (game.state.clock.turn, big_button(game), game[Z2].to_act) == (1, "End the turn", False)
    game.report("next")
    assert (game.state.clock.turn, game.state.clock.phase) == (2, "special-fire")


@pytest.mark.parametrize(("action", "reported"), [("run-the-rest", True), ("next", False)])
def test_the_rest_are_run_at_once(action, reported):
    game = all_drawn(man("al", 10, 2), foe("bo", 40, 2), zombie(10, 30), zombie(40, 30), zombie(10, 40))
    game.report("next")
    (game.report if reported else game.act)(action)
    assert [game[id].at[1] for id in (Z1, Z2, "zombie-3")] == [22, 22, 32] and game.state.clock.turn == 2
    assert len(headlines(game)) == 2


def test_a_zombie_that_is_held_to_the_end_has_nothing_left_to_do():
    game = all_drawn(man("al", 10, 10), foe("bo", 40, 40), zombie(11, 10))
    game.adjust(Z1, prone=True, held_by="al")
    game.report("next")
    assert (game.state.clock.turn, game.token(Z1).ready) == (2, False)


def test_a_zombie_that_fights_or_cannot_move_says_so():
    game = all_drawn(man("al", 10, 10), foe("bo", 40, 40), zombie(11, 10), zombie(30, 10))
    game.adjust(Z2, move=0)
    game.report("next", declare=Each({"result": "ties"}, {"result": "ties"}))
    assert headlines(game) == ["Zombie 1 fights Al, and neither wins."] * 2
    game.report("next")
    assert headlines(game) == ["Zombie 2 stays where it is."]
    assert not any(line.startswith("Zombie 2: ") for line in game.checklist())


def test_units_that_do_nothing_are_passed_and_a_late_entry_does_not_end_the_turn():
    game = skirmish(man("al", 10, 10), foe("bo", 10, 40), zombie(30, 10))
    game.report("pass-cards", dice=[1, 1, 1, 1])
    assert (game.state.clock.phase, game[Z1].at, game[game["bo"].unit].drawn) == ("zombies", (22, 10), 2)
    game.mark("card", "al")
    game.mark("fight", "al", target=Z1, result="ties")
    assert (game.state.clock.turn, game.state.clock.phase, len(broken(game))) == (1, "zombies", 1)
    game = all_drawn(man("al", 10, 10), foe("bo", 40, 40), zombie(30, 10))
    game.report("pass-cards")
    assert game[Z1].at == (22, 10)


@pytest.mark.rule("mines/friction-fuse")
def test_a_fuse_that_counts_every_action_burns_two_in_a_walk_through():
    pieces = man("al", 10, 2), foe("bo", 40, 2), mine("friction", 10, 40, count=8), mine("friction", 11, 2, count=8)
    game = all_drawn(*pieces, options={"friction-counts-all-actions": "true"})
    game.adjust(Z2, prone=True, held_by="al")
    game.report("next")
    game.report("next")
    assert (game[MINE].burnt, game["attacker-mine-2"].burnt) == (2, 2)


def test_a_broken_mans_flight_is_ordered_from_where_he_stands():
    game = taped(skirmish(man("al", 10, 10), man("cy", 20, 10), foe("bo", 40, 40)))
    game.adjust("al", broken=True)
    game.mark("card", "al", dice=[20, 20])
    assert game.checklist()[-2:] == ["Al: 4″ south, as he flees", "Al: then 4″ south, as he flees"]


@pytest.mark.rule("mines/secret-charge")
def test_the_tape_is_asked_for_about_mines_and_plain_zombies_alike_and_reveals_nothing_unasked():
    pieces = foe("bo", 10, 10), man("al", 40, 40), mine("remote", 10, 22.2), zombie(24, 11), zombie(10, 24.1)
    game = taped(acting(*pieces))
    game.report("move", "bo", path=[(11, 11)], near=Each([]))
    [question] = asked(game, "near")
    assert [(one.label, one.detail) for one in question.field.options] == [
        *(("Zombie 1", "about 11″"), ("Zombie 2", "about 13″"))
    ]
    assert (question.default, question.by, game[MINE].noticed) == ([], None, False)
    game.report("move", "bo", path=[(11, 10.9)], near=[Z1, Z2])
    assert game[MINE].noticed and game[Z2].examined_by == ("defender",)
    assert game.checklist()[-1] == "Tell only Defenders: you notice the grenade strapped to Zombie 1"
    assert not any("notice" in line for line in game.checklist("attacker"))
    card(game, "bo").report("move", "bo", path=[(11, 12)])
    assert near(game) == [["Zombie 3"]]


def test_a_squad_is_asked_once_when_all_have_moved():
    game = taped(acting(foe("bo", 10, 10), foe("cy", 12, 10), man("al", 40, 40), zombie(10, 22)))
    drag(game, bo=(10, 12), cy=(12, 12))
    assert (game.view().prompt.name, game.token("cy").at) == ("near", (12, 12))
    game.game.answer([])
    assert not game.view().prompt


def test_a_card_asks_about_what_it_has_just_sighted_and_the_turns_end_about_all():
    pieces = foe("bo", 10, 10), man("al", 40, 10), zombie(10, 20), zombie(20, 10), mine("remote", 40, 20)
    game = taped(skirmish(*pieces))
    for id in (Z1, Z2, "zombie-3"):
        game.adjust(id, move=0)
    game.adjust(game["bo"].unit, sighted=[Z1])
    game.mark("card", "bo", dice=[20, 20, 1])
    assert near(game) == [["Zombie 2"]]
    card(game, "al").report("next")
    game.report("run-the-rest", near=Each(["zombie-3"], []))
    assert not game[Z2].examined_by
    assert near(game) == [["Zombie 3"], ["Zombie 1", "Zombie 2"]] and not game[MINE].noticed


@pytest.mark.rule("mines/secret-charge")
@pytest.mark.parametrize("wired", [True, False])
def test_the_place_where_a_zombie_fell_is_asked_about_whether_or_not_it_was_a_mine(wired):
    game = taped(acting(foe("bo", 10, 10), man("al", 40, 40), mine("remote", 10, 22.5) if wired else zombie(10, 22.5)))
    game.mark("out", Z1)
    game.report("move", "bo", path=[(10, 11)], near=Each([Z1]))
    assert near(game) == [["Where Zombie 1 fell"]]
    assert ("lying where a zombie fell" in game.told("defender")) == wired
    game.report("move", "bo", path=[(10, 12)])
    assert not near(game)


def test_a_charge_that_fell_before_the_tape_came_out_can_still_be_found():
    game = acting(foe("bo", 10, 10), man("al", 40, 40), mine("remote", 10, 22.5))
    game.mark("out", Z1)
    taped(game).report("move", "bo", path=[(10, 11)], near=Each([Z1]))
    assert near(game) == [["Where a zombie fell"]] and game[MINE].noticed


def test_nobody_looks_for_the_mines_of_a_side_that_has_none_until_it_pins_a_zombie():
    pieces = man("al", 10, 10), foe("bo", 40, 40), zombie(10, 20), zombie(41, 40)
    game = taped(acting(*pieces, without_mines=["defender"]))
    game.report("move", "al", path=[(10, 11)])
    assert not near(game) and headlines(game) == ["Al has made 1 move."]
    card(game, "bo").report("record", "bo", target=Z2, result="restrain")
    card(game, "al").report("move", "al", path=[(10, 12)])
    assert near(game) == [["Zombie 1"]]


@pytest.mark.rule("mines/secret-charge")
def test_a_man_who_fights_a_mine_sees_its_charge_without_a_tape():
    game = taped(acting(foe("bo", 10, 10), man("al", 40, 40), mine("remote", 10, 24)))
    game.mark("fight", "bo", target=Z1, result="ties")
    assert game[MINE].noticed and game[Z1].examined_by == ("defender",)


@pytest.mark.parametrize("why", ["map", "year", "wall", "held"])
def test_nobody_is_asked_about_a_zombie_that_could_show_no_charge(why):
    terrain = [area("wall", (0, 15), (30, 15))] * (why == "wall")
    pieces = foe("bo", 10, 10), foe("cy", 11, 20), man("al", 40, 40), zombie(10, 20)
    game = acting(*pieces, terrain=terrain, year=1945 - (why == "year"))
    game.adjust(Z1, prone=True, held_by="cy" if why == "held" else None)
    if why != "held":
        game.adjust("cy", at=(40, 2))
    (game if why == "map" else taped(game)).report("move", "bo", path=[(10, 11)])
    assert not near(game)


def test_a_zombie_that_has_been_pinned_must_be_examined_again():
    game = taped(acting(man("al", 10, 10), foe("bo", 40, 40), zombie(11, 10)))
    game.adjust(Z1, examined_by=["defender"])
    game.report("record", "al", target=Z1, result="restrain")
    assert game[Z1].examined_by == ()


def test_a_charge_that_is_known_already_is_not_noticed_again():
    game = taped(acting(foe("bo", 10, 10), man("al", 40, 40), mine("remote", 10, 20)))
    game.report("move", "bo", path=[(10, 11)], near=[Z1])
    assert game.told("defender").count("notice") == 1


def test_a_blasts_rings_are_cleared_before_the_next_zombie():
    game = all_drawn(man("al", 10, 2), foe("bo", 40, 2), mine("friction", 10, 40, count=2), zombie(40, 40))
    for drawn in (True, False):
        game.report("next")
        assert any(one.layer == "Blasts" for one in game.view().scene.overlays) == drawn


@pytest.mark.rule("mines/move")
@pytest.mark.parametrize(("inches", "moves"), [(2, 1), (5, 1), (5.1, 2), (5.9, 2), (6, 2), (9, 2)])
def test_a_drag_gives_the_pace_unasked(inches, moves):
    game = taped(acting(man("al", 10, 10), man("cy", 12, 10), foe("bo", 40, 40)))
    prompt = drag(game, al=(10, 10 + inches), cy=(12, 10 + inches))
    assert prompt is None and (game["al"].actions, game["cy"].actions) == (2 - moves, 2 - moves)
    assert headlines(game) == [f"Al and Cy have made {moves} move{'s' * (moves - 1)}."]


@pytest.mark.rule("mines/small-arms")
def test_a_squads_sheet_has_a_line_for_each_number_and_one_man_can_have_his_own_range():
    squad = man("al", 10, 10), man("cy", 12, 10), man("di", 14, 10, weapon="pistol")
    game = taped(acting(*squad, foe("bo", 10, 30)))
    workings = sheet(game, "group-fire", "al", group=["al", "cy", "di"], target="bo").workings
    assert [(one.name, one.note or one.value) for one in workings.rows[-2:]] == [
        *(("To hit", "Al and Cy"), ("Too far", "Di"))
    ]
    assert workings.odds[0].exact and not workings.grid
    game.mark("attack", "al", "cy", "di", target="bo", each_his_own=True, range=Each(20, 20, 70, 5), result="no-effect")
    assert headlines(game) == ["Al and Di miss Bo."]


def test_a_squad_misses_only_if_every_man_does():
    game = taped(acting(man("al", 10, 10), man("cy", 10, 10.1, weapon="light-machine-gun"), foe("bo", 10, 30)))

    def misses(*group):
        return dict(sheet(game, "group-fire", group[0], group=group, target="bo").workings.odds[0].outcomes)["Misses"]

    assert misses("al", "cy") == pytest.approx(misses("al") * misses("cy")) and 0 < misses("al") < 1


@pytest.mark.rule("mines/rally")
def test_all_the_rallies_are_one_grid_and_one_result():
    game = taped(skirmish(man("al", 10, 10), man("cy", 12, 10), man("di", 14, 10), foe("bo", 40, 40)))
    for id in ("al", "cy"):
        game.adjust(id, broken=True)
    game.game.prefer("typed-dice", ["attacker", "umpire"])
    game.game.act(Command("next", reported=True))
    game.game.answer([1])
    assert [(row.title, row.text) for row in game.view().prompt.workings.grid] == [("Al", "Rallies"), ("Cy", "")]
    game.game.answer([20])
    assert not game.view().prompt.workings.grid
    game.game.answer([2])
    assert headlines(game)[0] == "Al rallies. Cy stays broken."


@pytest.mark.rule("mines/pressure-triggers")
@pytest.mark.parametrize("contact", [True, False])
def test_a_contact_fuse_waits_for_the_umpires_word_on_a_sheet_that_any_zombie_has(contact):
    def closing(piece):
        game = taped(acting(foe("bo", 10, 10), man("al", 40, 40), piece))
        return game, drag(game, bo=(10, 13))

    (game, prompt), (_, plain) = closing(mine("pressure", 10, 14)), closing(zombie(10, 14))
    assert prompt == plain and MINE in game
    game.game.cancel()
    game.report("move", "bo", path=[(10, 13)], contact=contact, dice=[1] * contact)
    assert (MINE in game, game["bo"].at) == ((False, None) if contact else (True, (10, 12.5)))


@pytest.mark.parametrize("fuse", ["pull", "pressure"])
@pytest.mark.parametrize("so", [True, False])
def test_the_umpire_can_deny_a_taut_cord_or_a_bump_that_the_sketch_shows(fuse, so):
    house = [area("building", (5, 20), (15, 28))] * (fuse == "pressure")
    game = all_drawn(man("al", 10, 21), foe("bo", 40, 2), mine(fuse, 10, 30), terrain=house)
    game.adjust(Z1, prone=True)
    if fuse == "pull":
        game.adjust(MINE, cord=2, anchor=(10, 30))
    game.game.answers.rng = random.Random(1)
    game.game.act(Command("next", args={"sets-off": so}, reported=True))
    assert game.view().prompt.workings.rows[0].name.startswith("Zombie 1 has ")
    game.game.answer(True)
    assert (MINE in game) != so


@pytest.mark.rule("mines/mine-controller")
def test_a_controllers_sight_changes_only_on_the_umpires_word():
    house = area("building", (5, 18), (15, 22))
    game = acting(man("al", 20, 10), foe("bo", 40, 40), mine("friction", 20, 30, count=8), terrain=[house])
    taped(game).act("sync", "al", at=(4, 14))
    game.report("move", "al", path=[(5, 14)])
    assert game[MINE].watched and game.token(MINE).chips[-1].text == "out of sight?"
    game.report("controllers-sight", MINE)
    game.act("sync", "al", at=(20, 12))
    game.report("move", "al", path=[(20, 11)])
    assert game.token(MINE).chips[-1].text == "in sight?"
    assert game.token(MINE, "attacker").detail.startswith("Out of sight") and "Mine 1" not in game.told("defender")
    game.report("controllers-sight", MINE)
    assert game.token(MINE, "attacker").detail.startswith("Zombie 1")


@pytest.mark.rule("mines/remote-deviation")
def test_the_umpire_says_how_many_moves_a_mine_has_made_unseen():
    game = taped(acting(man("al", 10, 2), foe("bo", 40, 2), mine("remote", 10, 30)))
    game.report("detonate", "al", sight=False, unseen=3, dice=[1, 1, 1, 1, 1])
    assert "After 3 unseen moves" in game.told()


@pytest.mark.rule("mines/pull-snag")
@pytest.mark.parametrize("so", [True, False])
def test_the_umpire_can_deny_the_cover_in_which_a_cord_snags(so):
    woods = [area("woods", (0, 27), (48, 40))]
    game = all_drawn(man("al", 10, 10), foe("bo", 40, 2), mine("pull", 10, 28), terrain=woods)
    game.adjust(Z1, prone=True)
    game.adjust(MINE, cord=30, anchor=(10, 28))
    game.report("next", sets_off=so, dice=[20])
    assert (MINE in game) != so and ("fails its Detonation Test" in game.told()) == so


@pytest.mark.rule("mines/move")
@pytest.mark.parametrize(("inches", "moves"), [(5, 2), (6, 1)])
def test_amend_changes_the_pace_of_a_plain_drag_for_all_who_moved(inches, moves):
    game = taped(acting(man("al", 10, 10), man("cy", 12, 10), foe("bo", 40, 40)))
    assert drag(game, al=(10, 10 + inches), cy=(12, 10 + inches)) is None
    game.game.amend(game.game.history.head)
    [pace] = [one for one in game.view().prompt.workings.rows if one.name == "Pace"]
    game.game.overrule(pace.key, str(moves)), game.game.answer(True)
    assert [(game[id].at[1], game[id].actions) for id in ("al", "cy")] == [(10 + inches, 2 - moves)] * 2


@pytest.mark.rule("mines/sighting")
def test_the_umpires_word_on_a_sighting_stands_against_the_sketch():
    house = area("building", (5, 18), (15, 22))
    game = taped(acting(man("al", 10, 10), foe("bo", 40, 40), zombie(10, 30), terrain=[house]))
    game.report("posture", "al")
    unit = game["al"].unit
    assert Z1 not in game[unit].sighted
    game.mark("sighted", "al", target=Z1)
    game.mark("attack", "al", target=Z1, sight=True, result="no-effect")
    assert Z1 in game[unit].sighted and not broken(game)
    game.mark("sighted", "al", target=Z1)
    assert Z1 not in game[unit].sighted and headlines(game, "everyone")[0].startswith("Zombie 1 is no longer sighted")
