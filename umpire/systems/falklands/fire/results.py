"""Shots that were rolled on the real table: the results that the umpire can tap, and what follows from them."""

from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.systems.falklands.counters import kind
from umpire.systems.falklands.fire.damage import Toll, in_words, suffer
from umpire.systems.falklands.pieces import Unit
from umpire.systems.falklands.seeing.secrets import report
from umpire.systems.falklands.sheets import as_results, awaited, new_sheet
from umpire.systems.falklands.tables import MMCS, SMCS

NOTHING, ALL_SHAKEN, EACH = "no-effect", "all-shaken", "one-by-one"
_BEFORE_DESTRUCTION = {"vehicle": "shaken", "helicopter": "damaged", "ship": "holed", "plane": "driven off"}


def harms(state: State, target: Unit) -> tuple[str, ...]:
    what = kind(state, target)
    if what in MMCS:
        return "shaken", "casualties", "eliminated"
    if what in SMCS:
        return ("wounded", "eliminated") if what == "hero" else ("shaken", "wounded", "eliminated")
    return _BEFORE_DESTRUCTION[what], "destroyed"


def results_for(state: State, targets: list[Unit]) -> tuple[Option, ...]:
    """Where several are hit, the usual results are one tap and any other takes a row for each."""
    if len(targets) == 1:
        return as_results((NOTHING, *harms(state, targets[0])))
    steady = all("shaken" in harms(state, one) and not one.shaken for one in targets)
    return as_results((NOTHING, ALL_SHAKEN, EACH) if steady else (NOTHING, EACH))


async def take_result(c: Context, targets: list[Unit], result: str) -> list[str]:
    """Gives the ids of those who were harmed."""
    results = await _one_by_one(c, targets) if result == EACH else [result.removeprefix("all-")] * len(targets)
    harmed, toll = [(one, harm) for one, harm in zip(targets, results, strict=True) if harm != NOTHING], Toll()
    for unit, harm in sorted(harmed, key=lambda one: kind(c.state, one[0]) == "vehicle"):
        toll.add(c.state, unit, fate := in_words(c.state, unit, harm))
        report(c, f"{unit.name} {fate}.", "damage-check", unit)
        await suffer(c, c.now(unit), harm)
    toll.read_out(c)
    return [unit.id for unit, _ in harmed]


async def _one_by_one(c: Context, targets: list[Unit]) -> list[str]:
    new_sheet(c)
    results = []
    for unit in targets:
        awaited(c, unit)
        field = Pick(results_for(c.state, [unit]))
        results.append(await c.choose("result", field, by=None, about=unit, title=unit.name, usual=True))
    await c.declare("What happened to each?", "Record", by=None)
    return results
