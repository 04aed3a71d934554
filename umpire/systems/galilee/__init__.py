"""Peace for Galilee: street fighting for eight players with one figure each."""

from umpire.boards.measured.board import MEASURED
from umpire.boards.measured.terrain import Terrain
from umpire.engine.fields import Flag, Param
from umpire.engine.rules import System
from umpire.mechanics.missions.system import with_missions
from umpire.mechanics.tally import form_squad
from umpire.systems.galilee import entries, tally
from umpire.systems.galilee.actions import attack, chance, move, ready, reported, special
from umpire.systems.galilee.combat.charts import CHARTS
from umpire.systems.galilee.figures import Figure, Play, Sighting, Team
from umpire.systems.galilee.pick_up import PICK_UP
from umpire.systems.galilee.scene import aids, kit, shade, table
from umpire.systems.galilee.secrets import reveal
from umpire.systems.galilee.stage import STAGE
from umpire.systems.galilee.tables import GalileeTables
from umpire.systems.galilee.tactics import TACTICS
from umpire.systems.galilee.telling import TELLING
from umpire.systems.galilee.turn import deployment, sequence, victory

HOW_TO_PLAY = (
    "You have one figure. Each scenario says how your team wins.",
    "Each turn, both leaders play a card face down. The higher card chooses which team goes first. Cards are spent.",
    "On your team's go you take two actions: Move 2 bars, Attack, Aim, Reload, use your skill, or get Ready to "
    "attack an enemy who moves. A bar is 2″.",
    "To attack, roll your weapon's dice. Any X misses. Otherwise you hit if the numbers add up to the range in bars. "
    "A bullet on any die costs 1 ammo.",
    "On a hit, count the hearts. Each full multiple of the target's toughness is a wound. Cover adds 1 to toughness.",
    "Aim, and your next shot ignores cover and may re-roll any dice. A grenade hurts everyone within 1 bar, and "
    "strays if it misses.",
    "For anything else, tell the umpire what you want to try, and draw a chance card.",
)

_GAME = System(
    id="galilee",
    title="Peace for Galilee",
    credit="Crawley Wargames Club, after Doom: The Board Game by Fantasy Flight Games",
    how_to_play=HOW_TO_PLAY,
    entities=(Terrain, Figure, Sighting, Team, Play),
    tables=GalileeTables,
    scenario=deployment.GalileeScenario,
    board=MEASURED,
    options=(
        Param("hidden-movement", "Hidden movement", Flag(), False, "hidden-movement"),
        Param("fragile-aim", "A Move or a wound ends Aim", Flag(), False, "aim"),
        Param("fragile-ready", "A wound ends Ready", Flag(), False, "ready"),
        Param("attack-x-is-dud", "An X makes a blast a dud", Flag(), False, "blast-scatter"),
        Param("one-at-a-time", "Each figure finishes before the next", Flag(), False, "order-of-acting", former=True),
        Param("stairs-only", "Change level only by the stairs", Flag(), False, "move", former=True),
        Param("doom-yellow-face", "Doom's yellow die", Flag(), False, "dice-faces"),
    ),
    actions=(
        *(deployment.start, deployment.deployed, deployment.deploy, deployment.swap, deployment.name_player),
        *(sequence.play_card, sequence.enter_cards, sequence.go_first, sequence.go_second, sequence.end_go),
        *(sequence.end_turn, *tally.ENDINGS),
        *(move.move, move.stairs, move.change_level),
        *(attack.attack, attack.fire_at_point, attack.grenade, attack.melee),
        *(special.aim, ready.ready, special.reload, special.bipod, special.heal, special.order),
        *(chance.try_something, reported.record, reported.enter_attack),
        *(tally.set_track, tally.put_out, tally.mark_seen, tally.mark_unseen, form_squad),
    ),
    charts=CHARTS,
    kit=kit.kit,
    set_up=deployment.set_up,
    profiles=deployment.profiles,
    recruit=deployment.recruit,
    vet=entries.vet,
    vocabulary=entries.vocabulary,
    settle=deployment.settle,
    score=victory.score,
    reveal=reveal,
    scene=table.scene,
    aids=aids.aids,
    sight=aids.sight,
    shade=shade.shade,
    templates=aids.templates,
    marks=tally.MARKS,
    catch_up=tally.catch_up,
    dice_kinds=tally.DICE_KINDS,
    reactions=tally.REACTIONS,
    documents=(PICK_UP.force,),
    pick_up=PICK_UP,
    tactics=TACTICS,
    telling=TELLING,
)
SYSTEM = with_missions(_GAME, STAGE)
