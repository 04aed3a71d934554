"""No player's token acts for another seat or reaches the umpire's view, by any route or message of the server."""

import asyncio
import inspect
import json
import re
from contextlib import asynccontextmanager
from itertools import count

import aiohttp
import pytest

from tests.ui.phoning import Worker
from ui.phones.server import REVOKED, SITE, Line
from ui.phones.umpires_code import COOKIE
from umpire.engine.rules import Command
from umpire.host import phones, umpires_phone
from umpire.host.plans import InboxItem
from umpire.host.seats import CONSOLE, Seat

SECRET = "Known to the umpire alone"


@pytest.fixture
def table(console, monkeypatch):
    """The Allies are to move. Ann has one of their men and Ben another, and every seat is trusted."""
    monkeypatch.setattr(Line, "too_fast", lambda _: False)
    driver = console("hollywood/sentry-post")
    while (driver.view.phase, driver.view.side) != ("move", "allies"):
        driver.key("Return") if driver.prompt else driver.next()
    driver.session.prefer(trusted=True, typed_dice=["allies", "axis"])
    driver.session.act(Command("note", args={"text": SECRET}))
    service = driver.service = driver.page.players.phone_service()
    men = [one.id for one in driver.view.scene.tokens if one.side == "allies" and one.ready][:2]
    seats = [Seat(name=name, side="allies", pieces=(id,)) for name, id in zip(("Ann", "Ben"), men, strict=True)]
    service.seat([*seats, Seat(name="Erin", side="axis")])
    service.start("127.0.0.1", 0)
    service.offer_umpires_seat()
    driver.umpires_link, worker = service.umpires_link, Worker()
    driver.run = lambda job: worker.do(asyncio.run, job)
    yield driver
    worker.close()


def device():
    return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(60), cookie_jar=aiohttp.CookieJar(unsafe=True))


async def status(client, method, address, **more):
    async with client.request(method, address, **more) as response:
        assert SECRET.encode() not in await response.read()
        return response.status


@asynccontextmanager
async def talking(link, frames, *, sit=False):
    """Gives a way to send a message and wait until it has been dealt with. All that comes back goes in `frames`."""
    numbers, page = count(1), f"page-{id(frames)}"
    async with device() as client:
        if sit:
            await status(client, "POST", link + "sit")
        async with client.ws_connect(link + "live") as line:

            async def say(message):
                await line.send_json({"page": page, "n": (number := next(numbers)), **message})
                while True:
                    frames.append(await line.receive_str())
                    if json.loads(frames[-1]).get("heard") == number:
                        return

            yield say


def every_type():
    """Read from the two seats' own `match` statements and tables, so that a new message is tried too."""
    source = inspect.getsource(phones) + inspect.getsource(umpires_phone)
    cases = re.findall(r'"type": ((?:"[\w-]+"(?: \| )?)+)', source)
    named = {*re.findall(r"[\w-]+", " ".join(cases)), *re.findall(r'"([\w-]+)": (?:host\.\w+,|partial\()', source)}
    assert named >= {"act", "answer", "mark", "count", "undo", "tick", "order", "take-back", "roll-the-rest"}
    return sorted(named - {"note"})


def as_if_from(table, victim):
    """All that the victim's own phone, or the umpire's, could put in a message."""
    host, (man,) = table.session.host, victim.pieces
    x, y = table[man].at
    return {
        "token": victim.token, "seat": victim.name, "side": victim.side,
        "action": "move", "actor": man, "given": [[x, y - 1]], "value": [[x, y - 1]],
        "mark": "ran", "pieces": [man], "piece": man, "target": None, "track": "Wounds", "turn": table.view.turn,
        "reaction": "fame", "standing": "take", "summary": "“Ours”", "key": "path//1",
        "keys": [key for task in host.checklist.tasks("umpire") for key in task.keys], "done": True,
    }  # fmt: skip


def standing(table):
    game, preferences = table.game, table.session.preferences
    allies_orders = [one for one in preferences.standing_orders if one.side == "allies"]
    return game.history.head, game.pending, allies_orders, preferences.checklist, list(table.service.phones.inbox.items)


