"""Objectives, and who wins."""

from umpire.boards.hexes.ground import called
from umpire.engine.rules import Context
from umpire.engine.state import UMPIRE
from umpire.engine.words import plural
from umpire.mechanics.objectives import Objective, Victory, holder
from umpire.systems.falklands.counters import kind
from umpire.systems.falklands.pieces import ObjectiveHex, Unit, battle
from umpire.systems.falklands.seeing.secrets import sees
from umpire.systems.falklands.stacks import stacks
from umpire.systems.falklands.tables import LEGS, MMCS

HELD = Objective("Objectives held", lambda state, side: sum(one.holder == side for one in state.all(ObjectiveHex)))
VICTORY = Victory(
    "victory", lambda state: [one for one in state.all(Unit) if kind(state, one) in (*LEGS, "vehicle")], (HELD,)
)


def take_objectives(c: Context) -> None:
    """The side that loses one learns of it only when it sees the holders there."""
    for objective in c.state.all(ObjectiveHex) if c.state.clock.turn else ():
        there = stacks(c.state).get(objective.hex, [])
        holders = [one for one in there if kind(c.state, one) in MMCS and not one.shaken]
        if not holders or not (taker := holder(there)):
            continue
        aware = [side for side in c.state.sides if sees(c.state, side, holders[0])]
        told = [side for side in aware if objective.believed.get(side) != taker]
        if told or taker != objective.holder:
            c.change(objective, holder=taker, believed=objective.believed | dict.fromkeys(told, taker))
            text = f"The {c.state.side_name(taker)} hold {called(c.state, objective.hex)}."
            c.log(text, "victory", to=told or UMPIRE, dice=False)


def end_if_wiped_out(c: Context) -> None:
    state, attacker = c.state, battle(c.state).attacker
    gone = [side for side in state.sides if side not in VICTORY.survivors(state)]
    if gone:
        loser = attacker if attacker in gone else gone[0]
        verdict = f"The {state.side_name(state.enemy(loser))} win: the {state.side_name(loser)} have nobody left."
        c.finish(state.enemy(loser), verdict, "victory")


async def score(c: Context) -> None:
    state, attacker = c.state, battle(c.state).attacker
    held, needed = VICTORY.totals(state)[attacker], battle(state).needed
    winner = attacker if held >= max(needed, 1) else state.enemy(attacker)
    tally = f"the {state.side_name(attacker)} hold {plural(held, 'objective')} and needed {max(needed, 1)}"
    c.finish(winner, f"The {state.side_name(winner)} win: {tally}.", "victory")
