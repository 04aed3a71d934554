"""Which of several copies of one game is furthest on."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from umpire.engine.errors import UmpireError
from umpire.engine.history.line import History
from umpire.storage.games.connecting import check_header, connect
from umpire.storage.games.database import mark_of
from umpire.storage.games.files import read_game
from umpire.storage.games.summaries import Summary, summary_of


def furthest_on(identity: str, paths: Iterable[Path]) -> list[Summary]:
    """The copies that no other has gone on from, the last played first. There are several only if they have parted.

    Of copies with the same steps, one that can be written wins, then the one with most commits, then the first given.
    """
    found = sorted(_copies(identity, paths), key=lambda one: (not os.access(one.path, os.W_OK), -one.revision))
    if len(found) < 2:
        return found
    ends: list[tuple[Summary, History]] = []
    for one in found:
        with suppress(UmpireError):
            history = read_game(one.path).history
            if not any(_holds(other, history) for _, other in ends):
                ends = [*(end for end in ends if not _holds(history, end[1])), (one, history)]
    return sorted((one for one, _ in ends), key=lambda one: -one.played) or found[:1]


def _copies(identity: str, paths: Iterable[Path]) -> Iterator[Summary]:
    for path in dict.fromkeys(Path(os.path.realpath(one)) for one in paths):
        with suppress(UmpireError, sqlite3.Error, OSError):
            check_header(path)
            with closing(connect(path)) as connection:
                if mark_of(connection)[0] == identity:
                    yield summary_of(path)


def _holds(history: History, other: History) -> bool:
    """Whether it has every step that stands in the other, even if it has since undone some."""
    return all(
        (own := history.steps.get(step.id)) and (own.parent, own.account) == (step.parent, step.account)
        for step in other.line[: other.head]
    )
