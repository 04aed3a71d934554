"""The small mechanics, each by itself on the raid's table."""

import ast
from inspect import isawaitable
from pathlib import Path

import pytest

from tests.toy import sheets
from tests.toy.raid import DEPLOYMENT, Raider, is_wall
from umpire import systems
from umpire.engine.commands.running import together
from umpire.engine.errors import BadInput
from umpire.engine.rules import Answer, Attempt, Command, Context, Finding
from umpire.engine.rules.driver import drive
from umpire.engine.state import EVERYONE
from umpire.mechanics.deployment import arriving, next_order
from umpire.mechanics.measuring import plotted, vouched
from umpire.mechanics.movement import into_contact, moves_needed, plain_move
from umpire.mechanics.pieces import fielded
from umpire.mechanics.rolls import at_random, roll_off
from umpire.mechanics.tally import track_setter
from umpire.mechanics.visibility import LastSeen, Visibility, remember


def tried(state, procedure, *answers, **args):
    """The outcome of a rule that is given these answers in order."""
    left = list(answers)

    async def rule(c):
        c.begin(None, args)
        return await work if isawaitable(work := procedure(c)) else work

    def answer(request, _):
        return Answer(left.pop(0)) if left and not isinstance(request, Finding) else None

    return drive(rule, Context(state), Attempt(Command("test")), answer)


@pytest.fixture
def state(raid):
    return raid().state


def test_no_game_asks_which_way_of_measuring_is_in_use():
    asking = [
        f"{path.name}:{node.lineno}"
        for path in Path(systems.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and node.attr == "measuring"
    ]
    assert not asking


def test_a_piece_is_deployed_at_any_distance_and_at_the_end_of_its_path(state):
    def ask(c):
        return DEPLOYMENT.ask(c, state["ash"], (2, 2))

    assert tried(state, ask).request.field.reach == 0
    assert tried(state, ask, [(3, 3), (4, 4), (9, 1)]).value == (9, 1)


def test_a_piece_joins_a_list_after_the_last(state):
    assert (next_order([]), next_order([state["birch"], state["ash"].but(order=4)])) == (1, 5)


def test_only_reserves_whose_turn_has_come_arrive(state, monkeypatch):
    monkeypatch.setattr(Raider, "in_reserve", property(lambda one: one.id != "cedar"))
    assert arriving(state, Raider, lambda one: {"ash": 0, "cedar": 0}.get(one.id)) == [state["ash"]]
    assert arriving(state, Raider, lambda one: 1) == []


def test_a_move_draws_and_gives_its_way_round_a_wall(state):
    done = tried(state, lambda c: plain_move(c, state["cedar"], 12, is_wall), [(21, 2)])
    [line] = [one.item for one in done.run.context.exhibits]
    assert len(done.value) > 2 and (line.points, line.tone) == (tuple(done.value), "good")


def test_a_piece_with_no_place_moves_from_the_corner(state):
    assert tried(state, lambda c: plain_move(c, state["ash"].but(at=None), 6, is_wall)).request.field.origin == (0, 0)


def test_any_way_costs_one_move_and_a_longer_one_more():
    assert [moves_needed(cost, 6) for cost in (0, 6, 6.1, 12)] == [1, 1, 2, 2]


def test_only_a_base_dropped_on_the_rim_of_another_slides_into_contact():
    dropped = [into_contact((x, 0), 1, [((0, 0), 1)]) for x in (0.5, 1, 1.5, 3)]
    assert dropped == [(0.5, 0), (2, 0), (2, 0), (3, 0)]


def test_a_pick_at_random_says_what_each_face_means_and_one_alone_needs_no_roll(state):
    def pick(c):
        return at_random(c, [state["ash"], "the-well"], "Who is hit?")

    assert tried(state, pick).request.text == "1: Ash, 2: The well"
    assert [tried(state, pick, [face]).value for face in (1, 2)] == [state["ash"], "the-well"]
    assert tried(state, lambda c: at_random(c, ["alone"], "Who is hit?")).value == "alone"


def test_a_roll_off_is_between_the_sides_named_or_else_all(state):
    def between(*sides):
        return tried(state, lambda c: roll_off(c, "first", "{side} rolls", "turn", sides=sides), [1], [2], [3]).value

    assert (between(), between("green", "red")) == ({"red": 1, "blue": 2, "green": 3}, {"green": 1, "red": 2})


def test_a_track_is_set_to_any_count_from_0_to_999(state):
    counts = []

    def set_to(value):
        setter = track_setter(Raider, {"Luck": lambda c, one, count: counts.append(count)})
        tried(state, lambda c: setter.run(c, state["ash"]), track="Luck", value=value)

    set_to(0), set_to(999)
    with pytest.raises(BadInput):
        set_to(1000)
    assert counts == [0, 999]


def test_a_squad_needs_one_piece_and_a_name_of_at_most_200_letters(raid):
    game = raid(sheets.SYSTEM)
    game.act("form-squad", pieces=["ash"], squad="x" * 200, player="Jo")
    assert (game["ash"].squad, game["ash"].player) == ("x" * 200, "Jo")
    assert game.told().endswith("x: Ash. Jo plays Ash.")
    with pytest.raises(BadInput):
        game.act("form-squad", pieces=["ash"], squad="x" * 201)
    game.act("form-squad", pieces=["ash"], squad="", player="")
    assert game.told().endswith("In no squad of their own: Ash. Nobody plays Ash.")


@pytest.mark.parametrize(
    ("measuring", "pieces", "rows"), [("none", 1, 0), ("none", 2, 2), ("tape", 3, 3), ("map", 2, 0)]
)
def test_two_or_more_who_act_together_share_a_finding_unless_the_map_is_exact(raid, measuring, pieces, rows):
    game = raid(sheets.SYSTEM)
    game.act("settings", measuring=measuring)
    run = game.game.act(together(*(Command("march", id) for id in ("ash", "birch", "cedar")[:pieces]))).run
    assert len(run.asked) == pieces + bool(rows) and len(run.context.exhibits) == len(run.asked) + rows


def test_one_who_is_of_no_side_knows_what_everyone_does(state):
    seen_by = [Visibility(lambda state, audience, one, who=who: audience == who) for who in (EVERYONE, "blue")]
    assert [[one.knows(state, side, state["ash"]) for side in (None, "blue", "red")] for one in seen_by] == [
        [True, False, True],
        [False, True, True],
    ]


def test_a_last_seen_note_is_written_only_when_something_has_changed(state):
    def noted(state, piece):
        return tried(state, lambda c: remember(c, LastSeen, "seen", piece))

    first = noted(state, state["ash"])
    state = first.run.context.state
    assert (first.value, state["seen"].name) == (None, "Ash")
    same = noted(state, state["ash"])
    assert same.value is state["seen"] and not same.run.context.changes
    assert noted(state, state["ash"].but(name="Alder")).changes["seen"].name == "Alder"


@pytest.mark.parametrize(
    ("way", "sketch", "asked"), [("map", "here", False), ("tape", "here", True), ("none", "", True)]
)
def test_a_sketch_is_plotted_but_only_a_map_vouches_for_anything(raid, way, sketch, asked):
    game = raid(sheets.SYSTEM)
    game.act("settings", measuring=way)
    assert plotted(game.state, lambda: "here", "") == sketch
    assert bool(tried(game.state, lambda c: vouched(c, "near", "Is he near?")).run.asked) == asked


def test_a_side_fields_its_own_pieces(state):
    assert fielded(state, Raider, "red") == [state["ash"]]
