"""What the umpire reports from beside real miniatures: sheets, blasts, Ready, the tape, and who is seen."""

import pytest

from tests.scripted import Each, Scripted
from tests.systems.galilee import streets as s
from tests.systems.galilee.streets import MISS, RIFLE_HIT, X, asked, line, street
from umpire.engine.commands.marking import marked
from umpire.engine.commands.running import together
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command, reaches
from umpire.engine.rules.orders import StandingOrder, ordered

HIDDEN = ["hidden-movement"]
SCREEN = [line("wall", (10, 0), (10, 10))]
GRENADE = [s.R1_3, s.B1_1, s.B0_2]
"""A score of 4 with Accurate +2, and 6 hearts."""


def tally(*options, cards=True):
    game = Scripted.scenario("galilee/street-fight")
    game.act("settings", measuring="none", **dict.fromkeys(options, True))
    game.act("start")
    if cards:
        game.act("enter-cards", blue_card="7", red_card="6")
    return game


def taped(features=(), options=(), **figures):
    game = street(features, options, **figures)
    game.act("settings", measuring="tape")
    return game


@pytest.fixture
def game():
    return tally()


def aloud(done, audience="umpire"):
    lines = done.account.headlines
    return " ".join(filter(None, (one.text if reaches(one.to, audience) else one.otherwise for one in lines)))


def broken(done):
    return [one.text.removeprefix("Against the rules: ") for one in done.account.lines if one.broken]


def names(game):
    return [one.name for one in game.asked]


def sheet(game, firer, target, *answers, mark="attack"):
    """The prompt that stands after these answers."""
    game.game.act(marked(game.game.system, game.state, mark, [firer], target))
    for answer in answers:
        game.game.answer(answer)
    prompt = game.view().prompt
    game.game.cancel()
    return prompt


def rows(prompt):
    return {one.name: one for one in prompt.workings.rows}


def clock(game):
    return game.state.clock.turn, game.state.clock.phase, game.state.clock.side


def test_the_marks_suit_the_way_of_playing(game):
    def marks(game):
        return [one.title for one in game.view().marks]

    assert marks(game) == ["Attack", "Grenade", "Moved", "Aim", "Reload", "Ready", "Out"]
    assert marks(tally(*HIDDEN))[-2:] == ["Seen", "Unseen"]
    assert "Moved" not in marks(taped(anchor=(5, 5), ember=(9, 5)))
    game.adjust("anchor", weapon="knife", ammo=0)
    with pytest.raises(BadInput, match="not for Anchor"):
        game.mark("reload", "anchor")


def test_a_sheet_is_chips_and_the_numbers_that_are_needed(game):
    shown = rows(sheet(game, "cairn", "flint"))
    assert list(shown) == ["Weapon", "Range", "Cover", "To hit", "A wound per", "A bullet showed"]
    assert (shown["To hit"].value, shown["To hit"].note) == ("4+ and no X", "red, green, green · Deadly +2")
    game.mark("aim", "dart")
    assert list(rows(sheet(game, "dart", "flint"))) == ["Weapon", "Range", "To hit", "Aimed", "A wound per"]


