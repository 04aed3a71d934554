"""House rules, spreadsheets and schemas."""

import csv
import io

import jsonschema
import pytest
import yaml

from ui.cli import main
from umpire.storage import folders
from umpire.storage.catalogue.house_rules import Edit, HouseTable, save_house_rules
from umpire.storage.catalogue.loading import load_tables, table_names
from umpire.storage.catalogue.schemas import schemas_of
from umpire.storage.formats.problems import BadFile
from umpire.storage.formats.reading import folded
from umpire.systems import SYSTEMS, system_named


@pytest.fixture
def system():
    return system_named("hollywood")


@pytest.fixture
def weapons(system):
    return HouseTable(system, "weapons")


def change(system, name, id, /, **cells):
    was = load_tables(system)
    save_house_rules(system, was, now := HouseTable(system, name).edited(was, [Edit(id, cells)], "typed"))
    return now


def test_only_what_differs_is_saved_and_it_is_marked_house(system):
    now = change(system, "weapons", "luger", strength="5", range='12"')
    assert (folders.club() / "hollywood/weapons.yaml").read_text() == "luger: {strength: 5}\n"
    assert load_tables(system) == now
    assert (now.weapons["luger"].mark_of("strength"), now.weapons["luger"].mark_of("range")) == ("house", "printed")


def test_changing_it_back_restores_its_mark_and_removes_the_file(system):
    change(system, "weapons", "luger", strength="5")
    assert change(system, "weapons", "luger", strength="4") == load_tables(system, house_rules=False)
    assert not list(folders.club().rglob("*.yaml"))


def test_a_club_profile_can_carry_a_club_weapon(system, weapons):
    change(system, "weapons", "ray-gun", name="Ray gun", range="9", strength="7")
    now = change(system, "profiles", "red-skull", equipment="Ray Gun; knife")
    assert load_tables(system).profiles["red-skull"].equipment == ("ray-gun", "knife")
    with pytest.raises(BadFile, match="ray-gun"):
        weapons.restored(now, ["ray-gun"])


@pytest.mark.parametrize("file", ["t.csv", "t.xlsx"])
@pytest.mark.parametrize("id", SYSTEMS)
def test_every_table_comes_back_from_a_spreadsheet_unchanged(id, file, tmp_path):
    system = system_named(id)
    tables = load_tables(system)
    for table in (HouseTable(system, name) for name in table_names(system)):
        table.export(tables, tmp_path / file)
        assert table.imported(tables, tmp_path / file) == tables


@pytest.mark.parametrize("name", ["=1+1", "+1", "@SUM(A1)", "-2+3", "'=1+1", "1/8/5", "2-4", "3:1", "007", "May-1"])
def test_a_name_like_a_formula_or_a_date_stays_text(system, weapons, tmp_path, name):
    tables = change(system, "weapons", "luger", name=name)
    weapons.export(tables, tmp_path / "t.csv")
    text = (tmp_path / "t.csv").read_text("utf-8")
    assert next(row for row in csv.reader(io.StringIO(text)) if row[0] == "luger")[1] == "'" + name
    assert weapons.imported(load_tables(system, house_rules=False), tmp_path / "t.csv") == tables


