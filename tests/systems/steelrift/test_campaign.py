import random
from itertools import combinations

import pytest

from tests.scripted import Each, Scripted
from tests.systems.steelrift.arena import offered, question
from umpire.engine.commands.campaigns import result_command
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Done, Refused
from umpire.storage.catalogue.loading import fixture_scenario
from umpire.systems.steelrift.campaign.pairings import pairs
from umpire.systems.steelrift.campaign.records import Match, hangar_of

ANN, BO, CY = (f"commander-{n}" for n in (1, 2, 3))
CLASSES = {"Wren": "light", "Fox": "medium", "Ox": "heavy"}
OUTPOST = dict.fromkeys(["first_garrison", "second_garrison"], ["rifle-squad"] * 6)


def roster(name, classes=CLASSES):
    hevs = [
        {"name": hev, "weight_class": one, "weapons": ["missiles"], "pilot": f"{hev} pilot"}
        for hev, one in classes.items()
    ]
    return {"name": name, "hevs": hevs}


def club(*names, **more):
    game = Scripted.scenario("steelrift-campaign/club-campaign")
    for name in names:
        game.act("add-commander", roster=roster(name) | more)
    return game


def agendas(game, *goals, dice=(1, 1)):
    for commander, goal in zip(game.state.sides, goals, strict=True):
        game.act("pick-agenda", commander, agenda=goal, dice=dice if commander == game.state.sides[-1] else ())


def begun(*goals, names=("Ann", "Bo"), dice=(1, 1), **more):
    """Seated in order, with the first round drawn."""
    game = club(*names, **more)
    game.act("start", dice=[1] * (len(names) - 1))
    agendas(game, *goals or ["breakthrough"] * len(names), dice=dice)
    return game


def picked(game):
    match = next(one for one in game.state.all(Match) if not one.result)
    for commander in match.commanders:
        game.act("pick-force", commander)
    return match


def report(points=0, wrecks=(), hurt=None, kills=None, fielded=CLASSES, **more):
    hevs = [
        {
            "name": one,
            "destroyed": one in wrecks,
            "structure_lost": (hurt or {}).get(one, 0),
            "kills": (kills or {}).get(one, 0),
        }
        for one in fielded
    ]
    return {"victory_points": points, "hevs": hevs, **more}


def played(game, blue=None, red=None, dice=()):
    game.act("type-result", picked(game).id, result={"blue": blue or report(), "red": red or report()}, dice=dice)


def purse(game, commander):
    return hangar_of(game.state, commander).points, hangar_of(game.state, commander).requisition


@pytest.mark.rule("steelrift/campaign-manager")
def test_a_campaign_has_two_to_eight_commanders():
    assert club("Ann").refused("start") == "campaign-manager"
    game = club()
    for _ in range(8):
        game.act("add-commander")
    assert game.refused("add-commander") == "campaign-manager"


@pytest.mark.rule("steelrift/campaign-roster")
def test_a_roster_has_three_piloted_hevs_within_250_tons():
    game, unpiloted = club(), roster("Ann")
    unpiloted["hevs"][0]["pilot"] = ""
    for bad in (
        roster("Ann", dict.fromkeys("AB", "light")),
        roster("Ann", dict.fromkeys("ABCDEF", "ultra")),
        unpiloted,
    ):
        assert game.refused("add-commander", roster=bad) == "campaign-roster"
    game.act("add-commander", roster=roster("Ann", dict.fromkeys("ABCDE", "ultra")))
    assert purse(game, ANN) == (0, 0)


@pytest.mark.rule("steelrift/campaign-games")
def test_pairings_follow_the_circle_and_everyone_meets_once():
    assert sorted(pairs(5, 1)) == [(0, 2), (1,), (3, 4)]
    for number in range(2, 9):
        met = [pair for round in range(number - 1 + number % 2) for pair in pairs(number, round) if len(pair) == 2]
        assert sorted(met) == list(combinations(range(number), 2))


