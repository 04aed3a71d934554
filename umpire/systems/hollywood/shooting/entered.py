"""A shot whose dice the players rolled for themselves."""

from collections.abc import Collection, Mapping, Sequence

from umpire.engine.fields import Option
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.engine.words import listed
from umpire.systems.hollywood.ground.bases import where
from umpire.systems.hollywood.noise import make_noise
from umpire.systems.hollywood.pieces import Model, Unit
from umpire.systems.hollywood.pluck import dive_tests
from umpire.systems.hollywood.results import JAMMED, MISSED, read_out, take_result
from umpire.systems.hollywood.secrets import proclaim, tell
from umpire.systems.hollywood.shooting.hits import JAM, MISS, STOPPED
from umpire.systems.hollywood.shooting.shield import knock_down
from umpire.systems.hollywood.shooting.weapons import Gun, discharge, spend_phase, unload


def failures(gun: Gun) -> tuple[Option, ...]:
    return (MISSED, JAMMED) if gun.can_jam else (MISSED,)


def lose_nerve(c: Context, gun: Gun, target: Unit) -> None:
    """The firer has failed his Pluck test, which costs him the shot and makes no noise."""
    spend_phase(c, gun)
    text = f"{gun.firer.name} loses his nerve, and does not fire at {target.name}."
    tell(c, text, "fearsome-reputation", gun.firer, target)
    proclaim(c, text, gun.firer, target)


async def enter_shots(c: Context, fired: Sequence[Gun], target: Unit, results: Mapping[str, str]) -> None:
    """`results` are by victim, the target among them. Noise, ammunition and Pluck tests follow as from the dice."""
    before, jammed = c.state, results[target.id] == JAMMED.value
    hit = [before.get(Unit, id) for id, result in results.items() if result not in (MISSED.value, JAMMED.value)]
    for gun in fired:
        spend_phase(c, gun)
        outcome = "jams" if jammed else f"hits {listed(one.name for one in hit)}" if hit else f"misses {target.name}"
        outcome = f" and {outcome}" if len(fired) == 1 else f" at {target.name}"
        tell(c, f"{gun.firer.name} fires the {gun.name}{outcome}.", "shoot", gun.firer, target, *hit)
        discharge(c, gun)
        if jammed:
            unload(c, gun)
        elif gun.row.kind in ("blast", "grenade"):
            make_noise(c, "explosion", where(before, target), gun.side)
    for victim in hit:
        await take_result(c, victim, results[victim.id])
        if all(gun.row.kind == "shield" for gun in fired) and isinstance(victim, Model):
            await knock_down(c, c.now(victim))
    ids = [one.id for one in hit]
    read_shots(c, before, [gun.firer for gun in fired], [target], ids, JAM if jammed else MISS)
    await dive_tests(c, before, ids, where(before, fired[0].firer))


def read_shots(
    c: Context, before: State, firers: Sequence[Unit], aimed: Sequence[Unit], hits: Collection[str], outcome: str
) -> None:
    """Nothing is said of a target that had already fallen to an earlier shot of the same volley."""
    missed = "misses"
    if outcome == JAM:
        missed = "has a jam while firing at"
    elif outcome.startswith(STOPPED):
        missed = f"{outcome.lower()} in front of"
    for id in dict.fromkeys((*(one.id for one in aimed), *hits)):
        if (victim := before.get(Unit, id)).active:
            unhurt = ("hits but does not hurt", "hit but do not hurt") if id in hits else (missed, "miss")
            read_out(c, before, firers, victim, unhurt)
