"""The Ruler, Sight and Template tools. They change nothing, and know only what the audience knows."""

from collections.abc import Sequence

from ui.board.tools.sketch import Sketch, Trace, measured, snapped
from ui.session import Session
from umpire.engine.scene import Overlay, Token
from umpire.engine.state import Point

RULER, SIGHT, TEMPLATE = "Ruler", "Sight", "Template"

_HINTS = {
    RULER: "Drag, or click both ends · a right click adds a bend",
    SIGHT: "Drag from the one who looks to what is looked at",
    TEMPLATE: "Click where it is laid, then where it is aimed",
}


def template_names(session: Session) -> list[str]:
    board = session.view.scene.board
    if board is None:
        return []
    middle = snapped(board, (board.width / 2, board.height / 2))
    return list(session.game.system.templates(session.known, middle, snapped(board, (board.width / 2, 0))))


class Measuring(Sketch):
    """Its ends snap to tokens. Until the first click it measures from the selected piece."""

    crosshair = True

    def __init__(self, session: Session, tool: str, template: str = "") -> None:
        super().__init__(session)
        self.tool, self.template = tool, template
        self.hint = _HINTS[tool]
        self.finished = False

    def aim(self, point: Point | None, over: Token | None = None) -> None:
        board = self.session.view.scene.board
        self.cursor = (over.at if over else None) or (snapped(board, point) if board and point else None)

    def begin(self) -> None:
        self.waypoints, self.finished = [self.cursor] if self.cursor else [], False
        self.takes_waypoints = self.tool == RULER

    def commit(self, *, extend: bool = False) -> bool:
        if self.finished or not self.waypoints:
            self.begin()
        elif self.cursor:
            self.waypoints.append(self.cursor)
            self.finished, self.takes_waypoints = True, False
        return False

    def trace(self) -> Trace:
        ends = [] if self.finished else [self.cursor]
        path = [point for point in (None if self.waypoints else self.start(), *self.waypoints, *ends) if point]
        return Trace(tuple(self._overlays(path)) if path and (self.cursor or self.finished) else ())

    def _overlays(self, path: Sequence[Point]) -> Sequence[Overlay]:
        system, board = self.session.game.system, self.session.view.scene.board
        if self.tool == TEMPLATE:
            return system.templates(self.session.known, path[0], path[-1]).get(self.template, ())
        if board is None or len(set(path)) < 2:
            return [Overlay("ring", (path[0],))]
        seen = tuple(system.sight(self.session.known, path[0], path[-1])) if self.tool == SIGHT else ()
        return seen or [Overlay("line", tuple(path), text=measured(board, path), tone="warn")]
