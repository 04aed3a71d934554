"""Army lists and spreadsheets become forces, or are refused in words."""

import json
import random

import pytest

from tests.faults.mangling import mangled_bytes, mangled_text
from tests.storage.army_lists import COMPANY, SETTING, TANK, army_list, force, profile, rifles, selection
from ui.cli import main
from umpire.storage.formats.archives import zipped
from umpire.storage.formats.problems import BadFile
from umpire.storage.imports.rosters import battlescribe, read_roster, roster_in_text

SHEET = 'Name\tQty\tMove\tWounds\tWeapons\tSpecial rules\tPts\nScouts\t5\t7"\t1\tCarbine (18", S3), Knife\tQuiet\t60\n'


def units_of(*selections):
    return roster_in_text(army_list(force(*selections)), "list", "List").units


def counts(lines):
    return [(line.name, line.count) for line in lines]


def refusal(path, data):
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    with pytest.raises(BadFile) as caught:
        read_roster(path)
    assert str(path) in str(caught.value)
    return str(caught.value)


def test_the_command_writes_a_force_that_reads_back(tmp_path, capsys):
    (source := tmp_path / "b.rosz").write_bytes(zipped({"B.ros": COMPANY.encode()}))
    assert main(["import-roster", str(source), "-o", str(out := tmp_path / "b.yaml"), "--json"]) == 0
    said = json.loads(capsys.readouterr().out)
    assert (said["name"], said["game"], said["costs"]) == ("Compañía B", "Muddy Boots", {"pts": 205})
    assert [(unit["name"], unit["models"]) for unit in said["units"]] == [("Rifle section", 8), ("Tank", 1)]
    assert said["units"][1]["profiles"] == [{"name": "Tank", "count": 1, "statistics": {"M": '10"', "W": "12"}}]
    assert said["warnings"] == []
    assert read_roster(out) == read_roster(source)
    assert main(["check", str(out)]) == 0
    assert main(["import-roster", str(source), "-o", str(source)]) == 2


def test_a_squad_keeps_its_leader_its_men_their_weapons_once_and_its_rules():
    section = roster_in_text(COMPANY, "list", "List").units[0]
    assert counts(section.profiles) == [("Private", 7), ("Corporal", 1)]
    assert counts(section.weapons) == [("Rifle", 8)]
    assert section.weapons[0].statistics == {"Range": '24"', "A": "1"}
    assert section.rules == {"Steady": "Rolls again when it fails.", "Dig in": "Cover <b>+1</b>."}
    assert section.costs == {"pts": 85}


def test_a_warband_typed_as_an_upgrade_gives_its_hero_and_his_warriors():
    horse = selection("Horse", "upgrade", profiles=[profile("Horse", "Warrior", Movement=10)])
    hero = selection("Chief", "model", horse, profiles=[profile("Chief", "Hero", Movement=6)])
    men = selection(
        "Spears", "upgrade", selection("Man", "model", number=6), profiles=[profile("S", "Warrior", Move=6)]
    )
    units = units_of(selection("Chief's band", "upgrade", selection("Warband", "upgrade", men), hero))
    assert [(one.name, one.models, one.squad) for one in units] == [
        ("Spears", 6, "Chief's band"),
        ("Chief", 1, "Chief's band"),
    ]
    assert counts(units[1].profiles) == [("Chief", 1), ("Horse", 1)]


def test_a_character_is_counted_with_his_attendants_but_not_beside_his_own_model():
    line = [profile("Padre", "Unit", M=6)]
    boys = selection("Boy", "model", number=2, profiles=[profile("Boy", "Unit", M=5)])
    attended = selection("Padre", "unit", boys, profiles=line)
    alone = selection("Padre", "unit", selection("Padre", "model"), profiles=line)
    assert [unit.models for unit in units_of(attended, alone)] == [3, 1]


def test_men_typed_as_upgrades_are_models_and_a_table_of_damage_is_not():
    men = selection("Gunner", "upgrade", rifles(3), number=3, profiles=[profile("Gunner", "Unit", M=6)])
    damage = selection("Worn", "upgrade", profiles=[profile("Worn", "Track", Remaining="1-3", Move=2)])
    (crew,) = units_of(selection("Crew", "unit", men, damage, more='customName="Old Betsy"'))
    assert (crew.name, crew.models, counts(crew.profiles)) == ("Old Betsy", 3, [("Gunner", 3)])
    assert crew.rules == {"Worn": "Remaining: 1-3\nMove: 2"}


