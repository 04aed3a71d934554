"""Whose go it is, and what a piece may still do in it."""

from collections.abc import Iterator

from pydantic import Field

from umpire.engine.errors import Refusal
from umpire.engine.rules import Context
from umpire.engine.state import Entity, Name, State
from umpire.engine.words import listed, plural, titled
from umpire.language.game_file import MOVE
from umpire.language.parts import Phase
from umpire.language.table.definition import game_of
from umpire.language.table.harm import lapse, set_status
from umpire.language.table.hiding import VISIBILITY
from umpire.language.table.teams import sides_in_play
from umpire.language.table.units import Unit
from umpire.mechanics.turns import starting_with

RULE, ROUND = "turn", "table:round"


class Round(Entity):
    """How far the goes have got. Everyone knows this."""

    tag = "round"

    id: str = ROUND
    name: Name = "The goes of this turn"
    first: str | None = Field(None, description="The side that goes first.")
    player: str | None = Field(None, description="The side whose player turn it is.")
    finished: tuple[str, ...] = Field((), description="The sides that have passed, or have sealed their orders.")
    waived: tuple[str, ...] = Field((), description="The sides that have let their go pass since a piece last acted.")
    bag: dict[str, int] = Field(default_factory=dict, description="The dice or cards left, by side.")
    stops: int = Field(0, ge=0, le=9, description="Those left that end the phase.")


def round_of(state: State) -> Round:
    return state.maybe(Round, ROUND) or Round()


def phase_of(state: State) -> Phase | None:
    """None during deployment."""
    return next((one for one in game_of(state).turn if one.phase == state.clock.phase), None)


def order_of(state: State) -> str:
    return phase.order if (phase := phase_of(state)) else ""


def sides_in_order(state: State) -> list[str]:
    playing = sides_in_play(state)
    return [side for side in starting_with(state, round_of(state).first) if side in playing]


def active_in(state: State) -> Unit | None:
    """The piece that has this go to itself."""
    return next((one for one in state.all(Unit) if one.active), None)


def has_the_go(state: State, unit: Unit) -> bool:
    """The umpire plays the pieces of no side whenever he likes."""
    if order_of(state) in ("together", "sealed"):
        return unit.side not in round_of(state).finished
    return unit.side in (None, state.clock.side)


def is_ready(state: State, unit: Unit) -> bool:
    return bool(state.clock.turn) and unit.can_act and not (unit.acted or unit.route or state.clock.over)


def barred(state: State, unit: Unit, action: str) -> Iterator[Refusal]:
    """What keeps a piece from an action, whoever's go it is."""
    game, phase = game_of(state), phase_of(state)
    if not unit.can_act:
        yield Refusal(f"{unit.name} is {'out' if unit.out else 'only a marker'}.", RULE, firm=True)
    elif phase is None:
        yield Refusal("The game has not begun.", RULE)
    elif phase.allows and action not in phase.allows:
        yield Refusal(f"That is not done in the {titled(phase.phase)} phase.", RULE)
    for id in unit.statuses:
        if id in game.statuses and game.statuses[id].bars(action):
            yield Refusal(f"{unit.name} is {game.status_name(id)}.", "statuses")


def may_act(state: State, unit: Unit, action: str, cost: int = 1) -> Iterator[Refusal]:
    """An action's objections. One that costs nothing needs only the go."""
    yield from barred(state, unit, action)
    if (phase := phase_of(state)) is None:
        return
    active = active_in(state) if unit.side else None
    if phase.order == "sealed":
        yield Refusal("Orders are being written.", RULE)
    elif not has_the_go(state, unit):
        yield Refusal(f"It is not the go of {state.side_name(unit.side)}.", RULE)
    elif active and active.id != unit.id:
        yield Refusal(f"This go belongs to {active.name}.", RULE)
    elif cost and unit.acted:
        yield Refusal(f"{unit.name} has had its go.", RULE)
    elif cost and unit.used + cost > phase.actions:
        yield Refusal(f"{unit.name} has only {plural(phase.actions - unit.used, 'action')} left.", RULE)


def spend(c: Context, unit: Unit, action: str, cost: int = 1) -> Unit:
    """Call it before the action has its effects. The go passes when the whole action is over, if it is used up."""
    unit, phase = c.now(unit), phase_of(c.state)
    if phase is None:
        return unit
    if cost and not unit.used:
        lapse(c, unit, "it-acts")
    takes_the_go = bool(cost and unit.side) and phase.piece_by_piece and has_the_go(c.state, unit)
    return c.change(
        unit,
        done=tuple(dict.fromkeys((*unit.done, action))),
        used=unit.used + cost,
        acted=unit.acted or unit.used + cost >= phase.actions,
        active=unit.active or takes_the_go,
    )


def _on_offer(state: State) -> list[str]:
    """The actions that a piece may be given in this phase."""
    if (phase := phase_of(state)) is None or phase.order == "automatic":
        return []
    own = (id for id, rule in game_of(state).actions.items() if not rule.when)
    return [MOVE] if phase.order == "sealed" else list(phase.allows or (MOVE, *own))


def _hindrances(state: State, unit: Unit) -> list[str]:
    """Its statuses that keep it from something in this phase, until it has had a go."""
    rules = game_of(state).statuses
    lasting = (id for id in unit.statuses if id in rules and rules[id].until == "it-acts")
    return [id for id in lasting if any(map(rules[id].bars, _on_offer(state)))]


def must_sit_out(state: State, unit: Unit) -> bool:
    return bool(_hindrances(state, unit)) and all(any(barred(state, unit, id)) for id in _on_offer(state))


def sit_out(c: Context, unit: Unit) -> None:
    """Its go has gone by unused. A status that hindered it wears off, or one that forbids everything never would."""
    if unit.can_act and not (unit.used or unit.acted) and (ended := _hindrances(c.state, unit)):
        for id in ended:
            set_status(c, unit, id, on=False)
        names = listed(map(game_of(c.state).status_name, ended))
        VISIBILITY.tell(c, f"{unit.name} misses its go, and is no longer {names}.", "statuses", unit, dice=False)
