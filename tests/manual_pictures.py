"""Takes the manual's pictures by playing the real window: `python -m tests.manual_pictures`.

It uses only controls that can be seen, so it fails when the steps of docs/first-evening.md have become untrue.
"""

import os
import random
import sys
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmarks.inputs import SCREEN, Hands
from ui.screen.show import Show
from ui.window import Window
from umpire.engine.rules import Command
from umpire.engine.state import EVERYONE, Piece
from umpire.host.computer import ComputerTurns
from umpire.host.host import Host
from umpire.host.seats import CONSOLE
from umpire.host.spectator import Spectator
from umpire.storage.catalogue.loading import load_scenario

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
PLAYERS = ["Alice", "Ben", "Cara", "Dev", "Erin", "Femi", "Gus", "Hana"]


def first_evening(umpire):
    """Gives the name of each picture when the window shows it."""
    umpire.window.open("hollywood/secret-base")
    umpire.settle().named("A real table").click()
    yield "tonight"
    umpire.key("Return").next().key(5, 2)
    umpire.mark("Ran").squad("First squad").tap("captain-america")
    yield "marks"
    umpire.mark("Attack").tap("phillips", "guard-1")
    yield "attack"
    umpire.press("Out").next().chip("Guard 2", "near").chip("Guard 3", "near").key(1)
    yield "guards"
    umpire.key(5, 1, 2, 1, 2, 3)
    yield "orders"
    assert umpire["guard-3"].reaction == "Achtung!" and not umpire.prompt


def the_show():
    """A street fight between computer players, at the first wound that a shot gives."""
    game = load_scenario("galilee/street-fight").start(random.Random(3))
    for piece, name in zip((one for one in game.state.all(Piece) if one.side), PLAYERS, strict=True):
        game.act(Command("adjust", piece.id, {"player": name}))
    host, show = Host(game), Show()
    host.prefer(host.asker(CONSOLE), computer={"sides": game.state.sides})
    computer, spectator = ComputerTurns(host, random.Random(3)), Spectator(host.game, EVERYONE)
    show.resize(1920, 1080)
    while computer.step():
        show.take(look := spectator.look())
        show.grab()
        while show.busy:
            show.advance(0.25)
        if {"shot", "hurt"} <= {beat.kind for beats in look.actions for beat in beats}:
            return show.grab()
    raise AssertionError("Nobody was hit.")


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["UMPIRE_HOME"] = home
        app, window = QApplication(sys.argv[:1]), Window()
        window.resize(*SCREEN)
        window.show()
        QTest.qWaitForWindowActive(window)
        while window.page.fill_one():
            pass
        umpire = Hands(window).settle()
        window.grab().save(str(FOLDER / "start.png"))
        for name in first_evening(umpire):
            umpire.settle().window.grab().save(str(FOLDER / f"{name}.png"))
        the_show().save(str(FOLDER / "show.jpg"), quality=85)
        window.close()
        app.processEvents()


if __name__ == "__main__":
    main()
