"""Pieces: putting them down, wounding them and moving them."""

import pytest

from tests.language.table.tables import WAITING, begun, piece, table
from umpire.boards.hexes.grid import centre
from umpire.engine.errors import BadEntry, BadInput
from umpire.engine.rules import Command
from umpire.language import GameFile, faults_in, system_of

MARINES = {
    "models": 3,
    "tracks": {"wounds": 2, "ammunition": 4},
    "stats": {"M": '6"', "Sv": "3+"},
    "weapons": [{"name": "Carbine", "count": 3, "stats": {"Range": 24}}],
    "rules": {"Stubborn": "It never flees."},
}


def test_a_placement_needs_no_profile_and_shows_all_that_it_carries():
    token = table(piece("red-1", **MARINES), profiles={}).token("red-1")
    assert [(one.name, one.value) for one in token.stats] == [("M", '6"'), ("Sv", "3+")]
    assert [(one.name, one.value) for one in token.tracks] == [("Models", 3), ("Wounds", 2), ("Ammunition", 4)]
    assert token.sheets[0].rows == (("3 × Carbine", "24"),) and token.notes == ("Stubborn: It never flees.",)


def test_wounds_come_off_one_model_at_a_time_and_go_back_the_same_way():
    game, left = begun(piece("red-1", **MARINES)), []
    for action in ["hand-wound"] * 6 + ["hand-heal"] * 3:
        game.act(action, "red-1")
        left.append(f"{game['red-1'].models}/{game['red-1'].tracks['wounds']}{'!' * game['red-1'].out}")
    assert left == ["3/1", "2/2", "2/1", "1/2", "1/1", "0/0!", "1/1", "1/2", "2/1"]


def test_a_tap_sets_a_count():
    game = begun(piece("red-1", **MARINES))
    game.tap("red-1", "Ammunition", 1)
    game.tap("red-1", "Models", 1)
    assert game["red-1"].tracks == {"models": 1, "wounds": 2, "ammunition": 1}


def test_a_piece_is_put_down_like_its_sides_last_for_the_side_whose_go_it_is():
    game = table()
    game.act("put-down", at=(5, 5))
    game.act("next")
    game.act("put-down-other", profile="vehicle", at=(9, 9))
    game.act("hand-hide", "blue-vehicle-1")
    game.act("put-down", at=(12, 9))
    shown = [(one.name, one.label, one.at, one.secret) for one in game.view().scene.tokens]
    assert shown == [
        ("Red 1", "R1", (5, 5), False),
        ("Blue vehicle 1", "BV1", (9, 9), True),
        ("Blue vehicle 2", "BV2", (12, 9), True),
    ]
    assert "vehicle 2" not in game.told("red")


def test_pieces_with_no_place_gather_apart_on_their_own_sides():
    game = table()
    game.act("settings", measuring="none")
    for action in ("put-down", "put-down", "next", "put-down"):
        game.act(action)
    game.act("settings", measuring="map")
    first, second, enemy = (one.at for one in game.view().scene.tokens)
    assert first != second and min(first[1], second[1]) > 30 and enemy[1] < 6


def test_an_attack_is_measured_takes_the_umpires_word_and_gives_its_attacker_away():
    wood = {"kind": "woods", "points": [(9, 0), (14, 8)]}
    game = begun(piece("red-1", (2, 4), hidden=True), piece("blue-1", (12, 4)), features=[wood])
    done = game.act("attack", "red-1", target="blue-1", result="2")
    assert [(one.name, one.value) for one in done.account.lines[-1].why] == [
        *(("Range", "9″"), ("Sight", "Clear"), ("Cover", "+1")),
    ]
    assert "Red-1 attacks Blue-1, which takes 2 wounds." in game.told("blue")


def test_a_table_is_rolled_on_by_hand_in_the_column_that_is_picked():
    game = begun(
        tables={
            "storm": {
                "dice": "2d6",
                "columns": ["Day", "Night"],
                "rows": {"2-7": ["Dry", "Mist"], "8+": ["Rain", "Fog"]},
            }
        }
    )
    game.act("roll-table", column="column 1", dice=[3, 5])
    assert game.told("blue").endswith("Storm at Night, 8: Fog.")


