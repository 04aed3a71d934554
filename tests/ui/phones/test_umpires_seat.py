"""The umpire's seat, in a real browser on loopback."""

import re

import pytest
from playwright.sync_api import expect

from tests.benchmarks.turns import stealth
from tests.ui.phones.thumbs import Thumb, serve
from tests.ui.phoning import PORTRAIT
from umpire.engine.commands.marking import marked
from umpire.host.umpires_phone import UmpiresPhone

TABLET = 1024, 700


@pytest.fixture
def base(console):
    return console(stealth.SCENARIO).tonight().tonight("none").next()


@pytest.fixture
def browser(chromium):
    yield chromium
    chromium.hang_up()


def seated(browser, umpire, size=PORTRAIT):
    umpire.service = serve(umpire)
    umpire.key("Ctrl+I").press("Show code: the umpire")
    phone = Thumb(browser, umpire.service.umpires_link, size)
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
    for firer, guard, result in (
        ("GI 6", 2, "Miss"),
        ("GI 7", 3, "Miss"),
        ("Corporal Larkin", 2, "Miss"),
        ("Sergeant Phillips", 1, "Out"),
    ):
        phone.press(firer, f"Guard {guard}", within="#board")
        look("attack")
        phone.press(result, within=".known")
    phone.sees("#result", "Guard 1").press(big_button)
    look("guards")
    for guard in (2, 3):
        phone.press(re.compile("near"), within=f"[aria-label='Row of Guard {guard}']")
    roll(phone, 1, 5, 1)
    look("rolling")
    roll(phone, 2, 1, 2, 3)
    look("rolled")
    phone.press(big_button).sees("#top", "Turn 2")


def test_a_whole_stealth_turn_is_played_from_a_phone_while_the_console_is_discreet(browser, base):
    phone = seated(browser, base)
    base.session.prefer(discreet=True)
    stealth_turn(phone, lambda _: base.prompt and pytest.fail("The console shows the phone's sheet."))
    stealth.check(base)
    assert phone.taps <= stealth.LIMIT


def test_dice_that_are_tapped_in_a_quick_run_all_count_but_a_double_tap_does_not(browser, base):
    base.key(5, 2).session.act(marked(base.game.system, base.game.state, "ran", stealth.SQUAD[:2]))
    phone = seated(browser, base)
    phone.press(re.compile("›")).sees("#sheet", "Guard 1 reacts").ready()
    phone.do(phone.page.clock.install)
    phone.do(lambda: phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 2))
    for face, then in ((1, 2), (1, 2), (2, 3)):
        box = phone.box(f".faces button >> nth={face - 1}")
        phone.do(phone.page.touchscreen.tap, box["x"] + 20, box["y"] + 20)
        phone.sees("#sheet .prompt h3", re.compile(f"Guard {then} reacts|Guard 2 turns")).misses("body.busy")
    thrown = [answer.value for request, answer in base.game.waiting.run.asked.values() if request.name == "reaction"]
    assert thrown == [[1], [2]]


def test_a_tablet_sets_counts_ticks_and_undoes_until_its_seat_is_ended(browser, base):
    tablet, whole = seated(browser, base, TABLET), base["hellboy"]
    (hearts, *_) = base.session.token("hellboy").tracks
    tablet.reload().press("Counts", "Hellboy", f"{hearts.name}: one less")
    tablet.sees(".stepper >> nth=1", f"{hearts.name} {hearts.value - 1}").press("Close", "Undo").ready()
    assert base["hellboy"] == whole
    tablet.press(re.compile("›"), "Roll the rest", "Ran", "Hellboy", re.compile("noise counter by Hellboy")).ready()
    assert [one.ticked for one in base.session.tasks if "counter by Hellboy" in one.text] == [True]
    base.menu("Menu", "End the umpire’s phone seat")
    tablet.sees("body", "has been ended")
    assert "Guard" not in tablet.text()
    tablet.do(lambda: expect(tablet.page.locator("button")).to_have_count(0))


def test_the_code_is_there_only_while_the_umpire_alone_is_looking_at_it(base):
    service = serve(base)
    assert not service.umpires_link

    def withdrawn_by(deed):
        assert base.press("Show code: the umpire").named("Code for The umpire") and service.umpires_link
        deed()
        return not service.umpires_link and "Code for The umpire" not in base.settle().text()

    base.key("Ctrl+I")
    assert withdrawn_by(lambda: base.press("Show code: Allies"))
    assert "Show code: the umpire" not in base.buttons()
    base.press("Hide the code")
    for name, value, off in (("discreet", True, False), ("handed_to", "axis", None)):
        assert withdrawn_by(lambda name=name, value=value: base.session.prefer(**{name: value}))
        service.offer_umpires_seat()
        assert not service.umpires_link and not base.settle().named("Show code: the umpire").isEnabled()
        base.session.prefer(**{name: off})
        base.press("‹  Back").key("Ctrl+I")
    assert withdrawn_by(lambda: base.press("‹  Back"))


def test_a_tap_that_comes_late_or_twice_changes_nothing(base):
    host, phone = base.session.host, UmpiresPhone(base.session.host)
    head, ticket = base.game.history.head, host.revision(phone.seat)
    out = {"type": "mark", "mark": "out", "pieces": ["guard-1"], "target": None, "turn": 1}
    phone.hear({**out, "turn": 0})
    for _ in range(2):
        phone.hear({**out, "page": "a", "n": 1})
    phone.hear({"type": "undo", "ticket": ticket})
    assert (base.game.history.head, base["guard-1"].status) == (head + 1, "out")
    notices = [one.text for one in phone.shown(phone.view())["notices"]]
    assert "turn had ended" in notices[0] and "moved on" in notices[1]


def test_the_umpires_phone_is_refused_and_may_allow_it_anyway(console):
    umpire = console("galilee/quick-demo").next()
    phone = UmpiresPhone(host := umpire.session.host)
    phone.hear({"type": "act", "action": "move", "actor": "anchor", "ticket": host.revision(phone.seat)})
    assert phone.shown(phone.view())["refusal"].allowable and umpire.session.refusal is None
    phone.hear({"type": "allow", "ticket": host.revision(phone.seat)})
    assert umpire.prompt.actor == "anchor"


def test_a_galilee_x_is_a_whole_roll(browser, console):
    table = console("galilee/quick-demo").tonight("none").next()
    table.session.prefer(typed_dice=["blue"])
    phone = seated(browser, table).press("Anchor", "Ember", within="#board")
    phone.press(re.compile("^X"), within=".faces").sees("#result", "miss")
    assert not table.game.waiting


def test_the_side_whose_go_it_is_comes_first_and_the_top_is_not_cut_off(browser, base):
    phone = seated(browser, base)
    phone.press(re.compile("›"))
    roll(phone, 5, 2)
    phone.sees("#top", "Move").sees("#board .tile", "Captain America").fits("#top .strip")
    while base.game.state.clock.side != "axis":
        head = base.game.history.head
        phone.press(re.compile("›")).ready()
        assert base.game.history.head > head or base.game.waiting
        if base.game.waiting:
            break
    phone.sees("#top", "Axis")
    first = phone.do(lambda: phone.page.locator("#board .tile").first.get_attribute("data-tile"))
    assert base[first].side == "axis"
