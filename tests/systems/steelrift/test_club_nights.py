"""A campaign whose commanders come late, leave, put games off and choose their opponents."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tests.scripted import Scripted
from tests.systems.steelrift.test_campaign import ANN, BO, CY, begun, picked, played, purse, report, roster
from umpire.engine.commands.offers import offers
from umpire.engine.state import UMPIRE
from umpire.storage.catalogue.loading import load_tables
from umpire.storage.games.files import open_game
from umpire.systems import system_named
from umpire.systems.steelrift.building.hangar import HEV
from umpire.systems.steelrift.campaign.games import fixtures
from umpire.systems.steelrift.campaign.records import Match, agenda_of, hangar_of, pairing
from umpire.systems.steelrift.tables import Design

DI = "commander-4"
FOUR = ("Ann", "Bo", "Cy", "Di")


def games(game, round=None):
    round = game.state["season"].round if round is None else round
    return {pairing(game.state, one): one for one in game.state.all(Match) if one.round == round}


def may(game, actor):
    return {
        one.action for one in offers(game.game.system, game.state, UMPIRE) if one.actor == actor and not one.why_not
    }


def four():
    """Ann v Di at Quadrants, and Bo v Cy at Attrition."""
    return begun(names=FOUR, dice=(1, 1, 6, 6))


def next_phase(game, goal, dice=(1, 1)):
    game.act("end-round")
    waiting = [one for one in game.state.sides if "pick-agenda" in may(game, one)]
    for commander in waiting:
        game.act("pick-agenda", commander, agenda=goal, dice=dice if commander == waiting[-1] else ())


@pytest.mark.rule("steelrift/campaign-pairings")
def test_a_chosen_pairing_leaves_the_old_opponents_to_each_other_with_the_old_missions_and_no_forces():
    game = four()
    old = games(game)
    game.act("pick-force", ANN)
    game.act("choose-pairing", commander=ANN, opponent=BO)
    new = games(game)
    assert {name: one.mission for name, one in new.items()} == {"Ann v Bo": "quadrants", "Di v Cy": "attrition"}
    assert not any(one.forces for one in new.values())
    assert not {one.id for one in old.values()} & {one.id for one in new.values()}


@pytest.mark.rule("steelrift/campaign-pairings")
def test_a_bye_passes_to_whoever_is_left_alone():
    game = begun(names=FOUR[:3])
    assert (set(games(game)), purse(game, ANN)) == ({"Bo v Cy", "Ann"}, (2, 10))
    game.act("choose-pairing", commander=ANN, opponent=BO)
    assert set(games(game)) == {"Ann v Bo", "Cy"}
    assert [purse(game, one) for one in (ANN, BO, CY)] == [(0, 0), (0, 0), (2, 10)]
    game.act("choose-pairing", commander=ANN, opponent="bye")
    assert set(games(game)) == {"Ann", "Bo", "Cy"}


@pytest.mark.rule("steelrift/campaign-pairings")
def test_the_draw_avoids_a_game_that_was_chosen_before_and_a_played_game_stands():
    game = four()
    game.act("choose-pairing", commander=BO, opponent=DI)
    played(game)
    played(game)
    assert "choose-pairing" not in may(game, "clock")
    next_phase(game, "headhunter", dice=(1, 1, 1, 1))
    assert set(games(game)) == {"Ann v Bo", "Cy v Di"}  # The seats alone give Bo v Di.


@pytest.mark.rule("steelrift/campaign-late-and-leaving")
def test_a_late_commander_catches_up_and_is_drawn_from_then_on():
    game = begun()
    played(game)
    next_phase(game, "headhunter")
    game.act("join-late", roster=roster("Cy"))
    assert purse(game, CY) == (0, 10)
    assert {"pick-agenda", "buy-hev"} <= may(game, CY)
    assert "No game yet for Cy" in game.game.system.scene(game.state, UMPIRE).hint
    game.act("join-late", roster=roster("Di"), dice=(1, 1))
    assert set(games(game)) == {"Ann v Bo", "Cy v Di"}
    assert game.game.system.scene(game.state, UMPIRE).hint.endswith("played elsewhere.")
    game.act("pick-force", CY)
    assert "buy-hev" not in may(game, CY)
    assert game.state["season"].seats == (ANN, BO, CY, DI)


@pytest.mark.rule("steelrift/campaign-late-and-leaving")
@pytest.mark.parametrize(("plays", "game_of_ann", "points"), [(True, "Ann v Di", 0), (False, "Ann", 2)])
def test_a_late_commander_may_meet_whoever_has_the_bye(plays, game_of_ann, points):
    game = begun(names=FOUR[:3])
    game.act("join-late", roster=roster("Di"), plays=plays, dice=(1, 1) * plays)
    assert (set(games(game)), purse(game, ANN)[0]) == ({"Bo v Cy", game_of_ann}, points)


@pytest.mark.rule("steelrift/campaign-late-and-leaving")
def test_a_drop_out_gives_a_bye_is_not_waited_for_and_wins_no_award():
    game = four()
    played(game, report(3))
    game.act("drop-out", commander=DI)
    game.act("drop-out", commander=BO)
    assert (set(games(game)), purse(game, ANN), purse(game, BO)) == ({"Bo v Cy", "Ann"}, (2, 10), (3, 15))
    assert may(game, BO) == {"rejoin"}
    assert game.refused("drop-out", commander=ANN) == "campaign-late-and-leaving"
    next_phase(game, "headhunter")
    assert set(games(game)) == {"Ann v Cy"}
    game.act("rejoin", DI)
    assert "pick-agenda" in may(game, DI)
    game.act("score-now")
    assert game.state.clock.winner == ANN


@pytest.mark.rule("steelrift/campaign-postponed")
def test_a_postponed_game_is_played_later_at_its_own_size_and_for_its_own_agendas():
    game = begun(dice=(6, 1))
    first = games(game)["Ann v Bo"].id
    game.act("pick-force", ANN)
    game.act("postpone", first)
    assert (game.state[first].forces, "pick-force" in may(game, BO)) == ({}, False)
    next_phase(game, "headhunter")
    game.act("take-up", first)
    for commander in (ANN, BO):
        game.act("pick-force", commander)
    (fixture,) = fixtures(game.state)
    assert (fixture.id, fixture.changes["size"], fixture.changes["mission"]) == (first, "recon", "quadrants")
    game.act("type-result", first, result={"blue": report(2, hurt={"Fox": 1}, breakthrough=True), "red": report()})
    assert (agenda_of(game.state, ANN, 0).met, purse(game, ANN)) == (True, (4, 15))
    assert {"repair", "pick-force"} <= may(game, ANN)
    game.act("finish-repairs", ANN)
    assert not hangar_of(game.state, ANN).repairs_done  # He has this round's game to play, and repairs after it.


@pytest.mark.rule("steelrift/campaign-postponed")
def test_a_postponed_game_waits_for_one_whose_forces_are_picked_and_holds_up_the_end():
    game = begun()
    first = games(game)["Ann v Bo"].id
    game.act("postpone", first)
    for goal in ("headhunter", "preservation"):
        next_phase(game, goal)
        now = games(game)["Ann v Bo"].id
        game.act("pick-force", ANN)
        assert game.refused("take-up", first) == "campaign-postponed"
        assert ("postpone" in may(game, now)) == (goal == "headhunter")
        game.act("pick-force", BO)
        game.act("type-result", now, result={"blue": report(), "red": report()})
    assert game.refused("end-round") == "campaign-postponed"
    points, tons = purse(game, BO)
    game.act("call-off", first)
    assert (purse(game, BO), game.state.clock.over) == ((points + 1, tons + 10), True)


def test_the_hangar_lists_what_the_next_fitting_would_weigh_and_do():
    tables = load_tables(system_named("steelrift"))
    review = HEV.review(tables, Design(weight_class="light", weapons=("auto-cannon", "laser")))
    weapons = next(one for one in review.sheets if one.title == "Weapons to add, with 4 t free")
    assert ("Auto-Cannon", "4", "Damage 3, Kinetic") in weapons.rows  # A second weighs half as much again.
    assert ("Missiles", "2", "Damage 2, Limited 3, Smart") in weapons.rows
    assert review.rules == ("trait-kinetic", "trait-draining", "trait-ap")
    heavier = HEV.review(tables, Design(weight_class="light", armour="reinforced", weapons=("auto-cannon", "laser")))
    assert heavier.sheets[1].rows[0][:2] == ("Auto-Cannon", "4, too heavy")


def test_a_campaign_from_the_release_takes_all_of_this(tmp_path):
    stored = Path(__file__).parents[2] / "saves/format-1/steelrift-campaign.umpire"
    with closing(open_game(Path(shutil.copy(stored, tmp_path)))) as opened:
        game = Scripted(opened)
        game.act("join-late", roster=roster("Di"), dice=(1, 1))
        game.act("postpone", "game-1-1")
        game.act("drop-out", commander=DI)
        next_phase(game, "combined-arms")
        game.act("take-up", "game-1-1")
        played_late = picked(game)
        assert [one.id for one in fixtures(game.state)] == [played_late.id] == ["game-1-1"]
