"""Events: what sets them off, what they do, and who hears of it."""

import pytest

from tests.scripted import Each
from umpire.boards.measured.terrain import Terrain
from umpire.engine.rules import Command
from umpire.host.results import latest_results
from umpire.mechanics.missions.effects import MOST_EFFECTS
from umpire.mechanics.missions.script import dice_of
from umpire.mechanics.missions.system import BUTTON

IN_THE_YARD, IN_THE_WOODS = (16, 16), (3, 9)
BARK = {"say": "A dog barks."}
NOW = {"button": "Now"}


def barks(game, audience="everyone"):
    return game.told(audience).count("A dog barks.")


def pressed(mission, *effects, **keys):
    game = mission(events=[{"when": NOW, "do": list(effects)}], **keys)
    game.press("Now")
    return game


@pytest.mark.parametrize(
    ("when", "after_each_turn"),
    [
        ("turn-end", [1, 2]),
        ("turn-begins", [2, 3]),
        ({"turn_begins": 3}, [0, 1]),
        ({"turn_ends": 1}, [1, 1]),
        ({"phase_begins": "move"}, [2, 3]),
        ({"phase_ends": "move"}, [1, 2]),
    ],
)
def test_the_clock_sets_an_event_off(mission, when, after_each_turn):
    game = mission(events=[{"when": when, "do": BARK}])
    assert [barks(game.end_turn()), barks(game.end_turn())] == after_each_turn


def test_entering_and_leaving_are_changes_and_only_of_those_named(mission):
    events = [
        {"when": {verb: "yard", "who": "red-gang"}, "do": {"say": f"One {verb}."}} for verb in ("enters", "leaves")
    ]
    game = mission({"alder": {"at": (15, 15)}}, events=events)
    game.put("birch", (19, 19)).put("ash", IN_THE_YARD).put("ash", (17, 17)).put("alder", (2, 2))
    game.adjust("ash", down=True)
    assert [entry.text for entry in game.game.log("blue") if entry.text.startswith("One")] == [
        "One enters.",
        "One leaves.",
    ]


def test_an_event_is_explained_and_undone_with_its_cause(mission):
    game = mission(events=[{"when": {"enters": "yard"}, "if": "turn == 1", "once": True, "do": BARK}])
    before = game.state
    [entry] = [one for one in game.put("ash", IN_THE_YARD).game.log() if one.text.startswith("Event")]
    assert [(one.name, one.note or one.value) for one in entry.why] == [
        ("When", "Any piece enters the Yard"),
        ("If", "turn == 1"),
        ("Then", "Tell everyone “A dog barks.”"),
        ("Set off by", "Ash"),
    ]
    assert barks(game.put("alder", (15, 15))) == 1 and b"Yard" not in game.view("red").json()
    game.game.undo(), game.game.undo()
    assert game.state == before


def test_an_open_event_does_not_name_the_hidden_piece_that_set_it_off(mission):
    event = {"when": {"enters": "copse"}, "do": BARK, "told": "everyone"}
    game = mission(places=[{"id": "copse", "at": IN_THE_WOODS}], events=[event]).put("ash", IN_THE_WOODS)
    assert "Event: Any piece enters Copse" in game.told("blue") and b"Ash" not in game.view("blue").json()


def test_being_seen_hurt_out_and_touched(mission):
    triggers = {"seen": "ash", "out": "blue", "hurt": "birch", "touches": "cedar"}
    events = [{"when": {verb: who}, "do": {"say": f"<{verb}>"}} for verb, who in triggers.items()]
    game = mission({"ash": {"at": IN_THE_WOODS}}, events=events).put("ash", (3, 10)).put("alder", (21, 9.3))
    assert "<" not in game.told("red")
    game.put("ash", (9, 9)).put("alder", (21, 9.2)).adjust("birch", down=True)
    assert [one.text for one in game.game.log("red") if "<" in one.text] == ["<seen>", "<touches>", "<hurt>", "<out>"]


def test_nothing_is_touched_through_a_wall(mission):
    game = mission({"cedar": {"at": (19, 4.5)}}, events=[{"when": {"touches": "cedar"}, "do": BARK}])
    assert not barks(game.put("ash", (19, 3.5))) and barks(game.put("ash", (19, 5.5)))


def test_a_delayed_event_waits_for_the_start_of_its_turn(mission):
    game = mission(events=[{"when": NOW, "after": "2 turns", "once": True, "do": BARK}])
    game.press("Now")
    assert not game.buttons() and game.sheet("Events and arrivals")[0][1] == "Turn 3"
    assert [barks(game.end_turn()), barks(game.end_turn())] == [0, 1]


def test_counters_and_questions_make_conditions(mission):
    test = "keys >= 3 and inside('red', 'yard') == 1 and lost('red') + in-play('blue') == 1 + value('ash', 'down')"
    events = [{"when": NOW, "do": {"change": "keys", "by": "turn + 1"}}, {"when": "turn-ends", "if": test, "do": BARK}]
    game = mission(events=events).put("ash", IN_THE_YARD)
    game.press("Now")
    assert not barks(game.end_turn())
    game.press("Now")
    assert barks(game.end_turn()) == 1 and ("Keys", "5", "Umpire") in game.sheet("Events and arrivals")


def test_what_is_said_to_one_side_and_reminders_are_on_the_checklist(mission):
    game = pressed(mission, {"say": "Psst.", "to": "red"}, {"remind": "Move the cart"})
    assert {"Tell only Red: Psst.", "Move the cart"} <= set(game.checklist())
    assert "Psst" in game.told("red") and "Psst" not in game.told("blue") and "cart" not in game.told("red")


