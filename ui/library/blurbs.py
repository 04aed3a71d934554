"""What the start page shows of each game and scenario. It is kept between launches, so most of them load no rules."""

import json
import os
import random
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from ui.library.faults import explained
from umpire import systems
from umpire.engine.errors import StorageError
from umpire.engine.words import plural, titled
from umpire.storage import folders
from umpire.storage.formats.text import write_atomically

PICTURE = QSize(320, 320)


@dataclass(frozen=True, slots=True)
class Blurb:
    """`line` is a scenario's summary or a game's credit. `documents` are a game's, as titles by id."""

    title: str
    line: str = ""
    facts: str = ""
    documents: dict[str, str] = field(default_factory=dict)
    broken: bool = False
    picture: QImage | None = None
    pick_up: bool = False
    charts: bool = True


class Blurbs:
    """One game's. A kept blurb stands until its scenario, the game's rules or the game's tables change."""

    def __init__(self, system_id: str, file: Path | None) -> None:
        """A game that is not written in Python has a `file`."""
        self._id = system_id
        self._folder = folders.home() / "cache" / system_id
        package, self.file = Path(systems.__file__).parent, file
        code = package.with_name("language") if self.file else package / system_id
        art = Path(__file__).parent.parent / "board"
        tables = (path for root in (folders.shipped(), folders.club()) for path in (root / system_id).glob("*.yaml"))
        self._stamp = _code_stamp(code) + _code_stamp(art) + _stamp([*tables, *filter(None, [self.file])])

    def kept(self, path: Path | None = None) -> Blurb | None:
        """The game's own blurb, or that of the scenario at `path`, if one was kept and still stands."""
        with suppress(OSError, ValueError, TypeError, LookupError):
            data = json.loads(self._file(path, ".json").read_bytes())
            if data["stamp"] == self._stamp_of(path):
                texts = (str(data[name]) for name in ("title", "line", "facts"))
                blurb = Blurb(next(texts), next(texts), next(texts), dict(data["documents"]))
                return replace(blurb, pick_up=bool(data["pick_up"]), charts=bool(data["charts"]))
        return None

    def with_picture(self, path: Path, blurb: Blurb) -> Blurb:
        picture = QImage(str(self._file(path, ".png")))
        return Blurb(blurb.title, blurb.line, blurb.facts, picture=None if picture.isNull() else picture)

    def made(self, path: Path | None = None) -> Blurb:
        """Loads the rules. Whatever goes wrong becomes the blurb's line."""
        try:
            blurb = _of_scenario(path) if path else _of_game(self._id)
        except Exception as error:
            line = explained(error)
            for root in (folders.club(), folders.shipped()):
                line = line.replace(f"{root}{os.sep}", "")
            return Blurb(titled(path.stem if path else self._id), line, broken=True)
        self._keep(path, blurb)
        return blurb

    def _keep(self, path: Path | None, blurb: Blurb) -> None:
        data: dict[str, Any] = asdict(replace(blurb, picture=None))
        with suppress(StorageError, OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._file(path, ".png").unlink(missing_ok=True)
            if blurb.picture is None or blurb.picture.save(str(self._file(path, ".png")), quality=80):
                write_atomically(self._file(path, ".json"), json.dumps(data | {"stamp": self._stamp_of(path)}))

    def _file(self, path: Path | None, suffix: str) -> Path:
        return self._folder / (f"{path.parent.name}-{path.stem}{suffix}" if path else f"game{suffix}")

    def _stamp_of(self, path: Path | None) -> str:
        return self._stamp + _stamp([path] if path else [])


@cache
def _code_stamp(folder: Path) -> str:
    return _stamp(_sources(str(folder)))


def _sources(folder: str) -> Iterator[str]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(".py"):
                yield entry.path
            elif entry.name != "__pycache__" and entry.is_dir():
                yield from _sources(entry.path)


def _stamp(paths: Iterable[Path | str]) -> str:
    facts = []
    for path in sorted(map(str, paths)):
        with suppress(OSError):
            status = os.stat(path)  # noqa: PTH116
            facts.append((path, status.st_mtime_ns, status.st_size))
    return f"{zlib.crc32(ascii(facts).encode()):08x}"


def _of_game(id: str) -> Blurb:
    from umpire.storage.catalogue.games import system_named

    system = system_named(id)
    documents = {kind.id: kind.title for kind in system.documents}
    pick_up, charts = system.pick_up is not None, bool(system.charts)
    return Blurb(system.title, system.credit, documents=documents, pick_up=pick_up, charts=charts)


def _of_scenario(path: Path) -> Blurb:
    from ui.board.picture import picture_of
    from umpire.engine.state import EVERYONE
    from umpire.storage.catalogue.loading import read_scenario

    loaded = read_scenario(path)
    view, scenario = loaded.start(random.Random(0)).view(EVERYONE, focus=(), log=0), loaded.scenario
    if view.scene.board is None:
        return Blurb(scenario.title, scenario.summary)

    board = view.scene.board
    size = QSize(round(board.width * 100), round(board.height * 100)).scaled(
        PICTURE, Qt.AspectRatioMode.KeepAspectRatio
    )
    facts = plural(scenario.turns, "turn") if scenario.turns else ""
    return Blurb(scenario.title, scenario.summary, facts, picture=picture_of(view.scene, view.sides, size, 2))
