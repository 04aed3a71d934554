"""Melee: who can fight, the odds, and British resiliency."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from umpire.boards.hexes.grid import centre
from umpire.boards.hexes.ground import called
from umpire.engine.errors import Refusal
from umpire.engine.fields import PickMany
from umpire.engine.rules import Context, Fact, action, piece_option
from umpire.engine.state import State
from umpire.mechanics.modifiers import Modifiers, Row, facts, summed
from umpire.mechanics.visibility import announce
from umpire.systems.falklands.counters import (
    best_leader,
    counter,
    formation,
    is_leg,
    kind,
    lent_by,
    marksman,
    missile_team,
)
from umpire.systems.falklands.fire.arms import sources
from umpire.systems.falklands.fire.damage import Toll, eliminate
from umpire.systems.falklands.pieces import Place, Unit, battle, hex_of
from umpire.systems.falklands.prompts import carded, interrupting
from umpire.systems.falklands.rolls import in_flash, kills
from umpire.systems.falklands.seeing.secrets import VISIBILITY, headline, watch
from umpire.systems.falklands.sequence.impulses import activate, not_free, operating
from umpire.systems.falklands.sequence.rally import in_rally_order, try_to_rally
from umpire.systems.falklands.sheets import as_results
from umpire.systems.falklands.stacks import friends_in, in_melee, locked
from umpire.systems.falklands.tables import MMCS, SMCS, OddsColumn, charts
from umpire.systems.falklands.wording import names, they


class Blow(NamedTuple):
    leadership: int
    by_missile_team: bool
    against_missile_team: bool


MELEE = Modifiers[Blow](
    "melee-eligible",
    Row("Leadership", lambda blow: blow.leadership, rule="leaders"),
    Row("Missile team alone", -1, lambda blow: blow.by_missile_team),
    Row("Against a missile team", +1, lambda blow: blow.against_missile_team),
)


def melee_firepower(state: State, unit: Unit) -> int:
    if missile_team(state, unit):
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
    lent = max(lent_by(state, best_leader(state, unarmed, one)).value for one in ours)
    teams = (all(missile_team(state, one) for one in units) for units in (ours, targets))
    modifiers = MELEE.of(Blow(lent, *teams))
    marksmen = [marksman(state, one) for one in ours]
    dice = {"d8": any(marksmen) if state.option("mixed-d8") else all(marksmen), "flash": in_flash(state, side)}
    needs = column.kill - summed(modifiers)
    bonus = any(counter(state, one).melee for one in (*ours, *targets))
    on, rule = ("d8 + d6", "marksmanship-melee") if dice["d8"] else ("2d6", "melee-round")
    if dice["flash"]:
        on, rule = "best two of 3d6", "flash-sniper-melee"
    boosted = ("with the melee bonus", "melee-bonus") if bonus else ("", MELEE.rule)
    shifted = ("a column up, for a hero", "heroes") if heroic else ("", "melee-round")
    firepower = Fact("Firepower", f"{attack} to {defence}", *boosted)
    odds = Fact("Odds", f"{column.attack}:{column.defence}", *shifted)
    return needs, dice, [firepower, odds, *facts(modifiers), Fact("Needs", f"{needs} or more", on, rule)]


def show_blow(c: Context, state: State, place: Place, side: str, targets: list[Unit]) -> None:
    needs, dice, why = blow(state, place, side, targets)

    async def outcome(c: Context) -> str:
        return "Kills" if await kills(c, None, needs, **dice) else "Fails"

    c.fact(f"{state.side_name(side)} strike")
    carded(c, why)
    c.forecast(f"{state.side_name(side)} strike", outcome, ("Fails", "Kills"))


async def confirm_melee(c: Context, state: State, place: Place, side: str, title: str, label: str) -> None:
    """Shows both sides' chances, if each goes for all of the other. One that is reported has already begun."""
    if c.reported:
        return
    sides = side, state.enemy(side)
    if all(_fighters(state, place, one) for one in sides):
        for one in sides:
            show_blow(c, state, place, one, _fighters(state, place, state.enemy(one)))
    await c.declare(title, label)


async def join_melee(c: Context, place: Place, side: str) -> None:
    """Someone has just entered."""
    await _resiliency(c, place, c.state.enemy(side))
    if place not in battle(c.state).melees:
        await fight(c, place, side)


async def _resiliency(c: Context, place: Place, side: str) -> None:
    others_fight = any(kind(c.state, one) != "leader" for one in _fighters(c.state, place, side))
    if others_fight and not c.state.option("resiliency-always"):
        return
    toll = Toll()
    for unit in in_rally_order(c.state, _men(c.state, place, side)):
        if unit.shaken and formation(c.state, unit).resilient:
            await try_to_rally(c, unit, toll, "resiliency")
    toll.read_out(c)


