"""Beside real boards: marks, counts, tapped results, standing orders and the clock catching up."""

import pytest

from tests.scripted import Each
from tests.systems.falklands.playing import fight
from umpire.boards.hexes.grid import centre
from umpire.engine.commands.marking import marked
from umpire.engine.errors import BadInput
from umpire.engine.history.answering import TYPED_DICE
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Refused
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.host.host import CONSOLE, Host
from umpire.host.results import latest_results
from umpire.systems.falklands.pieces import Marker


def read_out(game, audience=UMPIRE):
    return latest_results(game.game, audience)[0].entry.text


def broken(outcome):
    return [line.rule for line in outcome.account.lines if line.broken]


def sheet(game, mark, *pieces, target):
    """Opens a sheet, with every die to be typed."""
    game.game.prefer(TYPED_DICE, ["british", "argentine", "umpire"])
    game.game.act(marked(game.game.system, game.state, mark, pieces, target))
    return game.view().prompt


def results(prompt):
    return [one.label for one in prompt.field.results]


def grid(game):
    return [(row.title, row.value, row.text) for row in game.view().prompt.workings.grid]


def answer(game, *values):
    for value in values:
        game.game.answer(value)
    return game.view().prompt


def walk(game, id, hex, **more):
    return game.report("move", id, path=[centre(hex)], **more)


# Fire


@pytest.mark.parametrize(
    ("firer", "there", "offered"),
    [
        ("gurkha-squad", ["army-squad"], "No effect, Shaken, Casualties, Eliminated"),
        ("gurkha-squad", ["army-squad", "sergeant:argentine"], "No effect, All shaken, One by one"),
        ("gurkha-squad", ["army-squad", "hero:argentine"], "No effect, One by one"),
        ("gurkha-squad", ["army-squad", "army-squad shaken"], "No effect, One by one"),
        ("scorpion", ["aml-90", "army-squad"], "No effect, Shaken, Destroyed"),
        ("scorpion", ["guerrico"], "No effect, Holed, Destroyed"),
    ],
)
def test_the_sheet_offers_the_results_that_the_target_can_suffer(firer, there, offered):
    units = {f"a{n}": " ".join([one.split()[0], "C4", *one.split()[1:]]) for n, one in enumerate(there)}
    assert ", ".join(results(sheet(fight(g=f"{firer} C1", **units), "fire", "g", target="a0"))) == offered


def test_a_tapped_result_marks_the_whole_fire_group_and_is_read_out():
    game = fight(g="gurkha-squad C1", s="sergeant C1", a="army-squad C4", b="army-squad C4")
    assert not broken(game.mark("fire", "g", target="a", result="all-shaken"))
    assert game["g"].fired and game["s"].fired and game["a"].shaken and game["b"].shaken
    assert read_out(game, EVERYONE) == "g and s fire at a and b in C4. a and b are Shaken."
    assert "g and s fire at a and b in C4. a is Shaken." in game.told("argentine")


@pytest.mark.parametrize(("attack", "asked"), [(3, False), (4, True)])
def test_nobody_is_asked_for_a_damage_check_that_no_face_could_fail(attack, asked):
    game = fight(first="argentine", a="army-squad C1", g="gurkha-squad C4", s="sergeant C4")
    sheet(game, "fire", "a", target="g")
    game.game.roll_ahead([attack])
    after_the_sergeant = answer(game, [4], [2])
    assert bool(after_the_sergeant and after_the_sergeant.name == "damage") == asked
    assert ("g is unharmed" in game.told()) != asked


def test_a_miss_is_one_tap_and_a_firer_can_be_left_out():
    game = fight(g="gurkha-squad C1", h="gurkha-squad C1", k="gurkha-squad F1", a="army-squad C4")
    game.mark("fire", "g", target="a", result="no-effect", **{"with": []})
    assert read_out(game) == "g fires at a in C4, with no effect."
    assert not game["h"].fired and not game["a"].shaken


