"""Who may change a game, from which revision, and who hears of it."""

import pytest

from tests.host.calling import fire, umpire
from umpire.engine.errors import BadInput
from umpire.engine.rules import Answer, Command
from umpire.engine.rules.driver import Done
from umpire.host.seats import COMPUTER, CONSOLE, Seat

RED, BLUE = Seat(name="Red", side="red"), Seat(name="Blue", side="blue")
NOTE = Command("note", args={"text": "Fog."})


def move(piece, x):
    return Command("move", piece, {"path": [(x, 0)]})


def test_a_change_asked_from_an_old_revision_changes_nothing(host):
    seen = host.asker(CONSOLE)
    host.act(seen, move("ann", 1))
    with pytest.raises(BadInput, match="moved on"):
        host.undo(seen)
    assert host.game.state["ann"].at == (1, 0)


def test_a_sides_revision_moves_only_with_its_own_prompts(host):
    red, blue = host.revision(RED), host.revision(BLUE)
    umpire(host.act, move("cat", 5))
    assert host.revision(RED) == red
    fire(host, "cat")
    asked = host.asker(RED)
    umpire(host.act, NOTE)
    host.answer(asked, [6])
    assert host.revision(BLUE) == blue
    with pytest.raises(BadInput, match="moved on"):
        host.answer(asked, [6])


@pytest.mark.parametrize(
    ("seat", "change", "args"),
    [
        (BLUE, "answer", ([6],)),
        (BLUE, "roll", ()),
        (RED.but(pieces=("cat",)), "roll", ()),
        (RED, "act", (NOTE,)),
        (RED, "overrule", ({"range/bob/1": 1},)),
        *((RED, change, ()) for change in ("back", "cancel", "undo", "redo", "resume", "prefer")),
    ],
)
def test_a_players_seat_is_refused_what_is_not_its_own(host, seat, change, args):
    fire(host)
    waiting = host.game.waiting
    with pytest.raises(BadInput, match=r"not yours|not one of your"):
        getattr(host, change)(host.asker(seat), *args)
    assert host.game.waiting is waiting


@pytest.mark.parametrize(
    ("seat", "console"), [(RED, {}), (COMPUTER, {}), (CONSOLE, {"handed_to": "red"}), (CONSOLE, {"solo": "red"})]
)
def test_only_the_umpire_says_what_happened_on_the_table(host, seat, console):
    host.remember(**console)
    with pytest.raises(BadInput, match="Only the umpire"):
        host.act(host.asker(seat), Command("shoot", "ann", {"target": "bob"}, reported=True))
    assert host.game.waiting is None
    fire(host)
    with pytest.raises(BadInput, match="Only the umpire"):
        host.answer(host.asker(seat), {"result": "out"})


def test_a_players_seat_cannot_move_a_piece_without_the_umpire(host):
    with pytest.raises(BadInput, match="not yours"):
        host.act(host.asker(RED), move("ann", 1))


def test_a_refusal_belongs_to_the_seat_that_was_refused(host):
    refused = umpire(host.act, move("ann", 30))
    host.act(host.asker(COMPUTER), move("bob", 40))
    assert (host.refusal(CONSOLE), host.refusal(RED)) == (refused, None)
    umpire(host.allow)
    assert (host.game.state["ann"].at, host.game.state["bob"].at) == ((30, 0), (10, 0))
    assert host.refusal(COMPUTER) is None


def test_another_seats_refusal_cannot_be_allowed_and_does_not_hide_the_open_action(host):
    umpire(host.act, Command("move", "ann"))
    host.resume(host.asker(COMPUTER), lambda request, _: Answer([(30, 0)], "bot"))
    assert host.refusal(COMPUTER)
    with pytest.raises(BadInput, match="nothing that can be allowed"):
        umpire(host.allow)
    assert umpire(host.overrule, {}) is host.game.waiting


def test_the_umpire_overrules_his_own_refused_shot_after_another_seat_is_refused(host):
    umpire(host.act, Command("adjust", "dan", {"at": (45, 0)}))
    umpire(host.act, Command("shoot", "ann", {"target": "dan"}))
    host.act(host.asker(COMPUTER), move("bob", 40))
    umpire(host.overrule, {"range/dan/1": 5, "cover/dan/1": True})
    assert [answer.value for _, answer in host.game.waiting.run.asked.values()] == ["dan", 5, True]


def test_listeners_hear_who_made_each_change_and_who_began_its_action(host):
    heard, before = [], host.game.state
    host.on_change.append(heard.append)
    umpire(host.act, move("ann", 30))
    fire(host)
    host.answer(host.asker(RED), [1])
    assert [(one.seat, one.begun_by) for one in heard] == [(CONSOLE, CONSOLE), (CONSOLE, CONSOLE), (RED, CONSOLE)]
    assert heard[-1].before is before and isinstance(heard[-1].outcome, Done)


def test_the_game_that_can_be_read_has_no_way_to_change_it(host):
    readable = {
        "system",
        "state",
        "history",
        "waiting",
        "stale",
        "restorable",
        "ahead",
        "to_undo",
        "to_redo",
        "path",
        "view",
        "log",
        "preview",
        "recalled",
        "debrief",
        "identity",
    }
    assert {name for name in vars(host.game) | vars(type(host.game)) if name[0] != "_"} == {
        *readable,
        "of_steps",
        "coming_roll",
    }
