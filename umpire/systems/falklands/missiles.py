"""Guided missiles: the return fire that a launch draws, and running out."""

from collections.abc import Sequence

from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.systems.falklands.arms import can_react, sources
from umpire.systems.falklands.counters import on_map
from umpire.systems.falklands.direct_fire import can_harm, joiners, open_fire
from umpire.systems.falklands.pieces import Unit
from umpire.systems.falklands.rolls import depletes
from umpire.systems.falklands.secrets import interrupting, report
from umpire.systems.falklands.spotting import aim, has_spotted
from umpire.systems.falklands.tables import Weapon

HOLD = "hold"


def small_arms_options(state: State, side: str, target: Unit) -> list[Option]:
    """Each unit that could answer with direct fire."""
    options = []
    for unit in on_map(state, side):
        if can_react(state, unit) and can_harm(state, unit, target) and (line := aim(state, unit, target)).sight.clear:
            firing = sources(state, unit, line.range, hurried=unit.ops_complete)
            if firing:
                detail = f"{unit.place}, firepower {sum(one.firepower for one in firing)} at range {line.range}"
                options.append(Option(unit.id, unit.name, detail, unit.id))
    return options


async def who_fires(c: Context, options: Sequence[Option], title: str, text: str, rule: str) -> str:
    field = Pick((Option(HOLD, "Hold fire"), *options))
    picked: str = await c.choose("reaction", field, by=c.side, default=HOLD, title=title, text=text, rule=rule)
    return picked


async def react_with_small_arms(c: Context, lead: Unit, target: Unit) -> list[str]:
    return await open_fire(c, [lead], target, reacting=True, optional=joiners(c.state, lead, target, reacting=True))


async def return_fire(c: Context, team: Unit) -> bool:
    """Each enemy that can may fire once at a team that is guiding a missile. True if it took a damage check."""
    side, flinched = c.state.enemy(team.side), False
    while not (team := c.now(team)).out and has_spotted(c.state, side, team):
        if not (options := small_arms_options(c.state, side, team)):
            break
        with interrupting(c, side):
            text = "If it has to take a damage check, the missile misses."
            picked = await who_fires(c, options, f"Fire at {team.name} as it launches?", text, "missile-fire")
            if picked != HOLD:
                flinched |= team.id in await react_with_small_arms(c, c.state.get(Unit, picked), team)
        if picked == HOLD:
            break
    return flinched


def spend_missile(c: Context, team: Unit, weapon: Weapon, coloured: int) -> None:
    if depletes(coloured, weapon.depletion):
        c.change(team, depleted=True)
        report(c, f"{team.name} has fired its last missile.", "missile-depletion", team)
    elif c.unlogged:
        report(c, f"{team.name} has missiles left.", "missile-depletion", team)
