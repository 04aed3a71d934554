"""A form for whatever is selected."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QApplication, QHBoxLayout, QWidget

from ui.editor.model import changes, shapes
from ui.editor.model.ids import with_id
from ui.editor.model.mission import taken_ids
from ui.editor.model.work import Plan
from ui.editor.panels.id_lists import accepted, choices, customary, naming_pieces, saved_documents
from ui.editor.panels.several import Several
from ui.editor.tools.canvas import EditorCanvas
from ui.forms.model_form import ModelForm
from ui.forms.parts import Rows, tab_stops
from ui.forms.photos import PhotoPicker
from ui.theme import party_of
from ui.widgets.actions import Action
from ui.widgets.basics import Grow, add, button, clear, column, label, row
from ui.widgets.blanks import Words
from umpire.boards.measured.terrain import WALLED, Feature, MeasuredScenario
from umpire.engine.fields import Option
from umpire.engine.state.scenario import Placement
from umpire.engine.words import inches, plural, titled
from umpire.language.game_file import LOOKS
from umpire.mechanics.missions.places import as_id
from umpire.storage.catalogue.own_terrain import own_terrain

DOOR_FIELDS = ("hinged", "locked", "secret", "key")
NOTHING = "Nothing is selected. Click a piece or some terrain on the table, and its details appear here."


def _feature_fields(feature: Any, scenario: Plan) -> list[str]:
    """Only those that mean something for its kind."""
    kind, works_doors = feature.kind, isinstance(scenario, MeasuredScenario) and scenario.works_doors
    if isinstance(feature, Feature):
        apt = {
            "levels": kind in WALLED,
            "material": kind == "building",
            "shut": kind == "door",
            **dict.fromkeys(DOOR_FIELDS, kind == "door" and works_doors),
            "height": kind not in ("zone", "door", "road", "light"),
            "width": not feature.is_area,
            "level": kind != "zone" and kind not in WALLED,
        }
    else:
        apt = {"level": kind == "hill", "hexes": True, "beside": kind == "wall"}
    return ["name", "kind", *["side"] * (kind == "zone"), *(name for name, shown in apt.items() if shown)]


def _as_it_stands(feature: Any) -> Any:
    """A door with what its other fields imply."""
    is_door = isinstance(feature, Feature) and feature.kind == "door"
    return feature.but(shut=feature.is_closed, hinged=feature.is_worked) if is_door else feature


def _for_a_door(changed: dict[str, Any]) -> dict[str, Any]:
    """A locked door is shut and hinged, so one that is not cannot stay locked."""
    if changed.get("locked"):
        return {"shut": True, "hinged": True}
    if changed.get("hinged") is False:
        return {"locked": False, "secret": False, "key": None}
    return {"locked": False, "secret": False} if changed.get("shut") is False else {}


class Inspector(QWidget):
    def __init__(self, canvas: EditorCanvas) -> None:
        super().__init__()
        self._duplicate = Action(canvas, "Duplicate", canvas.duplicate, "Ctrl+D")
        self._canvas, self._work = canvas, canvas.work
        self._body = column(margin=(14, 12, 12, 12))
        self.setLayout(self._body)
        self.form: ModelForm | None = None
        self._was: dict[str, Any] = {}
        self._everything = False
        self.add_rule: Callable[[], object] | None = None
        """Gives the selected figure a special rule, on a page that has them."""

    def show_work(self) -> None:
        """The keyboard stays in the field that it was in, or else goes to the table."""
        focus = QApplication.focusWidget()
        field = focus.accessibleName() if focus and self.form and self.form.isAncestorOf(focus) else None
        if focus and self.isAncestorOf(focus):
            self._canvas.setFocus()
        self._build()
        if self.form and field:
            next((one for one in tab_stops(self.form) if one.accessibleName() == field), self._canvas).setFocus()

    def _build(self) -> None:
        clear(self._body)
        work = self._work
        if not (work.piece or work.feature):
            self.form = None
            add(self._body, *(self._several() if work.group else [label(NOTHING, "muted", wrap=True)]), None)
            return
        title, detail, self.form = self._piece_form() if work.piece else self._feature_form()
        self._was = self.form.value()
        self.form.changed.connect(self._typed)
        add(self._body, self._heading(title, detail), *self._statistics(), *self._photo_picker())
        add(self._body, *self._rule_link(), self.form)
        add(self._body, *self._id_row())
        if work.piece and work.piece.rare_fields and not self._everything:
            add(self._body, row(button("Show the campaign's fields", self._show_everything, "link"), None))
        add(self._body, None)

    def _heading(self, title: str, detail: str) -> QHBoxLayout:
        delete = button("Delete", self._canvas.delete, "small", "Delete")
        heading = column(label(title, "strong", wrap=True), label(detail, "muted", wrap=True), gap=0)
        return row(Grow(heading), self._duplicate.button("small"), delete, gap=4)

    def _several(self) -> tuple[QHBoxLayout, Several]:
        work = self._work
        counts = {"piece": len(work.pieces), "feature": len(work.group) - len(work.pieces)}
        detail = ", ".join(plural(number, what) for what, number in counts.items() if number)
        return self._heading(f"{len(work.group)} selected", detail), Several(work, self)

    def _statistics(self) -> list[QWidget]:
        token = self._canvas.token
        text = " · ".join(f"{one.name}\N{NO-BREAK SPACE}{one.value}" for one in token.stats) if token else ""
        return [label(text, wrap=True)] if text else []

    def _rule_link(self) -> list[QHBoxLayout]:
        names = self._canvas.preview.names
        if self.add_rule and names and any(one.id == self._work.selection for one in names.fighters):
            return [row(button("Add a special rule", self.add_rule, "link"), None)]
        return []

    def _id_row(self) -> list[Rows]:
        """It changes only when it is all typed, as half an id may be another's."""
        if not (piece := self._work.piece):
            return []
        box = Words("Id", piece.id, most=60)
        box.editingFinished.connect(lambda: self._change_id(piece.id, as_id(box.text())))
        rows = Rows()
        rows.put("Id", box, "What an event's condition and the file call it.")
        return [rows]

    def _change_id(self, old: str, new: str) -> None:
        work, names = self._work, self._canvas.preview.names
        if new not in ("", old) and any(one.id == old for one in work.scenario.pieces):
            taken, selected = taken_ids(names) if names else (), work.selection == old
            if work.edit(lambda: with_id(work.scenario, old, new, naming_pieces(work.system), taken)) and selected:
                work.select(new)

    def _show_everything(self) -> None:
        self._everything = True
        self.show_work()

    def _photo_picker(self) -> list[QWidget]:
        """A marker has none: a game may deal them out under other ids."""
        token, work = self._canvas.token, self._work
        if not work.piece or token is None or token.shape == "marker":
            return []
        picker = PhotoPicker(token, party_of(self._canvas.preview.sides, token.side))
        run = work.selection, "photo"
        picker.changed.connect(lambda: work.edit(lambda: self._changed({"photo": picker.photo}), run=run, form=self))
        return [picker]

    def _piece_form(self) -> tuple[str, str, ModelForm]:
        work, piece, token = self._work, self._work.piece, self._canvas.token
        fields, profile = type(piece).model_fields, work.profiles.get(piece.profile)
        own = [name for name in fields if name not in Placement.model_fields and name not in ("at", "hex")]
        usual, marker = customary(work.system.id).get(piece.profile, set()), bool(token and token.shape == "marker")
        given = {name for name in fields if getattr(piece, name) != fields[name].default}
        in_use, rare = usual | given, set() if self._everything else set(piece.rare_fields) - given
        inapt = [name for name in own if (name in piece.marker_fields) != marker] + ["facing"] * marker
        hidden = ["id", "photo", *rare, *(name for name in inapt if name not in in_use)]
        own.sort(
            key=lambda name: (
                name not in ("captive", "arrives"),
                name not in usual,
                fields[name].annotation is not bool,
            )
        )
        first = ["name", "label", "squad", *own, "side", "facing"]
        options = accepted(work, self._canvas.preview, choices(work, self._canvas.preview))
        unused = [*(name for name in own if options.get(name) == []), *(profile.unused if profile else ())]
        hidden += [name for name in unused if name not in given]
        form = ModelForm(
            type(piece), work.naming.shown(piece), options, first=first, hidden=hidden, saved=saved_documents(work)
        )
        points = plural(profile.points, "point") if profile and profile.points else ""
        return profile.title if profile else piece.profile, points, form

    def _feature_form(self) -> tuple[str, str, ModelForm]:
        feature = self._work.feature
        shown, measured = _feature_fields(feature, self._work.scenario), isinstance(feature, Feature)
        own = [Option(id, titled(id)) for id in own_terrain(self._work.system)]
        if feature.counts_as:
            shown[shown.index("kind")] = "counts_as"
        elif own and feature.kind in LOOKS["measured" if measured else "hexes"]:
            shown.insert(shown.index("kind") + 1, "counts_as")
        hidden = [name for name in type(feature).model_fields if name not in shown]
        sides = [Option(side.id, side.name) for side in self._work.scenario.sides]
        options = {"side": sides, "key": sides, "counts_as": own}
        value = self._work.naming.shown(_as_it_stands(feature))
        form = ModelForm(type(feature), value, options, first=shown, hidden=hidden)
        size = (
            " × ".join(map(inches, shapes.extent(feature))) if measured else plural(len(feature.cells), "hex", "hexes")
        )
        return titled(feature.counts_as or feature.kind), size, form

    def _typed(self) -> None:
        if self.form is None:
            return
        now, work = self.form.value(), self._work
        changed = {name: value for name, value in now.items() if value != self._was[name]}
        if look := own_terrain(work.system).get(changed.get("counts_as", "")):
            changed["kind"] = look
        reshapes = "counts_as" in changed or "kind" in changed or "profile" in changed
        if isinstance(work.feature, Feature) and changed.keys() & {"shut", *DOOR_FIELDS}:
            changed, reshapes = changed | _for_a_door(changed), True
        run = work.selection, *changed
        if changed and work.edit(lambda: self._changed(changed), run=run, form=None if reshapes else self):
            self._was = self._was if reshapes else now

    def _changed(self, fields: dict[str, Any]) -> Plan:
        work = self._work
        if work.piece:
            return work.with_piece(work.piece.but(**work.typed(work.piece, fields)))
        return changes.with_changes(
            work, {int(work.selection or 0): work.feature.but(**work.typed(work.feature, fields))}
        )
