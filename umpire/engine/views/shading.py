"""Shading over what a side cannot see. It is costly, so no View has it until a screen asks."""

from dataclasses import replace

from umpire.engine.rules import System
from umpire.engine.scene import Overlay
from umpire.engine.state import State, remembered
from umpire.engine.views.building import known_to
from umpire.engine.views.view import View


@remembered(8)
def shading(system: System, state: State, audience: str) -> tuple[Overlay, ...]:
    """From what the side knows. There is none outside play, or without an exact map, since a sketch lags the table."""
    if audience not in state.sides or state.measuring != "map" or not state.clock.turn or state.clock.over:
        return ()
    return tuple(system.shade(known_to(system, state, audience), audience))


def shaded(system: System, state: State, view: View) -> View:
    """A view of this state, with its audience's shading under the scene's other overlays."""
    shade = shading(system, state, view.audience)
    return replace(view, scene=replace(view.scene, overlays=(*shade, *view.scene.overlays))) if shade else view
