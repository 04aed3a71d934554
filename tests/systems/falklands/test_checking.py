"""Beside real boards, a line of sight waits for the umpire's word."""

import random

import pytest

from tests.scripted import Each
from tests.systems.falklands.playing import fight
from umpire.boards.hexes.grid import centre
from umpire.engine.rules import Command
from umpire.host.computer import ComputerTurns
from umpire.host.host import Host
from umpire.host.results import latest_results
from umpire.host.seats import CONSOLE
from umpire.systems.falklands.fire.results import results_for
from umpire.systems.falklands.sheets import as_results


def taped(*terrain, **units):
    game = fight(*terrain, start=None, **units)
    game.act("settings", measuring="tape")
    return game


def hidden_pair(**more):
    """The Para is in a wood, until he walks out of it in sight of a squad in brush."""
    game = taped("woods C2-C3", "brush D7", p="para-squad C2", a="army-squad D7", **more)
    game.act("begin")
    return game


def walk(game, hex, spotted=None):
    game.report("move", "p", path=[centre(hex)], spotted=Each(*filter(None, [spotted])))
    return [one for one in game.asked if one.name in ("spotted", "reaction")]


@pytest.mark.rule("falklands/automatic-spotting")
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_mover_is_spotted_and_fired_on_only_if_the_umpire_agrees(answer):
    game = hidden_pair()
    question, *rest = walk(game, "D2", spotted=answer)
    assert (question.by, question.default, question.text) == (None, "no", "D2 from D7")
    assert game.sees("argentine", "p") == bool(rest) == ("spot p" in game.told("argentine")) == (answer == "yes")


def test_a_ruling_stands_until_something_changes():
    game = hidden_pair()
    walk(game, "D2", spotted="no")
    game.report("seen", "a")
    assert not game.asked
    assert walk(game, "D3", spotted="yes")[0].text == "D3 from D7"
    assert [one.name for one in walk(game, "D4")] == ["reaction"] and game.sees("argentine", "p")


def test_the_umpire_can_trust_the_hexes_and_take_that_back():
    game = taped(p="para-squad C2", a="army-squad D9", b="army-squad F12")
    game.act("begin", spotted="always")
    assert game.sees("british", "a") and game.sees("british", "b")
    game.act("add", profile="army-squad", side="argentine", id="c", hex="A9")
    game.report("shake", "b")
    assert not game.asked and len(game.known("british").all(type(game["a"]))) == 6
    game.act("check-sightings")
    assert game.sees("british", "a") and not game["sight-rulings"].trusted


def test_some_lines_can_be_passed_and_others_not():
    game = taped(p="para-squad C2", a="army-squad D9", b="army-squad F12")
    game.act("begin", spotted="some", which_spotted=Each(["F12"]))
    assert game.sees("british", "b") and not game.sees("british", "a") and not game.sees("argentine", "p")
    assert not any("sight-rulings" in game.known(who) for who in ("british", "argentine", "everyone"))


def test_nobody_is_asked_about_a_neighbour_a_firer_or_an_open_game():
    game = taped(p="para-squad C2", a="army-squad C3")
    game.act("begin")
    assert not game.asked and game.sees("british", "a")
    game = taped("brush C2", p="para-squad C2", a="army-squad C5")
    game.act("begin", spotted="yes")
    game.mark("fire", "p", target="a", result="no-effect")
    assert game.sees("argentine", "p") and not any(one.name == "spotted" for one in game.asked)
    game = taped(p="para-squad C2", a="army-squad C5", options={"double_blind": False})
    game.act("begin")
    assert not game.asked


def test_the_seen_mark_shows_a_counter_that_the_hexes_hide():
    game = hidden_pair()
    game.mark("seen", "a")
    assert game.sees("british", "a") and not game.sees("argentine", "p")


@pytest.mark.parametrize(("blind", "called", "asked"), [(False, True, False), (False, False, True), (True, True, True)])
def test_on_open_boards_the_players_call_their_own_opportunity_fire(blind, called, asked):
    game = taped(p="para-squad C2", a="army-squad C6", options={"double_blind": blind, "called_fire": called})
    game.act("begin", spotted=Each(*["yes"] * blind))
    assert bool(walk(game, "G4")) == asked
    assert any("heads from C2" in one.entry.text for one in latest_results(game.game, "argentine")) != blind
    shot = game.mark("op-fire", "a", target="p", result="shaken")
    assert game["p"].shaken and not any(line.broken for line in shot.account.lines)


@pytest.mark.parametrize(("side", "asked"), [("argentine", True), ("british", False)])
def test_the_computer_cannot_call_out_and_so_is_offered_its_shot(side, asked):
    game = taped(p="para-squad C2", a="army-squad C6", options={"double_blind": False})
    game.act("begin")
    host = Host(game.game)
    host.prefer(host.asker(CONSOLE), computer={"sides": [side]})
    host.act(host.asker(CONSOLE), Command("move", "p", {"path": [centre("D2")]}, reported=True))
    assert bool(host.game.waiting) == asked
    if asked:
        sheet = ComputerTurns(host, random.Random(1)).step().request
        assert (sheet.by, sheet.field.label) == (None, "Fire")


def test_a_result_has_the_key_that_its_like_has_on_every_sheet():
    game = taped(p="para-squad C2", a="army-squad C3")
    game.act("begin")
    assert [one.key for one in results_for(game.state, [game["a"]])] == ["Q", "W", "E", "O"]
    assert [one.key for one in as_results(("fail", "kill"))] == ["Q", "O"]
