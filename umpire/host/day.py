"""A convention day: its slots and who has signed up for them, each game's result, and the leaderboard."""

from codecs import BOM_UTF8
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, ValidationError, field_validator

from umpire.debrief.debrief import Debrief
from umpire.engine.errors import BadInput, StorageError
from umpire.engine.state import Name, Record
from umpire.engine.views.view import Party
from umpire.storage import folders
from umpire.storage.formats.text import write_atomically

Outcome = Literal["won", "drew", "lost"]
POINTS: dict[Outcome, int] = {"won": 3, "drew": 2, "lost": 1}
NIGHT = timedelta(hours=4)
"""A day runs on until this long after midnight."""
LONGEST_NAME, MOST_SLOTS, MOST_SEATS = 40, 48, 99


class Sitting(Record):
    """A slot in the day, by when it starts. `game` is the identity of the one that its players have been given."""

    at: Annotated[str, Field(pattern=r"^([01]\d|2[0-3]):[0-5]\d$")]
    seats: int = Field(ge=1, le=MOST_SEATS)
    names: tuple[Name, ...] = ()
    game: str = ""

    @property
    def seated(self) -> bool:
        return bool(self.game)

    @property
    def free(self) -> int:
        return max(0, self.seats - len(self.names))


class Score(Record):
    player: Name
    outcome: Outcome
    felled: int = Field(0, ge=0)


class Played(Record):
    """`game` is the identity of its file."""

    game: str
    title: str
    sides: tuple[Party, ...]
    winner: str | None
    scores: tuple[Score, ...] = ()


@dataclass(frozen=True, slots=True)
class Standing:
    """Those who are level share a `place`."""

    place: int
    player: str
    points: int
    games: int
    wins: int
    felled: int


class Day(Record):
    slots: tuple[Sitting, ...] = ()
    results: tuple[Played, ...] = ()

    @field_validator("slots")
    @classmethod
    def _in_order(cls, slots: tuple[Sitting, ...]) -> tuple[Sitting, ...]:
        if len({one.at for one in slots}) < len(slots):
            raise ValueError("two slots have the same time")
        return tuple(sorted(slots, key=lambda one: _minutes(one.at)))

    def next_slot(self, now: datetime | None = None) -> Sitting | None:
        """The first that waits for a game. One that nobody signed up for is passed over once a later one is due."""
        time, waiting = _minutes(f"{now or datetime.now():%H:%M}"), [one for one in self.slots if not one.seated]
        due = [one for one in waiting if _minutes(one.at) <= time]
        return next((one for one in waiting if one.names or one not in due[:-1]), None)

    @property
    def upcoming(self) -> list[Sitting]:
        first = self.next_slot()
        return [one for one in self.slots[self.slots.index(first) :] if not one.seated] if first else []

    def with_slots(self, first: str, minutes: int, count: int, seats: int) -> "Day":
        """Adds a run of slots. One that is there already keeps its names."""
        start = _minutes(first) + NIGHT // timedelta(minutes=1)
        times = (divmod((start + minutes * number) % (24 * 60), 60) for number in range(count))
        seats = min(seats, MOST_SEATS)
        new = {(at := f"{hour:02}:{minute:02}"): Sitting(at=at, seats=seats) for hour, minute in times}
        slots = new | {one.at: one for one in self.slots}
        if len(slots) > MOST_SLOTS:
            raise BadInput(f"A day has at most {MOST_SLOTS} slots.")
        return self.but(slots=list(slots.values()))

    def without_slot(self, at: str) -> "Day":
        return self.but(slots=[one for one in self.slots if one.at != at])

    def signed_up(self, name: str, at: str | None = None) -> "Day":
        """For that slot, or else the first from the next on that has a seat. A regular keeps his first spelling."""
        name = " ".join(name.split())
        if not 0 < len(name) <= LONGEST_NAME:
            raise BadInput(f"A name has from 1 to {LONGEST_NAME} letters.")
        name = next((one for one in self.regulars if one.casefold() == name.casefold()), name)
        wanted = [self.slot(at)] if at else self.upcoming
        if (slot := next((one for one in wanted if one.free), None)) is None:
            raise BadInput(f"The {at} slot is full." if at else "No slot has a seat free. Add one first.")
        if name in slot.names:
            raise BadInput(f"{name} is already down for {slot.at}. Add an initial if this is somebody else.")
        return self._with(slot.but(names=(*slot.names, name)))

    def struck_off(self, name: str, at: str) -> "Day":
        return self._with((slot := self.slot(at)).but(names=[one for one in slot.names if one != name]))

    def with_seated(self, at: str, game: str) -> "Day":
        """Those before it that nobody signed up for are given up."""
        earlier = self.slots[: self.slots.index(slot := self.slot(at))]
        kept = [one for one in self.slots if one.seated or one.names or one not in earlier]
        return self.but(slots=kept)._with(slot.but(game=game))

    def slot(self, at: str) -> Sitting:
        if slot := next((one for one in self.slots if one.at == at), None):
            return slot
        raise BadInput(f"There is no slot at {at}.")

    def with_result(self, game: str, debrief: Debrief | None) -> "Day":
        """A game is counted once, however often it ends. With None its ending has been undone."""
        results = {one.game: one for one in self.results}
        if debrief is None:
            results.pop(game, None)
        else:
            scores = _scores(debrief)
            results[game] = Played(
                game=game, title=debrief.title, sides=debrief.sides, winner=debrief.winner, scores=scores
            )
        return self.but(results=list(results.values()))

    @property
    def regulars(self) -> list[str]:
        played = (score.player for one in self.results for score in one.scores)
        return list(dict.fromkeys([*played, *(name for one in self.slots for name in one.names)]))

    @property
    def leaderboard(self) -> list[Standing]:
        """By points, and then by enemies put out."""
        own: dict[str, list[Score]] = {}
        for score in (score for one in self.results for score in one.scores):
            own.setdefault(score.player.casefold(), []).append(score)
        ranked = sorted(own.values(), key=_merit, reverse=True)
        merits = list(map(_merit, ranked))
        return [
            Standing(merits.index(merit) + 1, all_of[0].player, merit[0], len(all_of), _wins(all_of), merit[1])
            for all_of, merit in zip(ranked, merits, strict=True)
        ]

    @property
    def wins(self) -> dict[str, dict[Party | None, int]]:
        """For each scenario, how often each side has won. The draws are under None."""
        counts: dict[str, dict[Party | None, int]] = {}
        for one in self.results:
            own = counts.setdefault(one.title, dict.fromkeys([*one.sides, None], 0))
            winner = next((side for side in one.sides if side.id == one.winner), None)
            own[winner] = own.get(winner, 0) + 1
        return counts

    def _with(self, slot: Sitting) -> "Day":
        return self.but(slots=[slot if one.at == slot.at else one for one in self.slots])


