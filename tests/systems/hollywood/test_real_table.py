"""Played from the tally board, beside real miniatures."""

import pytest

from tests.scripted import Each, Scripted
from tests.systems.hollywood.playing import (
    AWAY,
    HUT,
    IN_CAR,
    NORTH,
    ON_BIKE,
    PANZER,
    again,
    asked,
    by,
    end_turn,
    noise,
    out,
    play,
    to_phase,
)
from umpire.engine.commands.marking import marked
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.engine.rules.orders import STANDING_ORDERS
from umpire.engine.state import EVERYONE
from umpire.engine.views.building import workings
from umpire.host.results import latest_results

HERE, THERE, YONDER, BEYOND = (10, 40), (14, 40), (18, 40), (40, 40)
OUT_OF_SIGHT = {"guard": AWAY, "guard2": {"at": (44, 2), "facing": 0}}


def table(phase, *features, **pieces):
    return play(phase, *features, measuring="none", **pieces)


def aloud(game, audience="umpire"):
    return latest_results(game.game, audience)[0].entry.text


def broken(game):
    return [line.rule for line in game.game.history.present.account.lines if line.broken]


def sheet(game, command):
    """As it first opens."""
    return workings(game.game.system, game.game.preview(command).run, "umpire")


def attack_sheet(game, *firers, target):
    return sheet(game, marked(game.game.system, game.state, "attack", firers, target))


def grid(shown):
    return {row.about: (row.value, row.text) for row in shown.grid}


def results(game):
    return [one.label for one in asked(game, "declare")[0].field.results]


def marks(game):
    return [one.id for one in game.view().marks]


def guards_sheet(game):
    return sheet(game, Command("roll-guards", reported=True))


def chips(shown):
    return {row.about: [sign for one in row.inputs for sign in one.answer] for row in shown.grid}


def set_noise(game, number):
    game.report("set-noise", track="Noise", value=number)
    return game


# Moves


@pytest.mark.rule("hollywood/noise")
def test_a_squad_that_runs_leaves_a_counter_each_and_the_axis_hears_only_feet():
    game = table("move", gi=HERE, gi2={"at": THERE, "name": "Joe"}, bragg=YONDER, **OUT_OF_SIGHT)
    game.mark("ran", "gi", "gi2")
    assert (noise(game), aloud(game), broken(game)) == (2, "American GI and Joe run.", [])
    assert (game["gi"].ran, game["gi"].moved, game["gi"].spent, game["bragg"].moved) == (True, True, 1, False)
    assert game.checklist() == ["Put 1 noise counter by each of American GI and Joe"]
    assert "Joe" not in game.told("axis") + aloud(game, "axis") + str(game.checklist("axis"))
    game.mark("seen", "bragg")
    again(again(game)).mark("seen", "gi2")
    game.mark("ran", "gi", "gi2")
    assert (aloud(game, "axis"), game.checklist(EVERYONE)[-1]) == ("Joe runs.", "Put 1 noise counter by Joe")
    game.mark("attack", "gi", target="guard", result="missed")
    assert broken(game) == ["move-penalty"]


@pytest.mark.rule("hollywood/noise")
def test_running_and_climbing_in_one_move_leave_one_counter_in_either_order():
    game = table("move", gi=HERE, gi2=THERE, **OUT_OF_SIGHT)
    game.mark("climbed", "gi")
    assert (noise(game), game["gi"].leapt, game["gi"].ran, game["gi"].spent) == (1, True, False, 0.5)
    assert "clambered" in [chip.text for chip in game.token("gi").chips]
    assert aloud(game) == "American GI climbs." and "heard climbing" in game.told("axis")
    game.mark("ran", "gi")
    game.mark("ran", "gi2")
    game.mark("climbed", "gi2")
    assert (noise(game), broken(game), game["gi2"].spent) == (2, [], 1)
    for mark in ("ran", "climbed"):
        game.mark(mark, "gi")
        assert (noise(game), broken(game)) == (2, [])


def test_a_run_may_be_entered_late_and_only_what_would_have_stopped_it_is_pointed_out():
    game = table("move", gi=HERE, gi2=THERE, gi3=YONDER, **OUT_OF_SIGHT)
    game.mark("prone", "gi2")
    assert game["gi2"].prone
    game.mark("charge", "gi3", target="guard2")
    game.mark("attack", "gi", target="guard", result="missed")
    for id, rules in (("gi3", []), ("gi2", ["prone"]), ("guard", ["guards-phase"])):
        game.mark("ran", id)
        assert (game.state.clock.phase, broken(game)) == ("shoot", rules)
    game.mark("ran", "guard2")
    assert (broken(game), noise(game)) == (["guards-phase", "charge"], 3)
    with pytest.raises(BadInput, match="not for"):
        game.mark("prone", "guard")


