"""Tables as Excel really gives them back."""

import random
from datetime import datetime
from zipfile import ZipFile

import pytest
from openpyxl import Workbook, load_workbook

from tests.faults.mangling import mangled_bytes
from umpire.storage.catalogue.games import system_named
from umpire.storage.catalogue.house_rules import HouseTable
from umpire.storage.catalogue.loading import load_tables
from umpire.storage.formats.archives import zipped
from umpire.storage.formats.problems import BadFile
from umpire.storage.imports.rosters import read_roster, roster_in_text


def table_of(name):
    system = system_named("falklands")
    return HouseTable(system, name), load_tables(system)


def imported(path, name="weapons"):
    table, tables = table_of(name)
    return table.rows(table.imported(tables, path))


def workbook(path, *rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize("date", ["01/08/2005", "1/8/05", "01.08.2005", "2005-08-01", "06-Apr", "Aug-05", "03:01:00"])
def test_a_cell_that_became_a_date_is_refused(date, tmp_path):
    (path := tmp_path / "w.csv").write_text(f"id,short\nblowpipe,6/8/3\nheat-launcher,{date}\n")
    with pytest.raises(BadFile, match=f"line 3: a spreadsheet has made the date or time '{date}'"):
        imported(path)


def test_so_is_one_in_a_workbook(tmp_path):
    rows = ["Our weapons"], [], ["id", "short"], ["heat-launcher", datetime(2005, 8, 1)]
    with pytest.raises(BadFile, match="line 4: a spreadsheet has made the date or time '2005-08-01'"):
        imported(workbook(tmp_path / "w.xlsx", *rows))


def test_an_exported_workbook_holds_text_that_excel_leaves_alone_and_numbers_that_it_can_add(tmp_path):
    table, tables = table_of("weapons")
    rows = table.rows(tables)
    table.export(tables.but(weapons={**rows, "mg": rows["mg"].but(name="=1+1")}), tmp_path / "w.xlsx")
    cells = {cell.value: cell for row in load_workbook(tmp_path / "w.xlsx").active for cell in row}
    assert [(cells[one].data_type, cells[one].number_format) for one in ("1/8/5", "=1+1")] == [("s", "@")] * 2
    assert cells[10].data_type == "n"


def test_a_workbooks_own_kinds_of_value_are_read(tmp_path):
    path = workbook(tmp_path / "w.xlsx", [None, "Name", "Range", "Carried"], [None, "MG", 12.0, False])
    assert (imported(path)["mg"].range, imported(path)["mg"].carried) == (12, False)
    assert read_roster(path).units[0].profiles[0].statistics == {"Range": "12", "Carried": "no"}


@pytest.mark.parametrize(
    ("name", "encoding", "end"),
    [
        ("Compañía de fusileros", "mac_roman", "\r\n"),
        ("García", "mac_roman", "\r"),
        ("Compañía de fusileros", "cp1252", "\r\n"),
        ("O’Neil’s “Müller” café", "cp1252", "\r\n"),
    ],
)
def test_a_name_keeps_its_accents_from_a_mac_or_from_windows(name, encoding, end, tmp_path):
    (path := tmp_path / "c.csv").write_bytes(f"id,name{end}army-squad,{name}{end}".encode(encoding))
    assert imported(path, "counters")["army-squad"].name == name


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xd0\xcf\x11\xe0\0\0", "old Excel file"),
        (zipped({"notes.txt": b"x"}), "cannot be read"),
        (zipped({"xl/sharedStrings.xml": b" " * 20_000_001}), "larger than the limit of 20 MB"),
    ],
    ids=["xls", "zip", "huge"],
)
def test_what_is_no_workbook_is_refused(data, cause, tmp_path):
    (path := tmp_path / "w.xlsx").write_bytes(data)
    with pytest.raises(BadFile, match=cause):
        imported(path)


def test_a_harmed_workbook_is_read_whole_or_refused(tmp_path):
    table, tables = table_of("weapons")
    table.export(tables, path := tmp_path / "w.xlsx")
    whole = path.read_bytes()
    for seed in range(40):
        path.write_bytes(mangled_bytes(whole, random.Random(seed)))
        try:
            assert table.imported(tables, path) == tables
        except BadFile as fault:
            assert str(path) in str(fault)


def test_a_workbook_that_understates_its_size_loses_no_row(tmp_path):
    path = workbook(tmp_path / "w.xlsx", ["Name", "Move"], ["Scouts", 6], ["Gunners", 4])
    with ZipFile(path) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    assert b'"A1:B3"' in parts[sheet]
    path.write_bytes(zipped(parts | {sheet: parts[sheet].replace(b'"A1:B3"', b'"A1:B2"')}))
    assert [unit.name for unit in read_roster(path).units] == ["Scouts", "Gunners"]


def test_a_percentage_is_read_as_it_is_shown(tmp_path):
    book = load_workbook(path := workbook(tmp_path / "w.xlsx", ["Name", "Hit", "Move"], ["Scouts", 0.35, 0.5]))
    book.active["B2"].number_format = "0%"
    book.save(path)
    assert read_roster(path).units[0].profiles[0].statistics == {"Hit": "35%", "Move": "0.5"}


def test_a_pasted_name_may_begin_with_a_nickname():
    pasted = 'Name\tMove\tNotes\n"Mad" Mike\t6"\t"Slow" and "sure"\nDoc\t4"\t"Heals\n""all"" wounds"\n'
    units = roster_in_text(pasted, "What was pasted", "").units
    assert [(one.name, *one.rules.values()) for one in units] == [
        ('"Mad" Mike', '"Slow" and "sure"'),
        ("Doc", 'Heals\n"all" wounds'),
    ]
