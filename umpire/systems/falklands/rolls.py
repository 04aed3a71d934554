"""The rolls that the quick charts and the table share. Each takes plain numbers."""

from typing import NamedTuple

from umpire.engine.dice import D6, D8, Die, at_most, each, highest, total
from umpire.engine.fields import Flag, Number, Param
from umpire.engine.rules import Chart, Context
from umpire.engine.state import State
from umpire.systems.falklands.pieces import battle
from umpire.systems.falklands.tables import charts

THERMAL_BONUS = 2
COLOURED = D6.coloured("red")


def in_flash(state: State, side: str | None) -> bool:
    nation = charts(state).nations.get(side or "")
    return battle(state).flash and nation is not None and nation.flash


def _pool(d8: bool, keep: int, flash: bool) -> tuple[Die, ...]:
    return (D8 if d8 else D6, *D6 * (keep - 1 + flash))


async def attack_die(c: Context, by: str | None, *, d8: bool = False, sniper: bool = False, flash: bool = False) -> int:
    keep = 1 + sniper
    need = f"Flash: the highest {'two count' if sniper else 'counts'}" if flash else ""
    reading = highest(keep).then(sum, need)
    return await c.roll("attack", _pool(d8, keep, flash), reading, by=by, title="Roll the attack", rule="direct-fire")


async def defence_die(c: Context, by: str | None) -> int:
    return await c.roll("defence", D6, total(), by=by, title="Roll the defence", rule="direct-fire")


async def kills(c: Context, by: str | None, number: int, *, d8: bool = False, flash: bool = False) -> bool:
    need = f"{number} or more" + (" on the highest two" if flash else "")
    reading = highest(2).then(lambda kept: sum(kept) >= number, need)
    dice = _pool(d8, 2, flash)
    return await c.roll("melee", dice, reading, by=by, title="Roll for melee", rule="melee-round", success=reading)


class ToHit(NamedTuple):
    natural: int
    coloured: int

    def hits(self, number: int) -> bool:
        return self.natural == 2 or (self.natural != 12 and self.natural <= number)

    @property
    def on_the_turret(self) -> bool:
        return self.natural > 2 and self.natural % 2 == 0


async def to_hit_roll(c: Context, by: str | None, number: int, *, flash: bool = False, for_odds: bool = False) -> ToHit:
    """The coloured die comes first. The odds have no use for it."""

    def read(dice: tuple[int, ...]) -> ToHit:
        return ToHit(sum(sorted(dice)[:2]), 0 if for_odds else dice[0])

    reading = each(int).then(read, f"{min(max(number, 2), 11)} or less" + (" on the lowest two" if flash else ""))
    dice, hit = (COLOURED, *D6 * (1 + flash)), reading.then(lambda roll: roll.hits(number))
    return await c.roll("to-hit", dice, reading, by=by, title="Roll to hit", rule="to-hit", success=hit)


async def spots(c: Context, by: str | None, number: int, *, secret: bool = False) -> bool:
    """A natural 6 always fails."""
    reading = at_most(min(number, 5))
    return await c.roll("spot", D6, reading, by=by, title="Roll to spot", rule="spotting-attempt", secret=secret)


async def coloured_die(c: Context, by: str | None) -> int:
    return await c.roll("depletion", COLOURED, total(), by=by, title="Roll for depletion", rule="missile-depletion")


def depletes(coloured: int, number: int) -> bool:
    return coloured < number


async def _direct_fire(c: Context, firepower: int, terrain: int, **dice: bool) -> str:
    attack = await attack_die(c, None, **dice) + firepower
    return str(max(0, attack - await defence_die(c, None) - terrain))


async def _melee(c: Context, kill: int, **dice: bool) -> str:
    return "kill" if await kills(c, None, kill, **dice) else "fail"


async def _to_hit(c: Context, number: int, flash: bool) -> str:
    return "hit" if (await to_hit_roll(c, None, number, flash=flash)).hits(number) else "miss"


async def _spot(c: Context, number: int, thermal: bool) -> str:
    return "spotted" if await spots(c, None, number + THERMAL_BONUS if thermal else number) else "unseen"


async def _depletion(c: Context, number: int) -> str:
    return "depleted" if depletes(await coloured_die(c, None), number) else "loaded"


def _number(id: str, title: str, default: int) -> Param:
    return Param(id, title, Number(-99, 99), default, required=True)


_D8 = Param("d8", "British marksmanship (D8)", Flag(), False, "marksmanship")
_FLASH = Param("flash", "Argentine Flash", Flag(), False, "flash")
_FIRE = (
    _number("firepower", "Firepower, with modifiers", 2),
    Param("terrain", "Target modifier", Number(-99, 99), 0, "terrain-chart"),
    _D8,
    Param("sniper", "Sniper", Flag(), False, "snipers"),
    _FLASH,
)
_TO_HIT = (_number("number", "To-hit number, after modifiers", 7), _FLASH)
_SPOT = (_number("number", "Spotting number", 3), Param("thermal", "Thermal sights", Flag(), False, "thermal-sights"))
_DEPLETION = (_number("number", "Depletion number", 4),)

CHARTS = (
    Chart("direct-fire", "Direct fire: the margin", _direct_fire, _FIRE, rule="direct-fire"),
    Chart("melee", "Melee", _melee, (_number("kill", "Kill number", 8), _D8, _FLASH), ("fail", "kill"), "melee-round"),
    Chart("to-hit", "Ordnance to hit", _to_hit, _TO_HIT, ("miss", "hit"), "to-hit"),
    Chart("spot", "Spotting attempt", _spot, _SPOT, ("unseen", "spotted"), "spotting-attempt"),
    Chart("atgm-depletion", "Missile depletion", _depletion, _DEPLETION, ("depleted", "loaded"), "missile-depletion"),
)