@pytest.mark.rule("hollywood/lobotomised")
def test_a_lobotomised_model_that_is_marked_still_tests():
    game = table("move", side="axis", experiment=HERE, objective=THERE)
    game.mark("ran", "experiment", dice=[1, 1])
    assert not game["experiment"].ran
    again(game).mark("search", "experiment", target="objective", dice=[1, 1])
    assert "objective" in game


@pytest.mark.rule("hollywood/vehicle-move")
def test_a_car_that_ran_went_too_fast_to_fire_and_a_bike_is_heard():
    game = table("move", car=HERE, gi=IN_CAR, bike=THERE, gi2=ON_BIKE, **OUT_OF_SIGHT)
    game.mark("ran", "car", "gi")
    assert (game["car"].moved, game["gi"].barred, game["gi"].ran) == (True, "vehicle-move", False)
    assert (noise(game), broken(game)) == (1, [])
    game.mark("ran", "bike")
    assert (game["gi2"].ran, game["gi2"].barred, game.told().count("engine roars")) == (True, "", 2)
    game.mark("ran", "car")
    assert "vehicle-move" in broken(game)
    game = table("shoot", side="axis", panzer=PANZER)
    game.mark("ran", "panzer")
    assert (game["panzer"].barred, broken(game)) == ("vehicle-move", [])


# The clock


def test_an_entry_rolls_the_drop_and_passes_the_goes_before_it():
    game = table("drop", gi=HERE, agent=BEYOND)
    game.mark("ran", "agent", dice=[5, 2])
    assert (game.state.clock.phase, game.state.clock.side, broken(game)) == ("move", "axis", [])
    game.mark("attack", "gi", target="agent", result="missed")
    assert (game.state.clock.phase, game.state.clock.side, broken(game)) == ("shoot", "allies", [])
    again(game).report("record-result", "agent", target="gi", result="missed")
    assert (game.state.clock.phase, game.state.clock.side) == ("shoot", "axis")
    game.mark("attack", "gi", target="agent", result="missed")
    assert (game.state.clock.turn, game.state.clock.side, broken(game)) == (1, "axis", ["turn-order"])


def test_a_mark_that_belongs_to_no_phase_leaves_the_clock():
    game = table("drop", gi=HERE, agent=BEYOND, panzer=PANZER)
    game.mark("out", "agent", "panzer")
    assert out(game, "agent") and out(game, "panzer") and "explodes" in game.told()
    assert (game.state.clock.phase, game["agent"].wounds, game["panzer"].wounds) == ("drop", 0, 0)
    with pytest.raises(BadInput, match="not for"):
        game.mark("attack", "agent", target="gi")


@pytest.mark.rule("hollywood/heroic-actions")
def test_a_heroic_action_lasts_until_someone_outside_it_is_entered():
    game = table("move", hellboy=HERE, gi=THERE, gi2=BEYOND)
    game.report("heroic", "hellboy", band=["gi"])
    game.mark("ran", "gi")
    assert len(game["round"].heroics) == 1
    game.mark("ran", "gi2")
    assert not game["round"].heroics


def test_only_the_marks_that_could_be_used_are_offered():
    assert marks(Scripted.scenario("hollywood/sentry-post")) == []
    assert marks(table("move", gi=HERE, laboratory=THERE, daria9=(55, 58))).count("search") == 0
    game = table("move", gi=HERE, entrance=THERE, guard=AWAY)
    assert marks(game) == ["attack", "fight", "fired", "ran", "climbed", "prone", "seen", "out", "charge", "search"]
    game.act("raise-alarm")
    game.mark("seen", "agent9")
    assert "seen" not in marks(game) and not game.view().scene.counts
    with pytest.raises(BadInput, match="no longer"):
        set_noise(game, 1)


# Secrets


@pytest.mark.rule("hollywood/hidden-allies")
def test_seen_shows_a_model_and_a_second_mark_hides_it():
    game = table("move", gi=HERE, guard=AWAY)
    game.mark("seen", "gi")
    assert game.token("gi", "axis") and aloud(game, "axis") == "American GI is seen."
    game.mark("seen", "gi")
    assert game.token("gi", "axis") is None and "slips out of sight" in aloud(game, "axis")
    with pytest.raises(BadInput, match="not for"):
        game.mark("seen", "guard")


@pytest.mark.rule("hollywood/hidden-indoors")
def test_a_model_indoors_is_shown_only_to_the_allies_while_none_of_them_is_seen():
    game = table("move", *HUT, gi=HERE, guard=AWAY, agent=(8, 8))
    game.mark("seen", "agent")
    assert (game["agent"].spied, game["agent"].shown) == (True, False)
    assert game.checklist() == ["Tell only Allies: you can see Hydra Agent"]
    game.mark("seen", "agent")
    assert game["agent"].shown
    again(again(game)).mark("seen", "gi")
    game.mark("seen", "agent")
    assert game["agent"].shown


