"""What a scenario's own mission can do in this game."""

from collections.abc import Sequence

from umpire.engine.rules import Context
from umpire.engine.state import Point, State
from umpire.mechanics.missions.stage import Deed, Milestone, RollKind, Stage
from umpire.systems.hollywood.ground.bases import half_width
from umpire.systems.hollywood.ground.sight import sight
from umpire.systems.hollywood.ground.watching import hide, show
from umpire.systems.hollywood.lookups import mission, stealthy
from umpire.systems.hollywood.missions.objectives import VICTORY
from umpire.systems.hollywood.noise import make_noise
from umpire.systems.hollywood.pieces import AXIS, Model, Unit
from umpire.systems.hollywood.secrets import tell
from umpire.systems.hollywood.stealth import sound_the_alarm
from umpire.systems.hollywood.turn.sequence import TURNS
from umpire.systems.hollywood.wounds import disengage

GOALS = {
    "last-standing": "",
    "diary": "The side that carries the diary off the table wins, or else the one that holds it at the end.",
    "entrance": "The Allies win by ending a turn at the true entrance.",
    "take-out": "The game is won by taking out {quarry}.",
    "escape": "The game is won by getting {quarry} off the table, and by the enemy if he is taken out first.",
    "drive-off": "The Allies win by driving {quarry} off the table along a road.",
}


def _terms(state: State) -> str:
    goal = mission(state).victory
    quarry = state.maybe(Unit, goal.quarry)
    at_time = "it is a draw" if goal.at_time == "nobody" else f"the game goes to {state.side_name(goal.at_time)}"
    own = GOALS[goal.goal].format(quarry=quarry.name if quarry else "the quarry")
    return f"{own} A side with nobody left loses. When time is up, {at_time}.".strip()


def _arrived(c: Context, unit: Unit) -> None:
    """It cannot charge this turn. The Axis hides only indoors."""
    c.change(unit, tried=("arrival",))
    if isinstance(unit, Model) and unit.side == AXIS and not (unit.at and sight(c.state).indoors(unit.at)):
        show(c, unit)


def _joined(c: Context, unit: Unit) -> None:
    c.change(unit, alerted=True)
    if isinstance(unit, Model):
        disengage(c, unit)
        show(c, c.change(unit, guard=False, facing=None, reaction="", indoors=False))


def _set_seen(c: Context, unit: Unit, seen: bool) -> None:
    if isinstance(unit, Model) and seen and not unit.shown:
        show(c, unit)
        tell(c, f"{unit.name} is given away.", "hidden-allies", unit)
    elif isinstance(unit, Model) and unit.shown and not seen:
        hide(c, unit, unit.at)


def _alarm(c: Context, at: Point) -> None:
    if stealthy(c.state):
        sound_the_alarm(c)


def _is_stealth(state: State) -> bool:
    return mission(state).stealth


def _nobody_to_raise_it(state: State, units: Sequence[Unit]) -> str:
    """One who has a turn of entry never rolls for noise."""
    if any(isinstance(one, Model) and one.side == AXIS and one.leads and not one.arrives for one in units):
        return ""
    return "Only an Axis Leader can raise the alarm, and none is there before it. Place one, such as a Hydra Sergeant."


def _idle_till_then(state: State, unit: Unit) -> str:
    if not stealthy(state) or unit.side != AXIS or unit.alerted or _reacts(state, unit):
        return ""
    cure = "Tick Guard, or have" if isinstance(unit, Model) and not unit.aboard else "Have"
    return f"{unit.name} may arrive before the alarm, and would do nothing until then. {cure} the alarm bring it on."


def _reacts(state: State, unit: Unit) -> bool:
    return stealthy(state) and isinstance(unit, Model) and unit.side == AXIS and (unit.guard or unit.leads)


STAGE = Stage(
    phases=TURNS.ids,
    victory=VICTORY,
    terms=_terms,
    health=lambda unit: unit.wounds,
    values=("wounds", "fame", "fortune", "move", "pluck", "prone", "alerted"),
    carrier=lambda unit: getattr(unit, "aboard", None),
    radius=half_width,
    arrived=_arrived,
    joined=_joined,
    hides=lambda state: True,
    set_seen=_set_seen,
    deeds={
        "alarm": Deed("the alarm", _alarm, _is_stealth),
        "noise": Deed("a noise", lambda c, at: make_noise(c, "other", at, None), _is_stealth, placed=True),
    },
    milestones={"alarm": Milestone("the alarm is raised", _nobody_to_raise_it, _idle_till_then)},
    rolls=(
        RollKind("to-hit", "rolls to hit"),
        RollKind("to-wound", "rolls to wound"),
        RollKind("pluck", "Pluck tests"),
        RollKind("fight", "rolls to win a fight", can_fail=False, made_by=lambda state, unit: isinstance(unit, Model)),
        RollKind("reaction", "reaction rolls", can_fail=False, made_by=_reacts),
    ),
)
