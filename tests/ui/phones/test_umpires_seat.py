"""The umpire's seat, in a real browser on loopback."""

import re

import pytest
from playwright.sync_api import expect

from tests.benchmarks.turns import stealth
from tests.ui.phones.test_browser import chromium  # noqa: F401
from tests.ui.phones.thumbs import Thumb, serve
from tests.ui.phoning import PORTRAIT
from umpire.engine.rules import Command
from umpire.host.umpires_phone import UmpiresPhone

# ruff: noqa: F811

TABLET = 1024, 700


@pytest.fixture
def base(console):
    return console(stealth.SCENARIO).tonight().tonight("none").next()


def seated(chromium, umpire, size=PORTRAIT):
    umpire.service = serve(umpire)
    umpire.key("Ctrl+I").press("Show code: the umpire")
    phone = Thumb(chromium, umpire.service.umpires_link, size)
    assert "Code for The umpire" not in umpire.settle().buttons() and "used up" in umpire.text()
    umpire.press("‹  Back")
    return phone


def roll(phone, *faces):
    for face in faces:
        phone.press(re.compile(rf"^{face}(\D|$)"), within=".faces")


def stealth_turn(phone, look=lambda name: None):
    big_button = re.compile("›")
    phone.press(big_button)
    look("drop")
    roll(phone, 5, 2)
    phone.press("Ran", "Squad: First squad", "Captain America", "Attack")
    look("board")
    for firer, guard, result in (("GI 6", 2, "Miss"), ("GI 7", 3, "Miss"), ("Larkin", 2, "Miss"), ("Phillips", 1, "Out")):
        phone.press(firer, f"Guard {guard}", within="#board")
        look("attack")
        phone.press(result, within=".known")
    phone.sees("#result", "Guard 1").press(big_button, big_button)
    look("guards")
    for guard in (2, 3):
        phone.press(re.compile("near"), within=f"[aria-label='Row of Guard {guard}']")
    roll(phone, 1, 5, 1)
    look("rolling")
    roll(phone, 2, 1, 2, 3)
    look("rolled")
    phone.press(big_button).sees("#top", "Turn 2")
