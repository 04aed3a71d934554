import os
import random
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from PySide6.QtWidgets import QComboBox, QFileDialog

from tests.ui.papers import page_texts
from tests.ui.twins import SECRETIVE, played, twins
from ui.cli import main
from ui.reports.as_html import html_of
from ui.reports.as_pdf import pdf_of
from ui.reports.frames import frames_of
from ui.reports.luck import luck_of
from ui.reports.replay import ReplayPage
from ui.reports.story import report_of
from umpire.bots.autoplay import take_step
from umpire.bots.random_player import RandomPlayer
from umpire.engine.dice import D6, D20, Die, Face
from umpire.engine.rules import Command, Rolled
from umpire.engine.views.view import Entry, Party
from umpire.host.reading import ReadOnlyGame
from umpire.storage.catalogue.finding import scenario_paths
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.games.files import save_copy
from umpire.systems import CAMPAIGN, SYSTEMS, system_named

pytestmark = pytest.mark.usefixtures("qapp")

HOSTILE = "<img src=x onerror=alert(1)>"
BLUE, RED = Party("blue", "Blue", 0), Party("red", "Red", 1)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags = "", []
        self.feed(html)

    def handle_data(self, data):
        self.text += data

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))


def both(game, audience):
    report = report_of(game := ReadOnlyGame(game), audience)
    return html_of(report, frames_of(game, audience)), pdf_of(report)


def note(game, text):
    game.act(Command("note", args={"text": text}))
    assert text in game.log()[-1].text


@pytest.mark.parametrize(("scenario", "side"), SECRETIVE.items())
def test_a_secret_changes_no_byte_of_the_other_sides_report(scenario, side):
    game, twin = twins(scenario, side)
    assert both(game, side) == both(twin, side)


def test_steps_that_a_side_was_not_told_of_leave_no_trace_even_in_another_process(tmp_path):
    game, twin = played("galilee/quick-demo", 12), played("galilee/quick-demo", 12)
    note(twin, "The cellar is mined.")
    assert report_of(ReadOnlyGame(game), "umpire") != report_of(ReadOnlyGame(twin), "umpire")
    assert both(game, "red")[0] == both(twin, "red")[0]
    screenless = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "QT_QPA_PLATFORM")}
    for name, one in (("a", game), ("b", twin)):
        save_copy(one, path := tmp_path / f"{name}.umpire")
        command = [sys.executable, "-m", "ui", "report", path, "--as", "Red", "-o", path.with_suffix(".pdf")]
        subprocess.run(command, env=screenless, check=True, capture_output=True)
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()


def test_a_hostile_name_is_text_and_the_page_needs_nothing_else():
    loaded = load_scenario("galilee/quick-demo")
    fields = loaded.scenario.model_dump(by_alias=True)
    first, *rest = fields["pieces"]
    sides = [side | {"name": HOSTILE} for side in fields["sides"]]
    game = loaded.changed({"pieces": [first | {"name": f"Sam {HOSTILE}"}, *rest], "sides": sides}).start()
    html, pdf = both(game, "umpire")
    page = Page(html)
    assert f"Sam {HOSTILE}" in page.text
    assert f"Sam {HOSTILE}" in " ".join(page_texts(pdf))
    assert not any(tag == "link" or "onerror" in attrs for tag, attrs in page.tags)
    assert [attrs for tag, attrs in page.tags if tag == "script"] == [{"id": "reel", "type": "application/json"}, {}]
    links = [attrs[name] for _, attrs in page.tags for name in ("src", "href") if name in attrs]
    assert links
    assert all(link.startswith(("data:image/", "#")) for link in links)


def test_each_turn_has_its_map_and_its_lines():
    game = played("steelrift/quick-start", 30)
    report, turns = report_of(ReadOnlyGame(game), "blue"), game.state.clock.turn
    assert turns > 1
    assert [one.title for one in report.chapters] == ["Set-up", *(f"Turn {n + 1}" for n in range(turns))]
    assert [one.view.turn for one in report.chapters] == [*range(1, turns + 1), turns]
    assert [line.text for one in report.chapters for line in one.lines] == [one.text for one in game.log("blue")]
    assert [tag for tag, _ in Page(html_of(report)).tags].count("details") == turns + 1
    appendix = [page for page in page_texts(pdf_of(report)) if "Appendix." in page]
    assert " ".join(appendix).count("North is at the top") == turns + 1


@pytest.mark.parametrize("system", [name + CAMPAIGN for name in SYSTEMS if system_named(name).campaign])
def test_a_campaign_has_a_report_and_a_replay(system, qtbot):
    game = load_scenario(next(iter(scenario_paths(system)))).start(random.Random(1))
    note(game, "Rain stops play.")
    html, pdf = both(game, "umpire")
    assert "Campaign report" in html
    assert "Rain stops play." in " ".join(page_texts(pdf))
    qtbot.addWidget(page := ReplayPage(game))
    page.slider.setValue(2)
    qtbot.waitUntil(lambda: "Rain stops play." in texts(page.sides[0].untold))


def rolled(die, values, by, step=1):
    dice = tuple(die.showing(die.faces[value - 1]) for value in values)
    return Entry(step, 1, "", "", rolls=(Rolled("", "", " ".join([die.name] * len(dice)), dice, by),))


