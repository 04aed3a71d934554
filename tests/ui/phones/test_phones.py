"""What a seat may see and do, and the server's limits."""

import asyncio

import aiohttp
import pytest

from tests.toy.installing import told, toy  # noqa: F401
from tests.ui.phoning import Caller, Worker
from ui.phones.desk import Desk
from ui.phones.seats import Seat
from ui.session import DISCREET, HANDED_TO
from umpire.engine.rules import Command


@pytest.fixture
def duel(console):
    return console("toy/dawn").key("Ctrl+D")


@pytest.fixture
def desk(duel) -> Desk:
    return duel.page.players.host.desk


def fire(duel, firer="ann", target="bob"):
    duel.session.act(Command("shoot", firer, {"target": target}))
    duel.session.answer(True)


def test_nothing_listens_until_the_umpire_starts_it(duel):
    host = duel.key("Ctrl+I").session and duel.window.widget(0).players.host
    assert host.server is None
    network = duel.named("Network")
    network.setCurrentIndex(network.findData("127.0.0.1"))
    duel.press("Start").press("Show code: Red")
    assert (host.server.address, duel.named("Code for Red").isVisible()) == ("127.0.0.1", True)
    assert duel.press("Stop") and host.server is None


def test_a_seat_added_before_the_start_leaves_each_side_its_own(duel):
    host = duel.page.players.host
    duel.key("Ctrl+I").press("Add a seat")
    assert [seat.side for seat in host.seats] == ["red", "blue", "red"]


def test_no_enemy_figure_is_named_beside_a_code(duel):
    host = duel.page.players.host
    host.start("127.0.0.1", 0)
    host.seat([*host.seats, Seat(name="Cat", side="red", pieces=("cat",))])
    assert "Cat" in duel.key("Ctrl+I").text()
    assert "Cat" not in duel.press("Show code: Blue").text() + str(duel.buttons())
    assert "Cat" in duel.press("Hide the code").text()


def test_seat_codes_outlive_a_restart(duel):
    host = duel.page.players.host
    host.start("127.0.0.1", 0)
    seats, path = host.seats, duel.game.store.path
    duel.window.home()
    assert duel.open(path).page.players.host.seats == seats


def test_an_answer_sent_twice_counts_once(duel, desk):
    red = Caller(desk, "red")
    fire(duel)
    ticket = red.shown["ticket"]
    red.say("answer", ticket=ticket, value=[6]).say("answer", ticket=ticket, value=[6]).say("roll", ticket=ticket)
    assert duel.prompt.name == "wound"


def test_an_answer_to_a_prompt_that_the_umpire_has_answered_changes_nothing(duel, desk):
    red = Caller(desk, "red")
    fire(duel)
    ticket = red.shown["ticket"]
    duel.key(1)
    fire(duel)
    red.say("answer", ticket=ticket, value=[6])
    assert duel.prompt.name == "hit"


def test_a_seat_answers_only_for_its_own_figures(duel, desk):
    ann, cat = Caller(desk, "red", "ann"), Caller(desk, "red", "cat")
    fire(duel)
    cat.say("answer", ticket=ann.shown["ticket"], value=[6]).say("act", action="move", actor="ann")
    assert (cat.shown["prompt"], cat.shown["notice"][1]) == (None, "That is not one of your actions now.")
    assert ann.answer([6]).shown["prompt"]["name"] == "wound"


def test_nothing_is_sent_while_the_enemy_acts_unseen(duel, desk):
    assert Caller(desk, "blue").shown
    duel.session.act(Command("move", "cat", {"path": [(6, 0)]}))
    fire(duel, "cat")
    assert desk.frames() == []


def test_a_proposal_changes_nothing_until_the_umpire_accepts_it(duel, desk):
    red = Caller(desk, "red").say("act", action="move", actor="cat").answer([[6, 0]])
    assert (duel["cat"].at, duel.prompt) == ((4, 0), None)
    assert "Cat" not in duel.key("Ctrl+3").text()
    assert duel.key("Ctrl+1").press("Accept")["cat"].at == (6, 0)
    assert red.shown["notice"][1].startswith("The umpire accepted")


def test_a_refused_proposal_is_told_so(duel, desk):
    red = Caller(desk, "red").say("act", action="move", actor="cat").answer([[6, 0]])
    assert duel.settle().press("Refuse")["cat"].at == (4, 0)
    assert red.shown["notice"][1].startswith("The umpire refused")


def test_an_illegal_plan_is_refused_on_the_phone_and_can_be_mended(duel, desk):
    red = Caller(desk, "red").say("act", action="move", actor="cat").answer([[40, 0]])
    assert (red.shown["notice"][1], red.shown["prompt"]["name"]) == ("That is too far.", "path")
    assert duel.session.refusal is None


