"""What a test may need that Windows, or Wine standing in for it, does not have."""

import ctypes
import sys

import pytest

ON_WINDOWS = sys.platform == "win32"
ON_WINE = ON_WINDOWS and hasattr(ctypes.cdll.ntdll, "wine_get_version")


def need_linux(to):
    if sys.platform != "linux":
        pytest.skip(f"It needs Linux, to {to}.")
