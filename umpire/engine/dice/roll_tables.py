"""A roll table: what each run of results means. A run is written `4`, `1-3`, `7+` or `2 or less`."""

import math
import re
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from umpire.engine.errors import BadInput

_RUN = re.compile(r"(-?[0-9]{1,9})(?:\s*(?:-|–|to)\s*(-?[0-9]{1,9})|(\+| or more)|( or less))?", re.IGNORECASE)
_BEFORE_A_MINUS = re.compile(r"-?[0-9]{1,9}(?=\s+[-–][0-9])")
"""In `1 -2 to hit`, the run is 1."""
_BETWEEN = re.compile(r"^(?:[\s:.=,;|]|[-–](?![0-9]))*")


class Run(NamedTuple):
    least: float
    most: float

    def holds(self, result: int) -> bool:
        return self.least <= result <= self.most


def read_runs(written: Iterable[str]) -> dict[str, Run]:
    """No result may be in two."""
    runs = {text: read_run(text) for text in written}
    for before, after in pairwise(sorted(runs, key=runs.__getitem__)):
        if runs[before].most >= runs[after].least:
            raise BadInput(f"the rows {before!r} and {after!r} overlap")
    return runs


def meaning(table: Mapping[str, str], result: int) -> str:
    """Empty if no row has the result."""
    return next((table[text] for text, run in read_runs(table).items() if run.holds(result)), "")


def read_table(text: str) -> dict[str, str]:
    """A row to a line, as it is typed or pasted: `1-3 Rain`."""
    table = {}
    for line in filter(None, map(str.strip, text.splitlines())):
        run = _BEFORE_A_MINUS.match(line) or _RUN.match(line)
        if not (run and (words := _BETWEEN.sub("", line[run.end() :]))):
            raise BadInput(f"{line[:40]!r} needs its numbers and then their meaning, as in 1-3 Rain")
        if run[0] in table:
            raise BadInput(f"the row {run[0]!r} is given twice")
        table[run[0]] = words
    read_runs(table)
    return table


def read_run(text: str) -> Run:
    if not (found := _RUN.fullmatch(text.strip())):
        raise BadInput(f"{text[:40]!r} is not a result such as 4, 1-3, 7+ or 2 or less")
    first, last, upward, downward = found.groups()
    if last and int(last) < int(first):
        raise BadInput(f"{text!r} runs backwards")
    return Run(-math.inf if downward else int(first), math.inf if upward else int(last or first))
