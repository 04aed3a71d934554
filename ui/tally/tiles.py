"""Every tile of a board, kept in step with the game."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from ui.clicks import all_wanted
from ui.tally.forms import ENLARGED, height_of, large_tracks
from ui.tally.painting import Light, Look, needs_figures
from ui.tally.plan import Plan, planned
from ui.tally.squads import Listing, Squad, squads_of
from ui.tally.taps import Taps
from ui.tally.tile import Heading, Tappable, Tile
from ui.widgets.basics import discard
from umpire.engine.scene import Token
from umpire.engine.state import remembered_each
from umpire.engine.views.view import Party

KEYS = "Arrows move, and Space taps. Minus and plus change a count, and the slash key picks which."
SCROLL_BAR = 10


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
            dice = self.taps.dice(token.id) if form.foot and not token.out else ()
            if (
                was is None
                or was.token is not token
                or (was.light, was.player, was.buttons, was.dice) != (light, player, buttons, dice)
            ):
                yield Look(token, parties.get(token.side), form, light, self._figures, player, buttons, dice)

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
