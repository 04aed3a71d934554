"""Beside a real table, Cancel takes back only what was not yet said, and what was said is not asked for again."""

from PySide6.QtWidgets import QComboBox

from tests.benchmarks.inputs import SCREEN, Hands
from umpire.boards.hexes.grid import centre
from umpire.engine.rules import Command


def opened(window, scenario, measuring, **more):
    window.resize(*SCREEN)
    umpire = Hands(window).open(scenario)
    sides = list(umpire.game.state.sides)
    dull = [kind.id for kind in umpire.game.system.dice_kinds if not kind.exciting]
    return umpire.tonight(measuring, typed_dice=sides, console_dice=dict.fromkeys(sides, dull), **more)


def dice_of(account):
    return [roll for line in account.lines for roll in line.rolls]


def test_a_card_and_its_sighting_outlive_the_shot_that_brought_them_on(window):
    umpire = opened(window, "mines/farmhouse", "tape", layout="both").next()
    game, start, unit = umpire.game, umpire.game.state, umpire["petrov"].unit
    run = umpire.tap("petrov", "zombie-4").game.waiting.run
    announced, dice = run.context.state.get(type(umpire[unit]), unit), dice_of(run.account)
    umpire.key("Esc")
    assert not umpire.prompt and announced.drawn and umpire[unit] == announced
    assert dice and dice_of(game.history.present.account) == dice and umpire["petrov"].actions_left == 2
    assert not any("cancelled after dice" in entry.text for entry in game.log())

    umpire.session.redo()
    assert umpire.settle().prompt.workings.title == "Petrov fires at Zombie 4" and not dice_of(game.waiting.run.account)
    head = umpire.key("Esc").game.history.head
    umpire.session.mark("attack", ["petrov"], "zombie-6")
    assert umpire.settle().key("Q")[unit].sighted == announced.sighted and game.history.head == head + 1
    assert game.undo() and game.undo() and game.state == start


def test_a_cancelled_shot_whose_catching_up_rolled_nothing_leaves_no_step(window):
    umpire = opened(window, "steelrift/quick-start", "none").next()
    start, head = umpire.game.state, umpire.game.history.head
    umpire.tap("authority-heavy", "freelance-heavy").press("Sheet: Dice together").key(3, "Esc")
    assert (umpire.prompt, umpire.game.state, umpire.game.history.head) == (None, start, head)


def test_a_range_that_was_tapped_holds_for_the_pair_both_ways_and_for_no_other(window):
    umpire = opened(window, "steelrift/quick-start", "none").next()

    def range_row():
        return next(row for row in umpire.prompt.workings.rows if row.name == "Range")

    umpire.tap("freelance-heavy", "authority-medium")
    umpire.session.play(umpire.session.host.overrule, {range_row().key: 6})
    near = umpire.settle() and range_row().value
    umpire.key("Q").tap("authority-medium", "freelance-heavy")
    assert (range_row().value, range_row().unchecked) == (near, "as last time")
    umpire.key("Esc").session.mark("attack", ["authority-heavy"], "freelance-heavy")
    assert umpire.settle() and range_row().value != near
    assert "quickest" not in umpire.text().lower() and "the result, if it is known" in umpire.text().lower()


def test_sighted_comes_before_a_mans_lesser_tags_and_is_not_the_colour_of_one_who_is_to_act(window):
    umpire = opened(window, "mines/farmhouse", "tape", layout="both").next().mark("Card").tap("orlov")
    umpire.session.act(Command("adjust", "stein", {"prone": True, "wounded": True}))
    umpire.session.act(Command("adjust", umpire["orlov"].unit, {"sighted": ["stein"]}))
    first, *rest = next(one.chips for one in umpire.settle().view.scene.tokens if one.id == "stein")
    assert (first.text, first.tone) == ("sighted", "info") and rest
    for status in ("jammed", "suppressed", "watching"):
        umpire.session.act(Command("adjust", "stein", {status: True}))
        assert [one.text for one in umpire.session.token("stein").chips][:2] == [status, "sighted"]
        umpire.session.act(Command("adjust", "stein", {status: False}))


def test_a_move_on_hexes_is_amended_by_a_click_or_by_the_hexs_name(window):
    umpire = opened(window, "falklands/farm-patrol", "tape", layout="both").next().press("Yes, spotted")
    umpire.session.play(umpire.session.host.order, "argentine", "opportunity-fire", "phase")
    umpire.settle().drag("hale", centre("B3")).press("Amend")
    hexes = umpire.named("Where does Lt Hale go?", QComboBox)
    assert hexes.currentText() == "B3"
    hexes.setCurrentText("B4")
    assert umpire.settle().key("Return")["hale"].hex == "B4"
    umpire.press("Amend").click_at(centre("C2"))
    assert umpire.named("Where does Lt Hale go?", QComboBox).currentText() == "C2"
    assert umpire.key("Return")["hale"].hex == "C2"


def running_the_zombies(window, **more):
    umpire = opened(window, "mines/farmhouse", "tape", layout="both", **more).next()
    umpire.session.mark("watch", ["gusev"])
    umpire.session.act(Command("pass-cards", "clock"))
    assert not past_a_close_look(umpire).key("M").prompt, umpire.prompt.title
    umpire.session.act(Command("run-the-rest", "clock"))
    return past_a_close_look(umpire)


def past_a_close_look(umpire):
    return umpire.key("N") if umpire.settle().prompt and umpire.prompt.name == "near" else umpire


def test_holding_fire_for_one_zombies_move_keeps_the_chance_at_the_next(window):
    umpire, asked = running_the_zombies(window), []
    while umpire.prompt and umpire.prompt.reaction and len(asked) < 20:
        asked.append(umpire.prompt.about)
        past_a_close_look(umpire.key("M"))
    assert len(asked) == len(set(asked)) > 2


def test_discreet_lists_orders_that_read_as_one_before_it_asks_for_the_tape(window):
    umpire = running_the_zombies(window, discreet=True).key("P")
    whole = {one.text for one in umpire.session.host.checklist.tasks() if one.pressing}
    assert umpire.prompt.name == "near" and any(" and Zombie" in text for text in whole)
    assert whole <= {one.text for one in umpire.session.veil.tasks()}


def test_the_key_that_holds_fire_once_does_so_for_a_list_of_firers_too(window):
    umpire = running_the_zombies(window)
    first = umpire.game.waiting.request.key
    assert "Hold fire (H)" in umpire.buttons() and umpire.key("H").game.waiting.request.key != first
    assert umpire.game.waiting.run.asked[first][1].value == []