def test_several_victims_are_rows_of_one_grid():
    game = fight(first="argentine", a="army-squad C1", v="scorpion C4", g="gurkha-squad C4")
    sheet(game, "fire", "a", target="v")
    rows = answer(game, {"result": "one-by-one"}).workings
    assert [row.title for row in rows.grid] == ["v", "g"] and not rows.rows
    game.game.overrule(rows.grid[1].inputs[0].key, "casualties")
    answer(game, True)
    assert game["g"].profile == "gurkha-half-squad" and not game["v"].shaken
    assert "Change g for a half-squad" in game.checklist()


def test_a_rider_suffers_before_his_vehicle():
    game = fight(first="argentine", a="army-squad C1", v="scorpion C4", m="milan-team - aboard=v")
    sheet(game, "fire", "a", target="v")
    rows = answer(game, {"result": "one-by-one"}).workings.grid
    for row, result in zip(rows, ("destroyed", "eliminated"), strict=True):
        game.game.overrule(row.inputs[0].key, result)
    assert not answer(game, True) and read_out(game).endswith("m is eliminated. v is destroyed.")


def test_a_recorded_result_can_be_amended_and_undone():
    game = fight(g="gurkha-squad C1", a="army-squad C4")
    game.mark("fire", "g", target="a", result="eliminated")
    assert game["a"].out
    game.game.amend(game.game.history.head)
    [row] = [row for row in game.view().prompt.workings.rows if row.key.startswith("declare")]
    game.game.overrule(row.key, {"result": "shaken"})
    while game.view().prompt:
        answer(game, True)
    assert game["a"].shaken and not game["a"].out
    game.game.undo()
    assert game["a"].out


def test_a_squad_fires_hex_by_hex_and_passes_over_those_with_no_shot():
    game = fight(
        "woods F2",
        g="gurkha-squad C1",
        h="gurkha-squad C1",
        i="gurkha-squad D1",
        far="gurkha-squad H14",
        down="gurkha-squad B1 shaken",
        a="army-squad C4",
    )
    taps = Each({"result": "no-effect"}, {"result": "shaken"})
    assert not broken(game.mark("fire", "g", "h", "far", "down", "i", target="a", declare=taps))
    assert [id for id in ("g", "h", "i", "far", "down") if game[id].fired] == ["g", "h", "i"] and game["a"].shaken


@pytest.mark.parametrize("firer", ["gurkha-squad", "scorpion"])
def test_a_squad_stops_firing_when_its_target_is_gone(firer):
    game = fight(g=f"{firer} C1", i=f"{firer} D1", a="army-squad C4")
    game.mark("fire", "g", "i", target="a", result="eliminated")
    assert game["g"].fired and not game["i"].fired


def test_the_second_sheet_of_a_squad_has_only_its_own_findings():
    game = fight(g="gurkha-squad C1", i="gurkha-squad D1", a="army-squad C4")
    sheet(game, "fire", "g", "i", target="a")
    assert [row.name for row in answer(game, {"result": "no-effect"}).workings.rows].count("Range") == 1


def test_damage_checks_are_rows_with_a_chart_and_are_the_umpires_alone():
    game = fight(g="gurkha-squad C1 l7a2", a="army-squad C4", s="sergeant:argentine C4")
    sheet(game, "fire", "g", target="a")
    prompt = answer(game, True, [2], [3])
    assert [row.name for row in prompt.workings.rows] == ["Damage checks"] and prompt.workings.overlays
    assert [row[0] for row in grid(game)] == ["s", "a"] and prompt.about == "s"
    assert not game.view("argentine").prompt.workings.grid
    assert (prompt.field.chart[0], prompt.field.chart[5]) == ("Unharmed", "Shaken")
    answer(game, [6])
    assert grid(game) == [("s", "+3", "Shaken"), ("a", "+3", "morale 4")]
    answer(game, [2])
    assert read_out(game) == "g fires at a and s in C4. s and a are Shaken."


@pytest.mark.parametrize(("attack", "ending"), [(1, ", with no effect."), (2, ". a is unharmed.")])
def test_fire_that_brings_no_check_is_read_out_as_that(attack, ending):
    game = fight(g="gurkha-squad C1", a="army-squad C4")
    game.mark("fire", "g", target="a", dice=[attack, 3, 2][: attack + 1])
    assert read_out(game) == f"g fires at a in C4{ending}"


