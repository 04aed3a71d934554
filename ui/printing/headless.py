"""Qt for a command that draws but shows nothing."""

import os
import sys
from functools import cache
from typing import Any


@cache
def start_qt() -> Any:
    """The application is kept for as long as the process runs."""
    os.environ["QT_HASH_SEED"] = "0"  # A PDF lists its fonts in the order of a hash table.
    from PySide6.QtGui import QGuiApplication

    # On Windows the offscreen platform has no fonts, and the usual one needs no screen.
    platform = [] if sys.platform == "win32" else ["-platform", "offscreen"]
    return QGuiApplication.instance() or QGuiApplication(["umpire", *platform])
