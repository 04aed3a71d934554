"""Rotating copies of each game, kept in the club's folder. They are made in a thread, so no click waits for one."""

import hashlib
import logging
import os
import shutil
import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path

from umpire.storage import folders
from umpire.storage.formats.replacing import replace
from umpire.storage.games.connecting import SUFFIX, connect
from umpire.storage.games.database import GameFile, fault_in, flush, mark_of

KEPT = 5
MOST_GAMES = 50
COMMITS_BETWEEN = 20
PAGES_AT_ONCE = 64
"""The game's file is let go after this many, so that a commit never waits for a whole copy."""


def folder_of(path: Path) -> Path:
    """Found from the file's place alone, since a damaged file cannot say which game it is."""
    place = hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:8]
    return folders.backups() / f"{path.stem[:40]}-{place}"


def backups_of(path: Path) -> list[Path]:
    """Newest first. They are numbered, as a laptop's clock cannot be trusted."""
    try:
        numbered = [one for one in folder_of(path).glob(f"*{SUFFIX}") if one.stem.isdecimal()]
    except OSError:
        return []
    return sorted(numbered, key=lambda one: int(one.stem), reverse=True)


def back_up(path: Path) -> None:
    """A copy that is not sound is thrown away, so damage never rotates the good ones out."""
    folder, older = folder_of(path), backups_of(path)
    draft = folder / "next.part"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        if _copied(path, draft):
            replace(draft, folder / f"{int(older[0].stem) + 1 if older else 1:04}{SUFFIX}")
            _rotate(backups_of(path))
        if not older:
            _forget_old_games()
    except (sqlite3.Error, OSError) as error:
        logging.getLogger(__name__).info("%s was not backed up: %s", path, error)
    with suppress(OSError):
        draft.unlink()


def _copied(path: Path, draft: Path) -> bool:
    with closing(connect(path)) as source, closing(connect(draft, "rwc")) as copy:
        copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        source.backup(copy, pages=PAGES_AT_ONCE, sleep=0.01)
        if fault_in(copy):
            return False
    flush(draft)
    return True


def _rotate(backups: list[Path]) -> None:
    """A name may have served several games, and each keeps its own."""
    games: dict[str, list[Path]] = {}
    for one in backups:
        games.setdefault(mark[0] if (mark := _mark(one)) else "", []).append(one)
    for age, copies in enumerate(games.values()):
        for one in copies[KEPT if age < MOST_GAMES else 0 :]:
            one.unlink()


def _mark(path: Path) -> tuple[str, int] | None:
    """Which game a file holds, and at what revision."""
    with suppress(sqlite3.Error, OSError), closing(connect(path)) as connection:
        return mark_of(connection)[:2]
    return None


def _forget_old_games() -> None:
    games = [one for one in folders.backups().iterdir() if one.is_dir()]
    for folder in sorted(games, key=lambda one: one.stat().st_mtime, reverse=True)[MOST_GAMES:]:
        shutil.rmtree(folder, ignore_errors=True)


class Backups:
    """Backs a game up when it is opened, after every few commits, and when it is closed."""

    def __init__(self) -> None:
        self._done: tuple[Path, int] | None = None
        self._thread: threading.Thread | None = None

    def consider(self, file: GameFile, *, every: int = COMMITS_BETWEEN) -> None:
        if self._done is None and _is_backed_up(file.path):
            self._done = file.path, file.revision
        recent = self._done and self._done[0] == file.path and file.revision - self._done[1] < every
        if not recent and not (self._thread and self._thread.is_alive()):
            self._done = file.path, file.revision
            self._thread = threading.Thread(target=back_up, args=(file.path,), name="backup", daemon=True)
            self._thread.start()

    def finish(self, file: GameFile) -> None:
        self.wait()
        self.consider(file, every=1)
        self.wait()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()


def _is_backed_up(path: Path) -> bool:
    """Opening a game again and again to look at it must not push its older backups out."""
    return any((mark := _mark(newest)) and mark == _mark(path) for newest in backups_of(path)[:1])