@pytest.mark.parametrize(("night", "bands"), [(False, ["1–6", "7–10", "11+"]), (True, ["1–2", "3–6", "7–10", "11+"])])
def test_range_is_a_band(night, bands):
    game = fight(g="gurkha-squad C1 l7a2", a="army-squad C3", scenario={"night": night})
    [row] = [row for row in sheet(game, "fire", "g", target="a").workings.rows if row.name == "Range"]
    assert [label for label, _ in row.field.bands] == bands


def test_an_unspotted_target_is_refused_with_the_reason_and_can_be_allowed():
    game = fight("woods C4", g="gurkha-squad C1", a="army-squad C4")
    refusals = [game.game.act(Command("fire", "g", {"target": id})).refusal for id in ("a", "nobody")]
    assert [(one.reason, one.firm) for one in refusals] == [("The British have not spotted that.", False)] * 2
    assert game.game.act(Command("fire", "g", {"target": "nobody"}, waived=("double-blind",))).refusal.firm
    assert broken(game.mark("fire", "g", target="a", result="no-effect")) == ["double-blind"]
    assert game.told("british").index("spot a in C4") < game.told("british").index("g fires")
    assert game.sees("british", "a")


# Ordnance


def test_a_tapped_shot_of_ordnance_acquires_and_harms():
    game = fight(v="scorpion C1", w="aml-90 C4")
    game.mark("fire", "v", target="w", result="no-effect")
    assert game["v"].acquisition == 1 and "has no effect on w" in read_out(game)
    game.next_turn()
    game.mark("fire", "v", target="w", result="destroyed")
    assert game["w"].out and read_out(game).endswith("hits w. w is destroyed.")


@pytest.mark.parametrize(("coloured", "depleted"), [(1, True), (6, False)])
def test_a_tapped_missile_is_still_answered_and_still_depletes(coloured, depleted):
    game = fight(m="milan-team C1", w="aml-90 C4")
    game.mark("fire", "m", target="w", result="shaken", dice=[coloured], reaction=Each("hold"))
    assert game["w"].shaken and game["m"].depleted is depleted


def test_a_typed_range_holds_for_the_reply_to_a_missile():
    game = fight(m="milan-team C1", a="army-squad C13", b="army-squad C13")
    taps = Each(True, {"result": "shaken"})
    outcome = game.mark("fire", "m", target="a", range=3, reaction=Each("a"), declare=taps, dice=[6])
    assert not broken(outcome) and game["b"].fired and read_out(game).endswith("goes astray, and misses a.")


@pytest.mark.parametrize("led", [True, False])
def test_a_leader_directs_a_reported_launcher_unless_he_is_left_out(led):
    game = fight(g="gurkha-squad C1 heat-launcher", s="sergeant C1", w="aml-90 C2")
    game.report("launcher", "g", target="w", declare=Each({"result": "no-effect"}), **({} if led else {"led": False}))
    assert game["s"].fired is led


def test_a_hit_on_a_vehicle_shows_its_armour_its_odds_and_a_chart():
    game = fight(v="scorpion C1", w="aml-90 C4")
    sheet(game, "fire", "v", target="w")
    shown = answer(game, True, [1, 2]).workings
    assert [row.name for row in shown.rows] == ["Penetration", "Armour"]
    assert {"No effect", "Destroyed"} <= dict(shown.odds[0].outcomes).keys()
    chart = answer(game, [1]).field.chart
    assert (chart[0], chart[4], chart[5]) == ("Destroyed", "Morale check", "No effect")


def test_a_burst_among_men_has_a_sheet_of_its_own():
    game = fight(v="scorpion C1", a="army-squad C4")
    sheet(game, "fire", "v", target="a")
    assert answer(game, True, [1, 2]).workings.rows[0].name == "High explosive"
    answer(game, [1], [6])
    assert read_out(game).endswith("hits a. The burst has no effect.")


