"""Objectives, and who wins."""

from umpire.engine.rules import Context
from umpire.engine.state import UMPIRE
from umpire.engine.words import plural
from umpire.systems.falklands.counters import in_play, kind, stacks
from umpire.systems.falklands.pieces import Objective, battle
from umpire.systems.falklands.secrets import sees
from umpire.systems.falklands.tables import LEGS, MMCS


def take_objectives(c: Context) -> None:
    """The side that loses one learns of it only when it sees the holders there."""
    for objective in c.state.all(Objective) if c.state.clock.turn else ():
        there = stacks(c.state).get(objective.hex, [])
        holders = [one for one in there if kind(c.state, one) in MMCS and not one.shaken]
        if not holders or len({one.side for one in there}) > 1:
            continue
        holder = holders[0].side or ""
        aware = [side for side in c.state.sides if sees(c.state, side, holders[0])]
        told = [side for side in aware if objective.believed.get(side) != holder]
        if told or holder != objective.holder:
            c.change(objective, holder=holder, believed=objective.believed | dict.fromkeys(told, holder))
            text = f"The {c.state.side_name(holder)} hold {objective.hex}."
            c.log(text, "victory", to=told or UMPIRE, dice=False)


def end_if_wiped_out(c: Context) -> None:
    state, attacker = c.state, battle(c.state).attacker
    fighting = (*LEGS, "vehicle")
    gone = [side for side in state.sides if not any(kind(state, one) in fighting for one in in_play(state, side))]
    if gone:
        loser = attacker if attacker in gone else gone[0]
        verdict = f"The {state.side_name(state.enemy(loser))} win: the {state.side_name(loser)} have nobody left."
        c.finish(state.enemy(loser), verdict, "victory")


async def score(c: Context) -> None:
    state, attacker = c.state, battle(c.state).attacker
    held, needed = sum(one.holder == attacker for one in state.all(Objective)), battle(state).needed
    winner = attacker if held >= max(needed, 1) else state.enemy(attacker)
    tally = f"the {state.side_name(attacker)} hold {plural(held, 'objective')} and needed {max(needed, 1)}"
    c.finish(winner, f"The {state.side_name(winner)} win: {tally}.", "victory")
