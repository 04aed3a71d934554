from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from tests.scripted import Each, Scripted
from tests.systems.hollywood.playing import (
    IN_CAR,
    ON_BIKE,
    across,
    again,
    asked,
    by,
    card,
    end_turn,
    noise,
    offer,
    play,
    terrain,
    to_phase,
)
from umpire.boards.measured.board import in_zone
from umpire.boards.measured.ground import ground
from umpire.boards.plane import distance
from umpire.engine.commands.campaigns import result_command
from umpire.engine.commands.charts import chart_odds
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.storage.catalogue.loading import fixture_scenario, load_scenario
from umpire.systems.hollywood import SYSTEM
from umpire.systems.hollywood.pieces import Marker, Model, Unit

COMMANDOS = Counter(["captain-america", "hellboy", "larkin", "bragg", "smitty", "thompson", "phillips", "spy", "spy"])
FIRST = COMMANDOS + Counter({"baron": 1, "hydra-sergeant": 1, "hydra-agent": 10})
SECOND = FIRST + Counter({"anastacia": 1, "daria": 1, "gi": 10, "red-skull": 1})
THIRD = SECOND + Counter({"werebear": 2, "hydra-heavy": 2, "experiment-239": 1})
CONVOY = Counter(
    ["baron", "staff-car", "sdkfz-231", "panzer-2", "captain-america", "smitty", "bragg", "jeep", "sherman-firefly"]
)
CONVOY += Counter({"bodyguard": 2, "hydra-agent": 3, "bike": 2, "gi": 3})
SENTRY = Counter(["phillips", "thompson", "larkin", "hydra-sergeant", "staff-car", *["hydra-agent"] * 3])
FORCES = {
    "stolen-artefact": FIRST,
    "secret-base": SECOND,
    "inside-the-base": THIRD,
    "convoy-ambush": CONVOY,
    "sentry-post": SENTRY,
}


def started(id, **changes):
    game = Scripted.scenario(f"hollywood/{id}", **changes)
    game.game.act(Command("start"))
    return to_phase(game, "move")


def visit(game, id, content):
    marker = next(one for one in game.state.all(Marker) if one.content == content)
    game.adjust(id, at=(marker.at[0], marker.at[1] + 0.5), moved=False, spent=0)
    game.act("move", id, path=[marker.at])
    return marker


@pytest.mark.rule("hollywood/artefact-forces")
@pytest.mark.rule("hollywood/base-forces")
@pytest.mark.rule("hollywood/inside-forces")
@pytest.mark.rule("hollywood/convoy-forces")
@pytest.mark.rule("hollywood/sentry-forces")
@pytest.mark.rule("hollywood/set-up")
@pytest.mark.parametrize("id", FORCES)
def test_each_mission_starts_with_its_forces_in_their_zones_and_nobody_seen(id):
    game = started(id)
    assert Counter(one.profile for one in game.state.all(Unit)) == FORCES[id]
    assert all(in_zone(game.state, one.side, one.at) for one in game.state.all(Unit) if one.at and one.alerted)
    assert not (game["mission"].stealth and any(one.shown for one in game.state.all(Model) if one.side == "allies"))


@pytest.mark.rule("hollywood/artefact-table")
@pytest.mark.rule("hollywood/base-table")
@pytest.mark.rule("hollywood/inside-table")
@pytest.mark.rule("hollywood/convoy-table")
@pytest.mark.rule("hollywood/sentry-table")
@pytest.mark.parametrize(
    ("id", "size", "kinds", "apart", "band"),
    [
        ("stolen-artefact", (48, 48), {"building": 6, "wreck": 1}, 6, (16, 32)),
        ("secret-base", (48, 48), {"building": 4, "woods": 2, "low-wall": 1}, 8, (0, 30)),
        ("inside-the-base", (48, 48), {"building": 0, "wall": 5, "door": 11}, 0, (0, 18)),
        ("convoy-ambush", (72, 48), {"road": 1, "barrier": 1}, 0, (0, 0)),
        ("sentry-post", (24, 24), {"building": 1, "road": 1, "hedge": 2}, 0, (0, 0)),
    ],
)
def test_each_table_is_laid_as_its_mission_says(id, size, kinds, apart, band):
    state = Scripted.scenario(f"hollywood/{id}").state
    laid, places = Counter(one.kind for one in state["terrain"].features), [one.at for one in state.all(Marker)]
    assert (ground(state).size, {kind: laid[kind] for kind in kinds}) == (size, kinds)
    assert all(distance(a, b) >= apart for a, b in combinations(places, 2))
    assert all(band[0] <= y <= band[1] for _, y in places)