def test_those_who_bail_out_are_rows():
    game = fight(v="scorpion C1", w="lvtp-7 C4", a="marine-squad - aboard=w", b="marine-squad - aboard=w")
    sheet(game, "fire", "v", target="w")
    assert [row.name for row in answer(game, {"result": "destroyed"}, [6, 6]).workings.rows] == ["Bailing out"]
    assert [(row[0], row[2]) for row in grid(game)] == [("a", "Dies"), ("b", "")]


@pytest.mark.parametrize(("result", "strikes"), [("driven off", []), ("no-effect", [1, 6])])
def test_a_tapped_blowpipe_stops_the_strike_only_if_it_hits(result, strikes):
    game = fight("brush C4", p="harrier -", g="gurkha-squad C3", a="army-squad C4 blowpipe")
    game.mark("fire", "p", target="a", reaction=Each("a"), result=result, dice=strikes)
    assert not game["p"].out and ("with no effect" in read_out(game)) is bool(strikes)
    assert any("Blowpipe" in one.entry.text for one in latest_results(game.game, UMPIRE, most=2))


# Moving, opportunity fire and melee


def test_a_reported_move_takes_the_stack_unasked_and_move_alone_does_not():
    game = fight(g="gurkha-squad C1", s="sergeant C1", lone="gurkha-squad E1")
    assert ["move-alone" in game.actions(id) for id in ("s", "lone")] == [True, False]
    game.game.act(Command("move", "g", {"path": [centre("C3")]}, reported=True))
    assert game["s"].hex == "C3" and read_out(game) == "g and s head from C1 for C3."
    assert "move-alone" not in game.actions("s")
    game.next_turn()
    game.report("move-alone", "s", path=[centre("C5")])
    assert (game["g"].hex, game["s"].hex) == ("C3", "C5")


def test_a_side_is_told_where_fire_stopped_its_move():
    game = fight(g="gurkha-squad C1", h="gurkha-squad C1", i="gurkha-squad C1", a="army-squad C6")
    game.game.act(Command("move", "g", {"path": [centre("C3")]}, reported=True))
    rows = answer(game, "a", {"result": "one-by-one"}).workings.grid
    for row, result in zip(rows, ("shaken", "eliminated", "no-effect"), strict=True):
        game.game.overrule(row.inputs[0].key, result)
    answer(game, True)
    assert [line for line in game.checklist("british") if "stopped" in line] == ["g is stopped in C2"]
    assert game["i"].hex == "C3" and not any("stopped" in line for line in game.checklist("argentine"))


def test_a_reported_stack_that_breaks_a_rule_still_goes_together():
    game = fight(g="gurkha-squad C1", h="gurkha-squad C1", i="gurkha-squad C2", j="gurkha-squad C2")
    assert broken(walk(game, "g", "C2")) == ["stacking"] and game["h"].hex == "C2"


@pytest.mark.parametrize(("to", "flagged"), [("C5", []), ("C6", ["movement"])])
def test_a_move_that_costs_too_much_is_pointed_out_even_with_a_tape(to, flagged):
    game = fight(g="gurkha-squad C1")
    game.act("settings", measuring="tape")
    assert broken(walk(game, "g", to)) == flagged and game["g"].hex == to


def test_a_charge_with_two_hexes_in_reach_names_them_and_has_no_usual_answer():
    game = fight(g="gurkha-squad C1", a="army-squad C2", b="army-squad D1")
    game.game.act(Command("charge", "g", reported=True))
    prompt = game.view().prompt
    assert ([one.detail for one in prompt.field.options], prompt.default) == (["in C2", "in D1"], None)


def test_a_reported_charge_at_the_only_hex_asks_nothing():
    game = fight(g="gurkha-squad C1", s="sergeant C1", a="army-squad C2 shaken", b="army-squad C2 shaken")
    game.game.act(Command("charge", "g", reported=True))
    assert game["s"].hex == "C2" and game["a"].out and game["b"].out


@pytest.mark.parametrize(("within", "firer"), [(None, "near"), (2, None)])
def test_a_standing_order_takes_the_nearest_shot_and_never_places_a_sniper(within, firer):
    zone = "zone A9-H14 side=argentine"
    game = fight(
        zone, "brush D9", g="gurkha-squad C1", far="army-squad C7", near="army-squad B5", s="sniper:argentine -"
    )
    host = Host(game.game)
    host.order(host.asker(CONSOLE), "argentine", "opportunity-fire", "take", within)
    game.game.act(Command("move", "g", {"path": [centre("C2")]}, reported=True))
    prompt = game.view().prompt
    assert (prompt and prompt.title) == (firer and f"{firer} fires at C2")


