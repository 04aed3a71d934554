"""When events happen: as the clock passes a moment, after every action, and at the umpire's button."""

from collections.abc import Sequence

from umpire.engine.fields import PickMany
from umpire.engine.rules import Context, Fact, piece_option
from umpire.engine.state import Piece, State
from umpire.engine.words import listed
from umpire.mechanics.measuring import measured, plotted
from umpire.mechanics.missions import arrivals, routes, scoring
from umpire.mechanics.missions.asking import confirmed
from umpire.mechanics.missions.effects import Happening, calls_for, within_the_cap, worked_out
from umpire.mechanics.missions.entities import Arrival, Cue, Goal, Part, Role, plot, progress
from umpire.mechanics.missions.grammar import EVERY, OF_POSITION
from umpire.mechanics.missions.places import is_among, is_in, point_of, standing, touches
from umpire.mechanics.missions.roles import COMES_ON, News, in_play, take_stock
from umpire.mechanics.missions.stage import Rules, Stage
from umpire.mechanics.pieces import Fighter

MOST_ROUNDS = 50


async def pass_moment(c: Context, rules: Rules, moment: str) -> None:
    clock = c.state.clock
    if moment == "turn-begins":
        await _begin_turn(c, rules)
    if moment == "turn-ends":  # Its events read the score with all of this turn's points in it.
        await scoring.score_holds(c, rules.stage, "turn")
        await look(c, rules)
    await spread(c, rules, [News(moment.replace("-", "_"), clock.turn if moment.startswith("turn") else clock.phase)])
    if moment == "turn-ends":
        await look(c, rules)
        await scoring.conclude(c, rules)


async def _begin_turn(c: Context, rules: Rules) -> None:
    turn = c.state.clock.turn
    called = [id for cue in c.state.all(Cue) if _is_due(cue, turn + 1) for id in _brought_by(cue)]
    if turn == 1:
        news = take_stock(c, rules)
        for cue in c.state.all(Cue):
            if cue.rule.when.verb in OF_POSITION:
                c.change(cue, there=tuple(one.id for one in _there(c, rules.stage, cue)))
        await spread(c, rules, news)
    if due := [one for one in arrivals.waiting(c.state) if one.turn and one.turn <= turn]:
        await arrivals.bring_on(c, rules, due, [Fact("Due in", f"turn {turn}")])
    for cue in map(c.now, c.state.all(Cue)):  # An earlier one may set it off.
        c.change(cue, due=tuple(one for one in cue.due if one[0] > turn))
        for _, piece in (one for one in cue.due if one[0] <= turn):
            c.log(f"{cue.name}: the wait is over.", to=cue.told, why=_why(cue), dice=False)
            await _carry_out(c, rules, cue, piece)
    timed = [one.piece for one in arrivals.waiting(c.state) if one.turn == turn + 1]
    _remind(c, [*timed, *called])


def _is_due(cue: Cue, turn: int) -> bool:
    return any(when == turn for when, _ in cue.due)


def _brought_by(cue: Cue) -> list[str]:
    return [id for effect in cue.rule.do for id in effect.arrive]


def _remind(c: Context, who: Sequence[str]) -> None:
    """Beside a real table, figures have to be found in time."""
    due = [one.name for one in arrivals.waiting(c.state, who) if not one.captive]
    if measured(c.state, bool, due):
        c.job(f"Have ready for next turn: {listed(due)}", to=())


async def look(c: Context, rules: Rules) -> bool:
    """Follows up whatever has changed, and whatever comes of that. Says whether anything did."""
    told = len(c.lines)
    for _ in range(MOST_ROUNDS):
        before = len(c.lines)
        news = take_stock(c, rules)
        scoring.count_losses(c)
        await spread(c, rules, news)
        for part in plotted(c.state, lambda: _watchers(c.state), list[Part]()):
            if (now := c.state.maybe(Part, part.id)) and _watches_a_place(now):
                await _look_for(c, rules, now)
        if len(c.lines) == before:
            break
    routes.note_progress(c, rules.stage)
    arrivals.spread_the_news(c)
    return len(c.lines) > told


