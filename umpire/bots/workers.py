"""Worker processes that share out a list of tasks. One that dies costs only the task that it had begun."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Generic, TypeVar

from umpire.engine.errors import BadInput, RuleError, StorageError, UmpireError

T = TypeVar("T")
R = TypeVar("R")

IN_HAND = 2
"""A worker holds its next task too, so that it never waits for a busy window."""


@dataclass(frozen=True, slots=True)
class Lost:
    """Why a task has no result. `kind` is the sort of error that it raised, or None if its worker died."""

    why: str
    kind: type[UmpireError] | None = None


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers(Generic[T, R]):
    """Each process is a fresh interpreter, on every platform, and imports only what `job` needs. Close it when done."""

    def __init__(self, job: Callable[[T], R], tasks: Iterable[T], count: int) -> None:
        self._job, self._tasks = job, deque(tasks)
        self._count = min(count, 30) if os.name == "nt" else count  # Windows can wait for no more at once.
        self._workers: dict[Connection, _Worker[T]] = {}

    @property
    def busy(self) -> bool:
        return bool(self._tasks or self._workers)

    def collect(self, timeout: float | None = None) -> list[tuple[T, R | Lost]]:
        """Keeps the workers fed, and returns what they have finished. With None it waits for some news."""
        while self._tasks and len(self._workers) < self._count:
            worker = _Worker(self._tasks[0])
            self._tasks.popleft()
            self._workers[worker.pipe] = worker
        # On Windows a worker's end of the pipe stays open if it dies before taking it, so its process is watched too.
        signs = {sign: one for one in self._workers.values() for sign in (one.pipe, one.process.sentinel)}
        ready = wait(list(signs), timeout) if signs else []
        stirred = dict.fromkeys(one for sign, one in signs.items() if sign in ready)
        return [news for one in stirred for news in self._hear(one, dead=one.process.sentinel in ready)]

    def close(self) -> None:
        self._tasks.clear()
        while self._workers:
            self._workers.popitem()[1].end()

    def _hear(self, worker: "_Worker[T]", *, dead: bool) -> Iterator[tuple[T, R | Lost]]:
        try:
            while worker.held and worker.pipe.poll():
                message = worker.pipe.recv()
                if worker.briefed:
                    yield worker.held.popleft(), message
                self._feed(worker)
        except (EOFError, OSError):
            dead = True
        if dead and worker.held:
            worker.process.join(1)
            yield worker.held.popleft(), Lost(f"its worker stopped ({_cause(worker.process.exitcode)})")
            self._tasks.extendleft(reversed(worker.held))
            worker.held.clear()
        if not worker.held:
            self._workers.pop(worker.pipe).end()

    def _feed(self, worker: "_Worker[T]") -> None:
        """The job is sent only once the worker is listening: a large one would block until then."""
        if not worker.briefed:
            worker.briefed = True
            worker.send(self._job)
            worker.send(worker.held[0])
        while self._tasks and len(worker.held) < (IN_HAND if len(self._tasks) > self._count else 1):
            worker.held.append(self._tasks.popleft())
            worker.send(worker.held[-1])


class _Worker(Generic[T]):
    def __init__(self, first: T) -> None:
        self.held, self.briefed = deque([first]), False
        context = multiprocessing.get_context("spawn")
        try:
            self.pipe, theirs = context.Pipe()
            with theirs:
                self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
                self.process.start()
        except OSError as error:
            raise UmpireError(f"A worker process could not be started ({error.strerror}).") from error

    def send(self, message: object) -> None:
        """A death is noticed on reading, after whatever the worker had finished."""
        with suppress(OSError):
            self.pipe.send(message)

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.process.close()
        self.pipe.close()


def dismiss_tracker() -> None:
    """Python keeps one idle process of its own beside any workers, until the program ends. It comes back if needed."""
    stop = getattr(getattr(resource_tracker, "_resource_tracker", None), "_stop", None)
    if stop and not multiprocessing.active_children() and not multiprocessing.parent_process():
        stop()


def _cause(status: int | None) -> str:
    return f"signal {-status}" if status and status < 0 else f"exit status {status}"


def _serve(pipe: Connection) -> None:
    """A worker leaves Ctrl+C to its parent, and ends when its parent does, even one that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Each has one core, so numpy need start no threads.
    threading.Thread(target=_follow_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.send(None)
        job = pipe.recv()
        while True:
            pipe.send(_tried(job, pipe.recv()))


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _tried(job: Callable[[T], R], task: T) -> R | Lost:
    try:
        return job(task)
    except UmpireError as error:
        return Lost(str(error), next((kind for kind in (BadInput, StorageError) if isinstance(error, kind)), RuleError))
    except Exception as error:
        return Lost(f"a fault in Umpire: {error!r}", RuleError)
