"""An attack in words: what a weapon is likely to do, and the result that is read aloud."""

from collections import Counter
from math import comb

from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.engine.words import listed
from umpire.systems.steelrift.pieces import Model
from umpire.systems.steelrift.units import criticals

TURNED = "turned"
"""In what an action shares: the id of each model that a Kinetic hit has turned and that is yet to be announced."""
PIERCED = "pierced"
"""Likewise, each weapon whose AP came of a handful, where the players could not see it, and that AP."""
EFFECTS = {
    "slowed": "moves and jumps 1″ less",
    "weakened": "does 1 less weapon damage",
    "crippled": "takes only one order",
}


def band(damage: int, most: int, ap: int) -> str:
    """A big pool's damage is shown in at most three bands, so that several weapons fit on one card."""
    if not damage:
        return "No damage"
    width = -(-most // 3)
    low = (damage - 1) // width * width + 1
    high = min(most, low + width - 1)
    return f"{low}{f'–{high}' if high > low else ''} damage{f' + {ap} AP' if ap else ''}"


def dealt(damage: int, ap: int) -> str:
    return f"{damage or 'No'} damage{f' + {ap} AP' if ap else ''}"


def outlook(damages: list[int], saving: float, ap: int) -> str:
    """`damages` are for no misses, one miss and so on. `saving` is one die's chance."""
    pool = len(damages) - 1
    mean = sum(one * comb(pool, n) * (1 - saving) ** n * saving ** (pool - n) for n, one in enumerate(damages))
    return f"≈ {mean:.1f} damage{f' + {ap} AP' if ap else ''}"


def losses(model: Model, armour: int, structure: int) -> str:
    track = "structure" if model.is_hev else "Hit" if structure == 1 else "Hits"
    return listed(f"{number} {name}" for number, name in ((armour, "armour"), (structure, track)) if number)


def new_criticals(state: State, was: Model, now: Model) -> str:
    had, has = criticals(state, was), criticals(state, now)
    new = [text for name, text in EFFECTS.items() if getattr(has, name) and not getattr(had, name)]
    return listed(new) if new else ""


def announce(c: Context, before: State, deed: str) -> None:
    """The headline of an attack: the `deed`, and what every model has lost since `before`."""
    told: list[tuple[str, str]] = []
    worse: list[tuple[str, str]] = []
    for was in before.all(Model):
        now = c.now(was)
        armour, structure = was.armour - now.armour, was.structure - now.structure
        if armour or structure:
            told.append((now.name, "is destroyed" if now.lost else f"loses {losses(now, armour, structure)}"))
        if structure and not now.lost and (new := new_criticals(c.state, was, now)):
            worse.append((now.name, new))
    turned = Counter(id for id in c.shared.pop(TURNED, ()) if not c.state.get(Model, id).lost)
    pierced = [f"{ap} by {name}" for name, ap in c.shared.pop(PIERCED, ())]
    turns = f" AP: {listed(pierced)}." if pierced else ""
    for id, times in turned.items():
        name = c.state.get(Model, id).name
        turns += f" Kinetic: turn {name} 45°{f', {times} times' * (times > 1)}."
        c.suppose()  # Or, beside the sheet of a reply, it would lie over the result that says it too.
        c.job(f"Kinetic turns {name} 45°{f', {times} times' * (times > 1)}, left or right as the firer likes")
    if not told:
        c.headline(f"{deed}, and does no damage.{turns}")
    elif len(told) == 1 and deed.endswith(f" {told[0][0]}") and not deed.endswith(f" and {told[0][0]}"):
        c.headline(f"{deed}, which {told[0][1]}." + "".join(f" It now {new}." for _, new in worse) + turns)
    else:
        news = "".join(f" {name} now {new}." for name, new in worse)
        c.headline(f"{deed}. {listed(map(' '.join, told))}.{news}{turns}")
