"""Shading over what a side cannot see. It is costly, so no View has it until a screen asks."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from umpire.engine.rules import System
from umpire.engine.scene import Overlay
from umpire.engine.state import State, remembered
from umpire.engine.views.building import known_to
from umpire.engine.views.view import View


class Unmerged:
    """A shade for which the rules have been asked. The slow rest is done when it is first read, in any thread."""

    def __init__(self, merge: Callable[[], Iterable[Overlay]]) -> None:
        self._merge = merge
        self._merged: tuple[Overlay, ...] | None = None

    def __iter__(self) -> Iterator[Overlay]:
        if self._merged is None:
            self._merged = tuple(self._merge())
        return iter(self._merged)


@remembered(8)
def unmerged_shading(system: System, state: State, audience: str) -> Unmerged | tuple[Overlay, ...]:
    """From what the side knows. There is none outside play, or without an exact map, since a sketch lags the table."""
    if audience not in state.sides or state.measuring != "map" or not state.clock.turn or state.clock.over:
        return ()
    shade = system.shade(known_to(system, state, audience), audience)
    return shade if isinstance(shade, Unmerged) else tuple(shade)


def shading(system: System, state: State, audience: str) -> tuple[Overlay, ...]:
    return tuple(unmerged_shading(system, state, audience))


def shaded(system: System, state: State, view: View) -> View:
    """A view of this state, with its audience's shading under the scene's other overlays."""
    shade = shading(system, state, view.audience)
    return replace(view, scene=replace(view.scene, overlays=(*shade, *view.scene.overlays))) if shade else view
