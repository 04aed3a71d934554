import random
import re
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtWidgets import QFileDialog

from tests.ui.driving import Driver
from tests.ui.papers import page_pixels, page_texts
from tests.ui.twins import SECRETIVE, twins
from ui.cli import main
from ui.printing.pages import Pages, print_sheet, width_of, wrap
from ui.printing.printout import Printout
from ui.printing.records import print_records
from ui.printing.reference import chart_of
from ui.printing.templates import print_templates
from umpire.engine.scene import Overlay, Sheet, Token, Track
from umpire.engine.state import Tables
from umpire.storage.catalogue.finding import scenario_paths
from umpire.storage.catalogue.loading import load_rules, load_scenario
from umpire.systems import CAMPAIGN, SYSTEMS, system_named

pytestmark = pytest.mark.usefixtures("qapp")

DOTS = 200
PAPER_INCHES = {"a4": (8.27, 11.69), "letter": (8.5, 11)}
CAMPAIGNS = [name + CAMPAIGN for name in SYSTEMS if system_named(name).campaign]


def started(scenario):
    return load_scenario(scenario).start(random.Random(1))


def edges(pdf, page=1):
    """The rows and columns of the red that templates are outlined in."""
    pixels = page_pixels(pdf, page, DOTS)
    return np.nonzero(pixels[:, :, 0] - pixels[:, :, 1] > 70)


def ring(radius, paper):
    with Pages(paper, "", "") as pages:
        print_templates(pages, {"Ring": [Overlay("ring", ((7, 9),), radius)]})
    return pages.pdf


@pytest.mark.parametrize("paper", PAPER_INCHES)
def test_a_three_inch_template_measures_three_inches(paper):
    pdf = Printout(started("hollywood/sentry-post")).pdf(paper, ["templates"])
    assert page_pixels(pdf, 1, DOTS).shape[1::-1] == pytest.approx(np.array(PAPER_INCHES[paper]) * DOTS, abs=2)
    rows, columns = edges(pdf)
    gap = np.unique(columns)[np.argmax(np.diff(np.unique(columns)))]
    spread, explosion = columns <= gap, columns > gap
    assert (np.ptp(columns[explosion]) / DOTS, np.ptp(rows[explosion]) / DOTS) == pytest.approx((3, 3), abs=0.015)
    assert (np.ptp(columns[spread]) / DOTS, np.ptp(rows[spread]) / DOTS) == pytest.approx((3, 8), abs=0.015)


@pytest.mark.parametrize("paper", PAPER_INCHES)
def test_the_check_ruler_is_four_inches_long(paper):
    dark = page_pixels(ring(1, paper), 1, DOTS)[round(0.7 * DOTS) : round(1.1 * DOTS), : 5 * DOTS].sum(axis=2) < 550
    assert dark.sum(axis=1).max() / DOTS == pytest.approx(4, abs=0.015)


@pytest.mark.parametrize("paper", PAPER_INCHES)
def test_the_tiles_of_a_large_template_join_up_to_its_size(paper):
    pdf = ring(6, paper)
    assert len(page_texts(pdf)) == 4
    for page in range(1, 5):
        rows, columns = edges(pdf, page)
        assert (np.ptp(columns) / DOTS, np.ptp(rows) / DOTS) == pytest.approx((6.25, 6.25), abs=0.015)


@pytest.mark.parametrize("system", [*SYSTEMS, *CAMPAIGNS])
def test_every_game_prints_with_its_credit_on_every_page(system):
    game = started(min(scenario_paths(system).values(), key=lambda path: path.stat().st_size))
    pages = page_texts(Printout(game).pdf("letter"))
    assert all("unofficial aid" in page and game.system.credit[:20] in page for page in pages)
    assert any("Quick reference" in page for page in pages)
    for side in game.view().sides:
        own = " ".join(page for page in pages if f"For {side.name} alone" in page)
        assert f"Briefing: {side.name}" in own
        assert all(one.name in own for one in game.view(side.id).scene.tokens if one.side == side.id and one.stats)


def test_a_briefing_is_only_on_its_own_sides_pages_and_the_umpires():
    game = started("hollywood/secret-base")
    pages = page_texts(Printout(game).pdf("a4"))
    for side in game.view().sides:
        holding = [page for page in pages if side.briefing[:40] in page]
        assert len(holding) == 2
        assert "For the umpire alone" in holding[0]
        assert f"For {side.name} alone" in holding[1]
    assert not any("ENTRANCE" in page for page in pages if "For Allies alone" in page or "For everyone" in page)
    assert any("ENTRANCE" in page for page in pages if "For Axis alone" in page)