def test_a_unit_with_no_statistics_is_kept_with_a_warning():
    roster = roster_in_text(army_list(force(selection("Cart", "unit"), TANK)), "list", "List")
    assert roster.warnings == ("Cart has no statistics in this list.",)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["plain.ros", "not-zipped.ROSZ"])
def test_a_list_is_known_by_what_it_holds(name, encoding, tmp_path):
    (path := tmp_path / name).write_bytes(COMPANY.replace("\n", "\r\n").encode(encoding))
    assert read_roster(path) == roster_in_text(COMPANY, "list", "List")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('<!DOCTYPE r [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><roster name="&b;"/>', "DOCTYPE"),
        ("<roster>" + "<a>" * 5000, "nested more than 100"),
        ("<roster>" + "<a/>" * 300_001, "more than 300,000 elements"),
        (COMPANY[:-40], "line 3: the file is damaged"),
        ("<catalogue/>", "a game's catalogue"),
        (army_list(force(SETTING)), "no units"),
        (army_list(force(selection("Horde", "model", number=1000))), "999"),
        ("Just words", "not an army list"),
        (b"PK\3\4 torn", "damaged"),
        (zipped({"notes.txt": b"x"}), "holds none"),
        (zipped({"../up.ros": COMPANY.encode()}), "outside the roster"),
        (zipped({"big.ros": b" " * 20_000_001}), "larger than the limit of 20 MB"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "zip",
)
def test_a_bad_list_is_refused(data, cause, tmp_path):
    assert cause in refusal(tmp_path / "bad.rosz", data)


def test_a_pasted_table_gives_units_and_other_columns_are_statistics():
    roster = roster_in_text(SHEET, "the pasted table", "Red")
    (scouts,) = roster.units
    assert (roster.name, roster.costs, scouts.name, scouts.models) == ("Red", {"points": 60}, "Scouts", 5)
    assert scouts.profiles[0].statistics == {"Move": '7"', "Wounds": "1"}
    assert counts(scouts.weapons) == [('Carbine (18", S3)', 1), ("Knife", 1)]
    assert scouts.rules == {"Special rules": "Quiet"}


@pytest.mark.parametrize(
    "text",
    [
        "Unit,Move,Men\nScouts,7,5\nGun,,1",
        "My list, for Friday\n\nUNIT;Move;men\n;;\nScouts;7;5\nGun;;\nTotal;;6",
        "\tMove\tModels\nScouts\t7\t5\nGun",
        "Move|Name|Models\n7|Scouts|5\n|Gun|1",
    ],
)
def test_a_table_may_be_laid_out_as_people_do(text):
    units = roster_in_text(text, "table", "Red").units
    assert [(one.name, one.models, [line.statistics for line in one.profiles]) for one in units] == [
        ("Scouts", 5, [{"Move": "7"}]),
        ("Gun", 1, []),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Models\nScouts,lots", "line 2: 'lots' is not a number"),
        ("Name,Models\nScouts,2.5", "line 2: Scouts has 2.5 models"),
        ("Name,Move\n\n,6", "line 3: this row has no name"),
        ("Name,Move\nScouts,6,7", "line 2: this row has more cells"),
        ("Name,S,S\nScouts,6,7", "line 1: two columns are headed 'S'"),
        ("Name,Move", "no units"),
        ("Scouts", "no table here"),
        ('{"roster": {}}', "JSON"),
    ],
)
def test_a_bad_table_is_refused(text, cause, tmp_path):
    assert cause in refusal(tmp_path / "bad.csv", text)


@pytest.mark.parametrize(("name", "text"), [("a.ros", COMPANY), ("a.rosz", COMPANY), ("a.csv", SHEET * 2)], ids="xzc")
def test_a_harmed_file_is_used_or_refused(name, text, tmp_path):
    path, read = tmp_path / name, 0
    for seed in range(150):
        data = mangled_text(text, rng := random.Random(seed)).encode()
        path.write_bytes(mangled_bytes(zipped({"a.ros": data}), rng) if name.endswith("z") and seed % 2 else data)
        try:
            read += bool(read_roster(path).units)
        except BadFile as fault:
            assert str(path) in str(fault)
    assert 0 < read < 150


def test_the_work_of_reading_a_unit_grows_only_with_its_length(monkeypatch):
    names, usual = [], battlescribe._name
    monkeypatch.setattr(battlescribe, "_name", lambda element: names.append(element) or usual(element))
    models = [selection(f"Man {n}", "model") for n in range(150)]
    [unit] = units_of(selection("Mob", "unit", *models, profiles=[profile(f"Kind {n}", "Unit") for n in range(150)]))
    assert unit.models == 150 and len(names) < 150 * 30
