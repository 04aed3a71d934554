"""A form for all of a scenario but its table and pieces: its story, the game's own fields, and the options."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QPlainTextEdit, QWidget

from ui.editor.model.sides import in_team, team_of, with_side, without_side
from ui.editor.model.work import Plan
from ui.editor.panels.id_lists import choices
from ui.editor.tools.canvas import EditorCanvas
from ui.forms.inputs import field_input
from ui.forms.model_form import ModelForm
from ui.forms.parts import Rows, tidy_focus
from ui.theme import SIDE_COLOURS, colour
from ui.widgets.basics import add, button, clear, column, divider, label, named, row
from ui.widgets.blanks import Words
from umpire.engine.errors import BadInput
from umpire.engine.fields import Flag, Param
from umpire.engine.state.scenario import SideEntry
from umpire.language.table.scenarios import MOST_SIDES, TeamScenario
from umpire.mechanics.darkness import NIGHT_SIGHT
from umpire.mechanics.missions.script import Scripted

COLOURS = ("Blue", "Orange", "Green", "Yellow", "Pink", "Cyan", "Lime", "Sand")
USUAL_NIGHT = 8
OBJECTIVES_FIRST = (
    "Mission says how the game is won, and who wins if time runs out. The usual way to win can still end it early."
)


def _line(name: str, text: str, typed: Callable[[str], object], most: int = 200) -> QLineEdit:
    box = named(name, QLineEdit(maxLength=max(most, len(text)), placeholderText=name))
    box.setText(text)
    box.setCursorPosition(0)
    box.textChanged.connect(typed)
    return box


def _paragraph(name: str, text: str, typed: Callable[[str], object]) -> QPlainTextEdit:
    box = named(name, QPlainTextEdit(tabChangesFocus=True, placeholderText=name))
    box.setPlainText(text)
    box.setFixedHeight(74)
    box.textChanged.connect(lambda: typed(box.toPlainText()))
    return box


def _overruled(scenario: Plan) -> list[str]:
    """A mission says who wins when time runs out, so the game's own field shows only while it makes a difference."""
    if not isinstance(scenario, Scripted) or not (scenario.objectives or scenario.otherwise):
        return []
    victory = getattr(scenario, "victory", None)
    in_force = not scenario.otherwise and getattr(victory, "at_time", "nobody") != "nobody"
    return [] if in_force else ["at_time"]


