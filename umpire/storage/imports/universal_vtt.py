"""Reads a Universal VTT file, in grid squares from the top left of its picture."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from umpire.engine.errors import BadInput
from umpire.engine.fields import Flag, read_number
from umpire.engine.progress import counted
from umpire.engine.state import Point
from umpire.storage.formats.pictures import NotAPicture, Picture, decoded, is_file_name
from umpire.storage.formats.problems import bad_file
from umpire.storage.formats.reading import folded
from umpire.storage.formats.text import MEGABYTE, read_text

SUFFIXES = (".dd2vtt", ".df2vtt", ".uvtt")
MOST_MAP = 200 * MEGABYTE
MOST_VALUES = 1_000_000

Line = list[Point]


@dataclass(frozen=True, slots=True)
class MapFile:
    """`walls` include the outlines of objects. Each of the `portals` comes with whether it is closed."""

    size: Point
    walls: list[Line]
    portals: list[tuple[Line, bool]]
    picture: Picture | None
    warnings: tuple[str, ...]


def read_map(path: Path) -> MapFile:
    text = read_text(path, MOST_MAP)
    if text.count(",") > MOST_VALUES:  # A picture has no commas. Parsed, values take twenty times their room.
        raise bad_file(path, f"the map holds more than the limit of {MOST_VALUES:,} values")
    try:
        return _map(_Value(json.loads(text, strict=False, parse_int=float, object_pairs_hook=_keyed)))
    except json.JSONDecodeError as error:
        raise bad_file(path, f"this is not a whole Universal VTT map ({_cause(error)})", error.lineno) from None
    except RecursionError:
        raise bad_file(path, "this is not a Universal VTT map: it is nested too deeply") from None
    except BadInput as error:
        raise bad_file(path, str(error)) from None


def _cause(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos :].lstrip()[:30]
    if not after or "Unterminated" in error.msg:
        return "it stops short"
    if "trailing comma" in error.msg or (before == "," and after[0] in "]}"):
        return "a comma comes just before a closing bracket"
    if after.startswith(("//", "/*", "#")):
        return "JSON cannot hold comments"
    return f"{after.splitlines()[0]!r} does not belong in JSON here"


def _keyed(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        name = key if key in ("x", "y") else folded(key).replace("-", "")
        if found.setdefault(name, value) is not value and found[name] != value:
            raise BadInput(f"{key[:40]!r} is given twice")
    return found


@dataclass(frozen=True, slots=True)
class _Value:
    """A part of the file that knows where it is, since a map is usually all on one line."""

    data: Any
    place: str = ""

    def __getitem__(self, key: str) -> "_Value":
        if self.data is not None and not isinstance(self.data, dict):
            raise self.wrong(f"this should be an object with {key!r}")
        return _Value((self.data or {}).get(key.replace("_", "")), f"{self.place} › {key}")

    def items(self) -> Iterator["_Value"]:
        if self.data is not None and not isinstance(self.data, list):
            raise self.wrong("this should be a list")
        return (_Value(one, f"{self.place} › item {number}") for number, one in enumerate(self.data or (), 1))

    def number(self) -> float:
        try:
            return read_number(self.data)
        except BadInput as error:
            raise self.wrong("this is missing" if self.data is None else str(error)[-120:]) from None

    def flag(self, default: bool) -> bool:
        try:
            given = f"{self.data:g}" if isinstance(self.data, float) else self.data
            return default if given is None else Flag().check(given)
        except BadInput:
            raise self.wrong("this should be true or false") from None

    def point(self, origin: Point = (0, 0)) -> Point:
        return self["x"].number() - origin[0], self["y"].number() - origin[1]

    def wrong(self, cause: str) -> BadInput:
        return BadInput(f"{self.place.removeprefix(' › ')}: {cause}")


def _map(top: _Value) -> MapFile:
    if not isinstance(top.data, dict) or top["resolution"].data is None:
        raise BadInput("this is not a Universal VTT map: it has no 'resolution'")
    resolution, warnings = top["resolution"], list[str]()
    origin = resolution["map_origin"].point() if resolution["map_origin"].data else (0, 0)
    picture = _picture(top["image"].data, warnings)
    size = _size(resolution, picture)
    if picture and abs(picture.width / picture.height * size[1] / size[0] - 1) > 0.02:
        warnings.append("The picture is not the shape that the map says it is, and has been stretched to fit.")
    lines = (line for key in ("line_of_sight", "objects_line_of_sight") for line in top[key].items())
    walls = [[point.point(origin) for point in line.items()] for line in counted(list(lines), "Reading the map")]
    portals = [(_bounds(one["bounds"], origin), one["closed"].flag(True)) for one in top["portals"].items()]
    if lacking := sum(not line for line, _ in portals):
        warnings.append(f"Doors that do not say where their two ends are were left out: {lacking}.")
    return MapFile(size, walls, portals, picture, tuple(warnings))


def _bounds(bounds: _Value, origin: Point) -> Line:
    points = [point.point(origin) for point in bounds.items()]
    return [points[0], points[-1]] if len(points) > 1 else []


def _size(resolution: _Value, picture: Picture | None) -> Point:
    if resolution["map_size"].data is None and picture and (pixels := resolution["pixels_per_grid"].number()) > 0:
        return picture.width / pixels, picture.height / pixels
    size = resolution["map_size"].point()
    if min(size) <= 0:
        raise resolution["map_size"].wrong("both sides must be more than 0")
    return size


def _picture(given: Any, warnings: list[str]) -> Picture | None:
    if not given or not isinstance(given, str):
        warnings.append("This map has no picture.")
    elif is_file_name(given):
        warnings.append(f"The map names a picture file, {given[:80]!r}, instead of holding one. It was not opened.")
    else:
        try:
            return decoded(given)
        except NotAPicture:
            warnings.append("The map's picture is not a PNG, JPEG or WebP, and was left out.")
    return None
