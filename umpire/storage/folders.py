"""Where things are kept."""

import os
import re
from functools import cache
from pathlib import Path

import platformdirs

_DEVICE = re.compile(r"\A(con|prn|aux|nul|(com|lpt)\d)(?=\.|$)", re.IGNORECASE)


def not_a_device(stem: str, what: str) -> str:
    """Windows takes `con.yaml` or `aux.umpire` for a device, in any folder. Such a name gets `what` it is added."""
    return _DEVICE.sub(rf"\g<0>-{what}", stem)


@cache
def shipped() -> Path:
    """The data that comes with Umpire, packaged or in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "_data" if (package / "_data").is_dir() else package.parent / "data"


def home() -> Path:
    """The club's own folder. `UMPIRE_HOME` moves it, to a USB stick for instance."""
    return Path(os.environ.get("UMPIRE_HOME") or platformdirs.user_data_path("umpire", appauthor=False))


def club() -> Path:
    """House rules and scenarios, laid out as the shipped data is."""
    return home() / "data"


def games() -> Path:
    return home() / "games"


def to_browse(folder: Path) -> str:
    """Where a file dialog starts. It would take a folder that is not there yet for the name of a file."""
    return str(folder if folder.is_dir() else Path.home())


def backups() -> Path:
    return home() / "backups"
