"""Quick charts."""

from umpire.engine.dice import D6
from umpire.engine.fields import Flag, Number, Param, pick
from umpire.engine.rules import Chart, Context
from umpire.systems.steelrift.combat.attacks import POSITION, Shot, pool_size
from umpire.systems.steelrift.combat.saving import saves
from umpire.systems.steelrift.ground.land import Sight
from umpire.systems.steelrift.orders.smash import BLOW, Blow
from umpire.systems.steelrift.tables import CLASSES, numbers


async def _misses(c: Context, pool: int, defence: int) -> int:
    return pool - await c.roll("defence", D6 * pool, saves(defence), by=None, rule="defence-roll")


async def engage(c: Context, pool: int, defence: int, cover: Sight, hunkered: bool, light: bool) -> str:
    misses = await _misses(c, pool_size(pool, POSITION.of(Shot(sight=cover, hunkered=hunkered))), defence)
    return str(misses // 2 if light else misses)


async def smash(c: Context, class_: str, defence: int, multi_limbed: bool, melee: int, bonus: int) -> str:
    rating = numbers(c.state).classes[class_].smash + bonus
    return str(await _misses(c, pool_size(rating, BLOW.of(Blow(multi_limbed, melee))), defence))


_DEFENCE = Param("defence", "Defence number, after modifiers", Number(1, 9), 4, "defence-roll", required=True)

CHARTS = (
    Chart(
        "engage",
        "Engage: damage from one weapon",
        engage,
        (
            Param("pool", "Pool, before cover", Number(0, 100), 4, "attack-pool", required=True),
            _DEFENCE,
            Param("cover", "Cover", pick("open", "covering", "blocking"), "open", "cover"),
            Param("hunkered", "Target is Hunkered Down", Flag(), False, "hunker-cover"),
            Param("light", "Light weapon: damage is halved", Flag(), False, "trait-light"),
        ),
        rule="engage",
    ),
    Chart(
        "smash",
        "Smash: damage",
        smash,
        (
            Param("class", "Attacker's class", pick(*CLASSES), "medium", "classes", required=True),
            _DEFENCE,
            Param("multi-limbed", "Attacker is Multi-Limbed", Flag(), False, "multi-limbed-smash"),
            Param("melee", "Melee value, or 0 for no weapon", Number(0, 20), 0, "smash"),
            Param("bonus", "Other modifiers: Move, Jump, arc", Number(-9, 20), 0, "smash"),
        ),
        rule="smash",
    ),
)
