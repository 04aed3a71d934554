"""What an umpire types: it stays as hidden as its piece, and it works or is refused in words."""

import pytest

from tests.scripted import Each
from tests.systems.falklands.playing import fight
from umpire.boards.hexes.grid import centre
from umpire.engine.errors import BadInput


@pytest.mark.rule("falklands/hidden-mines")
def test_the_force_list_does_not_name_a_minefield():
    game = fight(p="para-squad C1", by_the_gate="mines:argentine C2 zone=C2-C9 id=m")
    assert "by_the_gate" not in str(game.view("british").json())
    assert game["battle"].forces["argentine"] == "Puma, Medic, Mines"
    game.move("p", "C2", dice=[1, 6])
    assert (game.known("british")["m"].zone, game.known("argentine")["m"].zone) == ("", "C2-C9")


@pytest.mark.rule("falklands/double-blind")
def test_what_is_typed_about_a_unit_out_of_sight_stays_hidden():
    game = fight("woods C9", p="para-squad C1", a="army-squad C4")
    game.act("sync", "a", at=centre("C9"))
    game.adjust("a", name="Zorro", label="ZZZ", player="Zoe", statuses=["Zealous"])
    game.act("add", profile="army-squad", name="Zebra", at=centre("C9"))
    for audience in ("british", "everyone"):
        assert not any(word in str(game.view(audience).json()) for word in ("Zorro", "ZZZ", "Zoe", "Zealous", "Zebra"))
    assert game.token("last-seen-a", "british").at == centre("C4")


@pytest.mark.rule("falklands/hidden-contact")
def test_setting_up_finds_only_enemies_that_are_shown():
    game = fight(p="para-squad C1", a="army-squad C4", start=None)
    game.move("p", "C4", action="deploy")
    game.move("p", "C1", action="deploy")
    game.act("settings", double_blind=False)
    assert game.cannot_move("p", "C4", action="deploy") == "hidden-contact"


def test_a_unit_may_have_the_id_of_a_last_seen_marker_or_of_holding_fire():
    game = fight("woods C9", p="para-squad C1", hold="army-squad C4", **{"last-seen-hold": "army-squad H14"})
    game.move("p", "C2", reaction=Each("hold:"), dice=[1, 6])
    assert game["hold"].fired
    game.adjust("hold", hex="C9", fired=False)
    assert game["last-seen-hold"].hex == "H14"
    game.act("remove", "last-seen-hold")
    assert [one.at for one in game.view("british").scene.tokens if one.ghost] == [centre("C4")]
    game.adjust("hold", hex="C5")
    assert not any(one.ghost for one in game.view("british").scene.tokens)


@pytest.mark.parametrize("id", ["battle", "headquarters-british", "objective-c3"])
def test_the_games_own_ids_are_refused(id):
    with pytest.raises(BadInput, match="reserved"):
        fight(scenario={"objectives": "C3"}, **{id: "para-squad C1"})


@pytest.mark.parametrize(
    ("id", "fields", "words"),
    [
        ("p", {"weapons": ["bren"]}, "'bren' is not a support weapon"),
        ("p", {"weapons": ["milan"]}, "'milan' is not a support weapon"),
        ("p", {"weapons": ["mg"] * 3}, "so many support weapons"),
        ("p", {"profile": "sas"}, "'sas' is not a counter"),
        ("p", {"formation": "sas"}, "'sas' is not a formation"),
        ("p", {"side": None}, "needs a side"),
        ("p", {"hex": "Z9"}, "off the map"),
        ("p", {"hex": None}, "needs a hex"),
        ("p", {"level": 1}, "cannot be upstairs"),
        ("s", {"level": 1}, "cannot be upstairs"),
        ("p", {"hex": None, "carrier": "bus"}, "cannot be aboard"),
        ("p", {"hex": None, "carrier": "argentine-lift"}, "cannot be aboard"),
        ("s", {"hex": None, "carrier": "british-lift"}, "cannot be aboard"),
        ("p", {"hex": None, "carrier": "s"}, "no room"),
        ("british-lift", {"profile": "harrier"}, "no room"),
        ("p", {"carrier": "british-lift"}, "clear its hex"),
        ("m", {"kind": "weapon"}, "not a support weapon"),
        ("battle", {"attacker": "chile"}, "no side 'chile'"),
        ("objective-c3", {"holder": "chile"}, "no side 'chile'"),
        ("headquarters-british", {"missions": [100]}, "from 0 to 99"),
    ],
)
def test_adjust_refuses_what_the_rules_could_not_use(id, fields, words):
    units = {"p": "para-squad C1", "s": "scorpion F1", "m": "mines:british C9"}
    game = fight("building F1-F3", scenario={"objectives": "C3"}, start=None, **units)
    with pytest.raises(BadInput, match=words):
        game.adjust(id, **fields)


