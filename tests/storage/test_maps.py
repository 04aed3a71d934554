import base64
import json
import subprocess
import sys

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from tests.storage.mapping import cellar, line, png, written
from ui.cli import main
from umpire.storage.checking import check_file
from umpire.storage.formats.problems import BadFile
from umpire.storage.imports import maps, universal_vtt
from umpire.storage.imports.maps import read_table, table_of
from umpire.storage.imports.universal_vtt import MapFile, read_map

WALLS = [[0, 3, 3, 3], [4, 3, 8, 3], [1, 1, 2, 1], [2, 1, 2, 2], [2, 2, 1, 2], [1, 2, 1, 1]]


@pytest.fixture
def run(tmp_path, capsys):
    """Imports a map, and gives the JSON or else the complaint."""

    def run(source=None, *more):
        path = source if hasattr(source, "suffix") else written(tmp_path, source)
        status = main(["import-map", str(path), "-o", str(tmp_path / "out" / "table.yaml"), "--json", *more])
        out, err = capsys.readouterr()
        if status:
            assert (status, out) == (2, "")
            assert not (tmp_path / "out").exists()
            return err
        return json.loads(out)

    return run


def test_a_map_is_moved_to_its_origin_clipped_and_sealed(run):
    made = run()
    assert (made["width"], made["height"], made["walls"], made["doors"]) == (8, 6, WALLS, [[3, 3, 4, 3]])
    assert "outside the picture" in made["warnings"][0]


def test_the_scale_is_the_umpires(run):
    made = run(None, "--inches-per-square", '1,5"')
    assert (made["width"], made["height"], made["doors"]) == (12, 9, [[4.5, 4.5, 6, 4.5]])


def test_the_table_is_readable_yaml_with_its_picture_beside_it(run, tmp_path):
    run()
    path = tmp_path / "out" / "table.yaml"
    assert "picture: table.png" in path.read_text()
    assert base64.b64decode(read_table(path).picture) == png()
    assert check_file(path) == "a table with 4 features"


@pytest.mark.parametrize(
    ("closed", "more", "shut"),
    [({}, (), True), ({"closed": False}, (), False), ({"closed": "FALSE"}, (), False), ({}, ("--open-doors",), False)],
)
def test_a_door_is_shut_unless_the_map_or_the_umpire_says_not(run, tmp_path, closed, more, shut):
    run(cellar(portals=[{"bounds": line((13, 23), (14, 23))} | closed]), *more)
    assert read_table(tmp_path / "out" / "table.yaml").features[-1].shut is shut


def test_a_wall_along_the_edge_of_the_picture_is_kept(run):
    edge = cellar(line_of_sight=[line((18, 10), (18, 26), (0, 26))], objects_line_of_sight=None)
    assert run(edge)["walls"] == [[8, 0, 8, 6], [8, 6, 0, 6]]


@given(st.lists(st.tuples(st.integers(-6, 14), st.integers(-6, 12)), min_size=2, max_size=2, unique=True))
def test_clipping_agrees_with_shapely(ends):
    walls = table_of(MapFile((8, 6), [ends], [], None, ())).segments("wall")
    expected = shapely.LineString(ends).intersection(shapely.box(0, 0, 8, 6)).length
    assert sum(shapely.LineString([one[:2], one[2:]]).length for one in walls) == pytest.approx(expected, abs=0.003)


def test_a_map_with_nothing_but_a_size_is_a_table_with_warnings(run):
    made = run({"format": "9.9", "resolution": {"map_size": {"x": 7.5, "y": "4"}}})
    assert (made["width"], made["height"], made["walls"], len(made["warnings"])) == (7.5, 4, [], 2)