@pytest.mark.rule("steelrift/generate-mission")
@pytest.mark.parametrize(
    ("dice", "drawn"),
    [([2, 3], ("attrition", "edges")), ([3, 4], ("hold-the-centre", "corners")), ([5, 1], ("quadrants", "edges"))],
)
def test_two_dice_give_the_mission_and_deployment(dice, drawn):
    match = begun(dice=dice)["game-1-1"]
    assert (match.mission, match.deployment) == drawn


@pytest.mark.rule("steelrift/campaign-phases")
def test_a_phase_can_be_planned_and_a_round_waits_for_results_and_repairs():
    game = club("Ann", "Bo")
    game.act("plan-phase", phase="1", size="strike", rounds=2)
    game.act("start", dice=[1])
    agendas(game, "headhunter", "headhunter")
    assert game.refused("end-round") == "campaign-phases"
    played(game)
    game.act("finish-repairs", ANN)
    assert game.state.clock.turn == 1
    game.act("finish-repairs", BO, dice=[1, 1])
    assert (game.state.clock.turn, game.state.clock.last_turn, game["season"].phase, game["season"].now.size) == (
        2,
        4,
        0,
        "strike",
    )


@pytest.mark.rule("steelrift/mission-results")
def test_draws_and_byes_give_two_points_and_conceding_one():
    game = begun(names=("Ann", "Bo", "Cy"))
    played(game)
    assert [purse(game, one) for one in (ANN, BO, CY)] == [(2, 10)] * 3
    game = begun()
    for commander in (ANN, BO):
        game.act("pick-force", commander, force=[])
    assert [purse(game, one) for one in (ANN, BO)] == [(1, 10)] * 2


@pytest.mark.rule("steelrift/repair-and-requisition")
@pytest.mark.rule("steelrift/mission-results")
def test_a_winner_meets_his_agenda_rebuilds_a_light_and_repairs_three_structure():
    game = begun()
    played(game, report(2, ["Wren"], {"Ox": 3}, breakthrough=True), dice=[6])
    game.act("rebuild", ANN, which="Wren")
    game.act("repair", ANN, which="Ox", points=3)
    assert (purse(game, ANN), purse(game, BO)) == ((4, 2), (1, 10))
    assert not any(hev.wrecked or hev.structure_lost for hev in hangar_of(game.state, ANN).hevs)
    assert game.refused("buy-hev", ANN) == "repair-and-requisition"


@pytest.mark.rule("steelrift/repair-and-requisition")
def test_new_kit_hevs_and_assets_cost_their_tons():
    game = begun()
    played(game)
    game.adjust(f"hangar-{ANN}", requisition=50)
    game.act(
        "refit", ANN, which="Fox", hev={"name": "Fox", "weapons": ["missiles", "missiles"], "upgrades": ["jump-jets"]}
    )
    assert purse(game, ANN)[1] == 43
    game.act("refit", ANN, which="Fox", hev={"name": "Fox"})
    game.act("buy-hev", ANN, hev={"name": "Colt"})
    game.act("buy-support", ANN, support={"off_table": ["mass-driver"]})
    game.act("scrap", ANN, which="Ox")
    assert purse(game, ANN)[1] == 3 and [hev.name for hev in hangar_of(game.state, ANN).hevs] == ["Wren", "Fox", "Colt"]


@pytest.mark.rule("steelrift/campaign-agendas")
@pytest.mark.parametrize(
    ("goal", "blue", "red", "met"),
    [
        ("headhunter", report(), report(0, ["Ox"]), True),
        ("headhunter", report(), report(0, ["Fox"]), False),
        ("preservation", report(), report(0, ["Fox"]), True),
        ("preservation", report(), report(0, ["Fox"], conceded=True), False),
        ("ground-taken", report(ground_taken=True), report(0, ["Fox"]), True),
    ],
)
def test_an_agenda_is_met_by_its_own_deed_and_never_picked_twice(goal, blue, red, met):
    game = begun(goal, "breakthrough")
    played(game, blue, red, dice=[6])
    assert hangar_of(game.state, ANN).agendas_met == met
    game.act("end-round")
    assert game.refused("pick-agenda", ANN, agenda=goal) == "campaign-agendas"


