"""Trusted players who share a side, with a figure each."""

import pytest

from tests.conformance.cases import smallest_of
from tests.host.calling import Caller, umpire
from umpire import load_scenario
from umpire.engine.rules import Command
from umpire.host.host import Host
from umpire.host.phones import Phones
from umpire.host.seats import CONSOLE, Seat
from umpire.host.tonight import figures


def table(scenario, *commands, **preferences):
    host = Host(load_scenario(scenario).start())
    host.remember(trusted=True, **preferences)
    for command in commands:
        umpire(host.act, command)
    return host, Phones(host)


def blues_go(measuring="map", **preferences):
    cards = (Command("play-card", side, {"card": card}) for side, card in (("blue", "9"), ("red", "1")))
    start = Command("settings", args={"measuring": measuring}), Command("start"), *cards, Command("go-first")
    return table("galilee/quick-demo", *start, **preferences)


def test_a_shot_that_waited_is_not_turned_on_another_target():
    host, phones = blues_go()
    for id, at in (("anchor", (4, 8)), ("ember", (6, 4)), ("flint", (4, 4))):
        umpire(host.act, Command("adjust", id, {"at": at}))
    anchor = Caller(phones, "blue", "anchor")
    umpire(host.act, Command("move", "brook"))
    anchor.do("Attack: assault rifle").answer("flint").answer(True)
    umpire(host.act, Command("adjust", "flint", {"health": 0}))
    umpire(host.cancel)
    assert anchor.notice.startswith("Not played: Anchor fires the assault rifle at Flint")
    assert not host.game.waiting and not host.game.state["anchor"].actions_used


def test_a_tap_that_was_held_up_ends_no_later_go():
    host, phones = blues_go()
    blue = Caller(phones, "blue")
    moment = blue.shown["moment"]
    cards = (Command("play-card", side, {"card": card}) for side, card in (("blue", "8"), ("red", "2")))
    for command in (Command("end-go"), Command("end-go"), *cards, Command("go-first")):
        umpire(host.act, command)
    assert "moved on" in blue.say("act", action="end-go", actor="clock", moment=moment).notice
    assert host.game.state.clock.side == "blue"


def test_one_player_cannot_end_the_go_of_a_team_mate():
    host, phones = blues_go()
    anchor, brook = Caller(phones, "blue", "anchor"), Caller(phones, "blue", "brook")
    assert anchor.do("End Blue's go").answer(True).shown["cue"] == {"text": "Waiting for brook", "yours": False}
    assert host.game.state.clock.side == "blue" and brook.do("Aim").shown["cue"]["yours"]
    brook.do("Ready")
    assert (host.game.state.clock.side, anchor.notice, anchor.shown["sent"]) == ("red", "", [])


def test_one_who_holds_his_fire_does_not_hold_his_team_mates():
    host, phones = blues_go()
    for id, at in (("anchor", (4, 8)), ("ember", (6, 3)), ("flint", (4, 3))):
        umpire(host.act, Command("adjust", id, {"at": at, "ready": id != "anchor"}))
    ember, flint = Caller(phones, "red", "ember"), Caller(phones, "red", "flint")
    mover = Caller(phones, "blue").move("anchor", (5, 8))
    assert mover.shown["cue"]["text"] == "Under way…" and mover.shown["sent"][0]["status"] == "Under way…"
    assert "not one of" in ember.answer("flint").notice
    assert ember.answer("hold").shown["prompt"] is None and flint.shown["prompt"]["name"] == "interrupt"
    assert flint.answer("hold").shown["prompt"] is None and not host.game.waiting


