"""The table's buttons: its tools, its layers, and which way and at which level it is seen."""

from collections.abc import Callable
from functools import partial
from itertools import product

from PySide6.QtCore import QEvent, QMargins, QSize, Signal
from PySide6.QtWidgets import QBoxLayout, QMenu, QPushButton, QWidget

from ui.board.drawing.scene import OWN_LAYERS
from ui.board.tools.hand import MOVE, SYNC, TOOLS, Hand
from ui.board.tools.keys import KEYS
from ui.board.tools.measuring import RULER, SIGHT, TEMPLATE, template_names
from ui.board.tools.moving import may_sync
from ui.theme import theme
from ui.widgets.basics import button, literal, row
from ui.widgets.glyphs import text_width
from ui.widgets.icons import ICON, icon
from umpire.engine.views.shading import shading
from umpire.engine.words import titled

EDGE, GAP, BUTTON = 8, 4, 32
_TIPS = {
    MOVE: "Click to select or to aim, and drag to move. Shift-drag selects a group,\n"
    "and a double click a stack or a squad.\n" + KEYS,
    SYNC: "Drag or turn a piece to match the miniatures. No rule applies. Alt-drag does the same.",
    RULER: "Measure between two points.",
    SIGHT: "See what the rules make of the line between two points.",
    TEMPLATE: "Lay one of the game's templates.",
}
_EDGES = {0: "south", 90: "east", 180: "north", 270: "west"}


