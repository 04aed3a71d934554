"""Carries out an action that has been settled on, and the automatic ones that it or the clock sets off."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from umpire.engine.fields import Confirm, Option, Pick
from umpire.engine.rules import Context, piece_option
from umpire.engine.state import State
from umpire.language.actions.attempts import Attempt
from umpire.language.actions.checking import ENEMY_MOVES, HURT
from umpire.language.actions.deeds import Deed
from umpire.language.actions.findings import with_findings
from umpire.language.actions.live import Live
from umpire.language.actions.reading import related
from umpire.language.actions.running import Run
from umpire.language.actions.schema import GAME
from umpire.language.actions.toll import NO_EFFECT
from umpire.language.actions.verdicts import headline_of
from umpire.language.actions.weighing import best_choice
from umpire.language.actions.world import OUT
from umpire.language.parts import Status
from umpire.language.table.definition import game_of
from umpire.language.table.goes import order_of, round_of, sides_in_order
from umpire.language.table.hiding import VISIBILITY, expose, look
from umpire.language.table.units import Unit, actors
from umpire.mechanics.measuring import plotted
from umpire.mechanics.modifiers import facts
from umpire.mechanics.turns import Listener, Moment

LONGEST_CHAIN, NOBODY = 3, "nobody"
"""An action may set off another, and that a third."""
Deeds = Sequence[Deed]


def cue(c: Context, attempt: Attempt) -> None:
    """For the show. A piece that will give itself away does so first."""
    actor, target = attempt.actor, attempt.target
    if actor and attempt.deed.is_hostile and not attempt.deed.rule.quiet:
        expose(c, actor)
    if actor and target and attempt.deed.is_hostile and attempt.deed.rolls:
        closes = any(step.advance for step in attempt.deed.steps) or float(attempt.values.get("range", 99)) <= 1
        readers = VISIBILITY.readers(c.state, actor, target)
        c.cue("fight" if closes else "shot", actor, target, points=(actor.point, target.point), to=readers)


async def carry_out(c: Context, attempt: Attempt, deeds: Deeds, chain: int = 1) -> None:
    deed, actor = attempt.deed, attempt.actor
    world = Live(c, deed, actor, attempt.found, attempt.point, attempt.caught)
    run = replace(attempt.run(c, world), advise=best_choice)
    if actor and attempt.provoked_by and not VISIBILITY.knows(c.state, attempt.provoked_by.side, c.now(actor)):
        run.unseen = actor.id
    why, words = facts(run.add_up()), attempt.in_words(run)
    world.story.words, world.story.why, world.story.about = words, why, run.cast.target
    if actor and attempt.point:
        radius = max((run.number(step.within) for step in deed.steps if step.each), default=0)
        c.cue("blast", points=(attempt.point,), radius=min(radius, 99), to=VISIBILITY.readers(c.state, actor))
    await run.play()
    world.story.tell()
    _headline(c, attempt, run, words)
    if chain < LONGEST_CHAIN:
        await _aftermath(c, run, actor, world.moved, deeds, chain + 1)


def _headline(c: Context, attempt: Attempt, run: Run, words: str) -> None:
    state = c.state
    readers = VISIBILITY.readers(state, *filter(None, (attempt.actor, attempt.target)))
    known = (one for one in state.all(Unit) if all(VISIBILITY.knows(state, side, one) for side in readers))
    outcome = headline_of(run, {one.id: one.name for one in known})
    if attempt.deed.rolls and (run.fell or not attempt.deed.rule.when or outcome != NO_EFFECT):
        c.headline(f"{words}: {outcome[:1].lower()}{outcome[1:].rstrip('.')}.", to=readers)


async def _aftermath(c: Context, run: Run, cause: Unit | None, moved: Sequence[str], deeds: Deeds, chain: int) -> None:
    lost = run.toll.hurt(run.world.vital)
    for id in dict.fromkeys((*lost, *run.toll.out)):
        # The target of an attack may itself have done the harm.
        other = c.state.maybe(Unit, run.cast.target) if cause and id == cause.id else cause
        for attempt in _answers_to_harm(c, id, OUT if id in run.toll.out else HURT, lost.get(id, 0), deeds):
            await _by_itself(c, replace(attempt, provoked_by=cause), deeds, chain, [other])
    for id in dict.fromkeys(moved):
        await after_a_move(c, c.state.get(Unit, id), deeds, chain)


async def after_harm_by_hand(c: Context, unit: Unit, lost: int, deeds: Deeds) -> None:
    """Only the umpire knows who did it."""
    for attempt in _answers_to_harm(c, unit.id, OUT if unit.out else HURT, lost, deeds):
        await _by_itself(c, attempt, deeds, 2, ask_whom=True)


def _answers_to_harm(c: Context, id: str, moment: str, lost: int, deeds: Deeds) -> Iterator[Attempt]:
    """A hurt piece that has been put out meanwhile has had its answer to that, and gives no more."""
    for deed in deeds:
        unit = c.state.get(Unit, id)
        if moment in deed.rule.when and not unit.is_marker and (moment == OUT or not unit.out):
            yield Attempt(deed, unit, values={"lost": lost})


async def after_a_move(c: Context, mover: Unit, deeds: Deeds, chain: int = 2) -> None:
    for deed in deeds:
        if ENEMY_MOVES in deed.rule.when:
            look(c)
            for watcher in related(c.state, mover, "enemies"):
                if c.now(watcher).can_act and c.now(mover).can_act and VISIBILITY.knows(c.state, watcher.side, mover):
                    await _by_itself(c, Attempt(deed, c.now(watcher)), deeds, chain, [mover])


def listener(deeds: Deeds) -> Listener:
    async def hear(c: Context, moment: Moment) -> None:
        period, _, end = moment.partition("-")
        now = f"{c.state.clock.phase if period == 'phase' else period}-{end}"
        for deed in deeds:
            if now not in deed.rule.when or c.state.clock.over:
                continue
            if deed.rule.able == GAME:
                await _by_itself(c, Attempt(deed, None), deeds, 1)
            for unit in _whose_moment(c.state, period) if deed.rule.able != GAME else ():
                if c.now(unit).can_act:
                    await _by_itself(c, Attempt(deed, c.now(unit)), deeds, 1)

    return hear


def _whose_moment(state: State, period: str) -> list[Unit]:
    """A phase of one side's player turn is that side's alone."""
    side = None
    if period == "phase" and order_of(state) == "player-turns":
        side = round_of(state).player or next(iter(sides_in_order(state)), None)
    return [one for one in actors(state, side) if not one.dummy]


async def _by_itself(
    c: Context,
    attempt: Attempt,
    deeds: Deeds,
    chain: int,
    causes: Sequence[Unit | None] | None = None,
    *,
    ask_whom: bool = False,
) -> None:
    """Against the nearest target that will do or, with `causes`, one of those. It passes if none will."""
    state, deed, actor = c.state, attempt.deed, attempt.actor
    c.effort += 1
    if not attempt.is_able(state) or (actor and any(deed.id in rules.forbids for rules in _statuses(state, actor))):
        return
    known = attempt.targets(state) if deed.rule.target else []
    among = known if causes is None else [one for one in known if any(cause and cause.id == one.id for cause in causes)]
    c.effort += len(among)
    if plotted(state, lambda: not (deed.rule.ask or (ask_whom and deed.rule.target)), False):
        chosen = next(attempt.possible(state, among), None)
    else:
        chosen = await _as_the_umpire_says(c, attempt, among)
    if chosen:
        cue(c, chosen := chosen.before_it_shows_itself(c.state))
        await carry_out(c, chosen, deeds, chain)


def _statuses(state: State, unit: Unit) -> list[Status]:
    rules = game_of(state).statuses
    return [rules[id] for id in unit.statuses if id in rules]


async def _as_the_umpire_says(c: Context, attempt: Attempt, among: list[Unit]) -> Attempt | None:
    deed, title = attempt.deed, f"{attempt.actor.name if attempt.actor else 'The game'}: {attempt.deed.title.lower()}"
    if deed.rule.target:
        options = Pick((Option(NOBODY, "Nobody"), *map(piece_option, among)))
        id = await c.choose(
            "automatic-target", options, by=None, about=attempt.actor, title=f"{title}, on whom?", rule=deed.id
        )
        if id == NOBODY:
            return None
        attempt = replace(attempt, target=c.state.get(Unit, id))
    c.clear_card()
    attempt = await with_findings(c, attempt, secret=True)
    if deed.rule.ask:
        await c.choose("answers", Confirm("Accept"), by=None, default=True, title=title, rule=deed.id)
    await c.review()
    return next((one for one in attempt.armed(c.state) if not any(one.unmet(c.state))), None)