def test_a_hidden_model_that_is_reported_as_attacked_has_been_seen():
    game = table("move", *HUT, gi=HERE, agent=(8, 8))
    assert game.refused("charge", "gi", target="agent") == "charge"
    game.mark("charge", "gi", target="agent")
    assert game["agent"].engaged == ("gi",) and asked(game, "declare")[0].title == "American GI charges Hydra Agent"
    again(game).mark("attack", "gi", target="agent", result="missed")
    assert game["agent"].shown


@pytest.mark.rule("hollywood/secret-entrance")
def test_the_entrance_is_found_with_no_positions_whenever_the_run_is_entered():
    doors = {"entrance": {"at": THERE, "content": "entrance", "name": "The hatch"}, "entrance2": YONDER}
    game = table("move", gi=HERE, gi2=BEYOND, scenario={"victory": {"goal": "entrance"}}, guard=AWAY, **doors)
    game.mark("search", "gi2", target="entrance2")
    game.mark("search", "gi", target="entrance")
    assert "entrance2" not in game and (game["gi"].moved, game["gi"].spent) == (True, 0.5)
    assert "Tell only Allies: The hatch is the way in" in game.checklist() and "hatch" not in game.told("axis")
    game.mark("ran", "gi")
    end_turn(game)
    assert game.state.clock.winner == "allies"


@pytest.mark.rule("hollywood/artefact-victory")
def test_the_diary_is_found_and_carried_off_with_no_positions():
    hoard = {"at": THERE, "content": "diary"}
    game = table("move", gi=HERE, objective=hoard, scenario={"victory": {"goal": "diary"}})
    game.mark("search", "gi", target="objective")
    game.report("leave", "gi")
    assert (game.state.clock.winner, game["mission"].diary) == ("allies", "allies")


# Counts


def test_hearts_stars_and_fortune_are_tapped():
    game = table("move", hellboy=HERE, panzer=PANZER)
    for track, value in (("Wounds", 1), ("Fame", 0), ("Fortune", 1), ("Wounds", 3)):
        game.tap("hellboy", track, value)
    shown = {one.name: (one.value, one.most, one.style) for one in game.token("hellboy").tracks}
    assert (shown["Wounds"], shown["Fame"], shown["Fortune"][0]) == ((3, 3, "hearts"), (0, 3, "stars"), 1)
    for track, value in (("Wounds", 4), ("Fame", 11)):
        with pytest.raises(BadInput, match="cannot have"):
            game.tap("hellboy", track, value)
    game.tap("hellboy", "Fame", 10)
    game.tap("hellboy", "Wounds", 0)
    game.tap("panzer", "Wounds", 0)
    assert out(game, "hellboy") and (game["panzer"].wounds, game["panzer"].active) == (0, True)
    with pytest.raises(BadInput, match="cannot have"):
        game.tap("hellboy", "Wounds", 1)
    assert [one.name for one in game.token("daria9").tracks] == ["Wounds"]


@pytest.mark.rule("hollywood/noise")
def test_the_noise_is_counted_up_and_down_and_is_cleared_from_the_table():
    game = table("guards", gi=HERE, guard=AWAY)
    for number in (3, 2, 120, 1, 0, 1):
        assert set_noise(game, number).view("axis").scene.counts[0].value == noise(game) == number
    game.report("roll-guards", distance=[])
    game.report("next-phase")
    assert (noise(game), game.checklist(EVERYONE)) == (0, ["Take off every noise counter"])


def test_figures_in_no_squad_are_listed_by_what_they_are():
    game = table("move", hellboy=HERE, gi=THERE, gi2={"at": YONDER, "squad": "Able"}, guard=AWAY, sergeant=BEYOND)
    squads = [game.token(id).squad for id in ("hellboy", "gi", "gi2", "guard", "sergeant")]
    assert squads == ["Heroes", "Troops", "Able", "Guards", "Heroes"]
    game.report("form-squad", pieces=["gi"], player="Dev")
    assert game.token("gi").squad == ""


# Shots


@pytest.mark.rule("hollywood/shoot")
@pytest.mark.parametrize(
    ("result", "wounds", "sentence"),
    [
        ("missed", 3, "American GI misses The Red Skull."),
        ("jammed", 3, "American GI has a jam while firing at The Red Skull."),
        ("unhurt", 3, "American GI hits but does not hurt The Red Skull."),
        ("wounded", 2, "American GI wounds The Red Skull, who has 2 Wounds left."),
        ("wounded-twice", 1, "American GI wounds The Red Skull, who has 1 Wound left."),
        ("out", 0, "American GI puts The Red Skull out of action."),
    ],
)
def test_a_shot_is_one_tap_and_a_sentence(result, wounds, sentence):
    game = table("shoot", gi=HERE, skull=BEYOND)
    kept = {"fortune": False} if wounds < 3 else {}
    game.mark("attack", "gi", target="skull", result=result, dice=[6, 6] * (result.startswith(("un", "wo"))), **kept)
    assert results(game) == ["Miss", "Jam", "Loses nerve", "Unhurt", "1 wound", "2 wounds", "Out"]
    assert (game["skull"].wounds, aloud(game, EVERYONE), game["gi"].fired) == (wounds, sentence, True)
    assert game["gi"].reloading == ("m1",) * (result == "jammed")


