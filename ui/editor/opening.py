"""The ways into the editor. The start page imports this, so the editor itself is imported only when it is wanted."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ui.context import Shell
from ui.editor import drafts
from ui.pages.installed import explained
from umpire.engine.errors import UmpireError
from umpire.storage.catalogue.loading import YAML, top_level
from umpire.storage.formats.yaml_tree import read_tree
from umpire.storage.imports.universal_vtt import SUFFIXES
from umpire.systems import system_named

if TYPE_CHECKING:
    from ui.editor.files import Opened
    from ui.editor.page import EditorPage

TITLE = "Scenario editor"


def is_map(path: Path) -> bool:
    """A Universal VTT file, or a table that was imported from one."""
    if path.suffix.lower() in YAML:
        with suppress(UmpireError):
            tree = read_tree(path)
            return bool(top_level(tree, "width")) and not top_level(tree, "system")
    return path.suffix.lower() in SUFFIXES


def lobby(shell: Shell, map: Path | None = None) -> QWidget:
    from ui.editor.lobby import Lobby

    return Lobby(shell, map)


def create(shell: Shell, system_id: str) -> "EditorPage | None":
    from ui.editor.files import blank

    return _visit(shell, lambda: blank(system_named(system_id)))


def edit(shell: Shell, path: Path) -> "EditorPage | None":
    """A scenario with unsaved changes opens with them."""
    from ui.editor.files import opened

    if left := next((one for one in drafts.waiting() if one.home and one.home.resolve() == path.resolve()), None):
        return resume(shell, left)
    return _visit(shell, lambda: opened(path))


def resume(shell: Shell, left: drafts.Left) -> "EditorPage | None":
    draft = drafts.Draft(left.path)
    if page := _visit(shell, draft.read, draft):
        shell.tell("Your unsaved changes are back.")
    return page


def _visit(shell: Shell, get: Callable[[], "Opened"], draft: drafts.Draft | None = None) -> "EditorPage | None":
    from ui.editor.page import EditorPage

    try:
        opened = get()
        page = EditorPage(shell, opened, draft)
    except Exception as error:
        shell.tell(explained(error), bad=True)
        return None
    shell.visit(page, f"{TITLE} · {opened.system.title}")
    if opened.warning:
        shell.tell(opened.warning, bad=True)
    return page