def test_an_open_table_refuses_no_move():
    game = begun(piece("blue-1", (2, 2), stats={"move": 1}))
    game.act("move", "blue-1", path=[(40, 30)])
    assert game["blue-1"].at == (40, 30)


def test_a_move_pays_for_terrain_and_goes_round_what_blocks_it():
    features = [{"kind": "woods", "points": [(4, 0), (20, 4)]}, {"kind": "wall", "points": [(0, 4), (3, 4)]}]
    terrain = {"woods": {"cost": 2}, "wall": {"blocks": "both"}}
    pieces = piece("red-1", (1, 2), stats={"move": 6}), piece("blue-1")
    game = begun(*pieces, features=features, terrain=terrain, actions=WAITING)
    assert game.refused("move", "red-1", path=[(5.7, 2)]) == game.refused("move", "red-1", path=[(1, 7.9)]) == "move"
    refusal = game.game.act(Command("move", "red-1", {"path": [(7, 2)]})).refusal
    assert refusal.reason == "That way counts as 9″, and Red-1 can move 6″."
    game.act("move", "red-1", path=[(5.5, 2)])


def test_on_hexes_a_road_is_quick_and_is_the_only_way_over_water():
    features = [{"kind": "water", "hexes": "A3-J3"}, {"kind": "road", "hexes": "C1-C8"}]
    terrain = {"water": {"blocks": "move"}, "road": {"cost": 0.5}}
    pieces = piece("red-1", "C1", stats={"move": 2}), piece("red-2", "H2", stats={"move": 2}), piece("blue-1", "J8")
    game = begun(*pieces, board="hexes", features=features, terrain=terrain, actions=WAITING)
    assert game.refused("move", "red-2", path=[centre("H4")]) == game.refused("move", "red-1", path=[centre("C6")])
    game.act("move", "red-1", path=[centre("C5")])


@pytest.mark.parametrize(("contact", "stops_at"), [(0, 7), (2, 5)])
def test_a_move_stops_at_an_enemy_that_it_knew_nothing_of(contact, stops_at):
    pieces = piece("red-1", (2, 2), stats={"move": 12}), piece("blue-1", (8, 2), hidden=True)
    game = begun(*pieces, contact=contact, actions=WAITING)
    game.act("move", "red-1", path=[(12, 2)])
    assert game["red-1"].at == (stops_at, 2)


@pytest.mark.parametrize(
    ("keys", "path", "words"),
    [
        ({"terrain": {"wood": {}}}, ("terrain", "wood"), "did you mean 'woods'"),
        ({"profiles": {"man": {"weapons": ["gun"]}}}, ("profiles", "man", "weapons"), "no weapon 'gun'"),
        ({"profiles": {"man": {"tracks": {"hits": 1}}}}, ("profiles", "man", "tracks"), "no track 'hits'"),
        ({"statuses": {"down": {"forbids": ["mvoe"]}}}, ("statuses", "down", "forbids"), "did you mean 'move'"),
        ({"turn": [{"phase": "a"}, {"phase": "a"}]}, ("turn", 1, "phase"), "already"),
        ({"turn": [{"phase": "a", "stops": 1}]}, ("turn", 0, "stops"), "only cards and a bag"),
        ({"turn": [{"phase": "a", "order": "automatic"}]}, ("turn",), "not automatic"),
        ({"tracks": {"a": {"vital": True}, "b": {"vital": True}}}, ("tracks", "b", "vital"), "only one"),
    ],
)
def test_a_fault_is_laid_at_its_key(keys, path, words):
    game = GameFile.model_validate({"id": "mine", "title": "Mine"} | keys)
    assert [(one.path, words in str(one)) for one in faults_in(game)] == [(path, True)]
    with pytest.raises(BadEntry):
        system_of(game)


def test_a_game_needs_somebody_to_play_against():
    with pytest.raises(BadInput, match="cannot all be in one team"):
        table(scenario={"teams": {"All": ["red", "blue"]}})
