"""Seats whose legal actions play at once."""

import pytest

from tests.host.calling import Caller, fire, umpire
from tests.toy.installing import told
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.host.phones import Phones
from umpire.host.seats import CONSOLE


@pytest.fixture
def phones(host):
    host.remember(trusted=True)
    return Phones(host)


def test_a_move_plays_at_once_and_its_player_hears_if_it_is_undone(host, phones):
    red = Caller(phones, "red").move("ann", (3, 0))
    assert (host.game.state["ann"].at, phones.inbox.items) == ((3, 0), [])
    umpire(host.undo)
    assert red.notice.startswith("The umpire took back: Ann: Move")


def test_trust_is_given_and_taken_seat_by_seat(host, phones):
    red = Caller(phones, "red")
    phones.seat([red.phone.seat.but(trusted=False)])
    assert red.move("ann", (3, 0)).shown["sent"][0]["status"] == "With the umpire"
    assert host.game.state["ann"].at != (3, 0)


@pytest.mark.parametrize(
    "command",
    [
        Command("move", "bob", {"path": [(3, 0)]}),
        Command("move", "cat", {"path": [(3, 0)]}),
        Command("move", "ann", {"path": [(40, 0)]}, waived=("move",)),
        Command("move", "ann", {"path": [(3, 0)]}, reported=True),
        Command("adjust", "ann", {"at": (3, 0)}),
    ],
)
def test_trust_reaches_no_further_than_the_seats_own_legal_actions(host, phones, command):
    seat, before = Caller(phones, "red", "ann").phone.seat, host.game.state
    with pytest.raises(BadInput):
        host.act(host.asker(seat), command)
    assert host.game.state is before and not host.game.waiting


def test_an_action_waits_its_turn_and_is_checked_again(host, phones):
    ann, cat = Caller(phones, "red", "ann"), Caller(phones, "red", "cat")
    fire(host)
    assert cat.move("cat", (6, 0)).shown["sent"][0]["status"] == "Next in line"
    assert cat.shown["cue"]["text"] == "Waiting for ann"
    ann.answer([1])
    assert host.game.state["cat"].at == (6, 0)
    fire(host), cat.move("cat", (7, 0))
    umpire(host.act, Command("adjust", "cat", {"at": (30, 0)}))
    ann.answer([1])
    assert host.game.state["cat"].at == (30, 0)
    assert cat.notice.startswith("Not played: Cat: Move") and cat.notice.endswith("That is too far.")


def test_a_numbered_tap_counts_once_on_any_line_and_not_after_a_crash(host, phones):
    first = Caller(phones, "red").say("act", action="move", actor="ann", given=[[1, 0]], n=1)
    tap = {"ticket": first.shown["ticket"], "value": True, "page": "only"}
    again = first.reconnected()
    assert again.shown["prompt"] == first.shown["prompt"]
    again.say("answer", n=2, **tap), first.say("answer", n=2, **tap)
    assert (len(told(host.game)), again.shown["heard"], again.notice) == (1, 2, "")
    after_a_crash = Caller(Phones(host), "red")
    after_a_crash.say("act", action="move", actor="ann", moment=first.shown["moment"], n=3)
    assert "moved on" in after_a_crash.notice and not after_a_crash.shown["prompt"]


def test_a_proposal_that_comes_to_nothing_at_the_console_gets_a_verdict(host):
    phones = Phones(host)
    red = Caller(phones, "red").move("ann", (3, 0))
    umpire(host.act, Command("adjust", "ann", {"at": (30, 0)}))
    umpire(phones.inbox.accept, *phones.inbox.for_the_umpire)
    host.dismiss(CONSOLE)
    assert red.notice.startswith("The umpire refused: Ann: Move") and not red.shown["sent"]
    red.say("act", action="shoot", actor="cat").answer("bob").answer(True)
    umpire(phones.inbox.accept, *phones.inbox.for_the_umpire)
    umpire(host.cancel)
    assert [one["text"].split()[2] for one in red.shown["notices"]] == ["refused:", "accepted:", "cancelled:"]


def test_a_new_code_keeps_the_seats_note_and_verdicts(host, phones):
    old = Caller(phones, "red").say("note", text="One", id="1").say("note", text="Two", id="2").phone
    phones.inbox.refuse(phones.inbox.items[0])
    phones.seat([new := old.seat.but(token="n" * 22)])
    assert not phones.connected and [(one.seat, one.note) for one in host.preferences.unread] == [(new, "Two")]
    assert [one.text for one in phones.inbox.notices.unseen(new, old.page)] == ["The umpire refused: “One”"]


def test_an_undo_is_told_to_each_side_that_had_heard_of_the_step_until_it_hears_of_another(host, phones):
    red, blue = Caller(phones, "red"), Caller(phones, "blue")

    def note(text, to):
        umpire(host.act, Command("note", args={"text": text, "to": to}))
        return red.shown["taken_back"], blue.shown["taken_back"]

    def undo():
        umpire(host.undo)
        return red.shown["taken_back"], blue.shown["taken_back"]

    assert note("Fog.", "everyone") == note("Psst.", "red") == ("", "")
    assert undo() == ("Psst.", "")
    assert undo() == ("Fog.", "Fog.")
    assert note("Again.", "red") == ("", "Fog.")