class ToolBar(QWidget):
    """`arranged` follows a turn of the view or a change of layers, which are worth keeping.

    A button has its word beside its icon wherever that costs the table nothing. `large` is its owner's to work.
    """

    arranged = Signal()

    def __init__(self, hand: Hand, parent: QWidget) -> None:
        super().__init__(parent)
        self._hand, self._canvas = hand, hand.canvas
        self._icons: dict[QPushButton, str] = {}
        self.tools = {name: self._button(name, partial(self._take, name), _TIPS[name]) for name in TOOLS}
        self.layers = self._button("Layers", self._offer_layers, "Choose what is drawn.")
        self.turn = self._button("Rotate", self._turn, "Turn the view to the edge where you stand.")
        self.fit = self._button("Fit", self._canvas.fit, "Show the whole table (F).")
        self.level = self._button("Level", self._next_level, "Show the next floor (Page Up, Page Down).")
        self.large = self._button("Large", None, "Give the table all the room that the window can spare.")
        self.menu = QMenu(self)
        for tool in (*self.tools.values(), self.large):
            tool.setCheckable(True)
        self._box = row(*self._icons, gap=GAP)
        self.setLayout(self._box)
        self._state: object = None
        self._fitted_to: object = None
        self._worded = True
        self._colour()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._colour()

    def follow(self) -> None:
        session, lens = self._hand.session, self._canvas.lens
        state = self._hand.tool, may_sync(session), lens.level, lens.turn
        if state != self._state:
            self._state = state
            for name, tool in self.tools.items():
                tool.setChecked(name == self._hand.tool)
            self.tools[SYNC].setEnabled(may_sync(session))
            self.level.setVisible(lens.level is not None)
            self.level.setAccessibleName(f"Floor {lens.level}" if lens.level else "Ground")
            self._word()
            self.turn.setAccessibleDescription(f"Seen from the {_EDGES[lens.turn]}")
        self.settle_in()

    def settle_in(self) -> None:
        """Takes the foot of the canvas or its side, whichever leaves the table larger, and never covers it."""
        canvas, board = self._canvas, self._canvas.board
        now = board and (board.width, board.height, board.levels), canvas.size(), canvas.lens.turn
        hidden = self.isHidden(), self.large.isHidden()
        if board is None or (now, hidden) == self._fitted_to:
            return
        self._fitted_to = now, hidden
        width, height = canvas.width() - 2 * EDGE, canvas.height() - 2 * EDGE

        def merit(way: tuple[bool, bool]) -> tuple[bool, float]:
            size = self._size(upright=way[0], worded=way[1])
            left = (width - size.width() - EDGE, height) if way[0] else (width, height - size.height() - EDGE)
            return size.width() <= width and size.height() <= height, canvas.lens.fitted(board, *left).scale

        ways = ((upright, worded) for worded, upright in product((True, False), (False, True)))
        upright, self._worded = max(ways, key=merit)
        size = self._size(upright=upright, worded=self._worded)
        self._word()
        for one in self._icons:
            one.setFixedSize(size.width() if upright else self._width(one, worded=self._worded), BUTTON)
        self._box.setDirection(QBoxLayout.Direction.TopToBottom if upright else QBoxLayout.Direction.LeftToRight)
        self._box.activate()
        self.setGeometry(EDGE, canvas.height() - size.height() - EDGE, size.width(), size.height())
        taken = QMargins(size.width() + EDGE, 0, 0, 0) if upright else QMargins(0, 0, 0, size.height() + EDGE)
        canvas.keep_clear(taken * (not self.isHidden()) + EDGE)

    def put_away_menu(self) -> None:
        self.menu.close()
        self.menu.clear()

    def _button(self, name: str, clicked: Callable[[], object] | None, tip: str) -> QPushButton:
        made = button(name, clicked, "tool", f"{name}. {tip}")
        made.setIconSize(QSize(ICON, ICON))
        self._icons[made] = name.lower()
        return made

    def _colour(self) -> None:
        for one, name in self._icons.items():
            one.setIcon(icon(name, theme()))

    def _word(self) -> None:
        """With no room for words, the floor is marked as in a lift."""
        for one in self._icons:
            one.setText(one.accessibleName() if self._worded else "")
        self.level.setIconSize(QSize(ICON, ICON) * self._worded)
        if not self._worded:
            self.level.setText(str(self._canvas.lens.level or "G"))

    def _width(self, one: QPushButton, *, worded: bool) -> int:
        return BUTTON + worded * round(text_width(one.accessibleName(), 13, 600) + 7)

    def _size(self, *, upright: bool, worded: bool) -> QSize:
        widths = [self._width(one, worded=worded) for one in self._icons if not one.isHidden()]
        if upright:
            return QSize(max(widths), len(widths) * (BUTTON + GAP) - GAP)
        return QSize(sum(widths) + (len(widths) - 1) * GAP, BUTTON)

    def _take(self, name: str, template: str = "") -> None:
        names = template_names(self._hand.session) if name == TEMPLATE and not template else [template]
        if len(names) == 1:
            self._hand.take(name, names[0])
            self._canvas.setFocus()
        else:
            self.menu.clear()
            for one in names:
                self.menu.addAction(literal(one), partial(self._take, name, one))
            if not names:
                self.menu.addAction("This game has no templates").setEnabled(False)
            self._pop_up(self.tools[name])
        self._state = None
        self.follow()

    def _offer_layers(self) -> None:
        view, game = self._hand.session.view, self._hand.session.game
        overlays = (*view.scene.overlays, *view.aids, *shading(game.system, game.state, view.audience))
        names = sorted({overlay.layer for overlay in overlays} - {"", *OWN_LAYERS})
        self.menu.clear()
        for name, title in ({name: titled(name) for name in names} | OWN_LAYERS).items():
            switch = self.menu.addAction(literal(title), partial(self._switch, name))
            switch.setCheckable(True)
            switch.setChecked(name not in self._canvas.hidden)
        self._pop_up(self.layers)

    def _pop_up(self, under: QPushButton) -> None:
        corner = under.mapToGlobal(under.rect().topLeft())
        corner.setY(corner.y() - self.menu.sizeHint().height() - 2)
        self.menu.popup(corner)

    def _switch(self, layer: str) -> None:
        self._canvas.hide_layers(self._canvas.hidden ^ {layer})
        self.arranged.emit()

    def _turn(self) -> None:
        self._canvas.turn_to(self._canvas.lens.turn + 90)
        self.arranged.emit()

    def _next_level(self) -> None:
        if board := self._canvas.board:
            self._canvas.show_level(((self._canvas.lens.level or 0) + 1) % board.levels)
