"""The turn: special fire, rally, squad morale, the activation deck and the zombies."""

from collections.abc import Iterator

from umpire.engine.actions import action
from umpire.engine.dice import deck
from umpire.engine.entities import Clock
from umpire.engine.errors import Refusal
from umpire.engine.readings import faces
from umpire.engine.state import State
from umpire.engine.table import Table
from umpire.systems.mines.deployment import finish_deployment
from umpire.systems.mines.forces import active_unit, announce, attacker, defender, figures, members, men, units
from umpire.systems.mines.morale import rally, rout, squad_morale
from umpire.systems.mines.pieces import Blast, Soldier, Unit
from umpire.systems.mines.sighting import look, try_to_sight
from umpire.systems.mines.tables import number
from umpire.systems.mines.victory import score, wiped_out
from umpire.systems.mines.zombies import zombie_phase

PHASES = ("special-fire", "rally", "morale", "action", "zombies")


def in_deck(state: State) -> list[Unit]:
    return [unit for unit in units(state) if not unit.drawn]


def _next_title(state: State, clock: Clock) -> str:
    if clock.turn == 0:
        return "Start turn 1"
    if clock.phase != "action":
        return "Draw the first card"
    return "Next card" if in_deck(state) else "Run the zombies"


async def _go_on(t: Table, clock: Clock) -> None:
    """Whatever comes next, passing over anyone who has not acted."""
    if clock.turn == 0:
        await finish_deployment(t)
        _new_turn(t)
        return
    for blast in t.state.all(Blast):
        t.remove(blast)
    if clock.phase == "action":
        await _end_card(t)
    else:
        await _open_turn(t)
    if wiped_out(t.state):
        return
    if in_deck(t.state):
        await _draw(t)
    else:
        await _close_turn(t)


def _is_on_a_card(state: State, clock: Clock) -> bool:
    return clock.phase == "action"


next_step = action("next", _next_title, Clock, primary=True, umpires=True)(_go_on)

end_card = action("end-card", "End this card", Clock, applies=_is_on_a_card, primary=True)(_go_on)


@action(
    "ready",
    lambda state, clock: f"{state.side_name(clock.side)} are ready",
    Clock,
    applies=lambda state, clock: clock.phase != "action" and clock.side is not None,
    primary=True,
)
async def ready(t: Table, clock: Clock) -> None:
    """The defender deploys first, and the attacker marks special fire first."""
    if clock.side == (defender(t.state) if clock.turn == 0 else attacker(t.state)):
        t.change(clock, side=t.state.enemy(clock.side))
        rule = "turn-sequence" if clock.turn else "scenario-setup"
        announce(t, f"{t.state.side_name(clock.side)} are ready.", rule)
    else:
        await _go_on(t, clock)


def _may_mark(state: State, man: Soldier) -> Iterator[Refusal]:
    if man.broken:
        yield Refusal(f"{man.name} is broken.", "opportunity-fire")
    if man.side == attacker(state) and state.clock.side != man.side:
        yield Refusal("The attacker marks his men first.", "turn-sequence")


@action(
    "mark",
    "Mark for opportunity fire",
    Soldier,
    applies=lambda state, man: state.clock.phase == "special-fire" and man.at is not None and not man.watching,
    objections=_may_mark,
    key="O",
)
async def mark(t: Table, man: Soldier) -> None:
    t.change(man, watching=True, actions=number(t.state, "actions"))
    announce(t, f"{man.name} is marked for opportunity fire.", "opportunity-fire")


def _lose_actions(t: Table, man: Soldier) -> None:
    """An unused action still pays for being suppressed."""
    t.change(man, actions=0, finished=False, watching=False, suppressed=man.suppressed and not man.actions)


def _new_turn(t: Table) -> None:
    clock = t.change(t.state.clock, turn=t.state.clock.turn + 1, phase=PHASES[0], side=attacker(t.state))
    for man in men(t.state):
        _lose_actions(t, man)
    for unit in t.state.all(Unit):
        t.change(unit, drawn=0, acting=None)
    announce(t, f"Turn {clock.turn} begins.", "turn-sequence")


async def _open_turn(t: Table) -> None:
    t.change(t.state.clock, phase="rally", side=None)
    await rally(t)
    t.change(t.state.clock, phase="morale")
    await squad_morale(t)
    t.change(t.state.clock, phase="action")


async def _draw(t: Table) -> None:
    left = in_deck(t.state)
    unit = left[0]
    if len(left) > 1:
        cards = deck("activation", [one.name for one in left])
        [card] = await t.roll("card", cards, faces(), by=None, title="Activation card", rule="activation-deck")
        unit = left[card.value]
    t.change(unit, drawn=1 + max(one.drawn for one in t.state.all(Unit)))
    t.change(t.state.clock, side=unit.side)
    announce(t, f"The card is {unit.name} ({t.state.side_name(unit.side)}).", "activation-deck")
    for man in members(t.state, unit.id):
        if not man.watching:
            t.change(man, actions=number(t.state, "actions"))
    await look(t)
    await try_to_sight(t, unit, [other for other in figures(t.state) if other.side != unit.side])
    await rout(t, unit)


async def _end_card(t: Table) -> None:
    if unit := active_unit(t.state):
        await rout(t, unit)
        for man in members(t.state, unit.id):
            if not man.watching:
                _lose_actions(t, man)


async def _close_turn(t: Table) -> None:
    t.change(t.state.clock, phase="zombies", side=None)
    await zombie_phase(t)
    if t.state.clock.out_of_time or wiped_out(t.state):
        await score(t)
    else:
        _new_turn(t)
