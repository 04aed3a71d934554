import pytest
import shapely

from tests.scripted import Each, Scripted
from tests.systems.hollywood.playing import (
    AWAY,
    HUT,
    IN_CAR,
    NORTH,
    SOUTH,
    across,
    again,
    asked,
    by,
    end_turn,
    fight,
    noise,
    offer,
    out,
    play,
    terrain,
    to_phase,
)
from umpire.engine.rules import Command
from umpire.host.results import gist
from umpire.systems.hollywood.pieces import Noise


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


@pytest.mark.rule("hollywood/guard-trigger")
@pytest.mark.rule("hollywood/guard-modifier")
@pytest.mark.parametrize(
    ("guard", "places", "added"),
    [(NORTH, [32.5] * 3, 3), (SOUTH, [33] * 3, 2), (SOUTH, [50, 50, 25], 3), (SOUTH, [50], 1)],
)
def test_every_counter_counts_and_the_closest_decides_whether_they_are_halved(guard, places, added):
    game = play("guards", across("road", 23), guard=guard, noise=[(20, y) for y in places])
    game.act("roll-guards", dice=[6 - added])
    assert game["guard"].reaction == "Huh?"


@pytest.mark.rule("hollywood/guard-modifier")
def test_a_solid_wall_is_cover_and_the_intruder_bonus_is_not_halved():
    wall = terrain("wall", (18, 23), (22, 23))
    game = play("guards", wall, options={"seen-intruder": "2"}, guard=SOUTH, gi=(40, 21), noise=[(20, 25)] * 3)
    game.act("roll-guards", dice=[2])
    assert game["guard"].reaction == "Huh?" and "Cover between halved" in why(game, "Huh?", "axis")
    again(game).act("remove", "gi")
    game.act("roll-guards", dice=[4])
    assert game["guard"].reaction == "Huh?"


@pytest.mark.rule("hollywood/guard-trigger")
@pytest.mark.rule("hollywood/guards-phase")
def test_who_rolls_and_in_what_order():
    guards = {"guard": SOUTH, "guard2": (24, 20), "guard3": (28, 20), "guard4": (32, 20), "sergeant2": {"arrives": 5}}
    game = play("guards", *HUT, sergeant=(8, 8), agent=(9, 9), **guards)
    assert offer(game, "react", "sergeant") is None
    game.act("make-noise", spot=(22, 22))
    game.adjust("guard2", alerted=True)
    game.adjust("guard3", engaged=["daria9"])
    game.adjust("guard4", wounds=0)
    assert [offer(game, "react", id) for id in (*guards, "agent", "sergeant")] == ["", *[None] * 5, "guards-phase"]
    assert offer(to_phase(game, "move"), "react", "guard") is offer(game, "roll-guards") is None
    to_phase(game, "guards").act("react", "guard", dice=[5])
    assert (offer(game, "react", "guard"), offer(game, "react", "sergeant")) == (None, "")
    game.act("roll-guards")
    assert "too little noise" in game.told() and offer(game, "roll-guards") is None and not asked(game, "notices")


@pytest.mark.rule("hollywood/guard-trigger")
def test_only_a_guard_who_yawned_or_noticed_nothing_drifts_and_only_once():
    game = play("guards", across("fence", 18), guard=SOUTH, gi=(20, 40), agent=(22, 22), guard2=AWAY)
    assert [offer(game, "drift", id) for id in ("guard", "agent")] == ["guard-trigger", None]
    game.act("roll-guards", dice=[6])
    assert (offer(game, "drift", "guard"), offer(game, "drift", "guard2")) == ("guard-trigger", "")
    again(game).act("roll-guards", dice=[1])
    assert game.refused("drift", "guard", path=[(20, 17.2)]) == "guard-trigger"
    assert game.refused("drift", "guard", path=[(21.8, 21.8)]) == "move"
    game.act("drift", "guard", path=[(18, 20)])
    game.adjust("guard2", prone=True)
    assert offer(game, "drift", "guard") == offer(game, "drift", "guard2") == "guard-trigger"
    end_turn(game)
    assert (
        offer(game, "drift", "guard") is None and offer(to_phase(game, "guards"), "drift", "guard") == "guard-trigger"
    )


