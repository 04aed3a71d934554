"""What all the phones of one side have in common. Each part is built once, from what that side knows."""

from collections.abc import Iterable
from dataclasses import replace

from umpire.engine.scene import Overlay
from umpire.engine.views.shading import unmerged_shading
from umpire.engine.views.view import View
from umpire.host.host import Host
from umpire.host.results import Result, last_passages
from umpire.host.seats import CONSOLE


class News:
    """One side's, for as long as it `stands`. With `prompted` false its views leave out the open question."""

    def __init__(self, host: Host, side: str, *, prompted: bool) -> None:
        self._host, self._game, self._side, self._prompted = host, host.game, side, prompted
        self._revision, self._state, self._waiting = host.revision(CONSOLE), host.game.state, host.game.waiting
        self._views: dict[int | None, View] = {}
        self._passages: dict[int | None, list[Result]] = {}

    def stands(self, *, prompted: bool) -> bool:
        same_game = self._state is self._game.state and self._waiting is self._game.waiting
        return same_game and (self._revision, self._prompted) == (self._host.revision(CONSOLE), prompted)

    def view(self, log: int | None) -> View:
        if log not in self._views:
            view = self._game.view(self._side, focus=(), log=log)
            self._views[log] = view if self._prompted else replace(view, prompt=None)
        return self._views[log]

    def shade(self, view: View) -> Iterable[Overlay]:
        state = self._waiting.run.context.state if self._waiting and view.prompt else self._state
        return unmerged_shading(self._game.system, state, self._side)

    def passages(self, step: int | None = None) -> list[Result]:
        if step not in self._passages:
            self._passages[step] = last_passages(self._game, self._side, step)
        return self._passages[step]
