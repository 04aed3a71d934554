"""Walking Mines: a Weird WWII skirmish in which soldiers strap explosives to zombies."""

from umpire.boards.measured.board import MEASURED
from umpire.boards.measured.terrain import Terrain
from umpire.engine.fields import Flag, Param, pick
from umpire.engine.rules import System
from umpire.mechanics.missions.system import with_missions
from umpire.systems.mines import activation, movement, set_up, tally
from umpire.systems.mines.charges import fuses, making
from umpire.systems.mines.charts import CHARTS
from umpire.systems.mines.combat import blast, close_combat, fire
from umpire.systems.mines.ground.sighting import controllers_sight
from umpire.systems.mines.kit import kit
from umpire.systems.mines.pick_up import PICK_UP
from umpire.systems.mines.pieces import Blast, Charge, Force, Mission, Remains, Soldier, Unit, Zombie
from umpire.systems.mines.scenario import MinesScenario
from umpire.systems.mines.scene import shade, table
from umpire.systems.mines.secrets import reveal
from umpire.systems.mines.stage import STAGE
from umpire.systems.mines.tables import MinesTables
from umpire.systems.mines.tactics import TACTICS
from umpire.systems.mines.telling import TELLING
from umpire.systems.mines.turn import deployment, sequence
from umpire.systems.mines.turn.victory import score
from umpire.systems.mines.validation import vet, vocabulary

_GAME = System(
    id="mines",
    title="Walking Mines",
    credit="Walking Mines is from Brian's Weird WWII blog (2013), for Easy Eight's Battleground WWII.",
    how_to_play=(
        "Two small forces fight among zombies that belong to neither. Some zombies carry explosives, and only their "
        "makers and the umpire know which, and what will set them off.",
        "Each unit has a card. When it is drawn the unit rolls to sight what it can see, and each of its men takes two "
        "actions, such as moving, or firing at a figure that has been sighted. Checks and shots roll low.",
        "Before the first card of a turn, a man can be marked for opportunity fire. He gives up his card for two shots "
        "at figures that move in his sight.",
        "After the last card the console moves every zombie towards the nearest man, and works every fuse. Beside a "
        "real table it goes one zombie at a time, and gives each its order.",
        "To make a mine, beat a zombie in close combat, restrain it, and spend two actions fitting a charge. Nations "
        "other than Germany, the Soviet Union and Japan must first pass a Gut Check. Then run.",
    ),
    entities=(Terrain, Mission, Force, Unit, Soldier, Zombie, Remains, Charge, Blast),
    tables=MinesTables,
    scenario=MinesScenario,
    board=MEASURED,
    measuring=("map", "tape"),
    milestones=lambda state: {"First Walking Mine": any(charge.armed for charge in state.all(Charge))},
    options=(
        Param(
            "weather", "Weather", pick("clear", "mist", "light-rain", "medium-rain", "heavy-rain"), "clear", "weather"
        ),
        Param(fuses.EVERY_ACTION, "Friction fuses count every action", Flag(), False, "friction-fuse"),
    ),
    actions=(
        sequence.next_step,
        sequence.end_card,
        sequence.ready,
        sequence.pass_cards,
        sequence.run_the_rest,
        deployment.deploy,
        deployment.place,
        deployment.place_zombie,
        deployment.set_fuse,
        sequence.mark,
        making.fit,
        fuses.press_detonator,
        fuses.take_over,
        controllers_sight,
        close_combat.fight,
        fire.clear_jam,
        movement.move,
        fire.fire,
        making.take_gut_check,
        movement.close_in,
        fire.aim,
        blast.throw,
        movement.posture,
        fire.group_fire,
        fuses.pull_cord,
        activation.wait,
        *tally.ACTIONS,
    ),
    charts=CHARTS,
    kit=kit,
    set_up=set_up.set_up,
    profiles=set_up.profiles,
    recruit=set_up.recruit,
    vet=vet,
    vocabulary=vocabulary,
    settle=set_up.settle,
    score=score,
    reveal=reveal,
    scene=table.scene,
    aids=table.aids,
    sight=table.sight,
    shade=shade.shade,
    templates=table.templates,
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
