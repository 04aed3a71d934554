"""The form for any part of a game file, made from its schema."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from ui.forms.parts import Fold
from ui.forms.schema import Shape, is_optional, members, resolved, schema_of
from ui.widgets.basics import Grow, Item, add, button, column, frame, label, named, row, tooltip
from ui.widgets.blanks import LINE, cross
from ui.widgets.layouts import Flow
from ui.workshop import controls, naming, wording
from ui.workshop.controls import Marks
from ui.workshop.spots import Spot
from ui.workshop.steps import StepsForm
from umpire.engine.words import folded
from umpire.language import GameFile

LABEL, NUMBER, LONG_TEXT = 150, 70, 1000
ONLY_WORDS = ("title", "text", "says", "key")
"""These change nothing in play, so they follow an action's steps."""
EXPRESSION = 400
"""The longest that one may be, which is how the schema tells it from other text."""


class Form:
    """`redraw` is for when rows have come or gone. `unfolded` holds the headings that are open, across redraws."""

    def __init__(self, redraw: Callable[[], None], unfolded: set[Any]) -> None:
        self.marks, self._redraw, self._unfolded = Marks(), redraw, unfolded
        self.newest: Spot | None = None
        """A row that has just been added, which takes the keys in the next form."""
        self._schema = schema_of(GameFile)

    def shape(self, given: Shape | None = None) -> Shape:
        """With references followed. Of something that may be empty, what it is otherwise."""
        shape = resolved(self._schema if given is None else given, self._schema)
        if kinds := members(shape):
            own = {key: value for key, value in shape.items() if key != "anyOf"}
            return {**self.shape(kinds[0]), **own, "optional": is_optional(shape)}
        return shape

    def inner(self, shape: Shape) -> Shape:
        """Of each of a list's items, or a mapping's values."""
        found = (shape.get("items"), *shape.get("patternProperties", {}).values(), shape.get("additionalProperties"))
        return self.shape(next((one for one in found if isinstance(one, dict)), {}))

    def fields(self, shape: Shape) -> dict[str, Shape]:
        return {folded(key): self.shape(one) for key, one in shape.get("properties", {}).items() if "const" not in one}

    def change(self, change: Callable[..., object], *given: Any) -> None:
        change(*given)
        self._redraw()

    def record(
        self, spot: Spot, shape: Shape, first: Sequence[str] = (), without: Collection[str] = (), name: str = ""
    ) -> QLayout:
        """With `first`, any other field that the file does not use is folded away."""
        fields = {key: one for key, one in self.fields(shape).items() if key not in without}
        last = ONLY_WORDS if "steps" in fields else ()
        spare = [key for key in fields if first and key not in first and (spot / key).value is None]
        used = (key for key in fields if key not in spare)
        shown = sorted(used, key=lambda key: (key in last, self._is_large(fields[key])))
        lines = column(*(self.field(spot / key, fields[key], name) for key in shown), self.marks.note(spot), gap=6)
        for stray in (one for one in spot.entries() if folded(str(one.key)) not in map(folded, shape["properties"])):
            remove = button(f"Take out “{stray.key}”", partial(self.change, stray.set, None), "link")
            add(lines, row(remove, None))
        if spare:
            add(lines, *self._fold(spot, lambda: [self.field(spot / key, fields[key], name) for key in spare]))
        return lines

    def field(self, spot: Spot, shape: Shape, within: str = "") -> QLayout:
        title = wording.label_of(str(spot.key), shape)
        control, hint = self.control(spot, shape, f"{within} {title}".strip()), wording.hint_of(shape)
        if self._is_large(shape):
            heading = row(label(title, "heading"), Grow(label(hint, "muted", wrap=True)))
            return column(6, heading, control, self.marks.note(spot), gap=4)
        name = label(title, wrap=True)
        name.setFixedWidth(LABEL)
        name.setMinimumHeight(LINE)
        control.setToolTip(tooltip(hint))
        narrow = "enum" in shape or shape.get("type") in ("integer", "number", "boolean")
        beside = row(control, Grow(label(hint, "muted", wrap=True))) if narrow else row(control)
        line = row(name, Grow(column(beside, self.marks.note(spot), gap=2)))
        line.setAlignment(name, Qt.AlignmentFlag.AlignTop)
        return line

    def control(self, spot: Spot, shape: Shape, name: str, *, keep: bool = False, hint: str | None = None) -> QWidget:
        kind, key = shape.get("type"), str(spot.key)
        hint = wording.hint_of(shape) if hint is None else hint
        if self._is_steps(shape):
            return StepsForm(self.marks, self._redraw).of(spot, "Step" if key == "steps" else f"{name}: step")
        if "properties" in shape:
            return frame(self.record(spot, shape, name=name))
        if kind == "object":
            return self._rows(spot, shape, name)
        if kind == "array":
            return self._list(spot, shape, name)
        return self.marks.box(spot, self._single(spot, shape, name, hint, keep))

    def _single(self, spot: Spot, shape: Shape, name: str, hint: str, keep: bool) -> QWidget:
        kind, usual = shape.get("type"), shape.get("default")
        if "enum" in shape:
            choices = {one: wording.choice_name(str(spot.key), one) for one in shape["enum"]}
            return controls.picker(
                spot, name, {"": "None"} | choices if shape.get("optional") else choices, usual or ""
            )
        if looks := spot.key == "looks-like" and naming.offered(spot):
            return controls.picker(spot, name, looks)
        if kind == "boolean":
            return controls.tick(spot, name, usual=bool(usual))
        if kind in ("integer", "number"):
            box = controls.text_box(spot, name, "" if usual is None else f"{usual:g}", wide=NUMBER, keep=keep)
            box.setMaximumWidth(NUMBER)
            return box
        if shape.get("maxLength", 0) > LONG_TEXT and spot.route[-2:-1] not in (("require",), ("rules",)):
            return controls.paragraph(spot, name, hint, keep=keep)
        box = controls.text_box(spot, name, usual or hint, keep=keep)
        return box.completing(partial(naming.expression_names, spot)) if shape.get("maxLength") == EXPRESSION else box

    def _is_steps(self, shape: Shape) -> bool:
        return shape.get("type") == "array" and self.inner(shape).get("model") == "Step"

    def _is_large(self, shape: Shape) -> bool:
        inner = self.inner(shape)
        return shape.get("type") == "object" or "properties" in inner or inner.get("maxLength", 0) > LONG_TEXT

    def _fold(self, spot: Spot, rows: Callable[[], list[QLayout]]) -> list[Item]:
        heading, is_open = Fold("More settings"), spot.route in self._unfolded
        heading.setChecked(is_open)
        heading.clicked.connect(lambda: self.change(self._unfolded.symmetric_difference_update, [spot.route]))
        return [heading, *(rows() if is_open else ())]

    def _list(self, spot: Spot, shape: Shape, name: str) -> QWidget:
        if not self._is_large(shape):
            if (choices := naming.offered(spot)) is None:
                return self.marks.box(spot, controls.list_box(spot, name, wording.hint_of(shape)))
            return frame(Flow(*controls.chips(spot, name, choices), gap=4))
        inner, lines = self.inner(shape), column(gap=6)
        for number, one in enumerate(spot.each(), 1):
            called = f"{name} {number}"
            up = named(f"{called}: move up", button("↑", partial(self.change, one.move, -1), "link", "Move it up"))
            up.setFixedSize(22, LINE)
            up.setEnabled(number > 1)
            tools = column(row(up, cross(f"Remove {called}", partial(self.change, one.set, None)), gap=0), None)
            if "properties" in inner:
                first = list(self.fields(inner))[:3]
                add(lines, frame(row(Grow(self.record(one, inner, first, name=called)), tools, margin=10), "panel"))
            else:
                add(lines, row(Grow(self.control(one, inner, called, keep=True)), tools))
        fresh = {key: f"{key}-{len(spot.items) + 1}" for key in inner.get("required", ())}
        return self._with_add(lines, spot, partial(spot.append, fresh or ""))

    def _rows(self, spot: Spot, shape: Shape, name: str) -> QWidget:
        key, inner, lines = str(spot.key), self.inner(shape), column(gap=4)
        hints = wording.COLUMNS.get(key, ("Its name", ""))
        for number, one in enumerate(spot.entries(), 1):
            called = f"{name} {number}"
            title = self.marks.box(one, controls.key_box(one, called, hints[0]))
            title.setFixedWidth(300 if key == "require" else LABEL)
            if key == "require":
                title.completing(partial(naming.expression_names, one))
            line = row(title, *self._beside(one, inner, called, hints[1]), gap=6)
            add(line, remove := cross(f"Remove {called}", partial(self.change, one.set, None)))
            for widget in (title, remove):
                line.setAlignment(widget, Qt.AlignmentFlag.AlignTop)
            add(lines, line, self.marks.note(one))
        return self._with_add(lines, spot, lambda: self._add_row(spot, inner))

    def _beside(self, spot: Spot, shape: Shape, name: str, hint: str) -> list[Item]:
        if "properties" not in shape:
            return [Grow(self.control(spot, shape, f"{name}: value", keep=True, hint=hint))]
        parts: list[Item] = []
        for key, field in self.fields(shape).items():
            if key != "to" or (spot / key).value:
                short = {**field, "maxLength": min(field.get("maxLength", 0), LONG_TEXT)}
                control = self.control(spot / key, short, f"{name}: {key}", hint="always" if key == "if" else "")
                parts += [label(key, "muted"), Grow(control, 3 if key in ("if", "text") else 1)]
        return parts

    def _add_row(self, spot: Spot, inner: Shape) -> None:
        if spot.key == "require":
            (spot / next(filter(spot.is_free, (f"range <= {n}" for n in range(24, 999))))).set("Out of range.")
        elif self._is_steps(inner):
            (spot / spot.free_name("outcome")).set([{"say": "Something happens."}])
        else:
            value = dict.fromkeys(inner.get("required", ()), "1") if "properties" in inner else ""
            (spot / spot.free_name("new" if spot.key == "ask" else "New", " ")).set(value)

    def _with_add(self, lines: QLayout, spot: Spot, append: Callable[[], object]) -> QWidget:
        def added() -> None:
            append()
            self.newest = (spot.entries() or spot.each())[-1]

        more = button(f"Add {wording.NEW.get(str(spot.key), 'one')}", partial(self.change, added), "link")
        return frame(column(lines, row(more, None), gap=2))
