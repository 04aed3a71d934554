from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.toy.installing import DAWN
from tests.toy.system import Band
from umpire.engine.errors import BadInput
from umpire.engine.fields import read_number
from umpire.storage.catalogue.documents import read_document, write_document
from umpire.storage.catalogue.finding import scenario_paths
from umpire.storage.catalogue.loading import load_scenario, load_tables
from umpire.storage.checking import check_file
from umpire.storage.formats.problems import BadFile
from umpire.storage.games.files import keep, read_game

CLEAN = DAWN.read_text().replace("Pistols", "Épées")


def saved(folder, content, name="mine.yaml"):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / name


def problem(path):
    with pytest.raises(BadFile) as refused:
        check_file(path)
    assert refused.value.problems[0].file == str(path)
    return refused.value.problems[0]


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("system: toy", "SYSTEM: Toy").replace("profile: rake", "Profile: RAKE"),
        CLEAN.replace("side: red", "side: Red").replace("true", "Yes"),
        CLEAN.replace("[10, 0]", "[10\", '0,0']").replace("[20, 0]", "[20 in, 0]").replace("turns: 6", "turns: 6.0"),
        CLEAN.replace("- {id: ann,", "- &a {id: ann,").replace("cat, profile", "cat, <<: *a, profile"),
        f"---\n{CLEAN}\n---\n",
    ],
    ids=range(11),
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(tmp_path, content):
    clean = load_scenario(saved(tmp_path, CLEAN, "clean.yaml")).scenario
    assert load_scenario(saved(tmp_path, content)).scenario == clean


@pytest.mark.parametrize("text", ["no", "3:1", "007", "1e3", "2024-01-01"])
def test_text_is_never_guessed_to_be_something_else(tmp_path, text):
    assert load_scenario(saved(tmp_path, CLEAN.replace("Épées at dawn", text))).scenario.title == text


@pytest.mark.parametrize(("text", "number"), [("1.5E+00", 1.5), ("2,5e-01", 0.25), ("1e3", 1000)])
def test_a_number_may_be_written_as_a_spreadsheet_does(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize("text", ["1,000", "nan", "inf", "1e400", "", "six", "4++", None, True, float("nan")])
def test_what_is_not_clearly_a_number_is_refused(text):
    with pytest.raises(BadInput):
        read_number(text)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("turns:", "turn:", 3, "did you mean 'turns'"),
        ("turns: 6", "turns: 6\nTurns: 7", 4, "given twice, first on line 3"),
        ("turns: 6", "turns: soon", 3, "not a number"),
        ("turns: 6", "turns: 0", 3, "1 or more"),
        ("turns: 6", "turns: [6", 4, "not valid YAML"),
        ("turns: 6", "turns: *six", 3, "names nothing"),
        ("turns: 6", "format: 2", 3, "newer version"),
        ("turns: 6", "options: {dawn: yes}", 3, "not one of: dusk"),
        ("system: toy", "system: chess", 1, "no system 'chess'"),
        ("system: toy", "", 2, "which `system`"),
        ("marksman", "dragon", 9, "no kind 'dragon'"),
        ("id: dan", "id: bob", 11, "used twice"),
        ("id: dan", "id: umpire", 11, "reserved"),
        ("rake, side: blue, at: [20", "rake, side: green, at: [20", 11, "not among the sides"),
        ("id: dan, ", "", 11, "missing"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, old, new, line, cause):
    found = problem(saved(tmp_path, CLEAN.replace(old, new)))
    assert cause in found.message and found.line == line


def laughs():
    return "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))


def crowd():
    return CLEAN + "".join(f"  - {{id: p{n}, profile: rake}}\n" for n in range(2000))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: "", "empty"),
        (lambda: "# Nothing yet\n", "empty"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0", "not a text file"),
        (lambda: "a: 1\n---\nb: 2", "more than one"),
        (lambda: "#" * 5_000_001, "5 MB"),
        (lambda: "[" * 100_000, "40 deep"),
        (lambda: "a: &a [*a]", "names nothing"),
        (laughs, "100,000 values"),
        (crowd, "at most 2,000"),
    ],
)
def test_a_file_past_the_limits_is_refused(tmp_path, content, cause):
    assert cause in problem(saved(tmp_path, content())).message


@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text("{}[]:,-&*!|>'\"\n #?<x1", max_size=4))
def test_any_slip_of_the_hand_is_read_or_refused_in_words(tmp_path_factory, at, length, typed):
    path = saved(tmp_path_factory.getbasetemp(), CLEAN[:at] + typed + CLEAN[at + length :])
    with suppress(BadFile):
        assert check_file(path) == "a scenario for Duel"


def test_a_clubs_table_changes_cells_and_adds_rows_but_not_old_games(toy, game, home):
    keep(game, home / "old.umpire")
    path = saved(home, 'Rake: {Skill: 5+, move: 6"}\nbravo: {skill: 2, move: "3,5"}', "data/toy/kinds.yaml")
    kinds = load_tables(toy).kinds
    assert (kinds["rake"].skill, kinds["rake"].name, kinds["bravo"].move) == (5, "Rake", 3.5)
    assert (kinds["rake"].mark_of("skill"), kinds["rake"].mark_of("move")) == ("house", "printed")
    assert read_game(home / "old.umpire").state["tables"].kinds["rake"].skill == 4
    assert check_file(path) == "the kinds table of Duel"


@pytest.mark.parametrize("row", ["rake: {skill: 9}", "rake: {marks: all}", "rake: 4", "bravo: {skill: 3}", "rake:"])
def test_a_bad_row_is_found_wherever_the_table_lies(tmp_path, row):
    assert problem(saved(tmp_path, f"marksman: {{skill: 3}}\n{row}", "copy.yaml")).line == 2


def test_a_clubs_scenarios_join_and_replace_the_shipped_ones(home):
    saved(home, CLEAN, "data/toy/scenarios/Dawn.yaml"), saved(home, CLEAN, "data/toy/scenarios/High Noon.YML")
    saved(home, b"\0", "data/toy/scenarios/._Dawn.yaml")
    assert list(scenario_paths("toy")) == ["toy/dawn", "toy/high-noon"]
    assert load_scenario("Toy/Dawn").scenario.title == "Épées at dawn"
    with pytest.raises(BadInput, match="did you mean 'toy/dawn'"):
        load_scenario("toy/down")


def test_a_document_comes_back_as_it_was_written_and_is_reviewed(toy, tmp_path):
    path, band = tmp_path / "band.yaml", Band(name="null", members=("ann", "bob", "cat"))
    write_document(path, toy, toy.documents[0], band)
    assert read_document(path)[2] == band
    assert problem(path).message == "A band has at most two members. [band]"


def test_a_rule_is_given_once(tmp_path):
    assert problem(saved(tmp_path, "- {id: a, title: A, text: A., mark: house}\n" * 2)).line == 2
