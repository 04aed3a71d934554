from typing import Literal

import pytest
from pydantic import Field, JsonValue
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QComboBox, QDoubleSpinBox, QLineEdit, QPushButton

from tests.toy.installing import toy  # noqa: F401
from tests.ui.driving import Driver
from ui.forms.model_form import ModelForm
from ui.forms.parts import tab_stops
from ui.forms.umpiring import AddCard, AdjustCard, NoteCard, OptionsCard
from umpire.engine.fields import Option
from umpire.engine.state import Point, Record
from umpire.engine.state.scenario import Id


class Gun(Record):
    kind: Id
    shots: int = Field(1, ge=1, le=3)


class Tank(Record):
    name: str = Field("", description="<b>Painted</b> on the turret.")
    speed: float = 6.125
    open_top: bool = False
    size: Literal["light", "heavy"] = "light"
    facing: float | None = None
    at: Point = (0, 0)
    main: Gun | None = None
    guns: tuple[Gun, ...] = Field((), max_length=3)
    stores: dict[Id, int] = Field(default_factory=dict)
    cargo: int | str = 0
    anything: JsonValue = None


FULL = Tank(
    name="Two\nlines",
    facing=12.345,
    at=(1.234, 5),
    main=Gun(kind="kwk"),
    guns=[Gun(kind="mg"), Gun(kind="gone", shots=2)],
    stores={"smoke": 200_000},
    cargo="gold",
    anything={"a": [1]},
)
KINDS = {"kind": [Option("mg", "Machine gun"), Option("kwk", "Cannon")]}


@pytest.fixture
def form(qtbot):
    def make(value=None, **more):
        made = ModelForm(Tank, value, KINDS, **more)
        qtbot.addWidget(made)
        made.resize(330, 900)
        made.show()
        return made, Driver(made).settle()

    return make


@pytest.mark.parametrize("tank", [Tank(), FULL])
def test_what_is_left_alone_comes_back_exactly(form, tank):
    made, driver = form(tank)
    for heading in ("Machine gun", "gone") if tank.guns else ():
        driver.press(heading)
    assert made.value() == tank.model_dump(mode="json")
    assert made.minimumSizeHint().width() <= 330


def test_each_kind_of_field_can_be_edited(form, qtbot):
    made, driver = form()
    with qtbot.waitSignal(made.changed):
        driver.named("Name", QLineEdit).setText("Fury")
    driver.named("Open top", QCheckBox).click()
    driver.named("Size", QComboBox).setCurrentIndex(1)
    driver.named("Facing is given", QCheckBox).click()
    driver.named("Facing", QDoubleSpinBox).setValue(90)
    driver.named("At: south", QDoubleSpinBox).setValue(4)
    driver.press("Add to Guns").named("Shots", QDoubleSpinBox).setValue(9)
    driver.press("Add to Stores").named("Stores: name", QLineEdit).setText("Spare Track")
    assert Tank.model_validate(made.value()) == Tank(
        name="Fury", open_top=True, size="heavy", facing=90, at=(0, 4), guns=[Gun(kind="mg", shots=3)],
        stores={"spare-track": 0},
    )  # fmt: skip


def test_a_list_keeps_to_its_limit_and_takes_saved_records(form):
    made, driver = form(FULL, saved={"Gun": [("Old faithful", {"kind": "kwk", "shots": 2})]})
    driver.named("Add a saved one", QComboBox).activated.emit(0)
    assert not driver.named("Add to Guns", QPushButton).isEnabled()
    driver.press("Remove this from Guns")
    assert [gun["kind"] for gun in made.value()["guns"]] == ["gone", "kwk"]
    assert driver.named("Add to Guns", QPushButton).isEnabled()


def test_tab_reaches_a_new_row_in_its_place_and_every_stop_has_a_name(form):
    made, driver = form()
    driver.press("Add to Guns").named("Add to Guns", QAbstractButton).setFocus()
    made.focusPreviousChild()
    assert made.focusWidget().accessibleName() == "Shots"
    assert all(stop.accessibleName() for stop in tab_stops(made))


@pytest.fixture
def duel(console):
    return console("toy/dawn")


def opened(driver, card):
    driver.page.panel.open_card(card)
    return driver.settle()


def first_piece(driver):
    return driver.view.scene.tokens[0].id


def test_adjust_sends_only_what_changed(duel):
    id = first_piece(duel)
    duel.session.select([id])
    opened(duel, AdjustCard).type("<b>Zed</b>").key("Return")
    assert duel.game.history.line[-1].account.command.args == {"name": "<b>Zed</b>"}
    assert duel[id].name == "<b>Zed</b>"
    assert duel.page.panel.card is None


def test_a_field_is_found_by_name_and_the_hidden_ones_keep_their_edits(duel):
    id = first_piece(duel)
    duel.session.select([id])
    opened(duel, AdjustCard).type("Zed").key("Shift+Tab").type("wou").key("Tab").type("1").key("Return")
    assert duel.game.history.line[-1].account.command.args == {"name": "Zed", "wounds": 1}


def test_adjust_with_no_change_is_no_step(duel):
    opened(duel, AdjustCard).key("Return")
    assert (duel.game.history.head, duel.page.panel.card) == (1, None)


def test_a_bad_value_is_explained_in_the_card_and_nothing_is_lost(duel):
    opened(duel, AdjustCard).named("What to adjust", QComboBox).setCurrentIndex(1)
    duel.settle().named("Name", QLineEdit).setText("Crimson")
    duel.named("Colour", QLineEdit).setText("reddish")
    duel.press("Apply")
    assert duel.page.panel.card.problem.text().startswith("Colour")
    duel.named("Colour", QLineEdit).setText("#aa0000")
    assert duel.press("Apply").view.sides[0].name == "Crimson"


def test_a_piece_is_removed_and_another_added(duel):
    opened(duel, AddCard).named("Name", QLineEdit).setText("Second")
    added = next(token for token in duel.press("Add").view.scene.tokens if token.name == "Second")
    assert (added.side, added.at) == ("red", (24, 6))
    duel.session.select([added.id])
    assert added.id not in opened(duel, AdjustCard).press("Remove").game.state


def test_a_note_is_secret_unless_it_is_given_readers(duel):
    opened(duel, NoteCard).key("Return")
    assert duel.page.panel.card.problem.text() == "A note needs some text."
    duel.type("Rain at 3").key("Return")
    assert duel.game.log()[-1].text == "Rain at 3"
    assert "Rain at 3" not in [entry.text for entry in duel.game.log("red")]


def test_options_and_measuring(duel):
    opened(duel, OptionsCard).key("Down")
    assert "The map is a sketch" in duel.text()
    duel.named("Dusk", QCheckBox).click()
    duel.key("Return")
    assert (duel.view.measuring, duel.game.state.option("dusk")) == ("tape", True)
