"""The tiles as widgets, under the mouse and the keys."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from operator import attrgetter

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from ui.clicks import all_wanted, first_wanted
from ui.tally.buttons import places_of
from ui.tally.forms import ENLARGED, height_of, large_tracks
from ui.tally.painting import (
    Light,
    Look,
    needs_figures,
    paint_heading,
    paint_tile,
    small_counts_rect,
    summary,
    uncovered,
)
from ui.tally.plan import Plan, planned
from ui.tally.squads import Listing, Squad, squads_of
from ui.tally.taps import Taps
from ui.theme import colour, theme
from ui.widgets.basics import discard, tooltip
from ui.widgets.painted import smooth_painter
from umpire.engine.scene import Token, Track
from umpire.engine.state import remembered_each
from umpire.engine.views.view import Party

Key = Qt.Key
KEYS = "Arrows move, and Space taps. Minus and plus change a count, and the slash key picks which."
ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
EXTENDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
SCROLL_BAR = 10
_DRAWN = "name label detail player stats tracks chips notes sheets ready secret ghost out"
SHOWN = attrgetter(
    "party", "form", "light", "figures", "player", "buttons", *(f"token.{name}" for name in _DRAWN.split())
)
COUNTED = attrgetter("player", "ready", "out")


class Tappable(QWidget):
    """Only one of a board's is a stop for Tab: the arrows reach the rest."""

    def __init__(self, board: "Tiles") -> None:
        super().__init__(board.widget())
        self.board = board
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @abstractmethod
    def tap(self, at: QPointF | None, extend: bool) -> None:
        """`at` is None for a tap from the keyboard."""

    @abstractmethod
    def paint(self, painter: QPainter) -> None:
        """Draws all of it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.paint(painter)
            if self.hasFocus():
                painter.setOpacity(1)
                painter.setPen(QPen(colour(theme().text), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.tap(event.position(), bool(event.modifiers() & EXTENDING))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        session = self.board.session
        wanted = first_wanted(session.view)
        if event.key() in ARROWS:
            self.board.step_from(self, ARROWS[event.key()])
        elif event.key() in (Key.Key_Space, Key.Key_Return, Key.Key_Enter) and not session.view.prompt:
            self.tap(None, bool(event.modifiers() & EXTENDING))
        elif wanted and (event.key() == Key.Key_Space or (event.text() == "\r" and wanted.one)):
            self.tap(None, False)
        else:
            event.ignore()


class Heading(Tappable):
    squad: Squad
    _shown: tuple[Party | None, bool, object] = None, False, None

    def show_squad(self, squad: Squad, party: Party | None, selected: bool) -> None:
        self.squad = squad
        shown = party, selected, (squad.name, list(map(COUNTED, squad.tokens)))
        if shown != self._shown:
            self._shown = shown
            self.setAccessibleName(", ".join(filter(None, (f"All of {squad.name}", squad.player))))
            self.setToolTip(tooltip(self.accessibleName()))
            self.update()

    def show_members(self, tokens: tuple[Token, ...]) -> None:
        self.show_squad(replace(self.squad, tokens=tokens), *self._shown[:2])

    def tap(self, at: QPointF | None, extend: bool) -> None:
        self.board.taps.tap_squad(self.squad.standing, extend=extend)

    def paint(self, painter: QPainter) -> None:
        paint_heading(painter, QRectF(self.rect()), self.squad, self._shown[0], selected=self._shown[1])


class Tile(Tappable):
    def __init__(self, board: "Tiles", look: Look) -> None:
        super().__init__(board)
        self.look = look
        self._keyed, self._let_go = 0, False
        self._describe()

    def show_look(self, look: Look) -> None:
        """A piece that has only moved needs no repaint."""
        before, self.look = self.look, look
        if look != before and SHOWN(look) != SHOWN(before):
            self._describe()
            self.update()

    def tap(self, at: QPointF | None, extend: bool) -> None:
        """A count too small for a finger is first enlarged. That tap is the tile's too, so a slip costs nothing."""
        look, board = self.look, self.board
        if all(token.id != look.token.id for token in board.session.view.scene.tokens):
            return None
        for button, place in zip(look.buttons, places_of(look.buttons, look.form, QRectF(self.rect())), strict=True):
            if at and not extend and place.contains(at):
                return board.taps.press(look.token.id, button)
        counting = at is not None and not extend and (board.taps.counts_answer or look.form is ENLARGED)
        at_once = not extend and (look.form is ENLARGED or board.taps.counts_at_once(look.token.id))
        for count in uncovered(look, QRectF(self.rect())):
            cell = next((one for one in count.cells if at and count.track.action and one.rect.contains(at)), None)
            if cell and at_once:
                return self._set(count.track, cell.becomes)
            if cell and not extend and board.taps.strike(look.token.id, count.track, cell.becomes):
                return None
        if look.form is ENLARGED:
            return board.shrink()
        board.taps.tap(look.token.id, extend=extend)
        if counting and at and small_counts_rect(look, self.width()).adjusted(0, 0, 4, 8).contains(at):
            board.enlarge(self)
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        session, head = self.board.session, self.board.session.game.history.head
        held = session.selection == (self.look.token.id,)
        super().mousePressEvent(event)
        self._let_go = held and not (session.selection or session.view.prompt) and head == session.game.history.head

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A press that let the firer go was the start of a drag after all."""
        if self._let_go and not self.rect().contains(event.position().toPoint()):
            self._let_go = False
            self.board.session.select([self.look.token.id])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A drag from the firer is also a tap on the target where it ends."""
        at, board = self.mapToParent(event.position()), self.board
        under = next((one for one in board.tiles.values() if one.geometry().contains(at.toPoint())), self)
        if event.button() == Qt.MouseButton.LeftButton and board.taps.is_a_shot(
            self.look.token.id, under.look.token.id
        ):
            under.tap(under.mapFromParent(at), False)

    def paint(self, painter: QPainter) -> None:
        paint_tile(painter, QRectF(self.rect()), self.look)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self._use_of(event):
            event.accept()  # Or the map beside it would zoom.
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        use = self._use_of(event)
        use() if use else super().keyPressEvent(event)

    def _use_of(self, event: QKeyEvent) -> Callable[[], None] | None:
        tracks = large_tracks(self.look.token, ENLARGED)
        if not tracks or not self.board.taps.counts_answer:
            return None
        track = tracks[self._keyed % len(tracks)]
        more = track.value + (track.value < track.most or track.style == "number")
        return {
            "-": partial(self._set, track, max(0, track.value - 1)),
            "+": partial(self._set, track, more),
            "/": partial(self._key_next, tracks),
        }.get(event.text())

    def _key_next(self, tracks: list[Track]) -> None:
        self._keyed += 1
        self.board.session.failed.emit(f"Minus and plus change {tracks[self._keyed % len(tracks)].name}.", False)

    def _set(self, track: Track, value: int) -> None:
        session, id = self.board.session, self.look.token.id
        if self.look.form is ENLARGED or not self.board.taps.counts_answer:
            session.select(())
        session.count(track, value, id)

    def _describe(self) -> None:
        self.setAccessibleName(summary(self.look.token))
        self.setToolTip(tooltip(self.accessibleName()))


