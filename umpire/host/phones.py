"""What the phones may see and do. It knows nothing of networks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, get_args

from umpire.engine.errors import BadInput, UmpireError
from umpire.engine.fields import Number, PickMany, Text, pick
from umpire.engine.rules.driver import Outcome, Refused
from umpire.engine.rules.orders import Standing
from umpire.engine.scene import Overlay
from umpire.engine.state import Piece
from umpire.engine.views.building import seen
from umpire.engine.views.view import Prompt, View
from umpire.host.cues import News, Reactions, TakenBack, cue_for, results_for, sent_by
from umpire.host.host import Host
from umpire.host.inbox import Inbox, telling
from umpire.host.pages import MOST_PICKED, Page, Pages, ids_in
from umpire.host.planning import CHECK, Deed, Planner
from umpire.host.plans import InboxItem, Plan, moment_of
from umpire.host.seats import CONSOLE, Asker, Seat, may_step_back
from umpire.host.weighing import is_weighed, only_repeats, weighed

LOG_LINES = 60
TOO_LATE = "Time ran out, so your fire was held."


@dataclass(eq=False)
class Phone:
    """`sent` is the last frame of each kind. Nothing is sent twice, so traffic shows no sign of what is hidden."""

    seat: Seat
    focus: str | None = None
    others: tuple[str, ...] = ()
    """Those that are picked as well, as a squad is."""
    page: Page = field(default_factory=Page)
    whole_log: bool = False
    sent: dict[str, str] = field(default_factory=dict)

    @property
    def picked(self) -> tuple[str, ...]:
        return (self.focus, *self.others) if self.focus else ()


class Phones:
    """An answer counts only while its ticket is current: the seat's revision, or the state of a plan.

    An action counts only at the `moment` that its phone was showing, so one that was held up ends no later go.
    """

    def __init__(self, host: Host) -> None:
        self.connected: dict[int, Phone] = {}
        self._host, self._game = host, host.game
        self._pages = Pages()
        host.is_taken = self._pages.has_come
        self._news: dict[str, News] = {}
        self._taken_back = TakenBack(host)
        self._reactions = Reactions(host)
        self._planners: dict[tuple[str, tuple[str, ...], bool], Planner] = {}
        self._replies: dict[str, dict[Seat, Any]] = {}
        """For the ticket of a reaction that several seats could take, the answers so far."""
        self.inbox = Inbox(host, self._pages.has_come)
        self._countdown: tuple[str, float] = "", 0
        """The ticket of the question that is being timed, and the seconds that were left when it was asked."""

    def seat(self, seats: list[Seat]) -> None:
        """Replaces the seats. One with a new code loses only its phones, and one left out what it has sent too."""
        by_token, old = {one.token: one for one in seats}, self._host.preferences.seats
        new = [one for one in seats if one.token not in {each.token for each in old}]

        def heir(seat: Seat) -> Seat | None:
            return by_token.get(seat.token) or next((one for one in new if one.but(token=seat.token) == seat), None)

        self.connected = {number: phone for number, phone in self.connected.items() if phone.seat.token in by_token}
        for phone in self.connected.values():
            phone.seat = by_token[phone.seat.token]
        for seat in old:
            if (after := heir(seat)) and after.token != seat.token:
                self.inbox.notices.hand_on(seat, after)
        self._planners = {}
        self._host.remember(seats=seats)
        self.inbox.reseat(heir)
        self.inbox.play_direct()

    # What a phone sends

    def hear(self, phone: Phone, message: dict[str, Any]) -> None:
        """Whatever a phone sends, the worst that comes of it is a notice on that phone."""
        phone.page = self._pages.of(phone.seat, message) or phone.page
        if not phone.page.takes(message):
            return
        if isinstance(message.get("seen"), list):
            self.inbox.notices.see(phone.seat, phone.page, message["seen"])
        with telling(self._host, partial(self._tell, phone)):
            self._obey(phone, message)

    def _obey(self, phone: Phone, message: dict[str, Any]) -> None:
        match message:
            case {"type": "focus", "pieces": [*pieces]}:
                picked = list(dict.fromkeys(one for one in pieces[:MOST_PICKED] if isinstance(one, str)))
                phone.focus, phone.others = next(iter(picked), None), tuple(picked[1:])
            case {"type": "log"}:
                phone.whole_log = True
            case {"type": "act", "action": str(action), "actor": str(actor)}:
                self._start(phone, message)
                self._go_on(phone, self._planner(phone).action(action, actor, message.get("given"), ids_in(message)))
            case {"type": "mark", "mark": str(mark)}:
                self._start(phone, message)
                self._go_on(phone, self._planner(phone).mark(mark, ids_in(message), message.get("given")))
            case {"type": "answer" | "tick" | "roll" | "overrule" | "back" | "cancel", "ticket": str(ticket)}:
                self._reply(phone, ticket, message)
            case {"type": "order", "reaction": str(reaction), "standing": standing}:
                self._order(phone.seat, reaction, standing, message.get("within"))
            case {"type": "note", "text": text, "id": str(id)}:
                self.inbox.add(InboxItem(phone.seat, note=Text(500).check(text).strip(), id=Text().check(id[:40])))
            case {"type": "take-back", "summary": str(summary)}:
                self.inbox.take_back(phone.seat, summary)
            case {"type": "more-time", "ticket": str(ticket)}:
                if ticket == self._countdown[0] == self._question(phone, self._view(phone.seat.side))[1]:
                    self._countdown = ticket, 0
            case {"type": "hello" | "seen"}:
                pass
            case _:
                raise BadInput("The console did not understand that.")

    def _start(self, phone: Phone, message: dict[str, Any]) -> None:
        phone.page.plan()
        if reason := self.inbox.why_not(phone.seat, str(message.get("action"))):
            raise BadInput(reason)
        if "moment" in message and message["moment"] != self._moment(phone.page):
            raise BadInput("The game had moved on when your tap arrived, so it did nothing.")

    def _go_on(self, phone: Phone, plan: Plan) -> None:
        if self._planner(phone).prompt(plan):
            return phone.page.plan(*phone.page.plans, plan)
        phone.page.plan()
        game = self._game
        return self.inbox.add(InboxItem(phone.seat, plan.sealed(game), step=game.history.head, moment=moment_of(game)))

    def _reply(self, phone: Phone, ticket: str, message: dict[str, Any]) -> None:
        prompt, current = self._prompt(phone, self._view(phone.seat.side))
        if prompt is None or ticket != current:
            if "n" in message and message["type"] != "cancel":
                raise BadInput("That question had passed when your answer arrived.")
            return
        if message["type"] == "tick":
            phone.page.ticked = ticket, ids_in(message)
            return
        if ticket.startswith("plan"):
            self._edit(phone, prompt, message)
        elif isinstance(outcome := self._answer(Asker(phone.seat, ticket), prompt, message), Refused):
            raise outcome.refusal
        if message["type"] == "answer" and is_weighed(prompt):
            following, ticket = self._prompt(phone, self._view(phone.seat.side))
            if only_repeats(prompt, following):
                self._reply(phone, ticket, {"type": "answer", "value": True})

    def _edit(self, phone: Phone, prompt: Prompt, message: dict[str, Any]) -> None:
        page, plan = phone.page, phone.page.plans[-1]
        match message["type"], plan.question(self._game):
            case "cancel", _:
                page.plan()
            case "back", _:
                page.plan(*page.plans[:-1])
            case "answer", None:
                self._go_on(phone, replace(plan, unchecked=False))
            case "answer", question if question:
                answered = plan.answered(self._game, question.request, _checked(prompt, message))
                self._go_on(phone, replace(answered, unchecked=False) if is_weighed(prompt) else answered)
            case "overrule", _ if outcome := plan.tried(self._game):
                changed = plan.overruled(outcome.run, str(message.get("key")), message.get("value"))
                if not self._planner(phone).prompt(changed):
                    changed = replace(changed, unchecked=True)
                page.plan(*page.plans[:-1], changed)

    def _answer(self, by: Asker, prompt: Prompt, message: dict[str, Any]) -> Outcome | None:
        match message["type"]:
            case "roll":
                return self._host.roll(by)
            case "back":
                self._host.back(by)
            case "answer" if prompt.reaction and by.seat.pieces:
                return self._react(by, prompt, _checked(prompt, message))
            case "answer":
                return self._host.answer(by, _checked(prompt, message))
        return None

    def _react(self, by: Asker, prompt: Prompt, value: Any) -> Outcome | None:
        """One player who holds his fire does not hold his team-mates'. Where several may fire, they fire together."""
        several = isinstance(prompt.field, PickMany)
        self._replies = {by.revision: (replies := self._replies.get(by.revision, {}) | {by.seat: value})}
        if (several or value == prompt.hold) and self.asked(by.seat.side):
            return None
        self._replies = {}
        return self._host.answer(by, [one for picks in replies.values() for one in picks] if several else value)

    def count_down(self, side: str, seconds: float) -> bool:
        """Times the side's question, if it is before any phone. The same question keeps the time that it was given."""
        if not (asked := self._looking(side)):
            return False
        if (ticket := self._host.revision(asked[0])) != self._countdown[0]:
            self._countdown = ticket, max(seconds, 0.1)
        return True

    def time_is_up(self, side: str) -> None:
        """Those who have not answered hold fire, unless more time was asked for. What team-mates ticked fires."""
        (ticket, timed), prompt, late = self._countdown, self._view(side).prompt, self._looking(side)
        if not (timed and prompt and late and ticket == self._host.revision(late[0])):
            return
        replies, self._replies = self._replies.get(ticket, {}), {}
        for seat in late:
            self.inbox.notices.tell(seat, TOO_LATE, "warn")
        ticked = [one for picks in replies.values() for one in picks] if isinstance(prompt.field, PickMany) else []
        self._host.answer(self._host.asker(CONSOLE), ticked or prompt.hold)

    def _looking(self, side: str) -> list[Seat]:
        seats = dict.fromkeys(one.seat for one in self.connected.values() if one.seat.side == side)
        return [
            one for one in seats if one.prompt_in(self._view(side), self._game.waiting) and not self._has_replied(one)
        ]

    def _order(self, seat: Seat, reaction: str, standing: Any, within: Any) -> None:
        if not self._gives_orders(seat):
            raise BadInput("Standing orders are given from the seat of the whole side.")
        order: Any = pick(*get_args(Standing)).check(standing)
        reach = None if within is None else Number(0, 999, whole=False).check(within)
        self._host.order(self._host.asker(seat), seat.side, reaction, order, reach)

    def _gives_orders(self, seat: Seat) -> bool:
        """They bind every figure of the side."""
        mates = (one for one in self._host.preferences.seats if one.side == seat.side and one.token != seat.token)
        return not seat.pieces or not any(one.pieces for one in mates)

    def _tell(self, phone: Phone, text: str) -> None:
        self.inbox.notices.tell(phone.seat, text, "bad", phone.page.id)

    # What a phone shows

    def side_view(self, phone: Phone) -> View:
        """It is the same object for all the phones of a side, until the game changes."""
        return self._news_for(phone.seat.side).view(None if phone.whole_log else LOG_LINES)

    def shade(self, side: str) -> Iterable[Overlay]:
        """It may be read in any thread."""
        return self._news_for(side).shade(self._view(side))

    def _view(self, side: str) -> View:
        return self._news_for(side).view(LOG_LINES)

    def _news_for(self, side: str) -> News:
        news, prompted = self._news.get(side), not self.inbox.awaits_the_umpire
        if news is None or not news.stands(prompted=prompted):
            news = self._news[side] = News(self._host, side, prompted=prompted)
        return news

    def own_part(self, phone: Phone, view: View) -> dict[str, Any]:
        """What a phone shows besides its side's view."""
        seat, system, page = phone.seat, self._game.system, phone.page
        news, (prompt, ticket) = self._news_for(seat.side), self._prompt(phone, view)
        planning, waiting = ticket.startswith("plan"), self._game.waiting
        known, item = seen(system, self._game.state, seat.side)[0], self.inbox.under_way_for(seat)
        acting = bool(item and item.plan and item.direct and phone.focus in item.plan.actors)
        piece = known.maybe(Piece, phone.focus) if known.measuring != "none" and not acting else None
        aiming = not acting and (prompt is None or (planning and prompt.name == CHECK))
        deeds = self._deeds(seat, phone.picked if aiming else ())
        plans = [*page.plans[-1:], *(() if view.prompt else self.inbox.plans_of(seat))]
        asked = self.asked(seat.side) if view.prompt else []
        return {
            "page": page.id,
            "heard": page.heard,
            "moment": self._moment(page),
            "name": self.inbox.name_of(seat),
            "pieces": seat.pieces,
            "trusted": self._host.trusts(seat),
            "picked": phone.picked,
            "cue": cue_for(self._game, self.inbox, seat, view, deeds, asked, prompt is not None and not planning),
            "prompt": prompt,
            "ticket": ticket,
            "planning": planning,
            "countdown": self._countdown[1] if ticket and ticket == self._countdown[0] else 0,
            "back": len(page.plans) > 1 if planning else bool(prompt and waiting and may_step_back(waiting)),
            "deeds": deeds if aiming else [],
            "aids": list(system.aids(known, piece)) if piece and not prompt else [],
            "sent": sent_by(self.inbox, seat, view),
            "marks": [mark for plan in plans for mark in plan.marks],
            **results_for(self._game, self.inbox, seat, news, self._reactions.steps.get(seat, 0)),
            "taken_back": self._taken_back.told(seat.side, news),
            "orders": list(self._orders(seat)),
            "notices": self.inbox.notices.unseen(seat, page),
            "more": len(view.log) == LOG_LINES and not phone.whole_log,
        }

    def asked(self, side: str) -> list[Seat]:
        """The players with some of a side's figures who have yet to answer its prompt."""
        view, waiting = self._view(side), self._game.waiting
        seats = (one for one in self._host.preferences.seats if one.side == side and one.pieces)
        taken = (one for one in seats if self._pages.has_come(one) and not self._has_replied(one))
        return [one for one in taken if one.prompt_in(view, waiting)]

    def _has_replied(self, seat: Seat) -> bool:
        return seat in self._replies.get(self._host.revision(seat), ())

    def _orders(self, seat: Seat) -> Iterator[dict[str, Any]]:
        given = {one.reaction: one for one in self._host.orders(seat)}
        for reaction in self._game.system.reactions if self._gives_orders(seat) else ():
            order = given.get(reaction.id)
            standing = order.standing if order and order.standing != "move" else "ask"
            yield {"reaction": reaction, "standing": standing, "within": order and order.within}

    def _moment(self, page: Page) -> str:
        return f"{page.epoch}/{moment_of(self._game)}"

    def _planner(self, phone: Phone) -> Planner:
        return self._planner_of(phone.seat, phone.seat.pieces)

    def _deeds(self, seat: Seat, picked: tuple[str, ...]) -> list[Deed]:
        """With nothing picked they are the side's own, whichever figures the seat runs."""
        deeds = self._planner_of(seat, seat.pieces if picked else ()).deeds(picked)
        barred = {one.id: self.inbox.why_not(seat, one.id) for one in deeds if not one.piece}
        return [replace(one, why_not=barred[one.id]) if barred.get(one.id) else one for one in deeds]

    def _planner_of(self, seat: Seat, pieces: tuple[str, ...]) -> Planner:
        """Seats share one if they have the same side, figures and trust."""
        key = seat.side, pieces, self._host.trusts(seat)
        planner = self._planners.get(key)
        if planner is None or planner.state is not self._game.state:
            planner = self._planners[key] = Planner(self._host, seat.but(pieces=pieces, trusted=key[2]))
        return planner

    def _prompt(self, phone: Phone, view: View) -> tuple[Prompt | None, str]:
        """Its odds are those of what is ticked. A seat with some of the figures starts with only its own ticked."""
        prompt, ticket = self._question(phone, view)
        if prompt is None or not is_weighed(prompt):
            return prompt, ticket
        game, page, plan = self._game, phone.page, phone.page.plans[-1] if ticket.startswith("plan") else None
        asked = plan.question(game) if plan else game.waiting
        ticked = page.ticked[1] if page.ticked[0] == ticket else list(prompt.default or ())
        if asked is None or set(ticked) == set(asked.request.default or ()):
            return replace(prompt, default=ticked), ticket

        def dry_run(value: list[str]) -> Outcome | None:
            return plan.answered(game, asked.request, value).tried(game) if plan else game.preview(None, value)

        return weighed(game.system, prompt, ticked, phone.seat.side, dry_run), ticket

    def _question(self, phone: Phone, view: View) -> tuple[Prompt | None, str]:
        """The game's own question comes before a plan's. A plan that the game has overtaken is dropped."""
        page = phone.page
        if (prompt := phone.seat.prompt_in(view, self._game.waiting)) and not self._has_replied(phone.seat):
            return prompt, self._host.revision(phone.seat)
        if not page.plans:
            return None, ""
        try:
            prompt = self._planner(phone).prompt(page.plans[-1])
        except UmpireError as error:
            prompt, reason = None, f" {error}" * (not isinstance(error, BadInput))
        else:
            reason = ""
        if prompt is None:
            self._tell(phone, f"The game has moved on from: {page.plans[-1].summary}.{reason}")
            page.plan()
        return prompt, f"plan/{self._moment(page)}/{page.edits}/{prompt.title}" if prompt else ""


def _checked(prompt: Prompt, message: dict[str, Any]) -> Any:
    """Against the prompt as this seat has it, which may offer less than the rule does."""
    try:
        return prompt.field.check(message.get("value"))
    except BadInput as error:
        raise BadInput(f"{prompt.title}: {error}.") from None
