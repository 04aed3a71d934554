"""Walking Mines, played through the window."""

import random

from PySide6.QtWidgets import QAbstractButton

from ui.reports.as_html import html_of
from ui.reports.story import report_of
from umpire.engine.rules import Command
from umpire.systems.mines.roster import active_unit


def draw(umpire, unit):
    """Presses the big button until a unit's card is up."""
    while (up := active_unit(umpire.game.state)) is None or up.name != unit:
        umpire.next()


def test_one_click_runs_the_zombies_and_lists_what_to_move(console):
    umpire = console("mines/farmhouse")
    for _ in range(5):
        umpire.next()
    before = umpire["zombie-8"].at
    assert umpire.page.top.primary.text().startswith("Run the zombies")
    umpire.next()
    assert (umpire.view.turn, umpire.prompt) == (2, None)
    assert "zombie-8" not in umpire.game.state or umpire["zombie-8"].at != before
    assert "Zombie 8" in umpire.text() and any(job.startswith("Zombie 8: ") for job in umpire.session.chores)


def test_the_attacker_sets_a_fuse_from_the_roster(console):
    umpire = console("mines/farmhouse")
    umpire.pick("attacker-mine-2").press("Set the count").key("Return").press("6 moves")
    assert umpire["attacker-mine-2"].count == 6


def test_a_shot_is_three_clicks(console):
    umpire = console("mines/dire-straits")
    draw(umpire, "First squad")
    target = active_unit(umpire.game.state).sighted[0]
    umpire.clicks = 0
    umpire.click("baker").click(target).press("Fire")
    assert (umpire.clicks, umpire["baker"].actions) == (3, 1)


class Ones(random.Random):
    """Every die shows 1, which passes any check and wins a man his fight with a zombie."""

    def randint(self, least, most):
        return least


def test_an_american_makes_a_mine_by_taking_each_offered_step(console):
    umpire = console("mines/dire-straits")
    umpire.game.answers.rng = Ones()
    draw(umpire, "First squad")
    umpire.pick("baker").press("Make a mine: Gut Check").key("Return")
    umpire.game.act(Command("sync", "zombie-3", {"at": (13, 28)}))
    umpire.drag("baker", (13, 27)).press("Restrain it")
    assert "fit the charge" in umpire.view.scene.hint
    umpire.key("G")
    for zombie in (1, 2, 4, 5):
        umpire.game.act(Command("remove", f"zombie-{zombie}"))
    draw(umpire.next(), "First squad")
    assert "sets the fuse" in umpire.view.scene.hint
    umpire.pick("baker").key("G").press("Satchel charge").press("Pull fuse").key("7", "Return")
    if umpire.prompt:  # Two ways to run may be equally far, depending on the very pixel at which he was dropped.
        umpire.key("Return")
    assert any(entry.text.startswith("Baker runs") for entry in umpire.game.log())
    assert (umpire["attacker-mine-1"].controller, umpire["attacker-mine-1"].cord) == ("baker", 7)
    assert "Mine 1" not in " ".join(entry.text for entry in umpire.game.log("defender"))


def test_after_a_long_zombie_phase_every_option_is_in_sight_on_a_small_screen(console):
    umpire = console("mines/dire-straits")
    umpire.window.resize(1366, 600)
    umpire.game.answers.rng = Ones()
    umpire.game.act(Command("adjust", "baker", {"steeled": True}))
    umpire.game.act(Command("sync", "zombie-3", {"at": (13, 28)}))
    while umpire.settle().prompt is None:
        umpire.next()
    assert len(umpire.prompt.workings.said) > 4
    option = umpire.settle().named("Restrain it", QAbstractButton)
    assert option.visibleRegion().boundingRect() == option.rect()


def test_amending_a_d20_takes_the_number_typed(console):
    umpire = console("mines/dire-straits", seed=1)
    draw(umpire, "First squad")
    umpire.pick("baker").press("Make a mine: Gut Check").key("Return")
    umpire.follow("Amend").press("Change Baker").key("2", "Return")
    rolled = [entry.rolls[0].dice[0].face.value for entry in umpire.game.log("umpire") if "passes his" in entry.text]
    assert 2 in rolled


def test_a_squad_is_dragged_before_its_card_is_up_and_its_watcher_stays_behind(console):
    umpire = console("mines/farmhouse").tonight("tape").next()
    umpire.pick("roth").key("O")
    watching = umpire["roth"].at
    umpire.session.select(["brandt", "keller", "vogel", "roth"])
    umpire.drag("brandt", (13, 43)).key("Return")
    assert active_unit(umpire.game.state).name == "Pioneers"
    assert [umpire[id].actions for id in ("brandt", "keller", "vogel")] == [1, 1, 1] and umpire["roth"].at == watching


def test_a_tally_game_is_reported_to_each_side_with_only_what_it_knew(console):
    umpire = console("mines/farmhouse").tonight("tape").next()
    umpire.session.select(["brandt", "keller", "vogel", "roth"])
    umpire.drag("brandt", (13, 45)).session.mark("attack", ["orlov"], "zombie-5")
    umpire.settle().press("Destroyed")
    while not (umpire.prompt and umpire.prompt.name == "near"):
        umpire.key("Return") if umpire.prompt else umpire.next()
    assert len(umpire.prompt.field.options) > 1
    near = [one.value for one in umpire.prompt.field.options]
    umpire.key("A")
    assert all(umpire[id].examined_by for id in near if id in umpire.game.state)
    game = umpire.session.game
    told = {who: html_of(report_of(game, who)) for who in ("umpire", "attacker", "defender", "everyone")}
    for text in told.values():
        assert (
            text.count("Sergeant Brandt, Keller, Vogel and Roth move north.") == 1 and "Zombie 5 is destroyed" in text
        )
    assert [who for who, text in told.items() if "Detonation" in text or "burns on" in text] == ["umpire", "attacker"]
    assert [who for who, text in told.items() if "Soviets notice" in text] == ["umpire", "defender"]
