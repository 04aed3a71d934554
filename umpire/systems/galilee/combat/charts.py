"""Quick charts."""

from umpire.engine.dice import MOST_DICE
from umpire.engine.errors import Refusal
from umpire.engine.fields import Flag, Number, Param, Text
from umpire.engine.rules import Chart, Context
from umpire.systems.galilee.actions.chance import draw
from umpire.systems.galilee.combat.dice import Shot, attack_roll, dice_for, scatter_roll
from umpire.systems.galilee.combat.shots import toughness_with
from umpire.systems.galilee.tables import COLOURS


async def _attack(c: Context, dice: str, range: int, toughness: int, cover: bool, accurate: int, deadly: int) -> str:
    letters = "".join(dice.upper().replace(",", " ").split())
    if not letters or not set(letters) <= set(COLOURS):
        raise Refusal(f"dice: {dice!r} is not a set of dice: give a letter for each, from R, Y, B and G", firm=True)
    shot = Shot(dice_for(c.state, letters), range, toughness_with(c.state, toughness, cover), accurate, deadly)
    wounds = await attack_roll(c, shot, shot.in_brief)
    return "miss" if wounds is None else str(wounds)


async def _scatter(c: Context) -> str:
    bars = await scatter_roll(c)
    return "dud" if bars is None else str(bars)


async def _chance(c: Context) -> str:
    return await draw(c, ())


ATTACK = (
    Param("dice", "Dice (R, Y, B, G)", Text(MOST_DICE), "YBG", "dice-faces", required=True),
    Param("range", "Range", Number(0, 999, unit="bars"), 4, "bars", required=True),
    Param("toughness", "Toughness", Number(1, 99), 2, "wounds", required=True),
    Param("cover", "In cover", Flag(), False, "cover"),
    Param("accurate", "Accurate", Number(0, 99), 0, "accurate"),
    Param("deadly", "Deadly", Number(0, 99), 0, "deadly"),
)

CHARTS = (
    Chart("attack", "Attack: wounds caused", _attack, ATTACK, ("miss",), "attack-roll"),
    Chart("scatter", "Blast scatter, in bars", _scatter, (), ("dud",), "blast-scatter"),
    Chart("chance", "Chance card", _chance, (), ("total-failure", "no", "yes", "heroic-success"), "chance-deck"),
)
