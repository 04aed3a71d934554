"""Both cards; all eight move; four shots are recorded; a grenade wounds two; a reload; a Ready. The turn ends."""

SCENARIO, LIMIT = "galilee/street-fight", 30


def set_up(umpire):
    umpire.tonight("none", typed_dice=["blue", "red", "umpire"]).next()
    umpire.count("garnet", "Ammo", 1)


def play(umpire):
    umpire.key(7, 3)
    umpire.tap("anchor").on_the_tile("ember", "Miss")
    umpire.tap("cairn").count("flint", "Health", 5)
    umpire.mark("Grenade").tap("brook").count("hawk", "Health", 4).tap("garnet").press("That is all")
    umpire.tap("ember").on_the_tile("anchor", "Miss")
    umpire.tap("flint").count("dart", "Health", 4)
    umpire.on_the_tile("garnet", "Reload").on_the_tile("hawk", "Ready")
    umpire.next()


def check(umpire):
    lost = {id: umpire[id].full_health - umpire[id].health for id in umpire.tiles.tiles}
    assert {id for id in lost if lost[id]} == {"flint", "dart", "hawk", "garnet"}
    assert (lost["flint"], lost["dart"], lost["hawk"], lost["garnet"]) == (1, 2, 2, 2)
    assert umpire["hawk"].ready and umpire["garnet"].ammo > 1 and not umpire["brook"].grenades
    assert umpire.view.turn == 2 and not umpire.prompt
    assert not any(line.broken for step in umpire.game.history.line for line in step.account.lines)