@pytest.mark.rule("hollywood/cast")
@pytest.mark.rule("hollywood/set-up")
def test_weapon_choices_add_to_the_points_total():
    game = Scripted.scenario("hollywood/stolen-artefact")
    game.act("arm", "spy-1", weapon="pps43")
    assert len(game["tables"].profiles) == 20 and game["spy-1"].equipment == ("pps43",)
    assert [row[-1] for row in game.view().scene.sheets[0].rows] == ["390", "280"]


@pytest.mark.rule("hollywood/set-up")
def test_a_side_with_nobody_left_loses():
    game = play("move")
    game.adjust("agent9", wounds=0)
    assert game["clock"].winner == "allies"


@pytest.mark.rule("hollywood/artefact-markers")
@pytest.mark.rule("hollywood/secret-objectives")
@pytest.mark.rule("hollywood/artefact-victory")
def test_the_diary_is_found_dropped_and_carried_off():
    game = started("stolen-artefact")
    assert {token.chips for token in game.view("axis").scene.tokens if token.shape == "marker"} == {()}
    visit(game, "larkin", "grenades")
    visit(game, "larkin", "map")
    at = visit(game, "larkin", "diary").at
    assert game["larkin"].equipment.count("grenade") == 2 and "diary" in game.told("axis")
    game.adjust("larkin", wounds=0)
    game.adjust("bragg", at=at)
    game.act("move", "bragg", path=[at])
    game.adjust("bragg", at=(2, 26), moved=False)
    game.act("leave", "bragg")
    assert (game["clock"].winner, game["mission"].map, game["mission"].diary) == ("allies",) * 3


@pytest.mark.rule("hollywood/base-entrances")
@pytest.mark.rule("hollywood/secret-entrance")
@pytest.mark.rule("hollywood/base-victory")
def test_a_decoy_is_removed_and_the_true_entrance_wins_at_the_turns_end():
    game = started("secret-base")
    assert Counter(one.content for one in game.state.all(Marker)) == {"entrance": 1, "decoy": 5}
    assert visit(game, "daria", "decoy").id not in game
    true = next(one.id for one in game.state.all(Marker) if one.content == "entrance")
    assert game.token(true, "axis").chips and not game.token(true, "allies").chips
    visit(game, "daria", "entrance")
    assert game.token(true, "allies").chips and not game["clock"].over
    end_turn(game)
    assert game["clock"].winner == "allies"


@pytest.mark.rule("hollywood/base-map")
def test_the_map_muffles_the_allies_or_doubles_the_axis_watch():
    game = started("secret-base", map="allies")
    for id in ("hellboy", "smitty", "captain-america"):
        assert noise(game) == 0
        game.act("move", id, path=[(game[id].at[0], 39.5)])
    assert (noise(game), len(game.state.all(Marker))) == (1, 4)
    game = Scripted.scenario("hollywood/secret-base")
    for holder, guards in (("axis", 7), ("nobody", 5)):
        game.act("assign-spoils", map=holder)
        assert sum(one.guard and not one.indoors for one in game.state.all(Model)) == guards


@pytest.mark.rule("hollywood/inside-experiment")
@pytest.mark.rule("hollywood/inside-victory")
def test_the_experiment_waits_for_turn_three_without_the_diary():
    assert started("inside-the-base", diary="axis")["experiment-239"].at == (24.5, 7)
    game = started("inside-the-base", diary="allies")
    for _ in range(2):
        assert not game["experiment-239"].at
        end_turn(game)
        game.act("roll-drop", dice=[1, 2])
    assert game["experiment-239"].at == (24.5, 7)
    game.adjust("red-skull", wounds=0)
    assert game["clock"].winner == "allies"


@pytest.mark.rule("hollywood/convoy-victory")
@pytest.mark.rule("hollywood/sentry-victory")
def test_the_baron_escapes_east_and_the_stolen_car_leaves_by_the_road():
    game = to_phase(started("convoy-ambush"), "move", "axis")
    game.adjust("car", at=(66, 24))
    game.act("move", "car", path=[(73, 24)])
    assert game["clock"].winner == "axis"
    game = started("sentry-post")
    game.act("remove", "guard-1")
    game.adjust("phillips", at=(12, 13.6))
    game.act("board", "phillips", dice=[6])
    assert game.refused("move", "car", path=[(9, -1)]) == "table-edge"
    game.act("leave", "car")
    assert game["clock"].winner == "allies"


