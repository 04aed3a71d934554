"""An action that a player is putting together on a phone.

It is tried only on what the side knows, and holds up nobody, so its questions and refusals can give nothing away.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from umpire.engine.commands.offers import Offer, offers
from umpire.engine.commands.running import CATCHING_UP, actions_of, advance, parts_of, together
from umpire.engine.errors import BadInput, Refusal, RuleError
from umpire.engine.fields import Bearing, Confirm, Field, Flag, Number, Path, Pick, PickMany, Spot, describe
from umpire.engine.rules import (
    Action,
    Answer,
    Attempt,
    Choice,
    Command,
    Context,
    Finding,
    Request,
    Roll,
    System,
    reaches,
)
from umpire.engine.rules.driver import Answerer, Done, Outcome, Refused, Run, Waiting, checked
from umpire.engine.scene import Overlay, Scene
from umpire.engine.state import UMPIRE, Entity, Piece, State, remembered
from umpire.engine.views.building import seen, workings
from umpire.engine.words import compass
from umpire.host.reading import ReadOnlyGame
from umpire.host.seats import Seat

OUT_OF_TURN = "That is for another phase or go."


@dataclass(frozen=True, slots=True)
class Plan:
    """A `direct` plan is played as soon as no other action is open. Any other goes to the umpire first.

    `marks` draw its answers on the table. A proposal is `whole` at its Confirm, and asks nothing more.
    """

    side: str
    title: str
    attempt: Attempt
    direct: bool
    said: tuple[str, ...] = ()
    marks: tuple[Overlay, ...] = ()
    whole: bool = False
    vouched: bool = False
    """Its player says how things stand on the real table, as the umpire otherwise would."""
    unchecked: bool = False
    """Something has been picked on the table, where a finger can slip, and nothing confirmed since."""
    gist: tuple[tuple[str, str], ...] = ()
    """How each of the side's choices had come out when it was sent, even those with only one answer."""

    @property
    def command(self) -> Command:
        return self.attempt.command

    @property
    def action(self) -> str:
        """A squad's is that of each of its members."""
        return parts_of(self.command)[0].action

    @property
    def actors(self) -> list[str | None]:
        return [one.actor for one in parts_of(self.command)]

    @property
    def summary(self) -> str:
        return ", ".join((self.title, *self.said))

    @property
    def is_a_move(self) -> bool:
        return "path" in self.command.args or any(key.startswith("path/") for key in self.attempt.answers)

    def known(self, game: ReadOnlyGame) -> State:
        return seen(game.system, game.state, self.side)[0]

    def tried(self, game: ReadOnlyGame, answerer: Answerer | None = None) -> Outcome | None:
        """None when the rule needs more than the side knows, and so can go no further here."""
        try:
            return advance(_for_plans(game.system), self.known(game), self.attempt, answerer or game.recalled)
        except RuleError:
            return None

    def question(self, game: ReadOnlyGame) -> Waiting | None:
        self._heed_its_word(game)
        return self.question_in(self.tried(game))

    def _heed_its_word(self, game: ReadOnlyGame) -> None:
        """Raises what holds against a player, though it would not against the umpire."""
        known = self.known(game)
        for part in parts_of(self.command):
            action = actions_of(game.system)[part.action]
            for id in part.args.get("group") or [part.actor]:
                if actor := known.maybe(action.actor, id):
                    for objection in action.from_a_player.objections(known, actor):
                        raise objection
                    targets = action.from_a_player.targets
                    if targets and "target" in part.args and part.args["target"] not in targets(known, actor):
                        raise BadInput("That is not one of its targets.")

    def question_in(self, outcome: Outcome | None) -> Waiting | None:
        """The player's next choice, or None when the plan is whole. If the rules refuse it, that is raised."""
        if isinstance(outcome, Refused):
            raise outcome.refusal
        if outcome and (broken := next((one for one in outcome.run.context.lines if one.broken), None)):
            raise Refusal(broken.text, broken.rule)
        if outcome and self.command.reported and self._hurries(outcome.run):
            raise Refusal(OUT_OF_TURN)
        if isinstance(outcome, Done) and self.command.reported and _is_idle(outcome.run):
            raise Refusal("That is marked already.")
        return outcome if isinstance(outcome, Waiting) and self._asks(outcome.request) and not self.whole else None

    def _hurries(self, run: Run) -> bool:
        """The clock catches up with the umpire's word, but a player's must not end the phase or take the go."""
        takes_the_go = run.before.clock.side != run.context.state.clock.side == self.side
        return CATCHING_UP in run.context.shared or _ends_the_phase(run) or takes_the_go

    def _asks(self, request: Request) -> bool:
        for_the_umpire = request.by is None and (self.command.reported or request.name == "review")
        return isinstance(request, Choice) and (request.by == self.side or (self.vouched and for_the_umpire))

    def answered(self, game: ReadOnlyGame, request: Request, value: Any) -> "Plan":
        answer = checked(request, Answer(value))
        plan = replace(self, attempt=self.attempt.answered(request.key, answer))
        if not isinstance(request.field, Confirm):
            return plan.saying(game, request.field, answer.value, request.title)
        if request.name != "declare":
            return replace(plan, unchecked=False)
        result = [describe(request.field, answer.value).lower()] if isinstance(answer.value, dict) else []
        said = (*(one for one in self.said if one.removeprefix("at ") not in request.title), *result)
        return replace(plan, title=request.title, said=said, whole=not self.direct, unchecked=False)

    def overruled(self, run: Run, key: str, value: Any) -> "Plan":
        """With another answer to something on its sheet. A choice that nobody is asked can only be given in advance."""
        on_show = (one.item for one in run.context.exhibits if reaches(one.to, self.side) or _is_usual(one.item))
        request = next((one for one in on_show if isinstance(one, Request) and one.key == key), None)
        if request is None or not self.vouched:
            raise BadInput("That is not yours to change.")
        answer = checked(request, Answer(value))
        if isinstance(request, Finding):
            return replace(self, attempt=self.attempt.answered(key, answer))
        parts = [replace(one, args={**one.args, request.name: answer.value}) for one in parts_of(self.command)]
        command = replace(together(*parts) if len(parts) > 1 else parts[0], reported=self.command.reported)
        return replace(self, attempt=replace(self.attempt, command=command))

    def saying(self, game: ReadOnlyGame, field: Field, value: Any, question: str = "") -> "Plan":
        """With the words and the drawing for an answer that it already holds."""
        route = self._route(game) if isinstance(field, Spot | Path) else []
        marks = tuple(_marks(field, value, route, seen(game.system, game.state, self.side)[1]))
        on_the_table = isinstance(field, Spot | Path | Bearing) or (isinstance(field, Pick) and bool(marks))
        return replace(
            self,
            said=(*self.said, *filter(None, [_words(game, field, value, question)])),
            marks=(*self.marks, *marks),
            unchecked=self.unchecked or on_the_table,
        )

    def _route(self, game: ReadOnlyGame) -> list[Overlay]:
        """The way round walls, or from hex to hex, if the rule has drawn one."""
        outcome = self.tried(game)
        shown = workings(game.system, outcome.run, self.side, with_odds=False).overlays if outcome else ()
        return [replace(one, tone="secret") for one in shown if one.kind == "line"]

    def sealed(self, game: ReadOnlyGame) -> "Plan":
        """Ready to be sent."""
        return replace(self, gist=tuple(self._gist(outcome.run).items())) if (outcome := self.tried(game)) else self

    def check(self, game: ReadOnlyGame) -> None:
        """Raises unless it is still legal, and still means what it did: at the same target, say."""
        self._heed_its_word(game)
        try:
            asking = self.question_in(outcome := self.tried(game))
        except BadInput:
            raise BadInput("Things have changed since you sent it.") from None
        now = self._gist(outcome.run) if outcome else {}
        if asking or any(now.get(key, was) != was for key, was in self.gist):
            raise BadInput("Things have changed since you sent it.")

    def _gist(self, run: Run) -> dict[str, str]:
        asked = (pair for pair in run.asked.values() if self._asks(pair[0]))
        return {one.key: one.title if one.name == "declare" else repr(answer.value) for one, answer in asked}

    def ends_the_phase(self, game: ReadOnlyGame) -> bool:
        return self.command.actor == "clock" and bool((outcome := self.tried(game)) and _ends_the_phase(outcome.run))

    def gives_up_the_go(self, outcome: Outcome | None) -> bool:
        """Whether the clock's action, tried with this outcome, ends the phase or draws to end the side's own go."""
        if outcome is None:
            return False
        draws = isinstance(outcome, Waiting) and isinstance(outcome.request, Roll)
        return (draws and outcome.run.before.clock.side == self.side) or _ends_the_phase(outcome.run)

    def answerer(self, game: ReadOnlyGame) -> Answerer:
        """Gives the player's answers to the real action, where they still fit.

        To accept a proposal is to confirm it, unless the umpire has to say how things stand on a real table.
        What the player vouches for holds only if the real question is the one that he saw, with no secret behind it.
        """
        rehearsed = outcome.run.asked if self.vouched and (outcome := self.tried(game)) else {}

        def is_his(request: Request, context: Context) -> bool:
            if request.by == self.side:
                return isinstance(request, Choice)
            unseen = (one.item for one in context.exhibits if not reaches(one.to, self.side))
            as_seen = request.key in rehearsed and rehearsed[request.key][0].field == request.field
            return as_seen and (isinstance(request, Finding) or not any(isinstance(one, Finding) for one in unseen))

        def answer(request: Request, context: Context) -> Answer | None:
            given = self.attempt.answers.get(request.key)
            if given is None or not is_his(request, context):
                return None
            as_proposed = game.state.measuring == "map" and (request.key, request.title) in self.gist
            try:
                confirms = self.direct or self.vouched or as_proposed
                return checked(request, given) if confirms or request.field.kind != "confirm" else None
            except BadInput:
                return None

        return answer


