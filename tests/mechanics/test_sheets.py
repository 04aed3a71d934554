"""What a rule can put on a sheet, and how the umpire's word for what has happened is taken."""

from dataclasses import replace

import pytest

from tests.toy.raid import Raider
from tests.toy.sheets import SYSTEM
from umpire.engine.commands.marking import marked
from umpire.engine.dice import D6, total
from umpire.engine.errors import BadInput
from umpire.engine.history.answering import TYPED_DICE
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Refused
from umpire.host.host import Host
from umpire.host.results import latest_results
from umpire.host.seats import CONSOLE


@pytest.fixture
def game(raid):
    played = raid(SYSTEM)
    for _ in range(3):
        played.act("done")
    played.game.prefer(TYPED_DICE, played.state.sides)
    return played.game


def tap(game, mark, *pieces, target=None):
    return game.act(marked(game.system, game.state, mark, pieces, target))


def sheet(game, audience="umpire"):
    return game.view(audience).prompt.workings


def test_a_grid_gathers_each_figures_findings_number_die_and_result(game):
    game.act(Command("look-out"))
    game.overrule(sheet(game).grid[0].inputs[0].key, ["near"])
    game.answer(True)
    assert game.view().prompt.field.chart == ("About turn",) * 3 + ("Alarm!",) * 3
    game.answer([4])
    ash, birch, _ = sheet(game).grid
    assert (ash.inputs[0].value, ash.value, ash.rolls[0].dice[0].face.value, ash.text) == ("near", "+3", 4, "Alarm!")
    assert (birch.rolls, game.view().prompt.about, sheet(game).rows) == ((), "birch", ())
    game.answer([5])
    assert [job.text for job in game.answer([1]).account.jobs] == ["Birch: about turn"]


def test_a_squad_has_one_pace_unless_a_row_is_changed(game):
    tap(game, "march", "ash", "birch", "cedar")
    game.overrule(sheet(game).grid[2].inputs[0].key, "creep")
    game.overrule(sheet(game).rows[0].key, "run")
    lines = game.answer(True).account.lines
    assert [line.text for line in lines] == ["Ash: run.", "Birch: run.", "Cedar: creep."]


def test_a_reported_shot_moves_the_clock_and_takes_a_result_in_place_of_the_dice(game):
    tap(game, "attack", "ash", target="birch")
    assert [(row.name, row.value) for row in sheet(game).rows] == [("Weapon", "Rifle"), ("Range", "6″")]
    assert game.view("red").prompt is None
    with pytest.raises(BadInput, match="not one of: miss, out"):
        game.answer({"result": "wounded"})
    assert game.answer({"result": "out"}).account.headlines[0].text == "Ash downs Birch."
    assert game.state.clock.phase == "shoot" and game.state["birch"].down


def test_a_recorded_result_can_be_amended(game):
    tap(game, "attack", "ash", target="birch")
    game.answer({"result": "out"})
    game.amend(game.history.head)
    game.overrule(next(row.key for row in sheet(game).rows if row.value == "Out"), {"result": "miss"})
    game.answer(True)
    assert not game.state["birch"].down


def test_only_the_umpires_report_can_give_a_result_or_break_a_rule(game):
    shot = {"target": "birch", "weapon": "pistol", "range": 18}
    assert isinstance(game.act(Command("snipe", "ash", shot)), Refused)
    with pytest.raises(BadInput):
        game.act(Command("snipe", "ash", {**shot, "range": 6, "declare": {"result": "out"}}))
    game.act(Command("snipe", "ash", shot, reported=True))
    assert sheet(game).broken == ("Against the rules: A pistol does not carry so far.",)
    game.answer({"result": "miss"})
    assert not any("Against" in entry.text for entry in game.log("red"))


def test_a_squad_is_named_and_seated_on_the_spot(game):
    game.act(Command("form-squad", args={"pieces": ["ash", "birch"], "squad": " Scouts ", "player": "Dev"}))
    assert [(one.squad, one.player) for one in game.view().scene.tokens] == [("Scouts", "Dev")] * 2 + [
        ("green gang", "")
    ]
    with pytest.raises(BadInput):
        game.act(Command("form-squad", args={"pieces": ["terrain"], "squad": "Trees"}))


