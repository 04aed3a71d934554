from dataclasses import replace

import pytest

from umpire.engine.rules import Attempt, Command, Context
from umpire.engine.rules.driver import Done, drive
from umpire.mechanics.turns import Phase, Turns, next_able, starting_with


async def time_is_up(c):
    c.finish(None, "Time.")


def run(state, *procedures):
    async def rule(c):
        for procedure in procedures:
            await procedure(c)

    outcome = drive(rule, Context(state), Attempt(Command("test")), lambda *_: None)
    assert isinstance(outcome, Done)
    return outcome.run.context.state


@pytest.fixture
def heard():
    return []


@pytest.fixture
def turns(heard):
    return Turns(
        phases=(
            Phase("orders", lambda state: ["blue", "red"]),
            Phase("weather", automatic=True, begin=lambda c: heard.append("it rains")),
            Phase("night", played=lambda state: state.clock.turn > 1),
            Phase("nobody", lambda state: []),
            Phase("supply", automatic=True),
        ),
        clear_up=lambda c: heard.append("cleared up"),
        score=time_is_up,
        rule="turn",
        listeners=(lambda c, moment: heard.append(f"{c.state.clock.turn} {c.state.clock.phase} {moment}"),),
    )


def test_one_action_announces_every_phase_that_it_passes_and_none_that_it_skips(raid, turns, heard):
    state = run(raid().state, turns.begin_turn)
    heard.clear()
    clock = run(state, turns.next_phase).clock
    assert heard == [
        "1 orders phase-ends",
        *("1 weather phase-begins", "it rains", "1 weather phase-ends"),
        *("1 supply phase-begins", "1 supply phase-ends"),
        *("1 supply turn-ends", "cleared up", "2 orders turn-begins", "2 orders phase-begins"),
    ]
    assert (clock.turn, clock.phase, clock.side) == (2, "orders", "blue")


def test_the_last_turn_is_scored_and_not_cleared_up(raid, turns, heard):
    state = run(raid().state, turns.begin_turn, turns.next_phase, turns.next_phase)
    assert (state.clock.phase, state.clock.over) == ("night", False)
    assert run(state, turns.next_phase).clock.verdict == "Time." and heard.count("cleared up") == 1


def test_a_game_that_is_decided_ends_with_its_turn(raid, turns):
    turns = replace(turns, decided=lambda state: True)
    clock = run(raid().state, turns.begin_turn, turns.next_phase).clock
    assert (clock.turn, clock.over) == (1, True)


def test_a_game_that_ends_within_a_phase_goes_no_further(raid, turns):
    turns = replace(turns, phases=(Phase("storm", automatic=True, begin=time_is_up), Phase("calm")))
    assert run(raid().state, turns.begin_turn).clock.phase == "storm"


def test_a_game_that_ends_with_a_turn_begins_no_other(raid, turns):
    turns = replace(turns, end=time_is_up)
    assert run(raid().state, turns.begin_turn, turns.next_phase).clock.turn == 1


def test_alternate_goes_pass_round_the_table_to_whoever_can_take_one(raid):
    state = raid().state
    assert starting_with(state, "blue") == ["blue", "green", "red"]
    assert [next_able(state, side) for side in (None, "red", "green")] == ["red", "blue", "red"]
    assert next_able(state, "red", lambda side: side != "blue") == "green"
    assert next_able(state, "red", lambda side: side == "red") == "red"
    assert next_able(state, "red", lambda side: False) is None


def test_a_turn_in_which_no_phase_is_played_rests_at_its_first(raid, turns):
    turns = replace(turns, phases=tuple(Phase(id, played=lambda state: False) for id in ("dawn", "dusk")))
    assert run(raid().state, turns.begin_turn).clock.phase == "dawn"


def test_running_on_passes_each_phase_between_and_stops_at_the_one_named(raid, turns, heard):
    turns = replace(turns, phases=tuple(map(Phase, ("dawn", "noon", "dusk", "night"))))
    state = run(raid().state, turns.begin_turn, lambda c: turns.run_on_to(c, "dusk"))
    assert state.clock.phase == "dusk" and "1 noon phase-ends" in heard
    assert run(state, lambda c: turns.run_on_to(c, "noon")).clock == state.clock


def test_running_on_stops_when_the_turn_or_the_game_ends(raid, turns):
    clock = run(raid().state, turns.begin_turn, lambda c: turns.run_on_to(c, "supply")).clock
    assert (clock.turn, clock.phase) == (2, "orders")
    turns = replace(turns, phases=(Phase("dawn"), Phase("storm", begin=time_is_up), Phase("calm")))
    assert run(raid().state, turns.begin_turn, lambda c: turns.run_on_to(c, "calm")).clock.phase == "storm"


def test_going_straight_to_a_phase_ends_this_one_and_skips_those_between(raid, turns, heard):
    run(raid().state, turns.begin_turn, lambda c: turns.go_to(c, turns.phases[2]))
    assert heard[2:] == ["1 orders phase-ends", "1 night phase-begins"]


def test_a_turn_begins_at_the_first_phase_that_is_played(raid, turns):
    assert run(raid().state, replace(turns, phases=(turns.phases[2], Phase("day"))).begin_turn).clock.phase == "day"
