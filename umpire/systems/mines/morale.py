"""Rallying, squad morale, and what broken men do."""

from umpire.boards.plane import HAIR, length
from umpire.engine.state import State
from umpire.engine.table import Table
from umpire.systems.mines.activation import use_action
from umpire.systems.mines.checks import check
from umpire.systems.mines.forces import CONTACT, announce, attacker, members, men, units
from umpire.systems.mines.harm import break_man, put_out
from umpire.systems.mines.land import land
from umpire.systems.mines.movement import one_move, stride
from umpire.systems.mines.pieces import Soldier, Unit
from umpire.systems.mines.tables import number


async def rally(t: Table) -> None:
    for man in men(t.state):
        if man.broken:
            morale = check(t.state, man, "Rally", "rally")
            rallied = await morale.roll(t)
            t.change(man, broken=not rallied)
            announce(t, f"{man.name} {'rallies' if rallied else 'stays broken'}.", "rally", [morale.fact])


async def squad_morale(t: Table) -> None:
    for unit in units(t.state):
        left = members(t.state, unit.id)
        strength = sum(man.unit == unit.id for man in t.state.all(Soldier))
        if unit.lost_on == t.state.clock.turn - 1 and 2 * len(left) <= strength:
            morale = check(t.state, left[0], "Squad morale", "squad-morale")
            held = await morale.roll(t)
            result = "holds together" if held else "breaks"
            announce(t, f"{unit.name}, down to {len(left)} of {strength}, {result}.", "squad-morale", [morale.fact])
            for man in [] if held else left:
                break_man(t, man)


async def rout(t: Table, unit: Unit) -> None:
    """The unit's broken men spend whatever actions they have."""
    for man in members(t.state, unit.id):
        while (man := t.now(man)).at and man.broken and man.actions_left:
            await _flee(t, use_action(t, man))


def _home(state: State, man: Soldier) -> float:
    return land(state).ground.size[1] - CONTACT / 2 if man.side == attacker(state) else CONTACT / 2


async def _flee(t: Table, man: Soldier) -> None:
    if land(t.state).cover_at(man.spot) >= number(t.state, "refuge-cover"):
        t.change(man, prone=True, actions=0)
        announce(t, f"{man.name} is broken, and cowers in cover.", "broken")
        return
    if man.prone:
        t.change(man, prone=False)
        announce(t, f"{man.name} is broken, and gets up to run.", "broken")
        return
    edge = _home(t.state, man)
    route = land(t.state).route(man.spot, (man.spot[0], edge))
    if route and length(path := one_move(t.state, man, route)) > HAIR:
        await stride(t, man, path, "flees", "broken")
    if (at := t.now(man).at) and abs(at[1] - edge) <= HAIR:
        announce(t, f"{man.name} runs off the table and is out of action.", "broken")
        put_out(t, man)
