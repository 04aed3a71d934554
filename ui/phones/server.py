"""The web server. It runs in a thread of its own, knows no game, and passes on only what it is handed."""

import asyncio
import json
import socket
import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from ui.phones.umpires_code import COOKIE, COOKIE_SECONDS, UmpiresCode, is_same
from umpire.engine.errors import UmpireError

MOST_BYTES = 64 * 1024
MOST_A_SECOND = 20
MOST_PHONES_A_SEAT = 16
REVOKED = 4001

SITE = Path(__file__).with_name("site")
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
PICTURE_TYPES = {".svg": "image/svg+xml", ".jpg": "image/jpeg"}
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self' ws:; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
BARE_PAGE = (
    '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta name="color-scheme" content="dark"><title>{}</title><h1>{}</h1><p>{}'
)
GAME_OVER = BARE_PAGE.format(
    "Game over", '<a href="report.html">Take your report home</a>', "Ask the umpire for a new code to play again."
)
NOT_IN_USE = BARE_PAGE.format("Umpire", "This code is not in use.", "Ask the umpire for a new one.")

Heard = Callable[[int, str, dict[str, Any] | None], None]
"""Called in the server's thread with a phone's number, its token and a message, or None when it has gone."""


@dataclass(eq=False)
class Line:
    """One phone. Only the newest frame of each kind waits for it, so a slow phone holds up nothing and no one."""

    token: str
    socket: web.WebSocketResponse
    waiting: dict[str, bytes] = field(default_factory=dict)
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    heard_at: deque[float] = field(default_factory=lambda: deque(maxlen=MOST_A_SECOND))

    def too_fast(self) -> bool:
        now = time.monotonic()
        hurried = len(self.heard_at) == MOST_A_SECOND and now - self.heard_at[0] < 1
        self.heard_at.append(now)
        return hurried

    async def deliver(self) -> None:
        with suppress(ConnectionError):
            while await self.wake.wait():
                self.wake.clear()
                while self.waiting:
                    await self.socket.send_frame(self.waiting.pop(next(iter(self.waiting))), WSMsgType.TEXT)


