"""What the player screen and the console say of the day. It uses no Qt."""

from dataclasses import dataclass

from umpire.engine.scene import Sheet
from umpire.host.day import Day, Sitting, today


@dataclass(frozen=True, slots=True)
class Notices:
    """With no slot to come, `next_game` is empty and `seats_free` is None. No sheet is empty."""

    next_game: str = ""
    seats_free: int | None = None
    sheets: tuple[Sheet, ...] = ()


def notices() -> Notices:
    day = today()
    slot = day.next_slot()
    sheets = tuple(one for one in (_slots(day), _leaders(day), *_wins(day)) if one.rows)
    return Notices(slot.at, slot.free, sheets) if slot else Notices(sheets=sheets)


def boarding(game: str) -> Sitting | None:
    """The slot that has been given this game, if it still has a seat."""
    return next((one for one in today().slots if one.game == game and one.free), None)


def next_title(slot: Sitting | None) -> str:
    """For the button that starts the next game."""
    return f"Next game: {slot.at}" if slot else "Play it again"


def _slots(day: Day) -> Sheet:
    rows = tuple((one.at, f"{one.free} free" if one.free else "Full") for one in day.upcoming)
    return Sheet("Sign up", ("Game", "Seats"), rows)


def _leaders(day: Day) -> Sheet:
    rows = tuple((f"{one.place}. {one.player}", str(one.points)) for one in day.leaderboard)
    return Sheet("Leaderboard", ("Player", "Points"), rows)


def _wins(day: Day) -> list[Sheet]:
    return [
        Sheet(
            title,
            ("Won by", "Games"),
            tuple((f"{side.name} won" if side else "Drawn", str(n)) for side, n in wins.items()),
        )
        for title, wins in day.wins.items()
    ]
