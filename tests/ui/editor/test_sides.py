"""Adding sides to a game from a file, and putting them in teams."""

from tests.ui.editor.editing import Hand


def test_a_side_is_added_joins_a_team_and_is_removed_with_its_pieces(window):
    hand = Hand(window).new("kriegsspiel").tab("Scenario").press("Add a side")
    hand.fill("Team of side 1", "Allies").fill("Team of side 3", "Allies")
    hand.tab("Forces").press("Green").recruit("Cavalry").tap("C3")
    assert hand.scenario.teams == {"Allies": ("blue", "green")} and hand.scenario.pieces[0].side == "green"
    hand.tab("Scenario").press("Remove side 3")
    assert (hand.scenario.teams, hand.scenario.pieces, len(hand.scenario.sides)) == ({"Allies": ("blue",)}, (), 2)
