"""Whatever a trusted player can press: its preview is true, and it keeps to his go or comes to the umpire."""

import pytest

from tests.conformance.cases import GAMES, LONG, Case, smallest_of
from tests.host.calling import Caller, umpire
from tests.ui.phones.test_teams import blues_go, table
from tests.ui.phones.trying import Table
from umpire.engine.rules import Command
from umpire.host.planning import NO_TARGET
from umpire.host.plans import moment_of
from umpire.storage.catalogue.games import system_named
from umpire.systems import SYSTEMS
from umpire.systems.hollywood.pieces import Marker

BY_THE_RULES = {
    "mines": {"mark", "attack"},  # Both sides mark men in one phase, and a marked man fires in the enemy's go.
    "steelrift": {"face"},  # A unit may be turned until the next one acts.
    "kriegsspiel": {"order"},  # Orders can be rewritten until they are sealed.
    "falklands": {"op-fire"},
}
EVERY_WAY = GAMES if LONG else (*SYSTEMS, "open")
PLAYED = dict.fromkeys((*EVERY_WAY, "platoon", "warband", "kriegsspiel"))
CASES = [
    Case(smallest_of(id), 0, way)
    for id in PLAYED
    for way in system_named(id).measuring
    if id in EVERY_WAY or way == "map"
]
ENDLESS = 5


@pytest.mark.parametrize("case", CASES, ids=str)
def test_no_preview_is_false_and_nothing_is_free_of_the_turn(case):
    at, pressed = Table(case), 0
    for steps in range(3, 12 if LONG else 7):
        for player, deed in at.buttons(3 if LONG else 1):
            clock = at.game.state.clock
            if press := at.press(player, deed):
                pressed += 1
                assert set(press.previewed) <= {one.text for one in press.told}, deed
                assert not any(one.rolls for one in press.told if one.text in press.previewed), deed
                if clock.turn and not press.ruled and deed["id"] not in BY_THE_RULES.get(case.system, ()):
                    assert clock.side in (player.phone.seat.side, None), f"{deed['title']} is played out of its go"
                    again = (at.press(player, deed) for _ in range(ENDLESS))
                    assert not all(one and not one.ruled for one in again), f"{deed['title']} has no limit"
        at.play.on(steps)
    assert pressed


@pytest.mark.parametrize("case", [Case(smallest_of(id), 0, "map") for id in PLAYED], ids=str)
def test_no_button_ends_the_go_of_a_team_mates_figure(case):
    at, tried = Table(case), set()
    for _ in range(200 if LONG else 30):
        for player, mate in at.teams() if not at.game.state.clock.over else ():
            movers, moment, head = at.movers(mate), moment_of(at.game), at.game.history.head
            for deed in player.say("focus", pieces=[]).shown["deeds"] if movers else ():
                if (kind := (deed["title"], moment.partition("/")[2], bool(at.movers(player)))) not in tried:
                    tried.add(kind)
                    at.press(player, deed)
                    assert (at.movers(mate), moment_of(at.game)) == (movers, moment), deed["title"]
                    while at.game.history.head > head:
                        umpire(at.host.undo)
        at.play.on(1)
    assert tried


@pytest.fixture
def base():
    """The Allies' Move phase, with no positions."""
    host, phones = table("hollywood/secret-base", Command("settings", args={"measuring": "none"}))
    while host.game.state.clock.phase != "move":
        big_button(host)
    return host, phones, Caller(phones, "allies").say("focus", pieces=["hellboy"])


def big_button(host):
    offer = next(one for one in host.game.view().offers if one.primary and not one.why_not)
    umpire(host.act, Command(offer.action, offer.actor))
    while host.game.waiting:
        umpire(host.roll_the_rest) if host.game.view().prompt.kind == "roll" else umpire(host.answer, True)


def why_not(player):
    return {one["title"]: one["why_not"] for one in player.shown["deeds"]}


def test_a_search_is_previewed_without_its_outcome_and_comes_to_the_umpire_once_a_move(base):
    host, phones, hellboy = base
    markers = host.game.state.all(Marker)
    for marker in markers:
        prompt = hellboy.do("Search", marker.id).shown["prompt"]
        assert (prompt["title"], prompt["workings"]["said"]) == (f"Hellboy: Search, at {marker.name}", [])
        hellboy.say("cancel", ticket=hellboy.shown["ticket"])
    way_in = next(one for one in markers if one.content == "entrance")
    hellboy.do("Search", way_in.id).answer(True)
    assert not host.game.state[way_in.id].found
    umpire(phones.inbox.accept, *phones.inbox.for_the_umpire)
    assert host.game.state[way_in.id].found and why_not(hellboy)["Search"] == "Hellboy has moved this turn."


def test_the_marks_of_a_move_are_refused_in_any_other_phase(base):
    host, _, hellboy = base
    while host.game.state.clock.phase == "move":
        big_button(host)
    assert {why_not(hellboy)[title] for title in ("Search", "Ran", "Climbed", "Fight")} == {"Only in the Move phase."}
    assert hellboy.say("mark", mark="ran", pieces=["hellboy"]).notice == "Only in the Move phase."


def test_a_mark_that_is_there_already_is_passed_over_and_is_not_said_to_be_taken_back(base):
    host, _, hellboy = base
    game = host.game
    assert why_not(hellboy.do("Ran").answer(True))["Ran"] == "That is marked already."
    umpire(host.act, Command("ran", "hellboy", {"group": ["hellboy", "gi-1"]}, reported=True))
    assert game.state["gi-1"].ran and not any(one.broken for one in game.history.present.account.lines)
    umpire(host.undo)
    assert game.state["hellboy"].ran and hellboy.shown["taken_back"].startswith("GI 1 runs.")


def test_a_mark_that_no_rule_limits_comes_to_the_umpire():
    host, phones = blues_go("none")
    Caller(phones, "red", "ember").do("Out").answer(True)
    assert host.game.state["ember"].health and [one.summary for one in phones.inbox.for_the_umpire] == ["Ember: Out"]


def test_an_attack_that_cannot_be_made_has_its_own_reason_and_not_a_markers(base):
    _, phones, hellboy = base
    assert why_not(hellboy)["Charge"] == "" and why_not(hellboy)["Attack"] == "That is for another phase or go."
    assert why_not(Caller(phones, "axis").say("focus", pieces=["guard-5"]))["Fight"] == NO_TARGET
