"""The click again, with sixteen phones on loopback. They are a process of their own, as real ones would be."""

import asyncio
import random
import subprocess
import sys
from pathlib import Path
from time import monotonic

PHONES = 16
ROOT = Path(__file__).parents[2]


def click_phones(folder):
    from PySide6.QtTest import QTest

    from tests.benchmarks.clicking import CLICKS, console, moved
    from tests.benchmarks.stealth import CLUB, stealth_game
    from tests.benchmarks.timing import compared
    from umpire.host.seats import Seat

    with console(stealth_game(CLUB), folder) as watched, console(stealth_game(CLUB), folder, left=1610) as alone:
        service, sides = watched.page.players.phone_service(), watched.game.state.sides
        service.seat([Seat(name=f"Player {number}", side=sides[number % len(sides)]) for number in range(PHONES)])
        service.start("127.0.0.1", 0)
        rng, same_rng = random.Random(1), random.Random(1)

        def ours():
            taken = moved(watched, rng, then=service.publish)
            service.publish()
            service.shades.wait()  # Or it would slow the floor.
            QTest.qWait(50)  # The phones hear of the undo before the next click.
            assert len(service.phones.connected) == PHONES
            return taken

        links = [f"{service.link(seat)}live" for seat in service.seats]
        with subprocess.Popen([sys.executable, "-m", __name__, *links], cwd=ROOT) as phones:
            try:
                patience = monotonic() + 60
                while len(service.phones.connected) < PHONES:
                    assert phones.poll() is None and monotonic() < patience, "the phones did not connect"
                    QTest.qWait(20)
                return compared(ours, lambda: moved(alone, same_rng), CLICKS, warm_up=3)
            finally:
                phones.terminate()


async def listen(links):
    import aiohttp

    async def phone(link):
        async with session.ws_connect(link, max_msg_size=0) as socket:
            async for _ in socket:
                pass

    async with aiohttp.ClientSession() as session:
        await asyncio.gather(*map(phone, links))


if __name__ == "__main__":
    asyncio.run(listen(sys.argv[1:]))
