"""What an action needs measured or asked, put on its card for the umpire to confirm."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, takewhile
from typing import Any

from umpire.engine.fields import Field, Flag, Number, pick
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.engine.words import signed, titled
from umpire.language.actions.attempts import IN_SIGHT, MOST_TRYING, Attempt
from umpire.language.actions.glossary import glossary_of
from umpire.language.actions.live import on_paper, who_is_caught
from umpire.language.actions.reading import centre_of, reader
from umpire.language.actions.values import as_number
from umpire.language.actions.world import HIDDEN
from umpire.language.game_file import MOVE
from umpire.language.table.definition import game_of
from umpire.language.table.ground import range_field
from umpire.language.table.units import Unit
from umpire.mechanics.expressions import Value
from umpire.mechanics.measuring import measured, on_trust, plotted

FARTHEST_BAND, MOST_BANDS = 72, 6
_A_STATISTIC = re.compile(r"(actor|weapon)\.[\w-]+")
Bands = tuple[tuple[str, float], ...]


async def with_findings(c: Context, attempt: Attempt, *, secret: bool = False) -> Attempt:
    state, deed, actor, target = c.state, attempt.deed, attempt.actor, attempt.target
    board = plotted(state, lambda: attempt.as_measured(state).values, {})
    values, found = dict(attempt.values), dict(attempt.found)

    async def find(name: str, field: Field, proposed: Value, title: str = "", **more: Any) -> Value:
        asked: dict[str, Any] = {"about": target, "title": title, "rule": deed.id, "secret": secret} | more
        return await c.find(name, field, lambda: proposed, default=proposed, **asked)

    if deed.rule.target == "visible-enemy":
        values[IN_SIGHT] = await find("sight", Flag(), on_trust(c) or board.get(IN_SIGHT, True), "In sight")
    if deed.rule.target and "range" in deed.reads:
        usual = board["range"] if "range" in board else next(iter(attempt.armed(state)), attempt).run(c).usual_range()
        bands = () if measured(state, lambda: True, False) else _range_bands(state, attempt)
        values["range"] = await find("range", replace(range_field(state), bands=bands), usual)
    if target and "cover" in deed.reads:
        values["cover"] = await find("cover", Number(-99, 99, bands=_cover_bands(state)), board.get("cover", 0))
    for role, piece in (("actor", actor), ("target", target)):
        for name, key, field, title in _of_a_piece(c, piece) if piece and actor else ():
            if piece and actor and f"{role}.{name}" in deed.reads:
                proposed = reader(state, actor.side)(piece.id, name)
                fresh = isinstance(field, Flag)
                found[piece.id, name] = await find(
                    key, field, bool(proposed) if fresh else proposed, title, about=piece, fresh=fresh
                )
    for name, question in deed.rule.ask.items():
        values[name] = await find(f"ask-{name}", Flag(), attempt.usual_answer(name), question, fresh=True)
    return replace(attempt, values=values, found=found)


async def with_those_caught(c: Context, attempt: Attempt) -> Attempt:
    """If the action's area is plain before the dice, who is in it goes on its first card, and into its odds."""
    cast, steps = attempt.cast, attempt.deed.rule.steps
    for step in takewhile(lambda step: not (step.move or step.advance or step.retreat), steps):
        if step.each and (as_number(step.within) is not None or _A_STATISTIC.fullmatch(step.within)):
            centre, within = cast.centre_for(step.around), attempt.run(c).number(step.within)
            middle = centre_of(c.state, centre, attempt.point)
            ids = await who_is_caught(c, attempt.deed, attempt.actor, middle, step.each, within)
            return replace(attempt, caught={(centre, step.each, within): ids})
    return attempt


def _of_a_piece(c: Context, piece: Unit) -> Iterator[tuple[str, str, Field, str]]:
    """Each value's name, and its finding's name, field and title. At a real table, moves may have gone unrecorded."""
    game, exact = game_of(c.state), measured(c.state, lambda: True, False)
    for name, nearby in game.nearby.items():
        bands = () if exact or nearby.sum else tuple((str(number), number) for number in range(4))
        yield name, f"near-{name}", Number(-9999, 9999, False, bands=bands), f"{titled(name)} near {piece.name}"
    if not exact:
        yield f"did.{MOVE}", "moved", Flag(), f"{piece.name} moved"
        if game.hidden.by == "sight" and not glossary_of(game).has_its_own_hidden:
            yield HIDDEN, HIDDEN, Flag(), f"{piece.name} was hidden"
        yield "terrain", "terrain", pick("open", *game.terrain), f"{piece.name} is in"


def _cover_bands(state: State) -> Bands:
    covers = sorted({0, *(rule.cover for rule in game_of(state).terrain.values())})
    return tuple((signed(one) if one else "None", one) for one in covers) if 1 < len(covers) <= MOST_BANDS else ()


def _range_bands(state: State, attempt: Attempt) -> Bands:
    """The runs of whole inches or hexes over which nothing changes, so that nobody need type a range."""
    if "range" in attempt.deed.in_steps:
        return ()
    c, world, armed = Context(state), on_paper(state, attempt.actor), attempt.armed(state)[:4]

    def effect(gap: int) -> object:
        runs = [replace(one, values=one.values | {"range": gap}).run(c, world) for one in armed]
        return [(len(run.unmet()), run.add_up()) for run in runs if c.effort < MOST_TRYING]

    ends = [list(gaps)[-1] for _, gaps in groupby(range(FARTHEST_BAND + 1), effect)][:-1]
    if c.effort >= MOST_TRYING or not 0 < len(ends) < MOST_BANDS:
        return ()
    return *((f"Up to {end}", end) for end in ends), ("Further", ends[-1] + 1)
