"""The Campaign Manager: a game with no board, whose sides are its commanders."""

from umpire.engine.rules import Campaign, System
from umpire.engine.state import EVERYONE
from umpire.systems.steelrift.building.hangar import HEV
from umpire.systems.steelrift.campaign import (
    absences,
    games,
    pairings,
    records,
    results,
    rosters,
    rounds,
    scene,
    workshop,
)
from umpire.systems.steelrift.tables import Numbers

CREDIT = "By Ash Barker, published by Death Ray Designs"

_SYSTEM = System(
    id="steelrift-campaign",
    title="Steel Rift campaign",
    credit=CREDIT,
    how_to_play=(
        "Two to eight commanders each bring a roster of up to 250 tons, with a named pilot in every HE-V.",
        "In each phase you pick a secret agenda. In each round you are paired for a rolled mission and pick a force.",
        "Games earn campaign points and requisition. Lost structure and wrecks stay until you pay to mend them, and "
        "pilots gain experience, get hurt or die.",
        "After the last round, most campaign points wins, and the achievements are awarded.",
    ),
    entities=(records.Season, records.Hangar, records.Agenda, records.Match),
    tables=Numbers,
    scenario=records.CampaignFile,
    board=None,
    measuring=("none",),
    actions=(
        rounds.start, rosters.add_commander, rounds.draw_round, rounds.end_round, rounds.plan_phase,
        rosters.change_roster, rosters.withdraw, rounds.pick_agenda, games.pick_force, results.type_result,
        workshop.repair, workshop.rebuild, workshop.refit, workshop.buy_hev, workshop.buy_support, workshop.scrap,
        games.change_force, workshop.assign_pilot, workshop.finish_repairs,
        pairings.choose_pairing, absences.postpone, absences.take_up, absences.call_off,
        absences.join_late, absences.drop_out, absences.rejoin,
    ),
    set_up=rounds.set_up,
    vet=rosters.vet,
    settle=rounds.settle,
    score=rounds.award,
    reveal=records.reveal,
    scene=scene.scene,
    audience=(EVERYONE,),
    documents=(rosters.ROSTER, HEV, workshop.SUPPORT, results.RESULT),
)  # fmt: skip

CAMPAIGN = Campaign(_SYSTEM, games.fixtures, results.summarise, results.enter)
