"""The quick reference: how to play, the order of a turn, and the charts with the club's own numbers."""

from collections.abc import Iterable, Mapping

from ui.printing.pages import Pages, print_sheet, print_sheets
from ui.reference.rule_text import cell_text
from umpire.engine.fields import describe
from umpire.engine.kit import Kit
from umpire.engine.rules import System
from umpire.engine.scene import Sheet
from umpire.engine.state import State, TableRow, Tables
from umpire.engine.views.view import View
from umpire.engine.words import titled
from umpire.mechanics.missions.showing import OBJECTIVES
from umpire.storage.catalogue.loading import load_rules

FEW_COLUMNS = 5
KEY = "* marks a house rule or value, and † one that is reconstructed."
SIGNS = {"printed": "", "reconstructed": "†", "house": "*"}


def print_reference(pages: Pages, system: System, known: State, view: View, kit: Kit, terms: list[str]) -> None:
    pages.begin("For everyone")
    pages.title("Quick reference", " · ".join(filter(None, (system.title, KEY * bool(kit.tables or kit.rules)))))
    for paragraph in system.how_to_play:
        pages.paragraph(paragraph, 11, after=4)
    if terms:
        pages.heading("How to win")
    for paragraph in terms:
        pages.paragraph(paragraph, 11, after=4)
    if len(phases := [phase for phase in view.scene.phases if phase != "deploy"]) > 1:
        pages.heading("A turn")
        pages.paragraph("  →  ".join(map(titled, phases)), 12, 600)
    changed = [one for one in system.options if known.option(one.id) != one.default]
    if changed:
        pages.heading("Options in this game")
    for option in changed:
        pages.paragraph(f"{option.title}: {describe(option.field, known.option(option.id))}", 11, after=2)
    print_sheet(pages, Sheet("The rules most often needed", ("", ""), rule_lines(system, kit.rules)))
    tables = known.one(Tables)
    print_sheets(pages, [*kit.charts, *(chart_of(name, getattr(tables, name)) for name in kit.tables)])
    print_sheets(pages, [one for one in view.scene.sheets if view.turn or one.title != OBJECTIVES])


def rule_lines(system: System, ids: Iterable[str]) -> tuple[tuple[str, str], ...]:
    rules = load_rules(system)
    return tuple((rules[id].title + SIGNS[rules[id].mark], rules[id].whole) for id in ids)


def chart_of(name: str, rows: Mapping[str, TableRow]) -> Sheet:
    """In a wide table, the columns that few rows use become notes."""
    fields = dict.fromkeys(cell for row in rows.values() for cell in type(row).model_fields)
    uses = {cell: sum(_has(row, cell) for row in rows.values()) for cell in fields if cell not in TableRow.model_fields}
    used = [cell for cell, count in uses.items() if count]
    rare = [cell for cell in used if len(used) > FEW_COLUMNS and 5 * uses[cell] < 2 * len(rows)]
    cells = [cell for cell in used if cell not in rare]
    lines = (
        (
            (row.name or titled(str(id))) + _row_sign(row, [*cells, *(cell for cell in rare if _has(row, cell))]),
            *(_value(row, cell) for cell in cells),
            *([_notes(row, rare)] if rare else []),
        )
        for id, row in rows.items()
    )
    return Sheet(titled(name), ("", *map(titled, cells), *(["Notes"] if rare else [])), tuple(lines))


def _has(row: TableRow, cell: str) -> bool:
    return cell_text(getattr(row, cell)) != "–" and not getattr(row, cell) == type(row).model_fields[cell].default == 0


def _row_sign(row: TableRow, shown: list[str]) -> str:
    """A house value that has no cell to carry its star, such as one that was emptied, puts it on the row."""
    return "*" if any(mark == "house" and cell not in shown for cell, mark in row.marks.items()) else SIGNS[row.mark]


def _sign(row: TableRow, cell: str) -> str:
    return SIGNS[row.mark_of(cell)] if row.mark_of(cell) != row.mark else ""


def _value(row: TableRow, cell: str) -> str:
    return cell_text(getattr(row, cell)) + _sign(row, cell)


def _notes(row: TableRow, cells: list[str]) -> str:
    held = (cell for cell in cells if _has(row, cell))
    return "; ".join(
        titled(cell) + (_sign(row, cell) if getattr(row, cell) is True else f" {_value(row, cell)}") for cell in held
    )
