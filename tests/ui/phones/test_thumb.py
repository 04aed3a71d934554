"""Playing by touch, in a real browser."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.faults.rough_line import RoughLine
from tests.ui.driving import Driver
from tests.ui.phones.thumbs import ON_SCREEN, Thumb, serve
from tests.ui.phoning import LANDSCAPE, PORTRAIT
from tests.ui.test_ambush import CASES, handed, host_of, start
from ui.units import use_centimetres
from umpire.boards.hexes.grid import centre
from umpire.engine.rules import Command
from umpire.engine.views.shading import shading

BUZZ = "window.buzzes = 0; navigator.vibrate = () => ++window.buzzes"


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def overlap(a, b):
    return all(a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in (("x", "width"), ("y", "height")))


def paint_of(player, part):
    return player.do(lambda: player.page.locator(part).evaluate("(one) => getComputedStyle(one).backgroundColor"))


def double_tap(player, name, *, until):
    """The page's clock stands still, and the second tap comes 250 ms on, when the first has changed the page."""
    page = player.ready().page
    point = middle(player.do(lambda: player.button(name).bounding_box()))
    player.do(lambda: page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 120))
    player.do(page.touchscreen.tap, *point)
    player.sees(*until)
    sent = player.sent()
    player.do(page.clock.run_for, 250)
    for part in ("aside button", ".foot .primary", ".faces button"):
        for box in player.do(lambda part=part: [one.bounding_box() for one in page.locator(part).all()[:3]]):
            if box:
                player.do(page.touchscreen.tap, *middle(box))
    player.do(page.touchscreen.tap, *point)
    assert player.sent() == sent
    player.do(page.clock.resume)
    return player.ready()


@pytest.fixture
def post(console):
    """The commandos' Move phase."""
    return console("hollywood/sentry-post").next().next()


def galilee(console, **places):
    table = console("galilee/quick-demo").next()
    for id, at in places.items():
        table.session.act(Command("adjust", id, {"at": at, "ready": id != "anchor"}))
    for side, card in (("blue", "9"), ("red", "1")):
        table.session.act(Command("play-card", side, {"card": card}))
    return table


def test_a_double_tap_answers_one_question_and_dice_can_be_seen_and_taken_back(sit, post):
    post.session.prefer(typed_dice=["allies"])
    post.session.act(Command("sync", "larkin", {"at": (4.5, 15)}))
    larkin = sit(serve(post, ("allies", "larkin"), ("allies", "phillips")), 0, before=lambda page: page.clock.install())
    double_tap(larkin, "Lie down", until=("#dock", "Stand up"))
    assert post["larkin"].prone and not post["larkin"].aboard
    post.session.undo(), post.next()
    larkin.press(re.compile("took back"), "Shoot: Guard 1")
    double_tap(larkin, "Fire", until=("#prompt", "Roll to hit"))
    assert post.settle().prompt.name == "to-hit"
    larkin.press("2").sees(".entered", "2").reload().sees(".entered", "2").press("Take back a die", "5")
    double_tap(larkin.sees(".entered", "5"), "Enter", until=("#prompt", "wound"))
    assert larkin.text(".entered .slot") == "" and post.settle().prompt.name == "to-wound"
    larkin.press("Back").sees("#prompt h3", "Roll to hit")


def test_the_buzz_and_the_cards_of_a_go(sit, console):
    table = console("galilee/quick-demo").next()
    service = serve(table, ("red", "ember"))
    ember = sit(service, 0, before=lambda page: (page.clock.install(), page.add_init_script(BUZZ)))
    double_tap(ember, "1", until=("#prompt", "play a card, 1"))
    assert table.game.history.head == 2
    ember.press("Play a card").sees("#top h1", "Waiting")
    table.session.act(Command("play-card", "blue", {"card": "9"})), table.next()
    assert ember.sees("#top h1", "Waiting for Blue").do(ember.page.evaluate, "buzzes") == 0
    assert not re.search("drag|click|select", ember.text(), re.IGNORECASE)
    table.next()
    assert ember.sees("#top.yours h1", "Your go").do(ember.page.evaluate, "buzzes") == 1
    ember.press("Throw a grenade").sees("#prompt", "Pick an enemy, or any point in sight.")


