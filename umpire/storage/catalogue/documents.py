"""Documents as files: `system` and `document` say what one is, and the other keys are its fields."""

import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from umpire.engine.errors import BadInput
from umpire.engine.rules import DocumentKind, System
from umpire.engine.state import Record
from umpire.engine.words import suggestion
from umpire.storage import folders
from umpire.storage.catalogue.finding import YAML
from umpire.storage.catalogue.loading import folder_name, system_of, top_level
from umpire.storage.formats.problems import bad_file
from umpire.storage.formats.reading import Reader, folded
from umpire.storage.formats.writing import write_model
from umpire.storage.formats.yaml_tree import Node, read_tree

_HEADING = ("format", "system", "document")
"""Names that Windows keeps for itself."""


def read_document(path: Path) -> tuple[System, DocumentKind, Record]:
    """A document that fits its form. Whether it keeps to the rules is for its kind's `review`."""
    tree = read_tree(path)
    system, named = system_of(path, tree, "a document"), top_level(tree, "document")
    kinds = {kind.id: kind for kind in system.documents}
    if named is None:
        raise bad_file(path, "this is not a document: it does not say which kind of `document` it is", tree.line)
    if folded(named.value) not in kinds:
        hint = suggestion(folded(named.value), kinds) if kinds else "it has none"
        raise bad_file(path, f"{system.title} has no document {named.value!r}; {hint}", named.line)
    kind, reader = kinds[folded(named.value)], Reader(path)
    fields = [node for pair in tree.pairs if folded(str(pair[0].value)) not in _HEADING for node in pair]
    return system, kind, reader.validated(kind.model, reader.plain(Node(fields, tree.line, mapping=True), kind.model))


def write_document(path: Path, system: System, kind: DocumentKind, document: Record) -> None:
    write_model(path, document, {"format": 1, "system": system.id, "document": kind.id})


def kinds_of(system: System) -> dict[str, tuple[System, DocumentKind]]:
    """A game and its campaign share their documents. Each is given with the system that its files name."""
    game = system.parent or system
    owners = (game.campaign.system, game) if game.campaign else (game,)
    return {kind.id: (owner, kind) for owner in owners for kind in owner.documents}


def name_of(document: Record) -> str:
    return str(getattr(document, "name", "") or getattr(document, "title", "")).strip()


def shelf_folder(system: System, kind: DocumentKind) -> Path:
    return folders.club() / folder_name(system) / "documents" / kind.id


def free_path(system: System, kind: DocumentKind, document: Record) -> Path:
    """A file in the club's folder that is named after the document, and is not taken."""
    stem = re.sub(r"\W+", "-", folded(name_of(document)))[:50].strip("-") or kind.id
    stem = folders.not_a_device(stem, kind.id)
    names = (f"{stem}{'' if number == 1 else f'-{number}'}.yaml" for number in count(1))
    return next(path for name in names if not (path := shelf_folder(system, kind) / name).exists())


@dataclass(frozen=True, slots=True)
class Shelved:
    """A saved document or, with no `document`, a file that is in its place and cannot be read."""

    path: Path
    document: Record | None

    @property
    def name(self) -> str:
        return (name_of(self.document) if self.document else "") or self.path.stem


def shelved(system: System) -> list[Shelved]:
    """The club's documents for a game and its campaign, and then any that come with Umpire."""
    found = []
    for root in (folders.club(), folders.shipped()):
        for path in sorted((root / folder_name(system) / "documents").rglob("[!.]*")):
            if path.suffix.lower() in YAML:
                try:
                    found.append(Shelved(path, read_document(path)[2]))
                except BadInput:
                    found.append(Shelved(path, None))
    return found
