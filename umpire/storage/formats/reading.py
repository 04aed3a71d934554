"""Turns what people type into a model: the one place that forgives letter case, inch marks and decimal commas."""

import re
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from umpire.engine.errors import BadEntry, BadInput
from umpire.engine.fields import Flag, read_number
from umpire.engine.state.scenario import Id
from umpire.engine.state.validation import causes_of, complaint
from umpire.engine.words import folded as folded
from umpire.engine.words import suggestion
from umpire.storage.formats.problems import BadFile, Problem, bad_file
from umpire.storage.formats.yaml_tree import Node, read_tree

M = TypeVar("M", bound=BaseModel)
Place = tuple[str | int, ...]

MOST_PROBLEMS = 20
_CUT_AT_A_COMMA = "a comma has cut {!r} off from what comes before it; put the whole value in quotes"
_ID_MARK = get_args(Id)[1]


def id_for(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", folded(name)).strip("-")[:60]


def line_naming(tree: Node, message: str) -> int | None:
    """The line of the name that a message quotes, or else begins with. Of one used twice, the last."""
    name = folded((message.split("'")[1::2] or message.split() or [""])[0])
    nodes, lines = [tree], []
    while nodes:
        node = nodes.pop()
        if isinstance(node.value, list):
            nodes += node.value
        elif node.value and folded(node.value) == name:
            lines.append(node.line)
    return (max if "twice" in message else min)(lines, default=None)


def check_format(path: Path | str, tree: Node) -> None:
    if (version := top_level(tree, "format")) and version.value.isdecimal() and float(version.value) > 1:
        raise bad_file(path, f"format {version.value} comes from a newer version of Umpire", version.line)


def top_level(tree: Node, key: str) -> Node | None:
    """The text under one of a file's own keys."""
    pairs = tree.pairs if tree.mapping else []
    return next(
        (value for name, value in pairs if folded(str(name.value)) == key and isinstance(value.value, str)), None
    )


def line_under(tree: Node, key: str) -> int | None:
    return node.line if (node := top_level(tree, key)) else None


def read_model(path: Path, model: type[M]) -> M:
    reader = Reader(path)
    return reader.validated(model, reader.plain(read_tree(path), model))


class Reader:
    """Reads one file, remembering the line of each value so that any later complaint can name it."""

    def __init__(self, path: Path | str) -> None:
        self._file = str(path)
        self._lines: dict[Place, int] = {}
        self._problems: list[Problem] = []
        self._tree = Node(None, 1)

    def plain(self, node: Node, kind: Any, place: Place = ()) -> Any:
        """The node as data for `kind`."""
        self._tree, data = node, self._read(node, kind, place)
        if self._problems:
            raise BadFile(self._problems[:MOST_PROBLEMS])
        return data

    def validated(self, model: type[M], data: Any) -> M:
        try:
            return model.model_validate(data)
        except ValidationError as error:
            raise BadFile([self.explained(one) for one in causes_of(error)[:MOST_PROBLEMS]]) from None

    def line_of(self, place: Place) -> int:
        return next((self._lines[place[:size]] for size in range(len(place), -1, -1) if place[:size] in self._lines), 1)

    def explained(self, error: Any) -> Problem:
        place = error["loc"]
        message = complaint(error)
        line = None if place else line_naming(self._tree, message)
        return Problem(self._file, line or self.line_of(place), with_place(place, message), place)

    def problem(self, error: BadInput) -> Problem:
        """A fault that was found once the file had been read."""
        if place := error.path if isinstance(error, BadEntry) else ():
            return Problem(self._file, self.line_of(place), with_place(place, str(error)), place)
        return Problem(self._file, line_naming(self._tree, str(error)), str(error))

    def _complain(self, node: Node, place: Place, message: str) -> None:
        if len(self._problems) < MOST_PROBLEMS:
            self._problems.append(Problem(self._file, node.line, with_place(place, message), place))

    def _read(self, node: Node, kind: Any, place: Place) -> Any:
        self._lines[place] = node.line
        kind, is_id = _bare(kind, node)
        origin, arguments = get_origin(kind), get_args(kind)
        if node.value is None:
            return None
        if _is_record(kind) and node.mapping:
            return self._fields(node, kind, place)
        if node.mapping and origin is tuple and _is_record(arguments[0]):
            return self._read(node, arguments[0], place)
        if node.mapping:
            key_kind, value_kind = arguments if origin is dict else (Any, Any)
            pairs = self._pairs(node, place, lambda key: self._scalar(key, *_bare(key_kind, key), place))
            return {key: self._read(value, value_kind, (*place, key)) for key, (_, value) in pairs.items()}
        if isinstance(node.value, list):
            kinds = arguments if origin is tuple and ... not in arguments else arguments[:1] * len(node.value)
            kinds = (*kinds, *[Any] * len(node.value))
            return [self._read(item, kinds[index], (*place, index)) for index, item in enumerate(node.value)]
        return self._scalar(node, kind, is_id, place)

    def _fields(self, node: Node, model: type[BaseModel], place: Place) -> dict[str, Any]:
        names = {folded(field.alias or name): name for name, field in model.model_fields.items()}
        data: dict[str, Any] = {}
        for key, (key_node, value) in self._pairs(node, place, lambda key: folded(key.value)).items():
            if key not in names:
                is_cut = value.value is None and " " in str(key_node.value) and bool(data)
                advice = model.advice_on(key) if hasattr(model, "advice_on") else ""
                unknown = f"unknown key {key_node.value!r}; {advice or suggestion(key, names)}"
                self._complain(key_node, place, _CUT_AT_A_COMMA.format(key_node.value) if is_cut else unknown)
                continue
            field = model.model_fields[names[key]]
            is_id = isinstance(field.json_schema_extra, dict) and field.json_schema_extra.get("identifier")
            name = field.alias or names[key]
            given = self._read(value, Id if is_id else field.annotation, (*place, name))
            if given is not None or NoneType in get_args(field.annotation):
                data[name] = given
        return data

    def _pairs(self, node: Node, place: Place, read_key: Any) -> dict[Any, tuple[Node, Node]]:
        merged: dict[Any, tuple[Node, Node]] = {}
        own: dict[Any, tuple[Node, Node]] = {}
        for key, value in node.pairs:
            if key.value == "<<" and value.mapping:
                merged |= self._pairs(value, place, read_key)
            elif not isinstance(key.value, str):
                self._complain(key, place, "a key must be a word")
            elif value.value is None and own and key.value.count(")") > key.value.count("("):
                self._complain(key, place, _CUT_AT_A_COMMA.format(key.value))
            elif (name := read_key(key)) in own:
                self._complain(key, place, f"{key.value!r} is given twice, first on line {own[name][0].line}")
            else:
                own[name] = key, value
        return merged | own

    def _scalar(self, node: Node, kind: Any, is_id: bool, place: Place) -> Any:
        try:
            return _converted(node.value, kind, is_id)
        except BadInput as error:
            self._complain(node, place, str(error))
            return None


def _bare(kind: Any, node: Node) -> tuple[Any, bool]:
    """A type without its annotations or its None, and whether it is an identifier. Of a union, the member that fits."""
    if get_origin(kind) is Annotated:
        return (str, True) if _ID_MARK in get_args(kind) else _bare(get_args(kind)[0], node)
    if get_origin(kind) not in (Union, UnionType):
        return kind, False
    members = [_bare(member, node) for member in get_args(kind) if member is not NoneType]
    return next((member for member in members if _fits(node, *member)), members[0])


def _is_record(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, BaseModel)


def _fits(node: Node, kind: Any, is_id: bool) -> bool:
    is_mapping = get_origin(kind) is dict or _is_record(kind)
    is_list = get_origin(kind) in (tuple, list)
    if not isinstance(node.value, str):
        return is_mapping if node.mapping else is_list
    try:
        _converted(node.value, kind, is_id)
    except BadInput:
        return False
    return not (is_mapping or is_list)


def _converted(text: str, kind: Any, is_id: bool) -> Any:
    if is_id:
        return folded(text)
    if kind is bool:
        return Flag().check(text)
    if kind in (int, float):
        number = read_number(text)
        return int(number) if kind is int and number.is_integer() else number
    if get_origin(kind) is Literal:
        choices = {folded(str(choice)): choice for choice in get_args(kind)}
        if folded(text) not in choices:
            raise BadInput(f"{text!r} is not known; {suggestion(folded(text), choices)}")
        return choices[folded(text)]
    return text


def with_place(place: Place, message: str) -> str:
    words = [f"item {part + 1}" if isinstance(part, int) else str(part).replace("_", "-") for part in place]
    return f"{' › '.join(words)}: {message}" if words else message
