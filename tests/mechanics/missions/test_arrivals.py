"""Reinforcements and captives, in the toy and in each game."""

import random

import pytest

from tests.conformance.cases import smallest_of
from tests.conformance.playing import Play
from tests.scripted import Scripted
from umpire.boards.plane import distance
from umpire.engine.views.checklist import corrections
from umpire.host.reading import ReadOnlyGame
from umpire.host.results import latest_results
from umpire.mechanics.missions.places import point_of
from umpire.mechanics.pieces import Fighter
from umpire.storage.catalogue.loading import load_scenario
from umpire.systems import SYSTEMS

ELM = {"side": "blue", "at": (22, 22), "squad": "Lorry squad"}


@pytest.mark.parametrize("system_id", SYSTEMS)
def test_a_reinforcement_comes_where_it_was_placed_and_the_enemy_reads_nothing_of_it(system_id):
    loaded = load_scenario(smallest_of(system_id))
    state = loaded.start(random.Random(0)).state
    *_, piece = (one for one in loaded.scenario.pieces if one.side and point_of(one) and state.maybe(Fighter, one.id))
    others = [one for one in loaded.scenario.pieces if one is not piece]
    late, without = (
        Scripted.scenario(loaded.id, pieces=pieces) for pieces in ([*others, piece.but(arrives=2)], others)
    )
    enemy = late.state.enemy(piece.side)
    assert all(late.view(one).json() == without.view(one).json() for one in (enemy, "everyone"))
    assert "Arriving in turn 2" in late[piece.side].briefing
    play = Play(late.game, random.Random(1))
    while late.state.clock.turn < 2:
        assert piece.id not in late
        play.on(1)
    assert distance(point_of(late[piece.id]), point_of(piece)) < 3 and late[piece.id].in_play


def test_an_event_brings_a_squad_on_at_a_place_with_room_for_each(mission):
    event = {"when": {"turn_begins": 2}, "do": {"arrive": "lorry-squad", "at": "yard"}}
    game = mission({"elm": ELM, "fir": ELM}, events=[event])
    assert "elm" not in game and b"Elm" not in game.view("blue").json()
    game.end_turn()
    assert game["elm"].at == (17, 17) and distance(game["fir"].at, (17, 17)) == pytest.approx(1, abs=0.01)
    assert "Elm and Fir arrive." in game.told("red")


def test_one_that_arrives_out_of_sight_is_told_to_its_side_alone(mission):
    game = mission({"elm": ELM | {"at": (3, 9), "arrives": 2}}).end_turn()
    assert "Elm arrives." in game.told("blue") and b"Elm" not in game.view("red").json()


def test_a_side_that_has_someone_on_the_way_is_not_wiped_out(mission):
    event = {"when": {"out": "birch"}, "after": "1 turn", "do": {"arrive": "elm"}}
    game = mission({"elm": ELM}, events=[event])
    game.adjust("cedar", down=True), game.adjust("birch", down=True)
    assert not game.state.clock.over
    game = mission({"elm": ELM}, events=[event | {"when": {"button": "Never"}}])
    game.adjust("cedar", down=True), game.adjust("birch", down=True)
    assert game.state.clock.winner == "red"


def test_the_umpire_can_add_pieces_that_arrive_later(mission):
    game = mission(places=[])
    for x in (20, 22):
        game.act("add", profile="raider", side="blue", at=(x, 22), arrives=2)
    assert len(game.state.all(Fighter)) == 4 and len(game.end_turn().state.all(Fighter)) == 6


def test_a_captive_is_freed_by_a_friend_and_the_enemy_learns_so_only_by_seeing_him(mission):
    events = [{"when": {"freed": "elm"}, "do": {"say": "Thank you.", "to": "red"}}]
    game = mission({"elm": {"side": "red", "at": (3, 9), "captive": True}}, events=events)

    def held(audience):
        return [one.name for one in game.view(audience).scene.tokens if "captive" in [chip.text for chip in one.chips]]

    game.put("birch", (3, 10)).put("ash", (4.5, 9))
    assert "elm" not in game and held("red") == held("blue") == ["Elm"]
    game.put("ash", (4, 9))
    assert game["elm"].at == (3, 9) and "Thank you." in game.told("red")
    assert (held("red"), held("blue")) == ([], ["Elm"])
    game.put("elm", (9, 9))
    assert not held("blue") and not held("everyone") and "Elm is loose." in game.told("blue")


def test_off_the_map_a_captive_is_freed_with_a_button(mission):
    game = mission({"elm": {"side": "red", "at": (3, 9), "captive": True}}, measuring="none")
    game.press("Elm is freed")
    assert "elm" in game and not game.buttons()


def test_the_umpire_of_a_real_table_is_reminded_a_turn_ahead(mission):
    game = mission({"elm": ELM | {"arrives": 2}}, measuring="tape")
    assert "Have ready for next turn: Elm" in game.checklist() and not any(
        "Elm" in one for one in game.checklist("red")
    )


