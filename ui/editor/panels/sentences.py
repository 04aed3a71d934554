"""Each part of a mission as a sentence with pickers in its blanks."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Protocol

from PySide6.QtWidgets import QCheckBox, QCompleter, QWidget

from ui.editor.model import mission
from ui.editor.model.mission import FOR_NOW, GONE, part_at
from ui.widgets.basics import Grow, Item, button, column, label, named, row
from ui.widgets.blanks import Picker, Words, cross, number_box, sentence
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.engine.words import listed, plural, titled
from umpire.mechanics.missions.grammar import EVERY
from umpire.mechanics.missions.names import Names, ids_in
from umpire.mechanics.missions.places import as_id
from umpire.mechanics.missions.script import Effect, Event, Objective, Path, Place, Route, Sentence

_BLANK = re.compile(r"\{(\w+)\}")
_NEW_PLACE = object()
CONDITIONS = "turn >= 4, lost('guards') > 1, inside('allies', 'barn') == 0. The manual lists all that can be asked."


class Desk(Protocol):
    """What the sentences need of the panel that holds them."""

    @property
    def names(self) -> Names: ...
    @property
    def scenario(self) -> Any: ...
    def change(self, changed: Callable[[], Any], *, typing: object = None) -> bool: ...
    def put(self, path: Path, value: Any, *, typing: bool = False) -> bool: ...
    def draw_place(self, number: int | None = None, wanted_at: Path = ()) -> None: ...
    def open(self, path: Path) -> None: ...
    def draw_route(self, number: int | None = None) -> None: ...


class Sentences:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.names = desk, desk.names

    def of(self, path: Path) -> list[Item]:
        """The controls for the part at this path."""
        part = part_at(self.desk.scenario, path)
        build = {"objectives": self._objective, "events": self._event, "places": self._place, "routes": self._route}
        return list(build.get(str(path[0]), self._rows)(path, part))  # type: ignore[operator]

    def _objective(self, path: Path, one: Objective) -> Iterator[Item]:
        desk = self.desk
        yield self._heading(path, self._text((*path, "title"), "Title", "A title, if you like"))
        side = Picker("Side", self.names.sides, one.side, partial(self._change_side, path))
        yield sentence(side, "must", *self._blanks(path))
        prizes = {"points": "points", "piece": "points for each piece", "wins": "the game"}
        if one.hold or one.escort or one.casualties:
            del prizes["piece"]
        if one.casualties:
            prizes = {"points": "points for each"}
        now = "wins" if one.wins else "piece" if one.each == "piece" and not one.casualties else "points"
        points = number_box(
            "Points", one.points, "0", lambda n: self.desk.put((*path, "points"), n or 0, typing=True), -999
        )
        prize = Picker(
            "Prize", prizes, now, lambda new: desk.change(lambda: mission.with_prize(desk.scenario, path, new))
        )
        yield sentence("to win", *([] if one.wins else [points]), prize)
        yield self._told(path, {EVERYONE: "everyone", **self._sides_alone(), UMPIRE: "only the umpire"})

    def _change_side(self, path: Path, side: str) -> None:
        """One that was its side's secret is the new side's."""
        one = part_at(self.desk.scenario, path)
        self.desk.put(path, one.but(side=side, told=(side,) if one.told == (one.side,) else one.told))

    def _event(self, path: Path, one: Event) -> Iterator[Item]:
        put = self.desk.put
        yield self._heading(path, self._text((*path, "title"), "Title", "A title, if you like"))
        often = {True: "The first time", False: "Every time"}
        yield sentence(
            Picker("How often", often, one.once, partial(put, (*path, "once"))), *self._blanks((*path, "when"))
        )
        condition = self._text((*path, "condition"), "Condition", "No condition. One might be: turn >= 4", most=400)
        condition.setToolTip(f"Such as {CONDITIONS}")
        yield row(label("if"), Grow(condition), gap=6)
        delays = {"": "at once"} | {
            plural(n, "turn"): f"{plural(n, 'turn')} later" for n in (*range(1, 10), one.delay) if n
        }
        yield sentence("then", Picker("Delay", delays, one.after, partial(put, (*path, "after"))))
        yield from self._effects((*path, "do"))
        yield self._told(path, {UMPIRE: "only the umpire", **self._sides_alone(), EVERYONE: "everyone"})

    def _place(self, path: Path, one: Place) -> Iterator[Item]:
        desk, number = self.desk, int(path[1])
        name, taken = Words("Name of the place", one.name or titled(one.id)), mission.taken_ids(self.names) - {one.id}
        name.textEdited.connect(
            lambda text: desk.change(lambda: mission.place_renamed(desk.scenario, number, text, taken), typing=path)
        )
        yield self._heading(path, name)
        radius = number_box(
            "Radius", round(one.radius), "2", lambda n: desk.put((*path, "radius"), n or 2, typing=True)
        )
        levels = {None: "any floor", 0: "the ground floor"} | {n: f"floor {n}" for n in (1, 2, one.level) if n}
        level = Picker("Floor", levels, one.level, partial(desk.put, (*path, "level")))
        again = button("Draw it again", lambda: desk.draw_place(number), "small")
        yield sentence(*(["Within", radius, "inches, on"] if one.at else ["On"]), level, again)
        yield self._told(path, {None: "those who need it", **self._sides_alone(), EVERYONE: "everyone"})

    def _route(self, path: Path, one: Route) -> Iterator[Item]:
        desk, walkers = self.desk, dict(self.names.choices("everyone"))
        who = self._picker("Who walks it", walkers, one.who, partial(desk.put, (*path, "who")))
        yield self._heading(path, sentence(who, "walks it"))
        loop = named("Round and round", QCheckBox("Round and round"))
        loop.setChecked(one.loop)
        loop.toggled.connect(partial(desk.put, (*path, "loop")))
        yield sentence(loop, button("Draw it again", lambda: desk.draw_route(int(path[1])), "small"))
        yield self._told(path, {None: "its own side", EVERYONE: "everyone", UMPIRE: "only the umpire"})

    def _rows(self, path: Path, rows: dict[str, Any]) -> Iterator[Item]:
        """Of a table or a deck."""
        is_table = path[0] == "tables"
        yield self._heading(path, self._key(path, "Name", titled(str(path[1])), as_id))
        for number, key in enumerate(rows):
            head = self._rolls(path, number, key) if is_table else self._key((*path, key), f"Card {number + 1}", key)
            drop = cross(f"Delete {key}", partial(self._drop_row, path, number))
            yield row(Grow(head), *[drop] * (len(rows) > 1 + is_table), gap=2)
            yield column(*self._effects((*path, key)), gap=2, margin=(12, 0, 0, 4))
        yield row(button("Add a row" if is_table else "Add a card", partial(self._add_row, path), "small"), None)

    def _rolls(self, path: Path, number: int, key: str) -> QWidget:
        rows, first = mission.measured_rows(part_at(self.desk.scenario, path))
        start = first + sum(rolls for rolls, _ in rows[:number])

        def resize(rolls: int) -> None:
            now, _ = mission.measured_rows(part_at(self.desk.scenario, path))
            now[number] = rolls, now[number][1]
            self.desk.put(path, mission.renumbered(now, first))

        spans = {n: f"{start} to {start + n - 1}" if n > 1 else str(start) for n in (*range(1, 21), rows[number][0])}
        return sentence("On a roll of", Picker(f"Rolls {key}", spans, rows[number][0], resize))

    def _add_row(self, path: Path) -> None:
        rows = part_at(self.desk.scenario, path)
        if path[0] == "decks":
            title = next(one for n in range(len(rows) + 1, 999) if (one := f"Card {n}") not in rows)
            self.desk.put((*path, title), ())
        else:
            now, first = mission.measured_rows(rows)
            self.desk.put(path, mission.renumbered([*now, (first, ())], first))

    def _drop_row(self, path: Path, number: int) -> None:
        """A table's rolls go to the row beside, so that it keeps its dice."""
        rows = part_at(self.desk.scenario, path)
        if path[0] == "decks":
            self.desk.put((*path, list(rows)[number]), GONE)
            return
        now, first = mission.measured_rows(rows)
        (rolls, _), heir = now.pop(number), max(number - 1, 0)
        now[heir] = now[heir][0] + rolls, now[heir][1]
        self.desk.put(path, mission.renumbered(now, first))

    def _key(self, path: Path, name: str, text: str, keyed: Callable[[str], str] = str.strip) -> Words:
        def rename() -> None:
            if (key := keyed(box.text())) and key != path[-1] and part_at(self.desk.scenario, path) is not None:
                renamed = self.desk.change(lambda: mission.key_renamed(self.desk.scenario, path, key))
                self.desk.open((*path[:-1], key if renamed else path[-1])[:2])

        box = Words(name, text, most=60)
        box.editingFinished.connect(rename)
        return box

    def _effects(self, path: Path) -> Iterator[Item]:
        effects = part_at(self.desk.scenario, path)
        for number in range(len(effects)):
            drop = cross(f"Delete effect {number + 1}", partial(self._drop_effect, path, number))
            yield row(Grow(sentence(*self._blanks((*path, number)))), column(drop, None), gap=2)
        prompt = "Do something else…" if effects == (FOR_NOW,) else "And also…" if effects else "Do something…"
        verbs = mission.verbs(self.names, Effect)
        yield row(Picker("Add an effect", verbs, None, partial(self._add_effect, path), prompt), None)

    def _add_effect(self, path: Path, verb: str) -> None:
        kept = (one for one in part_at(self.desk.scenario, path) if one != FOR_NOW)
        self.desk.put(path, (*kept, mission.new_sentence(self.names, Effect, verb)))

    def _drop_effect(self, path: Path, number: int) -> None:
        is_last = path[0] == "events" and len(part_at(self.desk.scenario, path)) == 1
        self.desk.put((*path, number), FOR_NOW if is_last else GONE)

    def _heading(self, path: Path, widget: QWidget) -> Item:
        return row(Grow(widget), column(cross("Delete it", lambda: self.desk.put(path, GONE)), None), gap=2)

    def _text(self, path: Path, name: str, hint: str, most: int = 200) -> Words:
        box = Words(name, part_at(self.desk.scenario, path), hint, most=most)
        box.textEdited.connect(lambda text: self.desk.put(path, text, typing=True))
        return box

    def _sides_alone(self) -> dict[str | None, str]:
        return {id: f"only {name}" for id, name in self.names.sides.items()}

    def _told(self, path: Path, audiences: dict[Any, str]) -> QWidget:
        told = part_at(self.desk.scenario, path).told
        picker = self._picker("Known to", audiences, told, lambda to: self.desk.put((*path, "told"), to or ()))
        return sentence("Known to", picker)

    def _picker(
        self, name: str, choices: dict[Any, str], ids: tuple[str, ...], chosen: Callable[[Any], object]
    ) -> Picker:
        """What a file has put there stays on the list, though it be several, or something that is gone."""
        value: Any = ids[0] if len(ids) == 1 else ids or None
        if value not in choices:
            choices = {value: listed(choices.get(id) or titled(id) for id in ids), **choices}
        return Picker(name, choices, value, lambda new: new == value or chosen(new))

    def _blanks(self, path: Path) -> list[str | QWidget]:
        one: Sentence = part_at(self.desk.scenario, path)
        uncounted = isinstance(one, Objective) and one.by_the_piece
        parts = _BLANK.split(re.sub(r"\[.*?\]" if uncounted else r"[\[\]]", "", one.form.sentence))
        return [self._blank(path, one, part) if index % 2 else part for index, part in enumerate(parts)]

    def _blank(self, path: Path, one: Sentence, name: str) -> QWidget:
        blank, title = one.form.blanks[name], titled(name)

        def fill(value: Any, *, typing: bool = False) -> None:
            if value is _NEW_PLACE:
                self.desk.draw_place(wanted_at=(*path, name))
            elif value not in (None, "") or blank.left_out is not None:
                now = int(value) if blank.kind == "turn" and value != EVERY else value
                self.desk.change(
                    lambda: mission.replaced(
                        self.desk.scenario,
                        path,
                        mission.filled_in(self.names, part_at(self.desk.scenario, path), name, now),
                    ),
                    typing=(*path, name) if typing else None,
                )

        if blank.kind == "number":
            least = -999 if name == "score" else 1
            return number_box(title, getattr(one, name), blank.left_out or "", partial(fill, typing=True), least)
        if blank.kind in ("text", "expression") or (blank.kind == "value" and "who" not in one.given):
            wide, most = (999, 2000 if name in ("say", "remind") else 30) if blank.kind == "text" else (110, 400)
            box = Words(title, getattr(one, name), wide=wide, most=most)
            box.textEdited.connect(lambda text: fill(as_id(text) if blank.kind == "value" else text, typing=True))
            if blank.kind == "value":
                box.setCompleter(completer := QCompleter(list(self.names.choices("value", one)), box))
                completer.activated.connect(lambda text: fill(text, typing=True))
            return box
        choices: dict[Any, str] = {None: blank.left_out} if blank.left_out and blank.kind != "audience" else {}
        choices |= self.names.choices(blank.kind, one)
        if blank.kind == "place":
            choices[_NEW_PLACE] = "Draw a new place…"
        return self._picker(title, choices, ids_in(one, name) or (EVERYONE,) * (blank.kind == "audience"), fill)
