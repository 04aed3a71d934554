"""Proposals in the real games."""

from tests.host.calling import Caller
from umpire.engine.fields import Confirm
from umpire.engine.rules import Attempt, Choice, Command
from umpire.host.plans import Plan


def test_two_proposals_to_end_a_phase_end_only_one(console):
    post = console("hollywood/sentry-post").next().next()
    phones = post.page.players.phone_service().phones
    _, second = (
        Caller(phones, "allies", id).say("act", action="next-phase", actor="clock") for id in ("phillips", "larkin")
    )
    assert post.settle().press("Accept").view.phase == "shoot"
    assert "Accept" not in post.buttons()
    assert second.notice == "The game has moved on from: Next phase"


def test_a_proposal_asks_nothing_past_its_confirm(console):
    demo = console("steelrift/quick-start")
    confirm = Choice(key="declare//1", name="declare", title="Fire", field=Confirm(), default=True)
    plan = Plan("blue", "Deploy", Attempt(Command("deploy", "authority-light")), direct=False)
    assert plan.question(demo.session.game)
    assert plan.answered(demo.session.game, confirm, True).question(demo.session.game) is None


def test_a_proposed_move_on_hexes_shows_its_route(console):
    patrol = console("falklands/farm-patrol").next()
    british = Caller(patrol.page.players.phone_service().phones, "british")
    british.move("para-4", (6.4, 12))
    (route,) = (mark for mark in british.shown["marks"] if mark["kind"] == "line")
    assert len(route["points"]) > 2