def _minutes(time: str) -> int:
    """Since the day began."""
    hour, minute = map(int, time.split(":"))
    return (60 * hour + minute - NIGHT // timedelta(minutes=1)) % (24 * 60)


def _merit(scores: Sequence[Score]) -> tuple[int, int]:
    return sum(POINTS[one.outcome] for one in scores), sum(one.felled for one in scores)


def _wins(scores: Sequence[Score]) -> int:
    return sum(one.outcome == "won" for one in scores)


def _scores(debrief: Debrief) -> list[Score]:
    """Somebody who played for both sides has no result."""
    players = [one for one in debrief.deeds if one.player]
    names = [one.name.casefold() for one in players]
    outcomes: dict[str | None, Outcome] = dict.fromkeys((debrief.winner, *debrief.allies), "won")
    return [
        Score(player=one.name, outcome=outcomes.get(one.side, "lost" if debrief.winner else "drew"), felled=one.felled)
        for one in players
        if names.count(one.name.casefold()) == 1
    ]


def day_file() -> Path:
    return folders.home() / "days" / f"{datetime.now() - NIGHT:%Y-%m-%d}.json"


def today() -> Day:
    """A day whose file is missing, damaged or out of reach is empty."""
    try:
        return _read(day_file()) or Day()
    except OSError:
        return Day()


def trouble_today() -> str:
    """Why the day is empty though it has a file, if it is."""
    try:
        sound = _read(path := day_file()) is not None
    except OSError as error:
        return _out_of_reach(error)
    return "" if sound else f"{path} is damaged. Mend it now, or the next change will put it aside and start afresh."


def change_today(change: Callable[[Day], Day]) -> Day:
    """Stores the change, or raises. A damaged file is first put aside, so that its names can still be read."""
    path = day_file()
    try:
        was = _read(path)
        now = change(was or Day())
        if was is None and now != Day():
            path.rename(path.with_suffix(f".damaged-{datetime.now():%H%M%S%f}"))
    except OSError as error:
        raise StorageError(_out_of_reach(error)) from None
    if now != (was or Day()):
        write_atomically(path, now.model_dump_json(indent=1))
    return now


def _out_of_reach(error: OSError) -> str:
    return f"{day_file()} cannot be used ({error.strerror}), and has been left as it is."


def _read(path: Path) -> Day | None:
    """None if it is damaged. Notepad may have put a byte order mark before it."""
    try:
        return Day.model_validate_json(path.read_bytes().removeprefix(BOM_UTF8))
    except FileNotFoundError:
        return Day()
    except ValidationError:
        return None