@pytest.mark.rule("steelrift/campaign-pilots")
@pytest.mark.rule("steelrift/campaign-games")
def test_pilots_earn_experience_die_or_miss_a_round_and_damage_carries_over():
    game = begun()
    game.adjust(
        f"hangar-{ANN}",
        pilots=[
            {"name": one.name, "xp": 2 if one.name == "Ox pilot" else 0} for one in hangar_of(game.state, ANN).pilots
        ],
    )
    played(game, report(1, ["Wren", "Fox"], {"Ox": 2}, {"Ox": 2}), report(0, ["Wren", "Fox"]), dice=[1, 3, 4, 4])
    game.act("rebuild", ANN, which="Fox")
    game.act("end-round")
    agendas(game, "headhunter", "headhunter")
    assert [(one.xp, one.dead) for one in hangar_of(game.state, ANN).pilots] == [(1, True), (1, False), (5, False)]
    for grounded in ("hev:Wren", "hev:Fox"):
        assert game.refused("pick-force", ANN, force=[grounded]) == "campaign-games"
    game.act("assign-pilot", ANN, which="Fox", pilot="new", name="Rookie")
    picked(game)
    system = game.game.system
    battle = fixture_scenario(system, system.campaign.fixtures(game.state)[0]).start().state
    assert (battle["blue-hev-1"].pilot, battle["blue-hev-2"].structure, battle["blue-hev-2"].rerolls) == (
        "Rookie",
        6,
        1,
    )


@pytest.mark.rule("steelrift/secrets")
def test_agendas_and_forces_are_hidden_until_their_time():
    game = begun("close-quarters", "headhunter")
    game.act("pick-force", ANN, force=["hev:Ox"])
    assert b"Close Quarters" not in game.view(BO).json() and b"Close Quarters" in game.view(ANN).json()
    assert "fields" not in game.told(BO) and game.game.system.known(game.state, BO)["game-1-1"].forces[ANN].hevs == ()
    game.act("pick-force", BO)
    assert "Ann fields 40 t: Ox" in game.told(BO)
    game.act("type-result", "game-1-1")
    assert b"Close Quarters" not in game.view(BO).json()
    game.act("end-round")
    assert b"Close Quarters" in game.view(BO).json()


@pytest.mark.rule("steelrift/campaign-agendas")
def test_a_console_game_feeds_its_result_in_once_and_can_be_undone():
    game = begun("close-quarters", "breakthrough")
    picked(game)
    system = game.game.system
    fixture = system.campaign.fixtures(game.state)[0]
    battle = Scripted(fixture_scenario(system, fixture).start(random.Random(0)))
    battle.act("start", dice=[6, 1])
    battle.adjust("blue-hev-2", at=(18, 20))
    battle.adjust("red-hev-2", at=(18, 18), armour=0, structure=1)
    battle.adjust("red-hev-1", at=(4, 32), structure=3)
    battle.act("smash", "blue-hev-2", target="red-hev-2", dice=[1] * 4)
    battle.act("end-turn", dice=[6, 1])
    battle.act("score-now")
    command, before = result_command(fixture.id, "one", system.campaign.summarise(battle.state)), game.state
    assert isinstance(game.game.act(command), Done) and isinstance(game.game.act(command), Refused)
    ann, bo = (hangar_of(game.state, one) for one in (ANN, BO))
    assert (ann.points, ann.tons_destroyed, ann.pilots[1].kills, bo.points) == (4, 30, 1, 2)
    assert [(hev.structure_lost, hev.wrecked) for hev in bo.hevs] == [(1, False), (0, True), (0, False)]
    assert game.game.undo() and game.state == before


@pytest.mark.rule("steelrift/campaign-games")
def test_fielding_nothing_concedes_and_costs_the_opponent_nothing():
    game = begun()
    game.act("pick-force", ANN, force=[])
    game.act("pick-force", BO)
    assert (purse(game, ANN), purse(game, BO), hangar_of(game.state, ANN).tons_destroyed) == ((1, 10), (3, 15), 0)


