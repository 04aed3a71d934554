"""Hidden pieces, blinds, sealed orders and hands of cards."""

import random

import pytest

from tests.conformance.test_shading import covers
from tests.conformance.twins import Twins
from tests.language.table.tables import WAITING, begun, moment, names_seen, piece, table
from umpire.boards.hexes.grid import centre
from umpire.engine.state import EVERYONE
from umpire.engine.views.shading import shading
from umpire.language.table.hiding import spots

THREE = ("red", "blue", "green")
SEALED = [{"phase": "orders", "order": "sealed"}, {"phase": "fight"}]
BY_SIGHT = {"board": "hexes", "hidden": {"by": "sight", "sight": 3, "close": 1}}
OMENS = {"omens": {"cards": {"Storm": {"text": "Nobody moves.", "copies": 2}, "Calm": None}, "hand": 1}}


def test_a_piece_can_be_hidden_from_one_side_and_not_another():
    game = begun(piece("red-1"), sides=THREE)
    game.act("hand-hide-from", "red-1", sides=["green"])
    game.act("hand-wound", "red-1")
    assert [names_seen(game, one) for one in (*THREE, EVERYONE)] == [["Red-1"], ["Red-1"], [], []]
    assert "wound" in game.told("blue") and "wound" not in game.told("green")
    game.act("hand-hide", "red-1")
    assert names_seen(game, EVERYONE) == ["Red-1"]


def test_nothing_is_hidden_from_an_ally():
    game = begun(piece("red-1", hidden=True), sides=THREE, scenario={"teams": {"Allies": ["red", "green"]}})
    assert [names_seen(game, one) for one in THREE] == [["Red-1"], [], ["Red-1"]]


def test_blinds_look_alike_and_are_numbered_at_random():
    def laid_out(seed):
        return table(piece("red-tiger", (2, 2), blind=True), piece("red-fake", (6, 2), dummy=True), seed=seed)

    assert {laid_out(seed)["red-fake"].blind for seed in range(8)} == {1, 2}
    game = laid_out(0)
    game.act("end-phase")
    game.act("move", "red-fake", path=[(6, 5)])
    assert not any(word in game.view("blue").json().lower() for word in (b"tiger", b"fake", b"dummy"))
    assert names_seen(game, "blue") == ["Blind 1", "Blind 2"] and "moves 3″" in game.told("blue")
    game.mark("hand-hide", "red-tiger", "red-fake")
    assert names_seen(game, "blue") == ["Red-Tiger"] and "was a dummy" in game.told("blue")


def test_an_attack_turns_a_blind_over():
    game = begun(piece("red-1"), piece("blue-1", blind=True), piece("blue-2", dummy=True))
    for target in ("blue-1", "blue-2"):
        game.act("attack", "red-1", target=target, result="1")
    assert names_seen(game, "red") == ["Blue-1", "Red-1"] and game["blue-1"].tracks["wounds"] == 2


@pytest.mark.parametrize(
    ("place", "woods", "seen"),
    [("C4", "J8", True), ("C5", "J8", False), ("C4", "C2", False), ("C3", "C3", False), ("C2", "C2", True)],
)
def test_sight_has_a_range_is_blocked_and_finds_the_concealed_only_close_by(place, woods, seen):
    features = [{"kind": "woods", "hexes": woods}]
    game = begun(piece("red-1", "C1"), piece("blue-1", place), features=features, **BY_SIGHT)
    assert ("Blue-1" in names_seen(game, "red")) == seen


def test_a_side_cannot_learn_from_the_player_screen_that_it_is_watched():
    game = begun(piece("red-1", "C1", stats={"sight": 6}), piece("blue-1", "C6"), **BY_SIGHT)
    assert [names_seen(game, one) for one in ("red", "blue", EVERYONE)] == [["Blue-1", "Red-1"], ["Blue-1"], []]
    game.act("move", "blue-1", path=[centre("C4")])
    assert names_seen(game, EVERYONE) == ["Blue-1", "Red-1"]


def test_a_marker_stays_where_an_enemy_was_last_seen_until_the_next_turn_ends():
    game, ghosts = begun(piece("red-1", "C1"), piece("blue-1", "C4"), **BY_SIGHT), []
    game.act("move", "blue-1", path=[centre("H8")])
    for _ in range(3):
        ghosts.append([one.at for one in game.view("red").scene.tokens if one.ghost])
        game.act("end-phase")
    assert ghosts == [[centre("C4")], [centre("C4")], []]


