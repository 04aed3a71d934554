"""Phones for the tests: clients that run in a thread of their own while the console's events keep turning."""

import shutil
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from playwright.sync_api import expect, sync_playwright
from PySide6.QtWidgets import QApplication

from tests.platforms import ON_WINE

QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
PORTRAIT, LANDSCAPE = (390, 700), (750, 340)


class Worker:
    def __init__(self):
        self._thread = ThreadPoolExecutor(1)

    def do(self, job, *args):
        future = self._thread.submit(job, *args)
        while not future.done():
            QApplication.processEvents()
            wait([future], timeout=0.015)
        return future.result()

    def close(self):
        self._thread.shutdown()


class Browser(Worker):
    """The system's Chromium at the size of a phone. Its headless shell comes first, as it builds no windows."""

    def __init__(self):
        if ON_WINE:
            pytest.skip("It needs Chromium, which is not set up under Wine.")
        super().__init__()
        names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
        path = next(filter(None, map(shutil.which, names)), None)
        expect.set_options(timeout=30_000)
        self._playwright = self.do(lambda: sync_playwright().start())
        where = {"executable_path": path} if path else {"channel": "chrome"}
        self._browser = self.do(lambda: self._playwright.chromium.launch(args=QUIET, **where))

    def phone(self, size=PORTRAIT):
        """Call it from a job."""
        viewport = dict(zip(("width", "height"), size, strict=True))
        return self._browser.new_context(viewport=viewport, is_mobile=True, has_touch=True).new_page()

    def hang_up(self):
        self.do(lambda: [context.close() for context in self._browser.contexts])

    def close(self):
        self.do(self._browser.close)
        self.do(self._playwright.stop)
        super().close()
