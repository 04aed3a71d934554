"""How to play, on one screen of any size."""

from PySide6.QtGui import QPainter

from ui.convention.poster import BODY, Panel, Poster, paint_heading, paint_wrapped, spreads, wrapped_height
from ui.theme import theme
from ui.units import in_units
from umpire.engine.rules.telling import Lesson
from umpire.engine.state import EVERYONE, Setup
from umpire.host.reading import ReadOnlyGame

AIM_SIZE, LONGEST_AIM = 34, 320


class HowToPlay(Poster):
    """The scenario's aim, and a card for each lesson."""

    def __init__(self, game: ReadOnlyGame) -> None:
        super().__init__()
        system, aim = game.system, game.state.one(Setup).summary
        lessons = system.telling.primer(system.known(game.state, EVERYONE))
        lessons = lessons or [Lesson("", text) for text in system.how_to_play]
        self._title = title = f"How to play {system.title}"
        self._aim = aim if len(aim) <= LONGEST_AIM else f"{aim[:LONGEST_AIM]}…"
        panels = [Panel(one.title, one.text, theme().info, dice=one.dice) for one in lessons]
        room = BODY.adjusted(0, wrapped_height(self._aim, BODY.width(), AIM_SIZE, 600) + 16, 0, 0)
        self.spread = next(spreads(panels, 3 if len(lessons) > 4 else 2, room), None)
        self.setAccessibleName(in_units(" ".join([title, aim, *(one.text for one in lessons)])))

    def draw(self, painter: QPainter) -> None:
        paint_heading(painter, self._title)
        paint_wrapped(painter, BODY.adjusted(0, -16, 0, 0), self._aim, AIM_SIZE, 600, theme().warn)
        if self.spread:
            self.spread.paint(painter)
