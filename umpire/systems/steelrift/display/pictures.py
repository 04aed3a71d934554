"""Which picture each model has."""

from umpire.engine.state.looks import Picture
from umpire.systems.steelrift.pieces import Model
from umpire.systems.steelrift.tables import Kind, WeightClass

HEVS: dict[WeightClass, Picture] = {
    "light": "walker-light",
    "medium": "walker-medium",
    "heavy": "walker-heavy",
    "ultra": "walker-ultra",
}
SUPPORT: dict[Kind, Picture] = {"ultra-light": "suit", "vehicle": "tank", "infantry": "squad", "bunker": "bunker"}


def model_picture(model: Model) -> Picture:
    return SUPPORT.get(model.kind) or HEVS[model.weight_class]
