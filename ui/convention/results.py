"""The day's results, counted from the game files, so that an undone ending is never counted."""

from collections import Counter
from datetime import date
from pathlib import Path

from umpire.engine.errors import UmpireError
from umpire.engine.scene import Sheet
from umpire.engine.state import Setup
from umpire.storage.games.database import SUFFIX
from umpire.storage.games.files import read_game


def tally(folder: Path, day: date) -> list[Sheet]:
    """A sheet for each scenario played that day. A game that never reached turn 1 is left out."""
    results: dict[str, Counter[str]] = {}
    for path in sorted(folder.glob(f"*{SUFFIX}")):
        try:
            game = read_game(path) if date.fromtimestamp(path.stat().st_mtime) == day else None
        except (UmpireError, OSError):
            continue
        if game and game.system.board and (clock := game.state.clock).turn:
            state = game.state
            names = Counter({f"Won by {state.side_name(side)}": 0 for side in state.sides} | {"Drawn": 0})
            result = (
                "Unfinished"
                if not clock.over
                else f"Won by {state.side_name(clock.winner)}"
                if clock.winner
                else "Drawn"
            )
            results.setdefault(state.one(Setup).title, names)[result] += 1
    return [
        Sheet(title, ("Result", "Games"), tuple((result, str(games)) for result, games in counts.items()), chart=1)
        for title, counts in results.items()
    ]
