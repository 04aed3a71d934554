"""Unsaved work. Every change in the editor is written here at once, so that a crash loses nothing."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from umpire.storage import folders
from umpire.storage.formats.problems import bad_file
from umpire.storage.formats.text import write_atomically

if TYPE_CHECKING:
    from ui.editor.model.files import Opened
    from ui.editor.model.work import Plan


class Left(NamedTuple):
    """A draft that is waiting. `home` is the file that it would be saved to."""

    path: Path
    title: str
    home: Path | None


def _folder() -> Path:
    return folders.home() / "drafts"


def waiting() -> list[Left]:
    """Newest first. This loads no rules."""
    found = []
    for path in _folder().glob("*.draft"):
        with suppress(OSError, ValueError, TypeError, LookupError), path.open(encoding="utf-8") as file:
            head = json.loads(file.readline())
            home = folders.club() / head["home"] if head["home"] else None
            found.append((-path.stat().st_mtime_ns, str(path), Left(path, str(head["title"]), home)))
    return [left for *_, left in sorted(found)]


class Draft:
    """Two lines of JSON: what to call it, and the scenario. Its picture is beside it, written only when it changes."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or _folder() / f"{os.urandom(16).hex()}.draft"
        self._picture = "", ""

    def keep(self, scenario: "Plan", home: Path | None) -> None:
        import hashlib  # The start page lists the drafts, and comes up sooner without it.

        picture = getattr(scenario.table, "picture", "")
        if picture != self._picture[0]:
            name = f"{self.path.stem}-{hashlib.sha256(picture.encode()).hexdigest()[:12]}.picture" if picture else ""
            if picture:
                write_atomically(self.path.with_name(name), picture)
            self._picture = picture, name
        place = home.resolve().relative_to(folders.club().resolve()).as_posix() if home else ""
        head = {"title": scenario.title, "system": scenario.system, "home": place, "picture": self._picture[1]}
        write_atomically(self.path, f"{json.dumps(head)}\n{scenario.model_dump_json(exclude={'table': {'picture'}})}\n")

    def read(self) -> "Opened":
        from ui.editor.model.files import Opened
        from ui.editor.model.work import Plan
        from umpire.storage.catalogue.games import system_named

        try:
            first, _, rest = self.path.read_text(encoding="utf-8").partition("\n")
            head, fields = json.loads(first), json.loads(rest)
            if head["picture"]:
                fields["table"]["picture"] = self.path.with_name(head["picture"]).read_text(encoding="ascii")
            system = system_named(head["system"])
            if isinstance(scenario := system.scenario.model_validate(fields), Plan):
                home = (folders.club() / head["home"]).resolve()
                own = head["home"] and home.is_relative_to(folders.club().resolve())
                return Opened(system, scenario, None, home if own else None)
        except (OSError, ValueError, TypeError, LookupError):
            pass
        raise bad_file(self.path, "this draft is damaged, and cannot be opened")

    def drop(self) -> None:
        self._picture = "", ""
        for path in (self.path, *self.path.parent.glob(f"{self.path.stem}-*.picture")):
            with suppress(OSError):
                path.unlink()
