"""The Rally phase: rally rolls and medics."""

from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.mechanics.modifiers import Modifier, facts, summed
from umpire.systems.falklands.counters import (
    best_leader,
    companions,
    helps,
    in_play,
    is_leg,
    kind,
    leadership,
    locked,
    morale,
)
from umpire.systems.falklands.damage import morale_check
from umpire.systems.falklands.pieces import Unit
from umpire.systems.falklands.secrets import interrupting, report
from umpire.systems.falklands.tables import RIFLES
from umpire.systems.falklands.terrain import in_cover


def in_rally_order(state: State, units: list[Unit]) -> list[Unit]:
    return sorted(units, key=lambda one: {"leader": 0, "chaplain": 1}.get(kind(state, one), 2))


def _cover(state: State, unit: Unit) -> Modifier:
    return Modifier("In cover", -2 * in_cover(state, unit), "cover")


async def try_to_rally(c: Context, unit: Unit, rule: str = "rally") -> None:
    state = c.state
    modifiers = [_cover(state, unit)]
    leader = best_leader(state, companions(state, unit), unit, ("leader", "chaplain"))
    if leader and kind(state, unit) != "leader":
        lent = "chaplain-rally" if kind(state, leader) == "chaplain" else "leaders"
        modifiers.append(Modifier(leader.name, -leadership(state, leader), lent, "leadership"))
    rallied = await morale_check(c, unit, summed(modifiers), "rally")
    needs = morale(state, unit) - summed(modifiers)
    text = f"{unit.name} {'rallies' if rallied else 'fails to rally'}, needing {needs} or less."
    report(c, text, rule, unit, why=facts(modifiers))
    c.change(unit, shaken=not rallied)


async def rally(c: Context, side: str) -> None:
    for unit in in_rally_order(c.state, in_play(c.state, side)):
        if not unit.shaken or locked(c.state, unit):
            continue
        urged = best_leader(c.state, companions(c.state, unit), unit, ("leader", "chaplain", "hero"))
        if urged or kind(c.state, unit) not in RIFLES:
            await try_to_rally(c, unit)
        else:
            c.log(f"{unit.name} has nobody to rally it.", "rally", to=side)
    for unit in in_play(c.state, side):
        if kind(c.state, unit) == "medic" and not unit.shaken and not locked(c.state, unit):
            with interrupting(c, side):
                await _treat(c, unit)


async def _treat(c: Context, medic: Unit) -> None:
    near = [one for one in companions(c.state, medic) if is_leg(c.state, one) and helps(c.state, medic, one)]
    options = [Option(f"wounded:{one.id}", f"Heal {one.name}") for one in near if one.wounded]
    options += [Option(f"shaken:{one.id}", f"Rally {one.name}") for one in near if one.shaken]
    if not options:
        return
    title = f"Whom does {medic.name} treat?"
    picked = await c.choose("patient", Pick(tuple(options)), by=medic.side, title=title, rule="medics")
    ailment, _, id = picked.partition(":")
    patient, cover = c.state.get(Unit, id), _cover(c.state, medic)
    cured = await morale_check(c, medic, cover.value, f"treat {patient.name}")
    did = ("heals" if ailment == "wounded" else "rallies") if cured else "can do nothing for"
    report(c, f"{medic.name} {did} {patient.name}.", "medics", medic, why=facts([cover]))
    c.change(patient, **{ailment: not cured})
