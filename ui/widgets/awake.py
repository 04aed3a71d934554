"""Keeps the laptop and its screens awake during a game, when nobody may touch it for minutes."""

from contextlib import ExitStack


class Awake:
    def __init__(self) -> None:
        self._held: ExitStack | None = None

    def keep(self, wanted: bool) -> None:
        """Where the desktop offers no way, nothing happens."""
        if wanted and not self._held:
            from wakepy import keep  # The start page comes up sooner without it.

            self._held = ExitStack()
            self._held.enter_context(keep.presenting(on_fail="pass"))
        elif self._held and not wanted:
            self._held.close()
            self._held = None
