"""Stacking, forced moves, visibility, asking whether a piece is hidden, and goes with nothing to do."""

import pytest
import yaml

from tests.language.actions import games
from tests.language.actions.games import card
from tests.language.table.tables import begun, moment, names_seen, piece, table
from umpire.boards.hexes.grid import centre
from umpire.engine.state import UMPIRE
from umpire.language.table.showing import sight
from umpire.storage.checking import doubts_about
from umpire.storage.formats.problems import BadFile

ACTIONS = {
    "shove": {"target": "enemy", "steps": {"retreat": "actor.push"}},
    "close-in": {"target": "enemy", "steps": {"advance": "actor.push"}},
    "call": {"steps": {"bring": "piece"}},
    "shoot": {
        "target": "visible-enemy",
        "modifiers": {"Ambush": {"if": "actor.hidden", "add": 2}},
        "steps": [{"roll": "x", "add": "modifiers"}, {"if": "actor.hidden", "lose": "wounds"}],
    },
}
RULES = {
    "board": "hexes",
    "contact": 1,
    "turn": [{"phase": "play", "order": "together", "actions": 9}],
    "profiles": {"piece": {"stats": {"move": 4, "push": 1}}},
    "tracks": {"wounds": {"size": 3, "vital": True}, "mist": {"of": "game", "size": 1, "starts": "empty"}},
    "terrain": {"marsh": {"cost": 3}, "water": {"bars": ["piece"]}, "woods": {"conceals": True}},
    "actions": ACTIONS,
}
SEALED = [{"phase": "orders", "order": "sealed"}]


def on_hexes(pieces, features=None, **more):
    """Pieces are given as `red-1 C3, blue-1 D4`, and each may have a third word: how far it pushes."""
    placed = [piece(id, at, stats={"push": [*push, 1][0]}) for id, at, *push in map(str.split, pieces.split(","))]
    drawn = [{"kind": kind, "hexes": hexes} for kind, hexes in (features or {}).items()]
    return begun(*placed, features=drawn, **RULES | more)


def go(game, id, hex, action="move"):
    return game.act(action, id, path=[centre(hex)])


def test_a_full_hex_is_passed_through_but_not_stood_in():
    game = on_hexes("red-1 C2, red-2 C3, blue-1 J8", stacking=1)
    assert game.refused("move", "red-1", path=[centre("C3")]) == "stacking"
    go(game, "red-1", "C4")
    game.act("call", "red-1")
    assert len({one.at for one in game.view(UMPIRE).scene.tokens}) == 4
    two = on_hexes("red-1 C2, red-2 C3, red-3 C4, blue-1 J8", stacking=2)
    go(two, "red-1", "C3")
    assert two.refused("move", "red-3", path=[centre("C3")]) == "stacking"


def test_nobody_is_deployed_in_a_full_hex():
    game = table(piece("red-1", "C2"), piece("red-2", "C3"), **RULES, stacking=1)
    assert game.refused("deploy", "red-1", path=[centre("C3")]) == "stacking"


def test_a_scenario_that_crowds_a_hex_is_warned_of(tmp_path):
    rules = yaml.safe_dump({"id": "fen", "title": "Fen", "stacking": 1, **RULES})
    (tmp_path / "game.yaml").write_text(rules, "utf-8")
    pieces = [piece("red-1", "C2", arrives=2), piece("red-2", "C2"), piece("red-3", "C2"), piece("blue-1", "C2")]
    sides, board = [{"id": id, "name": id} for id in ("red", "blue")], {"columns": 10, "rows": 8}
    scenario = {"system": "fen", "title": "Crowded", "sides": sides, "table": board, "pieces": pieces}
    (tmp_path / "scenarios").mkdir()
    (path := tmp_path / "scenarios" / "crowded.yaml").write_text(yaml.safe_dump(scenario), "utf-8")
    (doubt,) = doubts_about(path)
    assert "Red-3 has no room in C2: a hex holds 1 piece." in doubt.message


@pytest.mark.parametrize(("stacking", "hexes"), [(0, ["A1", "A1"]), (2, ["A1", "A3"]), (1, ["A3", "A4"])])
def test_an_arrival_takes_the_nearest_hex_that_has_room_and_is_open_to_it(stacking, hexes):
    late = [piece(id, "A1", arrives=2) for id in ("red-2", "red-3")]
    ground = [{"kind": "water", "hexes": "B1-B4 C1-C4 D1-D4"}]
    game = begun(piece("red-1", "A1"), piece("blue-1", "A2"), *late, features=ground, **RULES, stacking=stacking)
    game.act("next")
    assert [game[one["id"]].hex for one in late] == hexes