def test_a_note_sent_twice_is_logged_once_for_its_side_alone(duel, desk):
    red = Caller(desk, "red").say("note", text="We go left", id="1").say("note", text="We go left", id="1")
    duel.settle().press("Accept")
    assert not red.say("note", text="We go left", id="1").shown["sent"]
    assert (told(duel.game, "red"), told(duel.game, "blue")) == (["red to the umpire: We go left"], [])


def test_what_the_umpire_has_not_read_outlives_a_restart(duel, desk):
    Caller(desk, "red").say("act", action="move", actor="cat").answer([[6, 0]]).say("note", text="Go left", id="1")
    path = duel.game.store.path
    duel.window.home()
    assert duel.open(path).press("Accept")["cat"].at == (6, 0)
    assert told(duel.press("Accept").game, "red")[-1] == "red to the umpire: Go left"
    duel.window.home()
    assert "Accept" not in duel.open(path).buttons()


def test_a_proposal_is_drawn_in_the_umpires_view_alone_until_it_is_taken_back(duel, desk):
    def tables():
        return [duel.key(keys).page.table.canvas.grab().toImage() for keys in ("Ctrl+3", "Ctrl+1")]

    before = tables()
    red = Caller(desk, "red").say("act", action="move", actor="cat").answer([[6, 0]])
    assert [now == was for now, was in zip(tables(), before, strict=True)] == [True, False]
    (summary,) = red.shown["sent"]
    Caller(desk, "blue").say("take-back", summary=summary)
    assert red.shown["marks"][-1]["points"] == [[6, 0]]
    assert not red.say("take-back", summary=summary).shown["sent"]
    assert tables() == before


def test_behind_the_veil_the_umpire_is_told_only_that_something_has_come(duel, desk):
    duel.session.prefer(DISCREET, True)
    Caller(desk, "red").say("note", text="We go left", id="1")
    assert "A phone has sent something" in duel.settle().text()
    assert "We go left" not in duel.text()
    duel.session.prefer(HANDED_TO, "blue")
    assert "A phone" not in duel.settle().text()


@pytest.mark.parametrize("value", [None, [7], [1, 2], "6", {"count": 1}, [[1]], [True], [float("nan")], 10**400])
def test_an_impossible_answer_gets_a_notice(duel, desk, value):
    red = Caller(desk, "red")
    fire(duel)
    assert red.answer(value).shown["notice"][0] == 1
    assert duel.prompt.name == "hit"


@pytest.fixture
def call(duel):
    """Runs a coroutine that is given a client and Red's link."""
    host, worker = duel.page.players.host, Worker()
    host.start("127.0.0.1", 0)

    async def connected(job):
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(30)) as client:
            return await job(client, host.link(host.seats[0]))

    yield lambda job: worker.do(asyncio.run, connected(job))
    worker.close()


def test_without_a_token_nothing_is_served(call):
    async def statuses(client, link):
        root = link.rsplit("/", 2)[0]
        paths = ("/", "/main.js", "/x/main.js", "/x/ground.jpg", "/x/live", "/é/", "//")
        found = []
        for address in [root + path for path in paths] + [link + "server.py", link]:
            async with client.get(address) as response:
                found.append(response.status)
        return found

    assert call(statuses) == [404] * 8 + [200]


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (['{"type": "note", "text": "' + "x" * 66_000 + '"}'], aiohttp.WSCloseCode.MESSAGE_TOO_BIG),
        (['{"type": "ping"}'] * 200, aiohttp.WSCloseCode.POLICY_VIOLATION),
        (["[" * 60_000], aiohttp.WSCloseCode.UNSUPPORTED_DATA),
        (["7"], aiohttp.WSCloseCode.UNSUPPORTED_DATA),
    ],
    ids=["too large", "too many", "too deep", "no message"],
)
def test_a_phone_past_the_limits_is_cut_off(call, messages, code):
    async def closed_with(client, link):
        async with client.ws_connect(link + "live") as line:
            for message in messages:
                await line.send_str(message)
            while (frame := await line.receive()).type == aiohttp.WSMsgType.TEXT:
                pass
            return frame.data

    assert call(closed_with) == code


def test_a_phone_that_reads_nothing_holds_up_nobody(duel, call):
    host = duel.page.players.host

    async def beside_a_silent_one(client, link):
        async with client.ws_connect(link + "live") as silent, client.ws_connect(link + "live") as awake:
            await silent.receive()
            for _ in range(40):
                host.server.send([(1, "table", "x" * 2_000_000)])
                await asyncio.sleep(0.001)
            await awake.send_json({"type": "note", "text": "Still here", "id": "1"})
            while "gone to the umpire" not in await awake.receive_str():
                pass
            return len(host.server._lines[1].waiting)

    assert call(beside_a_silent_one) <= 2
