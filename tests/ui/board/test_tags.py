"""A tag is always plainly its owner's."""

import math
from collections import defaultdict
from dataclasses import replace

import pytest

from ui.board.drawing.lens import CHIPS, Lens
from ui.board.drawing.scene import drawing_of
from umpire.engine.scene import Chip
from umpire.storage.catalogue.loading import load_scenario

CROWDED = [
    "hollywood/secret-base",
    "galilee/street-fight",
    "mines/farmhouse",
    "steelrift/burning-horizon",
    "falklands/air-raid",
]


def gap(a, b):
    return math.hypot(max(a[0] - b[2], b[0] - a[2], 0), max(a[1] - b[3], b[1] - a[3], 0))


@pytest.mark.parametrize("id", CROWDED)
def test_every_tag_touches_its_owner_and_keeps_clear_of_everyone_else(qapp, id):
    view = load_scenario(id).start().view(log=0, focus=())
    placed = [token for token in view.scene.tokens if token.at]
    tokens = [
        replace(token, chips=tuple(Chip(f"{n}: {word}", on_table=True) for word in ("Fired", "fuse 3/6")[: 1 + n % 2]))
        for n, token in enumerate(placed)
    ]
    spelt_out = 0
    for width, height in ((480, 560), (760, 560), (2000, 1500)):
        lens = Lens().fitted(view.scene.board, width, height)
        drawing = drawing_of(replace(view.scene, tokens=tuple(tokens)), view.sides, lens)
        tags = defaultdict(list)
        for stamp in drawing.stamps:
            if stamp.depth == CHIPS and len(stamp.args) == 4:
                tags[tokens[int(stamp.args[1].partition(":")[0])].id].append(stamp.args[0])
        for owner, boxes in tags.items():
            gaps = {pose.token.id: min(gap(box, pose.box) for box in boxes) for pose in drawing.poses}
            assert gaps.pop(owner) < 3 and min(gaps.values()) >= 6, owner
        spelt_out = len(tags)
    assert spelt_out > len(tokens) / 2