def test_a_drag_shows_distance_and_noise_before_it_goes_in_landscape_and_centimetres(sit, post, request):
    use_centimetres(True)
    request.addfinalizer(lambda: use_centimetres(False))
    larkin, (x, y) = sit(serve(post, ("allies", "larkin")), 0, size=LANDSCAPE), post["larkin"].at
    box = larkin.sees("#dock", "Lie down").box("#map")
    across, down = larkin.do(larkin.page.evaluate, ON_SCREEN, (x, y))
    assert box["width"] > 400 and box["height"] > 230 and 0 < across < box["width"] and 0 < down < box["height"]
    label = larkin.page.locator("#map .tag", has_text=re.compile(r"^10(\.\d)? cm$"))
    larkin.drag((x, y), (x + 4, y), then=lambda: expect(label).to_be_attached())
    larkin.sees("#prompt", re.compile(r"10(\.\d)? cm · noise.*Noise0 → 1"))
    assert post["larkin"].at == (x, y) and "″" not in larkin.text()
    larkin.reload().press("Move", within="#prompt").sees("#top", "Noise 1")
    assert post["larkin"].at == pytest.approx((x + 4, y), abs=0.2)


def test_only_targets_that_can_be_shot_are_offered_and_each_reason_is_its_own(sit, post):
    post.next().session.act(Command("sync", "larkin", {"at": (12, 0.6)}))
    post.session.act(Command("sync", "phillips", {"at": (4.5, 15)}))
    allies = sit(serve(post), 0).press("Sergeant Phillips").sees("#dock .targets", "Guard 1")
    assert "Sergeant" not in allies.text("#dock .targets") and "sergeant" in post.game.state
    post.session.act(Command("shoot", "phillips", {"target": "guard-1"})), post.session.answer(True)
    allies.sees(".go", "Tap one of your figures").misses(".reason").misses("#dock [aria-pressed=true]")
    allies.press("Sergeant Phillips")
    allies.sees(".reason:has-text('Shoot, ')", "has had this Shoot phase").sees(".reason:has-text('Move, ')", "Only in")


def test_a_players_ready_shot_is_his_alone(sit, console):
    table = galilee(console, anchor=(4, 8), ember=(6, 3), flint=(4, 3)).next()
    service = serve(table, ("red", "ember"), ("red", "flint"))
    ember, flint = sit(service, 0), sit(service, 1)
    table.session.act(Command("move", "anchor", {"path": [(4.2, 8)]}))
    assert "Flint" not in ember.sees("#prompt", "Ember: ").text("#prompt")
    flint.press(re.compile("^Flint: sub")).sees("#prompt", "Flint")
    ember.misses("#prompt").sees("#top h1", "Waiting for Flint")


def test_a_look_at_ones_own_counter_fires_nothing_and_a_shot_has_a_back(sit, console):
    patrol = console("falklands/farm-patrol").next()
    patrol.session.act(Command("move", "para-3", {"path": [centre("E6")], "with": []}))
    argentines = sit(serve(patrol), 1).sees("#prompt h3", "Opportunity fire")
    argentines.fits("#prompt .body").fits(".standing")
    asked, firer = patrol.game.waiting, next(one for one in patrol.prompt.field.options if one.piece)
    box = argentines.ready().box(f"[data-piece={firer.piece}] > rect")
    argentines.do(argentines.page.touchscreen.tap, *middle(box))
    argentines.sees(".foot .primary", "Confirm: ")
    assert patrol.game.waiting is asked
    argentines.press(re.compile("^Confirm: "), "Back").sees("#prompt h3", "Opportunity fire")
    argentines.press("Hold for this phase").misses("#prompt").press("Orders")
    argentines.sees("#orders [aria-pressed=true]", "Hold for this phase").press(re.compile("Opportunity fire: Fire at"))
    assert [(one.side, one.standing) for one in argentines.ready() and patrol.session.preferences.standing_orders] == [
        ("argentine", "take")
    ]


def test_a_squad_is_marked_at_a_real_table(sit, console):
    post = console("hollywood/sentry-post").tonight("none").next().press("Roll for the Drop")
    allies = sit(serve(post), 0).press("Squad: Commandos", "Ran").sees("#prompt", "Noise0 → 3")
    allies.press("Ran", within="#prompt").sees("[data-tile=larkin]", "ran").sees("#result", "run.")
    assert post.game.history.present.account.command.reported and not post.settle().prompt
    post.session.undo(), post.settle().press("Next phase")
    allies.press(re.compile("took back"), "Corporal Larkin", "Corporal Thompson")
    allies.sees("#dock .targets", "Guard 1").press("Guard 1").sees("#prompt", "In the way").fits("#prompt .body").fits(
        "#prompt .foot"
    )
    allies.resized(LANDSCAPE).fits("#prompt .body").fits("#prompt .foot")