@pytest.mark.parametrize(
    "saved",
    [
        b"id,range,strength\nluger,7.5,5\n",
        b"id,range,Remarks,strength\nluger,7.5,ask Sam,5\n",
        b'Our club\'s pistols\r\n\r\nName;Range;STRENGTH;\r\n;;;\r\nLUGER;"7,5";5;\r\n',
        'ID\tRange\tStrength\nLuger\t7.5"\t5+\n'.encode("utf-16"),
        "sep=;\nPistolets modifiés\nid; range; strength\nluger; 7,5 in; 5\n".encode("cp1252"),
    ],
)
def test_a_spreadsheet_reads_the_same_however_it_was_saved(system, weapons, tmp_path, saved):
    (tmp_path / "t.csv").write_bytes(saved)
    luger = weapons.imported(load_tables(system), tmp_path / "t.csv").weapons["luger"]
    assert (luger.range, luger.strength) == (7.5, 5)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("id,range,strenght\nluger,1,1\n", 1, "did you mean 'strength'"),
        ("Title\n\nid,range\nluger,far\n", 4, "'far' is not a number"),
        ("id,range\nluger,7,5\n", 2, "under no heading"),
        ("id,range\nluger,7\nLuger,8\n", 3, "twice"),
        ("id,strength\nluger,900\n", 2, "10 or less"),
        ('id,range\n"luger,7\n', 2, "quotes"),
        ("luger,7\n", 1, "no header"),
    ],
)
def test_a_bad_spreadsheet_gets_file_line_and_cause(system, weapons, tmp_path, text, line, cause):
    (tmp_path / "t.csv").write_text(text)
    with pytest.raises(BadFile, match=f"t.csv, line {line}: .*{cause}"):
        weapons.imported(load_tables(system), tmp_path / "t.csv")


@pytest.mark.parametrize("id", SYSTEMS)
def test_the_shipped_files_fit_their_schemas(id):
    system, root = system_named(id), folders.shipped() / id
    schemas = schemas_of(system)
    files = [(f"table-{folded(name)}", root / f"{folded(name)}.yaml") for name in table_names(system)]
    files += [("scenario", min(root.glob("scenarios/*.yaml")))]
    for name, path in files:
        data = yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
        jsonschema.Draft202012Validator(schemas[f"{id}-{name}.json"]).validate(
            {str(key): one for key, one in data.items()}
        )
    assert not jsonschema.Draft202012Validator(schemas[f"{id}-scenario.json"]).is_valid(data | {"turn": 3})


def test_the_command_says_what_an_import_changes_and_takes_it_back(system, tmp_path, capsys):
    own = change(system, "weapons", "luger", strength="5")
    (tmp_path / "t.csv").write_text("id,strength\nluger,3\n")
    importing = ["table", "hollywood", "weapons", "--import", str(tmp_path / "t.csv")]
    assert main([*importing, "--dry-run"]) == 0 and load_tables(system) == own
    assert "Luger: strength 3, not 5, which was your house rule" in capsys.readouterr().out
    assert main(importing) == 0 and load_tables(system).weapons["luger"].strength == 3
    assert main([*importing[:3], "--undo"]) == 0 and load_tables(system) == own


def test_imports_are_taken_back_in_turn_and_spare_what_was_changed_since(system, tmp_path, capsys):
    table, shipped = ["table", "hollywood", "weapons"], load_tables(system).weapons["luger"]
    for rows in ("luger,7,40\nsling,2,8\ndart,1,4", "luger,8,40"):
        (tmp_path / "t.csv").write_text(f"id,strength,range\n{rows}\n")
        assert main([*table, "--import", str(tmp_path / "t.csv")]) == 0
    change(system, "weapons", "luger", range="30")
    change(system, "weapons", "dart", range="5")
    assert main([*table, "--undo"]) == 0 and load_tables(system).weapons["luger"].strength == 7
    assert main([*table, "--undo"]) == 0 and "changed since stays (2 changes)" in capsys.readouterr().out
    now = load_tables(system).weapons
    assert (now["luger"].strength, now["luger"].range, now["dart"].range) == (shipped.strength, 30, 5)
    assert "sling" not in now
    assert main([*table, "--undo"]) == 2 and "no import into weapons" in capsys.readouterr().err


def test_one_bad_entry_is_one_fault_and_a_short_list_is_still_refused(system):
    with pytest.raises(BadFile, match="write the roll that is needed") as refused:
        change(system, "wounds", "strength-1", needs="4, 5, seven, 6, 6, 6, 6, 6, 6, 6")
    assert "entries" not in str(refused.value)
    with pytest.raises(BadFile, match="at least 10 entries"):
        change(system, "wounds", "strength-1", needs="4, 5")
