"""Which picture each soldier has."""

from umpire.engine.state import State
from umpire.engine.state.looks import Picture
from umpire.systems.mines.pieces import Soldier
from umpire.systems.mines.roster import weapon_of
from umpire.systems.mines.tables import tables

RIFLE_RANGE = 36


def soldier_picture(state: State, man: Soldier) -> Picture:
    weapon = weapon_of(state, man)
    if chosen := tables(state).soldiers[man.profile].picture:
        return chosen
    if man.leadership is not None:
        return "leader"
    if weapon.long >= RIFLE_RANGE:
        return "gunner" if weapon.dice > 2 else "rifleman"
    return "trooper" if weapon.dice > 1 else "agent"
