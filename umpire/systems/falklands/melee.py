"""Melee: who can fight, the odds, and British resiliency."""

from fractions import Fraction

from umpire.engine.fields import PickMany
from umpire.engine.rules import Context, Fact, piece_option
from umpire.engine.state import EVERYONE, State
from umpire.engine.words import listed
from umpire.mechanics.modifiers import Modifier, facts, summed
from umpire.systems.falklands.arms import sources
from umpire.systems.falklands.counters import (
    best_leader,
    counter,
    formation,
    friends_in,
    in_melee,
    is_leg,
    kind,
    leadership,
    marksman,
)
from umpire.systems.falklands.damage import eliminate
from umpire.systems.falklands.pieces import Place, Unit, battle
from umpire.systems.falklands.rally import in_rally_order, try_to_rally
from umpire.systems.falklands.rolls import in_flash, kills
from umpire.systems.falklands.secrets import interrupting, watch
from umpire.systems.falklands.tables import MMCS, SMCS, OddsColumn, charts
from umpire.systems.falklands.terrain import carded


def _missile_team(state: State, unit: Unit) -> bool:
    return kind(state, unit) == "team" and bool(counter(state, unit).gun)


def melee_firepower(state: State, unit: Unit) -> int:
    if _missile_team(state, unit):
        return 1
    return sum(one.firepower for one in sources(state, unit.but(used=()), 0)) + counter(state, unit).melee


def eligible(state: State, unit: Unit) -> bool:
    what = kind(state, unit)
    return not unit.shaken and (what in (*MMCS, "hero") or (what == "leader" and melee_firepower(state, unit) > 0))


def may_enter(state: State, group: list[Unit]) -> bool:
    fighters = [one for one in group if eligible(state, one) and kind(state, one) != "team"]
    return bool(fighters) and all(one in fighters or (kind(state, one) in SMCS and not one.shaken) for one in group)


def _men(state: State, place: Place, side: str | None) -> list[Unit]:
    return [one for one in friends_in(state, place, side) if is_leg(state, one)]


def _fighters(state: State, place: Place, side: str | None) -> list[Unit]:
    return [one for one in _men(state, place, side) if eligible(state, one)]


def odds_column(state: State, attack: int, defence: int, shift: int = 0) -> OddsColumn:
    columns = sorted(charts(state).melee.values(), key=lambda one: Fraction(one.attack, one.defence))
    reached = sum(attack * one.defence >= defence * one.attack for one in columns)
    return columns[min(max(reached - 1, 0) + shift, len(columns) - 1)]


def blow(state: State, place: Place, side: str, targets: list[Unit]) -> tuple[int, dict[str, bool], list[Fact]]:
    """What a side needs to roll, its dice, and why."""
    ours = _fighters(state, place, side)
    attack, defence = (sum(melee_firepower(state, one) for one in units) for units in (ours, targets))
    heroic = any(kind(state, one) == "hero" for one in ours)
    column = odds_column(state, attack, defence, heroic)
    unarmed = [one for one in _men(state, place, side) if one not in ours]
    leaders = [leader for one in ours if (leader := best_leader(state, unarmed, one))]
    modifiers = [
        Modifier("Leadership", max((leadership(state, one) for one in leaders), default=0), "leaders"),
        Modifier("Missile team alone", -all(_missile_team(state, one) for one in ours), "melee-eligible"),
        Modifier("Against a missile team", all(_missile_team(state, one) for one in targets), "melee-eligible"),
    ]
    marksmen = [marksman(state, one) for one in ours]
    dice = {"d8": any(marksmen) if state.option("mixed-d8") else all(marksmen), "flash": in_flash(state, side)}
    needs = column.kill - summed(modifiers)
    bonus = any(counter(state, one).melee for one in (*ours, *targets))
    on, rule = ("d8 + d6", "marksmanship-melee") if dice["d8"] else ("2d6", "melee-round")
    why = [
        Fact("Firepower", f"{attack} to {defence}", "with M" * bonus, "melee-bonus" if bonus else "melee-eligible"),
        Fact("Odds", f"{column.attack}:{column.defence}", "hero" * heroic, "heroes" if heroic else "melee-round"),
        *facts(modifiers),
        Fact(
            "Needs", f"{needs} or more", *(("best two of 3d6", "flash-sniper-melee") if dice["flash"] else (on, rule))
        ),
    ]
    return needs, dice, why


