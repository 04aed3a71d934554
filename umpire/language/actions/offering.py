"""A game file's action as a player takes it: target, findings, weapon, the card with its odds, and then the steps."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from umpire.boards.hexes.grid import ACROSS
from umpire.boards.plane import tidy
from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick, Spot
from umpire.engine.rules import Action, Context, Gesture, piece_option
from umpire.engine.scene import Overlay
from umpire.engine.state import Point, State, remembered
from umpire.engine.words import capitalised
from umpire.language.actions.aids import needs, ranges_of, special_rules
from umpire.language.actions.attempts import Attempt
from umpire.language.actions.checking import ENEMY_MOVES
from umpire.language.actions.deeds import Deed
from umpire.language.actions.endings import Ending, endings_of
from umpire.language.actions.findings import with_findings, with_those_caught
from umpire.language.actions.live import Found
from umpire.language.actions.reading import gap_from, related
from umpire.language.actions.resolving import Deeds, after_a_move, after_harm_by_hand, carry_out, cue
from umpire.language.actions.running import Run
from umpire.language.actions.verdicts import in_brief, worst_first
from umpire.language.game_file import MOVE
from umpire.language.table.goes import may_act, phase_of, spend
from umpire.language.table.ground import in_units
from umpire.language.table.harm import health
from umpire.language.table.hiding import VISIBILITY
from umpire.language.table.moving import move
from umpire.language.table.units import Unit
from umpire.mechanics.measuring import has_positions, measured, plotted
from umpire.mechanics.missions.places import on_hexes
from umpire.mechanics.modifiers import facts
from umpire.mechanics.movement import stay_on_table

_NONE = {"friend": "It has no friend", "marker": "There is no marker"}
_ENDINGS: deque[tuple[Attempt, State, dict[str, Ending]]] = deque(maxlen=4)


def actions_for(deeds: Deeds) -> Iterator[Action]:
    """With the table's own Move first, unless the file has one."""
    if all(deed.id != MOVE for deed in deeds):
        watched = any(ENEMY_MOVES in deed.rule.when for deed in deeds)
        yield replace(move, run=partial(_watched_move, deeds)) if watched else move
    for deed in deeds:
        if not deed.rule.when:
            gesture: Gesture | None = "drag" if deed.id == MOVE else "target" if _is_aimed(deed) else None
            key = deed.rule.key.upper() or "M" * (deed.id == MOVE)
            applies, objections = partial(_applies, deed), partial(_objections, deed)
            yield Action(deed.id, deed.title, partial(_take, deed, deeds), Unit, applies, objections, key, gesture)


def _is_aimed(deed: Deed) -> bool:
    return deed.rule.target not in (None, "point")


async def _watched_move(deeds: Deeds, c: Context, unit: Unit) -> None:
    await move.run(c, unit)
    await after_a_move(c, c.now(unit), deeds)


def followed_up(tool: Action, deeds: Deeds) -> Action:
    """One of the umpire's own, whose wounds set off what an action's would."""

    async def run(c: Context, unit: Unit) -> None:
        before = health(c.state, unit)
        await tool.run(c, unit)
        if (now := c.state.maybe(Unit, unit.id)) and (lost := before - health(c.state, now)) > 0:
            await after_harm_by_hand(c, now, lost, deeds)

    return replace(tool, run=run)


def _applies(deed: Deed, state: State, unit: Unit) -> bool:
    attempt = Attempt(deed, unit)
    plays = bool(state.clock.turn) and unit.can_act and not unit.dummy
    return plays and attempt.is_able(state) and bool(attempt.armed(state))


def _objections(deed: Deed, state: State, unit: Unit) -> Iterator[Refusal]:
    yield from may_act(state, unit, deed.id, deed.rule.cost)
    attempt, kind = Attempt(deed, unit), deed.rule.target
    if _is_aimed(deed) and not attempt.targets(state):
        yield Refusal(f"{_NONE.get(str(kind), 'No enemy is known')} for it.", deed.id, firm=True)
    elif kind != "point" and not deed.rule.ask and measured(state, lambda: not any(attempt.possible(state)), False):
        nearest = min(attempt.targets(state), key=lambda one: gap_from(state, one, unit)) if kind else None
        tries = replace(attempt, target=nearest).as_measured(state).armed(state)
        yield from (Refusal(reason, deed.id) for one in tries[:1] for reason in list(one.unmet(state))[:1])


