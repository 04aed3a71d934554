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

    if running := QGuiApplication.instance():
        return running
    QGuiApplication.setDesktopSettingsAware(False)  # Paper has no use for the desktop's colours.
    # On Windows the offscreen platform has none of the system's fonts, and the usual one needs no screen.
    return QGuiApplication(["umpire", "-platform", "windows:darkmode=0" if sys.platform == "win32" else "offscreen"])