@pytest.mark.rule("hollywood/fortune")
@pytest.mark.parametrize(
    ("result", "dice", "left"),
    [("wounded", [4], (3, 1)), ("wounded", [3, 3], (2, 0)), ("wounded-twice", [4, 3], (2, 0)), ("out", [4, 4], (2, 0))],
)
def test_fortune_can_be_spent_on_wounds_that_were_tapped(result, dice, left):
    game = table("shoot", gi=HERE, skull=BEYOND)
    game.mark("attack", "gi", target="skull", result=result, dice=[*dice, 6, 6])
    assert (game["skull"].wounds, game["skull"].fortune) == left


@pytest.mark.parametrize(
    ("result", "rest"),
    [
        ("wounded", "has 1 Wound left"),
        ("stalled", "cannot move next turn"),
        ("light", "cannot move or shoot next turn"),
        ("lost-drive", "loses its drive"),
    ],
)
def test_damage_to_a_vehicle_is_read_out_with_its_effect(result, rest):
    game = table("shoot", smitty=HERE, panzer=PANZER)
    game.mark("attack", "smitty", target="panzer", result=result)
    assert aloud(game).endswith(f", which {rest}.")


def test_a_result_has_the_same_key_on_every_sheet():
    game, keys = table("shoot", gi=HERE, smitty=THERE, skull=BEYOND, agent=YONDER), set()
    for firer, target in (("gi", "skull"), ("smitty", "agent")):
        shown = game.game.preview(marked(game.game.system, game.state, "attack", [firer], target)).request.field.results
        assert len({one.key for one in shown} - {""}) == len(shown)
        keys |= {(one.label, one.key) for one in shown}
    assert len(keys) == len(dict(keys)) == 7


def test_the_dice_of_a_burst_are_all_typed_before_fame_is_offered():
    game = table("shoot", bragg=HERE, agent=BEYOND)
    game.adjust("bragg", fame=3)
    game.mark("attack", "bragg", target="agent", dice=[2, 5, 6], fame=False)
    names = [key.partition("/")[0] for key in game.game.history.present.account.answers]
    assert names[names.index("declare") + 1 :][:3] == ["to-hit-together", "fame", "to-wound"] and out(game, "agent")


def test_a_shot_may_be_rolled_and_a_recorded_one_amended_and_undone():
    game = table("shoot", phillips=HERE, **OUT_OF_SIGHT)
    game.mark("attack", "phillips", target="guard", dice=[6, 5])
    assert aloud(game, "allies") == "Sergeant Phillips puts Hydra Agent out of action."
    assert "Phillips" not in aloud(game, "axis") and "out of action" in aloud(game, "axis")
    again(game).mark("attack", "phillips", target="guard", result="missed")
    game.game.amend(game.game.history.head)
    game.game.overrule("declare//1", {"result": "out"})
    while game.game.waiting:
        game.game.answer(game.game.waiting.request.default)
    assert out(game, "guard") and not out(again(game), "guard")


@pytest.mark.rule("hollywood/minimum-range")
def test_range_is_a_band_and_a_sketch_accuses_nobody():
    wall = {"kind": "building", "points": [[20, 30], [24, 50]]}
    game = by("tape", play("shoot", wall, smitty=HERE, gi=THERE, agent=BEYOND, agent2=(10, 42)))
    for target in ("agent", "agent2"):
        game.mark("attack", "smitty", target=target, cover=[], result="missed")
        assert broken(game) == []
        again(game)
    assert asked(game, "range")[0].field.bands == (("Too near", 7.9), ("In range", 18), ("Too far", 19))
    game.mark("attack", "gi", target="agent", range=Each(19), cover=[], result="missed")
    assert broken(game) == ["shoot"] and len(asked(game, "range")[0].field.bands) == 2
    assert again(game).refused("shoot", "gi", target="agent") == "shoot"
    by("map", game).mark("attack", "gi", target="agent", cover=[], result="missed")
    assert broken(game) == ["shoot", "sight"]


def test_a_burst_is_one_shot_if_the_firer_is_said_to_have_moved():
    game = table("shoot", bragg=HERE, agent=BEYOND)
    game.mark("attack", "bragg", target="agent", dice=[2, 2])
    again(game).mark("attack", "bragg", target="agent", moved=True, dice=[2])
    assert (game["bragg"].spent, aloud(game)) == (0.5, "Sergeant Bragg misses Hydra Agent.")