async def _take(deed: Deed, deeds: Deeds, c: Context, unit: Unit) -> None:
    attempt = Attempt(deed, unit)
    if deed.rule.target == "point":
        attempt = replace(attempt, point=await _point(c, deed, unit))
    elif deed.rule.target:
        attempt = replace(attempt, target=await _target(c, attempt, unit))
    attempt = await _weapon(c, await with_findings(c, attempt), unit)
    if unmet := list(attempt.unmet(c.state)):
        if not c.reported:
            await c.review()  # A sketch may be wrong, so the umpire has his say before it is refused.
        c.require(False, unmet[0], deed.id)
    attempt = (await with_those_caught(c, attempt)).before_it_shows_itself(c.state)
    words = _fill_the_card(c, attempt, unit)
    cue(c, attempt)
    if deed.rolls or deed.rule.ask or attempt.point:
        endings = _endings(attempt, c.state) if c.reported else {}
        if tapped := await c.declare(words, deed.title, results=[one.option for one in endings.values()]):
            attempt = replace(attempt, foregone=endings[tapped].fell)
    # The steps see the piece as its card did, before this action is noted and ends any of its statuses.
    had, phase = c.now(unit), phase_of(c.state)
    left = phase.actions - had.used if phase and deed.rule.ends_go else 0
    has = spend(c, unit, deed.id, max(deed.rule.cost, left))
    before: Found = {(unit.id, id): True for id in had.statuses if id not in has.statuses}
    before[unit.id, f"did.{deed.id}"] = deed.id in had.done
    await carry_out(c, replace(attempt, found=attempt.found | before), deeds)


async def _target(c: Context, attempt: Attempt, unit: Unit) -> Unit:
    """Those that will do come first. An exact map lists no others, though a click on one can still be allowed."""
    state, targets = c.state, attempt.targets(c.state)
    options = [piece_option(one) for one in targets]
    if plotted(state, lambda: "target" not in c.args, False):
        fit = {one.target.id for one in attempt.possible(state) if one.target}
        gaps = {one.id: gap_from(state, one, unit) for one in targets}
        options = [
            piece_option(one, detail=in_units(state, gaps[one.id]) + ", will not do" * (one.id not in fit))
            for one in sorted(targets, key=lambda one: (one.id not in fit, gaps[one.id]))
            if one.id in fit or not measured(state, lambda: fit and not attempt.deed.rule.ask, False)
        ]
    title = f"{unit.name}’s target"
    return state.get(
        Unit, await c.choose("target", Pick(tuple(options)), by=unit.side, title=title, rule=attempt.deed.id)
    )


async def _point(c: Context, deed: Deed, unit: Unit) -> Point:
    """With no positions there is no point to give, and the umpire says who is caught."""
    state = c.state
    if not has_positions(state):
        return unit.point
    foes = (one for one in related(state, unit, "enemies") if VISIBILITY.knows(state, unit.side, one))
    field = Spot(unit.point, 0, tuple(one.point for one in sorted(foes, key=lambda one: gap_from(state, one, unit))))
    c.show(*ranges_of(state, unit))
    point = tidy(await c.choose("point", field, by=unit.side, title=f"Where does {unit.name} aim?", rule=deed.id))
    if not on_hexes(state):
        stay_on_table(state, [point], deed.id)
    return point


async def _weapon(c: Context, attempt: Attempt, unit: Unit) -> Attempt:
    """It is asked for only if several would do."""
    armed = attempt.armed(c.state)
    fit = [one for one in armed if not any(one.unmet(c.state))] or armed[:1] or [attempt]
    if len(fit) == 1 and "weapon" not in c.args:
        return fit[0]
    by_name = {str(one.weapon): one for one in (armed if "weapon" in c.args else fit) if one.weapon is not None}
    options = tuple(
        Option(id, (weapon := unit.weapons[int(id)]).name, " · ".join(f"{k} {v}" for k, v in weapon.stats.items()))
        for id in by_name
    )
    return by_name[await c.choose("weapon", Pick(options), by=unit.side, rule=attempt.deed.id, usual=True)]


def _fill_the_card(c: Context, attempt: Attempt, unit: Unit) -> str:
    deed, run, harmful = attempt.deed, attempt.run(c), set[str]()
    if attempt.weapon is not None:
        c.fact("Weapon", unit.weapons[attempt.weapon].name)
    for fact in (*facts(run.add_up()), *special_rules(run), *needs(run)):
        c.fact(fact.name, fact.value, fact.note, fact.rule)
    if end := attempt.target.point if attempt.target else attempt.point:
        c.show(Overlay("line", (unit.point, end), tone="bad" if deed.is_hostile else "info"))
        for step in deed.steps:
            if step.each and step.within:
                radius = min(run.number(step.within), 99) * (ACROSS if on_hexes(c.state) else 1)
                c.show(Overlay("ring", (unit.point if step.around == "actor" else end,), radius, tone="bad"))

    async def outcome(scratch: Context) -> str:
        played = _lined_up(attempt, scratch.state).afresh(scratch)
        await played.play()
        harmful.update([words := in_brief(played)] * bool(played.toll.touched(unit.id)))
        return words

    if deed.rolls:
        harms = harmful.__contains__ if deed.is_hostile else None
        c.forecast("Odds", outcome, worst_first(deed, run.world.vital), harms=harms, rests_on=attempt)
    return capitalised(attempt.in_words(run))


@remembered(8)
def _lined_up(attempt: Attempt, state: State) -> Run:
    run = attempt.run(Context(state))
    run.add_up()
    return run


def _endings(attempt: Attempt, state: State) -> dict[str, Ending]:
    """They are found once, though the action is run afresh for each prompt."""
    for *given, endings in tuple(_ENDINGS):
        if given == [attempt, state]:
            return endings
    _ENDINGS.append((attempt, state, endings := endings_of(_lined_up(attempt, state), state)))
    return endings
