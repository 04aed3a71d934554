import pytest

from tests.ui.phones.thumbs import Thumb
from tests.ui.phoning import Browser


@pytest.fixture(autouse=True)
def no_countdown_runs_out(monkeypatch):
    monkeypatch.setattr("ui.phones.pauses.COUNTDOWN", 900)


@pytest.fixture(scope="session")
def chromium(qapp):
    browser = Browser()
    yield browser
    browser.close()


@pytest.fixture
def sit(chromium, window):
    """Opens a seat's link on a phone: `sit(service, 0)`."""
    yield lambda service, index, **more: Thumb(chromium, service.link(service.seats[index]), **more)
    chromium.hang_up()
