"""What phones have in common is built once, for their own side alone, and the shade is merged in a thread."""

import json
import threading

import pytest

from tests.host.calling import Caller, umpire
from ui.phones.frames import changed_frames
from ui.phones.shades import Shades
from umpire.engine.rules import Command
from umpire.engine.scene import Overlay
from umpire.engine.views.shading import Unmerged
from umpire.host.phones import Phone, Phones
from umpire.host.plans import Plan


@pytest.fixture
def post(console):
    """The commandos' Move phase."""
    return console("hollywood/sentry-post").next().next()


def test_each_phone_of_a_crowd_is_sent_what_it_would_be_sent_alone(post):
    host = post.session.host
    post.session.prefer(trusted=True)
    phones = Phones(host)
    seats = [("allies",), ("axis",), ("allies", "larkin"), ("allies", "phillips"), ("axis", "guard-1"), ("allies",)]
    callers = [Caller(phones, *one) for one in seats]
    phones.seat([one.but(trusted=False) if one == callers[-1].phone.seat else one for one in host.preferences.seats])
    for caller in callers:
        caller.say("focus", pieces=["larkin"])
    for command in (Command("sync", "larkin", {"at": (2, 2)}), Command("note", args={"text": "Psst", "to": "axis"})):
        changed_frames(phones)
        umpire(host.act, command)
        changed_frames(phones)
        for caller in callers:
            alone, phone = Phones(host), caller.phone
            alone.connected[0] = Phone(phone.seat, phone.focus, page=phone.page)
            for seat in host.preferences.seats:
                alone.hear(Phone(seat), {"type": "hello", "page": "only"})
            assert {kind: text for _, kind, text in changed_frames(alone)} == phone.sent
    assert ["Psst" in one.phone.sent["table"] for one in callers] == [side == "axis" for side, *_ in seats]


def test_a_sides_view_is_built_once_a_change_and_a_half_made_plan_is_not_tried_again(post, monkeypatch):
    host, asked = post.session.host, []
    phones, view = Phones(host), host.game.view
    larkin, *_ = [Caller(phones, "allies", one) for one in ("larkin", "phillips", "thompson")]
    monkeypatch.setattr(host.game, "view", lambda side, **more: asked.append(side) or view(side, **more))
    larkin.say("act", action="move", actor="larkin", given=[[post["larkin"].at[0] + 1, post["larkin"].at[1]]])
    post.session.act(Command("sync", "thompson", {"at": (2, 2)}))
    asked.clear()
    assert all(changed_frames(phones, [number]) for number in phones.connected) and asked == ["allies"]
    monkeypatch.setattr(Plan, "tried", lambda *_: pytest.fail("Nothing has changed."))
    assert changed_frames(phones) == [] and larkin.shown["planning"] and asked == ["allies"]


def test_a_shade_is_merged_again_only_when_its_own_side_has_moved(post):
    phones = Phones(post.session.host)
    before = {side: phones.shade(side) for side in ("allies", "axis")}
    post.session.act(Command("sync", "larkin", {"at": (2, 2)}))
    assert phones.shade("axis") is before["axis"] and tuple(phones.shade("allies")) != tuple(before["allies"])


def test_shades_are_merged_off_the_consoles_thread_in_order_and_one_that_is_overtaken_never_is():
    sent, merged, begun, go_on = [], [], threading.Event(), threading.Event()

    def shade(x):
        def merge():
            merged.append((x, threading.current_thread() is threading.main_thread()))
            begun.set()
            assert go_on.wait(30)
            return [Overlay("shade", ((x, 0),))]

        return Unmerged(merge)

    shades, other = Shades(sent.extend), shade(9)
    shades.show({1: shade(1), 2: other, 3: ()})
    assert begun.wait(30)
    shades.show({1: shade(2), 2: other})
    shades.show({1: shade(3), 2: other})
    go_on.set()
    shades.wait(), shades.stop()
    assert merged == [(1, False), (9, False), (3, False)]
    assert [(to, json.loads(text)["overlays"][0]["points"][0][0]) for to, _, text in sent] == [(1, 1), (2, 9), (1, 3)]