def show_blow(c: Context, state: State, place: Place, side: str, targets: list[Unit]) -> None:
    needs, dice, why = blow(state, place, side, targets)

    async def outcome(c: Context) -> str:
        return "Kills" if await kills(c, None, needs, **dice) else "Fails"

    c.fact(f"{state.side_name(side)} strike")
    carded(c, why)
    c.forecast(f"{state.side_name(side)} strike", outcome, ("Fails", "Kills"))


def preview(c: Context, state: State, place: Place, side: str) -> None:
    """Both sides' chances, if each goes for all of the other."""
    sides = side, state.enemy(side)
    if all(_fighters(state, place, one) for one in sides):
        for one in sides:
            show_blow(c, state, place, one, _fighters(state, place, state.enemy(one)))


def _tell(c: Context, text: str, rule: str, why: list[Fact] | None = None) -> None:
    c.log(text, rule, to=EVERYONE, why=why or ())


async def charge(c: Context, place: Place, side: str) -> None:
    """Someone has just entered."""
    await _resiliency(c, place, c.state.enemy(side))
    if place not in battle(c.state).melees:
        await fight(c, place, side)


async def _resiliency(c: Context, place: Place, side: str) -> None:
    if _fighters(c.state, place, side) and not c.state.option("resiliency-always"):
        return
    for unit in in_rally_order(c.state, _men(c.state, place, side)):
        if unit.shaken and formation(c.state, unit).resilient:
            await try_to_rally(c, unit, "resiliency")


async def fight(c: Context, place: Place, active: str) -> None:
    c.change(battle(c.state), melees=(*battle(c.state).melees, place))
    sides = active, c.state.enemy(active)
    for unit in (one for side in sides for one in _men(c.state, place, side)):
        c.change(unit, moved=True, under_way=False)
    watch(c)
    _remove_the_helpless(c, place)
    if not in_melee(c.state, place):
        return
    dead = []
    for side in sides:
        with interrupting(c, side):
            dead += await _strike(c, place, side)
    for unit in dead:
        eliminate(c, unit)
    _remove_the_helpless(c, place, sides if dead else ())
    if in_melee(c.state, place):
        _tell(c, f"The melee in {place} goes on.", "melee-locked")


async def _strike(c: Context, place: Place, side: str) -> list[Unit]:
    targets = _fighters(c.state, place, c.state.enemy(side))
    if not targets or not _fighters(c.state, place, side):
        return []
    show_blow(c, c.state, place, side, targets)
    if len(targets) > 1:
        options = tuple(piece_option(one, detail=f"firepower {melee_firepower(c.state, one)}") for one in targets)
        ids, title = [one.id for one in targets], f"Melee in {place}: whom do you strike?"
        ids = await c.choose("victims", PickMany(options, 1), by=side, default=ids, title=title, rule="melee-round")
        targets = [one for one in targets if one.id in ids]
    needs, dice, why = blow(c.state, place, side, targets)
    killed = await kills(c, side, needs, **dice)
    result = f"{'kill' if killed else 'fail to kill'} {listed(one.name for one in targets)}"
    _tell(c, f"Melee in {place}: the {c.state.side_name(side)}, needing {needs}, {result}.", "melee-round", why)
    return targets if killed else []


def _remove_the_helpless(c: Context, place: Place, sides: tuple[str, ...] | None = None) -> None:
    if sides is None:
        sides = tuple(c.state.sides) if in_melee(c.state, place) else ()
    for side in sides:
        if (men := _men(c.state, place, side)) and not _fighters(c.state, place, side):
            rule = "chaplain-melee" if all(kind(c.state, one) == "chaplain" for one in men) else "melee-helpless"
            _tell(c, f"With nobody to fight for them in {place}, {listed(one.name for one in men)} fall.", rule)
            for one in men:
                eliminate(c, one)
