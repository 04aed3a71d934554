"""Beside real boards: the tally board's marks and counts, whose dice are whose, and the clock catching up."""

from collections.abc import Callable, Iterator

from umpire.engine.errors import BadInput, Refusal
from umpire.engine.rules import Action, Context, DiceKind, Reaction, TallyMark, action
from umpire.engine.state import Entity, Piece, State
from umpire.mechanics.tally import track_setter
from umpire.systems.falklands.counters import kind, steps
from umpire.systems.falklands.fire.actions import fire, fire_at_the_mover, fire_gun
from umpire.systems.falklands.fire.damage import SHIP_DAMAGE
from umpire.systems.falklands.fire.results import harms, take_result
from umpire.systems.falklands.movement.air import strike
from umpire.systems.falklands.movement.moves import move
from umpire.systems.falklands.pieces import Unit, battle, headquarters
from umpire.systems.falklands.seeing.checking import seen
from umpire.systems.falklands.seeing.searching import search_for
from umpire.systems.falklands.seeing.secrets import proclaim
from umpire.systems.falklands.sequence.impulses import OPERATIONS
from umpire.systems.falklands.sequence.turns import INITIATIVE, PASSES, TURNS, hand_over, initiative
from umpire.systems.falklands.tables import SMCS


def _in_operations(state: State) -> State:
    return state.after({state.clock.id: state.clock.but(phase=OPERATIONS)})


def _first_for(*actions: Action) -> Callable[[State, Piece], str | None]:
    """The first of these that a counter has, whatever the phase."""

    def first(state: State, piece: Piece) -> str | None:
        open_to = (one.id for one in actions if isinstance(piece, Unit) and one.applies(_in_operations(state), piece))
        return next(open_to, None)

    return first


async def catch_up(c: Context, action: Action, actor: Entity) -> None:
    """An entry for Operations runs the phases before it, and one that needs an impulse of its own is given one."""
    if not (c.state.clock.turn and isinstance(actor, Unit)):
        return
    early = c.state.clock.phase != OPERATIONS and (action is move or not action.applies(c.state, actor))
    if early and action.applies(_in_operations(c.state), actor):
        if c.state.clock.phase == INITIATIVE:
            await initiative.run(c, c.state.clock)
        await TURNS.run_on_to(c, OPERATIONS)
    if action.applies(c.state, actor) and _needs_an_impulse(c.state, action, c.now(actor)):
        _pass_on(c)
        if c.state.clock.side != actor.side:
            _pass_on(c)


def _needs_an_impulse(state: State, action: Action, unit: Unit) -> bool:
    searched = action.id in ("spot", search_for.id) and headquarters(state, unit.side).attempted
    return searched or any(one.rule == "impulses" for one in action.objections(state, unit))


def _pass_on(c: Context) -> None:
    """Only the umpire's own word ends a turn."""
    if hand_over(c) >= PASSES:
        c.require(False, "That was the third pass in a row, which ends the turn.", "impulses")
        c.change(battle(c.state), passes=PASSES - 1)


def _can_be_shaken(state: State, unit: Unit) -> bool:
    return not unit.out and "shaken" in harms(state, unit)


@action("shake", "Shaken", Unit, applies=_can_be_shaken, umpires=True, listed=False)
async def shake(c: Context, unit: Unit) -> None:
    if not unit.shaken:
        await take_result(c, [unit], "shaken")


@action("rallied", "Rallied", Unit, applies=lambda state, unit: unit.shaken, umpires=True, listed=False)
async def rallied(c: Context, unit: Unit) -> None:
    proclaim(c, f"{unit.name} rallies.", "rally", unit)
    c.change(unit, shaken=False)


def _off_the_map(state: State, unit: Unit) -> Iterator[Refusal]:
    if unit.in_reserve and kind(state, unit) == "helicopter":
        yield Refusal(f"{unit.name} has not arrived.", "scenario-maps", firm=True)


@action("put-out", "Out", Unit, objections=_off_the_map, umpires=True, listed=False)
async def put_out(c: Context, unit: Unit) -> None:
    if not unit.out:
        await take_result(c, [unit], harms(c.state, unit)[-1])


async def _set_steps(c: Context, unit: Unit, wanted: int) -> None:
    left, most = steps(c.state, unit)
    if wanted > most or not left:
        raise BadInput(f"{unit.name} cannot have so many steps: use Undo or Adjust.")
    if not wanted:
        await put_out.run(c, unit)
    elif wanted < left:
        await take_result(c, [unit], "wounded" if kind(c.state, unit) in SMCS else "casualties")
    elif wanted > left:
        proclaim(c, f"{unit.name} is no longer wounded.", "wounds", c.change(unit, wounded=False))


async def _set_hull(c: Context, ship: Unit, hull: int) -> None:
    if hull > SHIP_DAMAGE or ship.out or kind(c.state, ship) != "ship":
        raise BadInput(f"{ship.name} cannot have so many hull boxes.")
    c.change(ship, damage=SHIP_DAMAGE - hull)
    if hull:
        proclaim(c, f"{ship.name} has {hull} of {SHIP_DAMAGE} hull left.", "ship", ship)
    else:
        await put_out.run(c, ship)


set_track = track_setter(Unit, {"Steps": _set_steps, "Hull": _set_hull})


def _under_way(state: State) -> int:
    return state.clock.turn


def _is_shaken(unit: Unit) -> bool:
    return unit.shaken


MARKS = (
    TallyMark("fire", "Fire", "F", _first_for(fire_gun, fire, strike), aimed=True, shown=_under_way),
    TallyMark("op-fire", "Op fire", "P", _first_for(fire_at_the_mover), aimed=True, shown=_under_way),
    TallyMark("spot", "Spot", "T", _first_for(search_for), shown=_under_way, once=True),
    TallyMark("seen", "Seen", "V", _first_for(seen), shown=_under_way, once=True),
    TallyMark("shaken", "Shaken", "S", _first_for(shake), shown=_under_way, is_on=_is_shaken, off=rallied.id),
    TallyMark("rallied", "Rallied", "R", _first_for(rallied), shown=_under_way),
    TallyMark("out", "Out", "X", put_out.id, shown=_under_way),
)
DICE_KINDS = (
    DiceKind("attacks", "Fire and melee", ("attack", "defence", "to-hit", "penetration", "armour", "melee")),
    DiceKind("checks", "Damage checks, morale and rally", ("damage", "morale", "hero")),
    DiceKind("initiative", "Initiative", ("initiative",)),
    DiceKind("support", "Spotting, smoke and starshells", ("spot", "smoke", "starshell"), exciting=False),
    DiceKind("scatter", "Drift, depletion and lots", ("drift", "direction", "crash", "depletion", "which"), False),
)
REACTIONS = (
    Reaction("opportunity-fire", "Opportunity fire", unit="hexes"),
    Reaction("missile-fire", "Fire at a missile team", unit="hexes"),
    Reaction("anti-air", "Blowpipes at a plane", unit="hexes"),
)
