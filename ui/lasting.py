"""Keeps the garbage collector away from what is imported."""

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
