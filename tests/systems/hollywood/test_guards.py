"""What guards and Leaders notice, and who sees whom along a move."""

import pytest

from tests.systems.hollywood.playing import (
    AWAY,
    HUT,
    IN_CAR,
    NORTH,
    SOUTH,
    across,
    asked,
    fight,
    noise,
    offer,
    play,
    rows,
    terrain,
    to_phase,
)
from umpire.engine.commands.running import advance
from umpire.engine.errors import BadInput
from umpire.engine.rules import Attempt, Command


def reasons(game, words):
    (entry,) = (one for one in game.game.log() if words in one.text)
    return {fact.name: f"{fact.value} {fact.note}".strip() for fact in entry.why}


@pytest.mark.rule("hollywood/guard-modifier")
def test_with_no_noise_there_is_nothing_to_halve():
    game = play("guards", guard=SOUTH, gi=(20, 40))
    game.act("roll-guards", dice=[1])
    assert "Nearest is over 12″ away" not in reasons(game, "Yawns")


@pytest.mark.rule("hollywood/guard-trigger")
def test_a_guard_is_asked_only_about_an_intruder_while_all_is_quiet():
    game = play("guards", guard=SOUTH, gi=(20, 40), sergeant=(40, 2))
    assert [name for name in rows(game, "roll-guards", "clock") if name.startswith("Hydra")] == ["Hydra Agent"]


@pytest.mark.rule("hollywood/leader-roused")
def test_a_leader_for_whom_it_is_too_quiet_is_told_only_the_count():
    game = play("guards", *HUT, sergeant=(8, 8), noise=[(15, 8)])
    game.act("roll-guards")
    assert list(reasons(game, "too little noise")) == ["Noise counters"]


@pytest.mark.rule("hollywood/leader-roused")
def test_an_allied_leader_does_not_roll_even_if_he_is_marked_unalerted():
    game = play("guards", guard=AWAY, hellboy=(20, 40), noise=[(20, 42)])
    game.adjust("hellboy", alerted=False)
    assert offer(game, "react", "hellboy") is None


@pytest.mark.rule("hollywood/guard-reaction")
def test_a_guard_in_a_car_turns_but_does_not_walk():
    game = play("guards", car=(20, 20), guard={"aboard": "car", "facing": 180}, gi=(20, 40))
    game.act("roll-guards", dice=[6])
    assert (game["guard"].aboard, game["car"].at) == ("car", (20, 20)) and "stays put" in game.told()
    assert offer(game, "drift", "guard") is None


@pytest.mark.rule("hollywood/guard-reaction")
def test_a_patrol_is_told_with_its_distance_and_direction():
    game = play("guards", guard={"at": (20, 30), "facing": 0}, gi=(20, 10))
    game.act("roll-guards", dice=[6])
    assert "He walks 6″ north." in game.told()


@pytest.mark.rule("hollywood/guard-reaction")
def test_the_faces_of_a_guards_die_are_labelled():
    game = play("guards", guard=SOUTH, gi=(20, 40))
    game.report("roll-guards", dice=[1])
    assert asked(game, "reaction")[0].field.chart[2:5] == ("Turn, 3″", "About turn", "Turn, 6″")


@pytest.mark.rule("hollywood/guard-trigger")
def test_a_guard_drifts_only_after_this_turns_roll_and_not_in_a_fight_or_once_alerted():
    game = play("guards", guard=NORTH, guard2=AWAY, gi=(20, 40))
    game.act("roll-guards")
    game.adjust("guard", tried=[])
    game.adjust("guard2", engaged=["gi"])
    assert offer(game, "drift", "guard") == offer(game, "drift", "guard2") == "guard-trigger"
    game.adjust("guard", alerted=True)
    assert offer(game, "drift", "guard") is None


@pytest.mark.rule("hollywood/guard-trigger")
def test_a_counter_with_nothing_left_on_it_is_not_noticed():
    game = play("guards", guard=NORTH, noise=[(20, 22), (20, 50)])
    game.adjust("noise-1", counters=0)
    game.act("roll-guards")
    assert game["guard"].reaction == "All quiet"


@pytest.mark.rule("hollywood/noise")
def test_only_an_explosion_that_is_heard_leaves_a_job():
    game = play("shoot", side="axis", heavy=(10, 10), gi=(10, 20))
    game.act("shoot", "heavy", target="gi", dice=[5, 3])
    assert not any("noise" in line for line in game.checklist())


@pytest.mark.rule("hollywood/noise-details")
def test_a_car_marked_as_driven_is_heard_only_if_it_is_the_allies():
    game = play("move", side="axis", guard=AWAY, panzer={"at": (10, 10), "side": "axis"})
    game.mark("ran", "panzer")
    assert noise(game) == 0


@pytest.mark.rule("hollywood/hidden-allies")
def test_a_leader_keeps_watch_as_he_moves_and_an_ordinary_agent_does_not():
    walls = terrain("wall", (0, 29), (19.5, 29)), terrain("wall", (20.5, 29), (50, 29))
    game = play("move", *walls, side="axis", guard=AWAY, sergeant=(18, 28), agent=(18, 26.5), gi=(20, 40))
    for id in ("agent", "sergeant"):
        game.adjust(id, alerted=True)
    game.act("move", "agent", path=[(23, 26.5)])
    assert "glimpsed" not in game.told()
    game.act("move", "sergeant", path=[(23, 28)])
    assert "glimpsed" in game.told()


@pytest.mark.rule("hollywood/last-seen")
def test_a_model_is_glimpsed_by_the_guard_who_saw_it_last():
    walls = terrain("wall", (0, 29), (19.5, 29)), terrain("wall", (20.5, 29), (50, 29))
    game = play("move", *walls, guard2=AWAY, guard={**SOUTH, "name": "Hans"}, gi=(18, 30))
    game.act("move", "gi", path=[(23, 30)])
    assert reasons(game, "glimpsed")["Seen by"].startswith("Hans")


