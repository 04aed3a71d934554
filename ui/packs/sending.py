"""Export as a pack."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from ui.library.faults import explained
from ui.shell import Shell
from umpire.storage.catalogue.loading import Loaded
from umpire.storage.formats.archives import PACK, is_pack

PACKS = f"Umpire packs (*{PACK})"


def send(shell: Shell, over: QWidget, name: str, load: Callable[[], Loaded]) -> None:
    """Asks where, and writes the pack there."""
    if chosen := QFileDialog.getSaveFileName(over, "Export a pack", str(Path.home() / f"{name}{PACK}"), PACKS)[0]:
        write(shell, Path(chosen), load)


def write(shell: Shell, path: Path, load: Callable[[], Loaded]) -> None:
    from umpire.storage.catalogue.packs import write_pack  # The start page comes up sooner without it.

    path = path if is_pack(path) else path.with_name(path.name + PACK)
    try:
        write_pack(path, load())
    except Exception as error:
        shell.tell(f"No pack was made. {explained(error)}", bad=True)
    else:
        shell.tell(f"{path} is ready to send. It holds the pictures and house rules too.")
