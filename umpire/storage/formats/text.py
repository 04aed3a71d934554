"""Text files as people really save them."""

import codecs
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from umpire.engine.errors import StorageError
from umpire.storage.formats.problems import BadFile, bad_file
from umpire.storage.formats.replacing import replace

MEGABYTE = 1_000_000
MOST_TEXT = 5 * MEGABYTE


def read_bytes(path: Path, most: int) -> bytes:
    try:
        if not path.is_file():
            raise bad_file(path, "this is not a file" if path.exists() else "there is no such file")
        if path.stat().st_size > most:
            raise _too_large(path, most)
        return path.read_bytes()
    except OSError as error:
        raise bad_file(path, f"the file cannot be read ({error.strerror})") from None


def read_text(path: Path, most: int = MOST_TEXT) -> str:
    return text_in(read_bytes(path, most), path, most)


def text_in(
    data: bytes, file: Path | str, most: int = MOST_TEXT, otherwise: Callable[[bytes], str] | None = None
) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark, and any line ending.

    Anything else is Windows-1252, unless `otherwise` names its encoding.
    """
    if len(data) > most:
        raise _too_large(file, most)
    try:
        text = _decoded(data, otherwise)
    except UnicodeDecodeError:
        raise bad_file(file, "this is not a text file") from None
    if "\0" in text:
        raise bad_file(file, "this is not a text file")
    if not text.strip():
        raise bad_file(file, "the file is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def _too_large(file: Path | str, most: int) -> BadFile:
    return bad_file(file, f"the file is larger than the limit of {most // MEGABYTE} MB")


def _decoded(data: bytes, otherwise: Callable[[bytes], str] | None) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if len(data) > 3 and data[0:4].count(0) == 2:
        return data.decode("utf-16-le" if data[0] else "utf-16-be")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode(otherwise(data) if otherwise else "cp1252")


def write_atomically(path: Path, content: str | bytes) -> None:
    """Afterwards the file is either as it was, or whole."""
    draft = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".", suffix=".part", delete=False) as file:
            draft = Path(file.name)
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.chmod(path.stat().st_mode if path.exists() else 0o644)
        replace(draft, path)
    except OSError as error:
        if draft:
            with suppress(OSError):
                draft.chmod(0o600)  # Windows will not delete a read-only file.
            with suppress(OSError):
                draft.unlink()
        raise StorageError(f"{path} could not be written ({error.strerror}).") from None
