"""Steel Rift through the real widgets: the hangar, a whole game and a whole campaign."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QLineEdit

from tests.ui.driving import Driver
from ui.campaign.page import CampaignPage
from ui.forms.documents import editor_for
from umpire.boards.plane import towards
from umpire.engine.rules import Command
from umpire.storage.catalogue.documents import read_document
from umpire.systems.steelrift.ground.land import between
from umpire.systems.steelrift.units import enemies, ready


def choose(driver, name, text):
    """Types a choice into the last list of that name."""
    boxes = [
        box
        for box in driver.window.findChildren(QComboBox)
        if box.isVisible() and box.accessibleName().startswith(name)
    ]
    QTest.keyClicks(boxes[-1], text)
    return driver.settle()


def build(driver, name, motive, weapons):
    driver.press("New").named("Name", QLineEdit).setText(name)
    choose(driver, "Motive", motive)
    for weapon in weapons:
        choose(driver.press("Add to Weapons"), "Weapons", weapon)


def test_a_tracked_and_a_multi_limbed_hev_are_built_and_saved(window, home):
    window.visit(editor_for("steelrift", "hev"), "Hangar")
    hangar = Driver(window).settle()
    build(hangar, "Mole", "Tracked", ["Rail", "Rail", "Sub", "Melee", "How"])
    assert "being Tracked leaves it only 4" in hangar.text()
    assert "keeps to the rules" in hangar.press("Remove this from Weapons").text()
    build(hangar.press("Save"), "Mite", "Multi", ["Laser"])
    hangar.press("Save")
    mole, mite = (read_document(home / f"data/steelrift/documents/hev/{name}.yaml")[2] for name in ("mole", "mite"))
    assert (mole.motive, len(mole.weapons), mite.motive, mite.weapons) == ("tracked", 4, "multi-limbed", ("laser",))


def accept(driver):
    for _ in range(40):
        if not driver.prompt:
            return driver
        driver.key("Return")
    raise AssertionError(f"Enter does not answer {driver.prompt.title}")


def activate(driver, model):
    """Advances on the nearest enemy, and shoots at it if it can."""
    target = min(enemies(driver.game.state, model.side), key=lambda one: between(model, one))
    driver.key("Escape").pick(model.id)
    for attempt in (
        lambda: driver.drag(model.id, towards(model.at, target.at, 4)),
        lambda: driver.click(target.id),
    ):
        if not driver[model.id].activated:
            accept(attempt())
            if driver.session.refusal:
                driver.key("Escape")
    if not driver.view.over and not driver[model.id].activated and not driver[model.id].lost:
        driver.next() if "activation" in driver.game.state else driver.pick(model.id).key("O")


def test_quick_start_is_played_to_its_end(console):
    driver = console("steelrift/quick-start", seed=3)
    for _ in range(90):
        state = driver.game.state
        if not state.clock.over:
            waiting = ready(state, state.clock.side) if state.clock.side else []
            activate(driver, waiting[0]) if waiting else accept(driver.next())
    assert driver.view.over and driver.view.verdict in driver.key("Escape").text()
    assert any("is destroyed" in entry.text for entry in driver.game.log())


def test_an_engage_is_three_clicks_and_offers_return_fire(console):
    driver = console("steelrift/quick-start")
    driver.next().key("1")
    driver.clicks = 0
    driver.click("authority-heavy").click("freelance-heavy")
    assert len(driver.prompt.workings.odds) == 4
    assert "Return Fire" in driver.press("Fire").prompt.title and driver.clicks == 3


def test_three_commanders_reach_their_awards_with_the_campaign_put_away_each_round(console):
    driver = console("steelrift-campaign/club-campaign")
    path = driver.game.store.path
    for _ in range(3):
        driver.press("Add a commander").press("Use this")
    driver.next()
    for round in range(3):
        for _ in range(3):
            accept(driver.press("Pick agenda"))
        for _ in range(2):
            accept(driver.press("Pick force"))
        if round:
            driver.press("Type in the result").press("Use this")
        else:
            accept(driver.press("Play").key("Return").next())
            driver.session.act(Command("concede", args={"side": "red"}))
            assert isinstance(driver.settle().next().page, CampaignPage)
        before = driver.game.state
        driver.window.home()
        assert driver.open(path).game.state == before
        if round < 2:
            driver.next()
    assert driver.view.over and len(driver["season"].awards["Champion"]) == 1
    assert driver.view.verdict in driver.text()


def test_a_typed_result_is_amended_in_its_form(console):
    driver = console("steelrift-campaign/club-campaign")
    for _ in range(2):
        driver.press("Add a commander").press("Use this")
    driver.next()
    for step in ("Pick agenda", "Pick agenda", "Pick force", "Pick force"):
        accept(driver.press(step))
    driver.press("Type in the result").named("Victory points", QAbstractSpinBox).setValue(3)
    driver.press("Use this").follow("Amend").press("Change it in the form…")
    points = driver.named("Victory points", QAbstractSpinBox)
    assert points.value() == 3
    points.setValue(0)
    driver.press("Use this").press("Amend")
    assert driver.game.log()[-1].text.startswith("Amended: ") and not driver.game.waiting


def test_a_results_dice_leave_why_and_amend_in_sight(console):
    driver = console("steelrift/quick-start").next().key("1")
    result = accept(driver.click("authority-heavy").click("freelance-heavy")).page.result
    assert result._dice and result._tray.geometry().right() < result._why.parentWidget().geometry().left()


def test_missiles_are_struck_off_the_record_sheet_and_not_on_the_table(console):
    umpire = console("steelrift/quick-start").tonight("none").next()
    while umpire.prompt:
        umpire.key("Return")
    tracks = umpire.session.token("authority-heavy").tracks
    umpire.pick("authority-heavy").pick("freelance-heavy")
    while umpire.prompt:
        umpire.key("H" if umpire.prompt.reaction else "Return")
    assert umpire.session.token("authority-heavy").tracks != tracks
    assert not any("Missiles down" in line for line in umpire.session.chores)


def test_y_on_the_sheet_declares_return_fire(console):
    umpire = console("steelrift/quick-start").tonight("none", typed_dice=["blue", "red"]).next()
    umpire.pick("authority-heavy").pick("freelance-heavy").key("Y")
    assert "1s are re-rolled" in umpire.prompt.text


def test_a_turn_is_one_number_for_each_attack_and_that_number_can_be_amended(console):
    umpire = console("steelrift/quick-start").tonight()
    umpire.pick("authority-heavy").pick("freelance-heavy").key(4)
    umpire.pick("freelance-medium").pick("authority-medium").key("Y", 3, 5)
    umpire.pick("freelance-light").pick("authority-light").key(1)
    umpire.pick("authority-light").pick("freelance-light").key(2)
    assert not umpire.prompt and umpire.view.turn == 1
    umpire.pick("authority-heavy").pick("freelance-heavy").key("Return", 2)
    assert (umpire.view.turn, umpire["freelance-heavy"].armour) == (2, 10 - 4 - 2)
    umpire.press("Amend").press("Freelance Heavy defends against 4 weapons (Freelancers): 5").key("Return")
    assert not umpire.prompt and umpire["freelance-heavy"].armour == 10 - 4 - 5
