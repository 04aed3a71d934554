"""Carries the comments of a YAML file over to the text that replaces it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import yaml

from umpire.engine.errors import BadInput
from umpire.storage.formats.reading import Place, folded
from umpire.storage.formats.text import read_text
from umpire.storage.formats.yaml_tree import LOADER, Node, parse_tree


def with_comments_of(path: Path, new: str) -> str:
    with suppress(BadInput):
        return with_comments(read_text(path), new)
    return new


def with_comments(old: str, new: str) -> str:
    """Each goes above what it stood above or beside or, if that is gone, above what held it."""
    with suppress(BadInput):
        if comments := _comments(old):
            return _placed(comments, dict(_lines(parse_tree(old, ""))), new)
    return new


def _comments(text: str) -> list[tuple[int, str]]:
    """With their lines. A comment is whatever follows a # that is no part of a value."""
    if "#" not in text:
        return []
    parse_tree(text, "")
    values: dict[int, list[range]] = {}
    for token in yaml.scan(text, LOADER):
        if isinstance(token, yaml.ScalarToken) and (start := token.start_mark) and (end := token.end_mark):
            for line in range(start.line, end.line + 1):
                first, last = start.column * (line == start.line), end.column if line == end.line else len(text)
                values.setdefault(line, []).append(range(first, last))
    found = []
    for number, words in enumerate(text.split("\n")):
        signs = (one.start() for one in re.finditer("#", words))
        if (at := next((at for at in signs if not any(at in one for one in values.get(number, ()))), None)) is not None:
            found.append((number + 1, words[at:].rstrip()))
    return found


def _lines(node: Node, place: Place = ()) -> Iterator[tuple[Place, int]]:
    """The line of each key and item. An item with an id is known by that, wherever it stands in its list."""
    if node.mapping:
        inner = [(folded(str(key.value)), key.line, value) for key, value in node.pairs]
    else:
        items = node.value if isinstance(node.value, list) else []
        inner = [(_id_of(item) or str(index), item.line, item) for index, item in enumerate(items)]
    for name, line, value in inner:
        yield (*place, name), line
        yield from _lines(value, (*place, name))


def _id_of(item: Node) -> str:
    return (
        next((folded(str(value.value)) for key, value in item.pairs if key.value == "id"), "") if item.mapping else ""
    )


def _placed(comments: list[tuple[int, str]], was: dict[Place, int], new: str) -> str:
    now, lines = dict(_lines(parse_tree(new, ""))), new.splitlines(keepends=True)
    above: dict[int, str] = {}
    for line, comment in comments:
        place = next((place for place, at in was.items() if at >= line), None)
        if place is None:
            goes = len(lines) + 1
        elif line < min(was.values()):
            goes = 1
        else:
            goes = next((now[place[:size]] for size in range(len(place), 0, -1) if place[:size] in now), len(lines) + 1)
        beside = "".join(lines[goes - 1 : goes])
        above[goes] = f"{above.get(goes, '')}{' ' * (len(beside) - len(beside.lstrip(' ')))}{comment}\n"
    text = "".join(above.get(number, "") + line for number, line in enumerate([*lines, ""], 1))
    with suppress(yaml.YAMLError):
        if yaml.load(text, LOADER) == yaml.load(new, LOADER):
            return text
    return "".join(f"{comment}\n" for _, comment in comments) + new  # One fell inside a value of several lines.
