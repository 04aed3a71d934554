"""What a run of an action has come to, in words for the odds, the buttons and the headline."""

from collections.abc import Callable, Collection, Mapping

from umpire.engine.words import folded, listed
from umpire.language.actions.deeds import Deed
from umpire.language.actions.running import Run
from umpire.language.actions.tables import spoken
from umpire.language.actions.toll import EXCHANGES, NO_EFFECT
from umpire.language.actions.values import counted

MOST_RANKED = 20


def outcome_of(run: Run, told: Callable[[str, str], bool] = lambda piece, name: True) -> str:
    """Its `result`, or else the one cell that a table gave, and the harm done. `told` picks what may be said."""
    if run.result:
        return run.result
    toll, actor, vital = run.toll, run.cast.actor, run.world.vital
    alone = run.deed.rule.target in (None, "marker") and not run.deed.has_an_area
    words = toll.in_words(actor, vital, alone, lambda piece, name: told(piece, name) and (piece == actor or not alone))
    if toll.counts and run.deed.is_hostile and words != NO_EFFECT:
        to_pieces = toll.in_words(actor, vital, alone, lambda *one: told(*one) and one not in toll.counts)
        words = f"No harm, {words}" if to_pieces == NO_EFFECT else words
    if len(run.cells) != 1 or folded(run.cells[0]) == folded(words):
        return words
    return spoken(run.cells[0]) + (f" ({words[0].lower()}{words[1:]})" if words != NO_EFFECT else "")


def in_brief(run: Run) -> str:
    """For the odds: beside harm they tell only the statuses of a lone target, as more would split the rows."""
    vital = run.world.vital
    hurt = run.toll.hurt(vital)
    if not run.result and (words := run.toll.exchange(run.cast.actor, run.cast.target, vital)):
        return words
    lone = run.cast.actor not in hurt and not run.deed.has_an_area
    told = (*vital, "", *(run.deed.statuses if lone else ()))
    return outcome_of(run, lambda piece, name: not hurt or name in told)


def worst_first(deed: Deed, vital: Collection[str]) -> tuple[str, ...]:
    """For the order of its odds. The harm that it does to the target alone follows these."""
    own = (
        f"Attacker: {counted(number, track)} lost{end}"
        for end in (", out", "")
        for number in range(MOST_RANKED, 0, -1)
        for track in vital
    )
    return NO_EFFECT, *deed.results, *own, *EXCHANGES


def headline_of(run: Run, names: Mapping[str, str]) -> str:
    """Who suffered what, of the pieces that may be named."""
    actor, toll, vital = run.cast.actor, run.toll, run.world.vital
    if run.result or not run.deed.has_an_area:
        words = outcome_of(run, lambda piece, _: piece in names)
    else:
        alike: dict[str, list[str]] = {}
        for piece in filter(names.__contains__, toll.touched(actor)):
            alike.setdefault(toll.of_one(piece, vital), []).append(names[piece])
        parts = [
            f"{what}{' each' * bool(who[1:] and what[0] in '+123456789')} ({listed(who)})"
            for what, who in alike.items()
        ]
        own = toll.in_words(actor, vital, False, lambda piece, _: piece == actor)
        words = "; ".join([*parts, *[own.lower()] * (own != NO_EFFECT)]) or NO_EFFECT
    gained = [id.replace("-", " ") for (piece, id), on in toll.statuses.items() if piece == actor and on > 0]
    if run.result or run.deed.rule.target in (None, "marker") or actor in toll.out or not gained:
        return words
    return words + (", " if "attacker: " in words.lower() else "; attacker: ") + ", ".join(gained)
