"""A game's reference as rich text. Everything that comes from a file is escaped here."""

import html
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

from pydantic import BaseModel

from ui.theme import colour, theme
from ui.units import in_units
from ui.widgets.rule_marks import MEANINGS, TONES
from umpire.engine.rules import System
from umpire.engine.state import Mark, TableRow
from umpire.engine.words import titled
from umpire.storage.catalogue.loading import RuleText

FEW_COLUMNS, MANY_COLUMNS, LONGEST_CELL = 7, 15, 20


def matches(words: Sequence[str], *texts: str) -> bool:
    whole = " ".join(texts).casefold()
    return all(word.casefold() in whole for word in words)


def _text(text: str, words: Sequence[str] = ()) -> str:
    """Escaped, with the words that were searched for lit."""
    text = in_units(text.strip())
    parts = re.split(f"({'|'.join(map(re.escape, words))})", text, flags=re.IGNORECASE) if words else [text]
    glow = colour(theme().warn, 80).name(colour(theme().warn).NameFormat.HexArgb)
    lit = (
        f'<span style="background-color:{glow}">{html.escape(part)}</span>' if index % 2 else html.escape(part)
        for index, part in enumerate(parts)
    )
    return "".join(lit).replace("\n", "<br>")


def _ink(mark: Mark) -> str:
    return str(getattr(theme(), TONES[mark]))


def _mark(mark: Mark) -> str:
    return f'<span style="color:{_ink(mark)}; font-size:12px; font-weight:600">{mark}</span>'


def _heading(text: str) -> str:
    return (
        f'<p style="color:{theme().muted}; font-size:12px; font-weight:700; margin-top:26px">{_text(text.upper())}</p>'
    )


def _paragraph(inner: str) -> str:
    return f'<p style="font-size:15px; line-height:130%; margin-top:4px; margin-bottom:10px">{inner}</p>'


def _title(text: str) -> str:
    return f'<p style="font-size:24px; font-weight:700">{_text(text)}</p>'


def about(system: System) -> str:
    marks = "".join(_paragraph(f"{_mark(mark)} &nbsp; {_text(meaning)}") for mark, meaning in MEANINGS.items())
    return "".join(
        (
            _title(system.title),
            _heading("How to play") * bool(system.how_to_play),
            *(_paragraph(_text(one)) for one in system.how_to_play),
            _heading("Credits"),
            _paragraph(_text(system.credit)),
            _paragraph("Umpire is an unofficial aid, and gives the rules in its own words."),
            _heading("What the marks mean"),
            marks,
        )
    )


def rules_text(rules: Iterable[RuleText], words: Sequence[str], current: str) -> str:
    parts = []
    for chapter, its_rules in groupby(rules, lambda rule: rule.chapter):
        parts.append(_heading(chapter) * bool(chapter))
        for rule in its_rules:
            ink = theme().info if rule.id == current else theme().text
            name = f'<span style="font-size:17px; font-weight:700; color:{ink}">{_text(rule.title, words)}</span>'
            title = f'<a name="{rule.id}">{name}</a> &nbsp; {_mark(rule.mark)}'
            parts += [f'<p style="margin-top:14px; margin-bottom:0">{title}</p>', _paragraph(_text(rule.text, words))]
            if rule.ruling:
                lead = f'<span style="color:{_ink("house")}; font-weight:600">Our ruling</span>'
                parts.append(_paragraph(f"{lead} &nbsp; {_text(rule.ruling, words)}"))
    return "".join(parts)


def cell_text(value: Any) -> str:
    match value:
        case None | False | "" | []:
            return "–"
        case True:
            return "yes"
        case float():
            return f"{value:g}"
        case BaseModel():
            return cell_text(value.model_dump(exclude_defaults=True))
        case dict():
            return ", ".join(f"{str(key).replace('_', ' ')} {cell_text(one)}" for key, one in value.items()) or "–"
        case tuple() | list() | frozenset():
            return ("; " if any(isinstance(one, BaseModel | tuple) for one in value) else ", ").join(
                map(cell_text, value)
            )
        case _:
            return str(value)


def row_matches(words: Sequence[str], id: str, row: TableRow) -> bool:
    return matches(words, id, row.name, *(cell_text(getattr(row, cell)) for cell in _cells([row])))


def _cells(rows: Iterable[TableRow]) -> list[str]:
    names = (name for row in rows for name in type(row).model_fields if name not in TableRow.model_fields)
    return list(dict.fromkeys(names))


def _value(row: TableRow, cell: str, words: Sequence[str]) -> str:
    """A value with a mark of its own is coloured, and also lettered for those who cannot tell the colours apart."""
    text, mark = cell_text(getattr(row, cell, None)), row.mark_of(cell)
    if mark != row.mark:
        return f'<span style="color:{_ink(mark)}">{_text(text, words)}&nbsp;({mark[0]})</span>'
    return f'<span style="color:{theme().muted}">{text}</span>' if text in ("–", "0") else _text(text, words)


def _line(cells: Iterable[str], style: str = "", span: int = 1) -> str:
    return "<tr>" + "".join(f'<td colspan="{span}" style="{style}">{cell}</td>' for cell in cells) + "</tr>"


def _wordy(cells: Sequence[str], rows: Collection[TableRow]) -> list[str]:
    """In a table of many columns, those that are long or mostly empty go on a line of their own under each row."""
    longest = {cell: max(len(cell_text(getattr(row, cell, None))) for row in rows) for cell in cells}
    rare = [
        cell for cell in cells if len(cells) > MANY_COLUMNS and 3 * sum(_has(row, cell) for row in rows) < len(rows)
    ]
    return [cell for cell in cells if len(cells) > FEW_COLUMNS and (longest[cell] > LONGEST_CELL or cell in rare)]


def table_text(name: str, rows: Mapping[str, TableRow], words: Sequence[str]) -> str:
    used = [cell for cell in _cells(rows.values()) if any(_has(row, cell) for row in rows.values())]
    wordy = _wordy(used, rows.values())
    cells = [cell for cell in used if cell not in wordy]
    ruled, muted = f"border-bottom:1px solid {theme().line};", f"color:{theme().muted};"
    titles = (_text(titled(cell)) for cell in ("name", *cells, "mark"))
    lines = [_line(titles, f"{ruled} {muted} font-size:12px; font-weight:700")]
    for id, row in rows.items():
        title = f"<b>{_text(row.name or titled(str(id)), words)}</b>"
        below = [f"{_text(titled(cell))}: {_value(row, cell, words)}" for cell in wordy if _has(row, cell)]
        values = [title, *(_value(row, cell, words) for cell in cells), _mark(row.mark)]
        lines.append(_line(values, "padding-bottom:0" if below else ruled))
        if below:
            lines.append(_line([" &nbsp;·&nbsp; ".join(below)], f"{ruled} {muted} padding-top:2px", len(values)))
    key = "A value has its row's mark, unless it is followed by (p) printed, (r) reconstructed or (h) house."
    grid = f'<table cellpadding="6" style="border-collapse:collapse; font-size:13px">{"".join(lines)}</table>'
    return f'{_title(titled(name))}<p style="color:{theme().muted}; font-size:13px; margin-bottom:14px">{key}</p>{grid}'


def _has(row: TableRow, cell: str) -> bool:
    """A nought counts only where it is not the column's default."""
    value, field = getattr(row, cell, None), type(row).model_fields.get(cell)
    return cell_text(value) != "–" and not (field and value == field.default == 0)
