"""What is wrong with a file, and where."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from umpire.engine.errors import BadInput


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    line: int | None
    message: str
    place: tuple[str | int, ...] = field(default=(), compare=False)
    """The keys that lead to it, where they are known."""

    def __str__(self) -> str:
        return f"{self.file}{f', line {self.line}' if self.line else ''}: {self.message}"


class BadFile(BadInput):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = tuple(problems)

    def __reduce__(self) -> tuple[type["BadFile"], tuple[object]]:
        return BadFile, (self.problems,)


def bad_file(path: Path | str, message: str, line: int | None = None) -> BadFile:
    return BadFile([Problem(str(path), line, message)])
