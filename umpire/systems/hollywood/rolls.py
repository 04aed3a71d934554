"""Rolling a model's dice: re-rolls, then modifiers, then Fame."""

from dataclasses import dataclass
from typing import Any

from umpire.engine.dice import D6, total
from umpire.engine.fields import Flag
from umpire.engine.rules import Context, Interrupt
from umpire.engine.words import plural
from umpire.mechanics.missions.special import edge_of
from umpire.systems.hollywood.ground.bases import usually_none, within
from umpire.systems.hollywood.lookups import models, other
from umpire.systems.hollywood.pieces import Model, Unit
from umpire.systems.hollywood.secrets import knows, readers, tell

FUMBLE, SUCCESS, FLOURISH = 1, 2, 6
"""The three results of a jump, a climb, a door or a fall from the saddle."""


@dataclass(frozen=True, slots=True)
class Test:
    """One die against a score. `notice` is a natural roll that matters, and `reroll` is taken after a failure."""

    name: str
    title: str
    needs: int
    rule: str
    bonus: int = 0
    notice: int = 0
    reroll: bool = False
    blind: bool = False
    """The umpire rolls it, with no Fame, since the figure's side does not know of the target."""


def modified(face: int, bonus: int) -> int:
    return min(6, max(1, face + bonus))


def fame_of(c: Context, unit: Unit | None) -> int:
    model = c.state.maybe(Model, unit.id) if unit else None
    return model.fame if model else 0


async def _fame_price(c: Context, hero: Model) -> int:
    spies = [one for one in models(c.state, other(hero.side)) if "distraction" in one.traits and knows(hero.side, one)]
    title = f"Spies within 3″ of {hero.name}"
    near = await usually_none(c, "spies", title, spies, lambda spy: within(c.state, hero, spy, 3), "distraction-fame")
    return 2 if near else 1


async def offer(c: Context, rule: str, field: Flag, hero: Model, title: str, text: str, *, default: bool) -> Any:
    """Fame or Fortune, for either of which a side may have left a standing order.

    Beside a real table the next die takes the `default` for granted, and Enter never spends a point.
    """
    chance = Interrupt(rule, False, ((True, 0),), granted_by_rolling=c.reported)
    return await c.choose(
        rule, field, by=hero.side, default=default, about=hero, title=title, text=text, rule=rule, interrupt=chance,
        deliberate=default and c.reported,
    )  # fmt: skip


async def spends_fame(c: Context, unit: Unit | None, points: int, aim: str) -> bool:
    """Offers to move a die by enough to change the result, if the hero can pay for that."""
    if unit is None or not 0 < points <= fame_of(c, unit):
        return False
    hero = c.state.get(Model, unit.id)
    cost = points * await _fame_price(c, hero)
    if cost > hero.fame:
        return False
    title, text = f"{hero.name}: spend {cost} Fame {aim}?", f"{hero.fame} Fame left."
    field = Flag(f"Spend {cost} Fame", "Keep it")
    if not await offer(c, "fame", field, hero, title, text, default=False):
        return False
    c.change(hero, fame=hero.fame - cost)
    c.log(f"{hero.name} spends {plural(cost, 'point')} of Fame {aim}.", "fame", to=readers(c.state, hero), dice=False)
    return True


async def roll_test(c: Context, unit: Unit | None, test: Test, face: int | None = None) -> tuple[bool, bool]:
    """Whether it passes, and whether the die showed the noticed number. With no unit, the umpire rolls."""
    edge, unit = edge_of(c.state, unit, test.name), None if test.blind else unit
    fame, bonus = fame_of(c, unit), test.bonus + edge.bonus

    def read(rolled: int) -> tuple[int, bool]:
        return min(max(0, test.needs - modified(rolled, bonus)), fame + 1), rolled == test.notice

    async def throw(title: str) -> tuple[int, bool]:
        need = f"{max(1, test.needs - bonus)} or more"
        reading = total().then(read, need, lambda one: not read(one.value)[0])
        return await c.roll(test.name, D6, reading, by=unit.side if unit else None, title=title, rule=test.rule)

    short, noticed = await throw(test.title) if face is None else read(face)
    if short and (test.reroll or edge.re_rolls):
        short, noticed = await throw(f"{test.title} (re-roll)" if test.reroll else edge.again(test.title))
    return not short or await spends_fame(c, unit, short, f"to pass “{test.title}”"), noticed


async def passes(c: Context, unit: Unit | None, test: Test) -> bool:
    return (await roll_test(c, unit, test))[0]


def grade(face: int) -> int:
    return face if face in (FUMBLE, FLOURISH) else SUCCESS


async def feat(
    c: Context, model: Model | None, name: str, title: str, rule: str, *, reroll: int = 0, best: int = 6
) -> int:
    """A die read as 1, 2-5 or 6. A result of `reroll` or less may be rolled again; none above `best` is any better."""
    side, reading = model.side if model else None, total("2 or more; a 6 is best" if best == 6 else "2 or more")
    face = await c.roll(name, D6, reading, by=side, title=title, rule=rule)
    if grade(face) <= reroll and face < best:
        question = f"{title}: roll again, hoping for a 6?"
        if face == FUMBLE or await c.agrees("re-roll", question, by=side, rule=rule):
            face = await c.roll(name, D6, reading, by=side, title=f"{title} (re-roll)", rule=rule)
    if face == FUMBLE and await spends_fame(c, model, 1, "to turn the 1 into a 2"):
        face = SUCCESS
    if FUMBLE < face < best and await spends_fame(c, model, FLOURISH - face, f"to turn the {face} into a 6"):
        face = FLOURISH
    return grade(face)


async def dice_off(c: Context, title: str, rule: str, first: str, second: str) -> str:
    """One even die: the first side on 1-3, the second on 4-6."""
    names = f"1-3 {c.state.side_name(first)}, 4-6 {c.state.side_name(second)}"
    low = await c.roll("dice-off", D6, total().then(lambda n: n <= 3, names), by=first, title=title, rule=rule)
    winner = first if low else second
    tell(c, f"{title}: the dice favour the {c.state.side_name(winner)}.", rule)
    return winner
