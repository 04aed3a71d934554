"""Files that another program holds open, which Windows will not replace."""

import os
from contextlib import nullcontext, suppress
from pathlib import Path

import pytest

from umpire.engine.errors import StorageError
from umpire.storage.formats import replacing
from umpire.storage.formats.text import write_atomically


@pytest.fixture
def path(tmp_path):
    write_atomically(path := tmp_path / "club" / "rules.yaml", "old")
    return path


@pytest.mark.parametrize(("refusals", "text"), [(2, "new"), (3, "old")])
def test_a_refusal_is_waited_out_but_not_for_ever(path, monkeypatch, refusals, text):
    left = iter(range(refusals))

    def refusing(draft, target):
        if next(left, None) is not None:
            raise PermissionError(13, "Access is denied")
        os.replace(draft, target)  # noqa: PTH105

    monkeypatch.setattr(replacing, "PAUSES", (0, 0))
    monkeypatch.setattr(Path, "replace", refusing)
    with pytest.raises(StorageError, match="Access is denied") if text == "old" else nullcontext():
        write_atomically(path, "new")
    assert path.read_text("utf-8") == text and list(path.parent.iterdir()) == [path]


def test_a_file_that_is_being_read_is_written_once_it_is_let_go(path, monkeypatch):
    with path.open("rb") as scanning:
        monkeypatch.setattr(replacing.time, "sleep", lambda pause: scanning.close())
        write_atomically(path, "new")
    assert path.read_text("utf-8") == "new"


def test_a_read_only_file_leaves_no_draft_behind(path):
    path.chmod(0o444)
    with suppress(StorageError):  # Windows refuses. Elsewhere only the folder's permission counts.
        write_atomically(path, "new")
    assert list(path.parent.iterdir()) == [path]
