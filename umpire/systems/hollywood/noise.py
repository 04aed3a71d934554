"""Noise counters. They are public, so their sentences never say who made them."""

from umpire.boards.measured.board import vicinity
from umpire.engine.rules import Context
from umpire.engine.state import Point, State
from umpire.engine.words import plural
from umpire.mechanics.visibility import announce
from umpire.systems.hollywood.pieces import ALLIES, Noise, mission, stealthy

SOUNDS = {
    "running": (1, "Running feet are heard"),
    "climbing": (1, "Someone is heard climbing"),
    "driving": (1, "An engine roars"),
    "fight": (1, "A scuffle is heard"),
    "shot": (1, "A shot rings out"),
    "other": (1, "Something is heard"),
    "achtung": (2, "“Achtung!” is shouted"),
    "explosion": (3, "An explosion booms"),
}


def counters(state: State) -> int:
    return sum(noise.counters for noise in state.all(Noise))


def make_noise(c: Context, sound: str, at: Point, side: str | None) -> None:
    if not stealthy(c.state):
        return
    number, heard = SOUNDS[sound]
    now = mission(c.state)
    if side == ALLIES and (ignored := min(number, now.muffled)):
        c.change(now, muffled=now.muffled - ignored)
        c.log(f"Thanks to the map, the Allies ignore {plural(ignored, 'noise counter')}.", "base-map", to=ALLIES)
        number -= ignored
    if number:
        count = len(c.state.all(Noise))
        c.put(Noise(id=c.new_id("noise"), order=count, at=None if c.state.measuring == "none" else at, counters=number))
        announce(c, f"{heard} {vicinity(c.state, at)}: {plural(number, 'noise counter')}.", "noise")
