"""What is typed into a scenario, Add or Adjust either works or is refused in words."""

import pytest

from tests.scripted import Scripted
from tests.systems.hollywood.playing import out, play, to_phase
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command


def convoy():
    crew = {"agent": {"aboard": "car"}, "agent2": {"aboard": "car"}, "gi2": {"aboard": "bike"}}
    vehicles = {"car": (10, 10), "bike": (20, 10), "jeep": (30, 10), "panzer": {"at": (40, 10), "side": "axis"}}
    return play("move", gi=(10, 20), werebear=(20, 20), objective=(30, 30), **vehicles, **crew)


@pytest.mark.parametrize(
    ("id", "fields", "words"),
    [
        ("gi", {"equipment": ["Tommy gun"]}, "did you mean 'tommy-gun'"),
        ("gi", {"reloading": ["musket"]}, "no weapon 'musket'"),
        ("gi", {"used": ["luck"]}, "'luck'"),
        ("gi", {"barred": "tired"}, "'tired'"),
        ("gi", {"engaged": ["werebear"]}, "no enemy 'werebear'"),
        ("gi", {"assaulting": "agent"}, "no vehicle 'agent'"),
        ("gi", {"side": None}, "no side"),
        ("gi", {"aboard": "jeep"}, "clear its place"),
        ("gi", {"aboard": "bike", "at": None}, "no seat left"),
        ("gi", {"aboard": "car", "at": None}, "the enemy holds"),
        ("gi", {"aboard": "panzer", "at": None}, "the enemy holds"),
        ("werebear", {"aboard": "jeep", "at": None}, "too big"),
        ("car", {"seats": 1}, "more aboard"),
        ("panzer", {"lost_weapons": ["flak"]}, "'flak'"),
        ("objective", {"content": "entrance"}, "no objective content"),
        ("round", {"drop": "french"}, "no side 'french'"),
    ],
)
def test_adjust_refuses_what_the_rules_cannot_use(id, fields, words):
    with pytest.raises(BadInput, match=words):
        convoy().game.act(Command("adjust", id, fields))


@pytest.mark.parametrize("id", ["gi", "car"])
def test_an_adjusted_value_is_no_longer_marked_as_printed(id):
    game = convoy()
    game.adjust(id, grit=9)
    marks = {stat.name: stat.mark for stat in game.token(id).stats}
    assert (marks["G"], marks["W"]) == ("house", "printed")


def test_what_adjust_accepts_is_used():
    game = convoy()
    game.adjust("car", seats=2)
    game.adjust("gi", equipment=["luger"], aboard="jeep", at=None)
    game.adjust("gi", seat="driver")
    game.act("move", "jeep", path=[(30, 15)])
    game.adjust("agent", at=(25, 15))
    to_phase(game, "shoot").act("shoot", "gi", target="agent", dice=[5, 4])
    assert out(game, "agent")


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"profile": "gi", "entry": "gate"}, "no marker 'gate'"),
        ({"profile": "gi", "aboard": "car"}, "the enemy holds"),
        ({"profile": "jeep", "weapon": "bazooka"}, "not a model"),
        ({"profile": "bike", "aboard": "jeep"}, "not a model"),
    ],
)
def test_add_refuses_it_too(fields, words):
    with pytest.raises(BadInput, match=words):
        convoy().game.act(Command("add", None, fields))


@pytest.mark.parametrize("id", ["mission", "round", "terrain", "clock", "axis"])
@pytest.mark.parametrize("profile", ["gi", "objective"])
def test_a_piece_cannot_take_an_id_that_the_game_needs(id, profile):
    with pytest.raises((BadInput, ValueError), match=id):
        play("move", **{id: {"profile": profile, "at": (5, 5)}})


@pytest.mark.parametrize("id", ["home", "wall", "hedge", "someone"])
def test_a_piece_may_share_its_id_with_an_answer(id):
    game = play("shoot", cap=(10, 20), agent=(10, 11), **{id: {"profile": "hydra-agent", "at": (10, 16)}})
    game.act("shoot", "cap", target="agent", dice=[3, 1, 4])
    assert out(game, id)
    game.game.undo()
    game.act("shoot", "cap", target="agent", ricochet_at=id, dice=[3, 4, 4, 3, 3, 4])
    assert out(game, id)


def test_a_piece_may_share_its_id_with_a_last_seen_marker():
    twin = {"gi-last-seen": {"profile": "gi", "at": (40, 40)}}
    game = play("move", guard={"at": (20, 20), "facing": 0}, gi=(30, 19), **twin)
    game.act("move", "gi", path=[(30, 21.5)])
    ids = [token.id for token in game.view().scene.tokens]
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"victory": {"goal": "take-out", "quarry": "ninja"}}, "'ninja'"),
        ({"victory": {"goal": "escape"}}, "'escape'"),
        ({"sides": [{"id": "allies", "name": "A"}, {"id": "aliens", "name": "B"}], "pieces": []}, "'aliens'"),
        ({"pieces": [{"id": "boss", "profile": "baron", "guard": True}], "victory": {}}, "is a Leader"),
    ],
)
def test_a_scenario_that_cannot_be_played_says_why(changes, words):
    with pytest.raises(BadInput, match=words):
        Scripted.scenario("hollywood/sentry-post", **changes)


def test_a_fault_that_a_piece_already_has_does_not_stop_another_adjustment():
    game = play("move", gi={"at": (10, 20), "entry": "laboratory"}, laboratory=(30, 30))
    game.act("remove", "laboratory")
    game.adjust("gi", name="Joe")
    assert game["gi"].name == "Joe"
