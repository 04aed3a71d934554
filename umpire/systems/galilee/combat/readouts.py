"""An attack's arithmetic, done before its dice are read, so that the umpire taps only what they show."""

from itertools import groupby

from umpire.engine.rules import Readout
from umpire.engine.state import State
from umpire.engine.words import plural
from umpire.mechanics.modifiers import summed
from umpire.systems.galilee.combat.blast import DUD, STRAYS
from umpire.systems.galilee.combat.dice import Shot, dice_for
from umpire.systems.galilee.combat.hearts import PREFIX, as_result, span
from umpire.systems.galilee.combat.shots import MISS, bonuses, toughness_with
from umpire.systems.galilee.figures import Arm, Figure, Slot, arms

ON_THE_DICE = "Dice ♥"


def _shot(state: State, firer: Figure, arm: Arm, toughness: int = 1) -> Shot:
    accurate, deadly = bonuses(state, firer, arm)
    return Shot(dice_for(state, arm.weapon.dice), 0, toughness, summed(accurate), summed(deadly))


def readouts(slot: Slot, state: State, firer: Figure, target: Figure) -> tuple[Readout, ...]:
    """A blast needs the exact count, since the others under it may be tougher."""
    if (arm := arms(state, firer).get(slot)) is None:
        return ()

    def harm(wounds: int) -> str:
        return "Out" if wounds >= target.health else f"−{wounds}" if wounds else "–"

    if arm.weapon.blast:
        shot = _shot(state, firer, arm, target.toughness)
        counts = tuple((str(n), f"{PREFIX}{n}", harm(shot.wounds(n))) for n in range(shot.most_hearts + 1))
        half = (len(counts) + 1) // 2
        return Readout(ON_THE_DICE, counts[:half]), Readout("", counts[half:])

    def by_wounds(cover: bool) -> tuple[tuple[str, str, str], ...]:
        shot = _shot(state, firer, arm, toughness_with(state, target.toughness, cover))
        alike = groupby(range(shot.most_hearts + 1), lambda hearts: min(shot.wounds(hearts), target.health))
        runs = ((wounds, list(hearts)) for wounds, hearts in alike)
        bands = ((wounds, range(run[0], run[-1] + 1)) for wounds, run in runs)
        return tuple((span(band), as_result(band), harm(wounds)) for wounds, band in bands)

    in_the_open = Readout(ON_THE_DICE, by_wounds(False))
    if firer.aiming and not arm.weapon.melee:
        return (in_the_open,)
    return in_the_open, Readout("Cover", by_wounds(True), (("cover", True),))


def misses(slot: Slot, state: State, firer: Figure) -> tuple[tuple[str, str], ...]:
    arm = arms(state, firer).get(slot)
    return (("Dud", DUD), ("Strays", STRAYS)) if arm and arm.weapon.blast else (("Miss", MISS),)


def colours(slot: Slot, state: State, firer: Figure) -> tuple[str, ...]:
    arm = arms(state, firer).get(slot)
    return tuple(die.colour for die in dice_for(state, arm.weapon.dice)) if arm else ()


def to_hit(slot: Slot, state: State, firer: Figure) -> str:
    arm = arms(state, firer).get(slot)
    if arm is None or arm.weapon.melee:
        return "only an X misses."
    shot = _shot(state, firer, arm)
    sure, numbers = shot.bands[0][1], f"the numbers{f' {shot.accurate:+}' * bool(shot.accurate)}"
    if not sure:
        return f"with no X, {numbers} must reach the range."
    return f"within {plural(sure, 'bar')} only an X misses; further, {numbers} must reach."