@dataclass(frozen=True, slots=True)
class InboxItem:
    """A plan or a note that a seat has sent. A note that is sent twice is taken once: it has an `id` for that.

    A plan was sent after `step`, and in the turn, phase and side's go of `moment`.
    """

    seat: Seat
    plan: Plan | None = None
    note: str = ""
    id: str = ""
    step: int = field(default=0, compare=False)
    moment: str = field(default="", compare=False)

    @property
    def summary(self) -> str:
        return self.plan.summary if self.plan else f"“{self.note}”"

    @property
    def direct(self) -> bool:
        return bool(self.plan and self.plan.direct)

    @property
    def for_the_clock(self) -> bool:
        return bool(self.plan and self.plan.command.actor == "clock")

    def late(self, game: ReadOnlyGame) -> bool:
        return bool(self.plan) and self.moment != moment_of(game)

    def overtaken(self, game: ReadOnlyGame) -> bool:
        """Ending a go that has already ended would end the next one. Nor may a plan that waited cost Redo its dice."""
        if self.direct and game.restorable and game.restorable.rolls:
            return True
        if not self.plan or not self.for_the_clock:
            return self.direct and self.late(game)
        since = game.history.line[self.step : game.history.head]
        return self.late(game) or any(one.account.command.action == self.plan.command.action for one in since)


