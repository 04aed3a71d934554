"""What a page may ask of the window that it is in."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from umpire.host.host import Host


class Shell(Protocol):
    """None of these raises: the window shows the message itself."""

    def open(self, target: str | Path) -> None:
        """Opens a game or a campaign file, or starts a new one from a scenario's id or file."""

    def begin(self, host: Host, *, tonight: bool = False) -> None:
        """Opens a game, and stores it in the club's folder if it has no file. With `tonight`, that page comes first."""

    def try_out(self, host: Host, maker: str, come_back: Callable[[], object]) -> None:
        """Opens a game that is not stored. Leaving it goes back to its `maker`, by way of `come_back`."""

    def visit(self, page: QWidget, title: str) -> None:
        """Shows a page over this one, under a bar with its title and a Back button. No title, no bar."""

    def leave(self) -> None:
        """Goes back from the page that was visited last."""

    def home(self) -> None:
        """Closes the game and shows the start page."""

    def tell(self, message: str, *, bad: bool = False) -> None:
        """Shows a message that does not block. An empty one takes the last away."""
