"""Writes a record as YAML that a person would be glad to edit, and that `read_model` reads back equal."""

import re
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, RootModel
from pydantic.fields import FieldInfo

from umpire.storage.formats.comments import with_comments_of
from umpire.storage.formats.reading import folded
from umpire.storage.formats.text import write_atomically

WIDTH = 120
_ONE_LINE = 105
_AWKWARD = re.compile("[\x85\u2028\u2029\ufeff]")
"""YAML takes these for line breaks, or drops them, unless they are escaped."""


def write_model(path: Path, model: BaseModel, heading: Mapping[str, Any] | None = None) -> None:
    write_yaml(path, yaml_of(model, heading))


def write_yaml(path: Path, text: str) -> None:
    """Afterwards the file is either as it was, or whole and with the comments that it had."""
    write_atomically(path, with_comments_of(path, text))


def yaml_of(model: BaseModel, heading: Mapping[str, Any] | None = None) -> str:
    """Values at their default are left out, except a `format`. The `heading`'s keys come first."""
    data = plain_of(model)
    if isinstance(data, dict):
        version = {"format": model.__dict__["format"]} if "format" in type(model).model_fields else {}
        data = {**version, **(heading or {}), **data}
    return yaml_of_plain(data)


def yaml_of_plain(data: Any, *, nesting: bool = False) -> str:
    """With `nesting`, a mapping that is brief has one line even if it holds other mappings."""
    return yaml.serialize(_node(data, nesting, top=True), Dumper=yaml.SafeDumper, allow_unicode=True, width=WIDTH)


def plain_of(value: Any) -> Any:
    if isinstance(value, RootModel):
        return plain_of(value.root)
    if isinstance(value, BaseModel):
        return {
            folded(field.alias or name): plain_of(_briefly(field, getattr(value, name)))
            for name, field in type(value).model_fields.items()
            if field.is_required() or getattr(value, name) != field.get_default(call_default_factory=True)
        }
    if isinstance(value, Mapping):
        return {key: plain_of(one) for key, one in value.items()}
    if isinstance(value, set | frozenset):
        return [plain_of(one) for one in sorted(value)]
    return [plain_of(one) for one in value] if isinstance(value, list | tuple) else value


def _briefly(field: FieldInfo, value: Any) -> Any:
    """A field that takes one or more is written without a list when it has one."""
    takes_one = isinstance(field.json_schema_extra, dict) and field.json_schema_extra.get("one_or_more")
    return value[0] if takes_one and len(value) == 1 else value


def _node(data: Any, nesting: bool, *, top: bool = False) -> yaml.Node:
    if isinstance(data, dict):
        pairs = [(_scalar(key), _node(one, nesting)) for key, one in data.items()]
        return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=not top and _is_brief(data, nesting))
    if isinstance(data, list):
        items = [_node(one, nesting) for one in data]
        return yaml.SequenceNode("tag:yaml.org,2002:seq", items, flow_style=_is_run(data))
    return _scalar(data)


def _is_run(data: Any) -> bool:
    """Numbers, short words and points run along a line."""
    if isinstance(data, list):
        return all(map(_is_run, data))
    return not isinstance(data, dict) and len(str(data)) <= 40 and "\n" not in str(data)


def _is_brief(data: dict[Any, Any], nesting: bool) -> bool:
    runs = (_is_brief(one, True) if nesting and isinstance(one, dict) else _is_run(one) for one in data.values())
    return all(runs) and len(str(data).replace("'", "").replace(".0", "")) <= _ONE_LINE


def _scalar(value: Any) -> yaml.ScalarNode:
    style = None
    if value is None or isinstance(value, bool):
        kind, text = ("null", "null") if value is None else ("bool", str(value).lower())
    elif isinstance(value, int | float):
        whole = value == int(value)
        kind, text = ("int", str(int(value))) if whole else ("float", f"{Decimal(repr(value)):f}")
    else:
        kind, text = "str", str(value)
        style = '"' if _AWKWARD.search(text) else "|" if "\n" in text else None
    return yaml.ScalarNode(f"tag:yaml.org,2002:{kind}", text, style=style)
