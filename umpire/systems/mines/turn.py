"""The turn: special fire, rally, squad morale, the activation deck and the zombies."""

from collections.abc import Iterator

from umpire.engine.dice import deck, faces
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, action
from umpire.engine.state import Clock, State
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


async def _go_on(c: Context, clock: Clock) -> None:
    """Whatever comes next, passing over anyone who has not acted."""
    if clock.turn == 0:
        await finish_deployment(c)
        _new_turn(c)
        return
    for blast in c.state.all(Blast):
        c.remove(blast)
    if clock.phase == "action":
        await _end_card(c)
    else:
        await _open_turn(c)
    if wiped_out(c.state):
        return
    if in_deck(c.state):
        await _draw(c)
    else:
        await _close_turn(c)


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
async def ready(c: Context, clock: Clock) -> None:
    """The defender deploys first, and the attacker marks special fire first."""
    if clock.side == (defender(c.state) if clock.turn == 0 else attacker(c.state)):
        c.change(clock, side=c.state.enemy(clock.side))
        rule = "turn-sequence" if clock.turn else "scenario-setup"
        announce(c, f"{c.state.side_name(clock.side)} are ready.", rule)
    else:
        await _go_on(c, clock)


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
async def mark(c: Context, man: Soldier) -> None:
    c.change(man, watching=True, actions=number(c.state, "actions"))
    announce(c, f"{man.name} is marked for opportunity fire.", "opportunity-fire")


def _lose_actions(c: Context, man: Soldier) -> None:
    """An unused action still pays for being suppressed."""
    c.change(man, actions=0, finished=False, watching=False, suppressed=man.suppressed and not man.actions)


def _new_turn(c: Context) -> None:
    clock = c.change(c.state.clock, turn=c.state.clock.turn + 1, phase=PHASES[0], side=attacker(c.state))
    for man in men(c.state):
        _lose_actions(c, man)
    for unit in c.state.all(Unit):
        c.change(unit, drawn=0, acting=None)
    announce(c, f"Turn {clock.turn} begins.", "turn-sequence")


async def _open_turn(c: Context) -> None:
    c.change(c.state.clock, phase="rally", side=None)
    await rally(c)
    c.change(c.state.clock, phase="morale")
    await squad_morale(c)
    c.change(c.state.clock, phase="action")


async def _draw(c: Context) -> None:
    left = in_deck(c.state)
    unit = left[0]
    if len(left) > 1:
        cards = deck("activation", [one.name for one in left])
        [card] = await c.roll("card", cards, faces(), by=None, title="Activation card", rule="activation-deck")
        unit = left[card.value]
    c.change(unit, drawn=1 + max(one.drawn for one in c.state.all(Unit)))
    c.change(c.state.clock, side=unit.side)
    announce(c, f"The card is {unit.name} ({c.state.side_name(unit.side)}).", "activation-deck")
    for man in members(c.state, unit.id):
        if not man.watching:
            c.change(man, actions=number(c.state, "actions"))
    await look(c)
    await try_to_sight(c, unit, [other for other in figures(c.state) if other.side != unit.side])
    await rout(c, unit)


async def _end_card(c: Context) -> None:
    if unit := active_unit(c.state):
        await rout(c, unit)
        for man in members(c.state, unit.id):
            if not man.watching:
                _lose_actions(c, man)


async def _close_turn(c: Context) -> None:
    c.change(c.state.clock, phase="zombies", side=None)
    await zombie_phase(c)
    if c.state.clock.out_of_time or wiped_out(c.state):
        await score(c)
    else:
        _new_turn(c)
