"""Heroes of the Falklands: squads on a hex map, played double-blind."""

from umpire.boards.hexes.board import HEXES
from umpire.boards.hexes.terrain import HexTerrain
from umpire.engine.fields import Flag, Number, Param
from umpire.engine.rules import System
from umpire.mechanics.missions.system import with_missions
from umpire.mechanics.tally import form_squad
from umpire.systems.falklands import melee, scenario, tally
from umpire.systems.falklands.display import scene, shade
from umpire.systems.falklands.display.kit import kit
from umpire.systems.falklands.fire import actions as firing
from umpire.systems.falklands.fire import opportunity, support
from umpire.systems.falklands.movement import air, moves, vehicles
from umpire.systems.falklands.pick_up import PICK_UP
from umpire.systems.falklands.pieces import Battle, Headquarters, Marker, ObjectiveHex, Sighting, SightRulings, Unit
from umpire.systems.falklands.rolls import CHARTS
from umpire.systems.falklands.seeing import checking, searching, secrets
from umpire.systems.falklands.sequence import deploying, impulses, rally, turns, victory
from umpire.systems.falklands.stage import STAGE
from umpire.systems.falklands.tables import Charts
from umpire.systems.falklands.tactics import TACTICS
from umpire.systems.falklands.telling import TELLING

OPTIONS = (
    Param("double-blind", "Double-blind: each side sees only what it has spotted", Flag(), True, "double-blind"),
    Param("called-fire", "Open boards: players call opportunity fire", Flag(), True, "opportunity-fire", former=False),
    Param("lvtp-thermal", "The LVTP-7 has thermal sights", Flag(), False, "thermal-sights"),
    Param("ordnance-d8", "Marksmen roll a d8 for their weapons' high explosive", Flag(), True, "marksmanship"),
    Param("mixed-d8", "A mixed group can use the d8", Flag(), True, "mixed-marksmanship"),
    Param("resiliency-always", "Resiliency applies beside defenders who can fight", Flag(), False, "resiliency"),
    Param("forced-miss-depletion", "A missile forced to miss can deplete", Flag(), True, "missile-depletion"),
    Param("thermal-any-target", "At night thermal sights fire at any spotted target", Flag(), True, "thermal-night"),
    Param("flash-mines", "Flash covers mines and crashes", Flag(), True, "flash-fire", former=False),
    Param("roads-open", "A road through Rough or Beach is paid for as a road", Flag(), False, "rough", former=True),
    Param("starshell-radius", "Hexes lit around a starshell", Number(1, 2), 1, "starshells"),
)

ACTIONS = (
    *(turns.begin, turns.ready, turns.initiative, turns.end_impulse, turns.end_turn),
    *(deploying.deploy, deploying.face, deploying.change_floor, deploying.embark, rally.share, rally.merge),
    *(melee.fight_on, moves.withdraw),
    *(firing.fire_gun, firing.fire, firing.fire_launcher, firing.fire_group, air.strike, air.fly),
    *(moves.move, moves.assault_move, firing.fire_then_move, moves.crawl, moves.stairs, moves.charge),
    *(moves.pivot, vehicles.traverse, vehicles.hatches, vehicles.unload, vehicles.load),
    *(searching.spot, opportunity.take_position, impulses.lead),
    *(support.lay_smoke, support.starshell, support.call_artillery, firing.record),
    *(moves.move_alone, firing.fire_at_the_mover, searching.search_for, checking.seen, checking.ask_again),
    *(tally.shake, tally.rallied, tally.put_out, tally.set_track, form_squad),
)

_GAME = System(
    id="falklands",
    title="Heroes of the Falklands",
    credit="A Lock 'n Load Tactical game from Lock 'n Load Publishing",
    how_to_play=(
        "Two sides fight over a map of hexes. Each scenario says how it is won.",
        "The sides take impulses in turn. In one, you activate a hex: its units move together, fire together or do "
        "something else, and are then marked for the rest of the turn. Three passes in a row end the turn.",
        "A counter reads firepower, range and movement; a leader's reads morale, leadership and movement. Moving into "
        "an enemy's hex starts a melee.",
        "You see only the enemies that you have spotted: those in the open, beside you, moving or firing. Elsewhere "
        "you must try to spot. A faded counter shows where an enemy was last seen.",
        "A unit that has not acted may fire at an enemy as he moves. Fire shakes units, and Shaken squads need a "
        "leader to rally. Shake the defenders first, then enter their hex for melee.",
    ),
    entities=(Unit, Marker, Battle, Headquarters, ObjectiveHex, Sighting, SightRulings, HexTerrain),
    tables=Charts,
    scenario=scenario.Engagement,
    board=HEXES,
    measuring=("map", "tape"),
    options=OPTIONS,
    actions=ACTIONS,
    charts=CHARTS,
    kit=kit,
    set_up=scenario.set_up,
    profiles=scenario.profiles,
    recruit=scenario.recruit,
    vet=scenario.vet,
    vocabulary=scenario.vocabulary,
    settle=turns.settle,
    score=victory.score,
    reveal=secrets.reveal,
    scene=scene.scene,
    aids=scene.aids,
    sight=scene.sight,
    shade=shade.shade,
    templates=scene.templates,
    documents=(PICK_UP.force,),
    pick_up=PICK_UP,
    tactics=TACTICS,
    telling=TELLING,
    marks=tally.MARKS,
    catch_up=tally.catch_up,
    dice_kinds=tally.DICE_KINDS,
    reactions=tally.REACTIONS,
)
SYSTEM = with_missions(_GAME, STAGE)