@pytest.mark.rule("steelrift/campaign-end")
def test_tonnage_breaks_a_tie_ties_share_and_nothing_earns_only_survivor():
    game = begun("close-quarters", "close-quarters", support=OUTPOST)
    played(game, report(support_tons_lost=5), report(kills={"Fox": 1}))
    for goal in ("breakthrough", "headhunter"):
        game.act("end-round")
        agendas(game, goal, goal)
        played(game)
    assert game["season"].awards == {"Champion": (BO,), "Destroyer": (BO,), "Ace": (BO,), "Survivor": (ANN, BO)}
    assert game.state.clock.winner == BO and game.view().scene.sheets[0].title == "Awards"
    assert isinstance(game.game.act(Command("note", args={"text": "Well played"})), Done)


def hangar(game, commander=ANN):
    return hangar_of(game.state, commander)


@pytest.mark.rule("steelrift/campaign-manager")
def test_commanders_may_change_their_rosters_or_withdraw_before_the_start():
    game = club("Ann", "Bo", "Cy")
    assert game.refused("add-commander", roster=roster("ann")) == "campaign-roster"
    assert game.refused("change-roster", BO, roster=roster("Cy")) == "campaign-roster"
    game.act("change-roster", BO, roster=roster("Bo", dict.fromkeys("ABC", "light")))
    game.act("withdraw", CY)
    assert [hev.name for hev in hangar(game, BO).hevs] == ["A", "B", "C"]
    assert game.state.sides == [ANN, BO] and f"hangar-{CY}" not in game and game.state.clock.last_turn == 3
    game.act("start", dice=[2])
    assert game["season"].seats == (BO, ANN) and "behind the screen" not in game.told()


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"sides": [{"id": "ann", "name": "Ann"}]}, "commanders join"),
        ({"pieces": [{"id": "ox", "profile": "wasp"}]}, "commanders join"),
        ({"phases": [{"size": "huge"}]}, "'huge'"),
    ],
)
def test_a_faulty_campaign_file_is_refused(changes, named):
    with pytest.raises(BadInput, match=named):
        Scripted.scenario("steelrift-campaign/club-campaign", **changes)


@pytest.mark.rule("steelrift/campaign-phases")
def test_a_phase_has_one_to_three_rounds_and_the_last_phases_are_all_played():
    game = Scripted.scenario("steelrift-campaign/club-campaign", phases=[{"size": "recon"}])
    for name in ("Ann", "Bo"):
        game.act("add-commander", roster=roster(name))
    with pytest.raises(BadInput):
        game.act("plan-phase", rounds=4)
    game.act("plan-phase", rounds=1)
    game.act("plan-phase", rounds=2)
    game.act("start", dice=[1])
    game.act("pick-agenda", ANN, agenda="ground-taken")
    game.act("draw-round", allow=["campaign-agendas"], dice=[1, 1])
    played(game, report(ground_taken=True))
    assert game.state.clock.phase == "repairs"
    game.act("finish-repairs", ANN)
    game.act("end-round", dice=[1, 1])
    played(game, report(ground_taken=True), report(1))
    assert (hangar(game).agendas_met, hangar(game).repairs_done) == (1, False)
    assert game.state.clock.verdict == "Bo wins the campaign." and "was not met" not in game.told()


@pytest.mark.rule("steelrift/campaign-end")
def test_the_manager_may_call_time_and_level_commanders_share_the_campaign():
    game = begun()
    game.act("last-turn")
    played(game)
    assert (game.state.clock.verdict, game.state.clock.winner) == ("Ann and Bo share the campaign.", None)
    empty = club()
    empty.act("score-now")
    assert "no champion" in empty.state.clock.verdict and empty["season"].awards == {}


@pytest.mark.rule("steelrift/campaign-end")
def test_a_campaign_that_is_stopped_opens_its_agendas_and_has_no_game_waiting():
    game = begun("close-quarters", "headhunter")
    picked(game)
    game.act("score-now")
    assert not game.game.system.campaign.fixtures(game.state) and b"Close Quarters" in game.view(BO).json()


