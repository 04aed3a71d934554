"""What a scenario's own mission can do in this game."""

from umpire.engine.rules import Context
from umpire.engine.state import Point, State
from umpire.mechanics.missions.stage import Deed, Stage
from umpire.systems.hollywood.ground.bases import half_width
from umpire.systems.hollywood.ground.watching import hide, show
from umpire.systems.hollywood.lookups import mission, stealthy
from umpire.systems.hollywood.missions.objectives import VICTORY
from umpire.systems.hollywood.noise import make_noise
from umpire.systems.hollywood.pieces import Model, Unit
from umpire.systems.hollywood.secrets import tell
from umpire.systems.hollywood.stealth import sound_the_alarm
from umpire.systems.hollywood.turn.sequence import TURNS
from umpire.systems.hollywood.wounds import disengage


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


STAGE = Stage(
    phases=TURNS.ids,
    victory=VICTORY,
    health=lambda unit: unit.wounds,
    values=("wounds", "fame", "fortune", "move", "pluck", "prone", "alerted"),
    carrier=lambda unit: getattr(unit, "aboard", None),
    radius=half_width,
    arrived=lambda c, unit: c.change(unit, tried=("arrival",)),
    joined=_joined,
    hides=lambda state: True,
    set_seen=_set_seen,
    deeds={
        "noise": Deed("a noise", lambda c, at: make_noise(c, "other", at, None), _is_stealth),
        "alarm": Deed("the alarm", _alarm, _is_stealth),
    },
)