@pytest.mark.rule("galilee/attack-roll")
@pytest.mark.parametrize(
    ("mark", "bands"),
    [
        ("attack", {"0–4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10, "11+": 11}),
        ("grenade", {"0–2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8+": 8}),
    ],
)
def test_the_range_chips_run_from_what_any_score_reaches_to_what_none_does(game, mark, bands):
    assert dict(rows(sheet(game, "anchor", "ember", mark=mark))["Range"].field.bands) == bands


@pytest.mark.parametrize(
    ("result", "said"),
    [
        ("miss", "Anchor misses Ember."),
        ("0", "Anchor hits Ember, who is unhurt."),
        ("6", "Anchor puts Ember out of the game."),
    ],
)
def test_a_shot_is_read_aloud(game, result, said):
    assert aloud(game.mark("attack", "anchor", target="ember", result=result), "everyone") == said


def test_every_other_result_is_read_aloud_too():
    game = tally(cards=False)
    assert aloud(game.act("enter-cards", blue_card=2, red_card=2, dice=[2])).endswith("Red is drawn to go first.")
    assert aloud(game.mark("ready", "hawk")).startswith("Hawk is Ready")
    assert aloud(game.tap("dart", "Health", 4)) == "Dart takes 2 wounds and has 4 health left."
    assert aloud(game.mark("out", "dart")) == "Dart takes 4 wounds and is out of the game."
    assert aloud(game.act("record", "ember", wounds=1)).endswith("Anchor takes 1 wound and has 5 health left.")
    game.act("end-go")
    game.act("end-go")
    assert aloud(game.act("enter-cards", blue_card=4, red_card=4)).endswith("a tie, so Red is first again.")
    assert aloud(tally(cards=False).act("enter-cards", blue_card=1, red_card=2)).endswith("Red chooses who acts first.")


@pytest.mark.rule("galilee/empty-weapon")
def test_only_the_weapon_on_the_sheet_is_held_to_be_empty(game):
    game.tap("anchor", "Ammo", 0)
    assert broken(game.mark("attack", "anchor", target="ember", weapon="melee", result="1")) == []
    assert broken(game.mark("attack", "anchor", target="ember", result="1")) == ["The assault rifle is empty."]
    assert broken(game.mark("attack", "anchor", target="ember", weapon="melee", result="1")) == [
        "Anchor has finished this turn."
    ]
    assert game["ember"].health == 3


@pytest.mark.rule("galilee/skills")
def test_reported_first_aid_was_in_contact_and_is_not_asked_about(game):
    game.tap("dart", "Health", 2)
    game.report("heal", "brook")
    assert game["dart"].health == 4 and "near" not in names(game)


def test_nobody_but_the_umpire_enters_an_attack(game):
    game.act("go-first")
    game.refused("enter-attack", "anchor", target="ember")
    assert not game.asked


def test_a_squad_fires_from_one_range_and_cover_and_passes_over_those_who_cannot(game):
    game.tap("brook", "Ammo", 0)
    game.mark("aim", "dart")
    game.mark("reload", "dart")
    hit = [s.R3_1, s.G3_0, s.G2_1]
    done = game.mark(
        "attack",
        "anchor",
        "brook",
        "cairn",
        "dart",
        target="ember",
        range=Each(8),
        cover=Each(True),
        dice=RIFLE_HIT + hit,
    )
    assert aloud(done) == "Anchor hits Ember for 1 wound. Cairn hits Ember for 1 wound."
    assert game.told().count("reaches range 8") == 2 and not game["brook"].actions_used


def test_each_of_a_squad_has_a_clean_sheet(game):
    game.game.act(marked(game.game.system, game.state, "attack", ["anchor", "brook"], "ember"))
    game.game.answer({"result": "miss"})
    assert [one.value for one in game.view().prompt.workings.rows if one.name == "Weapon"] == ["Submachine gun"]


def test_on_an_exact_map_each_of_a_squad_has_his_own_range():
    game = street(anchor=(5, 5), brook=(5, 25), ember=(10, 5))
    game.mark("attack", "anchor", "brook", target="ember", dice=[*RIFLE_HIT, s.R1_3, s.B0_2, s.G2_0])
    assert "reaches range 2" in game.told() and "falls short of range 10" in game.told()
    assert not asked(game, "range").field.bands


def test_a_squad_stops_firing_when_its_target_falls_even_if_that_ends_the_game(game):
    game.mark("out", "flint", "garnet", "hawk")
    game.mark("attack", "anchor", "brook", target="ember", result="6")
    assert game.state.clock.winner == "blue" and not game["brook"].actions_used


@pytest.mark.rule("galilee/blast")
def test_a_grenade_is_recorded_by_its_targets_wounds_and_the_others_follow_by_toughness(game):
    done = game.mark("grenade", "brook", target="hawk", result="3", under=["flint", "garnet", "hawk"])
    assert [game[id].health for id in ("flint", "garnet", "hawk")] == [4, 5, 3]
    assert (game["brook"].grenades, game["brook"].actions_used, game["team:red"].wounds) == (0, 1, 8)
    assert aloud(done, "everyone") == (
        "Brook's grenade is on target: Flint takes 2 wounds, Garnet takes 3 wounds and Hawk takes 3 wounds."
    )
    assert "Brook throws a grenade at Hawk: it is on target. The blast goes off." in game.told("everyone")


def test_a_blasts_victims_are_rows_of_one_sheet_that_is_the_umpires_alone(game):
    first = sheet(game, "hawk", "cairn")
    assert [one.value for one in first.field.results] == ["dud", "0", "1", "2", "3", "4", "5", "6", "8", "strays"]
    assert (first.field.label, sheet(game, "hawk", "cairn", mark="grenade").field.label) == ("Fire", "Throw")
    second = sheet(game, "hawk", "cairn", {"result": "2"})
    assert (second.by, list(rows(second))) == (None, ["Under the template", "Wounds"])
    assert second.title == "Whom did Hawk's rocket launcher catch?"
    [row] = second.workings.grid
    assert (row.title, row.inputs[0].answer) == ("Cairn", "2")
    assert [one.label for one in row.inputs[0].field.options] == [*"0123456", "Out"]


def test_a_victims_row_reaches_as_far_as_the_targets_wounds(game):
    game.tap("garnet", "Health", 7)
    game.mark("grenade", "brook", target="garnet", result="7", under=["garnet", "cairn"])
    assert (game["garnet"].health, game["cairn"].health) == (0, 1)


def test_a_fallen_figure_is_refused_before_the_cards_are_asked_for():
    game = Scripted.scenario("galilee/quick-demo")
    game.adjust("anchor", health=0)
    assert game.game.act(Command("aim", "anchor", reported=True)).refusal.firm


def test_a_victims_row_can_be_changed_and_never_starts_above_his_health(game):
    game.tap("ember", "Health", 1)
    done = game.mark("grenade", "brook", target="hawk", result="2", under=["hawk", "ember"], wounds="0")
    assert aloud(done) == "Brook's grenade is on target: Hawk is unhurt and Ember is out of the game."


@pytest.mark.rule("galilee/blast-scatter")
def test_a_recorded_dud_hurts_nobody_and_a_stray_only_those_who_are_tapped(game):
    assert aloud(game.mark("grenade", "brook", target="hawk", result="dud")) == "Brook's grenade is a dud."
    assert "under" not in names(game) and not game["brook"].grenades
    done = game.mark("grenade", "anchor", target="hawk", result="strays", dice=[s.Y2_2, 90], hearts=6)
    assert aloud(done) == "Anchor's grenade strays and goes off."
    assert "Move the template 2 bars east" in game.checklist()
    assert aloud(game.mark("grenade", "dart", target="hawk", result="strays", dice=[X])) == "Dart's grenade is a dud."
    done = game.mark("attack", "hawk", target="dart", result="strays", dice=[s.Y2_2, 90], hearts=5, under=["cairn"])
    assert "A wound per" in [fact.name for line in done.account.lines for fact in line.why]
    assert [game[id].health for id in ("hawk", "dart", "cairn")] == [6, 6, 5] and not game["hawk"].ammo


def test_a_rolled_blast_has_a_row_for_each_victim_and_says_where_it_strays(game):
    game.game.prefer("typed-dice", ["blue"])
    shown = sheet(game, "brook", "hawk", True, GRENADE, mark="grenade")
    assert [(row.title, row.inputs[-1].answer) for row in shown.workings.grid] == [("Hawk", "3")]
    assert shown.workings.said[-1] == "The blast goes off, with 6 hearts."
    done = game.mark("grenade", "brook", target="hawk", dice=[X, s.B0_2, s.B0_2, s.Y2_2, 90])
    assert aloud(done) == "Brook's grenade strays and goes off."
    assert game.checklist("everyone")[0] == "Move the template 2 bars east"
    assert aloud(game.mark("grenade", "dart", target="hawk", dice=[X, 1, 1, X])) == "Dart's grenade is a dud."
    assert "on target: Hawk takes 3" in aloud(game.mark("grenade", "cairn", target="hawk", dice=GRENADE))


def test_on_a_sketch_a_recorded_blast_starts_with_those_near_where_it_fell():
    game = taped(anchor=(5, 5), brook=(5, 7), ember=(12, 5))
    game.report("grenade", "brook", point=(12, 6), declare=Each({"result": "strays"}), dice=[s.Y2_2, 180], hearts=6)
    assert game["ember"].health == 6 and game["play"].last_blast.at != (12, 6)
    game.report("grenade", "anchor", point=(12, 6), declare=Each({"result": "lands"}))
    assert game["ember"].health == 5 and game["play"].last_blast.at == (12, 6)


def test_a_recorded_grenade_is_amended_and_undone(game):
    game.mark("grenade", "brook", target="hawk", result="2", under=["hawk", "garnet"])
    game.game.amend(game.game.history.head)
    game.game.overrule("wounds/garnet/1", "1")
    game.game.answer(True)
    assert (game["hawk"].health, game["garnet"].health, game["team:red"].wounds) == (4, 7, 3)
    game.game.undo()
    game.game.undo()
    assert (game["hawk"].health, game["brook"].grenades, game.state.clock.phase) == (6, 1, "initiative")


@pytest.mark.rule("galilee/ready")
def test_a_ready_shot_needs_no_move_to_be_entered_and_costs_no_action(game):
    game.mark("ready", "anchor")
    game.adjust("garnet", bipod=True)
    done = game.mark("attack", "anchor", target="garnet", result="1")
    assert (clock(game), broken(done)) == ((1, "second-team", "red"), [])
    assert (game["anchor"].ready, game["anchor"].actions_used) == (False, 1)
    assert (game["garnet"].health, game["garnet"].bipod, game["garnet"].actions_used) == (7, False, 0)


@pytest.mark.rule("galilee/ready")
@pytest.mark.parametrize(
    ("first", "answers", "side", "actions"),
    [("blue", {}, "blue", 0), ("blue", {"from_ready": False}, "red", 1), ("red", {}, "red", 1)],
)
def test_a_figure_ready_from_last_turn_interrupts_in_the_enemys_go_and_acts_in_its_own(
    game, first, answers, side, actions
):
    game.act("go-first")
    game.mark("ready", "ember")
    s.next_turn(game, first)
    game.mark("attack", "ember", target="anchor", result="miss", **answers)
    assert (game.state.clock.side, game["ember"].actions_used, game["ember"].ready) == (side, actions, False)


@pytest.mark.rule("galilee/ready")
def test_a_ready_shot_at_a_team_whose_go_is_over_is_pointed_out(game):
    game.act("go-first")
    game.mark("ready", "ember")
    assert broken(game.mark("attack", "ember", target="anchor", result="miss")) == ["It is Red's go."]


def test_a_whole_squad_fires_from_ready(game):
    game.mark("ready", "anchor", "brook")
    game.mark("attack", "anchor", "brook", target="ember", dice=[*MISS, *MISS])
    assert not (game["anchor"].ready or game["brook"].ready)


@pytest.mark.rule("galilee/ready")
def test_off_the_map_an_order_to_fire_uses_only_a_main_weapon_and_an_order_to_hold_holds(game):
    game.mark("ready", "anchor", "brook")
    game.tap("anchor", "Ammo", 0)
    game.mark("moved", "ember", interrupt=Each("hold"))
    chance = asked(game, "interrupt")
    for standing, answer in (("take", "brook"), ("phase", "hold")):
        order = StandingOrder(side="blue", reaction="ready", standing=standing, turn=1, phase="second-team")
        assert ordered([order], chance, game.state).value == answer


@pytest.mark.rule("galilee/ready")
def test_an_offered_ready_shot_can_be_blocked_and_starts_at_its_own_range(game):
    game.mark("ready", "anchor", "dart")
    answers = {"sight": Each(False, True), "range": Each(9), "interrupt": Each("anchor", "dart")}
    game.mark("moved", "ember", dice=[s.Y2_2, s.G2_0, s.G2_0], **answers)
    assert (game["anchor"].ready, game["dart"].ready) == (True, False)
    assert "reaches range 4" in game.told()


def test_one_who_falls_to_a_ready_grenade_makes_no_move_with_his_squad(game):
    game.mark("ready", "anchor")
    game.tap("flint", "Health", 1)
    game.mark("moved", "ember", "flint", interrupt=Each("anchor:grenade"), under=Each(["flint"]), dice=GRENADE)
    assert game["flint"].lost and game.told().endswith("Ember moves.")


def test_an_entry_during_deployment_starts_the_game_but_a_swap_does_not():
    game = Scripted.scenario("galilee/quick-demo")
    game.report("swap", "anchor")
    assert game.state.clock.turn == 0
    game.mark("aim", "ember")
    assert clock(game) == (1, "first-team", "red")


def test_a_recorded_result_moves_the_clock_on_too(game):
    game.report("record", "ember")
    assert clock(game) == (1, "first-team", "red")


def test_a_late_entry_is_one_line_and_the_turn_ends_only_if_the_umpire_says_so(game):
    game.mark("aim", "anchor")
    game.mark("aim", "ember")
    assert broken(game.mark("aim", "brook")) == ["It is Red's go."] and "new-turn" not in names(game)
    assert broken(game.mark("attack", "brook", target="ember", result="miss")) == ["It is Red's go."]
    assert (asked(game, "new-turn").field.yes, clock(game)) == ("Turn 2 has begun", (1, "second-team", "red"))
    assert broken(game.mark("aim", "brook")) == ["It is Red's go.", "Brook has finished this turn."]
    done = game.mark("ready", "anchor", new_turn=Each(True))
    assert (clock(game), broken(done), game["anchor"].actions_used) == ((2, "first-team", "blue"), [], 1)
    game.mark("aim", "flint")
    assert "Anchor has finished this turn." in broken(game.mark("reload", "anchor"))


def test_no_entry_ends_the_last_turn(game):
    game.adjust("clock", last_turn=1)
    game.mark("aim", "anchor")
    game.mark("aim", "ember")
    game.mark("ready", "anchor")
    assert "new-turn" not in names(game)


@pytest.mark.rule("galilee/move")
@pytest.mark.parametrize(("x", "answers", "used"), [(9, {}, 1), (12, {}, 2), (12, {"moves": 1}, 1), (40, {}, 2)])
def test_with_a_tape_a_long_drag_is_two_moves_unless_the_umpire_says_one(x, answers, used):
    game = taped(anchor=(5, 5), ember=(50, 50))
    game.report("move", "anchor", path=[(x, 5)], **answers)
    assert (game["anchor"].at, game["anchor"].actions_used, "review" in names(game)) == ((x, 5), used, x > 9)


def test_with_a_tape_a_squads_long_drag_is_asked_about_once():
    game = taped(anchor=(5, 5), brook=(5, 7), ember=(50, 50))
    drags = (Command("move", id, {"path": [(12, y)]}) for id, y in (("anchor", 5), ("brook", 7)))
    game.game.act(Command("together", args=together(*drags).args, reported=True))
    game.game.answer(True)
    assert (game["anchor"].actions_used, game["brook"].actions_used) == (2, 2)


def test_a_stale_sketch_does_not_deny_a_reported_attack_but_an_exact_map_does():
    game = taped(SCREEN, anchor=(5, 5), ember=(15, 5))
    assert not broken(game.mark("attack", "anchor", target="ember", result="1"))
    assert not broken(game.mark("attack", "anchor", target="ember", weapon="melee", result="1"))
    game = street(SCREEN, anchor=(5, 5), ember=(15, 5))
    assert broken(game.mark("attack", "anchor", target="ember", result="1")) == ["Anchor cannot see Ember."]
    assert "not in base contact" in broken(game.mark("attack", "anchor", target="ember", weapon="melee", result="1"))[0]


@pytest.mark.rule("galilee/ready")
def test_with_a_tape_the_sketch_neither_blocks_a_ready_shot_nor_asks_where_it_was():
    game = taped(SCREEN, anchor=(5, 5), ember=(20, 5))
    game.mark("ready", "anchor")
    game.report("move", "ember", path=[(16, 5)], dice=RIFLE_HIT)
    assert "interrupt-at" not in names(game) and "reaches range 5" in game.told()


@pytest.mark.rule("galilee/hidden-movement")
def test_with_a_tape_the_sketch_reveals_and_hides_nobody_by_itself():
    game = taped(SCREEN, HIDDEN, anchor=(9, 9), brook=(8, 9), ember=(15, 5))
    game.report("move", "anchor", path=[(9, 13)])
    assert not (game.token("anchor", "red") or game.token("ember", "blue"))
    assert asked(game, "seen").text == "In sight on the sketch"
    game.report("move", "brook", path=[(8, 13)], seen=Each(True))
    assert game.token("brook", "red")
    game.report("move", "brook", path=[(8, 9)], seen=Each(True))
    assert game.token("brook", "red") and asked(game, "seen").text == "Out of sight on the sketch"


@pytest.mark.rule("galilee/hidden-movement")
def test_with_no_positions_figures_are_marked_seen_and_unseen():
    game = tally(*HIDDEN)
    game.mark("unseen", "anchor", "brook", "cairn", "dart", "ember", "flint", "garnet", "hawk")
    assert aloud(game.mark("seen", "ember"), "blue") == "Ember comes into view." and game.token("ember", "blue")
    assert not game.mark("seen", "ember").account.lines
    game.mark("unseen", "ember")
    assert not game.token("ember", "blue") and game.token("sighting:ember", "blue")
    game.mark("out", "ember")
    assert "sighting:ember" not in game and game.state.clock.phase == "initiative"
    game.mark("attack", "anchor", target="flint", result="1")
    assert game.token("flint", "blue") and game.token("anchor", "red")
    game.mark("moved", "cairn", "dart", in_view=Each(["dart"]))
    assert names(game).count("in-view") == 1 and game.token("dart", "red") and not game.token("cairn", "red")


@pytest.mark.rule("galilee/hidden-movement")
def test_a_blasts_headline_names_no_unseen_victim_and_no_unseen_thrower():
    game = taped(SCREEN, HIDDEN, anchor=(5, 5), brook=(5, 7), cairn=(5, 9), ember=(15, 5), flint=(15, 8))
    game.mark("seen", "flint")
    done = game.report("grenade", "anchor", point=(9, 5), under=["ember", "flint"], declare=Each({"result": "lands"}))
    assert aloud(done, "blue") == "Anchor's grenade is on target: Flint takes 1 wound."
    assert aloud(done, "red") == "A blast goes off: Flint takes 1 wound. Ember takes 1 wound and has 5 health left."
    assert aloud(game.report("grenade", "brook", point=(9, 5), declare=Each({"result": "dud"})), "red") == ""
    game.report("grenade", "cairn", point=(9, 5), dice=[X, 1, 1, s.Y2_2, 270])
    assert any("template" in one for one in game.checklist()) and not any(
        "template" in one for one in game.checklist("red")
    )
    assert aloud(game.mark("out", "ember"), "blue") == "Ember is out of the game."


def test_a_stray_says_where_it_fell_in_its_questions_and_guesses_no_hearts(game):
    game.act("go-first")
    game.game.prefer("typed-dice", ["blue"])
    recorded = ({"result": "strays"}, [s.Y2_2], [90])
    asked = sheet(game, "anchor", "ember", *recorded, mark="grenade")
    assert (asked.title, asked.default) == ("It strays 2 bars east. How many hearts?", None)
    for answers in ((*recorded, 6), (True, [X, s.B0_2, s.B0_2], [s.Y2_2], [90])):
        caught = sheet(game, "anchor", "ember", *answers, mark="grenade")
        assert (caught.by, caught.title) == (None, "It strays 2 bars east. Whom does it catch?")
