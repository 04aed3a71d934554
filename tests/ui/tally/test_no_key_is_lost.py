"""At a real table a key does what it seems to do, in Discreet too, or the console says that it did nothing."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.benchmarks.inputs import SCREEN, Hands
from ui.tally.forms import counts_of
from ui.widgets.chips import KeyButton


def captions(umpire):
    return [f"{one.key} · {one._note}" for one in umpire.page.panel.findChildren(KeyButton) if one.isVisible()]


@pytest.fixture
def street(window):
    window.resize(*SCREEN)
    return Hands(window).open("galilee/street-fight").tonight("none", typed_dice=["blue", "red", "umpire"]).next()


@pytest.fixture
def base(window):
    window.resize(*SCREEN)
    return Hands(window).open("hollywood/secret-base").tonight().tonight("none").next().key(5, 2)


@pytest.fixture
def discreet(base):
    base.session.prefer(discreet=True, on_show=["allies"])
    return base.settle()


@pytest.mark.parametrize(
    "typed, blue, red", [("310", 3, 10), ("105", 10, 5), ("15", 1, 5), ("110", 1, 10), ("30", 3, 10), ("31\r", 3, 1)]
)
def test_ten_is_typed_as_it_is_written(street, typed, blue, red):
    street.key(*("Return" if key == "\r" else key for key in typed))
    assert f"Blue shows {blue} and Red shows {red}:" in street.page.result.headline.text


def test_more_wounds_than_a_figure_has_put_it_out(street):
    street.key(7, 3).tap("anchor", "ember").key("Y").tap("cairn", "ember").key("R")
    assert street["ember"].lost


def test_a_wound_puts_a_guard_out(base):
    assert base.tap("gi-1", "guard-1").key("E")["guard-1"].status == "out"


def test_the_bullet_and_cover_have_keys_and_each_result_its_hearts(street):
    assert "R · 4–5 ♥" in captions(street.key(7, 3).tap("anchor", "ember"))
    assert "R · 6–8 ♥" in captions(street.key("C"))
    assert street.key("B", "Q")["anchor"].ammo == 2


def test_a_result_key_amends(street):
    street.key(7, 3).tap("anchor", "ember").key("Q").press("Amend").key("R", "Return")
    assert street["ember"].health == street["ember"].full_health - 2


def test_a_key_or_a_tap_that_does_nothing_says_so(street):
    assert "“F” is not an answer" in street.key(7, 3).tap("anchor", "ember").key("F").text()
    assert "is still open" in street.tap("cairn").text()


def test_the_middle_of_a_tile_picks_the_firer_and_his_own_hearts_are_still_his(street):
    tile = street.key(7, 3).tiles.tiles["anchor"]
    heart = counts_of(tile.look.token, tile.look.form, tile.width())[0].cells[3].rect.center().toPoint()
    assert (street._click(tile, tile.rect().center())["anchor"].health, street.session.selection) == (6, ("anchor",))
    assert (street._click(tile, heart)["anchor"].health, street.session.selection) == (3, ())


def test_discreet_takes_the_dice_at_once_and_reads_out_what_the_players_saw(discreet):
    discreet.tap("gi-6", "guard-2").key(6, 6)
    assert discreet.page.result.headline.text == "GI 6 puts Guard 2 out of action."
    assert "Put 1 noise counter by GI 6" in discreet.session.chores


def test_discreet_points_out_a_broken_rule(discreet):
    assert "Guard 2 has not been alerted" in discreet.mark("Ran").tap("guard-2").page.result.headline.text


def test_the_log_has_the_boards_place_until_escape(base):
    assert base.press("Log").page.log.height() > 500 and not base.page.tally.isVisible()
    assert base.key("Esc").page.tally.isVisible() and base.page.log.shut


def test_discreet_says_that_a_secret_was_noted_and_no_more(discreet):
    way_in = next(one for one in discreet.game.state if getattr(one, "content", "") == "entrance")
    discreet.mark("Search").tap("daria", way_in.id)
    assert discreet.page.result.headline.text.startswith("Noted.")
    assert "way in" not in discreet.text() + " ".join(discreet.session.chores)


def test_discreet_asks_for_no_hidden_figures_die(discreet):
    discreet.tap("gi-6", "guard-2").key("Q").next().next()
    assert not discreet.key(1, 1, 1, 1, 1).game.waiting
    assert all("reaction" in discreet[id].tried for id in ("red-skull", "baron", "sergeant"))


def test_a_phase_is_reached_by_its_pill_which_puts_the_mark_down(base):
    bar = base.mark("Ran").page.top._situation
    bar.grab()
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar._pills["shoot"].center().toPoint())
    assert (base.view.phase, base.page.tally.taps.mark.title) == ("shoot", "Attack")


def test_a_knifed_guard_is_four_inputs(base):
    assert base.key("F").tap("larkin", "guard-2").key("O")["guard-2"].status == "out"
    assert not base.prompt and not base["larkin"].fighting
    assert not any(line.broken for line in base.game.history.present.account.lines)