class Server:
    """Its public methods are for the console's thread, and return at once."""

    def __init__(self, address: str, port: int, heard: Heard) -> None:
        listener = _listener(address, port)
        self.address, self.port = listener.getsockname()[:2]
        self.ground = b""
        self.reports: Mapping[str, bytes | None] = {}
        """A finished game's, by token. It is None while it is being written."""
        self.last_reports: Mapping[str, bytes | None] = {}
        """The same for the game before this one. Its tokens fetch nothing else."""
        self.pictures: dict[str, bytes] = {}
        self._heard = heard
        self._tokens: tuple[str, ...] = ()
        self._umpires: UmpiresCode | None = None
        self._lines: dict[int, Line] = {}
        self._numbers = count(1)
        self._files = {path.name: path.read_bytes() for path in SITE.iterdir() if path.suffix in TYPES}
        # Windows' usual loop closes the listener for good after one aborted connection (CPython issue 93821).
        self._loop = asyncio.SelectorEventLoop()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(listener,), name="phones", daemon=True)
        self._thread.start()

    def admit(self, tokens: Collection[str], umpires: UmpiresCode | None = None) -> None:
        """From now on only these are served. Phones that hold any other token are cut off."""
        self._umpires = umpires
        self._tokens = (*tokens, umpires.code) if umpires else tuple(tokens)
        self._loop.call_soon_threadsafe(self._wake_revoked)

    def send(self, frames: list[tuple[int, str, str]]) -> None:
        """Each frame is a phone's number, a kind and a text."""
        self._loop.call_soon_threadsafe(self._post, frames)

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join(5)

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    def application(self) -> web.Application:
        app = web.Application(client_max_size=MOST_BYTES)
        app.router.add_get("/{token:[^/]*}", self._add_slash)
        app.router.add_post("/{token}/sit", self._seat_the_umpire)
        app.router.add_get("/{token}/live", self._live)
        app.router.add_get("/{token}/report.html", self._report)
        app.router.add_get("/{token}/{file:[^/]*}", self._file)
        return app

    async def _serve(self, listener: socket.socket) -> None:
        runner = web.AppRunner(self.application(), access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.SockSite(runner, listener).start()
        await self._stopping.wait()
        await runner.cleanup()

    def _admitted(self, request: web.Request) -> str:
        given, umpires = request.match_info["token"], self._umpires_code(request)
        used_up = umpires and umpires.used and not umpires.is_held(request.cookies.get(COOKIE, ""))
        if used_up or not any(is_same(given, token) for token in self._tokens):
            raise _not_in_use()
        return given

    def _umpires_code(self, request: web.Request) -> UmpiresCode | None:
        umpires = self._umpires
        return umpires if umpires and is_same(request.match_info["token"], umpires.code) else None

    async def _seat_the_umpire(self, request: web.Request) -> web.Response:
        """His page asks for this. Fetching the link does not, so a scanner's preview cannot use the code up."""
        token, response = self._admitted(request), web.Response(status=204, headers=HEADERS)
        if (umpires := self._umpires_code(request)) is None:
            raise _not_in_use()
        if not umpires.used:
            secret, path = umpires.exchange(), f"/{token}"
            response.set_cookie(COOKIE, secret, max_age=COOKIE_SECONDS, path=path, httponly=True, samesite="Lax")
            self._heard(0, token, None)
        return response

    async def _add_slash(self, request: web.Request) -> web.Response:
        """A link that is typed or passed on often loses its last slash, and the page's files lie under it."""
        raise web.HTTPFound(f"/{self._admitted(request)}/", headers=HEADERS)

    async def _file(self, request: web.Request) -> web.Response:
        if not request.match_info["file"] and self._last_token(request):
            raise web.HTTPNotFound(text=GAME_OVER, content_type="text/html", headers=HEADERS)
        self._admitted(request)
        name = request.match_info["file"] or ("umpire.html" if self._umpires_code(request) else "index.html")
        if name == "ground.jpg":
            return web.Response(body=self.ground, content_type="image/jpeg", headers=HEADERS)
        if picture := self.pictures.get(name):
            kept = HEADERS | {"Cache-Control": "private, max-age=3600"}
            return web.Response(body=picture, content_type=PICTURE_TYPES[Path(name).suffix], headers=kept)
        if name not in self._files:
            raise web.HTTPNotFound(headers=HEADERS)
        return web.Response(
            body=self._files[name], content_type=TYPES[Path(name).suffix], charset="utf-8", headers=HEADERS
        )

    def _last_token(self, request: web.Request) -> str | None:
        return next((token for token in self.last_reports if is_same(request.match_info["token"], token)), None)

    def _report_for(self, request: web.Request) -> bytes | None:
        if token := self._last_token(request):
            return self.last_reports.get(token, b"")
        return self.reports.get(self._admitted(request), b"")

    async def _report(self, request: web.Request) -> web.Response:
        """It waits for one that is being written. It is a download, so its script never runs beside the page."""
        while (report := self._report_for(request)) is None:
            await asyncio.sleep(0.2)
        if not report:
            raise web.HTTPNotFound(text="There is no report to take home. Ask the umpire.", headers=HEADERS)
        headers = HEADERS | {"Content-Disposition": 'attachment; filename="battle-report.html"'}
        return web.Response(body=report, content_type="text/html", charset="utf-8", headers=headers)

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        token = self._admitted(request)
        if (umpires := self._umpires_code(request)) and not umpires.used:
            raise _not_in_use()
        if sum(line.token == token for line in self._lines.values()) >= MOST_PHONES_A_SEAT:
            raise web.HTTPTooManyRequests(headers=HEADERS)
        line = Line(token, web.WebSocketResponse(max_msg_size=MOST_BYTES, heartbeat=10, compress=False, timeout=1))
        await line.socket.prepare(request)
        number = next(self._numbers)
        self._lines[number] = line
        delivery = asyncio.create_task(line.deliver())
        self._heard(number, token, {"type": "hello"})
        try:
            await self._listen(number, line)
        finally:
            del self._lines[number]
            delivery.cancel()
            self._heard(number, token, None)
        return line.socket

    async def _listen(self, number: int, line: Line) -> None:
        async for frame in line.socket:
            message = _parsed(frame.data) if frame.type == WSMsgType.TEXT else None
            if line.too_fast():
                await line.socket.close(code=WSCloseCode.POLICY_VIOLATION, message=b"too many messages")
            elif message is None:
                await line.socket.close(code=WSCloseCode.UNSUPPORTED_DATA, message=b"not a message")
            elif message.get("type") == "ping":
                self._post([(number, "pong", '{"type":"pong"}')])
            else:
                self._heard(number, line.token, message)

    def _post(self, frames: list[tuple[int, str, str]]) -> None:
        encoded = {text: text.encode() for text in {text for _, _, text in frames}}
        for number, kind, text in frames:
            if (line := self._lines.get(number)) and line.token in self._tokens:
                line.waiting[kind] = encoded[text]
                line.wake.set()

    def _wake_revoked(self) -> None:
        for line in self._lines.values():
            if line.token not in self._tokens:
                line.waiting.clear()
                asyncio.run_coroutine_threadsafe(line.socket.close(code=REVOKED), self._loop)


def _not_in_use() -> web.HTTPNotFound:
    return web.HTTPNotFound(text=NOT_IN_USE, content_type="text/html", headers=HEADERS)


def _parsed(text: str) -> dict[str, Any] | None:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return message if isinstance(message, dict) else None


def _listener(address: str, port: int) -> socket.socket:
    """The usual port keeps old codes working. If it is taken, any other will do."""
    try:
        with suppress(OSError):
            return socket.create_server((address, port))
        return socket.create_server((address, 0))
    except OSError as error:
        raise UmpireError(f"The console cannot listen on {address} ({error.strerror}). Pick another network.") from None
