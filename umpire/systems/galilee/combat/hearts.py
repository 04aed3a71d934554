"""An attack with real dice, entered as its hearts: all that the rule needs of a roll that hits."""

from itertools import combinations

from umpire.engine.fields import Option, Pick, Totals
from umpire.engine.rules import Context, Fact
from umpire.engine.state import State
from umpire.engine.words import plural
from umpire.mechanics.measuring import plotted
from umpire.systems.galilee.combat.dice import Shot, X
from umpire.systems.galilee.figures import Figure

PREFIX = "hearts-"
MOST_KEYS = 9


def _effect(shot: Shot, hearts: int, target: Figure | None) -> str:
    wounds = shot.wounds(hearts)
    if target is None:
        return ""
    return "Out" if wounds >= target.health else plural(wounds, "wound") if wounds else "Unhurt"


def by_hearts(state: State, shot: Shot, miss: str, target: Figure | None = None) -> Totals:
    """`miss` is the result that an X gives. Each count says what it would do to a `target`, for whom a band may do."""
    counts = (
        Option(f"{PREFIX}{n}", f"{n} ♥", _effect(shot, n, target), key=str(n) * (n <= MOST_KEYS))
        for n in range(shot.most_hearts + 1)
    )
    hits = f"A total of {shot.needed}+ and no X" if shot.needed else "With no X"
    if shot.range:  # With no positions the range on the sheet may be a guess, and the players know the true one.
        hits = plotted(
            state, lambda: hits, f"If the numbers{f' {shot.accurate:+}' * bool(shot.accurate)} reach the range"
        )
    spans = (range(least, most + 1) for least, most in combinations(range(shot.most_hearts + 1), 2) if target)
    bands = tuple(Option(as_result(band), f"{span(band)} ♥") for band in spans)
    return Totals(f"{hits}: how many hearts?", (Option(miss, X, "Miss", key=X), *counts), bands)


def span(band: range) -> str:
    return f"{band[0]}–{band[-1]}" if band[1:] else str(band[0])


def as_result(band: range) -> str:
    return PREFIX + span(band).replace("–", "-")


def hearts_in(result: str | None) -> range | None:
    """All that the dice may have shown: one count, or a band."""
    if not (result and result.startswith(PREFIX)):
        return None
    ends = result.removeprefix(PREFIX).split("-")
    return range(int(ends[0]), int(ends[-1]) + 1)


async def narrowed(c: Context, shot: Shot, band: range, target: Figure) -> range:
    """A band that was all one result may no longer be, once the target or the cover has been amended."""
    if len({min(shot.wounds(hearts), target.health) for hearts in band}) == 1:
        return band
    counts = (Option(str(n), f"{n} ♥", _effect(shot, n, target), key=str(n) * (n <= MOST_KEYS)) for n in band)
    title, text = "Exactly how many hearts?", f"{span(band)} was entered, which no longer decides the wounds."
    field = Pick(tuple(counts))
    exact = int(await c.choose("hearts", field, by=None, title=title, text=text, rule="wounds", deliberate=True))
    return range(exact, exact + 1)


def with_deadly(shot: Shot, band: range) -> str:
    least, most = shot.with_deadly(band[0]), shot.with_deadly(band[-1])
    return plural(least, "heart") if least == most else f"{least}–{most} hearts"


def hearts_fact(shot: Shot, band: range) -> Fact:
    working = f"{span(band)} on the dice" + f", {shot.deadly:+} Deadly" * bool(shot.deadly)
    return Fact("Hearts", with_deadly(shot, band), working, "wounds")
