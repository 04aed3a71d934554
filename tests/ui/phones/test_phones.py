"""What a seat may see and do, and the server's limits."""

import asyncio

import aiohttp
import pytest

from tests.host.calling import Caller
from tests.toy.installing import told, toy  # noqa: F401
from tests.ui.phoning import Worker
from ui.phones.frames import changed_frames
from umpire.engine.rules import Command
from umpire.host.seats import Seat


@pytest.fixture
def duel(console):
    return console("toy/dawn").key("Ctrl+D")


@pytest.fixture
def phones(duel):
    return duel.page.players.phone_service().phones


def fire(duel, firer="ann", target="bob"):
    duel.session.act(Command("shoot", firer, {"target": target}))
    duel.session.answer(True)


def test_nothing_listens_until_the_umpire_starts_it(duel):
    service = duel.key("Ctrl+I").session and duel.window.widget(0).players.phone_service()
    assert service.server is None
    network = duel.named("Network")
    network.setCurrentIndex(network.findData("127.0.0.1"))
    duel.press("Start").press("Show code: Red")
    assert (service.server.address, duel.named("Code for Red").isVisible()) == ("127.0.0.1", True)
    assert duel.press("Stop") and service.server is None


def test_the_invitation_trusts_every_seat_or_one(duel):
    service, trusts = duel.page.players.phone_service(), duel.session.host.trusts
    duel.key("Ctrl+I").press("Trusted: Red")
    assert [trusts(seat) for seat in service.seats] == [True, False]
    duel.press("Trust the players").press("Trusted: Blue").press("Add a seat")
    assert [trusts(seat) for seat in service.seats] == [True, False, True]
    duel.press("Trust the players")
    assert not any(map(trusts, service.seats))


def test_a_seat_added_before_the_start_leaves_each_side_its_own(duel):
    service = duel.page.players.phone_service()
    duel.key("Ctrl+I").press("Add a seat")
    assert [seat.side for seat in service.seats] == ["red", "blue", "red"]


def test_no_enemy_figure_is_named_beside_a_code(duel):
    service = duel.page.players.phone_service()
    service.start("127.0.0.1", 0)
    service.seat([*service.seats, Seat(name="Cat", side="red", pieces=("cat",))])
    assert "Cat" in duel.key("Ctrl+I").text()
    assert "Cat" not in duel.press("Show code: Blue").text() + str(duel.buttons())
    assert "Cat" in duel.press("Hide the code").text()


def test_seat_codes_outlive_a_restart(duel):
    service = duel.page.players.phone_service()
    service.start("127.0.0.1", 0)
    seats, path = service.seats, duel.game.store.path
    duel.window.home()
    assert duel.open(path).page.players.phone_service().seats == seats


def test_nothing_is_sent_while_the_enemy_acts_unseen(duel, phones):
    Caller(phones, "blue")
    assert changed_frames(phones)
    duel.session.act(Command("move", "cat", {"path": [(6, 0)]}))
    fire(duel, "cat")
    assert changed_frames(phones) == []


def test_a_proposal_changes_nothing_until_the_umpire_accepts_it(duel, phones):
    red = Caller(phones, "red").move("cat", (6, 0))
    assert (duel["cat"].at, duel.prompt) == ((4, 0), None)
    assert "Cat" not in duel.key("Ctrl+3").text()
    assert duel.key("Ctrl+1").press("Accept")["cat"].at == (6, 0)
    assert red.notice.startswith("The umpire accepted")


def test_a_refused_proposal_is_told_so(duel, phones):
    red = Caller(phones, "red").move("cat", (6, 0))
    assert duel.settle().press("Refuse")["cat"].at == (4, 0)
    assert red.notice.startswith("The umpire refused")


def test_an_illegal_plan_is_refused_on_the_phone_and_can_be_mended(duel, phones):
    red = Caller(phones, "red").say("act", action="move", actor="cat").answer([[40, 0]])
    assert (red.notice, red.shown["prompt"]["name"]) == ("That is too far.", "path")
    assert duel.session.refusal is None


def test_a_note_sent_twice_is_logged_once_for_its_side_alone(duel, phones):
    red = Caller(phones, "red").say("note", text="We go left", id="1").say("note", text="We go left", id="1")
    duel.settle().press("Accept")
    assert not red.say("note", text="We go left", id="1").shown["sent"]
    assert (told(duel.game, "red"), told(duel.game, "blue")) == (["red to the umpire: We go left"], [])


def test_what_the_umpire_has_not_read_outlives_a_restart(duel, phones):
    Caller(phones, "red").move("cat", (6, 0)).say("note", text="Go left", id="1")
    path = duel.game.store.path
    duel.window.home()
    assert duel.open(path).press("Accept")["cat"].at == (6, 0)
    assert told(duel.press("Accept").game, "red")[-1] == "red to the umpire: Go left"
    duel.window.home()
    assert "Accept" not in duel.open(path).buttons()


def test_a_proposal_is_drawn_in_the_umpires_view_alone_until_it_is_taken_back(duel, phones):
    def tables():
        return [duel.key(keys).page.table.canvas.grab().toImage() for keys in ("Ctrl+3", "Ctrl+1")]

    before = tables()
    red = Caller(phones, "red").move("cat", (6, 0))
    assert [now == was for now, was in zip(tables(), before, strict=True)] == [True, False]
    (summary,) = (one["summary"] for one in red.shown["sent"])
    Caller(phones, "blue").say("take-back", summary=summary)
    assert red.shown["marks"][-1]["points"] == [[6, 0]]
    assert not red.say("take-back", summary=summary).shown["sent"]
    assert tables() == before


def test_behind_the_veil_the_umpire_is_told_only_that_something_has_come(duel, phones):
    duel.session.prefer(discreet=True)
    Caller(phones, "red").say("note", text="We go left", id="1")
    assert "A phone has sent something" in duel.settle().text()
    assert "We go left" not in duel.text()
    duel.session.prefer(handed_to="blue")
    assert "A phone" not in duel.settle().text()


@pytest.fixture
def call(duel):
    """Runs a coroutine that is given a client and Red's link."""
    service, worker = duel.page.players.phone_service(), Worker()
    service.start("127.0.0.1", 0)

    async def connected(job):
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(30)) as client:
            return await job(client, service.link(service.seats[0]))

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
    service = duel.page.players.phone_service()

    async def beside_a_silent_one(client, link):
        async with client.ws_connect(link + "live") as silent, client.ws_connect(link + "live") as awake:
            await silent.receive()
            for _ in range(40):
                service.server.send([(1, "table", "x" * 2_000_000)])
                await asyncio.sleep(0.001)
            await awake.send_json({"type": "note", "text": "Still here", "id": "1"})
            while "With the umpire" not in await awake.receive_str():
                pass
            return len(service.server._lines[1].waiting)

    assert call(beside_a_silent_one) <= 2
