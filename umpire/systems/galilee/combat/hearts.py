"""An attack with real dice, entered as its hearts: all that the rule needs of a roll that hits."""

from umpire.engine.fields import Option, Totals
from umpire.engine.state import State
from umpire.engine.words import plural
from umpire.mechanics.measuring import plotted
from umpire.systems.galilee.combat.dice import Shot, X
from umpire.systems.galilee.figures import Figure

PREFIX = "hearts-"
MOST_KEYS = 9


def by_hearts(state: State, shot: Shot, miss: str, target: Figure | None = None) -> Totals:
    """`miss` is the result that an X gives. Each count says what it would do to a `target`."""

    def effect(hearts: int) -> str:
        wounds = shot.wounds(hearts)
        if target is None:
            return ""
        return "Out" if wounds >= target.health else plural(wounds, "wound") if wounds else "Unhurt"

    counts = (
        Option(f"{PREFIX}{n}", f"{n} ♥", effect(n), key=str(n) * (n <= MOST_KEYS)) for n in range(shot.most_hearts + 1)
    )
    hits = f"A total of {shot.needed}+ and no X" if shot.needed else "With no X"
    if shot.range:  # With no positions the range on the sheet may be a guess, and the players know the true one.
        hits = plotted(
            state, lambda: hits, f"If the numbers{f' {shot.accurate:+}' * bool(shot.accurate)} reach the range"
        )
    return Totals(f"{hits}: how many hearts?", (Option(miss, X, "Miss", key=X), *counts))


def hearts_in(result: str | None) -> int | None:
    return int(result.removeprefix(PREFIX)) if result and result.startswith(PREFIX) else None
