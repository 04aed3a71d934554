"""What the debrief needs to know of this game. Its only secrets are its campaign's, and they are kept."""

from umpire.engine.rules.telling import Notable, Telling

TELLING = Telling(
    health=lambda state, model: 0 if model.lost else model.armour + model.structure,
    harm=("damage", "damage"),
    felled="destroyed {}",
    luck=("defence", "evade", "pilot"),
    notable=(Notable("A point is scored", "missions", "A victory point", weight=2),),
    revived=lambda state, model: model.but(activated=False, leader=model.leader and not model.in_squadron),
)
