import random
from dataclasses import replace

import pytest

from tests.toy.system import SYSTEM, Duellist
from umpire.engine.dice import D6, total
from umpire.engine.game import Game
from umpire.engine.rules import Command, action
from umpire.engine.scene import Chip, Track
from umpire.engine.state import EVERYONE, UMPIRE, Clock
from umpire.host.host import Host
from umpire.host.results import latest_results
from umpire.host.seats import COMPUTER, CONSOLE
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.games.files import open_game


@action("patrol", "Patrol", Clock)
async def patrol(c, clock):
    """Ann goes by an order, and then Bob by a roll."""
    for id in ("ann", "bob"):
        one, paces = c.state[id], await c.roll("paces", D6, total(), by="red", about=c.state[id])
        c.change(one, at=(one.at[0] + paces, 0))
        if id == "ann":
            c.job(f"Ann: {paces} paces", one, to=EVERYONE)


@action("whisper", "Whisper", Clock)
async def whisper(c, clock):
    c.job("something stirs", to="blue")
    c.job("Move the hidden marker", to=UMPIRE)
    c.job("Put a noise counter down", to=EVERYONE)


@action("sweep", "Sweep", Clock)
async def sweep(c, clock):
    c.job("Take off every noise counter", to=EVERYONE)


@action("blast", "Blast", Clock)
async def blast(c, clock):
    """It floors everyone and ends the turn."""
    for one in c.state.all(Duellist):
        c.change(one, wounds=1)
    c.change(clock, turn=clock.turn + 1)


@action("demolish", "Demolish", Clock)
async def demolish(c, clock):
    c.job("Bob: 1 pace", c.state["bob"], to=EVERYONE)
    c.job("Measure from Bob", to=EVERYONE)
    c.remove(c.state["bob"])
    c.change(clock, turn=clock.turn + 1)


@action("ambush", "Ambush", Clock)
async def ambush(c, clock):
    await c.roll("scouting", [D6] * 3, total(), by=None)
    c.log("Scouted.", to=EVERYONE)
    c.headline("Far. " * 30, to=EVERYONE)
    for dice, to in ((D6, EVERYONE), ([D6, D6], UMPIRE)):
        await c.roll("luck", dice, total(), by=None)
        c.log("Rolled.", to=to)
    for text in ("One.", "Two.", "Three."):
        c.headline(text, to=EVERYONE)


@action("brawl", "Brawl", Clock)
async def brawl(c, clock):
    await c.declare("Ann fights Bob")
    for _ in range(2):
        c.clear_card()
        await c.roll("blow", D6, total(), by="red")
        c.headline("Bob falls.", to=EVERYONE)


def scene(state, audience):
    def token(one):
        duellist = state[one.id]
        chips = (Chip("prone", on_table=True), Chip("hurt"), Chip("fuse", "secret", True)) * (duellist.wounds == 1)
        return replace(one, chips=chips, tracks=(*one.tracks, Track("Ammo", duellist.luck, 3, style="bullets")))

    plain = SYSTEM.scene(state, audience)
    return replace(plain, tokens=tuple(map(token, plain.tokens)), own_boards=bool(state.option("dusk")))


def reveal(state, audience):
    """In turn 3 Blue, and nobody else, comes to know of those who hide."""
    yield from SYSTEM.reveal(state, audience)
    if audience == "blue" and state.clock.turn == 3:
        yield from (one for one in state.all(Duellist) if one.hidden and one.side != audience)


class Umpire:
    def __init__(self, game):
        self.host = Host(game)

    def do(self, name, *args, seat=CONSOLE):
        getattr(self.host, name)(self.host.asker(seat), *args)
        return self

    def act(self, action, actor=None, seat=CONSOLE, **args):
        return self.do("act", Command(action, actor, args), seat=seat)

    def type(self, *dice):
        for die in dice:
            self.do("answer", [die])
        return self

    def tick(self, text):
        [task] = [one for one in self.host.checklist.tasks() if one.text == text]
        self.host.checklist.tick(task.keys)
        return self

    def to_do(self, audience=UMPIRE):
        tasks = (task for task in self.host.checklist.tasks(audience) if not task.ticked)
        return [f"{task.chore.board} | {task.text}" if task.chore.board else task.text for task in tasks]


@pytest.fixture
def umpire(monkeypatch):
    actions = (*SYSTEM.actions, patrol, whisper, sweep, blast, brawl, ambush, demolish)
    drill = replace(SYSTEM, actions=actions, scene=scene, reveal=reveal)
    monkeypatch.setattr("tests.toy.system.SYSTEM", drill)
    dawn = load_scenario("toy/dawn")
    game = Game.start(drill, dawn.scenario, dawn.start().state["tables"], rng=random.Random(1))
    game.prefer("typed-dice", ["red", "blue"])
    return Umpire(game)