@pytest.mark.rule("hollywood/hidden-contact")
def test_a_drifting_guard_stops_when_he_backs_into_a_commando():
    game = play("guards", guard=NORTH, gi=(20, 24))
    game.act("roll-guards")
    game.act("drift", "guard", path=[(20, 23)])
    assert game["guard"].at == (20, 22) and "stumbles on American GI" in game.told("axis")


@pytest.mark.rule("hollywood/guard-reaction")
@pytest.mark.parametrize(
    ("features", "others", "y"),
    [
        ([across("fence", 23)], {}, 22.5),
        ([], {"agent": (20, 24)}, 23),
        ([], {"agent": (20, 19)}, 26),
        ([], {"gi": (20, 25)}, 23),
    ],
)
def test_a_patrol_halts_at_an_obstacle_at_a_friend_and_an_inch_from_an_enemy(features, others, y):
    game = play("guards", *features, guard=SOUTH, noise=[(25, 20)], **others)
    game.act("roll-guards", dice=[5])
    assert game["guard"].at[1] == pytest.approx(y, abs=0.02)


@pytest.mark.rule("hollywood/guard-reaction")
def test_a_patrol_halts_at_the_edge_and_a_prone_guard_who_only_turns_stays_down():
    game = play("guards", guard={"at": (20, 0.5), "facing": 0}, noise=[(25, 2)])
    game.act("roll-guards", dice=[5])
    assert "cannot go on" in game.told()
    again(game).adjust("guard", prone=True)
    game.act("roll-guards", dice=[1, 4])
    assert (game["guard"].prone, game["guard"].facing) == (True, 90)


@pytest.mark.rule("hollywood/guard-reaction")
def test_with_no_positions_a_guard_is_given_orders_and_the_noise_is_taken_as_near():
    game = by("none", play("guards", guard=NORTH, gi=(40, 40)))
    game.act("roll-guards")
    assert not asked(game, "notices")
    again(game).act("make-noise")
    game.act("roll-guards", dice=[6])
    assert "turns towards the nearest enemy and walks 6″." in game.told()
    assert (game["guard"].at, game["guard"].facing) == ((20, 20), 0)


@pytest.mark.rule("hollywood/leader-roused")
def test_a_leader_needs_an_eight_and_may_choose_to_stay_in():
    game = play("guards", *HUT, sergeant=(8, 8), noise=[(15, 8)] * 3)
    game.act("roll-guards", dice=[6], come_out=False)
    assert not game["sergeant"].guard and "Sergeant" not in game.told("allies")
    again(game).adjust("sergeant", wounds=0)
    assert offer(game, "react", "sergeant") is None


@pytest.mark.rule("hollywood/leader-roused")
@pytest.mark.rule("hollywood/guard-modifier")
def test_an_intruder_at_the_door_helps_to_rouse_a_leader_with_the_option():
    game = play("guards", *HUT, options={"seen-intruder": "2"}, sergeant=(8, 8), gi=(8, 20), noise=[(40, 40)])
    game.act("roll-guards", dice=[5])
    assert game["sergeant"].guard


@pytest.mark.rule("hollywood/leader-roused")
@pytest.mark.parametrize(
    ("openings", "at", "facing"),
    [
        ([terrain("window", (7, 5), (9, 5)), terrain("door", (11, 9), (11, 7))], (11.8, 8), 90),
        ([terrain("window", (7, 5), (9, 5)), terrain("window", (7, 11), (9, 11))], (8, 4.2), 0),
        ([terrain("building", (12, 5), (16, 11)), terrain("door", (13, 5), (15, 5))], (4.29, 4.29), 315),
    ],
)
def test_a_leader_leaves_by_a_door_or_else_a_window_or_else_a_corner(openings, at, facing):
    game = play("guards", HUT[0], *openings, sergeant=(6, 6), noise=[(8, 14)] * 3)
    game.act("roll-guards", dice=[6])
    assert (game["sergeant"].at, game["sergeant"].facing) == (pytest.approx(at, abs=0.01), facing)