@pytest.mark.parametrize(
    ("firer", "mover", "weapon"),
    [
        ("army-squad C5 heat-launcher", "gurkha-squad", "a fires at"),
        ("army-squad C3 heat-launcher", "scorpion", "a's"),
        ("army-squad C5", "scorpion", "a fires at"),
        ("milan-team:argentine H14", "gurkha-squad", "a's"),
    ],
)
def test_opportunity_fire_can_be_entered_after_the_move_and_costs_no_impulse(firer, mover, weapon):
    game = fight(g=f"{mover} C1 facing=150", a=firer)
    walk(game, "g", "C2")
    outcome = game.mark("op-fire", "a", target="g", result="no-effect", dice=[6] * ("milan" in firer))
    assert not broken(outcome) and game["a"].fired and game.state.clock.side == "british"
    assert read_out(game).startswith(weapon)


def test_opportunity_fire_out_of_place_is_pointed_out():
    game = fight(g="gurkha-squad C1", h="gurkha-squad C1", k="gurkha-squad F1", a="army-squad C4")
    walk(game, "k", "F2")
    outcome = game.mark("op-fire", "g", "h", target="a", result="no-effect")
    assert broken(outcome) == ["opportunity-fire"] * 2


def test_a_reported_melee_is_a_sheet_for_each_side_with_its_odds_and_results():
    game = fight(g="gurkha-squad C1", a="army-squad C2", b="army-squad C2")
    game.game.act(Command("move", "g", {"path": [centre("C2")]}, reported=True))
    prompt = game.view().prompt
    assert results(prompt) == ["Fail", "Kill"] and len(prompt.workings.odds) == 1
    game.game.overrule(prompt.workings.rows[0].key, ["b"])
    answer(game, {"result": "kill"}, {"result": "fail"})
    assert [game[id].out for id in "gab"] == [False, False, True]
    assert read_out(game, EVERYONE) == "Melee in C2: b falls."


def test_the_helpless_are_read_out():
    game = fight(g="gurkha-squad C1", a="army-squad C2 shaken", start=())
    walk(game, "g", "C2")
    assert read_out(game).endswith("Melee in C2: a falls.")


# Spotting


@pytest.mark.parametrize(("result", "found"), [("spots", True), ("fails", False)])
def test_spot_is_a_tap_on_the_hidden_counter(result, found):
    game = fight("woods C4", g="gurkha-squad C1", h="gurkha-squad D1", a="army-squad C4")
    game.mark("spot", "g", "h", target="a", result=result)
    assert game.sees("british", "a") is found and not game["h"].marked
    assert read_out(game, "british") == f"g searches C4 and {'finds the enemy' if found else 'sees nothing'}."
    assert "searches" not in read_out(game, "argentine")


def test_a_hex_that_is_spotted_already_gives_the_reason():
    game = fight(g="gurkha-squad C1", a="army-squad C4")
    outcome = game.game.act(marked(game.game.system, game.state, "spot", ["g"], "a"))
    assert isinstance(outcome, Refused) and outcome.refusal.reason == "C4 is spotted already."


def test_a_second_search_is_a_new_impulse_and_a_first_is_not():
    game = fight("woods C4", g="gurkha-squad C1", h="gurkha-squad D1", i="gurkha-squad E1", a="army-squad C4")
    walk(game, "i", "F1")
    assert not broken(game.mark("spot", "g", target="a", result="fails")) and "pass" not in game.told()
    assert not broken(game.mark("spot", "h", target="a", result="fails")) and "Argentines pass" in game.told()


# The clock


def test_an_entry_for_the_other_side_ends_the_impulse():
    game = fight(g="gurkha-squad C1", a="army-squad H14")
    walk(game, "g", "C2")
    assert not broken(walk(game, "a", "H13"))
    assert game.state.clock.side == "argentine" and not game["g"].under_way and "pass" not in game.told()