def test_a_squad_is_dragged_as_one_by_any_of_its_figures(sit, post):
    was = {id: post[id].at for id in ("larkin", "phillips", "thompson")}
    allies, (x, y) = sit(serve(post), 0).press("Corporal Larkin", "Whole squad"), was["phillips"]
    allies.sees("#dock", "3 figures").sees(".go", "Tap the table").drag((x, y), (x, y + 2))
    allies.press("Move with 2 others").sees("#result", "moves")
    assert all(post[id].at == pytest.approx((x, y + 2), abs=0.2) for id, (x, y) in was.items())


def test_targets_are_framed_and_the_end_of_the_go_comes_up_under_no_thumb(sit, console):
    table = galilee(console, anchor=(4, 8), ember=(6, 3)).next()
    table.session.act(Command("adjust", "anchor", {"at": (6, 21)}))
    table.session.act(Command("adjust", "ember", {"at": (6, 3), "ready": False})), table.next()
    ember = sit(serve(table, ("red", "ember")), 0).sees("#dock .targets", "Anchor").ready()
    area, chip, end = map(ember.box, ("#map", "#dock .targets button", ".go button"))
    assert overlap(area, ember.box("[data-piece=anchor]")) and overlap(area, ember.box("[data-piece=ember]"))
    ember.press(re.compile(": Anchor")).sees("#prompt", "fires").fits("#prompt .body")
    fire = ember.box(".foot .primary")
    ember.resized(LANDSCAPE).fits("#prompt .body").resized(PORTRAIT).press("Fire", "Ready")
    assert ember.sees(".go .primary", "End Red's go").box(".go button") == end
    assert not overlap(end, chip) and not overlap(end, fire)


def test_a_dismissed_proposal_and_a_spreads_hit_say_why(sit, post):
    allies, (x, y) = sit(serve(post, ("allies", "thompson"), trusted=False), 0), post["thompson"].at
    allies.sees("#dock", "Lie down").touch((x - 2, y + 2)).press("Propose").sees("#dock", "With the umpire")
    post.session.act(Command("sync", "thompson", {"at": (4.5, 15)}))
    post.settle().press("Accept").press("Close")
    allies.sees(".notice.bad", "The umpire refused: Corporal Thompson: Move, ending ")
    post.next().session.act(Command("adjust", "thompson", {"equipment": ["tommy-gun"]}))
    post.session.prefer(typed_dice=["allies"])
    post.session.act(Command("shoot", "thompson", {"target": "guard-1"}))
    for answer in (True, [6], [2]):
        post.session.answer(answer)
    allies.press("Log").sees("#log .entry:has-text('hits Guard 1') details", re.compile("Why.*To hit.*To wound"))


def test_when_packets_stop_the_page_says_so_and_its_tap_is_played_once(chromium, post):
    service, (x, y) = serve(post, ("allies", "larkin")), post["larkin"].at
    with closing(RoughLine(service.server.port)) as line:
        larkin = Thumb(chromium, line.link(service.link(service.seats[0])), before=lambda page: page.clock.install())

        def outage(ways, tap):
            line.stopped = ways
            tap()
            larkin.do(larkin.page.clock.run_for, 4000)
            larkin.sees("#link", "No link to the console. Your tap is kept")

        larkin.sees("#dock", "Lie down").touch((x + 2.5, y)).sees("#prompt", "Move")
        outage({"up", "down"}, lambda: larkin.press("Move", within="#prompt"))
        assert post["larkin"].at == (x, y)
        line.stopped = set()
        larkin.reload().ready().misses("#link").sees("#result", "Larkin")
        outage({"down"}, lambda: larkin.press("Lie down"))
        line.stopped = set()
        larkin.do(larkin.page.clock.run_for, 3000)
        larkin.ready().misses("#link").sees("#dock .mine", "prone").misses(".notice")
        chromium.hang_up()
    steps = post.game.history.line[3 : post.game.history.head]
    assert [one.account.command.actor for one in steps] == ["larkin"] * 2 and post["larkin"].prone


