"""The roster: each side's pieces, with what state they are in and who has yet to act."""

from collections.abc import Collection
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from ui.session import Session
from ui.theme import colour, party_of, side_text, theme
from ui.widgets.basics import tooltip
from ui.widgets.glyphs import (
    RIGHT,
    chip_width,
    fill_round,
    paint_badge,
    paint_chip,
    paint_text,
    paint_track,
    text_width,
    track_width,
)
from umpire.engine.scene import Token
from umpire.engine.views.view import View

FEWEST = 4
"""A group that is folded still shows this many pieces."""
Index = QModelIndex | QPersistentModelIndex
ROW, HEADING = 47, 34
_SHOWN = attrgetter("id", "name", "label", "side", "detail", "player", "tracks", "chips", "ready", "out", "ghost")
_TOP = QModelIndex()


@dataclass(frozen=True, slots=True)
class Heading:
    title: str
    side: str | None
    count: str


@dataclass(frozen=True, slots=True)
class More:
    """Stands for the rest of a folded group or, with none `hidden`, folds it again."""

    group: str
    hidden: int

    @property
    def title(self) -> str:
        return f"{self.hidden} more…" if self.hidden else "Show fewer"


Row = Heading | Token | More


def roster_rows(view: View, room: int, unfolded: Collection[str], selection: Collection[str]) -> list[Row]:
    """The sides' own groups come first, and casualties sink within theirs.

    With `room` for only so many pieces, the longest groups fold, so that every side stays in sight. They never do
    when no positions are kept, as the roster is then the only way to a piece.
    """
    names = {party.id: party.name for party in view.sides}
    order = {key: index for index, pair in enumerate(names.items()) for key in pair}
    groups: dict[str, list[Token]] = {}
    for token in view.scene.tokens:
        if token.group:
            groups.setdefault(token.group, []).append(token)
    most = _most_in_a_group([len(tokens) for tokens in groups.values()], room)
    rows: list[Row] = []
    for group, tokens in sorted(groups.items(), key=lambda item: order.get(item[0], len(names))):
        tokens.sort(key=lambda token: token.out)
        rows.append(_heading(names.get(group, group), tokens))
        if len(tokens) <= most + 1 or view.measuring == "none":
            rows += tokens
            continue
        shown = tokens if group in unfolded else tokens[:most] + [one for one in tokens[most:] if one.id in selection]
        rows += [*shown, More(group, len(tokens) - len(shown))]
    return rows


def _most_in_a_group(sizes: list[int], room: int) -> int:
    fitting = (most for most in range(room, FEWEST, -1) if sum(min(size, most + 1) + 0.7 for size in sizes) <= room)
    return next(fitting, FEWEST)


def _heading(title: str, tokens: list[Token]) -> Heading:
    standing, ready = sum(not token.out for token in tokens), sum(token.ready and not token.out for token in tokens)
    count = f"{ready} still to act" if ready else f"{standing}" + f" of {len(tokens)}" * (standing < len(tokens))
    sides = {token.side for token in tokens}
    return Heading(title, sides.pop() if len(sides) == 1 else None, count)


def summary(token: Token) -> str:
    tracks = (f"{track.name} {track.value} of {track.most}" for track in token.tracks)
    parts = (token.name, token.player, token.detail, *tracks, *(chip.text for chip in token.chips))
    return "\n".join(part for part in parts if part)