@pytest.mark.rule("hollywood/explosion")
def test_each_victim_of_a_blast_has_a_row_and_a_result():
    game = table("shoot", gi={"at": HERE, "weapon": "bazooka"}, **OUT_OF_SIGHT)
    both = {"target": "guard", "under": ["guard", "guard2"]}
    assert grid(sheet(game, Command("shoot", "gi", both, reported=True)))["guard2"] == ("", "Wounded on 3+")
    assert not attack_sheet(game, "gi", target="guard").grid
    game.report("shoot", "gi", **both, declare=Each({"result": "missed"}), result="out")
    assert (out(game, "guard"), out(game, "guard2"), noise(game)) == (False, True, 4)
    assert "Put 3 noise counters at the explosion" in game.checklist(EVERYONE)
    again(game).report("shoot", "gi", **both, declare=Each({"result": "jammed"}))
    assert (noise(game), asked(game, "result")) == (1, [])


@pytest.mark.rule("hollywood/shield-knockdown")
def test_a_recorded_hit_with_the_shield_knocks_down():
    game = table("shoot", cap=HERE, guard=AWAY)
    game.mark("attack", "cap", target="guard", result="unhurt")
    assert game["guard"].prone and "Lay Hydra Agent down" in game.checklist()
    assert aloud(game) == "Captain America knocks Hydra Agent down, unhurt."
    again(game).mark("attack", "cap", target="guard", weapon="six-shooter", result="unhurt")
    assert not game["guard"].prone


@pytest.mark.rule("hollywood/dive-for-cover")
def test_a_dive_with_no_positions_is_a_line_for_the_table():
    game = table("shoot", gi=HERE, agent=BEYOND)
    game.mark("attack", "gi", target="agent", result="unhurt", dice=[1, 1])
    assert game.checklist() == ["Hydra Agent: into the nearest cover"] and aloud(game).endswith("dives for cover.")
    again(game).mark("attack", "gi", target="agent", result="unhurt", dice=[1, 1], cover_in_reach=False)
    assert game.checklist()[-1:] == ["Lay Hydra Agent down"]


@pytest.mark.rule("hollywood/vehicle-damage")
def test_vehicle_damage_is_tapped_or_rolled_on_its_chart():
    game = table("shoot", smitty=HERE, panzer=PANZER)
    for result, verb in (("light", "damages"), ("disabled", "disables"), ("explodes", "wrecks"), ("missed", "misses")):
        game.mark("attack", "smitty", target="panzer", result=result)
        assert aloud(game).startswith(f"Corporal Smitty {verb} ")
        again(game)
    game.adjust("panzer", wounds=1, light=True)
    game.mark("attack", "smitty", target="panzer", dice=[6, 5, 1])
    chart = ("Stalled", "Stalled", "Heavy damage", "Heavy damage", "Disabled", "Destroyed")
    assert asked(game, "damage")[0].field.chart == chart


@pytest.mark.rule("hollywood/in-the-way")
def test_a_squad_fires_as_one_with_one_cover_unless_a_row_is_changed():
    game = table("move", gi=HERE, gi2={"at": THERE, "name": "Joe"}, gi3=YONDER, **OUT_OF_SIGHT)
    game.mark("ran", "gi3")
    squad = ("gi", "gi2", "gi3")
    shown = attack_sheet(game, *squad, target="guard")
    assert grid(shown)["gi2"] == ("5+", "M1 rifle, wounds 4+") and "half a move" in grid(shown)["gi3"][1]
    assert shown.odds
    game.mark("attack", *squad, target="guard", result="out")
    assert (aloud(game), noise(game)) == ("American GI and Joe put Hydra Agent out of action.", 3)
    assert ([game[id].fired for id in squad], broken(game)) == ([True, True, False], [])
    again(game).mark("attack", *squad, target="guard", cover=["hedge"], dice=[5, 5, 2, 2])
    assert len(asked(game, "in-the-way")) == 2
    again(game).mark("attack", *squad, target="guard", cover=["hedge"], covered=False, dice=[5, 2, 4])
    assert out(game, "guard")
    again(game).mark("attack", "gi3", "gi", target="guard", result="missed")
    assert game["gi3"].fired and broken(game) == ["move-penalty"]


def test_only_the_shot_that_fells_a_target_is_given_the_credit():
    game = table("shoot", gi=HERE, gi2={"at": THERE, "name": "Joe"}, gi3={"at": YONDER, "name": "Al"}, guard=AWAY)
    game.mark("attack", "gi", "gi2", "gi3", target="guard", dice=[2, 5, 6, 4])
    assert aloud(game) == "American GI misses Hydra Agent. Joe puts Hydra Agent out of action."