def test_a_ready_shot_stays_in_view_through_the_enemys_next_move():
    host, phones = blues_go()
    for id, at in (("anchor", (4, 8)), ("brook", (6, 8)), ("flint", (4, 3))):
        umpire(host.act, Command("adjust", id, {"at": at, "ready": id == "flint"}))
    flint, ember = Caller(phones, "red", "flint"), Caller(phones, "red", "ember")
    Caller(phones, "blue", "anchor").move("anchor", (5, 8))
    Caller(phones, "blue", "brook").move("brook", (7, 8))
    flint.answer("flint")
    while waiting := host.game.waiting:
        umpire(host.answer, waiting.request.default)
    first, since = flint.shown["results"]
    assert "Flint" in str([*flint.shown["earlier"], first]) and flint.shown["own_result"]
    assert "Brook" in since["entry"]["text"] and ember.shown["results"] == [since]


def test_standing_orders_are_given_from_the_sides_own_seat():
    host, phones = blues_go()
    red, ember, _ = Caller(phones, "red"), Caller(phones, "red", "ember"), Caller(phones, "red", "flint")
    assert "whole side" in ember.say("order", reaction="ready", standing="take").notice and not ember.shown["orders"]
    assert not host.orders(CONSOLE)
    red.say("order", reaction="ready", standing="take", within="4")
    assert [(one.side, one.standing, one.within) for one in host.orders(CONSOLE)] == [("red", "take", 4)]
    assert Caller(phones, "blue").shown["orders"][0]["standing"] == "ask"


def test_at_a_real_table_a_player_gives_his_range_and_his_real_dices_result():
    host, phones = blues_go("none", typed_dice=())
    anchor = Caller(phones, "blue", "anchor").do("Attack", "ember")
    assert "not one of" in anchor.answer({"result": "2"}).notice
    umpire(host.prefer, typed_dice=["blue"])
    anchor.change("Range", 2).answer({"result": "2"})
    assert host.game.state["ember"].health == 4 and not host.game.waiting
    assert [one.value for key, one in host.game.history.present.account.answers.items() if "range" in key] == [2]


def test_a_mark_breaks_no_rule_and_takes_nobodys_go():
    host, phones = blues_go("none")
    ember, anchor = Caller(phones, "red", "ember"), Caller(phones, "blue", "anchor")
    assert all(one["why_not"] for one in ember.shown["deeds"] if one["title"] != "Out")
    assert ember.say("mark", mark="aim", pieces=["ember"]).notice == "That is for another phase or go."
    assert "not one of your figures" in anchor.say("mark", mark="out", pieces=["brook"]).notice
    umpire(host.act, Command("adjust", "anchor", {"ammo": 0}))
    assert "Against the rules" in anchor.say("mark", mark="attack", pieces=["anchor"], given="ember").notice
    assert host.game.state.clock.side == "blue" and not host.game.state["anchor"].actions_used


def test_one_player_cannot_end_the_deployment_of_a_team_mate():
    host, phones = table("galilee/quick-demo")
    side = host.game.state.clock.side
    first, second = (Caller(phones, side, one.id) for one in figures(host.game) if one.side == side)
    done = f"{side.title()} has deployed"
    assert first.do(done).shown["cue"] == {"text": f"Waiting for {second.phone.seat.name}", "yours": False}
    assert host.game.state.clock.side == side and second.shown["cue"]["yours"]
    second.do(done)
    assert host.game.state.clock.side != side and not phones.inbox.items and not first.notice + second.notice


def test_nor_can_he_hand_their_go_to_the_enemy_within_a_phase():
    host, phones = table("hollywood/inside-the-base")
    while host.game.state.clock.phase != "move":
        offer = next(one for one in host.game.view().offers if one.primary and not one.why_not)
        umpire(host.act, Command(offer.action, offer.actor))
    side = host.game.state.clock.side
    first, second = (
        Caller(phones, side, one.id) for one in [one for one in figures(host.game) if one.side == side][:2]
    )
    hand_on = next(one["title"] for one in first.shown["deeds"] if one["title"].endswith(" to move"))
    for player in (first, second):
        assert host.game.state.clock.side == side
        if player.do(hand_on).shown["planning"]:
            player.answer(True)
    assert host.game.state.clock.side != side


