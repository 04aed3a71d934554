"""The roster of a large game."""

from ui.tally.painting import small_tracks


def test_every_piece_of_a_large_game_is_in_sight_on_a_small_screen(window, console):
    window.resize(1366, 745)
    driver = console("hollywood/secret-base")
    tiles = driver.page.roster.tiles
    assert tiles.keys() == {token.id for token in driver.view.scene.tokens if token.group} and len(tiles) > 34
    assert all(tile.visibleRegion().boundingRect() == tile.rect() for tile in tiles.values())


def test_a_roster_that_must_scroll_follows_the_selection(window, console):
    window.resize(1000, 600)
    driver = console("hollywood/secret-base")
    last = max(driver.page.roster.tiles.values(), key=lambda tile: tile.y())
    assert last.visibleRegion().isEmpty()
    driver.session.select([last.look.token.id])
    assert last.visibleRegion().boundingRect() == last.rect()


def test_a_figure_with_one_wound_shows_no_count_and_all_counts_are_written_alike(console):
    looks = {id: tile.look for id, tile in console("hollywood/secret-base").page.roster.tiles.items()}
    assert not small_tracks(looks["guard-1"].token, looks["guard-1"].form)
    assert small_tracks(looks["hellboy"].token, looks["hellboy"].form)
    assert len({look.figures for look in looks.values()}) == 1
