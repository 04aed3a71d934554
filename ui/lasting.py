"""Makes importing cheap."""

import builtins
import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def kept_for_good() -> Iterator[None]:
    """Imports make a great many objects that last. The garbage collector need not go through them, now or in play."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def import_plainly() -> None:
    """PySide6 reads the source of every module imported after it, for the sake of `__feature__`, which we never use."""
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
