"""No message about a file is in a library's words."""

import re

import pytest

from umpire.storage.catalogue.house_rules import Edit, HouseTable
from umpire.storage.catalogue.loading import load_tables, table_names
from umpire.storage.checking import check_file
from umpire.storage.formats.problems import BadFile
from umpire.systems import SYSTEMS, system_named

THEIRS = re.compile(r"should|pattern|valid (integer|string|number|tuple)|Value error|\^|\\d|while (pars|scann)ing")
START = "system: galilee\ntitle: T\n"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("turns: 0", "turns: it must be 1 or more"),
        ("turns: 1000", "turns: it must be 999 or less"),
        ("turns: 2.5", "turns: it must be a whole number"),
        ("sides: blue", "sides: it must be a list, such as [a, b]"),
        ("sides: [blue]", "it must be names with their values"),
        ("sides: [{id: a, name: A, colour: red}]", 'colour: write a colour in quotes, such as "#3a7bd5"'),
        ("sides: [{id: 'a!', name: A}]", "id: write an id of up to 60 plain letters"),
        ("pieces: [{id: a, profile: b, label: abcde}]", "label: it has room for 4 letters at most"),
        ("summary: [a]", "summary: it must be text"),
        ("summary: 'open\nturns: 3", "the quotation mark on line 3 is never closed"),
        ("sides: [a, b\nturns: 3", "the list that opens with [ on line 3 lacks a comma or its ]"),
        ("options: {a: b\nturns: 3", "the { on line 3 lacks a comma or its }"),
        ("summary: Dawn: the raid", "there is a colon too many"),
        ("turns\nsummary: a", "line 3 needs a colon and a space after its key"),
        ("sides:\n    - a\n  - b", "this is not lined up with what begins on line 1"),
        ('summary: "C:\\games"', "a backslash inside double quotes must be doubled"),
        ("summary: @home", "Put text that begins with a sign"),
    ],
)
def test_a_scenarios_fault_is_told_in_our_words(tmp_path, text, said):
    (path := tmp_path / "bad.yaml").write_text(f"{START}{text}\n")
    with pytest.raises(BadFile) as raised:
        check_file(path)
    assert said in str(raised.value)
    assert not THEIRS.search(str(raised.value).replace(str(tmp_path), ""))


@pytest.mark.parametrize("id", SYSTEMS)
def test_every_cell_of_every_table_says_how_it_is_written(id):
    system = system_named(id)
    tables, messages = load_tables(system), []
    for name in table_names(system):
        table = HouseTable(system, name)
        row = next(iter(table.rows(tables)))
        for edit in (Edit(row, {column: text}) for column in table.columns for text in ("?!", "-99999", "99999")):
            try:
                table.edited(tables, [edit], "typed")
            except BadFile as error:
                messages.append(str(error))
    assert len(messages) > 20
    assert not [one for one in messages if THEIRS.search(one) or re.search("needed here|be used here", one)]


def test_the_wound_chart_is_read_as_it_is_printed(tmp_path):
    system = system_named("hollywood")
    (path := tmp_path / "wounds.csv").write_text('id,needs\nstrength-3,"3+, 4+, 4 +, 5+, 5+, 6+, 6+, 6/4+, 6+/5+, –"\n')
    tables = HouseTable(system, "wounds").imported(load_tables(system), path)
    assert tables.wounds["strength-3"].needs == ("3", "4", "4", "5", "5", "6", "6", "6/4", "6/5", "-")
