"""How this game is told: to a stranger before it, and in the debrief after it."""

from umpire.engine.dice import D6
from umpire.engine.rules.telling import Lesson, Notable, Telling, pictured
from umpire.engine.state import State
from umpire.systems.steelrift.pieces import Model
from umpire.systems.steelrift.units import unit


def _primer(state: State) -> list[Lesson]:
    pool = pictured(D6, 1, 3, 4, 5, 6, lit=lambda n: n >= 4)
    return [
        Lesson(
            "Two orders",
            "The sides take turns. On your go, one unit takes two different orders, such as Move and Engage.",
        ),
        Lesson("Face the enemy", "An HE-V sees only to its front. Shots at its side or rear add dice."),
        Lesson(
            "The target rolls",
            "Nobody rolls to hit. Saving on 4+, these dice take 2 damage: armour first, then structure.",
            pool,
        ),
        Lesson(
            "Push your luck",
            "Return Fire in place of your go, and re-roll your 1s. Or Redline: 1 structure for one more order.",
            pictured(D6, 1),
        ),
    ]


def _revived(state: State, model: Model) -> Model:
    """A squadron's loss is kept by the first of it to come back, who leads it."""
    first = not unit(state, model)
    returns = state.get(Model, model.id).returns + first
    return model.but(activated=False, leader=first and model.in_squadron, returns=returns)


TELLING = Telling(
    primer=_primer,
    health=lambda state, model: 0 if model.lost else model.armour + model.structure,
    harm=("damage", "damage"),
    felled="destroyed {}",
    luck=("defence", "evade", "pilot"),
    success=("save", "saves"),
    notable=(Notable("A point is scored", "missions", "A victory point", weight=2),),
    revived=_revived,
)
