"""What a test may need that Windows, or Wine standing in for it, does not have."""

import ctypes
import sys

import pytest

ON_WINDOWS = sys.platform == "win32"
ON_WINE = ON_WINDOWS and hasattr(ctypes.cdll.ntdll, "wine_get_version")


def need_linux(to):
    if sys.platform != "linux":
        pytest.skip(f"It needs Linux, to {to}.")


def make_link(path, target):
    """Windows lets few users make a symbolic link. Wine 8 says that it has made one, and has not."""
    try:
        path.symlink_to(target)
    except OSError:
        if not ON_WINDOWS:
            raise
    if ON_WINDOWS and not path.is_symlink():
        pytest.skip("It needs a symbolic link.")
