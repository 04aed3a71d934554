"""Prompts that are answered on the table."""

from dataclasses import replace
from typing import Any

import shapely

from ui.board.tools.sketch import Sketch, Trace, place_of, snapped
from ui.clicks import answer_with
from ui.session import Session, Verdict
from umpire.boards.plane import bearing, distance, off_axis, tidy
from umpire.engine.fields import Bearing, Dice, Option, Path, Pick, PickMany, Spot
from umpire.engine.scene import Overlay, Token
from umpire.engine.state import Point
from umpire.engine.views.view import Prompt, Row


def answering(session: Session) -> Sketch | None:
    """The sketch for the open prompt, if the table can answer it."""
    prompt = session.view.prompt
    if prompt is None or not session.live:
        return None
    field = prompt.field
    places = [one for one in prompt.workings.rows if one.key and isinstance(one.field, Path | Spot)]
    if prompt.name == "amend" and len(places) == 1:
        return Correcting(session, prompt, places[0])
    if isinstance(field, Pick | PickMany):
        return Picking(session, field) if any(one.area or one.piece for one in field.options) else None
    origin = getattr(field, "origin", None)
    if isinstance(field, Bearing):
        origin = origin or place_of(session, prompt.about) or place_of(session, prompt.actor)
    if isinstance(field, Dice) and not any(die.style == "bearing" for die in field.dice):
        return None
    return Placing(session, prompt, origin) if origin or isinstance(field, Spot) else None


def invitation(prompt: Prompt) -> list[Overlay]:
    """Where the answer may lie."""
    field = prompt.field
    if isinstance(field, Pick | PickMany):
        areas = (one for one in field.options if one.area)
        return [Overlay("area", one.area, tone="bad" if one.why_not else "info") for one in areas]
    if isinstance(field, Path | Spot) and field.origin and field.reach:
        return [Overlay("ring", (field.origin,), field.reach, tone="info")]
    return []


def landing(field: Dice, origin: Point, point: Point) -> list[int]:
    """The faces that come nearest to sending something from the origin to a point."""
    left, to_roll = distance(origin, point), sum(die.style != "bearing" for die in field.dice)
    positions = []
    for die in field.dice:
        if die.style == "bearing":
            errors = [off_axis(face.value, bearing(origin, point)) for face in die.faces]
        else:
            errors = [abs(face.value - left / to_roll) for face in die.faces]
            left, to_roll = left - die.faces[errors.index(min(errors))].value, to_roll - 1
        positions.append(errors.index(min(errors)) + 1)
    return positions


class Placing(Sketch):
    """A path, a spot, a bearing, or where a scatter landed."""

    crosshair = True

    def __init__(self, session: Session, prompt: Prompt, origin: Point | None) -> None:
        super().__init__(session)
        self.prompt, self.origin = prompt, origin
        self.takes_waypoints = isinstance(prompt.field, Path)
        self.hint = {
            "path": "Click where the move ends · a right click adds a waypoint",
            "spot": "Click the spot",
            "bearing": "Click in that direction",
            "dice": "Click where it landed",
        }[prompt.field.kind]

    def start(self) -> Point | None:
        return self.origin or place_of(self.session, self.prompt.actor)

    def stops(self) -> list[Point | Token]:
        return [*getattr(self.prompt.field, "hints", ())] or super().stops()

    def trace(self) -> Trace:
        board = self.session.view.scene.board
        if self.cursor is None or board is None:
            return Trace()
        mover = self.session.token(self.prompt.about) or self.session.token(self.prompt.actor)
        moves = self.takes_waypoints and mover is not None and place_of(self.session, mover.id) == self.origin
        phantoms = [replace(mover, at=snapped(board, self.cursor))] if mover and moves else []
        path = [self.origin, *self.waypoints, self.cursor] if self.origin else []
        return self._traced(self._verdict(self._value(self.cursor)), path, phantoms)

    def commit(self, *, extend: bool = False) -> bool:
        if extend and self.takes_waypoints:
            self.add_waypoint()
            return False
        if self.cursor:
            self._give(self._value(self.cursor))
        return True

    def _verdict(self, value: Any) -> Verdict | None:
        return self.session.preview(value=value)

    def _give(self, value: Any) -> None:
        self.session.answer(value)

    def _value(self, point: Point) -> Any:
        field = self.prompt.field
        if isinstance(field, Path):
            return self.waypoints if self.waypoints[-1:] == [point] else [*self.waypoints, point]
        if isinstance(field, Spot) or self.origin is None:
            return point
        return landing(field, self.origin, point) if isinstance(field, Dice) else round(bearing(self.origin, point))


class Correcting(Placing):
    """The one path or spot of a step that is open for Amend. A click on a piece that its sheet lists is for that."""

    def __init__(self, session: Session, prompt: Prompt, row: Row) -> None:
        assert isinstance(row.field, Path | Spot)
        super().__init__(session, replace(prompt, field=row.field), row.field.origin)
        self._key = row.key

    def _verdict(self, value: Any) -> None:
        return None

    def _give(self, value: Any) -> None:
        if not (self.over and answer_with(self.session, self.over.id)):
            self.session.play(self.session.host.overrule, {self._key: value})


class Picking(Sketch):
    """Options that are pieces or areas."""

    def __init__(self, session: Session, field: Pick | PickMany) -> None:
        super().__init__(session)
        self.field = field
        self._areas = [(shapely.Polygon(one.area), one) for one in field.options if len(one.area) > 2]

    def start(self) -> Point | None:
        prompt = self.session.view.prompt
        return place_of(self.session, prompt.actor if prompt else None)

    def stops(self) -> list[Point | Token]:
        pieces = (self.session.token(one.piece) for one in self.field.options if place_of(self.session, one.piece))
        return [*filter(None, pieces), *(tidy((area.centroid.x, area.centroid.y)) for area, _ in self._areas)]

    def trace(self) -> Trace:
        option = self._option()
        if option is None:
            return Trace()
        trace = self._traced(self.session.preview(value=option.value) if isinstance(self.field, Pick) else None)
        words = " · ".join(filter(None, (option.label, option.detail)))
        lit = (Overlay("area", option.area, text=words),) if option.area else ()
        return Trace((*trace.overlays, *lit), (), option.piece, trace.objection or option.why_not)

    def commit(self, *, extend: bool = False) -> bool:
        option = self._option()
        if option is None:
            if self.over or self._areas:
                self.session.not_a_choice(self.over.name if self.over else "That")
            return True
        if isinstance(self.field, PickMany):
            self.session.piece_picked.emit(option.value)
            return False
        self.session.answer(option.value)
        return True

    def _option(self) -> Option | None:
        """The piece under the cursor, or else the smallest area that it is in."""
        pieces = (one for one in self.field.options if self.over and one.piece == self.over.id)
        under = [pair for pair in self._areas if self.cursor and shapely.intersects_xy(pair[0], *self.cursor)]
        return next(pieces, None) or (min(under, key=lambda pair: pair[0].area)[1] if under else None)
