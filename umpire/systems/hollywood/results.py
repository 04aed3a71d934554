"""How an attack ended: the results that can be entered in place of its dice, and the sentence that is read aloud."""

from collections.abc import Sequence
from dataclasses import replace

from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.engine.words import listed, plural
from umpire.systems.hollywood.lookups import armoured
from umpire.systems.hollywood.pieces import Model, Unit, Vehicle
from umpire.systems.hollywood.secrets import proclaim
from umpire.systems.hollywood.vehicles.damage import RESULTS, apply_damage, harm
from umpire.systems.hollywood.wounds import fortune_saves, lose, take_out

LOSSES = {"wounded": 1, "wounded-twice": 2}
MISSED, JAMMED = Option("missed", "Miss", key="Q"), Option("jammed", "Jam", key="J")
LOST_NERVE = Option("daunted", "Loses nerve", key="N")
UNHURT, OUT = Option("unhurt", "Unhurt", key="W"), Option("out", "Out", key="O")
KEYS = {"wounded": "E", "wounded-twice": "R"}
KEYS |= {"stalled": "S", "light": "L", "lost-drive": "D", "lost-weapon": "G", "disabled": "I", "explodes": "O"}


def results_for(victim: Unit, *first: Option) -> tuple[Option, ...]:
    wounds = [Option(id, plural(lost, "wound"), key=KEYS[id]) for id, lost in LOSSES.items() if lost < victim.wounds]
    ends = [Option(id, name, key=KEYS[id]) for id, name in RESULTS.items() if id != "lost-weapon" or victim.equipment]
    out = replace(OUT, also="".join(KEYS[id] for id, lost in LOSSES.items() if lost >= victim.wounds))
    return (*first, UNHURT, *wounds, *(ends if armoured(victim) else [out]))


async def ask_result(c: Context, victim: Unit, *first: Option, about: Unit | None = None, rule: str = "shoot") -> str:
    field, title = Pick(results_for(victim, *first)), f"What happened to {victim.name}?"
    return str(await c.choose("result", field, by=None, about=about, title=title, rule=rule))


async def take_result(c: Context, victim: Unit, result: str) -> None:
    """That of an attack. Beside a real table, a hero may still spend Fortune on the wounds that were entered."""
    victim = c.now(victim)
    wounds = victim.wounds if result == OUT.value else LOSSES.get(result, 0)
    if c.reported and wounds and isinstance(victim, Model) and victim.active and victim.fortune:
        saved = 0
        while saved < wounds and await fortune_saves(c, victim):
            saved += 1
        if saved:
            lose(c, victim, wounds - saved)
            return
    await apply_result(c, victim, result)


async def apply_result(c: Context, victim: Unit, result: str) -> None:
    victim = c.now(victim)
    if not victim.active:
        return
    if lost := LOSSES.get(result):
        lose(c, victim, lost)
    elif result == "out" and isinstance(victim, Model):
        take_out(c, victim)
    elif result == "out":
        await harm(c, victim, victim.wounds, None)
    elif result in RESULTS and isinstance(victim, Vehicle):
        await apply_damage(c, c.change(victim, wounds=0), result)


def _damage_done(was: Vehicle, now: Vehicle) -> str:
    if now.lost_drive != was.lost_drive:
        return ", which loses its drive"
    if now.lost_weapons != was.lost_weapons:
        return ", which loses a weapon"
    if now.stalled != was.stalled:
        return f", which cannot move{' or shoot' * (now.silenced != was.silenced)} next turn"
    return f", which has {plural(now.wounds, 'Wound')} left" if now.wounds < was.wounds else ""


def read_out(c: Context, before: State, attackers: Sequence[Unit], victim: Unit, unhurt: tuple[str, str]) -> None:
    """What has become of a victim since `before`. If nothing, the verb is `unhurt`: singular and plural."""
    was, now = before.get(Unit, victim.id), c.now(victim)
    if not now.active:
        verb, rest = (("puts", "put"), " out of action") if isinstance(now, Model) else (("wrecks", "wreck"), "")
    elif isinstance(now, Vehicle) and now != was:
        verb = ("disables", "disable") if now.disabled else ("damages", "damage")
        rest = "" if now.disabled else _damage_done(before.get(Vehicle, now.id), now)
    elif now.wounds < was.wounds:
        verb, rest = ("wounds", "wound"), f", who has {plural(now.wounds, 'Wound')} left"
    elif isinstance(now, Model) and isinstance(was, Model) and now.prone and not was.prone:
        verb, rest = ("knocks", "knock"), " down, unhurt"
    else:
        verb, rest = unhurt, ""
    who = listed(one.name for one in attackers)
    proclaim(c, f"{who} {verb[len(attackers) > 1]} {victim.name}{rest}.", *attackers, victim)
