"""A zip is a stranger's file, so it is read into memory within limits, and never unpacked to a folder."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from umpire.storage.formats.problems import bad_file
from umpire.storage.formats.text import MEGABYTE, read_bytes

PACK = ".umpirepack"
MOST_UNPACKED = 200 * MEGABYTE
MOST_FILES = 500

_PLAIN_WAYS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""The others cannot be stopped at the size that a file declares."""
_ENCRYPTED = 1


def is_pack(path: Path) -> bool:
    return path.suffix.lower() == PACK


def files_in(path: Path) -> dict[str, bytes]:
    """A pack's files. One that was zipped again inside a folder is read as it was."""
    return unzipped(read_bytes(path, MOST_UNPACKED), path, "pack", MOST_UNPACKED)


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK")


def unzipped(data: bytes, path: Path, what: str, most: int) -> dict[str, bytes]:
    """By name in lower case, without their folders. `what` is the kind of file, for a complaint."""
    with _opened(data, path, what, most) as archive:
        return {name: _unpacked(archive, entry) for name, entry in _entries(archive, path).items()}


def vet_zip(data: bytes, path: Path, what: str, most: int) -> None:
    """For a zip that a library will read."""
    with _opened(data, path, what, most) as archive:
        for entry in archive.infolist():
            _unpacked(archive, entry)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in files.items():
            archive.writestr(entry := zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
            entry.external_attr = 0o644 << 16
    return out.getvalue()


@contextmanager
def _opened(data: bytes, path: Path, what: str, most: int) -> Iterator[zipfile.ZipFile]:
    if not data:
        raise bad_file(path, "the file is empty")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _vet_entries(archive.infolist(), path, what, most)
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError):
        raise bad_file(path, f"this is not a {what}, or it is damaged. Ask for it to be sent again") from None


def _vet_entries(listed: list[zipfile.ZipInfo], path: Path, what: str, most: int) -> None:
    if len(listed) > MOST_FILES:
        raise bad_file(path, f"a {what} holds at most {MOST_FILES} files")
    if sum(entry.file_size for entry in listed) > most:
        raise bad_file(path, f"unpacked, it is larger than the limit of {most // MEGABYTE} MB")
    for entry in listed:
        place = PureWindowsPath(entry.filename)
        if place.anchor or ".." in place.parts:
            raise bad_file(path, f"it names {entry.filename!r}, which is outside the {what}")
        if entry.flag_bits & _ENCRYPTED or entry.compress_type not in _PLAIN_WAYS:
            raise bad_file(path, "it has a password, or is not an ordinary zip")


def _entries(archive: zipfile.ZipFile, path: Path) -> dict[str, zipfile.ZipInfo]:
    found = {}
    for entry in archive.infolist():
        if (name := PureWindowsPath(entry.filename).name.casefold()) in found:
            raise bad_file(path, f"it holds two files named {name!r}")
        if name and not (entry.is_dir() or name.startswith(".")):
            found[name] = entry
    return found


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)