@pytest.mark.rule("hollywood/artefact-victory")
@pytest.mark.rule("hollywood/base-victory")
@pytest.mark.rule("hollywood/inside-victory")
@pytest.mark.rule("hollywood/convoy-victory")
@pytest.mark.rule("hollywood/sentry-victory")
@pytest.mark.parametrize(
    ("id", "turn", "winner"), list(zip(FORCES, (12, 15, 12, 10, 6), (None, "axis", "axis", None, "axis"), strict=True))
)
def test_each_mission_ends_on_time(id, turn, winner):
    game = started(id)
    game.adjust("clock", turn=turn - 1)
    end_turn(game)
    end_turn(game)
    assert (game["clock"].over, game["clock"].turn, game["clock"].winner) == (True, turn, winner)


@pytest.mark.rule("hollywood/base-victory")
@pytest.mark.rule("hollywood/sentry-victory")
@pytest.mark.parametrize(("id", "turns"), [("sentry-post", 0), ("secret-base", 5)])
def test_the_alarm_gives_the_axis_the_game_in_time(id, turns):
    game = started(id)
    game.act("raise-alarm")
    for _ in range(turns):
        assert not game["clock"].over
        end_turn(game)
    assert (game["clock"].over, game["clock"].winner) == (True, "axis")


@pytest.mark.rule("hollywood/campaign")
@pytest.mark.parametrize(("holder", "guards"), [("allies", 5), ("axis", 7), ("nobody", 5)])
def test_the_map_and_diary_are_handed_from_mission_to_mission(holder, guards):
    saga = Scripted.scenario("hollywood-campaign/howling-commandos").game
    campaign, games = saga.system.campaign, []
    while fixtures := campaign.fixtures(saga.state):
        game = Scripted(fixture_scenario(saga.system, fixtures[0]).start())
        game.act("score-now")
        if not games:
            game.adjust("mission", map=holder, diary=holder)
        games.append(game)
        saga.act(result_command(fixtures[0].id, str(len(games)), campaign.summarise(game.state)))
    assert sum(one.guard for one in games[1].state.all(Model)) == guards
    assert games[2]["experiment-239"].active == (holder == "axis")
    assert saga.state.clock.winner == "axis" and len(saga.view().scene.story) == 3


@pytest.mark.rule("hollywood/wound-chart")
@pytest.mark.parametrize(
    ("chart", "given", "outcome", "chance"),
    [
        ("wound", {"strength": 3, "grit": 3}, "wounded", "1/2"),
        ("wound", {"strength": 3, "grit": 8}, "wounded", "1/12"),
        ("wound", {"strength": 1, "grit": 9}, "unhurt", "1"),
        ("pluck", {"pluck": 3}, "pass", "7/12"),
        ("vehicle-door", {}, "stops", "2/3"),
        ("guard-reaction", {"noise": 5, "far": True, "cover": True}, "achtung", "1/6"),
        ("vehicle-damage", {"light": True}, "lost-weapon", "1/6"),
        ("vehicle-damage", {"light": True, "heavy": True}, "disabled", "1/2"),
    ],
)
def test_the_quick_charts_give_exact_odds(chart, given, outcome, chance):
    found = chart_odds(next(one for one in SYSTEM.charts if one.id == chart), play("move").state, given)
    assert found.exact and found.outcomes[outcome] == Fraction(chance)


@pytest.mark.parametrize("piece", [{"profile": "ninja"}, {"weapon": "ninja"}, {"aboard": "ninja"}, {"entry": "ninja"}])
def test_a_bad_placement_is_named(piece):
    with pytest.raises(BadInput, match="'ninja'"):
        play("move", gi={"at": (5, 5), **piece})


def test_a_scenario_with_keys_that_mean_nothing_still_opens_and_is_advised():
    loaded = load_scenario("hollywood/sentry-post")
    odd = [one.but(weapon="sten") if one.id == "car" else one.but(entry="car") for one in loaded.scenario.pieces]
    loaded = loaded.changed({"pieces": [one.model_dump() for one in odd]})
    assert "car" in loaded.start().state
    assert any("will enter at its own edge" in line for line in loaded.scenario.advice())


def test_a_scenario_cannot_overfill_a_vehicle():
    riders = {id: {"profile": "gi", "aboard": "bike"} for id in ("one", "two", "three")}
    with pytest.raises(BadInput, match="no seat left"):
        play("move", bike={"profile": "bike", "at": (5, 5)}, **riders)


