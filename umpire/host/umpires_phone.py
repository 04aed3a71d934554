"""The umpire's own seat on a phone or a tablet. It sees every secret, and knows nothing of networks."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, get_args

from umpire.engine.commands.marking import toggled
from umpire.engine.dice import Shown
from umpire.engine.errors import BadInput, UmpireError
from umpire.engine.fields import Confirm, pick
from umpire.engine.rules import Command
from umpire.engine.rules.orders import Standing
from umpire.engine.state import UMPIRE
from umpire.engine.views.building import workings
from umpire.engine.views.view import Entry, Prompt, View, Workings
from umpire.host.checklist import Task
from umpire.host.host import Host
from umpire.host.pages import Notices, Page, Pages, ids_in
from umpire.host.results import Result, latest_results, only_for
from umpire.host.seats import Asker, Seat


@dataclass(frozen=True, slots=True)
class Heard:
    """The last result. `ears` says who may hear it, if some may not."""

    entry: Entry
    dice: tuple[Shown, ...]
    ears: str
    broken: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Job:
    """A line of On the real table."""

    text: str
    keys: tuple[str, ...]
    ticked: bool
    secret: bool
    pressing: bool
    """The open question may depend on it."""

    @classmethod
    def of(cls, task: Task) -> "Job":
        board = f"{task.chore.board} board: " if task.chore.board else ""
        return cls(board + task.text, task.keys, task.ticked, task.chore.secret, task.pressing)


@dataclass(frozen=True, slots=True)
class NotAllowed:
    reason: str
    allowable: bool
    workings: Workings


class UmpiresPhone:
    """Its seat's token is the code that was shown for it, and is never stored.

    An answer, the big button and Undo count only at the revision that the phone showed. Marks and counts come in quick
    runs, so they count for as long as it is the same turn.
    """

    def __init__(self, host: Host) -> None:
        self.seat = Seat(name="Umpire’s phone", side=UMPIRE)
        self._host, self._game = host, host.game
        self._pages, self._notices = Pages(), Notices()
        self._page = Page()
        self._focus: list[str] = []

    # What the phone sends

    def hear(self, message: dict[str, Any]) -> None:
        page = self._page = self._pages.of(self.seat, message) or self._page
        if not page.takes(message):
            return
        if isinstance(message.get("seen"), list):
            self._notices.see(self.seat, page, message["seen"])
        try:
            self._obey(message)
        except UmpireError as error:
            self._notices.tell(self.seat, str(error))
            if not isinstance(error, BadInput):
                self._host.fault(error)

    def _obey(self, message: dict[str, Any]) -> None:
        host, game = self._host, self._game
        match message:
            case {"type": "hello" | "seen"}:
                pass
            case {"type": "focus"}:
                self._focus = ids_in(message)[:1]
            case {"type": "tick", "keys": [*keys], "done": bool(done)}:
                open_keys = [key for task in host.checklist.tasks(UMPIRE) for key in task.keys]
                host.checklist.tick([key for key in open_keys if key in keys], done=done)
            case {"type": "dismiss"}:
                host.dismiss(self.seat)
            case {"type": "mark", "mark": str(mark), "target": str() | None as target} if ids_in(message):
                host.act(self._this_turn(message), toggled(game.system, game.state, mark, ids_in(message), target))
            case {"type": "count", "piece": str() | None as piece, "track": str(track), "value": int(value)}:
                host.act(self._this_turn(message), self._counted(piece, track, value))
            case {"type": str(), "ticket": str(ticket)}:
                self._change(message)(Asker(self.seat, ticket))
            case _:
                raise BadInput("The console did not understand that.")

    def _change(self, message: dict[str, Any]) -> Callable[[Asker], object]:
        host, value = self._host, message.get("value")
        match message:
            case {"type": "act", "action": str(action), "actor": str(actor)}:
                host.offer(self.seat, action, actor)
                return partial(host.act, command=Command(action, actor, reported=self._game.state.measuring != "map"))
            case {"type": "overrule", "key": str(key)}:
                return partial(host.overrule, answers={key: value})
            case {"type": "order"} if (prompt := self.view().prompt) and prompt.by and prompt.reaction:
                standing: Any = pick(*get_args(Standing)).check(value)
                return partial(host.order, side=prompt.by, reaction=prompt.reaction, standing=standing)
        plain: dict[str, Callable[[Asker], object]] = {
            "answer": partial(host.answer, value=value),
            "roll": host.roll,
            "roll-ahead": partial(host.roll_ahead, value=value),
            "roll-the-rest": host.roll_the_rest,
            "back": host.back,
            "cancel": host.cancel,
            "allow": host.allow,
            "undo": host.undo,
            "redo": host.redo,
        }
        if message["type"] not in plain:
            raise BadInput("The console did not understand that.")
        return plain[message["type"]]

    def _this_turn(self, message: dict[str, Any]) -> Asker:
        if message.get("turn") != self._game.state.clock.turn:
            raise BadInput("The turn had ended when your tap arrived, so it did nothing.")
        return self._host.asker(self.seat)

    def _counted(self, piece: str | None, name: str, value: int) -> Command:
        scene = self.view().scene
        tracks = [one for token in scene.tokens if token.id == piece for one in token.tracks] if piece else scene.counts
        if (track := next((one for one in tracks if one.name == name and one.action), None)) is None:
            raise BadInput("That count cannot be set from here.")
        return Command(track.action, piece, {"track": name, "value": value}, reported=True)

    # What it shows

    def view(self) -> View:
        return self._game.view(UMPIRE, focus=self._focus, log=0)

    def shown(self, view: View) -> dict[str, Any]:
        """What it shows besides the table."""
        host, game = self._host, self._game
        return {
            "page": self._page.id,
            "heard": self._page.heard,
            "ticket": host.revision(self.seat),
            "prompt": view.prompt,
            "offers": sorted(view.offers, key=lambda one: host.goes_are_played and not one.implied),
            "once": [one.id for one in game.system.marks if one.once or one.aimed],
            "reactions": game.system.reactions,
            "coming": self._coming(view.prompt),
            "refusal": self._refusal(),
            "results": list(map(self._heard, latest_results(game, UMPIRE, most=1))),
            "tasks": list(map(Job.of, host.checklist.tasks(UMPIRE))),
            "undo": host.to_undo(),
            "redo": game.to_redo(),
            "notices": self._notices.unseen(self.seat, self._page),
        }

    def _refusal(self) -> NotAllowed | None:
        if (refused := self._host.refusal(self.seat)) is None:
            return None
        found = workings(self._game.system, refused.run, UMPIRE, with_odds=False)
        return NotAllowed(refused.refusal.reason, not refused.refusal.firm, found)

    def _heard(self, result: Result) -> Heard:
        """A broken rule is pointed out only while Undo would take back just that step."""
        game = self._game
        fresh = result.entry.step == game.history.head and not game.waiting
        ears = "" if result.only is None else only_for(game.state, result.only)
        return Heard(result.entry, result.dice, ears, result.broken if fresh else ())

    def _coming(self, prompt: Prompt | None) -> Prompt | None:
        """The roll of real dice that follows a sheet, so that its first die confirms the sheet as well."""
        if not (prompt and isinstance(prompt.field, Confirm) and (roll := self._game.coming_roll())):
            return None
        return Prompt("roll", roll.name, roll.title, roll.field, roll.text, roll.by, about=roll.about)
