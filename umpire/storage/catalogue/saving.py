"""Writes a table, or a scenario with one, so that it is sure to open again."""

from itertools import groupby
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from umpire.boards.hexes.terrain import HexLayout
from umpire.boards.measured.terrain import Feature, Layout
from umpire.engine.errors import BadInput
from umpire.storage.formats.pictures import set_beside
from umpire.storage.formats.problems import BadFile
from umpire.storage.formats.text import MOST_TEXT
from umpire.storage.formats.writing import write_yaml, yaml_of
from umpire.storage.formats.yaml_tree import parse_tree

MOST_LISTED = 8_000
"""With more points than this, a list of each could use up the values that a YAML file may hold."""


def write_with_table(path: Path, model: BaseModel) -> None:
    """A refusal writes nothing. The picture is written first, so the YAML never names one that is not there."""
    table: Any = getattr(model, "table", model)
    has_picture = bool(getattr(table, "picture", ""))
    text = text_naming(model, path.name * has_picture, path.name)
    write_yaml(path, text_naming(model, set_beside(table, path).picture, path.name) if has_picture else text)


def text_naming(model: BaseModel, picture: str, file: str) -> str:
    """As YAML, with the name of a file in place of its table's picture."""
    table: Any = getattr(model, "table", model)
    shown = _packed(table).model_copy(update={"picture": picture} if picture else {})
    whole = shown if table is model else model.model_copy(update={"table": shown})
    text = yaml_of(table.naming.shown(whole) if isinstance(table, HexLayout) else whole)
    if cause := _past_a_limit(text, file):
        raise BadInput(f"{file} is not saved, since it could not be opened again: {cause}. Use less terrain.")
    return text


def _past_a_limit(text: str, file: str) -> str:
    try:
        parse_tree(text, file)
    except BadFile as error:
        return error.problems[0].message
    return "the file would be too large" if len(text.encode()) > MOST_TEXT else ""


def _packed(table: Any) -> Any:
    """For writing only: neighbours that differ in nothing but their points become one, with the points as text."""
    if not isinstance(table, Layout) or sum(len(one.points) for one in table.features) <= MOST_LISTED:
        return table
    runs = (list(run) for _, run in groupby(table.features, lambda one: {**one.__dict__, "points": None}))
    features = tuple(run[0].model_copy(update={"points": "; ".join(map(_points, run))}) for run in runs)
    return table.model_copy(update={"features": features})


def _points(feature: Feature) -> str:
    return " ".join(",".join(repr(value).removesuffix(".0") for value in point) for point in feature.points)
