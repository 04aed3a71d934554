"""The room that the map has on a laptop's screen."""

from itertools import combinations

from umpire.engine.rules import Command


def share(driver):
    canvas = driver.page.table.canvas
    left, top, right, bottom = canvas.lens.frame(canvas.board)
    return (right - left) * (bottom - top) / (1366 * 768)


def test_a_square_table_has_the_whole_height_until_the_umpire_says_not(window, console):
    window.resize(1366, 768)
    driver = console("steelrift/quick-start")
    assert share(driver) > 0.44 and driver.page.roster.isVisible() and driver.page.result.isVisible()
    assert share(driver.press("Large")) < 0.36 and driver.session.preferences.large_table is False


def test_a_wide_table_is_made_large_by_folding_the_roster(window, console):
    window.resize(1366, 768)
    driver = console("falklands/night-ridge")
    assert driver.page.roster.isVisible()
    assert share(driver.press("Large")) > 0.48 and not driver.page.roster.isVisible()
    assert driver.press("Large").page.roster.isVisible()


def test_a_very_long_name_keeps_clear_of_why_and_amend(window, console):
    window.resize(1366, 768)
    driver = console("hollywood/sentry-post", 1)
    driver.session.act(Command("adjust", "larkin", {"name": "W" * 200}))
    result = driver.next().next().next().click("larkin").click("guard-1").key("Return").page.result
    for _ in ("beside the table", "under it"):
        parts = (result.headline, result.ears, result.aside, result._tray, result._why.parentWidget())
        places = [part.geometry() for part in parts]
        assert all(result.rect().contains(place) for place in places)
        assert not any(one.intersects(other) for one, other in combinations(places, 2))
        driver.press("Large")