def test_a_squads_rows_show_each_die_and_whose_hit_is_being_rolled():
    game = table("shoot", gi=HERE, gi2=THERE, gi3=YONDER, guard=AWAY)
    game.game.prefer("typed-dice", ["allies"])
    game.game.act(marked(game.game.system, game.state, "attack", ["gi", "gi2", "gi3"], "guard"))
    game.game.roll_ahead([2, 5, 6])
    assert [row.text for row in game.view().prompt.workings.grid] == [
        "Rolled 2. Misses",
        "Rolled 5. Rolling now",
        "Rolled 6.",
    ]


def test_a_hit_on_cover_and_a_jam_are_not_read_out_as_misses():
    game = table("shoot", gi=HERE, guard=AWAY)
    game.mark("attack", "gi", target="guard", cover=["hedge"], dice=[5, 2])
    assert aloud(game) == "American GI hits the hedge in front of Hydra Agent."
    again(game).mark("attack", "gi", target="guard", dice=[1, 1])
    assert aloud(game) == "American GI has a jam while firing at Hydra Agent."


def test_with_no_positions_the_shields_flight_is_left_to_the_tape():
    game = table("shoot", cap=HERE, **OUT_OF_SIGHT)
    game.mark("attack", "cap", target="guard", dice=[6, 5])
    assert asked(game, "ricochet-at")[0].text.startswith("It flies 18″ in all.")


def test_a_squads_template_is_laid_when_its_dice_are_rolled():
    game = table("shoot", gi=HERE, thompson=THERE, guard=AWAY)
    assert not attack_sheet(game, "gi", "thompson", target="guard").odds
    game.mark("attack", "gi", "thompson", target="guard", dice=[2, 6, 5])
    assert out(game, "guard") and noise(game) == 2


@pytest.mark.rule("hollywood/fame")
@pytest.mark.parametrize(("standing", "fame"), [("take", 2), ("phase", 3)])
def test_fame_follows_a_standing_order(standing, fame):
    game = table("shoot", hellboy=HERE, agent=BEYOND)
    order = {"side": "allies", "reaction": "fame", "standing": standing, "turn": 1, "phase": "shoot"}
    game.game.prefer(STANDING_ORDERS, [order])
    game.game.prefer("typed-dice", ["allies"])
    game.game.act(Command("shoot", "hellboy", {"target": "agent"}, reported=True))
    game.game.roll_ahead([game["hellboy"].shootin - 1])
    if game.game.waiting:
        game.game.answer([5])
        game.game.answer(True)
    assert (game["hellboy"].fame, out(game, "agent"), game.game.waiting) == (fame, standing == "take", None)


# Fights


def brawl(**pieces):
    game = table("move", **{"phillips": HERE, "agent": THERE} | pieces)
    game.mark("charge", "phillips", target="agent")
    return game


def test_a_charge_names_its_barrier_and_is_read_out_in_one_sentence():
    game = brawl()
    assert (aloud(game, EVERYONE), game["phillips"].across) == ("Sergeant Phillips charges Hydra Agent.", 0)
    wall = next(one.value for one in asked(game, "barrier")[0].field.options if one.label == "wall 4+")
    again(game).mark("charge", "phillips", target="agent", barrier=wall)
    assert game["phillips"].across == 4


@pytest.mark.rule("hollywood/fight-roll")
def test_a_fight_shows_its_values_modifiers_and_odds():
    game = brawl()
    shown, skill = attack_sheet(game, "agent", target="phillips"), game["agent"].fightin
    assert grid(shown)["agent"] == (f"F {skill}", "1 die, Unarmed −1, wounds on 5+")
    assert [name for name, _ in shown.odds[0].outcomes] == ["Sergeant Phillips", "Hydra Agent"]
    assert shown.odds[0].outcomes[0][1] > 0.5
    to_phase(by("map", game), "fight")
    rows = {row.name: row.value for row in sheet(game, Command("next-fight")).rows}
    assert rows["Hydra Agent"] == f"Fightin' {skill}"


@pytest.mark.rule("hollywood/trapped")
def test_a_fight_is_entered_from_either_side_by_its_result_or_its_dice():
    game = brawl()
    game.mark("attack", "agent", target="phillips", result="axis")
    assert (game.state.clock.phase, broken(game), game["agent"].engaged) == ("fight", [], ())
    assert (aloud(game), game.checklist()[-1]) == ("Hydra Agent beats Sergeant Phillips.", "Sergeant Phillips: back 1″")
    again(game).report("record-result", "phillips", winner="allies", result="out")
    assert (aloud(game), broken(game)) == ("Sergeant Phillips puts Hydra Agent out of action.", [])
    again(game).mark("attack", "agent", target="phillips", dice=[6, 1, 1, 1, 1])
    assert aloud(game) == "Sergeant Phillips beats Hydra Agent."
    again(game).mark("attack", "agent", target="phillips", trapped=True, dice=[6, 1, 1, 1, 1, 1, 5])
    assert out(game, "agent") and "Hydra Agent: back 1″" not in game.checklist()


