"""The attack roll, with Aim's re-roll, and the scatter die."""

from collections.abc import Callable, Sequence
from statistics import fmean

from umpire.engine.dice import Die, Face, Reading, T, faces
from umpire.engine.fields import Option, PickMany
from umpire.engine.rules import Context
from umpire.engine.words import plural
from umpire.systems.galilee.dice import Shot, X, added_up, dice_for, in_words


async def attack_roll(
    c: Context, shot: Shot, read: Callable[[Sequence[Face]], Reading[T]], by: str | None = None, aimed: bool = False
) -> T:
    """`read` makes the reading, given the dice that a re-roll leaves lying."""
    if not aimed:
        return await c.roll("attack", shot.dice, read(()), by=by, title="Attack roll", rule="attack-roll")
    fallen = await c.roll("attack", shot.dice, faces(shot.need), by=by, title="Attack roll", rule="attack-roll")
    again = await _choose_re_rolls(c, shot, fallen, by)
    kept = [die.showing(face) for n, (die, face) in enumerate(zip(shot.dice, fallen, strict=True)) if n not in again]
    dice, reading = [shot.dice[n] for n in again], read([one.face for one in kept])
    return await c.roll("re-rolled", dice, reading, by=by, title="Re-roll", rule="aim", kept=kept)


async def _choose_re_rolls(c: Context, shot: Shot, fallen: Sequence[Face], by: str | None) -> list[int]:
    options = tuple(
        Option(str(n), f"{die.colour.capitalize()} {in_words(face)}", die=die.showing(face))
        for n, (die, face) in enumerate(zip(shot.dice, fallen, strict=True), 1)
    )
    picked = await c.choose(
        "rerolls",
        PickMany(options),
        by=by,
        default=[str(n + 1) for n in _worth_re_rolling(shot, fallen)],
        title="Pick any dice to roll again",
        text=f"{_as_they_lie(shot, fallen)} The new faces stand.",
        rule="aim",
    )
    return sorted(int(value) - 1 for value in picked)


def _as_they_lie(shot: Shot, fallen: Sequence[Face]) -> str:
    tally = added_up(fallen)
    if shot.hits(tally):
        return f"As they lie, it hits with {plural(tally.hearts + shot.deadly, 'heart')}."
    return "As they lie, the X misses." if tally.x else f"As they lie, it is {shot.needed - tally.score} short."


def _worth_re_rolling(shot: Shot, fallen: Sequence[Face]) -> list[int]:
    """Every X; low numbers if the shot looks like falling short; poor hearts if it hits and does not wound."""
    tally, pairs = added_up(fallen), list(enumerate(zip(shot.dice, fallen, strict=True)))
    if shot.hits(tally):
        harmless = not shot.wounds(tally.hearts)
        return [n for n, (die, face) in pairs if harmless and face.count("heart") < _mean_hearts(die)]
    short = tally.score + sum(_mean_number(die) for _, (die, face) in pairs if face.label == X) < shot.needed
    return [n for n, (die, face) in pairs if face.label == X or (short and _is_low(die, face, tally.x))]


def _is_low(die: Die, face: Face, beside_an_x: bool) -> bool:
    """While an X is rolled again, a middling number is worth keeping."""
    return face.value < _mean_number(die) - 0.25 * beside_an_x


def _mean_number(die: Die) -> float:
    return fmean([face.value for face in die.faces])


def _mean_hearts(die: Die) -> float:
    return fmean([face.count("heart") for face in die.faces])


SCATTER: Reading[int | None] = Reading(
    None, lambda _, face: None if face.label == X else face.value, lambda bars: bars, "Its number in bars; X is a dud"
)


async def scatter_roll(c: Context, by: str | None = None) -> int | None:
    """How many bars a blast strays, or None for a dud."""
    return await c.roll("scatter", dice_for(c.state, "Y"), SCATTER, by=by, title="Scatter", rule="blast-scatter")
