"""Steel Rift: Burning Horizons, by Ash Barker."""

from umpire.boards.measured.board import MEASURED
from umpire.boards.measured.terrain import Terrain
from umpire.engine.fields import Flag, Param
from umpire.engine.rules import System
from umpire.engine.state import EVERYONE
from umpire.mechanics.missions.system import with_missions
from umpire.mechanics.tally import form_squad
from umpire.systems.steelrift import tally
from umpire.systems.steelrift.building import adjusting, recruiting
from umpire.systems.steelrift.building.hangar import FORCE, HEV
from umpire.systems.steelrift.campaign import CAMPAIGN, CREDIT
from umpire.systems.steelrift.charts import CHARTS
from umpire.systems.steelrift.display import scene
from umpire.systems.steelrift.display.kit import kit
from umpire.systems.steelrift.orders import engage, movement, smash, support
from umpire.systems.steelrift.pieces import Activation, Battle, Engagement, Mine, Model, Strike
from umpire.systems.steelrift.play import deployment, missions, turns
from umpire.systems.steelrift.play.pick_up import PICK_UP
from umpire.systems.steelrift.play.stage import STAGE
from umpire.systems.steelrift.tables import Numbers
from umpire.systems.steelrift.tactics import TACTICS
from umpire.systems.steelrift.telling import TELLING

ENTITIES = (Terrain, Battle, Activation, Model, Mine, Strike)

_GAME = System(
    id="steelrift",
    title="Steel Rift: Burning Horizons",
    credit=CREDIT,
    how_to_play=(
        "Each side commands a few HE-Vs, which are giant piloted war machines, and some support. The sides take "
        "goes in turn, and on each go one unit takes up to two different orders.",
        "A unit can Move, and it can Engage an enemy with every weapon that bears. An HE-V sees only to its "
        "front, so turn it after it moves. Lock On before you Engage to make the shots harder to stop.",
        "Nobody rolls to hit. The defender rolls a die for each point of the weapon's pool, and each miss is damage: "
        "first to armour, then to structure. Side and rear shots add dice, and cover takes them away.",
        "A target that has not activated may Return Fire in place of its activation. When all your units have gone, "
        "you may Redline an HE-V: it pays 1 structure for one more order.",
        "Each scenario says how it is won.",
    ),
    entities=ENTITIES,
    tables=Numbers,
    scenario=Engagement,
    board=MEASURED,
    options=(
        Param("redline-lingers", "Redline markers last until the unit's next activation", Flag(), False, "end-of-turn"),
        Param("plow-gives-smash-bonus", "Plow Through adds 1 to a following Smash", Flag(), False, "plow-through"),
        Param("one-handful", "At a real table, an Engage is saved in one handful", Flag(), True, "one-handful"),
    ),
    actions=(
        turns.start, turns.end_activation, turns.pass_go, turns.end_turn, turns.initiative,
        deployment.take_force, deployment.deployment_roll, deployment.deploy, deployment.deploy_facing,
        deployment.lead, deployment.place_mine,
        turns.redline, movement.move, movement.jump, movement.plow_through,
        engage.engage, engage.split_fire, engage.lock_on, smash.smash, movement.hunker_down,
        movement.face, movement.last_face, movement.turn, movement.move_each, movement.jump_each,
        support.lay_mine, support.track_mine, support.sweep,
        support.command, support.muster, support.bunker_mine, support.dig_in,
        support.call_strike, turns.hold, engage.record_result, missions.concede,
        tally.done, tally.put_out, *tally.COUNTS, form_squad,
    ),
    marks=tally.MARKS,
    catch_up=tally.catch_up,
    dice_kinds=tally.DICE_KINDS,
    reactions=tally.REACTIONS,
    charts=CHARTS,
    kit=kit,
    set_up=recruiting.set_up,
    profiles=recruiting.profiles,
    recruit=recruiting.add,
    vet=adjusting.vet,
    vocabulary=adjusting.vocabulary,
    settle=turns.settle,
    score=missions.score_now,
    reveal=lambda state, audience: [entity for kind in ENTITIES for entity in state.all(kind)],
    scene=scene.scene,
    aids=scene.aids,
    sight=scene.sight,
    templates=scene.templates,
    pick_up=PICK_UP,
    tactics=TACTICS,
    telling=TELLING,
    audience=(EVERYONE,),
    documents=(HEV, FORCE),
    campaign=CAMPAIGN,
)  # fmt: skip
SYSTEM = with_missions(_GAME, STAGE)
