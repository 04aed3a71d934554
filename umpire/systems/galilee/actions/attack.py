"""The Attack action: with which weapon, and at whom or what."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from umpire.boards.plane import distance, tidy
from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick, Spot
from umpire.engine.rules import Action, Context, piece_option
from umpire.engine.state import State
from umpire.mechanics.measuring import measured, plotted
from umpire.mechanics.movement import stay_on_table
from umpire.systems.galilee.combat.blast import fire_blast
from umpire.systems.galilee.combat.shots import may_use, shoot_or_strike
from umpire.systems.galilee.figures import Arm, Figure, Slot, arms, enemies
from umpire.systems.galilee.ground.town import BASE, bar, can_reach, on_level, range_between, sees
from umpire.systems.galilee.turn.activation import figure_action, spend


async def attack_figure(c: Context, firer: Figure, arm: Arm, target: Figure) -> None:
    if not c.reported:
        c.fact(f"{arm.weapon.name} at {target.name}")
    if arm.weapon.blast:
        await fire_blast(c, firer, arm, target.place, target)
    else:
        await shoot_or_strike(c, firer, arm, target)


def _may_attack(slot: Slot, at_a_point: bool, state: State, figure: Figure) -> Iterator[Refusal]:
    arm, foes = arms(state, figure)[slot], enemies(state, figure)
    yield from may_use(figure, arm)
    if not foes and not plotted(state, lambda: at_a_point, False):
        yield Refusal("No enemy is in sight.", "line-of-sight", firm=True)
    if arm.weapon.melee and not measured(state, lambda: _within_reach(state, figure, arm), True):
        yield Refusal("No enemy is in base contact.", "attack-action")


def _within_reach(state: State, firer: Figure, arm: Arm) -> list[Figure]:
    return [one for one in enemies(state, firer) if can_reach(state, firer, arm, one.place)]


def _by_range(state: State, firer: Figure, arm: Arm) -> list[Option]:
    """Those within reach come first, nearest first. The rest can be picked, for the umpire to overrule."""
    near = _within_reach(state, firer, arm)
    foes = sorted(enemies(state, firer), key=lambda one: (one not in near, distance(firer.place.at, one.place.at)))
    ranges = {one.id: f"range {range_between(state, firer.place, one.place, arm.bases)}" for one in near}
    return [piece_option(one, detail=ranges.get(one.id, "out of sight or reach")) for one in foes]


async def _at_a_figure(c: Context, firer: Figure, arm: Arm) -> None:
    foes = plotted(c.state, lambda: _by_range(c.state, firer, arm), map(piece_option, enemies(c.state, firer)))
    title = f"{firer.name}'s target"
    id = await c.choose("target", Pick(tuple(foes)), by=firer.side, title=title, rule="line-of-sight")
    await attack_figure(c, spend(c, firer), arm, c.state.get(Figure, id))


async def _at_a_point(c: Context, firer: Figure, arm: Arm) -> None:
    """A click on an enemy's base names that figure."""
    hints = tuple(one.place.at for one in _within_reach(c.state, firer, arm))
    field = Spot(firer.place.at, (arm.weapon.reach or 10) * bar(c.state) + BASE / 2, hints)
    title, text = f"Where does {firer.name} aim the {arm.name}?", "Pick an enemy, or any point in sight."
    point = tidy(await c.choose("point", field, by=firer.side, title=title, text=text, rule="blast"))
    stay_on_table(c.state, [point], "blast", "That point is off the table.")
    named = [one for one in enemies(c.state, firer) if distance(one.place.at, point) <= BASE / 2]
    spend(c, firer)
    if named:
        await attack_figure(c, firer, arm, max(named, key=lambda one: sees(c.state, firer.place, one.place)))
    else:
        await fire_blast(c, firer, arm, on_level(c.state, point, firer.place), None)


def _attack_action(id: str, title: str, key: str, slot: Slot, *, at_a_point: bool = False, **more: Any) -> Action:
    """`title` may name the `{weapon}`."""

    def carries(state: State, figure: Figure) -> object:
        arm = arms(state, figure).get(slot)
        return arm and (arm.weapon.blast or id != "fire-at-point")

    def called(state: State, figure: Figure) -> str:
        return title.format(weapon=arms(state, figure)[slot].name)

    async def run(c: Context, firer: Figure) -> None:
        anywhere = at_a_point and plotted(c.state, lambda: "target" not in c.args, False)
        await (_at_a_point if anywhere else _at_a_figure)(c, firer, arms(c.state, firer)[slot])

    return figure_action(id, called, key, carries, partial(_may_attack, slot, at_a_point), **more)(run)


attack = _attack_action("attack", "Attack: {weapon}", "A", "main", gesture="target")
melee = _attack_action("melee", "Melee: {weapon}", "K", "melee", gesture="target")
fire_at_point = _attack_action("fire-at-point", "Fire at a point", "P", "main", at_a_point=True, plotted=True)
grenade = _attack_action("grenade", "Throw a grenade", "G", "grenade", at_a_point=True)
