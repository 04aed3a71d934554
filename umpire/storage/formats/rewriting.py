"""Changes a YAML text as its author would: the lines of whatever is unchanged stay as they are, and so do comments."""

import re
import textwrap
from contextlib import suppress
from typing import Any

from umpire.storage.formats.comments import with_comments
from umpire.storage.formats.problems import BadFile
from umpire.storage.formats.writing import yaml_of_plain
from umpire.storage.formats.yaml_tree import Node, parse_tree

_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}|-?(0|[1-9][0-9]{0,5})\.[0-9]{0,3}[1-9]")
_FLAGS = {"true": True, "false": False}


def data_in(text: str, file: str = "") -> Any:
    """Mappings, lists and texts, as they were typed."""
    return _data(parse_tree(text, file))


def rewritten(text: str, data: dict[str, Any]) -> str:
    """A text that says `data`, made from one that said something like it."""
    lines = (text if text.endswith("\n") else f"{text}\n").splitlines(keepends=True)
    with suppress(BadFile):
        if (new := _spliced(lines, data)) is not None and data_in(new) == data:
            return new
    return with_comments(text, yaml_of_plain(_unquoted(data)))


def _data(node: Node) -> Any:
    if not node.mapping:
        return [_data(one) for one in node.value] if isinstance(node.value, list) else node.value
    merged = [_data(value) for key, value in node.pairs if key.value == "<<" and value.mapping]
    own = {str(key.value): _data(value) for key, value in node.pairs if not (key.value == "<<" and value.mapping)}
    return {key: value for one in (*merged, own) for key, value in one.items()}


def _unquoted(data: Any) -> Any:
    """Whatever reads back as the same text is written bare."""
    if isinstance(data, dict):
        return {_unquoted(key) if key not in _FLAGS else key: _unquoted(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_unquoted(one) for one in data]
    if isinstance(data, str) and _NUMBER.fullmatch(data):
        return float(data) if "." in data else int(data)
    return _FLAGS.get(data, data)


def _is_remark(line: str) -> bool:
    return line.strip()[:1] in ("", "#")


def _spliced(lines: list[str], data: dict[str, Any]) -> str | None:
    """None unless the lines are a mapping with each key on a line of its own."""
    tree = parse_tree("".join(lines), "")
    keys = [key.line - 1 for key, _ in tree.pairs] if tree.mapping else []
    if not (keys and data) or keys != sorted(set(keys)) or lines[keys[0]].lstrip().startswith("{"):
        return None
    indent = " " * (len(lines[keys[0]]) - len(lines[keys[0]].lstrip(" ")))
    starts = [_above(lines, at) for at in (*keys, len(lines))]
    starts[0] = starts[0] if indent else keys[0]
    was, entries = _data(tree), {}
    for (node, _), start, at, end in zip(tree.pairs, starts, keys, starts[1:], strict=False):
        entries[str(node.value)] = "".join(lines[start:at]), lines[at:end]
    renamed = {new: old for old, new in zip(was, data, strict=False) if old not in data and new not in was}
    text = "".join(lines[: starts[0]])
    for key, value in data.items():
        remarks, own = entries.get(renamed.get(key, key), ("" if indent else "\n", []))
        text += remarks + ("".join(own) if key in was and was[key] == value else _entry(own, key, value, indent, was))
    return text + "".join(lines[starts[-1] :])


def _above(lines: list[str], at: int) -> int:
    """Where the comments and blank lines above this line begin."""
    while at and _is_remark(lines[at - 1]):
        at -= 1
    return at


def _entry(own: list[str], key: str, value: Any, indent: str, was: dict[str, Any]) -> str:
    if isinstance(value, dict) and isinstance(was.get(key), dict) and own[1:] and re.search(r":\s*(#.*)?$", own[0]):
        with suppress(BadFile):
            if (inner := _spliced(own[1:], value)) is not None:
                return own[0] + inner
    new = with_comments(textwrap.dedent("".join(own)), yaml_of_plain(_unquoted({key: value}), nesting=bool(indent)))
    return textwrap.indent(_with_lists_indented(new), indent)


def _with_lists_indented(entry: str) -> str:
    """As people write them, and the library does not."""
    head, found, items = entry.partition(":\n- ")
    return f"{head}:\n{textwrap.indent(f'- {items}', '  ')}" if found and "\n " not in head else entry