def test_a_second_hex_of_one_side_means_that_the_enemy_passed():
    game = fight(g="gurkha-squad C1", h="gurkha-squad E1", a="army-squad H14")
    walk(game, "g", "C2")
    walk(game, "g", "C3")
    assert "pass" not in game.told()
    assert not broken(walk(game, "h", "E2")) and "The Argentines pass: 1 of 3." in game.told(EVERYONE)


@pytest.mark.parametrize(("passes", "flagged"), [(1, []), (2, ["impulses"])])
def test_an_implied_pass_never_ends_the_turn(passes, flagged):
    game = fight(v="scorpion C1", w="aml-90 H14")
    game.adjust("battle", passes=passes)
    assert broken(game.report("hatches", "w")) == flagged
    assert (game.state.clock.turn, game["battle"].passes) == (1, 2)


def test_a_shot_at_the_top_of_a_turn_rolls_initiative_and_rally_first():
    game = fight(g="gurkha-squad C1", a="army-squad C4")
    game.act("end-turn")
    game.mark("shaken", "a")
    assert game.state.clock.phase == "initiative"
    assert not broken(game.mark("fire", "g", target="a", result="no-effect", dice=[1, 6]))
    assert game["g"].fired and "The Argentines pass" in game.told()


def test_regrouping_moves_no_clock_and_a_shot_then_begins_operations():
    game = fight(g="gurkha-squad C1 l7a2", a="army-squad C4")
    game.next_turn()
    game.report("weapons", "g", dealing="drop:l7a2")
    assert game.state.clock.phase == "rally"
    game.mark("fire", "g", target="a", result="no-effect")
    assert game.state.clock.phase == "operations"


def test_nothing_that_is_entered_starts_the_battle():
    game = fight(g="gurkha-squad C1", a="army-squad C4", start=None)
    assert not game.view().marks
    assert isinstance(game.game.act(Command("fire", "g", {"target": "a"}, reported=True)), Refused)


def test_a_sides_rallies_are_rows_of_one_grid():
    game = fight(a="gurkha-squad H14", g="gurkha-squad C1", s="sergeant C1", h="gurkha-squad C1", m="mg-team H1")
    game.mark("shaken", "a", "g", "h", "m")
    game.act("end-turn")
    game.game.prefer(TYPED_DICE, ["british", "argentine"])
    game.game.act(Command("initiative"))
    answer(game, [6], [1])
    assert [(row[0], row[2]) for row in grid(game)] == [("a", "No leader"), ("g", "s −1"), ("h", "")]
    answer(game, [1, 1])
    assert grid(game)[1][2] == "Rallies"
    answer(game, [6, 6])
    assert [row[0] for row in grid(game)] == ["m"]


def test_those_who_rally_are_read_out_together():
    game = fight(g="gurkha-squad C1", h="gurkha-squad C1", i="gurkha-squad C1", s="sergeant C1", a="army-squad C4")
    game.mark("shaken", "g", "h", "i")
    game.act("end-turn")
    game.act("initiative", dice=[6, 1, 1, 1, 6, 6, 2, 2])
    assert read_out(game, EVERYONE).endswith("g and i rally. h fails to rally.")


def test_merged_half_squads_change_their_counter():
    game = fight(g="gurkha-half-squad C1", h="gurkha-half-squad C1", s="sergeant C1", a="army-squad C4")
    game.next_turn()
    game.report("merge", "g")
    assert "Change g for a full squad" in game.checklist()


# Marks and counts


def test_shaken_and_rallied_pass_over_those_they_mean_nothing_to():
    game = fight(g="gurkha-squad C1", h="hero C1", v="scorpion C2", dead="gurkha-squad C3")
    game.mark("out", "dead")
    game.mark("shaken", "g", "h", "v", "dead")
    game.mark("shaken", "v")
    assert [game[id].shaken for id in ("g", "h", "v", "dead")] == [True, False, True, False] and not game["v"].out
    game.mark("rallied", "g", "h")
    assert not game["g"].shaken and read_out(game) == "g rallies."
    assert "rallies" not in game.told("argentine")


