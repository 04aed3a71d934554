"""How an attack ended: the results that can be entered in place of its dice, and the sentence that is read aloud."""

from collections.abc import Sequence

from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.engine.words import listed, plural
from umpire.systems.hollywood.lookups import armoured
from umpire.systems.hollywood.pieces import Model, Unit, Vehicle
from umpire.systems.hollywood.secrets import proclaim, tell
from umpire.systems.hollywood.vehicles.damage import RESULTS, apply_damage, harm
from umpire.systems.hollywood.wounds import take_out

LOSSES = {"wounded": 1, "wounded-twice": 2}
MISSED, JAMMED = Option("missed", "Miss"), Option("jammed", "Jam")


def results_for(victim: Unit, *first: Option) -> tuple[Option, ...]:
    wounds = [Option(id, plural(lost, "wound")) for id, lost in LOSSES.items() if lost < victim.wounds]
    ends = [Option(id, name) for id, name in RESULTS.items() if id != "lost-weapon" or victim.equipment]
    return (*first, Option("unhurt", "Unhurt"), *wounds, *(ends if armoured(victim) else [Option("out", "Out")]))


async def ask_result(c: Context, victim: Unit, *first: Option, about: Unit | None = None, rule: str = "shoot") -> str:
    field, title = Pick(results_for(victim, *first)), f"What happened to {victim.name}?"
    return str(await c.choose("result", field, by=None, about=about, title=title, rule=rule))


async def apply_result(c: Context, victim: Unit, result: str) -> None:
    victim = c.now(victim)
    if not victim.active:
        return
    if lost := LOSSES.get(result):
        left = c.change(victim, wounds=victim.wounds - lost).wounds
        tell(c, f"{victim.name} loses {plural(lost, 'Wound')} and has {left} left.", "profile", victim)
    elif result == "out" and isinstance(victim, Model):
        take_out(c, victim)
    elif result == "out":
        await harm(c, victim, victim.wounds, None)
    elif result in RESULTS and isinstance(victim, Vehicle):
        await apply_damage(c, c.change(victim, wounds=0), result)


def read_out(c: Context, before: State, attackers: Sequence[Unit], victim: Unit, unhurt: tuple[str, str]) -> None:
    """What has become of a victim since `before`. If nothing, the verb is `unhurt`: singular and plural."""
    was, now = before.get(Unit, victim.id), c.now(victim)
    if not now.active:
        verb, rest = (("puts", "put"), " out of action") if isinstance(now, Model) else (("wrecks", "wreck"), "")
    elif isinstance(now, Vehicle) and now != was:
        verb, rest = ("disables", "disable") if now.disabled else ("damages", "damage"), ""
    elif now.wounds < was.wounds:
        verb, rest = ("wounds", "wound"), f", who has {plural(now.wounds, 'Wound')} left"
    elif isinstance(now, Model) and isinstance(was, Model) and now.prone and not was.prone:
        verb, rest = ("knocks", "knock"), " down, unhurt"
    else:
        verb, rest = unhurt, ""
    who = listed(one.name for one in attackers)
    proclaim(c, f"{who} {verb[len(attackers) > 1]} {victim.name}{rest}.", *attackers, victim)