class Tiles(QScrollArea):
    """It scrolls only when even tiles of one line will not fit, and then keeps the lit tile in sight."""

    def __init__(self, name: str, taps: Taps) -> None:
        super().__init__()
        self.taps, self.session = taps, taps.session
        self.tiles: dict[str, Tile] = {}
        self.headings: list[Heading] = []
        self.enlarged: Tile | None = None
        self._ground = QWidget()
        self._planned_for: object = None
        self._setting: object = None
        self._listing, self._room = Listing(), (0, 0, 0, 0)
        self._plans: dict[object, Plan] = {}
        self._plan, self._figures = Plan(ENLARGED), False
        self._standing: dict[tuple[str, str], Token] = {}
        self._followed: list[str] = []
        self._sides: tuple[Party, ...] = ()
        self.setWidget(self._ground)
        self._ground.setAutoFillBackground(False)
        self.setAccessibleName(name)
        self.setAccessibleDescription(KEYS)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.session.changed.connect(self._refresh)
        taps.changed.connect(self._refresh)

    def take_keys(self) -> None:
        if stop := next((one for one in self._stops() if one.focusPolicy() == Qt.FocusPolicy.TabFocus), None):
            stop.setFocus(Qt.FocusReason.TabFocusReason)

    def step_from(self, start: QWidget, way: tuple[int, int]) -> None:
        def offset(one: QWidget) -> tuple[int, int]:
            gap = one.pos() - start.pos()
            return gap.x() * way[0] + gap.y() * way[1], abs(gap.x() * way[1] + gap.y() * way[0])

        ahead = (one for one in self._stops() if offset(one)[0] > 0 and (way[1] or not offset(one)[1]))
        if nearest := min(ahead, key=offset, default=None):
            start.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            nearest.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            nearest.setFocus(Qt.FocusReason.TabFocusReason)
            self.ensureWidgetVisible(nearest, 0, 8)

    def enlarge(self, tile: Tile) -> None:
        """Shows a tile's counts beside it, until the next change of any kind."""
        token, width = tile.look.token, ENLARGED.widest
        if large_tracks(token, ENLARGED):
            self.shrink()
            self.enlarged = Tile(self, Look(token, None, ENLARGED, "lit"))
            height, below = height_of(token, ENLARGED, width), tile.geometry().bottom() + 3
            top = below if below + height <= self._ground.height() else max(0, tile.y() - height - 2)
            self.enlarged.setGeometry(max(0, min(tile.x(), self._ground.width() - width)), top, width, height)
            self.enlarged.show()

    def shrink(self) -> None:
        if self.enlarged:
            discard(self.enlarged)
        self.enlarged = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def _stops(self) -> list[Tappable]:
        return [*self.tiles.values(), *self.headings]

    def _refresh(self) -> None:
        self.shrink()
        if not self.isVisible():
            return
        session, view = self.session, self.session.view
        step, was = session.step or session.game.history.head, self._setting
        setting = view.audience, view.sides, view.scene.record_sheets, session.selection, self._room_now
        self._setting = None if view.prompt else setting
        settled = was and was == self._setting and not (self._plan.form.foot or self._plan.records)
        if settled and (changes := self._listing.changes(view, step, _place_of)) is not None:
            self._touch_up(changes)
        else:
            self._show_all(squads_of(view, self._listing.tokens(view, step)))

    @property
    def _room_now(self) -> tuple[int, int, int, int]:
        return self.y(), self.window().height(), self.width(), self.height()

    def _touch_up(self, changes: list[tuple[Token, Token]]) -> None:
        """Most steps change a tile or two, and move none."""
        for old, token in changes:
            if (tile := self.tiles.get(token.id)) and tile.look.token is old:
                tile.show_look(tile.look._replace(token=token))
                if not token.out:
                    self._standing[self.session.view.audience, token.id] = token
        new = {id(old): token for old, token in changes}
        for heading in self.headings:
            if not new.keys().isdisjoint(map(id, members := heading.squad.tokens)):
                heading.show_members(tuple(map(new.get, map(id, members), members)))

    def _show_all(self, squads: list[Squad]) -> None:
        session, view = self.session, self.session.view
        moved = self._replan(squads)
        plan, lights = self._plan, self._lights(squads)
        afresh, self._sides = moved or view.sides != self._sides, view.sides
        parties: dict[str | None, Party] = {party.id: party for party in view.sides}
        for id in self.tiles.keys() - plan.tiles.keys():
            discard(self.tiles.pop(id))
        while len(self.headings) > len(squads):
            discard(self.headings.pop())
        self.headings += [Heading(self) for _ in squads[len(self.headings) :]]
        for squad, heading in zip(squads, self.headings, strict=True):
            whole = len(session.selection) > 1 and set(squad.standing) == set(session.selection)
            heading.show_squad(squad, parties.get(squad.side), whole)
            for look in self._changed_looks(squad, parties, lights, afresh=afresh):
                if look.token.id not in self.tiles:
                    self.tiles[look.token.id] = Tile(self, look)
                self.tiles[look.token.id].show_look(look)
        if moved:
            self._place()
        self._ground.resize(self.width(), max(plan.height, self.height()))
        followed = [id for id, light in lights.items() if light != "dim" and id in self.tiles]
        if followed and (moved or followed != self._followed):
            self.ensureWidgetVisible(self.tiles[followed[-1]], 0, 8)
        self._followed = followed

    def _changed_looks(
        self, squad: Squad, parties: dict[str | None, Party], lights: dict[str, Light], *, afresh: bool
    ) -> Iterator[Look]:
        """`afresh` says that the plan or the sides are new."""
        in_the_heading = squad.player, squad.name
        for token in squad.tokens:
            light, player = lights.get(token.id, ""), "" if token.player in in_the_heading else token.player
            was = None if afresh else self.tiles[token.id].look
            form = self._plan.form_of(token.id)
            buttons = self.taps.buttons(token.id) if form.foot and not token.out else ()
            if (
                was is None
                or was.token is not token
                or (was.light, was.player, was.buttons) != (light, player, buttons)
            ):
                yield Look(token, parties.get(token.side), form, light, self._figures, player, buttons)

    def _replan(self, squads: list[Squad]) -> bool:
        """A casualty is given the room that it had when it stood."""
        view, before = self.session.view, self._standing
        self._standing = {
            (view.audience, token.id): before.get((view.audience, token.id), token) if token.out else token
            for squad in squads
            for token in squad.tokens
        }
        stood = iter(self._standing.values())
        squads = [replace(one, tokens=tuple(islice(stood, len(one.tokens)))) for one in squads]
        sizes = [(one.side, len(one.tokens)) for one in squads], _sizes(list(self._standing.values()))
        room = self._room_now
        if not (view.prompt and room[:3] == self._room[:3] and room < self._room):
            self._room = room  # What an open action borrows is scrolled for, so that no tile moves in mid-action.
        *_, width, height = self._room
        place = view.audience, view.scene.record_sheets, width, height
        if (wanted := (sizes, place)) == self._planned_for:
            return False
        plan_in = partial(
            planned,
            squads,
            height=height,
            record_sheets=view.scene.record_sheets,
            last=self._plans.get(place),
            buttons=any(one.on_tile for one in self.session.game.system.marks),
        )
        self._planned_for, self._plan = wanted, plan_in(width)
        if self._plan.height > height:
            self._plan = plan_in(width - SCROLL_BAR)
        self._plans[place] = self._plan
        form, rects = self._plan.form, self._plan.tiles
        small = (one for one in self._standing.values() if one.id not in self._plan.records)
        self._figures = any(needs_figures(one, form, rects[one.id].width()) for one in small)
        return True

    def _place(self) -> None:
        plan = self._plan
        rects: list[QRect] = [*(plan.tiles[id] for id in self.tiles), *plan.headings]
        for widget, rect in zip(self._stops(), rects, strict=True):
            widget.setGeometry(rect)
            widget.show()
        if self.tiles and all(one.focusPolicy() == Qt.FocusPolicy.NoFocus for one in self._stops()):
            self._stops()[0].setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def _lights(self, squads: list[Squad]) -> dict[str, Light]:
        """While a figure is asked for, those that are no answer are dimmed."""
        session, prompt = self.session, self.session.view.prompt
        if prompt is None:
            return dict.fromkeys(session.selection, "selected")
        lights: dict[str, Light] = {}
        if (wanted := all_wanted(session.view)) and (not wanted[0].key or prompt.field.kind == "confirm"):
            answers = {id for one in wanted for id in one.values}
            lights = {one.id: "dim" for squad in squads for one in squad.tokens if one.id not in answers}
        waiting = session.game.waiting if session.umpiring else None
        target = waiting.run.attempt.command.args.get("target") if waiting else None
        for id in (one for one in (target, prompt.actor, prompt.about) if isinstance(one, str)):
            lights.pop(id, None)
            lights[id] = "lit"
        return lights | dict.fromkeys((id for one in wanted for id in one.ticked), "selected")


def _size_of(token: Token) -> object:
    """All that a tile's size depends on."""
    return token.id, len(token.notes), [track.most for track in token.tracks]


_sizes = remembered_each(1)(_size_of)


def _place_of(token: Token) -> object:
    """All that its squad and its place on the board depend on."""
    return token.group, token.squad, token.player, token.side, token.out, _size_of(token)