@pytest.mark.rule("hollywood/alarm")
def test_the_alarm_ends_the_rolling_the_noise_and_the_guards_phase():
    game = play("guards", sergeant=(20, 20), sergeant2=(24, 20), baron={}, gi=(40, 40), noise=[(22, 22)] * 2)
    for id in ("sergeant", "sergeant2"):
        game.adjust(id, guard=True)
    game.act("roll-guards", dice=[6])
    assert offer(game, "raise-alarm") is offer(game, "make-noise") is None and game["sergeant2"].facing is None
    assert "guards" in game.view().scene.phases and offer(game, "next-phase") == ""
    game.act("next-phase")
    game.act("roll-drop", dice=[6, 1])
    game.act("move", "gi", path=[(40, 35)])
    assert noise(game) == 0 and game["baron"].at == (30, 1) and "guards" not in game.view().scene.phases


@pytest.mark.rule("hollywood/guards-phase")
@pytest.mark.rule("hollywood/achtung")
def test_the_axis_has_a_go_only_once_a_guard_is_alerted_and_he_then_sees_all_round_and_moves_silently():
    game = play("drop", guard=NORTH, gi=(20, 40))
    game.act("roll-drop", dice=[1, 6])
    assert game["clock"].side == "allies"
    again(game).adjust("guard", alerted=True)
    game.act("roll-drop", dice=[1, 6])
    game.act("move", "guard", path=[(20, 14)])
    assert game["gi"].shown and noise(game) == 0


@pytest.mark.rule("hollywood/base-map")
def test_the_map_muffles_two_of_an_explosions_counters_and_the_axis_is_not_told():
    game = play("shoot", scenario={"map": "allies"}, guard=AWAY, gi={"at": (10, 40), "weapon": "bazooka"})
    game.act("aim", "gi", spot=(10, 30), dice=[5])
    assert noise(game) == 2 and "map" not in game.told("axis")


@pytest.mark.rule("hollywood/last-seen")
def test_the_marker_is_where_a_move_left_the_guards_sight_and_goes_when_he_is_seen_again():
    game = play("move", guard=NORTH, gi=(30, 18), gi2=(35, 20), gi3=(40, 17))
    for id, to in (("gi", (30, 23)), ("gi2", (35, 22)), ("gi3", (40, 19))):
        game.act("move", id, path=[to])
    assert [(game.token(id, "axis").at, game.token(id, "axis").ghost) for id in ("gi", "gi2", "gi3")] == [
        ((30, 20), True),
        ((35, 20), True),
        ((40, 19), False),
    ]
    assert game.told().count("slips out") == 2 and "is glimpsed" not in game.told()
    game.adjust("guard", facing=180)
    assert game.token("gi3", "axis").ghost and [one.name for one in game.view().scene.tokens if one.ghost] == [
        "American GI, last seen"
    ]


@pytest.mark.rule("hollywood/hidden-allies")
def test_a_patrol_glimpses_what_he_passes_and_an_agent_off_guard_sees_nothing():
    game = play(
        "guards", guard=NORTH, agent={"at": (40, 5), "facing": 180}, gi=(30, 22), gi3=(30, 40), noise=[(15, 20)]
    )
    game.act("roll-guards", dice=[3])
    assert [(game.token(id, "axis").at, game.token(id, "axis").ghost) for id in ("gi", "gi3")] == [
        ((30, 22), True),
        ((30, 40), False),
    ]
    assert game.told().count("glimpsed") == 1


@pytest.mark.rule("hollywood/hidden-allies")
@pytest.mark.rule("hollywood/sight")
def test_a_guard_on_a_cliff_sees_over_a_wall_but_not_behind_him():
    heights = terrain("cliff", (15, 15), (25, 21), height=8), across("wall", 23), across("wall", 13)
    game = play("move", *heights, guard=SOUTH, gi=(20, 35), gi2=(20, 5), gi3=(20, 23.6))
    assert [game[id].shown for id in ("gi", "gi2", "gi3")] == [True, False, False]