@pytest.mark.parametrize("board", ["measured", "hexes"])
def test_the_shade_lies_where_an_enemy_would_not_be_spotted(board):
    if board == "hexes":
        place, features, hidden = "C3", [{"kind": "woods", "hexes": "D3-E4"}], {"sight": 4, "close": 1}
    else:
        woods = [{"kind": "woods", "points": [(6, 3), (11, 9)]}, {"kind": "wall", "points": [(1, 9), (5, 9)]}]
        place, features, hidden = (4, 5), woods, {"sight": 10, "close": 3}
    game = begun(
        piece("red-1", place), piece("blue-1"), board=board, features=features, hidden=hidden | {"by": "sight"}
    )
    rng, dark = random.Random(1), shading(game.game.system, game.state, "red")
    points = [(rng.uniform(1, 16), rng.uniform(1, 15)) for _ in range(100)]
    lit = [not any(covers(one, point) for one in dark) for point in points]
    spotted = [spots(game.state, game["red-1"], game["blue-1"], point) for point in points]
    assert 20 < sum(lit) < 80 and sum(a != b for a, b in zip(lit, spotted, strict=True)) <= 2


def test_a_blind_is_turned_over_when_it_is_spotted():
    game = begun(piece("red-1", "C1"), piece("blue-1", "C6", blind=True), piece("blue-2", "D6", dummy=True), **BY_SIGHT)
    assert names_seen(game, "red") == ["Blind 1", "Blind 2", "Red-1"]
    game.act("move", "red-1", path=[centre("C4")])
    assert names_seen(game, "red") == ["Blue-1", "Red-1"]


def test_sealed_moves_wait_for_the_last_seal_and_meet_on_the_road():
    pieces = piece("red-1", "C1", stats={"move": 5}), piece("blue-1", "C8", stats={"move": 5})
    game = begun(*pieces, board="hexes", turn=SEALED, contact=1, actions=WAITING)
    before = game.view("blue").json()
    game.act("order", "red-1", path=[centre("C6")])
    game.act("write-orders", "red", orders="Take the bridge.")
    assert game.view("blue").json() == before
    game.act("seal", "red")
    assert game.refused("order", "red-1", path=[centre("C2")]) == "orders" and game["red-1"].hex == "C1"
    game.act("order", "blue-1", path=[centre("C3")])
    game.act("seal", "blue")
    assert (game["red-1"].hex, game["blue-1"].hex, moment(game)) == ("C4", "C5", (1, "fight", "red"))
    assert "Take the bridge." in game.told("blue")


def test_written_orders_stay_secret_in_a_double_blind_game():
    game = begun(turn=SEALED, **BY_SIGHT)
    game.act("write-orders", "red", orders="Take the bridge.")
    game.act("end-phase")
    assert "bridge" in game.told("red") and "bridge" not in game.told("blue")


def test_a_hand_is_secret_until_it_is_played_and_the_discards_come_back():
    game = begun(decks=OMENS, dice=[1, 2])
    assert [[card.title for card in tray.cards] for tray in game.view("blue").scene.trays] == [[""], ["Calm"]]
    assert b"Storm" not in game.view("blue").json()
    game.act("play-card", "red", card="omens/Storm")
    assert "Played by Red: Storm. Nobody moves." in game.told("blue")
    game.act("deal", to="blue", dice=[1])
    assert "shuffled" not in game.told()
    game.act("deal", to="red", dice=[1])
    assert "shuffled" in game.told() and game.refused("deal", to="red") == "cards"


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("order", ["alternate", "cards", "sealed"])
def test_no_secret_shows_in_twins_of_any_order_of_play(order):
    pieces = [
        piece(f"{side}-{number}", (8 + 12 * number, row), stats={"move": 8}, blind=number == 1)
        for side, row in (("red", 6), ("blue", 24))
        for number in range(3)
    ]
    turn, hidden = [{"phase": "play", "order": order}], {"by": "sight", "sight": 10}
    game = table(*pieces, turn=turn, hidden=hidden, decks=OMENS, actions=WAITING)
    assert Twins(game.game, "red", random.Random(1)).on(14).met["Done"]