def _watchers(state: State) -> list[Part]:
    """Last come the objectives that take a piece off the table, so that the rest have seen it."""
    return sorted(state.all(Part), key=lambda one: isinstance(one, Goal) and not one.rule.reach)


async def spread(c: Context, rules: Rules, news: Sequence[News]) -> None:
    fresh = [about.id for verb, about in news if verb == COMES_ON and isinstance(about, Role)]
    for goal in c.state.all(Goal) if fresh else ():
        if goal.rule.reach or goal.rule.exit:  # Starting in its place is not getting there.
            c.change(goal, there=(*goal.there, *fresh))
    for verb, about in news:
        for cue in c.state.all(Cue):
            if cue.rule.when.verb == verb and _is_about(cue.rule.when.subject, about):
                piece = about.id if isinstance(about, Role) else str(about) if verb == "freed" else None
                await set_off(c, rules, cue, piece)


def _is_about(subject: object, about: Role | str | int) -> bool:
    if isinstance(about, Role):
        return isinstance(subject, tuple) and is_among(about, subject)
    return subject == about or (subject == EVERY and isinstance(about, int))


async def set_off(c: Context, rules: Rules, cue: Cue, piece: str | None) -> bool:
    """False if it is spent, or its condition does not hold."""
    cue = c.now(cue)
    if cue.spent or not within_the_cap(c) or not await _holds(c, rules, cue):
        return False
    cue, turn = c.change(cue, times=cue.times + 1), c.state.clock.turn + cue.rule.delay
    later = f" This takes effect in turn {turn}." * bool(cue.rule.delay)
    by = [Fact("Set off by", role.name)] if (role := progress(c.state).roles.get(piece or "")) else []
    c.log(f"Event: {cue.name.rstrip('.')}.{later}", to=cue.told, why=_why(cue) + by * (not cue.told), dice=False)
    if by and cue.told:
        c.log(f"{by[0].value} set it off.", to=(), dice=False)
    if cue.rule.delay:
        if cue.rule.delay == 1 and not _is_due(cue, turn):
            _remind(c, _brought_by(cue))
        c.change(cue, due=(*cue.due, (turn, piece)))
        calls_for(c, cue.rule.do)
    else:
        await _carry_out(c, rules, cue, piece)
    return True


async def _holds(c: Context, rules: Rules, cue: Cue) -> bool:
    condition = cue.rule.condition
    found = not condition or bool(worked_out(c.state, rules, condition))
    return await confirmed(c, cue, f"{cue.name}: is it so that {condition}?", found) if cue.measures else found


def _why(cue: Cue) -> list[Fact]:
    rows = {"When": cue.cause, "If": cue.rule.condition, "After": cue.rule.after, "Then": cue.outcome}
    return [Fact(name, "", text) for name, text in rows.items() if text]


async def _carry_out(c: Context, rules: Rules, cue: Cue, piece: str | None) -> None:
    happening = Happening(c, rules, cue, piece, [])
    await happening.carry_out(cue.rule.do)
    await spread(c, rules, happening.news)


def _watches_a_place(part: Part) -> bool:
    if isinstance(part, Cue):
        return part.rule.when.verb in OF_POSITION and not part.spent
    if isinstance(part, Goal):
        return bool(part.button) and not (part.met and not part.rule.exit)
    return isinstance(part, Arrival) and part.captive and part.waiting


def _there(c: Context, stage: Stage, part: Part) -> list[Fighter]:
    """Who stands where it looks, by the map or the sketch."""
    state = c.state
    if isinstance(part, Goal):
        return scoring.arrived_at(state, stage, part)
    if isinstance(part, Arrival):
        return arrivals.rescuers(state, stage, part)
    assert isinstance(part, Cue)
    when, among = part.rule.when, in_play(state, stage, part.rule.when.who)
    if not when.touches:
        return [one for one in among if is_in(state, stage, one, plot(state).places[when.subject])]
    # A game may take a marker off as it is touched, so its last place still counts in that step.
    marker, known = state.maybe(Piece, when.touches), progress(state).markers
    at = point_of(standing(state, stage, marker)) if marker else None
    c.change(progress(state), markers={id: one for id, one in (known | {when.touches: at}).items() if one})
    if (at := at or (None if marker else c.shared.setdefault(when.touches + "/at", known.get(when.touches)))) is None:
        return []
    radius = stage.radius(marker) if isinstance(marker, Fighter) else 0.5
    others = (one for one in among if one.id != when.touches)
    return [one for one in others if touches(state, stage, one, at, (marker or one).level, radius)]


