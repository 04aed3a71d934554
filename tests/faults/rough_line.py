"""A proxy on loopback that treats phones as a crowded hall's Wi-Fi does."""

import asyncio
import random
import threading
from collections import Counter
from contextlib import suppress

HARMS = ("cut", "cut", "cut after it", "cut after it", "silence", "no replies")
"""A chunk is lost with its line, or arrives and its reply is lost. A silent line stays open, and carries nothing."""


class RoughLine:
    """Each chunk waits up to `delay` seconds, and a share of those on a live line come to `harm`.

    While `stopped` names a direction, "up" to the console or "down" from it, whatever goes that way is lost.
    """

    def __init__(self, port, seed=0, delay=0.0, harm=0.0):
        self.delay, self.harm, self.stopped, self.harms = delay, harm, set(), Counter()
        self._console, self._rng = port, random.Random(seed)
        self._loop, self._closing, started = asyncio.new_event_loop(), asyncio.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, args=(started,), daemon=True)
        self._thread.start()
        started.wait()

    def link(self, direct):
        return direct.replace(f":{self._console}/", f":{self.port}/")

    def close(self):
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    def _run(self, started):
        async def serve():
            server = await asyncio.start_server(self._join, "127.0.0.1", 0)
            self.port = server.sockets[0].getsockname()[1]
            started.set()
            await self._closing.wait()
            server.close()

        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(serve())

    async def _join(self, from_phone, to_phone):
        writers, line, pumps = [to_phone], {"live": False, "dead": set()}, []
        with suppress(OSError, asyncio.CancelledError):
            from_console, to_console = await asyncio.open_connection("127.0.0.1", self._console)
            writers.append(to_console)
            ways = (("up", from_phone, to_console), ("down", from_console, to_phone))
            pumps = [asyncio.create_task(self._pump(line, *way)) for way in ways]
            await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
        for pump in pumps:
            pump.cancel()
        for writer in writers:
            writer.close()

    async def _pump(self, line, way, reader, writer):
        with suppress(OSError):
            while chunk := await reader.read(1 << 20):
                line["live"] |= b"/live HTTP" in chunk[:200]
                harm = self._rng.choice(HARMS) if line["live"] and self._rng.random() < self.harm else ""
                self.harms.update([harm] if harm else [])
                line["dead"] |= {"silence": {"up", "down"}, "no replies": {"down"}}.get(harm, set())
                line["dead"] |= self.stopped if line["live"] else set()
                await asyncio.sleep(self._rng.random() * self.delay * line["live"])
                if harm != "cut" and way not in line["dead"]:
                    writer.write(chunk)
                    await writer.drain()
                if harm.startswith("cut"):
                    return
            if way in line["dead"] and way == "down":
                await asyncio.Event().wait()  # Nor does the phone hear that the console has hung up.
