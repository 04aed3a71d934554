"""The card from which the umpire works the player screens."""

from collections import Counter

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFormLayout, QFrame

from ui.board.motion.timeline import ANIMATION, animated
from ui.preferences import prefer, preference
from ui.screen import sound
from ui.screen.projector import WINDOWED, Projector
from ui.session import Session
from ui.widgets.basics import button, column, frame, label, row
from ui.widgets.editors import Editor
from ui.widgets.layouts import Fitted
from umpire.engine.fields import Flag, Number, Option, Pick
from umpire.engine.state import EVERYONE

OFF = "off"
CAMERAS = Pick(
    (Option("follow", "Follows the action"), Option("whole", "The whole table"), Option("true", "True scale, locked"))
)
HINT = "True scale is for a screen under the miniatures: measure its picture corner to corner."


class ScreenCard(QFrame):
    closed = Signal()

    def __init__(self, projector: Projector, session: Session) -> None:
        super().__init__()
        self._projector = projector
        form, first = QFormLayout(), next(iter(projector.lit.values()), projector.screen)
        form.setContentsMargins(0, 0, 0, 0)
        monitors = [Option(one.name(), f"Full screen on {one.name()}") for one in QGuiApplication.screens()]
        places = Pick((Option(OFF, "Off"), Option(WINDOWED, "In a window"), *monitors))
        self._places: dict[str, Editor] = {}
        for audience, name in {EVERYONE: "Everyone", **{party.id: party.name for party in session.view.sides}}.items():
            self._places[audience] = Editor(places, self._place_of(audience), f"Screen for {name}")
            form.addRow(label(name if audience == EVERYONE else f"{name} only"), self._places[audience])
        camera = "true" if first.diagonal else "follow" if first.spectacle.follows else "whole"
        self._camera = Editor(CAMERAS, camera, "Camera")
        self._diagonal = Editor(Number(5, 200, whole=False, unit="″"), preference("diagonal", 43.0), "Screen diagonal")
        self._animation = Editor(Flag("On", "Off"), animated(), "Animation")
        self._sound = Editor(Flag("On", "Off"), preference(sound.SOUND, False), "Sound")
        self._sound.setEnabled(sound.player() is not None)
        for name, editor in (("Camera", self._camera), ("Diagonal", self._diagonal), ("Animation", self._animation)):
            form.addRow(label(name), editor)
        form.addRow(label("Sound"), self._sound)
        if not sound.player():
            form.addRow(label("Sound needs pw-play, paplay or aplay.", "muted"))
        self._hint = label(HINT, "muted", wrap=True)
        self.setProperty("role", "prompt")
        self.setFocusProxy(self._places[EVERYONE])
        buttons = button("Show", self._show, "primary"), button("Switch off", self._off)
        self.setLayout(
            column(
                label("Player screen", "strong"),
                Fitted(frame(form)),
                self._hint,
                row(*buttons, button("Cancel", self.closed.emit)),
                margin=14,
            )
        )

    def _place_of(self, audience: str) -> str:
        projector = self._projector
        if screen := projector.lit.get(audience):
            return screen.monitor.name() if screen.monitor else WINDOWED
        return projector.usual_monitor if audience == EVERYONE and not projector.on else OFF

    def _show(self) -> None:
        places = {audience: editor.value() for audience, editor in self._places.items()}
        if any(count > 1 and place not in (OFF, WINDOWED) for place, count in Counter(places.values()).items()):
            self._hint.setText("Two screens cannot fill one monitor. Choose another, or a window.")
            return
        self._keep_habits()
        for audience, place in places.items():
            screen = self._projector.screen_for(audience)
            screen.spectacle.follow(self._camera.value() == "follow")
            screen.close() if place == OFF else self._projector.switch_on(audience, place)
            screen.lock_scale(self._diagonal.value() if self._camera.value() == "true" else 0)
        self.closed.emit()

    def _off(self) -> None:
        self._keep_habits()
        self._projector.switch_off()
        self.closed.emit()

    def _keep_habits(self) -> None:
        prefer("diagonal", float(self._diagonal.value()))
        prefer(ANIMATION, bool(self._animation.value()))
        prefer(sound.SOUND, bool(self._sound.value()))