@pytest.mark.rule("hollywood/hidden-allies")
def test_a_commando_in_a_fight_is_on_show_and_an_option_shows_them_all():
    game = fight(target="guard", guard={"at": (10, 10), "facing": 0}, gi2=(30, 30))
    assert game.token("gi", "axis").at and game.token("gi2", "axis") is None
    game.act("settings", hidden_allies="off")
    assert game.token("gi2", "axis").at


@pytest.mark.rule("hollywood/hidden-allies")
def test_a_ruling_that_he_is_not_seen_lasts_until_he_moves_or_the_guard_looks_away():
    game = by("tape", play("move", guard=NORTH, gi=(30, 21)))
    game.act("move", "gi", path=[(30, 19)], seen=False)
    game.act("adjust", "guard", facing=10)
    assert not asked(game, "seen")
    game.adjust("guard", facing=180)
    game.act("adjust", "guard", facing=0, seen=Each(True))
    assert game["gi"].shown


@pytest.mark.rule("hollywood/hidden-allies")
@pytest.mark.rule("hollywood/hidden-indoors")
def test_with_no_positions_the_umpire_says_after_each_move_who_is_seen():
    game = by("none", play("move", *HUT, guard=NORTH, gi=(30, 40), agent=(8, 8)))
    game.act("move", "gi", seen=True)
    assert game.token("gi", "axis")
    game.adjust("gi", moved=False)
    game.act("move", "gi", seen=False)
    assert game.token("gi", "axis") is None and game.told().count("slips out") == 1
    game.act("raise-alarm")
    to_phase(game, "move", "axis").act("move", "guard")
    assert not asked(game, "seen")
    game.act("move", "agent")
    assert game.token("agent", "allies") is None and game.told().count("slips out") == 1
    again(game).act("move", "agent", seen=True)
    assert game.token("agent", "allies")


@pytest.mark.rule("hollywood/hidden-indoors")
@pytest.mark.parametrize(("mover", "to"), [("gi", (10.9, 13)), ("agent", (10, 10))])
def test_a_model_indoors_stays_shown_after_a_passing_look_through_the_door(mover, to):
    start = {"gi": {"gi": (5, 13), "agent": (8, 6)}, "agent": {"gi": (8, 20), "agent": (6, 10)}}[mover]
    game = play("move", *HUT, side="allies" if mover == "gi" else "axis", **start)
    assert game.token("agent", "allies") is None
    game.act("move", mover, path=[to])
    assert game.token("agent", "everyone") and game.told().count("The Allies see") == 1


@pytest.mark.rule("hollywood/hidden-indoors")
def test_a_model_that_steps_outside_is_shown_even_if_he_goes_back_in():
    game = play("move", *HUT, side="axis", agent=(8, 10))
    game.act("move", "agent", path=[(8, 12), (8, 10)])
    assert game.token("agent", "allies")


@pytest.mark.rule("hollywood/hidden-indoors")
@pytest.mark.rule("hollywood/alarm")
def test_an_unseen_commando_tells_only_his_own_side_what_he_saw_until_the_alarm():
    game = play("move", *HUT, guard=AWAY, agent=(8, 6), gi=(5, 13))
    game.act("move", "gi", path=[(8, 13)])
    game.adjust("gi", at=(20, 13))
    assert (
        game.token("agent", "allies") and not game.token("agent", "everyone") and game.told().count("Allies see") == 1
    )
    game.act("raise-alarm")
    assert game.token("agent", "everyone")


@pytest.mark.rule("hollywood/hidden-contact")
def test_a_wall_keeps_a_mover_from_stumbling_on_a_hidden_model():
    game = play("move", *HUT, agent=(10.4, 6), gi=(11.6, 9))
    game.act("move", "gi", path=[(11.6, 4)])
    assert game["gi"].at == (11.6, 4) and game.token("agent", "allies") is None


