"""The console's own behaviour, on a game small enough to hold in the head."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QApplication, QComboBox, QLabel, QLineEdit

from tests.toy.installing import told, toy  # noqa: F401
from ui.console.why import WhyPopup
from umpire.engine.rules import Command


@pytest.fixture
def duel(console):
    return console("toy/dawn")


@pytest.fixture
def typed(duel):
    return duel.key("Ctrl+D")


def aim(duel, firer="ann", target="Bob"):
    return duel.pick(firer).press("Shoot").press(target)


def measure_by(duel, way):
    duel.session.act(Command("settings", args={"measuring": way}))
    return duel.settle()


def card(duel):
    return {row.name: row.value for row in duel.prompt.workings.rows}


def test_the_card_shows_target_numbers_and_odds_before_any_die(duel):
    aim(duel)
    assert "To hit" in duel.text()
    assert duel.named("Miss").accessibleName() == "Miss 50%, Graze 25%, Wound 25%"
    assert duel.game.history.head == 1


def test_a_typed_die_is_one_key_or_one_click(typed):
    aim(typed).key("Return", 5).press("6")
    assert typed["bob"].wounds == 1
    assert [[die.face.value for die in roll.dice] for roll in typed.game.log()[-1].rolls] == [[5], [6]]


def test_an_impossible_die_is_named_and_changes_nothing(typed):
    aim(typed).key("Return", 7)
    assert "A d6 cannot show 7." in typed.text()
    assert typed.prompt.name == "hit"


def test_back_takes_back_one_die_and_escape_the_action(typed):
    aim(typed).key("Return", 5, "Backspace")
    assert typed.prompt.name == "hit"
    assert typed.key("Escape").prompt is None


def test_handing_the_dice_to_the_console_makes_the_roll_that_waits(typed):
    aim(typed).key("Return", "Ctrl+D")
    assert typed.prompt is None
    assert not typed.game.log()[-1].rolls[0].typed


def test_a_game_reopens_at_its_prompt_with_the_die_intact(typed):
    path = aim(typed).key("Return", 5).game.store.path
    typed.window.home()
    typed.open(path)
    assert typed.prompt.name == "wound"
    assert typed.prompt.workings.rolls[0].dice[0].face.value == 5
    assert typed.key(4)["bob"].wounds == 1


def test_a_finding_is_overruled_with_one_tap(duel):
    aim(duel).press("Cover: Yes")
    assert card(duel)["To hit"] == "5+"


def test_with_a_tape_the_range_is_typed_and_enter_goes_on(typed):
    aim(measure_by(typed, "tape"), target="Bob").type("7").key("Return")
    assert (typed.prompt.name, card(typed)["Range"]) == ("hit", "7″")


def test_a_sketch_that_is_out_of_range_is_corrected_on_the_card(typed):
    aim(measure_by(typed, "tape"), target="Dan")
    assert typed.prompt.workings.broken == ("Against the rules: Dan is out of range.",)
    typed.type("11").key("Return")
    assert (card(typed)["Range"], typed.prompt.workings.broken) == ("11″", ())


def test_a_typed_range_that_is_too_long_is_pointed_out_with_undo_beside_it(duel):
    aim(measure_by(duel, "tape")).type("30").key("Return")
    assert duel.prompt.workings.broken == ("Against the rules: Bob is out of range.",)
    assert duel.key("Return").page.result.aside.text == "Against the rules: Bob is out of range."
    assert told(duel.press("Undo it").game)[0] == "Measuring is now by tape." and duel.game.history.head == 2


def test_with_no_positions_the_last_range_is_remembered(typed):
    aim(measure_by(typed, "none")).type("9").key("Return", 1)
    assert card(aim(typed.key("Esc")))["Range"] == "9″"


def test_a_refusal_can_be_allowed_anyway(duel):
    aim(duel, target="Dan").press("Allow anyway")
    assert duel.prompt.name == "declare"


def test_undo_and_redo_from_the_keyboard(duel):
    assert duel.key("Ctrl+Return").view.turn == 2
    assert duel.key("Ctrl+Z").view.turn == 1
    assert duel.key("Ctrl+Shift+Z").view.turn == 2


def test_amend_keeps_the_dice(typed):
    aim(typed).key("Return", 4, 6).follow("Amend").press("Cover: Yes").key("Return")
    assert typed["bob"].wounds == 0
    assert told(typed.game)[0] == "Ann fires at Bob: miss."


def test_why_names_the_numbers_and_the_rule(typed):
    aim(typed).key("Return", 4, 6).follow("Why?")
    said = [one.text() for one in typed.window.findChild(WhyPopup).findChildren(QLabel)]
    assert {"To hit", "4+", " 4 or more, typed", "Luck comes last."} <= set(said)
    typed.key("Escape")


def test_a_replay_shows_the_past_and_takes_no_action(duel):
    duel.next().next().page.log.slider.setValue(1)
    assert duel.view.turn == 1
    duel.session.act(Command("next"))
    assert duel.game.history.head == 3
    assert duel.next().view.turn == 3


def test_the_log_is_searched_and_filtered(duel):
    duel.pick("cat").press("Listen").next().press("Log filter: Secret")
    assert "Turn 2." not in [entry.text for entry in duel.page.log.lines.entries]
    duel.key("Ctrl+F").type("listens")
    assert [entry.text for entry in duel.page.log.lines.entries] == ["Cat listens."]


def test_the_finder_reaches_pieces_and_commands(duel):
    assert duel.key("Ctrl+K").type("dan").key("Return").session.selection == ("dan",)
    assert duel.key("Ctrl+K").type("last turn").key("Return").view.last_turn == 1


def everything_shown(duel):
    roster = [one.accessibleName() for one in (*duel.tiles.tiles.values(), duel.page.result.headline)]
    return " ".join([duel.text(), *duel.buttons(), *roster, *(entry.text for entry in duel.page.log.lines.entries)])


def test_a_sides_view_holds_nothing_that_it_does_not_know(duel):
    duel.pick("cat").press("Listen")
    assert "Cat" in everything_shown(duel)
    assert "Cat" not in everything_shown(duel.menu("View", "View as Blue"))


def test_discreet_hides_secrets_until_a_key_is_held_and_survives_a_restart(duel):
    path = duel.key("Ctrl+H").game.store.path
    duel.window.home()
    assert "Cat" not in everything_shown(duel.open(path))
    QTest.keyPress(duel.window.focusWidget(), Qt.Key.Key_F2)
    assert "Cat" in everything_shown(duel)
    QTest.keyRelease(duel.window.focusWidget(), Qt.Key.Key_F2)
    assert "Cat" not in everything_shown(duel)


def test_hand_over_locks_the_window_and_ends_on_a_curtain(duel):
    duel.next().menu("View", "Hand over to Blue").press("Show Blue")
    duel.key("Ctrl+Z", "Ctrl+1", "Ctrl+E")
    assert (duel.view.turn, duel.view.audience) == (2, "blue")
    assert "Cat" not in everything_shown(duel)
    assert not duel.page.log.slider.isVisible()
    duel.press("Hand back")
    assert not duel.page.roster.isVisible()
    assert duel.press("I am the umpire").view.audience == "umpire"


def test_undoing_a_move_lists_what_to_put_back(duel):
    duel.session.act(Command("move", "ann", {"path": [(3, 0)]}))
    assert "ON THE REAL TABLE" not in duel.text()
    assert "Ann: 0″ along" in duel.key("Ctrl+Z").text()


def test_lengths_can_be_centimetres(duel):
    assert "25.4 cm" in aim(duel.menu("Menu", "Centimetres")).text()


def test_a_name_is_never_taken_for_markup(duel):
    name = "<b>Bob</b> & <img src=x>"
    duel.session.act(Command("adjust", "bob", {"name": name}))
    aim(duel, target=name)
    holding = [one for one in duel.window.findChildren(QLabel) if name in one.text()]
    assert holding
    assert {one.textFormat() for one in holding} == {Qt.TextFormat.PlainText}
    assert "&lt;b&gt;" in duel.tiles.tiles["bob"].toolTip()


def test_a_rule_that_fails_gives_a_message_and_loses_only_its_draft(duel):
    duel.pick("ann").press("Fumble").key("Return")
    assert "nothing changed" in duel.window.toast.message.text()
    assert duel["ann"].wounds == 0


def test_a_game_whose_file_has_gone_goes_on_in_a_copy(duel, tmp_path, monkeypatch):
    duel.next().game.store.path.unlink()
    assert duel.next().view.turn == 2
    monkeypatch.setattr("ui.console.files.QFileDialog.getSaveFileName", lambda *_: (str(tmp_path / "rescued"), ""))
    duel.press("Go on in a copy").next().window.home()
    assert duel.open(tmp_path / "rescued.umpire").view.turn == 3


def test_a_file_that_is_no_game_leaves_the_open_one_alone(duel, tmp_path):
    (tmp_path / "notes.umpire").write_text("shopping list")
    duel.window.open(tmp_path / "notes.umpire")
    assert "not an Umpire game" in duel.window.toast.message.text()
    assert duel.next().view.turn == 2


def test_every_control_has_a_name(duel):
    aim(measure_by(duel, "tape"))
    controls = [
        one
        for one in QApplication.allWidgets()
        if isinstance(one, QAbstractButton | QAbstractSpinBox | QComboBox | QLineEdit)
        and one.isVisible()
        and not isinstance(one.parent(), QAbstractSpinBox | QLineEdit)
    ]
    assert len(controls) > 10
    assert [one for one in controls if not one.accessibleName()] == []
