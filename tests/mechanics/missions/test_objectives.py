"""Objectives, and how their points decide a game."""

import re

import pytest

from tests.scripted import Each, Scripted
from umpire.mechanics.missions.scoring import totals

IN_THE_YARD, IN_THE_WOODS = (16, 16), (3, 9)


def test_a_place_is_held_each_turn_by_the_only_side_in_it(mission):
    game = mission(objectives=[{"side": "red", "hold": "yard", "each": "turn", "points": 2}])
    assert game.put("ash", IN_THE_YARD).end_turn().points() == ["Red 2 · Blue 0 · Green 0"]
    assert game.put("birch", (18, 18)).end_turn().points() == ["Red 2 · Blue 0 · Green 0"]
    game.put("birch", (12, 12)).end_turn()
    assert (game.state.clock.winner, game.state.clock.verdict) == ("red", "Victory to Red: the points are 4 to 0 to 0.")


def test_an_event_at_the_end_of_a_turn_reads_that_turns_points(mission):
    first_to_two = {"when": "turn-ends", "if": "points('red') >= 2", "do": {"win": "red"}}
    game = mission(objectives=[{"side": "red", "hold": "yard", "each": "turn", "points": 2}], events=[first_to_two])
    clock = game.put("ash", IN_THE_YARD).end_turn().state.clock
    assert (clock.winner, clock.turn) == ("red", 1)


def test_a_place_that_is_held_at_the_end_scores_only_then(mission):
    game = mission(objectives=[{"side": "red", "hold": "yard"}]).put("ash", IN_THE_YARD).end_turn()
    assert game.points() == ["Red 0 · Blue 0 · Green 0"]
    game.act("score-now")
    assert game.state.clock.winner == "red"


def test_level_points_leave_the_game_to_its_own_rules(mission):
    game = mission(objectives=[{"side": "red", "hold": "yard"}]).put("birch", (12, 12))
    game.end_turn().end_turn().end_turn()
    assert game.state.clock.winner == "blue" and "level at 0" in game.told("red")


def test_reaching_a_place_needs_the_count_and_scores_once(mission):
    game = mission(objectives=[{"side": "red", "reach": "yard", "count": 2, "points": 3}])
    game.put("birch", (19, 19)).put("ash", IN_THE_YARD).put("ash", (2, 2)).put("ash", IN_THE_YARD)
    assert game.sheet("The mission", "red")[0][1] == "1 of 2" and game.sheet("The mission", "blue")[0][1] == "–"
    game.put("alder", (15, 15)).put("alder", (2, 2)).put("alder", (15, 15))
    assert game.points() == ["Red 3 · Blue 0 · Green 0"] and "ash" in game


def test_those_who_exit_score_each_and_are_not_wiped_out(mission):
    game = mission(objectives=[{"side": "red", "exit": "south-edge", "each": "piece", "points": 2}])
    game.put("ash", (5, 23))
    assert "ash" not in game and not game.state.clock.over
    game.put("alder", (5, 23))
    assert game.state.clock.verdict == "Victory to Red: the points are 4 to 0 to 0."


def test_an_escort_needs_a_friend_within_three_inches_and_can_win_outright(mission):
    game = mission(objectives=[{"title": "Ash is safe", "side": "red", "escort": "ash", "to": "yard", "wins": True}])
    game.put("birch", (17, 16)).put("ash", IN_THE_YARD).put("alder", (11.9, 16))
    assert not game.state.clock.over
    game.put("alder", (12.1, 16))
    assert game.state.clock.verdict == "Victory to Red: Ash is safe."
    game.game.undo()
    assert "ash" in game and not game.state.clock.over


def test_destroying_needs_them_all_and_casualties_count_one_by_one(mission):
    game = mission(
        objectives=[{"side": "blue", "destroy": "red-gang", "points": 5}, {"side": "green", "casualties": "red"}]
    )
    game.adjust("ash", down=True)
    assert game.points() == ["Red 0 · Blue 0 · Green 1"]
    game.act("remove", "alder")
    assert game.points() == ["Red 0 · Blue 5 · Green 2"]


def test_survivors_are_counted_at_the_end(mission):
    rules = [{"side": "red", "survive": "red", "points": 9}, {"side": "red", "survive": "red", "each": "piece"}]
    game = mission(objectives=[*rules, {"side": "blue", "survive": "birch", "points": 2}])
    game.adjust("ash", down=True)
    game.act("score-now")
    assert game.state.clock.verdict == "Victory to Blue: the points are 2 to 1 to 0."


def test_a_secret_objective_and_its_place_and_points_are_its_sides_until_the_end(mission):
    game = mission(objectives=[{"title": "Loot", "side": "red", "reach": "yard", "told": "red"}])
    game.put("ash", IN_THE_YARD)
    assert "Loot" in game["red"].briefing and "Loot: 1 point to Red" in game.told("red")
    assert [one.text for one in game.view("red").scene.overlays] == ["", "the Yard"]
    for audience in ("blue", "everyone"):
        assert b"Loot" not in (seen := game.view(audience).json()) and b"Yard" not in seen and not game.points(audience)
    game.act("score-now")
    assert game.sheet("The mission", "blue")[0][1] == "Met"