class Details(QWidget):
    def __init__(self, canvas: EditorCanvas) -> None:
        super().__init__()
        self._canvas, self._work = canvas, canvas.work
        self._body = column(margin=(14, 12, 12, 12))
        self.setLayout(self._body)
        self._showing: object = None

    def show_work(self) -> None:
        """It is built again only if it would look different, so that it keeps its place."""
        if self._subject() != self._showing:
            self._showing = self._subject()
            if self.isAncestorOf(QApplication.focusWidget() or self._canvas):
                self._canvas.setFocus()  # Or it would pass from field to field as they go, and scroll to the last.
            clear(self._body)
            for part in (self._story, self._rules, self._sides, self._options):
                part()
            add(self._body, None)
            tidy_focus(self)

    def _subject(self) -> object:
        fields = {name: value for name, value in self._work.scenario if name not in ("table", "pieces")}
        return fields, self._work.naming, [(id, token.name) for id, token in self._canvas.preview.tokens.items()]

    def _edit(self, run: object, changed: Callable[[], Plan]) -> bool:
        done = self._work.edit(changed, run=("details", run), form=self)
        self._showing = self._subject() if done else None
        return done

    def _set(self, name: str, value: object) -> None:
        self._edit(name, lambda: self._work.scenario.but(**{name: value}))

    def _story(self) -> None:
        scenario = self._work.scenario
        title = Words("Title", scenario.title, "Title", most=max(200, len(scenario.title)))
        title.textChanged.connect(partial(self._set, "title"))
        summary = _line("One line for the start page", scenario.summary, partial(self._set, "summary"), 400)
        briefing = _paragraph("Briefing for everyone", scenario.briefing, partial(self._set, "briefing"))
        add(self._body, title, summary, briefing)

    def _rules(self) -> None:
        scenario = self._work.naming.shown(self._work.scenario)
        fields = type(scenario).model_fields
        own = [name for name in fields if name not in Scripted.model_fields and name not in ("table", "teams")]
        shown = ["turns", *sorted(own, key=lambda name: name != "victory" and fields[name].annotation is not bool)]
        options = choices(self._work, self._canvas.preview)
        hidden = [name for name in fields if name not in shown]
        value = {name: getattr(scenario, name) for name in shown}
        form = ModelForm(type(scenario), value, options, first=shown, hidden=hidden, hidden_inside=_overruled(scenario))
        was = form.value()

        def typed() -> None:
            changed = {name: one for name, one in form.value().items() if one != was[name]}
            if changed and self._edit(tuple(changed), lambda: self._work.scenario.but(**changed)):
                was.update(changed)

        form.changed.connect(typed)
        add(self._body, 2, label("Rules and victory", "heading"), *self._night())
        add(
            self._body, *[label(OBJECTIVES_FIRST, "muted", wrap=True)] * bool(getattr(scenario, "objectives", ())), form
        )

    def _night(self) -> list[Rows]:
        if NIGHT_SIGHT not in self._work.system.options:
            return []
        rows, dark = Rows(), self._work.scenario.options.get(NIGHT_SIGHT.id, "0") != "0"

        def ticked() -> None:
            self._work.edit(lambda: self._work.scenario.but(options=self._with(NIGHT_SIGHT, USUAL_NIGHT * (not dark))))

        rows.put(
            "Night", field_input(Flag(), dark, "Night", ticked).widget, "Figures see only so far, or into a light."
        )
        if dark:
            rows.put("Inches of sight", self._option(NIGHT_SIGHT), "From centre to centre.")
        return [rows]

    def _sides(self) -> None:
        add(self._body, divider(), label("Sides", "heading"))
        for number, side in enumerate(self._work.scenario.sides, 1):
            name = _line(f"Name of side {number}", side.name, partial(self._set_side, side.id, "name"))
            told = partial(self._set_side, side.id, "briefing")
            top = row(name, self._colours(side, number), gap=6)
            add(self._body, top)
            self._team(side, number)
            add(self._body, _paragraph(f"Secret briefing for side {number}", side.briefing, told))
        if isinstance(scenario := self._work.scenario, TeamScenario) and len(scenario.sides) < MOST_SIDES:
            add(self._body, row(button("Add a side", partial(self._change_sides, with_side, COLOURS), "link"), None))

    def _team(self, side: SideEntry, number: int) -> None:
        if isinstance(scenario := self._work.scenario, TeamScenario) and len(scenario.sides) > 2:

            def typed(team: str) -> None:
                self._edit((side.id, "team"), partial(self._changed, in_team, side.id, team))

            remover = button("Remove side", partial(self._change_sides, without_side, side.id), "link")
            team = _line(f"Team of side {number}", team_of(scenario, side.id), typed)
            add(self._body, row(label("Team", "muted"), team, named(f"Remove side {number}", remover), gap=6))

    def _changed(self, change: Callable[..., Any], *how: object) -> Plan:
        changed: Plan = change(self._work.scenario, *how)
        return changed

    def _change_sides(self, change: Callable[..., Any], how: object) -> None:
        self._work.edit(partial(self._changed, change, how))

    def _colours(self, side: SideEntry, number: int) -> QComboBox:
        """The colour that a side has by its place need not be written down. One typed into the file is kept."""
        box = named(f"Colour of side {number}", QComboBox())
        usual = SIDE_COLOURS[(number - 1) % len(SIDE_COLOURS)]
        shades = {"" if shade == usual else shade: name for shade, name in zip(SIDE_COLOURS, COLOURS, strict=True)}
        shades.setdefault(side.colour, "Its own")
        for shade, name in shades.items():
            swatch = QPixmap(28, 28)
            swatch.fill(colour(shade or usual))
            box.addItem(swatch, name, shade)
        box.setCurrentIndex(box.findData(side.colour))
        box.currentIndexChanged.connect(lambda _: self._set_side(side.id, "colour", box.currentData()))
        return box

    def _set_side(self, id: str, name: str, text: str) -> None:
        def changed() -> Plan:
            scenario = self._work.scenario
            return scenario.but(sides=[one.but(**{name: text}) if one.id == id else one for one in scenario.sides])

        self._edit((id, name), changed)

    def _options(self) -> None:
        if options := [one for one in self._work.system.options if one != NIGHT_SIGHT]:
            rows = Rows()
            rows.setColumnStretch(0, 4)
            for option in options:
                rows.put(option.title, self._option(option))
            add(self._body, divider(), label("Game options", "heading"), rows)

    def _option(self, option: Param) -> QWidget:
        try:
            value = option.field.check(self._work.scenario.options.get(option.id, option.default))
        except BadInput:
            value = option.default
        made = field_input(option.field, value, option.title, lambda: self._set_option(option, made.read()))
        return made.widget

    def _set_option(self, option: Param, value: Any) -> None:
        self._set("options", self._with(option, value))

    def _with(self, option: Param, value: Any) -> dict[str, str]:
        others = {id: one for id, one in self._work.scenario.options.items() if id != option.id}
        text = str(value).lower() if isinstance(value, bool) else str(value)
        return others if value == option.default else others | {option.id: text}
