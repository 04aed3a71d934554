"""What a scenario's own mission can do in this game."""

from umpire.mechanics.missions.stage import RollKind, Stage
from umpire.systems.steelrift.ground.land import land
from umpire.systems.steelrift.pieces import battle
from umpire.systems.steelrift.play.missions import MEASURES, VICTORY
from umpire.systems.steelrift.play.turns import TURNS

STAGE = Stage(
    phases=TURNS.ids,
    victory=VICTORY,
    terms=lambda state: (
        f"From turn 2, the side with more {MEASURES[battle(state).mission]} scores a victory point each turn. "
        "Most of those wins, and a side with no HE-V left loses."
    ),
    health=lambda model: model.armour + model.structure,
    values=("armour", "structure", "redline"),
    carrier=lambda model: model.inside,
    radius=lambda model: model.radius,
    fits=lambda state, model: land(state).fits(model, model.centre, []),
    rolls=(
        RollKind(
            "attack",
            "attack pools",
            can_fail=False,
            made_by=lambda state, model: model.weapons or model.kind in ("hev", "ultra-light"),
        ),
        RollKind("defence", "defence dice"),
    ),
)
