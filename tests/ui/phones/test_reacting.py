"""Shots and reactions from a phone: true odds, a way back, buttons that stay put, and the whole story afterwards."""

import re

import pytest

from tests.host.calling import Caller
from tests.ui.phones.test_thumb import galilee
from tests.ui.phones.thumbs import serve
from ui.console.action.workings import WorkingsPane
from umpire.boards.hexes.grid import centre
from umpire.engine.rules import Command


@pytest.fixture
def patrol(console):
    return console("falklands/farm-patrol").next()


def caller(umpire, side):
    umpire.session.prefer(trusted=True)
    return Caller(umpire.page.players.phone_service().phones, side)


def advance(patrol):
    patrol.session.act(Command("move", "para-3", {"path": [centre("E6")], "with": []}))


def odds(player):
    return player.shown["prompt"]["workings"]["odds"]


def a_group(patrol):
    """The first to be offered has a leader with it."""
    return next(one for one in patrol.game.waiting.request.field.options if one.piece)


def test_hold_fire_stays_put_and_the_odds_follow_the_ticks(sit, patrol):
    advance(patrol)
    player = sit(serve(patrol), 1).sees("#prompt h3", "Opportunity fire")
    hold = player.box(".foot .hold")
    assert player.press("Hold fire").ready().sees("#prompt h3", "Opportunity fire").box(".foot .hold") == hold
    player.press(re.compile(f"^{a_group(patrol).label}")).sees("#prompt", "Who joins")
    together, last = player.text(".chances"), player.box(".odds:last-child")
    assert last["y"] + last["height"] <= player.box(".foot")["y"]
    alone = player.press(re.compile("Tte|Sgto")).ready().text(".chances")
    (expected,) = patrol.game.view("argentine").prompt.workings.odds
    assert re.findall(r"\d+%", together) == [f"{round(share * 100)}%" for _, share in expected.outcomes]
    assert alone != together and player.reload().sees(".chances", "%").text(".chances") == alone


def test_the_odds_of_the_ticks_are_those_of_the_shot_which_is_confirmed_once(patrol):
    player = caller(patrol, "argentine")
    advance(patrol)
    together = odds(player.answer(a_group(patrol).value))
    assert player.answer([]).shown["back"] and (alone := odds(player)) != together
    player.say("back", ticket=player.shown["ticket"])
    assert odds(player.say("tick", ticket=player.shown["ticket"], pieces=[])) == alone
    asked = player.answer([]).shown["prompt"]
    assert not asked or asked["name"] == "reaction"


def test_the_consoles_odds_follow_the_ticks_too(patrol):
    def shown():
        return [one.odds for one in (pane._workings for pane in patrol.settle().page.findChildren(WorkingsPane))]

    advance(patrol)
    patrol.session.answer(a_group(patrol).value)
    together, (leader,) = shown(), patrol.settle().prompt.field.options
    patrol.session.piece_picked.emit(leader.piece)
    alone = shown()
    patrol.key("Return")
    assert alone != together and patrol.settle().prompt.workings.odds in alone


def test_a_group_that_fires_in_its_own_impulse_is_confirmed_once(patrol):
    player = caller(patrol, "british").say("focus", pieces=["para-1"])
    patrol.session.act(Command("adjust", "para-1", {"hex": "F4"}))
    leader = next(one for one in patrol.view.scene.tokens if one.name == "Lt Hale")
    patrol.session.act(Command("adjust", leader.id, {"hex": "F4"}))
    target = next(one for one in player.shown["deeds"] if one["title"] == "Fire")["targets"][0]
    together = odds(player.do("Fire", target))
    assert odds(player.say("tick", ticket=player.shown["ticket"], pieces=[])) not in (together, [])
    player.say("tick", ticket=player.shown["ticket"], pieces=[leader.id]).answer([leader.id])
    assert not player.shown["prompt"] and patrol["para-1"].fired and patrol[leader.id].fired


