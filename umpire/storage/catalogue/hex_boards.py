"""The club's hex boards: a file for each, named by its number, with its scan beside it."""

from contextlib import suppress
from pathlib import Path

from umpire.boards.hexes.terrain import SavedBoard
from umpire.engine.errors import BadInput
from umpire.engine.rules import System
from umpire.storage import folders
from umpire.storage.catalogue.loading import folder_name
from umpire.storage.catalogue.saving import write_with_table
from umpire.storage.formats.pictures import embedded
from umpire.storage.formats.problems import bad_file
from umpire.storage.formats.reading import read_model


def board_path(system: System, number: int) -> Path:
    return _folder(system) / f"{number}.yaml"


def saved_boards(system: System) -> dict[Path, str]:
    """The title of each, by number. One that cannot be read is listed by its file's name, and says why when it is."""
    found = []
    for path in _folder(system).glob("*.yaml"):
        entry = 1000, path.name, path
        with suppress(BadInput):
            board = read_model(path, SavedBoard)
            entry = board.number, board.title, path
        found.append(entry)
    return {path: title for _, title, path in sorted(found)}


def read_board(path: Path) -> SavedBoard:
    """With its scan inside it."""
    board = read_model(path, SavedBoard)
    try:
        return embedded(board, path.parent)
    except BadInput as error:
        raise bad_file(path, str(error)) from None


def save_board(system: System, board: SavedBoard) -> Path:
    """It replaces the club's board of that number."""
    write_with_table(path := board_path(system, board.number), board)
    return path


def _folder(system: System) -> Path:
    return folders.club() / folder_name(system) / "boards"
