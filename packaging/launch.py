"""Where the bundle starts."""

import ctypes
import os
import sys

from ui.cli import main


def allow_for_wine() -> None:
    """Qt would ask for the desktop's colours from a service that Wine 8 lacks, and abort."""
    from PySide6.QtGui import QGuiApplication

    os.environ.setdefault("QT_QPA_PLATFORM", "windows:darkmode=0")
    QGuiApplication.setDesktopSettingsAware(False)


if __name__ == "__main__":
    if sys.platform == "linux":
        # A PDF viewer that the console opens must not load the bundle's libraries. Our own workers set this up anew.
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    elif sys.platform == "win32" and hasattr(ctypes.cdll.ntdll, "wine_get_version"):
        allow_for_wine()
    sys.exit(main())