@pytest.mark.rule("hollywood/distraction")
@pytest.mark.parametrize(("options", "safe"), [({}, True), ({"spy-cover": "until-marker"}, False)])
@pytest.mark.parametrize("marker", ["objective", "entrance"])
def test_a_spy_who_reveals_a_marker_stays_safe_unless_an_option_says_otherwise(options, safe, marker):
    game = play("move", options=options, spy=(10, 20), **{marker: (10, 18)})
    game.act("move", "spy", path=[(10, 18)])
    assert game["spy"].undercover == safe


@pytest.mark.rule("hollywood/artefact-victory")
@pytest.mark.parametrize(("found", "holder"), [(False, "nobody"), (True, "allies")])
def test_winning_mission_one_does_not_win_the_diary(found, holder):
    game = started("stolen-artefact", options={"rout-tests": "on"})
    if found:
        visit(game, "larkin", "diary")
    for id in ("hellboy", "captain-america", "bragg", "smitty", "thompson"):
        game.adjust(id, wounds=0)
    to_phase(game, "drop").act("roll-drop", dice=[1, 1])
    assert (game["clock"].winner, game["mission"].diary) == ("axis", holder)


@pytest.mark.rule("hollywood/campaign")
@pytest.mark.parametrize(("given", "holder"), [({}, "axis"), ({"diary": "allies"}, "allies")])
def test_a_result_entered_by_hand_may_leave_the_diary_with_the_loser(given, holder):
    saga = Scripted.scenario("hollywood-campaign/howling-commandos")
    saga.act("enter-result", winner="axis", map="allies", **given)
    assert (saga["saga"].map, saga["saga"].diary, saga["clock"].turn) == ("allies", holder, 2)


@pytest.mark.rule("hollywood/artefact-markers")
@pytest.mark.rule("hollywood/artefact-victory")
def test_a_marker_is_taken_on_foot_by_touching_it_and_its_diary_wins_on_time():
    markers = {"objective": {"at": (10, 20), "content": "diary"}, "objective2": {"at": (30, 20), "content": "blank"}}
    others = {"bike": (30, 24), "gi2": ON_BIKE, "laboratory": (40, 20), "gi3": (40, 22), "gi4": (33, 20)}
    game = play("move", scenario={"victory": {"goal": "diary"}}, gi=(10, 24), **markers, **others)
    game.act("move", "gi", path=[(10, 21.5)])
    game.act("move", "bike", path=[(30, 20)])
    game.act("move", "gi3", path=[(40, 20)])
    assert len(game.state.all(Marker)) == 3 and offer(game, "leave", "gi") is None
    game.adjust("gi", moved=False)
    game.act("move", "gi", path=[(10, 21.2)])
    assert "objective" not in game and "diary at Objective marker" in game.told()
    game.act("score-now")
    assert (game["clock"].winner, game["mission"].diary) == ("allies", "allies")
    assert game.game.log()[-1].rule.endswith("artefact-victory")


@pytest.mark.rule("hollywood/artefact-victory")
@pytest.mark.rule("hollywood/table-edge")
def test_the_diary_leaves_only_by_reaching_the_edge_on_foot_or_in_a_car():
    hedge = terrain("hedge", (2, 10), (2, 30))
    game = play(
        "move", hedge, scenario={"victory": {"goal": "diary"}}, gi=(4, 20), gi3=(1, 50), car=(8, 40), gi2=IN_CAR
    )
    for id in ("gi", "gi2"):
        game.adjust(id, has_diary=True)
    game.act("move", "gi3", path=[(0.2, 50)])
    game.act("leave", "gi", dice=[3])
    game.act("move", "car", path=[(4, 40)])
    assert not game["clock"].over
    again(game).act("leave", "gi2")
    assert (game["clock"].winner, game["gi2"].status, game["car"].status) == ("allies", "left", "left")
    again(again(game)).act("move", "gi", path=[(-1, 20)], dice=[6])
    assert game["clock"].over


@pytest.mark.rule("hollywood/convoy-victory")
def test_the_baron_must_leave_by_the_east_edge_and_the_allies_win_by_taking_him_out():
    escape = {"victory": {"goal": "escape", "quarry": "baron", "exits": ["east"]}}
    game = play("move", side="axis", scenario=escape, baron=(57, 2), agent=(57, 10))
    assert (
        game.refused("move", "baron", path=[(57, -1)]) == game.refused("move", "agent", path=[(61, 10)]) == "table-edge"
    )
    game.act("leave", "baron")
    assert "Baron von Strucker gets away" in game["clock"].verdict
    by("none", again(game)).act("leave", "baron")
    assert game["clock"].winner == "axis"
    again(game).adjust("baron", wounds=0)
    assert game["clock"].winner == "allies"


