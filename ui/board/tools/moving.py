"""Moving and turning pieces, by the rules or by Sync."""

from dataclasses import replace

from ui.board.tools.sketch import Sketch, Trace, place_of, snapped
from ui.clicks import aimed_at
from ui.session import Session
from umpire.boards.plane import ahead, bearing, distance, tidy, towards
from umpire.engine.commands.offers import Offer
from umpire.engine.commands.running import actions_of, parts_of, together
from umpire.engine.fields import Confirm
from umpire.engine.rules import Answer, Choice, Command, Request
from umpire.engine.scene import Overlay, Token
from umpire.engine.state import UMPIRE, Entity, Point
from umpire.engine.words import compass
from umpire.mechanics.missions.showing import is_captive

SYNC = "sync"


def may_sync(session: Session) -> bool:
    return session.live and session.view.audience == UMPIRE


def _syncs(session: Session, token: Token, *, asked: bool) -> bool:
    """During a prompt, only when it is asked for: a slip of the mouse must not move a piece."""
    return may_sync(session) and token.at is not None and (asked or not session.view.prompt)


def accept_open_move(session: Session) -> bool:
    """Takes a move that only waits to be confirmed as it stands, since the umpire has gone on to the next."""
    prompt, waiting = session.view.prompt, session.game.waiting
    if not (prompt and waiting and isinstance(prompt.field, Confirm)) or prompt.field.results or session.refusal:
        return False
    attempt, actions = waiting.run.attempt, actions_of(session.game.system)
    if attempt.amending or any(
        actions[one.action].gesture not in ("drag", "turn") for one in parts_of(attempt.command)
    ):
        return False
    if any(_was_taken(request, answer) for request, answer in waiting.run.asked.values()):
        return False
    session.answer(True)
    return True


def _was_taken(request: Request, answer: Answer) -> bool:
    """A chance to cut into the move. What is open is then that shot's sheet."""
    return isinstance(request, Choice) and request.interrupt is not None and answer.value != request.interrupt.hold


def companions(session: Session, token: Token) -> list[str]:
    """The piece and the rest of its stack or, if it stands alone, of its squad."""
    tokens = (one for one in session.view.scene.tokens if one.at and not (one.ghost or one.out))
    friends = [one for one in tokens if one.side == token.side and one.id != token.id and one.shape != "marker"]
    stack = [one.id for one in friends if one.at == token.at]
    squad = [one.id for one in friends if (one.squad or one.group) == (token.squad or token.group)]
    on_cells = bool(session.view.scene.board and session.view.scene.board.cells)
    return [token.id, *(stack if stack or on_cells else squad)]


def _taken_along(session: Session, lead: Token) -> list[str]:
    """Those who go too when a piece that is not selected is dragged on a sketch."""
    offer = session.offer_for(lead.id, "drag") if session.reporting else None
    if offer is None or (actor := session.known.maybe(Entity, offer.actor)) is None:
        return []
    return [one.id for one in actions_of(session.game.system)[offer.action].takes_along(session.known, actor)]