@pytest.mark.rule("hollywood/vehicle-fight")
def test_a_fight_with_a_vehicle_is_entered():
    game = table("move", hellboy=HERE, panzer=PANZER)
    game.mark("charge", "hellboy", target="panzer")
    game.report("come-to-blows", "hellboy", declare=Each({"result": "allies"}), result="disabled")
    assert game["panzer"].disabled and aloud(game).startswith("Hellboy disables")
    again(game).mark("attack", "hellboy", target="panzer", dice=[1] * game["hellboy"].attacks)
    assert aloud(game).startswith("Hellboy cannot dent")


# The guards


def sentries(number, **more):
    return set_noise(table("guards", *HUT, gi=HERE, sergeant=(8, 8), **OUT_OF_SIGHT | more), number)


@pytest.mark.rule("hollywood/guard-modifier")
def test_the_guards_sheet_starts_at_far_and_cover_and_then_as_it_last_was():
    game = sentries(8)
    shown = guards_sheet(game)
    assert chips(shown) == {"guard": ["in-sight", "cover"], "guard2": ["in-sight", "cover"], "sergeant": ["in-sight"]}
    assert grid(shown) == {"guard": ("+2", "Achtung 6+"), "guard2": ("+2", "Achtung 6+"), "sergeant": ("+2", "Out 6+")}
    game.report("roll-guards", distance=Each(["near"], []), dice=[2, 5])
    assert [game[id].reaction for id in ("guard", "guard2", "sergeant")] == ["Huh?", "All quiet", "Stays in"]
    guard, leader = (one.field.chart for one in asked(game, "reaction"))
    assert guard == ("Turn, 6″", "Huh?", "Was ist das?", *["Achtung!"] * 3)
    assert leader == (*["Stays in"] * 5, "Comes out")
    game.report("next-phase")
    game.adjust("clock", phase="guards")
    shown = guards_sheet(set_noise(game, 2))
    assert (chips(shown)["guard"], chips(shown)["guard2"]) == (["near", "cover"], ["cover"])
    assert grid(shown) == {"guard": ("+1", "Rolls"), "guard2": ("", "Notices nothing"), "sergeant": ("", "Stays in")}


@pytest.mark.rule("hollywood/achtung")
def test_a_shout_raises_the_modifier_of_those_after_it_and_asks_nothing_new():
    game = sentries(8, guard={**AWAY, "name": "Hans"})
    game.report("roll-guards", dice=[6, 1, 4])
    assert [one.text for one in asked(game, "reaction")] == ["add 2", "add 3", "add 3"]
    assert len(asked(game, "review")) == 1 and not game["gi"].shown
    assert {"Put 2 noise counters by Hans", "Hydra Agent: about turn, then 6″ ahead"} <= set(game.checklist(EVERYONE))
    assert aloud(game).startswith("Hans shouts “Achtung!” The Axis now controls him.")


@pytest.mark.rule("hollywood/guard-reaction")
@pytest.mark.parametrize(
    ("dice", "order"),
    [
        ([1], None),
        ([2, 1], "turn left"),
        ([3, 4], "turn right, then 3″ ahead"),
        ([6], "6″ ahead"),
    ],
)
def test_a_guard_who_sees_an_intruder_is_given_his_order_from_the_figure(dice, order):
    game = table("guards", gi=HERE, guard=AWAY)
    assert not asked(game.report("roll-guards") and game, "intruder")
    again(game).mark("seen", "gi")
    assert chips(guards_sheet(game)) == {"guard": []}
    game.report("roll-guards", intruder=["intruder"], dice=dice)
    assert game.checklist()[1:] == ([f"Hydra Agent: {order}"] if order else [])


@pytest.mark.rule("hollywood/guard-trigger")
@pytest.mark.parametrize(("bonus", "lit", "modifier"), [(0, ["in-sight"], "+1"), (2, ["intruder"], "+3")])
def test_an_intruder_has_a_chip_beside_the_noise_only_if_he_is_worth_a_bonus(bonus, lit, modifier):
    game = play("guards", guard=NORTH, gi=(20, 10), noise=[(20, 50)], options={"seen-intruder": str(bonus)})
    shown = guards_sheet(game)
    assert (chips(shown)["guard"], grid(shown)["guard"][0]) == (lit, modifier)
    [key] = shown.rows
    assert (key.name, key.value) == ("near", "noise within 12″") and key.note.startswith("far: further off")
    assert ("intruder" in key.note) == bool(bonus)


@pytest.mark.rule("hollywood/leader-roused")
def test_a_leader_comes_out_and_raises_the_alarm_from_the_sheet():
    game = set_noise(table("guards", *HUT, gi=HERE, sergeant=(8, 8)), 40)
    assert grid(guards_sheet(game))["sergeant"] == ("+10", "Out 1+")
    game.report("roll-guards", dice=[1])
    assert "Put Hydra Sergeant outside his door" in game.checklist() and "comes out" in aloud(game, "allies")
    game.adjust("sergeant", tried=[])
    assert grid(sheet(game, Command("react", "sergeant", reported=True)))["sergeant"] == ("+10", "Alarm 1+")
    game.report("react", "sergeant", dice=[1])
    assert game["mission"].alarm and aloud(game, "allies") == "Hydra Sergeant raises the alarm!"