def test_a_phone_that_was_away_hears_the_refusal_and_keeps_its_note(sit, post):
    service = serve(post, ("allies", "larkin"), trusted=False)
    larkin, port = sit(service, 0).press("Lie down").sees("#dock", "With the umpire"), service.server.port
    post.settle().press("Accept")
    accepted = paint_of(larkin.sees(".notice.good", "The umpire accepted"), ".notice.good")
    larkin.press("Next phase").sees("#dock", "With the umpire")
    service.stop()
    post.settle().press("Refuse")
    larkin.sees("#link", "No link").press("Umpire").do(lambda: larkin.page.get_by_label("Note").fill("Lost?"))
    larkin.press("Send")
    service.start("127.0.0.1", port)
    larkin.sees(".notice.bad", "The umpire refused: Next phase").ready().misses("#link")
    assert paint_of(larkin.misses(".notice.good"), ".notice.bad") != accepted
    assert "“Lost?”" in post.settle().text() and larkin.do(lambda: larkin.page.get_by_label("Note").input_value()) == ""


def test_each_phone_draws_its_own_sides_shade_as_it_changes(sit, post):
    service = serve(post)
    players = {seat.side: sit(service, number) for number, seat in enumerate(service.seats)}
    for at in ((2, 2), (12, 0.6)):
        post.session.act(Command("sync", "larkin", {"at": at}))
        for side, player in players.items():
            (shade,) = shading(post.game.system, post.game.state, side)
            points = " ".join(f"{x:g},{y:g}" for x, y in shade.points)
            player.sees(f'#map polygon[fill-rule=evenodd][points="{points}"]', "")


def test_one_who_waits_is_shown_the_enemys_move_and_its_undoing_and_is_given_no_orders(sit, console):
    table = console("platoon/the-orchard-road")
    while not table.game.state.clock.turn or table.game.state.clock.side != "red":
        table.next()
    blue = sit(serve(table), 0).sees("#top h1", "Waiting for Red").press("Lt Ashby", "Centre on my figure")
    assert table.game.view("blue").scene.hint not in blue.text() and not overlap(*map(blue.box, ("#map", "#lens")))
    assert not overlap(blue.box("#map"), blue.box("[data-piece=third]"))
    table.session.act(Command("move", "third", {"path": [(39, 17)]}))
    blue.sees("#result", "Third section moves").sees('#map polyline[points="42,16 39,17"]', "")
    assert overlap(blue.box("#map"), blue.box("[data-piece=third]"))
    table.session.undo()
    blue.sees(".undone", "Taken back: Third section moves").misses("#map polyline")


def test_a_proposed_move_on_hexes_reads_as_a_sentence(sit, console):
    patrol = console("falklands/farm-patrol").next()
    british = sit(serve(patrol, ("british", "para-3"), trusted=False), 0).sees(".go", "Tap the table")
    british.touch(centre("C7")).sees("#prompt", "")
    while not british.ready().do(lambda: british.button(re.compile("^Propose")).count()):
        british.press(re.compile("^Confirm"))
    british.press(re.compile("^Propose")).sees(".sent small", re.compile(r"^[^?]+: Move, ending in hex C7[^?]*$"))


@pytest.mark.parametrize("from_the_phone", [True, False], ids=["from the phone", "in hand over"])
def test_a_move_under_way_looks_the_same_with_an_ambush_and_without(sit, window, monkeypatch, from_the_phone):
    monkeypatch.setattr("ui.phones.pauses.SECONDS", (900, 900))
    case, pages, asked = CASES["opportunity fire"], [], []
    for ambush in (True, False):
        if from_the_phone:
            window.begin(host_of(case, ambush))
        table = Driver(window).settle() if from_the_phone else handed(window, case, ambush)
        service = serve(table, ("british", "p"))
        mover = sit(service, 0).sees(".go", "Tap the table")
        if from_the_phone:
            mover.touch(centre("C2")).press("Move", within="#prompt").sees("#top h1", "Under way…")
            mover.sees("p.muted", "a wait gives nothing away")
        else:
            start(table, case.command)
            service.publish()
            mover.reload().sees(".go", "Tap the table")
        mover.sees("#map polygon[fill-rule=evenodd]", "").ready()
        page = mover.do(lambda mover=mover: mover.page.locator("body").inner_html())
        pages.append(re.sub(r"face-\d+", "face", page))  # The number counts how often the map has been drawn.
        asked.append(table.game.waiting.request.name)
    assert pages[0] == pages[1] and asked[0] != asked[1] == "pause"
