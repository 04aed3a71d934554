"""What an event does."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from umpire.boards.measured.terrain import Terrain
from umpire.engine.dice import d, deck, drawn, total
from umpire.engine.fields import describe
from umpire.engine.rules import Context, Fact
from umpire.engine.state import EVERYONE, Piece, Point, Settings, State
from umpire.engine.words import folded, titled
from umpire.mechanics.doors import lock_door, open_door, openings
from umpire.mechanics.expressions import Value, evaluate
from umpire.mechanics.missions import arrivals, scoring
from umpire.mechanics.missions.entities import Award, Cue, Ending, plot, progress
from umpire.mechanics.missions.grammar import IT
from umpire.mechanics.missions.places import as_id, is_in, point_of, standing
from umpire.mechanics.missions.roles import News, depart, in_play, roles_of
from umpire.mechanics.missions.script import Effect, dice_of, rolls_of
from umpire.mechanics.missions.stage import Rules
from umpire.mechanics.pieces import Fighter

MOST_EFFECTS = 100
"""In one step. Events that set each other off, or a table that is rolled on again and again, stop there."""
MOST_STATUSES = 12


def worked_out(state: State, rules: Rules, expression: str) -> Value:
    return evaluate(expression, partial(_look_up, state, rules))


def _look_up(state: State, rules: Rules, name: str, *about: str) -> Value:
    stage, now = rules.stage, progress(state)
    match name, about:
        case "turn", ():
            return state.clock.turn
        case "phase", ():
            return state.clock.phase
        case _, ():
            passed = {folded(title): reached for title, reached in rules.system.milestones(state).items()}
            return passed[name] if name in passed else now.counters.get(name, 0)
        case "in-play", (who,):
            return len(in_play(state, stage, [who]))
        case "lost", (who,):
            return sum(one.fate == "out" for one in roles_of(state, [who]))
        case "inside", (who, place):
            return sum(is_in(state, stage, one, plot(state).places[place]) for one in in_play(state, stage, [who]))
        case "points", (side,):
            return scoring.totals(state).get(side, 0)
        case _:
            return float(getattr(state.maybe(Piece, about[0]), about[1].replace("-", "_"), 0) or 0)


def within_the_cap(c: Context) -> bool:
    return int(c.shared.get("mission-effects", 0)) <= MOST_EFFECTS


@dataclass(frozen=True)
class Happening:
    """One event, being carried out. `piece` set it off. Each verb of an effect is a method."""

    c: Context
    rules: Rules
    cue: Cue
    piece: str | None
    news: list[News]
    """What it brings about that the roles would not show."""

    async def carry_out(self, effects: Sequence[Effect]) -> None:
        c = self.c
        for effect in effects:
            c.shared["mission-effects"] = done = c.shared.get("mission-effects", 0) + 1
            if done == MOST_EFFECTS + 1:
                self._log(f"The events have had {MOST_EFFECTS} effects in one step, so the chain is cut here.")
                c.job("A chain of events was cut short: read the log", to=())
            if not within_the_cap(c):
                return
            if (work := getattr(self, f"_{effect.verb}")(effect)) is not None:
                await work

    def _log(self, text: str, to: Sequence[str] = ()) -> None:
        """Only those who know of the event are told that it was the cause."""
        self.c.log(text, to=to, why=self._why(to), dice=False)

    def _why(self, readers: Sequence[str]) -> list[Fact]:
        known = EVERYONE in self.cue.told or set(readers) <= set(self.cue.told)
        return [Fact("Event", "", self.cue.text)] if known else [Fact("The scenario says so")]

    def _tell(self, piece: Piece, text: str) -> None:
        """For its own side. The rest see what they can see."""
        self._log(text, [piece.side] if piece.side else [])

    def _who(self, who: Sequence[str]) -> list[str]:
        return [(self.piece or "") if id == IT else id for id in who]

    def _fighters(self, who: Sequence[str]) -> list[Fighter]:
        return in_play(self.c.state, self.rules.stage, self._who(who))

    def _point(self, place: str | None) -> Point | None:
        return plot(self.c.state).places[place].middle if place else None

    def _say(self, effect: Effect) -> None:
        self._log(effect.say, effect.hearers)
        self.c.headline(effect.say, to=effect.hearers)
        if EVERYONE not in effect.hearers:
            self.c.job(effect.say, to=effect.hearers)

    def _remind(self, effect: Effect) -> None:
        self._log(text := f"Reminder: {effect.remind}")
        self.c.headline(text, to=())  # A game on screen has no checklist.
        self.c.job(effect.remind, to=())

    async def _arrive(self, effect: Effect) -> None:
        due = [one for one in arrivals.waiting(self.c.state, effect.arrive) if not one.captive]
        at = plot(self.c.state).places[effect.at] if effect.at else None
        await arrivals.bring_on(self.c, self.rules, due, self._why([EVERYONE]), at)

    async def _free(self, effect: Effect) -> None:
        for captive in arrivals.waiting(self.c.state, [effect.subject]):
            await arrivals.free(self.c, self.rules, captive, self._why([captive.side or ""]))
            self.news.append(News("freed", captive.piece))

    def _reveal(self, effect: Effect) -> None:
        places = plot(self.c.state).places
        for id in (id for id in effect.subject if id in places):
            places = places | {id: places[id].but(told=(EVERYONE,) if effect.reveal else ())}
            self._log(f"{places[id].name} is {'shown' if effect.reveal else 'hidden'}.", places[id].told)
        self.c.change(plot(self.c.state), places=places)
        for piece in self._fighters(effect.subject):
            self.rules.stage.set_seen(self.c, piece, bool(effect.reveal))

    _hide = _reveal

    def _remove(self, effect: Effect) -> None:
        c, who = self.c, self._who(effect.remove)
        markers = [one for one in c.state.all(Piece) if one.id in who and not isinstance(one, Fighter)]
        for piece in (*self._fighters(effect.remove), *markers):
            depart(c, self.rules.stage, piece, "is taken off the table")
        for arrival in arrivals.waiting(c.state, who):
            c.remove(arrival)
            self._log(f"{arrival.name} will not be coming.", arrival.told)

    def _join(self, effect: Effect) -> None:
        c, stage = self.c, self.rules.stage
        turning = [one for one in self._fighters(effect.who) if one.side != effect.join]
        ids = {one.id for one in turning}
        party = [one for one in in_play(c.state, stage) if one.id in ids or stage.carrier(one) in ids]
        for piece in (one for one in party if stage.carrier(one) in (None, *ids)):
            stage.joined(c, c.change(piece, side=effect.join, player=""))
            self._log(f"{piece.name} joins {c.state.side_name(effect.join)}.", [effect.subject, piece.side or ""])

    def _mark(self, effect: Effect) -> None:
        for piece in self._fighters(effect.who):
            others = [one for one in piece.statuses if one.casefold() != effect.subject.casefold()]
            statuses = (*others, effect.mark)[-MOST_STATUSES:] if effect.mark else tuple(others)
            if set(statuses) != set(piece.statuses):
                self.c.change(piece, statuses=statuses)
                self._tell(piece, f"{piece.name} is {'now' if effect.mark else 'no longer'} {effect.subject}.")

    _unmark = _mark

    def _set(self, effect: Effect) -> None:
        c, name = self.c, effect.subject
        if not effect.who and (option := next((one for one in self.rules.system.options if one.id == name), None)):
            settings, chosen = c.state.one(Settings), option.field.check(effect.to)
            c.change(settings, options=settings.options | {name: chosen})
            return self._log(f"{option.title}: {describe(option.field, chosen)}.", [EVERYONE])
        amount = round(float(worked_out(c.state, self.rules, effect.to or effect.by)))
        if not effect.who:
            counters = progress(c.state).counters
            value = amount + counters.get(name, 0) * bool(effect.change)
            c.change(progress(c.state), counters=counters | {name: value})
            return self._log(f"{titled(name)} is now {value}.")
        field = name.replace("-", "_")
        for piece in (one for one in self._fighters(effect.who) if field in one.__dict__):
            new = _fitted(piece, field, amount + (getattr(piece, field) or 0) * bool(effect.change))
            c.change(piece, **{field: new})
            shown = ("no", "yes")[new] if isinstance(new, bool) else f"{new:g}"
            self._tell(piece, f"{piece.name}, {titled(name)}: {shown}.")
        return None

    _change = _set

    def _open(self, effect: Effect) -> None:
        """Nothing is seen or heard of a secret door that is locked."""
        before = self.c.state.one(Terrain)
        named = openings(self.c.state, lambda name: as_id(name) == effect.subject)
        for door in named:
            (lock_door if effect.lock else open_door)(self.c, door)
        if self.c.state.one(Terrain) != before:
            self._log(text := f"{named[0].name} {'is locked' if effect.lock else 'opens'}.", [EVERYONE])
            self.c.headline(text, to=EVERYONE)

    _lock = _open

    def _cause(self, effect: Effect) -> None:
        state, when, deed = self.c.state, self.cue.rule.when, self.rules.stage.deeds[effect.subject]
        piece = state.maybe(Piece, self.piece)
        spot = point_of(standing(state, self.rules.stage, piece)) if piece else None
        at = self._point(effect.at) or spot or self._point(when.enters or when.leaves) or (0, 0)
        for _ in range(effect.times or 1):
            deed.run(self.c, at)

    async def _roll(self, effect: Effect) -> None:
        table, title = plot(self.c.state).tables[effect.subject], titled(effect.subject)
        number, sides = dice_of(table)
        rolled = await self._chance("mission-table", d(sides) * number, total(), title)
        await self.carry_out(next(row for rolls, row in table.items() if rolled in rolls_of(rolls)))

    async def _draw(self, effect: Effect) -> None:
        """A deck that has run out is shuffled again."""
        id, now = effect.subject, progress(self.c.state)
        cards = plot(self.c.state).decks[id]
        out = now.drawn.get(id, ()) if set(cards) - set(now.drawn.get(id, ())) else ()
        left = deck(id, [one for one in cards if one not in out])
        card = await self._chance("mission-card", left, drawn(), titled(id), secret=True)
        self.c.change(now, drawn=now.drawn | {id: (*out, card)})
        await self.carry_out(cards[card])

    async def _chance(self, name: str, dice: Any, reading: Any, title: str, *, secret: bool = False) -> Any:
        """Its line shows these dice alone, and not any that the action has yet to tell of."""
        c, told = self.c, self.cue.told
        earlier, secret = c.unlogged.copy(), secret or EVERYONE not in told
        c.unlogged.clear()
        result = await c.roll(name, dice, reading, by=None, about=self.cue, title=title, secret=secret)
        c.log(f"{title}: {result}.", to=told, why=self._why(told))
        c.unlogged[:] = earlier
        return result

    def _score(self, effect: Effect) -> None:
        given = Award(side=effect.side or "", points=effect.subject, reason=self.cue.name, told=self.cue.told)
        scoring.award(self.c, given, self._why(given.told))

    def _win(self, effect: Effect) -> None:
        rule = self.cue.rule
        reason = "the scenario’s condition is met" if rule.condition and not rule.title else self.cue.name
        scoring.end(self.c, Ending(winner=effect.win, on_points=effect.end == "on-points", reason=reason))

    _end = _win


def _fitted(piece: Piece, field: str, value: float) -> float | bool:
    """The nearest value that the field can hold."""
    described = type(piece).model_fields[field]
    if described.annotation is bool:
        return value > 0
    value = min(max(value, 0), 999)
    for bound in described.metadata:
        value = min(
            max(value, getattr(bound, "ge", value), getattr(bound, "gt", value - 1) + 1), getattr(bound, "le", 999)
        )
    return value


def calls_for(c: Context, effects: Sequence[Effect]) -> None:
    """Those who are on their way keep their side in the game."""
    for arrival in arrivals.waiting(c.state, [id for one in effects for id in one.arrive]):
        c.change(arrival, called=not arrival.captive)
