"""A phone says only what is so: before a move, while it is under way, and of what can be done."""

import re

import pytest

from tests.host.calling import Caller, umpire
from tests.ui.phones.test_teams import blues_go, table
from tests.ui.phones.thumbs import serve
from ui.phones import service as serving
from umpire import load_scenario
from umpire.boards.hexes.grid import centre
from umpire.engine.rules import Command
from umpire.host.phones import Phone
from umpire.systems.falklands.pieces import Unit


def patrol(*, blind):
    host, phones = table("falklands/farm-patrol", Command("settings", args={"double-blind": blind}))
    start = next(one for one in host.game.view().offers if one.primary)
    umpire(host.act, Command(start.action, start.actor))
    return host, Caller(phones, "british").say("focus", pieces=["para-3"])


def planned(british, hex):
    british.say("act", action="move", actor="para-3", given=[list(centre(hex))])
    return british.answer([]) if british.shown["prompt"]["name"] == "with" else british


@pytest.mark.parametrize(("blind", "hex"), [(False, "E6"), (True, "F5")])
def test_a_preview_tells_of_the_move_and_of_nothing_else(blind, hex):
    (said,) = planned(patrol(blind=blind)[1], hex).shown["prompt"]["workings"]["said"]
    assert f"from B7 for {hex}" in said


def test_a_move_under_way_reads_the_same_whether_or_not_the_enemy_is_asked():
    shown = {}
    for watched in (True, False):
        host, british = patrol(blind=True)
        for unit in () if watched else [one for one in host.game.state.all(Unit) if one.side == "argentine"]:
            umpire(host.act, Command("adjust", unit.id, {"shaken": True}))
        now = planned(british, "E6").answer(True).shown
        assert now["marks"]
        shown[host.game.waiting.request.by] = now["cue"], now["deeds"], now["aids"], now["sent"][0]["status"]
    assert shown == dict.fromkeys(["argentine", None], ({"text": "Under way…", "yours": False}, [], [], "Under way…"))


def proposed_shot(measuring):
    host, phones = blues_go(measuring, typed_dice=())
    host.remember(trusted=False)
    for id, at in (("anchor", (4, 8)), ("ember", (6, 4))):
        umpire(host.act, Command("adjust", id, {"at": at}))
    anchor = Caller(phones, "blue", "anchor").say("act", action="attack", actor="anchor", given="ember").answer(True)
    assert anchor.shown["cue"] == {"text": "Waiting for the umpire", "yours": False}
    return host, phones.inbox, anchor


def test_an_accepted_shot_is_fired():
    host, inbox, anchor = proposed_shot("map")
    umpire(inbox.accept, *inbox.items)
    assert host.game.state["anchor"].actions_used == 1 and anchor.notice.startswith("The umpire accepted")


def test_beside_a_real_table_the_umpire_checks_an_accepted_shot_and_its_player_is_not_asked_again():
    host, inbox, anchor = proposed_shot("tape")
    before = anchor.shown
    umpire(inbox.accept, *inbox.items)
    assert host.game.waiting.request.name == "declare" and anchor.shown == before


def test_a_squad_moves_only_its_own_players_figures():
    _, phones = blues_go()
    drag = {"action": "move", "actor": "anchor", "given": [[4, 20]], "pieces": ["anchor", "brook"]}
    assert "not one of your figures" in Caller(phones, "blue", "anchor").say("act", **drag).notice


@pytest.mark.parametrize("measuring", [0, -1], ids=["first", "last"])
@pytest.mark.parametrize("scenario", ["galilee/quick-demo", "hollywood/sentry-post", "mines/farmhouse"])
def test_a_sides_hint_says_nothing_of_working_the_console(scenario, measuring):
    game = load_scenario(scenario).start()
    game.act(Command("settings", args={"measuring": game.system.measuring[measuring]}))
    for _ in range(8):
        for side in game.state.sides:
            assert not re.search(r"\b(drag|click|select|tap|type|enter)\b", game.view(side).scene.hint, re.IGNORECASE)
        offer = next(one for one in game.view().offers if one.primary and not one.why_not)
        game.act(Command(offer.action, offer.actor))
        while game.waiting:
            game.roll() if game.view().prompt.kind == "roll" else game.answer(_any_answer(game.waiting.request))


def _any_answer(request):
    return request.field.options[0].value if request.default is None else request.default


def test_the_console_has_its_turn_between_phones_that_are_slow_to_work_out(console, qapp, monkeypatch):
    service, sent = serve(console("galilee/quick-demo").next()), []
    monkeypatch.setattr(serving, "SLICE_SECONDS", 0)
    monkeypatch.setattr(service.server, "send", lambda frames: sent.append({number for number, _, _ in frames}))
    service.phones.connected.update({number: Phone(service.seats[0]) for number in (1, 2, 3)})
    service.publish()
    assert sent == [{1}, {2}, {3}]


def test_the_ring_of_a_move_lies_on_the_hex_that_was_chosen_and_not_under_the_finger():
    british, (x, y) = patrol(blind=False)[1], centre("E6")
    british.say("act", action="move", actor="para-3", given=[[x + 0.3, y]])
    shown = (british.answer([]) if british.shown["prompt"]["name"] == "with" else british).shown
    assert [one["points"] for one in shown["marks"] if one["kind"] == "ring"] == [[pytest.approx([x, y])]]
