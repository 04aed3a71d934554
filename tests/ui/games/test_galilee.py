from dataclasses import replace

from PySide6.QtWidgets import QAbstractButton

from ui.console.action.replies import reply_to
from umpire.engine.fields import Pick
from umpire.engine.rules import Command, piece_option
from umpire.engine.state import Side
from umpire.systems.galilee.figures import standing


def play_cards(ui, blue, red):
    if ui.view.measuring == "none":
        ui.key("Escape").press("Blue: play a card").press(str(blue)).press("Red: play a card").press(str(red))
        return ui.press(next(one.title for one in ui.view.offers if one.action == "go-first"))
    ui.next().press(str(blue)).next().press(str(red))
    return ui.next() if ui.view.phase == "initiative" else ui


def started(console):
    ui = console("galilee/quick-demo").next()
    play_cards(ui, 7, 3)
    return ui


def accept_all(ui):
    for _ in range(12):
        if ui.prompt:
            ui.key("Return")
    assert not ui.prompt


def play_to_the_end(ui, act):
    while not ui.view.over:
        if ui.view.phase == "initiative":
            play_cards(ui, ui.view.turn, ui.view.turn % 2 + ui.view.turn // 2 * 2 + 1)
        for figure in standing(ui.game.state, ui.view.side):
            for _ in range(2):
                if not ui.view.over and ui[figure.id].health and not ui[figure.id].finished:
                    ui.key("Escape")
                    act(ui[figure.id], standing(ui.game.state, ui.game.state.enemy(figure.side)))
                    accept_all(ui)
        if not ui.view.over:
            ui.key("Escape").press(next(one.title for one in ui.view.offers if one.action == "end-go"))
    assert ui["team:blue"].wounds + ui["team:red"].wounds > 0
    assert ui.game.log()[-1].text == ui.view.verdict != ""


def test_the_quick_demo_is_played_to_its_end_on_the_map(console):
    ui = console("galilee/quick-demo").next()

    def act(figure, foes):
        ahead = [one for one in foes if abs(one.at[0] - figure.at[0]) < 1]
        if abs(figure.at[1] - 12) > 6:
            ui.drag(figure.id, (figure.at[0], 17.2 if figure.side == "blue" else 6.8))
        elif not figure.ammo:
            ui.click(figure.id).press("Reload")
        elif ahead and ui.view.turn > 1:
            ui.click(figure.id).click(ahead[0].id)
        else:
            ui.click(figure.id).press("Ready")

    play_to_the_end(ui, act)
    assert any("interrupts" in entry.text for entry in ui.game.log())


def test_the_quick_demo_is_played_to_its_end_with_no_positions(console):
    ui = console("galilee/quick-demo").key("Ctrl+M", "Down", "Down").press("Apply").next()
    assert ui.view.measuring == "none"

    def act(figure, foes):
        ui.pick(figure.id).press("Throw" if figure.grenades else "Attack" if figure.ammo else "Reload")
        if ui.prompt and ui.prompt.name == "target":
            ui.pick(foes[0].id)

    play_to_the_end(ui, act)


def test_a_card_is_not_on_the_screen_while_the_other_leader_picks(console):
    ui = console("galilee/quick-demo").next()
    screens = []
    for card in ("2", "9"):
        ui.next().press(card).next()
        screens.append((ui.view, ui.text(), ui.buttons()))
        ui.key("Escape", "Ctrl+Z")
    assert screens[0] == screens[1]


def test_an_ordinary_shot_is_three_clicks_and_shows_its_odds(console):
    ui = started(console)
    ui.clicks = 0
    ui.click("anchor").click("flint")
    assert [outcome for outcome, _ in ui.prompt.workings.odds[0].outcomes] == ["Miss", "0 wounds", "1 wound"]
    ui.press("Fire")
    assert (ui.clicks, ui["anchor"].actions_used) == (3, 1)


def test_real_dice_are_typed_and_aim_re_rolls_only_those_picked(console):
    ui = started(console).key("Ctrl+D")
    ui.click("anchor").key("I").click("flint").key("X", "G", 3)
    assert ui.prompt.default == ["1"]
    ui.key("Return")
    assert [die.face.value for die in ui.prompt.field.kept] == [1, 3]
    ui.key(3)
    assert (ui["flint"].health, ui["anchor"].ammo) == (5, 2)


def test_a_chip_tapped_in_mid_roll_keeps_the_dice_that_are_in(console):
    ui = started(console).key("Ctrl+D")
    ui.click("anchor").click("flint").key(4, "G").press("Cover: Yes").key(3)
    assert [die.face.value for entry in ui.game.log() for roll in entry.rolls for die in roll.dice] == [4, 1, 3]


def test_a_grenade_scatters_the_way_that_the_umpire_clicks(console):
    ui = started(console).key("Ctrl+D")
    ui.click("anchor").key("G").click_at((5, 12)).key("X", "A", "A", 1).click_at((1, 12))
    x, y = ui["play"].last_blast.at
    assert (round(x), round(y)) == (3, 12)


def test_all_ten_cards_are_in_sight_on_a_small_screen(console):
    umpire = console("galilee/quick-demo")
    umpire.window.resize(1366, 748)
    card = umpire.next().next().settle().named("10", QAbstractButton)
    assert card.visibleRegion().boundingRect() == card.rect()


def test_a_pick_says_where_its_options_can_be_clicked(console):
    umpire = console("galilee/quick-demo")
    umpire.next().key("C", "9", "1", "Return").next().pick("anchor").key("O", "1")
    assert "Click here, on the map or on a tile." in umpire.text()
    sides = Pick(tuple(piece_option(side) for side in umpire.game.state.all(Side)))
    assert reply_to(replace(umpire.prompt, field=sides), umpire.view, print).hint == ""


def test_a_figure_keeps_its_second_action_and_a_team_mate_changes_level(console):
    ui = console("galilee/street-fight").next()
    play_cards(ui, 7, 3)
    ui.pick("anchor").key("I", "Escape").drag("dart", (10, 45)).key("Escape")
    ui.pick("anchor").key("R", "Escape")
    assert ui["anchor"].ready
    while ui.view.phase != "initiative":
        ui.next()
    play_cards(ui, 8, 2)
    ui.pick("dart").key("U")
    assert ui["dart"].level == 1


def test_with_no_positions_a_stray_grenade_goes_by_a_compass_point_and_its_victim_is_tapped(console):
    ui = console("galilee/quick-demo").key("Ctrl+M", "Down", "Down").press("Apply").next().key("Ctrl+D", "C", 7, 3)
    ui.key("G").pick("anchor").pick("ember").key("/", "X", "A", "A", 1).press("NW").pick("flint").key("Return")
    assert "Move the template 1 bar north-west" in ui.session.chores
    assert (ui["ember"].health, ui["flint"].health) == (6, 5)


def test_the_dice_to_roll_again_lie_side_by_side(console):
    ui = started(console).key("Ctrl+D")
    ui.click("anchor").key("I").click("flint").key("X", "G", 3)
    first, second = (ui.named(name, QAbstractButton).geometry() for name in ("Yellow X", "Green 3"))
    assert not first.intersects(second) and second.left() - first.right() > 40


def test_hidden_movement_adds_marks_that_leave_the_hint_clear(console):
    ui = console("galilee/quick-demo").key("Ctrl+M", "Down", "Down").press("Apply")
    ui.window.resize(1366, 768)
    ui.settle().session.act(Command("settings", args={"hidden-movement": True}))
    ui.settle().key("V").pick("ember")
    board = ui.page.tally
    assert ui["ember"].seen and not any(one.geometry().intersects(board.hint.geometry()) for one in board.buttons)
