"""The phone page in a real browser, on loopback."""

import re

import pytest

from tests.ui.phones.thumbs import serve
from umpire.engine.rules import Command
from umpire.host.seats import new_token

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def table(console):
    """Galilee at its first initiative."""
    return console("galilee/quick-demo").next()


def blue_first(table):
    for side, card in (("blue", "9"), ("red", "1")):
        table.session.act(Command("play-card", side, {"card": card}))
    return table.next()


def test_two_phones_play_an_initiative_round_at_once(sit, table):
    service = serve(table, trusted=False)
    blue, red = sit(service, 0), sit(service, 1)
    button, dock = blue.box("#dock .hand"), blue.box("#dock")
    assert dock["y"] <= button["y"] < dock["y"] + dock["height"] - button["height"]
    blue.press("7").sees("#prompt h3", "Blue: play a card, 7"), red.press("3"), blue.press("Play a card")
    blue.sees("#result", "Blue puts a card face down.").sees("#top h1", "Waiting")
    red.press("Play a card").sees("#result", "Blue shows 7 and Red shows 3")
    blue.press("Blue goes first").sees("#dock", "With the umpire")
    assert table.settle().press("Accept").view.phase != "initiative"


def test_a_proposal_gets_a_verdict_that_stays_until_it_is_seen(sit, table):
    blue, (x, y) = sit(serve(blue_first(table), trusted=False), 0), table["anchor"].at
    blue.touch((x, y)).sees("#dock", "Tap the table").touch((x, y - 3)).press("Propose")
    blue.sees("#dock", "With the umpireAnchor: Move, ending ")
    assert table.settle().press("Refuse")["anchor"].at == (x, y)
    blue.sees(".notice.bad", "The umpire refused: Anchor: Move").reload().sees(".notice.bad", "refused")
    blue.press(re.compile("refused")).misses(".notice").touch((x, y - 3)).press("Propose").sees("#dock", "With the")
    assert table.settle().press("Accept")["anchor"].at == pytest.approx((x, y - 3), abs=0.2)
    blue.sees(".notice.good", "The umpire accepted").misses(".notice.bad")


def test_a_wrong_or_revoked_token_is_refused(sit, table):
    service = serve(table)
    blue, (first, second) = sit(service, 0), service.seats
    old, wrong = service.link(first), service.link(first.but(token=new_token()))
    service.seat([first.but(token=new_token()), second])
    gone = "This code is no longer in use. Ask the umpire for a new one."
    assert blue.sees("body", gone).text() == gone
    assert blue.do(lambda: [blue.page.goto(link).status for link in (old, wrong)]) == [404, 404]


def test_another_seats_token_cannot_answer(sit, table):
    service = serve(table)
    red = sit(service, 1)
    table.session.act(Command("play-card", "blue"))
    send_from_this_page = """([ticket]) => new Promise((done) => {
        const line = new WebSocket(location.href.replace("http", "ws") + "live");
        line.onopen = () => {
            line.send(JSON.stringify({type: "answer", ticket, value: "5"}));
            line.send(JSON.stringify({type: "act", action: "play-card", actor: "blue"}));
        };
        line.onmessage = ({data}) => data.includes("not one of your actions") && done(true);
    })"""
    assert red.do(red.page.evaluate, send_from_this_page, [table.session.host.revision(service.seats[0])])
    assert red.misses("#prompt") and table.prompt.name == "card"


def test_a_name_that_looks_like_markup_is_shown_as_text(sit, table):
    table.session.act(Command("adjust", "anchor", {"name": MARKUP, "player": MARKUP}))
    table.session.act(Command("adjust", "blue", {"name": MARKUP}))
    table.session.act(Command("note", args={"text": MARKUP, "to": "everyone"}))
    blue = sit(serve(table), 0).sees("#dock", MARKUP).sees("#result", MARKUP)
    blue.press("Forces").sees("#forces", MARKUP).press("Log").sees("#log", MARKUP).press("Umpire")
    blue.do(lambda: blue.page.get_by_label("Note").fill(MARKUP))
    blue.press("Send", "Table").sees("#dock", f"With the umpire“{MARKUP}”")
    assert blue.do(lambda: blue.page.locator("img[src=x]").count()) == 0
    assert f"“{MARKUP}”" in table.settle().text()
