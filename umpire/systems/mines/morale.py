"""Rallying, squad morale, and what broken men do."""

from umpire.boards.plane import HAIR, length
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.systems.mines.activation import use_action
from umpire.systems.mines.checks import check
from umpire.systems.mines.forces import CONTACT, attacker, members, men, tell, units
from umpire.systems.mines.harm import break_man, put_out
from umpire.systems.mines.land import land
from umpire.systems.mines.movement import one_move, stride
from umpire.systems.mines.pieces import Soldier, Unit
from umpire.systems.mines.tables import number


async def rally(c: Context) -> None:
    for man in men(c.state):
        if man.broken:
            morale = check(c.state, man, "Rally", "rally")
            rallied = await morale.roll(c)
            c.change(man, broken=not rallied)
            tell(c, f"{man.name} {'rallies' if rallied else 'stays broken'}.", "rally", [morale.fact])


async def squad_morale(c: Context) -> None:
    for unit in units(c.state):
        left = members(c.state, unit.id)
        strength = sum(man.unit == unit.id for man in c.state.all(Soldier))
        if unit.lost_on == c.state.clock.turn - 1 and 2 * len(left) <= strength:
            morale = check(c.state, left[0], "Squad morale", "squad-morale")
            held = await morale.roll(c)
            result = "holds together" if held else "breaks"
            tell(c, f"{unit.name}, down to {len(left)} of {strength}, {result}.", "squad-morale", [morale.fact])
            for man in [] if held else left:
                break_man(c, man)


async def rout(c: Context, unit: Unit) -> None:
    """The unit's broken men spend whatever actions they have."""
    for man in members(c.state, unit.id):
        while (man := c.now(man)).at and man.broken and man.actions_left:
            await _flee(c, use_action(c, man))


def _home(state: State, man: Soldier) -> float:
    return land(state).ground.size[1] - CONTACT / 2 if man.side == attacker(state) else CONTACT / 2


async def _flee(c: Context, man: Soldier) -> None:
    if land(c.state).cover_at(man.spot) >= number(c.state, "refuge-cover"):
        c.change(man, prone=True, actions=0)
        tell(c, f"{man.name} is broken, and cowers in cover.", "broken")
        return
    if man.prone:
        c.change(man, prone=False)
        tell(c, f"{man.name} is broken, and gets up to run.", "broken")
        return
    edge = _home(c.state, man)
    route = land(c.state).route(man.spot, (man.spot[0], edge))
    if route and length(path := one_move(c.state, man, route)) > HAIR:
        await stride(c, man, path, "flees", "broken")
    if (at := c.now(man).at) and abs(at[1] - edge) <= HAIR:
        tell(c, f"{man.name} runs off the table and is out of action.", "broken")
        put_out(c, man)
