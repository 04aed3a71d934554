"""Games that are written in a file. An open table is one with no actions of its own."""

from umpire.language.game_file import GameFile
from umpire.language.system import faults_in, system_as_stored, system_of

__all__ = ["GameFile", "faults_in", "system_as_stored", "system_of"]
