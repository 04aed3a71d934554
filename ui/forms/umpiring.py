"""The umpire's own cards, which every game has: Adjust, Add a piece, Note and Game options."""

import math
from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from ui.forms.cards import Card
from ui.forms.inputs import choice_input, field_input, text_input
from ui.forms.model_form import ModelForm
from ui.forms.parts import Input, Rows, tab_stops
from ui.session import Session
from ui.widgets.basics import add, button, clear, column, divider, frame, label, named, row
from ui.widgets.rule_marks import mark_chip
from umpire.engine.commands.place_names import as_shown
from umpire.engine.errors import UmpireError
from umpire.engine.fields import Option, Param, Spot, Text
from umpire.engine.rules import Command
from umpire.engine.scene import Board
from umpire.engine.state import EVERYONE, UMPIRE, Entity, Piece, Record, Settings, Side, State, TableRow, Tables
from umpire.engine.state.looks import Photo
from umpire.engine.state.naming import entity_name, name_of
from umpire.engine.words import titled
from umpire.storage.catalogue.loading import RuleText, load_rules, table_names

MANY_FIELDS = 12
MEASURING = (
    Option("map", "On the map", "The console is the table. It measures, and its answers stand unless you change them."),
    Option("tape", "With a tape", "The map is a sketch. You measure on the real table, and confirm what it proposes."),
    Option("none", "No positions", "No map is kept. Tap pieces on the tally board, and give ranges when asked."),
)


def _unheeded() -> None:
    """A card reads its inputs only when it is sent."""


def _sides(session: Session) -> list[Option]:
    return [Option(side.id, side.name) for side in session.view.sides]


def readers(session: Session, title: str, start: str) -> Input:
    options = [Option(UMPIRE, "The umpire only"), Option(EVERYONE, "Everyone"), *_sides(session)]
    return choice_input(options, start, title, _unheeded)


def _table_rows(session: Session, model: type[Record], values: Mapping[str, Any]) -> dict[str, list[Option]]:
    """A field that is named after one of the game's tables, as `weapon` is after `weapons`, lists that table's rows."""
    tables, names, options = session.game.state.one(Tables), table_names(session.game.system), {}
    for name, field in model.model_fields.items():
        rows: Mapping[str, TableRow] = next(
            (getattr(tables, table) for table in (name, f"{name}s") if table in names), {}
        )
        value = values.get(name) or ()
        held = value if isinstance(value, tuple | dict) else [value]
        if rows and all(isinstance(one, str) and one in rows for one in held):
            blank = [Option("", "None")] * (field.default == "")
            options[name] = blank + [Option(id, one.name or titled(id)) for id, one in rows.items()]
    return options


def _named_ids(session: Session, entity: Entity) -> dict[str, list[Option]]:
    """For each field that names something: what the game accepts there, and what it holds now."""
    state, system, options = session.known, session.game.system, {}
    accepted = {name: ids for name, (_, ids) in system.vocabulary(state, entity).items()}
    if isinstance(entity, Piece):
        accepted.setdefault("profile", [one.id for one in system.profiles(state["tables"])])
    kept = entity.all_bookkeeping()
    for name, field in type(entity).model_fields.items():
        value = getattr(entity, name)
        held = [one for one in (value if isinstance(value, tuple | dict) else [value]) if one and isinstance(one, str)]
        if name in accepted and value is None:
            options[name] = [Option("", "None")]
        if (name in accepted or name in kept) and (ids := dict.fromkeys([*accepted.get(name, ()), *held])):
            options[name] = [Option("", "None")] * (field.default == "") + [
                Option(id, name_of(state, id)) for id in ids
            ]
    return options


def _entry(state: State, entity: Entity) -> Option:
    kind = f"{titled(entity.tag)}: " if hasattr(entity, "name") and not isinstance(entity, Piece) else ""
    return Option(entity.id, kind + entity_name(state, entity))


class AdjustCard(Card):
    """It shows what the present view knows and sends only what was changed, so it gives no secret away."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, "Adjust", "Apply")
        self._known = known = session.known
        self._entities = entities = [one for one in known if not isinstance(one, Tables | Settings | Photo)]
        entities.sort(key=lambda one: (one.id != "clock", not isinstance(one, Side), not isinstance(one, Piece)))
        self._selected = next((id for id in session.selection if id in known), None)
        options = [_entry(known, one) for one in entities]
        self._which = choice_input(options, self._selected or "clock", "What to adjust", self._show)
        self._place = column()
        self._remover = button("Remove", lambda: self.send(Command("remove", self._which.read())), "danger")
        self._finder = named("Find a field", QLineEdit(placeholderText="Find a field", clearButtonEnabled=True))
        self._finder.textChanged.connect(lambda text: self.form.narrow(text))
        add(self.body, self._which.widget, self._finder, divider(), self._place)
        add(self.buttons, self._remover)
        self._show()

    def first_input(self) -> QWidget | None:
        return next(tab_stops(self.form), None) if self._selected else super().first_input()

    def command(self) -> Command | None:
        changes = {name: value for name, value in self.form.value().items() if value != self._start[name]}
        return Command("adjust", self._which.read(), changes) if changes else None

    def _show(self) -> None:
        entity, sides = self._known[self._which.read()], _sides(self.session)
        phases = [Option(phase, titled(phase)) for phase in self.session.view.scene.phases]
        options = {"side": sides, "winner": sides} | ({"phase": phases} if entity.id == "clock" else {})
        options = _table_rows(self.session, type(entity), entity.__dict__) | _named_ids(self.session, entity) | options
        hidden = ("id", "order", *(("system", "scenario") if entity.id == "setup" else ()), "picture")
        folded = entity.all_bookkeeping()
        entity = as_shown(self.session.game.system, self._known, entity)
        self.form = ModelForm(type(entity), entity, options, first=_leading(entity), hidden=hidden, folded=folded)
        self._start = self.form.value()
        clear(self._place)
        add(self._place, self.form)
        self._remover.setVisible(isinstance(entity, Piece))
        self._finder.clear()
        self._finder.setVisible(len(self._start) > MANY_FIELDS)
        self.complain("")
        self.rearranged()


def _leading(entity: Entity) -> list[str]:
    """Who it is, then its game's own fields, which are what an umpire corrects. Where it stands comes last."""
    own = [name for name in type(entity).model_fields if name not in Piece.model_fields and name != "at"]
    return ["name", "label", "player", *own] if isinstance(entity, Piece) else []