async def fight(c: Context, place: Place, active: str) -> None:
    c.change(battle(c.state), melees=(*battle(c.state).melees, place))
    sides = active, c.state.enemy(active)
    men = [one for side in sides for one in _men(c.state, place, side)]
    for unit in men:
        c.change(unit, moved=True, under_way=False)
    watch(c)
    _cue_blows(c, place, active, _men(c.state, place, sides[1]))
    _remove_the_helpless(c, place, c.state.sides if in_melee(c.state, place) else ())
    if in_melee(c.state, place):
        await _exchange_blows(c, place, sides)
    fallen = [one for one in men if c.now(one).out]
    headline(c, f"Melee in {called(c.state, place)}: {they(fallen, 'falls', 'fall') if fallen else 'nobody falls'}.")


def _cue_blows(c: Context, place: Place, side: str, targets: list[Unit], need: str = "") -> None:
    here, to = centre(hex_of(place)), VISIBILITY.readers(c.state, *_men(c.state, place, side), *targets)
    for man, target in product(_men(c.state, place, side), targets):
        c.cue("fight", man, target, points=(here, here), need=need, to=to)


async def _exchange_blows(c: Context, place: Place, sides: Sequence[str]) -> None:
    dead = []
    for side in sides:
        with interrupting(c, side):
            dead += await _strike(c, place, side)
    for unit in dead:
        eliminate(c, unit)
    _remove_the_helpless(c, place, sides if dead else ())
    if in_melee(c.state, place):
        announce(c, f"The melee in {called(c.state, place)} goes on.", "melee-locked")


async def _strike(c: Context, place: Place, side: str) -> list[Unit]:
    targets = _fighters(c.state, place, c.state.enemy(side))
    if not targets or not _fighters(c.state, place, side):
        return []
    if not c.reported:
        show_blow(c, c.state, place, side, targets)
    if len(targets) > 1:
        options = tuple(piece_option(one, detail=f"firepower {melee_firepower(c.state, one)}") for one in targets)
        field, ids = PickMany(options, 1), [one.id for one in targets]
        title = "Who is struck" if c.reported else f"Melee in {called(c.state, place)}: whom do you strike?"
        ids = await c.choose("victims", field, by=side, default=ids, title=title, rule="melee-round", usual=True)
        targets = [one for one in targets if one.id in ids]
    needs, dice, why = blow(c.state, place, side, targets)
    if side == c.state.clock.side:
        _cue_blows(
            c, place, side, targets, f"{'The best two' if dice['flash'] else 'They'} must add up to {needs} or more"
        )
    tapped = None
    if c.reported:
        show_blow(c, c.state, place, side, targets)
        tapped = await c.declare(f"Melee in {called(c.state, place)}", "Strike", results=as_results(("fail", "kill")))
    killed = tapped == "kill" if tapped else await kills(c, side, needs, **dice)
    result = f"{'kill' if killed else 'fail to kill'} {names(targets)}"
    text = f"Melee in {called(c.state, place)}: the {c.state.side_name(side)}, needing {needs}, {result}."
    announce(c, text, "melee-round", why, dice=True)
    return targets if killed else []


def _remove_the_helpless(c: Context, place: Place, sides: Sequence[str]) -> None:
    for side in sides:
        if (men := _men(c.state, place, side)) and not _fighters(c.state, place, side):
            rule = "chaplain-melee" if all(kind(c.state, one) == "chaplain" for one in men) else "melee-helpless"
            announce(
                c, f"With nobody to fight for them in {called(c.state, place)}, {they(men, 'falls', 'fall')}.", rule
            )
            for one in men:
                eliminate(c, one)


def fighting(state: State, unit: Unit) -> bool:
    return operating(state, unit) and locked(state, unit)


def _may_fight(state: State, unit: Unit) -> Iterator[Refusal]:
    if unit.place in battle(state).melees:
        yield Refusal(f"A round has been fought in {called(state, unit.place)} this turn.", "melee-entry")
    yield from not_free(state, unit)


@action("fight", "Fight a round", Unit, applies=fighting, objections=_may_fight, key="R")
async def fight_on(c: Context, unit: Unit) -> None:
    await confirm_melee(c, c.state, unit.place, unit.nation, f"Another round in {called(c.state, unit.place)}", "Fight")
    activate(c, unit)
    await fight(c, unit.place, unit.nation)
