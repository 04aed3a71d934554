"""The ladder from old game files to the present format. Rows are upgraded as they are read, and never rewritten."""

from collections.abc import Callable
from typing import Any

Upgrade = Callable[[str, dict[str, Any]], dict[str, Any]]
"""Takes a system's id and a step's body in one format, and returns the body in the next."""

LADDER: dict[int, Upgrade] = {}
"""By the format that each starts from."""

FORMAT = 1


def upgraded(system: str, body: dict[str, Any], version: int) -> dict[str, Any]:
    for rung in range(version, FORMAT):
        body = LADDER[rung](system, body)
    return body
