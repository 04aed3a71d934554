"""What games from files ask of a phone that the others do not."""

import pytest

from tests.host.calling import Caller
from umpire.engine.rules import Command


def in_play(console, scenario, piece):
    table = console(scenario)
    while not table.game.state.clock.turn:
        table.next()
    table.session.prefer(trusted=True)
    while table.game.state.clock.side != table[piece].side:
        table.next()
    return table, Caller(table.page.players.phone_service().phones, table[piece].side).say("focus", pieces=[piece])


def move_of(player):
    return next(one for one in player.shown["deeds"] if one["title"] == "Move")


def test_a_thing_can_be_a_target_and_a_go_of_one_figure_moves_no_squad(console):
    table, crows = in_play(console, "warband/the-sunken-abbey", "maud")
    table.session.act(Command("adjust", "maud", {"at": (17, 7)}))
    assert move_of(crows)["alone"]
    crows.do("Loot", "chest-6").answer(True)
    command = table.game.history.present.account.command
    assert (command.action, command.args["target"]) == ("loot", "chest-6") and move_of(crows)["alone"]


@pytest.mark.parametrize(
    ("scenario", "piece", "deed"),
    [
        ("warband/the-sunken-abbey", "maud", "Pass for the rest of the phase"),
        ("platoon/the-orchard-road", "third", "Draw the next go"),
    ],
)
def test_one_tap_does_not_throw_a_go_away(console, scenario, piece, deed):
    table, player = in_play(console, scenario, piece)
    steps = table.game.history.head
    assert "can still act" in player.do(deed).shown["prompt"]["text"] and table.game.history.head == steps
    assert player.answer(True) and table.game.history.head > steps


def test_one_tap_does_not_hand_on_a_whole_sides_go(console):
    table = console("kriegsspiel/two-bridges")
    while table.game.state.clock.phase != "combat":
        table.next()
    table.session.prefer(trusted=True)
    blue = Caller(table.page.players.phone_service().phones, "blue").do("Over to Red")
    assert "can still act" in blue.shown["prompt"]["text"] and table.view.side == "blue"
    assert blue.answer(True) and table.view.side == "red"


def test_a_squad_moves_on_the_open_table(console):
    assert not move_of(in_play(console, "open/four-corners", "blue-1")[1])["alone"]


def test_a_move_to_an_unrounded_point_is_not_said_to_have_met_the_enemy(console):
    _, red = in_play(console, "platoon/the-orchard-road", "third")
    said = red.move("third", (39.1234567, 16.7654321)).shown["results"][0]["entry"]["text"]
    assert said == "Third section moves 3″."
