"""Forces from what players already have: an army builder's list, or a table from a spreadsheet."""

from pathlib import Path

from pydantic import ValidationError

from umpire.engine.state.validation import complaint
from umpire.storage.formats.archives import is_zip, unzipped
from umpire.storage.formats.problems import bad_file
from umpire.storage.formats.reading import folded, read_model
from umpire.storage.formats.spreadsheets import SUFFIXES as SPREADSHEETS
from umpire.storage.formats.spreadsheets import read_sheet
from umpire.storage.formats.text import MEGABYTE, read_bytes, text_in
from umpire.storage.formats.xml_tree import parse_xml
from umpire.storage.formats.yaml_tree import Node
from umpire.storage.imports.rosters.battlescribe import roster_in
from umpire.storage.imports.rosters.pasted import roster_of_table
from umpire.storage.imports.rosters.roster import Roster

MOST_ROSTER = 20 * MEGABYTE
LISTS = (".ros", ".rosz")
FORCES = (".yaml", ".yml")
SUFFIXES = {*LISTS, *SPREADSHEETS} - {".txt"}
"""Those that are taken for a list when they are opened. A text file may as well be a scenario."""


def is_force(tree: Node) -> bool:
    """Whether a YAML file is one that a list was imported to. A scenario or a game's document may have units too."""
    keys = {folded(str(key.value)) for key, _ in tree.pairs} if tree.mapping else set()
    return "units" in keys and keys.isdisjoint(("system", "document"))


def read_roster(path: Path) -> Roster:
    """A list is known by what it holds, since programs differ over which of its two names is the zipped one."""
    if path.suffix.lower() in FORCES:
        return read_model(path, Roster)
    if path.suffix.lower() in SPREADSHEETS:
        return roster_in_text(read_sheet(path), path, path.stem)
    data = read_bytes(path, MOST_ROSTER)
    text = text_in(_list_in_zip(data, path) if is_zip(data) else data, path, MOST_ROSTER)
    if path.suffix.lower() in LISTS and not text.lstrip().startswith("<"):
        raise bad_file(path, "this is not an army list. Export it from the army builder as .ros or .rosz")
    return roster_in_text(text, path, path.stem)


def roster_in_text(text: str, source: Path | str, name: str) -> Roster:
    """`source` is named in any complaint, and `name` serves where the list has none of its own."""
    try:
        if text.lstrip().startswith("<"):
            return roster_in(parse_xml(text, source), source, name)
        if text.lstrip().startswith("{"):
            raise bad_file(source, "this is JSON. Export the list from the army builder as .ros or .rosz")
        return roster_of_table(text, source, name)
    except ValidationError as error:
        fault = error.errors()[0]
        raise bad_file(source, f"{' '.join(map(str, fault['loc']))}: {complaint(fault)}") from None


def _list_in_zip(data: bytes, path: Path) -> bytes:
    lists = [one for name, one in unzipped(data, path, "roster", MOST_ROSTER).items() if name.endswith(".ros")]
    if len(lists) != 1:
        raise bad_file(path, f"the zip must hold one .ros file, and holds {len(lists) or 'none'}")
    return lists[0]
