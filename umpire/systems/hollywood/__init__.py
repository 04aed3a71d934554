"""Hollywood WW2: comic-book skirmishes, with guards, noise and vehicles."""

from umpire.boards.measured.board import MEASURED
from umpire.boards.measured.terrain import Terrain
from umpire.engine.rules import System
from umpire.mechanics.doors import SecretDoor
from umpire.mechanics.missions.system import with_missions
from umpire.systems.hollywood import drift, fights, heroes, noise, recording, stealth, tally
from umpire.systems.hollywood.charts import CHARTS
from umpire.systems.hollywood.kit import kit
from umpire.systems.hollywood.missions import deployment, scenario
from umpire.systems.hollywood.missions.campaign import CAMPAIGN
from umpire.systems.hollywood.missions.entries import vet, vocabulary
from umpire.systems.hollywood.missions.objectives import score
from umpire.systems.hollywood.missions.stage import STAGE
from umpire.systems.hollywood.movement import charges, doors, on_foot, stairs
from umpire.systems.hollywood.pick_up import PICK_UP
from umpire.systems.hollywood.pieces import Blind, Marker, Mission, Model, Noise, Round, Unseen, Vehicle
from umpire.systems.hollywood.scene import shade, table
from umpire.systems.hollywood.secrets import reveal
from umpire.systems.hollywood.shooting import actions as shooting
from umpire.systems.hollywood.tables import HollywoodTables
from umpire.systems.hollywood.tactics import TACTICS
from umpire.systems.hollywood.telling import TELLING
from umpire.systems.hollywood.turn import sequence, skipping
from umpire.systems.hollywood.vehicles import boarding, driving

_GAME = System(
    id="hollywood",
    title="Hollywood WW2",
    credit="After “Captain America and the Howling Commandos”, a fan supplement to "
    "Games Workshop's Legends of the Old West.",
    how_to_play=(
        "Each turn starts with a roll for the Drop. The winner moves first, then the other side; then each shoots in "
        "the same order; then models in contact fight.",
        "A model moves up to 6″: onto an enemy to charge, or onto a vehicle to get in. Most weapons "
        "cannot fire after more than half a move, and the heavy ones not after any.",
        "To shoot, pick the firer and then the target. A shot must hit, get past whatever is in the way, and wound. "
        "Heroes are offered Fame and Fortune whenever those could change the result.",
        "In a stealth mission the Axis sees only what its guards see. Running and gunfire leave noise counters, and "
        "the guards roll against them at the end of the turn. Only a Leader who has come out can raise the alarm.",
    ),
    entities=(Terrain, Model, Vehicle, Marker, Unseen, Noise, Mission, Round, SecretDoor, Blind),
    tables=HollywoodTables,
    scenario=scenario.HollywoodScenario,
    board=MEASURED,
    options=scenario.OPTIONS,
    milestones=lambda state: {"Alarm": state.one(Mission).alarm} if state.one(Mission).stealth else {},
    actions=(
        sequence.start,
        sequence.roll_drop,
        stealth.roll_guards,
        fights.next_fight,
        skipping.on_to_the_guards,
        sequence.next_phase,
        deployment.deploy,
        drift.drift,
        stealth.react,
        driving.move,
        shooting.shoot,
        charges.charge,
        fights.fight,
        heroes.heroic,
        shooting.aim_freely,
        shooting.group_fire,
        boarding.board,
        boarding.alight,
        boarding.swap_seat,
        driving.leave,
        on_foot.posture,
        stairs.take_stairs,
        doors.use_door,
        doors.search_walls,
        recording.record_result,
        deployment.face,
        deployment.arm,
        stairs.start_on_floor,
        deployment.embark,
        deployment.true_entrance,
        deployment.wait_off_table,
        deployment.assign_spoils,
        noise.place_noise,
        stealth.raise_alarm,
        *tally.ACTIONS,
    ),
    marks=tally.MARKS,
    catch_up=tally.catch_up,
    dice_kinds=tally.DICE_KINDS,
    reactions=tally.REACTIONS,
    charts=CHARTS,
    kit=kit,
    campaign=CAMPAIGN,
    set_up=scenario.set_up,
    profiles=scenario.profiles,
    recruit=scenario.recruit,
    vet=vet,
    vocabulary=vocabulary,
    settle=sequence.settle,
    score=score,
    reveal=reveal,
    scene=table.scene,
    aids=table.aids,
    sight=table.sight_line,
    shade=shade.shade,
    templates=table.templates,
    documents=(PICK_UP.force,),
    pick_up=PICK_UP,
    tactics=TACTICS,
    telling=TELLING,
)
SYSTEM = with_missions(_GAME, STAGE)
