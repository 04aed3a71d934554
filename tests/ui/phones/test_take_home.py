"""A player takes his report home from his phone."""

from tests.ui.phones.thumbs import serve
from umpire.engine.rules import Command


def test_a_phone_gets_its_own_sides_report_only_while_the_game_is_over(sit, console):
    table = console("galilee/quick-demo").next()
    service = serve(table, ("red",))
    red, link = sit(service, 0), f"{service.link(service.seats[0])}report.html"

    def status(url):
        return red.do(lambda: red.page.request.get(url).status)

    def download():
        with red.page.expect_download(timeout=120_000) as coming:
            red.button("Take your report home").tap()
        return coming.value.suggested_filename, coming.value.path().read_text(encoding="utf-8")

    assert status(link) == 404
    table.session.act(Command("note", args={"text": "For Blue alone", "to": "blue"}))
    table.session.act(Command("score-now"))
    name, report = red.sees("#dock", "Take your report home").ready().do(download)
    assert name == "battle-report.html"
    assert "As known to Red" in report
    assert "The replay" in report
    assert "For Blue alone" not in report
    assert status(link.replace(service.seats[0].token, "x" * 22)) == 404
    table.session.undo()
    assert status(link) == 404


def test_an_old_code_gets_the_last_games_report_and_nothing_else(sit, console):
    table = console("galilee/quick-demo").next()
    service = serve(table, ("red",))
    red, link = sit(service, 0), service.link(service.seats[0])

    def fetched(name):
        return red.do(lambda: ((got := red.page.request.get(link + name, timeout=120_000)).status, got.text()))

    table.session.act(Command("score-now"))
    red.sees("#dock", "Take your report home")
    table.page.players.next_game()
    assert table.settle().view.turn == 0
    red.sees("#link", "no longer in use").sees("body", "Take your report home")
    assert "As known to Red" in fetched("report.html")[1]
    assert 'href="report.html"' in fetched("")[1]
    assert {fetched(name)[0] for name in ("", "live", "ground.jpg", "main.js")} == {404}
