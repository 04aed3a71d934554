"""Sealed orders from two phones, in a real browser."""

from tests.ui.phones.thumbs import serve
from umpire.boards.hexes.grid import centre


def test_each_side_orders_and_seals_unseen_and_then_both_march(sit, console):
    table = console("kriegsspiel/two-bridges").next().next()
    service = serve(table)
    blue, red = sit(service, 0), sit(service, 1)
    blue.drag(centre("B5"), centre("D5"))

    blue.press("Order a move", within="#prompt").sees("#top", "Your go")
    blue.press("Seal the orders of Blue").sees("#prompt", "6 figures can still act").press("Seal the orders of Blue")
    red.sees("#top", "1 of 2 sealed")
    assert table["blue-5"].hex == "B5" and "Hussars" not in red.text()
    red.press("Seal the orders of Red", "Seal the orders of Red").sees("#top", "Combat")
    assert table["blue-5"].hex == "D5"