def test_out_has_its_consequences_once():
    game = fight(g="gurkha-squad C1 l7a2", v="scorpion C2", p="puma - arrives=3", jet="harrier -")
    game.mark("out", "g", "v", "jet")
    game.mark("out", "v")
    assert "british-l7a2-1" in game and "wreck-c2-1" in game and game.told().count("v is destroyed") == 1
    assert game.game.act(Command("put-out", "p", reported=True)).refusal.firm


def test_a_squads_hearts_are_its_steps():
    game = fight(g="gurkha-squad C1", h="gurkha-squad C1")
    game.tap("g", "Steps", 2)
    assert not game["g"].shaken and "wounded" not in game.told()
    game.tap("g", "Steps", 1)
    assert game["g"].profile == "gurkha-half-squad" and not game.token("g").tracks
    game.tap("h", "Steps", 0)
    assert game["h"].out and game.token("h").tracks[0].value == 0
    for id in "gh":
        with pytest.raises(BadInput):
            game.game.act(Command("set-track", id, {"track": "Steps", "value": 2}))


def test_a_mans_hearts_are_his_wound():
    game = fight(s="sergeant C1")
    game.tap("s", "Steps", 1)
    assert game["s"].wounded and game.token("s").tracks[0].value == 1
    game.tap("s", "Steps", 2)
    assert not game["s"].wounded


def test_a_ships_boxes_are_its_hull():
    game = fight(ship="guerrico C4", g="gurkha-squad H14")
    game.tap("ship", "Hull", 1)
    assert game["ship"].damage == 2 and read_out(game) == "ship has 1 of 3 hull left."
    game.tap("ship", "Hull", 3)
    for id, value in (("ship", 4), ("g", 1)):
        with pytest.raises(BadInput):
            game.game.act(Command("set-track", id, {"track": "Hull", "value": value}))
    game.tap("ship", "Hull", 0)
    assert game["ship"].out
    with pytest.raises(BadInput):
        game.tap("ship", "Hull", 1)


def test_a_scenario_that_names_no_squads_is_listed_by_formation():
    game = fight(g="gurkha-squad C1", v="scorpion C2", m="milan-team C3", h="gurkha-squad C4 squad=Mine")
    assert [game.token(id).squad for id in "gvmh"] == ["Gurkha", "Vehicles", "Support", "Mine"]


def test_thinning_smoke_is_on_the_checklist():
    game = fight(s="smoke C3")
    game.act("end-turn")
    assert "Turn the smoke in C3 to Smoke 2" in game.checklist()


def test_what_a_piece_cannot_do_moves_no_clock_and_is_refused_plainly():
    game = fight(g="gurkha-squad C1", a="army-squad C4", m="mines H9")
    assert game.game.act(Command("gun", "a", {"target": "g"}, reported=True)).refusal.firm
    with pytest.raises(BadInput):
        game.mark("shaken", "m")
    game.report("end-impulse")
    assert (game.state.clock.side, game["battle"].passes) == ("argentine", 1)


def test_a_helicopter_that_is_marked_out_crashes():
    game = fight(p="puma C4")
    game.mark("out", "p", dice=[1])
    assert game["p"].out and "p crashes in C3." in read_out(game)


def test_a_halt_before_unseen_enemies_is_read_out_to_the_mover():
    game = fight("woods C2-C3", g="gurkha-squad C1", a="army-squad C3 shaken")
    game.adjust("g", hex="C2")
    game.adjust("headquarters-british", spotted=())
    game.mark("shaken", "g")
    walk(game, "g", "C3")
    assert read_out(game, "british").endswith("g halts: there are enemies in C3.")


@pytest.mark.parametrize(("attack", "ending"), [(1, ", with no effect."), (2, ". g is unharmed.")])
def test_mines_have_a_sheet_and_a_result(attack, ending):
    game = fight(g="gurkha-squad C1", m="mines:argentine C2")
    game.game.prefer(TYPED_DICE, ["british", "argentine", "umpire"])
    game.game.act(Command("move", "g", {"path": [centre("C2")]}, reported=True))
    assert list(game.card()) == ["The minefield attacks g, with firepower 1"]
    answer(game, *[[attack], [2], [2]][: attack + 1])
    assert read_out(game).endswith(f"The minefield attacks g in C2{ending}")


