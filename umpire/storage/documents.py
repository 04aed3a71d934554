"""Documents as files: `system` and `document` say what one is, and the other keys are its fields."""

from pathlib import Path

import yaml

from umpire.engine.entities import Record
from umpire.engine.system import DocumentKind, System
from umpire.storage.catalogue import system_of, top_level
from umpire.storage.problems import bad_file
from umpire.storage.reading import Reader, folded, suggestion
from umpire.storage.text import write_atomically
from umpire.storage.yaml_tree import Node, read_tree

_HEADING = ("format", "system", "document")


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
    fields = document.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    data = {"format": 1, "system": system.id, "document": kind.id} | {folded(key): fields[key] for key in fields}
    write_atomically(path, yaml.safe_dump(data, sort_keys=False, allow_unicode=True))