class Rows(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []

    def replace(self, rows: list[Row]) -> None:
        if [type(row) for row in rows] == [type(row) for row in self.rows]:
            self.rows = rows
        else:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        pressable = index.isValid() and not isinstance(self.rows[index.row()], Heading)
        return Qt.ItemFlag.ItemIsEnabled if pressable else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return summary(row) if isinstance(row, Token) else row.title
        return tooltip(summary(row)) if role == Qt.ItemDataRole.ToolTipRole and isinstance(row, Token) else None


class RowPainter(QStyledItemDelegate):
    def __init__(self, roster: "Roster", session: Session) -> None:
        super().__init__(roster)
        self._roster, self._session = roster, session

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, ROW if isinstance(self._roster.rows.rows[index.row()], Token) else HEADING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, rect = self._roster.rows.rows[index.row()], QRectF(option.rect).adjusted(8, 1, -6, -1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(row, More):
            if self._roster.hasFocus() and index == self._roster.currentIndex():
                fill_round(painter, rect, theme().hover, 8)
            paint_text(painter, rect.adjusted(46, 0, 0, 0), row.title, 13, ink=theme().info)
            return
        party = party_of(self._session.view.sides, row.side)
        if isinstance(row, Heading):
            rect = rect.adjusted(8, 10, -8, 0)
            ink = side_text(party) if party else theme().muted
            paint_text(painter, rect.adjusted(0, 0, -text_width(row.count, 12) - 8, 0), row.title.upper(), 12, 700, ink)
            paint_text(painter, rect, row.count, 12, ink=theme().muted, align=RIGHT)
            return
        if row.id in self._session.selection:
            fill_round(painter, rect, theme().card, 8, edge=theme().info)
        elif self._roster.hasFocus() and index == self._roster.currentIndex():
            fill_round(painter, rect, theme().hover, 8)
        painter.setOpacity(0.5 if row.out else 1)
        paint_badge(painter, QRectF(rect.left() + 10, rect.center().y() - 14, 28, 28), row, party)
        if row.ready:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour(theme().good))
            painter.drawEllipse(QPointF(rect.left() + 4.5, rect.center().y()), 2.5, 2.5)
        self._paint_lines(painter, rect.adjusted(46, 3, -8, -3), row)
        painter.setOpacity(1)

    def _paint_lines(self, painter: QPainter, rect: QRectF, token: Token) -> None:
        upper = QRectF(rect.left(), rect.top(), rect.width(), rect.height() / 2)
        lower = upper.translated(0, rect.height() / 2)
        room = max(0.0, rect.width() - text_width(token.name, 14, 600) - 6)
        counted = sum(track.most for track in token.tracks[:2]) or 1
        for track in reversed(token.tracks[:2]):
            share = max(26.0, room * track.most / counted)
            upper.setRight(upper.right() - track_width(track, share, 9))
            paint_track(painter, upper.right() + 2, upper.center().y(), track, share, 9)
            upper.setRight(upper.right() - 4)
        paint_text(painter, upper, token.name, 14, 600)
        detail = " · ".join(part for part in (token.player, token.detail) if part)
        for number, chip in enumerate(token.chips):
            width = min(chip_width(chip.text, 11), rect.width())
            if number and lower.width() - width < min(text_width(detail, 12), 40):
                break
            paint_chip(painter, QRectF(lower.right() - width, lower.top() + 1, width, 18), chip, 11)
            lower.setRight(lower.right() - width - 3)
        if lower.width() > 24:
            paint_text(painter, lower, detail, 12, ink=theme().muted)


class Roster(QListView):
    """A click does what a click on the token does. Arrows move, and Space or Enter clicks."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._selection: tuple[str, ...] = ()
        self._sides = session.view.sides
        self._unfolded: set[str] = set()
        self.rows = Rows()
        self.setModel(self.rows)
        self.setItemDelegate(RowPainter(self, session))
        self.setAccessibleName("Roster")
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        session.changed.connect(self._refresh)
        self._refresh()

    def index_of(self, id: str) -> QModelIndex:
        numbers = (number for number, row in enumerate(self.rows.rows) if isinstance(row, Token) and row.id == id)
        return self.rows.index(next(numbers, -1))

    def unfold(self, group: str) -> None:
        self._unfolded.add(group)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._click(self.indexAt(event.position().toPoint()), event.modifiers())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.rows.rows[self.currentIndex().row()] if self.currentIndex().isValid() else None
        prompt = self._session.view.prompt
        clicks = row is not None and (prompt is None or prompt.field.kind in ("pick", "pick-many"))
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter) and clicks:
            self._click(self.currentIndex(), event.modifiers())
        elif event.text():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _click(self, index: QModelIndex, modifiers: Qt.KeyboardModifier) -> None:
        row = self.rows.rows[index.row()] if index.isValid() else None
        if isinstance(row, More):
            self._unfolded ^= {row.group}
            self._refresh()
            self.setCurrentIndex(self.rows.index(min(index.row(), len(self.rows.rows) - 1)))
        elif isinstance(row, Token):
            extend = bool(modifiers & (Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier))
            self._session.click(row.id, extend=extend)

    def _refresh(self) -> None:
        selection = self._session.selection
        rows = roster_rows(self._session.view, self.height() // ROW, self._unfolded, selection)
        old, scrolled = self.rows.rows, self.verticalScrollBar().value()
        self.rows.replace(rows)
        self.verticalScrollBar().setValue(scrolled)
        relit = set(selection) ^ set(self._selection)
        for number, (was, now) in enumerate(zip(old, rows, strict=False)):
            if (was is not now and _look(was) != _look(now)) or (isinstance(now, Token) and now.id in relit):
                self.update(self.rows.index(number))
        if self._sides != self._session.view.sides:
            self._sides = self._session.view.sides
            self.viewport().update()
        if selection and selection != self._selection and (index := self.index_of(selection[-1])).isValid():
            self.setCurrentIndex(index)
        self._selection = selection


def _look(row: Row) -> object:
    """What a row shows. A piece that has only moved needs no repaint."""
    return _SHOWN(row) if isinstance(row, Token) else row
