"""An attack's arithmetic, done before its dice are read, so that the umpire taps only what they show."""

from itertools import groupby

from umpire.engine.rules import Readout
from umpire.engine.state import State
from umpire.engine.words import plural
from umpire.mechanics.modifiers import summed
from umpire.systems.galilee.combat.dice import Shot, dice_for
from umpire.systems.galilee.combat.hearts import PREFIX
from umpire.systems.galilee.combat.shots import bonuses, toughness_with
from umpire.systems.galilee.figures import Arm, Figure, Slot, arms

ON_THE_DICE = "Dice ♥"


def _shot(state: State, firer: Figure, arm: Arm, toughness: int = 1) -> Shot:
    accurate, deadly = bonuses(state, firer, arm)
    return Shot(dice_for(state, arm.weapon.dice), 0, toughness, summed(accurate), summed(deadly))


def readouts(slot: Slot, state: State, firer: Figure, target: Figure) -> tuple[Readout, ...]:
    """A blast needs the exact count, since the others under it may be tougher."""
    if (arm := arms(state, firer).get(slot)) is None:
        return ()
    if arm.weapon.blast:
        counts = tuple((str(n), f"{PREFIX}{n}") for n in range(_shot(state, firer, arm).most_hearts + 1))
        half = (len(counts) + 1) // 2
        return Readout(ON_THE_DICE, counts[:half]), Readout("", counts[half:])

    def by_wounds(cover: bool) -> tuple[tuple[str, str], ...]:
        shot = _shot(state, firer, arm, toughness_with(state, target.toughness, cover))
        alike = groupby(range(shot.most_hearts + 1), lambda hearts: min(shot.wounds(hearts), target.health))
        return tuple((_span(list(hearts)), str(wounds)) for wounds, hearts in alike)

    in_the_open = Readout(ON_THE_DICE, by_wounds(False))
    if firer.aiming and not arm.weapon.melee:
        return (in_the_open,)
    return in_the_open, Readout("Cover", by_wounds(True), (("cover", True),))


def _span(counts: list[int]) -> str:
    return f"{counts[0]}–{counts[-1]}" if counts[1:] else str(counts[0])


def to_hit(slot: Slot, state: State, firer: Figure) -> str:
    arm = arms(state, firer).get(slot)
    if arm is None or arm.weapon.melee:
        return "only an X misses."
    shot = _shot(state, firer, arm)
    sure, numbers = shot.bands[0][1], f"the numbers{f' {shot.accurate:+}' * bool(shot.accurate)}"
    if not sure:
        return f"with no X, {numbers} must reach the range."
    return f"within {plural(sure, 'bar')} only an X misses; further, {numbers} must reach."
