"""The tool that puts pieces on the table."""

from typing import Any

from ui.editor.model import changes
from ui.editor.model.hexes import hex_at
from ui.editor.tools.canvas import EditorCanvas, Tool
from ui.editor.tools.selecting import Select, facing_towards, selection_stamps, snapped
from umpire.boards.hexes.grid import centre
from umpire.boards.plane import distance
from umpire.engine.scene import Overlay
from umpire.engine.state import Point
from umpire.engine.words import compass


class Deploy(Tool):
    """On a measured table, a piece that is already down can be moved without changing tools. Hexes hold stacks."""

    def __init__(self, canvas: EditorCanvas, profile: str, side: str | None) -> None:
        super().__init__(canvas)
        self.profile, self._side = profile, side
        self.name = self.work.profiles[profile].title
        self.hint = f"{self.name}. Click to place one, or drag the way that it faces. Esc when you have enough."
        self._moving: Select | None = None

    def hover(self, at: Point) -> None:
        self.canvas.sketch(overlays=[Overlay("ring", (self._spot(at),), 0.5, tone="info")])

    def press(self, at: Point) -> None:
        taken = not self.work.on_hexes and self.canvas.token_at(self.canvas.screen_point(at))
        self._moving = Select(self.canvas) if taken else None
        if self._moving:
            self._moving.press(at)

    def drag(self, start: Point, at: Point) -> None:
        if self._moving:
            self._moving.drag(start, at)
        else:
            here, facing = self._spot(start), compass(facing_towards(self.canvas, start, at))
            ring = Overlay("ring", (here,), 0.5, tone="info")
            self.canvas.sketch(overlays=[ring, Overlay("line", (here, at), text=f"facing {facing}", tone="info")])

    def drop(self, start: Point, at: Point) -> None:
        if self._moving:
            self._moving.drop(start, at)
        elif distance(start, at) > self.canvas.reach():
            self._place(start, facing=facing_towards(self.canvas, start, at))
        else:
            self._place(start)

    def click(self, at: Point) -> None:
        if not self._moving:
            self._place(at)

    def enter(self, at: Point) -> None:
        self._place(at)

    def mark(self) -> None:
        self.canvas.show_over("selection", stamps=selection_stamps(self.canvas))

    def _spot(self, at: Point) -> Point:
        return centre(hex_at(self.work.table, at)) if self.work.on_hexes else snapped(self.canvas, at)

    def _place(self, at: Point, **fields: Any) -> None:
        work, before, run = self.work, self.work.scenario, object()
        fields |= changes.standing(work.table, self._spot(at))
        piece, neutral = (
            changes.recruited(work, self.canvas.preview.tokens, self.profile, side).but(**fields)
            for side in (self._side, None)
        )
        work.select(None)
        if not work.edit(lambda: before.but(pieces=(*before.pieces, piece)), run=run):
            return
        preview = self.canvas.preview
        if piece.side and not preview.fault and preview.tokens[piece.id].side is None:
            piece = neutral  # The game gave it to nobody, as it does a marker.
            work.edit(lambda: before.but(pieces=(*before.pieces, piece)), run=run)
        work.select(piece.id)
