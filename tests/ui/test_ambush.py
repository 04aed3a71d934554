"""A move that a hidden enemy could cut into looks like any other. Each pair of twins differs only in the ambush."""

import random
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from tests.host.calling import Caller
from tests.systems.falklands.playing import fight
from tests.systems.galilee.streets import line, street
from tests.systems.hollywood import playing as hollywood
from tests.ui.driving import Driver
from ui.phones.frames import changed_frames
from umpire.boards.hexes.grid import centre
from umpire.engine.fields import Confirm
from umpire.engine.rules import Command
from umpire.engine.state import EVERYONE
from umpire.host.host import Host
from umpire.host.seats import CONSOLE
from umpire.host.spectator import Spectator


def in_the_woods(ambush):
    """A squad lies unspotted by the way, or else far behind a building."""
    terrain = "woods D4", "building H13-H14", "hill G12-H12 level=2", "hill G13-G14 level=2"
    return fight(*terrain, p="para-squad C1", a=f"army-squad {'D4' if ambush else 'H14'}")


def under_a_missile(ambush):
    terrain = "woods D4", "building H13-H14", "hill G12-H12 level=2", "hill G13-G14 level=2"
    game = fight(*terrain, m="milan-team C1", car="lvtp-7 C13", a=f"army-squad {'D4' if ambush else 'H14'}")
    game.adjust("car", fired=True)
    return game


def under_a_plane(ambush):
    launcher = f"army-squad {'D4' if ambush else 'H9'} blowpipe"
    return fight("woods D4", "building H9", h="harrier -", p="para-squad C14", t="army-squad C1", a=launcher)


def round_a_corner(ambush):
    game = street([line("wall", (10, 0), (10, 10))], ["hidden-movement"], anchor=(9, 9), ember=(15, 5))
    game.adjust("ember", ready=ambush)
    return game


def past_a_door(ambush):
    """On a sketch it is the umpire who would be asked, whether the guard in the hut sees him."""
    guard = {"at": (8, 10) if ambush else (5.6, 5.6), "facing": 180 if ambush else 0}
    return hollywood.play("move", *hollywood.HUT, measuring="tape", gi=(3, 13), guard=guard)


@dataclass
class Case:
    game: object
    side: str
    command: Command


CASES = {
    "opportunity fire": Case(in_the_woods, "british", Command("move", "p", {"path": [centre("C2")]})),
    "fire at a missile team": Case(under_a_missile, "british", Command("gun", "m", {"target": "car"})),
    "a blowpipe": Case(under_a_plane, "british", Command("strike", "h", {"target": "t", "approach": "180"})),
    "ready": Case(round_a_corner, "blue", Command("move", "anchor", {"path": [(9, 12)]})),
    "a guard on a sketch": Case(past_a_door, "allies", Command("move", "gi", {"path": [(6, 13), (8, 13)]})),
}


def host_of(case, ambush):
    game = case.game(ambush).game
    game.answers.rng = random.Random(4)
    return Host(game)


def handed(window, case, ambush):
    window.begin(host_of(case, ambush))
    driver = Driver(window).settle()
    driver.page.draw_curtain(case.side)
    return driver.settle().press("Show ")


def start(driver, command):
    driver.session.act(command)
    while driver.prompt and isinstance(driver.prompt.field, Confirm):
        driver.session.answer(True)
    return driver.settle()


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_in_hand_over_the_screen_is_the_same_with_an_ambush_and_without(window, case):
    shown, asked = [], []
    for ambush in (True, False):
        driver = handed(window, case, ambush)
        dry_run = driver.session.preview(case.command)
        start(driver, case.command)
        driver.page.table.shade._work_out()
        asked.append((driver.game.waiting.request.name, *driver.game.waiting.run.asked))
        screens = [Spectator(driver.session.game, one).look() for one in (case.side, EVERYONE)]
        shown.append((dry_run, screens, driver.text(), driver.view, driver.buttons(), window.grab().toImage()))
    assert asked[0] != asked[1]
    assert shown[0] == shown[1] and "Under way" in shown[0][2]


@pytest.mark.parametrize("ambush", [True, False])
def test_the_laptop_goes_round_once_whether_or_not_anyone_could_fire(window, ambush):
    case = CASES["opportunity fire"]
    driver = start(handed(window, case, ambush), case.command)
    assert "Let it go on" not in driver.buttons()
    driver.press("Hand over to Argentines").press("Show Argentines")
    if ambush:
        driver.press("Hold fire")
    assert (driver.press("Let it go on")["p"].hex, driver.game.waiting) == ("C2", None)


@pytest.mark.parametrize("ambush", [True, False])
def test_standing_orders_and_the_umpires_own_moves_need_no_pause(ambush):
    case = CASES["opportunity fire"]
    host = host_of(case, ambush)
    host.order(host.asker(CONSOLE), "argentine", "opportunity-fire", "phase")
    host.prefer(host.asker(CONSOLE), handed_to="british")
    host.act(host.asker(CONSOLE), case.command)
    assert (host.game.state["p"].hex, host.game.waiting) == ("C2", None)
    host = host_of(case, ambush)
    host.act(host.asker(CONSOLE), case.command)
    assert (host.paused, bool(host.game.waiting)) == (None, ambush)


def phoned(window, case, ambush):
    """Every frame that the mover's phone is sent, from its last tap until the enemy has held his fire."""
    window.begin(host_of(case, ambush))
    service = (driver := Driver(window).settle()).page.players.phone_service()
    driver.session.prefer(trusted=True)
    phone, command, game = Caller(service.phones, case.side), case.command, driver.game
    given = dict(command.args)
    phone.say("act", action=command.action, actor=command.actor, given=given.pop("path", None) or given.pop("target"))
    while phone.shown["planning"]:
        phone.answer(given.get(phone.shown["prompt"]["name"], True))
    frames, asked = [changed_frames(service.phones)], []
    assert "Under way" in frames[0][-1][-1]
    while game.waiting and game.waiting.request.by != case.side:
        asked.append((request := game.waiting.request).name)
        if driver.session.host.paused:
            assert service.pauses._due.isActive()
            service.pauses.go_on()
        else:
            driver.session.answer(request.interrupt.hold if request.interrupt else True)
        frames += filter(None, [changed_frames(service.phones)])
    return frames, asked


@pytest.mark.parametrize("name", CASES)
def test_a_phone_is_sent_the_same_with_an_ambush_and_without(window, name, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda _: "same")
    (ours, asked), (theirs, unasked) = (phoned(window, CASES[name], ambush) for ambush in (True, False))
    assert asked[-1] == unasked[-1] == "pause" and (asked != unasked or name == "a guard on a sketch")
    assert len(ours) == len(theirs) == 2 and ours[0] == theirs[0]
    assert ours == theirs or name in ("ready", "a guard on a sketch"), "Only these two end by revealing someone."


def test_an_enemy_who_is_quick_adds_nothing_to_the_wait(window, monkeypatch):
    now, case = [100.0], CASES["opportunity fire"]
    monkeypatch.setattr("ui.phones.pauses.time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr("ui.phones.pauses.SECONDS", (50, 50))
    window.begin(host_of(case, ambush=True))
    service = (driver := Driver(window).settle()).page.players.phone_service()
    driver.session.prefer(trusted=True)
    Caller(service.phones, "british").move("p", centre("C2"))
    now[0] += 20
    driver.session.answer("hold")
    assert service.pauses._due.interval() == 30_000
