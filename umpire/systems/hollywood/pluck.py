"""Pluck tests: Leaders, Fearsome enemies, the Lobotomised, heading for the hills and diving for cover."""

from collections.abc import Collection, Iterable

from umpire.boards.plane import HAIR
from umpire.engine.dice import D6, total
from umpire.engine.fields import Flag
from umpire.engine.rules import Context, Fact
from umpire.engine.state import Point, State
from umpire.mechanics.measuring import plotted
from umpire.mechanics.missions.special import edge_of
from umpire.systems.hollywood.ground.bases import those, usually_none, within
from umpire.systems.hollywood.ground.places import way_to_cover
from umpire.systems.hollywood.ground.watching import go, until_contact
from umpire.systems.hollywood.lookups import has, models, other, people, stealthy, this_round
from umpire.systems.hollywood.noise import heard_from
from umpire.systems.hollywood.pieces import ALLIES, AXIS, Model, Unit
from umpire.systems.hollywood.rolls import fame_of, spends_fame
from umpire.systems.hollywood.secrets import instruct, knows, proclaim, tell

PASS_MARK = 10


async def pluck_roll(c: Context, pluck: int, unit: Unit | None = None, title: str = "Pluck test") -> bool:
    edge, fame = edge_of(c.state, unit, "pluck"), fame_of(c, unit)
    needs = PASS_MARK - pluck - edge.bonus
    reading = total().then(lambda n: min(max(0, needs - n), fame + 1), f"a total of {needs} or more")
    side, passed = unit.side if unit else None, reading.then(lambda short: not short)

    async def throw(title: str) -> int:
        return await c.roll(
            "pluck", D6 * 2, reading, by=side, about=unit, title=title, rule="pluck-test", success=passed
        )

    short = await edge.rolled(throw, title, bool)
    if short and has(unit, "true-grit") and "true-grit" not in c.now(unit).used:
        c.change(unit, used=(*c.now(unit).used, "true-grit"))
        short = await c.roll(
            "pluck", D6 * 2, reading, by=side, about=unit, title=f"{title} (True Grit)", rule="true-grit"
        )
    return not short or (needs <= 12 and await spends_fame(c, unit, short, "to pass the Pluck test"))


async def _best_pluck(c: Context, unit: Unit) -> Unit:
    def in_reach(leader: Model) -> bool:
        return within(c.state, unit, leader, 12 if has(leader, "inspirational-leader") else 6)

    leaders = [one for one in models(c.state, unit.side) if one.leads and one.pluck > unit.pluck]
    near = await usually_none(c, "leaders", f"Leaders in reach of {unit.name}", leaders, in_reach, "leader")
    return max([unit, *near], key=lambda one: one.pluck)


async def pluck_test(c: Context, unit: Unit, purpose: str, rule: str) -> bool:
    source = await _best_pluck(c, unit)
    passed = await pluck_roll(c, source.pluck, unit, f"{unit.name}: Pluck test {purpose}")
    note, source_rule = ("", "pluck-test") if source is unit else (f"from {source.name}", "leader")
    why = [Fact("Pluck", str(source.pluck), note, source_rule), *edge_of(c.state, unit, "pluck").facts]
    text = f"{unit.name} {'passes' if passed else 'fails'} a Pluck test {purpose}."
    # The dice would give away a hidden Leader, so those who do not know of him read only the result.
    tell(c, text, rule, unit, source, why=why, otherwise=text if knows(None, c.now(unit)) else "")
    return passed


def daunted_by(unit: Unit, enemies: Iterable[Unit]) -> bool:
    return any(has(one, "fearsome") and one.side != unit.side for one in enemies)


async def dares(c: Context, unit: Unit, enemies: Iterable[Unit], deed: str) -> bool:
    """Whether it finds the nerve to attack these, if any of them is Fearsome."""
    return not daunted_by(unit, enemies) or await pluck_test(
        c, unit, f"to {deed} a Fearsome enemy", "fearsome-reputation"
    )


async def wakes(c: Context, unit: Unit) -> bool:
    """A Lobotomised model tests once a turn, before the first thing that it does."""
    model = c.now(unit)
    if not has(model, "lobotomised") or "lobotomised" in model.tried:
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
        force = [one for one in people(c.state) if one.side == side and one.status != "spare"]
        left = [one for one in force if one.active]
        broken = 2 * sum(one.status == "out" for one in force) >= len(force)
        if not (left and broken) or (side == AXIS and stealthy(c.state)):
            continue
        best, name = max(left, key=lambda one: (one.leads, one.pluck)), c.state.side_name(side)
        held = await pluck_roll(c, best.pluck, best, f"{name}: head for the hills?")
        why = edge_of(c.state, best, "pluck").facts
        text = f"The {name}, at half strength, {'hold on' if held else 'break'}"
        tell(
            c, f"{text}: {best.name} has Pluck {best.pluck}.", "head-for-the-hills", best, why=why, otherwise=f"{text}."
        )
        if not held:
            return side
    return None


def _can_dive(model: Model) -> bool:
    return model.alerted and not (model.engaged or model.prone or model.aboard)


async def dive_tests(c: Context, before: State, hit: Collection[str], source: Point) -> None:
    fallen = [one for one in models(before) if c.now(one).status == "out"]
    able = [one for one in models(c.state) if _can_dive(one) and not before.get(Model, one.id).aboard]

    def near_the_fallen(model: Model) -> bool:
        return any(one.side == model.side and within(before, one, model, 3) for one in fallen)

    friends = [one for one in able if one.id not in hit and any(one.side == lost.side for lost in fallen)]
    if c.reported and friends:
        c.clear_card()
    title = f"Friends within 3″ of {' or '.join(one.name for one in fallen)}"
    shaken = await those(c, "shaken", title, friends, near_the_fallen, "dive-test")
    for model in [*(one for one in able if one.id in hit), *shaken]:
        if not await pluck_test(c, model, "under fire", "dive-test"):
            await _dive(c, c.now(model), source)


async def _dive(c: Context, model: Model, source: Point) -> None:
    course = plotted(c.state, lambda: way_to_cover(c.state, model, source), None)
    title, rule = f"Cover within {model.name}'s reach", "dive-for-cover"
    in_reach = await c.find(
        "cover-in-reach", Flag(), lambda: bool(course), default=True, about=model, title=title, rule=rule, secret=True
    )
    c.change(model, barred="dive-for-cover", prone=not in_reach)
    deed = "dives for cover" if in_reach else "drops prone"
    tell(c, f"{model.name} {deed}, and cannot shoot this turn.", "dive-for-cover", model)
    proclaim(c, f"{model.name} {deed}.", model)
    if in_reach and course is None:
        instruct(c, f"{model.name}: into the nearest cover", model, moving=model)
    if in_reach and course and course.cost:
        path, _ = until_contact(c.state, model, course.path)
        await go(c, model, path)
        if model.side == ALLIES and course.cost > model.move / 2 + HAIR:
            heard_from(c, "running", ALLIES, model)
