"""Telling a map or an army list from the other files that can be opened."""

from contextlib import suppress
from pathlib import Path

from umpire.engine.errors import UmpireError
from umpire.storage.catalogue.finding import YAML
from umpire.storage.catalogue.loading import top_level
from umpire.storage.formats.yaml_tree import read_tree
from umpire.storage.imports import rosters, universal_vtt


def is_army_list(path: Path) -> bool:
    """An army builder's, a spreadsheet, or a force that was imported from either."""
    if path.suffix.lower() in YAML:
        with suppress(UmpireError):
            return rosters.is_force(read_tree(path))
    return path.suffix.lower() in rosters.SUFFIXES


def is_map(path: Path) -> bool:
    """A Universal VTT file, or a table that was imported from one."""
    if path.suffix.lower() in YAML:
        with suppress(UmpireError):
            tree = read_tree(path)
            return bool(top_level(tree, "width")) and not top_level(tree, "system")
    return path.suffix.lower() in universal_vtt.SUFFIXES