def test_the_roll_that_follows_a_card_is_known_with_nothing_rolled_or_stored(game):
    tap(game, "attack", "ash", target="birch")
    before = game.pending, game.answers.rng.getstate()
    assert game.coming_roll().name == "hit"
    with pytest.raises(BadInput, match="cannot show 7"):
        game.roll_ahead([7])
    assert (game.pending, game.answers.rng.getstate()) == before
    game.prefer(TYPED_DICE, [])
    assert game.coming_roll() is None


def test_a_range_is_recalled_for_the_same_pair_alone(game):
    def opening_range(firer, target):
        tap(game, "attack", firer, target=target)
        found = sheet(game).rows[1].answer
        game.cancel()
        return found

    tap(game, "attack", "ash", target="birch")
    game.overrule(sheet(game).rows[1].key, 17)
    game.answer({"result": "miss"})
    assert [opening_range(*pair) for pair in (("ash", "birch"), ("cedar", "birch"), ("ash", "cedar"))] == [17, 6, 6]


def test_each_row_starts_as_it_was_for_its_own_figure(game):
    game.act(Command("look-out"))
    game.overrule(sheet(game).grid[1].inputs[0].key, ["near"])
    game.roll_the_rest()
    game.act(Command("look-out"))
    assert [row.inputs[0].answer for row in sheet(game).grid] == [[], ["near"], []]


def test_undo_is_named_by_the_headline(game):
    game.act(Command("snipe", "ash", {"target": "birch", "weapon": "pistol", "range": 9}, reported=True))
    assert game.answer({"result": "miss"}).account.lines[0].broken
    assert game.to_undo() == game.to_undo("blue") == "“Ash misses Birch”"


def corrected(game, step, answers):
    """A later step that no longer fits leaves only the present to be corrected."""
    host = Host(game)
    host.amend(host.asker(CONSOLE), step), host.overrule(host.asker(CONSOLE), answers)
    host.answer(host.asker(CONSOLE), True), host.answer(host.asker(CONSOLE), "present")
    return host


def test_a_corrected_step_has_its_new_headline(game):
    tap(game, "attack", "ash", target="birch"), game.answer({"result": "miss"})
    step = game.history.head
    tap(game, "attack", "cedar", target="birch"), game.answer({"result": "miss"})
    host = corrected(game, step, {"declare//1": {"result": "out"}})
    said = [one.entry.text for one in latest_results(host.game, "blue")]
    assert said[:2] == ["Cedar misses Birch.", "Ash downs Birch."]
    host.undo(host.asker(CONSOLE))
    assert latest_results(host.game, "blue")[1].entry.text == "Ash misses Birch."


def test_a_correction_asks_for_the_steps_new_jobs_and_takes_back_its_old_ones(game):
    game.act(Command("look-out")), game.answer(True), game.answer([5]), game.answer([1]), game.answer([1])
    step = game.history.head
    for firer in ("ash", "cedar"):
        tap(game, "attack", firer, target="birch"), game.answer({"result": "miss"})
    corrected(game, step + 1, {"declare//1": {"result": "out"}})
    host = corrected(game, step, {"look/ash/1": [1], "look/birch/1": [5]})
    tasks = [task.text for task in host.checklist.tasks()]
    assert {"Birch: about turn", "Taken back: Ash: about turn"} <= set(tasks)


def test_an_action_that_is_brought_back_has_its_own_dice_and_not_those_of_its_catching_up(raid):
    async def catch_up(c, action, actor):
        if not c.state.clock.turn:
            c.change(c.state.clock, turn=1)
            c.log(f"{await c.roll('hits', D6, total(), by=actor.side)} on the way.")

    game = raid(replace(SYSTEM, catch_up=catch_up)).game
    raider = game.state.all(Raider)[0]
    game.prefer(TYPED_DICE, [raider.side])
    game.act(Command("volley", raider.id, reported=True))
    for answer in ([4], True, {"count": 7}):
        game.answer(answer)
    asked = game.waiting.request.key
    game.cancel()
    assert [line.text for line in game.history.present.account.lines] == ["4 on the way."] and not game.waiting
    assert game.redo() and game.waiting.request.key == asked
    assert game.waiting.run.account.lines[0].text == "7 hit."