def test_a_reinforcement_goes_to_whoever_plays_its_squad(mission):
    game = mission({"elm": {"side": "red", "at": (8, 2), "arrives": 2, "squad": "Scouts"}, "ash": {"squad": "Scouts"}})
    game.adjust("ash", player="Ann"), game.adjust("alder", player="Bob")
    assert game.end_turn()["elm"].player == "Ann"


def test_one_that_is_brought_on_at_a_place_comes_on_that_places_floor():
    loaded = load_scenario("hollywood/chateau-rescue")
    upstairs = next(one for one in loaded.scenario.pieces if one.level)
    late = {"id": "late", "profile": "hydra-agent", "side": "axis", "at": (1, 1)}
    game = Scripted.scenario(
        loaded.id,
        pieces=[*(one.but(profile="gi") if one.captive else one for one in loaded.scenario.pieces), late],
        places=[*loaded.scenario.places, {"id": "landing", "at": upstairs.at, "level": 1}],
        events=[{"when": {"turn_begins": 1}, "do": {"arrive": "late", "at": "landing"}}],
    )
    play = Play(game.game, random.Random(1))
    while not game.state.clock.turn:
        play.on(1)
    assert game["late"].level == 1 and distance(game["late"].at, upstairs.at) < 3


def test_a_passenger_whose_vehicle_is_gone_comes_on_foot_and_keeps_its_squad():
    pieces = [
        {"id": "lorry", "profile": "lvtp-7", "side": "argentine", "hex": "B1"},
        {"id": "riders", "profile": "marine-squad", "side": "argentine", "aboard": "lorry", "squad": "lorry"},
        {"id": "para", "profile": "para-squad", "hex": "A5"},
    ]
    events = [{"when": {"turn_begins": 1}, "do": {"arrive": "riders", "at": "c1"}}]
    game = Scripted.scenario("falklands/farm-patrol", pieces=pieces, events=events)
    game.act("remove", "lorry")
    while not game.state.clock.turn:
        game.act("ready")
    assert (game["riders"].hex, game["riders"].carrier, game["riders"].squad) == ("C1", None, "lorry")


def test_a_route_does_not_tell_a_side_of_an_arrival_that_is_kept_from_it(mission):
    event = {"when": {"button": "Now"}, "do": {"arrive": "elm"}}
    game = mission({"elm": ELM}, events=[event], routes=[{"who": "elm", "through": [(22, 12)]}])
    assert b"Elm" not in game.view("blue").json() and b"Route of Elm" in game.view("umpire").json()
    game.press("Now")
    assert b"Route of Elm" in game.view("blue").json()


@pytest.mark.parametrize("delay", [1, 2])
def test_the_reminder_of_a_delayed_arrival_comes_once_in_the_turn_before(mission, delay):
    event = {"when": {"button": "Now"}, "after": f"{delay} turns", "do": {"arrive": "lorry-squad"}}
    game = mission({"elm": ELM}, measuring="tape", events=[event])
    game.press("Now"), game.press("Now")
    if delay == 2:
        assert not any("Elm" in one for one in game.checklist())
        game.end_turn()
    assert game.checklist().count("Have ready for next turn: Elm") == 1
    assert not any("Elm" in one for side in game.state.sides for one in game.checklist(side))
    assert "elm" in game.end_turn()


@pytest.mark.parametrize(("at", "only"), [((9, 9), None), ((3, 9), ("red",))])
def test_a_freeing_is_marked_secret_only_if_the_enemy_does_not_see_it(mission, at, only):
    game = mission({"elm": {"side": "red", "at": at, "captive": True}}).put("ash", (at[0] + 1, 9))

    def freeings(audience):
        return [one for one in latest_results(ReadOnlyGame(game.game), audience) if "is freed" in one.entry.text]

    assert [one.only for one in freeings("umpire")] == [only]
    assert ["Ash" in str(one.entry.why) for one in freeings("blue")] == ([] if only else [False])


@pytest.mark.parametrize("at", [(9, 9), (3, 9)])
def test_a_freed_captive_stays_on_the_real_table_and_does_when_that_is_undone(mission, at):
    game = mission({"elm": {"side": "red", "at": at, "captive": True}})
    held = game.state
    game.put("ash", (at[0] + 1, 9))
    assert "elm" in game
    for audience in ("umpire", "red", "blue", "everyone"):
        undone = [one.text for one in corrections(game.game.system, game.state, held, audience)]
        assert [one for one in (*game.checklist(audience), *undone) if "Elm" in one] == []


def test_a_captive_who_makes_room_for_his_rescuer_is_moved_on_the_real_table(mission):
    game = mission({"elm": {"side": "red", "at": (9, 9), "captive": True}}).put("ash", (9, 9))
    [line] = [one for one in game.checklist() if "Elm" in one]
    assert line.startswith("Elm: 1″")
