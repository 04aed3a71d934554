"""Hollywood from trusted phones, beside a real table with no positions."""

import pytest

from tests.host.calling import Caller, umpire
from tests.ui.phones.test_every_button import big_button
from tests.ui.phones.test_teams import table
from tests.ui.phones.thumbs import serve
from umpire.engine.rules import Command

GIS = [f"gi-{number}" for number in range(1, 6)]


def base(phase, **preferences):
    host, phones = table("hollywood/secret-base", Command("settings", args={"measuring": "none"}), **preferences)
    go_to(host, phase)
    return host, Caller(phones, "allies"), Caller(phones, "axis")


def go_to(host, phase):
    while host.game.state.clock.phase != phase:
        if host.game.state.clock.phase in ("move", "shoot"):
            umpire(host.act, Command("next-phase"))
        else:
            big_button(host)


def run(allies):
    allies.say("focus", pieces=GIS).do("Ran").answer(True)


def test_five_runners_are_announced_as_five_counters():
    _, allies, axis = base("move")
    run(allies)
    assert axis.shown["results"][0]["entry"]["text"] == "Running feet are heard somewhere: 5 noise counters."


def test_a_shout_does_not_ask_the_umpire_again_about_guards_who_were_near_already():
    host, allies, axis = base("move")
    run(allies)
    go_to(host, "guards")
    umpire(host.prefer, typed_dice=["axis"])
    axis.do("Roll the guards")
    asked = []
    while waiting := host.game.waiting:
        asked.append(waiting.request.name)
        umpire(host.answer, [6] if asked[-1] == "reaction" else waiting.request.default)
    assert asked.count("reaction") >= 5 and asked.count("review") == 1


def test_the_big_button_passes_over_no_go_of_a_trusted_player(console):
    table = console("hollywood/secret-base").tonight("none").next()
    assert table.page.top.primary.accessibleName().startswith("Roll the guards")
    table.session.prefer(trusted=True)
    Caller(table.page.players.phone_service().phones, "allies")
    table.session.act(Command("roll-drop"))
    assert table.settle().view.phase == "move" and table.next().view.phase == "shoot"


def test_nobody_is_said_to_wait_for_the_umpire_while_a_side_rolls():
    host, allies, axis = base("drop")
    umpire(host.prefer, typed_dice=["allies", "axis"])
    allies.do("Roll for the Drop")
    assert axis.shown["cue"] == {"text": "Roll for the Drop: under way…", "yours": False}


def test_a_range_that_nobody_measured_has_no_number():
    host, allies, _ = base("shoot")
    umpire(host.prefer, typed_dice=["allies"])
    allies.say("focus", pieces=["gi-1"]).do("Attack", "guard-2").change("Range", 19)
    assert "That is too far, and the M1 rifle reaches 18″." in allies.notice
    rows = allies.answer(True).shown["prompt"]["workings"]["rows"]
    assert [one["value"] for one in rows if one["name"] == "Range"] == ["In range"]


@pytest.mark.parametrize("mark", ["Attack", "Fight"])
def test_a_figure_in_a_fight_has_only_its_foe_for_a_target(mark):
    host, allies, axis = base("move")
    umpire(host.act, Command("charge", "gi-1", {"target": "guard-1"}, reported=True))
    while host.game.waiting:
        umpire(host.answer, True)
    go_to(host, "fight")
    ours = host.game.state.clock.side == "allies"
    player, id, foe = (allies, "gi-1", "guard-1") if ours else (axis, "guard-1", "gi-1")
    deeds = player.say("focus", pieces=[id]).shown["deeds"]
    assert [one["targets"] for one in deeds if one["title"] == mark] == [[foe]]


def test_a_slip_fades_and_old_counts_are_not_shown_during_an_action(sit, console):
    table = console("hollywood/secret-base").tonight("none").next()
    table.session.act(Command("roll-drop"))
    service = serve(table, ("axis", "guard-1"))
    run(Caller(service.phones, "allies"))
    while table.view.phase != "guards":
        table.session.act(Command("next-phase"))
    player = sit(service, 0, before=lambda page: page.clock.install()).sees("#top", "Noise 5")
    service.phones.hear(next(one for line, one in service.phones.connected.items() if line >= 0), {"type": "?"})
    service.publish()
    player.sees(".notice", "did not understand").do(player.page.clock.fast_forward, 13_000)
    player.misses(".notice").press("Roll the guards").sees("#top h1", "Under way").misses("#top .strip > :not(small)")
