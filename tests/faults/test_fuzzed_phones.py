"""Whatever a phone sends, the worst that comes of it is a notice. `UMPIRE_LONG=N` sends N times as much."""

import json
import random

import aiohttp
import pytest

from tests.conformance.cases import DISTINCT, LONG, Case, smallest_of
from tests.conformance.playing import Play
from tests.faults.mangling import ODD_VALUES, mangled_bytes, mangled_data, mangled_text
from tests.ui.conftest import console, window  # noqa: F401
from tests.ui.phones.test_phones import call  # noqa: F401
from ui.phones.frames import changed_frames
from umpire.host.host import Host
from umpire.host.phones import Phone, Phones
from umpire.host.seats import Seat

MESSAGES = (
    {"type": "focus", "pieces": ["larkin"]},
    {"type": "act", "action": "move", "actor": "larkin"},
    {"type": "answer", "ticket": "plan-1", "value": [[3, 3]]},
    {"type": "mark", "mark": "attack", "pieces": ["larkin"], "given": "guard-1"},
    {"type": "order", "reaction": "ready", "standing": "take", "within": 3},
    {"type": "seen", "seen": [1], "page": "1-2", "n": 1},
    {"type": "note", "text": "Hello", "id": "1"},
)


def next_message(shown, pieces, rng):
    """One that fits what the phone is showing, so that odd values get as far as the rules."""
    if shown["prompt"] and rng.random() < 0.9:
        options = [one["value"] for one in shown["prompt"]["field"].get("options", ())]
        value = rng.choice([*options[:6], shown["prompt"].get("default"), *rng.sample(ODD_VALUES, 5)])
        kind = rng.choice(["answer"] * 8 + ["roll", "cancel", "back", "overrule"])
        return {"type": kind, "ticket": shown["ticket"], "value": value}
    if shown["deeds"] and rng.random() < 0.7:
        deed = rng.choice(shown["deeds"])
        given = rng.choice([None, *deed["targets"][:2], *rng.sample(ODD_VALUES, 2)])
        return {"type": "act", "action": deed["id"], "actor": deed["actor"], "given": given}
    if rng.random() < 0.6:
        return {"type": "focus", "pieces": [rng.choice(pieces)]}
    message = rng.choice(MESSAGES)
    return message | {rng.choice(list(message)): rng.choice(ODD_VALUES)}


@pytest.mark.parametrize("system_id", DISTINCT)
@pytest.mark.parametrize("seed", range(LONG or 1))
@pytest.mark.parametrize("trusted", [False, True])
def test_the_host(system_id, seed, trusted, qapp):
    case, faults = Case(smallest_of(system_id), seed=seed), []
    play, rng = Play(case.start(), case.rng("players")), case.rng("phone")
    play.on(rng.randint(8, 20))
    game, host = play.game, Host(play.game)
    host.on_fault.append(faults.append)
    host.remember(trusted=trusted)
    phones, side = Phones(host), game.state.clock.side or rng.choice(game.state.sides)
    phone = phones.connected[1] = Phone(Seat(name="Fuzz", side=side))
    for _ in range(60):
        before, pieces = game.state, [one.id for one in game.state if one.owner == side]
        assert all(text.encode() for _, _, text in changed_frames(phones))
        phones.hear(phone, next_message(json.loads(phone.sent["seat"]), pieces, rng))
        assert not faults
        actor = game.history.line[-1].account.command.actor
        assert game.state is before or (trusted and actor == "clock") or before[actor].owner == side


@pytest.fixture
def duel(console):  # noqa: F811
    return console("hollywood/sentry-post")


def test_the_server(duel, call, caplog):  # noqa: F811
    rng, before = random.Random(0), duel.game.state

    def harmed():
        text = json.dumps(mangled_data(rng.choice(MESSAGES), rng))
        return rng.choice([text.encode()] * 4 + [mangled_text(text, rng).encode(), mangled_bytes(text.encode(), rng)])

    async def babble(client, link):
        for _ in range(15 * (LONG or 1)):
            async with client.ws_connect(link + "live") as line:
                await line.send_frame(harmed(), rng.choice([aiohttp.WSMsgType.TEXT] * 9 + [aiohttp.WSMsgType.BINARY]))
                await line.receive()
        async with client.ws_connect(link + "live") as line:
            await line.send_json({"type": "ping"})
            while "pong" not in await line.receive_str():
                pass
            return True

    assert call(babble) and duel.game.state is before and not caplog.records