def test_adjust_and_add_put_men_aboard_and_take_them_off():
    game = fight(p="para-half-squad C1", s="scorpion C2")
    game.adjust("p", hex=None, carrier="s")
    with pytest.raises(BadInput, match="no room"):
        game.act("add", profile="para-squad", aboard="s")
    game.adjust("p", hex="C3")
    assert game["p"].carrier is None
    game.adjust("p", out=True)
    assert game["p"].hex is None


@pytest.mark.parametrize("how", ["remove", "adjust"])
def test_passengers_go_with_a_carrier_that_is_taken_out_of_play(how):
    game = fight(s="scorpion C2", p="para-half-squad - aboard=s")
    game.act(how, "s", **({"out": True} if how == "adjust" else {}))
    assert game["p"].out and game["p"].carrier is None


def test_a_unit_that_is_synced_out_of_a_building_comes_downstairs():
    game = fight("building C1-C3", p="para-squad C1 level=1")
    game.act("sync", "p", at=centre("E5"))
    game.act("end-impulse")
    assert game["p"].place == "E5"


def test_a_single_man_joins_the_formation_before_him_unless_he_is_given_one():
    game = fight(
        early="sergeant C1",
        g="gurkha-squad C2",
        lt="lieutenant C2",
        h="hero C3 formation=royal-marine",
        a="sergeant:argentine H9",
    )
    assert [game[id].formation for id in ("early", "lt", "h", "a")] == ["para", "gurkha", "royal-marine", "army"]


def test_a_piece_takes_what_its_placement_leaves_out_from_its_counter():
    game = fight(h="harrier C1", p="para-squad C2 buttoned label=X", s="scorpion C3", scenario={"turns": 3}, start=None)
    game.act("add", profile="royal-marine-half-squad", at=centre("C4"))
    added = game["extra-piece-1"]
    assert (added.name, added.label, added.side) == ("Royal Marine half-squad", "RMH", "british")
    assert (game["h"].hex, game["h"].strikes, game["p"].strikes, game["p"].buttoned) == (None, (1, 2, 3), (), False)
    assert (game["p"].label, game["s"].label, game["s"].facing, game["s"].turret) == ("X", "Sco", 90, 90)


def test_the_force_list_counts_units_weapons_and_missions():
    missions = {"missions": [{"side": "british", "firepower": 4}]}
    game = fight(p="para-squad C1 l7a2", q="para-squad C2", scenario=missions, start=None)
    assert game["battle"].forces == {
        "british": "2 × Para squad, Puma, Medic, L7A2, FP 4 fire mission",
        "argentine": "Puma, Medic",
    }


@pytest.mark.parametrize(
    ("scenario", "words"),
    [
        ({"objectives": "Z9"}, "off the map"),
        ({"attacker": "chile"}, "cannot be a side"),
        ({"sides": [{"id": "british", "name": "B"}, {"id": "chile", "name": "C"}], "pieces": []}, "cannot be a side"),
    ],
)
def test_a_scenario_that_cannot_be_played_is_refused(scenario, words):
    with pytest.raises(BadInput, match=words):
        fight(scenario=scenario)