def test_what_he_did_himself_is_not_listed(umpire):
    umpire.act("move", "ann", path=[(2, 0)]).act("sync", "bob", at=(9, 0)).act("adjust", "ann", wounds=1, luck=2)
    assert umpire.act("remove", "dan").act("add", profile="rake", side="red", at=(3, 0)).to_do() == []


def test_the_computers_move_is_given_from_the_figure_until_he_moves_it_himself(umpire):
    umpire.act("move", "ann", COMPUTER, path=[(2, 0)]).act("move", "ann", COMPUTER, path=[(1, 0)])
    assert umpire.to_do() == ["Ann: 2″ on", "Ann: 1″ back"]
    assert umpire.act("sync", "ann", at=(4, 0)).to_do() == []


def test_an_order_stands_for_its_move_and_is_listed_before_the_next_question(umpire):
    assert umpire.act("patrol").type(3).to_do() == ["Ann: 3 paces"]
    assert umpire.to_do("blue") == umpire.to_do(EVERYONE) == []
    assert umpire.tick("Ann: 3 paces").type(2).to_do() == ["Bob: 2″ on"]


def test_cancelling_puts_back_what_had_been_ordered(umpire):
    assert umpire.act("patrol").type(3).do("cancel").to_do() == ["Place Ann: 0″ along"]
    assert umpire.to_do("blue") == []


def test_a_turns_last_lines_outlive_it_but_not_the_next(umpire):
    orders = umpire.act("patrol").type(3, 2).act("note", text="Tea.").to_do()
    assert orders == ["Ann: 3 paces", "Bob: 2″ on"]
    assert umpire.act("blast").to_do() == [*orders, "Lay Ann, Bob and Dan down", "Lay Cat down"]
    assert umpire.to_do("blue") == [*orders, "Lay Ann, Bob and Dan down"]
    assert umpire.act("next").to_do(EVERYONE) == []


def test_the_last_turns_lines_go_where_this_turns_would_fold_away(umpire):
    assert "Ann: 3 paces" in umpire.act("patrol").type(3, 2).act("next").act("whisper").act("whisper").to_do()
    assert "Ann: 3 paces" not in umpire.act("whisper").to_do()


def test_taking_off_every_counter_outdates_those_that_were_to_be_put_down(umpire):
    sweep, put = "Take off every noise counter", "Put a noise counter down"
    assert umpire.act("whisper").act("sweep").to_do("blue") == ["something stirs", sweep]
    assert umpire.act("whisper").to_do(EVERYONE) == [put]


def test_ammunition_is_followed(umpire):
    umpire.act("adjust", "bob", luck=2).act("shoot", "ann", target="bob").do("answer", True).type(6, 6)
    assert umpire.do("answer", True).to_do() == ["Bob: Ammo down to 1"]


def test_a_line_reaches_only_those_whom_it_is_for(umpire):
    public = "Put a noise counter down"
    assert umpire.act("whisper").to_do() == ["Tell only Blue: something stirs", "Move the hidden marker", public]
    assert (umpire.to_do("blue"), umpire.to_do("red")) == (["something stirs", public], [public])
    assert umpire.act("adjust", "bob", player="Erin").act("whisper").to_do()[3] == "Tell only Erin: something stirs"


def test_what_one_side_alone_comes_to_see_is_told_to_it(umpire):
    assert umpire.act("next").act("next").to_do() == ["Tell only Blue: you can see Cat"]
    assert umpire.to_do(EVERYONE) == umpire.to_do("red") == []


def test_a_piece_that_comes_out_of_hiding_is_placed_by_landmark(umpire):
    umpire.act("stand", "cat", COMPUTER)
    assert (umpire.to_do(), umpire.to_do("blue")) == (["Now seen: Cat, 4″ along"], ["Place Cat: 4″ along"])


def test_in_a_double_blind_game_each_board_has_its_list(umpire):
    umpire.act("settings", dusk=True).act("move", "ann", path=[(2, 0)]).act("move", "cat", path=[(5, 0)])
    assert umpire.to_do() == umpire.to_do("blue") == ["Blue | Ann: 2″ on"]
    assert umpire.to_do("red") == []


def test_a_move_that_is_undone_and_entered_again_leaves_no_line_on_its_own_board(umpire):
    umpire.act("settings", dusk=True).act("move", "ann", path=[(2, 0)]).do("undo")
    assert any(line.startswith("Red | Place Ann") for line in umpire.to_do())
    assert umpire.act("move", "ann", path=[(1, 0)]).to_do("red") == []
    assert not any(line.startswith("Red") for line in umpire.to_do())


def test_a_run_of_orders_stays_when_its_last_step_ends_the_turn(umpire):
    umpire.act("patrol").type(3, 2).act("demolish")
    assert umpire.to_do()[0] == "Ann: 3 paces"


def test_a_piece_is_still_moved_before_a_line_that_needs_it_there(umpire):
    assert umpire.act("demolish").to_do() == ["Bob: 1 pace", "Measure from Bob", "Take Bob off"]


