"""What all the phones of one side have in common. Each part is built once, from what that side knows."""

from collections.abc import Iterable
from dataclasses import replace

from umpire.engine.scene import Overlay
from umpire.engine.views.shading import unmerged_shading
from umpire.engine.views.view import View
from umpire.host.host import Change, Host
from umpire.host.results import Result, gist, last_passages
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


class TakenBack:
    """What the last Undo took from each side's ears, in the words that it had heard, until it hears something else."""

    def __init__(self, host: Host) -> None:
        self._game, self._last = host.game, host.game.history.present
        self._told: dict[str, tuple[str, list[Result]]] = {}
        host.on_change.append(self._follow)

    def told(self, side: str, news: News) -> str:
        text, then = self._told.get(side, ("", []))
        if text and then != news.passages():
            del self._told[side]
            return ""
        return text

    def _follow(self, _: Change) -> None:
        """An Amend leaves steps behind too, but puts others with the same origins in their place."""
        history, last = self._game.history, self._last
        self._last = history.present
        if last.id in (history.present.id, history.present.parent) or not (left := history.left_behind(last)):
            return
        standing = {one.origin for one in history.line[: history.head]}
        for side in self._game.state.sides:
            if text := next(filter(None, (gist(one.account, side) for one in left if one.origin not in standing)), ""):
                self._told[side] = text, last_passages(self._game, side)