def test_a_piece_that_is_stopped_in_a_full_hex_stays_short_of_it():
    game = on_hexes("red-1 C1, red-2 C3, blue-1 D3", stacking=1)
    go(game, "red-1", "C5")
    assert game["red-1"].hex == "C2"


def test_sealed_orders_may_change_places_and_never_crowd_a_hex():
    game = on_hexes("red-1 C1, red-2 C2, red-3 C3, red-4 F1, red-5 F2, blue-1 J8", stacking=1, turn=SEALED)
    for id, hex in {"red-1": "C2", "red-2": "C3", "red-4": "F2", "red-5": "F1"}.items():
        go(game, id, hex, "order")
    assert game.refused("order", "red-3", path=[centre("C2")]) == "stacking"
    game.act("end-phase")
    assert [game[f"red-{number}"].hex for number in range(1, 6)] == ["C1", "C2", "C3", "F2", "F1"]
    assert "finds no room" in game.told("red")


@pytest.mark.parametrize(
    ("others", "ground", "stacking", "end"),
    [
        ("", {}, 0, "C5"),
        (", blue-2 C5, blue-3 B4", {}, 0, "D4"),
        (", red-2 B5", {}, 0, "D4"),
        ("", {"marsh": "B4, C5, D4"}, 0, "C5"),
        ("", {"water": "B4, C5"}, 0, "D4"),
        (", blue-2 C5", {"water": "B4, D4, B3"}, 0, "C5"),
        (", blue-2 C5", {"water": "B4, D4, B3"}, 1, "D3"),
        (", blue-2 C5", {"water": "B4, D4, B3, D3"}, 1, "C4"),
    ],
)
def test_a_retreat_goes_straight_back_to_a_place_that_is_free_and_safe(others, ground, stacking, end):
    game = on_hexes("red-1 C3, blue-1 C4" + others, ground, stacking=stacking)
    game.act("shove", "red-1", target="blue-1")
    assert (game["blue-1"].hex, "nowhere to fall back" in game.told()) == (end, end == "C4")


def test_a_retreat_does_not_step_round_a_hidden_friend_unless_it_must():
    game = begun(piece("red-1", "C3"), piece("blue-1", "C4"), piece("blue-2", "C5", hidden=True), **RULES)
    game.act("shove", "red-1", target="blue-1")
    assert game["blue-1"].hex == "C5"


def test_forced_moves_pay_for_hexes():
    game = on_hexes("red-1 C1 4, blue-1 C8", {"marsh": "A2-J2, A3-J3"})
    game.act("close-in", "red-1", target="blue-1")
    assert game["red-1"].hex == "C2"
    game = on_hexes("red-1 C1 3, blue-1 C2", {"marsh": "A3-J3, A4-J4, A2-B2, D2-J2"})
    game.act("shove", "red-1", target="blue-1")
    assert game["blue-1"].hex == "C3"


def test_an_advance_keeps_out_of_a_full_hex():
    game = on_hexes("red-1 C1 3, red-2 C4, blue-1 C5", stacking=1)
    game.act("close-in", "red-1", target="blue-1")
    assert game["red-1"].hex not in ("C1", "C4")


ROUGH = games.TABLE.replace("woods: {cover: 2}", "woods: {cost: 2}, marsh: {bars: [squad]}")
CHARGE = """
    actions:
      shove: {target: enemy, steps: {retreat: 6}}
      charge: {target: enemy, steps: [{roll: x, die: d20}, {advance: x}, {if: range <= 1, result: Home}]}
"""


def across(kind, left, right, *pieces):
    return games.playing(CHARGE, *pieces, table=ROUGH, features=[{"kind": kind, "points": [[left, 0], [right, 36]]}])


def test_a_charge_pays_for_rough_ground_and_its_odds_know_it():
    game = across("woods", 8, 12)
    [odds] = card(game, "charge", "bob").workings.odds
    assert dict(odds.outcomes)["Home"] == pytest.approx(8 / 20)  # 9 inches, of which 4 count twice.
    game.act("charge", "bob", dice=[7])
    assert game["bob"].point == pytest.approx((10, 10), abs=0.15)


def test_a_charge_stops_at_the_edge_of_what_bars_it():
    game = across("marsh", 12, 20)
    game.act("charge", "bob", dice=[20])
    assert game["bob"].point == pytest.approx((11.5, 10))


def test_a_retreat_across_a_table_pays_for_the_ground_and_keeps_off_a_base():
    game = across("woods", 10, 40)
    game.act("shove", "bob", target="rex")
    assert game["rex"].point == pytest.approx((19, 10), abs=0.15)
    game = across("woods", 40, 44, games.piece("bob", 5), games.piece("rex", 16), games.piece("rod", 22))
    game.act("shove", "bob", target="rex")
    assert game["rex"].point[0] > 20 and abs(game["rex"].point[1] - 10) > 1