def test_an_order_to_fire_asks_nothing_and_both_sides_read_every_shot(patrol):
    british, argentines = caller(patrol, "british"), caller(patrol, "argentine")
    argentines.say("order", reaction="opportunity-fire", standing="take")
    advance(patrol)
    assert not patrol.game.waiting
    shots = [one.text for one in patrol.game.history.present.account.headlines if re.search("fires? at", one.text)]
    for player in (british, argentines):
        story = " ".join(one["entry"]["text"] for one in (*player.shown["earlier"], *player.shown["results"]))
        assert shots and all(one in story for one in shots)


def test_fire_that_was_held_cannot_be_taken_back_once_the_next_hex_has_been_seen(patrol):
    player = caller(patrol, "argentine")
    advance(patrol)
    first = patrol.game.waiting.request
    assert not player.answer(first.interrupt.hold).shown["back"]
    assert (second := patrol.game.waiting.request.key) != first.key
    player.say("back", ticket=player.shown["ticket"])
    assert patrol.game.waiting.request.key == second


def test_a_ready_shot_can_be_taken_back_from_its_last_sheet(console):
    table = galilee(console, anchor=(4, 8), ember=(6, 3), flint=(4, 3)).next()
    red = caller(table, "red")
    table.session.act(Command("move", "anchor", {"path": [(4, 10)]}))
    red.answer(red.shown["prompt"]["field"]["options"][0]["value"])
    red.answer(red.shown["prompt"]["default"])
    assert red.shown["prompt"]["name"] == "declare"
    for name in ("interrupt-at", "interrupt"):
        assert red.say("back", ticket=red.shown["ticket"]).shown["prompt"]["name"] == name


def test_a_trusted_player_rolls_for_the_initiative_and_any_other_is_told_who_is_awaited(patrol):
    patrol.session.act(Command("end-turn", "clock"))
    british = caller(patrol, "british")
    patrol.session.prefer(trusted=False)
    assert british.shown["cue"]["text"] == "Waiting for the umpire" and not british.shown["deeds"]
    patrol.session.prefer(trusted=True)
    british.do("Roll for initiative")
    assert patrol.game.state.clock.phase == "rally"


def test_ending_a_go_with_figures_yet_to_act_is_asked_about_and_a_hopeless_target_is_not_lit(console):
    table = console("galilee/street-fight")
    while not table.game.state.clock.turn:
        table.next()
    for side, card in (("blue", "9"), ("red", "1")):
        table.session.act(Command("play-card", side, {"card": card}))
    table.next().session.act(Command("adjust", "anchor", {"at": (1, 51)}))
    table.session.act(Command("adjust", "ember", {"at": (1, 4)}))
    blue = caller(table, "blue").say("focus", pieces=["anchor"])
    attack = next(one for one in blue.shown["deeds"] if one["title"].startswith("Attack"))
    assert (attack["targets"], attack["why_not"]) == ([], "No target is likely to be harmed from here.")
    assert "can still act" in blue.do("End Blue's go").shown["prompt"]["text"]
    assert table.game.state.clock.side == "blue"
    assert blue.answer(True) and table.game.state.clock.side == "red"


def test_a_tap_on_the_table_waits_for_the_picked_figures_actions(sit, console):
    post = console("hollywood/sentry-post").next().next()
    allies, (x, y) = sit(serve(post), 0).sees("#dock", "Corporal Larkin").ready(), post["larkin"].at
    both_at_once = """([x, y]) => {
        const map = document.querySelector("#map");
        map.setPointerCapture = () => {};
        document.querySelector("[aria-label='Corporal Larkin']").click();
        const at = new DOMPoint(x, y).matrixTransform(map.getScreenCTM());
        for (const type of ["pointerdown", "pointerup"]) map.dispatchEvent(new PointerEvent(type, {clientX: at.x, clientY: at.y}));
    }"""  # noqa: E501
    allies.do(allies.page.evaluate, both_at_once, (x + 3, y))
    allies.sees("#prompt h3", "Corporal Larkin: Move")
