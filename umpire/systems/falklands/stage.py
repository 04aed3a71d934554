"""What a scenario's own mission can do in this game."""

from umpire.boards.hexes.ground import called
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.engine.words import listed
from umpire.mechanics.missions.stage import RollKind, Stage
from umpire.systems.falklands.counters import can_carry, counter, kind
from umpire.systems.falklands.fire.arms import sources
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.ground.terrain import can_stand
from umpire.systems.falklands.pieces import ObjectiveHex, Unit, battle, headquarters, update_headquarters
from umpire.systems.falklands.seeing.secrets import blind
from umpire.systems.falklands.seeing.spotting import mark_spotted
from umpire.systems.falklands.sequence.turns import TURNS
from umpire.systems.falklands.sequence.victory import VICTORY
from umpire.systems.falklands.stacks import enemies_in, overstacked, where
from umpire.systems.falklands.tables import LEGS


def _terms(state: State) -> str:
    now, hexes = battle(state), [called(state, one.hex) for one in state.all(ObjectiveHex)]
    attacker, defender = (state.side_name(side) for side in (now.attacker, state.enemy(now.attacker)))
    if not hexes:
        return f"A side with nobody left loses. When time is up, the {defender} win."
    return (
        f"The {attacker} win if they hold {max(now.needed, 1)} of {listed(hexes)} at the end, and else the {defender}."
    )


def _fits(state: State, unit: Unit) -> bool:
    afloat_or_aloft = kind(state, unit) in ("ship", "helicopter")
    barred = not afloat_or_aloft and not can_stand(landscape(state), counter(state, unit), unit.in_hex)
    return not (barred or enemies_in(state, unit.place, unit.side) or overstacked(state, unit.place, [unit]))


def _set_seen(c: Context, unit: Unit, seen: bool) -> None:
    """By the enemy's Spotted marker on its hex."""
    enemy, place = c.state.enemy(unit.side), where(c.state, unit)
    if seen:
        mark_spotted(c, enemy, place)
    else:
        update_headquarters(
            c, enemy, spotted=tuple(one for one in headquarters(c.state, enemy).spotted if one != place)
        )


def _can_lead_fire(state: State, unit: Unit) -> bool:
    """One that can carry a gun may come by one."""
    return kind(state, unit) not in ("plane", "ship") and bool(sources(state, unit, 1) or can_carry(state, unit))


STAGE = Stage(
    phases=TURNS.ids,
    victory=VICTORY,
    terms=_terms,
    health=lambda unit: -(unit.shaken + unit.wounded + unit.damage),
    values=("shaken", "wounded"),
    carrier=lambda unit: unit.carrier,
    fits=_fits,
    hides=blind,
    set_seen=_set_seen,
    rolls=(
        RollKind("fire", "direct fire rolls", can_fail=False, made_by=_can_lead_fire),
        RollKind(
            "damage-check", "damage checks", made_by=lambda state, unit: kind(state, unit) not in ("plane", "ship")
        ),
        RollKind(
            "morale", "morale checks and rallies", made_by=lambda state, unit: kind(state, unit) in (*LEGS, "vehicle")
        ),
    ),
)