class Moving(Sketch):
    """The pieces keep their places about the one in hand. Each goes by its own drag action, or else by Sync."""

    takes_waypoints = True

    def __init__(self, session: Session, lead: Token, origin: Point, movers: dict[str, Offer | None]) -> None:
        super().__init__(session)
        self.unselected = False
        """The others were taken along, so nobody is left selected, to fire at whoever is tapped next."""
        self.lead, self.origin, self.movers = lead, origin, movers
        self.by_rules = any(movers.values())
        self.hint = "Space or a right click adds a waypoint · Esc cancels" if self.by_rules else "Sync: no rule applies"

    @classmethod
    def of(cls, session: Session, lead: Token, *, sync: bool) -> "Moving | None":
        """None if this piece cannot be moved from here. Otherwise it is now among the selected.

        Those who may not move, such as one who just has, stay behind: they would have the whole move refused.
        If the one in hand may not move either, those held back by the same rule go with it.
        """
        origin = place_of(session, lead.id)
        if origin is None or lead.ghost or not session.live:
            return None
        movers = {}
        along = [] if sync or lead.id in session.selection else _taken_along(session, lead)
        ids = session.selection if lead.id in session.selection else (lead.id, *along)
        for token in filter(None, map(session.token, ids)):
            offer = None if sync else session.offer_for(token.id, "drag")
            if not token.ghost and place_of(session, token.id) and (offer or _syncs(session, token, asked=sync)):
                movers[token.id] = offer
        if lead.id not in movers:
            return None
        if own := movers[lead.id]:
            movers = {id: one for id, one in movers.items() if not (one and one.why_not and one.rule != own.rule)}
        if set(selected := [lead.id] if along else list(movers)) != set(session.selection):
            session.select(selected)
        moving = cls(session, lead, origin, movers)
        moving.unselected = bool(along)
        return moving

    @property
    def pending(self) -> bool:
        return True

    def start(self) -> Point:
        return self.origin

    def aim(self, point: Point | None, over: Token | None = None) -> None:
        """On a board of cells, a drop on another piece is a move into its cell, however far its stack fans out.

        Elsewhere a drop on a captive ends in contact with him, on the near side.
        """
        board = self.session.view.scene.board
        if board and board.cells and over:
            point, over = (None if over.id in self.movers else place_of(self.session, over.id)) or point, None
        elif over and over.at and is_captive(over):
            touching = (self.lead.size[0] + over.size[0]) / 2
            point, over = towards(over.at, (self.origin, *self.waypoints)[-1], touching), None
        super().aim(point, over)

    def trace(self) -> Trace:
        if self.over and (attack := self._attack()):
            return self._aiming(attack, self.over)
        board, command = self.session.view.scene.board, self._command()
        if command is None or board is None:
            return Trace()
        tokens = filter(None, map(self.session.token, self.movers))
        phantoms = [replace(token, at=snapped(board, self._path(token.id)[-1])) for token in tokens]
        verdict = self.session.preview(command) if self.by_rules else None
        return self._traced(verdict, [self.origin, *self._path(self.lead.id)], phantoms)

    def commit(self, *, extend: bool = False) -> bool:
        attack = self._attack()
        if self.unselected and not attack:
            self.session.select(())
        if command := attack or self._command():
            self.session.act(command)
        return True

    def _attack(self) -> Command | None:
        return aimed_at(self.session, self.over.id) if self.over and self.by_rules and not self.over.ghost else None

    def _path(self, id: str) -> list[Point]:
        x, y = place_of(self.session, id) or self.origin
        points = [*self.waypoints, *([self.cursor] if self.cursor and [self.cursor] != self.waypoints[-1:] else [])]
        path = [tidy((point[0] + x - self.origin[0], point[1] + y - self.origin[1])) for point in points]
        board = self.session.view.scene.board
        if id == self.lead.id or board is None or board.cells or not self.session.reporting:
            return path
        # On a sketch, one at the edge of a group must not have the whole move refused.
        return [(min(max(east, 0), board.width), min(max(south, 0), board.height)) for east, south in path]

    def _command(self) -> Command | None:
        if self.cursor is None or (not self.waypoints and distance(self.cursor, self.origin) < 0.05):
            return None
        commands = [
            Command(offer.action, offer.actor, {"path": self._path(id)})
            if offer
            else Command(SYNC, id, {"at": self._path(id)[-1]})
            for id, offer in self.movers.items()
        ]
        return commands[0] if len(commands) == 1 else together(*commands)


class Turning(Sketch):
    """Aimed at a point, it faces it. `notch` is one click of the wheel."""

    def __init__(self, session: Session, token: Token, offer: Offer | None) -> None:
        super().__init__(session)
        board = session.view.scene.board
        self.token, self.offer = token, offer
        self.facing = token.facing or 0
        self.notch, self._snap = (60, 60) if board and board.cells else (15, 5)

    @classmethod
    def of(cls, session: Session, *, sync: bool) -> "Turning | None":
        """None unless one piece is selected, which has a facing and can be turned from here."""
        token = session.token(session.selection[0]) if len(session.selection) == 1 and session.live else None
        if token is None or token.at is None or token.facing is None or token.ghost:
            return None
        offer = None if sync else session.offer_for(token.id, "turn")
        return cls(session, token, offer) if offer or _syncs(session, token, asked=sync) else None

    @property
    def pending(self) -> bool:
        return True

    def aim(self, point: Point | None, over: Token | None = None) -> None:
        if point and self.token.at:
            self.facing = round(bearing(self.token.at, point) / self._snap) * self._snap % 360

    def turn(self, notches: int) -> None:
        self.facing = (self.facing + notches * self.notch) % 360

    def trace(self) -> Trace:
        swing = self.facing - (self.token.facing or 0)
        turret = None if self.token.turret is None else self.token.turret + swing
        phantom = replace(self.token, facing=self.facing, turret=turret)
        trace = self._traced(self.session.preview(self._command()) if self.offer else None, (), [phantom])
        before = ahead(self.start() or (0, 0), self.facing, self.token.size[1] / 2 + 2)
        words = Overlay("label", (before,), text=f"{self.facing:.0f}° {compass(self.facing)}")
        return replace(trace, overlays=(*trace.overlays, words))

    def commit(self, *, extend: bool = False) -> bool:
        if self.facing != self.token.facing:
            self.session.act(self._command())
        return True

    def _command(self) -> Command:
        action, actor = (self.offer.action, self.offer.actor) if self.offer else (SYNC, self.token.id)
        return Command(action, actor, {"facing": self.facing})
