"""The console's table: the session's view on a canvas, with the tools and gestures that play on it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from ui.board.canvas import BoardCanvas
from ui.board.motion.flourish import TableFlourish
from ui.board.toolbar import ToolBar
from ui.board.tools.answering import answering
from ui.board.tools.hand import Hand
from ui.board.tools.keys import KEYS, Keys
from ui.board.tools.mouse import Mouse
from ui.board.tools.shade import Shade
from ui.session import Session
from ui.theme import theme
from ui.widgets.glyphs import CENTRE, fill_round, paint_text, text_width
from ui.widgets.painted import smooth_painter

NOT_KEPT = "Positions are not kept. Pick pieces from the roster."


class Caption(QWidget):
    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.text = ""
        self._table = table
        self._size = 12
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def say(self, text: str, *, middle: bool = False) -> None:
        if text or self.text:
            self.text, self._size = text, 15 if middle else 12
            width = min(round(text_width(text, self._size, 500)) + 30, self._table.width())
            height = 42 if middle else 24
            top = (self._table.height() - height) // 2 if middle else 4
            self.setGeometry((self._table.width() - width) // 2, top, width, height)
            self.setAccessibleName(text)
            self.setVisible(bool(text))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            fill_round(painter, QRectF(self.rect()), theme().panel, 12, 225, theme().line)
            paint_text(painter, QRectF(self.rect()), self.text, self._size, 500, align=CENTRE)


class BoardView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.canvas = BoardCanvas()
        self.canvas.setParent(self)
        self.canvas.setAccessibleDescription(KEYS)
        self.shade = Shade(session, self.canvas)
        self.flourish = TableFlourish(self.canvas, session)
        self.hand = Hand(session, self.canvas)
        self.bar = ToolBar(self.hand, self)
        self.caption = Caption(self)
        self._mouse = Mouse(self.hand)
        self._keys = Keys(self.hand)
        self._audience = session.view.audience
        self._followed: tuple[str, int] | None = None
        self._prompt = session.view.prompt
        self.setMinimumSize(360, 240)
        self.setFocusProxy(self.canvas)
        self._recall()
        self.hand.changed.connect(self._label)
        self.canvas.redrawn.connect(self.bar.follow)
        self.bar.arranged.connect(self._remember)
        session.changed.connect(self._follow)
        self._follow()

    def centre_on(self, id: str) -> None:
        """Brings a piece to the middle, at its level. With the whole table in sight there is no need to move it."""
        if pose := self.canvas.drawing.pose(id):
            self.canvas.show_level(pose.token.level)
            if not self.canvas.fitted:
                self.canvas.pan(self.canvas.viewport().rect().center() - self.canvas.token_point(id))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.canvas.resize(self.size())
        self.bar.settle_in()
        self._label()

    def showEvent(self, event: QShowEvent) -> None:
        self.bar.settle_in()

    def _follow(self) -> None:
        session, view = self.session, self.session.view
        others = view.audience != self._audience
        asked = view.prompt != self._prompt and answering(session) is not None
        self._audience, self._prompt = view.audience, view.prompt
        if others:
            self._forget()
        kept = view.measuring != "none"
        if self.bar.isHidden() == (wanted := kept and view.scene.board is not None):
            self.bar.setVisible(wanted)
        self.canvas.show_scene(view.scene, view.sides, faded=not kept)
        self.shade.follow()
        self.canvas.open_stacks(session.selection)
        self._follow_level()
        self.hand.follow(afresh=others or asked)
        self._label()

    def _follow_level(self) -> None:
        """The view goes to the level of a piece that is selected, and climbs with it."""
        token = self.session.token(self.session.selection[0]) if self.session.selection else None
        now = (token.id, token.level) if token and token.at else None
        if token and now and now != self._followed:
            self.canvas.show_level(token.level)
        self._followed = now

    def _forget(self) -> None:
        """Nothing shown to one audience is left for the next: not even, at a hand-over, where it was looking."""
        self._mouse.let_go()
        self.bar.put_away_menu()
        self.hand.forget()
        for widget in QApplication.topLevelWidgets():
            if widget.windowType() == Qt.WindowType.ToolTip:
                widget.hide()
        if self.session.handed_to:
            self.canvas.show_level(0)
            self.canvas.fit()

    def _label(self) -> None:
        kept = self.session.view.measuring != "none" or self.canvas.board is None
        self.caption.say(self.hand.hint if kept else NOT_KEPT, middle=not kept)
        self.bar.follow()

    def _recall(self) -> None:
        preferences = self.session.preferences
        if preferences.table_turn:
            self.canvas.turn_to(preferences.table_turn)
        if preferences.table_hidden_layers:
            self.canvas.hide_layers(preferences.table_hidden_layers)

    def _remember(self) -> None:
        self.session.host.remember(table_turn=self.canvas.lens.turn, table_hidden_layers=sorted(self.canvas.hidden))
