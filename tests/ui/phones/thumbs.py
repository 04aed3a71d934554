"""A player at a phone in a real browser. He works the page by touch alone."""

from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.ui.phoning import PORTRAIT
from umpire.host.seats import Seat

READY = "body:not(.settling):not(.busy)"
UNTIL_SETTLED = """(ready) => new Promise((done) => {
    const look = () => document.querySelector(ready) && done();
    new MutationObserver(look).observe(document.body, { attributeFilter: ["class"] });
    setTimeout(done, 2000);
    look();
})"""
ON_SCREEN = """([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(document.querySelector("#map").getScreenCTM());
    return [point.x, point.y];
}"""


def serve(umpire, *seats, trusted=True):
    """Starts the server on loopback. A seat is a side, or a side and its figures. With none, each side has one."""
    service = umpire.page.players.phone_service()
    umpire.session.prefer(trusted=trusted)
    names = (umpire[seat[-1]].name for seat in seats)
    service.seat([Seat(name=name, side=seat[0], pieces=seat[1:]) for name, seat in zip(names, seats, strict=True)])
    service.start("127.0.0.1", 0)
    return service


class Thumb:
    """Each verb waits until the page can be tapped, and the console's events turn meanwhile. `taps` counts them."""

    def __init__(self, browser, link, size=PORTRAIT, before=lambda page: None):
        self.do, self.taps, self.errors = browser.do, 0, []
        self.page = self.do(browser.phone, size)
        self.do(self.page.on, "pageerror", lambda error: self.errors.append(error))
        self.do(before, self.page)
        self.do(self.page.goto, link)
        self.sees("#top h1", "")

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name, exact=isinstance(name, str)).first

    def press(self, *names, within="body"):
        for name in names:
            self.ready().do(lambda name=name: self.button(name, within).tap())
            self.taps += 1
        return self

    def touch(self, point):
        """Taps a point of the table."""
        self.ready().do(lambda: self.page.touchscreen.tap(*self.page.evaluate(ON_SCREEN, point)))
        self.taps += 1
        return self

    def drag(self, start, end, then=lambda: None):
        """`then` is called, as a job, before the finger is lifted."""

        def slide():
            screen = self.page.context.new_cdp_session(self.page)
            (x, y), (to_x, to_y) = (self.page.evaluate(ON_SCREEN, one) for one in (start, end))
            path = [("touchStart", x, y), ("touchMove", (x + to_x) / 2, (y + to_y) / 2), ("touchMove", to_x, to_y)]
            for kind, *at in path:
                screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": at[0], "y": at[1]}]})
            then()
            screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

        self.ready().do(slide)
        self.taps += 1
        return self

    def sent(self):
        """How many taps the page has sent to the console, or holds for it."""
        return self.do(self.page.evaluate, "JSON.parse(sessionStorage.getItem(`${location.pathname} last`)).n")

    def ready(self):
        """`expect` alone looks ever less often, and would wait more than twice as long as the page takes to settle."""
        with suppress(Error):  # The page may be loading afresh.
            self.do(self.page.evaluate, UNTIL_SETTLED, READY)
        self.do(lambda: expect(self.page.locator(READY)).to_be_attached())
        return self

    def sees(self, part, text):
        self.do(lambda: expect(self.page.locator(part).filter(visible=True).first).to_contain_text(text))
        assert not self.errors
        return self

    def misses(self, part):
        self.do(lambda: expect(self.page.locator(part).filter(visible=True)).to_have_count(0))
        return self

    def text(self, part="body"):
        return self.do(lambda: self.page.locator(part).first.inner_text())

    def box(self, part):
        return self.do(lambda: self.page.locator(part).first.bounding_box())

    def fits(self, part):
        """Nothing in it is out of sight, and it is all on the screen."""
        spare = """(one) => [one.scrollHeight - one.clientHeight, one.scrollWidth - one.clientWidth,
            one.getBoundingClientRect().right - innerWidth, one.getBoundingClientRect().bottom - innerHeight]"""
        assert max(self.do(lambda: self.page.locator(part).first.evaluate(spare))) < 1
        return self

    def resized(self, size):
        self.do(self.page.set_viewport_size, dict(zip(("width", "height"), size, strict=True)))
        return self

    def reload(self):
        self.do(self.page.reload)
        return self.sees("#top h1", "")