def test_a_reminder_is_among_the_umpires_results_for_a_game_with_no_checklist(mission):
    game = pressed(mission, {"remind": "Move the cart"}, {"say": "A dog barks."}).game
    shown = {one: str(latest_results(game, one)) for one in ("umpire", "red", "everyone")}
    assert [one for one, text in shown.items() if "Reminder: Move the cart" in text] == ["umpire"]


def test_pieces_are_marked_changed_turned_and_removed(mission):
    game = pressed(
        mission,
        {"mark": "Asleep", "who": "red"},
        {"unmark": "asleep", "who": "alder"},
        {"set": "acted", "who": "ash", "to": "yes"},
        {"join": "blue", "who": "alder"},
        {"remove": "birch"},
    )
    assert (game["ash"].statuses, game["alder"].statuses, game["ash"].acted) == (("Asleep",), (), True)
    assert game["alder"].side == "blue" and "birch" not in game


def test_it_is_the_piece_that_set_the_event_off(mission):
    game = mission(events=[{"when": {"enters": "yard"}, "do": {"mark": "Wet", "who": "it"}}]).put("birch", IN_THE_YARD)
    assert [id for id in ("ash", "birch") if game[id].statuses] == ["birch"]


def test_a_door_is_locked_and_a_place_revealed(mission):
    game = pressed(mission, {"lock": "side-gate"}, {"reveal": "yard"})
    assert game.state.one(Terrain).features[-1].shut and "Side gate is locked." in game.told("blue")
    assert [one.text for one in game.view("everyone").scene.overlays] == ["", "the Yard"]


@pytest.mark.parametrize("row", ["4+", "4 or less", "6-4", "4-999999999", "-4", "four"])
def test_a_tables_row_needs_both_its_ends(row):
    with pytest.raises(ValueError, match="is not a roll"):
        dice_of({"1-3": [], row: []})


def test_a_table_is_rolled_on_with_the_dice_that_its_rows_imply(mission):
    table = {"2-6": {"say": "Rain."}, "7": [], "8 to 12": BARK}
    game = mission(events=[{"when": NOW, "do": {"roll": "weather"}}], tables={"weather": table})
    game.press("Now", dice=[4, 4])
    assert barks(game) == 1 and "Weather: 8." in game.told() and "Weather" not in game.told("red")


def test_a_deck_is_drawn_through_before_it_is_shuffled(mission):
    game = mission(events=[{"when": NOW, "do": {"draw": "fate"}}], decks={"fate": {"Dog": BARK, "Calm": []}})
    counts = []
    for _ in range(3):
        game.press("Now", dice=[1])
        counts.append(barks(game))
    assert counts == [1, 1, 2]


@pytest.mark.parametrize(
    ("ending", "verdict"),
    [
        ({"win": "green"}, "Victory to Green: Now."),
        ({"end": "as-a-draw"}, "A draw: Now."),
        ({"end": "on-points"}, "Victory to Blue: the points are 2 to 0 to 0."),
    ],
)
def test_an_event_scores_and_ends_the_game(mission, ending, verdict):
    assert pressed(mission, {"score": 2, "side": "blue"}, ending).state.clock.verdict == verdict


def test_a_game_that_is_ended_as_a_turn_ends_does_not_begin_another(mission):
    game = mission(events=[{"when": {"turn_ends": 1}, "do": {"win": "red"}}]).end_turn()
    assert (game.state.clock.turn, game.state.clock.winner) == (1, "red")


def test_one_event_sets_off_another(mission):
    events = [{"when": NOW, "do": {"set": "down", "who": "ash", "to": "1"}}, {"when": {"out": "ash"}, "do": BARK}]
    game = mission(events=events)
    game.press("Now")
    assert barks(game) == 1


def test_an_endless_chain_is_cut(mission):
    again = {"1-2": [BARK, {"roll": "again"}, {"roll": "again"}]}
    game = mission(events=[{"when": NOW, "do": {"roll": "again"}}], tables={"again": again})
    game.game.act(Command(BUTTON, game.buttons()["Now"]))
    assert barks(game) == MOST_EFFECTS // 2 and game.told().count("the chain is cut here") == 1


def test_with_no_positions_an_event_of_position_is_the_umpires_button(mission):
    events = [{"when": {"enters": "yard", "who": "red"}, "do": {"mark": "Wet", "who": "it"}}]
    assert not mission(events=events).buttons()
    game = mission(measuring="none", events=events)
    game.press("Any Red piece enters the Yard", piece="alder")
    assert game["alder"].statuses == ("Wet",)


def test_a_sketch_never_sets_off_a_secret_by_itself(mission):
    game = mission(measuring="tape", events=[{"when": {"enters": "yard"}, "do": BARK}])
    game.asked = []
    game.put("ash", IN_THE_YARD).put("ash", (17, 17))
    assert [(one.title, one.by, one.default) for one in game.asked] == [("Has Ash entered the Yard?", None, False)]
    assert not barks(game) and barks(game.put("alder", IN_THE_YARD, say=True)) == 1


def test_a_condition_of_position_is_put_to_the_umpire_off_the_map(mission):
    game = mission(measuring="none", events=[{"when": NOW, "if": "inside('red', 'yard') > 0", "do": BARK}])
    game.press("Now")
    assert not barks(game)
    game.press("Now", mission_check=Each(True))
    assert barks(game) == 1


def test_a_delayed_event_can_set_off_another_that_is_delayed(mission):
    events = [
        {"when": {"turn_begins": 1}, "after": "1 turn", "do": {"free": "alder"}},
        {"when": {"freed": "alder"}, "after": "1 turn", "do": BARK},
    ]
    game = mission({"alder": {"captive": True}}, events=events)
    assert [barks(game.end_turn()), barks(game.end_turn())] == [0, 1]