def test_each_sides_dice_are_set_against_a_fair_die():
    log = [
        rolled(D6, [1, 2, 3, 4, 5, 6] * 2, "red"),
        rolled(D6, [6] * 9 + [3] * 3, "blue"),
        rolled(D6, [1] * 20, "blue", step=0),
        rolled(D20, [2], None),
    ]
    blue, red, umpire = luck_of(log, [BLUE, RED], ())
    assert (blue.who, blue.summary, blue.verdict) == ("Blue", "12 rolled, average 5.25 against 3.50", "unusually high")
    assert [(bar.rolled, bar.expected) for bar in blue.bars] == [(0, 2), (0, 2), (3, 2), (0, 2), (0, 2), (9, 2)]
    assert (red.who, red.verdict) == ("Red", "as expected")
    assert (umpire.who, umpire.expected, umpire.verdict) == ("The umpire", 10.5, "too few to judge")


def test_a_games_own_die_is_judged_by_its_own_faces():
    die = Die("red die", (Face(0, "X"), *[Face(3, symbols=(("heart", 2),))] * 2), "symbols", "red")
    [luck] = luck_of([rolled(die, [1, 1, 2], "blue")], [BLUE], [die])
    assert (luck.average, luck.expected) == (1, 2)
    assert [(bar.label, bar.rolled, bar.expected) for bar in luck.bars] == [("X", 2, 1), ("3♥♥", 1, 2)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("none.umpire --as red -o old.html", "none.umpire"),
        ("old.html --as red -o new.html", "old.html"),
        ("game.umpire --as green -o old.html", "'green' is not one of: umpire, everyone, blue, red"),
        ("game.umpire --as red -o game.umpire", "must end in .html or .htm or .pdf"),
        ("game.umpire -o old.html", "--as"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    save_copy(played("galilee/quick-demo", 0), tmp_path / "game.umpire")
    (tmp_path / "old.html").write_text("old")
    assert main(["report", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err
    assert {path.name: path.read_text() for path in tmp_path.glob("*.html")} == {"old.html": "old"}


def texts(lines):
    return "\n".join(lines.item(index).text() for index in range(lines.count()))


def test_the_replay_shows_what_each_side_did_not_know_at_each_step(console):
    driver = console("hollywood/secret-base").next()
    note(driver.game, HOSTILE)
    page = driver.menu("Menu", "Replay with").page
    allies, axis = page.sides
    assert "Captain America" in texts(axis.pieces)
    assert "Captain America" not in texts(allies.pieces)
    assert "ENTRANCE" in texts(allies.pieces)
    assert "ENTRANCE" not in texts(axis.pieces)
    assert "Briefing for Allies" in texts(axis.untold)
    assert "Briefing for Allies" not in texts(allies.untold)
    assert axis.canvas.shown.tokens == driver.game.view("axis", step=1).scene.tokens
    assert HOSTILE not in texts(axis.untold)
    driver.press("Step ›").key("Right")
    assert page.place.text().startswith("Step 3 of 3")
    assert HOSTILE in texts(axis.untold)
    assert driver.press("‹ Turn").press("Next secret").page.slider.value() == 3


def test_the_replay_shows_a_card_that_lay_face_down(qtbot):
    game = load_scenario("galilee/quick-demo").start(random.Random(1))
    players = {side: RandomPlayer(random.Random(2)) for side in game.state.sides}
    while not (down := [card for tray in game.view().scene.trays for card in tray.cards if not card.face_up]):
        take_step(game, players)
    owner = down[0].side
    [card] = [card for tray in game.view(owner).scene.trays for card in tray.cards if not card.face_up]
    qtbot.addWidget(page := ReplayPage(game))
    page.slider.setValue(game.history.head)
    qtbot.waitUntil(lambda: page.place.text().startswith(f"Step {game.history.head} "))
    unknown = {pane.side: texts(pane.pieces) for pane in page.sides}
    assert unknown.pop(owner) == "Nothing."
    assert list(unknown.values()) == [f"Initiative card of {owner.capitalize()}: {card.title}"]


@pytest.mark.parametrize(("view", "readers"), [("View as Axis", ["Axis", "Everyone"]), ("Discreet", ["Everyone"])])
def test_nothing_secret_opens_in_a_sides_view_or_discreet_mode(console, view, readers):
    driver = console("hollywood/sentry-post").menu("View", view)
    assert not isinstance(driver.menu("Menu", "Replay with").page, ReplayPage)
    assert "every secret" in driver.window.toast.message.text()
    for item, name in (("Battle report", "As known to"), ("Print…", "Printed for")):
        choice = driver.menu("Menu", item).named(name, QComboBox)
        assert [choice.itemText(index) for index in range(choice.count())] == readers
        driver.press("‹  Back")


def test_the_console_saves_a_report_and_says_why_when_it_cannot(console, tmp_path, monkeypatch, qtbot):
    names = iter([tmp_path / "story.html", tmp_path / "story.html" / "inside.html"])
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(next(names)), ""))
    driver = console("galilee/quick-demo").menu("Menu", "Battle report")
    for outcome in ("Saved as", "could not be written"):
        driver.press("Save as a web page")
        qtbot.waitUntil(lambda: not driver.page.making.running, timeout=120_000)
        assert outcome in driver.settle().text()
    assert "As everyone knows it" in (tmp_path / "story.html").read_text(encoding="utf-8")