def moment_of(game: ReadOnlyGame) -> str:
    clock = game.state.clock
    return f"{clock.turn}/{clock.phase}/{clock.side or ''}"


def big_button(game: ReadOnlyGame, side: str) -> Offer | None:
    """What the umpire would press when it is nobody's go, so far as a side can tell."""
    known = seen(game.system, game.state, side)[0]
    offered = () if known.clock.side else offers(game.system, known, UMPIRE, ())
    first = next((one for one in offered if one.primary and not one.why_not), None)
    return first if first and first.actor == "clock" else None


def roll_off(game: ReadOnlyGame, side: str) -> list[Offer]:
    """The big button, if it is a roll for who goes first. That ends nobody's go, so anyone may press it."""
    if (offer := big_button(game, side)) is None or offer.umpires:
        return []
    outcome = Plan(side, "", Attempt(Command(offer.action, offer.actor)), direct=True).tried(game)
    if not isinstance(outcome, Waiting) or not isinstance(outcome.request, Roll) or _ends_the_phase(outcome.run):
        return []
    idle = not any(one.can_still_act for one in seen(game.system, game.state, side)[1].tokens)
    return [offer] if idle and not outcome.run.before.maybe(Piece, outcome.request.about) else []


def needs_umpire(offer: Offer) -> bool:
    """Whatever moves a piece or the clock is proposed to him, unless the seat is trusted."""
    return offer.piece or offer.actor == "clock"


