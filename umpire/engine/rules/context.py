"""What a rule is handed: the draft that it writes to, and the ways in which it can ask."""

from collections import Counter
from collections.abc import Callable, Coroutine, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import dropwhile
from typing import Any, Protocol, TypeVar
from zlib import crc32

from umpire.engine.dice import MOST_DICE, Die, Face, Reading, Shown, T
from umpire.engine.errors import Refusal
from umpire.engine.fields import Confirm, Dice, Field, Flag, Option, Pick, PickMany, Totals, says_where
from umpire.engine.rules.card import Exhibit, Forecast, OnTheCard, SheetRow, Spectacle
from umpire.engine.rules.draft import Audience, Draft
from umpire.engine.rules.requests import Choice, Finding, Interrupt, Roll
from umpire.engine.rules.steps import Fact, Line
from umpire.engine.scene import Overlay, Tone
from umpire.engine.state import Entity, Point, State
from umpire.engine.words import titled

R = TypeVar("R")
E = TypeVar("E", bound=Entity)

Rule = Callable[["Context"], Coroutine[Any, Any, R]]
Subject = Entity | str | None


class Script(Protocol):
    """What a scenario may add to a game's rules."""

    async def hear(self, c: "Context", moment: str) -> None:
        """Is told as each turn and phase begins and ends, and when time is up."""