async def _look_for(c: Context, rules: Rules, part: Part) -> None:
    if isinstance(part, Goal) and part.rule.escort and measured(c.state, lambda: True, False):
        scoring.tell_if_alone(c, rules.stage, part)
    there = _there(c, rules.stage, part)
    c.change(part, there=tuple(one.id for one in there))
    if isinstance(part, Cue) and part.rule.when.leaves:
        moved = [one for one in in_play(c.state, rules.stage) if one.id in part.there and one not in there]
    else:
        moved = [one for one in there if one.id not in part.there]
    for piece in moved:
        still = (now := c.state.maybe(Part, part.id)) is not None and _watches_a_place(now) and piece.id in c.state
        if still and await confirmed(c, part, _question(c.state, part, piece), True, piece.id):
            await _come_about(c, rules, c.now(part), [c.now(piece)])


def _question(state: State, part: Part, piece: Piece) -> str:
    if isinstance(part, Goal):
        escorted = ", with a friend beside" * bool(part.rule.escort)
        return f"Has {piece.name} reached {plot(state).places[part.rule.place or ''].name}{escorted}?"
    if isinstance(part, Cue) and not (when := part.rule.when).touches:
        return f"Has {piece.name} {'entered' if when.enters else 'left'} {plot(state).places[when.subject].name}?"
    touched = state.maybe(Piece, part.rule.when.touches) if isinstance(part, Cue) else part
    return f"Has {piece.name} reached {touched.name if touched else 'the marker'}?"


async def _come_about(c: Context, rules: Rules, part: Part, pieces: Sequence[Fighter]) -> bool:
    if isinstance(part, Cue):
        return await set_off(c, rules, part, pieces[0].id if pieces else None)
    if isinstance(part, Goal):
        await scoring.count_in(c, rules.stage, part, pieces)
    elif isinstance(part, Arrival):
        await arrivals.free(c, rules, part, [Fact("Reached by", pieces[0].name if pieces else "a friend")])
        await spread(c, rules, [News("freed", part.piece)])
    return True


def has_button(state: State, stage: Stage, part: Part) -> bool:
    """An event's own button is always there. The rest stand in for the map."""
    if not (part.button and state.clock.turn):
        return False
    if isinstance(part, Cue) and part.rule.when.button:
        return not part.spent
    possible = not isinstance(part, Goal) or bool(scoring.candidates(state, stage, part))
    return measured(state, bool, _watches_a_place(part) and possible)


async def press(c: Context, rules: Rules, part: Part) -> None:
    pieces: list[Fighter] = []
    if isinstance(part, Goal):
        pieces = scoring.candidates(c.state, rules.stage, part)
        if len(pieces) > 1:
            field = PickMany(tuple(map(piece_option, pieces)), least=1)
            ids = await c.choose("pieces", field, by=None, default=[pieces[0].id], title=f"{part.button}: which?")
            pieces = [one for one in pieces if one.id in ids]
    elif isinstance(part, Cue) and part.needs_piece and not part.rule.when.button:
        among = in_play(c.state, rules.stage, part.rule.when.who)
        pieces = [await c.pick("piece", among, by=None, title=f"{part.button}: which?")]
    c.log(f"The umpire says: {part.button.rstrip('.')}.", to=(), dice=False)
    if not await _come_about(c, rules, part, pieces) and isinstance(part, Cue):
        c.log(text := f"Nothing happens, since it is not so that {part.rule.condition}.", to=(), dice=False)
        c.headline(text, to=())
