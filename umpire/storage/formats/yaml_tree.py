"""YAML as plain strings, lists and mappings, with the line of each. Nothing is guessed: `no` and `3:1` stay text."""

import re
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

import yaml

from umpire.storage.formats.problems import bad_file
from umpire.storage.formats.text import read_text

MOST_NESTING = 40
MOST_NODES = 100_000

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SLIPS = (
    (r" *\t", "it is indented with a tab: use spaces"),
    (r"```", "take out the ``` lines"),
    (r"[ -]*([\w-]+:)?\xa0", "it has a no-break space where an ordinary one is needed"),
)
_CAUSES = (
    ("escape|hexdecimal", "a backslash inside double quotes must be doubled; or use single quotes"),
    ("quoted scalar", "the quotation mark on line {line} is never closed"),
    ("flow sequence", "the list that opens with [ on line {line} lacks a comma or its ]"),
    ("flow mapping", "the {{ on line {line} lacks a comma or its }}"),
    ("mapping values", "there is a colon too many. Put text that holds one in quotes, and check the indentation"),
    ("simple key", "line {line} needs a colon and a space after its key"),
    ("block (mapping|collection)|entries are not allowed", "this is not lined up with what begins on line {line}"),
)
"""The parser's complaints, and what each means to someone who has typed the file."""
_ANY_CAUSE = "something is out of place here. Put text that begins with a sign, such as @ or *, in quotes"
_TOO_DEEP = f"the file is nested more than {MOST_NESTING} deep"
_NULLS = ("", "~", "null", "Null", "NULL")


@dataclass(slots=True)
class Node:
    """`value` is text, None, a list of nodes or, with `mapping`, keys and values in turn. `size` counts aliases in."""

    value: Any
    line: int
    mapping: bool = False
    size: int = 1
    depth: int = 0

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.value[::2], self.value[1::2], strict=True))


def tree_of(data: Any) -> Node:
    """Plain data as if it had been read, but with no lines."""
    if isinstance(data, dict):
        return Node([tree_of(one) for pair in data.items() for one in pair], 0, mapping=True)
    if isinstance(data, list | tuple):
        return Node([tree_of(one) for one in data], 0)
    return Node(None if data is None else f"{Decimal(repr(data)):f}" if isinstance(data, float) else str(data), 0)


def read_tree(path: Path) -> Node:
    return parse_tree(read_text(path), path)


def parse_tree(text: str, path: Path | str) -> Node:
    try:
        return _built(text, path)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        if "nesting depth" in str(error.problem):  # The parser reads ahead, and has a limit of its own.
            raise bad_file(path, _TOO_DEEP, mark.line + 1 if mark else None) from None
        line, cause = _slip(text, mark.line) if mark else (None, "")
        raise bad_file(path, f"this is not valid YAML: {cause or _cause(error)}", line) from None
    except yaml.YAMLError:
        raise bad_file(path, "this is not valid YAML: it holds a control character") from None


def _cause(error: yaml.MarkedYAMLError) -> str:
    said, start = f"{error.context}: {error.problem}", error.context_mark or error.problem_mark
    cause = next((ours for theirs, ours in _CAUSES if re.search(theirs, said)), _ANY_CAUSE)
    return cause.format(line=start.line + 1 if start else 1)


def _slip(text: str, index: int) -> tuple[int, str]:
    """A fault of typing or pasting on this line or the one before, which the parser puts in its own words."""
    lines = list(enumerate(text.split("\n", index + 1)[: index + 1], 1))[-2:]
    slips = ((number, cause) for number, line in lines[::-1] for slip, cause in _SLIPS if re.match(slip, line))
    return next(slips, (index + 1, ""))


def _built(text: str, path: Path | str) -> Node:
    """Works from the parser's events, so that the limits hold before anything large or deep exists."""
    documents = Node([], 1)
    open_nodes: list[tuple[Node, str | None]] = [(documents, None)]
    anchors: dict[str | None, Node] = {}
    count = 0
    for event in yaml.parse(text, LOADER):
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((Node([], line, isinstance(event, yaml.MappingStartEvent)), event.anchor))
            node, anchor, count = None, None, count + 1
        elif isinstance(event, yaml.CollectionEndEvent):
            node, anchor = open_nodes.pop()
        elif isinstance(event, yaml.ScalarEvent):
            node = Node(None if not event.style and event.value in _NULLS else event.value, line)
            anchor, count = event.anchor, count + 1
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise bad_file(path, f"the alias *{event.anchor} names nothing above it", line)
            node, anchor = anchors[event.anchor], None
            count += node.size
        else:
            continue
        if count > MOST_NODES:
            raise bad_file(path, f"the file holds more than {MOST_NODES:,} values", line)
        if len(open_nodes) - 1 + (node.depth if node else 0) > MOST_NESTING:
            raise bad_file(path, _TOO_DEEP, line)
        if node:
            anchors[anchor] = node
            parent = open_nodes[-1][0]
            parent.value.append(node)
            parent.size, parent.depth = parent.size + node.size, max(parent.depth, node.depth + 1)
    filled: list[Node] = [node for node in documents.value if node.value is not None]
    if len(filled) != 1:
        raise bad_file(path, "the file holds more than one document" if filled else "the file is empty")
    return filled[0]