@pytest.mark.rule("hollywood/leader-roused")
def test_a_roused_leader_does_not_interrupt_the_dice_and_may_still_stay_in():
    game = set_noise(table("guards", *HUT, gi=HERE, sergeant=(8, 8), skull=(9, 7)), 40)
    game.game.prefer("typed-dice", ["axis"])
    game.game.act(Command("roll-guards", reported=True))
    game.game.roll_ahead([1])
    assert game.game.waiting.request.title == "The Red Skull reacts"
    game.game.overrule("come-out/sergeant/1", False)
    game.game.answer([1])
    assert (game["sergeant"].guard, game["skull"].guard) == (False, True)
    assert [chip.text for chip in game.token("sergeant").chips] == ["indoors"]


# With a tape


@pytest.mark.rule("hollywood/hidden-allies")
def test_with_a_tape_a_shout_reveals_only_those_who_are_tapped():
    game = by("tape", play("guards", guard=NORTH, gi=HERE, gi2=THERE, noise=[(20, 21)] * 2))
    game.report("roll-guards", dice=[6])
    assert game["guard"].alerted and not (game["gi"].shown or game["gi2"].shown)
    again(game).report("roll-guards", dice=[6], spotted=["gi2"])
    assert (game["gi"].shown, game["gi2"].shown, asked(game, "seen")) == (False, True, [])
    game.mark("out", "guard")
    assert game["gi2"].shown


@pytest.mark.rule("hollywood/last-seen")
def test_with_a_tape_a_model_that_leaves_a_guards_sight_is_asked_about():
    game = by("tape", play("move", guard=NORTH, gi=(30, 19)))
    game.act("move", "gi", path=[(30, 22)], seen=True)
    assert game["gi"].shown
    again(game).act("move", "gi", path=[(30, 22)])
    assert not game["gi"].shown


@pytest.mark.rule("hollywood/hidden-indoors")
def test_with_a_tape_the_sketch_neither_looks_indoors_nor_stumbles_by_itself():
    game = by("tape", play("move", *HUT, gi=(14, 14), agent=(8, 9.5)))
    game.act("move", "gi", path=[(8, 13), (8, 10.7)])
    assert (game["gi"].at, game["agent"].shown, game["agent"].spied) == ((8, 10.7), False, False)
    again(game).act("move", "gi", path=[(8, 13)], seen=True)
    assert game["agent"].shown


@pytest.mark.parametrize("measuring", ["map", "tape"])
def test_nobody_indoors_is_seen_as_the_secret_base_begins(measuring):
    game = by(measuring, Scripted.scenario("hollywood/secret-base"))
    game.act("start")
    assert not any(game.token(f"agent-{number}", "allies") for number in range(6, 11))


def test_with_a_tape_a_squad_has_one_pace_and_a_named_row_each():
    game = by("tape", play("move", gi=HERE, gi2=THERE, guard=AWAY))
    moves = [{"action": "move", "actor": id, "args": {"path": [(x, 27)]}} for id, x in (("gi", 10), ("gi2", 14))]
    shown = sheet(game, Command("together", args={"commands": moves}, reported=True))
    assert [(row.name, row.answer) for row in shown.rows] == [("Pace", "run"), ("On the way", "none")]
    assert [row.about for row in shown.grid] == ["gi", "gi2"]


@pytest.mark.rule("hollywood/dive-test")
def test_who_is_near_a_casualty_is_asked_on_a_card_of_its_own():
    game = table("shoot", gi=HERE, agent=BEYOND)
    game.game.act(marked(game.game.system, game.state, "attack", ["gi"], "agent"))
    game.game.answer({"result": "out"})
    assert [row.name for row in game.view().prompt.workings.rows] == [f"Friends within 3″ of {game['agent'].name}"]


def test_hints_say_nothing_of_a_map_when_there_is_none():
    assert "Mark only those" in table("move", gi=HERE).view().scene.hint
    assert "Moving onto" in play("move", gi=HERE).view().scene.hint


@pytest.mark.parametrize(("alerted", "order"), [(False, "so the Allies go first."), (True, "Axis. They go first.")])
def test_the_drop_says_who_really_goes_first(alerted, order):
    game = Scripted.scenario("hollywood/sentry-post")
    game.act("start")
    game.adjust("guard-1", alerted=alerted)
    game.act("roll-drop", dice=[2, 5])
    assert order in game.told("everyone") and game.state.clock.side == ("axis" if alerted else "allies")