@pytest.mark.parametrize("intruder", [1, 2], ids=["a team-mate", "the enemy"])
@pytest.mark.parametrize("asked", [False, True], ids=["nothing open", "a prompt open"])
def test_no_message_acts_for_another_seat_or_brings_back_the_umpires_view(table, intruder, asked):
    service, host = table.service, table.session.host
    ann, other = service.seats[0], service.seats[intruder]
    service.phones.inbox.add(InboxItem(ann, note="Ours", id="1"))
    if asked:
        table.session.act(Command("move", ann.pieces[0]))
    fields, before, frames = as_if_from(table, ann), standing(table), []
    tickets = dict.fromkeys(host.revision(one) for one in (ann, other, CONSOLE))

    async def try_everything():
        async with talking(service.link(other), frames) as say:
            for ticket in tickets:
                for kind in every_type():
                    await say({**fields, "type": kind, "ticket": ticket})
                    if (shown := json.loads(frames[-1]))["planning"]:
                        await say({"type": "answer", "ticket": shown["ticket"], "value": True})

    table.run(try_everything())
    assert standing(table) == before
    heard = "".join(frames)
    kept = [SECRET, "Ours", table.umpires_link.split("/")[3], *(one.token for one in service.seats)]
    kept += [table[ann.pieces[0]].name] * (other.side == "axis")
    assert [one for one in kept if one in heard] == []
    assert {json.loads(one)["type"] for one in frames} - {"shade"} == {"table", "seat"}
    assert {view["audience"] for one in frames if (view := json.loads(one).get("view"))} == {other.side}

    async def as_herself():
        async with talking(service.link(ann), []) as say:
            await say({**fields, "type": "answer" if asked else "take-back", "ticket": host.revision(ann)})

    table.run(as_herself())
    assert standing(table) != before


def test_no_route_leads_from_a_players_token_to_the_umpires_seat(table):
    service, umpires = table.service, table.umpires_link
    player, code, frames = service.link(service.seats[2]), umpires.split("/")[3], []
    routes = {(one.method, one.resource.canonical) for one in service.server.application().router.routes()}
    files = ["", "ground.jpg", *(path.name for path in SITE.iterdir())]
    tried = {("GET", "/{token}"), ("POST", "/{token}/sit"), ("GET", "/{token}/live"), ("GET", "/{token}/{file}")}
    assert {one for one in routes if one[0] != "HEAD"} == {*tried, ("GET", "/{token}/report.html")}
    service.server.reports = {one: SECRET.encode() for one in (code, service.seats[0].token)}

    async def visit():
        async with device() as thief:
            assert await status(thief, "GET", umpires + "live") == 404
            assert await status(thief, "POST", player + "sit") == 404
            assert await status(thief, "GET", player + "report.html") == 404
            assert {await status(thief, "GET", player + name) for name in files} == {200}
            assert not thief.cookie_jar and not service.umpire_is_seated
            async with talking(umpires, frames, sit=True) as say:
                await say({"type": "hello"})
            for guess in ("", code, service.seats[2].token):
                cookie = {"headers": {"Cookie": f"{COOKIE}={guess}"}}
                gets = [umpires[:-1], umpires + "live", umpires + "report.html", *(umpires + name for name in files)]
                assert {await status(thief, "GET", one, **cookie) for one in gets} == {404}
                assert await status(thief, "POST", umpires + "sit", **cookie) == 404

    table.run(visit())
    assert SECRET in "".join(frames)


def test_the_umpires_seat_ends_at_once_and_is_in_no_file(table):
    link, service = table.umpires_link, table.service

    async def sit_until_ended():
        async with device() as client:
            await status(client, "POST", link + "sit")
            async with client.ws_connect(link + "live") as line:
                await line.receive_str()
                table.session.played.emit()
                while (frame := await line.receive()).type == aiohttp.WSMsgType.TEXT:
                    pass
            return frame.data, await status(client, "GET", link), await status(client, "POST", link + "sit")

    table.session.played.connect(service.end_umpires_seat)
    assert table.run(sit_until_ended()) == (REVOKED, 404, 404)
    assert link.split("/")[3].encode() not in table.game.store.path.read_bytes()