@pytest.mark.rule("steelrift/secrets")
def test_each_commander_knows_his_own_picks_and_the_others_once_they_are_out():
    def known(id, commander=BO):
        return game.game.system.known(game.state, commander)[id]

    game = begun("ground-taken", "headhunter")
    game.act("pick-force", ANN, force=["hev:Ox"])
    assert (known(f"agenda-{ANN}-0", ANN).goal, known("game-1-1", ANN).forces[ANN].hevs) == ("ground-taken", ("Ox",))
    game.act("pick-force", BO)
    assert known("game-1-1").forces[ANN].hevs == ("Ox",)
    game.act("type-result", "game-1-1", result={"blue": report(fielded=["Ox"], ground_taken=True), "red": report()})
    assert (known(f"agenda-{ANN}-0").goal, known(f"agenda-{BO}-0", ANN).goal) == ("ground-taken", "")
    game.act("end-round")
    assert known(f"agenda-{BO}-0", ANN).goal == "headhunter"
    agendas(game, "breakthrough", "breakthrough")
    played(game)
    game.act("end-round")
    assert game.told().count("was Headhunter, and it was not met") == 1


@pytest.mark.rule("steelrift/campaign-games")
def test_a_force_fits_the_size_and_may_be_changed_until_both_are_picked():
    game = club("Ann", "Bo")
    game.act("add-commander", roster=roster("Cy", dict.fromkeys("ABC", "heavy")))
    assert "change-force" not in offered(game, CY)
    game.act("start", dice=[1, 1])
    agendas(game, *["headhunter"] * 3)
    picking = {"pick-force", "change-force", "assign-pilot"}
    assert game["game-1-2"].result == "Bye" and not offered(game, ANN) & {"pick-force", "change-force"}
    assert game.refused("pick-force", CY, force=["hev:A", "hev:B", "hev:C"]) == "game-sizes"
    game.act("pick-force", CY)
    assert game["game-1-1"].forces[CY].hevs == ("A", "B")
    assert (offered(game, CY) & picking, offered(game, BO)) == ({"change-force"}, {"pick-force", "assign-pilot"})
    game.act("change-force", CY, force=[])
    game.act("pick-force", BO)
    assert game["game-1-1"].result == "Bo wins, by concession" and "change-force" not in offered(game, CY)
    assert "type-result" not in offered(game, "game-1-1")


@pytest.mark.rule("steelrift/mission-results")
@pytest.mark.parametrize(
    ("blue", "red", "dice", "result"),
    [
        (report(3, conceded=True), report(), [], "Bo wins, by concession"),
        (report(3, hurt={"Wren": 4, "Fox": 6, "Ox": 8}), report(), [6] * 3, "Bo wins, VP 3–0"),
        (report(3, CLASSES), report(1, CLASSES), [6] * 6, "A draw, VP 3–1"),
    ],
)
def test_conceding_or_losing_every_hev_outweighs_victory_points(blue, red, dice, result):
    game = begun("preservation", "headhunter")
    played(game, blue, red, dice=dice)
    assert (game["game-1-1"].result, hangar(game).agendas_met) == (result, 0)
    assert hangar(game).hevs_lost == min(3, len(dice))


@pytest.mark.rule("steelrift/repair-and-requisition")
def test_the_workshop_is_open_from_the_result_until_repairs_are_finished():
    game = begun()
    assert offered(game, ANN) == {"pick-force", "assign-pilot"}
    played(game, report(hurt={"Fox": 1, "Ox": 2}), report(0, ["Wren"]), dice=[4])
    always = {"refit", "buy-hev", "buy-support", "scrap", "assign-pilot", "finish-repairs"}
    assert (offered(game, ANN), offered(game, BO)) == (always | {"repair"}, always | {"rebuild"})
    assert hangar(game, BO).pilots[0].unfit_round is None
    game.adjust(f"hangar-{ANN}", requisition=2)
    game.act("repair", ANN, which="Fox")
    game.act("repair", ANN, which="Ox")
    assert [hev.structure_lost for hev in hangar(game).hevs] == [0, 0, 1]
    assert game.refused("repair", ANN, which="Ox") == "repair-and-requisition"
    game.act("finish-repairs", ANN)
    assert offered(game, ANN) == set()


