"""The phone page in a real browser, on loopback."""

import pytest
from playwright.sync_api import expect

from tests.ui.phoning import Browser
from umpire.engine.rules import Command
from umpire.host.seats import new_token

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def chromium(qapp):
    browser = Browser()
    yield browser
    browser.close()


@pytest.fixture
def table(console, chromium):
    """Galilee at its first initiative, with the server on."""
    driver = console("galilee/quick-demo").next()
    driver.page.players.phone_service().start("127.0.0.1", 0)
    yield driver
    chromium.hang_up()


def service(table):
    return table.page.players.phone_service()


def sit(chromium, table, index):
    link = service(table).link(service(table).seats[index])

    def join():
        page = chromium.phone()
        page.goto(link)
        expect(page.locator("header")).to_contain_text("Turn 1")
        return page

    return chromium.do(join)


def tap(page, name):
    page.get_by_role("button", name=name, exact=name.isdecimal()).tap()


def test_two_phones_play_an_initiative_round_at_once(chromium, table):
    blue, red = sit(chromium, table, 0), sit(chromium, table, 1)

    def play():
        tap(blue, "play a card")
        tap(red, "play a card")
        tap(blue, "7")
        expect(red.locator("#beside")).to_contain_text("Blue puts a card face down.")
        assert red.locator(".card.down").all_inner_texts() == [""]
        tap(red, "3")
        for page in (blue, red):
            expect(page.locator("#beside")).to_contain_text("Blue shows 7 and Red shows 3")
        tap(blue, "Blue goes first")
        expect(blue.locator("#beside")).to_contain_text("With the umpire")

    chromium.do(play)
    assert table.settle().press("Accept").view.phase != "initiative"


def test_a_move_is_proposed_by_tapping_the_table(chromium, table):
    for side, card in (("blue", "9"), ("red", "1")):
        table.session.act(Command("play-card", side, {"card": card}))
    blue, (x, y) = sit(chromium, table.next(), 0), table["anchor"].at

    def propose():
        blue.locator("[data-piece=anchor]").tap()
        tap(blue, "Move")
        expect(blue.locator("#prompt")).to_contain_text("Tap the table.")
        box = blue.locator("#map image").bounding_box()
        blue.touchscreen.tap(box["x"] + box["width"] * x / 24, box["y"] + box["height"] * (y - 3) / 24)
        expect(blue.locator("#beside")).to_contain_text("With the umpire: Anchor: Move")

    chromium.do(propose)
    assert table["anchor"].at == (x, y)
    assert table.settle().press("Accept")["anchor"].at == pytest.approx((x, y - 3), abs=0.2)
    table.session.act(Command("grenade", "anchor", {"point": (x, y - 6)}))

    def read():
        expect(blue.locator("#prompt .odds").first).to_contain_text("%")
        assert "[object" not in blue.locator("body").inner_text()

    chromium.do(read)


def test_a_phone_catches_up_after_a_drop(chromium, table):
    blue, port = sit(chromium, table, 0), service(table).server.port
    service(table).stop()
    chromium.do(lambda: expect(blue.locator("#link")).to_contain_text("No link"))
    chromium.do(lambda: (tap(blue, "Umpire"), blue.get_by_label("Note").fill("Lost?"), tap(blue, "Send")))
    table.session.act(Command("note", args={"text": "While you were away", "to": "blue"}))
    service(table).start("127.0.0.1", port)
    chromium.do(lambda: expect(blue.locator("#beside")).to_contain_text("While you were away"))
    chromium.do(lambda: expect(blue.locator("#link")).to_be_hidden())
    chromium.do(lambda: expect(blue.get_by_label("Note")).to_have_value(""))
    assert "“Lost?”" in table.settle().text()


def test_a_wrong_or_revoked_token_is_refused(chromium, table):
    blue, (first, second) = sit(chromium, table, 0), service(table).seats
    old, wrong = service(table).link(first), service(table).link(first.but(token=new_token()))
    service(table).seat([first.but(token=new_token()), second])

    def look():
        expect(blue.locator("body")).to_have_text("This code is no longer in use. Ask the umpire for a new one.")
        return [blue.goto(link).status for link in (old, wrong)]

    assert chromium.do(look) == [404, 404]


def test_another_seats_token_cannot_answer(chromium, table):
    blue, red = sit(chromium, table, 0), sit(chromium, table, 1)
    table.session.act(Command("play-card", "blue"))
    chromium.do(lambda: expect(blue.locator("#prompt")).to_be_visible())
    frames = [phone.sent["seat"] for phone in service(table).phones.connected.values()]
    ticket = frames[0].split('"ticket":"')[1].split('"')[0]
    send_from_this_page = """([ticket]) => new Promise((done) => {
        const line = new WebSocket(location.href.replace("http", "ws") + "live");
        line.onopen = () => {
            line.send(JSON.stringify({type: "answer", ticket, value: "5"}));
            line.send(JSON.stringify({type: "act", action: "play-card", actor: "blue"}));
        };
        line.onmessage = ({data}) => data.includes("not one of your actions") && done(true);
    })"""
    assert chromium.do(lambda: red.evaluate(send_from_this_page, [ticket]) and red.locator("#prompt").is_hidden())
    assert table.prompt.name == "card"


def test_a_name_that_looks_like_markup_is_shown_as_text(chromium, table):
    table.session.act(Command("adjust", "anchor", {"name": MARKUP, "player": MARKUP}))
    table.session.act(Command("adjust", "blue", {"name": MARKUP}))
    table.session.act(Command("note", args={"text": MARKUP, "to": "everyone"}))
    blue = sit(chromium, table, 0)

    def look():
        for tab, part in (("Forces", "#forces"), ("Log", "#log"), ("Table", "#beside")):
            tap(blue, tab)
            expect(blue.locator(part)).to_contain_text(MARKUP)
        tap(blue, "Umpire")
        blue.get_by_label("Note").fill(MARKUP)
        tap(blue, "Send")
        expect(blue.locator("#notice")).to_contain_text("gone to the umpire")
        return blue.locator("img").count()

    assert chromium.do(look) == 0
    assert f"“{MARKUP}”" in table.settle().text()
