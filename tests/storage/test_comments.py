"""Saving keeps a file's comments."""

import pytest

from umpire.storage.formats.writing import write_yaml


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        ("# Top\nb: 1\na: 1  # beside\n# End\n", "a: 2\nb: 2\n", "# Top\n# beside\na: 2\nb: 2\n# End\n"),
        ("l:\n- {id: x}\n# For Y\n- {id: Y}\n", "l:\n- {id: y}\n- {id: x}\n", "l:\n# For Y\n- {id: y}\n- {id: x}\n"),
        ("z: 0\nm:\n  # Gone\n  a: 1\n", "z: 0\nm:\n  b: 1\n", "z: 0\n# Gone\nm:\n  b: 1\n"),
        ("z: 0\nm:\n  # Inner\n  a: 1\n", "z: 0\nm:\n  a: 2\n", "z: 0\nm:\n  # Inner\n  a: 2\n"),
        ("a: 'é😀 #1'  # Real\nb: |\n  # Text\nc: x#y\n", "a: 1\n", "# Real\na: 1\n"),
        ("z: 0\nl:\n- a\n- b  # Split\n", "z: 0\nl: ['long\n  text', b]\n", "# Split\nz: 0\nl: ['long\n  text', b]\n"),
        ("# Broken\na: [\n", "a: 1\n", "a: 1\n"),
    ],
)
def test_a_comment_stays_with_what_it_was_about(tmp_path, old, new, kept):
    (path := tmp_path / "file.yaml").write_text(old, encoding="utf-8")
    for _ in range(2):
        write_yaml(path, new)
        assert path.read_text(encoding="utf-8") == kept
