"""A form for any pydantic model."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ui.forms import inputs as plain
from ui.forms.inputs import Folded, Items, Saved, optional_input, saved_list
from ui.forms.parts import Input, Rows, tab_stops, tidy_focus
from ui.forms.schema import Shape, fits, is_optional, is_point, members, resolved, schema_of, summary, title_of
from ui.widgets.basics import add, clear, column, frame, row
from umpire.engine.fields import Flag, Option
from umpire.engine.words import titled


class ModelForm(QWidget):
    """`value()` is JSON for the model, which it does not validate. Whatever is left alone comes back as it was given.

    `options` turn the text fields of those names, at any depth, into lists; of a mapping they list the keys.
    `first` names the fields to put at the top, and `hidden` those to pass through unseen.
    `hidden_inside` does the same for the fields of nested records.
    `folded` gives titles to those that go last, under a heading that opens.
    `saved` offers ready-made values for nested records, by their model's name.
    """

    changed = Signal()

    def __init__(
        self,
        model: type[BaseModel],
        value: BaseModel | Mapping[str, Any] | None = None,
        options: Mapping[str, Sequence[Option]] | None = None,
        *,
        first: Sequence[str] = (),
        hidden: Sequence[str] = (),
        hidden_inside: Sequence[str] = (),
        folded: Mapping[str, str] | None = None,
        saved: Mapping[str, Saved] | None = None,
    ) -> None:
        super().__init__()
        self._schema, self._options, self._saved = schema_of(model), options or {}, saved or {}
        self._labels = {one.value: one.label for listed in self._options.values() for one in listed}
        self._hidden_inside = hidden_inside
        self._root: Input | None = None
        given = to_jsonable_python(value, by_alias=True)
        self._root = self._record(resolved(self._schema, self._schema), given, first, hidden, folded)
        self.setLayout(column(self._root.widget))
        if folded:
            self.narrow("")
        tidy_focus(self)
        if stop := next(tab_stops(self), None):
            self.setFocusProxy(stop)

    def value(self) -> dict[str, Any]:
        return dict(self._root.read()) if self._root else {}

    def narrow(self, text: str) -> None:
        """Shows only the fields whose label or hint has this text. The others keep their values."""
        if self._root and isinstance(rows := self._root.widget.layout(), Rows):
            rows.narrow(text)

    def _edited(self) -> None:
        if self._root:
            self._root.read()
            self.changed.emit()

    def _reshaped(self) -> None:
        if self._root:
            tidy_focus(self)
            self._edited()

    def _input(self, shape: Shape, name: str, title: str, value: Any, *, listed: bool = False) -> Input:
        shape = resolved(shape, self._schema)
        kind = shape.get("type")
        if members(shape):
            return self._union(shape, name, title, value)
        if choices := self._choices(shape, name):
            return plain.choice_input(choices, value, title, self._edited)
        if "properties" in shape:
            return self._folded(shape, title, value, listed=listed)
        if kind == "array":
            return self._array(shape, name, title, value)
        if kind == "object":
            return self._mapping(shape, name, title, value)
        if kind == "boolean":
            return plain.field_input(Flag(), value, title, self._edited)
        if kind in ("integer", "number"):
            return plain.number_input(shape, value, title, self._edited)
        if kind == "string":
            return plain.text_input(shape, value, title, self._edited)
        return plain.json_input(value, title, self._edited)

    def _choices(self, shape: Shape, name: str) -> Sequence[Option]:
        listed = self._options.get(name, ())
        if "enum" not in shape and "const" not in shape:
            return listed if shape.get("type") == "string" else ()
        named = {one.value: one for one in listed}
        return [named.get(one.value, one) for one in plain.choices_of(shape)]

    def _record(
        self,
        shape: Shape,
        value: Any,
        first: Sequence[str] = (),
        hidden: Sequence[str] = (),
        folded: Mapping[str, str] | None = None,
    ) -> Input:
        given, fields = value if isinstance(value, dict) else {}, shape["properties"]
        rows, inputs, folded = Rows(), {}, folded or {}
        ahead = (name for name in (*first, *fields) if name in fields and name not in folded)
        for name in dict.fromkeys([*ahead, *folded]):
            field = fields[name]
            if name == next(iter(folded), None):
                rows.fold("Book-keeping")
            if name not in hidden and "const" not in field:
                title = folded.get(name) or title_of(name, field)
                inputs[name] = made = self._input(field, name, title, given.get(name, field.get("default")))
                rows.put(
                    "" if isinstance(made.widget, Folded) else title,
                    made.widget,
                    "" if name in folded else field.get("description", ""),
                    wide=made.wide,
                )
        kept = {name: one["const"] for name, one in fields.items() if "const" in one and name not in hidden}
        kept |= {name: given[name] for name in hidden if name in given}
        return Input(frame(rows), lambda: kept | {name: one.read() for name, one in inputs.items()}, wide=True)

    def _folded(self, shape: Shape, title: str, value: Any, *, listed: bool) -> Input:
        """One of a list starts folded unless it is new, and is headed by what it holds."""

        def heading(now: Any) -> str:
            return summary(now, self._labels) or title if listed else title

        fold = Folded(partial(self._record, shape, hidden=self._hidden_inside), value, heading, self._reshaped)
        fold.heading.setChecked(not listed or value is None)
        if not listed and (saved := self._saved.get(shape.get("model", ""))):
            add(fold.top, saved_list("Use a saved one…", saved, fold.replace))
        return Input(fold, fold.read, wide=True)

    def _union(self, shape: Shape, name: str, title: str, value: Any) -> Input:
        kinds = [resolved(one, self._schema) for one in members(shape)]
        if not is_optional(shape):
            return self._either(kinds, name, title, value)
        if len(kinds) == 1 and (choices := self._choices(kinds[0], name)):
            return plain.choice_input(choices, value, title, self._edited, optional=True)
        if len(kinds) == 1 and kinds[0].get("type") == "string":
            return plain.text_input(kinds[0], value, title, self._edited, optional=True)
        return optional_input(partial(self._either, kinds, name, title), value, title, self._reshaped)

    def _either(self, kinds: Sequence[Shape], name: str, title: str, value: Any) -> Input:
        if len(kinds) == 1:
            return self._input(kinds[0], name, title, value)
        start = next((index for index, kind in enumerate(kinds) if fits(kind, value)), 0)
        current = [self._input(kinds[start], name, title, value)]
        place = column(current[0].widget)

        def switch() -> None:
            index = int(which.read())
            clear(place)
            current[0] = self._input(kinds[index], name, title, value if index == start else None)
            add(place, current[0].widget)
            self._reshaped()

        names = (titled(str(kind.get("model") or kind.get("const") or kind.get("type", "other"))) for kind in kinds)
        choices = [Option(str(index), one) for index, one in enumerate(names)]
        which = plain.choice_input(choices, str(start), f"{title}: kind", switch)
        return Input(frame(column(which.widget, place, gap=4)), lambda: current[0].read(), wide=True)

    def _array(self, shape: Shape, name: str, title: str, value: Any) -> Input:
        values = value if isinstance(value, list) else []
        if is_point(shape):
            return plain.point_input(values, title, self._edited)
        if kinds := shape.get("prefixItems"):
            given = zip(kinds, [*values, *[None] * len(kinds)], strict=False)
            return _side_by_side(
                [self._input(kind, name, f"{title} {n}", one) for n, (kind, one) in enumerate(given, 1)]
            )
        item = resolved(shape.get("items", {}), self._schema)
        build = partial(self._input, item, name, title, listed=True)
        values = [*values, *[None] * (shape.get("minItems", 0) - len(values))]
        saved = self._saved.get(item.get("model", ""), ())
        items = Items(build, values, title, shape.get("maxItems", 99_999), saved, self._reshaped)
        return Input(items, items.read, wide=True)

    def _mapping(self, shape: Shape, name: str, title: str, value: Any) -> Input:
        keys = {"type": "string", **resolved(shape.get("propertyNames", {}), self._schema)}
        values = next(iter(shape.get("patternProperties", {}).values()), shape.get("additionalProperties"))
        values = values if isinstance(values, dict) else {}

        def entry(pair: tuple[str, Any] | None) -> Input:
            key, given = pair or (None, None)
            value_input = self._input(values, "", f"{title}: {key or 'value'}", given, listed=True)
            return _side_by_side([self._input(keys, name, f"{title}: name", key), value_input])

        pairs = list(value.items()) if isinstance(value, dict) else []
        items = Items(entry, pairs, title, shape.get("maxProperties", 99_999), (), self._reshaped)
        return Input(items, lambda: dict(items.read()), wide=True)


def _side_by_side(inputs: Sequence[Input]) -> Input:
    stacked = len(inputs) > 3 or any(one.wide for one in inputs)
    layout = column(gap=4) if stacked else row(gap=4)
    for one in inputs:
        layout.addWidget(one.widget, 0 if stacked else 1)
    return Input(frame(layout), lambda: [one.read() for one in inputs], wide=stacked or len(inputs) > 2)
