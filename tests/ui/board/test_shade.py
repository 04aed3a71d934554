"""Shading on the console."""

from ui.board.tools import shade


def test_a_sides_view_is_shaded_after_the_click_and_the_umpires_never(console, qtbot, monkeypatch):
    asked, shading = [], shade.shading
    monkeypatch.setattr(shade, "shading", lambda *args: asked.append(args[-1]) or shading(*args))
    driver = console("hollywood/secret-base").next()
    table, canvas = driver.page.table, driver.page.table.canvas

    def brightness(point):
        return canvas.viewport().grab().toImage().pixelColor(canvas.screen_point(point)).value()

    behind_every_guard = (20, 38)
    in_daylight = brightness(behind_every_guard)
    driver.session.show_as("axis")
    assert asked == []
    qtbot.waitUntil(lambda: bool(table.shade.overlays))
    assert brightness(behind_every_guard) < 0.7 * in_daylight
    table.bar._offer_layers()
    next(one for one in table.bar.menu.actions() if one.text() == "Out of sight").trigger()
    table.bar.put_away_menu()
    assert brightness(behind_every_guard) == in_daylight
    driver.session.show_as("umpire")
    assert (table.shade.overlays, asked) == ((), ["axis"])
