"""An action that a player is putting together on a phone.

It is tried only on what the side knows, and holds up nobody, so its questions and refusals can give nothing away.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from umpire.engine.commands.offers import Offer
from umpire.engine.commands.running import advance
from umpire.engine.errors import BadInput, RuleError
from umpire.engine.fields import Field, Path, Pick, PickMany, Spot, describe
from umpire.engine.rules import Answer, Attempt, Choice, Context, Request, System
from umpire.engine.rules.driver import Answerer, Outcome, Refused, Waiting, checked
from umpire.engine.scene import Overlay, Scene
from umpire.engine.state import remembered
from umpire.engine.views.building import seen, workings
from umpire.host.reading import ReadOnlyGame
from umpire.host.seats import Seat


@dataclass(frozen=True, slots=True)
class Plan:
    """A `direct` plan is the side's own affair, such as playing a card. Any other goes to the umpire first.

    `marks` draw its answers on the table. A proposal is `whole` at its Confirm, where the umpire takes over.
    """

    side: str
    title: str
    attempt: Attempt
    direct: bool
    said: tuple[str, ...] = ()
    marks: tuple[Overlay, ...] = ()
    whole: bool = False

    def tried(self, game: ReadOnlyGame) -> Outcome | None:
        """None when the rule needs more than the side knows, and so can go no further here."""
        known = seen(game.system, game.state, self.side)[0]
        try:
            return advance(_unsettled(game.system), known, self.attempt, game.recalled)
        except RuleError:
            return None

    def question(self, game: ReadOnlyGame) -> Waiting | None:
        """The side's next choice, or None when the plan is whole. If the rules refuse it, that is raised."""
        outcome = self.tried(game)
        if isinstance(outcome, Refused):
            raise outcome.refusal
        own = isinstance(outcome, Waiting) and isinstance(outcome.request, Choice) and outcome.request.by == self.side
        return outcome if own and isinstance(outcome, Waiting) and not self.whole else None

    def answered(self, game: ReadOnlyGame, request: Request, value: Any) -> "Plan":
        answer = checked(request, Answer(value))
        attempt = self.attempt.answered(request.key, answer)
        if request.field.kind == "confirm":
            return replace(self, attempt=attempt, whole=not self.direct)
        words = describe(request.field, answer.value)
        if request.field.kind in ("spot", "path") and game.system.board:
            end = answer.value[-1] if request.field.kind == "path" else answer.value
            words = game.system.board.landmark(game.state, end, None)
        said = f"{request.title}{'' if request.title.endswith('?') else ':'} {words}"
        plan = replace(self, attempt=attempt, said=(*self.said, said))
        route = plan._route(game) if isinstance(request.field, Spot | Path) else []
        marks = _marks(request.field, answer.value, route, seen(game.system, game.state, self.side)[1])
        return replace(plan, marks=(*self.marks, *marks))

    def _route(self, game: ReadOnlyGame) -> list[Overlay]:
        """The way round walls, or from hex to hex, if the rule has drawn one."""
        outcome = self.tried(game)
        shown = workings(game.system, outcome.run, self.side, with_odds=False).overlays if outcome else ()
        return [replace(one, tone="secret") for one in shown if one.kind == "line"]

    @property
    def answerer(self) -> Answerer:
        """Gives the player's answers to the real action, where they still fit. The umpire confirms a proposal."""

        def answer(request: Request, _: Context) -> Answer | None:
            given = self.attempt.answers.get(request.key)
            if given is None or request.by != self.side or not isinstance(request, Choice):
                return None
            try:
                return checked(request, given) if self.direct or request.field.kind != "confirm" else None
            except BadInput:
                return None

        return answer


@dataclass(frozen=True, slots=True)
class InboxItem:
    """A plan or a note that a seat has sent. One that is sent twice is taken once: a note has an `id` for that.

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
        return ". ".join((self.plan.title, *self.plan.said)) if self.plan else f"“{self.note}”"

    @property
    def direct(self) -> bool:
        return bool(self.plan and self.plan.direct)

    def late(self, game: ReadOnlyGame) -> bool:
        return bool(self.plan) and self.moment != moment_of(game)

    def overtaken(self, game: ReadOnlyGame) -> bool:
        """Ending a go that has already ended would end the next one. Nor may a plan that waited cost Redo its dice."""
        if not self.plan or self.plan.attempt.command.actor != "clock":
            return self.direct and (self.late(game) or bool(game.restorable and game.restorable.rolls))
        since = game.history.line[self.step : game.history.head]
        return self.late(game) or any(one.account.command.action == self.plan.attempt.command.action for one in since)


def moment_of(game: ReadOnlyGame) -> str:
    clock = game.state.clock
    return f"{clock.turn}/{clock.phase}/{clock.side or ''}"


def needs_umpire(offer: Offer) -> bool:
    """Whatever moves a piece or the clock is proposed to him."""
    return offer.piece or offer.actor == "clock"


@remembered(8)
def _unsettled(system: System) -> System:
    """What follows an action depends on what is hidden, so a plan stops short of it."""

    async def nothing(_: Context) -> None:
        pass

    return replace(system, settle=nothing)


def _marks(field: Field, value: Any, route: list[Overlay], scene: Scene) -> Iterator[Overlay]:
    if isinstance(field, Spot | Path):
        points = tuple(value) if isinstance(field, Path) else (value,)
        yield from route
        if field.origin and not route:
            yield Overlay("line", (field.origin, *points), tone="secret")
        yield Overlay("ring", points[-1:], 0.5, tone="secret")
    elif isinstance(field, Pick | PickMany):
        picked = [one for one in field.options if one.value in ([value] if isinstance(field, Pick) else value)]
        yield from (Overlay("area", one.area, tone="secret") for one in picked if one.area)
        for token in scene.tokens:
            if token.at and any(one.piece == token.id for one in picked):
                yield Overlay("ring", (token.at,), max(token.size) / 2 + 0.4, tone="secret")
