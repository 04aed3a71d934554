"""XML from a stranger: no entities or outside files, and no more depth or elements than a real file has."""

from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from umpire.storage.formats.problems import bad_file

MOST_NESTING = 100
MOST_ELEMENTS = 300_000


class _Builder(TreeBuilder):
    """Drops namespaces, which differ between the programs that write one format."""

    def __init__(self, file: Path | str) -> None:
        super().__init__()
        self._file, self._depth, self._elements = file, 0, 0

    def doctype(self, name: str, public: str, system: str) -> None:
        raise bad_file(self._file, "it has a DOCTYPE, which is not allowed")

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self._depth += 1
        self._elements += 1
        if self._depth > MOST_NESTING:
            raise bad_file(self._file, f"the file is nested more than {MOST_NESTING} deep")
        if self._elements > MOST_ELEMENTS:
            raise bad_file(self._file, f"the file holds more than {MOST_ELEMENTS:,} elements")
        return super().start(tag.rpartition("}")[2], attributes)

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag.rpartition("}")[2])


def parse_xml(text: str, file: Path | str) -> Element:
    parser = XMLParser(target=_Builder(file))
    try:
        # In pieces, since the parser notices a refusal only at the end of what it was fed.
        for start in range(0, len(text := text.lstrip()), 1 << 16):
            parser.feed(text[start : start + (1 << 16)])
        root: Element = parser.close()
    except ParseError as error:
        raise bad_file(file, "the file is damaged or cut short. Export it again", error.position[0]) from None
    return root