def test_an_open_objective_does_not_give_away_who_met_it_unseen(mission):
    woods = {"id": "copse", "at": IN_THE_WOODS}
    game = mission(places=[woods], objectives=[{"side": "red", "reach": "copse"}]).put("ash", IN_THE_WOODS)
    assert "get any of its pieces to Copse, for 1 point" in game.view("blue").summary
    assert game.points("red") == ["Red 1 · Blue 0 · Green 0"] and game.points("blue") == ["Red 0 · Blue 0 · Green 0"]


def test_with_no_positions_the_umpire_says_who_holds_and_who_leaves(mission):
    rules = [{"side": "blue", "hold": "yard", "each": "turn"}, {"side": "red", "exit": "yard", "points": 4}]
    game = mission(measuring="none", objectives=rules).end_turn(mission_check=Each(True))
    assert not game.buttons("red")
    game.press("Red: a piece leaves at the Yard", pieces=["alder"])
    assert game.points() == ["Red 4 · Blue 1 · Green 0"] and "alder" not in game and "ash" in game


def test_the_scenario_can_say_who_wins_if_no_objective_is_met(mission):
    game = mission(objectives=[{"side": "red", "reach": "yard", "wins": True}], otherwise="green").put(
        "birch", (12, 12)
    )
    assert game.view("red").summary.endswith("to win.\nIf time runs out first, the game goes to Green.")
    assert game.end_turn().end_turn().end_turn().state.clock.verdict == "Victory to Green: no objective was met."


def test_those_who_start_or_come_on_at_the_exit_must_leave_it_and_return(mission):
    more = {"ash": {"at": (15, 15)}, "elm": {"side": "red", "at": (18, 18), "arrives": 2}}
    game = mission(more, objectives=[{"side": "red", "exit": "yard", "each": "piece"}]).end_turn()
    assert "ash" in game and "elm" in game
    assert "elm" not in game.put("elm", (2, 20)).put("elm", (18, 18))


def test_a_piece_that_leaves_counts_for_all_that_watches_that_place(mission):
    objectives = [
        {"side": "red", "exit": "yard", "each": "piece"},
        {"side": "red", "exit": "yard", "who": "ash", "points": 10},
        {"side": "red", "escort": "ash", "to": "yard", "points": 100},
    ]
    events = [{"when": {"turn_ends": 3}, "do": {"say": "Dusk."}}, {"when": {"enters": "yard"}, "do": {"say": "Woof."}}]
    alone = mission(objectives=objectives, events=events).put("ash", IN_THE_YARD)
    assert alone.points() == ["Red 11 · Blue 0 · Green 0"] and "Woof." in alone.told("red")
    escorted = mission(objectives=objectives).put("alder", (13, 16)).put("ash", IN_THE_YARD)
    assert escorted.points() == ["Red 111 · Blue 0 · Green 0"]
    pressed = mission(objectives=objectives[1::-1], measuring="none")
    pressed.press("Red: a piece leaves at the Yard", pieces=["ash"])
    assert pressed.points() == ["Red 11 · Blue 0 · Green 0"]


@pytest.mark.parametrize("order", [1, -1])
def test_passengers_count_as_they_leave_whoever_is_listed_first(order):
    riders = [
        {"id": "carrier", "profile": "lvtp-7", "side": "argentine", "hex": "B1"},
        {"id": "riders", "profile": "marine-squad", "side": "argentine", "aboard": "carrier"},
    ]
    others = [{"id": "para", "profile": "para-squad", "hex": "A5"}, {"id": "mg", "profile": "mg-team", "hex": "H5"}]
    objectives = [{"side": "argentine", "exit": "c1", "each": "piece"}]
    game = Scripted.scenario("falklands/farm-patrol", pieces=[*riders[::order], *others], objectives=objectives)
    while not game.state.clock.turn:
        game.act("ready")
    game.adjust("carrier", hex="C1")
    assert totals(game.state)["argentine"] == 2 and "riders" not in game


def test_destroying_them_all_is_met_when_the_last_to_come_is_called_off(mission):
    event = {"when": {"button": "Recall"}, "do": {"remove": "alder"}}
    game = mission({"alder": {"arrives": 3}}, objectives=[{"side": "blue", "destroy": "red"}], events=[event])
    game.adjust("ash", down=True)
    assert game.points() == ["Red 0 · Blue 0 · Green 0"]
    game.press("Recall")
    assert game.points() == ["Red 0 · Blue 1 · Green 0"]


@pytest.mark.parametrize(
    ("squad", "wordings"),
    [
        ("Argentines", ["any of the Argentines", "each of the Argentines", "2 of the Argentines"]),
        ("The Guards", ["any of the Guards", "each of the Guards", "2 of the Guards"]),
        ("Axis", ["any Axis piece", "every Axis piece", "2 of the Axis pieces"]),
        ("The Resistance", ["any Resistance piece", "every Resistance piece", "2 of the Resistance pieces"]),
    ],
)
def test_a_group_is_worded_to_suit_its_name(mission, squad, wordings):
    aims = [{"casualties": squad}, {"destroy": squad}, {"destroy": squad, "count": 2}]
    game = mission(
        {id: {"squad": squad} for id in ("ash", "alder")}, objectives=[{"side": "blue"} | one for one in aims]
    )
    assert [re.search("put (.*) out", text)[1] for text, _ in game.sheet("The mission")] == wordings
