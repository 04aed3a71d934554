import pytest
import shapely

from tests.scripted import Scripted
from tests.systems.hollywood.playing import across, end_turn, fight, noise, out, play, terrain, to_phase
from umpire.engine.rules import Command
from umpire.systems.hollywood.pieces import Noise

NORTH, SOUTH = {"at": (20, 20), "facing": 0}, {"at": (20, 20), "facing": 180}
HUT = terrain("building", (5, 5), (11, 11)), terrain("door", (7, 11), (9, 11))


@pytest.mark.rule("hollywood/guard-reaction")
@pytest.mark.parametrize(
    ("dice", "at", "facing"),
    [
        ([1], (20, 20), 180),
        ([2, 1], (20, 20), 90),
        ([3, 4], (17, 20), 270),
        ([4], (20, 14), 0),
        ([5, 3], (26, 20), 90),
        ([6], (20, 26), 180),
    ],
)
def test_a_guard_who_sees_a_gi_follows_the_table(dice, at, facing):
    game = play("guards", guard=SOUTH, gi=(20, 40))
    game.act("roll-guards", dice=dice)
    assert (game["guard"].at, game["guard"].facing) == (at, facing)


@pytest.mark.rule("hollywood/guard-reaction")
@pytest.mark.rule("hollywood/hidden-contact")
def test_was_ist_das_heads_for_an_unseen_enemy_and_stops_an_inch_short():
    game = play("guards", guard=NORTH, gi=(20, 25), noise=[(20, 25)])
    game.act("roll-guards", dice=[6])
    assert game["guard"].at[1] == pytest.approx(23, abs=0.02) and game["gi"].shown


@pytest.mark.rule("hollywood/guard-modifier")
def test_distance_and_cover_each_halve_the_noise():
    game = play("guards", across("hedge", 30), guard=SOUTH, noise=[(20, 34.5)] * 5)
    game.act("roll-guards", dice=[5])
    assert game["guard"].reaction == "Was ist das?"


@pytest.mark.rule("hollywood/guard-modifier")
def test_an_option_rewards_seeing_an_intruder():
    game = play("guards", options={"seen-intruder": "2"}, guard=SOUTH, gi=(20, 40))
    game.act("roll-guards", dice=[6])
    assert game["guard"].alerted


@pytest.mark.rule("hollywood/guard-trigger")
def test_a_guard_who_notices_nothing_only_drifts():
    game = play("guards", guard=NORTH, noise=[(20, 33)])
    game.act("roll-guards")
    assert game.refused("drift", "guard", path=[(24, 20)]) == "guard-trigger"
    game.act("drift", "guard", path=[(23, 20)])
    assert (game["guard"].at, game["guard"].facing) == ((23, 20), 0)


@pytest.mark.rule("hollywood/achtung")
def test_a_shout_adds_to_the_next_guards_roll_but_is_not_the_alarm():
    game = play("guards", guard=NORTH, guard2=(24, 20), noise=[(22, 22)] * 2)
    game.act("roll-guards", dice=[6, 4])
    assert game["guard2"].alerted and noise(game) == 6 and not game["mission"].alarm


@pytest.mark.rule("hollywood/leader-roused")
@pytest.mark.rule("hollywood/alarm")
def test_a_leader_comes_out_one_turn_and_raises_the_alarm_in_a_later_one():
    game = play("guards", *HUT, sergeant=(6, 7), gi=(8, 2), noise=[(16.5, 7)] * 3)
    game.act("roll-guards", dice=[6])
    assert game["sergeant"].at == (8, 11.8) and not game["mission"].alarm and not game["gi"].shown
    end_turn(game)
    for _ in range(2):
        game.act("make-noise", spot=(8, 15))
    to_phase(game, "guards").act("roll-guards", dice=[6])
    assert game["mission"].alarm and game["gi"].shown and game["agent9"].alerted and noise(game) == 0


@pytest.mark.rule("hollywood/guards")
@pytest.mark.rule("hollywood/guards-phase")
def test_unalerted_models_wait_indoors_and_do_nothing_until_the_guards_phase():
    game = Scripted.scenario("hollywood/sentry-post")
    assert game.refused("deploy", "sergeant", path=[(3, 10)]) == "guards"
    game.act("start")
    game.act("roll-drop", dice=[1, 6])
    assert game.refused("move", "guard-1", path=[(5, 13)]) == "guards-phase"
    game.act("next-phase")
    game.act("next-phase")
    assert game["clock"].phase == game.refused("next-phase").removesuffix("-phase") == "guards"


