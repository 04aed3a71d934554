"""What helps a player to judge an action before he takes it: its dice, its reach and its area."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile

from umpire.engine.errors import UmpireError
from umpire.engine.rules import Context, Fact
from umpire.engine.scene import Overlay
from umpire.engine.state import Piece, Point, State
from umpire.engine.words import folded, plural, titled
from umpire.language.actions.attempts import Attempt
from umpire.language.actions.reading import deeds_of
from umpire.language.actions.running import MODIFIERS, Run
from umpire.language.actions.schema import Step
from umpire.language.actions.special import changeable, edge_on, reasons
from umpire.language.actions.values import ROLES, as_number, holds, in_words, number_of, value_of
from umpire.language.game_file import MOVE
from umpire.language.table.definition import game_of
from umpire.language.table.ground import in_units
from umpire.language.table.moving import reach_of
from umpire.language.table.showing import reach_shown
from umpire.language.table.units import Unit
from umpire.mechanics.expressions import Value
from umpire.mechanics.missions.places import on_hexes

MOST_NEEDS, WIDEST_TEMPLATE = 4, 6


class _NotYetKnown(Exception):
    """It rests on dice that have not been rolled."""


def needs(run: Run) -> Iterator[Fact]:
    """What each roll that is sure to be made must show, as far as that is known before the dice."""

    def look_up(name: str) -> Value:
        if name.partition(".")[0] not in (*ROLES, MODIFIERS, *run.values):
            raise _NotYetKnown
        return run.look_up(name)

    def unfolded(steps: Sequence[Step]) -> Iterator[Step]:
        for step in steps:
            yield from run.deed.outcome(step.do) if step.do and not (step.swap or step.condition) else [step]

    for step in [one for one in unfolded(run.deed.rule.steps) if one.at_least or one.at_most][:MOST_NEEDS]:
        need = dice = ""
        with suppress(_NotYetKnown):
            if holds(step.condition, look_up):
                least = number_of(step.at_least or step.at_most, look_up) - number_of(step.add, look_up)
                least -= edge_on(step, run.cast, run.world).bonus * (1 if step.at_least else -1)
                need = f"{math.ceil(least)}+" if step.at_least else f"{math.floor(least)} or less"
                number = max(0, math.floor(number_of(step.dice, look_up, 1)))
                die = in_words(look_up(folded(step.die))) if folded(step.die).partition(".")[0] in ROLES else step.die
                dice = f"{f'{number} × ' * (number != 1)}{die.lower()}" if die else plural(number, "die", "dice")
        if need:
            yield Fact(titled(str(step.roll)), need, dice and f"on {dice}", run.deed.id)


def special_rules(run: Run) -> list[Fact]:
    """What those of the actor and the target do to its rolls."""
    steps = [step for step in changeable(run.deed) if step.by != "target" or run.cast.target != run.cast.actor]
    return list(dict.fromkeys(fact for one in steps for fact in reasons(one, edge_on(one, run.cast, run.world))))


def aids(state: State, piece: Piece) -> Iterator[Overlay]:
    """Its reach is that of the file's own Move, if there is one."""
    own = next((deed for deed in deeds_of(game_of(state)) if deed.id == MOVE), None)
    if isinstance(piece, Unit):
        reach = min(_reach(Attempt(own, piece).run(Context(state))), 999) if own else reach_of(piece)
        yield from reach_shown(state, piece, reach)
    yield from ranges_of(state, piece)


def _reach(run: Run) -> float:
    """How far its first move goes. It has none to show if that may rest on dice, or on what an earlier step does."""
    read = {name.rpartition(".")[2] for name in run.deed.in_steps}

    def is_foreseen(step: Step) -> bool:
        changed = {*step.amounts, *filter(None, (step.status, step.clear))}
        return not step.otherwise and bool(step.let or step.move or step.say or (changed and read.isdisjoint(changed)))

    run.add_up()
    with suppress(UmpireError):
        for step in takewhile(is_foreseen, run.deed.rule.steps):
            if holds(step.condition, run.look_up):
                if step.move:
                    return run.number(step.move)
                for name, expression in step.let.items():
                    run.values[name] = value_of(expression, run.look_up)
    return 0


def ranges_of(state: State, piece: Piece) -> Iterator[Overlay]:
    """A ring for each weapon that has a `range`, on a measured table."""
    if not isinstance(piece, Unit) or not piece.can_act or not state.clock.turn or on_hexes(state):
        return
    for weapon in piece.weapons[:4]:
        reach = next((as_number(text) for name, text in weapon.stats.items() if folded(name) == "range"), None)
        if reach and reach > 0:
            words = f"{weapon.name} {in_units(state, reach)}"
            yield Overlay("ring", (piece.point,), min(reach, 999) + piece.base / 2, words, "warn", layer="Ranges")


def templates(state: State, start: Point, _: Point) -> dict[str, list[Overlay]]:
    """The area of each action that has one of a fixed size."""
    deeds = (deed for deed in deeds_of(game_of(state)) if deed.rule.target and game_of(state).board == "measured")
    return {
        deed.title: [Overlay("ring", (start,), radius, deed.title, "bad")]
        for deed in deeds
        for step in deed.steps
        if step.each and 0 < (radius := as_number(step.within) or 0) <= WIDEST_TEMPLATE
    }
