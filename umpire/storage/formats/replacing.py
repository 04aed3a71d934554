"""Puts a finished draft in the place of a file."""

import sys
import time
from pathlib import Path

PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4) if sys.platform == "win32" else ()
"""Windows refuses while any program has either file open, as a virus scanner or a sync folder has for a moment."""


def replace(draft: Path, path: Path) -> None:
    for pause in PAUSES:
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(path)
