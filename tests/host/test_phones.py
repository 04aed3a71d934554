"""What a phone may do, and what becomes of what it sends."""

from dataclasses import replace

import pytest

from tests.host.calling import Caller, fire, umpire
from tests.toy.installing import told
from umpire.engine.rules import Action, Attempt, Command
from umpire.engine.state import Side
from umpire.host.host import Host
from umpire.host.phones import Phones
from umpire.host.plans import InboxItem, Plan, moment_of
from umpire.host.seats import CONSOLE


@pytest.fixture
def phones(host):
    return Phones(host)


def test_an_answer_sent_twice_counts_once(host, phones):
    red = Caller(phones, "red")
    fire(host)
    ticket = red.shown["ticket"]
    red.say("answer", ticket=ticket, value=[6]).say("answer", ticket=ticket, value=[6]).say("roll", ticket=ticket)
    assert host.game.waiting.request.name == "wound"


def test_an_answer_to_a_prompt_that_the_umpire_has_answered_changes_nothing(host, phones):
    red = Caller(phones, "red")
    fire(host)
    ticket = red.shown["ticket"]
    umpire(host.answer, [1])
    fire(host)
    red.say("answer", ticket=ticket, value=[6])
    assert host.game.waiting.request.name == "hit"


def test_a_seat_answers_only_for_its_own_figures(host, phones):
    ann, cat = Caller(phones, "red", "ann"), Caller(phones, "red", "cat")
    fire(host)
    cat.say("answer", ticket=ann.shown["ticket"], value=[6]).say("act", action="move", actor="ann")
    assert (cat.shown["prompt"], cat.notice) == (None, "That is not one of your actions now.")
    assert ann.answer([6]).shown["prompt"]["name"] == "wound"


@pytest.mark.parametrize("value", [None, [7], [1, 2], "6", {"count": 1}, [[1]], [True], [float("nan")], 10**400])
def test_an_impossible_answer_gets_a_notice(host, phones, value):
    red = Caller(phones, "red")
    fire(host)
    assert len(red.answer(value).shown["notices"]) == 1
    assert host.game.waiting.request.name == "hit"


def test_a_proposal_is_checked_again_and_its_refusal_is_the_umpires_to_waive(host, phones):
    red = Caller(phones, "red").move("ann", (3, 0))
    umpire(host.act, Command("adjust", "ann", {"at": (30, 0)}))
    umpire(phones.inbox.accept, *phones.inbox.for_the_umpire)
    assert host.refusal(CONSOLE).refusal.reason == "That is too far."
    assert (red.notice, red.shown["sent"][0]["status"]) == ("", "With the umpire")
    umpire(host.allow)
    assert host.game.state["ann"].at == (3, 0) and red.notice.startswith("The umpire accepted")


def test_a_sides_own_action_waits_for_the_open_one_and_then_plays_itself(game):
    async def cheer(c, side):
        c.log(f"{side.name} cheers.")

    game.system = replace(game.system, actions=(*game.system.actions, Action("cheer", "Cheer", cheer, Side)))
    host = Host(game)
    phones = Phones(host)
    Caller(phones, "blue").say("act", action="cheer", actor="blue")
    assert told(game) == ["Blue cheers."]
    fire(host)
    Caller(phones, "blue").say("act", action="cheer", actor="blue")
    assert len(told(game)) == 1
    umpire(host.answer, [1])
    assert told(game)[1:] == ["Ann fires at Bob: miss.", "Blue cheers."]


def test_a_seat_that_is_removed_loses_its_phone_and_its_proposals(host, phones):
    red, blue = (Caller(phones, side).say("note", text="Hello", id="1").phone for side in ("red", "blue"))
    phones.seat([blue.seat])
    assert red not in phones.connected.values()
    assert [one.seat for one in host.preferences.unread] == [blue.seat] == list(host.preferences.seats)


def test_a_plan_that_waited_does_not_cost_redo_the_dice_of_a_cancelled_action(host, phones):
    red = Caller(phones, "red")
    fire(host), umpire(host.answer, [6])
    plan = Plan("red", "Stand up", Attempt(Command("stand", "cat")), direct=True)
    phones.inbox.add(InboxItem(red.phone.seat, plan, moment=moment_of(host.game)))
    umpire(host.cancel)
    assert red.notice == "The game has moved on from: Stand up"
    umpire(host.redo)
    assert host.game.waiting.request.name == "wound"
