"""From a tap on a phone to a plan, and what the phone shows of one. All of it starts from what the side knows."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from umpire.engine.commands.marking import marked, marks_offered
from umpire.engine.commands.offers import Offer
from umpire.engine.commands.running import together
from umpire.engine.errors import BadInput, Refusal, UmpireError
from umpire.engine.fields import Bearing, Confirm, Option, Path, Pick, PickMany, Spot
from umpire.engine.rules import Answer, Attempt, Choice, Command, Context, Forecast, Request, reaches
from umpire.engine.rules.driver import Done, Outcome, Run, Waiting
from umpire.engine.rules.odds import is_hopeless
from umpire.engine.scene import Scene, Token
from umpire.engine.state import UMPIRE, Piece, State
from umpire.engine.views.building import prompt_of, seen, workings
from umpire.engine.views.view import Prompt, Row, Workings
from umpire.engine.words import listed, plural
from umpire.host.host import Host
from umpire.host.plans import Plan, needs_a_ruling, needs_umpire
from umpire.host.seats import CONSOLE, Seat

CHECK = "check"
"""The name of the prompt that shows what a plan would do, when the rule has no Confirm of its own."""
NO_TARGET = "No target is in sight and reach."
NO_CHANCE = "No target is likely to be harmed from here."
MOST_KEPT, MOST_NAMED = 16, 4
STEP = 0.1
GESTURES = {"drag": "path", "target": "target", "group": "target", "turn": "facing"}


@dataclass(frozen=True, slots=True)
class Deed:
    """A button on a phone: an action, or with no `actor` a mark. `given` names what a tap on the table gives it.

    One that takes a target lists the `targets` that the rules allow, and with none of them says `why_not`. If it can
    be aimed `anywhere`, its button asks where. One that begins by asking for a card lists the `cards`.
    A move is made `alone` where the go belongs to one figure.
    """

    id: str
    actor: str | None
    title: str
    given: str = ""
    targets: tuple[str, ...] = ()
    why_not: str = ""
    piece: bool = True
    primary: bool = False
    anywhere: bool = False
    cards: tuple[Option, ...] = ()
    alone: bool = False


class Planner:
    """For seats like this one, for as long as the game stands as it does."""

    def __init__(self, host: Host, seat: Seat) -> None:
        self._host, self._game, self._seat = host, host.game, seat
        self.state = host.game.state
        self._known, self._scene = seen(host.game.system, self.state, seat.side)
        self._tokens = {one.id: one for one in self._scene.tokens}
        self._deeds: dict[tuple[str, ...], list[Deed]] = {}
        self._prompts: dict[int, tuple[Plan, object, Prompt | None]] = {}

    def action(self, action: str, actor: str, given: Any = None, group: Sequence[str] = ()) -> Plan:
        """`given` is what the action's gesture gives: a path, a target or a facing. With no gesture it is a card."""
        host, seat = self._host, self._seat
        offer = host.offer(seat, action, actor)
        title = offer.title.rstrip("…")
        title = f"{self._known.get(Piece, actor).name}: {title}" if offer.piece else title
        direct, vouched = host.trusts(seat) or not needs_umpire(offer), offer.piece and host.may_vouch(seat)
        if given is None or offer.gesture is None:
            plan = Plan(seat.side, title, Attempt(Command(action, actor)), direct, vouched=vouched)
            if self._may_be_a_slip(plan, offer):
                return replace(plan, unchecked=True)
            asked = None if given is None else self._card_asked(plan)
            return replace(plan.answered(self._game, asked, given), unchecked=True) if asked else plan
        field = self._field(GESTURES[offer.gesture], actor, given)
        args: dict[str, Any] = {GESTURES[offer.gesture]: (value := field.check(given))}
        if offer.gesture == "group":
            host.check_runs(seat, group)
            args["group"] = list(group)
        command = Command(action, actor, args)
        if offer.gesture == "drag" and (others := self._alongside(command, group)):
            command, title = together(command, *others), f"{title} with {plural(len(others), 'other')}"
        plan = Plan(seat.side, title, Attempt(command), direct, vouched=vouched)
        return replace(plan.saying(self._game, field, value), unchecked=True)

    def _may_be_a_slip(self, plan: Plan, offer: Offer) -> bool:
        """Whether one tap would leave figures that have yet to act without their go."""
        on_the_clock = offer.actor == "clock"
        if not (plan.direct and (on_the_clock or (offer.primary and not offer.piece)) and self._yet_to_act()):
            return False
        outcome = plan.tried(self._game)
        final = not (on_the_clock and offer.primary) or plan.gives_up_the_go(outcome) or self._leaves_none(outcome)
        return final and not plan.question_in(outcome)

    def _leaves_none(self, outcome: Outcome | None) -> bool:
        """Whether none of the seat's figures could act afterwards, as when a whole side's go is handed on."""
        if not isinstance(outcome, Done):
            return False
        system, side = self._game.system, self._seat.side
        return not self._seat.yet_to_act(system.scene(system.known(outcome.run.context.state, side), side))

    def _yet_to_act(self) -> list[str]:
        """Only an exact map knows of everything that has been done."""
        is_known = self._known.measuring == "map" and self._known.clock.turn
        return [one.name for one in self._seat.yet_to_act(self._scene)] if is_known else []

    def _alongside(self, lead: Command, group: Sequence[str]) -> list[Command]:
        """The moves of a squad that keeps its places about the one who is dragged. Those who may not move stay."""
        self._host.check_runs(self._seat, group)
        places = {id: one.at for id in group if (one := self._tokens.get(id)) and one.at}
        if (origin := places.pop(lead.actor or "", None)) is None:
            return []
        offered = self._host.offers(self._seat, *places)
        able = {one.actor for one in offered if one.action == lead.action and not one.why_not}
        steps = [(x - origin[0], y - origin[1]) for x, y in lead.args["path"]]
        paths = {id: [(x + east, y + south) for east, south in steps] for id, (x, y) in places.items() if id in able}
        return [Command(lead.action, id, {"path": path}) for id, path in paths.items()]

    def _card_asked(self, plan: Plan) -> Request | None:
        question = plan.question(self._game)
        field = question.request.field if question else None
        return question.request if question and isinstance(field, Pick) and field.cards else None

    def mark(self, id: str, pieces: Sequence[str], target: str | None = None) -> Plan:
        host, seat, system = self._host, self._seat, self._game.system
        mark = next((one for one in marks_offered(system, self._known) if one.id == id), None)
        if mark is None or not pieces or self._known.measuring == "map" or mark.aimed != (target is not None):
            raise BadInput("That is not one of your marks now.")
        host.check_runs(seat, pieces)
        field = self._field("target", pieces[0], target)
        target = str(field.check(target)) if mark.aimed else None
        command = marked(system, self._known, id, pieces, target)
        title = f"{listed(self._known.get(Piece, one).name for one in pieces)}: {mark.title}"
        direct = host.may_vouch(seat) and not needs_a_ruling(system, command)
        plan = Plan(seat.side, title, Attempt(command), direct, vouched=direct)
        return replace(plan.saying(self._game, field, target) if target else plan, unchecked=True)

    def _field(self, name: str, actor: str, given: Any) -> Path | Bearing | Pick:
        """A piece that is not yet on the table starts from where it is put."""
        if name == "path":
            token = self._tokens.get(actor)
            token = self._tokens.get(token.carrier or actor) if token else None
            return Path(token.at if token and token.at else Path((0, 0)).check(given)[0])
        targets = tuple(Option(one.id, one.name, piece=one.id) for one in self._scene.tokens if one.id in self._known)
        return Bearing() if name == "facing" else Pick(targets)

    def _targets(self, *, markers: bool = False) -> list[Token]:
        scene, side = self._scene, self._seat.side
        others = (one for one in scene.tokens if one.id in self._known and not scene.allied(one.side, side))
        return [one for one in others if not (one.out or one.ghost) and (markers or one.shape != "marker")]

    # What can be done

    def deeds(self, picked: tuple[str, ...]) -> list[Deed]:
        """The marks and actions for the figures that are picked, and then the side's own."""
        if picked not in self._deeds:
            self._deeds = dict([*self._deeds.items()][-MOST_KEPT:]) | {picked: list(self._every_deed(picked))}
        return self._deeds[picked]

    def _every_deed(self, picked: tuple[str, ...]) -> Iterator[Deed]:
        system, seat = self._game.system, self._seat
        own = [id for id in picked if (one := self._known.maybe(Piece, id)) and one.side == seat.side and seat.runs(id)]
        marks = marks_offered(system, self._known) if own and self._known.measuring != "map" else ()
        deeds = [self._marking(one.id, one.title, own, aimed=one.aimed) for one in marks]
        yield from filter(None, deeds)
        titles, aimed = {one.title for one in deeds if one}, any(one and one.given for one in deeds)
        for offer in self._host.offers(seat, *own[:1]):
            covered = offer.title in titles or (aimed and offer.gesture in ("target", "group"))
            if not offer.piece or not (covered or (len(own) > 1 and offer.gesture not in ("group", "drag"))):
                yield self._acting(offer, own)

    def _marking(self, id: str, title: str, pieces: list[str], *, aimed: bool) -> Deed | None:
        """None if the mark means nothing to these figures."""
        try:
            marked(self._game.system, self._known, id, pieces)
        except BadInput:
            return None
        if not aimed:
            return Deed(id, None, title, why_not=self._objection(self.mark(id, pieces)))
        plans = {one.id: self.mark(id, pieces, one.id) for one in self._targets(markers=True)}
        return self._aimed(Deed(id, None, title), plans)

    def _acting(self, offer: Offer, pieces: list[str]) -> Deed:
        placed = offer.gesture and (self._known.measuring != "none" or GESTURES[offer.gesture] == "target")
        alone = offer.gesture == "group" and len(pieces) < 2
        given = GESTURES[offer.gesture] if offer.gesture and placed and not alone else ""
        deed = Deed(offer.action, offer.actor, offer.title, given, (), offer.why_not, offer.piece, offer.primary)
        if not (needs_umpire(offer) or offer.why_not):
            return replace(deed, cards=self._hand(Command(offer.action, offer.actor)))
        if given == "path" and not offer.why_not and len(pieces) == 1:
            return replace(deed, alone=self._moves_alone(offer))
        if given != "target" or offer.why_not:
            return deed
        group = {"group": pieces} if offer.gesture == "group" else {}
        named = () if group else self._named_targets(Command(offer.action, offer.actor))
        among = dict.fromkeys((*(one.id for one in self._targets()), *named))
        commands = {id: Command(offer.action, offer.actor, {"target": id, **group}) for id in among}
        aimed = self._aimed(deed, {id: self._trial(one) for id, one in commands.items()})
        anywhere = not group and self._aims_at_places(Command(offer.action, offer.actor))
        return replace(aimed, anywhere=True, why_not="") if anywhere else aimed

    def _named_targets(self, command: Command) -> list[str]:
        """Those that the rule itself offers, which may be friends or things."""
        with suppress(BadInput):
            if outcome := self._trial(command).tried(self._game):
                asked = [one for one, _ in outcome.run.asked.values()]
                asked += [outcome.request] if isinstance(outcome, Waiting) else []
                fields = (one.field for one in asked if one.name == "target" and isinstance(one.field, Pick))
                options = (one for field in fields for one in field.options)
                return [one.piece for one in options if one.piece == one.value and one.piece in self._tokens]
        return []

    def _moves_alone(self, offer: Offer) -> bool:
        """Whether no other of its group may move, or it and one that may could each take a step, but not both."""
        lead = self._tokens.get(offer.actor)
        group = (one for one in self._scene.tokens if lead and (one.side, one.group) == (lead.side, lead.group))
        able = (one for one in group if one != lead and one.at and self._may(one.id, offer.action))
        if (mate := next(able, None)) is None:
            return True
        pair = lead, mate
        steps = [
            Command(offer.action, one.id, {"path": [(one.at[0] + STEP, one.at[1])]}) for one in pair if one and one.at
        ]
        if len(steps) < 2 or not self._objection(self._trial(together(*steps))):
            return False
        return not any(self._objection(self._trial(one)) for one in steps)

    def _may(self, piece: str, action: str) -> bool:
        return any(one.action == action and not one.why_not for one in self._host.offers(self._seat, piece))

    def _hand(self, command: Command) -> tuple[Option, ...]:
        with suppress(Refusal, BadInput):
            if (asked := self._card_asked(self._trial(command))) and isinstance(asked.field, Pick):
                return tuple(one for one in asked.field.options if not one.why_not)
        return ()

    def _trial(self, command: Command) -> Plan:
        return Plan(self._seat.side, "", Attempt(command), direct=True)

    def _aims_at_places(self, command: Command) -> bool:
        try:
            question = self._trial(command).question(self._game)
        except (Refusal, BadInput):
            return False
        field = question.request.field if question else None
        return isinstance(field, Spot) or (isinstance(field, Pick) and any(one.area for one in field.options))

    def _aimed(self, deed: Deed, plans: dict[str, Plan]) -> Deed:
        reasons = {id: self._objection(plan, aimed=True) for id, plan in plans.items()}
        targets = tuple(id for id, reason in reasons.items() if not reason)
        figures = {reason for id, reason in reasons.items() if self._tokens[id].shape != "marker"}
        different = {NO_CHANCE} if NO_CHANCE in reasons.values() else figures - {NO_TARGET}
        why_not = "" if targets else different.pop() if len(different) == 1 else NO_TARGET
        return replace(deed, given="target", targets=targets, why_not=why_not)

    def _objection(self, plan: Plan, *, aimed: bool = False) -> str:
        try:
            question = plan.question(self._game)
        except Refusal as refusal:
            return refusal.reason.removeprefix("Against the rules: ")
        except BadInput:
            return NO_TARGET
        return NO_CHANCE if aimed and question and self._is_hopeless(question.run) else ""

    def _is_hopeless(self, run: Run) -> bool:
        """Off an exact map, the player may yet change the range."""
        shown = (one.item for one in run.context.exhibits if reaches(one.to, self._seat.side))
        forecasts = [one for one in shown if isinstance(one, Forecast)] if self._known.measuring == "map" else []
        return bool(forecasts) and all(one.harms and is_hopeless(one.rule, one.state, one.harms) for one in forecasts)

    # What a plan asks

    def prompt(self, plan: Plan) -> Prompt | None:
        """None when there is nothing left to ask or to check. If the rules refuse it, that is raised."""
        standing = self._host.revision(CONSOLE), self._host.preferences.typed_dice
        if (kept := self._prompts.get(id(plan))) is None or kept[1] != standing:
            kept = plan, standing, self._prompt(plan)
            self._prompts = dict([*self._prompts.items()][-MOST_KEPT:]) | {id(plan): kept}
        return kept[2]

    def _prompt(self, plan: Plan) -> Prompt | None:
        question = plan.question(self._game)
        if question is None:
            return self._check(plan) if plan.unchecked else None
        prompt, field = self._sheet(plan, question), question.request.field
        if isinstance(field, Pick):
            return replace(prompt, field=replace(field, options=tuple(self._allowed(plan, question.request, field))))
        if isinstance(field, PickMany) and question.request.by:
            return self._seat.narrowed(prompt, [one.id for one in self._scene.tokens if one.side == plan.side])
        if isinstance(field, Confirm):
            results = field.results if plan.side in self._host.preferences.typed_dice else ()
            label = field.label if plan.direct else f"Propose: {field.label}"
            return replace(prompt, field=replace(field, label=label, results=results))
        return prompt

    def _sheet(self, plan: Plan, question: Waiting) -> Prompt:
        """A player who vouches has the umpire's sheet, on which findings can be changed, but none of its secrets.

        Nothing has happened yet, so no line of the log is shown.
        """
        system, context = self._game.system, question.run.context
        context.exhibits = [
            one for one in context.exhibits if reaches(one.to, plan.side) or isinstance(one.item, Choice)
        ]
        context.lines.clear()
        return prompt_of(system, question, context.state, UMPIRE if plan.vouched else plan.side)

    def _allowed(self, plan: Plan, request: Request, field: Pick) -> Iterator[Option]:
        """A target that cannot be taken is left out. Any other option stays, with its reason."""
        for option in field.options:
            if not option.piece:
                yield option
            elif not option.why_not:
                attempt = plan.attempt.answered(request.key, Answer(option.value))
                if not self._objection(replace(plan, attempt=attempt)):
                    yield option

    def _check(self, plan: Plan) -> Prompt:
        """What would come of it if nobody cut in: the deed, and what it costs.

        What the rule tells has been worked out without the enemy's secrets, and could be false. So all that is kept is
        the first line of one figure's move, which says where it is bound.
        """
        if plan.command.actor not in self._tokens and not plan.attempt.answers and not plan.command.args:
            return self._sure(plan)
        system, plain, unhindered = self._game.system, plan.tried(self._game), None
        actor, *others = plan.actors
        with suppress(UmpireError):
            unhindered = plan.tried(self._game, self._holding_fire)
        shown = workings(system, plain.run, plan.side) if plain else Workings()
        if unhindered:
            said = workings(system, unhindered.run, plan.side, with_odds=False).said
            rows = *(() if others else shown.rows), *self._costs(plan, unhindered.run)
            shown = replace(shown, said=said, rows=rows)
        shown = replace(shown, said=shown.said[:1] if actor in self._tokens and not others and plan.is_a_move else ())
        deed = plan.title.rpartition(": ")[2]
        label = deed[:1].upper() + deed[1:] if plan.direct else "Propose"
        title = plan.title if shown.said else plan.summary
        ways = [one.text for one in shown.overlays if one.kind == "line" and one.text]
        text = ", ".join(dict.fromkeys(ways[: len(plan.actors)]))
        return Prompt("choice", CHECK, title, Confirm(label), text, plan.side, actor, workings=shown)

    def _sure(self, plan: Plan) -> Prompt:
        left = self._yet_to_act()
        who = listed(left) if len(left) <= MOST_NAMED else plural(len(left), "figure")
        text = f"{who} can still act." if left else ""
        return Prompt("choice", CHECK, f"{plan.title}?", Confirm(plan.title), text, plan.side)

    def _holding_fire(self, request: Request, context: Context) -> Answer | None:
        if isinstance(request, Choice) and request.interrupt:
            return Answer(request.interrupt.hold, "orders")
        return self._game.recalled(request, context)

    def _costs(self, plan: Plan, run: Run) -> Iterator[Row]:
        system, actor = self._game.system, plan.actors[0]
        after: State = system.known(run.context.state, plan.side)
        was, now = _counts(self._scene, actor), _counts(system.scene(after, plan.side), actor)
        yield from (Row(name, f"{was.get(name, 0)} → {now[name]}") for name in now if now[name] != was.get(name, 0))


def _counts(scene: Scene, piece: str | None) -> dict[str, int]:
    tracks = [*(track for one in scene.tokens if one.id == piece for track in one.tracks), *scene.counts]
    return {one.name: one.value for one in tracks}
