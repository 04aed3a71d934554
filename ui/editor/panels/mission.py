"""The mission, as a list of sentences. One at a time is open, with pickers in its blanks."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from ui.editor.model import mission
from ui.editor.model.mission import part_at, replaced
from ui.editor.panels.sentences import Sentences
from ui.editor.panels.special_rules import SpecialRuleCard, in_brief
from ui.editor.tools.canvas import EditorCanvas
from ui.editor.tools.marking import DrawPlace, DrawRoute
from ui.units import in_units
from ui.widgets.basics import Item, add, button, clear, column, frame, keeping_focus, label, row
from ui.widgets.blanks import Picker, Words, sentence
from umpire.engine.state import EVERYONE, Point
from umpire.engine.words import listed, plural, titled
from umpire.mechanics.missions.names import Names
from umpire.mechanics.missions.script import DRAW, KEYS, Arriving, Objective, Path, Place, Route, Trigger, dice_of

NOT_YET = "The mission can be written once the game accepts the table and the pieces. See the line under the table."
ABOUT = {
    "objectives": "What each side plays for. With none, the game is won in its usual way.",
    "events": "Things that happen by themselves: an alarm brings a lorry, a dog barks.",
    "places": "Named terrain and the table's edges are places already.",
    "routes": "A guard walks his until something disturbs him.",
    "special_rules": "A name and a paragraph for a figure's card. It can also change a kind of roll.",
    "pieces": "Select a piece on the table, and tick Captive or give the turn in which it Arrives.",
}
_NEW = {"tables": ("table", {"1-3": (), "4-6": ()}), "decks": ("deck", {"Card 1": (), "Card 2": ()})}


class _Line(QFrame):
    """A sentence that opens when it is clicked."""

    def __init__(self, text: str, note: str, role: str, clicked: Callable[[], object]) -> None:
        super().__init__()
        self._clicked = clicked
        self.setProperty("role", "card")
        self.setAccessibleName(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.words = label(text, wrap=True)
        notes = [label(note, role, wrap=True)] if note else []
        self.setLayout(column(self.words, *notes, gap=2, margin=(10, 7, 10, 7)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._clicked()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._clicked()
        else:
            super().keyPressEvent(event)


class Mission(QWidget):
    def __init__(self, canvas: EditorCanvas) -> None:
        super().__init__()
        self._canvas, self._work = canvas, canvas.work
        self._body = column(gap=6, margin=(12, 10, 10, 12))
        self.setLayout(self._body)
        self._open: Path = ()
        self._card: QWidget | None = None
        self._lines: dict[Path, _Line] = {}
        self._showing: object = None
        self._typed: object = None

    @property
    def scenario(self) -> Any:
        return self._work.scenario

    @property
    def names(self) -> Names:
        names = self._canvas.preview.names
        assert names is not None
        return names

    def show_work(self) -> None:
        """What is being typed is left alone."""
        subject = self.scenario, self._open
        if subject == self._showing:
            return
        if self._typed is self.scenario and self._showing and self._canvas.preview.names:
            for path, line in self._lines.items():
                line.words.setText(in_units(self._in_words(path)))
            return
        self._showing, self._card, self._lines = subject, None, {}
        with keeping_focus(self):
            clear(self._body)
            add(self._body, *(self._sections() if self._canvas.preview.names else [label(NOT_YET, "muted", wrap=True)]))
            add(self._body, None)
        QTimer.singleShot(0, self, self._bring_into_view)

    def open(self, path: Path) -> None:
        self._open, self._typed = path, None
        self.show_work()

    def change(self, changed: Callable[[], Any], *, typing: object = None) -> bool:
        """Letters that are typed in one blank, which `typing` names, are undone together."""
        self._typed = None
        done = self._work.edit(changed, run=typing and ("mission", typing), form=self if typing else None)
        if typing:
            self._typed = self.scenario
        elif not done:
            self._showing = None
            self.show_work()
        return done

    def put(self, path: Path, value: Any, *, typing: bool = False) -> bool:
        if value is mission.GONE and path == self._open:
            self._open = ()
        return self.change(lambda: replaced(self.scenario, path, value), typing=path if typing else None)

    def draw_place(self, number: int | None = None, wanted_at: Path = ()) -> None:
        """A new one unless it has a `number`. It may be `wanted_at` a blank."""

        def drawn(where: dict[str, Any]) -> None:
            if number is not None:
                if place := part_at(self.scenario, ("places", number)):
                    self.change(lambda: replaced(self.scenario, ("places", number), place.but(**where)))
                return
            path, id = ("places", len(self.scenario.places)), mission.free_id("place", mission.taken_ids(self.names))
            self._open = path
            if self.change(lambda: self._with_place(path, Place(id=id, **where), wanted_at)):
                self._type_in_the_first_blank()

        self._canvas.take_up(DrawPlace(self._canvas, drawn))
        self._canvas.setFocus()
        self._showing = None
        self.show_work()

    def _with_place(self, path: Path, place: Place, wanted_at: Path) -> Any:
        scenario = replaced(self.scenario, path, place)
        return replaced(scenario, wanted_at, place.id) if wanted_at and part_at(scenario, wanted_at[:-1]) else scenario

    def draw_route(self, number: int | None = None) -> None:
        def drawn(who: str, points: Sequence[Point | str]) -> None:
            routes = self.scenario.routes
            own = next((at for at, one in enumerate(routes) if one.who == (who,)), len(routes))
            self._open = path = ("routes", own if number is None else min(number, len(routes)))
            old = part_at(self.scenario, path)
            self.put(path, old.but(through=points) if old else Route(who=(who,), through=tuple(points), loop=True))

        old = part_at(self.scenario, ("routes", number)) if number is not None else None
        self._canvas.take_up(DrawRoute(self._canvas, drawn, old.who[0] if old else ""))
        self._canvas.setFocus()

    def _add(self, key: str, make: Callable[[Names, str], object], verb: str) -> None:
        self._open = key, len(getattr(self.scenario, key))
        self.change(lambda: replaced(self.scenario, self._open, make(self.names, verb)))

    def add_special_rule(self) -> None:
        """It starts on the selected figure."""
        self._open = "special_rules", len(self.scenario.special_rules)
        figures = [one.id for one in self.names.fighters]
        who = [self._work.selection] if self._work.selection in figures else []
        if self.put(self._open, {"name": "New rule", "who": who}):
            self._type_in_the_first_blank()

    def _add_rows(self, key: str) -> None:
        name, rows = _NEW[key]
        self._open = key, mission.free_id(name, getattr(self.scenario, key))
        if self.put(self._open, rows):
            self._type_in_the_first_blank()

    def _type_in_the_first_blank(self) -> None:
        if self._card and (first := self._card.findChild(Words)):
            first.setFocus()
            first.selectAll()

    def _bring_into_view(self) -> None:
        holder = self.parentWidget()
        if self._card and holder and isinstance(area := holder.parentWidget(), QScrollArea):
            area.ensureVisible(0, self._card.geometry().bottom(), 0, 12)
            area.ensureVisible(0, self._card.y(), 0, 12)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The open sentence may have grown past the fold."""
        self._bring_into_view()

    def _sections(self) -> Iterator[Item]:
        names = self.names
        objective = partial(self._add, "objectives", mission.new_objective)
        event = partial(self._add, "events", mission.new_event)
        lists = {"tables": "A table to roll on", "decks": "A deck to draw from"}
        adders = {
            "objectives": Picker("Add an objective", mission.verbs(names, Objective), None, objective, "Add…"),
            "events": Picker("Add an event", mission.verbs(names, Trigger), None, event, "Add…"),
            "places": button("Draw a place", self.draw_place, "small"),
            "routes": button("Draw a route", self.draw_route, "small"),
            "special_rules": button("Add a rule", self.add_special_rule, "small"),
        }
        for key, adder in adders.items():
            yield row(label(titled(key), "heading"), None, adder)
            yield from list(self._parts(key)) or [label(ABOUT[key], "muted", wrap=True)]
            if key == "objectives" and (self.scenario.objectives or self.scenario.otherwise):
                yield self._otherwise()
            yield 6
        yield label("Arrivals and captives", "heading")
        yield from list(self._held()) or [label(ABOUT["pieces"], "muted", wrap=True)]
        yield 6
        yield row(
            label("Tables and decks", "heading"), None, Picker("Add a table", lists, None, self._add_rows, "Add…")
        )
        yield from (one for key in KEYS if key in lists for one in self._parts(key))

    def _otherwise(self) -> QWidget:
        wins = {id: f"a win for {name}" for id, name in self.names.sides.items()}
        endings: dict[Any, str] = {None: "the game's own rule", **wins, DRAW: "a draw"}
        chosen = partial(self.put, ("otherwise",))
        return sentence("If time runs out undecided:", Picker("If undecided", endings, self.scenario.otherwise, chosen))

    def _parts(self, key: str) -> Iterator[QWidget]:
        parts, at_fault = getattr(self.scenario, key), self._canvas.preview.where[:2]
        for index in parts if isinstance(parts, dict) else range(len(parts)):
            path = key, index
            if path == self._open:
                controls = SpecialRuleCard(self, path).rows() if key == "special_rules" else Sentences(self).of(path)
                self._card = frame(column(*controls, gap=5, margin=(9, 9, 5, 9)), "prompt")
                yield self._card
            else:
                note = (
                    ("This needs attention.", "warn") if path == at_fault else (self._secrecy(parts[index]), "secret")
                )
                self._lines[path] = _Line(self._in_words(path), *note, partial(self.open, path))
                yield self._lines[path]

    def _in_words(self, path: Path) -> str:
        one, names = part_at(self.scenario, path), self.names
        match path[0]:
            case "objectives" | "events":
                words = names.objective(one) if path[0] == "objectives" else names.event(one)
                return f"{one.title}. {words}" if one.title else words
            case "places":
                return str(one.name or titled(one.id))
            case "routes":
                return f"{names.walkers(one)}: {plural(len(one.through), 'point')}{', round and round' * one.loop}."
            case "special_rules":
                return in_brief(names, one)
            case "tables":
                return "{}, on {}D{}.".format(titled(str(path[1])), *dice_of(one))
        return f"{titled(str(path[1]))}, of {plural(len(one), 'card')}."

    def _secrecy(self, part: object) -> str:
        if getattr(part, "secret", False):
            return "Known only to its own side"
        told = getattr(part, "told", ())
        sides = [self.names.sides[id] for id in told if id in self.names.sides]
        return "" if not told or EVERYONE in told else f"Known only to {listed(sides) if sides else 'the umpire'}"

    def _held(self) -> Iterator[QWidget]:
        for piece in self.scenario.pieces:
            called = piece.id in self._canvas.preview.held
            if isinstance(piece, Arriving) and (called or piece.waits):
                when = f"arrives in turn {piece.arrives}" if piece.waits else "waits to be brought on"
                text = f"{self.names.name(piece.id)} {'is a captive' if piece.captive else when}."
                yield _Line(text, "", "", partial(self._work.select, piece.id))
