"""The console's table."""

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from ui.session import Session
from ui.table.canvas import TableCanvas
from ui.table.tokens import halo_stamp
from ui.widgets.basics import column
from umpire.engine.steps import Command


class TableView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.canvas = TableCanvas()
        self._pressed = QPoint()
        self.setLayout(column(self.canvas))
        self.canvas.viewport().installEventFilter(self)
        self.canvas.redrawn.connect(self._mark)
        session.changed.connect(self._follow)
        self._follow()

    def centre_on(self, id: str) -> None:
        if self.canvas.drawing.seat(id):
            self.canvas.pan(self.canvas.viewport().rect().center() - self.canvas.token_point(id))

    def _follow(self) -> None:
        view = self.session.view
        self.canvas.show_scene(view.scene, view.sides, faded=view.measuring == "none")
        self._mark()

    def _mark(self) -> None:
        view = self.session.view
        seats = filter(None, map(self.canvas.drawing.seat, self.session.selection))
        shown = view.prompt.workings.overlays if view.prompt else view.aids
        self.canvas.show_over("marks", shown, [halo_stamp(seat, "#ffffff") for seat in seats])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        at, session = event.position().toPoint(), self.session
        if event.type() == QEvent.Type.MouseButtonPress:
            self._pressed = at
        token = self.canvas.token_at(self._pressed)
        if event.type() == QEvent.Type.MouseButtonRelease:
            point, prompt = self.canvas.table_point(at), session.view.prompt
            clicked = (at - self._pressed).manhattanLength() < 5
            if clicked and prompt and prompt.field.kind in ("path", "spot"):
                session.answer([point] if prompt.field.kind == "path" else point)
            elif clicked:
                session.click(token.id) if token else session.select([])
            elif token and (offer := session.offer_for(token.id, "drag")):
                session.select([token.id])
                session.act(Command(offer.action, offer.actor, {"path": [point]}))
        return token is not None
