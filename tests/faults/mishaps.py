"""Real refusals from the operating system, even for root. Most need Linux."""

import ctypes
from contextlib import contextmanager, nullcontext

from tests.platforms import ON_WINDOWS, need_linux

CAPABILITIES_VERSION = 0x20080522


@contextmanager
def disk_full_at(size):
    """No file can grow past this many bytes."""
    need_linux("limit the size of files")
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(*paths):
    if not (ON_WINDOWS and all(path.is_file() for path in paths)):
        need_linux("make a folder read-only")
    modes = {path: path.stat().st_mode for path in paths}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        with nullcontext() if ON_WINDOWS else _unprivileged():
            yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


@contextmanager
def _unprivileged():
    """Root may write anywhere, so this thread lays its capabilities aside for a while."""
    libc, header, held = ctypes.CDLL(None), (ctypes.c_uint32 * 2)(CAPABILITIES_VERSION, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, held) == 0
    assert libc.capset(header, (ctypes.c_uint32 * 6)(0, held[1], held[2], 0, held[4], held[5])) == 0
    try:
        yield
    finally:
        assert libc.capset(header, held) == 0


def scribble_on(path):
    """Every page but the first becomes noise."""
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xa5" * (path.stat().st_size - 4096))
