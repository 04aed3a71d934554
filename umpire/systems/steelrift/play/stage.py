"""What a scenario's own mission can do in this game."""

from umpire.mechanics.missions.stage import Stage
from umpire.systems.steelrift.ground.land import land
from umpire.systems.steelrift.play.missions import VICTORY
from umpire.systems.steelrift.play.turns import TURNS

STAGE = Stage(
    phases=TURNS.ids,
    victory=VICTORY,
    health=lambda model: model.armour + model.structure,
    values=("armour", "structure", "redline"),
    carrier=lambda model: model.inside,
    radius=lambda model: model.radius,
    fits=lambda state, model: land(state).fits(model, model.centre, []),
)
