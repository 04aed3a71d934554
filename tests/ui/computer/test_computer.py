import random

import pytest
from PySide6.QtWidgets import QComboBox

from tests.ui.driving import Driver
from ui.session import Session
from umpire.bots.autoplay import answerer_for
from umpire.bots.computer_player import ComputerPlayer
from umpire.bots.observing import is_fighter
from umpire.bots.planner import Planner
from umpire.bots.roles import ComputerRoles
from umpire.engine.errors import RuleError
from umpire.engine.game import Game
from umpire.engine.rules import Command
from umpire.engine.state import EVERYONE, UMPIRE, Piece
from umpire.host.computer import ComputerTurns
from umpire.host.host import Host
from umpire.storage import folders
from umpire.storage.catalogue.loading import load_scenario

DEMO, POST = "galilee/quick-demo", "hollywood/sentry-post"
SMALL = (DEMO, POST, "falklands/farm-patrol", "mines/farmhouse", "steelrift/quick-start")


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    """The tests say when the computer's time has come."""
    for name in ("computer.milliseconds", "exhibition.milliseconds"):
        monkeypatch.setattr(f"ui.computer.{name}", lambda: 10**7)
    for name in ("computer.REPLY", "exhibition.RESULT", "exhibition.UNSEEN"):
        monkeypatch.setattr(f"ui.computer.{name}", 10**7)


def computer(driver):
    return driver.page.players.computer_panel().computer


def hand(driver, *names):
    computer(driver).turns.rng.seed(1)
    driver.key("Ctrl+U")
    for name in names:
        driver.named(name).click()
    return driver.press("Apply")


def everything(driver):
    return hand(driver, *(party.name for party in driver.view.sides))


def let_time_pass(driver, ticks=1, until=lambda: False):
    for _ in range(ticks):
        if until():
            break
        if computer(driver).due:
            computer(driver).tick()
    return driver.settle()


def test_a_side_is_handed_over_and_taken_back_by_keyboard(console):
    driver = console(DEMO)
    for sides in ((driver.view.sides[0].id,), ()):
        driver.key("Ctrl+U").key("Space").key("Return")
        assert driver.session.preferences.computer.sides == sides


def test_a_side_and_a_figure_are_handed_over_kept_with_the_game_and_taken_back(console):
    driver = console(DEMO)
    side, path = driver.view.sides[0], driver.game.store.path
    other = next(one for one in driver.game.state.all(Piece) if one.side not in (None, side.id))
    hand(driver, side.name, other.name).next()
    assert f"The computer plays {side.name} and 1 figure" in driver.text()
    driver.window.home()
    driver.open(path)
    assert driver.session.preferences.computer == ComputerRoles(sides=(side.id,), pieces={other.id: True})
    assert "Paused." in driver.text() and not computer(driver).due
    hand(driver, side.name, other.name)
    assert driver.session.preferences.computer == ComputerRoles() and "The computer plays" not in driver.text()


def test_its_moves_add_up_on_the_list_for_the_real_table(console):
    driver = everything(console(DEMO))
    start = driver.game.state

    def moved():
        return [one.name for one in driver.game.state.all(Piece) if one.at != start[one.id].at]

    let_time_pass(driver, 30, lambda: len(moved()) == 2)
    assert len(moved()) == 2 and [job.partition(":")[0] for job in driver.session.chores] == moved()
    assert "ON THE REAL TABLE" in driver.text()
    driver.named("Pace", QComboBox).setCurrentText("Wait for Done")
    head = driver.game.history.head
    assert let_time_pass(driver, 3).game.history.head == head and "then press Done" in driver.text()
    assert let_time_pass(driver.press("Done")).game.history.head == head + 1


def test_it_holds_for_pause_a_replay_a_form_and_an_undo(console):
    driver = let_time_pass(everything(console(DEMO)), 4)
    history = driver.game.history
    assert let_time_pass(driver.press("Pause"), 2).game.history.head == 5
    assert let_time_pass(driver.press("Step"), 2).game.history.head == 6
    driver.press("Go on").session.replay(2)
    assert let_time_pass(driver, 2).game.history.head == 6
    driver.session.replay(None)
    assert let_time_pass(driver.key("Ctrl+N"), 2).game.history.head == 6
    assert let_time_pass(driver.key("Escape")).game.history.head == 7
    let_time_pass(driver.key("Ctrl+Z"), 2)
    assert (history.head, len(history.line)) == (6, 7) and "Paused." in driver.text()
    assert let_time_pass(driver.key("Ctrl+Space")).game.history.head == 7


def test_it_waits_for_typed_dice_and_does_not_repeat_an_action_that_is_cancelled(console):
    driver = everything(console(DEMO))
    driver.session.prefer(typed_dice=[*driver.game.state.sides, UMPIRE])
    waiting = let_time_pass(driver, 60).game.waiting
    assert driver.prompt.kind == "roll" and "Waiting for the players." in driver.text()
    driver.session.play(driver.session.host.cancel)
    assert let_time_pass(driver, 2).game.waiting is None and "Paused." in driver.text()
    assert let_time_pass(driver.press("Go on"), 60).game.waiting.request.name == waiting.request.name
    head = driver.game.history.head
    while driver.game.waiting:
        driver.session.play(driver.session.host.roll) if driver.prompt.kind == "roll" else let_time_pass(driver)
    assert driver.game.history.head == head + 1 and computer(driver).due


