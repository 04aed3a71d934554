"""Steel Rift's largest game, on a small screen."""

from ui.tally.forms import RECORD


def test_a_crowded_game_keeps_its_machines_boxes_and_all_its_tiles_in_sight(console):
    umpire = console("steelrift/burning-horizon")
    umpire.window.resize(1366, 768)
    tiles = umpire.tonight().next().tiles
    assert (tiles.tiles["bastion"].look.form, tiles.tiles["west-bunker"].look.form.pitch) == (RECORD, 0)
    assert not tiles.verticalScrollBar().maximum()


def test_split_fire_beside_the_map_closes_up_until_it_fits(console):
    umpire = console("steelrift/burning-horizon")
    umpire.window.resize(1366, 768)
    umpire.tonight().tonight("tape", layout="both").next().session.mark("attack", ["ram"], "bastion")
    umpire.settle().press("Rocket Pack: Fires").settle().pick("spider").settle()
    last = umpire.named("Row of Rocket Pack")
    assert last.visibleRegion().boundingRect() == last.rect()
    next(one for one in umpire.named("Arc to Spider").menu.actions() if one.text() == "Rear").trigger()
    assert "rear arc" in [one.name for one in umpire.settle().prompt.workings.rows]
