"""What is entered by hand works, or is refused in words."""

import pytest

from tests.scripted import Scripted
from tests.systems.galilee.streets import HOUSE, RIFLE_HIT, street
from umpire.engine.errors import BadInput
from umpire.storage.catalogue.loading import load_tables
from umpire.systems.galilee import SYSTEM


@pytest.fixture
def game():
    return street(HOUSE, anchor=(5, 5), cairn=(22, 22), ember=(15, 5))


def demo(*pieces, **changes):
    return Scripted.scenario("galilee/quick-demo", pieces=pieces, **changes)


@pytest.mark.parametrize(
    ("id", "fields", "reason"),
    [
        ("anchor", {"profile": "nobody"}, "no character 'nobody'"),
        ("anchor", {"skill": "luck"}, "no skill 'luck'"),
        ("anchor", {"melee_weapon": "rocket-launcher"}, "not a melee weapon"),
        ("anchor", {"bipod": True}, "no bipod"),
        ("anchor", {"weapon": "knife", "ammo": 4}, "uses no ammo"),
        ("anchor", {"at": (61, 5)}, "off the table"),
        ("anchor", {"level": 1}, "no level 1"),
        ("anchor", {"side": None}, "one of the two sides"),
        ("cairn", {"level": 3}, "no level 3"),
        ("team:blue", {"side": "red"}, "cannot change sides"),
        ("team:blue", {"card": None}, "needs its number"),
        ("team:blue", {"card": 11}, "no initiative card 11"),
        ("team:blue", {"spent": [0]}, "no initiative card 0"),
        ("play", {"team_a": "green"}, "no side 'green'"),
        ("play", {"spares": ["nobody"]}, "no character 'nobody'"),
    ],
)
def test_adjust_refuses_what_no_rule_could_use(game, id, fields, reason):
    before = game[id]
    with pytest.raises(BadInput, match=reason):
        game.adjust(id, **fields)
    assert game[id] == before


def test_adjust_takes_any_sheet_that_can_be_played(game):
    game.adjust("cairn", bipod=True, level=2, ammo=9, melee_weapon="unarmed", profile="lark")
    game.adjust("cairn", weapon="knife")
    game.adjust("team:blue", card=9)
    assert (game["cairn"].level, game["cairn"].weapon, game["team:blue"].card) == (2, "knife", 9)
    game.adjust("cairn", at=(40, 40))
    assert game["cairn"].level == 0


@pytest.mark.parametrize(("track", "most"), [("Health", 6), ("Ammo", 3), ("Grenades", 99)])
def test_a_count_cannot_be_tapped_past_its_most(game, track, most):
    def count():
        return next(one.value for one in game.token("anchor").tracks if one.name == track)

    game.tap("anchor", track, 1)
    assert count() == 1
    game.tap("anchor", track, most)
    with pytest.raises(BadInput, match=f"at most {most}"):
        game.tap("anchor", track, most + 1)
    assert (count(), game["team:blue"].wounds) == (most, 0)


def test_a_figure_is_added_after_its_team_mates(game):
    game.act("add", profile="lark", side="blue", at=(9, 9), name="Zed")
    game.act("add", profile="hawk", at=(22, 25), label="H", level=7)
    assert [one.label for one in game.view().scene.tokens] == ["An", "Ca", "Ze", "Em", "H"]
    assert (game["extra-piece-1"].side, game["extra-piece-1"].level) == ("red", 2)


def test_the_games_own_id_is_refused_for_a_piece_or_a_side():
    with pytest.raises(BadInput, match="'play' is reserved"):
        demo({"id": "play", "profile": "anchor"})
    with pytest.raises(BadInput, match="'play' is reserved"):
        demo(sides=[{"id": "play", "name": "A"}, {"id": "red", "name": "B"}], table={"width": 9, "height": 9})


def test_a_scenario_needs_two_teams_and_a_side_for_each_spare():
    with pytest.raises(BadInput, match="two teams"):
        demo(sides=[{"id": "blue", "name": "A"}], table={"width": 9, "height": 9})
    with pytest.raises(BadInput, match="one of the two sides"):
        demo({"id": "a", "profile": "lark"})


def test_a_figure_called_hold_can_hold_its_fire_or_shoot():
    game = demo({"id": "a", "profile": "anchor", "at": (2, 3)}, {"id": "hold", "profile": "ember", "at": (9, 3)})
    game.act("start")
    game.act("enter-cards", blue_card=2, red_card=1)
    game.act("go-first")
    game.adjust("hold", ready=True)
    game.act("move", "a", path=[(3, 3)], interrupt="hold")
    game.act("move", "a", path=[(4, 3)], dice=RIFLE_HIT)
    assert game["a"].health == 4


@pytest.mark.parametrize(
    ("table", "change", "reason"),
    [
        ("characters", lambda row: row.but(weapon="sling"), "carries 'sling'"),
        ("characters", lambda row: row.but(skill="luck"), "has the skill 'luck'"),
        ("faces", lambda row: row.but(die="red"), "blue die has no faces"),
        ("chance_cards", lambda row: row.but(copies=0), "no cards"),
    ],
)
def test_tables_that_do_not_fit_together_are_refused(table, change, reason):
    tables = load_tables(SYSTEM)
    with pytest.raises(ValueError, match=reason):
        tables.but(**{table: {id: change(row) for id, row in getattr(tables, table).items()}})


def test_adjust_refuses_only_what_it_has_changed(game):
    game.act("bipod", "cairn")
    game.adjust("cairn", weapon="pistol")
    game.adjust("anchor", ammo=4)
    game.adjust("cairn", level=1)
    game.adjust("cairn", at=(40, 40))
    assert (game["cairn"].weapon, game["anchor"].ammo) == ("pistol", 4)


def test_a_scenario_stands_a_figure_on_a_level_that_exists():
    game = demo({"id": "a", "profile": "anchor", "at": (2, 3), "level": -1})
    assert game["a"].level == 0
    game.act("settings", measuring="none")
    with pytest.raises(BadInput, match="no level 1"):
        game.adjust("a", level=1)


def test_a_sheet_that_was_already_odd_can_still_be_adjusted(game):
    odd = game["anchor"].but(melee_weapon="pistol", at=(99, 99), profile="nobody", level=7)
    assert SYSTEM.vet(game.state, odd, odd.but(health=1)) is None
    with pytest.raises(BadInput, match="off the table"):
        SYSTEM.vet(game.state, odd, odd.but(at=(98, 99)))
