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