@pytest.mark.rule("hollywood/hidden-contact")
def test_a_guard_who_tries_a_cars_door_finds_the_commando_inside():
    game = play("move", side="axis", guard=AWAY, agent=(12, 30), car=(10, 30), gi=IN_CAR)
    game.adjust("agent", alerted=True)
    assert game.token("car", "axis").side is None and game.token("car", "allies").side == "allies"
    game.act("board", "agent")
    assert "finds the enemy already in" in game.told("axis")


@pytest.mark.rule("hollywood/hidden-contact")
@pytest.mark.rule("hollywood/hidden-allies")
def test_a_hidden_model_is_not_in_the_way_and_the_axis_rolls_no_dice_against_him():
    game = play("shoot", side="axis", guard=AWAY, experiment=(10, 10), gi=(10, 15))
    game.adjust("experiment", alerted=True)
    game.act("aim", "experiment", spot=(10, 20), dice=[6, 6, 6, 4])
    assert out(game, "gi") and {one.by for one in (*asked(game, "to-hit"), *asked(game, "to-wound"))} == {None}


@pytest.mark.rule("hollywood/heroic-actions")
@pytest.mark.rule("hollywood/hidden-allies")
def test_the_axis_hears_of_a_heroic_action_but_not_whose_it_is():
    game = play("move", guard=AWAY, hellboy=(10, 30), gi=(12, 30))
    game.act("heroic", "hellboy")
    assert "The Allies call Yeehaw" in game.told("axis") and "hellboy" not in repr(game.view("axis")).lower()
    assert "Hellboy" in game.view("allies").scene.hint and game.token("gi", "allies").ready


@pytest.mark.rule("hollywood/last-seen")
def test_the_marker_is_at_the_latest_place_and_under_the_latest_name_that_a_guard_saw():
    game = play("move", guard=NORTH, gi=(30, 10))
    game.act("move", "gi", path=[(30, 12)])
    game.adjust("gi", name="Joe")
    game.adjust("guard", facing=180)
    assert (game.token("gi", "axis").at, game.token("gi", "axis").name) == ((30, 12), "Joe")


@pytest.mark.rule("hollywood/hidden-indoors")
def test_what_a_commando_in_plain_sight_sees_indoors_is_shown_to_all():
    game = play("move", *HUT, guard=NORTH, agent=(8, 6), gi=(12, 13))
    game.act("move", "gi", path=[(9, 13)])
    game.adjust("gi", at=(8, 13))
    assert game.token("agent", "everyone")


@pytest.mark.rule("hollywood/guard-trigger")
@pytest.mark.rule("hollywood/hidden-allies")
def test_a_guard_who_turns_shows_the_intruder_to_the_next_guards_roll_and_why_says_what_he_noticed():
    game = play("guards", guard=NORTH, guard2=AWAY, gi=(20, 40), noise=[(25, 20)])
    game.act("roll-guards", dice=[3])
    assert "Notices noise within 12″" in why(game, "Patrol", "axis")
    assert game.told().index("GI is seen") < game.told().index("notices nothing")


@pytest.mark.rule("hollywood/hidden-allies")
@pytest.mark.rule("hollywood/base-map")
def test_a_side_knows_only_its_own_share_of_the_order_of_play_and_the_map():
    game = play("move", scenario={"map": "allies"}, guard=AWAY, hellboy=(10, 30), gi=(12, 30))
    game.act("heroic", "hellboy")
    allies, axis = (game.game.system.known(game.state, side) for side in ("allies", "axis"))
    assert (allies["mission"].muffled, axis["mission"].muffled) == (2, 0)
    assert [(one.hero, one.band) for one in axis["round"].heroics] == [("", ())]


def test_the_alarm_is_read_out_before_what_other_guards_did():
    game = play("guards", guard=NORTH, sergeant=(30, 20), noise=[(25, 24)] * 3)
    game.adjust("sergeant", guard=True, facing=0)
    game.act("roll-guards", dice=[1, 6])
    assert game["mission"].alarm and len(game.game.history.line[-1].account.headlines) > 1
    assert gist(game.game.history.line[-1].account, "umpire") == f"{game['sergeant'].name} raises the alarm!"