@pytest.mark.rule("hollywood/guard-arc")
@pytest.mark.parametrize(("arc", "seen"), [("180", False), ("360", True)])
def test_a_guard_sees_only_what_is_in_front(arc, seen):
    game = play("move", options={"guard-arc": arc}, guard=NORTH, gi=(30, 20.5), gi2=(30, 19.5))
    assert (game["gi"].shown, game["gi2"].shown) == (seen, True)


@pytest.mark.rule("hollywood/noise")
@pytest.mark.rule("hollywood/noise-details")
def test_running_and_gunfire_are_noisy_but_sneaking_and_arrows_are_not():
    game = play("move", guard=NORTH, gi=(10, 30), phillips=(20, 33), bragg=(30, 30))
    game.act("move", "phillips", path=[(20, 30)])
    game.act("move", "gi", path=[(10, 26.5)])
    to_phase(game, "shoot").act("shoot", "phillips", target="guard", dice=[1])
    assert noise(game) == 1
    game.act("shoot", "bragg", target="guard", dice=[2, 2])
    assert [one.points[0] for one in game.view("axis").scene.overlays if one.kind == "pulse"] == [(10, 26.5), (30, 30)]
    end_turn(game)
    assert noise(game) == 0


@pytest.mark.rule("hollywood/noise-details")
def test_only_the_second_round_of_a_fight_is_heard():
    game = fight(target="guard")
    game.act("next-fight", dice=[6, 1, 1])
    assert noise(game) == 0
    end_turn(game)
    to_phase(game, "move").act("charge", "gi", target="guard")
    to_phase(game, "fight").act("next-fight", dice=[6, 1, 1])
    assert noise(game) == 1


@pytest.mark.rule("hollywood/hidden-allies")
@pytest.mark.rule("hollywood/public-facts")
def test_the_axis_learns_of_a_casualty_but_not_of_the_archer():
    game = play("move", guard=NORTH, phillips=(20, 33))
    game.act("move", "phillips", path=[(20, 30)])
    to_phase(game, "shoot").act("shoot", "phillips", target="guard", dice=[3, 5])
    for audience in ("axis", "everyone"):
        assert "phillips" not in repr(game.view(audience)).lower()
        assert "Hydra Agent is out of action" in game.told(audience)
        assert not any(entry.rolls for entry in game.game.log(audience))


@pytest.mark.rule("hollywood/last-seen")
@pytest.mark.rule("hollywood/hidden-allies")
def test_a_model_that_crosses_a_gap_leaves_a_ghost_there():
    walls = terrain("wall", (0, 29), (19.5, 29)), terrain("wall", (20.5, 29), (50, 29))
    game = play("move", *walls, guard=SOUTH, gi=(18, 30))
    game.act("move", "gi", path=[(23, 30)])
    ghost = game.token("gi", "axis")
    assert ghost.ghost and ghost.at == (20.5, 30)


@pytest.mark.rule("hollywood/hidden-indoors")
def test_a_leader_indoors_is_hidden_and_does_not_learn_that_he_was_seen():
    game = play("move", *HUT, guard={"at": (40, 2), "facing": 0}, sergeant={"at": (8, 8), "facing": 0}, gi=(13, 13))
    before = game.view("axis")
    assert game.token("sergeant", "allies") is None
    game.act("move", "gi", path=[(10.1, 13)])
    assert game.token("sergeant", "allies") is None
    game.adjust("gi", at=(8, 13))
    assert game.token("sergeant", "allies").at == (8, 8) and game.view("axis") == before


@pytest.mark.rule("hollywood/hidden-contact")
def test_a_hidden_model_is_no_target_but_a_template_finds_it():
    game = play("shoot", side="axis", guard={"at": (50, 2), "facing": 0}, heavy=(10, 10), gi=(10, 20))
    game.adjust("heavy", alerted=True)
    assert game.refused("shoot", "heavy", target="gi") == "hidden-contact"
    game.act("aim", "heavy", spot=(10, 20), dice=[5, 3])
    assert out(game, "gi")


def test_nothing_shows_that_an_unseen_commando_is_in_the_car():
    game = play("move", guard=NORTH, gi=(12, 30), car=(10, 30))
    before = game.view("axis")
    game.act("board", "gi", dice=[3])
    assert game.view("axis") == before


def test_by_tape_the_umpire_can_rule_that_a_guard_sees_nothing():
    game = play("move", guard=NORTH, gi=(30, 21))
    game.act("settings", measuring="tape")
    game.act("move", "gi", path=[(30, 19)], seen=False)
    game.act("next-phase")
    assert "American GI" not in game.told("axis")


