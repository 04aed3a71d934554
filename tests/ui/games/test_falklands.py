"""Heroes of the Falklands, played in the window with the mouse and keys."""

from umpire.boards.hexes.grid import centre
from umpire.engine.rules import Command


def accept(ui):
    """Takes the default of each prompt, which holds fire."""
    for _ in range(40):
        if not ui.prompt:
            return ui
        ui.key("Return")
    raise AssertionError(ui.prompt.title)


def end_turn(ui):
    turn = ui.view.turn
    while not ui.view.over and (ui.view.turn == turn or ui.view.phase != "operations"):
        accept(ui.next())


def impulse_of(ui, side):
    while ui.view.side != side or ui[f"headquarters-{side}"].acted:
        ui.next()
    return ui


def told(ui):
    return " ".join(entry.text for entry in ui.game.log())


def test_farm_patrol_is_played_to_its_end(console):
    ui = console("falklands/farm-patrol").next()
    ui.drag("para-2", centre("D4"))
    assert ui.view.prompt.by == "argentine"
    accept(ui)
    assert ui["para-2"].hex == "D4"
    impulse_of(ui, "argentine")
    clicks = ui.clicks
    ui.click("army-1").click("para-2").key("Return")
    assert ui["army-1"].fired and ui["vega"].fired and ui.clicks - clicks == 2
    accept(impulse_of(ui, "british").drag("para-3", centre("F5")))
    end_turn(ui)
    impulse_of(ui, "british").click("para-3").key("C").click("army-2").key("Return")
    assert ui.prompt.title == "Melee in G5" and len(ui.prompt.workings.odds) == 2
    assert "Melee in G5: the British" in told(accept(ui))
    while not ui.view.over:
        end_turn(ui)
    assert (ui.view.turn, ui.view.winner) == (6, "argentine")


def test_a_milan_fires_under_fire_by_night(console):
    ui = console("falklands/night-ridge").next()
    ui.click("milan").key("T").click_at(centre("H5")).key("Return")
    assert ui["milan"].found == "H5"
    ui.click("milan").click("mg-team").key("Return")
    assert ui.prompt.title == "Fire at Milan team as it launches?"
    accept(ui.click("mg-team"))
    assert "MG team fires at Milan team" in told(ui)
    end_turn(ui)


def test_a_blowpipe_meets_the_harrier(console):
    ui = console("falklands/air-raid").next()
    end_turn(ui)
    accept(impulse_of(ui, "british").pick("harrier").key("S").click_at(centre("E7")).key("Return").click("army-5"))
    assert "Grupo 5's Blowpipe" in told(ui)
    end_turn(ui)


def test_marines_and_commandos_land(console):
    ui = console("falklands/harbour-landing").next()
    accept(ui.drag("lvtp-2", centre("F7")))
    accept(ui.pick("lvtp-2").key("U"))
    assert ui["marine-3"].hex == "F7"
    accept(impulse_of(ui, "argentine").pick("puma").key("M").click_at(centre("D6")))
    accept(ui.pick("puma").key("U"))
    assert ui["commando-1"].hex == "D6"
    end_turn(ui)


def test_dropping_a_counter_on_an_enemy_goes_in_for_melee(console):
    ui = console("falklands/farm-patrol").next()
    ui.session.act(Command("adjust", "para-2", {"hex": "F5"}))
    ui.drag("para-2", centre("G5"))
    assert ui.prompt.title == "Melee in G5"


def beside_real_boards(console):
    ui = console("falklands/farm-patrol")
    ui.session.act(Command("settings", args={"measuring": "tape"}))
    ui.session.prefer(layout="both")
    return ui.settle().next().press("Yes, spotted").drag("reid", centre("F6")).key("M")


def test_after_a_move_the_next_tap_picks_the_enemy_who_fires(console):
    ui = beside_real_boards(console).pick("army-2")
    assert ui.session.selection == ("army-2",) and not ui.prompt
    ui.pick("para-3").press("No effect")
    assert ui["army-2"].fired
    assert ui.pick("para-3").pick("army-2").prompt.workings.broken


def test_a_stack_that_was_dragged_is_to_be_moved_only_on_the_enemys_board(console):
    tasks = beside_real_boards(console).session.host.checklist.tasks("british")
    assert not tasks  # Nor need its player be told to mark it Moved.


def test_a_drag_at_the_top_of_a_turn_is_a_move_and_begins_operations(console):
    ui = beside_real_boards(console)
    ui.session.act(Command("end-turn"))
    ui.settle().drag("para-2", centre("C5")).key("M")
    assert (ui.view.turn, ui.view.phase, ui["para-2"].hex, ui["para-2"].moved) == (2, "operations", "C5", True)