@pytest.mark.parametrize("by", ["hand", "sight"])
def test_mist_limits_what_is_seen_and_shot_at(by):
    game = on_hexes("red-1 C1, blue-1 C5, blue-2 C3", hidden={"by": by}, visibility="2 if mist else 99")
    assert "Blue-1" in names_seen(game, "red")
    game.act("change-count", count="mist", value=1)
    assert ("Blue-1" in names_seen(game, "red")) == (by == "hand")
    assert game.refused("shoot", "blue-1", target="red-1") == "shoot"
    game.act("shoot", "blue-2", target="red-1", dice=[1])


@pytest.mark.parametrize(
    ("visibility", "start", "end", "words"),
    [
        ("2", "C1", "C3", "2 hexes, clear"),
        ("2", "D1", "D4", "3 hexes, beyond visibility of 2 hexes"),
        ("actor.push", "C1", "C5", "4 hexes, beyond visibility of 3 hexes"),
        ("actor.push", "D1", "D5", "4 hexes, clear"),
    ],
)
def test_the_sight_tool_allows_for_visibility(visibility, start, end, words):
    game = on_hexes("red-1 C1 3, blue-1 C5", visibility=visibility)
    (line,) = sight(game.state, centre(start), centre(end))
    assert (line.text, line.tone) == (words, "good" if words.endswith("clear") else "bad")


def test_visibility_is_checked_and_cannot_ask_who_is_hidden():
    with pytest.raises(BadFile, match=r"visibility: there is no name 'actor\.hidden'"):
        games.system_with("visibility: 2 if actor.hidden else 9")


def test_only_the_first_shot_is_from_hiding():
    game = on_hexes("red-1 C1, blue-1 C5", {"woods": "C1"}, hidden={"by": "sight"})
    for _ in range(2):
        game.act("shoot", "red-1", dice=[1])
    game.act("shoot", "blue-1", dice=[1])
    assert (game["blue-1"].tracks["wounds"], game["red-1"].tracks["wounds"]) == (2, 3)


def test_a_piece_is_not_told_that_it_is_watched_from_hiding():
    shown = []
    for at in ("C2", "J8"):
        pieces = piece("red-1", "C1"), piece("blue-1", "C5"), piece("blue-2", at, hidden=True)
        game = begun(*pieces, features=[{"kind": "woods", "hexes": "C1"}], **RULES, hidden={"by": "sight"})
        shown.append(card(game, "shoot", "red-1", "red"))
        game.act("shoot", "red-1", dice=[1])
        assert game["blue-1"].tracks["wounds"] == 2
    assert shown[0] == shown[1]


def test_a_game_that_has_its_own_hidden_keeps_it():
    game = begun(piece("red-1", "C1", statuses=["hidden"]), piece("blue-1", "C5"), **RULES, statuses={"hidden": {}})
    game.act("shoot", "red-1", dice=[1])
    assert game["blue-1"].tracks["wounds"] == 2


FIGHTING = RULES | {
    "turn": [{"phase": id, "order": "player-turns", "allows": [id]} for id in ("move", "fight")],
    "actions": {"fight": {"target": "enemy", "require": {"range <= 1": "Too far."}, "steps": {"lose": "wounds"}}},
}


@pytest.mark.parametrize(("at", "then"), [("C2", (1, "fight", "red")), ("C7", (1, "move", "blue"))])
def test_a_go_with_nothing_to_do_passes_but_for_the_last_of_the_turn(at, then):
    game = begun(piece("red-1", "C1"), piece("blue-1", at), **FIGHTING)
    game.act("next")
    assert moment(game) == then and "The Move phase of Red is over." in game.told("blue")
    if at == "C7":
        assert "Nothing for Red to do in Fight." in game.told("blue")
        game.act("next")
        assert moment(game) == (1, "fight", "blue")


@pytest.mark.parametrize("at", ["C6", "J1"])
def test_a_go_does_not_tell_what_a_hidden_piece_could_do(at):
    game = begun(piece("red-1", "C1"), piece("red-2", at, hidden=True), piece("blue-1", "C7"), **FIGHTING)
    game.act("next")
    assert moment(game) == (1, "fight", "red")


def test_a_side_with_nothing_to_do_lets_the_other_alternate_alone():
    still = piece("red-1", "C1", stats={"move": 0})
    turn = [{"phase": "play", "order": "alternate"}]
    game = begun(still, piece("blue-1", "C7"), piece("blue-2", "D7"), **FIGHTING | {"turn": turn})
    go(game, "blue-1", "C6")
    assert moment(game) == (1, "play", "blue")
