"""Each side's dice against expectation, from the rolls that an audience was shown."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, pstdev

from umpire.engine.dice import Die, Face, d
from umpire.engine.rules import Rolled
from umpire.engine.views.view import Entry, Party

FEW = 10
_NUMBERED = re.compile(r"d([1-9]\d{0,2})")


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    rolled: int
    expected: float


@dataclass(frozen=True, slots=True)
class Luck:
    """One kind of die in one side's hands. `party` is None for the rolls of no side."""

    party: Party | None
    die: Die
    faces: tuple[Face, ...]

    @property
    def who(self) -> str:
        return self.party.name if self.party else "The umpire"

    @property
    def average(self) -> float:
        return fmean(face.value for face in self.faces)

    @property
    def expected(self) -> float:
        return fmean(face.value for face in self.die.faces)

    @property
    def verdict(self) -> str:
        """High is not always good, so it does not speak of luck. The steps are one and two standard errors."""
        if len(self.faces) < FEW:
            return "too few to judge"
        error = pstdev(face.value for face in self.die.faces) / len(self.faces) ** 0.5
        gap, way = abs(self.average - self.expected), "high" if self.average > self.expected else "low"
        return "as expected" if gap <= error else f"a little {way}" if gap <= 2 * error else f"unusually {way}"

    @property
    def summary(self) -> str:
        return f"{len(self.faces)} rolled, average {self.average:.2f} against {self.expected:.2f}"

    @property
    def bars(self) -> list[Bar]:
        rolled, share = Counter(self.faces), len(self.faces) / len(self.die.faces)
        return [Bar(face_text(face), rolled[face], copies * share) for face, copies in Counter(self.die.faces).items()]

    @property
    def tallest(self) -> float:
        return max(max(bar.rolled, bar.expected) for bar in self.bars)


def face_text(face: Face) -> str:
    marks = ({"heart": "♥", "bullet": "•"}.get(name, name[:1]) * count for name, count in face.symbols)
    return (face.label or str(face.value)) + "".join(marks)


def luck_of(log: Iterable[Entry], sides: Sequence[Party], own_dice: Sequence[Die]) -> tuple[Luck, ...]:
    """Cards, bearings, rolls typed as a count, and rolls that were taken back are left out."""
    parties: dict[str | None, Party] = {party.id: party for party in sides}
    fell: dict[tuple[Party | None, Die], list[Face]] = defaultdict(list)
    for roll in (roll for entry in log if entry.step for roll in entry.rolls):
        for die, face in _dice_of(roll, own_dice):
            fell[parties.get(roll.by), die].append(face)
    found = (Luck(party, die, tuple(faces)) for (party, die), faces in fell.items())
    return tuple(sorted(found, key=lambda one: (not one.party, one.party and one.party.index, one.die.name)))


def _dice_of(roll: Rolled, own_dice: Sequence[Die]) -> Iterator[tuple[Die, Face]]:
    names = roll.die.split()
    for index, shown in enumerate(roll.dice):
        if shown.style == "symbols":
            die = next((one for one in own_dice if one.colour == shown.colour), None)
        else:
            numbered = _NUMBERED.fullmatch(names[index]) if len(names) == len(roll.dice) else None
            die = d(int(numbered[1])) if numbered else None
        if die and shown.face in die.faces:
            yield die, shown.face
