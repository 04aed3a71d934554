"""Quick charts: the fuses and the common rolls, with no game in progress."""

from umpire.engine.dice import D20, MOST_DICE
from umpire.engine.fields import Flag, Number, Param, pick
from umpire.engine.rules import Chart, Context
from umpire.systems.mines.charges.fuses import can_snag, cord_snags, deviation, pressure_fires
from umpire.systems.mines.checks import divided, passing
from umpire.systems.mines.combat.effects import NO_EFFECT, destroys_zombie, roll_effect
from umpire.systems.mines.tables import number

SHARES = {"full": 1, "half": 2, "quarter": 4}


async def _pressure_fuse(c: Context, moves: int) -> str:
    for _ in range(moves):
        if await pressure_fires(c):
            return "explodes"
    return "holds"


async def _pull_fuse(c: Context, cover: int) -> str:
    return "explodes" if can_snag(c.state, cover) and await cord_snags(c, cover) else "holds"


async def _remote(c: Context, skill: int, unseen: bool) -> str:
    passed = await _check(c, skill, "half" if unseen else "full", number(c.state, "remote-bonus"))
    return "explodes" if passed == "pass" else "fails"


async def _deviation(c: Context, moves: int) -> str:
    return str(await deviation(c, moves))


async def _check(c: Context, morale: int, share: str, modifier: int) -> str:
    reading = passing(divided(morale, SHARES[share]) + modifier)
    return "pass" if await c.roll("check", D20, reading, by=None, rule="check") else "fail"


async def _effects(c: Context, modifier: int, zombie: bool) -> str:
    effect = await roll_effect(c, modifier)
    if not zombie or effect == "gory-death":
        return effect
    return "destroyed" if destroys_zombie(c.state, effect) else NO_EFFECT


def _moves(title: str) -> Param:
    return Param("moves", title, Number(0, MOST_DICE), 2, required=True)


CHARTS = (
    Chart("pressure-fuse", "Pressure fuse", _pressure_fuse, (_moves("Moves"),), ("explodes", "holds"), "pressure-roll"),
    Chart(
        "pull-fuse",
        "Pull fuse: one move through cover",
        _pull_fuse,
        (Param("cover", "Cover", Number(0, 20), 2, required=True),),
        ("explodes", "holds"),
        "pull-snag",
    ),
    Chart(
        "remote",
        "Remote detonator",
        _remote,
        (Param("skill", "Morale", Number(1, 30), 11, required=True), Param("unseen", "Out of sight", Flag(), False)),
        ("explodes", "fails"),
        "remote-in-sight",
    ),
    Chart("deviation", "Deviation in inches", _deviation, (_moves("Unseen moves"),), rule="remote-deviation"),
    Chart(
        "check",
        "Skill, Gut or morale check",
        _check,
        (
            Param("morale", "Morale", Number(1, 30), 11, required=True),
            Param("share", "Kind of check", pick(*SHARES), "full"),
            Param("modifier", "Modifier", Number(-20, 20), 0),
        ),
        ("pass", "fail"),
        "check-arithmetic",
    ),
    Chart(
        "effects",
        "Effects chart",
        _effects,
        (Param("modifier", "Cover and ring", Number(-20, 20), 0), Param("zombie", "On a zombie", Flag(), False)),
        ("gory-death", "destroyed", "killed", "heavy-wound", "light-wound", "suppressed", "morale-check", NO_EFFECT),
        "effects-chart",
    ),
)
