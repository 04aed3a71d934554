"""Writes a table, or a scenario with one, so that it is sure to open again."""

from itertools import groupby
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from umpire.boards.measured.terrain import Feature, Layout
from umpire.engine.errors import BadInput
from umpire.storage.formats.pictures import set_beside
from umpire.storage.formats.problems import BadFile
from umpire.storage.formats.text import MOST_TEXT, write_atomically
from umpire.storage.formats.writing import yaml_of
from umpire.storage.formats.yaml_tree import parse_tree

MOST_LISTED = 8_000
"""With more points than this, a list of each could use up the values that a YAML file may hold."""


def write_with_table(path: Path, model: BaseModel) -> None:
    """A refusal writes nothing. The picture is written first, so the YAML never names one that is not there."""
    table: Any = getattr(model, "table", model)
    packed = _packed(table)

    def naming(picture: str) -> str:
        shown = packed.model_copy(update={"picture": picture}) if picture else packed
        return yaml_of(shown if table is model else model.model_copy(update={"table": shown}))

    has_picture = bool(getattr(table, "picture", ""))
    text = naming(path.name * has_picture)
    if cause := _past_a_limit(text, path):
        raise BadInput(f"{path.name} is not saved, since it could not be opened again: {cause}. Use less terrain.")
    write_atomically(path, naming(set_beside(table, path).picture) if has_picture else text)


def _past_a_limit(text: str, path: Path) -> str:
    try:
        parse_tree(text, path)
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
