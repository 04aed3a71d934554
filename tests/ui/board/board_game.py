"""A game with one action for each thing that the table can ask, and a way to work a table as a person would."""

import random
from dataclasses import replace

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.toy.system import SYSTEM, Duel, Duellist, ToyTables
from ui.board.view import BoardView
from ui.session import Session
from umpire.boards.plane import ahead, distance, length, oblong
from umpire.engine.dice import BEARING, D6, each
from umpire.engine.fields import Bearing, Option, Path, Pick, PickMany, Spot
from umpire.engine.game import Game
from umpire.engine.history.answering import TYPED_DICE
from umpire.engine.rules import Command, action
from umpire.engine.scene import Board, Overlay, Scene, Token
from umpire.engine.state import EVERYONE
from umpire.host.host import Host

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT, ALT = (getattr(Qt.KeyboardModifier, f"{name}Modifier") for name in ("No", "Shift", "Alt"))
PLOTS = (Option("near", "Near", area=oblong((10, 16), 0, 4, 4)), Option("far", "Far", area=oblong((20, 16), 0, 4, 4)))


def walks(state, one):
    return one.kind == "walker"


@action("move", "Move", Duellist, applies=walks, gesture="drag")
async def move(c, mover):
    path = [mover.at, *await c.choose("path", Path(mover.at, 8, ((9, 9), (3, 9))), by=mover.side)]
    c.show(Overlay("line", tuple(path), text="route"))
    c.require(length(path) <= 8, "That is too far.", "move")
    c.change(mover, at=path[-1])
    c.log(f"{mover.name} walks {length(path):.0f}.", to=EVERYONE)


@action("face", "Face", Duellist, applies=walks, gesture="turn")
async def face(c, turner):
    c.change(turner, facing=await c.choose("facing", Bearing(turner.at), by=turner.side))


@action("point", "Point", Duellist, gesture="target")
async def point(c, pointer):
    enemies = [one for one in c.known(pointer.side).all(Duellist) if one.side != pointer.side]
    target = await c.pick("target", enemies, by=pointer.side)
    c.show(Overlay("line", (pointer.at, target.at), text=f"at {target.name}"))
    c.log(f"{pointer.name} points at {target.name}.", to=EVERYONE)


@action("leap", "Leap", Duellist)
async def leap(c, leaper):
    c.change(leaper, at=await c.choose("spot", Spot(leaper.at, 20), by=leaper.side))


@action("claim", "Claim", Duellist)
async def claim(c, claimer):
    c.log(f"Claims {await c.choose('plot', Pick(PLOTS), by=claimer.side)}.", to=EVERYONE)


@action("survey", "Survey", Duellist)
async def survey(c, surveyor):
    await c.choose("plots", PickMany(PLOTS), by=surveyor.side)


@action("drift", "Drift", Duellist)
async def drift(c, drifter):
    heading, reach = await c.roll("drift", (BEARING, D6), each(int), by=drifter.side, origin=drifter.at)
    c.change(drifter, at=ahead(drifter.at, heading, reach))


def scene(state, audience):
    tokens = (
        Token(one.id, one.name, one.name[:2], one.side, one.side, one.at, one.facing, one.level, secret=one.hidden)
        for one in state.all(Duellist)
    )
    return Scene(BOARD, tuple(tokens), (Overlay("pulse", ((26, 3),), text="1", tone="warn", layer="noise"),))


def sight(state, start, end):
    near = [one.name for one in state.all(Duellist) if distance(one.at, end) < 3]
    return [Overlay("line", (start, end), text=f"sees {', '.join(near) or 'nobody'}")]


def templates(state, start, end):
    return {"Blast": [Overlay("ring", (end,), 3)], "Lane & spray": [Overlay("area", oblong(start, 0, 1, 4))]}


BOARD = Board(30, 20, levels=2)
DRILL = replace(
    SYSTEM, actions=(move, face, point, leap, claim, survey, drift), scene=scene, sight=sight, templates=templates
)
PIECES = (
    ("ann", "red", "walker", (5, 5)),
    ("bob", "red", "walker", (5, 8)),
    ("idol", "red", "statue", (14, 12)),
    ("cy", "blue", "walker", (11, 5)),
    ("spy", "blue", "walker", (22, 10)),
)


def drill():
    pieces = [
        {"id": id, "side": side, "profile": kind, "at": at, "facing": 0, "hidden": id == "spy"}
        for id, side, kind, at in PIECES
    ]
    sides = [{"id": "red", "name": "Red"}, {"id": "blue", "name": "Blue"}]
    scenario = Duel.model_validate({"system": "toy", "title": "Drill", "sides": sides, "pieces": pieces})
    tables = ToyTables(kinds={kind: {"skill": 4, "move": 8} for kind in ("walker", "statue")})
    game = Game.start(DRILL, scenario, tables, rng=random.Random(1))
    game.prefer(TYPED_DICE, ["red", "blue"])
    return game


class Player:
    """Places are tokens' ids, points on the table, or points of the viewport."""

    def __init__(self, qtbot, game=None):
        self.game = game or drill()
        self.session = Session(Host(self.game))
        self.table = BoardView(self.session)
        self.canvas = self.table.canvas
        self.wait_until = qtbot.waitUntil
        qtbot.addWidget(self.table)
        self.table.resize(900, 640)
        self.table.show()

    def __getitem__(self, id):
        return self.game.state[id]

    @property
    def steps(self):
        return self.game.history.head - 1

    @property
    def last(self):
        return self.game.history.line[self.steps].account.command

    @property
    def words(self):
        """Those that follow the cursor."""
        return [overlay.text for overlay in self.table.hand.trace.overlays]

    def start(self, action, actor):
        self.session.act(Command(action, actor))

    def at(self, place):
        if isinstance(place, QPoint):
            return place
        return self.canvas.token_point(place) if isinstance(place, str) else self.canvas.screen_point(place)

    def click(self, place, keys=PLAIN, button=LEFT):
        QTest.mouseClick(self.canvas.viewport(), button, keys, self.at(place))

    def hover(self, place):
        QTest.mouseMove(self.canvas.viewport(), self.at(place))

    def grab(self, place, to, keys=PLAIN):
        QTest.mousePress(self.canvas.viewport(), LEFT, keys, self.at(place))
        self.hover(to)

    def drop(self, place):
        self.hover(place)
        QTest.mouseRelease(self.canvas.viewport(), LEFT, PLAIN, self.at(place))

    def drag(self, place, to, keys=PLAIN):
        to = self.at(to)
        self.grab(place, to, keys)
        self.drop(to)

    def wheel(self, place, notches):
        at = QPointF(self.at(place))
        turn = QPoint(0, 120 * notches)
        event = QWheelEvent(at, at, QPoint(), turn, Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(self.canvas.viewport(), event)

    def swipe(self, place, by, phase):
        at, by = QPointF(self.at(place)), QPoint(*by)
        event = QWheelEvent(at, at, by, by * 2, Qt.MouseButton.NoButton, PLAIN, phase, False)
        QApplication.sendEvent(self.canvas.viewport(), event)

    def keys(self, *names):
        for name in names:
            combination = QKeySequence(name)[0]
            QTest.keyClick(self.canvas, combination.key(), combination.keyboardModifiers())

    def picture(self):
        return self.canvas.grab().toImage()
