"""The computer plays for the objective, on tables that it has never seen."""

import random

import pytest

from umpire.boards.plane import distance
from umpire.bots.autoplay import play_out, take_step
from umpire.bots.planner import Planner
from umpire.engine.rules import Command
from umpire.storage.catalogue.loading import load_scenario
from umpire.systems.galilee.ground.town import cover_from
from umpire.systems.hollywood.pieces import Noise
from umpire.systems.mines.roster import force


class Idle:
    """Only ever passes."""

    def commands(self, system, known, side, offers):
        return (Command(offer.action, offer.actor) for offer in offers if offer.primary or offer.action == "hold")

    def choose(self, system, request, table):
        return request.default


def club_game(like, side, *pieces, seed=1, **changes):
    """A game on the lines of a shipped one, with the computer on one side and nobody stirring on the other."""
    loaded = load_scenario(like).changed(({"pieces": pieces} if pieces else {}) | changes)
    game = loaded.start(random.Random(seed))
    return game, {one: Planner(random.Random(seed)) if one == side else Idle() for one in game.state.sides}


def piece(id, profile, side, at=None, **more):
    return {"id": id, "profile": profile, "side": side, **({"at": at} if at else {}), **more}


def table(width, height, *features):
    return {"width": width, "height": height, "features": [{"kind": kind, "points": at} for kind, *at in features]}


def actions(game):
    return [step.account.command.action for step in game.history.line]


def test_a_figure_goes_round_a_wall_to_get_its_shot():
    pair = piece("a", "anchor", "blue", (4, 14)), piece("e", "ember", "red", (4, 6))
    game, players = club_game("galilee/quick-demo", "blue", *pair, table=table(20, 20, ("wall", (0, 10), (12, 10))))
    play_out(game, players)
    assert game.state.clock.winner == "blue"


def test_a_figure_fights_from_cover():
    pair = piece("a", "anchor", "blue", (13, 17)), piece("e", "ember", "red", (10, 4))
    layout = table(20, 20, ("low-wall", (8, 14), (11, 14)))
    game, players = club_game("galilee/quick-demo", "blue", *pair, table=layout, turns=1, seed=2)
    game.act(Command("adjust", "a", {"grenades": 0}))
    play_out(game, players)
    assert cover_from(game.state, (10, 4), game.state["a"].place)


def test_it_searches_the_markers_and_carries_the_diary_off():
    markers = [
        piece(f"m{n}", "objective", None, (8 + 6 * n, 16), content=held) for n, held in enumerate(("blank", "diary"))
    ]
    people = piece("gi", "gi", "allies", (8, 24)), piece("agent", "hydra-agent", "axis", (59, 1))
    game, players = club_game("hollywood/stolen-artefact", "allies", *markers, *people, table=table(60, 30))
    play_out(game, players)
    assert game.state.clock.verdict == "Victory for the Allies: the diary is carried off the table."


@pytest.mark.parametrize(("turns", "noisy"), [(12, False), (3, True)])
def test_it_sneaks_to_the_entrance_and_runs_only_when_time_is_short(turns, noisy):
    pieces = (
        piece("gi", "gi", "allies", (5, 28)),
        piece("guard", "hydra-agent", "axis", (55, 2), guard=True, facing=0),
        piece("door", "entrance", None, (5, 12)),
    )
    game, players = club_game("hollywood/secret-base", "allies", *pieces, table=table(60, 30), turns=turns, routes=())
    heard = False
    while not game.state.clock.over and take_step(game, players):
        heard |= bool(game.state.all(Noise))
    assert (game.state.clock.winner, heard) == ("allies", noisy)


def test_it_drives_the_convoy_round_the_roadblock_and_away():
    pieces = (
        piece("car", "staff-car", "axis", (4, 10), facing=90),
        piece("driver", "hydra-agent", "axis", aboard="car"),
        piece("baron", "baron", "axis", aboard="car"),
        piece("gi", "gi", "allies", (2, 39)),
    )
    layout = table(50, 40, ("barrier", (20, 0), (20, 16)))
    game, players = club_game("hollywood/convoy-ambush", "axis", *pieces, table=layout)
    play_out(game, players)
    assert game.state.clock.verdict == "Victory for the Axis: Baron von Strucker gets away."


def test_it_takes_the_objective_hexes():
    pieces = (
        piece("one", "para-squad", "british", hex="A4"),
        piece("two", "para-squad", "british", hex="A5"),
        piece("far", "army-half-squad", "argentine", hex="J8"),
    )
    game, players = club_game("falklands/farm-patrol", "british", *pieces)
    play_out(game, players)
    assert game.state.clock.winner == "british"


def test_it_lands_its_passengers():
    game, players = club_game("falklands/harbour-landing", "argentine", turns=2)
    play_out(game, players)
    assert all(game.state[id].carrier is None for id in ("marine-1", "commando-1"))


def test_it_makes_a_mine():
    game, players = club_game("mines/dire-straits", "attacker", turns=7)
    while not force(game.state, "attacker").made and not game.state.clock.over:
        take_step(game, players)
    assert force(game.state, "attacker").made


@pytest.mark.parametrize(("defender", "fires"), [((18, 13), True), ((18, 1), False)])
def test_it_fires_a_mine_only_when_that_would_catch_the_enemy(defender, fires):
    pieces = (
        piece("pioneer", "veteran", "attacker", (18, 46), unit="Pioneers", weapon="pistol"),
        piece("rifleman", "regular", "defender", defender, unit="Rifles"),
        piece("dead", "recently-deceased", "attacker", (18, 15), fuse="remote", explosives=["satchel-charge"]),
    )
    terms = {"objective": "", "zombie_clearance": 0, "turns": 1, "table": table(36, 48)}
    game, players = club_game("mines/farmhouse", "attacker", *pieces, **terms)
    play_out(game, players)
    assert ("detonate" in actions(game)) == fires


def test_it_holds_the_centre_when_that_is_the_mission():
    pair = piece("ours", "authority-medium", "blue", (12, 31)), piece("theirs", "freelance-heavy", "red", (4, 3))
    game, players = club_game("steelrift/quick-start", "blue", *pair, mission="hold-the-centre", turns=2)
    play_out(game, players)
    assert distance(game.state["ours"].at, (18, 18)) <= 6
