"""A sketch is what the cursor is about to do. The mouse and the keyboard both aim it, and then commit it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ui.clicks import aimed_at, click
from ui.session import Session, Verdict
from umpire.boards.hexes.grid import apart
from umpire.boards.plane import distance, length
from umpire.engine.fields import after_number
from umpire.engine.rules import Command
from umpire.engine.scene import Board, Cell, Overlay, Token
from umpire.engine.state import Point
from umpire.engine.words import inches, plural


def cell_at(board: Board, point: Point) -> Cell:
    return min(board.cells, key=lambda cell: distance(cell.centre, point))


def snapped(board: Board, point: Point) -> Point:
    """The nearest point on the table or, on a hex map, the middle of a hex."""
    if board.cells:
        return cell_at(board, point).centre
    return min(max(point[0], 0), board.width), min(max(point[1], 0), board.height)


def measured(board: Board, path: Sequence[Point]) -> str:
    if board.cells:
        names = [cell_at(board, point).name for point in path]
        return plural(sum(apart(a, b) for a, b in pairwise(names)), "hex", "hexes")
    if board.unit == "″":
        return inches(length(path))
    units = round(length(path) / board.unit_inches, 1)
    return f"{units:g}{after_number(board.unit, units)} · {inches(length(path))}"


@dataclass(frozen=True, slots=True)
class Trace:
    """What a sketch shows. `phantoms` are tokens as they would stand, and `objection` is why it would be refused."""

    overlays: tuple[Overlay, ...] = ()
    phantoms: tuple[Token, ...] = ()
    target: str | None = None
    objection: str = ""


class Sketch:
    """`over` is the token under the cursor. A `pending` sketch holds something that Esc would drop."""

    hint = ""
    crosshair = False
    takes_waypoints = False

    def __init__(self, session: Session) -> None:
        self.session = session
        self.cursor: Point | None = None
        self.over: Token | None = None
        self.waypoints: list[Point] = []

    @property
    def pending(self) -> bool:
        return bool(self.waypoints)

    def aim(self, point: Point | None, over: Token | None = None) -> None:
        self.cursor, self.over = point, over

    def add_waypoint(self) -> None:
        if self.takes_waypoints and self.cursor and [self.cursor] != self.waypoints[-1:]:
            self.waypoints.append(self.cursor)

    def start(self) -> Point | None:
        """Where the keyboard's cursor first appears."""
        return place_of(self.session, self.session.selection[0]) if self.session.selection else None

    def stops(self) -> list[Point | Token]:
        """What the keyboard's cursor can jump between."""
        return [
            token for token in self.session.view.scene.tokens if place_of(self.session, token.id) and not token.ghost
        ]

    def trace(self) -> Trace:
        return Trace()

    def commit(self, *, extend: bool = False) -> bool:
        """False if the sketch goes on."""
        if self.over:
            click(self.session, self.over.id, extend=extend) if self.session.live else self.session.select(
                [self.over.id]
            )
        elif not extend and not self.session.view.prompt:
            self.session.select([])
        return True

    def _traced(self, verdict: Verdict | None, path: Sequence[Point] = (), phantoms: Sequence[Token] = ()) -> Trace:
        """A dry run. Where the rules draw no line of their own, the path is drawn with its length."""
        overlays, objection = (verdict.workings.overlays, verdict.reason) if verdict else ((), "")
        board, prompt = self.session.view.scene.board, self.session.view.prompt
        overlays = tuple(one for one in overlays if not (prompt and one in prompt.workings.overlays))
        if board and len(path) > 1 and not any(one.kind == "line" for one in overlays):
            overlays += (
                Overlay("line", tuple(path), text=measured(board, path), tone="bad" if objection else "plain"),
            )
        return Trace(overlays, tuple(phantoms), None, objection)

    def _aiming(self, command: Command, target: Token) -> Trace:
        ends = place_of(self.session, self.session.selection[0]), place_of(self.session, target.id)
        trace = self._traced(self.session.preview(command), [end for end in ends if end])
        return Trace(trace.overlays, (), target.id, trace.objection)


class Pointing(Sketch):
    """Nothing is in hand. Over an enemy it shows what a click would start."""

    def trace(self) -> Trace:
        command = aimed_at(self.session, self.over.id) if self.over and self.session.live else None
        return self._aiming(command, self.over) if command and self.over else Trace()


def place_of(session: Session, id: str | None) -> Point | None:
    """Where a piece is, or the thing that carries it."""
    token = session.token(id)
    carrier = session.token(token.carrier) if token else None
    return (token.at if token else None) or (carrier.at if carrier else None)