class Context(Draft):
    """`side` is the side that is acting. `knowing` gives the state as an audience knows it."""

    def __init__(
        self,
        state: State,
        to: Audience = (),
        knowing: Callable[[State, str], State] = lambda state, _: state,
        waived: Sequence[str] = (),
        reported: bool = False,
        script: Script | None = None,
    ) -> None:
        super().__init__(state, to)
        self.script = script
        self.side: str | None = None
        self.args: dict[str, Any] = {}
        self.exhibits: list[Exhibit] = []
        self.alongside: list[str] = []
        """The pieces that were all given this action in one step, as a dragged group is."""
        self.taken_along: list[str] = []
        """Those whose part a rule has carried out with another's, as when a stack moves as one."""
        self.shared: dict[str, Any] = {}
        """What has been found once for all those `alongside`."""
        self.rolled_after: dict[str, int] = {}
        """For each roll, by its key, how many lines had been logged before it."""
        self.rolled_on_the_way: tuple[str, ...] | None = None
        """The keys of the rolls made while the clock caught up with the action. None until it has."""
        self.supposing: tuple[State, int] | None = None
        """The state and the number of jobs at `suppose`, until the action is confirmed."""
        self.reported = reported
        """The umpire is saying what has happened on the real table."""
        self.unmanned: Sequence[str] = ()
        """The sides that cannot call out when they want to cut into a reported action, and must be asked."""
        self.spectacle: Spectacle | None = None
        self.effort = 0
        """Counted by a rule that may be of any length, as a game file's may, so that its odds can be cut short."""
        self._lenient = reported
        self._knowing = knowing
        self._waived = waived
        self._allowed: set[str] = set()
        self._asked: Counter[str] = Counter()
        self._unreviewed: str | None = None
        self._said_before_declaring = 0
        self._grounds = 0
        self.deed_is_over = False
        """What was last declared has had its headline, and the card has gone on to something else."""

    def known(self, audience: str | None) -> State:
        """The state so far as a side knows it. Build that side's options and refusals from this."""
        return self._knowing(self.state, audience) if audience else self.state

    def require(self, allowed: object, reason: str, rule: str) -> None:
        """Refuses the action unless `allowed`, or the umpire has waived the rule or is reporting what happened."""
        if allowed:
            return None
        if self._lenient and rule not in self._waived:
            return self._point_out(reason, rule)
        if rule not in self._waived:
            raise Refusal(reason, rule)
        if rule not in self._allowed:
            self._allowed.add(rule)
            self.log(f"The umpire allows it anyway: {reason}", rule, to=self.side or (), dice=False)
        return None

    @contextmanager
    def strictly(self) -> Iterator[None]:
        """For a part that the console works out itself, and whose refusal it catches, within a reported action."""
        lenient, self._lenient = self._lenient, False
        try:
            yield
        finally:
            self._lenient = lenient

    @contextmanager
    def in_full_view(self, title: str, choice: str = "") -> Iterator[None]:
        """For a part, such as a blast, whose card, dice and named `choice` the players may see."""
        outer = self.spectacle
        self.spectacle = Spectacle(title, tuple(self.exhibits), frozenset(self.rolled_after), choice)
        yield
        self.spectacle = outer

    def suppose(self) -> None:
        """What follows is not for the real table until the action has been confirmed, or comes to a roll."""
        self.supposing = self.supposing or (self.state, len(self.jobs))

    def _point_out(self, reason: str, rule: str) -> None:
        """For the umpire alone, since the reason may rest on what only he knows."""
        clock = self.state.clock
        line = Line(f"Against the rules: {reason}", (), "", clock.turn, clock.phase, rule, broken=True)
        if line not in self.lines:
            self.lines.append(line)

    def heed(self, objections: Iterable[Refusal | None]) -> None:
        """Refuses the action at the first of these that the umpire has not waived."""
        for objection in filter(None, objections):
            if objection.firm:
                raise objection
            self.require(False, objection.reason, objection.rule)

    async def roll(
        self,
        name: str,
        dice: Die | Sequence[Die],
        reading: Reading[T],
        *,
        by: str | None,
        about: Subject = None,
        title: str = "",
        rule: str = "",
        secret: bool = False,
        kept: Sequence[Shown] = (),
        origin: Point | None = None,
        chart: Callable[[T], str] | None = None,
        by_failures: bool = False,
        success: Reading[Any] | None = None,
        decisive: Callable[[Face], bool] | None = None,
    ) -> T:
        """Side `by` rolls, and is shown `title`. With None, the umpire rolls. `chart` words a single die's readings.

        With `by_failures` the count that is typed is of the dice that failed, even for one die, whose 1 must fail.
        The debrief takes each lit face for a success, unless `success` reads the roll as a yes or a count.
        When the first of several real dice shows a `decisive` face, the rest cannot matter and are not asked for.
        """
        pool = (dice,) if isinstance(dice, Die) else tuple(dice)
        if not pool:
            return reading.read(())
        if len(pool) > MOST_DICE:
            raise Refusal(f"A roll has at most {MOST_DICE} dice, and this one would have {len(pool)}.", firm=True)
        await self.review()
        self.supposing = None
        good = None
        if reading.good and (len(pool) == 1 or reading.start == () or reading.tally):
            good = tuple(position for position, face in enumerate(pool[0].faces, 1) if reading.good(face))
        meanings = tuple(chart(reading.read([face])) for face in pool[0].faces) if chart and len(pool) == 1 else ()
        enough = (
            tuple(at for at, face in enumerate(pool[0].faces, 1) if decisive(face)) if decisive and pool[1:] else ()
        )
        tally = reading.tally and (by_failures or len(pool) > 1)
        field = Dice(pool, good, tally, tuple(kept), origin, meanings, enough, by_failures=by_failures)
        head = self._head(name, about, title, rule)
        roll = Roll(**head, field=field, text=reading.need, by=by, reading=reading, secret=secret, success=success)
        self.rolled_after[roll.key] = len(self.lines)
        result: T = await roll
        if says_where(field):
            self.rest_on(result)
        return result

    async def choose(
        self,
        name: str,
        field: Field,
        *,
        by: str | None,
        default: Any = None,
        about: Subject = None,
        title: str = "",
        text: str = "",
        rule: str = "",
        always: bool = False,
        usual: bool = False,
        interrupt: Interrupt | None = None,
        deliberate: bool = False,
        informs: tuple[str, Interrupt] | None = None,
    ) -> Any:
        """Side `by` decides. A single legal option is taken unasked, unless `always`: a skip would give away a secret.

        Odds take the `default`, so give one to every choice that a forecast can reach. In a reported action a
        `usual` choice takes it too, and stands on the sheet to be changed. Standing orders answer an `interrupt`.
        A person is offered no default for a `deliberate` one, so that he cannot answer it by habit.
        """
        forced = False
        if isinstance(field, Pick):
            if not field.options:
                raise Refusal(f"{title or titled(name)}: there is nothing to choose from.", rule, firm=True)
            legal = [option.value for option in field.options if not option.why_not]
            default = default if default in legal else (legal or [field.options[0].value])[0]
            forced = not always and (len(legal) == 1 or len(field.options) == 1)
        on_the_sheet = usual and self.reported and not forced
        if by != self.side and not on_the_sheet:
            await self.review()
        head = self._head(name, about, title, rule)
        choice = Choice(**head, field=field, text=text, by=by, default=default, forced=forced or on_the_sheet)
        if on_the_sheet or (interrupt and interrupt.waived):
            self._exhibit(choice, secret=True)
        if interrupt or deliberate or informs:
            choice = replace(choice, interrupt=interrupt, deliberate=deliberate, informs=informs)
        value = await choice
        if says_where(field):
            self._grounds = 0
            self.rest_on(value)
        if isinstance(field, Pick | PickMany):
            for option in field.options:
                if option.why_not and option.value in ([value] if isinstance(field, Pick) else value):
                    self.require(False, option.why_not, option.rule or rule)
        return value

    async def agrees(self, name: str, title: str, *, by: str | None, default: bool = False, **more: Any) -> bool:
        """A choice between yes and no."""
        return bool(await self.choose(name, Flag(), by=by, default=default, title=title, **more))

    async def pick(
        self,
        name: str,
        among: Sequence[E],
        *,
        by: str | None,
        why_not: Callable[[E], Refusal | None] = lambda _: None,
        **more: Any,
    ) -> E:
        """A choice of one entity, which can be made by clicking it."""
        options = tuple(piece_option(entity, why_not(entity)) for entity in among)
        value = await self.choose(name, Pick(options), by=by, **more)
        return next(entity for entity in among if entity.id == value)

    async def find(
        self,
        name: str,
        field: Field,
        measure: Callable[[], R],
        *,
        default: R,
        about: Subject = None,
        title: str = "",
        note: str = "",
        rule: str = "",
        secret: bool = False,
        fresh: bool = False,
        converse: str = "",
        guess: str = "",
    ) -> R:
        """Range, sight, cover, who is under a template. The board proposes and the umpire may overrule.

        It never pauses by itself: findings gather on one card, shown at `declare` or, without a map, before the next
        roll. With no positions kept, `measure` is not called: the last answer `about` the same subject by the same
        pieces is offered, or `default` if there is none or it is `fresh`. A `secret` one is on the umpire's card alone.
        """
        head = self._head(name, about, title, rule)
        board = None if self.state.measuring == "none" else measure
        grounds = "" if isinstance(field, Pick) else f"{self._grounds:x}"
        head |= {"text": note, "converse": converse, "guess": guess}
        finding = Finding(**head, field=field, default=default, measure=board, fresh=fresh, grounds=grounds)
        self._exhibit(finding, secret)
        self._unreviewed = self._unreviewed or finding.key
        value: R = await finding
        return value

    def rest_on(self, value: object) -> None:
        """Later findings are asked again if this plain value changes, as they are for a target, a spot or a bearing."""
        self._grounds = crc32(ascii(value).encode(), self._grounds)

    def fact(self, name: str, value: str = "", note: str = "", rule: str = "", *, secret: bool = False) -> Fact:
        """Puts a row on the action's card; with no value, a heading. Pass it to `log(why=...)` to keep it."""
        fact = Fact(name, value, note, rule)
        self._exhibit(fact, secret)
        return fact

    def row(
        self,
        about: Entity | str,
        title: str,
        value: str = "",
        text: str = "",
        tone: Tone = "plain",
        *,
        secret: bool = False,
    ) -> None:
        """Adds a row to the sheet's grid, or rewrites it. `value` is its number, and `text` its outlook or result."""
        row = SheetRow(about.id if isinstance(about, Entity) else about, title, value, text, tone)
        for index, one in enumerate(self.exhibits):
            if isinstance(one.item, SheetRow) and one.item.about == row.about:
                self.exhibits[index] = Exhibit(row, one.to)
                return
        self._exhibit(row, secret)

    def show(self, *overlays: Overlay, secret: bool = False) -> None:
        """Draws a ruler, a path or a template while the action is open, if positions are kept."""
        for overlay in overlays if self.state.measuring != "none" else ():
            self._exhibit(overlay, secret)

    def forecast(
        self,
        title: str,
        rule: Rule[str],
        order: Sequence[str] = (),
        *,
        secret: bool = False,
        harms: Callable[[str], bool] | None = None,
        rests_on: object = None,
    ) -> None:
        """Shows the odds of `rule`, which is run on a scratch copy of what the viewer knows, and only when shown."""
        self._exhibit(Forecast(title, rule, tuple(order), self.state, harms, rests_on), secret)

    def clear_card(self) -> None:
        """Starts the card afresh, for a new part of a long action. Findings not yet accepted stay."""
        self.deed_is_over = len(self.headlines) > self._said_before_declaring
        found = [(one.item.key, one) for one in self.exhibits if isinstance(one.item, Finding)]
        self.exhibits = [one for _, one in dropwhile(lambda pair: pair[0] != self._unreviewed, found)]

    async def declare(
        self,
        title: str,
        label: str = "Confirm",
        *,
        by: str | None = None,
        results: Sequence[Option] = (),
        totals: Totals | None = None,
    ) -> str | None:
        """Pauses on the card and the odds, before anything is rolled or told.

        In a reported action, one of the `results` or `totals` may be tapped in place of the dice, and is returned.
        """
        self._unreviewed, self._said_before_declaring, self.deed_is_over = None, len(self.headlines), False
        field = Confirm(label, tuple(results), totals=totals) if self.reported else Confirm(label)
        asked = None if field.results else by or self.side
        answer = await Choice(**self._head("declare", None, title, ""), field=field, by=asked, default=True)
        self.supposing = None
        return str(answer["result"]) if isinstance(answer, dict) else None

    async def review(self) -> None:
        """Without a map, pauses for the umpire to accept the findings made since the last card."""
        first, self._unreviewed = self._unreviewed, None
        if first and self.state.measuring != "map":
            title = "Check these against the table"
            await Choice(**self._head("review", first, title, ""), field=Confirm("Accept"), default=True)

    def begin(self, side: str | None, args: Mapping[str, Any]) -> None:
        self.side, self.args, self._grounds = side, dict(args), 0

    def _exhibit(self, item: OnTheCard, secret: bool) -> None:
        self.exhibits.append(Exhibit(item, () if secret else (*self.to, self.side or "")))

    def _head(self, name: str, about: Subject, title: str, rule: str) -> dict[str, Any]:
        subject = about.id if isinstance(about, Entity) else about
        stem = f"{name}/{subject or ''}"
        self._asked[stem] += 1
        key = f"{stem}/{self._asked[stem]}"
        return {"key": key, "name": name, "about": subject, "title": title or titled(name), "rule": rule}


def piece_option(entity: Entity, refusal: Refusal | None = None, detail: str = "") -> Option:
    why_not, rule = (refusal.reason, refusal.rule) if refusal else ("", "")
    return Option(entity.id, getattr(entity, "name", entity.id), detail, entity.id, why_not=why_not, rule=rule)
