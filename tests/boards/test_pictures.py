import base64

import pytest

from tests.platforms import make_link
from tests.storage.mapping import png
from umpire.boards.measured.terrain import Layout
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.formats.pictures import set_beside
from umpire.storage.formats.problems import BadFile
from umpire.storage.games.files import keep

TEXT = base64.b64encode(png()).decode()


@pytest.fixture
def pictured(tmp_path):
    """A scenario that names a picture, in a folder with `farm.png`. Another lies just outside."""
    folder = tmp_path / "club"
    folder.mkdir()
    (folder / "farm.png").write_bytes(png())
    (tmp_path / "private.png").write_bytes(png())

    def pictured(name):
        sides = "[{id: allies, name: Allies}, {id: axis, name: Axis}]"
        table = f"table:\n  width: 24\n  height: 24\n  picture: {name}"
        (folder / "farm.yaml").write_text(f"system: hollywood\ntitle: Farm\nsides: {sides}\n{table}\n")
        return load_scenario(folder / "farm.yaml")

    return pictured


@pytest.mark.parametrize("name", ["farm.png", "FARM.PNG", r".\farm.png", TEXT])
def test_a_game_holds_its_picture_once(pictured, tmp_path, name):
    game = keep(pictured(name).start(), tmp_path / "game.umpire")
    assert game.view().scene.board.picture == TEXT
    assert "picture" not in game.history.line[0].account.command.args["scenario"]["table"]
    game.close()


@pytest.mark.parametrize("name", ["../private.png", r"..\private.png", "{outside}", r"C:\private.png", "link.png"])
def test_a_picture_outside_the_scenarios_folder_is_not_followed(pictured, tmp_path, name):
    if name == "link.png":
        make_link(tmp_path / "club" / name, tmp_path / "private.png")
    with pytest.raises(BadFile, match=r"farm.yaml, line 7: .*must be in the same folder"):
        pictured(name.format(outside=tmp_path / "private.png")).start()


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such file"), (b"hello", "not a PNG"), (png(claims=(9, 20000)), "16,384")],
    ids=["missing", "text", "huge"],
)
def test_a_picture_that_cannot_be_used_is_named(pictured, tmp_path, content, cause):
    if content:
        (tmp_path / "club" / "other.png").write_bytes(content)
    with pytest.raises(BadFile, match=rf"line 7: the picture 'other.png': .*{cause}"):
        pictured("other.png").start()


def test_saving_a_picture_replaces_no_other_and_makes_no_second_copy(tmp_path):
    (tmp_path / "farm.png").write_bytes(b"someone else's")
    table = Layout(width=8, height=6, picture=TEXT)
    assert [set_beside(table, tmp_path / "farm.yaml").picture for _ in range(2)] == ["farm-2.png"] * 2
    assert (tmp_path / "farm.png").read_bytes() == b"someone else's"