def test_a_fault_pauses_it_and_is_told(console, monkeypatch):
    def fail(self, state):
        raise RuleError("The rules failed.")

    driver = everything(console(DEMO))
    monkeypatch.setattr(ComputerPlayer, "commands", fail)
    let_time_pass(driver)
    assert "The computer has paused. The rules failed." in driver.text() and not computer(driver).due


def test_solo_play_deals_afresh_and_shows_one_sides_view_even_after_reopening(console):
    driver = console(POST)
    first, axis = driver.game, driver.view.sides[1]
    driver.key("Ctrl+U").press(f"Play solo as {axis.name}")
    assert driver.game is not first and driver.view.audience == axis.id
    hidden = [one.name for one in driver.game.state.all(Piece) if one.side == driver.view.sides[0].id]
    computer(driver).turns.rng.seed(1)
    let_time_pass(driver.next().next(), 2)
    assert driver.game.history.head > 3 and driver.view.scene == driver.game.view(axis.id).scene
    shown = driver.key("Ctrl+U").text() + " ".join(driver.buttons())
    assert not [name for name in hidden if name in shown]
    path = driver.game.store.path
    driver.window.home()
    assert driver.open(path).view.audience == axis.id


def test_solo_play_from_the_start_page_never_builds_the_umpires_view(window, monkeypatch):
    audiences, view = set(), Game.view
    driver = Driver(window).settle().press("Solo play")
    driver.page.scenario.choose(load_scenario("falklands/farm-patrol").path)
    monkeypatch.setattr(Game, "view", lambda game, to=UMPIRE, **more: audiences.add(to) or view(game, to, **more))
    let_time_pass(driver.settle().press("Play as British"), 3)
    assert audiences - {EVERYONE} == {"british"} and "The computer plays Argentines" in driver.text()
    assert driver.game.history.head > 1


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("name", SMALL)
def test_a_lone_player_is_never_left_without_a_way_on(name, seat, qapp):
    """He takes what his own view offers, and the computer does all the rest."""
    game = load_scenario(name).changed({"turns": 2}).start(random.Random(1))
    me = game.state.sides[seat]
    host = Host(game)
    host.remember(
        solo=me, typed_dice=[*game.state.sides, UMPIRE], computer=ComputerRoles(sides=(game.state.enemy(me),))
    )
    session, player = Session(host), Planner(random.Random(1))
    mine, other = answerer_for(game.system, {me: player}, umpire=False), ComputerTurns(host, random.Random(1))
    for _ in range(2000):
        while other.step():
            pass
        session.refresh()
        if session.view.over:
            break
        if prompt := session.view.prompt:
            game.roll() if prompt.kind == "roll" else game.resume(mine)
            if game.refused:
                game.cancel()
            continue
        assert not game.waiting
        own = [one for one in game.view(me, log=0).offers if not one.why_not]
        commands = [*player.commands(game.system, session.known, me, own)] if game.state.clock.turn else []
        commands += [Command(one.action, one.actor) for one in session.view.offers if one.primary and not one.why_not]
        assert any(game.act(command, mine) is not game.refused for command in commands)
    assert session.view.over


@pytest.mark.parametrize("name", SMALL)
def test_with_one_figure_it_moves_nothing_else_and_ends_nobodys_go(name):
    game = load_scenario(name).start(random.Random(1))
    figure = next(one for one in game.view(log=0).scene.tokens if one.side == game.state.sides[0] and is_fighter(one))
    others = ComputerRoles(sides=tuple(game.state.sides), pieces={figure.id: False})
    hosts = Host(game), Host(game)
    for host, roles in zip(hosts, (ComputerRoles(pieces={figure.id: True}), others), strict=True):
        host.preferences = host.preferences.but(computer=roles)
    one, rest = (ComputerTurns(host, random.Random(1)) for host in hosts)
    actors = set()
    for _ in range(1000):
        starting = not game.waiting
        if outcome := one.step():
            actors |= {outcome.run.attempt.command.actor} if starting else set()
        elif outcome := rest.step():
            assert not starting or outcome.run.attempt.command.actor != figure.id
        elif (actors and game.state.clock.turn > 1) or game.state.clock.over:
            break
        elif game.waiting:
            game.answer(game.waiting.request.default)
        else:
            offer = next(offer for offer in game.view(focus=(), log=0).offers if offer.primary and not offer.why_not)
            game.act(Command(offer.action, offer.actor))
    assert actors == {figure.id}


def test_a_game_plays_itself_again_and_again_and_leaves_no_trace(window):
    driver = Driver(window).open(DEMO)
    files, state = sorted(folders.games().glob("*.umpire")), driver.game.state
    driver.key("Ctrl+U").press("Let it play itself")
    players = driver.page.players
    show, projector = players.computer_panel().exhibition, players.projector
    first = show.shown
    assert projector.on and projector.session is first and projector.screen.spectacle.bill.clock == "Demonstration"
    while show.shown is first:
        show.tick()
    assert first.game.state.clock.over and projector.session.game.history.head == 1
    assert driver.game.state is state and sorted(folders.games().glob("*.umpire")) == files
    driver.session.act(Command("start"))
    assert show.shown is None and projector.session is driver.session and not projector.screen.spectacle.bill.clock