def test_undo_and_redo_say_how_things_should_stand(umpire):
    start = umpire.host.game.state["bob"].at[0]
    umpire.act("patrol").type(3, 2).tick("Bob: 2″ on")
    assert umpire.do("undo").to_do() == ["Place Ann: 0″ along", f"Place Bob: {start:g}″ along"]
    assert umpire.do("redo").to_do() == ["Place Ann: 3″ along", f"Place Bob: {start + 2:g}″ along"]


def test_undo_takes_back_a_rules_own_line_and_redo_asks_again(umpire):
    line = "Put a noise counter down"
    assert umpire.act("whisper").tick(line).do("undo").to_do(EVERYONE) == [f"Taken back: {line}"]
    assert umpire.do("redo").to_do(EVERYONE) == [line]


def test_a_line_that_is_taken_back_twice_is_listed_once(umpire):
    umpire.act("whisper").do("undo").act("whisper").do("undo")
    assert umpire.to_do(EVERYONE) == ["Taken back: Put a noise counter down"]


def test_lines_are_earlier_once_three_more_steps_have_asked_for_something(umpire):
    for _ in range(4):
        umpire.act("whisper").act("note", text="Fog.")
    assert [one.earlier for one in umpire.host.checklist.tasks(EVERYONE)] == [True, False, False, False]


def test_a_line_goes_once_twelve_more_steps_have_asked_for_something_unless_the_computer_chose_it(umpire):
    umpire.act("move", "ann", COMPUTER, path=[(2, 0)])
    for _ in range(14):
        umpire.act("whisper")
    assert len(umpire.to_do(EVERYONE)) == 12
    assert umpire.to_do()[0] == "Ann: 2″ on"
    assert len(umpire.to_do()) == 1 + 12 * 3


def test_a_line_goes_after_a_hundred_steps_that_its_reader_was_told_of(umpire):
    lines = umpire.act("whisper").to_do(), umpire.to_do(EVERYONE)
    for _ in range(99):
        umpire.act("note", text="A secret.")
    assert all(lines) and (umpire.to_do(), umpire.to_do(EVERYONE)) == lines
    assert (umpire.act("note", text="Another.").to_do(), umpire.to_do(EVERYONE)) == ([], lines[1])


def test_opening_a_long_game_reads_only_its_last_hundred_steps(umpire):
    for _ in range(150):
        umpire.act("note", text="Rain.")
    assert (opened := Umpire(umpire.host._game)).to_do() == []
    assert len(opened.host.checklist._steps) == 101


def test_amend_lists_what_it_changes_and_keeps_the_other_ticks(umpire):
    start = umpire.host.game.state["bob"].at[0]
    umpire.act("patrol").type(3, 2).tick("Ann: 3 paces").do("amend", 2).do("overrule", {"paces/bob/1": [5]})
    assert umpire.to_do() == ["Bob: 2″ on"]
    assert umpire.do("answer", True).to_do() == [f"Place Bob: {start + 5:g}″ along"]


def test_the_list_and_its_ticks_survive_a_restart(umpire, tmp_path):
    umpire.host.keep(tmp_path / "dawn.umpire")
    umpire.act("move", "dan", COMPUTER, path=[(umpire.host.game.state["dan"].at[0] - 1, 0)])
    umpire.act("whisper").tick("Move the hidden marker").act("blast").do("undo").act("patrol").type(3)
    listed = umpire.to_do()
    assert listed[0] == "Dan: 1″ back" and "Stand Ann, Bob and Dan up" in listed and listed[-1] == "Ann: 3 paces"
    umpire.host.close()
    again = Umpire(open_game(tmp_path / "dawn.umpire"))
    assert again.to_do() == listed
    again.host.close()


def test_an_action_that_is_cancelled_and_brought_straight_back_asks_for_nothing_more(umpire):
    assert umpire.act("patrol").type(3).do("cancel").do("redo").to_do() == ["Ann: 3 paces"]
    assert umpire.do("cancel").tick("Place Ann: 0″ along").do("redo").to_do()[0] == "Place Ann: 3″ along"


def test_a_result_has_its_reasons_and_no_dice_that_its_hearers_were_not_shown(umpire):
    result = latest_results(umpire.act("ambush").host.game, UMPIRE)[0]
    assert ([len(roll.dice) for roll in result.entry.rolls], len(result.dice)) == ([1, 2], 1)


def test_a_sheet_keeps_its_title_until_that_deed_has_had_its_headline(umpire):
    game = umpire.act("brawl").do("answer", True).host.game
    assert game.view().prompt.workings.title == "Ann fights Bob"
    assert umpire.type(3) and game.view().prompt.workings.title == "Brawl"


def test_steps_that_were_undone_are_not_kept_in_memory():
    host = Host(load_scenario("toy/dawn").start())
    for _ in range(5):
        host.act(host.asker(CONSOLE), Command("note", args={"text": "Rain."}))
        host.undo(host.asker(CONSOLE))
    assert len(host.checklist._steps) == 1
