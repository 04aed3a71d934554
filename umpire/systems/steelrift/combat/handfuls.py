"""At a real table, the defence dice of several weapons rolled together and entered as one number."""

from collections import Counter
from collections.abc import Sequence

from umpire.engine.dice import MOST_DICE, d, each
from umpire.engine.rules import Context
from umpire.engine.rules.requests import LOT
from umpire.engine.state import Settings
from umpire.engine.words import listed, plural
from umpire.systems.steelrift.combat import attacks, saving
from umpire.systems.steelrift.combat.attacks import COUNTERMEASURES, Attack
from umpire.systems.steelrift.combat.saving import Thrown

RULE = "one-handful"


def _with(c: Context, attack: Attack, volley: Sequence[Attack]) -> list[Attack]:
    """Those whose dice are just like this one's. Not one that may yet be jammed, nor if a pilot may re-roll."""

    def joins(one: Attack) -> bool:
        unsure = one.target.rerolls or (one.designated and COUNTERMEASURES in one.target.kit)
        alike = one.target.id == attack.target.id and attacks.needed(c.state, one) == attacks.needed(c.state, attack)
        return alike and not unsure

    together = list(filter(joins, volley)) if joins(attack) else []
    fits = sum(attacks.pool_of(c, one) for one in together) <= MOST_DICE
    return together if len(together) > 1 and fits else []


async def agreed(c: Context, volley: Sequence[Attack]) -> bool:
    """A chip on the sheet, if any of the weapons could be saved together. A change holds for later sheets too."""
    if not (c.reported and any(_with(c, one, volley) for one in volley)):
        return False
    usual = bool(c.state.option(RULE))
    together = await c.agrees("handful", "Dice together", by=None, default=usual, rule=RULE, usual=True)
    if together != usual:
        settings = c.state.get(Settings, "settings")
        c.change(settings, options={**settings.options, RULE: together})
    if together:
        c.fact("Failures", "are shared out by lot", "among the weapons", RULE)
    return together


async def throw(c: Context, volley: Sequence[Attack]) -> dict[str, Thrown]:
    """Rolls for the first of these and all that go with it, and gives each one's share by its row."""
    if not (together := _with(c, volley[0], volley)):
        return {}
    first, pools = together[0], {one.in_grid: attacks.pool_of(c, one) for one in together}
    needs, dice = attacks.needed(c.state, first), sum(pools.values())
    against = f"{len(together)} weapons" if len(together) == len(volley) > 2 else listed(one.name for one in together)
    attacks.odds_of(c, [])
    row = f"{first.in_grid}+"
    failed = (await saving.throw(c, first.target, dice, needs, against, row, evading=first.evading)).failed
    told = f"{first.target.name} rolls {plural(dice, 'die', 'dice')} together, saving on {needs}+"
    c.log(f"{told}, and {failed or 'none'} {'fails' if failed == 1 else 'fail'}.", RULE)
    shares = await _shared_by_lot(c, pools, failed)
    if 0 < failed < dice:
        dealt = listed(f"{shares[one.in_grid]} to {one.name}" for one in together)
        c.log(f"The failed dice fall by lot: {dealt}.", RULE)
    return {row: Thrown(pool, needs, shares[row]) for row, pool in pools.items()}


async def _shared_by_lot(c: Context, pools: dict[str, int], failed: int) -> Counter[str]:
    """Any die is as likely as another to be one that failed, so each weapon has the odds of its own roll."""
    owners = list(Counter(pools).elements())
    if failed == len(owners):
        return Counter(pools)
    lots, need = [d(len(owners) - n) for n in range(failed)], "Each counts along the dice that are left"
    drawn = await c.roll(LOT, lots, each(int, need), by=None, title="Which dice failed", rule=RULE)
    return Counter(owners.pop(place - 1) for place in drawn)
