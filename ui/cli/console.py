"""`umpire [GAME or SCENARIO]`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from ui.lasting import import_plainly, kept_for_good
from umpire.engine.errors import BadInput


def open_console(target: str | None, extra: Sequence[str] = (), commands: Sequence[str] = ()) -> int:
    if target is not None and Path(target).stem == target and not Path(target).exists():
        from difflib import get_close_matches

        close = get_close_matches(target.lower(), commands, 1)
        hint = f"did you mean {close[0]!r}?" if close else "see `umpire --help` and `umpire list`"
        raise BadInput(f"{target!r} is not a command, a game or a scenario; {hint}")
    if extra:
        raise BadInput(f"the console opens one game or scenario, so {extra[0]!r} is one argument too many")
    if not _has_screen():
        if target is not None:
            _read(target)
        raise BadInput("the console needs a screen, and there is none. `umpire --help` lists what works without one.")
    with kept_for_good():
        import_plainly()
        from ui.app import run

    double_clicked = getattr(sys, "frozen", False) and not (sys.stderr and sys.stderr.isatty())
    return int(run(target, terminal=not double_clicked))


def _has_screen() -> bool:
    """Without one, Qt would abort the process."""
    ways = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return not sys.platform.startswith("linux") or any(os.environ.get(name) for name in ways)


def _read(target: str) -> None:
    from umpire.storage.catalogue.loading import load_scenario
    from umpire.storage.checking import is_game
    from umpire.storage.games.rescue import sound_game

    if is_game(Path(target)):
        sound_game(Path(target))
    else:
        load_scenario(target)