@pytest.mark.parametrize(("scenario", "side"), SECRETIVE.items())
def test_a_secret_changes_nothing_that_is_printed_for_the_other_side(scenario, side):
    game, twin = twins(scenario, side)
    assert Printout(game, side).pdf("a4") == Printout(twin, side).pdf("a4")


def test_galilee_has_both_hands_the_chance_deck_and_labels_for_its_dice():
    game = started("galilee/quick-demo")
    cards = " ".join(page_texts(Printout(game).pdf("a4", ["cards"])))
    counts = [cards.count(words) for words in ("INITIATIVE", "CHANCE", "Heroic success", "Total failure", "Yes")]
    assert counts == [20, 20, 2, 2, 8]
    [labels] = page_texts(Printout(game).pdf("a4", ["dice"]))
    assert [labels.count(f"{colour} die") for colour in ("Red", "Yellow", "Blue", "Green")] == [2, 2, 4, 4]


def test_long_text_runs_on_and_none_is_lost():
    rows = tuple((f"row{number}.", "word " * 30) for number in range(90))
    token = Token("a", "N" * 200, "A", notes=tuple(f"note{number}. " * 9 for number in range(120)))
    with Pages("a4", "", "") as pages:
        pages.begin("")
        print_sheet(pages, Sheet("Long", ("Name", "Words"), rows))
        print_records(pages, [replace(token, tracks=(Track("Hull", 5, 5000),))], None)
    text = " ".join(page_texts(pages.pdf))
    assert all(f"row{number}." in text for number in range(90))
    assert all(text.count(f"note{number}.") == 9 for number in range(120))
    assert "5 of 5000" in text
    assert all(width_of(line, 12) <= 80 for line in wrap("W" * 99 + " and more", 80, 12))


def test_a_scenario_that_deals_secrets_says_that_this_is_one_deal(tmp_path):
    for scenario, warned in (("hollywood/stolen-artefact", True), ("steelrift/quick-start", False)):
        assert main(["sheets", scenario, "-o", str(tmp_path / "a.pdf"), "--only", "map"]) == 0
        assert ("shows one deal" in page_texts((tmp_path / "a.pdf").read_bytes())[0]) == warned


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("galilee/nowhere -o old.pdf", "there is no scenario"),
        ("empty.yaml -o old.pdf", "empty.yaml: the file is empty"),
        ("galilee/quick-demo -o old.txt", "must end in .pdf"),
        ("galilee/quick-demo -o old.pdf --as green", "'green' is not one of"),
        ("galilee/quick-demo -o old.pdf --paper a3", "invalid choice"),
        ("galilee/quick-demo -o old.pdf --only hats", "'hats' is not one of"),
        ("hollywood/sentry-post -o old.pdf --only dice", "nothing of that kind"),
        ("galilee/quick-demo -o old.pdf/in.pdf --only dice", "could not be written"),
    ],
)
def test_bad_input_is_refused_and_the_old_file_is_kept(tmp_path, monkeypatch, capsys, arguments, cause):
    (folder := tmp_path / "work").mkdir()
    monkeypatch.chdir(folder)
    (folder / "old.pdf").write_text("old")
    (folder / "empty.yaml").touch()
    assert main(["sheets", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"old.pdf": "old", "empty.yaml": ""}


@pytest.fixture
def chosen(tmp_path, monkeypatch):
    """The file that is picked in the chooser."""
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "paper"), ""))
    return tmp_path / "paper.pdf"


def test_in_a_sides_view_the_console_prints_only_what_that_side_may_see(console, chosen, qtbot):
    driver = console("hollywood/secret-base").menu("View", "View as Allies").menu("Menu", "Print…")
    driver.press("Save as PDF")
    assert driver.named("Progress").isVisible()
    qtbot.waitUntil(lambda: "Open it" in driver.buttons(), timeout=120_000)
    text = " ".join(page_texts(chosen.read_bytes()))
    assert "Briefing: Allies" in text
    assert not any(words in text for words in ("Briefing: Axis", "umpire's map", "ENTRANCE"))


