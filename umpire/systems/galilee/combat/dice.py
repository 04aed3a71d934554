"""The four coloured dice, what a roll of them adds up to, Aim's re-roll and the scatter die."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from statistics import fmean
from typing import NamedTuple, TypeVar

from umpire.engine.dice import Die, Face, Reading, faces
from umpire.engine.fields import Option, PickMany
from umpire.engine.rules import Context
from umpire.engine.state import State, remembered
from umpire.engine.words import plural
from umpire.mechanics.missions.special import NO_EDGE, Edge
from umpire.mechanics.rolls import T
from umpire.systems.galilee.tables import COLOURS, FaceRow, GalileeTables, tables

X, ATTACK = "X", "Attack roll"
U = TypeVar("U", bound=Hashable)


def dice_for(state: State, letters: str) -> tuple[Die, ...]:
    dice = _dice(tables(state), state.option("doom-yellow-face"))
    return tuple(dice[letter] for letter in letters.upper())


@remembered(8)
def _dice(tables: GalileeTables, doom: bool) -> dict[str, Die]:
    rows = tables.faces.values()
    return {
        letter: Die(f"{colour} die", tuple(_face(row, doom) for row in rows if row.die == colour), "symbols", colour)
        for letter, colour in COLOURS.items()
    }


def _face(row: FaceRow, doom: bool) -> Face:
    if row.miss:
        return Face(0, X)
    symbols = (("heart", row.hearts), ("bullet", int(row.bullet)))
    value = row.doom_number if doom and row.doom_number is not None else row.number
    return Face(value, symbols=tuple(symbol for symbol in symbols if symbol[1]))


def in_words(face: Face) -> str:
    bullet = " bullet" if face.count("bullet") else ""
    return face.label or f"{face.value} {'♥' * face.count('heart')}{bullet}".strip()


class Tally(NamedTuple):
    x: bool = False
    score: int = 0
    hearts: int = 0
    bullet: bool = False

    def plus(self, face: Face) -> "Tally":
        bullet = self.bullet or face.count("bullet") > 0
        return Tally(self.x or face.label == X, self.score + face.value, self.hearts + face.count("heart"), bullet)


def added_up(faces: Sequence[Face]) -> Tally:
    return reduce(Tally.plus, faces, Tally())


@dataclass(frozen=True, slots=True)
class Shot:
    """The numbers of one attack. `toughness` includes any cover. One that `bursts` does its harm even after an X."""

    dice: tuple[Die, ...]
    range: int = 0
    toughness: int = 1
    accurate: int = 0
    deadly: int = 0
    edge: Edge = NO_EDGE
    """For its re-roll. Its bonus is part of `accurate`."""
    bursts: bool = False

    @property
    def needed(self) -> int:
        """What the numbers on the dice must add up to."""
        return max(0, self.range - self.accurate)

    @property
    def need(self) -> str:
        return f"No X, and numbers that add up to {self.needed} or more" if self.needed else "Anything but an X hits"

    @property
    def bands(self) -> tuple[tuple[str, int], ...]:
        """The ranges that differ: those that any score reaches, then each bar, and then those that none does."""
        lowest = (min(die.faces, key=lambda face: (face.label == X, face.value)) for die in self.dice)
        sure = max(0, self.accurate + sum(face.value for face in lowest))
        most = max(0, self.accurate + sum(max(face.value for face in die.faces) for die in self.dice))
        between = ((str(bars), bars) for bars in range(sure + 1, most + 1))
        return (f"0–{sure}" if sure else "0", sure), *between, (f"{most + 1}+", most + 1)

    @property
    def most_hearts(self) -> int:
        return sum(max(face.count("heart") for face in die.faces) for die in self.dice)

    @property
    def most_wounds(self) -> int:
        return self.wounds(self.most_hearts)

    def ends_at_an_x(self, dice: Sequence[Die]) -> Callable[[Face], bool] | None:
        """After an X the other dice matter only if one could show a bullet, or a blast goes off all the same."""
        if self.bursts or any(face.count("bullet") for die in dice[1:] for face in die.faces):
            return None
        return lambda face: face.label == X

    def hits(self, tally: Tally) -> bool:
        return not tally.x and tally.score >= self.needed

    def with_deadly(self, hearts: int) -> int:
        return max(0, hearts + self.deadly)

    def wounds(self, hearts: int) -> int:
        return self.with_deadly(hearts) // self.toughness

    def result(self, tally: Tally) -> int | None:
        """The wounds, or None for a miss."""
        return self.wounds(tally.hearts) if self.hits(tally) else None

    def hearts_landed(self, kept: Sequence[Face] = ()) -> Reading[int]:
        return replace(self, toughness=1, deadly=0).in_brief(kept).then(lambda hearts: hearts or 0)

    def in_full(self, kept: Sequence[Face] = ()) -> Reading[Tally]:
        return Reading(added_up(kept), Tally.plus, lambda tally: tally, self.need)

    def in_brief(self, kept: Sequence[Face] = ()) -> Reading[int | None]:
        """`result` alone. Forgetting bullets, spare score and all that follows an X keeps the odds quick."""
        needed = self.needed

        def add(so_far: tuple[int, int] | None, face: Face) -> tuple[int, int] | None:
            if so_far is None or face.label == X:
                return None
            score, symbols = so_far[0] + face.value, face.symbols
            hearts = symbols[0][1] if symbols and symbols[0][0] == "heart" else 0
            return score if score < needed else needed, so_far[1] + hearts

        def finish(so_far: tuple[int, int] | None) -> int | None:
            return None if so_far is None else self.result(Tally(False, *so_far))

        start: tuple[int, int] | None = (0, 0)
        return Reading(reduce(add, kept, start), add, finish, self.need)


async def attack_roll(
    c: Context, shot: Shot, read: Callable[[Sequence[Face]], Reading[T]], by: str | None = None, aimed: bool = False
) -> T:
    """`read` makes the reading, given the dice that a re-roll leaves lying."""
    luck = shot.hearts_landed()

    async def throw(reading: Reading[U], title: str = ATTACK) -> U:
        ends = None if aimed else shot.ends_at_an_x(shot.dice)
        return await c.roll(
            "attack", shot.dice, reading, by=by, title=title, rule="attack-roll", success=luck, decisive=ends
        )

    if shot.edge.re_rolls and not aimed:
        hit = await throw(_if_it_hits(shot, read(())))
        return hit[0] if hit else await throw(read(()), shot.edge.again(ATTACK))
    if not aimed:
        return await throw(read(()))
    fallen = await throw(faces(shot.need))
    again = await _choose_re_rolls(c, shot, fallen, by)
    kept = [die.showing(face) for n, (die, face) in enumerate(zip(shot.dice, fallen, strict=True)) if n not in again]
    dice, reading = [shot.dice[n] for n in again], read([one.face for one in kept])
    luck = shot.hearts_landed([one.face for one in kept])
    return await c.roll(
        "re-rolled", dice, reading, by=by, title="Re-roll", rule="aim", kept=kept, success=luck,
        decisive=shot.ends_at_an_x(dice),
    )  # fmt: skip


def _if_it_hits(shot: Shot, reading: Reading[T]) -> Reading[tuple[T, ...]]:
    """Every miss reads the same, as nothing, which keeps the odds of a re-roll exact."""
    brief = shot.in_brief()
    return Reading(
        (brief.start, reading.start),
        lambda so_far, face: (brief.add(so_far[0], face), reading.add(so_far[1], face)),
        lambda so_far: () if brief.finish(so_far[0]) is None else (reading.finish(so_far[1]),),
        reading.need,
    )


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
        return f"As they lie, it hits with {plural(shot.with_deadly(tally.hearts), 'heart')}."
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
    return face.value < _mean_number(die) - (0.25 if beside_an_x else 0)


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
