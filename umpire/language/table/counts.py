"""Tracks that belong to a side or to the whole game, such as command points and the weather. Everyone knows them."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Number, Option, Pick
from umpire.engine.rules import Context, action
from umpire.engine.state import Clock, Entity, Name, State
from umpire.language.parts import MOST_IN_A_TRACK
from umpire.language.table.definition import game_of
from umpire.mechanics.visibility import announce

COUNTS = "table:counts"


class Counts(Entity):
    """By the track's id and, after a slash, its side's. One that is not here stands where it started."""

    tag = "counts"

    id: str = COUNTS
    name: Name = "The counts of the sides and the game"
    counts: dict[str, Annotated[int, Field(ge=0, le=MOST_IN_A_TRACK)]] = Field(default_factory=dict)


def _key(state: State, id: str, side: str | None) -> str:
    return id if game_of(state).tracks[id].of == "game" else f"{id}/{side}"


def count_size(state: State, id: str, side: str | None) -> int:
    """0 for a side that does not have it."""
    track = game_of(state).tracks[id]
    return track.size if track.of == "game" or side in (track.sides or state.sides) else 0


def count_of(state: State, id: str, side: str | None = None) -> int:
    start = count_size(state, id, side) * (game_of(state).tracks[id].starts == "full")
    return (state.maybe(Counts, COUNTS) or Counts()).counts.get(_key(state, id, side), start)


def count_name(state: State, id: str, side: str | None) -> str:
    game = game_of(state)
    return game.track_name(id) + ("" if game.tracks[id].of == "game" else f" of {state.side_name(side)}")


def set_count(c: Context, id: str, side: str | None, value: int, rule: str) -> None:
    so_far = (c.state.maybe(Counts, COUNTS) or Counts()).counts
    c.put(Counts(counts=so_far | {_key(c.state, id, side): value}))
    announce(c, f"{count_name(c.state, id, side)}: now {value}.", rule)


def all_counts(state: State) -> Iterator[tuple[str, str | None]]:
    """Each by its track and its side."""
    for id, track in game_of(state).shared_tracks.items():
        owners = [None] if track.of == "game" else state.sides
        yield from ((id, side) for side in owners if count_size(state, id, side))


@action("change-count", "Change a count…", Clock, applies=lambda state, _: any(all_counts(state)), umpires=True)
async def change_count(c: Context, _: Clock) -> None:
    state = c.state
    counts = {_key(state, *one): one for one in all_counts(state)}
    options = tuple(Option(key, count_name(state, *one), str(count_of(state, *one))) for key, one in counts.items())
    id, side = counts[await c.choose("count", Pick(options), by=None, title="Which count?")]
    field, now = Number(0, count_size(state, id, side)), count_of(state, id, side)
    value = await c.choose("value", field, by=None, default=now, title=count_name(state, id, side))
    set_count(c, id, side, int(value), "by-hand")
