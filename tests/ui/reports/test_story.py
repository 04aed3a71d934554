"""A finished game's report: its two pages, its preview and its replay."""

import pytest
from playwright.sync_api import expect
from PySide6.QtWidgets import QComboBox

from tests.debrief.playing import begun
from tests.ui.papers import page_texts
from tests.ui.phoning import Browser
from ui.cli import main
from ui.reports.as_html import html_of
from ui.reports.as_pdf import pdf_of
from ui.reports.frames import frames_of
from ui.reports.story import report_of
from umpire.engine.rules import Command
from umpire.host.reading import ReadOnlyGame
from umpire.storage.games.files import save_copy

pytestmark = pytest.mark.usefixtures("qapp")

HOSTILE = "</script><b>Ann"


@pytest.fixture
def fight():
    game = begun("galilee/street-fight")
    game.adjust("anchor", player=HOSTILE)
    game.adjust("ember", player="Eve", health=1)
    game.act("play-card", "blue", card="9")
    game.act("play-card", "red", card="4")
    game.act("go-first")
    game.game.act(Command("sync", "anchor", {"at": (12, 12)}))
    game.mark("attack", "anchor", target="ember", result="1")
    game.act("score-now")
    return game


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_story_takes_two_pages_and_the_log_follows(fight, paper):
    first, second, third, *_ = page_texts(pdf_of(report_of(ReadOnlyGame(fight.game), "red"), paper))
    # Poppler 26 reads no space after a kerned comma in large type.
    assert fight.state.clock.verdict.replace(", ", ",") in first.replace(", ", ",")
    assert f"{HOSTILE}'s Anchor puts Eve's Ember out of the game." in first
    assert f"Fell to {HOSTILE}'s Anchor in turn 1." in second
    assert ["Appendix." in page for page in (first, second, third)] == [False, False, True]


def test_the_replay_steps_through_the_game_in_a_browser(fight):
    game = ReadOnlyGame(fight.game)
    html = html_of(report_of(game, "red"), frames_of(game, "red"))

    def read():
        page, errors = browser.phone(), []
        page.on("pageerror", errors.append)
        page.on("console", errors.append)
        page.set_content(html)
        expect(page.locator("#when")).to_contain_text("Set-up · 1 of")
        expect(page.locator(".piece:visible")).to_have_count(8)
        page.get_by_text("See it").click()
        expect(page.locator("#said")).to_contain_text("Anchor puts Ember out of the game.")
        expect(page.locator("#roster .out b")).to_have_text("Ember (Eve)")
        expect(page.locator("#marks line")).to_have_count(1)
        expect(page.locator("#roster")).to_contain_text(f"Anchor ({HOSTILE})")
        page.get_by_text("‹ Step").click()
        expect(page.locator("#roster .out")).to_have_count(0)
        page.get_by_text("Turn ›").click()
        expect(page.locator("#said")).to_contain_text(fight.state.clock.verdict)
        return errors, page.evaluate("document.documentElement.scrollWidth")

    browser = Browser()
    try:
        assert browser.do(read) == ([], 390)
    finally:
        browser.close()


def test_the_preview_follows_its_reader(console):
    driver = console("hollywood/sentry-post").menu("Menu", "Battle report")
    preview, reader = driver.page.preview, driver.named("As known to", QComboBox)
    public = preview.images[0]
    reader.setCurrentText("Allies")
    assert "As known to Allies" in preview.accessibleName()
    assert preview.images[0] != public


def test_a_side_can_be_given_by_the_name_that_its_report_prints(tmp_path, capsys):
    save_copy(begun("mines/farmhouse").game, path := tmp_path / "a.umpire")
    assert main(["show", str(path), "--as", "soviets"]) == 0
    assert "as known to Soviets" in capsys.readouterr().out


def test_a_turn_has_a_map_only_if_its_positions_were_kept():
    game = begun("galilee/street-fight")
    game.game.act(Command("settings", args={"measuring": "none"}))
    assert [one.view is not None for one in report_of(ReadOnlyGame(game.game), "red").chapters] == [True, False]