@pytest.mark.rule("hollywood/last-seen")
def test_a_model_seen_at_one_step_only_is_glimpsed_there():
    walls = terrain("wall", (0, 29), (19.9, 29)), terrain("wall", (20.1, 29), (50, 29))
    game = play("move", *walls, guard=SOUTH, gi=(18, 30))
    game.act("move", "gi", path=[(20.5, 30)])
    assert game.token("gi", "axis").at == (20, 30)


@pytest.mark.rule("hollywood/last-seen")
def test_the_marker_keeps_the_label_that_a_guard_last_saw():
    game = play("move", guard=NORTH, gi=(30, 10))
    game.adjust("gi", label="Joe")
    game.adjust("guard", facing=180)
    assert game.token("gi", "axis").label == "Joe"


@pytest.mark.rule("hollywood/hidden-allies")
def test_a_model_in_a_fight_behind_a_guards_back_never_slips_out_of_sight():
    game = fight(target="guard", guard={"at": (10, 10), "facing": 0})
    game.adjust("guard", facing=10)
    assert "slips out" not in game.told()


@pytest.mark.rule("hollywood/hidden-indoors")
def test_a_model_indoors_is_on_show_once_he_is_in_a_fight():
    game = play("move", HUT[0], guard=AWAY, agent=(8, 8), gi=(20, 20))
    game.adjust("agent", engaged=["gi"])
    assert game.token("agent", "everyone")


@pytest.mark.rule("hollywood/hidden-indoors")
def test_the_alarm_does_not_show_a_model_indoors_whom_nobody_has_seen():
    game = play("move", HUT[0], guard=AWAY, agent=(8, 8), gi=(20, 20))
    game.act("raise-alarm")
    assert game.token("agent", "allies") is None


@pytest.mark.rule("hollywood/hidden-indoors")
def test_a_passing_look_by_a_model_in_view_tells_the_axis_nothing_before_the_alarm():
    game = play("move", *HUT, guard={"at": (8, 30), "facing": 0}, agent=(8, 6), gi=(5, 13))
    game.act("move", "gi", path=[(10.9, 13)])
    assert game.token("agent", "allies") and not game.token("agent", "everyone")


@pytest.mark.rule("hollywood/hidden-contact")
def test_a_model_stumbled_on_by_one_in_plain_sight_is_shown_to_all():
    game = play("move", *HUT, agent=(6.6, 10.3), gi=(6, 11.7))
    game.act("move", "gi", path=[(8, 11.7), (8, 10.8)])
    assert game.token("agent", "everyone")


@pytest.mark.rule("hollywood/measuring")
def test_by_tape_only_the_first_obstacle_is_tried_and_half_a_move_is_a_creep():
    game = play("move", across("hedge", 19), across("fence", 18), measuring="tape", guard=AWAY, gi=(10, 20))
    game.act("move", "gi", path=[(10, 17)], dice=[6])
    assert (game["gi"].at, noise(game)) == ((10, 17), 0)
    assert offer(to_phase(game, "shoot"), "shoot", "gi") == "move-penalty"


@pytest.mark.rule("hollywood/guard-reaction")
def test_a_guard_who_has_heard_something_faces_the_nearest_enemy_exactly():
    game = play("guards", guard=NORTH, gi=(29, 32), noise=[(20, 25)])
    game.act("roll-guards", dice=[6])
    assert game["guard"].facing == 143.1


@pytest.mark.rule("hollywood/guard-trigger")
def test_a_counter_cannot_be_both_near_and_far():
    game = play("guards", measuring="tape", guard=NORTH, noise=[(20, 25)])
    with pytest.raises(BadInput):
        game.report("roll-guards", distance=["near", "in-sight"])


@pytest.mark.rule("hollywood/hidden-allies")
def test_a_casualty_is_not_marked_as_seen_and_a_passenger_does_not_search():
    game = play("move", measuring="none", guard=AWAY, gi=(10, 40), car=(20, 40), gi2=IN_CAR, objective=(30, 30))
    game.mark("out", "gi")
    for mark, id in (("seen", "gi"), ("search", "gi"), ("search", "gi2")):
        with pytest.raises(BadInput, match="not for"):
            game.mark(mark, id, target="objective" if mark == "search" else None)


@pytest.fixture
def two_guards_have_rolled():
    game = play("guards", guard=SOUTH, guard2={**SOUTH, "at": (24, 20)}, gi=(22, 26), noise=[(22, 26)])
    game.act("roll-guards", dice=[1, 1, 1, 6])
    return game


@pytest.mark.rule("hollywood/guard-reaction")
def test_each_guard_keeps_his_own_dice_when_anothers_are_amended(two_guards_have_rolled):
    game = two_guards_have_rolled
    facing = game["guard2"].facing
    game.game.amend(game.game.history.head)
    game.game.overrule("reaction/guard/1", [3])
    game.game.answer(True)
    assert game["guard2"].facing == facing != SOUTH["facing"]


def test_dice_that_were_stored_with_no_guards_name_go_to_the_guards_in_order(two_guards_have_rolled):
    game = two_guards_have_rolled.game
    answers, after = game.history.present.account.answers, game.state
    old = {"reaction//1": "reaction/guard/1", "reaction//2": "reaction/guard2/1"}
    old |= {"turn//1": "turn/guard:facing/1", "turn//2": "turn/guard2:facing/1"}
    game.undo()
    attempt = Attempt(Command("roll-guards"), {key: answers[new] for key, new in old.items()})
    assert advance(game.system, game.state, attempt, lambda *_: None).run.context.state == after