def press(player, title):
    return player.answer(True) if player.do(title).shown["planning"] else player


def until(host, reached):
    while not reached(host.game.state.clock):
        offer = next(one for one in host.game.view().offers if one.primary and not one.why_not)
        umpire(host.act, Command(offer.action, offer.actor))


def crows():
    host, phones = table("warband/the-sunken-abbey")
    until(host, lambda clock: clock.turn and clock.side == "crows")
    return host, Caller(phones, "crows", "maud"), Caller(phones, "crows", "wren")


def step(host, player, id):
    x, y = next(one.at for one in host.game.view().scene.tokens if one.id == id)
    assert not player.move(id, (x + 0.2, y)).notice


def test_a_go_that_a_figure_has_taken_is_its_players_to_end():
    host, ann, bob = crows()
    assert press(bob, "Pass this go").shown["cue"]["text"] == "Waiting for maud"
    step(host, ann, "maud")
    assert bob.shown["cue"] == {"text": "Waiting for maud", "yours": False} and not bob.shown["sent"]
    assert {one["why_not"] for one in bob.shown["deeds"] if not one["piece"]} == {"This go belongs to Black Maud."}
    assert bob.say("act", action="next", actor="clock").notice == "This go belongs to Black Maud."
    assert not host.game.state["maud"].acted
    press(ann, "Next go")
    assert host.game.state["maud"].acted and host.game.state.clock.side != "crows"


def test_a_team_mate_can_agree_when_the_holder_asks_to_pass_for_the_phase():
    host, ann, bob = crows()
    step(host, ann, "maud")
    assert press(ann, "Pass for the rest of the phase").shown["cue"]["text"] == "Waiting for wren"
    assert bob.shown["cue"]["yours"] and not press(bob, "Pass for the rest of the phase").notice
    assert host.game.state.clock.side != "crows"


def test_deployment_waits_for_a_player_whose_phone_has_yet_to_come():
    host, phones = table("warband/the-sunken-abbey")
    until(host, lambda clock: clock.side == "crows")
    phones.seat([Seat(name="Bob", side="crows", pieces=("wren",))])
    ann = Caller(phones, "crows", "maud")
    done = next(one["title"] for one in ann.shown["deeds"] if one["primary"])
    assert press(ann, done).shown["cue"]["text"] == "Waiting for Bob" and host.game.state.clock.side == "crows"


@pytest.mark.parametrize(
    ("game", "phase"), [("falklands", "rally"), ("falklands", "operations"), ("kriegsspiel", "orders")]
)
def test_a_sides_go_ends_when_both_have_asked(game, phase):
    host, phones = table(smallest_of(game))
    until(host, lambda clock: clock.phase == phase)
    side, head = host.game.state.clock.side or host.game.state.sides[0], host.game.history.head
    own = [one.id for one in figures(host.game) if one.side == side]
    first, second = Caller(phones, side, *own[::2]), Caller(phones, side, *own[1::2])
    done = next(one["title"] for one in first.shown["deeds"] if one["primary"])
    assert press(first, done).shown["sent"] and host.game.history.head == head
    assert not press(second, done).notice + first.notice and host.game.history.head == head + 1


@pytest.mark.parametrize("deploying", [True, False])
def test_a_player_with_some_of_a_sides_figures_moves_them_as_a_squad(deploying):
    host, phones = table("galilee/quick-demo") if deploying else blues_go()
    squad = ["anchor", "brook"]
    player, before = Caller(phones, "blue", *squad), [host.game.state[id].at for id in squad]
    drag = next(one for one in player.shown["deeds"] if one["given"] == "path")
    to = [before[0][0] + 1, before[0][1]]
    player.say("act", action=drag["id"], actor="anchor", given=[to], pieces=squad).answer(True)
    assert [host.game.state[id].at for id in squad] == [(x + 1, y) for x, y in before]
    assert not player.notice and player.shown["cue"]["yours"]