@pytest.mark.rule("hollywood/inside-victory")
@pytest.mark.rule("hollywood/sentry-victory")
def test_a_quarry_to_be_taken_out_cannot_leave_and_only_the_allies_steal_the_car():
    game = play("move", side="axis", scenario={"victory": {"goal": "take-out", "quarry": "skull"}}, skull=(2, 2))
    assert offer(game, "leave", "skull") is None
    theft = {"victory": {"goal": "drive-off", "quarry": "car"}}
    game = play("move", scenario=theft, car=(5, 20), agent=IN_CAR, jeep=(5, 40), gi={"aboard": "jeep"})
    assert offer(game, "leave", "car") is offer(game, "leave", "jeep") is None
    game.adjust("car", status="out")
    assert not game["clock"].over


@pytest.mark.rule("hollywood/sentry-victory")
@pytest.mark.parametrize(
    ("roads", "at"), [([], (0, 20)), ([across("road", 26)], (0, 26)), ([across("road", 21)], (0, 20))]
)
def test_the_stolen_car_makes_for_the_nearest_end_of_a_road_if_there_is_one(roads, at):
    game = play("move", *roads, scenario={"victory": {"goal": "drive-off", "quarry": "car"}}, car=(5, 20), gi=IN_CAR)
    assert card(game, "leave", "car").overlays[0].points[-1] == at
    if at == (0, 26):
        assert game.refused("move", "car", path=[(-1, 20)]) == "table-edge"
    game.act("move", "car", path=[(-1, at[1])])
    assert game["clock"].winner == "allies"


@pytest.mark.rule("hollywood/base-victory")
@pytest.mark.rule("hollywood/secret-entrance")
@pytest.mark.parametrize("measuring", ["map", "tape"])
def test_a_model_must_still_be_at_the_entrance_when_the_turn_ends_and_the_axis_cannot_search(measuring):
    doors = {"entrance": {"at": (10, 20), "content": "entrance"}, "entrance2": (30, 20)}
    game = by(measuring, play("move", scenario={"victory": {"goal": "entrance"}}, gi=(10, 22), agent=(30, 22), **doors))
    game.act("move", "gi", path=[(10, 21)])
    game.adjust("gi", moved=False, spent=0)
    game.act("move", "gi", path=[(10, 23)])
    to_phase(game, "move", "axis").act("move", "agent", path=[(30, 21)])
    end_turn(game)
    assert not game["clock"].over and "entrance2" in game and not game.token("entrance", "everyone").chips
    to_phase(game, "move").act("move", "gi", path=[(10, 21)])
    end_turn(game)
    assert game["clock"].winner == "allies"


@pytest.mark.rule("hollywood/set-up")
def test_it_is_a_draw_when_the_last_of_both_sides_fall_together():
    game = play("shoot", side="axis", heavy=(10, 10), gi=(10, 11.5))
    for spare in ("daria9", "agent9"):
        game.act("remove", spare)
    game.act("shoot", "heavy", target="gi", dice=[5, 3, 3])
    assert (game["clock"].over, game["clock"].winner) == (True, None)


@pytest.mark.rule("hollywood/campaign")
@pytest.mark.parametrize(
    ("winners", "champion"),
    [(["axis", "axis", "allies"], "allies"), (["axis", "nobody"], "axis"), (["axis", "allies"], None)],
)
def test_the_last_mission_decides_the_campaign_or_else_the_tally(winners, champion):
    saga = Scripted.scenario("hollywood-campaign/howling-commandos")
    for number, winner in enumerate(winners):
        saga.act("enter-result", winner=Each(winner))
        assert bool(asked(saga, "diary")) == bool(asked(saga, "map")) == (number == 0)
    if len(winners) < 3:
        assert "Next: " in saga.view().scene.story[-1] and saga.view().scene.hint.startswith("Play the next")
        saga.act("score-now")
    assert (saga["clock"].over, saga["clock"].winner, len(saga.view().scene.story)) == (True, champion, len(winners))
    assert ("A draw." in saga.told()) == ("nobody" in winners)


@pytest.mark.rule("hollywood/campaign")
def test_a_campaign_remembers_its_fallen_heroes_and_can_be_cut_short():
    saga, game = Scripted.scenario("hollywood-campaign/howling-commandos"), started("stolen-artefact")
    for id in ("hellboy", "larkin"):
        game.adjust(id, wounds=0)
    game.act("score-now")
    saga.act("last-turn")
    saga.game.act(result_command("mission-1", "one", saga.game.system.campaign.summarise(game.state)))
    assert " Hellboy fell, but" in saga.view().scene.story[0] and saga["clock"].over
    assert saga.game.system.campaign.fixtures(saga.state) == []
