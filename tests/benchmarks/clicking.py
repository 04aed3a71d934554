"""A move in the real window: from letting go of the token until the step is stored and the window is painted."""

import random
from contextlib import closing, contextmanager
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsEllipseItem, QGraphicsScene, QGraphicsView

from tests.benchmarks.stealth import CLUB, any_move, long_game, stealth_game, walls
from tests.benchmarks.timing import compared, timed
from tests.ui.driving import LEFT, PLAIN, Driver
from ui.window import Window
from umpire.engine.state import EVERYONE
from umpire.host.host import Host
from umpire.storage.games.connecting import connect
from umpire.storage.games.files import free_name, open_game

CLICKS = 40


@contextmanager
def console(game, folder, left=0):
    app = QApplication.instance() or QApplication([])
    window = Window(Host(game).keep(free_name(folder, "stealth")))
    window.setGeometry(left, 0, 1600, 960)
    window.show()
    QTest.qWaitForWindowExposed(window)
    try:
        yield Driver(window).settle()
    finally:
        window.close()
        app.processEvents()


def move(driver, rng, then):
    """Drags a commando somewhere new, times the drop, and takes the move back so that he may go again."""
    mover, end = any_move(driver.game, rng)
    canvas, head = driver.page.table.canvas, driver.game.history.head
    start, drop = canvas.token_point(mover), canvas.screen_point(end)
    QTest.mousePress(canvas.viewport(), LEFT, PLAIN, start)
    QTest.mouseMove(canvas.viewport(), (start + drop) / 2)
    driver.settle()

    def let_go():
        QTest.mouseMove(canvas.viewport(), drop)
        QTest.mouseRelease(canvas.viewport(), LEFT, PLAIN, drop)
        driver.settle()
        for audience in (EVERYONE, *driver.game.state.sides):
            driver.game.view(audience, focus=(), log=20)
        then()

    taken = timed(let_go)
    moved = driver.game.history.head == head + 1
    if moved or driver.game.waiting:
        driver.session.undo()
    driver.session.select([])
    driver.settle()
    return taken if moved else None


def moved(driver, rng, then=lambda: None):
    """A drop that is refused, or that asks a question, is not the job."""
    return next(taken for _ in range(50) if (taken := move(driver, rng, then)) is not None)


def bare_view(state, scene, size):
    """The same walls, cones and tokens as plain items."""
    view = QGraphicsView()
    view.setScene(items := QGraphicsScene(view))
    pen, board = Qt.PenStyle.NoPen, scene.board
    scale = min(size.width() / board.width, size.height() / board.height) * 0.97
    for a, b in walls(state):
        items.addLine(*(scale * number for number in (*a, *b)))
    for overlay in scene.overlays:
        items.addPolygon(QPolygonF([QPointF(*at) * scale for at in overlay.points]), pen, QColor(255, 200, 0, 40))
    for token in (token for token in scene.tokens if token.at):
        corner = QPointF(token.at[0] - 0.5, token.at[1] - 0.5) * scale
        items.addEllipse(QRectF(corner.x(), corner.y(), scale, scale), brush=QColor("teal"))
        items.addSimpleText(token.label).setPos(corner)
    view.setSceneRect(0, 0, board.width * scale, board.height * scale)
    view.setRenderHint(QPainter.RenderHint.Antialiasing)
    view.resize(size)
    view.move(1610, 0)
    view.show()
    QTest.qWaitForWindowExposed(view)
    return view


def repaint_all(view):
    return timed(view.viewport().repaint)


def move_one_item(view, rng):
    """As far as a commando goes, and then back again outside the timing."""

    def shift(token, by):
        token.moveBy(by, 0)
        # Not `processEvents`, which would charge the floor with whatever the console has waiting.
        QApplication.sendPostedEvents(view.scene())
        QApplication.sendPostedEvents(view)

    token = rng.choice([one for one in view.scene().items() if isinstance(one, QGraphicsEllipseItem)])
    by = token.rect().width() * rng.uniform(3, 5.5) * (1 if token.rect().x() < view.width() / 2 else -1)
    taken = timed(shift, token, by)
    shift(token, -by)
    return taken


def _click(folder, game, draw):
    rng, database = random.Random(1), connect(free_name(folder, "floor"), "rwc")
    with console(game, folder) as driver, closing(database):
        database.execute("CREATE TABLE steps (body TEXT)")
        with closing(bare_view(driver.game.state, driver.view.scene, driver.page.table.canvas.size())) as view:

            def floor():
                return timed(database.execute, "INSERT INTO steps VALUES (?)", ("x" * 1000,)) + draw(view)

            return compared(lambda: moved(driver, rng), floor, CLICKS, warm_up=3)


def click(folder):
    return _click(folder, stealth_game(CLUB), repaint_all)


def click_large(folder):
    return _click(folder, open_game(long_game(folder)), repaint_all)


def click_local(folder):
    return _click(folder, stealth_game(CLUB), partial(move_one_item, rng=random.Random(1)))


def click_local_large(folder):
    return _click(folder, open_game(long_game(folder)), partial(move_one_item, rng=random.Random(1)))