def test_a_pluck_test_does_not_give_away_the_hidden_leader_who_helps():
    game = play("shoot", side="axis", guard=SOUTH, gi=(20, 30), hellboy=(24, 30))
    game.act("settings", measuring="none")
    game.adjust("hellboy", shown=False)
    game.adjust("guard", alerted=True)
    game.act("shoot", "guard", target="gi", leaders=["hellboy"], dice=[5, 1, 1, 2])
    last = game.game.log("axis")[-1]
    assert (last.text, last.why, last.rolls) == ("American GI passes a Pluck test under fire.", (), ())


def test_a_prompt_for_fortune_does_not_name_the_unseen_archer():
    game = play("shoot", guard={"at": (50, 2), "facing": 0}, sergeant=NORTH, phillips=(20, 30))
    game.game.prefer("typed-dice", ["allies"])
    game.game.act(Command("shoot", "phillips", {"target": "sergeant"}))
    for answer in (True, [3], [5]):
        game.game.answer(answer)
    assert game.view("axis").prompt.name == "fortune"
    assert "phillips" not in repr(game.view("axis")).lower()


@pytest.mark.rule("hollywood/noise")
def test_a_thrown_grenade_is_heard_where_it_is_thrown_and_where_it_bursts():
    game = play("shoot", guard=NORTH, gi=(10, 40))
    game.adjust("gi", equipment=["grenade"])
    game.act("aim", "gi", spot=(10, 35), dice=[5])
    assert {(one.at, one.counters) for one in game.state.all(Noise)} == {((10, 40), 1), ((10, 35), 3)}


@pytest.mark.rule("hollywood/guard-arc")
def test_a_sight_cone_covers_just_those_whom_the_guard_sees():
    places = {"gi": (20, 55), "gi2": (50, 25), "gi3": (5, 40), "gi4": (20, 15)}
    game = play("move", terrain("wall", (5, 30), (15, 30)), guard=SOUTH, **places)
    (cone,) = (shapely.Polygon(one.points) for one in game.view().scene.overlays if one.kind == "cone")
    covered = [cone.contains(shapely.Point(at)) for at in places.values()]
    assert covered == [game[id].shown for id in places] == [True, True, False, False]


def why(game, words, audience):
    (entry,) = (one for one in game.game.log(audience) if words in one.text)
    return " ".join(f"{fact.name} {fact.value} {fact.note}" for fact in entry.why)


@pytest.mark.rule("hollywood/hidden-allies")
@pytest.mark.rule("hollywood/guard-trigger")
def test_why_says_who_saw_whom():
    game = play("move", guard={**NORTH, "name": "Hans"}, guard2={"at": (2, 2), "facing": 0}, gi=(30, 21))
    game.act("move", "gi", path=[(30, 19)])
    assert "Seen by Hans" in why(game, "is seen", "allies")
    to_phase(game, "guards").act("roll-guards", dice=[1])
    assert "Hans sees American GI" in why(game, "Yawns", "axis")


@pytest.mark.rule("hollywood/hidden-indoors")
def test_why_does_not_name_a_watcher_who_is_hidden_himself():
    game = play("move", *HUT, guard={"at": (40, 2), "facing": 0}, sergeant=(8, 8), gi=(14, 13))
    game.act("move", "gi", path=[(8, 13)])
    assert "Hydra Sergeant" in why(game, "is seen", "axis") and not why(game, "is seen", "everyone")


@pytest.mark.rule("hollywood/last-seen")
@pytest.mark.parametrize("correction", ["sync", "adjust"])
def test_a_commando_who_is_corrected_out_of_sight_is_last_seen_where_he_was(correction):
    game = play("move", guard=NORTH, gi=(20, 10))
    game.act(correction, "gi", at=(45, 40))
    ghost = game.token("gi", "axis")
    assert (ghost.ghost, ghost.at) == (True, (20, 10)) and "out of sight to the north" in game.told("axis")


@pytest.mark.rule("hollywood/hidden-allies")
def test_nothing_that_is_typed_about_an_unseen_commando_reaches_the_axis():
    game = play("move", guard=NORTH, gi=(30, 19))
    game.act("move", "gi", path=[(30, 21.5)])
    before = game.view("axis")
    game.adjust("gi", name="Joe, by the barn", label="Joe", player="Sam", squad="Barn", statuses=["has the key"])
    game.act("sync", "gi", at=(40, 40))
    game.act("add", profile="werebear", side="allies", at=(10, 40))
    assert game.view("axis") == before
    game.act("sync", "extra-allies-1", at=(10, 10))
    game.act("sync", "extra-allies-1", at=(10, 40))
    assert game.token("extra-allies-1", "axis").ghost


def test_a_passenger_who_is_synced_onto_the_table_has_got_out():
    game = play("move", car=(10, 20), gi={"aboard": "car"})
    game.act("sync", "gi", at=(20, 20))
    assert game.refused("move", "car", path=[(10, 15)]) == "crew"
