"""Beside a real table, the key that is pressed from habit loses no result and reveals nothing."""

from tests.benchmarks.inputs import SCREEN, Hands
from umpire.engine.rules import Command
from umpire.systems.mines.roster import members


def opened(window, scenario):
    window.resize(*SCREEN)
    return Hands(window).open(scenario)


def engaging(window):
    umpire = opened(window, "steelrift/quick-start")
    dull = [kind.id for kind in umpire.game.system.dice_kinds if not kind.exciting]
    umpire.tonight("none", typed_dice=["blue", "red"], console_dice={"blue": dull, "red": dull}).next()
    return umpire.tap("authority-heavy", "freelance-heavy")


def armour_lost(umpire):
    return umpire["freelance-heavy"].full_armour - umpire["freelance-heavy"].armour


def test_entering_the_damage_declines_return_fire_and_waits_for_a_number(window):
    umpire = engaging(window).key("W", "Return")
    assert umpire.prompt.name == "damage" and "Type the number first" in umpire.text()
    umpire.key(5, "Return", "Return")
    assert (armour_lost(umpire), umpire["freelance-heavy"].activated, umpire.prompt) == (5, False, None)
    assert "If Auto-Cannon did damage, Kinetic turns Freelance Heavy 45° on 4+" in umpire.session.chores


def test_return_fire_can_still_be_declared_beside_the_damage(window):
    umpire = engaging(window).key("W").press("Sheet: Does Freelance Heavy Return Fire?").key(5, "Return", "Return")
    assert umpire.prompt.title == "Freelance Heavy Returns Fire at Authority Heavy"


def test_a_single_save_is_a_count_or_a_face_and_amend_names_each_weapon(window):
    umpire = engaging(window).press("Sheet: Dice together").key(0, 0)
    assert "How many failed?" in umpire.text() and umpire.prompt.title.endswith("Rail Gun")
    assert armour_lost(umpire.key(6, 1)) == 1
    names = [row.name for row in umpire.press("Amend").prompt.workings.rows if row.name.startswith("Fires")]
    assert names == [f"Fires ({gun})" for gun in ("Missiles", "Auto-Cannon", "Rail Gun", "Rail Gun 2")]
    assert "Nothing was changed" in umpire.key("Return").text()
    sight = next(row for row in umpire.press("Amend").prompt.workings.rows if row.name == "Sight")
    umpire.session.play(umpire.session.host.overrule, {sight.key: "covering"})
    assert "it was 4 of 4" in umpire.settle().key("Return").text()


def test_one_drag_moves_a_squad_but_not_a_man_who_was_tapped_or_is_indoors(window):
    umpire = opened(window, "mines/farmhouse").tonight("tape", layout="both", discreet=True).next()
    assert "his squad goes with him" in umpire.text()

    def dragged(id, east, south):
        x, y = umpire[id].at
        squad = members(umpire.game.state, umpire[id].unit)
        umpire.drag(id, (x + east, y + south))
        return [man.id for man in squad if umpire[man.id].at != man.at]

    assert dragged("lange", 0, -3) == ["lange", "huber", "stein", "winkler"]
    assert not umpire.session.selection
    umpire.tap("roth")
    assert dragged("roth", 0, -3) == ["roth"]
    assert dragged("brandt", 0, -3) == ["brandt", "keller", "vogel"]
    assert dragged("sokolov", 1.5, 0) == ["sokolov"]


def test_enter_does_not_say_that_nobody_is_near(window):
    umpire = opened(window, "mines/farmhouse").tonight("tape", layout="both").next()
    umpire.session.act(Command("sync", "zombie-5", {"at": (18, 16)}))
    umpire.session.mark("sighted", ["orlov"], "zombie-5")
    x, y = umpire["orlov"].at
    assert umpire.settle().drag("orlov", (x, y - 1)).key("Return").prompt.name == "near"
    assert "press N for none" in umpire.text()
    assert (umpire.key("N").prompt, umpire["zombie-5"].examined_by) == (None, ())
