"""What the phones may see and do. It runs in the console's thread, and knows nothing of networks."""

import secrets
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from ui.phones.frames import frame, table_frame
from ui.phones.inbox import Inbox, Petition, moment_of
from ui.phones.plans import Plan
from ui.phones.seats import Seat
from ui.session import Session
from umpire.engine.commands.offers import Offer, offers
from umpire.engine.errors import BadInput, Refusal, StorageError, UmpireError
from umpire.engine.fields import Text
from umpire.engine.rules import Attempt, Command
from umpire.engine.rules.driver import Refused, Waiting
from umpire.engine.state import Piece
from umpire.engine.views.building import seen, view_of
from umpire.engine.views.view import Prompt, View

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


class Desk:
    """Each prompt has a ticket, and an answer counts only while its ticket is the current one."""

    def __init__(self, session: Session) -> None:
        self.phones: dict[int, Phone] = {}
        self.inbox = Inbox(session, self._tell)
        self._session, self._game = session, session.game
        self._epoch = secrets.token_hex(4)
        self._tickets = {side: count(1) for side in self._game.state.sides}
        self._ticket, self._asked = "", None
        self.notice_change()

    def notice_change(self) -> None:
        """Each side's tickets count its own prompts alone, and an umpire's note in between changes none."""
        self.inbox.drop_overtaken()
        waiting = self._game.waiting
        asked: Any = waiting and (waiting.request.key, waiting.run.attempt)
        if asked != self._asked:
            side = waiting.request.by if waiting else None
            self._asked, self._ticket = asked, f"{self._epoch}-{side}-{next(self._tickets[side])}" if side else ""

    def hear(self, phone: Phone, message: dict[str, Any]) -> None:
        """Whatever a phone sends, the worst that comes of it is a notice on that phone."""
        try:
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
                    self.inbox.add(Petition(phone.seat, note=Text(500).check(text).strip(), id=id[:40]))
                    phone.tell("Your note has gone to the umpire.")
                case {"type": "take-back", "summary": str(summary)}:
                    self.inbox.take_back(phone.seat, summary)
                case {"type": "hello"}:
                    pass
                case _:
                    raise BadInput("The console did not understand that.")
        except (BadInput, Refusal) as error:
            phone.tell(str(error))
        except UmpireError as error:
            phone.tell("The console could not do that. Ask the umpire.")
            self._session.failed.emit(str(error), isinstance(error, StorageError))

    def frames(self) -> list[tuple[int, str, str]]:
        """What has changed for each phone. A side's View is built and written once, however many phones it has."""
        views: dict[tuple[str, bool], tuple[View, str]] = {}
        frames = []
        for number, phone in self.phones.items():
            key = phone.seat.side, phone.whole_log
            if key not in views:
                view = self._game.view(key[0], focus=(), log=None if phone.whole_log else LOG_LINES)
                views[key] = view, table_frame(view)
            for kind, text in (("table", views[key][1]), ("seat", self._seat_frame(phone, views[key][0]))):
                if phone.sent.get(kind) != text:
                    phone.sent[kind] = text
                    frames.append((number, kind, text))
        return frames

    def _seat_frame(self, phone: Phone, view: View) -> str:
        seat, system = phone.seat, self._game.system
        prompt, ticket = self._prompt(phone, view)
        known = seen(system, self._game.state, seat.side)[0]
        piece = known.maybe(Piece, phone.focus)
        offered = [] if prompt else [*view.offers, *(self._offers(seat, piece.id) if piece and not view.prompt else ())]
        sent = [one for one in self.inbox.for_the_umpire if one.seat == seat]
        plans = filter(None, (phone.plan, *(one.plan for one in sent)))
        return frame(
            "seat",
            name=seat.name,
            pieces=seat.pieces,
            prompt=prompt,
            ticket=ticket,
            planning=ticket.startswith("plan"),
            offers=offered,
            aids=list(system.aids(known, piece)) if piece and not prompt else [],
            sent=[one.summary for one in sent],
            marks=[mark for plan in plans for mark in plan.marks],
            noted=[one.id for one in self.inbox.notes if one.seat == seat][-8:],
            notice=phone.notice,
            more=len(view.log) == LOG_LINES and not phone.whole_log,
        )

    def _offers(self, seat: Seat, piece: str) -> list[Offer]:
        known = seen(self._game.system, self._game.state, seat.side)[0]
        return [one for one in offers(self._game.system, known, seat.side, (piece,)) if one.piece and seat.runs(piece)]

    def _prompt(self, phone: Phone, view: View) -> tuple[Prompt | None, str]:
        if view.prompt and phone.seat.may_answer(view.prompt, view):
            return view.prompt, self._ticket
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
        seat = phone.seat
        offered = [*self._game.view(seat.side, focus=(), log=0).offers, *self._offers(seat, actor)]
        offer = next((one for one in offered if (one.action, one.actor) == (action, actor)), None)
        if offer is None:
            raise BadInput("That is not one of your actions now.")
        name = f"{self._game.state.get(Piece, actor).name}: " if offer.piece else ""
        direct = not offer.piece and actor != "clock"
        self._go_on(phone, Plan(seat.side, name + offer.title, Attempt(Command(action, actor)), direct))

    def _go_on(self, phone: Phone, plan: Plan) -> None:
        asking = plan.question(self._game)
        phone.plan, phone.plan_ticket = plan if asking else None, phone.plan_ticket + 1
        if not asking:
            phone.tell("Sent." if plan.direct else "Your proposal has gone to the umpire.")
            self.inbox.add(Petition(phone.seat, plan, step=self._game.history.head, moment=moment_of(self._game)))

    def _reply(self, phone: Phone, ticket: str, message: dict[str, Any]) -> None:
        game = self._game
        prompt, current = self._prompt(phone, game.view(phone.seat.side, focus=(), log=0))
        if prompt is None or ticket != current:
            return
        if ticket.startswith("plan") and phone.plan and (question := self._question(phone)):
            if message["type"] == "answer":
                self._go_on(phone, phone.plan.answered(game, question.request, message.get("value")))
            elif message["type"] == "cancel":
                phone.plan = None
        elif message["type"] != "cancel":
            before, refused = game.state, game.refused
            outcome = game.roll() if message["type"] == "roll" else game.answer(message.get("value"))
            if isinstance(outcome, Refused):
                game.refused = refused
                raise outcome.refusal
            self._session.took(before, outcome)

    def _tell(self, seat: Seat, text: str) -> None:
        for phone in self.phones.values():
            if phone.seat == seat:
                phone.tell(text)
