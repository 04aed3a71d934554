"""Pluck tests: Leaders, Fearsome enemies, the Lobotomised and heading for the hills."""

from collections.abc import Iterable

from umpire.engine.dice import D6, total
from umpire.engine.rules import Context, Fact
from umpire.systems.hollywood.measuring import those, within
from umpire.systems.hollywood.pieces import AXIS, Model, Unit, has, models, other, stealthy, this_round
from umpire.systems.hollywood.rolls import fame_of, spends_fame
from umpire.systems.hollywood.secrets import knows, tell

PASS_MARK = 10


async def pluck_roll(c: Context, pluck: int, unit: Unit | None = None, title: str = "Pluck test") -> bool:
    needs, fame = PASS_MARK - pluck, fame_of(c, unit)
    reading = total().then(lambda n: min(max(0, needs - n), fame + 1), f"a total of {needs} or more")
    side = unit.side if unit else None
    short = await c.roll("pluck", D6 * 2, reading, by=side, title=title, rule="pluck-test")
    if short and isinstance(unit, Model) and has(unit, "true-grit") and "true-grit" not in c.now(unit).used:
        c.change(unit, used=(*c.now(unit).used, "true-grit"))
        short = await c.roll("pluck", D6 * 2, reading, by=side, title=f"{title} (True Grit)", rule="true-grit")
    return not short or (needs <= 12 and await spends_fame(c, unit, short, "to pass the Pluck test"))


async def _best_pluck(c: Context, unit: Unit) -> Unit:
    def in_reach(leader: Model) -> bool:
        return within(c.state, unit, leader, 12 if has(leader, "inspirational-leader") else 6)

    leaders = [one for one in models(c.state, unit.side) if one.leads and one.pluck > unit.pluck]
    near = await those(c, "leaders", f"Leaders in reach of {unit.name}", leaders, in_reach, "leader")
    return max([unit, *near], key=lambda one: one.pluck)


async def pluck_test(c: Context, unit: Unit, purpose: str, rule: str) -> bool:
    source = await _best_pluck(c, unit)
    passed = await pluck_roll(c, source.pluck, unit, f"{unit.name}: Pluck test {purpose}")
    lent = source is not unit
    why = [Fact("Pluck", str(source.pluck), f"from {source.name}" * lent, "leader" if lent else "pluck-test")]
    text = f"{unit.name} {'passes' if passed else 'fails'} a Pluck test {purpose}."
    # The dice would give away a hidden Leader, so those who do not know of him read only the result.
    tell(c, text, rule, unit, source, why=why, otherwise=text * knows(None, c.now(unit)))
    return passed


async def dares(c: Context, unit: Unit, enemies: Iterable[Unit], deed: str) -> bool:
    """Whether it finds the nerve to attack these, if any of them is Fearsome."""
    fearsome = any(has(one, "fearsome") and one.side != unit.side for one in enemies)
    return not fearsome or await pluck_test(c, unit, f"to {deed} a Fearsome enemy", "fearsome-reputation")


async def wakes(c: Context, unit: Unit) -> bool:
    """A Lobotomised model tests once a turn, before the first thing that it does."""
    model = c.state.maybe(Model, unit.id)
    if model is None or not has(model, "lobotomised") or "lobotomised" in model.tried:
        return True
    c.change(model, tried=(*model.tried, "lobotomised"))
    if await pluck_test(c, model, "to act at all", "lobotomised"):
        return True
    c.change(model, moved=True, stopped=True, barred="lobotomised")
    return False


async def head_for_the_hills(c: Context) -> str | None:
    """The side that runs, if either does."""
    if c.state.option("rout-tests") == "off":
        return None
    first = this_round(c.state).drop or AXIS
    for side in (first, other(first)):
        people = [one for one in c.state.all(Model) if one.side == side and one.status != "spare"]
        left = models(c.state, side)
        broken = 2 * sum(one.status == "out" for one in people) >= len(people)
        if not (left and broken) or (side == AXIS and stealthy(c.state)):
            continue
        best, name = max(left, key=lambda one: (one.leads, one.pluck)), c.state.side_name(side)
        held = await pluck_roll(c, best.pluck, best, f"{name}: head for the hills?")
        text = f"The {name}, at half strength, {'hold on' if held else 'break'}"
        tell(c, f"{text}: {best.name} has Pluck {best.pluck}.", "head-for-the-hills", best, otherwise=f"{text}.")
        if not held:
            return side
    return None