def test_a_melee_in_which_nobody_falls_is_read_out():
    game = fight(g="gurkha-squad C1", a="army-squad C1")
    game.report("fight", "g", dice=[1, 1, 1, 1])
    assert read_out(game) == "Melee in C1: nobody falls."


@pytest.mark.rule("falklands/support-weapons")
@pytest.mark.parametrize(
    ("profile", "most"), [("gurkha-squad", 2), ("gurkha-half-squad", 1), ("sergeant", 1), ("hero", 1)]
)
def test_how_many_weapons_each_can_carry(profile, most):
    assert len(fight(g=f"{profile} C1" + " l7a2" * most)["g"].weapons) == most
    with pytest.raises(BadInput):
        fight(g=f"{profile} C1" + " l7a2" * (most + 1))


def test_a_picked_fire_group_counts_its_lead_once():
    game = fight(g="gurkha-squad C1 l7a2", h="gurkha-squad C1", k="gurkha-squad F1", a="army-squad C4")
    game.act("fire-group", "g", target="a", group=["g", "h"], dice=[1, 6])
    assert "g and h fire at a in C4: 6 against 6, no effect." in game.told()


@pytest.mark.rule("falklands/action-markers")
def test_a_squad_that_is_still_on_the_move_may_not_fire():
    game = fight(g="gurkha-squad C1", a="army-squad C6")
    game.move("g", "C2")
    assert game["g"].under_way and game.refused("fire", "g", target="a") == "action-markers"


# Secrets


def test_the_start_and_end_of_a_turn_are_read_out_without_who_sees_whom():
    game = fight("woods C4", g="gurkha-squad C1", a="army-squad C4", start=None)
    game.act("begin")
    assert read_out(game) == "Turn 1. The British have the initiative."
    game.mark("fire", "a", target="g", result="no-effect")
    game.act("end-turn")
    assert "lose sight of a" in game.told("british") and read_out(game) == "Turn 1 ends."


@pytest.mark.rule("falklands/hidden-reports")
def test_a_hero_born_unseen_tells_nothing_of_his_squad_or_of_other_heroes():
    game = fight(a="army-squad C1 squad=Secret", b="army-squad E1", m="mines C2", n="mines E2", first="argentine")
    walk(game, "a", "C2", dice=[6, 1, 1, 2, 7])
    walk(game, "b", "E2", dice=[6, 1, 1, 2, 7])
    first, second = game["hero-7"], game["hero-8"]
    assert (first.name, first.squad, first.hex, second.hex) == ("Hero 7", "", "C2", "E2")
    assert first.order == second.order and "Hero" not in game.told("british")
    assert "minefield" not in read_out(game, "british")
    assert "A hero steps forward from b." in game.told("argentine")


@pytest.mark.rule("falklands/support-weapons")
def test_a_passenger_who_is_lost_leaves_no_weapon_on_the_map():
    game = fight(w="lvtp-7 C4", a="marine-squad - mg aboard=w", b="marine-squad - aboard=w")
    game.mark("out", "a")
    assert game["a"].out and not game.state.all(Marker)


@pytest.mark.parametrize("confirmed", [True, False])
def test_an_unspotted_target_goes_on_the_board_only_once_the_shot_is_confirmed(confirmed):
    game = fight("woods C4", g="gurkha-squad C1", a="army-squad C4")
    game.game.prefer(TYPED_DICE, ["british", "argentine", "umpire"])
    host = Host(game.game)

    def listed():
        return [task.text for task in host.checklist.tasks() if "C4" in task.text]

    before = listed()
    host.act(host.asker(CONSOLE), marked(game.game.system, game.state, "fire", ["g"], "a"))
    assert game.game.waiting and listed() == before
    if confirmed:
        host.answer(host.asker(CONSOLE), True)
        assert game.game.waiting and any("Place a" in text for text in listed() if text not in before)
    else:
        host.cancel(host.asker(CONSOLE))
        assert listed() == before
