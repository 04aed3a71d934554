"""The ways into the editor. The start page imports this, so the editor itself is imported only when it is wanted."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from ui.editor.model import drafts
from ui.library.faults import explained
from ui.shell import Shell

if TYPE_CHECKING:
    from ui.editor.model.files import Opened
    from ui.editor.page import EditorPage

TITLE = "Scenario editor"


def create(shell: Shell, system_id: str) -> "EditorPage | None":
    from ui.editor.model.files import blank
    from umpire.storage.catalogue.games import system_named

    return _visit(shell, lambda: blank(system_named(system_id)))


def edit(shell: Shell, path: Path) -> "EditorPage | None":
    """A scenario with unsaved changes opens with them."""
    from ui.editor.model.files import opened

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