def test_a_file_is_finished_though_its_page_and_its_game_are_left(console, chosen, qtbot):
    driver = console("galilee/quick-demo").next().menu("Menu", "Battle report").press("Save as PDF").press("‹  Back")
    driver.page.players.next_game()
    qtbot.waitUntil(lambda: "Saved as" in driver.window.toast.message.text(), timeout=120_000)
    assert chosen.read_bytes().startswith(b"%PDF")


def test_printing_from_the_start_page_can_be_cancelled(window, chosen):
    driver = Driver(window).settle().press("Print").press("Save as PDF").press("Cancel")
    assert "Cancelled." in driver.text()
    assert driver.named("Save as PDF").isEnabled()
    assert not chosen.exists()


def test_the_menu_fits_a_small_screen(console):
    menu = console("galilee/quick-demo").named("Menu").menu()
    menu.aboutToShow.emit()
    assert sum(menu.actionGeometry(action).height() for action in menu.actions()) < 720


def test_a_chart_marks_its_notes_and_says_only_what_play_uses():
    weapons = started("hollywood/sentry-post").state.one(Tables).weapons
    chart = chart_of("weapons", weapons)
    rows = {row[0]: dict(zip(chart.columns, row, strict=True)) for row in chart.rows}
    assert (rows["Grenade launcher"]["Jams"], rows["Grenade launcher"]["Notes"]) == ("yes†", "Launched*")
    assert {rows[name]["Jams"] for name in ("Sten gun", "Stg 44", "Knife")} == {"–†"}


def test_a_sheet_gives_move_and_weapons_and_only_its_own_side_is_told_what_its_traits_mean():
    game = started("hollywood/sentry-post")
    allies, axis = (
        " ".join(" ".join(page_texts(Printout(game, side).pdf("a4", ["sheets"]))).split()) for side in game.state.sides
    )
    assert "Move" in allies and "6″" in allies and "Longbow 18″ 2 half silent" in allies
    assert "Lee Enfield 30″ 3 no can jam" in allies
    assert "Its shots add 1 to their rolls to wound" in allies and "add 1 to their rolls" not in axis


@pytest.mark.parametrize(
    ("scenario", "side", "meant", "absent"),
    [
        ("falklands/two-ridges", "british", "a d8 in place of the d6", "Thermal sights"),
        ("galilee/quick-demo", "blue", "raises the score by X", "Bipod"),
    ],
)
def test_the_traits_on_a_sheet_are_explained_in_other_games_too(scenario, side, meant, absent):
    text = " ".join(" ".join(page_texts(Printout(started(scenario), side).pdf("a4", ["sheets"]))).split())
    assert meant in text and absent not in text


def test_a_changed_statistic_is_starred_on_its_sheet():
    usual = load_scenario("hollywood/sentry-post")
    changed = usual.changed({"house_rules": {"profiles": {"phillips": {"fightin": 9}}}})
    was, now = (
        " ".join(page_texts(Printout(one.start(random.Random(1)), "allies").pdf("a4", ["sheets"])))
        for one in (usual, changed)
    )
    assert "9*" in now and now.count("*") == was.count("*") + 1


def test_a_briefing_is_one_page_when_its_map_can_shrink():
    assert len(page_texts(Printout(started("hollywood/chateau-rescue"), "axis").pdf("a4", ["briefings"]))) == 1


def test_the_reference_lists_no_weapon_that_is_on_the_sheets_and_stars_a_changed_row():
    loaded = load_scenario("hollywood/sentry-post")
    rules = {"wounds": {"strength-2": {"needs": ["2"] * 10}}, "terrain": {"hedge": {"name": "Bocage"}}}
    game = loaded.changed({"house_rules": rules}).start(random.Random(1))
    text = " ".join(page_texts(Printout(game).pdf("a4", ["reference"])))
    assert "Strength 2*" in text and "Strength 3*" not in text and "Bocage*" in text and "Bazooka" not in text


@pytest.mark.parametrize("system", SYSTEMS)
def test_paper_does_not_speak_of_the_window_and_explains_all_that_it_cites(system):
    words = " ".join(system_named(system).how_to_play)
    assert not re.search(r"button|click|drag|select|\btap\b", words, re.IGNORECASE)
    for id in scenario_paths(system):
        game = started(id)
        cited = {rule for one in game.system.kit(game.state).on_paper.values() for rule in one.rules}
        assert cited <= load_rules(game.system).keys()