@pytest.mark.rule("steelrift/repair-and-requisition")
def test_what_is_bought_must_be_legal_and_is_then_in_the_hangar():
    game = begun()
    played(game, report(hurt={"Wren": 2}))
    game.adjust(f"hangar-{ANN}", requisition=50)
    assert game.refused("refit", ANN, which="Fox", hev={"name": "Fox", "weapons": ["laser"] * 4}) == "classes"
    assert game.refused("refit", ANN, which="Fox", hev={"name": "Ox"}) == "campaign-roster"
    for which, design in (("Fox", {"motive": "tracked"}), ("Wren", {"weight_class": "light", "structure": "stripped"})):
        assert game.refused("refit", ANN, which=which, hev={"name": which, **design}) == "repair-and-requisition"
    assert game.refused("buy-support", ANN, support={"ultra_lights": ["pyro"]}) == "ultra-light-squadron"
    game.act("refit", ANN, which="Fox", hev={"name": "Vixen", "armour": "reinforced"})
    game.act("buy-support", ANN, support={"off_table": ["mass-driver"]})
    game.act("buy-hev", ANN, hev={"name": "Colt"})
    assert (hangar(game).hevs[1].name, hangar(game).hevs[3].pilot) == ("Vixen", "Recruit 4")
    assert (hangar(game).support.assets, hangar(game).requisition) == (("mass-driver",), 8)


@pytest.mark.rule("steelrift/campaign-pilots")
def test_living_pilots_swap_seats_and_an_hev_with_none_stays_at_home():
    game = begun()
    played(game, report(0, ["Wren"]), dice=[1])
    game.act("rebuild", ANN, which="Wren")
    for name in (" ", "fox PILOT"):
        assert game.refused("assign-pilot", ANN, which="Wren", pilot="new", name=name) == "campaign-pilots"
    game.act("assign-pilot", ANN, which="Fox", pilot=Each("pilot:Ox pilot"))
    assert [one.label for one in question(game, "pilot").field.options] == ["A new pilot", "Ox pilot"]
    assert [hev.pilot for hev in hangar(game).hevs] == ["", "Ox pilot", "Fox pilot"]
    game.act("end-round")
    agendas(game, "headhunter", "headhunter")
    assert game.refused("pick-force", ANN, force=["hev:Wren"]) == "campaign-games"


@pytest.mark.rule("steelrift/campaign-phases")
def test_the_phases_grow_in_size_and_each_opens_only_its_own_agendas():
    game, sizes = begun("close-quarters", "close-quarters"), []
    for goal in ("breakthrough", "headhunter"):
        played(game)
        game.act("end-round")
        assert game.told().count("was Close Quarters") == 2
        sizes.append(game["season"].now.size)
        agendas(game, goal, goal)
    assert sizes == ["strike", "battle"]
    game.adjust("season", phase=7)
    assert game["season"].now.size == "battle"


@pytest.mark.rule("steelrift/mission-results")
def test_a_console_games_support_is_reported_by_its_tons_alone():
    game = begun(support={"ultra_lights": ["pyro"] * 3})
    picked(game)
    system = game.game.system
    battle = Scripted(fixture_scenario(system, system.campaign.fixtures(game.state)[0]).start(random.Random(0)))
    for number in (1, 2, 3):
        battle.adjust(f"red-pyro-{number}", structure=0, killer="blue-hev-1")
    blue, red = system.campaign.summarise(battle.state).values()
    assert (red["support_tons_lost"], [hev["kills"] for hev in blue["hevs"]]) == (10, [1, 0, 0])


def test_the_story_so_far_grows_with_each_result_and_keeps_the_agendas():
    game = begun("close-quarters", "breakthrough")
    match = picked(game)
    summary = {"blue": report(2), "red": report(1)}
    game.game.act(result_command(match.id, "one", summary, "Jackal fell last."))
    _, told, lead = game.view("everyone").scene.story
    assert told.startswith("Round 1, ") and told.endswith(" wins, VP 2–1. Jackal fell last.")
    assert lead.endswith("leads, with 3 CP.")
