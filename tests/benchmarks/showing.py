"""One frame of the player screen at 1920 x 1080, while its camera is moving and a shot is being acted out."""

from contextlib import closing
from dataclasses import replace
from itertools import cycle

from PySide6.QtCore import QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmarks.clicking import bare_view
from tests.benchmarks.stealth import CLUB, stealth_game
from tests.benchmarks.timing import compared, timed
from ui.screen.show import Show
from ui.theme import apply_theme
from umpire.engine.scene import Beat
from umpire.engine.state import EVERYONE
from umpire.host.host import Host
from umpire.host.spectator import Spectator

SIZE, FRAMES = QSize(1920, 1080), 150


def frame(folder):
    app = QApplication.instance() or QApplication([])
    apply_theme("dark")
    game = stealth_game(CLUB)
    look = Spectator(Host(game).game, EVERYONE).look()
    pieces = [token.id for token in look.view.scene.tokens if token.at]
    pairs = cycle(zip(pieces, pieces[7:] + pieces[::-1], strict=False))
    # The show draws sight cones from a picture, so the floor is not made to fill them again for each frame.
    items = replace(look.view.scene, overlays=())
    with closing(Show()) as show, closing(bare_view(game.state, items, SIZE)) as view:
        show.resize(SIZE)
        show.show()
        QTest.qWaitForWindowExposed(show)
        show.take(look)

        def one_frame():
            show.advance(1 / 60)
            show.metronome.rest()
            app.processEvents()

        def ours():
            """The frame in which the camera comes to rest is not the job."""
            while True:
                while not show.stage.camera.moving:
                    show.take(replace(look, actions=((Beat("shot", *next(pairs)),),), cut=False))
                    one_frame()
                taken = timed(one_frame)
                if show.stage.camera.moving:
                    return taken

        return compared(ours, lambda: timed(view.viewport().repaint), FRAMES, warm_up=5)