def test_a_picture_that_is_a_path_is_not_followed(run, tmp_path):
    (tmp_path / "private.png").write_bytes(png())
    assert "was not opened" in run(cellar(image=str(tmp_path / "private.png")))["warnings"][0]
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["table.yaml"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_map_reads_the_same_however_it_was_saved(tmp_path, encoding):
    clean, picture = read_map(written(tmp_path)), cellar()["image"]
    text = json.dumps(cellar(image="?", author="Zoë"), indent=1, ensure_ascii=False).upper().replace("\n", "\r\n")
    (tmp_path / "odd.uvtt").write_bytes(
        text.replace("?", f"data:image/png;base64,{picture.rstrip('=')}").encode(encoding)
    )
    assert read_map(tmp_path / "odd.uvtt") == clean


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the file is empty"),
        ('{\n"format": 1,\n"resolution": {', "line 3: this is not a whole Universal VTT map (it stops short)"),
        ('{"format": 1,\n}', "a comma comes just before a closing bracket"),
        ("// cellar\n{}", "line 1: this is not a whole Universal VTT map (JSON cannot hold comments)"),
        ("```json\n{}\n```", "'```json' does not belong"),
        ("[1, 2]", "it has no 'resolution'"),
        ("[" * 100_000, "nested too deeply"),
        ('{"resolution": {"map_size": {"x": NaN, "y": 2}}}', "map_size › x: nan is not a number"),
        ('{"resolution": {"map_size": {"x": 0, "y": 2}}}', "more than 0"),
        ('{"resolution": {"map_size": {"x": 2, "x": 3, "y": 2}}}', "'x' is given twice"),
        ('{"resolution": {"map_size": {"x": 9000, "y": 2}}}', "2,000"),
        (json.dumps(cellar(line_of_sight=[[{"x": 1}]])), "line_of_sight › item 1 › item 1 › y: this is missing"),
        (json.dumps(cellar(portals="none")), "portals: this should be a list"),
        (json.dumps(cellar(image=base64.b64encode(png(claims=(16385, 9))).decode())), "16,384"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_map_is_named_with_its_cause_and_nothing_is_written(run, tmp_path, text, cause):
    (tmp_path / "bad.uvtt").write_text(text)
    complaint = run(tmp_path / "bad.uvtt")
    assert "bad.uvtt" in complaint
    assert cause in complaint


def test_the_limits_on_size_and_segments_hold(run, monkeypatch):
    monkeypatch.setattr(maps, "MOST_SEGMENTS", 6)
    assert "limit of 6 wall segments" in run()
    monkeypatch.setattr(universal_vtt, "MOST_MAP", 100)
    assert "larger than the limit" in run()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("width: 8\nfeatures:\n\t- {kind: wall}\n", "line 3: .* indented with a tab"),
        ("width:\xa08\nheight: 6\n", "line 1: .* no-break space"),
        ("```yaml\nwidth: 8\n```\n", "line 1: .* take out the ``` lines"),
    ],
    ids=["tab", "space", "fence"],
)
def test_a_slip_in_a_pasted_table_is_named_in_plain_words(tmp_path, text, cause):
    (tmp_path / "table.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(BadFile, match=cause):
        read_table(tmp_path / "table.yaml")


def test_a_table_too_large_to_open_again_is_refused_and_nothing_is_written(run, monkeypatch):
    monkeypatch.setattr("umpire.storage.formats.yaml_tree.MOST_NODES", 20)
    assert "could not be opened again" in run()


def test_a_map_with_more_walls_than_a_file_has_values_for_opens_again(run, tmp_path, monkeypatch):
    monkeypatch.setattr("umpire.storage.formats.yaml_tree.MOST_NODES", 1000)
    monkeypatch.setattr("umpire.storage.catalogue.saving.MOST_LISTED", 80)
    walls = [[{"x": 3 + n / 4000, "y": 3}, {"x": 3 + n / 4000, "y": 3.5}] for n in range(100)]
    path = written(tmp_path, {"resolution": {"map_size": {"x": 8, "y": 6}}, "line_of_sight": walls})
    assert len(run(path)["walls"]) == 100
    assert read_table(tmp_path / "out" / "table.yaml") == table_of(read_map(path)).table


def test_several_lines_can_be_written_as_one_text(tmp_path):
    path, text = tmp_path / "table.yaml", "width: 8\nheight: 6\nfeatures:\n- kind: hedge\n  points: %s\n"
    path.write_text(text % "0,0 4,0.5 4,1; 0,2 4,2")
    assert [one.points for one in read_table(path).features] == [((0, 0), (4, 0.5), (4, 1)), ((0, 2), (4, 2))]
    for points, cause in (("0,0 4", "points are written"), ("0,0 1,1; " * 50_001, "at most 50,000")):
        path.write_text(text % points)
        with pytest.raises(BadFile, match=f"line 4: .*{cause}"):
            read_table(path)


def test_the_map_is_never_written_over(tmp_path):
    path = written(tmp_path)
    assert main(["import-map", str(path), "-o", str(path)]) == 2
    assert json.loads(path.read_text()) == cellar()


def test_importing_needs_no_qt(tmp_path):
    script = "import sys; from ui.cli import main; assert main(sys.argv[1:]) == 0; assert 'PySide6' not in sys.modules"
    arguments = ["import-map", str(written(tmp_path)), "-o", str(tmp_path / "table.yaml")]
    done = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