def _place_on(board: Board) -> Input:
    """A hex by its name, or else a point. It starts in the middle."""
    middle = board.width / 2, board.height / 2
    if not board.cells:
        return field_input(Spot(), middle, "Where", _unheeded)
    centres = {cell.name: cell.centre for cell in board.cells}
    nearest = min(centres, key=lambda name: math.dist(centres[name], middle))
    hexes = choice_input([Option(name, name) for name in centres], nearest, "Hex", _unheeded)
    return Input(hexes.widget, lambda: centres[hexes.read()])


class AddCard(Card):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Add a piece", "Add")
        system, board = session.game.system, session.view.scene.board
        self._profiles = {one.id: one for one in system.profiles(session.game.state["tables"])}
        options = [
            Option(id, one.title, f"{one.points} points" * bool(one.points)) for id, one in self._profiles.items()
        ]
        self._profile = choice_input(options, None, "Profile", self._show_side)
        self._side_place = column()
        self._at = _place_on(board) if board else None
        rows = Rows()
        rows.put("Side", frame(self._side_place))
        placed: dict[str, Any] = {}
        if self._at and system.board:
            if board and session.view.measuring != "none":
                how = "" if board.cells else "East and south of the corner. "
                rows.put("Hex" if board.cells else "Where", self._at.widget, f"{how}You can drag it afterwards.")
            placed = system.board.place(session.game.state, self._at.read())
        self.form = ModelForm(
            system.placement,
            None,
            _table_rows(session, system.placement, {}),
            hidden=("id", "profile", "side", "at", "photo", *placed),
        )
        self._start = self.form.value()
        add(self.body, self._profile.widget, rows, self.form)
        self._show_side()

    def command(self) -> Command:
        required = {name for name, one in self.session.game.system.placement.model_fields.items() if one.is_required()}
        given = {name: one for name, one in self.form.value().items() if one != self._start[name] or name in required}
        where = {"at": self._at.read()} if self._at else {}
        return Command("add", args={"profile": self._profile.read(), "side": self._side.read(), **where, **given})

    def _show_side(self) -> None:
        """A profile brings its usual side with it."""
        sides, profile = _sides(self.session), self._profiles.get(self._profile.read())
        ids = [side.value for side in sides]
        now = self._side.read() if self._side_place.count() else next(iter(ids), None)
        start = profile.side if profile and profile.side in ids else now
        self._side: Input = choice_input(sides, start, "Side", _unheeded, optional=True)
        clear(self._side_place)
        add(self._side_place, self._side.widget)
        self.rearranged()


class NoteCard(Card):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Note", "Add to the log")
        self._text = text_input({"maxLength": Text().most}, "", "Note", _unheeded)
        self._to = readers(session, "Who reads it", UMPIRE)
        rows = Rows()
        rows.put("Who reads it", self._to.widget)
        add(self.body, self._text.widget, rows)

    def command(self) -> Command:
        return Command("note", args={"text": self._text.read(), "to": self._to.read()})


class OptionsCard(Card):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Game options", "Apply")
        system, settings = session.game.system, session.game.state.one(Settings)
        self._settings: dict[str, Input] = {}
        if system.board:
            ways = [way for way in MEASURING if way.value in system.measuring]
            self._settings["measuring"] = choice_input(ways, settings.measuring, "Measuring", _unheeded)
            add(self.body, label("Measuring", "value"), self._settings["measuring"].widget)
        try:
            rules = load_rules(system)
        except UmpireError:
            rules = {}
        for option in system.options:
            self._add(option, settings.options.get(option.id, option.default), rules.get(option.rule))
        if not self._settings:
            add(self.body, label("This game has no options.", "muted"))
        self._start = {id: one.read() for id, one in self._settings.items()}

    def command(self) -> Command | None:
        changes = {id: one.read() for id, one in self._settings.items() if one.read() != self._start[id]}
        return Command("settings", args=changes) if changes else None

    def _add(self, option: Param, value: Any, rule: RuleText | None) -> None:
        self._settings[option.id] = made = field_input(option.field, value, option.title, _unheeded)
        add(self.body, 2, divider(), label(option.title, "value", wrap=True), made.widget)
        if rule:
            text = label(rule.whole, "muted", wrap=True)
            link = button(f"Rule: {rule.title}", lambda: text.setVisible(text.isHidden()), "link")
            link.setMinimumWidth(60)
            add(self.body, row(link, None, mark_chip(rule.mark)), text)
            text.hide()
