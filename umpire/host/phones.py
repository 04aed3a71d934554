"""What the phones may see and do. It knows nothing of networks."""

from dataclasses import dataclass, field
from typing import Any

from umpire.engine.errors import BadInput, UmpireError
from umpire.engine.fields import Text
from umpire.engine.rules import Attempt, Command
from umpire.engine.rules.driver import Refused, Waiting
from umpire.engine.state import Piece
from umpire.engine.views.building import seen, view_of
from umpire.engine.views.view import Prompt, View
from umpire.host.host import Host
from umpire.host.inbox import Inbox, telling
from umpire.host.plans import InboxItem, Plan, moment_of, needs_umpire
from umpire.host.seats import Asker, Seat

LOG_LINES = 60


@dataclass(eq=False)
class Phone:
    """`sent` is the last frame of each kind. Nothing is sent twice, so traffic shows no sign of what is hidden."""

    seat: Seat
    focus: str | None = None
    plan: Plan | None = None
    plan_ticket: int = 0
    whole_log: bool = False
    notice: tuple[int, str] = (0, "")
    sent: dict[str, str] = field(default_factory=dict)

    def tell(self, text: str) -> None:
        self.notice = self.notice[0] + 1, text


class Phones:
    """An answer counts only while its ticket is current. That is the seat's revision, or the count of a plan."""

    def __init__(self, host: Host) -> None:
        self.connected: dict[int, Phone] = {}
        self._host, self._game = host, host.game
        self.inbox = Inbox(host, self._tell)

    def seat(self, seats: list[Seat]) -> None:
        """Replaces the seats. One that is left out loses its phones and what it has sent."""
        self.connected = {number: phone for number, phone in self.connected.items() if phone.seat in seats}
        self.inbox.keep_only(seats)
        self._host.remember(seats=seats)

    def hear(self, phone: Phone, message: dict[str, Any]) -> None:
        """Whatever a phone sends, the worst that comes of it is a notice on that phone."""
        with telling(self._host, phone.tell):
            match message:
                case {"type": "focus", "piece": str() | None as piece}:
                    phone.focus = piece
                case {"type": "log"}:
                    phone.whole_log = True
                case {"type": "act", "action": str(action), "actor": str(actor)}:
                    self._start(phone, action, actor)
                case {"type": "answer" | "roll" | "cancel", "ticket": str(ticket)}:
                    self._reply(phone, ticket, message)
                case {"type": "note", "text": text, "id": str(id)}:
                    self.inbox.add(InboxItem(phone.seat, note=Text(500).check(text).strip(), id=id[:40]))
                    phone.tell("Your note has gone to the umpire.")
                case {"type": "take-back", "summary": str(summary)}:
                    self.inbox.take_back(phone.seat, summary)
                case {"type": "hello"}:
                    pass
                case _:
                    raise BadInput("The console did not understand that.")

    def side_view(self, phone: Phone) -> View:
        return self._game.view(phone.seat.side, focus=(), log=None if phone.whole_log else LOG_LINES)

    def own_part(self, phone: Phone, view: View) -> dict[str, Any]:
        """What a phone shows besides its side's view."""
        seat, system = phone.seat, self._game.system
        prompt, ticket = self._prompt(phone, view)
        known = seen(system, self._game.state, seat.side)[0]
        piece = known.maybe(Piece, phone.focus)
        focused = self._host.offers(seat, piece.id) if piece and not (prompt or view.prompt) else view.offers
        sent = [one for one in self.inbox.for_the_umpire if one.seat == seat]
        plans = filter(None, (phone.plan, *(one.plan for one in sent)))
        return {
            "name": seat.name,
            "pieces": seat.pieces,
            "prompt": prompt,
            "ticket": ticket,
            "planning": ticket.startswith("plan"),
            "offers": [] if prompt else list(focused),
            "aids": list(system.aids(known, piece)) if piece and not prompt else [],
            "sent": [one.summary for one in sent],
            "marks": [mark for plan in plans for mark in plan.marks],
            "noted": [one.id for one in self.inbox.notes if one.seat == seat][-8:],
            "notice": phone.notice,
            "more": len(view.log) == LOG_LINES and not phone.whole_log,
        }

    def _prompt(self, phone: Phone, view: View) -> tuple[Prompt | None, str]:
        if prompt := phone.seat.prompt_in(view, self._game.waiting):
            return prompt, self._host.revision(phone.seat)
        if question := self._question(phone):
            prompt = view_of(self._game.system, self._game.state, phone.seat.side, question, ()).prompt
            return prompt, f"plan-{phone.plan_ticket}"
        return None, ""

    def _question(self, phone: Phone) -> Waiting | None:
        """A plan that the game has overtaken is dropped."""
        try:
            question = phone.plan.question(self._game) if phone.plan else None
        except UmpireError as error:
            question = None
            phone.tell(str(error))
        if question is None:
            phone.plan = None
        return question

    def _start(self, phone: Phone, action: str, actor: str) -> None:
        offer = self._host.offer(phone.seat, action, actor)
        title = f"{self._game.state.get(Piece, actor).name}: {offer.title}" if offer.piece else offer.title
        self._go_on(phone, Plan(phone.seat.side, title, Attempt(Command(action, actor)), not needs_umpire(offer)))

    def _go_on(self, phone: Phone, plan: Plan) -> None:
        asking = plan.question(self._game)
        phone.plan, phone.plan_ticket = plan if asking else None, phone.plan_ticket + 1
        if not asking:
            phone.tell("Sent." if plan.direct else "Your proposal has gone to the umpire.")
            self.inbox.add(InboxItem(phone.seat, plan, step=self._game.history.head, moment=moment_of(self._game)))

    def _reply(self, phone: Phone, ticket: str, message: dict[str, Any]) -> None:
        prompt, current = self._prompt(phone, self._game.view(phone.seat.side, focus=(), log=0))
        if prompt is None or ticket != current:
            return
        if ticket.startswith("plan") and phone.plan and (question := self._question(phone)):
            if message["type"] == "answer":
                self._go_on(phone, phone.plan.answered(self._game, question.request, message.get("value")))
            elif message["type"] == "cancel":
                phone.plan = None
        elif message["type"] != "cancel":
            host, by = self._host, Asker(phone.seat, ticket)
            outcome = host.roll(by) if message["type"] == "roll" else host.answer(by, message.get("value"))
            if isinstance(outcome, Refused):
                raise outcome.refusal

    def _tell(self, seat: Seat, text: str) -> None:
        for phone in self.connected.values():
            if phone.seat == seat:
                phone.tell(text)
