"""A table's background picture: a file beside the YAML that names it, and base64 once it is in a game."""

import base64
import re
import struct
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PureWindowsPath
from typing import TypeVar

from umpire.engine.errors import BadInput
from umpire.engine.state import Record
from umpire.storage.formats.text import MEGABYTE, read_bytes, write_atomically

R = TypeVar("R", bound=Record)
Folder = Path | Mapping[str, bytes]
"""A folder on the disk, or the files of a pack."""

MOST_PIXELS = 16_384
MOST_BYTES = 200 * MEGABYTE

_DATA_URL = re.compile(r"\s*data:[\w/+.-]*;base64,", re.IGNORECASE)
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


@dataclass(frozen=True, slots=True)
class Picture:
    data: bytes
    suffix: str
    width: int
    height: int

    @property
    def text(self) -> str:
        return base64.b64encode(self.data).decode()


class NotAPicture(BadInput):
    def __init__(self) -> None:
        super().__init__("this is not a PNG, JPEG, WebP, HEIC or AVIF picture")


def within_limits(width: int, height: int) -> None:
    if max(width, height) > MOST_PIXELS:
        raise BadInput(f"the picture is {width:,} × {height:,} pixels, and the limit is {MOST_PIXELS:,} a side")


def in_a_usual_form(data: bytes) -> bytes:
    if data[4:8] != b"ftyp":
        return data
    from umpire.storage.formats.phone_pictures import as_jpeg  # Its libraries are slow to load.

    return as_jpeg(data, within_limits)


def picture_in(data: bytes) -> Picture:
    """Only the header is read, so a picture that is too large is refused before anything unpacks it."""
    data = in_a_usual_form(data)
    try:
        suffix, (width, height) = _header(data)
    except (struct.error, IndexError):
        raise NotAPicture from None
    if not (width and height):
        raise NotAPicture
    within_limits(width, height)
    return Picture(data, suffix, width, height)


def decoded(text: str) -> Picture:
    """From base64, which may be wrapped, unpadded or a data URL."""
    prefix = _DATA_URL.match(text)
    try:
        data = base64.b64decode(text[prefix.end() if prefix else 0 :] + "==", altchars=b"-_")
    except ValueError:
        raise NotAPicture from None
    return picture_in(data)


def is_file_name(text: str) -> bool:
    """Base64 has no full stop."""
    return "." in text and not _DATA_URL.match(text)


def embedded(table: R, folder: Folder) -> R:
    """The table with the picture that it names inside it."""
    given = getattr(table, "picture", "")
    if not given:
        return table
    try:
        picture = picture_in(_read(folder, given)) if is_file_name(given) else decoded(given)
    except BadInput as error:
        cause = str(error).rpartition(": ")[2]
        raise BadInput(f"the picture '{given}': {cause}" if is_file_name(given) else f"'picture': {cause}") from None
    return table.but(picture=text) if (text := picture.text) != given else table


def ready_to_play(scenario: R, folder: Folder) -> R:
    """The scenario with its table's picture inside it, or a campaign with those of its battlefields."""
    if battlefields := getattr(scenario, "battlefields", ()):
        return scenario.but(battlefields=tuple(embedded(one, folder) for one in battlefields))
    table = getattr(scenario, "table", None)
    return scenario if table is None or (whole := embedded(table, folder)) is table else scenario.but(table=whole)


def set_beside(table: R, path: Path) -> R:
    """Writes the table's picture beside `path`, over no other file, and gives the table that names it."""
    if not (given := getattr(table, "picture", "")):
        return table
    picture = decoded(given)
    files = (path.with_name(f"{path.stem}{f'-{n}' * (n > 1)}{picture.suffix}") for n in count(1))
    file = next(one for one in files if one != path and (not one.exists() or _holds(one, picture.data)))
    if not file.exists():
        write_atomically(file, picture.data)
    return table.but(picture=file.name)


def _holds(file: Path, data: bytes) -> bool:
    try:
        return not file.is_symlink() and file.stat().st_size == len(data) and file.read_bytes() == data
    except OSError:
        return False


def _read(folder: Folder, name: str) -> bytes:
    if isinstance(folder, Path):
        return read_bytes(_inside(folder, name), MOST_BYTES)
    if (data := folder.get(name.strip().casefold())) is None:
        raise BadInput("it is not in the pack")
    return data


def _inside(folder: Path, name: str) -> Path:
    """A file from a stranger must not put the club's other pictures in front of the players."""
    given = PureWindowsPath(name.strip())
    try:
        if not given.anchor and ".." not in given.parts:
            path = folder.resolve()
            for part in given.parts:
                path = _in_any_case(path, part)
            if path.resolve().is_relative_to(folder.resolve()):
                return path
    except (OSError, ValueError, RuntimeError):
        raise BadInput("there is no such file") from None
    raise BadInput("it must be in the same folder as the file that names it")


def _in_any_case(folder: Path, name: str) -> Path:
    if (folder / name).exists():
        return folder / name
    return next((one for one in sorted(folder.iterdir()) if one.name.casefold() == name.casefold()), folder / name)


def _header(data: bytes) -> tuple[str, tuple[int, ...]]:
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return ".png", struct.unpack_from(">II", data, 16)
    if data.startswith(b"\xff\xd8"):
        return ".jpg", _jpeg_size(data)
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return ".webp", _webp_size(data)
    raise NotAPicture


def _jpeg_size(data: bytes) -> tuple[int, int]:
    at = 2
    for _ in range(10_000):
        if data[at] != 0xFF:
            break
        if data[at + 1] in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, at + 5)
            return width, height
        at += 1 if data[at + 1] == 0xFF else 2 + struct.unpack_from(">H", data, at + 2)[0]
    raise NotAPicture


def _webp_size(data: bytes) -> tuple[int, int]:
    if data[12:16] == b"VP8X":
        return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
    if data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", data, 26)
    return width & 0x3FFF, height & 0x3FFF
