"""Several players on a side: their seats, and a map that keeps still under a thumb."""

from tests.host.calling import Caller
from tests.ui.phones.test_thumb import galilee
from tests.ui.phones.thumbs import serve
from ui.phones.invite import InvitePage
from umpire.engine.rules import Command


def name(table, **players):
    for id, player in players.items():
        table.session.act(Command("adjust", id, {"player": player}))


def seats(table):
    return [(one.name, one.pieces) for one in table.session.preferences.seats]


def test_named_players_have_seats_and_one_named_later_takes_a_click(console):
    table = console("galilee/street-fight")
    name(table, anchor="Al", brook="Al", cairn="Bo", **dict.fromkeys(("ember", "flint", "garnet", "hawk"), "Cy"))
    assert "Add a seat for each named player" not in table.key("Ctrl+I").buttons()
    assert seats(table) == [("Blue", ()), ("Red", ()), ("Al", ("anchor", "brook")), ("Bo", ("cairn",))]
    name(table.press("‹  Back"), dart="Di")
    assert seats(table.key("Ctrl+I").press("Add a seat for each named player"))[4:] == [("Di", ("dart",))]


def test_the_ticks_clear_once_their_seat_is_added(console):
    table = console("galilee/quick-demo").key("Ctrl+I")
    for figure in ("Anchor", "Brook"):
        table.settle().press(figure).press("Add a seat")
    assert seats(table)[2:] == [("Anchor", ("anchor",)), ("Brook", ("brook",))]


def test_what_a_team_mate_does_leaves_the_map_alone_in_a_players_own_go(sit, console):
    table = galilee(console).next()
    table.session.act(Command("adjust", "brook", {"at": (4, 8)}))
    service = serve(table, ("blue", "anchor"))
    player = sit(service, 0).sees("#top h1", "Your go").sees(".go", "Tap the table")
    player.press("Centre on my figure").ready()

    def looks_at():
        """The corner and the scale. The map's height gives way to the result."""
        return player.do(lambda: player.page.locator("#map").get_attribute("viewBox")).split()[:3]

    before = looks_at()
    assert not Caller(service.phones, "blue", "brook").move("brook", (5, 8)).notice
    assert player.sees("#result", "Brook").ready() and looks_at() == before


def test_a_code_on_a_lower_row_is_all_in_sight(console):
    table = console("galilee/street-fight")
    table.window.resize(1280, 720)
    serve(table, *(("blue", id) for id in ("anchor", "brook", "cairn") * 2), ("blue", "dart"))
    table.key("Ctrl+I").settle()
    page = table.window.findChild(InvitePage)
    page._area.ensureWidgetVisible(table.named("Show code: Dart"))
    table.press("Show code: Dart").settle().settle()
    assert page._code.y() > page._code.height() and page._code.visibleRegion().boundingRect() == page._code.rect()