def needs_a_ruling(system: System, report: Command) -> bool:
    """Whether the rules leave a mark to the umpire, so that no trust lets a player make it alone."""
    return any(actions_of(system)[one.action].from_a_player.ruling for one in parts_of(report))


@remembered(8)
def _for_plans(system: System) -> System:
    """What follows an action depends on what is hidden, so a plan stops short of it. Nor does the clock catch up."""

    async def nothing(_: Context) -> None:
        pass

    async def stand_still(c: Context, action: Action, actor: Entity) -> None:
        before = c.state
        await system.catch_up(c, action, actor)
        if c.state is not before:
            raise Refusal(OUT_OF_TURN, firm=True)

    return replace(system, settle=nothing, catch_up=stand_still)


def _is_usual(item: object) -> bool:
    """The only choices on a sheet are those that start at the usual answer."""
    return isinstance(item, Choice)


def _is_idle(run: Run) -> bool:
    return run.context.state is run.before and not (run.context.lines or run.context.headlines)


def _ends_the_phase(run: Run) -> bool:
    was, now = run.before.clock, run.context.state.clock
    return (was.turn, was.phase, was.over) != (now.turn, now.phase, now.over)


def _words(game: ReadOnlyGame, field: Field, value: Any, question: str) -> str:
    """An answer, as a phrase to follow the action's name."""
    board, plainly = game.system.board, describe(field, value)
    match field:
        case Path() if board:
            return f"ending {board.landmark(game.state, value[-1], None)}"
        case Spot() if board:
            return f"at a point {board.landmark(game.state, value, None)}"
        case Bearing():
            return f"facing {compass(value)}"
        case PickMany():
            return f"with {plainly}" if value else ""
        case Pick() if any(one.piece for one in field.options if one.value == value):
            return f"at {plainly}"
        case Flag() | Number():
            return f"{question[:1].lower()}{question[1:].removesuffix('?')}: {plainly.lower()}"
    return plainly


def _marks(field: Field, value: Any, route: list[Overlay], scene: Scene) -> Iterator[Overlay]:
    if isinstance(field, Spot | Path):
        points = tuple(value) if isinstance(field, Path) else (value,)
        yield from route
        if field.origin and not route:
            yield Overlay("line", (field.origin, *points), tone="secret")
        ends = [one.points[-1] for one in route if isinstance(field, Path)]
        end = min(ends, key=lambda one: math.dist(one, points[-1]), default=points[-1])
        yield Overlay("ring", (end,), 0.5, tone="secret")
    elif isinstance(field, Pick | PickMany):
        picked = [one for one in field.options if one.value in ([value] if isinstance(field, Pick) else value)]
        yield from (Overlay("area", one.area, tone="secret") for one in picked if one.area)
        for token in scene.tokens:
            if token.at and any(one.piece == token.id for one in picked):
                yield Overlay("ring", (token.at,), max(token.size) / 2 + 0.4, tone="secret")
