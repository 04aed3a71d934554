"""What the console remembers between launches, apart from games."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from umpire.engine.errors import StorageError
from umpire.storage import folders
from umpire.storage.formats.text import write_atomically

MOST_RECENT = 12

_loaded: dict[Path, dict[str, Any]] = {}


def _all() -> tuple[Path, dict[str, Any]]:
    path = folders.home() / "preferences.json"
    if path not in _loaded:
        _loaded[path] = {}
        with suppress(OSError, ValueError, TypeError):
            _loaded[path] = dict(json.loads(path.read_bytes()))
    return path, _loaded[path]


def preference(name: str, default: Any) -> Any:
    value = _all()[1].get(name, default)
    return value if type(value) is type(default) else default


def prefer(name: str, value: Any) -> None:
    """A preference that cannot be stored still holds until the console closes."""
    path, values = _all()
    values[name] = value
    with suppress(StorageError):
        write_atomically(path, json.dumps(values, indent=1))


def recent_games() -> list[Path]:
    """The files last opened that still exist, newest first."""
    return [path for name in preference("recent", []) if (path := Path(str(name))).is_file()]


def remember_game(path: Path) -> None:
    path = path.resolve()
    prefer("recent", [str(one) for one in [path, *(one for one in recent_games() if one != path)][:MOST_RECENT]])
