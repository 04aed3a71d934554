"""Outlines that cross themselves. Making an area of one takes time and memory for every crossing."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely

from umpire.engine.state import Point

AT_ONCE = 20


def crossings(line: Sequence[Point], most: int) -> int:
    """How often a line crosses itself. The count stops soon after `most`."""
    if shapely.LineString(line).is_simple:
        return 0
    legs = np.asarray(shapely.linestrings([leg for leg in pairwise(line) if leg[0] != leg[1]]))
    tree, found = shapely.STRtree(legs), 0
    for first in range(0, len(legs), AT_ONCE):
        these, others = tree.query(legs[first : first + AT_ONCE], "intersects")
        found += int((others > these + first + 1).sum())
        if found > most:
            break
    return found
