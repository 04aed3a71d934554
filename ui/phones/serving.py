"""Where the server is listening, noted until it is stopped, so that it can come back after a crash.

The note is this machine's and not the game's: a copy of the file starts no server wherever it is opened.
"""

from pathlib import Path

from ui.preferences import prefer, preference

SERVING = "serving"


def note_serving(game: Path | None, at: tuple[str, int] | None) -> None:
    prefer(SERVING, [str(game.resolve()), *at] if game and at else [])


def left_serving(game: Path | None) -> tuple[str, int] | None:
    match preference(SERVING, []):
        case [str(path), str(address), int(port)] if game and path == str(game.resolve()) and 0 < port < 2**16:
            return address, port
    return None
